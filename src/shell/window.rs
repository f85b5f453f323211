//! The iced application: it feeds the controller, shows the view, and starts the jobs.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use iced::futures::channel::mpsc::{UnboundedSender, unbounded};
use iced::{Size, Subscription, Task, Theme, window};

use super::job::{FileWork, Thinking};
use super::reader::{self, Reader, Requests};
use super::sound::Speaker;
use super::worker::{Report, Worker};
use super::{Chooser, Job, desktop, geometry, start_failure};
use crate::controller::files::{FileAction, Ticket};
use crate::controller::{Action, Answer, App, Context, Effect, Message, dialog};
use crate::external::{Launch, has_display, is_wayland};
use crate::model::engine::Stop;
use crate::model::games::Kind;
use crate::model::preferences::Choice;
use crate::store::{self, Store};
use crate::text::{self, Text, tr};
use crate::view;

/// What iced tells the shell.
#[derive(Debug, Clone)]
enum Event {
    App(Box<Message>),
    /// The first window is there.
    Opened(window::Id),
    /// A window has been given the keyboard, or has lost it.
    Focused(window::Id, bool),
    /// How many of the screen's pixels make one of the window's.
    Scaled(f32),
    /// The size of the window's monitor, if it is known.
    Monitor(Option<Size>),
    Reader(reader::Request),
    /// Everything has been written, so the program may end.
    Finished,
}

impl Event {
    fn app(message: impl Into<Message>) -> Self {
        Self::App(Box::new(message.into()))
    }

    fn system_dark(is_dark: bool) -> Self {
        Self::app(Answer::SystemDark(is_dark))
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
    window: Option<window::Id>,
    /// Whether the window has yet to be fitted to its screen, which waits until it is not maximised.
    needs_fitting: bool,
    is_focused: bool,
    screen_scale: f32,
    /// The view fills it in as it is drawn.
    reader: RefCell<Reader>,
}

/// Opens the window and runs until it closes. An error is one line for the player.
pub fn run(mut store: Store, launch: Launch) -> Result<(), String> {
    let mut preferences = store.preferences();
    preferences.language = launch.language.or(preferences.language);
    preferences.player = launch.player.or(preferences.player);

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
    let size = geometry::wanted_size(&context, None);
    context.window = (size.width as u16, size.height as u16);
    let settings = window::Settings {
        visible: !reader::NEEDS_HIDDEN_WINDOW,

        ..geometry::settings(size, view::zoom(&context))
    };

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
        .window(settings)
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
    start_failure::catch(|| application.run().map_err(|error| error.to_string()))
        .map_err(|detail| tr!(text, "no-window", detail = detail))
}

/// Sends an event from another thread. Once the window has closed, nobody is waiting for it.
fn send(events: &UnboundedSender<Event>, event: Event) {
    let _ = events.unbounded_send(event);
}

fn ask_if_maximized(id: window::Id) -> Task<Event> {
    window::is_maximized(id).map(|is_maximized| Event::app(Answer::Maximized(is_maximized)))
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
    #[cfg(unix)]
    super::last_saves::wait_at_exit(sender.clone());
    sender
}

impl Shell {
    fn new(app: App, store: Store, record_to: Option<PathBuf>) -> (Self, Task<Event>) {
        start_failure::note_started();
        let (events, from_threads) = unbounded();
        let mut shell = Self {
            app,
            started: Instant::now(),
            file_jobs: spawn_worker(store, record_to, events.clone()),
            events,
            stop: Stop::default(),
            speaker: Speaker::default(),
            window: None,
            // A compositor keeps a new window within its screen by itself.
            needs_fitting: !is_wayland(),
            is_focused: false,
            screen_scale: 1.0,
            reader: RefCell::default(),
        };
        let tasks = Task::batch([
            // Any message brings out the first screen's effects.
            shell.handle(Message::Tick),
            window::latest().and_then(|id| Task::done(Event::Opened(id))),
            desktop::theme_now().map(Event::system_dark),
            Task::stream(from_threads),
        ]);
        (shell, tasks)
    }

    fn update(&mut self, event: Event) -> Task<Event> {
        match event {
            Event::App(message) => self.handle(*message),
            Event::Opened(id) => self.set_up(id),
            Event::Focused(id, is_focused) => {
                if self.window.is_none_or(|own| own == id) {
                    self.is_focused = is_focused;
                    reader::set_focused(is_focused);
                }
                // The date may have changed while the window was away.
                self.handle(Message::Tick)
            }
            Event::Scaled(scale) => {
                self.screen_scale = scale;
                Task::none()
            }
            Event::Monitor(size) => self.fit(size),
            Event::Reader(request) => self.serve_reader(request),
            Event::Finished => iced::exit(),
        }
    }

    /// Attaches screen readers to the window, and shows it if it has waited for that.
    fn set_up(&mut self, id: window::Id) -> Task<Event> {
        self.window = Some(id);
        let events = self.events.clone();
        let requests = Requests(Arc::new(move |request| {
            send(&events, Event::Reader(request))
        }));
        let mut task = window::run(id, |window| reader::attach(window, requests)).discard();
        if reader::NEEDS_HIDDEN_WINDOW {
            task = task.chain(window::set_mode(id, window::Mode::Windowed));
        }
        // X11 ignores this for a window that is not showing yet, so it is not in the settings.
        let sizing = if self.app.context.preferences.maximized {
            window::maximize(id, true)
        } else {
            ask_if_maximized(id)
        };
        task.chain(window::scale_factor(id).map(Event::Scaled))
            .chain(sizing)
    }

    fn serve_reader(&mut self, request: reader::Request) -> Task<Event> {
        match request {
            reader::Request::Running(is_running) => {
                self.app.context.has_reader = is_running;
                reader::set_focused(self.is_focused);
                Task::none()
            }
            reader::Request::Act(request) => match self.reader.get_mut().message(&request) {
                Some(message) => self.handle(message),
                None => self.reader.get_mut().move_focus(&request),
            },
        }
    }

    fn handle(&mut self, message: Message) -> Task<Event> {
        let now = self.started.elapsed().as_millis() as u64;
        self.app.context.clock = store::today();
        let mut tasks = Vec::new();
        match message {
            Message::Resized { .. } => tasks.extend(self.window.map(ask_if_maximized)),
            Message::Answer(Answer::Maximized(false)) if self.needs_fitting => {
                self.needs_fitting = false;
                tasks.push(self.ask_for_monitor());
            }
            _ => {}
        }
        for effect in self.app.update(message, now) {
            if let Effect::Choose(_, Choice::TextSize(_) | Choice::Player(_)) = effect
                && geometry::is_too_small(&self.app.context)
            {
                tasks.push(self.ask_for_monitor());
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
                return self
                    .window
                    .map_or_else(Task::none, |id| window::set_mode(id, mode));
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

    fn ask_for_monitor(&self) -> Task<Event> {
        // iced gives sizes with the zoom divided out.
        let zoom = view::zoom(&self.app.context);
        let monitor = self.window.map_or_else(Task::none, window::monitor_size);
        monitor.map(move |size| Event::Monitor(size.map(|size| size * zoom)))
    }

    /// Gives the window the size that its text and its monitor call for, unless it fills the screen.
    fn fit(&mut self, monitor: Option<Size>) -> Task<Event> {
        let context = &self.app.context;
        let wanted = geometry::wanted_size(context, monitor);
        let is_free = !context.is_full_screen && !context.preferences.maximized;
        let Some(id) = self
            .window
            .filter(|_| is_free && wanted != geometry::size_of(context.window))
        else {
            return Task::none();
        };
        let zoom = view::zoom(context);
        if !is_wayland() {
            let size = geometry::size_of(context.window);
            let make_room = window::position(id).and_then(move |corner| {
                geometry::corner_for_growth(corner, size, wanted)
                    .map_or_else(Task::none, |corner| window::move_to(id, corner))
            });
            return make_room.chain(window::resize(id, wanted * (1.0 / zoom)));
        }
        // There no event follows a program's own resize, so iced would go on drawing at the old size.
        let (other, opened) = window::open(geometry::settings(wanted, zoom));
        self.window = Some(other);
        opened.then(move |_| window::close(id))
    }

    fn view(&self) -> iced::Element<'_, Event> {
        let hand_over = |outline| {
            let scale = self.screen_scale * view::zoom(&self.app.context);
            self.reader
                .borrow_mut()
                .show(outline, self.app.next_tick().is_some(), scale);
        };
        view::view_for_reader(&self.app, hand_over).map(Event::app)
    }

    fn subscription(&self) -> Subscription<Event> {
        let ticks = match self.app.next_tick() {
            Some(period) => {
                iced::time::every(Duration::from_millis(period)).map(|_| Event::app(Message::Tick))
            }
            None => Subscription::none(),
        };
        let window_events = iced::event::listen_with(|event, _, id| match event {
            iced::Event::Window(window::Event::CloseRequested) => Some(Event::app(Action::Quit)),
            iced::Event::Window(window::Event::Focused) => Some(Event::Focused(id, true)),
            iced::Event::Window(window::Event::Unfocused) => Some(Event::Focused(id, false)),
            iced::Event::Window(window::Event::Rescaled(scale)) => Some(Event::Scaled(scale)),
            iced::Event::Window(window::Event::FileDropped(path)) => Some(Event::app(
                Action::use_file(FileAction::OpenAny, path, false),
            )),
            _ => None,
        });
        let theme = desktop::theme_changes().map(Event::system_dark);
        Subscription::batch([ticks, window_events, theme])
    }
}
