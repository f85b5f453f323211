//! Hangman on the command line: its options, its terminal play, and the commands for word lists
//! and assignments.

pub mod assignment;
mod console;
mod json;
mod source;
pub mod words;

use std::path::PathBuf;

use serde::Serialize;

use super::args::{RawValue, SetupArgs};
use super::console::{Advice, LineError, Moment};
use super::context::Context;
use super::error::CommandError;
use super::game::CliGame;
use crate::model::games::{Kind, Setup};
use crate::model::hangman::{Hangman, Move, Rejection};
use crate::model::players::Player;
use crate::text::{Text, tr};
use source::SourceArgs;

impl CliGame for Hangman {
    type Args = SourceArgs;

    fn setup(
        context: &mut Context,
        args: &SetupArgs<SourceArgs>,
        secret: Option<&RawValue>,
    ) -> Result<Setup, CommandError> {
        let Text(language) = context.text;
        let difficulty = args.difficulty(context.text, Kind::Hangman)?;
        let source = source::read(context, &args.game, secret)?;
        let config = source.config(difficulty.unwrap_or_default(), language);
        Ok(Setup::Hangman(config, source))
    }

    fn assigned_setup(
        context: &mut Context,
        name: &RawValue,
        player: Option<&Player>,
    ) -> Result<Setup, CommandError> {
        assignment::next_word(context, name, player)
    }

    fn input_files(args: &SetupArgs<SourceArgs>) -> Vec<PathBuf> {
        args.game.words.iter().cloned().collect()
    }

    fn moves_help(text: Text) -> String {
        tr!(text, "moves-hangman")
    }

    fn read_move(&self, line: &str, _: Text) -> Result<Move, LineError> {
        Ok(Move::read(line))
    }

    fn explain_rejection(rejection: &Rejection, text: Text) -> LineError {
        let code = match rejection {
            Rejection::NotALetter(_) | Rejection::TooLong => "not_a_letter",
            Rejection::AlreadyTried(_) => "already_tried",
        };
        let message = text.try_rejection(rejection);
        LineError { code, message }
    }

    fn describe(&self, moment: Moment, text: Text) -> String {
        console::describe(self, moment, text)
    }

    fn json_fields(&self, moment: Moment) -> impl Serialize {
        json::StateJson::new(self, moment)
    }

    fn advise(&self, text: Text) -> Option<Advice> {
        console::advise(self, text)
    }
}
