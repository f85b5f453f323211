//! `words check` and `words import`, which read a file in the same way and report the same things.

use std::path::Path;

use clap::Args;
use serde::Serialize;

use super::options::ListFileArgs;
use crate::cli::args::{RawValue, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::json;
use crate::cli::terminal::{print_line, warn};
use crate::external::FileError;
use crate::external::hangman::{ListError, Preview};
use crate::model::hangman::WordList;
use crate::text::{Text, tr};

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
    let path = args.list.path(text)?;
    let preview = args.list.read(text)?;
    if args.json {
        json::print(&PreviewJson::new(text, &preview))?;
    } else {
        let mut lines = word_lines(text, &preview.list);
        lines.extend(remarks(text, &preview));
        print_line(&lines.join("\n"))?;
        warn_of_doubts(text, &preview, path);
    }
    require_words(&preview, path)
}

/// Stores a list, and reports the name that it was given.
pub fn import(context: &mut Context, args: &ImportArgs) -> Result<(), CommandError> {
    let text = context.text;
    let name = match &args.name {
        Some(name) => Some(name.name(text)?),
        None => None,
    };
    let path = args.list.path(text)?;
    let mut preview = args.list.read(text)?;
    require_words(&preview, path)?;
    if let Some(name) = name {
        preview.list.name = name;
    }
    preview.list.name = context.store.keep(&preview.list, None)?;

    if args.json {
        return json::print(&PreviewJson::new(text, &preview));
    }
    warn_of_doubts(text, &preview, path);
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

/// Prints each doubt about a file on standard error.
pub fn warn_of_doubts(text: Text, preview: &Preview, path: &Path) {
    for doubt in &preview.doubts {
        warn(&format!("{}: {}", path.display(), text.doubt(doubt)));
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
    let Preview {
        reading, skipped, ..
    } = preview;
    let others = reading
        .layouts
        .iter()
        .filter(|layout| **layout != reading.layout);
    let others: Vec<&str> = others.map(Into::into).collect();
    let mut lines = Vec::new();
    if !others.is_empty() {
        let layout = text.layout(reading);
        lines.push(tr!(
            text,
            "read-as",
            layout = layout,
            others = others.join("|")
        ));
    }
    for &(line, skip) in &skipped.listed {
        lines.push(text.skipped_line(line, skip));
    }
    if skipped.unlisted() > 0 {
        lines.push(tr!(text, "skipped-more", n = skipped.unlisted()));
    }
    lines
}

/// The answer of `words check --json` and `words import --json`.
#[derive(Serialize)]
struct PreviewJson<'a> {
    entries: Vec<EntryJson<'a>>,
    skipped: Vec<SkippedJson>,
    /// With any that are too many to list.
    skipped_count: usize,
    doubts: Vec<DoubtJson>,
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

/// Something that a person should look at.
#[derive(Serialize)]
struct DoubtJson {
    line: Option<usize>,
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
        let skipped = preview
            .skipped
            .listed
            .iter()
            .map(|&(line, skip)| SkippedJson {
                line,
                reason: text.skip(skip),
            });
        let doubts = preview.doubts.iter().map(|doubt| DoubtJson {
            line: doubt.line,
            reason: text.doubt_reason(&doubt.kind),
        });
        Self {
            entries: entries.collect(),
            skipped: skipped.collect(),
            skipped_count: preview.skipped.count,
            doubts: doubts.collect(),
            name,
            layout: preview.reading.layout.into(),
        }
    }
}
