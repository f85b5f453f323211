//! Hangman in a terminal.

use serde_json::{Value, json};

use super::{Advice, Console, Moment, Refused, join};
use crate::model::engine::Outcome;
use crate::model::hangman::{Hangman, Move, Rejection};
use crate::text::{Text, tr};

impl Console for Hangman {
    fn read(&self, line: &str, _: Text) -> Result<Move, Refused> {
        Ok(Move::read(line))
    }

    fn refusal(rejection: &Rejection, text: Text) -> Refused {
        let code = match rejection {
            Rejection::NotALetter(_) | Rejection::TooLong => "not_a_letter",
            Rejection::AlreadyTried(_) => "already_tried",
        };
        (code, text.try_rejection(rejection))
    }

    fn fields(&self, moment: Moment) -> Value {
        let mut fields = json!({
            "pattern": self.pattern(),
            "misses_left": self.misses_left(),
            "hits": self.hits(),
            "category": self.entry().category,
            "clue": self.free_clue(),
        });
        if moment.outcome.is_some() {
            join(&mut fields, json!({ "word": self.entry().word.capitals() }));
        }
        fields
    }

    fn describe(&self, moment: Moment, text: Text) -> String {
        let mut lines = Vec::new();
        if !moment.moved && moment.outcome.is_none() {
            lines.extend(
                self.entry()
                    .category
                    .iter()
                    .map(|name| tr!(text, "category-is", name = name)),
            );
            lines.extend(
                self.free_clue()
                    .map(|clue| tr!(text, "clue-is", clue = clue)),
            );
        }
        lines.push(
            self.pattern()
                .chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(" "),
        );
        let wrong = Some(self.wrong_tries())
            .filter(|wrong| !wrong.is_empty())
            .map(|wrong| tr!(text, "missed", tries = wrong.join(", ")));
        let counts = [
            tr!(text, "attempts-left", n = self.misses_left()),
            tr!(text, "hits", n = self.hits()),
        ];
        lines.push(
            counts
                .into_iter()
                .chain(wrong)
                .collect::<Vec<_>>()
                .join(" · "),
        );
        match moment.outcome {
            Some(Outcome::Won) => lines.push(tr!(text, "hangman-won")),
            Some(Outcome::Lost) => {
                lines.extend([
                    tr!(text, "hangman-lost"),
                    tr!(text, "word-was", word = self.entry().word.capitals()),
                    tr!(text, "hangman-again"),
                ]);
            }
            None => {}
        }
        lines.join("\n")
    }

    fn advise(&self, text: Text) -> Option<Advice> {
        let letter = self.hidden_letter()?;
        let nudge = self
            .entry()
            .clue
            .as_ref()
            .filter(|_| self.free_clue().is_none())
            .map(|clue| tr!(text, "clue-is", clue = clue));
        Some(Advice {
            nudge,
            play: letter.into(),
            words: tr!(text, "try-letter", letter = letter),
        })
    }
}
