//! What Hangman's editors hold, for a draft.

use serde::{Deserialize, Serialize};

use crate::model::engine::AssignmentId;
use crate::model::hangman::assignment::Plan;
use crate::model::players::Name;

/// A word list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TypedList {
    pub name: String,
    /// Each a word, its clue and its category.
    pub rows: Vec<[String; 3]>,
    /// The list in the library that it is a new version of.
    pub replaces: Option<Name>,
    /// Whether its words are for the assignment in the editor before it.
    pub hands_back: bool,
}

/// An assignment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TypedAssignment {
    pub name: String,
    pub plan: Plan,
    pub corrects: Option<AssignmentId>,
}
