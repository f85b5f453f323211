//! `hint`: the coach's next guess after some clues.

use clap::Args;
use serde::Serialize;

use super::board::{self, BoardArgs};
use crate::cli::args::{RawValue, SetupArgs, help_text};
use crate::cli::error::CommandError;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::model::codebreaker::coach::Coach;
use crate::model::codebreaker::{Board, Clue, Code, Feedback};
use crate::model::engine::Stop;
use crate::model::input::{Limits, excerpt};
use crate::text::{Text, tr};

const MOST_CLUES: usize = 500;
/// JSON has all the facts.
const MOST_FACTS_IN_TEXT: usize = 5;

/// The arguments of `hint`.
#[derive(Args)]
pub struct HintArgs {
    #[arg(value_name = "GUESS=EXACT,MISPLACED", help = tr!(help_text(), "argument-clues"))]
    clues: Vec<RawValue>,

    #[command(flatten)]
    board: SetupArgs<BoardArgs>,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// The answer of `hint --json`.
#[derive(Serialize)]
struct HintJson {
    guess: Code,
    consistent: bool,
    remaining: u128,
    estimated: bool,
    facts: Vec<String>,
}

/// The answer of `hint --json` when no code fits the clues.
#[derive(Serialize)]
struct ErrorJson {
    error: &'static str,
}

pub fn run(text: Text, args: &HintArgs) -> Result<(), CommandError> {
    let board = board::read(text, &args.board, Board::default)?;
    let clues = read_clues(text, board, &args.clues)?;
    let Ok(hint) = Coach::new(board, Stop::default()).hint(&clues) else {
        if args.json {
            let error = "contradiction";
            json::print(&ErrorJson { error })?;
        }
        return Err(CommandError::Data(tr!(text, "contradiction")));
    };

    let facts = hint.facts.iter().map(|fact| text.fact(Some(*fact)));
    if args.json {
        return json::print(&HintJson {
            guess: hint.guess,
            consistent: hint.consistent,
            remaining: hint.remaining.codes,
            estimated: hint.remaining.estimated,
            facts: facts.collect(),
        });
    }
    let mut lines = vec![text.advice(&hint), text.codes_left(hint.remaining)];
    lines.extend(facts.take(MOST_FACTS_IN_TEXT));
    print_line(&lines.join("\n"))
}

/// Reads every clue, or quotes the first that is wrong.
fn read_clues(text: Text, board: Board, values: &[RawValue]) -> Result<Vec<Clue>, CommandError> {
    if values.len() > MOST_CLUES {
        let message = tr!(text, "usage-too-many-clues", n = MOST_CLUES);
        return Err(CommandError::Usage(message));
    }
    let mut clues = Vec::new();
    for typed in values.iter().map(RawValue::as_str) {
        match read_clue(text, board, typed) {
            Ok(clue) => clues.push(clue),
            Err(why) => return Err(CommandError::Usage(format!("{}: {why}", excerpt(typed)))),
        }
    }
    Ok(clues)
}

/// Reads `GUESS=EXACT,MISPLACED`, or says why it cannot.
fn read_clue(text: Text, board: Board, typed: &str) -> Result<Clue, String> {
    let malformed = || tr!(text, "usage-clue");
    let (guess, answer) = typed.split_once('=').ok_or_else(malformed)?;
    let (exact, misplaced) = answer.split_once(',').ok_or_else(malformed)?;

    let limits = Limits::new(0, board.length() as u32);
    let read_count = |typed| match limits.parse(typed) {
        Ok(count) => Ok(count as u8),
        Err(error) => Err(text.number_error(&error)),
    };
    Ok(Clue {
        guess: board.read(guess).map_err(|why| text.guess_rejection(why))?,
        feedback: Feedback {
            exact: read_count(exact)?,
            misplaced: read_count(misplaced)?,
        },
    })
}
