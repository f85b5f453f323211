//! `words check`, `words import` and `words list`.

mod file;
mod list;
mod options;

use clap::Subcommand;

pub use file::{require_words, warn_of_doubts};
pub use options::ReadingArgs;

use crate::cli::args::help_text;
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::text::tr;

/// The commands under `words`.
#[derive(Subcommand)]
pub enum WordsCommand {
    #[command(about = tr!(help_text(), "command-check"))]
    Check(file::CheckArgs),

    #[command(about = tr!(help_text(), "command-words-import"))]
    Import(file::ImportArgs),

    #[command(about = tr!(help_text(), "command-list"))]
    List(list::ListArgs),
}

pub fn run(context: &mut Context, command: &WordsCommand) -> Result<(), CommandError> {
    match command {
        WordsCommand::Check(args) => file::check(context.text, args),
        WordsCommand::Import(args) => file::import(context, args),
        WordsCommand::List(args) => list::run(context, args),
    }
}
