//! `words list`: every category, built in or stored.

use clap::Args;
use serde::Serialize;

use crate::cli::args::help_text;
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::model::hangman::WordList;
use crate::model::hangman::builtin::Group;
use crate::model::language::Language;
use crate::text::{Text, tr};

/// The arguments of `words list`.
#[derive(Args)]
pub struct ListArgs {
    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// The answer of `words list --json`.
#[derive(Serialize)]
struct CategoriesJson {
    categories: Vec<Category>,
}

/// One category, which is also its entry in JSON.
#[derive(Serialize)]
struct Category {
    name: String,
    /// The language's code, for a built-in category.
    language: Option<&'static str>,
    /// The list's name, for a stored category.
    list: Option<String>,
    words: Vec<String>,
    /// In the order of the words.
    clues: Vec<Option<String>>,
}

pub fn run(context: &mut Context, args: &ListArgs) -> Result<(), CommandError> {
    let mut categories = Vec::new();
    for group in Group::ALL {
        for language in Language::all() {
            let list = group.list(*language);
            categories.extend(categories_of(&list, Some(language.code())));
        }
    }
    for list in context.store.library::<WordList>() {
        categories.extend(categories_of(&list, None));
    }

    if args.json {
        return json::print(&CategoriesJson { categories });
    }
    for category in &categories {
        print_line(&summary(context.text, category))?;
    }
    Ok(())
}

/// The categories of a list. Only a built-in one has a `language`.
fn categories_of(list: &WordList, language: Option<&'static str>) -> Vec<Category> {
    let mut categories = Vec::new();
    for (name, entries) in list.categories() {
        let words = entries.iter().map(|entry| entry.word.as_str().to_owned());
        categories.push(Category {
            name: name.to_owned(),
            language,
            list: language.is_none().then(|| list.name.to_string()),
            words: words.collect(),
            clues: entries.iter().map(|entry| entry.clue.clone()).collect(),
        });
    }
    categories
}

/// A category's name, where it is from, and how many words and clues it has.
fn summary(text: Text, category: &Category) -> String {
    let origin = category.language.or(category.list.as_deref());
    let words = category.words.len();
    let clued = category.clues.iter().flatten().count();
    let counts = tr!(text, "words-with-clues", n = words, clued = clued);
    format!("{} ({}): {counts}", category.name, origin.unwrap_or(""))
}
