//! What commands work with.

use super::terminal::warn;
use crate::store::Store;
use crate::text::Text;

/// The data folder and the language of this run.
pub struct Context {
    pub store: Store,
    pub text: Text,
}

impl Context {
    /// Prints what has gone wrong with the data folder since the last call.
    pub fn print_warnings(&mut self) {
        for warning in self.store.take_warnings() {
            warn(&self.text.file_error(&warning));
        }
    }
}
