//! The configurations that players keep.

use super::format;
use super::format::Format;
use super::library::LibraryItem;
use crate::model::players::Name;
use crate::model::towers::SavedConfig;

impl LibraryItem for SavedConfig {
    const FOLDER: &str = "configurations";

    const FORMAT: Format = format::SAVED_CONFIG;

    fn name(&self) -> &Name {
        &self.name
    }

    fn renamed(&self, name: Name) -> Self {
        Self {
            name,
            ..self.clone()
        }
    }
}
