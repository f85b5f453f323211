//! Hangman's fields in JSON Lines.

use serde::Serialize;

use crate::cli::console::Moment;
use crate::model::hangman::Hangman;

/// A state of the game.
#[derive(Serialize)]
pub struct StateJson<'a> {
    pattern: String,
    misses_left: usize,
    hits: usize,
    category: Option<&'a str>,
    clue: Option<&'a str>,
    /// Only at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<String>,
}

impl<'a> StateJson<'a> {
    pub fn new(game: &'a Hangman, moment: Moment) -> Self {
        let entry = game.entry();
        Self {
            pattern: game.pattern(),
            misses_left: game.misses_left(),
            hits: game.hits(),
            category: entry.category.as_deref(),
            clue: game.free_clue(),
            word: moment.outcome.is_some().then(|| game.capitals()),
        }
    }
}
