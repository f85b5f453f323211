//! The towers' moves as they are typed, and the error codes of those that cannot be made.

use crate::cli::console::LineError;
use crate::model::towers::mood::{Dinner, Foot, Hero, Time};
use crate::model::towers::{Cell, Mood, Move, Phase, Race, Rejection};
use crate::text::{Text, tr};

/// Reads a move of the campaign, which has the classic ones and more.
pub fn read_in_campaign(line: &str, phase: Phase, text: Text) -> Result<Move, LineError> {
    let lower = line.to_lowercase();
    let words: Vec<_> = lower.split_whitespace().collect();
    let play = match words.as_slice() {
        ["upgrade", row, column] => read_cell(row, column).map(Move::Upgrade),
        ["volley", row, column] => read_cell(row, column).map(Move::Volley),
        ["move", row, column, to_row, to_column] => read_cell(row, column)
            .zip(read_cell(to_row, to_column))
            .map(|(from, to)| Move::Relocate(from, to)),
        ["repair"] => Some(Move::Repair),
        _ => None,
    };
    play.map_or_else(|| read(line, phase, text), Ok)
}

/// Reads a classic move in any letter case.
pub fn read(line: &str, phase: Phase, text: Text) -> Result<Move, LineError> {
    let line = line.to_lowercase();
    let words: Vec<_> = line.split_whitespace().collect();
    let play = match words.as_slice() {
        // Being out of phase matters more than any mistake in the answers.
        ["mood", ..] if phase != Phase::Mood => {
            return Err(explain(Rejection::WrongPhase(phase), text));
        }
        ["mood", answers @ ..] => match read_mood(answers) {
            Some(mood) => Some(Move::Mood(mood)),
            None => return Err(explain(Rejection::BadMood, text)),
        },
        ["dwarf", row, column] => read_placement(Race::Dwarf, row, column),
        ["elf", row, column] => read_placement(Race::Elf, row, column),
        ["undo"] => Some(Move::Undo),
        ["auto"] => Some(Move::Auto),
        ["step"] => Some(Move::Step),
        ["run"] => Some(Move::Run),
        ["skip"] => Some(Move::Skip),
        _ => None,
    };
    play.ok_or_else(|| LineError {
        code: "bad_move",
        message: tr!(text, "bad-move"),
    })
}

/// The error code and the words for a rejected move.
pub fn explain(rejection: Rejection, text: Text) -> LineError {
    let code = match rejection {
        Rejection::WrongPhase(_) => "wrong_phase",
        Rejection::BadMood => "bad_mood",
        Rejection::OffBoard { .. } => "off_board",
        Rejection::OnPath | Rejection::InWater | Rejection::OnRock | Rejection::Occupied => {
            "cell_taken"
        }
        Rejection::NoDefender | Rejection::NoTarget => "no_target",
        Rejection::NothingToUndo
        | Rejection::NotAvailable(_)
        | Rejection::TooCostly(_)
        | Rejection::FullyUpgraded
        | Rejection::NothingToRepair
        | Rejection::VolleySpent => "not_available",
    };
    let message = text.battle_rejection(rejection);
    LineError { code, message }
}

/// The line that a suggested move is typed as. Any but a placement or a choice is to run on.
pub fn write(play: Option<Move>) -> String {
    match play {
        Some(Move::Place(race, Cell(row, column))) => format!("{} {row} {column}", race.key()),
        Some(Move::Upgrade(Cell(row, column))) => format!("upgrade {row} {column}"),
        Some(Move::Repair) => "repair".into(),
        Some(Move::Skip) => "skip".into(),
        _ => "run".into(),
    }
}

fn read_placement(race: Race, row: &str, column: &str) -> Option<Move> {
    Some(Move::Place(race, read_cell(row, column)?))
}

pub fn read_cell(row: &str, column: &str) -> Option<Cell> {
    Some(Cell(read_coordinate(row)?, read_coordinate(column)?))
}

/// Reads a row or a column. A negative or a huge number is still a move, but one off every board.
fn read_coordinate(word: &str) -> Option<u8> {
    let number: i128 = word.parse().ok()?;
    Some(u8::try_from(number).unwrap_or(u8::MAX))
}

/// Reads `DAY TIME`, and then three answers for each hero. The letters are Spanish initials.
fn read_mood(answers: &[&str]) -> Option<Mood> {
    let [day, time, heroes @ ..] = answers else {
        return None;
    };
    let (legolas, gimli) = heroes.split_at(heroes.len() / 2);
    Some(Mood {
        day: day.parse().ok()?,
        time: match *time {
            "m" => Time::Morning,
            "t" => Time::Afternoon,
            "n" => Time::Night,
            _ => return None,
        },
        legolas: read_hero(legolas)?,
        gimli: read_hero(gimli)?,
    })
}

/// Reads `FOOT DINNER HOURS`.
fn read_hero(answers: &[&str]) -> Option<Hero> {
    let [foot, dinner, hours] = answers else {
        return None;
    };
    Some(Hero {
        foot: match *foot {
            "d" => Foot::Right,
            "i" => Foot::Left,
            _ => return None,
        },
        dinner: match *dinner {
            "e" => Dinner::Salad,
            "h" => Dinner::Burger,
            "p" => Dinner::Pizza,
            "g" => Dinner::Stew,
            _ => return None,
        },
        hours: hours.parse().ok()?,
    })
}
