//! `generate`: the manual page, the licence notices, or a shell's completions.

use std::io;

use clap::Args;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::args::{self, RawValue, help_text};
use crate::cli::error::CommandError;
use crate::cli::terminal::print_line;
use crate::model::licences::{self, Licence};
use crate::text::{Text, tr};

/// What stands for a tab, which like any control character is never printed.
const INDENT: &str = "    ";

/// The arguments of `generate`.
#[derive(Args)]
pub struct GenerateArgs {
    #[arg(help = tr!(help_text(), "argument-what"))]
    what: RawValue,
}

pub fn run(text: Text, args: &GenerateArgs) -> Result<(), CommandError> {
    let what = args.what.as_str();
    if what == "notices" {
        return print_notices();
    }
    let mut parser = args::parser(text);
    let mut output = Vec::new();
    if what == "man" {
        write_manual(parser, &mut output).map_err(|error| CommandError::Data(error.to_string()))?;
    } else if let Ok(shell) = what.parse::<Shell>() {
        clap_complete::generate(shell, &mut parser, "recreo", &mut output);
    } else {
        return Err(CommandError::Usage(tr!(
            text,
            "usage-choice",
            option = "generate",
            typed = what,
            choices = "man, notices, bash, zsh, fish, powershell"
        )));
    }
    print_line(&String::from_utf8_lossy(&output).replace('\t', INDENT))
}

/// Prints the licences of Recreo and of what it is built from.
fn print_notices() -> Result<(), CommandError> {
    const RULE: &str = "------------------------------------------------------------------------";
    for Licence {
        libraries,
        name,
        text,
    } in licences::all()
    {
        print_line(&format!(
            "{RULE}\n{libraries}\n{name}\n{RULE}\n\n{}\n",
            text.trim_end().replace('\r', "")
        ))?;
    }
    Ok(())
}

/// Writes one page that holds the help of every command.
fn write_manual(mut parser: clap::Command, output: &mut Vec<u8>) -> io::Result<()> {
    parser.build();
    let mut helps = Vec::new();
    collect_help(&mut parser, &mut helps);

    let manual = Man::new(parser.after_long_help(helps.join("\n")));
    manual.render_title(output)?;
    manual.render_name_section(output)?;
    manual.render_synopsis_section(output)?;
    manual.render_extra_section(output)
}

/// Adds the help of a command, and then that of each command under it.
fn collect_help(command: &mut clap::Command, helps: &mut Vec<String>) {
    helps.push(command.render_long_help().to_string());
    for subcommand in command.get_subcommands_mut() {
        collect_help(subcommand, helps);
    }
}
