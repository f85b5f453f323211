//! The commands and their options, with help in the player's language.

use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;

use super::Failure;
use super::terminal::say;
use crate::text::{Text, tr};

const BOARD: &str = "difficulty=LEVEL length=T letters=L attempts=M repeats";
const WORDS: &str = "category=NAME words=FILE";
const TOWERS: &str = "config=FILE paths=FILE";
const PLAY: &str = "player=NAME seed=N record=FILE resume text json";

/// The whole command line.
pub fn command(text: Text) -> Command {
    let command = |name: &'static str, positionals: &[Arg], options: &[&str]| {
        let options = options
            .iter()
            .flat_map(|options| options.split(' '))
            .map(|spec| option(text, spec));
        let positionals = positionals
            .iter()
            .map(|positional| positional.clone().help_heading(tr!(text, "help-arguments")));
        Command::new(name)
            .about(tr!(text, format!("command-{}", name.replace('_', "-"))))
            .args(positionals)
            .args(options)
            .args_override_self(true)
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .subcommand_help_heading(tr!(text, "help-commands"))
            .help_template(format!(
                "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}",
                tr!(text, "help-usage")
            ))
    };
    let positional = |id: &'static str, name: &'static str, help: &str| {
        Arg::new(id)
            .value_name(name)
            .help(tr!(text, help))
            .value_parser(value_parser!(std::ffi::OsString))
    };
    let file = [positional("file", "FILE", "argument-file").required(true)];
    let game = [positional("game", "GAME", "argument-game").required(true)];
    let pairs = |name, help| {
        [positional("pairs", name, help)
            .num_args(0..)
            .action(ArgAction::Append)]
    };
    let clues = [
        positional("clues", "GUESS=EXACT,MISPLACED", "argument-clues")
            .num_args(0..)
            .action(ArgAction::Append),
    ];
    let words = command("words", &[], &[])
        .subcommand_required(true)
        .subcommands([
            command("check", &file, &["layout=WAY json"]),
            command("import", &file, &["layout=WAY name=NAME json"])
                .about(tr!(text, "command-words-import")),
            command("list", &[], &["json"]),
        ]);
    let help = Arg::new("help")
        .long("help")
        .short('h')
        .action(ArgAction::Help)
        .help(tr!(text, "option-help"));
    let version = Arg::new("version")
        .long("version")
        .short('V')
        .action(ArgAction::Version)
        .help(tr!(text, "option-version"));
    command("recreo", &[], &[])
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .args(
            [
                option(text, "data-dir=DIR"),
                option(text, "lang=en|es"),
                help,
            ]
            .map(|option| option.global(true).help_heading(tr!(text, "help-options"))),
        )
        .arg(version.help_heading(tr!(text, "help-options")))
        .subcommands([
            command(
                "play",
                &game,
                &[PLAY, BOARD, "secret=SECRET", WORDS, TOWERS],
            ),
            command("stats", &[], &["player=NAME json"]),
            command(
                "ranking",
                &pairs("GAME | listar=N | config=F", "argument-ranking"),
                &["top=N form json csv", BOARD, WORDS, TOWERS],
            ),
            command("replay", &file, &["pause=SECONDS text json"]),
            command("open", &[file[0].clone().required(false)], &[]),
            command("export", &file, &[]),
            command("import", &file, &[]),
            words,
            command("hint", &clues, &[BOARD, "json"]),
            command("review", &file, &["json"]),
            command(
                "solve",
                &[],
                &[BOARD, "strategy=NAME games=N seed=N threads=N json"],
            ),
            command(
                "jugar",
                &pairs("config=F | grabacion=F", "argument-jugar"),
                &[PLAY, "difficulty=LEVEL", TOWERS],
            ),
            command("crear_camino", &file, &[]),
            command("crear_configuracion", &file, &[]),
            command(
                "poneme_la_repe",
                &pairs("grabacion=F | velocidad=S", "argument-repe"),
                &["pause=SECONDS text json"],
            ),
            command(
                "generate",
                &[positional("what", "WHAT", "argument-what").required(true)],
                &[],
            ),
        ])
}

/// An option from `name` or `name=VALUE`.
fn option(text: Text, spec: &str) -> Arg {
    let (name, value) = spec
        .split_once('=')
        .map_or((spec, None), |(name, value)| (name, Some(value)));
    let option = Arg::new(name.to_owned())
        .long(name.to_owned())
        .help(tr!(text, format!("option-{name}")));
    let option = option.help_heading(tr!(text, "help-options"));
    match value {
        Some(value) => option
            .value_name(value.to_owned())
            .allow_negative_numbers(true)
            .value_parser(value_parser!(std::ffi::OsString)),
        None => option.action(ArgAction::SetTrue),
    }
}

/// Prints the manual page or a shell's completions.
pub(super) fn generate(text: Text, what: String) -> Result<(), Failure> {
    let mut output = Vec::new();
    match what.parse::<Shell>() {
        Ok(shell) => clap_complete::generate(shell, &mut command(text), "recreo", &mut output),
        Err(_) if what == "man" => {
            let mut whole = command(text);
            let usages = whole.clone().render_long_help().to_string();
            whole.build();
            let commands = whole
                .get_subcommands()
                .flat_map(|command| [command].into_iter().chain(command.get_subcommands()));
            let details: Vec<_> = commands
                .map(|command| command.clone().render_long_help().to_string())
                .collect();
            let manual = clap_mangen::Man::new(
                whole.after_long_help([usages, details.join("\n")].join("\n")),
            );
            let parts = [
                clap_mangen::Man::render_title,
                clap_mangen::Man::render_name_section,
                clap_mangen::Man::render_synopsis_section,
                clap_mangen::Man::render_extra_section,
            ];
            parts
                .iter()
                .try_for_each(|part| part(&manual, &mut output))
                .map_err(|error| Failure::Data(error.to_string()))?;
        }
        Err(_) => {
            return Err(Failure::Usage(tr!(
                text,
                "usage-choice",
                option = "generate",
                typed = what,
                choices = "man, bash, zsh, fish, powershell"
            )));
        }
    }
    say(&String::from_utf8_lossy(&output).replace('\t', "    "))
}
