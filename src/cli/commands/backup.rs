//! `export` and `import`: the data folder to and from one backup file.

use crate::cli::args::FileArg;
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::terminal::print_line;
use crate::text::tr;

pub fn export(context: &mut Context, file: &FileArg) -> Result<(), CommandError> {
    let text = context.text;
    let count = context.store.export(file.path(text)?)?;
    print_line(&tr!(text, "exported", n = count))
}

pub fn import(context: &mut Context, file: &FileArg) -> Result<(), CommandError> {
    let text = context.text;
    let count = context.store.import(file.path(text)?)?;
    print_line(&tr!(text, "imported", n = count))
}
