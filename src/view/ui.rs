//! What every part of a view needs.

use iced::Size;

use super::theme::{self, Colors, FontSizes, Heights, Spacing, Widths};
use crate::controller::Context;
use crate::model::preferences::Appearance;
use crate::text::Text;

/// A window that is narrower or lower than this gets the compact layouts.
const SMALLEST_ROOMY: Size = Size::new(900.0, 620.0);

/// The context, the language, the theme and the scales. `controls.rs` builds widgets from them.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub context: &'a Context,
    pub text: Text,
    pub colors: &'static Colors,
    /// The window's size.
    pub size: Size,
    /// Whether the window is small enough to need the tighter layouts.
    pub is_compact: bool,
    pub space: &'static Spacing,
    pub font: &'static FontSizes,
    pub height: &'static Heights,
    pub width: &'static Widths,
}

impl<'a> Ui<'a> {
    pub fn new(context: &'a Context, size: Size) -> Self {
        let is_compact = size.width < SMALLEST_ROOMY.width || size.height < SMALLEST_ROOMY.height;
        let scales = if is_compact {
            &theme::COMPACT
        } else {
            &theme::ROOMY
        };
        Self {
            context,
            text: Text(context.language()),
            colors: colors(context),
            size,
            is_compact,
            space: &scales.space,
            font: &scales.font,
            height: &scales.height,
            width: &scales.width,
        }
    }

    /// The width between the window's margins.
    pub fn page_width(self) -> f32 {
        self.size.width - 2.0 * self.space.margin
    }

    /// The height under the header, with no notice showing.
    pub fn page_height(self) -> f32 {
        self.size.height - self.height.header - self.space.section
    }

    /// The room inside a card of this width.
    pub fn inside_card(self, width: f32) -> f32 {
        width - 2.0 * self.space.large
    }
}

/// The colours of the chosen theme.
pub fn colors(context: &Context) -> &'static Colors {
    let is_dark = match context.personal().appearance {
        Appearance::System => context.system_dark,
        Appearance::Light => false,
        Appearance::Dark => true,
    };
    if is_dark { &theme::DARK } else { &theme::LIGHT }
}
