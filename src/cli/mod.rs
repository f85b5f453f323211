//! The command line. `docs/commands.md` is its contract.
//!
//! [`args`] declares the commands, and [`run_command`] hands each to the file that carries it out.
//! What is particular to a game is in that game's folder, behind the trait [`game::CliGame`].

mod args;
mod commands;
mod console;
mod context;
mod error;
mod game;
mod json;
mod legacy;
mod terminal;

mod codebreaker;
mod hangman;
mod towers;

use std::ffi::OsString;

use args::{Command, GlobalArgs};
use context::Context;
use error::CommandError;
pub use terminal::warn;

use crate::external::{Launch, Opening};
use crate::store::Store;
use crate::text::{self, Text};

/// What is left to do once the arguments have been dealt with.
pub enum Next {
    Exit(u8),
    Window(Box<(Store, Launch)>),
}

/// Runs a command, or says how to open the window. The first argument is the program's name.
pub fn run(arguments: &[OsString]) -> Next {
    #[cfg(windows)]
    terminal::attach_console();
    if arguments.len() <= 1 {
        // A double click should not wait for the parser to be built or the phrases to be read.
        let store = GlobalArgs::from_environment().store();
        return Next::Window(Box::new((store, Launch::default())));
    }

    let globals = GlobalArgs::find(arguments);
    let mut store = globals.store();
    let language = globals
        .language()
        .or_else(|| store.preferences().language)
        .unwrap_or_else(text::system_language);
    let text = Text(language);
    let mut context = Context { store, text };

    match run_command(&mut context, arguments) {
        Ok(Some(mut launch)) => {
            launch.language = globals.language();
            Next::Window(Box::new((context.store, launch)))
        }
        Ok(None) => {
            context.print_warnings();
            Next::Exit(error::SUCCESS)
        }
        Err(error) => {
            context.print_warnings();
            if let Some(message) = error.message(text) {
                warn(&message);
            }
            Next::Exit(error.status())
        }
    }
}

/// Carries out the command that the arguments name. Returns a [`Launch`] if it needs the window.
fn run_command(
    context: &mut Context,
    arguments: &[OsString],
) -> Result<Option<Launch>, CommandError> {
    let text = context.text;
    let command = match args::parse(text, arguments)? {
        args::Parsed::Command(command) => *command,
        args::Parsed::NoCommand => return Ok(Some(Launch::default())),
        args::Parsed::HelpOrVersion(answer) => {
            terminal::print_line(&answer)?;
            return Ok(None);
        }
    };
    let or_in_text = |launch| Launch {
        in_terminal: Some(in_text_mode(arguments)),
        ..launch
    };
    match command {
        Command::Play(args) => return Ok(commands::play::run(context, &args)?.map(or_in_text)),
        Command::Replay(args) => return Ok(commands::replay::run(text, &args)?.map(or_in_text)),
        Command::Jugar(args) => return Ok(legacy::jugar(context, args)?.map(or_in_text)),
        Command::PonemeLaRepe(args) => {
            return Ok(legacy::poneme_la_repe(text, args)?.map(or_in_text));
        }
        Command::Open(args) => return Ok(Some(window(commands::open::opening(args)))),
        Command::CrearCamino(args) => return Ok(towers::path_editor(context, &args)?.map(window)),
        Command::CrearConfiguracion(args) => {
            return Ok(towers::config_form(context, &args)?.map(window));
        }
        Command::Stats(args) => commands::stats::run(context, &args)?,
        Command::Ranking(args) => commands::ranking::run(context, args)?,
        Command::Export(file) => commands::backup::export(context, &file)?,
        Command::Import(args) => commands::backup::import(context, &args)?,
        Command::Generate(args) => commands::generate::run(text, &args)?,
        Command::Words(command) => hangman::words::run(context, &command)?,
        Command::Assignment(command) => hangman::assignment::run(context, &command)?,
        Command::Hint(args) => codebreaker::hint::run(text, &args)?,
        Command::Explain(args) => codebreaker::explain::run(text, &args)?,
        Command::Puzzle(args) => codebreaker::puzzle::run(text, &args)?,
        Command::Campaign(args) => towers::campaign::run(context, &args)?,
        Command::Daily(args) => commands::daily::run(text, &args)?,
        Command::Review(args) => codebreaker::review::run(text, &args)?,
        Command::Solve(args) => codebreaker::solve::run(text, &args)?,
    }
    Ok(None)
}

/// Asks for the window, on this first screen.
fn window(opening: Opening) -> Launch {
    Launch {
        opening,
        ..Launch::default()
    }
}

/// The command as it was typed, with `--text`.
fn in_text_mode(arguments: &[OsString]) -> String {
    let mut words = vec!["recreo".to_owned()];
    for argument in arguments
        .iter()
        .skip(1)
        .map(|argument| argument.to_string_lossy())
    {
        let needs_quotes = argument.contains(char::is_whitespace);
        words.push(if needs_quotes {
            format!("\"{argument}\"")
        } else {
            argument.into()
        });
    }
    words.join(" ") + " --text"
}
