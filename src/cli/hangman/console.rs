//! Hangman's state and hints in words, for the terminal.

use crate::cli::console::{Advice, Moment};
use crate::model::engine::Outcome;
use crate::model::hangman::Hangman;
use crate::text::{Text, tr};

/// The word so far and the counts. The start adds the category and clue, and the end the result.
pub fn describe(game: &Hangman, moment: Moment, text: Text) -> String {
    let mut lines = Vec::new();
    if !moment.after_move && moment.outcome.is_none() {
        if let Some(category) = &game.entry().category {
            lines.push(tr!(text, "category-is", name = category));
        }
        // The first hint is always the clue.
        let hinted = game.entry().clue.as_deref().filter(|_| moment.helped);
        if let Some(clue) = game.free_clue().or(hinted) {
            lines.push(tr!(text, "clue-is", clue = clue));
        }
    }
    let places: Vec<String> = game.pattern().chars().map(String::from).collect();
    lines.push(places.join(" "));
    lines.push(counts(game, text));
    match moment.outcome {
        None => {}
        Some(Outcome::Won) => lines.push(tr!(text, "hangman-won")),
        Some(Outcome::Lost) => {
            lines.push(tr!(text, "hangman-lost"));
            lines.push(tr!(text, "word-was", word = game.capitals()));
            lines.push(tr!(text, "hangman-again"));
        }
    }
    lines.join("\n")
}

/// The misses left, the hits, and any wrong tries.
fn counts(game: &Hangman, text: Text) -> String {
    let mut parts = vec![
        tr!(text, "attempts-left", n = game.misses_left()),
        text.hits(game),
    ];
    let wrong_tries = game.wrong_tries();
    if !wrong_tries.is_empty() {
        parts.push(tr!(text, "missed", tries = wrong_tries.join(", ")));
    }
    parts.join(" · ")
}

/// A hidden letter, with the word's clue as the nudge unless it is already shown.
pub fn advise(game: &Hangman, text: Text) -> Option<Advice> {
    let letter = game.hidden_letter()?;
    let nudge = match &game.entry().clue {
        Some(clue) if game.free_clue().is_none() => Some(tr!(text, "clue-is", clue = clue)),
        _ => None,
    };
    Some(Advice {
        why: None,
        nudge,
        line: letter.to_string(),
        sentence: tr!(text, "try-letter", letter = letter),
    })
}
