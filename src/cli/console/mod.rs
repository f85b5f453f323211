//! Playing and replaying in a terminal, in words or JSON Lines, the same way for every game.

mod codebreaker;
mod hangman;
mod towers;

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::terminal::{hear, say, say_json, warn};
use super::{Failure, Session};
use crate::model::engine::{Game, MoveError, Outcome, Replay};
use crate::model::games::Listed;
use crate::model::input::excerpt;
use crate::store::{disk, recording};
use crate::text::{Text, tr};

/// A refused line: its stable code, and why in words.
type Refused = (&'static str, String);

/// What `/hint` says: a nudge first, if there is one, and then a move.
pub struct Advice {
    nudge: Option<String>,
    play: String,
    words: String,
}

/// A state as it is reported.
#[derive(Clone, Copy)]
pub struct Moment {
    outcome: Option<Outcome>,
    /// Whether a move has just been made.
    moved: bool,
}

/// Rules that can be played in a terminal.
pub trait Console: Listed {
    fn read(&self, line: &str, text: Text) -> Result<Self::Move, Refused>;

    fn refusal(rejection: &Self::Rejection, text: Text) -> Refused;

    /// The game's own JSON fields.
    fn fields(&self, moment: Moment) -> Value;

    fn describe(&self, moment: Moment, text: Text) -> String;

    fn advise(&self, text: Text) -> Option<Advice>;
}

/// Adds the fields of one JSON object to another.
fn join(object: &mut Value, more: Value) {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
}

fn object<R: Console>(game: &Game<R>, state: &R, moment: Moment, extra: Value) -> Value {
    let status = match moment.outcome {
        None => "playing",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    };
    let mut object = json!({ "status": status });
    join(&mut object, state.fields(moment));
    if moment.outcome.is_some() {
        let header = game.header();
        join(
            &mut object,
            json!({ "score": state.standing().score, "number": header.origin.number(), "ranked": header.ranked() }),
        );
    }
    join(&mut object, extra);
    object
}

/// What a line led to.
enum Answer {
    Moved,
    /// The state is worth showing again.
    Show,
    /// Extra JSON fields, and words.
    Said(Value, String),
}

/// Plays until the game or the input ends. Each move is saved before it is answered.
pub(super) fn play<R: Console>(
    session: &mut Session,
    mut game: Game<R>,
    json: bool,
    record: Option<&Path>,
) -> Result<(), Failure> {
    let (text, kind) = (session.text, game.ranking_key().kind());
    let help = format!(
        "{}\n{}",
        tr!(text, format!("moves-{}", kind.key())),
        tr!(text, "terminal-commands")
    );
    let keep = |game: &Game<R>| {
        if let Some(Err(error)) =
            record.map(|path| disk::export(path, &recording::encode(&game.to_any())))
        {
            warn(&text.file_error(&error));
        }
    };
    let tell = |session: &mut Session, game: &Game<R>, answer: Answer| {
        session.report();
        let moment = Moment {
            outcome: game.outcome(),
            moved: matches!(answer, Answer::Moved),
        };
        let (extra, words) = if let Answer::Said(extra, words) = answer {
            (extra, Some(words))
        } else {
            (Value::Null, None)
        };
        if json {
            say_json(&object(game, game.state(), moment, extra))
        } else {
            say(&words.unwrap_or_else(|| game.state().describe(moment, text)))
        }
    };
    keep(&game);
    if !json {
        say(&format!(
            "{} · {}",
            text.kind(kind),
            text.ranking_key(&game.ranking_key())
        ))?;
        say(&format!("{}\n{help}", standing(session, &game)))?;
    }
    tell(session, &game, Answer::Show)?;

    let (mut clock, mut nudged_at) = (Instant::now(), None);
    while let Some(line) = (!game.is_over()).then(hear).flatten() {
        game.spend(
            std::mem::replace(&mut clock, Instant::now())
                .elapsed()
                .as_millis() as u64,
        );
        let before = (game.moves().len(), game.header().helped, game.is_over());
        let refused = |(code, message): Refused| {
            Answer::Said(json!({ "error": code, "message": message }), message)
        };
        let answer = match line.to_lowercase().as_str() {
            "/quit" => {
                return tell(
                    session,
                    &game,
                    Answer::Said(Value::Null, tr!(text, "terminal-saved")),
                );
            }
            "/help" => Answer::Said(
                json!({ "help": help }),
                format!("{}\n{help}", text.rules(kind)),
            ),
            "/resign" => {
                game.resign();
                Answer::Show
            }
            "/hint" => {
                game.state()
                    .advise(text)
                    .map_or(Answer::Show, |Advice { nudge, play, words }| {
                        game.take_help();
                        let is_first =
                            nudged_at.replace(game.moves().len()) != Some(game.moves().len());
                        let spoken = nudge
                            .clone()
                            .filter(|_| is_first)
                            .map(|nudge| tr!(text, "terminal-nudge", nudge = nudge));
                        Answer::Said(
                            json!({ "hint": play, "nudge": nudge }),
                            spoken.unwrap_or(words),
                        )
                    })
            }
            command if command.starts_with('/') && command.len() > 1 => refused((
                "unknown_command",
                tr!(text, "terminal-unknown", typed = excerpt(&line)),
            )),
            _ => match game.state().read(&line, text).map(|play| game.play(play)) {
                Ok(Ok(_) | Err(MoveError::Over)) => Answer::Moved,
                Ok(Err(MoveError::Rejected(rejection))) => refused(R::refusal(&rejection, text)),
                Err(why) => refused(why),
            },
        };
        if before != (game.moves().len(), game.header().helped, game.is_over()) {
            session.store.save(&game.to_any());
            keep(&game);
        }
        tell(session, &game, answer)?;
    }
    match game.result() {
        _ if json => Ok(()),
        Some(result) => {
            let number = game
                .header()
                .origin
                .number()
                .map(|number| tr!(text, "game-number", number = number));
            let parts = [
                Some(tr!(text, "score", n = result.score)),
                number,
                Some(standing(session, &game)),
            ];
            say(&parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        }
        None => say(&tr!(text, "terminal-saved")),
    }
}

/// The player's name and tally.
fn standing<R: Console>(session: &mut Session, game: &Game<R>) -> String {
    let roster = session.store.roster();
    let player = roster.get(game.header().player);
    player
        .map(|player| format!("{}: {}", player.name, session.text.tally(player.total())))
        .unwrap_or_default()
}

/// Prints each move of a recording: as JSON at once, or as words with a pause after each step.
pub(super) fn replay<R: Console>(
    text: Text,
    game: &Game<R>,
    json: bool,
    pause: u32,
) -> Result<(), Failure> {
    let show = |state: &R, outcome, moved| {
        let moment = Moment { outcome, moved };
        if json {
            say_json(&object(game, state, moment, Value::Null))
        } else {
            say(&state.describe(moment, text))
        }
    };
    if json {
        let mut state = game.opening().clone();
        for play in game.moves() {
            let moved = state.play(play).is_ok();
            show(&state, state.outcome(), moved)?;
        }
    } else {
        let mut replay = Replay::new(game);
        say(&format!(
            "{} · {}",
            game.header().name,
            text.ranking_key(&game.ranking_key())
        ))?;
        show(replay.state(), None, false)?;
        while !replay.at_end() {
            std::thread::sleep(Duration::from_millis(pause.into()));
            replay.seek(replay.position() + 1);
            show(replay.state(), replay.state().outcome(), true)?;
        }
    }
    if game.header().resigned {
        show(game.state(), game.outcome(), false)
    } else {
        Ok(())
    }
}
