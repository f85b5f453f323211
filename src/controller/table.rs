//! What all games share while being played: the clock, saving, giving up, help and the end.

use super::dialog::Question;
use super::{Effect, Notice, World, home};
use crate::model::engine::{Game, MoveError, Origin};
use crate::model::games::Listed;
use crate::model::players::Change;

/// What can be done with any game.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    AskGiveUp,
    GiveUp,
    /// Takes help, having been warned, and then does what needed it.
    AcceptHelp(Box<super::Message>),
    Again,
    Copy,
}

/// A game in play.
#[derive(Debug)]
pub struct Table<R: Listed> {
    pub game: Game<R>,
    /// When playing time was last added.
    clock: u64,
}

impl<R: Listed> Table<R> {
    pub(super) fn new(game: Game<R>, now: u64) -> Self {
        Self { game, clock: now }
    }

    /// Makes and saves a move, or says why not. A finished game ignores it.
    pub(super) fn play(&mut self, play: R::Move, world: &mut World) -> Option<R::Rejection> {
        match self.play_unsaved(play, world) {
            Ok(()) => self.save(world),
            Err(MoveError::Over) => {}
            Err(MoveError::Rejected(rejection)) => return Some(rejection),
        }
        None
    }

    /// Makes a move that the caller will save. It must do so exactly once if the game has ended.
    pub(super) fn play_unsaved(
        &mut self,
        play: R::Move,
        world: &World,
    ) -> Result<(), MoveError<R::Rejection>> {
        self.count_time(world);
        self.game.play(play).map(drop)
    }

    fn count_time(&mut self, world: &World) {
        self.game.spend(
            world
                .now
                .saturating_sub(std::mem::replace(&mut self.clock, world.now)),
        );
    }

    /// Has the game saved. If it has just ended, the tally shows it without waiting for the store.
    pub(super) fn save(&self, world: &mut World) {
        let game = self.game.to_any();
        world
            .unfinished
            .retain(|other| other.header().id != game.header().id);
        match game.result() {
            Some(result) => world.roster.apply(&Change::Finished(result)),
            None => world.unfinished.insert(0, game.clone()),
        }
        world.run(Effect::Save(game));
    }

    /// Saves an unfinished game with its time so far.
    pub(super) fn pause(&mut self, world: &mut World) {
        if !self.game.is_over() {
            self.count_time(world);
            self.save(world);
        }
    }

    /// Whether help may be given now. If it would cost the ranking, the player is asked first, and
    /// `again` comes once they agree.
    pub(super) fn allows_help(
        &mut self,
        again: impl Into<super::Message>,
        world: &mut World,
    ) -> bool {
        if self.game.is_over() {
            return false;
        }
        if self.game.header().ranked() {
            world.ask(
                Question::AcceptHelp,
                Message::AcceptHelp(Box::new(again.into())),
            );
            return false;
        }
        self.game.take_help();
        true
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) -> Option<super::Message> {
        match (message, self.game.is_over()) {
            (Message::AskGiveUp, false) => world.ask(Question::GiveUp, Message::GiveUp),
            (Message::GiveUp, false) => {
                self.count_time(world);
                self.game.resign();
                self.save(world);
            }
            (Message::AcceptHelp(then), false) => {
                self.game.take_help();
                self.save(world);
                return Some(*then);
            }
            (Message::Again, true) => {
                let (kind, chosen) = (
                    self.game.ranking_key().kind(),
                    self.game.header().origin == Origin::Chosen,
                );
                return Some(home::Message::Again { kind, chosen }.into());
            }
            (Message::Copy, true) => {
                world.run(Effect::Copy(self.game.to_any()));
                world.notify(Notice::Copied);
            }
            _ => {}
        }
        None
    }
}
