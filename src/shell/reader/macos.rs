//! NSAccessibility, on macOS.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use accesskit_macos::{QueuedEvents, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::Requests;

/// The adapter has to be there before the view is first shown or focused.
pub const NEEDS_HIDDEN_WINDOW: bool = true;
pub const HAS_LIVE_REGIONS: bool = true;

thread_local! {
    /// It cannot leave the window's thread, and so cannot come back from iced as a message.
    static ADAPTER: RefCell<Option<SubclassingAdapter>> = const { RefCell::new(None) };
}

#[expect(unsafe_code)]
pub fn attach(window: &dyn Window, requests: Requests) {
    if let Ok(RawWindowHandle::AppKit(handle)) =
        window.window_handle().map(|handle| handle.as_raw())
    {
        let view = handle.ns_view.as_ptr();
        // SAFETY: this is the view of a window that is open, and the adapter retains it.
        let adapter = unsafe { SubclassingAdapter::new(view, requests.clone(), requests) };
        ADAPTER.set(Some(adapter));
    }
}

pub fn update(tree: TreeUpdate) {
    change(|adapter| adapter.update_if_active(|| tree));
}

/// Says whether the window has the keyboard.
pub fn set_focused(is_focused: bool) {
    change(|adapter| adapter.update_view_focus_state(is_focused));
}

fn change(how: impl FnOnce(&mut SubclassingAdapter) -> Option<QueuedEvents>) {
    if let Some(events) = ADAPTER.with_borrow_mut(|adapter| how(adapter.as_mut()?)) {
        events.raise();
    }
}
