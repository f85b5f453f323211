//! The values of options and arguments, and how they are checked.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser, ValueParserFactory};
use clap::{Args, ValueEnum};

use super::help_text;
use crate::cli::error::CommandError;
use crate::model::games::Kind;
use crate::model::input::{Limits, excerpt};
use crate::model::players::{Name, Player, Roster};
use crate::text::{Text, tr};

/// A value as it was typed, which knows its option's name so that an error can give it.
///
/// A command checks a value when it uses it, and not while parsing: what is allowed often depends
/// on other arguments, and a value that a later one replaces is never an error.
#[derive(Debug, Clone)]
pub struct RawValue {
    /// As in `--seed` or `GAME`.
    option: String,
    typed: String,
}

impl RawValue {
    pub fn new(option: &str, typed: &str) -> Self {
        Self {
            option: option.to_owned(),
            typed: typed.to_owned(),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.typed
    }

    /// The usage error for this value, given why it is wrong.
    pub fn error(&self, why: String) -> CommandError {
        CommandError::Usage(format!("{}: {why}", self.option))
    }

    /// Reads a whole number within limits.
    pub fn number(&self, text: Text, limits: Limits) -> Result<usize, CommandError> {
        match limits.parse(&self.typed) {
            Ok(number) => Ok(number as usize),
            Err(error) => Err(self.error(text.number_error(&error))),
        }
    }

    /// Reads a game number.
    pub fn seed(&self, text: Text) -> Result<u64, CommandError> {
        let seed = self.typed.trim().parse();
        seed.map_err(|_| self.error(tr!(text, "bad-game-number")))
    }

    /// Reads the name of a player or a list.
    pub fn name(&self, text: Text) -> Result<Name, CommandError> {
        Name::new(&self.typed).map_err(|error| self.error(text.name_error(error)))
    }

    /// Reads the name of one of some players.
    pub fn player<'a>(&self, text: Text, roster: &'a Roster) -> Result<&'a Player, CommandError> {
        let name = self.name(text)?;
        roster
            .named(&name)
            .ok_or_else(|| CommandError::Data(tr!(text, "no-such-player", name = name)))
    }

    /// Reads the key of a game.
    pub fn game(&self, text: Text) -> Result<Kind, CommandError> {
        self.one_of(text, Kind::ALL, |kind| kind.key())
    }

    /// Reads the name of one of an enum's variants.
    pub fn variant<T: ValueEnum>(&self, text: Text) -> Result<T, CommandError> {
        self.one_of(text, T::value_variants(), |variant| {
            let value = variant.to_possible_value().unwrap_or_default();
            value.get_name().to_owned()
        })
    }

    /// The choice whose key was typed, in any letter case.
    pub fn one_of<'a, T: Clone, K: Into<String>>(
        &self,
        text: Text,
        choices: &'a [T],
        key_of: impl Fn(&'a T) -> K,
    ) -> Result<T, CommandError> {
        let mut keys = Vec::new();
        for choice in choices {
            let key: String = key_of(choice).into();
            if key.eq_ignore_ascii_case(self.typed.trim()) {
                return Ok(choice.clone());
            }
            keys.push(key);
        }
        Err(CommandError::Usage(tr!(
            text,
            "usage-choice",
            option = self.option,
            typed = excerpt(&self.typed),
            choices = keys.join(", ")
        )))
    }
}

/// How clap makes a [`RawValue`]. Bytes that are not UTF-8 become replacement characters.
#[derive(Clone)]
pub struct RawValueParser;

impl TypedValueParser for RawValueParser {
    type Value = RawValue;

    fn parse_ref(
        &self,
        _: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<RawValue, clap::Error> {
        let option = arg.map(display_name).unwrap_or_default();
        Ok(RawValue::new(&option, &value.to_string_lossy()))
    }
}

impl ValueParserFactory for RawValue {
    type Parser = RawValueParser;

    fn value_parser() -> RawValueParser {
        RawValueParser
    }
}

/// What errors call an argument: `--seed` for an option, `GAME` for a positional one.
pub(super) fn display_name(arg: &clap::Arg) -> String {
    match arg.get_long() {
        Some(long) => format!("--{long}"),
        None => arg.get_id().as_str().to_uppercase(),
    }
}

/// Takes a path as it is. clap's own parser refuses an empty one, which `--data-dir` allows.
pub fn any_path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(PathBuf::from)
}

/// The file that a command is about.
#[derive(Args)]
pub struct FileArg {
    #[arg(value_parser = any_path(), help = tr!(help_text(), "argument-file"))]
    file: PathBuf,
}

impl FileArg {
    /// The path. An empty one counts as missing.
    pub fn path(&self, text: Text) -> Result<&Path, CommandError> {
        if self.file.as_os_str().is_empty() {
            return Err(CommandError::missing(text, "FILE"));
        }
        Ok(&self.file)
    }
}
