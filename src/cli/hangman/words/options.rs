//! The options that say how the file of a word list is read.

use std::path::Path;

use clap::Args;

use crate::cli::args::{FileArg, RawValue, help_text};
use crate::cli::error::CommandError;
use crate::external::Encoding;
use crate::external::hangman::{Choices, ColumnRole, Preview};
use crate::formats;
use crate::model::input::excerpt;
use crate::text::{Text, tr};

/// The file of a word list, and how to read it.
#[derive(Args)]
pub struct ListFileArgs {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// How to read the file of a word list.
#[derive(Args)]
pub struct ReadingArgs {
    #[arg(long, value_name = "WAY", help = tr!(help_text(), "option-layout"))]
    layout: Option<RawValue>,

    #[arg(long, value_name = "ROLES", help = tr!(help_text(), "option-columns"))]
    columns: Option<RawValue>,

    #[arg(long, value_name = "LABEL", help = tr!(help_text(), "option-encoding"))]
    encoding: Option<RawValue>,

    #[arg(long, value_name = "NAME", help = tr!(help_text(), "option-sheet"))]
    sheet: Option<RawValue>,
}

impl ListFileArgs {
    pub fn path(&self, text: Text) -> Result<&Path, CommandError> {
        self.file.path(text)
    }

    pub fn read(&self, text: Text) -> Result<Preview, CommandError> {
        self.reading.read(text, self.path(text)?)
    }
}

impl ReadingArgs {
    /// Reads a file as the options ask. What each can be depends on how the file reads with
    /// those before it.
    pub fn read(&self, text: Text, path: &Path) -> Result<Preview, CommandError> {
        let mut choices = Choices::default();
        if let Some(label) = &self.encoding {
            choices.encoding = Some(encoding(text, label)?);
        }
        let reading = |choices: &_| formats::hangman::read(path, choices).map(|read| read.reading);
        if let Some(name) = &self.sheet {
            choices.sheet = Some(sheet(text, name, &reading(&choices)?.sheets)?);
        }
        if let Some(way) = &self.layout {
            let layouts = reading(&choices)?.layouts;
            choices.layout = Some(way.one_of(text, &layouts, <&str>::from)?);
        }
        if let Some(roles) = &self.columns {
            choices.columns = Some(columns(text, roles, reading(&choices)?.columns.len())?);
        }
        Ok(formats::hangman::read(path, &choices)?)
    }
}

fn encoding(text: Text, label: &RawValue) -> Result<Encoding, CommandError> {
    let typed = label.as_str();
    let encoding = Encoding::for_label(typed);
    encoding.ok_or_else(|| label.error(tr!(text, "bad-encoding", typed = excerpt(typed))))
}

/// The place of the sheet with this name.
fn sheet(text: Text, name: &RawValue, sheets: &[String]) -> Result<usize, CommandError> {
    if sheets.is_empty() {
        return Err(name.error(tr!(text, "no-sheets")));
    }
    let places = Vec::from_iter(0..sheets.len());
    name.one_of(text, &places, |place| &sheets[*place])
}

/// Reads `word=2,clue=3` as the roles of so many columns.
fn columns(text: Text, typed: &RawValue, width: usize) -> Result<Vec<ColumnRole>, CommandError> {
    let malformed = || typed.error(tr!(text, "bad-columns"));
    let mut roles = vec![ColumnRole::Ignored; width];
    for pair in typed.as_str().split(',') {
        let (role, number) = pair.split_once('=').ok_or_else(malformed)?;
        let role: ColumnRole = role.trim().parse().map_err(|_| malformed())?;
        let number: usize = number.trim().parse().map_err(|_| malformed())?;
        if !(1..=width).contains(&number) {
            return Err(typed.error(tr!(text, "no-such-column", typed = number, n = width)));
        }
        if roles[number - 1] != ColumnRole::Ignored {
            return Err(malformed());
        }
        roles[number - 1] = role;
    }
    if !roles.contains(&ColumnRole::Word) {
        return Err(malformed());
    }
    Ok(roles)
}
