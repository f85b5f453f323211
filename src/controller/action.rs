//! What a screen may ask of the app.

use std::path::PathBuf;

use super::dialog::{Dialog, Question};
use super::files::{FileAction, FileRequest};
use super::games::GameDestination;
use super::{Answer, Cue, Effect, Message, Notice};
use crate::external::DraftId;
use crate::model::duel::Duel;
use crate::model::engine::{Day, GameId, PlayerId};
use crate::model::games::{AnyGame, Kind, Setup};
use crate::model::history::Change;
use crate::model::preferences::Choice;
use crate::model::stats::GameResult;

/// A request that the app carries out. Screens navigate and change shared state in no other way.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Opens a screen in front of this one.
    Go(Destination),
    /// Opens a screen in place of this one.
    Replace(Destination),
    /// Goes back, asking first if work would be lost.
    Back,
    BackWithoutAsking,
    /// Closes the window, asking first if work would be lost.
    Quit,
    QuitWithoutAsking,
    Show(Box<Dialog>),
    Notify(Notice),
    DismissNotice,
    /// Starts a motion and plays a sound, as far as the player wants them.
    Cue(Cue),
    /// Ends the motion at once.
    SkipMotion,

    Choose(Choice),
    /// Makes the files that people may edit the player's own, and reads the stored data again.
    Reload,
    ChangePlayers(Vec<Change>),
    /// Plays as this player from now on, starting on the home screen if they are another.
    SwitchPlayer(PlayerId),

    /// Starts the game that the home screen shows for a kind.
    PlayChosen(Kind),
    /// Starts a kind's game of the day, or goes on with it.
    PlayDaily(Kind),
    /// Starts another game like the last one, or after a turn goes back to the match.
    PlayAgain(Kind),
    StartDuel(Duel),
    /// Ends the match, and any turn of it that has been dealt.
    EndDuel,
    /// Deals a secret to whoever has to find it in this turn of the match.
    PlayTurn(Setup),
    /// Starts a game, unless an unfinished one of its kind must be settled first.
    RequestGame(GameRequest),
    /// Gives up an unfinished game, and starts another.
    GiveUpAndStart(GameId, GameRequest),
    Resume(GameId),
    Save(AnyGame),
    /// Stores the copy of a result that has what was written from memory.
    SaveSpelling(Box<GameResult>),

    /// Opens the editors that held some unsaved work, with that work.
    RestoreDraft(DraftId),
    DiscardDraft(DraftId),

    /// Asks the player which file an action is for.
    AskForFile(Box<FileAction>),
    /// Opens the system's file dialog again, for the prompt that is asking.
    Browse,
    UseFile(Box<FileRequest>),
    /// Gives an answer to the screen behind this one.
    HandBack(Box<Answer>),
    /// Handles a message, as if the player had sent it.
    Send(Box<Message>),
    Run(Box<Effect>),
}

/// A screen to go to.
#[derive(Debug, Clone, PartialEq)]
pub enum Destination {
    Players,
    Settings,
    About,
    Records,
    /// The match that is going on, or else the start of one of this kind.
    Duel(Kind),
    Replay(AnyGame),
    Game(GameDestination),
}

/// A new game that the player has asked for.
#[derive(Debug, Clone, PartialEq)]
pub struct GameRequest {
    pub setup: Setup,
    /// The game number, or `None` to leave it to chance.
    pub number: Option<u64>,
    /// Present for a game of the day.
    pub day: Option<Day>,
    /// Whether it is the game that the home screen shows. If so, files that people may edit are
    /// read again before dealing, and "Play again" follows the home screen too.
    pub follows_home_screen: bool,
}

impl GameRequest {
    /// Whether a player may not have both unfinished. They may have one of each game, and beside
    /// those one of each day's games, each word of an assignment, and a puzzle of each level and lesson.
    pub(super) fn takes_place_of(&self, game: &AnyGame) -> bool {
        let date = |day: Option<Day>| day.map(|day| day.date);
        let kind = self.setup.kind();
        let is_alike = if kind.is_game() {
            game.kind() == kind
        } else {
            game.ranking_key() == self.setup.ranking_key()
        };
        let is_same_task = match (self.setup.task(), game.header().task) {
            (Some(own), Some(other)) => own.is_same_try(other),
            (own, other) => own == other,
        };
        is_alike && is_same_task && date(game.header().day) == date(self.day)
    }

    /// Whether the player would simply go on with a game that is in its place.
    pub(super) fn is_met_by(&self, game: &AnyGame) -> bool {
        let is_begun = !game.is_untouched() || !game.header().notes.is_empty();
        let is_any_puzzle = !self.setup.kind().is_game() && self.number.is_none();
        self.day.is_some() || self.setup.task().is_some() || (is_any_puzzle && is_begun)
    }
}

impl Action {
    /// Opens one of a game's own screens.
    pub fn go(destination: impl Into<GameDestination>) -> Self {
        Self::Go(Destination::Game(destination.into()))
    }

    pub fn show(dialog: Dialog) -> Self {
        Self::Show(Box::new(dialog))
    }

    /// Asks a question, and sends a message if the player agrees.
    pub fn confirm(question: Question, then: impl Into<Message>) -> Self {
        Self::show(Dialog::Confirm(question, Box::new(then.into())))
    }

    /// Starts a game other than the one that the home screen shows.
    pub fn start(setup: Setup, number: Option<u64>) -> Self {
        Self::RequestGame(GameRequest {
            setup,
            number,
            day: None,
            follows_home_screen: false,
        })
    }

    pub fn ask_for_file(action: impl Into<FileAction>) -> Self {
        Self::AskForFile(Box::new(action.into()))
    }

    /// Opens or saves a file whose path is known.
    pub fn use_file(action: impl Into<FileAction>, path: PathBuf, overwrite: bool) -> Self {
        Self::UseFile(Box::new(FileRequest {
            action: action.into(),
            path,
            overwrite,
        }))
    }

    pub fn run(effect: impl Into<Effect>) -> Self {
        Self::Run(Box::new(effect.into()))
    }
}
