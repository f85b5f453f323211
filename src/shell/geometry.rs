//! The window's size and place: as it was left, large enough for its text, and within the screen.

use std::sync::OnceLock;

use iced::{Point, Size, window};

use crate::controller::Context;
use crate::view;

/// An 8K screen, beyond which a remembered size is not believed.
const LARGEST: Size = Size::new(7680.0, 4320.0);
/// The part of a monitor's height that is left for the title bar and the desktop's panels.
const DESKTOP_BARS: f32 = 80.0;
/// The part of its width that is left for the window's frame.
const FRAME: f32 = 16.0;
const ICON_SIDE: u32 = 64;

/// The size that the window opens at, for [`centered`], to which iced can pass nothing of ours.
static FIRST_SIZE: OnceLock<Size> = OnceLock::new();

pub fn size_of((width, height): (u16, u16)) -> Size {
    Size::new(width.into(), height.into())
}

/// The window's size, or more if the text size needs it, as far as a monitor of this size allows.
pub fn wanted_size(context: &Context, monitor: Option<Size>) -> Size {
    let for_text = view::SMALLEST * view::text_zoom(context);
    within(size_of(context.window).max(for_text), monitor)
}

/// Whether the window keeps the text smaller than was chosen.
pub fn is_too_small(context: &Context) -> bool {
    wanted_size(context, None) != size_of(context.window)
}

/// Where a window has to go to grow round its middle, if it grows. It stops at the screen's top left.
pub fn corner_for_growth(corner: Point, size: Size, wanted: Size) -> Option<Point> {
    // On a second screen, a corner can be negative to begin with.
    let back = |start: f32, growth: f32| (start - growth.max(0.0) / 2.0).max(start.min(0.0));
    let moved = Point::new(
        back(corner.x, wanted.width - size.width),
        back(corner.y, wanted.height - size.height),
    );
    (moved != corner).then_some(moved)
}

fn within(size: Size, monitor: Option<Size>) -> Size {
    let room = monitor.map_or(LARGEST, |monitor| {
        Size::new(monitor.width - FRAME, monitor.height - DESKTOP_BARS)
    });
    let size = size.min(room).max(view::SMALLEST);
    Size::new(size.width.floor(), size.height.floor())
}

/// The settings of a window of this size. iced takes sizes with the zoom divided out.
pub fn settings(size: Size, zoom: f32) -> window::Settings {
    FIRST_SIZE.get_or_init(|| size);
    window::Settings {
        size: size * (1.0 / zoom),
        position: window::Position::SpecificWith(centered),
        min_size: Some(view::SMALLEST),
        icon: window::icon::from_rgba(view::icon(ICON_SIDE), ICON_SIDE, ICON_SIDE).ok(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "recreo".into(),
            override_redirect: false,
        },
        ..window::Settings::default()
    }
}

/// Where the window will be in the middle of the screen, once it has been fitted to that.
fn centered(_: Size, monitor: Size) -> Point {
    let size = within(FIRST_SIZE.get().copied().unwrap_or(monitor), Some(monitor));
    let spare = Size::new(
        monitor.width - size.width,
        monitor.height - DESKTOP_BARS - size.height,
    );
    Point::new(spare.width.max(0.0) / 2.0, spare.height.max(0.0) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::players::Roster;
    use crate::model::preferences::{Choice, Preferences};

    fn wanted(window: (u16, u16), text_size: u16, monitor: Option<(u16, u16)>) -> Size {
        let mut preferences = Preferences {
            window,
            ..Preferences::default()
        };
        preferences.choose(None, Choice::TextSize(text_size));
        wanted_size(
            &Context::new(preferences, Roster::default(), 0),
            monitor.map(size_of),
        )
    }

    #[test]
    fn a_window_grows_round_its_middle_and_shrinks_where_it_is() {
        let (corner, usual) = (Point::new(140.0, 60.0), size_of((1000, 700)));
        let moved = corner_for_growth(corner, usual, size_of((1200, 960)));
        assert_eq!(moved, Some(Point::new(40.0, 0.0)));
        assert_eq!(corner_for_growth(corner, usual, size_of((900, 500))), None);
    }

    #[test]
    fn a_window_grows_for_its_text_and_shrinks_for_its_screen() {
        assert_eq!(
            wanted((1000, 700), 100, Some((1920, 1080))),
            size_of((1000, 700))
        );
        assert_eq!(
            wanted((1000, 700), 200, Some((1920, 1080))),
            size_of((1280, 960))
        );
        assert_eq!(
            wanted((1000, 700), 100, Some((1092, 614))),
            size_of((1000, 534))
        );
        assert_eq!(
            wanted((2560, 1400), 200, Some((1366, 768))),
            size_of((1350, 688))
        );
        assert_eq!(wanted((0, 0), 100, Some((600, 400))), view::SMALLEST);
        assert_eq!(wanted((u16::MAX, u16::MAX), 100, None), LARGEST);
    }
}
