//! How much everything in the window is enlarged.

use iced::Size;

use crate::controller::Context;
use crate::model::preferences::TEXT_SIZES;

/// The smallest window that every screen fits.
pub const SMALLEST: Size = Size::new(640.0, 480.0);
/// The window that the layouts are made for.
const USUAL: Size = Size::new(1000.0, 700.0);
/// The share of a larger window's growth that goes to zoom. The rest gives the layouts more room.
const GROWTH_TO_ZOOM: f32 = 0.7;
/// The zoom moves in twentieths, so that text is not shaped anew at every pixel of a resize.
const STEPS: f32 = 20.0;
/// Keeps a zoom that is exactly on a step from being rounded down to the one below.
const ROUNDING_SLACK: f32 = 0.001;

/// The zoom that the chosen text size asks for.
pub fn text_zoom(context: &Context) -> f32 {
    let [smallest, .., largest] = TEXT_SIZES;
    f32::from(context.personal().text_size.clamp(smallest, largest)) / 100.0
}

/// The zoom for the text size and the window's size, as far as every screen still fits.
pub fn zoom(context: &Context) -> f32 {
    let (width, height) = context.window;
    let times = |size: Size| (f32::from(width) / size.width).min(f32::from(height) / size.height);
    let growth = (times(USUAL) - 1.0).max(0.0);
    let wanted = (1.0 + growth * GROWTH_TO_ZOOM) * text_zoom(context);
    let fitting = wanted.min(times(SMALLEST));
    ((fitting * STEPS + ROUNDING_SLACK).floor() / STEPS).max(1.0)
}
