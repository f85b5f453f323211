//! Reading a file as text, whichever way it was saved, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};
use oem_cp::code_table::DECODING_TABLE_CP850;

use crate::external::{Encoding, FileError, FileErrorKind};

/// Bytes in the megabyte that limits are stated in.
pub const MEGABYTE: u64 = 1 << 20;

/// The kinds of file that offices have and that are not text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Container {
    /// What holds today's workbooks and documents.
    Zip,
    /// What holds Microsoft's older ones, and any with a password.
    Ole,
    Pdf,
    Rtf,
}

impl Container {
    /// The kind of file that begins with these bytes.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Self::Ole),
            [b'%', b'P', b'D', b'F', b'-', ..] => Some(Self::Pdf),
            [b'{', b'\\', b'r', b't', b'f', ..] => Some(Self::Rtf),
            _ => None,
        }
    }
}

/// The domain whose encodings the detector should expect. Spain's are those of English too.
const LIKELIEST_DOMAIN: &[u8] = b"es";
/// How many bytes the detector is shown, from the first that is not ASCII. It is slow over megabytes.
const DETECTED_BYTES: usize = 1 << 16;

/// How many control characters a text of any length may have.
const STRAY_CHARACTERS: usize = 8;
/// A text may have one more such character for every so many bytes.
const BYTES_PER_STRAY_CHARACTER: usize = 50;

/// Unmarked UTF-16 has over this many times as many zeros in its high bytes as in its low ones.
const UTF_16_ZERO_RATIO: usize = 8;
/// Unmarked UTF-16 has more than one zero high byte for every so many bytes.
const UTF_16_BYTES_PER_ZERO: usize = 40;

/// Marks the encoding at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Ctrl+Z, with which DOS programs end a file.
const END_OF_FILE_MARK: char = '\u{1a}';

/// Reads a file of at most so many megabytes.
pub fn bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    bytes_after_check(path, megabytes, 0, |_| Ok(()))
}

/// Does the same, unless `check` refuses the first so many bytes.
pub fn bytes_after_check(
    path: &Path,
    megabytes: u64,
    head_length: usize,
    check: impl FnOnce(&[u8]) -> Result<(), FileError>,
) -> Result<Vec<u8>, FileError> {
    let limit = megabytes * MEGABYTE;
    let file = File::open(path).map_err(unreadable(path))?;
    let size = file.metadata().map_err(unreadable(path))?.len();
    let mut bytes = Vec::new();
    read_up_to(&file, head_length as u64, &mut bytes).map_err(unreadable(path))?;
    check(&bytes)?;
    if size <= limit {
        bytes.reserve_exact((size as usize).saturating_sub(bytes.len()));
        // A pipe or a device states no size.
        read_up_to(&file, limit + 1, &mut bytes).map_err(unreadable(path))?;
    }
    if size.max(bytes.len() as u64) > limit {
        Err(FileError::new(path, FileErrorKind::TooLarge(megabytes)))
    } else {
        Ok(bytes)
    }
}

/// Reads the first so many bytes of a file.
pub fn head(path: &Path, length: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| read_up_to(&file, length as u64, &mut bytes))
        .map_err(unreadable(path))?;
    Ok(bytes)
}

fn read_up_to(file: &File, length: u64, bytes: &mut Vec<u8>) -> io::Result<usize> {
    file.take(length).read_to_end(bytes)
}

/// Turns the system's refusal to read a file into an error that names it.
pub fn unreadable(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::new(path, FileErrorKind::Unreadable(error.into()))
}

/// Reads a text file of at most so many megabytes.
pub fn text(path: &Path, megabytes: u64) -> Result<String, FileError> {
    decode(&bytes(path, megabytes)?).map_err(|kind| FileError::new(path, kind))
}

/// Decodes a text in the encoding that it seems to have.
pub fn decode(bytes: &[u8]) -> Result<String, FileErrorKind> {
    decode_as(bytes, likeliest_encoding(bytes))
}

/// Decodes a text, and makes every line end with a line feed.
pub fn decode_as(bytes: &[u8], encoding: Encoding) -> Result<String, FileErrorKind> {
    match Container::of(bytes) {
        Some(Container::Zip | Container::Ole) => return Err(FileErrorKind::Workbook),
        Some(Container::Pdf | Container::Rtf) => return Err(FileErrorKind::NotText),
        None => {}
    }
    let text = match encoding {
        Encoding::Standard(encoding) => encoding.decode(bytes).0,
        Encoding::Dos => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850).into(),
    };
    if looks_binary(&text) {
        return Err(FileErrorKind::NotText);
    }
    Ok(tidy_lines(&text))
}

/// Whether a decoded file has a null, or too many control characters, to be text.
fn looks_binary(text: &str) -> bool {
    let is_stray = |character: &char| character.is_ascii_control() && !character.is_whitespace();
    let allowed = STRAY_CHARACTERS + text.len() / BYTES_PER_STRAY_CHARACTER;
    text.contains('\0') || text.chars().filter(is_stray).count() > allowed
}

/// Makes every line end with a line feed, and drops the marks that joined files leave inside.
pub fn tidy_lines(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace([BYTE_ORDER_MARK, END_OF_FILE_MARK], "")
}

/// The encoding that a file's byte order mark states, or else the one that it seems to have.
pub fn likeliest_encoding(bytes: &[u8]) -> Encoding {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked
        .or_else(|| unmarked_utf_16(bytes))
        .unwrap_or_else(|| {
            let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES;
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
            detector.guess(Some(LIKELIEST_DOMAIN), Utf8Detection::Allow)
        });
    Encoding::Standard(encoding)
}

/// UTF-16 with no byte order mark, which the detector does not know and releases have read.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |parity: usize| {
        bytes
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    let even_zeros = zeros(0);
    let odd_zeros = zeros(1);
    // In UTF-16, the high byte of a basic Latin character is zero.
    let is_utf_16 = |high_zeros: usize, low_zeros: usize| {
        high_zeros > low_zeros * UTF_16_ZERO_RATIO
            && high_zeros * UTF_16_BYTES_PER_ZERO > bytes.len()
    };
    if is_utf_16(odd_zeros, even_zeros) {
        Some(UTF_16LE)
    } else {
        is_utf_16(even_zeros, odd_zeros).then_some(UTF_16BE)
    }
}

/// The lines that say something, trimmed and numbered from 1. A `#` line is a comment.
pub fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}
