//! The four directions.

/// An edge of a board, and the arrow key that points at it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    North,
    South,
    East,
    West,
}
