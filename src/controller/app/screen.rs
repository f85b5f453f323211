//! The list of the screens.

use std::convert::Infallible;
use std::path::Path;

use crate::controller::dialog::Question;
use crate::controller::hangman::class;
use crate::controller::screens::{about, duel, home, players, records, replay, settings};
use crate::controller::{
    Action, Answer, Context, Key, ScreenState, codebreaker, hangman, session, towers,
};
use crate::external::{Editor, OpenedFile};
use crate::model::codebreaker::{CodeBreaker, Puzzle};
use crate::model::engine::{GameId, PlayerId};
use crate::model::games::each_game;
use crate::model::stats::News;
use crate::model::towers::{Campaign, Towers};

/// What the window can show.
#[derive(Debug, derive_more::From)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(
    test,
    strum_discriminants(name(ScreenKind), derive(Hash, strum::VariantArray))
)]
pub enum Screen {
    Home(home::Screen),
    Players(players::Screen),
    Settings(settings::Screen),
    About(about::Screen),
    Records(records::Screen),
    Replay(replay::Screen),
    Duel(duel::Screen),
    Play(Box<PlayScreen>),
    CustomBoard(codebreaker::custom_board::Screen),
    Guide(codebreaker::guide::Screen),
    Practice(codebreaker::practice::Screen),
    SetCode(codebreaker::set_code::Screen),
    Review(codebreaker::review::Screen),
    Solver(codebreaker::solver::Screen),
    SetWord(hangman::set_word::Screen),
    Topics(hangman::topics::Screen),
    ListEditor(hangman::list_editor::Screen),
    Class(class::overview::Screen),
    NewPupils(class::new_pupils::Screen),
    AssignmentForm(class::assignment_form::Screen),
    Report(class::report::Screen),
    Summary(class::summary::Screen),
    Spelling(class::spelling::Screen),
    Teams(class::teams::Screen),
    SavedConfigs(towers::saved_configs::Screen),
    ConfigForm(towers::config_form::Screen),
    PathEditor(towers::path_editor::Screen),
    Maps(towers::maps::Screen),
}

/// The screen on which each game is played.
///
/// Each has a `session` field, through which the app saves its game whenever it is left.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "it is only ever held in a box")]
pub enum PlayScreen {
    CodeBreaker(codebreaker::play::Screen<CodeBreaker>),
    Hangman(hangman::play::Screen),
    Towers(towers::play::Screen<Towers>),
    Puzzle(codebreaker::play::Screen<Puzzle>),
    Campaign(towers::play::Screen<Campaign>),
}

/// The message of any one screen.
#[derive(Debug, Clone, PartialEq, derive_more::From, derive_more::TryInto)]
pub enum ScreenMessage {
    Home(home::Message),
    Players(players::Message),
    /// For screens whose buttons all stand for actions.
    None(Infallible),
    About(about::Message),
    Records(records::Message),
    Replay(replay::Message),
    Duel(duel::Message),
    CodeBreaker(codebreaker::play::Message),
    CustomBoard(codebreaker::custom_board::Message),
    Guide(codebreaker::guide::Message),
    Practice(codebreaker::practice::Message),
    SetCode(codebreaker::set_code::Message),
    Review(codebreaker::review::Message),
    Solver(codebreaker::solver::Message),
    Hangman(hangman::play::Message),
    SetWord(hangman::set_word::Message),
    Topics(hangman::topics::Message),
    ListEditor(hangman::list_editor::Message),
    Class(class::overview::Message),
    NewPupils(class::new_pupils::Message),
    AssignmentForm(class::assignment_form::Message),
    Report(class::report::Message),
    Summary(class::summary::Message),
    Spelling(class::spelling::Message),
    Teams(class::teams::Message),
    Towers(towers::play::Message),
    SavedConfigs(towers::saved_configs::Message),
    ConfigForm(towers::config_form::Message),
    PathEditor(towers::path_editor::Message),
    Maps(towers::maps::Message),
}

/// Runs generic code on whichever screen a [`Screen`] holds: `each_screen!(&any, screen => …)`, or
/// the same with `&mut`.
macro_rules! each_screen {
    (&mut $any:expr, $screen:ident => $body:expr) => {
        each_screen!(@match [&mut] $any, $screen => $body)
    };
    (&$any:expr, $screen:ident => $body:expr) => {
        each_screen!(@match [&] $any, $screen => $body)
    };
    (@match [$($borrow:tt)+] $any:expr, $screen:ident => $body:expr) => {{
        use $crate::controller::{PlayScreen, Screen};
        match $($borrow)+ $any {
            Screen::Home($screen) => $body,
            Screen::Players($screen) => $body,
            Screen::Settings($screen) => $body,
            Screen::About($screen) => $body,
            Screen::Records($screen) => $body,
            Screen::Replay($screen) => $body,
            Screen::Play(play) => {
                $crate::model::games::each_game!(PlayScreen, $($borrow)+ **play, $screen => $body)
            }
            Screen::CustomBoard($screen) => $body,
            Screen::Duel($screen) => $body,
            Screen::Guide($screen) => $body,
            Screen::Practice($screen) => $body,
            Screen::SetCode($screen) => $body,
            Screen::SetWord($screen) => $body,
            Screen::Review($screen) => $body,
            Screen::Solver($screen) => $body,
            Screen::Topics($screen) => $body,
            Screen::ListEditor($screen) => $body,
            Screen::Class($screen) => $body,
            Screen::NewPupils($screen) => $body,
            Screen::AssignmentForm($screen) => $body,
            Screen::Report($screen) => $body,
            Screen::Summary($screen) => $body,
            Screen::Spelling($screen) => $body,
            Screen::Teams($screen) => $body,
            Screen::SavedConfigs($screen) => $body,
            Screen::ConfigForm($screen) => $body,
            Screen::PathEditor($screen) => $body,
            Screen::Maps($screen) => $body,
        }
    }};
}
pub(crate) use each_screen;

/// [`ScreenState`], for whichever screen it is.
impl Screen {
    pub(super) fn update(&mut self, message: ScreenMessage, context: &Context) -> Vec<Action> {
        each_screen!(&mut *self, screen => match message.try_into() {
            Ok(message) => screen.update(message, context),
            // It was meant for a screen that has since gone.
            Err(_) => Vec::new(),
        })
    }

    pub(super) fn key(&self, key: Key, context: &Context) -> Option<ScreenMessage> {
        each_screen!(&*self, screen => screen.key(key, context).map(ScreenMessage::from))
    }

    pub(super) fn enter(&mut self) -> Vec<Action> {
        each_screen!(&mut *self, screen => screen.enter())
    }

    /// Also saves the game being played, if there is one.
    pub(super) fn leave(&mut self) -> Vec<Action> {
        each_screen!(&mut *self, screen => screen.leave());
        let Self::Play(play) = self else {
            return Vec::new();
        };
        each_game!(PlayScreen, &mut **play, screen => screen.session.save_progress())
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &Context) -> Vec<Action> {
        each_screen!(&mut *self, screen => screen.receive(answer, context))
    }

    pub(super) fn next_tick(&self, context: &Context) -> Option<u64> {
        each_screen!(&*self, screen => screen.next_tick(context))
    }

    pub(super) fn tick(&mut self, context: &Context) -> Vec<Action> {
        each_screen!(&mut *self, screen => screen.tick(context))
    }

    pub(super) fn is_unsaved(&self) -> bool {
        each_screen!(&*self, screen => screen.is_unsaved())
    }

    pub(super) fn contents(&self) -> Option<Editor> {
        each_screen!(&*self, screen => screen.contents())
    }

    pub(super) fn question_on_leaving(&self) -> Question {
        each_screen!(&*self, screen => screen.question_on_leaving())
    }

    pub(super) fn refresh(&mut self, context: &Context) {
        each_screen!(&mut *self, screen => screen.refresh(context));
    }

    pub(super) fn file(&self) -> Option<&Path> {
        each_screen!(&*self, screen => screen.file())
    }

    pub(super) fn take_file(
        &mut self,
        file: &OpenedFile,
        was_asked_for: bool,
    ) -> Option<Vec<Action>> {
        each_screen!(&mut *self, screen => screen.take_file(file, was_asked_for))
    }

    /// Whether a new game takes this screen's place, so that Back does not return to it.
    pub(super) fn gives_way_to_games(&self) -> bool {
        each_screen!(&*self, screen => !screen.stays_behind_games() && !screen.is_unsaved())
    }

    pub(super) fn is_play(&self) -> bool {
        matches!(self, Self::Play(_))
    }

    /// Whether it shows the end of a game that has just been played.
    pub(super) fn is_finished_game(&self) -> bool {
        let Self::Play(play) = self else {
            return false;
        };
        each_game!(PlayScreen, &**play, screen => screen.session.game.is_over())
    }

    /// The game being played, if leaving it would leave nothing worth continuing.
    pub(super) fn idle_game(&self) -> Option<GameId> {
        let Self::Play(play) = self else {
            return None;
        };
        each_game!(PlayScreen, &**play, screen => screen.session.idle_game())
    }

    /// Who plays the game on this screen, if it is a turn of the match.
    pub(super) fn finder(&self) -> Option<PlayerId> {
        let Self::Play(play) = self else {
            return None;
        };
        each_game!(PlayScreen, &**play, screen => screen.session.finder())
    }

    /// Gives a finished game its news, if it is the one on this screen.
    pub(super) fn tell_news(&mut self, id: GameId, news: News) {
        if let Self::Play(play) = self {
            each_game!(PlayScreen, &mut **play, screen => screen.session.tell_news(id, news));
        }
    }

    /// Adds playing time to the game being played, if there is one.
    pub(super) fn spend(&mut self, milliseconds: u64) {
        if let Self::Play(play) = self {
            each_game!(PlayScreen, &mut **play, screen => screen.session.game.spend(milliseconds));
        }
    }

    /// Hands a message to the game being played, if there is one.
    pub(super) fn update_session(
        &mut self,
        message: session::Message,
        context: &Context,
    ) -> Vec<Action> {
        let Self::Play(play) = self else {
            return Vec::new();
        };
        each_game!(PlayScreen, &mut **play, screen => screen.session.update(message, context))
    }
}
