//! Printing JSON. Each answer is a `Serialize` struct, beside the code that fills it in.
//!
//! The names and the order of those structs' fields are published, and must not change.

use serde::{Serialize, Serializer};

use super::error::CommandError;
use super::terminal::print_line;

/// Prints a value as one line of JSON.
pub fn print(value: &impl Serialize) -> Result<(), CommandError> {
    match serde_json::to_string(value) {
        Ok(line) => print_line(&line),
        Err(error) => Err(CommandError::Data(error.to_string())),
    }
}

/// An object whose keys are those of games or difficulties, in the order pushed.
pub struct ByKey<T>(Vec<(&'static str, T)>);

impl<T> ByKey<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn push(&mut self, key: &'static str, value: T) {
        self.0.push((key, value));
    }
}

impl<T: Serialize> Serialize for ByKey<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
