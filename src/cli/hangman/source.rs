//! The options that say where the word comes from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::words::{require_words, warn_of_doubts};
use crate::cli::args::{RawValue, any_path, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::terminal::warn;
use crate::external::hangman::{Choices, Preview};
use crate::formats;
use crate::model::hangman::builtin::Group;
use crate::model::hangman::{Source, Word, WordList, builtin, fold};
use crate::model::input::excerpt;
use crate::model::language::Language;
use crate::text::{Text, tr};

/// A category, a file of words, or a category within that file.
#[derive(Args)]
pub struct SourceArgs {
    #[arg(long, value_name = "NAME", help = tr!(help_text(), "option-category"))]
    category: Option<RawValue>,

    #[arg(long, value_name = "FILE", value_parser = any_path())]
    #[arg(help = tr!(help_text(), "option-words"))]
    pub words: Option<PathBuf>,
}

/// The source that the options ask for. With none, it is all the built-in words.
pub fn read(
    context: &mut Context,
    args: &SourceArgs,
    secret: Option<&RawValue>,
) -> Result<Source, CommandError> {
    let text = context.text;
    let Text(language) = text;
    if let Some(secret) = secret {
        return match Word::new(secret.as_str()) {
            Ok(word) => Ok(Source::secret(word, None)),
            Err(error) => Err(secret.error(text.word_error(error))),
        };
    }
    let list = match &args.words {
        Some(path) => Some(list_of(
            text,
            formats::hangman::read(path, &Choices::default())?,
            path,
        )?),
        None => None,
    };
    let Some(category) = &args.category else {
        return Ok(match list {
            Some(list) => Source::List(Arc::new(list), None),
            None => Source::built_in(language, None),
        });
    };

    let wanted = category.as_str();
    let found = match list {
        Some(list) => find_in_list(list, wanted),
        None => find_named(context, wanted),
    };
    found.ok_or_else(|| CommandError::Usage(tr!(text, "usage-category", typed = excerpt(wanted))))
}

/// The list that a file gave, to be played as it is, with warnings of any doubts and skipped lines.
pub fn list_of(text: Text, preview: Preview, path: &Path) -> Result<WordList, CommandError> {
    require_words(&preview, path)?;
    warn_of_doubts(text, &preview, path);
    if preview.skipped.count > 0 {
        let skipped = tr!(text, "lines-skipped", n = preview.skipped.count);
        warn(&format!("{}: {skipped}", path.display()));
    }
    Ok(preview.list)
}

/// The list's category of that name, or else the whole list if the name is its own.
fn find_in_list(list: WordList, wanted: &str) -> Option<Source> {
    let mut names = list.categories().into_iter().map(|(name, _)| name);
    let category = names.find(|name| is_same(name, wanted)).map(str::to_owned);
    if category.is_some() || is_same(list.name.as_str(), wanted) {
        Some(Source::List(Arc::new(list), category))
    } else {
        None
    }
}

/// A list or a category of that name among the stored lists.
fn find_in_library(context: &mut Context, wanted: &str) -> Option<Source> {
    let mut lists = context.store.library::<WordList>().into_iter();
    lists.find_map(|list| find_in_list(list, wanted))
}

/// The stored list or the category of this name, as `--category` finds it.
pub fn find_named(context: &mut Context, wanted: &str) -> Option<Source> {
    let Text(language) = context.text;
    find_in_library(context, wanted).or_else(|| find_built_in(language, wanted))
}

/// Built-in words of `language`, by a category's name or the word for "any" in whichever language.
fn find_built_in(language: Language, wanted: &str) -> Option<Source> {
    for &named_in in Language::all() {
        for (key, name) in Group::ALL.iter().flat_map(|group| group.names(named_in)) {
            let is_wanted = is_same(&key, wanted) || is_same(&name, wanted);
            if is_wanted && builtin::category(language, &key).is_some() {
                return Some(Source::built_in(language, Some(&key)));
            }
        }
    }
    for &named_in in Language::all() {
        if is_same(&builtin::conventions(named_in).any_category, wanted) {
            return Some(Source::built_in(language, None));
        }
    }
    None
}

/// Whether two names differ at most in letter case, accents and the spaces around them.
fn is_same(first: &str, second: &str) -> bool {
    let plain = |character| fold(character).unwrap_or(character);
    let first = first.trim().chars().map(plain);
    let second = second.trim().chars().map(plain);
    first.eq(second)
}
