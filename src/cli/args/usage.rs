//! clap's usage errors in the player's language.

use clap::error::{ContextKind, ErrorKind};

use crate::cli::error::CommandError;
use crate::model::input::excerpt;
use crate::text::{Text, tr};

/// Says what is wrong with the arguments, and what to try instead.
pub(super) fn translate(text: Text, error: &clap::Error) -> CommandError {
    let detail = |kind| error.get(kind).map(ToString::to_string);
    let argument = detail(ContextKind::InvalidArg)
        .or_else(|| detail(ContextKind::InvalidSubcommand))
        .unwrap_or_default();

    let problem = match error.kind() {
        ErrorKind::ArgumentConflict => {
            let later = detail(ContextKind::PriorArg).unwrap_or_default();
            return CommandError::conflict(text, first_option(&later), first_option(&argument));
        }
        ErrorKind::MissingRequiredArgument => tr!(text, "usage-missing", argument = argument),
        ErrorKind::MissingSubcommand => {
            let subcommands = detail(ContextKind::ValidSubcommand).unwrap_or_default();
            tr!(text, "usage-missing", argument = subcommands)
        }
        ErrorKind::InvalidValue => tr!(text, "usage-no-value", option = argument),
        _ => tr!(text, "usage-unknown", argument = excerpt(&argument)),
    };

    let suggestion =
        detail(ContextKind::SuggestedArg).or_else(|| detail(ContextKind::SuggestedSubcommand));
    let advice = match suggestion {
        Some(other) => tr!(text, "usage-suggestion", other = other),
        None => tr!(text, "usage-see-help"),
    };
    CommandError::Usage(format!("{problem} {advice}"))
}

/// The first name in one of clap's lists: `--seed` in `--seed <N>, --resume`.
fn first_option(options: &str) -> &str {
    options.split([' ', ',']).next().unwrap_or(options)
}
