//! The screens, and the routing of messages to the one that is showing.

use std::path::PathBuf;

use super::dialog::Subject;
use super::{
    Answer, Effect, Key, Message, World, board, codebreaker, configuration, hangman, home, list,
    paths, players, records, replay, review, solver, table, towers,
};
use crate::model::games::{AnyGame, Kind};
use crate::model::towers::Routes;

/// What the window is showing.
#[derive(Debug)]
pub enum Screen {
    Home,
    Players(players::Players),
    Settings,
    Board(board::Form),
    CodeBreaker(Box<codebreaker::Breaking>),
    Review(Box<review::Review>),
    Solver(solver::Solver),
    Hangman(Box<hangman::Guessing>),
    Topics,
    List(Box<list::Editor>),
    Towers(Box<towers::Defending>),
    Campaigns,
    Paths(Box<paths::Editor>),
    Configuration(Box<configuration::Form>),
    Records(Box<records::Records>),
    Replay(replay::Watching),
}

/// A screen that a button can open.
#[derive(Debug, Clone, PartialEq)]
pub enum Destination {
    Players,
    Settings,
    Board,
    Solver,
    Topics,
    Campaigns,
    Paths,
    Records,
    Review(AnyGame),
    Replay(AnyGame),
}

impl Destination {
    pub(super) fn screen(self, world: &World) -> Screen {
        match self {
            Self::Players => Screen::Players(players::Players::default()),
            Self::Settings => Screen::Settings,
            Self::Board => Screen::Board(board::Form::new(world.board)),
            Self::Solver => Screen::Solver(solver::Solver::new(world.board)),
            Self::Topics => Screen::Topics,
            Self::Campaigns => Screen::Campaigns,
            Self::Paths => Screen::Paths(paths::Editor::new(&Routes::default(), None)),
            Self::Records => Screen::Records(records::Records::new(world)),
            Self::Review(AnyGame::CodeBreaker(game)) => Screen::Review(review::Review::new(*game)),
            Self::Review(game) | Self::Replay(game) => {
                Screen::Replay(replay::Watching::new(game, None, world.now))
            }
        }
    }
}

impl Screen {
    pub(super) fn of_game(game: AnyGame, now: u64) -> Self {
        match game {
            AnyGame::CodeBreaker(game) => {
                Self::CodeBreaker(codebreaker::Breaking::new(table::Table::new(*game, now)))
            }
            AnyGame::Hangman(game) => {
                Self::Hangman(hangman::Guessing::new(table::Table::new(*game, now)))
            }
            AnyGame::Towers(game) => {
                Self::Towers(towers::Defending::new(table::Table::new(*game, now)))
            }
        }
    }

    /// The game being played.
    pub fn game(&self) -> Option<AnyGame> {
        match self {
            Self::CodeBreaker(screen) => Some(screen.table.game.to_any()),
            Self::Hangman(screen) => Some(screen.table.game.to_any()),
            Self::Towers(screen) => Some(screen.table.game.to_any()),
            _ => None,
        }
    }

    /// Whether a new game takes this screen's place, so that Back does not return to it.
    pub(super) fn is_passing(&self) -> bool {
        !matches!(self, Self::Home | Self::Paths(_) | Self::Configuration(_)) && !self.is_unsaved()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        match self {
            Self::List(editor) => editor.unsaved,
            Self::Paths(editor) => editor.is_unsaved(),
            Self::Configuration(form) => form.is_unsaved(),
            _ => false,
        }
    }

    /// The file being edited.
    pub(super) fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Paths(editor) => editor.file.clone(),
            Self::Configuration(form) => form.file.clone(),
            _ => None,
        }
    }

    /// What F1 explains here.
    pub(super) fn subject(&self) -> Subject {
        match self {
            Self::Home | Self::Players(_) | Self::Settings => Subject::Recreo,
            Self::Board(_) | Self::CodeBreaker(_) => Subject::Game(Kind::CodeBreaker),
            Self::Hangman(_) => Subject::Game(Kind::Hangman),
            Self::Towers(_) | Self::Campaigns | Self::Configuration(_) => {
                Subject::Game(Kind::Towers)
            }
            Self::Review(_) => Subject::Review,
            Self::Solver(_) => Subject::Solver,
            Self::Topics | Self::List(_) => Subject::Lists,
            Self::Paths(_) => Subject::Paths,
            Self::Records(_) | Self::Replay(_) => Subject::Records,
        }
    }

    pub(super) fn tick(&self, world: &World) -> Option<u64> {
        match self {
            Self::Towers(screen) => screen.tick(world),
            Self::Replay(screen) => screen.tick(world),
            _ => None,
        }
    }

    /// Called when the screen comes to the front, also on the way back.
    pub(super) fn enter(&mut self, world: &mut World) {
        match self {
            Self::Home => {
                world.rematch = None;
                world.run(Effect::Refresh);
            }
            Self::Topics | Self::Campaigns => world.run(Effect::ReadShelves),
            Self::Records(_) => [Effect::Refresh, Effect::ReadResults]
                .into_iter()
                .for_each(|effect| world.run(effect)),
            Self::Review(screen) => screen.enter(world),
            Self::Solver(screen) => screen.think(world),
            Self::CodeBreaker(screen) => screen.consult(world),
            _ => {}
        }
    }

    /// Called when the screen leaves the front, or the window closes.
    pub(super) fn suspend(&mut self, world: &mut World) {
        match self {
            Self::CodeBreaker(screen) => screen.table.pause(world),
            Self::Hangman(screen) => screen.table.pause(world),
            Self::Towers(screen) => screen.stop(world),
            _ => {}
        }
    }

    pub(super) fn key(&self, key: Key, world: &World) -> Option<Message> {
        match self {
            Self::Home => {
                (key == Key::Enter).then(|| home::Message::Play(Kind::CodeBreaker).into())
            }
            Self::Topics => (key == Key::Paste).then(|| super::topics::Message::Paste.into()),
            Self::Players(screen) => screen.key(key, world).map(Message::from),
            Self::Board(_) => (key == Key::Enter).then(|| board::Message::Play.into()),
            Self::CodeBreaker(screen) => screen.key(key).map(Message::from),
            Self::Review(screen) => screen.key(key).map(Message::from),
            Self::Solver(screen) => screen.key(key).map(Message::from),
            Self::Hangman(screen) => screen.key(key).map(Message::from),
            Self::List(editor) => editor.key(key).map(Message::from),
            Self::Towers(screen) => screen.key(key).map(Message::from),
            Self::Paths(screen) => screen.key(key).map(Message::from),
            Self::Configuration(_) => {
                matches!(key, Key::Enter | Key::Save).then(|| configuration::Message::Save.into())
            }
            Self::Replay(screen) => screen.key(key).map(Message::from),
            Self::Settings | Self::Campaigns | Self::Records(_) => None,
        }
    }

    /// Handles a screen's own message, which may lead to another. One for a screen that has gone is dropped.
    pub(super) fn update(&mut self, message: Message, world: &mut World) -> Option<Message> {
        match (self, message) {
            (Self::Players(screen), Message::Players(message)) => {
                return screen.update(message, world);
            }
            (Self::Board(screen), Message::Board(message)) => return screen.update(message, world),
            (Self::CodeBreaker(screen), Message::Table(message)) => {
                return screen.table.update(message, world);
            }
            (Self::Hangman(screen), Message::Table(message)) => {
                return screen.table.update(message, world);
            }
            (Self::Towers(screen), Message::Table(message)) => {
                return screen.table.update(message, world);
            }
            (Self::CodeBreaker(screen), Message::CodeBreaker(message)) => {
                screen.update(message, world)
            }
            (Self::Review(screen), Message::Review(message)) => screen.update(message),
            (Self::Solver(screen), Message::Solver(message)) => screen.update(message, world),
            (Self::Hangman(screen), Message::Hangman(message)) => screen.update(message, world),
            (Self::List(screen), Message::List(message)) => screen.update(message, world),
            (Self::Towers(screen), Message::Towers(message)) => screen.update(message, world),
            (Self::Towers(screen), Message::Tick) => screen.advance(world),
            (Self::Paths(screen), Message::Paths(message)) => return screen.update(message, world),
            (Self::Configuration(screen), Message::Configuration(message)) => {
                return screen.update(message, world);
            }
            (Self::Records(screen), Message::Records(message)) => screen.update(message, world),
            (Self::Replay(screen), Message::Replay(message)) => screen.update(message, world),
            (Self::Replay(screen), Message::Tick) => screen.advance(world),
            _ => {}
        }
        None
    }

    /// Hands the shell's answer to the screen that asked for it.
    pub(super) fn receive(&mut self, answer: Answer, world: &mut World) -> Option<Message> {
        match (self, answer) {
            (Self::CodeBreaker(screen), Answer::Hint(clues, Ok(hint))) => screen.hear(&clues, hint),
            (Self::Solver(screen), Answer::Hint(clues, hint)) => screen.hear(&clues, hint),
            (Self::Review(screen), Answer::Verdict(index, verdict)) => screen.hear(index, verdict),
            (Self::Records(screen), Answer::Results(results)) => screen.load(results, world),
            (Self::List(screen), Answer::LibraryItem(name)) => return screen.kept(name, world),
            (Self::Configuration(screen), Answer::LibraryItem(name)) => {
                return screen.kept(name, world);
            }
            _ => {}
        }
        None
    }
}
