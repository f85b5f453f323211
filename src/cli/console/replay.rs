//! A recording printed from start to end.

use std::time::Duration;

use super::{Format, Moment, json};
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::cli::terminal::print_line;
use crate::model::engine::{Game, Outcome, Replay};
use crate::text::Text;

/// The moment before the first move.
const OPENING: Moment = Moment {
    outcome: None,
    after_move: false,
    helped: false,
};

/// The moment after giving up.
const RESIGNATION: Moment = Moment {
    outcome: Some(Outcome::Lost),
    after_move: false,
    helped: false,
};

/// Prints a recording: as words with a pause before each step, or as JSON at once.
pub fn replay<R: CliGame>(
    text: Text,
    game: &Game<R>,
    format: Format,
    pause: Duration,
) -> Result<(), CommandError> {
    match format {
        Format::Text => replay_as_text(text, game, pause),
        Format::Json => replay_as_json(game),
    }
}

/// Prints the opening and each step, of which one move can have many.
fn replay_as_text<R: CliGame>(
    text: Text,
    game: &Game<R>,
    pause: Duration,
) -> Result<(), CommandError> {
    let setup = text.ranking_key(&game.ranking_key());
    print_line(&format!("{} · {setup}", game.header().name))?;

    let mut replay = Replay::new(game);
    print_line(&replay.state().describe(OPENING, text))?;
    while !replay.at_end() {
        std::thread::sleep(pause);
        replay.seek(replay.position() + 1);
        let moment = Moment {
            outcome: replay.state().outcome(),
            after_move: true,
            helped: false,
        };
        print_line(&replay.state().describe(moment, text))?;
    }
    if game.header().resigned {
        print_line(&game.state().describe(RESIGNATION, text))?;
    }
    Ok(())
}

/// Prints the object that each move was answered with.
fn replay_as_json<R: CliGame>(game: &Game<R>) -> Result<(), CommandError> {
    let mut state = game.opening().clone();
    for play in game.moves() {
        let was_accepted = state.play(play).is_ok();
        let moment = Moment {
            outcome: state.outcome(),
            after_move: was_accepted,
            helped: false,
        };
        json::print_state(game.header(), &state, moment, None)?;
    }
    if game.header().resigned {
        json::print_state(game.header(), game.state(), RESIGNATION, None)?;
    }
    Ok(())
}
