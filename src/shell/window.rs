//! The iced application: it feeds the controller, shows the view, and starts the jobs.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use iced::futures::channel::mpsc::{UnboundedSender, unbounded};
use iced::{Size, Subscription, Task, Theme, window};

use super::job::{FileWork, Thinking};
use super::sound::Speaker;
use super::worker::{Report, Worker};
use super::{Chooser, Job, desktop};
use crate::controller::files::{FileAction, Ticket};
use crate::controller::{Action, Answer, App, Context, Effect, Message, dialog};
use crate::external::{Launch, has_display};
use crate::model::engine::Stop;
use crate::model::games::Kind;
use crate::model::preferences::Choice;
use crate::store::{self, Store};
use crate::text::{self, Text, tr};
use crate::view;

/// The sizes that a remembered window is kept within: from the smallest that fits to an 8K screen.
const WIDTHS: RangeInclusive<u16> = view::SMALLEST.width as u16..=7680;
const HEIGHTS: RangeInclusive<u16> = view::SMALLEST.height as u16..=4320;
/// The part of a monitor's height that is left for the title bar and the desktop's panels.
const DESKTOP_BARS: f32 = 80.0;

/// What iced tells the shell.
#[derive(Debug, Clone)]
enum Event {
    App(Box<Message>),
    /// The window has been given the keyboard.
    Focused,
    /// Everything has been written, so the program may end.
    Finished,
}

impl Event {
    fn app(message: impl Into<Message>) -> Self {
        Self::App(Box::new(message.into()))
    }
}

/// The state of the iced application.
struct Shell {
    app: App,
    started: Instant,
    file_jobs: mpsc::Sender<FileWork>,
    /// How other threads reach [`Shell::update`].
    events: UnboundedSender<Event>,
    /// Stops the long computation that is running.
    stop: Stop,
    speaker: Speaker,
}

/// Opens the window and runs until it closes. An error is one line for the player.
pub fn run(mut store: Store, launch: Launch) -> Result<(), String> {
    let mut preferences = store.preferences();
    preferences.language = launch.language.or(preferences.language);
    preferences.player = launch.player.or(preferences.player);
    let width = preferences.window.0.clamp(*WIDTHS.start(), *WIDTHS.end());
    let height = preferences.window.1.clamp(*HEIGHTS.start(), *HEIGHTS.end());
    preferences.window = (width, height);

    let system_language = text::system_language();
    let text = Text(preferences.language.unwrap_or(system_language));
    if !has_display() {
        let command = launch
            .in_terminal
            .unwrap_or_else(|| format!("recreo play {} --text", Kind::MAIN.key()));
        return Err(tr!(text, "no-display", command = command));
    }
    let mut context = Context::new(preferences, store.roster(), rand::random());
    context.duel = store.duel();
    context.folder = store.folder().to_owned();
    context.system_language = system_language;
    for answer in super::read_editable_files(&mut store) {
        context.games.apply_answer(&answer);
    }
    let size = Size::new(width.into(), height.into()) * (1.0 / view::zoom(&context));

    // iced wants a function that it could call again, but calls it once.
    let app = App::new(context, launch.opening);
    let parts = Mutex::new(Some((app, store, launch.record)));
    let boot = move || {
        let parts = parts.lock().ok().and_then(|mut parts| parts.take());
        let (app, store, record_to) = parts.expect("iced boots once");
        Shell::new(app, store, record_to)
    };
    let application = iced::application(boot, Shell::update, Shell::view)
        .title("Recreo")
        .window(desktop::window(size))
        .default_font(view::FONT)
        .subscription(Shell::subscription)
        .scale_factor(|shell: &Shell| view::zoom(&shell.app.context))
        .style(|shell: &Shell, _: &Theme| {
            let colors = view::colors(&shell.app.context);
            iced::theme::Style {
                background_color: colors.background,
                text_color: colors.text,
            }
        });
    desktop::catch_start_failure(|| application.run().map_err(|error| error.to_string()))
        .map_err(|detail| tr!(text, "no-window", detail = detail))
}

/// Sends an event from another thread. Once the window has closed, nobody is waiting for it.
fn send(events: &UnboundedSender<Event>, event: Event) {
    let _ = events.unbounded_send(event);
}

/// Starts the thread that saves, and returns where to send its jobs.
fn spawn_worker(
    store: Store,
    record_to: Option<PathBuf>,
    events: UnboundedSender<Event>,
) -> mpsc::Sender<FileWork> {
    let report = move |report| match report {
        Report::Answer(answer) => send(&events, Event::app(*answer)),
        Report::Finished => send(&events, Event::Finished),
    };
    let mut worker = Worker::new(store, record_to, Arc::new(report));
    let (sender, jobs) = mpsc::channel();
    std::thread::spawn(move || jobs.into_iter().for_each(|work| worker.perform(work)));
    sender
}

impl Shell {
    fn new(app: App, store: Store, record_to: Option<PathBuf>) -> (Self, Task<Event>) {
        desktop::note_started();
        let (events, from_threads) = unbounded();
        let mut shell = Self {
            app,
            started: Instant::now(),
            file_jobs: spawn_worker(store, record_to, events.clone()),
            events,
            stop: Stop::default(),
            speaker: Speaker::default(),
        };
        let tasks = Task::batch([
            // Any message brings out the first screen's effects.
            shell.handle(Message::Tick),
            shell.ask_for_theme(),
            Task::stream(from_threads),
        ]);
        (shell, tasks)
    }

    fn update(&mut self, event: Event) -> Task<Event> {
        match event {
            Event::App(message) => self.handle(*message),
            // The date may have changed while the window was away.
            Event::Focused => Task::batch([self.handle(Message::Tick), self.ask_for_theme()]),
            Event::Finished => iced::exit(),
        }
    }

    fn handle(&mut self, message: Message) -> Task<Event> {
        let now = self.started.elapsed().as_millis() as u64;
        self.app.context.clock = store::today();
        let mut tasks = Vec::new();
        for effect in self.app.update(message, now) {
            if let Effect::Choose(_, Choice::TextSize(_) | Choice::Player(_)) = effect {
                tasks.push(self.make_room());
            }
            let text = Text(self.app.context.language());
            tasks.push(self.start(Job::of(effect, text)));
        }
        Task::batch(tasks)
    }

    fn start(&mut self, job: Job) -> Task<Event> {
        match job {
            // The worker's thread lives as long as this sender does.
            Job::Files(work) => drop(self.file_jobs.send(work)),
            Job::Think(thinking) => self.think(thinking),
            Job::StopThinking => self.stop_thinking(),
            Job::Reply(answer) => return self.handle(answer.into()),
            Job::Sound(cue) => self.speaker.play(cue),
            Job::FullScreen(fills) => {
                let mode = if fills {
                    window::Mode::Fullscreen
                } else {
                    window::Mode::Windowed
                };
                return window::latest().and_then(move |id| window::set_mode(id, mode));
            }
            Job::ReadClipboard => {
                return iced::clipboard::read()
                    .map(|text| Event::app(Answer::Pasted(text.unwrap_or_default())));
            }
            Job::WriteClipboard(text) => return iced::clipboard::write(text),
            Job::Browse(ticket, chooser) => return self.browse(ticket, chooser),
        }
        Task::none()
    }

    fn think(&mut self, thinking: Thinking) {
        self.stop_thinking();
        let stop = self.stop.clone();
        let events = self.events.clone();
        std::thread::spawn(move || thinking(stop, &mut |answer| send(&events, Event::app(answer))));
    }

    fn stop_thinking(&mut self) {
        self.stop.raise();
        self.stop = Stop::default();
    }

    /// Opens the system's file dialog, and offers the same name in ours.
    fn browse(&mut self, ticket: Ticket, chooser: Chooser) -> Task<Event> {
        let suggestion = match chooser.name() {
            Some(name) => self.handle(dialog::Message::Suggest(name).into()),
            None => Task::none(),
        };
        let choice = chooser.show(Text(self.app.context.language()));
        let answer = choice.map(move |paths| Event::app(Answer::Browsed(ticket, paths)));
        Task::batch([suggestion, answer])
    }

    /// Finds out whether the desktop is dark.
    fn ask_for_theme(&self) -> Task<Event> {
        if !cfg!(target_os = "linux") {
            return iced::system::theme()
                .map(|mode| Event::app(Answer::SystemDark(mode == iced::theme::Mode::Dark)));
        }
        let events = self.events.clone();
        std::thread::spawn(move || {
            if let Some(dark) = desktop::prefers_dark() {
                send(&events, Event::app(Answer::SystemDark(dark)));
            }
        });
        Task::none()
    }

    /// Enlarges a window that is too small for the chosen text size, as far as the monitor allows.
    fn make_room(&self) -> Task<Event> {
        let context = &self.app.context;
        let (width, height) = context.preferences.window;
        let present = Size::new(width.into(), height.into());
        let wanted = present.max(view::SMALLEST * view::text_zoom(context));
        if wanted == present || context.windowed_size.is_some() {
            return Task::none();
        }
        // iced gives and takes sizes with the zoom divided out.
        let zoom = view::zoom(context);
        window::latest().and_then(move |id| {
            window::monitor_size(id).then(move |monitor| {
                let largest = match monitor {
                    Some(size) => Size::new(size.width * zoom, size.height * zoom - DESKTOP_BARS),
                    None => wanted,
                };
                window::resize(id, wanted.min(largest).max(present) * (1.0 / zoom))
            })
        })
    }

    fn view(&self) -> iced::Element<'_, Event> {
        view::view(&self.app).map(Event::app)
    }

    fn subscription(&self) -> Subscription<Event> {
        let ticks = match self.app.next_tick() {
            Some(period) => {
                iced::time::every(Duration::from_millis(period)).map(|_| Event::app(Message::Tick))
            }
            None => Subscription::none(),
        };
        let window_events = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::CloseRequested) => Some(Event::app(Action::Quit)),
            iced::Event::Window(window::Event::Focused) => Some(Event::Focused),
            iced::Event::Window(window::Event::FileDropped(path)) => Some(Event::app(
                Action::use_file(FileAction::OpenAny, path, false),
            )),
            _ => None,
        });
        Subscription::batch([ticks, window_events])
    }
}
