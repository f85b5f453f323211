//! The four directions.

use serde::Deserialize;

/// An edge of a board, and the arrow key that points at it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Side {
    North,
    South,
    East,
    West,
}
