//! Other people's files: text however it was saved, spreadsheets, and each game's own kinds.

pub mod file;
pub mod spreadsheet;
#[cfg(test)]
mod tests;
pub mod workbook;

pub mod hangman;
pub mod towers;
