//! The C version's spellings: `key=value` arguments, which win over the options they stand for.

use std::path::PathBuf;

use clap::Args;

use super::args::{LegacyGame, RawValue, SetupArgs, conflicting_with_setup, help_text};
use super::commands::play::{self, PlayOptions};
use super::commands::replay::{self, ReplayOptions};
use super::context::Context;
use super::error::CommandError;
use super::game::CliGame;
use crate::external::Launch;
use crate::text::{Text, tr};

/// The options of the C version's game.
type LegacyGameArgs = <LegacyGame as CliGame>::Args;

/// The arguments of `jugar`.
#[derive(Args)]
#[command(mut_arg("resume", conflicting_with_setup::<LegacyGameArgs>))]
pub struct JugarArgs {
    #[arg(value_name = "config=F | grabacion=F", help = tr!(help_text(), "argument-jugar"))]
    pairs: Vec<RawValue>,

    #[command(flatten)]
    options: PlayOptions,

    #[command(flatten)]
    setup: SetupArgs<LegacyGameArgs>,
}

/// Runs `jugar`, which is `play` for the C version's game.
pub fn jugar(context: &mut Context, mut args: JugarArgs) -> Result<Option<Launch>, CommandError> {
    let text = context.text;
    for pair in args.pairs.iter().map(Pair::new) {
        match pair.key.as_str() {
            "config" => args.setup.legacy_config = Some(pair.value(text)?.into()),
            "grabacion" => args.options.record = Some(pair.value(text)?.into()),
            _ => return Err(pair.unexpected(text)),
        }
    }
    if args.options.resume && args.setup.legacy_config.is_some() {
        return Err(CommandError::conflict(text, "--config", "--resume"));
    }
    play::start::<LegacyGame>(context, &args.options, &args.setup, play::Chosen::default())
}

/// The arguments of `poneme_la_repe`.
#[derive(Args)]
pub struct PonemeLaRepeArgs {
    #[arg(value_name = "grabacion=F | velocidad=S", help = tr!(help_text(), "argument-repe"))]
    pairs: Vec<RawValue>,

    #[command(flatten)]
    options: ReplayOptions,
}

/// Runs `poneme_la_repe`, which is `replay` with the same pause in the window as in the terminal.
pub fn poneme_la_repe(
    text: Text,
    mut args: PonemeLaRepeArgs,
) -> Result<Option<Launch>, CommandError> {
    let mut file = None;
    for pair in args.pairs.iter().map(Pair::new) {
        match pair.key.as_str() {
            "grabacion" => file = Some(PathBuf::from(pair.value(text)?)),
            "velocidad" => args.options.pause = Some(RawValue::new("--pause", pair.value(text)?)),
            _ => return Err(pair.unexpected(text)),
        }
    }
    let Some(file) = file else {
        return Err(CommandError::missing(text, "grabacion=F"));
    };
    replay::start(text, &file, &args.options, Some(replay::TERMINAL_PAUSE))
}

/// The positional arguments of `ranking`, where a game's name and the C version's pairs can mix.
#[derive(Default)]
pub struct RankingPairs {
    pub game: Option<RawValue>,
    /// `listar=N`.
    pub top: Option<RawValue>,
    /// `config=F`.
    pub config: Option<PathBuf>,
}

impl RankingPairs {
    pub fn read(text: Text, arguments: &[RawValue]) -> Result<Self, CommandError> {
        let mut found = Self::default();
        for pair in arguments.iter().map(Pair::new) {
            match pair.key.as_str() {
                "listar" => found.top = Some(RawValue::new("--top", pair.value(text)?)),
                "config" => found.config = Some(pair.value(text)?.into()),
                "" if found.game.is_none() => {
                    found.game = Some(RawValue::new("GAME", pair.value(text)?));
                }
                _ => return Err(pair.unexpected(text)),
            }
        }
        Ok(found)
    }
}

/// One `key=value` argument.
struct Pair<'a> {
    whole: &'a str,
    /// In small letters. It is empty if there is no `=`.
    key: String,
    value: &'a str,
}

impl<'a> Pair<'a> {
    fn new(argument: &'a RawValue) -> Self {
        let whole = argument.as_str();
        let (key, value) = whole.split_once('=').unwrap_or(("", whole));
        Self {
            whole,
            key: key.to_ascii_lowercase(),
            value,
        }
    }

    /// The value, which may not be empty.
    fn value(&self, text: Text) -> Result<&'a str, CommandError> {
        if self.value.is_empty() {
            let message = tr!(text, "usage-no-value", option = self.whole);
            return Err(CommandError::Usage(message));
        }
        Ok(self.value)
    }

    /// The error for a key that the command does not have.
    fn unexpected(&self, text: Text) -> CommandError {
        CommandError::unexpected(text, self.whole)
    }
}
