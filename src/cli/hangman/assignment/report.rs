//! `assignment report`: pupils by words, as text, JSON or a workbook.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use crate::cli::args::{RawValue, any_path, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::model::hangman::assignment::{Attempt, Mark, Pupil, Report, WordReport};
use crate::store::disk;
use crate::text::{Text, tr};

/// What stands for each mark in the text.
const SIGNS: [(Option<Mark>, char); 4] = [
    (Some(Mark::Solved), '+'),
    (Some(Mark::Helped), '?'),
    (Some(Mark::Failed), 'x'),
    (None, '.'),
];

/// The arguments of `assignment report`.
#[derive(Args)]
pub struct ReportArgs {
    #[arg(help = tr!(help_text(), "argument-assignment"))]
    name: RawValue,
    #[arg(long, conflicts_with = "xlsx", help = tr!(help_text(), "option-json"))]
    json: bool,
    #[arg(long, value_name = "FILE", value_parser = any_path())]
    #[arg(help = tr!(help_text(), "option-xlsx"))]
    xlsx: Option<PathBuf>,
}

pub fn run(context: &mut Context, args: &ReportArgs) -> Result<(), CommandError> {
    let text = context.text;
    let assignment = super::find(context, &args.name)?;
    let history = context.store.history();
    let roster = history.shown_players();
    let report = Report::new(&assignment, history.results(), &roster);
    if let Some(path) = &args.xlsx {
        context.store.check_output(path, &[])?;
        disk::export_workbook(path, &text.report_sheets(&report))?;
        print_line(&tr!(
            text,
            "notice-written",
            file = path.display().to_string()
        ))
    } else if args.json {
        json::print(&ReportJson::new(&report))
    } else {
        print_line(&lines(text, &report).join("\n"))
    }
}

/// A line of signs for each pupil, and then a line for each word in the same order.
fn lines(text: Text, report: &Report) -> Vec<String> {
    let assignment = &report.assignment;
    let legend = SIGNS.map(|(mark, sign)| format!("{sign} {}", text.mark(mark)));
    let mut lines = vec![
        format!(
            "{} · {}",
            assignment.name(),
            text.assignment_facts(assignment)
        ),
        tr!(
            text,
            "finished-count",
            n = report.finished(),
            of = report.pupils.len()
        ),
        legend.join("   "),
        String::new(),
    ];
    let widths = report
        .pupils
        .iter()
        .map(|pupil| pupil.name.as_str().chars().count());
    let width = widths.max().unwrap_or(0);
    for pupil in &report.pupils {
        let signs: String = pupil
            .attempts
            .iter()
            .flat_map(|attempt| [' ', sign(attempt.as_ref())])
            .collect();
        lines.push(format!(
            "{:width$} {signs}  {}/{}",
            pupil.name,
            pupil.right(),
            report.words.len()
        ));
    }
    lines.push(String::new());
    for (number, word) in (1..).zip(&report.words) {
        let failed = tr!(text, "failed-count", n = word.failed, of = word.tried);
        lines.push(format!("{number:>3}. {}: {failed}", word.word()));
        for (typed, names) in &word.misspellings {
            lines.push(format!("       {typed}: {}", text.names(names)));
        }
    }
    lines
}

fn sign(attempt: Option<&Attempt>) -> char {
    let mark = attempt.map(|attempt| attempt.mark);
    SIGNS
        .iter()
        .find(|(own, _)| *own == mark)
        .map_or(' ', |(_, sign)| *sign)
}

/// The answer of `assignment report --json`.
#[derive(Serialize)]
struct ReportJson<'a> {
    name: String,
    words: Vec<WordJson<'a>>,
    players: Vec<PupilJson<'a>>,
}

/// How the class did with one word.
#[derive(Serialize)]
struct WordJson<'a> {
    word: &'a str,
    tried: usize,
    failed: usize,
}

/// One pupil's first tries, in the order of the words.
#[derive(Serialize)]
struct PupilJson<'a> {
    name: &'a str,
    finished: bool,
    results: Vec<Option<&'static str>>,
    misspellings: Vec<Option<&'a str>>,
}

impl<'a> ReportJson<'a> {
    fn new(report: &'a Report) -> Self {
        let word = |word: &'a WordReport| WordJson {
            word: word.word(),
            tried: word.tried,
            failed: word.failed,
        };
        let pupil = |pupil: &'a Pupil| {
            let attempts = pupil.attempts.iter().map(Option::as_ref);
            PupilJson {
                name: pupil.name.as_str(),
                finished: pupil.is_finished(),
                results: attempts
                    .clone()
                    .map(|attempt| Some(attempt?.mark.into()))
                    .collect(),
                misspellings: attempts
                    .map(|attempt| attempt?.misspelling.as_deref())
                    .collect(),
            }
        };
        Self {
            name: report.assignment.name().into(),
            words: report.words.iter().map(word).collect(),
            players: report.pupils.iter().map(pupil).collect(),
        }
    }
}
