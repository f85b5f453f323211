//! Lays the window out at its smallest, checks it, and remembers what it has seen.

use std::collections::HashSet;

use accesskit::Node;
use iced::Size;

use crate::controller::dialog::{Dialog, DialogKind};
use crate::controller::{App, Message, PlayScreen, Screen, ScreenKind};
use crate::model::games::{AnyGame, Kind, each_game};
use crate::shell::reader::Reader;
use crate::text::Text;
use crate::view::testing::{Contents, TestWindow};
use crate::view::{self, Item, SMALLEST};

/// The least that can still be read, and that can still be pressed.
const SMALLEST_TEXT: Size = Size::new(3.0, 12.0);
const SMALLEST_CONTROL: f32 = 18.0;

/// What has been checked so far.
#[derive(Default)]
pub struct Inspector {
    /// Each with its game, for the screens that show any game.
    pub screens: HashSet<(ScreenKind, Option<Kind>)>,
    pub dialogs: HashSet<DialogKind>,
}

impl Inspector {
    /// Checks the present state, and a screen's help the first time that the screen is seen.
    pub fn inspect(&mut self, app: &mut App) {
        self.check(app);
        let game = shown_game(app).map(|game| game.kind());
        if app.dialog.is_none() && self.screens.insert(((&app.screen).into(), game)) {
            app.dialog = Some(Dialog::Help);
            self.check(app);
            app.dialog = None;
        }
    }

    fn check(&mut self, app: &App) {
        let state = format!("{:?} {:?}", app.dialog, app.screen);
        let place: String = state.chars().take(120).collect();
        let contents = lay_out(app, SMALLEST);
        assert_eq!(squeezed(&contents, SMALLEST), None, "in {place}");
        assert_eq!(unlabelled(&contents), None, "in {place}");
        assert_eq!(nameless(outline_of(app, SMALLEST)), None, "in {place}");
        self.dialogs
            .extend(app.dialog.as_ref().map(DialogKind::from));
    }
}

/// The game being played or replayed.
pub fn shown_game(app: &App) -> Option<AnyGame> {
    match &app.screen {
        Screen::Play(play) => {
            Some(each_game!(PlayScreen, &**play, play => play.session.game.to_any()))
        }
        Screen::Replay(replay) => Some(replay.game.clone()),
        _ => None,
    }
}

pub fn lay_out(app: &App, size: Size) -> Contents {
    TestWindow::new(size).contents(view::view(app))
}

pub fn outline_of(app: &App, size: Size) -> Vec<Item<Message>> {
    TestWindow::new(size).outline(view::view(app), Text(app.context.language()))
}

/// Something that a screen reader would find with no name, in a tree that AccessKit has accepted.
pub fn nameless(outline: Vec<Item<Message>>) -> Option<String> {
    let update = Reader::default().read(outline, false, 1.0);
    // This panics at a node that is repeated, missing or in no parent.
    accesskit_consumer::Tree::new(update.clone(), true);
    let is_named = |node: &Node| {
        let name = if node.role() == accesskit::Role::Label {
            node.value()
        } else {
            node.label()
        };
        name.is_some_and(|name| name.contains(char::is_alphanumeric))
    };
    let mut nodes = update.nodes.iter().map(|(_, node)| node);
    let node = nodes.find(|node| node.role() != accesskit::Role::TextRun && !is_named(node))?;
    Some(format!("{node:?}"))
}

/// A text, a control or a picture that has no room in a window of this size.
pub fn squeezed(contents: &Contents, window: Size) -> Option<String> {
    for (bounds, text) in &contents.texts {
        let is_small = bounds.width < SMALLEST_TEXT.width || bounds.height < SMALLEST_TEXT.height;
        if is_small && !text.is_empty() {
            return Some(text.clone());
        }
    }
    for bounds in &contents.controls {
        let is_small = bounds.width.min(bounds.height) < SMALLEST_CONTROL;
        if is_small || bounds.x + bounds.width > window.width {
            return Some(format!("{:?} at {bounds:?}", contents.label_of(*bounds)));
        }
    }
    let mut labels = contents.labels.iter();
    let (_, label) = labels.find(|(bounds, _)| bounds.width.min(bounds.height) < 1.0)?;
    Some(label.clone())
}

/// A control with no label, or anything whose label has no word or figure in it.
pub fn unlabelled(contents: &Contents) -> Option<String> {
    for bounds in &contents.controls {
        if contents.label_of(*bounds).is_none() {
            return Some(format!("{bounds:?}"));
        }
    }
    let mut labels = contents.labels.iter();
    let wordless = labels.find(|(_, label)| !label.contains(char::is_alphanumeric))?;
    Some(format!("{wordless:?}"))
}
