//! The options of one command, checked as they are asked for.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};

use super::terminal::say;
use super::{Failure, grammar};
use crate::model::games::Kind;
use crate::model::input::{Limits, excerpt};
use crate::model::players::Name;
use crate::model::towers::draft::read_pause;
use crate::text::{Text, tr};

/// The C version's `key=value` arguments: the command, the key, and the option that it stands for.
const PAIRS: [(&str, &str, &str); 6] = [
    ("jugar", "config", "config"),
    ("jugar", "grabacion", "record"),
    ("ranking", "config", "config"),
    ("ranking", "listar", "top"),
    ("poneme_la_repe", "grabacion", "file"),
    ("poneme_la_repe", "velocidad", "pause"),
];

/// The last value of an option, found without parsing the rest.
pub fn early(arguments: &[OsString], option: &str) -> Option<OsString> {
    let value = |index: usize| match arguments[index].to_str()?.strip_prefix(option)? {
        "" => arguments.get(index + 1).cloned(),
        rest => rest.strip_prefix('=').map(OsString::from),
    };
    (1..arguments.len()).rev().find_map(value)
}

pub(super) struct Options {
    text: Text,
    matches: ArgMatches,
    /// What was given in the C version's spelling, by the option that it stands for.
    pairs: HashMap<&'static str, String>,
}

impl Options {
    /// The command and its options, or `None` once help or the version has been printed.
    pub fn parse(text: Text, arguments: &[OsString]) -> Result<Option<(String, Self)>, Failure> {
        let mut matches = match grammar::command(text).try_get_matches_from(arguments) {
            Ok(matches) => matches,
            Err(error) if !error.use_stderr() => {
                return say(error.to_string().trim_end()).map(|()| None);
            }
            Err(error) => return Err(Failure::Usage(explain(text, &error))),
        };
        let mut names = Vec::new();
        while let Some((name, inner)) = matches.remove_subcommand() {
            names.push(name);
            matches = inner;
        }
        let (command, mut options) = (
            names.join(" "),
            Self {
                text,
                matches,
                pairs: HashMap::new(),
            },
        );
        for pair in options.words("pairs") {
            let (key, value) = pair.split_once('=').unwrap_or(("", &pair));
            let known = PAIRS
                .iter()
                .find(|known| known.0 == command && known.1.eq_ignore_ascii_case(key))
                .map(|known| known.2);
            let option = known.or(
                (command == "ranking" && key.is_empty() && !options.has("game")).then_some("game"),
            );
            let option = option.ok_or_else(|| {
                Failure::Usage(tr!(text, "usage-unknown", argument = excerpt(&pair)))
            })?;
            if value.is_empty() {
                return Err(Failure::Usage(tr!(text, "usage-no-value", option = pair)));
            }
            options.pairs.insert(option, value.to_owned());
        }
        options.choice("lang", &[("en", ()), ("es", ())])?;
        for (first, second) in [
            ("text", "json"),
            ("csv", "json"),
            ("seed", "secret"),
            ("secret", "words"),
            ("secret", "category"),
        ] {
            options.forbid(first, &[second])?;
        }
        Ok(Some((command, options)))
    }

    /// Whether an option or a flag was given.
    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_some()
            || matches!(self.matches.try_get_one::<bool>(name), Ok(Some(true)))
    }

    /// Whether an option was given as `key=value`.
    pub fn is_pair(&self, name: &str) -> bool {
        self.pairs.contains_key(name)
    }

    /// Refuses any of `others` together with an option.
    pub fn forbid(&self, option: &str, others: &[&str]) -> Result<(), Failure> {
        if self.has(option) {
            self.refuse(&format!("--{option}"), others)
        } else {
            Ok(())
        }
    }

    /// Refuses options that make no sense with `context`.
    pub fn refuse(&self, context: &str, options: &[&str]) -> Result<(), Failure> {
        let given = options.iter().find(|option| self.has(option));
        given.map_or(Ok(()), |option| {
            Err(Failure::Usage(tr!(
                self.text,
                "usage-conflict",
                option = format!("--{option}"),
                other = context
            )))
        })
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        let given = self
            .matches
            .try_get_one::<OsString>(name)
            .ok()
            .flatten()
            .map(PathBuf::from);
        self.pairs.get(name).map(PathBuf::from).or(given)
    }

    /// The file that the command is about.
    pub fn file(&self) -> Result<PathBuf, Failure> {
        let file = self
            .path("file")
            .filter(|file| !file.as_os_str().is_empty());
        file.ok_or_else(|| {
            Failure::Usage(tr!(
                self.text,
                "usage-missing",
                argument = if self.matches.try_contains_id("pairs").is_ok() {
                    "grabacion=F"
                } else {
                    "FILE"
                }
            ))
        })
    }

    pub fn word(&self, name: &str) -> Option<String> {
        self.path(name)
            .map(|value| value.to_string_lossy().into_owned())
    }

    pub fn words(&self, name: &str) -> Vec<String> {
        let values = self
            .matches
            .try_get_many::<OsString>(name)
            .ok()
            .flatten()
            .into_iter()
            .flatten();
        values
            .map(|value| value.to_string_lossy().into_owned())
            .collect()
    }

    /// Reads an option, blaming it by name for any fault.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Failure> {
        self.word(name)
            .map(|typed| read(&typed).map_err(|why| Failure::Usage(format!("--{name}: {why}"))))
            .transpose()
    }

    pub fn number(&self, name: &str, limits: Limits) -> Result<Option<usize>, Failure> {
        self.read(name, |typed| {
            limits
                .parse(typed)
                .map(|number| number as usize)
                .map_err(|error| self.text.number_error(&error))
        })
    }

    pub fn seed(&self) -> Result<Option<u64>, Failure> {
        self.read("seed", |typed| {
            typed
                .trim()
                .parse()
                .map_err(|_| tr!(self.text, "bad-game-number"))
        })
    }

    /// The pause between steps, in milliseconds.
    pub fn pause(&self) -> Result<Option<u32>, Failure> {
        Ok(self
            .read("pause", |typed| {
                read_pause(typed).map_err(|error| self.text.config_error(&error))
            })?
            .flatten())
    }

    pub fn name(&self, option: &str) -> Result<Option<Name>, Failure> {
        self.read(option, |typed| {
            Name::new(typed).map_err(|error| self.text.name_error(error))
        })
    }

    pub fn game(&self) -> Result<Option<Kind>, Failure> {
        self.choice(
            "game",
            &Kind::ALL
                .iter()
                .copied()
                .map(|kind| (kind.key(), kind))
                .collect::<Vec<_>>(),
        )
    }

    /// One of some words, in any letter case.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Failure> {
        let Some(typed) = self.word(name) else {
            return Ok(None);
        };
        let chosen = choices
            .iter()
            .find(|choice| choice.0.eq_ignore_ascii_case(typed.trim()));
        chosen.map(|choice| Some(choice.1)).ok_or_else(|| {
            let option = if name == "game" {
                "GAME".into()
            } else {
                format!("--{name}")
            };
            let choices = choices
                .iter()
                .map(|choice| choice.0)
                .collect::<Vec<_>>()
                .join(", ");
            Failure::Usage(tr!(
                self.text,
                "usage-choice",
                option = option,
                typed = excerpt(&typed),
                choices = choices
            ))
        })
    }
}

/// One of clap's errors in the player's language.
fn explain(text: Text, error: &clap::Error) -> String {
    let context = |kinds: [ContextKind; 2]| {
        kinds
            .into_iter()
            .find_map(|kind| error.get(kind))
            .map(ToString::to_string)
    };
    let argument =
        context([ContextKind::InvalidArg, ContextKind::InvalidSubcommand]).unwrap_or_default();
    let problem = match error.kind() {
        ErrorKind::MissingRequiredArgument => tr!(text, "usage-missing", argument = argument),
        ErrorKind::MissingSubcommand => {
            tr!(text, "usage-missing", argument = "check, import, list")
        }
        ErrorKind::InvalidValue => tr!(text, "usage-no-value", option = argument),
        _ => tr!(text, "usage-unknown", argument = excerpt(&argument)),
    };
    let suggestion = context([ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand]);
    let advice = suggestion.map_or_else(
        || tr!(text, "usage-see-help"),
        |other| tr!(text, "usage-suggestion", other = other),
    );
    format!("{problem} {advice}")
}
