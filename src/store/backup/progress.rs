//! Watching an export or an import, and calling it off.

use std::ops::Range;
use std::path::Path;

use crate::external::{FileError, FileErrorKind};
use crate::model::engine::Stop;

/// Hears how far the work has got, in percent.
pub struct Progress<'a> {
    stop: Stop,
    report: Box<dyn FnMut(u8) + 'a>,
    reported: Option<u8>,
}

impl<'a> Progress<'a> {
    /// `report` is first called once the file is known to be usable, and then at each change.
    pub fn new(stop: Stop, report: impl FnMut(u8) + 'a) -> Self {
        Self {
            stop,
            report: Box::new(report),
            reported: None,
        }
    }

    /// For work that nobody watches.
    #[cfg(test)]
    pub fn unseen() -> Self {
        Self::new(Stop::default(), drop)
    }

    /// Notes that `done` of `total` items are done, in a stage that spans these percentages.
    pub(super) fn reach(&mut self, stage: Range<u8>, done: usize, total: usize) {
        let percent = stage.start + (stage.len() * done / total.max(1)) as u8;
        if self.reported.replace(percent) != Some(percent) {
            (self.report)(percent);
        }
    }

    /// Fails if the work on this file has been called off.
    pub(super) fn check(&self, path: &Path) -> Result<(), FileError> {
        if self.stop.is_raised() {
            Err(FileError::new(path, FileErrorKind::Cancelled))
        } else {
            Ok(())
        }
    }
}
