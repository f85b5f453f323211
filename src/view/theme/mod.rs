//! Recreo's look: its colours, its font and its scales of sizes.

mod colors;
mod scales;

pub use colors::{Colors, DARK, FACE_DOWN, LIGHT, ON_COVER, mix, peg_colors};
use iced::Font;
pub use scales::{COMPACT, FontSizes, Heights, ROOMY, Spacing, Widths};

/// The embedded font, which has to be named wherever text is drawn.
pub const FONT: Font = Font::with_name("Fira Sans");
/// The size below which text that follows the size of something else does not go.
pub const SMALLEST_TEXT: f32 = 12.0;
/// The width of a scroll bar.
pub const SCROLL_BAR: f32 = 6.0;

/// How round corners are.
pub mod radius {
    /// Fields, links and the options of a choice.
    pub const SMALL: f32 = 8.0;
    /// Buttons, and panels inside cards.
    pub const CONTROL: f32 = 10.0;
    pub const CARD: f32 = 14.0;
}
