//! What is asked of the desktop: its theme, and whether it has a file dialog.

#[cfg(any(windows, target_os = "macos"))]
#[path = "native.rs"]
mod system;
#[cfg(all(unix, not(target_os = "macos")))]
#[path = "portal.rs"]
mod system;

pub use system::{has_file_dialog, theme_changes, theme_now};
