//! `solve`: a strategy played against every secret, or against random ones.

use std::io::IsTerminal;

use clap::{Args, ValueEnum};
use indicatif::ProgressBar;
use serde::Serialize;

use super::board::{self, BoardArgs};
use crate::cli::args::{RawValue, SetupArgs, help_text};
use crate::cli::error::CommandError;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::model::codebreaker::coach::{self, Coach, Count, Strategy, Totals};
use crate::model::codebreaker::{Board, Code};
use crate::model::engine::{Dice, Stop};
use crate::model::input::Limits;
use crate::text::{Text, tr};

const GAMES_LIMITS: Limits = Limits::new(1, 1_000_000);
const THREADS_LIMITS: Limits = Limits::new(1, 256);
/// The number of threads that rayon takes to mean one for each core.
const ALL_CORES: usize = 0;
/// A game on a large board is a deep chain of calls, and idle threads stack other games on it.
const STACK_BYTES: usize = 64 * 1024 * 1024;

/// The arguments of `solve`.
#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    board: SetupArgs<BoardArgs>,

    #[arg(long, value_name = "NAME", help = tr!(help_text(), "option-strategy"))]
    strategy: Option<RawValue>,

    #[arg(long, value_name = "N", help = tr!(help_text(), "option-games"))]
    games: Option<RawValue>,

    #[arg(long, value_name = "N", help = tr!(help_text(), "option-seed"))]
    seed: Option<RawValue>,

    #[arg(long, value_name = "N", help = tr!(help_text(), "option-threads"))]
    threads: Option<RawValue>,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// The values of `--strategy`.
#[derive(Clone, Copy, ValueEnum)]
enum StrategyName {
    Coach,
    Knuth,
    MostParts,
}

impl From<StrategyName> for Strategy {
    fn from(name: StrategyName) -> Self {
        match name {
            StrategyName::Coach => Self::Coach,
            StrategyName::Knuth => Self::Knuth,
            StrategyName::MostParts => Self::MostParts,
        }
    }
}

/// The answer of `solve --json`.
#[derive(Serialize)]
struct TotalsJson {
    games: usize,
    total: usize,
    worst: usize,
}

pub fn run(text: Text, args: &SolveArgs) -> Result<(), CommandError> {
    let board = board::read(text, &args.board, Board::default)?;
    let strategy = match &args.strategy {
        Some(strategy) => strategy.variant::<StrategyName>(text)?.into(),
        None => Strategy::Coach,
    };
    let games = match &args.games {
        Some(games) => Some(games.number(text, GAMES_LIMITS)?),
        None => None,
    };
    let seed = match &args.seed {
        Some(seed) => seed.seed(text)?,
        None => rand::random(),
    };
    let threads = match &args.threads {
        Some(threads) => threads.number(text, THREADS_LIMITS)?,
        None => ALL_CORES,
    };

    let coach = Coach::new(board, Stop::default());
    let codes = text.count(Count {
        codes: coach::size(board),
        estimated: false,
    });
    if !coach.supports(strategy) {
        let message = tr!(text, "solve-only-coach", codes = codes);
        return Err(CommandError::Usage(message));
    }
    let secrets = if let Some(games) = games {
        let mut dice = Dice::new(seed);
        (0..games).map(|_| board.random_code(&mut dice)).collect()
    } else if let Some(every_secret) = coach.secrets() {
        every_secret.to_vec()
    } else {
        let message = tr!(text, "solve-needs-games", codes = codes);
        return Err(CommandError::Usage(message));
    };

    let totals = play_all(&coach, strategy, &secrets, threads)?;
    print_totals(text, totals, args.json)
}

/// Plays against each secret, with a progress bar if someone is watching.
fn play_all(
    coach: &Coach,
    strategy: Strategy,
    secrets: &[Code],
    threads: usize,
) -> Result<Totals, CommandError> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .stack_size(STACK_BYTES)
        .build()
        .map_err(|error| CommandError::Data(error.to_string()))?;
    let bar = if std::io::stderr().is_terminal() {
        ProgressBar::new(secrets.len() as u64)
    } else {
        ProgressBar::hidden()
    };
    let totals = pool.install(|| coach.solve(strategy, secrets, &|ended| bar.inc(ended as u64)));
    bar.finish_and_clear();
    Ok(totals)
}

fn print_totals(text: Text, totals: Totals, as_json: bool) -> Result<(), CommandError> {
    if as_json {
        return json::print(&TotalsJson {
            games: totals.games,
            total: totals.total,
            worst: totals.worst,
        });
    }
    let mean = totals.total as f64 / totals.games as f64;
    print_line(&tr!(
        text,
        "solved",
        games = totals.games,
        total = totals.total,
        mean = format!("{mean:.3}").replace('.', &tr!(text, "decimal-mark")),
        worst = totals.worst
    ))
}
