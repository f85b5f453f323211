//! One object of JSON Lines: what every game says, around the game's own fields.

use serde::Serialize;

use super::{LineError, Moment};
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::cli::json;
use crate::model::engine::{Header, Outcome, is_default};

/// The whole object.
#[derive(Serialize)]
struct StateJson<F> {
    status: &'static str,
    #[serde(flatten)]
    game_fields: F,
    /// At the end, it is among those fields instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Option<u64>>,
    #[serde(flatten)]
    ending: Option<EndingJson>,
    #[serde(flatten)]
    reply: Option<ReplyJson>,
}

/// The fields of a game that has ended.
#[derive(Serialize)]
struct EndingJson {
    score: u32,
    number: Option<u64>,
    ranked: bool,
    /// Whether the next line is taken as the word written from memory.
    #[serde(skip_serializing_if = "is_default")]
    spelling: bool,
}

/// The fields that answer a line that was not a move.
#[derive(Serialize)]
#[serde(untagged)]
pub enum ReplyJson {
    Error(LineError),
    Help {
        help: String,
    },
    Hint {
        hint: String,
        nudge: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        why: Option<String>,
    },
    Spelling {
        spelt: String,
        correct: bool,
    },
}

/// Prints a state of the game that has this header.
pub fn print_state<R: CliGame>(
    header: &Header,
    state: &R,
    moment: Moment,
    reply: Option<ReplyJson>,
) -> Result<(), CommandError> {
    let status = match moment.outcome {
        None => "playing",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    };
    let ending = moment.outcome.is_some().then(|| EndingJson {
        score: state.standing().score,
        number: header.origin.number(),
        ranked: header.ranked(),
        spelling: header.task.is_some_and(|task| task.spelling),
    });
    json::print(&StateJson {
        status,
        game_fields: state.json_fields(moment),
        number: (R::STATES_NUMBER && ending.is_none()).then(|| header.origin.number()),
        ending,
        reply,
    })
}
