//! Numbers and text as people type them into forms, options and files.

mod limits;
mod user_text;

pub use limits::{Limits, NumberError};
pub use user_text::{excerpt, is_control, shorten, tidy};
