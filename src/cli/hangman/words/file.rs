//! `words check` and `words import`, which read a file in the same way and report the same things.

use std::path::Path;

use clap::Args;
use serde::Serialize;

use crate::cli::args::{FileArg, RawValue, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::external::FileError;
use crate::external::hangman::{Layout, ListError, Preview};
use crate::formats;
use crate::model::hangman::WordList;
use crate::text::{Text, tr};

/// The file of a word list, and how to read it.
#[derive(Args)]
struct ListFileArgs {
    #[command(flatten)]
    file: FileArg,

    #[arg(long, value_name = "WAY", help = tr!(help_text(), "option-layout"))]
    layout: Option<RawValue>,
}

impl ListFileArgs {
    /// Reads the file in the likeliest layout, or in another that fits it if one was asked for.
    fn read(&self, text: Text) -> Result<Preview, CommandError> {
        let path = self.file.path(text)?;
        let likeliest = formats::hangman::read(path, None)?;
        let Some(asked) = &self.layout else {
            return Ok(likeliest);
        };
        let layout = asked.one_of(text, &likeliest.layouts, |layout| layout_key(*layout))?;
        Ok(formats::hangman::read(path, Some(layout))?)
    }
}

/// The arguments of `words check`.
#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    list: ListFileArgs,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// The arguments of `words import`.
#[derive(Args)]
pub struct ImportArgs {
    #[command(flatten)]
    list: ListFileArgs,

    #[arg(long, help = tr!(help_text(), "option-name"))]
    name: Option<RawValue>,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// Reports what a file holds. One with no words fails only afterwards, to show what was skipped.
pub fn check(text: Text, args: &CheckArgs) -> Result<(), CommandError> {
    let preview = args.list.read(text)?;
    if args.json {
        json::print(&PreviewJson::new(text, &preview))?;
    } else {
        let mut lines = word_lines(text, &preview.list);
        lines.extend(remarks(text, &preview));
        print_line(&lines.join("\n"))?;
    }
    require_words(&preview, args.list.file.path(text)?)
}

/// Stores a list, and reports the name that it was given.
pub fn import(context: &mut Context, args: &ImportArgs) -> Result<(), CommandError> {
    let text = context.text;
    let name = match &args.name {
        Some(name) => Some(name.name(text)?),
        None => None,
    };
    let mut preview = args.list.read(text)?;
    require_words(&preview, args.list.file.path(text)?)?;
    if let Some(name) = name {
        preview.list.name = name;
    }
    preview.list.name = context.store.keep(&preview.list, None)?;

    if args.json {
        return json::print(&PreviewJson::new(text, &preview));
    }
    let WordList { name, entries } = &preview.list;
    let mut lines = remarks(text, &preview);
    lines.push(tr!(text, "list-kept", name = name, n = entries.len()));
    print_line(&lines.join("\n"))
}

/// Refuses a file that gave no word to play.
pub fn require_words(preview: &Preview, path: &Path) -> Result<(), CommandError> {
    if preview.list.entries.is_empty() {
        return Err(FileError::new(path, ListError::NoWords).into());
    }
    Ok(())
}

/// A layout's name in `--layout` and in JSON.
fn layout_key(layout: Layout) -> &'static str {
    match layout {
        Layout::Lines => "lines",
        Layout::Columns(_) => "columns",
        Layout::Swapped(_) => "swapped",
        Layout::Cells(_) => "cells",
        Layout::Cards => "cards",
        Layout::Kvtml => "kvtml",
    }
}

/// Each category, and under it its words with their clues.
fn word_lines(text: Text, list: &WordList) -> Vec<String> {
    let mut lines = Vec::new();
    for (category, entries) in list.categories() {
        let count = tr!(text, "words", n = entries.len());
        lines.push(format!("{category}: {count}"));
        for entry in entries {
            let word = entry.word.as_str();
            lines.push(match &entry.clue {
                Some(clue) => format!("  {word}: {clue}"),
                None => format!("  {word}"),
            });
        }
    }
    lines
}

/// Which way the file was read, if there was a choice, and what was skipped.
fn remarks(text: Text, preview: &Preview) -> Vec<String> {
    let mut other_layouts = Vec::new();
    for &layout in &preview.layouts {
        if layout != preview.layout {
            other_layouts.push(layout_key(layout));
        }
    }
    let mut lines = Vec::new();
    if !other_layouts.is_empty() {
        let layout = text.layout(preview.layout);
        let others = other_layouts.join("|");
        lines.push(tr!(text, "read-as", layout = layout, others = others));
    }
    for &(line, skip) in &preview.skipped {
        let why = text.skip(skip);
        lines.push(tr!(text, "skipped-line", line = line, why = why));
    }
    lines
}

/// The answer of `words check --json` and `words import --json`.
#[derive(Serialize)]
struct PreviewJson<'a> {
    entries: Vec<EntryJson<'a>>,
    skipped: Vec<SkippedJson>,
    name: &'a str,
    layout: &'static str,
}

/// A word that can be played.
#[derive(Serialize)]
struct EntryJson<'a> {
    word: &'a str,
    clue: Option<&'a str>,
    /// The row's own, or else the list's name.
    category: &'a str,
}

/// A line that gave no word.
#[derive(Serialize)]
struct SkippedJson {
    line: usize,
    reason: String,
}

impl<'a> PreviewJson<'a> {
    fn new(text: Text, preview: &'a Preview) -> Self {
        let name = preview.list.name.as_str();
        let entries = preview.list.entries.iter().map(|entry| EntryJson {
            word: entry.word.as_str(),
            clue: entry.clue.as_deref(),
            category: entry.category.as_deref().unwrap_or(name),
        });
        let skipped = preview.skipped.iter().map(|&(line, skip)| SkippedJson {
            line,
            reason: text.skip(skip),
        });
        Self {
            entries: entries.collect(),
            skipped: skipped.collect(),
            name,
            layout: layout_key(preview.layout),
        }
    }
}
