//! The options that choose the towers' configuration and paths.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::args::{SetupArgs, any_path, help_text};
use crate::cli::error::CommandError;
use crate::cli::terminal::warn;
use crate::external::FileError;
use crate::external::towers::TowersFileError;
use crate::formats::towers::{config, paths};
use crate::model::games::Kind;
use crate::model::towers::{Config, Draft, Routes};
use crate::text::{Text, tr};

/// The files that a battle is set up from.
#[derive(Args)]
pub struct ConfigArgs {
    #[arg(long, value_name = "FILE", value_parser = any_path())]
    #[arg(help = tr!(help_text(), "option-config"))]
    config: Option<PathBuf>,

    #[arg(long, value_name = "FILE", value_parser = any_path())]
    #[arg(help = tr!(help_text(), "option-paths"))]
    paths: Option<PathBuf>,
}

/// The configuration that the options ask for.
///
/// A configuration file wins over `--difficulty`, and `--paths` over the paths that it names.
pub fn read(text: Text, args: &SetupArgs<ConfigArgs>) -> Result<Config, CommandError> {
    let difficulty = args.difficulty(text, Kind::Towers)?.unwrap_or_default();
    let mut notices = Vec::new();

    let config_file = args.legacy_config.as_ref().or(args.game.config.as_ref());
    let draft = match config_file {
        Some(path) if args.legacy_config.is_some() => Some(read_or_default(path, &mut notices)?),
        Some(path) => Some(config::read(path, &mut notices)?),
        None => None,
    };
    let routes = if let Some(path) = &args.game.paths {
        paths::load(path, &mut notices)?
    } else if let Some(draft) = &draft {
        config::routes(draft, config_file.map(PathBuf::as_path), &mut notices)?
    } else {
        Routes::default()
    };
    for notice in &notices {
        warn(&text.file_error(notice));
    }

    let config = match &draft {
        Some(draft) => Config::resolve(draft, Routes::default()),
        None => Config::preset(difficulty),
    };
    Ok(config.with_routes(routes))
}

/// The files that the options name, and the paths files that those name in turn.
pub fn files(args: &SetupArgs<ConfigArgs>) -> Vec<PathBuf> {
    let mut files: Vec<_> = args.game.paths.iter().cloned().collect();
    for path in args.legacy_config.iter().chain(&args.game.config) {
        files.push(path.clone());
        if let Ok(draft) = config::read(path, &mut Vec::new()) {
            files.extend(config::paths_file(&draft, Some(path)));
        }
    }
    files
}

/// Reads a configuration as the C version did: a missing file gives the defaults, and a notice.
fn read_or_default(path: &Path, notices: &mut Vec<FileError>) -> Result<Draft, FileError> {
    match config::read(path, notices) {
        Err(error) if error.is_missing() => {
            notices.push(FileError::new(path, TowersFileError::DefaultConfig));
            Ok(Draft::default())
        }
        result => result,
    }
}
