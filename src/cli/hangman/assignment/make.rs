//! `assignment make`: from a word list to the file that is handed out.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{FileArg, RawValue, SetupArgs, any_path, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::hangman::source;
use crate::cli::hangman::words::ReadingArgs;
use crate::cli::terminal::print_line;
use crate::model::games::Kind;
use crate::model::hangman::WordList;
use crate::model::hangman::assignment::Plan;
use crate::store::disk;
use crate::text::{Text, tr};

/// The arguments of `assignment make`.
#[derive(Args)]
pub struct MakeArgs {
    #[arg(value_parser = any_path(), help = tr!(help_text(), "argument-words"))]
    words: PathBuf,
    #[command(flatten)]
    file: FileArg,
    #[arg(long, help = tr!(help_text(), "argument-assignment"))]
    name: Option<RawValue>,
    #[arg(long, help = tr!(help_text(), "option-spelling"))]
    spelling: bool,
    #[arg(long, help = tr!(help_text(), "option-names"))]
    names: bool,
    #[command(flatten)]
    setup: SetupArgs<ReadingArgs>,
}

/// Stores an assignment, in place of any that has its name, and writes its file.
pub fn run(context: &mut Context, args: &MakeArgs) -> Result<(), CommandError> {
    let text = context.text;
    let Text(language) = text;
    let difficulty = args.setup.difficulty(text, Kind::Hangman)?;
    let name = args.name.as_ref().map(|name| name.name(text)).transpose()?;
    let path = args.file.path(text)?;
    let mut list = words(context, args)?;
    list.name = name.unwrap_or(list.name);

    let mut assignments = context.store.assignments().into_iter();
    let old = assignments.find(|assignment| assignment.is_named(&list.name));
    let mut plan = match &old {
        // Its number, if it has one, is this computer's alone.
        Some(old) => old.plan.with_list(WordList {
            name: old.plan.list.name.clone(),
            ..list
        }),
        None => Plan::new(list, language),
    };
    plan.difficulty = difficulty.unwrap_or_default();
    plan.spelling = args.spelling;
    plan.carries_names = args.names;
    if args.names {
        plan.pupils = context
            .store
            .roster()
            .present()
            .map(|player| player.id)
            .collect();
    }
    plan.check()
        .map_err(|error| CommandError::Data(text.plan_error(error)))?;
    context
        .store
        .check_output(path, std::slice::from_ref(&args.words))?;
    disk::check_writable(path)?;

    let name = old
        .as_ref()
        .map_or(plan.list.name.clone(), |old| old.name());
    let assignment = context
        .store
        .keep_assignment(old.as_ref().map(|old| old.id), plan)?;
    context.store.hand_out(&assignment, path)?;
    let facts = text.assignment_facts(&assignment);
    print_line(&match old {
        Some(_) => tr!(text, "assignment-corrected", name = name, facts = facts),
        None => tr!(text, "assignment-made", name = name, facts = facts),
    })
}

/// The words of a file or, if there is no such file, of the stored list or the category so named.
fn words(context: &mut Context, args: &MakeArgs) -> Result<WordList, CommandError> {
    let path = &args.words;
    if !path.exists()
        && let Some(source) = source::find_named(context, &path.to_string_lossy())
        && let Some(list) = source.to_list()
    {
        return Ok(list);
    }
    source::list_of(
        context.text,
        args.setup.game.read(context.text, path)?,
        path,
    )
}
