//! Other people's files: word lists, tower configurations and paths, and spreadsheets.

pub mod configuration;
pub mod file;
pub mod paths;
pub mod spreadsheet;
#[cfg(test)]
mod tests;
pub mod words;
