//! What the window shows: plain functions from the controller's state to widgets.

mod board;
mod campaigns;
mod codebreaker;
mod configuration;
mod dialog;
mod frame;
mod hangman;
mod help;
mod home;
mod list;
mod mood;
mod paths;
mod players;
mod records;
mod replay;
mod review;
mod settings;
mod solver;
mod table;
pub mod theme;
mod topics;
mod towers;
mod widget;

use iced::widget::{responsive, stack};
use iced::{Font, Size};
use theme::Colors;
pub use widget::figures::icon;
use widget::ring::Ring;

use crate::controller::{App, Message, Screen, World};
use crate::model::preferences::Appearance;
use crate::text::Text;

/// The embedded font, which has to be named wherever text is drawn.
pub const FONT: Font = Font::with_name("Fira Sans");
/// The smallest window that every screen fits.
pub const SMALLEST: Size = Size::new(640.0, 480.0);

type Element<'a> = iced::Element<'a, Message>;

/// What every part of a view needs.
#[derive(Clone, Copy)]
struct Ui<'a> {
    world: &'a World,
    text: Text,
    colors: &'static Colors,
    /// The window's size.
    size: Size,
}

impl Ui<'_> {
    /// Whether the window is small enough to need the tighter layouts.
    fn compact(self) -> bool {
        self.size.width < 900.0 || self.size.height < 620.0
    }

    /// One value for a roomy window and another for a compact one.
    fn pick<T>(self, roomy: T, compact: T) -> T {
        if self.compact() { compact } else { roomy }
    }

    /// The space between cards.
    fn gap(self) -> f32 {
        self.pick(20.0, 8.0)
    }
}

/// What a screen puts in the frame.
struct Page<'a> {
    title: String,
    subtitle: String,
    body: Element<'a>,
}

pub fn colors(world: &World) -> &'static Colors {
    match (world.preferences.appearance, world.system_dark) {
        (Appearance::Dark, _) | (Appearance::System, true) => &theme::DARK,
        _ => &theme::LIGHT,
    }
}

/// How much everything is enlarged: by the text size and with the window, as far as it all still fits.
pub fn scale(world: &World) -> f32 {
    let (width, height) = (
        f32::from(world.preferences.window.0),
        f32::from(world.preferences.window.1),
    );
    let roomy = (width / 1000.0).min(height / 700.0).max(1.0);
    let wanted =
        (0.3 + 0.7 * roomy) * f32::from(world.preferences.text_size.clamp(100, 200)) / 100.0;
    // Coarse steps keep text from being shaped anew at every pixel of a resize.
    ((wanted
        .min(width / SMALLEST.width)
        .min(height / SMALLEST.height)
        * 20.0
        + 0.001)
        .floor()
        / 20.0)
        .max(1.0)
}

/// The whole window.
pub fn view(app: &App) -> Element<'_> {
    let world = &app.world;
    let content = responsive(move |size| {
        let ui = Ui {
            world,
            text: Text(world.language()),
            colors: colors(world),
            size,
        };
        let screen = frame::view(ui, &app.screen, page(ui, &app.screen));
        stack(
            [screen]
                .into_iter()
                .chain(world.dialog.as_ref().map(|dialog| dialog::view(ui, dialog))),
        )
        .into()
    });
    let (takes_arrows, stage) = match &app.screen {
        Screen::CodeBreaker(screen) => (
            !screen.table.game.is_over(),
            u64::from(screen.table.game.is_over()),
        ),
        Screen::Hangman(screen) => (
            false,
            u64::from(screen.table.game.is_over()) * 2 + u64::from(screen.saying.is_some()),
        ),
        Screen::Towers(screen) => towers::stage(screen),
        Screen::Players(screen) => (false, screen.renaming.map_or(0, |id| id.0)),
        Screen::Review(_) | Screen::Solver(_) | Screen::Paths(_) | Screen::Replay(_) => (true, 0),
        _ => (false, 0),
    };
    let dialog = world.dialog.as_ref().map(std::mem::discriminant);
    Ring::new(content.into(), app.visit, widget::key_of((stage, dialog)))
        .takes_arrows(takes_arrows && dialog.is_none())
        .grid(matches!(app.screen, Screen::List(_)) && dialog.is_none())
        .waiting(world.typed_ahead.is_some())
        .scale(scale(world))
        .into()
}

fn page<'a>(ui: Ui<'a>, screen: &'a Screen) -> Page<'a> {
    match screen {
        Screen::Home => home::view(ui),
        Screen::Players(screen) => players::view(ui, screen),
        Screen::Settings => settings::view(ui),
        Screen::Board(form) => board::view(ui, form),
        Screen::CodeBreaker(screen) => codebreaker::view(ui, screen),
        Screen::Review(screen) => review::view(ui, screen),
        Screen::Solver(screen) => solver::view(ui, screen),
        Screen::Hangman(screen) => hangman::view(ui, screen),
        Screen::Topics => topics::view(ui),
        Screen::List(editor) => list::view(ui, editor),
        Screen::Towers(screen) => towers::view(ui, screen),
        Screen::Campaigns => campaigns::view(ui),
        Screen::Paths(editor) => paths::view(ui, editor),
        Screen::Configuration(form) => configuration::view(ui, form),
        Screen::Records(screen) => records::view(ui, screen),
        Screen::Replay(screen) => replay::view(ui, screen),
    }
}
