//! `hint`, `review` and `solve`.

use std::io::IsTerminal;

use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;

use super::options::Options;
use super::terminal::{say, say_json};
use super::{Failure, Session, setup};
use crate::model::codebreaker::coach::{Coach, Strategy, Totals, Verdict};
use crate::model::codebreaker::{Board, Clue, Code, Feedback, coach};
use crate::model::engine::{Dice, Stop};
use crate::model::games::AnyGame;
use crate::model::input::{Limits, excerpt};
use crate::store::recording;
use crate::text::{Text, tr};

/// The most clues that `hint` takes.
const MOST_CLUES: usize = 500;

/// A hint in JSON. Counts can pass 64 bits, which `json!` cannot hold.
#[derive(Serialize)]
struct HintReport {
    guess: Code,
    consistent: bool,
    remaining: u128,
    estimated: bool,
    facts: Vec<String>,
}

/// One guess of a review in JSON.
#[derive(Serialize)]
struct GuessReport {
    guess: Code,
    remaining: u128,
    estimated: bool,
    contradicts: Vec<usize>,
    best: Code,
    grade: String,
    luck: String,
    comment: String,
}

#[derive(Serialize)]
struct ReviewReport {
    guesses: Vec<GuessReport>,
}

fn clue(text: Text, board: Board, typed: &str) -> Result<Clue, String> {
    let (guess, answer) = typed
        .split_once('=')
        .ok_or_else(|| tr!(text, "usage-clue"))?;
    let (exact, misplaced) = answer
        .split_once(',')
        .ok_or_else(|| tr!(text, "usage-clue"))?;
    let count = |typed| {
        Limits::new(0, board.length() as u32)
            .parse(typed)
            .map(|n| n as u8)
            .map_err(|error| text.number_error(&error))
    };
    let guess = board.read(guess).map_err(|why| text.guess_rejection(why))?;
    Ok(Clue {
        guess,
        feedback: Feedback {
            exact: count(exact)?,
            misplaced: count(misplaced)?,
        },
    })
}

pub(super) fn hint(session: &Session, options: &Options) -> Result<(), Failure> {
    let (text, typed) = (session.text, options.words("clues"));
    let board = setup::board(text, options, Board::default)?;
    if typed.len() > MOST_CLUES {
        return Err(Failure::Usage(tr!(
            text,
            "usage-too-many-clues",
            n = MOST_CLUES
        )));
    }
    let read = |typed: &String| {
        clue(text, board, typed).map_err(|why| Failure::Usage(format!("{}: {why}", excerpt(typed))))
    };
    let clues = typed.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let Ok(hint) = Coach::new(board, Stop::default()).hint(&clues) else {
        if options.has("json") {
            say_json(&json!({ "error": "contradiction" }))?;
        }
        return Err(Failure::Data(tr!(text, "contradiction")));
    };
    let facts: Vec<_> = hint
        .facts
        .iter()
        .map(|fact| text.fact(Some(*fact)))
        .collect();
    if options.has("json") {
        let (remaining, estimated) = (hint.remaining.codes, hint.remaining.estimated);
        return say_json(&HintReport {
            guess: hint.guess,
            consistent: hint.consistent,
            remaining,
            estimated,
            facts,
        });
    }
    let lines = [text.advice(&hint), text.codes_left(hint.remaining)]
        .into_iter()
        .chain(facts.into_iter().take(5));
    say(&lines.collect::<Vec<_>>().join("\n"))
}

pub(super) fn review(session: &Session, options: &Options) -> Result<(), Failure> {
    let (text, path) = (session.text, options.file()?);
    let AnyGame::CodeBreaker(game) = recording::read(&path)? else {
        return Err(Failure::Data(format!(
            "{}: {}",
            path.display(),
            tr!(text, "review-only-codebreaker")
        )));
    };
    let coach = Coach::new(*game.config(), Stop::default());
    let verdicts = coach.review(game.state().clues());
    if options.has("json") {
        let report = |verdict: Verdict| GuessReport {
            guess: verdict.clue.guess,
            remaining: verdict.after.codes,
            estimated: verdict.after.estimated,
            best: verdict.best,
            grade: format!("{:?}", verdict.grade).to_lowercase(),
            luck: format!("{:?}", verdict.luck).to_lowercase(),
            comment: text.verdict(&verdict),
            contradicts: verdict.contradicts,
        };
        return say_json(&ReviewReport {
            guesses: verdicts.map(report).collect(),
        });
    }
    say(&format!(
        "{} · {}",
        game.header().name,
        text.board(*game.config())
    ))?;
    (1..)
        .zip(verdicts)
        .try_for_each(|(number, verdict): (usize, _)| {
            say(&format!(
                "{number}. {}: {} · {}",
                verdict.clue.guess,
                text.feedback(verdict.clue.feedback),
                text.codes_left(verdict.after)
            ))?;
            say(&format!(
                "   {}. {} {} {} {}.",
                text.grade(&verdict),
                text.verdict(&verdict),
                text.luck(verdict.luck),
                tr!(text, "coach-would-play"),
                verdict.best
            ))
        })
}

pub(super) fn solve(session: &Session, options: &Options) -> Result<(), Failure> {
    let text = session.text;
    let board = setup::board(text, options, Board::default)?;
    let strategies = [
        ("coach", Strategy::Coach),
        ("knuth", Strategy::Knuth),
        ("most-parts", Strategy::MostParts),
    ];
    let strategy = options
        .choice("strategy", &strategies)?
        .unwrap_or(Strategy::Coach);
    let (games, seed) = (
        options.number("games", Limits::new(1, 1_000_000))?,
        options.seed()?,
    );
    let threads = options.number("threads", Limits::new(1, 256))?.unwrap_or(0);
    let coach = Coach::new(board, Stop::default());
    let codes = text.count(coach::Count {
        codes: coach::size(board),
        estimated: false,
    });
    if !coach.supports(strategy) {
        return Err(Failure::Usage(tr!(text, "solve-only-coach", codes = codes)));
    }
    let mut dice = Dice::new(seed.unwrap_or_else(rand::random));
    let secrets = match games {
        Some(games) => (0..games).map(|_| board.draw(&mut dice)).collect(),
        None => coach
            .secrets()
            .ok_or_else(|| Failure::Usage(tr!(text, "solve-needs-games", codes = codes)))?
            .to_vec(),
    };
    let bar = if std::io::stderr().is_terminal() {
        ProgressBar::new(secrets.len() as u64)
    } else {
        ProgressBar::hidden()
    };
    // A game on a large board is a deep chain of calls, and idle threads stack other games on it.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .stack_size(64 << 20)
        .build();
    let pool = pool.map_err(|error| Failure::Data(error.to_string()))?;
    let Totals {
        games,
        total,
        worst,
    } = pool.install(|| coach.solve(strategy, &secrets, &|ended| bar.inc(ended as u64)));
    bar.finish_and_clear();
    if options.has("json") {
        return say_json(&json!({ "games": games, "total": total, "worst": worst }));
    }
    let mean =
        format!("{:.3}", total as f64 / games as f64).replace('.', &tr!(text, "decimal-mark"));
    say(&tr!(
        text,
        "solved",
        games = games,
        total = total,
        mean = mean,
        worst = worst
    ))
}
