//! `crear_camino` and `crear_configuracion`: the C version's commands that open an editor.

use crate::cli::args::FileArg;
use crate::cli::error::CommandError;
use crate::cli::terminal::warn;
use crate::external::{FileError, OpenedFile, Opening};
use crate::formats::towers::{config, paths};
use crate::text::Text;

/// The first screen of `crear_camino`.
pub fn path_editor(text: Text, file: &FileArg) -> Result<Opening, CommandError> {
    let path = file.path(text)?;
    let routes = or_blank(text, paths::read(path));
    Ok(Opening::Edit(OpenedFile::Paths(path.to_owned(), routes)))
}

/// The first screen of `crear_configuracion`.
pub fn config_form(text: Text, file: &FileArg) -> Result<Opening, CommandError> {
    let path = file.path(text)?;
    let draft = or_blank(text, config::read(path));
    Ok(Opening::Edit(OpenedFile::Config(path.to_owned(), draft)))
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
