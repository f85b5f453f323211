//! The options that set a game up, gathered from every game.

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, FromArgMatches};

use super::value::display_name;
use super::{LegacyGame, RawValue, help_text, usage};
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::model::engine::Difficulty;
use crate::model::games::{Kind, Listed, each_kind};
use crate::text::{Text, tr};

/// `--difficulty`, and the options `G` of one game or of all.
#[derive(Args)]
pub struct SetupArgs<G: Args> {
    #[arg(long, value_name = "LEVEL", help = tr!(help_text(), "option-difficulty"))]
    difficulty: Option<RawValue>,

    #[command(flatten)]
    pub game: G,

    /// The C version's `config=F`, which only [`LegacyGame`] takes.
    #[arg(skip)]
    pub legacy_config: Option<PathBuf>,
}

impl<G: Args> SetupArgs<G> {
    /// The difficulty asked for, which must be one that this game has by name.
    pub fn difficulty(&self, text: Text, kind: Kind) -> Result<Option<Difficulty>, CommandError> {
        let Some(value) = &self.difficulty else {
            return Ok(None);
        };
        let mut named = kind.difficulties().to_vec();
        named.retain(|difficulty| *difficulty != Difficulty::Custom);
        let difficulty = value.one_of(text, &named, |difficulty| difficulty.key())?;
        Ok(Some(difficulty))
    }

    pub fn has_difficulty(&self) -> bool {
        self.difficulty.is_some()
    }

    /// For a kind that has neither.
    pub fn refuse_difficulty_and_secret(
        &self,
        text: Text,
        kind: Kind,
        secret: Option<&RawValue>,
    ) -> Result<(), CommandError> {
        for (option, is_given) in [
            ("--difficulty", self.has_difficulty()),
            ("--secret", secret.is_some()),
        ] {
            if is_given {
                return Err(CommandError::conflict(text, option, kind.key()));
            }
        }
        Ok(())
    }
}

impl SetupArgs<AnyGameArgs> {
    /// The options as one game takes them. It is an error if another game's were given.
    pub fn for_game<R: CliGame>(&self, text: Text) -> Result<SetupArgs<R::Args>, CommandError> {
        for &other in Kind::ALL {
            if other != R::KIND
                && let Some(option) = self.first_given(other)
            {
                return Err(CommandError::conflict(text, &option, R::KIND.key()));
            }
        }
        let game = R::Args::from_arg_matches(&self.game.matches)
            .map_err(|error| usage::translate(text, &error))?;
        Ok(SetupArgs {
            difficulty: self.difficulty.clone(),
            game,
            legacy_config: self.legacy_config.clone(),
        })
    }

    /// Whether any of a game's own options was given.
    pub fn has_options_of(&self, kind: Kind) -> bool {
        self.first_given(kind).is_some()
    }

    /// The name of the first of a game's own options that was given.
    fn first_given(&self, kind: Kind) -> Option<String> {
        if kind == LegacyGame::KIND && self.legacy_config.is_some() {
            return Some("--config".into());
        }
        for option in each_kind!(kind, R => options_of::<<R as CliGame>::Args>()) {
            let source = self.game.matches.value_source(option.get_id().as_str());
            if source == Some(ValueSource::CommandLine) {
                return Some(display_name(&option));
            }
        }
        None
    }
}

/// Every game's options, kept unread until [`SetupArgs::for_game`] is told which game is meant.
///
/// It does what a struct with a flattened field for each game would, but needs no list of them.
pub struct AnyGameArgs {
    matches: ArgMatches,
}

impl Args for AnyGameArgs {
    fn augment_args(mut command: clap::Command) -> clap::Command {
        for &kind in Kind::ALL {
            command = each_kind!(kind, R => <R as CliGame>::Args::augment_args(command));
        }
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for AnyGameArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let matches = matches.clone();
        Ok(Self { matches })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.matches = matches.clone();
        Ok(())
    }
}

/// Makes an option conflict with every option of a `SetupArgs<G>`.
pub fn conflicting_with_setup<G: Args>(option: Arg) -> Arg {
    let setup = options_of::<SetupArgs<G>>();
    option.conflicts_with_all(setup.iter().map(Arg::get_id))
}

/// The options that a type declares.
fn options_of<A: Args>() -> Vec<Arg> {
    let command = A::augment_args(clap::Command::default());
    command.get_arguments().cloned().collect()
}
