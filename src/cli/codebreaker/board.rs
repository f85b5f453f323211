//! The options that choose a board.

use clap::Args;

use crate::cli::args::{RawValue, SetupArgs, help_text};
use crate::cli::error::CommandError;
use crate::model::codebreaker::Board;
use crate::model::games::Kind;
use crate::text::{Text, tr};

/// Changes to a board, each of which is optional.
#[derive(Args)]
pub struct BoardArgs {
    #[arg(long, value_name = "T", help = tr!(help_text(), "option-length"))]
    length: Option<RawValue>,

    #[arg(long, value_name = "L", help = tr!(help_text(), "option-letters"))]
    letters: Option<RawValue>,

    #[arg(long, value_name = "M", help = tr!(help_text(), "option-attempts"))]
    attempts: Option<RawValue>,

    #[arg(long, help = tr!(help_text(), "option-repeats"))]
    repeats: bool,
}

/// The board of `--difficulty`, or else the `usual` one, with the board options applied to it.
pub fn read(
    text: Text,
    args: &SetupArgs<BoardArgs>,
    usual: impl FnOnce() -> Board,
) -> Result<Board, CommandError> {
    let base = match args.difficulty(text, Kind::CodeBreaker)? {
        Some(difficulty) => Board::preset(difficulty),
        None => usual(),
    };
    let [length, letters, attempts] = base.typed();
    let given = &args.game;
    let typed = [
        given_or(&given.length, &length),
        given_or(&given.letters, &letters),
        given_or(&given.attempts, &attempts),
    ];
    Board::parse(typed, given.repeats || base.repeats()).map_err(|errors| {
        let first = &errors[0];
        let option = first.dimension().key();
        CommandError::Usage(format!("--{option}: {}", text.board_error(first)))
    })
}

fn given_or<'a>(given: &'a Option<RawValue>, otherwise: &'a str) -> &'a str {
    given.as_ref().map_or(otherwise, RawValue::as_str)
}
