//! Starting a game: its id, its number, and the words that its player has already met.

use serde::{Deserialize, Serialize};

use super::document::{
    FORMAT, {self},
};
use super::{Store, disk};
use crate::model::engine::{Dice, GameId, Header, Origin, SHORT_NUMBERS};
use crate::model::games::{AnyGame, Setup};
use crate::model::hangman::Seen;
use crate::model::new_game::NewGame;

#[derive(Default, Serialize, Deserialize)]
struct SeenFile {
    format: u32,
    seen: Seen,
}

impl Store {
    /// Deals, opens and saves a game. `None` if there is no word to deal.
    pub fn deal(&mut self, new_game: &NewGame) -> Option<AnyGame> {
        let path = self
            .root
            .join(format!("seen/{:016x}.ron", new_game.player.0));
        let has_words = matches!(new_game.setup, Setup::Hangman(..)) && !new_game.setup.is_chosen();
        let lock = has_words.then(|| self.lock().ok());
        let stored = has_words
            .then(|| self.salvage(document::read::<SeenFile>(&path)))
            .and_then(|read| self.noting(read));
        let may_write = stored.is_some();
        let mut seen = stored.flatten().unwrap_or_default().seen;

        let mut dice = Dice::new(rand::random());
        let origin = match (&new_game.setup, new_game.number) {
            (setup, _) if setup.is_chosen() => Origin::Chosen,
            (_, Some(number)) => Origin::Number(number),
            (Setup::Hangman(config, source), None) => {
                Origin::Chance(source.fresh_number(config.difficulty, &mut seen, &mut dice))
            }
            (_, None) => Origin::Chance(dice.below(SHORT_NUMBERS) as u64),
        };
        let game = new_game.setup.deal(Header {
            id: GameId(dice.bits()),
            player: new_game.player,
            name: new_game.name.clone(),
            started: jiff::Timestamp::now().as_millisecond(),
            spent: 0,
            origin,
            helped: false,
            resigned: false,
            notes: String::new(),
        })?;

        if let (AnyGame::Hangman(game), true) = (&game, may_write) {
            seen.note(game.state().entry());
            let written = disk::replace(
                &path,
                &document::encode(
                    &SeenFile {
                        format: FORMAT,
                        seen,
                    },
                    1,
                ),
            );
            self.noting(written);
        }
        drop(lock);
        let held = self.hold(game.header().id);
        self.noting(held);
        self.save(&game);
        Some(game)
    }
}
