//! Code Breaker's state and hints in words, for the terminal.

use crate::cli::console::{Advice, Moment};
use crate::model::codebreaker::CodeBreaker;
use crate::model::codebreaker::coach::Coach;
use crate::model::engine::{Outcome, Stop};
use crate::text::{Text, tr};

/// The clues, or after a move only the new one, and then how the game stands.
pub fn describe(game: &CodeBreaker, moment: Moment, text: Text) -> String {
    let clues = game.clues();
    let already_shown = if moment.after_move {
        clues.len().saturating_sub(1)
    } else {
        0
    };
    let mut lines = Vec::new();
    for (index, clue) in clues.iter().enumerate().skip(already_shown) {
        let feedback = text.feedback(clue.feedback);
        lines.push(format!("{}. {}: {feedback}", index + 1, clue.guess));
    }
    lines.push(match moment.outcome {
        None => tr!(text, "attempts-left", n = game.attempts_left()),
        Some(Outcome::Won) => tr!(text, "code-broken", n = clues.len()),
        Some(Outcome::Lost) => format!("{} {}", tr!(text, "code-was"), game.secret()),
    });
    lines.join("\n")
}

/// The coach's guess, with its most useful fact as the nudge.
pub fn advise(game: &CodeBreaker, text: Text) -> Option<Advice> {
    let coach = Coach::new(game.board(), Stop::default());
    let hint = coach.hint(game.clues()).ok()?;
    Some(Advice {
        nudge: hint.facts.first().map(|fact| text.fact(Some(*fact))),
        line: hint.guess.to_string(),
        sentence: text.advice(&hint),
    })
}
