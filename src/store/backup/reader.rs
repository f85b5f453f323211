//! Taking a backup's text apart into entries, whatever its format.

use std::ops::Range;
use std::path::Path;

use super::entry::{Entry, Format1};
use super::{CLOSING, Progress};
use crate::external::{FileError, FileErrorKind};
use crate::store::{document, format_1};

/// Reads the backup at `path`, as one stage of some work.
pub struct Reader<'a, 'b> {
    pub path: &'a Path,
    pub progress: &'a mut Progress<'b>,
    pub stage: Range<u8>,
}

impl Reader<'_, '_> {
    /// Hands each entry of the file's text to `take`, and stops at the first error.
    pub fn read(
        self,
        text: String,
        take: impl FnMut(Entry) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        if format_1::FORMAT.is_stated_in(&text) {
            self.read_format_1(text, take)
        } else {
            self.read_lines(&text, take)
        }
    }

    /// Reads the entries between the opening line and the closing one.
    fn read_lines(
        mut self,
        text: &str,
        mut take: impl FnMut(Entry) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        let path = self.path;
        if !text.lines().rev().any(|line| line.trim() == CLOSING) {
            return Err(FileError::new(path, FileErrorKind::CutShort));
        }
        let total = text.lines().count();
        let damaged_at = |number| FileError::at(path, number, FileErrorKind::Damaged);
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with("//"));
        if let Some((number, opening)) = lines.next()
            && !opening.ends_with('[')
        {
            return Err(damaged_at(number));
        }
        for (number, line) in lines.by_ref().take_while(|(_, line)| *line != CLOSING) {
            self.reach(number, total)?;
            document::decode(line.trim_end_matches(','), path)
                .and_then(&mut take)
                .map_err(|error| self.at_line(error, number))?;
        }
        match lines.next() {
            Some((number, _)) => Err(damaged_at(number)),
            None => Ok(()),
        }
    }

    fn read_format_1(
        mut self,
        text: String,
        mut take: impl FnMut(Entry) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        let entries = document::decode::<Format1>(&text, self.path)?.into_entries();
        drop(text);
        let total = entries.len();
        for (done, entry) in entries.into_iter().enumerate() {
            self.reach(done, total)?;
            take(entry)?;
        }
        Ok(())
    }

    fn reach(&mut self, done: usize, total: usize) -> Result<(), FileError> {
        self.progress.reach(self.stage.clone(), done, total);
        self.progress.check(self.path)
    }

    fn at_line(&self, error: FileError, line: usize) -> FileError {
        let line = (error.file == self.path).then_some(line);
        FileError { line, ..error }
    }
}
