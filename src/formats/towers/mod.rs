//! The C version's two files: a configuration, and the paths that it names.

pub mod config;
pub mod paths;

/// What people put round a value: quotes of any kind, and the brackets of the exercise's statement.
const WRAPPERS: [char; 10] = ['"', '\'', '“', '”', '‘', '’', '«', '»', '<', '>'];

/// A line or a value of numbers, without its wrappers or the comment after it.
fn bare(text: &str) -> String {
    let said = text.split('#').next().unwrap_or_default();
    // A space, so that a stray mark cannot join two numbers into one.
    said.replace(WRAPPERS, " ").trim().to_owned()
}
