//! The keyboard, as screens see it.

use crate::model::engine::Side;

/// A key or a shortcut that no widget took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// What the key typed, whatever the layout.
    Text(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Arrow(Side),
    /// Left or Right with Shift.
    Push(Side),
    Help,
    Undo,
    Save,
    Paste,
    LargerText,
    SmallerText,
    UsualText,
    /// Switches the sound on or off.
    Sound,
    /// Fills the screen, or goes back to a window.
    FullScreen,
    Quit,
}
