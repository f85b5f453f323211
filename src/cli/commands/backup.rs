//! `export` and `import`: the data folder to a backup, and backups, assignments and results into it.

use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::ProgressBar;

use crate::cli::args::{FileArg, any_path, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::terminal::print_line;
use crate::external::{Arrivals, FileError};
use crate::model::engine::Stop;
use crate::store::{Progress, Store, is_class_file};
use crate::text::tr;

/// The arguments of `import`.
#[derive(Args)]
pub struct ImportArgs {
    #[arg(id = "file", required = true, value_parser = any_path(), help = tr!(help_text(), "argument-import"))]
    files: Vec<PathBuf>,
}

pub fn export(context: &mut Context, file: &FileArg) -> Result<(), CommandError> {
    let count = with_bar(context, file.path(context.text)?, Store::export)?;
    print_line(&tr!(context.text, "exported", n = count))
}

/// Brings in each file that can be. If any cannot, the command fails once the others are in.
pub fn import(context: &mut Context, args: &ImportArgs) -> Result<(), CommandError> {
    let text = context.text;
    if args.files.iter().any(|path| path.as_os_str().is_empty()) {
        return Err(CommandError::missing(text, "FILE"));
    }
    let (mut arrivals, mut faults) = (Arrivals::default(), Vec::new());
    for path in &args.files {
        if is_class_file(path) {
            match context.store.bring(path) {
                Ok(mut brought) => {
                    faults.append(&mut brought.refused);
                    arrivals.add(brought);
                }
                Err(fault) => faults.push(fault),
            }
        } else {
            match with_bar(context, path, Store::import) {
                Ok(count) => print_line(&tr!(text, "imported", n = count))?,
                Err(fault) => faults.push(fault),
            }
        }
    }
    if arrivals != Arrivals::default() {
        print_line(&text.arrivals(&arrivals))?;
    }
    if faults.is_empty() {
        return Ok(());
    }
    let messages: Vec<_> = faults.iter().map(|fault| text.file_error(fault)).collect();
    Err(CommandError::Data(messages.join("\n")))
}

/// Runs an export or an import with a progress bar, which shows only in a terminal.
fn with_bar(
    context: &mut Context,
    path: &Path,
    work: fn(&mut Store, &Path, Progress) -> Result<usize, FileError>,
) -> Result<usize, FileError> {
    let bar = ProgressBar::new(100);
    let progress = Progress::new(Stop::default(), |percent| bar.set_position(percent.into()));
    let count = work(&mut context.store, path, progress);
    bar.finish_and_clear();
    count
}
