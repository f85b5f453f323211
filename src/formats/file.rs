//! Reading a file as text, whichever way it was saved, within a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::external::{FileError, FileErrorKind};

/// Bytes in the megabyte that limits are stated in.
pub const MEGABYTE: u64 = 1 << 20;

/// Reads a file of at most so many megabytes.
pub fn bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let unreadable =
        |error: std::io::Error| FileError::new(path, FileErrorKind::Unreadable(error.into()));
    let limit = megabytes * MEGABYTE;
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::new();
    if size <= limit {
        // A pipe or a device states no size.
        file.take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
    }
    if size.max(bytes.len() as u64) > limit {
        Err(FileError::new(path, FileErrorKind::TooLarge(megabytes)))
    } else {
        Ok(bytes)
    }
}

/// Reads a text file of at most so many megabytes.
pub fn text(path: &Path, megabytes: u64) -> Result<String, FileError> {
    decode(&bytes(path, megabytes)?).map_err(|kind| FileError::new(path, kind))
}

/// Decodes UTF-8, UTF-16 or Windows-1252, and makes every line end with a line feed.
pub fn decode(bytes: &[u8]) -> Result<String, FileErrorKind> {
    const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
    const DOCUMENTS: [&[u8]; 2] = [b"%PDF-", b"{\\rtf"];
    if WORKBOOKS.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(FileErrorKind::Workbook);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling(&bytes[mark..]).0;
    let strange = text
        .chars()
        .filter(|c| *c == '\u{fffd}' || (c.is_control() && !c.is_whitespace()))
        .count();
    if text.contains('\0')
        || strange > 8 + text.len() / 50
        || DOCUMENTS.iter().any(|magic| bytes.starts_with(magic))
    {
        return Err(FileErrorKind::NotText);
    }
    Ok(tidy_lines(&text))
}

/// Makes every line end with a line feed, and drops the marks that joined files leave inside.
pub fn tidy_lines(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{feff}', '\u{1a}'], "")
}

/// The encoding of text with no byte order mark.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |parity: usize| {
        bytes
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even * 8 && odd * 40 > bytes.len() => UTF_16LE,
        (even, odd) if even > odd * 8 && even * 40 > bytes.len() => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// The lines that say something, trimmed and numbered from 1. A `#` line is a comment.
pub fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}
