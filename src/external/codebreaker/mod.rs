//! What can be wrong with `settings.ron`, which holds the board and which people may edit.

use crate::model::codebreaker::BoardError;

/// Why the file does not give a board.
#[derive(Debug, Clone, PartialEq)]
pub enum BoardFileError {
    /// It is not written as it should be.
    Syntax,
    Board(BoardError),
}
