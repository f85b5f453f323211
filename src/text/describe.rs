//! Games, results and the coach's findings in words, for the window and the terminal alike.

use super::{Text, tr};
use crate::external::hangman::{Layout, Separator, Skip};
use crate::model::codebreaker::coach::{Count, Fact, Grade, Hint, Luck, Verdict};
use crate::model::codebreaker::{Board, Code, Feedback};
use crate::model::engine::{Difficulty, Outcome};
use crate::model::games::{AnyGame, Kind, RankingKey};
use crate::model::language::Language;
use crate::model::players::Tally;
use crate::model::stats::GameResult;
use crate::model::towers::{Odds, Race};

impl Text {
    pub fn kind(self, kind: Kind) -> String {
        tr!(self, format!("game-{}", kind.key()))
    }

    pub fn difficulty(self, difficulty: Difficulty) -> String {
        tr!(self, format!("difficulty-{}", difficulty.key()))
    }

    pub fn race(self, race: Race) -> String {
        tr!(self, format!("race-{}", race.key()))
    }

    pub fn rules(self, kind: Kind) -> String {
        tr!(self, format!("rules-{}", kind.key()))
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        tr!(
            self,
            if outcome == Outcome::Won {
                "outcome-won"
            } else {
                "outcome-lost"
            }
        )
    }

    pub fn tally(self, tally: Tally) -> String {
        tr!(self, "tally", won = tally.won, lost = tally.lost)
    }

    /// A number with one decimal.
    pub fn decimal(self, number: f64) -> String {
        format!("{number:.1}").replace('.', &tr!(self, "decimal-mark"))
    }

    /// Minutes and seconds.
    pub fn duration(self, milliseconds: u64) -> String {
        format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
    }

    /// What stands beside a score in a ranking: the odds in the towers, and elsewhere the time taken.
    pub fn effort(self, result: &GameResult) -> String {
        let odds = result.odds.map(|[a, b, c, d]| format!("{a}/{b}% {c}/{d}%"));
        odds.unwrap_or_else(|| self.duration(result.spent))
    }

    /// The local date of a time in milliseconds since 1970.
    pub fn date(self, milliseconds: i64) -> String {
        let date = jiff::Timestamp::from_millisecond(milliseconds)
            .unwrap_or_default()
            .to_zoned_datetime(jiff::tz::TimeZone::system());
        let months = tr!(self, "months");
        format!(
            "{} {} {}",
            date.day(),
            months
                .split(' ')
                .nth(date.month() as usize - 1)
                .unwrap_or_default(),
            date.year()
        )
    }

    /// "1, 2 and 5", or the first few and an ellipsis.
    pub fn numbers(self, numbers: &[usize]) -> String {
        let words: Vec<_> = numbers.iter().take(6).map(usize::to_string).collect();
        match &words[..] {
            _ if numbers.len() > words.len() => words.join(", ") + "…",
            [first @ .., last] if !first.is_empty() => {
                tr!(self, "list-and", first = first.join(", "), last = last)
            }
            _ => words.concat(),
        }
    }

    pub fn board(self, board: Board) -> String {
        let id = if board.repeats() {
            "board-repeats"
        } else {
            "board"
        };
        tr!(
            self,
            id,
            length = board.length(),
            letters = board.letters(),
            attempts = board.attempts()
        )
    }

    /// What sets a ranking apart from the others of its game.
    pub fn ranking_key(self, ranking_key: &RankingKey) -> String {
        let detail = match ranking_key {
            RankingKey::CodeBreaker(board) => Some(self.board(*board)),
            RankingKey::Hangman(config) => {
                let language = tr!(
                    self,
                    if config.language == Language::English {
                        "words-english"
                    } else {
                        "words-spanish"
                    }
                );
                Some(config.list.map_or(language.clone(), |list| {
                    tr!(
                        self,
                        "words-own",
                        language = language,
                        tag = format!("{:04X}", list >> 48)
                    )
                }))
            }
            RankingKey::Towers(Difficulty::Custom, values) => Some(format!("{:04X}", values >> 48)),
            RankingKey::Towers(..) => None,
        };
        [Some(self.difficulty(ranking_key.difficulty())), detail]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// How far a game has got, giving nothing away.
    pub fn progress(self, game: &AnyGame) -> String {
        match game {
            AnyGame::CodeBreaker(game) => tr!(self, "progress-codebreaker", n = game.moves().len()),
            AnyGame::Hangman(game) => tr!(self, "progress-hangman", n = game.state().misses()),
            AnyGame::Towers(game) => tr!(self, "level-of", n = game.state().field().index + 1),
        }
    }

    /// A finished game's result, to paste anywhere without spoiling the deal.
    pub fn share(self, game: &AnyGame) -> String {
        let mut lines = vec![format!(
            "Recreo · {} · {}",
            self.kind(game.kind()),
            self.ranking_key(&game.ranking_key())
        )];
        lines.extend(
            game.header()
                .origin
                .number()
                .map(|number| tr!(self, "game-number", number = number)),
        );
        let result = game.result().map(|result| {
            [
                self.outcome(result.outcome),
                self.progress(game),
                tr!(self, "score", n = result.score),
            ]
        });
        lines.extend(result.map(|parts| parts.join(" · ")));
        if let AnyGame::CodeBreaker(game) = game {
            lines.extend(game.state().clues().iter().map(|clue| {
                let (exact, misplaced) =
                    (clue.feedback.exact.into(), clue.feedback.misplaced.into());
                "●".repeat(exact)
                    + &"○".repeat(misplaced)
                    + &"·".repeat(clue.guess.len() - exact - misplaced)
            }));
        }
        lines.join("\n")
    }

    pub fn feedback(self, feedback: Feedback) -> String {
        tr!(
            self,
            "feedback",
            exact = feedback.exact,
            misplaced = feedback.misplaced
        )
    }

    pub fn odds(self, race: Race, odds: Odds) -> String {
        tr!(
            self,
            format!("odds-{}", race.key()),
            miss = odds.miss,
            critical = odds.critical
        )
    }

    /// What an extra defender costs the towers.
    pub fn cost(self, cost: [u32; 2]) -> String {
        match cost {
            [0, 0] => tr!(self, "cost-free"),
            [points, 0] => tr!(self, "cost-one", tower = 1_u8, points = points),
            [0, points] => tr!(self, "cost-one", tower = 2_u8, points = points),
            [first, second] => tr!(self, "cost-both", first = first, second = second),
        }
    }

    /// A number of codes, short enough for a column, and marked if it is an estimate.
    pub fn count(self, count: Count) -> String {
        let digits = count.codes.to_string();
        let number = if digits.len() > 7 {
            let power: String = (digits.len() - 1)
                .to_string()
                .chars()
                .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize))
                .collect();
            format!(
                "{}{}{}×10{power}",
                &digits[..1],
                tr!(self, "decimal-mark"),
                &digits[1..2]
            )
        } else {
            let kept = if count.estimated {
                digits.len().min(2)
            } else {
                digits.len()
            };
            let rounded = digits[..kept].to_owned() + &"0".repeat(digits.len() - kept);
            let groups: Vec<_> = rounded
                .as_bytes()
                .rchunks(3)
                .rev()
                .map(String::from_utf8_lossy)
                .collect();
            groups.join(&tr!(self, "thousands-mark"))
        };
        if count.estimated {
            format!("≈{number}")
        } else {
            number
        }
    }

    pub fn codes_left(self, count: Count) -> String {
        if count.codes == 1 && !count.estimated {
            tr!(self, "codes-left-one")
        } else {
            tr!(self, "codes-left", count = self.count(count))
        }
    }

    /// A proven fact, or that there is none.
    pub fn fact(self, fact: Option<Fact>) -> String {
        match fact {
            Some(Fact::At(place, letter)) => tr!(
                self,
                "fact-at",
                place = place + 1,
                letter = Code::symbol(letter)
            ),
            Some(Fact::NotAt(place, letter)) => {
                tr!(
                    self,
                    "fact-not-at",
                    place = place + 1,
                    letter = Code::symbol(letter)
                )
            }
            Some(Fact::Absent(letter)) => tr!(self, "fact-absent", letter = Code::symbol(letter)),
            Some(Fact::Present(letter)) => tr!(self, "fact-present", letter = Code::symbol(letter)),
            None => tr!(self, "fact-none"),
        }
    }

    pub fn advice(self, hint: &Hint) -> String {
        tr!(
            self,
            if hint.consistent {
                "advice"
            } else {
                "advice-probe"
            },
            guess = hint.guess
        )
    }

    pub fn against(self, clues: &[usize]) -> String {
        tr!(
            self,
            "against",
            n = clues.len(),
            clues = self.numbers(clues)
        )
    }

    /// A verdict in two or three words.
    pub fn grade(self, verdict: &Verdict) -> String {
        let probe = !verdict.contradicts.is_empty();
        tr!(
            self,
            match verdict.grade {
                _ if verdict.is_win() => "grade-solved",
                Grade::Best | Grade::Good if probe => "grade-probe",
                Grade::Best => "grade-best",
                Grade::Good => "grade-good",
                Grade::Fair => "grade-fair",
                Grade::Weak => "grade-weak",
                Grade::Known => "grade-known",
            }
        )
    }

    pub fn luck(self, luck: Luck) -> String {
        tr!(
            self,
            match luck {
                Luck::Lucky => "luck-good",
                Luck::Usual => "luck-usual",
                Luck::Unlucky => "luck-bad",
            }
        )
    }

    /// A verdict as one plain sentence.
    pub fn verdict(self, verdict: &Verdict) -> String {
        let id = match (verdict.grade, verdict.contradicts.is_empty()) {
            _ if verdict.is_win() && verdict.before.codes == 1 => "verdict-deduced",
            _ if verdict.is_win() => "verdict-found",
            (Grade::Known, _) => "verdict-known",
            (Grade::Best | Grade::Good, false) => "verdict-probe",
            (Grade::Fair | Grade::Weak, false) => "verdict-against",
            (Grade::Best, true) => "verdict-best",
            (Grade::Good, true) => "verdict-good",
            (Grade::Fair | Grade::Weak, true) => "verdict-weak",
        };
        let (before, after) = (self.count(verdict.before), self.count(verdict.after));
        let clues = tr!(
            self,
            "clues",
            n = verdict.contradicts.len(),
            clues = self.numbers(&verdict.contradicts)
        );
        tr!(self, id, before = before, after = after, clues = clues)
    }

    pub fn layout(self, layout: Layout) -> String {
        let (id, separator) = match layout {
            Layout::Lines => ("layout-lines", None),
            Layout::Columns(separator) => ("layout-columns", Some(separator)),
            Layout::Swapped(separator) => ("layout-swapped", Some(separator)),
            Layout::Cells(separator) => ("layout-cells", Some(separator)),
            Layout::Cards => ("layout-cards", None),
            Layout::Kvtml => ("layout-kvtml", None),
        };
        let mark = match separator {
            Some(Separator::Tab) | None => tr!(self, "separator-tab"),
            Some(Separator::Semicolon) => ";".into(),
            Some(Separator::Comma) => ",".into(),
            Some(Separator::Bar) => "|".into(),
            Some(Separator::Dash) => "–".into(),
            Some(Separator::Colon) => ":".into(),
        };
        tr!(self, id, mark = mark)
    }

    pub fn skip(self, skip: Skip) -> String {
        match skip {
            Skip::Unplayable(error) => self.word_error(error),
            Skip::Repeated(line) => tr!(self, "word-repeated", line = line),
        }
    }
}
