//! A game played a line at a time.

use std::path::Path;
use std::time::Instant;

use super::json::{self, ReplyJson};
use super::{Format, LineError, Moment, spelling};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::cli::terminal::{ask, print_line, read_line, warn};
use crate::model::engine::{Game, MoveError};

use crate::model::input::excerpt;

use crate::model::stats::GameResult;
use crate::store::{disk, recording};
use crate::text::tr;

/// Plays until the game or the input ends. Each move is saved before it is answered.
pub fn play<R: CliGame>(
    context: &mut Context,
    game: Game<R>,
    format: Format,
    record: Option<&Path>,
) -> Result<(), CommandError> {
    let mut console = Console {
        context,
        game,
        format,
        record,
        last_hint_at: None,
    };
    console.run()
}

/// A game in progress in the terminal.
struct Console<'a, R: CliGame> {
    context: &'a mut Context,
    game: Game<R>,
    format: Format,
    /// Where to keep a recording.
    record: Option<&'a Path>,
    /// How many moves had been made at the last `/hint`.
    last_hint_at: Option<usize>,
}

/// What to print in answer to a line.
enum Reply {
    /// The state, after a move.
    Moved,
    /// The state, with no move made.
    State,
    /// Words in place of the state or, in JSON, any fields to add to it.
    Message(String, Option<ReplyJson>),
}

impl From<LineError> for Reply {
    fn from(error: LineError) -> Self {
        Self::Message(error.message.clone(), Some(ReplyJson::Error(error)))
    }
}

/// All that a line can change in a game and that calls for saving it.
#[derive(PartialEq)]
struct Progress {
    moves: usize,
    helped: bool,
    is_over: bool,
}

impl<R: CliGame> Console<'_, R> {
    fn run(&mut self) -> Result<(), CommandError> {
        self.write_recording();
        if self.format == Format::Text {
            self.print_introduction()?;
        }
        self.print_reply(Reply::State)?;

        let mut last_line_at = Instant::now();
        while !self.game.is_over() {
            let line = read_line();
            self.game.spend(last_line_at.elapsed().as_millis() as u64);
            last_line_at = Instant::now();
            let Some(line) = line else {
                break;
            };

            let before = self.progress();
            let reply = match line.to_lowercase().as_str() {
                "/quit" => return self.quit(),
                "/help" => self.help(),
                "/hint" => self.hint(),
                "/resign" => self.resign(),
                other if other.starts_with('/') && other != "/" => self.unknown_command(&line),
                _ => self.make_move(&line),
            };
            if self.progress() != before {
                self.save();
            }
            self.print_reply(reply)?;
        }

        let is_saved = self.leave();
        if self.format == Format::Text {
            self.print_ending(is_saved)?;
        }
        self.ask_for_spelling()
    }

    /// After a word of an assignment with spelling, takes one more line as that word from memory.
    fn ask_for_spelling(&mut self) -> Result<(), CommandError> {
        let text = self.context.text;
        let Some(result) = self.game.result().filter(GameResult::awaits_spelling) else {
            return Ok(());
        };
        let Some(spelling) = spelling::read(
            text,
            self.format,
            result.word.as_deref().unwrap_or_default(),
        )?
        else {
            return Ok(());
        };
        self.context
            .store
            .save_spelling(result.with_spelling(&spelling));
        self.leave();
        let words = spelling::verdict(text, &spelling);
        let fields = ReplyJson::Spelling {
            spelt: spelling.typed().to_owned(),
            correct: spelling.is_right(),
        };
        self.print_reply(Reply::Message(words, Some(fields)))
    }

    fn save(&mut self) {
        self.context.store.save(&self.game.to_any());
        self.write_recording();
    }

    /// Saves the time since the last move and whatever could not be saved before. While that
    /// fails, a person at the terminal is asked what to do. Returns whether all is saved.
    fn leave(&mut self) -> bool {
        let text = self.context.text;
        if !self.game.is_over() {
            self.save();
        }
        while let Err(error) = self.context.store.flush() {
            self.context.print_warnings();
            let question = tr!(text, "terminal-ask-retry", fault = text.file_error(&error));
            if ask(&question).is_none_or(|answer| answer.eq_ignore_ascii_case("/quit")) {
                warn(&tr!(text, "terminal-not-saved"));
                return false;
            }
        }
        true
    }

    fn progress(&self) -> Progress {
        Progress {
            moves: self.game.moves().len(),
            helped: self.game.header().helped,
            is_over: self.game.is_over(),
        }
    }

    fn make_move(&mut self, line: &str) -> Reply {
        let text = self.context.text;
        let play = match self.game.state().read_move(line, text) {
            Ok(play) => play,
            Err(error) => return error.into(),
        };
        match self.game.play(play) {
            Ok(_) | Err(MoveError::Over) => Reply::Moved,
            Err(MoveError::Rejected(rejection)) => R::explain_rejection(&rejection, text).into(),
        }
    }

    fn quit(&mut self) -> Result<(), CommandError> {
        let is_saved = self.leave();
        match self.format {
            Format::Text => self.print_ending(is_saved),
            Format::Json => self.print_reply(Reply::State),
        }
    }

    fn help(&self) -> Reply {
        let help = self.how_to_type();
        let words = format!("{}\n{help}", self.context.text.rules(R::KIND));
        Reply::Message(words, Some(ReplyJson::Help { help }))
    }

    /// In words, the first hint of a turn is the nudge, and the next is the move. JSON has both.
    fn hint(&mut self) -> Reply {
        let text = self.context.text;
        let Some(advice) = self.game.state().advise(text) else {
            return Reply::State;
        };
        self.game.take_help();
        let turn = self.game.moves().len();
        let is_first = self.last_hint_at != Some(turn);
        self.last_hint_at = Some(turn);

        let words = match &advice.nudge {
            Some(nudge) if is_first => {
                let nudge = tr!(text, "terminal-nudge", nudge = nudge);
                Vec::from_iter(advice.why.clone().into_iter().chain([nudge])).join("\n")
            }
            _ => advice.sentence,
        };
        let fields = ReplyJson::Hint {
            hint: advice.line,
            nudge: advice.nudge,
            why: advice.why,
        };
        Reply::Message(words, Some(fields))
    }

    fn resign(&mut self) -> Reply {
        self.game.resign();
        Reply::State
    }

    fn unknown_command(&self, line: &str) -> Reply {
        Reply::from(LineError {
            code: "unknown_command",
            message: tr!(self.context.text, "terminal-unknown", typed = excerpt(line)),
        })
    }

    /// Replaces the recording, if one was asked for. Failing to does not stop the game.
    fn write_recording(&self) {
        if let Some(path) = self.record
            && let Err(error) = disk::export(path, &recording::encode(&self.game.to_any()))
        {
            warn(&self.context.text.file_error(&error));
        }
    }

    /// Prints a reply, after any warnings about the data folder.
    fn print_reply(&mut self, reply: Reply) -> Result<(), CommandError> {
        self.context.print_warnings();
        let header = self.game.header();
        let state = self.game.state();
        let moment = Moment {
            outcome: self.game.outcome(),
            after_move: matches!(reply, Reply::Moved),
            helped: header.helped,
        };
        match (self.format, reply) {
            (Format::Text, Reply::Message(words, _)) => print_line(&words),
            (Format::Text, _) => print_line(&state.describe(moment, self.context.text)),
            (Format::Json, Reply::Message(_, fields)) => {
                json::print_state(header, state, moment, fields)
            }
            (Format::Json, _) => json::print_state(header, state, moment, None),
        }
    }

    /// Prints what is being played, by whom, and how.
    fn print_introduction(&mut self) -> Result<(), CommandError> {
        let text = self.context.text;
        let ranking = text.ranking_key(&self.game.ranking_key());
        print_line(&format!("{} · {ranking}", text.kind(R::KIND)))?;
        print_line(&self.player_and_tally())?;
        print_line(&self.how_to_type())
    }

    /// Prints the result, or that the game can be resumed if that is so.
    fn print_ending(&mut self, is_saved: bool) -> Result<(), CommandError> {
        let text = self.context.text;
        let Some(result) = self.game.result() else {
            if is_saved {
                print_line(&tr!(text, "terminal-saved"))?;
            }
            return Ok(());
        };
        let mut parts = Vec::from_iter(
            R::KIND
                .has_records()
                .then(|| tr!(text, "score", n = result.score)),
        );
        if let Some(number) = self.game.header().origin.number() {
            parts.push(tr!(text, "game-number", number = number));
        }
        parts.push(self.player_and_tally());
        print_line(&parts.join(" · "))
    }

    /// The game's moves, and the commands that every game has.
    fn how_to_type(&self) -> String {
        let text = self.context.text;
        let commands = tr!(text, "terminal-commands");
        format!("{}\n{commands}", R::moves_help(text))
    }

    fn player_and_tally(&mut self) -> String {
        let text = self.context.text;
        match self.context.store.roster().get(self.game.header().player) {
            Some(player) => {
                let has_own_tally = R::KIND.has_records() && !R::KIND.is_game();
                let tally = if has_own_tally {
                    player.tally(R::KIND)
                } else {
                    player.total()
                };
                format!("{}: {}", player.name, text.tally(tally))
            }
            None => String::new(),
        }
    }
}
