//! What every game is made of: rules, a record of moves, dice and replays.

mod day;
mod description;
mod dice;
mod difficulty;
mod fingerprint;
mod game;
mod header;
mod id;
mod outcome;
mod replay;
mod rules;
mod side;
mod stop;
mod task;

pub use day::{Date, Day};
pub use description::{Description, TieBreak};
pub use dice::Dice;
pub use difficulty::Difficulty;
pub use fingerprint::Fingerprint;
pub use game::{Game, MoveError, Record, RecordError};
pub use header::{Header, Origin, SHORT_NUMBERS};
pub use id::{GameId, PlayerId};
pub use outcome::{Outcome, Standing};
pub use replay::Replay;
pub use rules::{Rules, Stored, is_default};
pub use side::Side;
pub use stop::Stop;
pub use task::{AssignmentId, Task};
