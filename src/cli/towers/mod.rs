//! Defending the Towers on the command line: its options, its terminal play, and its editors.

pub mod campaign;
mod config;
mod config_questions;
mod console;
mod editors;
mod json;
mod map;
mod moves;
mod path_questions;

use std::path::PathBuf;

use serde::Serialize;

pub use editors::{EditorArgs, config_form, path_editor};

use super::args::{RawValue, SetupArgs};
use super::console::{Advice, LineError, Moment};
use super::context::Context;
use super::error::CommandError;
use super::game::CliGame;
use crate::model::games::{Kind, Setup};
use crate::model::towers::{Battle, Move, Rejection, Towers};
use crate::text::{Text, tr};
use config::ConfigArgs;

impl CliGame for Towers {
    type Args = ConfigArgs;

    fn setup(
        context: &mut Context,
        args: &SetupArgs<ConfigArgs>,
        secret: Option<&RawValue>,
    ) -> Result<Setup, CommandError> {
        let text = context.text;
        if secret.is_some() {
            return Err(CommandError::conflict(text, "--secret", Kind::Towers.key()));
        }
        Ok(Setup::Towers(Box::new(config::read(text, args)?)))
    }

    fn input_files(args: &SetupArgs<ConfigArgs>) -> Vec<PathBuf> {
        config::files(args)
    }

    fn moves_help(text: Text) -> String {
        tr!(text, "moves-towers")
    }

    fn read_move(&self, line: &str, text: Text) -> Result<Move, LineError> {
        moves::read(line, self.phase(), text)
    }

    fn explain_rejection(rejection: &Rejection, text: Text) -> LineError {
        moves::explain(*rejection, text)
    }

    fn describe(&self, moment: Moment, text: Text) -> String {
        console::describe(self, moment, text)
    }

    fn json_fields(&self, moment: Moment) -> impl Serialize {
        json::StateJson::new(self, self.stage() + 1, moment)
    }

    fn advise(&self, text: Text) -> Option<Advice> {
        Some(console::advise(self, text))
    }
}
