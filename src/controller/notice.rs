//! The line of news at the top of the window.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::external::{Arrivals, FileError};
use crate::model::players::Name;

/// How many notices can wait their turn. Older ones are dropped.
const MOST_NOTICES: usize = 8;

/// Something to tell the player.
#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    FileError(FileError),
    Written(PathBuf),
    /// A backup brought so many new finished games.
    Imported(usize),
    /// Assignments or their results have come in.
    Brought(Arrivals),
    /// Something was put in the library under this name.
    Kept(Name),
    /// Something has been saved, and there is this to remark on it.
    Remarked(Box<Notice>, FileError),
    Copied,
    NothingToPaste,
    /// A file was chosen in a system dialog whose question had been closed.
    LateChoice,
    /// An export or an import was asked for during another.
    TransferRunning,
}

impl Notice {
    /// Whether it stays from screen to screen until it is dismissed.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::FileError(error) => !error.is_remark(),
            Self::Brought(arrivals) => !arrivals.refused.is_empty(),
            _ => false,
        }
    }
}

/// The notices that have not been dismissed, newest first.
#[derive(Debug, Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    /// The one that shows.
    pub fn newest(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub(super) fn add(&mut self, mut notice: Notice) {
        // Files that are dropped or chosen together come in one by one.
        if let (Notice::Brought(later), Some(Notice::Brought(earlier))) =
            (&mut notice, self.0.front_mut())
        {
            return earlier.add(std::mem::take(later));
        }
        if let Notice::FileError(remark) = &notice
            && remark.is_remark()
            && let Some(saved @ (Notice::Written(_) | Notice::Kept(_))) = self.0.front()
        {
            notice = Notice::Remarked(Box::new(saved.clone()), remark.clone());
        }
        self.keep_lasting();
        if !self.0.contains(&notice) {
            self.0.push_front(notice);
            self.0.truncate(MOST_NOTICES);
        }
    }

    pub(super) fn dismiss(&mut self) {
        self.0.pop_front();
    }

    pub(super) fn keep_lasting(&mut self) {
        self.0.retain(Notice::is_lasting);
    }
}
