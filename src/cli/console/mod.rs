//! Playing and replaying in a terminal, in words or JSON Lines, the same way for every game.

mod json;
mod play;
mod replay;
mod spelling;

use clap::Args;
use serde::Serialize;

pub use play::play;
pub use replay::replay;

use super::args::help_text;
use crate::model::engine::Outcome;
use crate::text::tr;

/// How a game is shown in the terminal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// The options that choose the terminal over the window.
#[derive(Args)]
pub struct FormatArgs {
    #[arg(long, conflicts_with = "json", help = tr!(help_text(), "option-text"))]
    text: bool,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

impl FormatArgs {
    /// `None` means the window.
    pub fn chosen(&self) -> Option<Format> {
        if self.json {
            Some(Format::Json)
        } else if self.text {
            Some(Format::Text)
        } else {
            None
        }
    }
}

/// What a state cannot say about itself when it is shown.
#[derive(Clone, Copy)]
pub struct Moment {
    /// How the game ended, which may be by resigning.
    pub outcome: Option<Outcome>,
    /// Whether a move has just been made.
    pub after_move: bool,
    /// Whether the player has taken a hint, which is never so in a replay.
    pub helped: bool,
}

/// Why a line of input changed nothing.
#[derive(Serialize)]
pub struct LineError {
    /// One of the stable error codes.
    #[serde(rename = "error")]
    pub code: &'static str,
    pub message: String,
}

/// What `/hint` answers.
pub struct Advice {
    /// Something short of a move, which is offered first.
    pub nudge: Option<String>,
    /// How the nudge can be worked out.
    pub why: Option<String>,
    /// The suggested move, as a line to type.
    pub line: String,
    /// The suggested move, as a sentence.
    pub sentence: String,
}
