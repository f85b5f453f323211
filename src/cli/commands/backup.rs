//! `export` and `import`: the data folder to and from one backup file.

use std::path::Path;

use indicatif::ProgressBar;

use crate::cli::args::FileArg;
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::terminal::print_line;
use crate::external::FileError;
use crate::model::engine::Stop;
use crate::store::{Progress, Store};
use crate::text::tr;

pub fn export(context: &mut Context, file: &FileArg) -> Result<(), CommandError> {
    let count = with_bar(context, file, Store::export)?;
    print_line(&tr!(context.text, "exported", n = count))
}

pub fn import(context: &mut Context, file: &FileArg) -> Result<(), CommandError> {
    let count = with_bar(context, file, Store::import)?;
    print_line(&tr!(context.text, "imported", n = count))
}

/// Runs an export or an import with a progress bar, which shows only in a terminal.
fn with_bar(
    context: &mut Context,
    file: &FileArg,
    work: fn(&mut Store, &Path, Progress) -> Result<usize, FileError>,
) -> Result<usize, CommandError> {
    let path = file.path(context.text)?;
    let bar = ProgressBar::new(100);
    let progress = Progress::new(Stop::default(), |percent| bar.set_position(percent.into()));
    let count = work(&mut context.store, path, progress);
    bar.finish_and_clear();
    Ok(count?)
}
