//! AT-SPI, on Linux and its like.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use accesskit_unix::Adapter;
use iced::window::Window;

use super::Requests;

pub const NEEDS_HIDDEN_WINDOW: bool = false;
/// Orca 43 ignores live regions, and speaks a change in the description of what has the focus.
pub const HAS_LIVE_REGIONS: bool = false;

thread_local! {
    static ADAPTER: RefCell<Option<Adapter>> = const { RefCell::new(None) };
}

pub fn attach(_: &dyn Window, requests: Requests) {
    ADAPTER.set(Some(Adapter::new(
        requests.clone(),
        requests.clone(),
        requests,
    )));
}

pub fn update(tree: TreeUpdate) {
    ADAPTER.with_borrow_mut(|adapter| {
        if let Some(adapter) = adapter {
            adapter.update_if_active(|| tree);
        }
    });
}

/// Says whether the window has the keyboard.
pub fn set_focused(is_focused: bool) {
    ADAPTER.with_borrow_mut(|adapter| {
        if let Some(adapter) = adapter {
            adapter.update_window_focus_state(is_focused);
        }
    });
}
