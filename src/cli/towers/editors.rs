//! `crear_camino` and `crear_configuracion`: the C version's commands that make a file, in an
//! editor or by questions in the terminal.

use std::path::Path;

use clap::Args;

use super::{config_questions, path_questions};
use crate::cli::args::{FileArg, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::terminal::{print_line, read_answer, warn};
use crate::external::{FileError, OpenedFile, Opening, has_display};
use crate::formats::towers::{config, paths};
use crate::store::disk;
use crate::text::{Text, tr};

/// The arguments of both.
#[derive(Args)]
pub struct EditorArgs {
    #[command(flatten)]
    file: FileArg,
    #[arg(long, help = tr!(help_text(), "option-questions"))]
    text: bool,
}

impl EditorArgs {
    fn wants_window(&self) -> bool {
        !self.text && has_display()
    }
}

/// Runs `crear_camino` in the terminal, or returns its first screen.
pub fn path_editor(context: &Context, args: &EditorArgs) -> Result<Option<Opening>, CommandError> {
    let text = context.text;
    let path = args.file.path(text)?;
    let routes = or_blank(text, paths::read(path));
    if args.wants_window() {
        return Ok(Some(Opening::Edit(OpenedFile::Paths(
            path.to_owned(),
            routes,
        ))));
    }
    save_answers(context, path, || {
        Ok(paths::write(&path_questions::ask(text, routes)?))
    })?;
    Ok(None)
}

/// Runs `crear_configuracion` in the terminal, or returns its first screen.
pub fn config_form(context: &Context, args: &EditorArgs) -> Result<Option<Opening>, CommandError> {
    let text = context.text;
    let path = args.file.path(text)?;
    // An empty file needs no notice here, where it is about to be filled in.
    let draft = or_blank(text, config::read(path, &mut Vec::new()));
    if args.wants_window() {
        return Ok(Some(Opening::Edit(OpenedFile::Config(
            path.to_owned(),
            draft,
        ))));
    }
    save_answers(context, path, || {
        Ok(config::write(&config_questions::ask(text, draft)?))
    })?;
    Ok(None)
}

/// Writes what some questions lead to. A file that cannot be written is refused before they start.
fn save_answers(
    context: &Context,
    path: &Path,
    ask: impl FnOnce() -> Result<String, CommandError>,
) -> Result<(), CommandError> {
    context.store.check_output(path, &[])?;
    disk::check_writable(path)?;
    disk::export(path, &ask()?)?;
    print_line(&tr!(
        context.text,
        "notice-written",
        file = path.display().to_string()
    ))
}

/// Prints a question, and returns the line that answers it, which may be blank.
pub(super) fn answer_to(question: &str, text: Text) -> Result<String, CommandError> {
    print_line(question)?;
    read_answer().ok_or_else(|| CommandError::Data(tr!(text, "questions-cut-short")))
}

/// What a file holds, or else a blank start, with a warning unless the file is simply new.
fn or_blank<T: Default>(text: Text, contents: Result<T, FileError>) -> T {
    contents.unwrap_or_else(|error| {
        if !error.is_missing() {
            warn(&text.file_error(&error));
        }
        T::default()
    })
}
