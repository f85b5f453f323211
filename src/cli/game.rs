//! What the command line needs from a game.

use std::path::PathBuf;

use serde::Serialize;

use super::args::{RawValue, SetupArgs};
use super::console::{Advice, LineError, Moment};
use super::context::Context;
use super::error::CommandError;
use crate::model::games::{Listed, Setup};
use crate::model::new_game::NewGame;
use crate::model::players::Player;
use crate::store::Store;
use crate::text::Text;

/// A game that options can set up, and that can be played in a terminal.
#[diagnostic::on_unimplemented(
    message = "the command line does not know the game `{Self}`",
    note = "implement `CliGame` in `src/cli/GAME/`, declared in `src/cli/mod.rs`"
)]
pub trait CliGame: Listed {
    /// The options of `play` and `ranking` that belong to this game alone.
    ///
    /// All games' options share those commands, so the type and its fields need unique names.
    type Args: clap::Args;

    /// Whether JSON Lines give the game's number from the start, and not only at the end.
    const STATES_NUMBER: bool = false;

    /// The setup that the options and `--secret` ask for.
    fn setup(
        context: &mut Context,
        args: &SetupArgs<Self::Args>,
        secret: Option<&RawValue>,
    ) -> Result<Setup, CommandError>;

    /// The setup whose ranking is shown when `ranking` names no game.
    fn overview_setup(
        context: &mut Context,
        args: &SetupArgs<Self::Args>,
    ) -> Result<Setup, CommandError> {
        Self::setup(context, args, None)
    }

    /// The next game of the assignment that `--assignment` names. A new player has played none.
    fn assigned_setup(
        context: &mut Context,
        _name: &RawValue,
        _player: Option<&Player>,
    ) -> Result<Setup, CommandError> {
        Err(CommandError::conflict(
            context.text,
            "--assignment",
            Self::KIND.key(),
        ))
    }

    /// Settles what the options have left to the player's own progress.
    fn suit_player(_store: &mut Store, _args: &SetupArgs<Self::Args>, _new_game: &mut NewGame) {}

    /// The files that [`Self::setup`] reads, which a recording must not replace.
    fn input_files(_args: &SetupArgs<Self::Args>) -> Vec<PathBuf> {
        Vec::new()
    }

    /// How to type a move.
    fn moves_help(text: Text) -> String;

    /// The move that a line stands for. Whether it is legal is for the rules to say.
    fn read_move(&self, line: &str, text: Text) -> Result<Self::Move, LineError>;

    /// The error code and the words for a move that the rules rejected.
    fn explain_rejection(rejection: &Self::Rejection, text: Text) -> LineError;

    /// The state in words.
    fn describe(&self, moment: Moment, text: Text) -> String;

    /// The state as a struct, whose fields join those that every game has in JSON Lines.
    fn json_fields(&self, moment: Moment) -> impl Serialize;

    /// What `/hint` answers, if there is anything to suggest.
    fn advise(&self, text: Text) -> Option<Advice>;
}
