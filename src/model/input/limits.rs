//! Whole numbers as people type them into forms, options and files.

use super::excerpt;

/// The values that a number may take, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub min: u32,
    pub max: u32,
}

/// A typed value that is not allowed, with what would have been.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NumberError {
    /// The start of what was typed.
    pub typed: String,
    /// Whether it was a number at all.
    pub numeric: bool,
    pub limits: Limits,
}

impl Limits {
    pub const fn new(min: u32, max: u32) -> Self {
        Self { min, max }
    }

    pub fn contains(self, value: u32) -> bool {
        (self.min..=self.max).contains(&value)
    }

    /// Reads a whole number within these limits.
    pub fn parse(self, typed: &str) -> Result<u32, NumberError> {
        let typed = typed.trim();
        let digits = typed.strip_prefix(['-', '+']).unwrap_or(typed);
        typed
            .parse()
            .ok()
            .filter(|value| self.contains(*value))
            .ok_or_else(|| NumberError {
                typed: excerpt(typed),
                numeric: !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()),
                limits: self,
            })
    }
}
