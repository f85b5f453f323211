//! `assignment make`, `results`, `report` and `list`, and the word that `play --assignment` deals.

mod make;
mod report;

use clap::{Args, Subcommand};
use serde::Serialize;

use crate::cli::args::{FileArg, RawValue, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::model::games::Setup;
use crate::model::hangman::assignment::{Assignment, Work};
use crate::model::players::Player;
use crate::text::tr;

/// The commands under `assignment`.
#[derive(Subcommand)]
pub enum AssignmentCommand {
    #[command(about = tr!(help_text(), "command-assignment-make"))]
    Make(Box<make::MakeArgs>),
    #[command(about = tr!(help_text(), "command-assignment-results"))]
    Results(ResultsArgs),
    #[command(about = tr!(help_text(), "command-assignment-report"))]
    Report(report::ReportArgs),
    #[command(about = tr!(help_text(), "command-assignment-list"))]
    List(ListArgs),
}

/// The arguments of `assignment results`.
#[derive(Args)]
pub struct ResultsArgs {
    #[arg(help = tr!(help_text(), "argument-assignment"))]
    name: RawValue,
    #[command(flatten)]
    file: FileArg,
}

/// The arguments of `assignment list`.
#[derive(Args)]
pub struct ListArgs {
    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// The answer of `assignment list --json`.
#[derive(Serialize)]
struct ListJson {
    assignments: Vec<AssignmentJson>,
}

/// An assignment, without its words.
#[derive(Serialize)]
struct AssignmentJson {
    name: String,
    words: usize,
    difficulty: &'static str,
    spelling: bool,
}

pub fn run(context: &mut Context, command: &AssignmentCommand) -> Result<(), CommandError> {
    match command {
        AssignmentCommand::Make(args) => make::run(context, args),
        AssignmentCommand::Results(args) => results(context, args),
        AssignmentCommand::Report(args) => report::run(context, args),
        AssignmentCommand::List(args) => list(context, args),
    }
}

/// The assignment with a name, or an error that says which there are.
fn find(context: &mut Context, name: &RawValue) -> Result<Assignment, CommandError> {
    let text = context.text;
    let name = name.name(text)?;
    let assignments = context.store.assignments();
    if let Some(found) = assignments
        .iter()
        .find(|assignment| assignment.is_named(&name))
    {
        return Ok(found.clone());
    }
    let others: Vec<_> = assignments.iter().map(Assignment::name).collect();
    let message = tr!(
        text,
        "no-such-assignment",
        name = name,
        n = others.len(),
        others = text.names(&others)
    );
    Err(CommandError::Data(message))
}

/// The game for the first word that a player has not played.
pub fn next_word(
    context: &mut Context,
    name: &RawValue,
    player: Option<&Player>,
) -> Result<Setup, CommandError> {
    let assignment = find(context, name)?;
    let history = context.store.history();
    let own: Vec<_> = history
        .results()
        .filter(|result| player.is_some_and(|player| player.is(result.player)))
        .collect();
    Work::new(&assignment, &own).next_word().ok_or_else(|| {
        CommandError::Data(tr!(
            context.text,
            "assignment-all-played",
            name = assignment.name()
        ))
    })
}

fn results(context: &mut Context, args: &ResultsArgs) -> Result<(), CommandError> {
    let path = args.file.path(context.text)?;
    let assignment = find(context, &args.name)?;
    let count = context.store.hand_in(&assignment, path)?;
    print_line(&tr!(
        context.text,
        "results-written",
        n = count,
        name = assignment.name()
    ))
}

fn list(context: &mut Context, args: &ListArgs) -> Result<(), CommandError> {
    let assignments = context.store.assignments();
    if args.json {
        let entry = |assignment: &Assignment| AssignmentJson {
            name: assignment.name().into(),
            words: assignment.entries().len(),
            difficulty: assignment.plan.difficulty.key(),
            spelling: assignment.plan.spelling,
        };
        return json::print(&ListJson {
            assignments: assignments.iter().map(entry).collect(),
        });
    }
    for assignment in &assignments {
        print_line(&format!(
            "{}: {}",
            assignment.name(),
            context.text.assignment_facts(assignment)
        ))?;
    }
    Ok(())
}
