//! UI Automation, on Windows.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use accesskit_windows::{HWND, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::Requests;

/// The adapter panics on a window that is showing.
pub const NEEDS_HIDDEN_WINDOW: bool = true;
pub const HAS_LIVE_REGIONS: bool = true;

thread_local! {
    /// It cannot leave the window's thread, and so cannot come back from iced as a message.
    static ADAPTER: RefCell<Option<SubclassingAdapter>> = const { RefCell::new(None) };
}

pub fn attach(window: &dyn Window, requests: Requests) {
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw())
    {
        let window = HWND(handle.hwnd.get() as *mut _);
        ADAPTER.set(Some(SubclassingAdapter::new(
            window,
            requests.clone(),
            requests,
        )));
    }
}

pub fn update(tree: TreeUpdate) {
    let events = ADAPTER.with_borrow_mut(|adapter| adapter.as_mut()?.update_if_active(|| tree));
    if let Some(events) = events {
        events.raise();
    }
}

/// The adapter hears of the keyboard by itself.
pub fn set_focused(_: bool) {}
