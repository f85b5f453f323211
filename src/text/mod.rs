//! Everything that Recreo says, for the window and the terminal alike.

mod daily;
mod errors;
mod figures;
mod phrases;
mod players;
mod results;
#[cfg(test)]
mod tests;

mod codebreaker;
mod hangman;
mod towers;

pub(crate) use phrases::tr;
pub use phrases::{Text, Variable, system_language};

use crate::external::GameFileError;
use crate::model::engine::{Difficulty, Outcome, Rules};
use crate::model::games::RankingKey;

/// What shared screens and commands say about a game.
#[diagnostic::on_unimplemented(
    note = "implement it in `src/text/GAME/`, declared in `src/text/mod.rs`"
)]
pub trait GameText: Rules {
    fn name(text: Text) -> String;

    /// How to play, a paragraph on each line.
    fn rules(text: Text) -> String;

    /// How far the game has got, giving nothing away.
    fn progress(&self, text: Text) -> String;

    /// Something that a move made happen, as a sentence. `None` if it is too small to tell.
    fn event(text: Text, event: &Self::Event) -> Option<String>;

    /// What it is called among the games of the day.
    fn daily_name(text: Text) -> String {
        Self::name(text)
    }

    /// A win in two or three words, from its measure.
    fn win_in_short(text: Text, _measure: u32) -> String {
        text.outcome(Outcome::Won)
    }

    /// A picture in characters to go with a copied result, giving nothing away.
    fn shared_rows(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Text {
    /// What sets a ranking apart from the others of its difficulty.
    fn ranking_detail(self, key: &RankingKey) -> Option<String> {
        match key {
            RankingKey::CodeBreaker(board) => Some(self.board(*board)),
            RankingKey::Hangman(config) => Some(self.word_source(config)),
            RankingKey::Towers(difficulty, fingerprint) => {
                (*difficulty == Difficulty::Custom).then(|| results::tag(*fingerprint))
            }
            RankingKey::Puzzle(config) => self.puzzle_origin(*config),
            RankingKey::Campaign(number) => Some(self.map_name(*number)),
        }
    }

    fn game_file_error(self, error: &GameFileError) -> String {
        match error {
            GameFileError::CodeBreaker(error) => self.board_file_error(error),
            GameFileError::Hangman(error) => self.list_error(*error),
            GameFileError::Towers(error) => self.towers_file_error(error),
        }
    }
}
