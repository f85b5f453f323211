//! `open`: the window, on a file of any kind.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{any_path, help_text};
use crate::external::Opening;
use crate::text::tr;

/// The arguments of `open`.
#[derive(Args)]
pub struct OpenArgs {
    #[arg(value_parser = any_path(), help = tr!(help_text(), "argument-file"))]
    file: Option<PathBuf>,
}

/// The first screen. Reading the file is left to the window, which can show what is wrong with it.
pub fn opening(args: OpenArgs) -> Opening {
    match args.file {
        Some(file) => Opening::File(file),
        None => Opening::Home,
    }
}
