//! Code Breaker in a terminal.

use serde_json::{Value, json};

use super::{Advice, Console, Moment, Refused, join};
use crate::model::codebreaker::coach::Coach;
use crate::model::codebreaker::{Code, CodeBreaker, Rejection};
use crate::model::engine::{Outcome, Stop};
use crate::text::{Text, tr};

impl Console for CodeBreaker {
    fn read(&self, line: &str, text: Text) -> Result<Code, Refused> {
        self.board()
            .read(line)
            .map_err(|rejection| Self::refusal(&rejection, text))
    }

    fn refusal(rejection: &Rejection, text: Text) -> Refused {
        let code = match rejection {
            Rejection::WrongLength { .. } => "wrong_length",
            Rejection::UnknownLetter { .. } => "unknown_letter",
            Rejection::RepeatedLetter(_) => "repeated_letter",
        };
        (code, text.guess_rejection(*rejection))
    }

    fn fields(&self, moment: Moment) -> Value {
        let board = self.board();
        let mut fields = json!({ "attempts_left": self.attempts_left(), "length": board.length(), "letters": board.letters(), "repeats": board.repeats() });
        if let Some(clue) = self.clues().last().filter(|_| moment.moved) {
            join(
                &mut fields,
                json!({ "guess": clue.guess, "exact": clue.feedback.exact, "misplaced": clue.feedback.misplaced }),
            );
        }
        if moment.outcome.is_some() {
            join(&mut fields, json!({ "secret": self.secret() }));
        }
        fields
    }

    fn describe(&self, moment: Moment, text: Text) -> String {
        let shown = if moment.moved {
            self.clues().len().saturating_sub(1)
        } else {
            0
        };
        let rows = (1..).zip(self.clues()).skip(shown).map(|(number, clue)| {
            format!("{number}. {}: {}", clue.guess, text.feedback(clue.feedback))
        });
        let last = match moment.outcome {
            None => tr!(text, "attempts-left", n = self.attempts_left()),
            Some(Outcome::Won) => tr!(text, "code-broken", n = self.clues().len()),
            Some(Outcome::Lost) => format!("{} {}", tr!(text, "code-was"), self.secret()),
        };
        rows.chain([last]).collect::<Vec<_>>().join("\n")
    }

    fn advise(&self, text: Text) -> Option<Advice> {
        let hint = Coach::new(self.board(), Stop::default())
            .hint(self.clues())
            .ok()?;
        let nudge = hint.facts.first().map(|fact| text.fact(Some(*fact)));
        Some(Advice {
            nudge,
            play: hint.guess.to_string(),
            words: text.advice(&hint),
        })
    }
}
