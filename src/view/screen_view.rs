//! What the window needs from each screen's view.

use super::{Element, Ui};

/// How a screen's state looks.
#[diagnostic::on_unimplemented(
    note = "implement it under `src/view`, at the same path as the screen has under `src/controller`"
)]
pub trait ScreenView {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a>;

    /// What F1 shows here.
    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a>;

    fn focus(&self) -> Focus {
        Focus::default()
    }
}

/// What a screen puts in the frame.
pub struct Page<'a> {
    pub title: String,
    /// May be empty.
    pub subtitle: String,
    pub body: Element<'a>,
}

/// A page of help.
pub struct Help<'a> {
    pub title: String,
    /// A paragraph on each line.
    pub rules: String,
    /// The rules as a picture, which comes before them.
    pub example: Option<Element<'a>>,
    /// On each line a key, a colon, and what the key does.
    pub keys: String,
}

/// How the keyboard's focus behaves on a screen.
#[derive(Default)]
pub struct Focus {
    /// Whether the arrow keys go to the screen while no button has the focus.
    pub takes_arrows: bool,
    /// Whether its fields are a spreadsheet's cells.
    pub is_spreadsheet: bool,
    /// A number that changes when the screen shows other controls, which starts the focus afresh.
    pub stage: u64,
}

impl Focus {
    /// For a screen whose board always takes the arrow keys.
    pub const ARROWS: Self = Self {
        takes_arrows: true,
        is_spreadsheet: false,
        stage: 0,
    };
}
