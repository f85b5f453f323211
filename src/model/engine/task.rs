//! What ties a game to an assignment.

use serde::{Deserialize, Serialize};

use super::is_default;

/// Which assignment it is, whatever it is called and however it has been corrected.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AssignmentId(pub u64);

/// One word of an assignment, as it is dealt to a pupil.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    #[serde(rename = "of")]
    pub assignment: AssignmentId,
    /// The word's fingerprint, which a correction of other words leaves as it is.
    pub word: u64,
    /// 0 for the first try, and then one more for each round of practice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: u32,
    /// Whether the word is then to be written from memory.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spelling: bool,
}

impl Task {
    /// Whether both are the same try at the same word, though spelling may have been switched since.
    pub fn is_same_try(self, other: Self) -> bool {
        (self.assignment, self.word, self.round) == (other.assignment, other.word, other.round)
    }
}
