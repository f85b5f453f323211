//! `words check`, `words import` and `words list`.

use std::path::Path;

use serde_json::{Value, json};

use super::options::Options;
use super::terminal::{say, say_json, warn};
use super::{Failure, Session};
use crate::external::FileError;
use crate::external::hangman::{Layout, ListError, Preview};
use crate::formats::hangman;
use crate::model::hangman::{Entry, WordList, builtin};
use crate::model::language::Language;
use crate::text::{Text, tr};

/// A layout's name in `--layout` and in JSON.
fn key(layout: Layout) -> &'static str {
    match layout {
        Layout::Lines => "lines",
        Layout::Columns(_) => "columns",
        Layout::Swapped(_) => "swapped",
        Layout::Cells(_) => "cells",
        Layout::Cards => "cards",
        Layout::Kvtml => "kvtml",
    }
}

/// Reads the command's file in the layout asked for.
fn preview(options: &Options) -> Result<Preview, Failure> {
    let likeliest = hangman::read(&options.file()?, None)?;
    match options.choice(
        "layout",
        &likeliest
            .layouts
            .iter()
            .map(|layout| (key(*layout), *layout))
            .collect::<Vec<_>>(),
    )? {
        Some(layout) => Ok(hangman::read(&options.file()?, Some(layout))?),
        None => Ok(likeliest),
    }
}

fn require_words(preview: &Preview, path: &Path) -> Result<(), Failure> {
    if preview.list.entries.is_empty() {
        Err(FileError::new(path, ListError::NoWords).into())
    } else {
        Ok(())
    }
}

/// Which way the file was read, if there was a choice, and what was skipped.
fn remarks(text: Text, preview: &Preview) -> Vec<String> {
    let others: Vec<_> = preview
        .layouts
        .iter()
        .filter(|layout| **layout != preview.layout)
        .map(|layout| key(*layout))
        .collect();
    let way = (!others.is_empty()).then(|| {
        tr!(
            text,
            "read-as",
            layout = text.layout(preview.layout),
            others = others.join("|")
        )
    });
    way.into_iter()
        .chain(
            preview
                .skipped
                .iter()
                .map(|(line, skip)| tr!(text, "skipped-line", line = line, why = text.skip(*skip))),
        )
        .collect()
}

/// A list to play straight from its file.
pub(super) fn playable(text: Text, path: &Path) -> Result<WordList, Failure> {
    let preview = hangman::read(path, None)?;
    require_words(&preview, path)?;
    if !preview.skipped.is_empty() {
        warn(&format!(
            "{}: {}",
            path.display(),
            tr!(text, "lines-skipped", n = preview.skipped.len())
        ));
    }
    Ok(preview.list)
}

fn preview_json(text: Text, preview: &Preview) -> Value {
    let name = preview.list.name.as_str();
    let entry = |entry: &Entry| json!({ "word": entry.word, "clue": entry.clue, "category": entry.category.as_deref().unwrap_or(name) });
    json!({
        "entries": preview.list.entries.iter().map(entry).collect::<Value>(),
        "skipped": preview.skipped.iter().map(|(line, skip)| json!({ "line": line, "reason": text.skip(*skip) })).collect::<Value>(),
        "name": name,
        "layout": key(preview.layout),
    })
}

pub(super) fn check(session: &Session, options: &Options) -> Result<(), Failure> {
    let (text, preview) = (session.text, preview(options)?);
    if options.has("json") {
        say_json(&preview_json(text, &preview))?;
    } else {
        let mut lines = Vec::new();
        for (name, entries) in preview.list.categories() {
            lines.push(format!("{name}: {}", tr!(text, "words", n = entries.len())));
            let clue = |entry: &Entry| {
                entry
                    .clue
                    .as_ref()
                    .map(|clue| format!(": {clue}"))
                    .unwrap_or_default()
            };
            lines.extend(
                entries
                    .iter()
                    .map(|entry| format!("  {}{}", entry.word.as_str(), clue(entry))),
            );
        }
        say(&[lines, remarks(text, &preview)].concat().join("\n"))?;
    }
    require_words(&preview, &options.file()?)
}

pub(super) fn import(session: &mut Session, options: &Options) -> Result<(), Failure> {
    let (text, name, mut preview) = (session.text, options.name("name")?, preview(options)?);
    require_words(&preview, &options.file()?)?;
    preview.list.name = name.unwrap_or(preview.list.name);
    preview.list.name = session.store.keep(&preview.list, None)?;
    if options.has("json") {
        return say_json(&preview_json(text, &preview));
    }
    let kept = tr!(
        text,
        "list-kept",
        name = preview.list.name,
        n = preview.list.entries.len()
    );
    say(&[remarks(text, &preview), vec![kept]].concat().join("\n"))
}

pub(super) fn list(session: &mut Session, options: &Options) -> Result<(), Failure> {
    let (text, own) = (session.text, session.store.library::<WordList>());
    let built_in = Language::all()
        .iter()
        .copied()
        .map(|language| (builtin::list(language), language))
        .collect::<Vec<_>>();
    let lists = built_in
        .iter()
        .map(|(list, language)| (&**list, Some(language.code())))
        .chain(own.iter().map(|list| (list, None)));
    let (mut categories, mut lines) = (Vec::new(), Vec::new());
    for (list, language) in lists {
        for (name, entries) in list.categories() {
            let clued = entries.iter().filter(|entry| entry.clue.is_some()).count();
            let counts = tr!(text, "words-with-clues", n = entries.len(), clued = clued);
            lines.push(format!(
                "{name} ({}): {counts}",
                language.unwrap_or(list.name.as_str())
            ));
            categories.push(json!({
                "name": name,
                "language": language,
                "list": language.is_none().then_some(&list.name),
                "words": entries.iter().map(|entry| &entry.word).collect::<Vec<_>>(),
                "clues": entries.iter().map(|entry| &entry.clue).collect::<Vec<_>>(),
            }));
        }
    }
    if options.has("json") {
        say_json(&json!({ "categories": categories }))
    } else {
        say(&lines.join("\n"))
    }
}
