//! Unsaved work, which is kept in case the window ends with no chance to ask about it.

use serde::{Deserialize, Serialize};

use super::Editor;
use crate::model::engine::PlayerId;

/// A draft is written at every key, which a longer list of words would slow down.
pub const MOST_WORDS_IN_DRAFT: usize = 10_000;

/// Tells one draft from another. It is random, so that running copies never share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DraftId(pub u64);

/// What a window's editors held.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub id: DraftId,
    pub player: Option<PlayerId>,
    /// One may have been opened from another, which then comes before it.
    pub editors: Vec<Editor>,
}
