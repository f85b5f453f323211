//! The wiring to iced: the window, its clock, and the threads that effects run on.

mod desktop;
mod errands;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use iced::futures::channel::mpsc as stream;
use iced::{Size, Subscription, Task, Theme, window};
use worker::Worker;

use crate::controller::files::{FileAction, FileOutcome};
use crate::controller::list::Source;
use crate::controller::{Answer, App, Effect, Message, World};
use crate::external::Launch;
use crate::model::codebreaker::coach::Coach;
use crate::model::engine::Stop;
use crate::model::preferences::Choice;
use crate::store::Store;
use crate::text::{Text, tr};
use crate::{text, view};

/// What the shell hears.
#[derive(Debug, Clone)]
enum Event {
    App(Box<Message>),
    Pasted(Option<String>),
    Focused,
    /// Everything has been written.
    Done,
}

impl<M: Into<Message>> From<M> for Event {
    fn from(message: M) -> Self {
        Self::App(Box::new(message.into()))
    }
}

struct Shell {
    app: App,
    started: Instant,
    /// Effects on files, which one thread runs in order.
    queue: mpsc::Sender<(Effect, Text)>,
    events: stream::UnboundedSender<Event>,
    coach: Stop,
}

/// Opens the window and runs until it closes. An error is one line for the player.
pub fn run(mut store: Store, launch: Launch) -> Result<(), String> {
    let mut preferences = store.preferences();
    preferences.language = launch.language.or(preferences.language);
    preferences.player = launch.player.or(preferences.player);
    preferences.window = (
        preferences.window.0.clamp(640, 7680),
        preferences.window.1.clamp(480, 4320),
    );
    let system_language = text::system_language();
    let text = Text(preferences.language.unwrap_or(system_language));
    if !desktop::has_display() {
        return Err(tr!(text, "no-display"));
    }
    let mut world = World::new(preferences, store.roster(), store.board(), rand::random());
    (world.folder, world.system_language) = (store.folder().to_owned(), system_language);
    let (width, height) = world.preferences.window;
    let settings =
        desktop::window(Size::new(width.into(), height.into()) * (1.0 / view::scale(&world)));

    // iced wants a function that it could call again, but calls it once.
    let parts = Mutex::new(Some((
        App::new(world, launch.opening),
        Worker::new(store, launch.record),
    )));
    let boot = move || {
        let (app, worker) = parts
            .lock()
            .ok()
            .and_then(|mut parts| parts.take())
            .expect("iced boots once");
        Shell::new(app, worker)
    };
    let application = iced::application(boot, Shell::update, Shell::view)
        .title("Recreo")
        .window(settings)
        .default_font(view::FONT)
        .subscription(Shell::subscription)
        .scale_factor(|shell: &Shell| view::scale(&shell.app.world))
        .style(|shell: &Shell, _: &Theme| {
            let colors = view::colors(&shell.app.world);
            iced::theme::Style {
                background_color: colors.background,
                text_color: colors.text,
            }
        });
    desktop::guarded(|| application.run().map_err(|error| error.to_string()))
        .map_err(|detail| tr!(text, "no-window", detail = detail))
}

impl Shell {
    fn new(app: App, mut worker: Worker) -> (Self, Task<Event>) {
        desktop::started();
        let ((queue, effects), (events, answers)) =
            (mpsc::channel::<(Effect, Text)>(), stream::unbounded());
        let outbox = events.clone();
        std::thread::spawn(move || {
            for (effect, text) in effects {
                let done = (effect == Effect::Quit).then_some(Event::Done);
                for event in worker
                    .perform(effect, text)
                    .into_iter()
                    .map(Event::from)
                    .chain(done)
                {
                    let _ = outbox.unbounded_send(event);
                }
            }
        });
        let mut shell = Self {
            app,
            started: Instant::now(),
            queue,
            events,
            coach: Stop::default(),
        };
        let first = [
            shell.update(Message::Tick.into()),
            shell.update(Event::Focused),
        ];
        (
            shell,
            Task::batch(first.into_iter().chain([Task::stream(answers)])),
        )
    }

    fn update(&mut self, event: Event) -> Task<Event> {
        match event {
            Event::App(message) => {
                let effects = self
                    .app
                    .update(*message, self.started.elapsed().as_millis() as u64);
                Task::batch(
                    effects
                        .into_iter()
                        .map(|effect| self.start(effect))
                        .collect::<Vec<_>>(),
                )
            }
            Event::Pasted(text) => match text.filter(|text| !text.trim().is_empty()) {
                Some(text) => self.start(Effect::Preview(Source::Pasted(text.into()), None)),
                None => self.update(Answer::File(FileOutcome::NothingToPaste).into()),
            },
            Event::Focused if cfg!(target_os = "linux") => {
                self.spawn(|send| {
                    desktop::prefers_dark()
                        .into_iter()
                        .for_each(|dark| send(Answer::SystemDark(dark).into()))
                });
                Task::none()
            }
            Event::Focused => iced::system::theme()
                .map(|mode| Answer::SystemDark(mode == iced::theme::Mode::Dark).into()),
            Event::Done => iced::exit(),
        }
    }

    /// Runs a job on a thread of its own, with a way to send events back.
    fn spawn(&self, job: impl FnOnce(&dyn Fn(Event)) + Send + 'static) {
        let events = self.events.clone();
        std::thread::spawn(move || job(&|event| drop(events.unbounded_send(event))));
    }

    /// Stops the coach's last job, and returns the switch for the next.
    fn stop_coach(&mut self) -> Stop {
        std::mem::take(&mut self.coach).raise();
        self.coach.clone()
    }

    fn start(&mut self, effect: Effect) -> Task<Event> {
        let text = Text(self.app.world.language());
        match effect {
            Effect::Paste => return iced::clipboard::read().map(Event::Pasted),
            Effect::Copy(game) => return iced::clipboard::write(text.share(&game)),
            Effect::Browse(action) => {
                return Task::future(desktop::browse(action, text.0))
                    .and_then(|message| Task::done(message.into()));
            }
            Effect::StopCoach => drop(self.stop_coach()),
            Effect::Hint(board, clues) => {
                let stop = self.stop_coach();
                self.spawn(move |send| {
                    let hint = Coach::new(board, stop.clone()).hint(&clues);
                    if !stop.is_raised() {
                        send(Answer::Hint(clues, hint).into());
                    }
                });
            }
            Effect::Review(board, clues) => {
                let stop = self.stop_coach();
                self.spawn(move |send| {
                    let coach = Coach::new(board, stop.clone());
                    let verdicts = coach
                        .review(&clues)
                        .enumerate()
                        .take_while(|_| !stop.is_raised());
                    verdicts
                        .for_each(|(index, verdict)| send(Answer::Verdict(index, verdict).into()));
                });
            }
            effect => {
                let resized =
                    matches!(effect, Effect::Choose(Choice::TextSize(_))).then(|| self.make_room());
                let _ = self.queue.send((effect, text));
                return resized.unwrap_or_else(Task::none);
            }
        }
        Task::none()
    }

    /// Enlarges a window that is too small for the chosen text size, as far as the monitor allows.
    fn make_room(&self) -> Task<Event> {
        let world = &self.app.world;
        let (scale, (width, height)) = (view::scale(world), world.preferences.window);
        let now = Size::new(width.into(), height.into());
        let wanted = now.max(view::SMALLEST * (f32::from(world.preferences.text_size) / 100.0));
        if wanted == now {
            return Task::none();
        }
        window::latest().and_then(move |id| {
            window::monitor_size(id).then(move |monitor| {
                let most = monitor.map_or(wanted, |monitor| {
                    Size::new(monitor.width * scale, monitor.height * scale - 80.0)
                });
                window::resize(id, wanted.min(most).max(now) * (1.0 / scale))
            })
        })
    }

    fn view(&self) -> iced::Element<'_, Event> {
        view::view(&self.app).map(Event::from)
    }

    fn subscription(&self) -> Subscription<Event> {
        let ticks = self.app.tick().map(|period| {
            iced::time::every(Duration::from_millis(period)).map(|_| Message::Tick.into())
        });
        let events = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::CloseRequested) => Some(Message::Close.into()),
            iced::Event::Window(window::Event::Focused) => Some(Event::Focused),
            iced::Event::Window(window::Event::FileDropped(path)) => Some(
                Message::File {
                    action: Box::new(FileAction::OpenAny),
                    path,
                    overwrite: false,
                }
                .into(),
            ),
            _ => None,
        });
        Subscription::batch(ticks.into_iter().chain([events]))
    }
}
