//! The options that every command takes.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, FromArgMatches};

use super::{RawValue, any_path, help_text, with_conventions};
use crate::cli::error::CommandError;
use crate::model::language::Language;
use crate::store::Store;
use crate::text::{Text, tr};

const DATA_DIR_VARIABLE: &str = "RECREO_DATA_DIR";

/// The data folder and the language.
#[derive(Args)]
pub struct GlobalArgs {
    #[arg(long, global = true, value_name = "DIR", value_parser = any_path())]
    #[arg(env = DATA_DIR_VARIABLE, hide_env = true)]
    #[arg(help = tr!(help_text(), "option-data-dir"))]
    data_dir: Option<PathBuf>,

    #[arg(long, global = true, value_name = language_codes().join("|"))]
    #[arg(help = tr!(help_text(), "option-lang"))]
    lang: Option<RawValue>,
}

impl GlobalArgs {
    /// What a command line with no arguments gives, found without building a parser.
    pub fn from_environment() -> Self {
        Self {
            data_dir: std::env::var_os(DATA_DIR_VARIABLE).map(PathBuf::from),
            lang: None,
        }
    }

    /// Finds these options wherever they stand, however wrong the other arguments are.
    ///
    /// This comes before the real parse, whose help and errors are in the player's language.
    pub fn find(arguments: &[OsString]) -> Self {
        let mut lenient = with_conventions(Self::augment_args(clap::Command::default()))
            .no_binary_name(true)
            .ignore_errors(true)
            // The variable would otherwise overwrite an option found in an earlier round.
            .mut_args(|arg| arg.env(None));
        let mut found = Self::from_environment();
        // Even a lenient parser stops at an argument that it does not know, so it starts afresh
        // at each one.
        for start in 1..arguments.len() {
            let option_and_value = arguments[start..].iter().take(2);
            if let Ok(matches) = lenient.try_get_matches_from_mut(option_and_value) {
                // Any mistake is for the real parse to report.
                let _ = found.update_from_arg_matches(&matches);
            }
        }
        found
    }

    /// The store in the folder asked for, or in the usual one if no folder or "" was given.
    pub fn store(&self) -> Store {
        let folder = self.data_dir.as_deref();
        Store::new(folder.filter(|folder| !folder.as_os_str().is_empty()))
    }

    /// The language asked for, if we speak it.
    pub fn language(&self) -> Option<Language> {
        Language::of_locale(self.lang.as_ref()?.as_str())
    }

    /// Refuses a `--lang` that is not the code of one of our languages.
    pub(super) fn check(&self, text: Text) -> Result<(), CommandError> {
        if let Some(lang) = &self.lang {
            lang.one_of(text, Language::all(), Language::code)?;
        }
        Ok(())
    }
}

fn language_codes() -> Vec<&'static str> {
    Language::all().iter().map(Language::code).collect()
}
