//! What the window does, without a window: messages come in, state changes, and effects go out.

pub mod board;
pub mod campaigns;
pub mod codebreaker;
pub mod configuration;
pub mod dialog;
pub mod effect;
pub mod files;
pub mod hangman;
pub mod home;
pub mod list;
pub mod message;
pub mod pace;
pub mod paths;
pub mod players;
pub mod records;
pub mod replay;
pub mod review;
pub mod screen;
pub mod solver;
pub mod table;
#[cfg(test)]
mod tests;
pub mod topics;
pub mod towers;
pub mod world;

use dialog::{Dialog, Question};
pub use effect::Effect;
use files::FileAction;
pub use message::{Answer, Key, Message};
pub use screen::{Destination, Screen};
pub use world::{Notice, World};

use crate::external::{OpenedFile, Opening};
use crate::model::games::AnyGame;
use crate::model::preferences::{Choice, TEXT_SIZES};

/// The whole state of the window.
#[derive(Debug)]
pub struct App {
    pub world: World,
    pub screen: Screen,
    /// The screens that Back returns to, the nearest last.
    trail: Vec<Screen>,
    /// Rises with each new screen.
    pub visit: u64,
}

impl App {
    /// The first screen. Its effects come with the first update.
    pub fn new(mut world: World, opening: Opening) -> Self {
        let screen = match world.player() {
            Some(_) => Screen::Home,
            // With only deleted players, the list is where they can be brought back.
            None => Screen::Players(players::Players::new(world.roster.all().is_empty())),
        };
        world.run(Effect::Refresh);
        world.run(Effect::ReadShelves);
        match opening {
            Opening::Home => {}
            Opening::Deal(new_game) => {
                world.rematch = Some(new_game.setup.clone());
                world.wait_for(Effect::Deal {
                    new_game,
                    reread_board: false,
                });
            }
            Opening::Resume(id) => world.wait_for(Effect::Resume(id)),
            Opening::Watch(game, pause) => {
                world.next = Some(Screen::Replay(replay::Watching::new(game, pause, 0)))
            }
            Opening::Edit(OpenedFile::Paths(file, routes)) => {
                world.next = Some(Screen::Paths(paths::Editor::new(&routes, Some(file))))
            }
            Opening::Edit(OpenedFile::Config(file, draft)) => {
                world.next = Some(Screen::Configuration(configuration::Form::of_file(
                    &draft, file,
                )))
            }
            Opening::File(path) => files::start(&mut world, FileAction::OpenAny, path, false),
        }
        let mut app = Self {
            world,
            screen,
            trail: Vec::new(),
            visit: 0,
        };
        app.navigate();
        app
    }

    /// Handles a message at a time in milliseconds, and returns what the shell must do.
    pub fn update(&mut self, message: Message, now: u64) -> Vec<Effect> {
        self.world.now = now;
        self.handle(message);
        std::mem::take(&mut self.world.effects)
    }

    /// How many milliseconds until the next [`Message::Tick`], while something moves.
    pub fn tick(&self) -> Option<u64> {
        self.screen
            .tick(&self.world)
            .filter(|_| self.world.dialog.is_none())
    }

    fn handle(&mut self, message: Message) {
        let world = &mut self.world;
        match message {
            Message::Answer(answer) => self.receive(answer),
            Message::Close => self.close(),
            Message::Quit => {
                self.trail
                    .iter_mut()
                    .chain([&mut self.screen])
                    .for_each(|screen| screen.suspend(world));
                world.choose(Choice::Window(
                    world.preferences.window.0,
                    world.preferences.window.1,
                ));
                world.run(Effect::Quit);
            }
            Message::Resized(width, height) => world.preferences.window = (width, height),
            Message::Choose(choice) => world.choose(choice),
            // What is typed while a game is being dealt is meant for that game.
            Message::Key(key) if world.typed_ahead.is_some() => {
                world.typed_ahead.iter_mut().for_each(|keys| keys.push(key))
            }
            _ if world.typed_ahead.is_some() => {}
            Message::Key(key) => self
                .press(key)
                .into_iter()
                .for_each(|message| self.handle(message)),
            Message::Back if self.screen.is_unsaved() => {
                world.ask(Question::Unsaved, Message::Leave)
            }
            Message::Back | Message::Leave => self.back(),
            Message::Go(destination) => world.next = Some(destination.screen(world)),
            Message::Open(dialog) => world.dialog = Some(*dialog),
            Message::Dialog(message) => dialog::update(message, world)
                .into_iter()
                .for_each(|message| self.handle(message)),
            Message::DismissNotice => drop(world.notices.pop_front()),
            Message::FileAction(action) => files::ask(world, *action, self.screen.file()),
            Message::File {
                action,
                path,
                overwrite,
            } => files::start(world, *action, path, overwrite),
            Message::Home(message) => home::update(message, world),
            Message::Topics(message) => topics::update(message, world),
            Message::Campaigns(message) => campaigns::update(message, world),
            message => self
                .screen
                .update(message, world)
                .into_iter()
                .for_each(|message| self.handle(message)),
        }
        self.navigate();
    }

    /// What a key means, if the screen does not take it for itself.
    fn press(&mut self, key: Key) -> Option<Message> {
        let size = self.world.preferences.text_size;
        let resize = |size: Option<&u16>| size.map(|size| Message::Choose(Choice::TextSize(*size)));
        match key {
            Key::Larger => resize(TEXT_SIZES.iter().find(|other| **other > size)),
            Key::Smaller => resize(TEXT_SIZES.iter().rfind(|other| **other < size)),
            Key::UsualSize => resize(TEXT_SIZES.first()),
            Key::Quit => Some(Message::Close),
            _ if self.world.dialog.is_some() => dialog::key(key).map(Message::Dialog),
            Key::Help => Some(Dialog::Help(self.screen.subject()).into()),
            _ => self
                .screen
                .key(key, &self.world)
                .or((key == Key::Escape).then_some(Message::Back)),
        }
    }

    fn close(&mut self) {
        if self
            .trail
            .iter()
            .chain([&self.screen])
            .any(Screen::is_unsaved)
        {
            self.world.ask(Question::Unsaved, Message::Quit);
        } else {
            self.handle(Message::Quit);
        }
    }

    fn receive(&mut self, answer: Answer) {
        let world = &mut self.world;
        match answer {
            Answer::Stored {
                roster,
                unfinished,
                board,
            } => (world.roster, world.unfinished, world.board) = (roster, unfinished, board),
            Answer::Shelves(lists, configurations) => {
                (world.lists, world.configurations) = (lists, configurations)
            }
            Answer::FileErrors(errors) => errors
                .into_iter()
                .for_each(|error| world.notify(Notice::FileError(error))),
            Answer::Dealt(game) => self.sit_down(game),
            Answer::SystemDark(dark) => world.system_dark = dark,
            Answer::Recording(game) => {
                world.next = Some(Screen::Replay(replay::Watching::new(game, None, world.now)))
            }
            Answer::File(report) => {
                files::finish(report, &mut self.screen, self.trail.last_mut(), world)
            }
            answer => self
                .screen
                .receive(answer, world)
                .into_iter()
                .for_each(|message| self.handle(message)),
        }
    }

    /// Shows a game that has been dealt or resumed, in place of the last one.
    fn sit_down(&mut self, game: Option<AnyGame>) {
        let keys = self.world.typed_ahead.take().unwrap_or_default();
        let Some(game) = game else {
            return self.world.run(Effect::Refresh);
        };
        while self.screen.is_passing() && !self.trail.is_empty() {
            self.screen = self.trail.pop().unwrap_or(Screen::Home);
        }
        // A game further back, under an editor, is no longer the one that this copy holds.
        self.trail.retain(|screen| screen.game().is_none());
        self.world.next = Some(Screen::of_game(game, self.world.now));
        self.navigate();
        keys.into_iter()
            .for_each(|key| self.handle(Message::Key(key)));
    }

    /// Goes to the screen that the last message asked for, if any.
    fn navigate(&mut self) {
        if let Some(next) = self.world.next.take() {
            self.screen.suspend(&mut self.world);
            self.trail.push(std::mem::replace(&mut self.screen, next));
            self.arrive();
        }
    }

    fn back(&mut self) {
        let is_needed = matches!(self.screen, Screen::Players(_)) && self.world.player().is_none();
        if is_needed || matches!(self.screen, Screen::Home) {
            return;
        }
        self.screen.suspend(&mut self.world);
        if self.screen.game().is_some() {
            self.world.run(Effect::Release);
        }
        self.screen = self.trail.pop().unwrap_or(Screen::Home);
        self.arrive();
    }

    fn arrive(&mut self) {
        self.visit += 1;
        self.world.dialog = None;
        self.world.notices.retain(Notice::is_lasting);
        self.world.run(Effect::StopCoach);
        self.screen.enter(&mut self.world);
    }
}
