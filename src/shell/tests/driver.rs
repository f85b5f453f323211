//! The shell without its window or its threads.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use tempfile::TempDir;

use super::inspector::Inspector;
use crate::controller::files::Ticket;
use crate::controller::screens::players;
use crate::controller::towers::play as towers;
use crate::controller::{
    App, Context, Cue, Key, Message, PlayScreen, Screen, codebreaker, dialog, player_form,
};
use crate::external::Opening;
use crate::model::codebreaker::{CodeBreaker, CodeRules, Puzzle};
use crate::model::engine::Stop;
use crate::model::language::Language;
use crate::model::towers::{Campaign, Towers};
use crate::shell::worker::{Report, Worker};
use crate::shell::{Chooser, Job};
use crate::store::Store;
use crate::text::Text;

/// How far the clock moves with each message, in milliseconds.
const MESSAGE_TIME: u64 = 50;
const LONGEST_MOTION: u64 = 1500;

/// The app, with every job run at once.
pub struct Driver {
    pub app: App,
    pub inspector: Inspector,
    /// Whether each state is laid out and checked.
    pub inspecting: bool,
    pub clipboard: String,
    /// The system's file dialogs that have been opened.
    pub choosers: Vec<(Ticket, Chooser)>,
    /// The sounds that have been played.
    pub sounds: Vec<Cue>,
    pub has_quit: bool,
    /// Whether jobs on other threads are waited for.
    pub waits: bool,
    worker: Worker,
    reports: mpsc::Receiver<Report>,
    folder: TempDir,
}

impl Driver {
    /// A player with a long name, on the home screen.
    pub fn new(language: Language, inspecting: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let mut store = Store::new(Some(&folder.path().join("data")));
        let mut context = Context::new(store.preferences(), store.roster(), 1);
        context.system_language = language;
        context.has_reader = inspecting;
        let (sender, reports) = mpsc::channel();
        let report = Arc::new(move |report| drop(sender.send(report)));
        let mut driver = Self {
            app: App::new(context, Opening::Home),
            inspector: Inspector::default(),
            inspecting,
            clipboard: String::new(),
            choosers: Vec::new(),
            sounds: Vec::new(),
            has_quit: false,
            waits: true,
            worker: Worker::new(store, None, report),
            reports,
            folder,
        };
        let name = "Ana María de los Ángeles Fernández Ruiz";
        driver.type_name(name).keys("\n");
        driver
    }

    pub fn send(&mut self, message: impl Into<Message>) -> &mut Self {
        let mut messages = VecDeque::from([message.into()]);
        while let Some(message) = messages.pop_front() {
            for effect in self
                .app
                .update(message, self.app.context.now + MESSAGE_TIME)
            {
                let text = Text(self.app.context.language());
                messages.extend(self.run(Job::of(effect, text)));
            }
        }
        if self.inspecting {
            self.inspector.inspect(&mut self.app);
        }
        self
    }

    /// Runs a job that no message asks for.
    pub fn perform(&mut self, job: Job) -> &mut Self {
        for message in self.run(job) {
            self.send(message);
        }
        self
    }

    fn run(&mut self, job: Job) -> Vec<Message> {
        let mut messages = Vec::new();
        match job {
            Job::Files(work) => {
                self.worker.perform(work);
                if self.waits {
                    self.worker.wait_for_others(Duration::MAX);
                }
                for report in self.reports.try_iter() {
                    match report {
                        Report::Answer(answer) => messages.push(Message::Answer(*answer)),
                        Report::Finished => self.has_quit = true,
                    }
                }
            }
            Job::Think(thinking) => {
                thinking(Stop::default(), &mut |answer| messages.push(answer.into()))
            }
            Job::ReadClipboard => {
                messages.push(crate::controller::Answer::Pasted(self.clipboard.clone()).into());
            }
            Job::WriteClipboard(text) => self.clipboard = text,
            Job::Browse(ticket, chooser) => {
                let suggestion = chooser.name().map(dialog::Message::Suggest);
                messages.extend(suggestion.map(Message::from));
                self.choosers.push((ticket, chooser));
            }
            Job::Reply(answer) => messages.push(answer.into()),
            Job::Sound(cue) => self.sounds.push(cue),
            Job::StopThinking | Job::FullScreen(_) => {}
        }
        messages
    }

    /// Types a text, in which a line feed is Enter and `^` is Escape.
    pub fn keys(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.send(match character {
                '\n' => Key::Enter,
                '^' => Key::Escape,
                other => Key::Text(other),
            });
        }
        self
    }

    /// Presses the button that agrees to a dialog's question.
    pub fn agree(&mut self) -> &mut Self {
        self.send(dialog::Message::Accept)
    }

    /// Types in the players' form.
    pub fn type_name(&mut self, name: &str) -> &mut Self {
        self.send(players::Message::Form(player_form::Message::Type(
            name.into(),
        )))
    }

    /// Opens the window again on the same folder.
    pub fn restart(&mut self) -> &mut Self {
        let store = &mut self.worker.store;
        store.release();
        let mut context = Context::new(store.preferences(), store.roster(), self.app.context.now);
        context.duel = store.duel();
        context.clock = self.app.context.clock;
        self.app = App::new(context, Opening::Home);
        self.send(Message::Tick)
    }

    /// Lets any motion end.
    pub fn wait(&mut self) -> &mut Self {
        self.app.context.now += LONGEST_MOTION;
        self.send(Message::Tick)
    }

    pub fn code_breaker(&self) -> &codebreaker::play::Screen<CodeBreaker> {
        match &self.app.screen {
            Screen::Play(play) if let PlayScreen::CodeBreaker(screen) = &**play => screen,
            other => panic!("{other:?}"),
        }
    }

    pub fn puzzle(&self) -> &codebreaker::play::Screen<Puzzle> {
        match &self.app.screen {
            Screen::Play(play) if let PlayScreen::Puzzle(screen) = &**play => screen,
            other => panic!("{other:?}"),
        }
    }

    /// Gives the puzzle on screen its answer, and lets the celebration end.
    pub fn solve(&mut self) -> &mut Self {
        let answer = self.puzzle().session.game.state().secret();
        self.send(Key::Delete).keys(&format!("{answer}\n")).wait()
    }

    /// Answers a prompt.
    pub fn answer(&mut self, typed: &str) -> &mut Self {
        self.send(dialog::Message::Type(typed.into())).keys("\n")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Answers a prompt with the path of a file in the test's folder.
    pub fn file(&mut self, name: &str) -> &mut Self {
        self.answer(&self.path(name).display().to_string())
    }

    pub fn campaign(&self) -> &towers::Screen<Campaign> {
        match &self.app.screen {
            Screen::Play(play) if let PlayScreen::Campaign(screen) = &**play => screen,
            other => panic!("{other:?}"),
        }
    }

    pub fn towers(&self) -> &towers::Screen<Towers> {
        match &self.app.screen {
            Screen::Play(play) if let PlayScreen::Towers(screen) = &**play => screen,
            other => panic!("{other:?}"),
        }
    }
}
