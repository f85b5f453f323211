//! What all games share while being played: saving, giving up, help and the end.

use super::dialog::Question;
use super::games::Playable;
use super::{Action, Cue, Effect, Notice};
use crate::model::engine::{Game, MoveError, Origin, Outcome};
use crate::model::games::Listed;

/// A game in play.
#[derive(Debug)]
pub struct Session<R: Listed> {
    pub game: Game<R>,
    /// What the last move made happen.
    pub events: Vec<R::Event>,
}

/// What can be done with any game.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    AskGiveUp,
    GiveUp,
    /// Takes help, having been warned, and then sends the message that needed it.
    AcceptHelp(Box<super::Message>),
    PlayAgain,
    CopyResult,
}

impl<R: Playable> Session<R> {
    pub(super) fn new(game: Game<R>) -> Self {
        Self {
            game,
            events: Vec::new(),
        }
    }

    /// Makes a move and has it saved, or says why not. A finished game ignores it.
    pub(super) fn play(&mut self, play: R::Move) -> Result<Vec<Action>, R::Rejection> {
        match self.play_unsaved(play) {
            Ok(()) => Ok([self.save()].into_iter().chain(self.cue()).collect()),
            Err(MoveError::Over) => Ok(Vec::new()),
            Err(MoveError::Rejected(rejection)) => Err(rejection),
        }
    }

    /// Makes a move without saving. Save a finished game only once, since the app adds it to the
    /// tally each time.
    pub(super) fn play_unsaved(&mut self, play: R::Move) -> Result<(), MoveError<R::Rejection>> {
        self.events = self.game.play(play)?;
        Ok(())
    }

    /// What the last move looks and sounds like: the game's end, or else its last event that shows.
    pub(super) fn cue(&self) -> Option<Action> {
        let cue = match self.game.outcome() {
            Some(Outcome::Won) => Cue::Won,
            Some(Outcome::Lost) => Cue::Lost,
            None => self.events.iter().rev().find_map(R::cue)?,
        };
        Some(Action::Cue(cue))
    }

    pub(super) fn save(&self) -> Action {
        Action::Save(self.game.to_any())
    }

    /// Saves an unfinished game with its time so far. A finished one has been saved already.
    pub(super) fn save_progress(&self) -> Vec<Action> {
        if self.game.is_over() {
            return Vec::new();
        }
        vec![self.save()]
    }

    /// Marks the game as helped. If that would cost its ranking, the error is the question to ask
    /// first, which sends `again` once the player agrees.
    pub(super) fn try_take_help(
        &mut self,
        again: impl Into<super::Message>,
    ) -> Result<(), Box<Action>> {
        if self.game.header().ranked() {
            let accept = Message::AcceptHelp(Box::new(again.into()));
            return Err(Box::new(Action::confirm(Question::AcceptHelp, accept)));
        }
        self.game.take_help();
        Ok(())
    }

    pub(super) fn update(&mut self, message: Message) -> Vec<Action> {
        let is_in_time = match message {
            Message::AskGiveUp | Message::GiveUp | Message::AcceptHelp(_) => !self.game.is_over(),
            Message::PlayAgain | Message::CopyResult => self.game.is_over(),
        };
        if !is_in_time {
            return Vec::new();
        }
        match message {
            Message::AskGiveUp => vec![Action::confirm(Question::GiveUp, Message::GiveUp)],
            Message::GiveUp => {
                self.game.resign();
                // Nothing that the last move made happen is happening again.
                self.events.clear();
                vec![self.save(), Action::Cue(Cue::Lost)]
            }
            Message::AcceptHelp(then) => {
                self.game.take_help();
                vec![self.save(), Action::Send(then)]
            }
            Message::PlayAgain => vec![play_again(&self.game)],
            Message::CopyResult => vec![
                Action::run(Effect::Copy(self.game.to_any())),
                Action::Notify(Notice::Copied),
            ],
        }
    }
}

/// Starts another game of this kind: the last setup that was not the home screen's, or else that.
pub fn play_again<R: Listed>(game: &Game<R>) -> Action {
    Action::PlayAgain {
        kind: R::KIND,
        new_secret: game.header().origin == Origin::Chosen,
    }
}
