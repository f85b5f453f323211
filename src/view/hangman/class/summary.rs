//! A pupil's summary of an assignment: the words that they have played, and what comes next.

use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::{WIDEST, marks, pupils_help};
use crate::controller::hangman::class::own_work;
use crate::controller::hangman::class::summary::{Message, Screen};
use crate::model::engine::Outcome;
use crate::model::hangman::Entry;
use crate::model::hangman::assignment::{Attempt, Work};
use crate::text::tr;
use crate::view::{Element, Help, Page, ScreenView, Ui, ending};

/// With more words than this, they stand in two columns.
const MOST_IN_ONE_COLUMN: usize = 8;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let work = own_work(self.id, ui.context);
        let cards = work.as_ref().map(|work| {
            row![
                words(ui, work),
                container(outcome(ui, work)).width(ui.width.side)
            ]
            .spacing(ui.space.cards)
        });
        Page {
            title: tr!(ui.text, "assignment"),
            subtitle: work
                .map(|work| work.assignment.name().into())
                .unwrap_or_default(),
            body: ui.centered(WIDEST, cards),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        pupils_help(ui)
    }
}

/// The first try at each word that has been played.
fn words<'a>(ui: Ui<'a>, work: &Work<'a>) -> Element<'a> {
    let tries = work.assignment.entries().iter().zip(work.first_tries());
    let played = tries.filter_map(|(entry, attempt)| Some(word(ui, entry, attempt?)));
    let columns = if work.played() > MOST_IN_ONE_COLUMN {
        2
    } else {
        1
    };
    let content = column![
        ui.heading(tr!(ui.text, "first-tries")),
        ui.scroll(ui.grid(played, columns), Fill),
        marks::legend(ui, work.assignment.plan.spelling),
    ];
    ui.full_card(content.spacing(ui.space.small)).into()
}

fn word<'a>(ui: Ui<'a>, entry: &'a Entry, attempt: Attempt) -> Element<'a> {
    let remark = attempt
        .misspelling
        .as_ref()
        .map(|typed| tr!(ui.text, "you-wrote", typed = typed));
    let lines = column![
        ui.clipped(ui.heading(entry.word.as_str())),
        remark.map(|remark| ui.clipped(ui.muted(remark).size(ui.font.caption))),
    ];
    let line = row![marks::icon(ui, Some(attempt), ui.height.option), lines];
    let line = line.spacing(ui.space.medium).align_y(Center);
    ui.inset(line, ui.colors.background)
        .center_y(ui.height.button + ui.space.medium)
        .padding([0.0, ui.space.medium])
        .into()
}

fn outcome<'a>(ui: Ui<'a>, work: &Work) -> Element<'a> {
    let tries = work.first_tries();
    let right = Attempt::count_right(&tries);
    let (left, verb) = match work.missed() {
        _ if !work.is_done() => (tr!(ui.text, "summary-more"), tr!(ui.text, "next-word")),
        0 => (tr!(ui.text, "summary-all-known"), tr!(ui.text, "dismiss")),
        n => (
            tr!(ui.text, "summary-missed", n = n),
            tr!(ui.text, "practise-missed"),
        ),
    };
    let content = column![
        ui.staged_figure(0, 1, Some(Outcome::Won)),
        ending::headline(ui, Outcome::Won, tr!(ui.text, "summary-done")),
        ui.body(tr!(ui.text, "summary-right", n = right, of = tries.len()))
            .center(),
        ui.muted(left).center(),
        ui.wide_button(verb, Message::GoOn).primary(),
        ui.wide_button(tr!(ui.text, "hand-in"), Message::HandIn),
    ];
    ui.full_card(content.spacing(ui.space.buttons).align_x(Center))
        .into()
}
