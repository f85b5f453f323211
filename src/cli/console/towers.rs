//! Defending the Towers in a terminal.

use serde_json::{Value, json};

use super::{Advice, Console, Moment, Refused, join};
use crate::model::engine::{Outcome, Rules};
use crate::model::towers::mood::{Dinner, Foot, Hero, Time};
use crate::model::towers::{Cell, Field, Mood, Move, Phase, Race, Rejection, Towers};
use crate::text::{Text, tr};

impl Console for Towers {
    fn read(&self, line: &str, text: Text) -> Result<Move, Refused> {
        let line = line.to_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let place = |race, row: &str, column: &str| {
            let coordinate =
                |typed: &str| Some(u8::try_from(typed.parse::<i128>().ok()?).unwrap_or(u8::MAX));
            Some(Move::Place(
                race,
                Cell(coordinate(row)?, coordinate(column)?),
            ))
        };
        let play = match words[..] {
            ["mood", ..] if self.phase() != Phase::Mood => {
                return Err(Self::refusal(&Rejection::WrongPhase(self.phase()), text));
            }
            ["mood", ..] => {
                return mood(&words[1..])
                    .map(Move::Mood)
                    .ok_or_else(|| Self::refusal(&Rejection::BadMood, text));
            }
            ["dwarf", row, column] => place(Race::Dwarf, row, column),
            ["elf", row, column] => place(Race::Elf, row, column),
            ["undo"] => Some(Move::Undo),
            ["auto"] => Some(Move::Auto),
            ["step"] => Some(Move::Step),
            ["run"] => Some(Move::Run),
            ["skip"] => Some(Move::Skip),
            _ => None,
        };
        play.ok_or_else(|| ("bad_move", tr!(text, "bad-move")))
    }

    fn refusal(rejection: &Rejection, text: Text) -> Refused {
        let code = match rejection {
            Rejection::WrongPhase(_) => "wrong_phase",
            Rejection::BadMood => "bad_mood",
            Rejection::OffBoard { .. } => "off_board",
            Rejection::OnPath | Rejection::Occupied => "cell_taken",
            Rejection::NothingToUndo | Rejection::NotAvailable(_) | Rejection::TooCostly(_) => {
                "not_available"
            }
        };
        (code, text.battle_rejection(*rejection))
    }

    fn fields(&self, moment: Moment) -> Value {
        let field = self.field();
        let phase = match self.phase() {
            _ if moment.outcome.is_some() => "over",
            Phase::Mood => "mood",
            Phase::Placing => "placing",
            Phase::Offer => "offer",
            Phase::Battle | Phase::Over(_) => "battle",
        };
        let mut fields = json!({
            "phase": phase,
            "level": field.index + 1,
            "towers": self.towers(),
            "paths": field.paths,
            "defenders": field.defenders.iter().map(|d| json!({ "kind": d.race.key(), "at": d.at })).collect::<Value>(),
            "to_place": { "dwarves": self.to_place(Race::Dwarf), "elves": self.to_place(Race::Elf) },
            "orcs": field.orcs.iter().map(|orc| json!({ "path": orc.path, "step": orc.step, "life": orc.life })).collect::<Value>(),
            "spawned": field.spawned,
            "killed": self.killed(),
        });
        if let Some([dwarf, elf]) = self.odds() {
            join(
                &mut fields,
                json!({ "odds": { "dwarf": [dwarf.miss, dwarf.critical], "elf": [elf.miss, elf.critical] } }),
            );
        }
        if phase == "offer" {
            join(
                &mut fields,
                json!({ "offer": self.available().into_iter().map(Race::key).collect::<Vec<_>>() }),
            );
        }
        fields
    }

    fn describe(&self, moment: Moment, text: Text) -> String {
        if self.phase() == Phase::Mood && moment.outcome.is_none() {
            return tr!(text, "terminal-mood");
        }
        let (field, towers) = (self.field(), self.towers());
        let mut lines = vec![map(field), tr!(text, "terminal-legend")];
        let resistance =
            |tower: usize| format!("{}: {}", tr!(text, "tower", n = tower + 1), towers[tower]);
        let orcs = tr!(
            text,
            "orcs",
            spawned = field.spawned,
            total = field.level().orcs
        );
        lines.push(
            [
                tr!(text, "level-of", n = field.index + 1),
                resistance(0),
                resistance(1),
                orcs,
                tr!(text, "score", n = self.standing().score),
            ]
            .join(" · "),
        );
        if let Some(odds) = self.odds().filter(|_| field.defenders.is_empty()) {
            lines.extend(Race::ALL.map(|race| text.odds(race, odds[race as usize])));
        }
        lines.push(match (moment.outcome, self.phase()) {
            (Some(Outcome::Won), _) => tr!(text, "towers-won"),
            (Some(Outcome::Lost), _) => tr!(text, "towers-lost"),
            (_, Phase::Placing) => {
                tr!(
                    text,
                    "terminal-placing",
                    dwarves = self.to_place(Race::Dwarf),
                    elves = self.to_place(Race::Elf)
                )
            }
            (_, Phase::Offer) => {
                let offer = |race: Race| {
                    format!(
                        "{} ({})",
                        race.key(),
                        text.cost(self.config().troop(race).cost)
                    )
                };
                tr!(
                    text,
                    "terminal-offer",
                    offers = self
                        .available()
                        .into_iter()
                        .map(offer)
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            _ => tr!(text, "terminal-battle"),
        });
        lines.join("\n")
    }

    fn advise(&self, text: Text) -> Option<Advice> {
        let play = match self.suggestion() {
            Some((race, Cell(row, column))) => format!("{} {row} {column}", race.key()),
            None if self.phase() == Phase::Mood => "mood 25 T D E 10 D E 10".into(),
            None => "run".into(),
        };
        Some(Advice {
            nudge: None,
            words: tr!(text, "advice", guess = play),
            play,
        })
    }
}

fn mood(words: &[&str]) -> Option<Mood> {
    fn pick<T: Copy>(word: &str, letters: &str, options: &[T]) -> Option<T> {
        options
            .get(letters.split(' ').position(|letter| letter == word)?)
            .copied()
    }
    let hero = |words: &[&str]| {
        let foot = pick(words[0], "d i", &[Foot::Right, Foot::Left])?;
        let dinner = pick(
            words[1],
            "e h p g",
            &[Dinner::Salad, Dinner::Burger, Dinner::Pizza, Dinner::Stew],
        )?;
        Some(Hero {
            foot,
            dinner,
            hours: words[2].parse().ok()?,
        })
    };
    let words: &[&str; 8] = words.try_into().ok()?;
    let time = pick(
        words[1],
        "m t n",
        &[Time::Morning, Time::Afternoon, Time::Night],
    )?;
    Some(Mood {
        day: words[0].parse().ok()?,
        time,
        legolas: hero(&words[2..5])?,
        gimli: hero(&words[5..])?,
    })
}

/// The board, with numbered rows and columns.
fn map(field: &Field) -> String {
    let symbol = |cell: Cell| {
        let tower = field
            .paths
            .iter()
            .position(|path| path.last() == Some(&cell));
        match (
            field.defenders.iter().find(|defender| defender.at == cell),
            tower,
        ) {
            (Some(defender), _) => if defender.race == Race::Dwarf {
                "D"
            } else {
                "E"
            }
            .to_owned(),
            (_, Some(path)) => format!("T{}", field.level().towers[path] + 1),
            _ if field
                .orcs
                .iter()
                .any(|orc| field.paths[orc.path][orc.step] == cell) =>
            {
                "o".into()
            }
            _ if field.paths.iter().any(|path| path[0] == cell) => ">".into(),
            _ => if field.on_path(cell) { "#" } else { "." }.into(),
        }
    };
    let size = field.level().size;
    let line = |label: String, cells: &dyn Fn(u8) -> String| {
        (0..size).fold(format!("{label:>2}"), |line, column| {
            format!("{line}{:>3}", cells(column))
        })
    };
    let rows = (0..size).map(|row| line(row.to_string(), &|column| symbol(Cell(row, column))));
    [line(String::new(), &|column| column.to_string())]
        .into_iter()
        .chain(rows)
        .collect::<Vec<_>>()
        .join("\n")
}
