//! A last line that tells whether a file is still exactly as Recreo wrote it.

use crate::model::engine::Fingerprint;

/// It is a comment, so that the file stays valid RON.
const PREFIX: &str = "// seal: ";

/// The line to end a file with, given the fingerprint of all that comes before it.
pub fn line(contents: Fingerprint) -> String {
    format!("{PREFIX}{:016x}\n", contents.finish())
}

pub fn add(contents: String) -> String {
    let seal = line(Fingerprint::new().bytes(contents.as_bytes()));
    contents + &seal
}

pub fn is_intact(text: &str) -> bool {
    text.rfind(PREFIX).is_some_and(|position| {
        let (contents, seal) = text.split_at(position);
        seal.trim_end() == line(Fingerprint::new().bytes(contents.as_bytes())).trim_end()
    })
}
