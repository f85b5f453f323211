//! How a class's screens look, and what an assignment adds to the home screen and to a game.

mod assignment_form;
mod marks;
mod new_pupils;
mod overview;
mod report;
mod spelling;
mod summary;
mod teams;
mod word_picker;

use iced::widget::column;
use iced::{Center, Fill};

use super::board::Board;
use crate::controller::hangman::class::{self, go_on, own_work};
use crate::controller::session;
use crate::model::engine::Task;
use crate::model::hangman::assignment::{Step, Work};
use crate::text::tr;
use crate::view::{Element, Help, Homework, Tile, Ui};

/// The width beyond which a teacher's cards do not spread.
const WIDEST: f32 = 1240.0;

/// How many of its words a pupil has played: "3 of 12".
fn count(ui: Ui, work: &Work) -> String {
    tr!(
        ui.text,
        "n-of",
        n = work.played(),
        of = work.assignment.entries().len()
    )
}

/// The player's assignments. One that they have made themselves is not theirs to do.
pub fn homework(ui: Ui) -> Vec<Homework> {
    let shown = |work: Work| Homework {
        tile: Tile {
            name: work.assignment.name().into(),
            detail: count(ui, &work),
            action: go_on(&work, 0, None),
        },
        is_due: !work.is_done()
            && (work.played() > 0 || !ui.context.is_player(work.assignment.plan.author)),
    };
    class::homework(ui.context).into_iter().map(shown).collect()
}

/// What stands after the title of a word of an assignment.
pub fn task_line(ui: Ui, task: Task) -> Option<String> {
    let work = own_work(task.assignment, ui.context)?;
    let how_far = if task.round == 0 {
        count(ui, &work)
    } else {
        tr!(ui.text, "practising")
    };
    Some(format!("{} · {how_far}", work.assignment.name()))
}

/// How much of an assignment has been played, as a bar and in words.
fn progress<'a>(ui: Ui<'a>, work: &Work) -> Element<'a> {
    let share = work.played() as f32 / work.assignment.entries().len() as f32;
    column![ui.meter(share, ui.colors.accent), ui.muted(count(ui, work))]
        .spacing(ui.space.tiny)
        .align_x(Center)
        .into()
}

/// What the button that goes on from a word says.
fn next_label(ui: Ui, task: Task) -> String {
    match own_work(task.assignment, ui.context).map(|work| work.step(task.round)) {
        Some(Step::Spell(_)) => tr!(ui.text, "cover-and-write"),
        Some(Step::Play(_)) => tr!(ui.text, "next-word"),
        Some(Step::Done) => tr!(ui.text, "see-summary"),
        None => tr!(ui.text, "dismiss"),
    }
}

/// The card beside a word of an assignment that has ended.
pub fn after_word<'a>(ui: Ui<'a>, board: Board<'a>, task: Task) -> Element<'a> {
    let work = own_work(task.assignment, ui.context);
    let is_to_write = work
        .as_ref()
        .is_some_and(|work| matches!(work.step(task.round), Step::Spell(_)));
    let content = column![
        board.picture(ui),
        board.status(ui),
        is_to_write.then(|| ui.body(tr!(ui.text, "spelling-look")).center().width(Fill)),
        work.map(|work| progress(ui, &work)),
        ui.wide_button(next_label(ui, task), session::Message::PlayAgain)
            .primary(),
    ];
    ui.full_card(content.spacing(ui.space.medium)).into()
}

/// The page of help for a teacher.
fn teachers_help(ui: Ui<'_>) -> Help<'_> {
    Help::new(
        tr!(ui.text, "class"),
        tr!(ui.text, "rules-class"),
        tr!(ui.text, "keys-class"),
    )
}

/// The page of help for a pupil.
fn pupils_help(ui: Ui<'_>) -> Help<'_> {
    Help::new(
        tr!(ui.text, "assignment"),
        tr!(ui.text, "rules-assignment"),
        String::new(),
    )
}
