//! The players' own lists, assignments, and the words that each player has already met.

mod assignments;
mod class_file;
mod old_results;

pub use class_file::is_class_file;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::library::LibraryItem;
use super::{Store, dealer, disk, document, format};
use crate::model::engine::Difficulty;
use crate::model::games::AnyGame;
use crate::model::hangman::{Seen, Source, WordList};
use crate::model::new_game::NewGame;
use crate::model::players::Name;

/// The file has a line for each field.
const PRETTY_DEPTH: usize = 1;

impl LibraryItem for WordList {
    const FOLDER: &str = "lists";

    const FORMAT: Format = format::WORD_LIST;

    fn name(&self) -> &Name {
        &self.name
    }

    fn renamed(&self, name: Name) -> Self {
        Self {
            name,
            ..self.clone()
        }
    }
}

/// The layout of a player's file in `seen`.
#[derive(Default, Serialize, Deserialize)]
struct SeenFile {
    format: Format,
    seen: Seen,
}

impl Store {
    /// Deals from a list, by chance a word that the player has not met, and notes that now they have.
    pub(super) fn deal_from_list(
        &mut self,
        new_game: &NewGame,
        source: &Source,
        difficulty: Difficulty,
    ) -> Option<AnyGame> {
        let path = self
            .root
            .join(format!("seen/{:016x}.ron", new_game.player.0));
        let _lock = self.lock().ok();
        let stored = self.salvage(document::read::<SeenFile>(&path, format::SEEN_WORDS));
        let may_write = stored.is_ok();
        let mut seen = self.ok_or_warn(stored).flatten().unwrap_or_default().seen;

        let game = dealer::deal(new_game, |dice| {
            source.fresh_number(difficulty, &mut seen, dice)
        })?;
        if may_write && let AnyGame::Hangman(game) = &game {
            seen.mark_met(game.state().entry());
            let file = SeenFile {
                format: format::SEEN_WORDS,
                seen,
            };
            let written = disk::replace(&path, &document::encode(&file, PRETTY_DEPTH));
            self.ok_or_warn(written);
        }
        Some(game)
    }
}
