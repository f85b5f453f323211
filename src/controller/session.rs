//! What all games share while being played: saving, giving up, help and the end.

use super::dialog::Question;
use super::games::Playable;
use super::{Action, Context, Cue, Effect, Notice};
use crate::model::engine::{Game, GameId, MoveError, Origin, Outcome, PlayerId};
use crate::model::games::Listed;
use crate::model::stats::News;

/// A game in play.
#[derive(Debug)]
pub struct Session<R: Listed> {
    pub game: Game<R>,
    /// What the last move made happen.
    pub events: Vec<R::Event>,
    /// Whether the game is a turn of the match.
    pub is_turn: bool,
    /// What the result means, once that has been worked out.
    pub news: News,
}

/// What can be done with any game.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    AskGiveUp,
    GiveUp,
    /// Takes help, having been warned, and then sends the message that needed it.
    AcceptHelp(Box<super::Message>),
    /// Goes on to another game, or back to the match or to the games of the day.
    PlayAgain,
    CopyResult,
}

impl<R: Playable> Session<R> {
    pub(super) fn new(game: Game<R>, is_turn: bool) -> Self {
        Self {
            game,
            events: Vec::new(),
            is_turn,
            news: News::default(),
        }
    }

    /// The game, if nobody has put anything into it: no move, no note and no secret. One whose help
    /// is reported stays, or it could be started afresh with what was learnt.
    pub(super) fn idle_game(&self) -> Option<GameId> {
        let header = self.game.header();
        let has_own_secret = R::HAS_SECRET
            && header.origin == Origin::Chosen
            && header.given == 0
            && header.task.is_none();
        let is_idle = self.game.is_untouched()
            && !self.game.state().is_trial()
            && header.notes.is_empty()
            && !has_own_secret
            && !header.has_reported_help();
        is_idle.then_some(header.id)
    }

    /// Who plays the game, if it is a turn of the match.
    pub(super) fn finder(&self) -> Option<PlayerId> {
        self.is_turn.then_some(self.game.header().player)
    }

    pub(super) fn tell_news(&mut self, id: GameId, news: News) {
        if id == self.game.header().id {
            self.news = news;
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

    /// Marks the game as helped. If that has a cost, the error is the question to ask
    /// first, which sends `again` once the player agrees.
    pub(super) fn try_take_help(
        &mut self,
        again: impl Into<super::Message>,
    ) -> Result<(), Box<Action>> {
        let header = self.game.header();
        let question = if header.ranked() {
            R::HELP_QUESTION
        } else if header.day.is_some() && !header.helped {
            Question::AcceptHelpToday
        } else if header.task.is_some() && !header.helped {
            Question::AcceptHelpInTask
        } else if self.is_turn && !header.helped {
            Question::AcceptHelpInTurn
        } else {
            self.game.take_help();
            return Ok(());
        };
        let accept = Message::AcceptHelp(Box::new(again.into()));
        Err(Box::new(Action::confirm(question, accept)))
    }

    pub(super) fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        let is_in_time = match message {
            Message::AskGiveUp | Message::GiveUp | Message::AcceptHelp(_) => !self.game.is_over(),
            Message::PlayAgain | Message::CopyResult => self.game.is_over(),
        };
        if !is_in_time {
            return Vec::new();
        }
        match message {
            Message::AskGiveUp if self.game.state().is_trial() => vec![Action::Back],
            Message::AskGiveUp if self.game.is_untouched() && !self.is_turn => vec![Action::Back],
            Message::AskGiveUp => vec![Action::confirm(R::GIVE_UP_QUESTION, Message::GiveUp)],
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
            Message::PlayAgain if self.game.header().day.is_some() => vec![Action::Back],
            Message::PlayAgain => vec![R::next(&self.game, context)],
            Message::CopyResult => vec![
                Action::run(Effect::Copy(self.game.to_any())),
                Action::Notify(Notice::Copied),
            ],
        }
    }
}
