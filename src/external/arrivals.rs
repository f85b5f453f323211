//! What has come in from files of assignments and of their results.

use super::FileError;
use crate::model::players::Name;

/// What some files have changed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Arrivals {
    /// The assignments that were handed out, and those that came with results and were new here.
    pub assignments: Vec<(Name, Arrival)>,
    /// Whether any of them carried a class's names.
    pub has_names: bool,
    /// How many files had results, and how many of those results were new.
    pub result_files: usize,
    pub new_results: usize,
    /// The faults of any files in a folder that were refused.
    pub refused: Vec<FileError>,
}

/// How an assignment stands to the version that was here, the greatest news first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arrival {
    New,
    Corrected,
    Same,
    /// A later version is here, and stays.
    Outdated,
}

impl Arrivals {
    /// Counts in what other files have changed.
    pub fn add(&mut self, other: Self) {
        self.assignments
            .retain(|(name, _)| other.assignments.iter().all(|(other, _)| other != name));
        self.assignments.extend(other.assignments);
        self.has_names |= other.has_names;
        self.result_files += other.result_files;
        self.new_results += other.new_results;
        self.refused.extend(other.refused);
    }
}
