//! `replay`: a recording played back, in the window or the terminal.

use std::path::Path;
use std::time::Duration;

use clap::Args;

use crate::cli::args::{FileArg, RawValue, help_text, read_pause};
use crate::cli::console::{self, FormatArgs};
use crate::cli::error::CommandError;
use crate::external::{Launch, Opening};
use crate::model::games::{AnyGame, each_game};
use crate::store::recording;
use crate::text::{Text, tr};

/// The milliseconds between steps in the terminal, unless `--pause` is given.
pub const TERMINAL_PAUSE: u32 = 1000;

/// The arguments of `replay`.
#[derive(Args)]
pub struct ReplayArgs {
    #[command(flatten)]
    file: FileArg,

    #[command(flatten)]
    options: ReplayOptions,
}

/// The options that say how a recording is shown.
#[derive(Args)]
pub struct ReplayOptions {
    #[arg(long, value_name = "SECONDS", help = tr!(help_text(), "option-pause"))]
    pub pause: Option<RawValue>,

    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(text: Text, args: &ReplayArgs) -> Result<Option<Launch>, CommandError> {
    start(text, args.file.path(text)?, &args.options, None)
}

/// Replays a recording in the terminal, or returns how the window is to open on it.
///
/// With neither `--pause` nor a `window_pause`, the window goes at the game's own pace.
pub fn start(
    text: Text,
    path: &Path,
    options: &ReplayOptions,
    window_pause: Option<u32>,
) -> Result<Option<Launch>, CommandError> {
    let pause = match &options.pause {
        Some(value) => {
            read_pause(value.as_str()).map_err(|error| value.error(text.config_error(&error)))?
        }
        None => None,
    };
    let game = recording::read(path)?;

    let Some(format) = options.format.chosen() else {
        return Ok(Some(Launch {
            opening: Opening::Watch(game, pause.or(window_pause)),
            ..Launch::default()
        }));
    };
    let pause = Duration::from_millis(pause.unwrap_or(TERMINAL_PAUSE).into());
    each_game!(AnyGame, game, game => console::replay(text, &game, format, pause))?;
    Ok(None)
}
