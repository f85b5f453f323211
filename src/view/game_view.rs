//! What the shared screens need from each game's view.

use iced::Color;

use super::{Element, Ui};
use crate::controller::pace::Pace;
use crate::controller::{Action, Message};
use crate::model::engine::{Game, Outcome};
use crate::model::games::{AnyGame, Kind, Listed, each_game, each_kind};
use crate::text::{GameText, Text, tr};

/// How a game looks on the home screen, in the records and in a replay.
#[diagnostic::on_unimplemented(
    note = "implement it in `src/view/GAME/`, declared in `src/view/mod.rs`"
)]
pub trait GameView: Listed + GameText {
    /// The picture on its card on the home screen.
    fn picture(ui: Ui<'_>) -> Element<'_>;

    /// The ground that goes behind that picture.
    fn ground(ui: Ui<'_>) -> Color;

    /// That picture on that ground.
    fn staged_picture(ui: Ui<'_>) -> Element<'_> {
        ui.stage(Self::picture(ui), Self::ground(ui), None)
    }

    /// What Play would deal, in a few words.
    fn setup_line(ui: Ui<'_>) -> String;

    /// What a Change link beside those words does in a compact window, if it has one.
    fn change_setup() -> Option<Action> {
        None
    }

    /// The names and actions of its own entries under "More…".
    fn other_ways(text: Text) -> Vec<(String, Action)>;

    /// The two buttons at the foot of its card, where there is room for them.
    fn tiles(ui: Ui<'_>) -> [Tile; 2];

    /// What a teacher has set the player in it, the most pressing first.
    fn homework(_ui: Ui<'_>) -> Vec<Homework> {
        Vec::new()
    }

    /// The name and the action of its own button at the foot of the home screen, if it has one.
    fn home_button(_text: Text) -> Option<(String, Action)> {
        None
    }

    /// On each line a key, a colon, and what the key does in play.
    fn keys(text: Text) -> String;

    /// What the home screen offers someone who has never played it, if anything.
    fn guide() -> Option<Action> {
        None
    }

    /// What the bars in its records count.
    fn chart_title(text: Text) -> String;

    /// What the mean in its records is of.
    fn mean_title(text: Text) -> String;

    /// This state as a moment of a replay.
    fn replay_board<'a>(&'a self, ui: Ui<'a>, moment: ReplayMoment<'a>) -> Element<'a>;

    /// What the button that goes on from a finished game says.
    fn next_label(&self, text: Text) -> String {
        tr!(text, "play-again")
    }

    /// What opens the review of a finished game, if it has one.
    fn review(_game: &Game<Self>) -> Option<Action> {
        None
    }
}

/// A button with a name and a line under it.
#[derive(Clone)]
pub struct Tile {
    pub name: String,
    pub detail: String,
    pub action: Action,
}

impl Tile {
    /// Both of its lines as one.
    pub fn line(&self) -> String {
        format!("{} · {}", self.name, self.detail)
    }
}

/// An assignment, as the home screen shows it.
pub struct Homework {
    pub tile: Tile,
    /// Whether the player has yet to finish it.
    pub is_due: bool,
}

/// What a replay's board shows apart from the game's state.
#[derive(Clone, Copy)]
pub struct ReplayMoment<'a> {
    /// How the game ended, once the replay has got there.
    pub outcome: Option<Outcome>,
    pub pace: &'a Pace,
    /// For a board with rows: the first shown if the player has scrolled, and how to ask for another.
    pub top: Option<usize>,
    pub on_scroll: fn(usize) -> Message,
}

pub fn setup_line(ui: Ui<'_>, kind: Kind) -> String {
    each_kind!(kind, R => R::setup_line(ui))
}

pub fn review(game: &AnyGame) -> Option<Action> {
    each_game!(AnyGame, game, game => GameView::review(game))
}
