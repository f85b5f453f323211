//! `puzzle`, which prints one, and puzzles played in the terminal.

use clap::Args;
use serde::Serialize;

use super::console;
use super::json::ClueJson;
use crate::cli::args::{RawValue, SetupArgs, help_text};
use crate::cli::console::{Advice, LineError, Moment};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::model::codebreaker::coach::contradicted;
use crate::model::codebreaker::puzzle::{Config, Ladder, Level, Request};
use crate::model::codebreaker::{Board, Clue, Code, CodeBreaker, CodeRules, Puzzle, Rejection};
use crate::model::engine::{Outcome, SHORT_NUMBERS};
use crate::model::games::{Kind, Setup};
use crate::model::new_game::NewGame;
use crate::model::progress::Progress;
use crate::store::Store;
use crate::text::{Text, tr};

/// The option that picks a level.
#[derive(Args)]
pub struct LevelArgs {
    #[arg(long, value_name = "N", help = tr!(help_text(), "option-level"))]
    level: Option<RawValue>,
}

impl LevelArgs {
    fn read(&self, text: Text) -> Result<Option<Level>, CommandError> {
        let number = self
            .level
            .as_ref()
            .map(|level| level.number(text, Level::LIMITS));
        Ok(number
            .transpose()?
            .map(|number| Level::nearest(number as u8)))
    }
}

/// The arguments of `puzzle`.
#[derive(Args)]
#[command(mut_arg("level", |level| level.required(true)))]
pub struct PuzzleArgs {
    #[command(flatten)]
    level: LevelArgs,

    #[arg(long, value_name = "N", help = tr!(help_text(), "option-seed"))]
    seed: Option<RawValue>,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// A puzzle as it is set.
#[derive(Serialize)]
struct PuzzleJson {
    /// `None` for one from a lesson or from a player's own game.
    level: Option<Level>,
    length: usize,
    letters: usize,
    repeats: bool,
    clues: Vec<ClueJson>,
}

impl PuzzleJson {
    fn new(level: Option<Level>, board: Board, clues: &[Clue]) -> Self {
        Self {
            level,
            length: board.length(),
            letters: board.letter_count(),
            repeats: board.repeats(),
            clues: clues.iter().map(ClueJson::from).collect(),
        }
    }
}

/// The answer of `puzzle --json`.
#[derive(Serialize)]
struct NumberedJson {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    number: u64,
}

/// A state of a puzzle in JSON Lines.
#[derive(Serialize)]
struct StateJson {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    /// Only after an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Code>,
    /// Only after a wrong one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    contradicts: Vec<usize>,
    /// Only at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<Code>,
}

pub fn run(text: Text, args: &PuzzleArgs) -> Result<(), CommandError> {
    let level = args.level.read(text)?.unwrap_or(Level::FIRST);
    let number = match &args.seed {
        Some(seed) => seed.seed(text)?,
        None => rand::random::<u64>() % SHORT_NUMBERS as u64,
    };
    let deal = level.puzzle(number);
    if args.json {
        let puzzle = PuzzleJson::new(Some(level), deal.board, &deal.clues());
        return json::print(&NumberedJson { puzzle, number });
    }
    let heading = [
        text.kind(Kind::Puzzle),
        text.difficulty(Config::Level(level).difficulty()),
        tr!(text, "game-number", number = number),
    ];
    print_line(&heading.join(" · "))?;
    print_line(&statement(deal.board, &deal.clues(), text))
}

/// What the code is made of, and the clues.
fn statement(board: Board, clues: &[Clue], text: Text) -> String {
    let mut lines = vec![text.code_rule(board)];
    lines.extend(console::clue_lines(clues, text));
    lines.join("\n")
}

impl CliGame for Puzzle {
    type Args = LevelArgs;

    const STATES_NUMBER: bool = true;

    fn setup(
        context: &mut Context,
        args: &SetupArgs<LevelArgs>,
        secret: Option<&RawValue>,
    ) -> Result<Setup, CommandError> {
        let text = context.text;
        args.refuse_difficulty_and_secret(text, Kind::Puzzle, secret)?;
        let level = args.game.read(text)?.unwrap_or(Level::FIRST);
        Ok(Setup::Puzzle(Request::Level(level)))
    }

    fn suit_player(store: &mut Store, args: &SetupArgs<LevelArgs>, new_game: &mut NewGame) {
        if args.game.level.is_none()
            && let Some(player) = store.roster().get(new_game.player)
        {
            let progress = Progress::of(store.history().into_results());
            let ladder = Ladder::after(&progress.own(player));
            new_game.setup = Setup::Puzzle(Request::Level(ladder.level));
        }
    }

    fn moves_help(text: Text) -> String {
        tr!(text, "moves-puzzle")
    }

    fn read_move(&self, line: &str, text: Text) -> Result<Code, LineError> {
        let answer = self.board().read(line);
        answer.map_err(|rejection| Self::explain_rejection(&rejection, text))
    }

    fn explain_rejection(rejection: &Rejection, text: Text) -> LineError {
        CodeBreaker::explain_rejection(rejection, text)
    }

    fn describe(&self, moment: Moment, text: Text) -> String {
        match moment.outcome {
            Some(Outcome::Won) => tr!(text, "puzzle-right", answer = self.secret()),
            Some(Outcome::Lost) => format!("{} {}", tr!(text, "code-was"), self.secret()),
            None if moment.after_move => {
                let conflicts = self.conflicts();
                Vec::from_iter(conflicts.iter().map(|conflict| text.conflict(conflict))).join("\n")
            }
            None => statement(self.board(), self.clues(), text),
        }
    }

    fn json_fields(&self, moment: Moment) -> impl Serialize {
        let level = match self.config() {
            Config::Level(level) => Some(level),
            Config::Exercise(_) | Config::Missed(_) => None,
        };
        let answer = self.last_answer().filter(|_| moment.after_move);
        StateJson {
            puzzle: PuzzleJson::new(level, self.board(), self.clues()),
            answer,
            contradicts: answer
                .map(|answer| contradicted(self.clues(), &answer))
                .unwrap_or_default(),
            secret: moment.outcome.is_some().then(|| self.secret()),
        }
    }

    fn advise(&self, text: Text) -> Option<Advice> {
        console::advise(self, text)
    }
}
