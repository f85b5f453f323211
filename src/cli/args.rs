//! The commands, as clap reads them. Each one's options are beside the code that carries it out.

mod global;
mod help;
mod setup;
mod usage;
mod value;

use std::ffi::OsString;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};

pub use global::GlobalArgs;
pub use help::help_text;
pub use setup::{AnyGameArgs, SetupArgs, conflicting_with_setup};
pub use value::{FileArg, RawValue, any_path};

// `--pause` is written as the pause in the towers' configuration is.
pub use crate::model::towers::draft::read_pause;

use super::error::CommandError;
use super::{codebreaker, commands, hangman, legacy, towers};
use crate::text::{Text, tr};

/// The one game that the C version had, and so the one that its spellings mean.
pub type LegacyGame = crate::model::towers::Towers;

/// The whole command line.
#[derive(Parser)]
#[command(name = "recreo", about = tr!(help_text(), "command-recreo"))]
// On Windows the file's own name would point at the program that a terminal does not wait for.
#[command(bin_name = "recreo")]
#[command(version, disable_version_flag = true)]
struct Cli {
    #[command(flatten)]
    globals: GlobalArgs,

    // clap's own two flags are described in English.
    #[arg(long = "help", short = 'h', action = ArgAction::Help, global = true)]
    #[arg(help = tr!(help_text(), "option-help"))]
    _help: (),

    #[arg(long = "version", short = 'V', action = ArgAction::Version)]
    #[arg(help = tr!(help_text(), "option-version"))]
    _version: (),

    #[command(subcommand)]
    command: Option<Command>,
}

/// The commands, in the order of the help.
#[derive(Subcommand)]
pub enum Command {
    #[command(about = tr!(help_text(), "command-play"))]
    Play(commands::play::PlayArgs),

    #[command(about = tr!(help_text(), "command-stats"))]
    Stats(commands::stats::StatsArgs),

    #[command(about = tr!(help_text(), "command-ranking"))]
    Ranking(commands::ranking::RankingArgs),

    #[command(about = tr!(help_text(), "command-replay"))]
    Replay(commands::replay::ReplayArgs),

    #[command(about = tr!(help_text(), "command-open"))]
    Open(commands::open::OpenArgs),

    #[command(about = tr!(help_text(), "command-export"))]
    Export(FileArg),

    #[command(about = tr!(help_text(), "command-import"))]
    Import(commands::backup::ImportArgs),

    #[command(subcommand, about = tr!(help_text(), "command-words"))]
    Words(hangman::words::WordsCommand),
    #[command(subcommand, about = tr!(help_text(), "command-assignment"))]
    Assignment(hangman::assignment::AssignmentCommand),

    #[command(about = tr!(help_text(), "command-hint"))]
    Hint(codebreaker::ClueArgs),

    #[command(about = tr!(help_text(), "command-explain"))]
    Explain(codebreaker::ClueArgs),

    #[command(about = tr!(help_text(), "command-review"))]
    Review(codebreaker::review::ReviewArgs),

    #[command(about = tr!(help_text(), "command-solve"))]
    Solve(codebreaker::solve::SolveArgs),

    #[command(about = tr!(help_text(), "command-puzzle"))]
    Puzzle(codebreaker::puzzle::PuzzleArgs),

    #[command(about = tr!(help_text(), "command-campaign"))]
    Campaign(towers::campaign::CampaignArgs),
    #[command(about = tr!(help_text(), "command-daily"))]
    Daily(commands::daily::DailyArgs),

    #[command(about = tr!(help_text(), "command-jugar"))]
    Jugar(legacy::JugarArgs),

    #[command(name = "crear_camino", about = tr!(help_text(), "command-crear-camino"))]
    CrearCamino(towers::EditorArgs),

    #[command(name = "crear_configuracion")]
    #[command(about = tr!(help_text(), "command-crear-configuracion"))]
    CrearConfiguracion(towers::EditorArgs),

    #[command(name = "poneme_la_repe", about = tr!(help_text(), "command-poneme-la-repe"))]
    PonemeLaRepe(legacy::PonemeLaRepeArgs),

    #[command(about = tr!(help_text(), "command-generate"))]
    Generate(commands::generate::GenerateArgs),
}

/// What the arguments ask for.
pub enum Parsed {
    Command(Box<Command>),
    /// There are global options at most.
    NoCommand,
    /// The answer to `--help` or `--version`, to be printed.
    HelpOrVersion(String),
}

/// Reads the arguments, with any help or usage error in the language of `text`.
pub fn parse(text: Text, arguments: &[OsString]) -> Result<Parsed, CommandError> {
    let matches = parser(text).try_get_matches_from(arguments);
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(usage::translate(text, &error)),
        Err(answer) => return Ok(Parsed::HelpOrVersion(answer.to_string().trim_end().into())),
    };
    cli.globals.check(text)?;
    Ok(match cli.command {
        Some(command) => Parsed::Command(Box::new(command)),
        None => Parsed::NoCommand,
    })
}

/// The whole command line as clap describes it, in the language of `text`.
pub fn parser(text: Text) -> clap::Command {
    help::set_help_text(text);
    help::translate_headings(with_conventions(Cli::command()), text)
}

/// Applies what holds for every command and option to a command and those under it.
fn with_conventions(command: clap::Command) -> clap::Command {
    command
        // Of a repeated option, the last wins.
        .args_override_self(true)
        // A missing subcommand is a usage error like any other.
        .arg_required_else_help(false)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        // `--attempts -1` is then told the limits, and not that `-1` is an unknown option.
        .mut_args(|arg| {
            let is_option_with_value = !arg.is_positional() && arg.get_action().takes_values();
            arg.allow_negative_numbers(is_option_with_value)
        })
        .mut_subcommands(with_conventions)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::language::Language;

    /// clap checks here that no name is used twice, and that every conflict names a real option.
    #[test]
    fn every_command_is_well_formed_and_has_help() {
        fn assert_has_help(command: &clap::Command) {
            assert!(command.get_about().is_some(), "{command}");
            for arg in command.get_arguments() {
                assert!(arg.get_help().is_some(), "{command} {}", arg.get_id());
            }
            for subcommand in command.get_subcommands() {
                assert_has_help(subcommand);
            }
        }
        for &language in Language::all() {
            let parser = parser(Text(language));
            assert_has_help(&parser);
            parser.debug_assert();
        }
    }
}
