//! The screen on which the computer breaks the player's code.

use iced::widget::{column, container, responsive, row, text};
use iced::{Center, Fill};

use super::editor::{self, OnEdit};
use super::guess_row::{self, Highlight, RowMotion};
use super::layout::RowLayout;
use super::{board, cover, help, pairing};
use crate::controller::codebreaker::row::Row;
use crate::controller::codebreaker::solver::{Message, Mistake, Part, Screen};
use crate::model::codebreaker::Clue;
use crate::model::codebreaker::CodeBreaker;
use crate::model::codebreaker::coach::Diagnosis;
use crate::model::players::Avatar;
use crate::text::tr;
use crate::view::widget::paint::{Painter, paint};
use crate::view::widget::virtual_list::VirtualList;
use crate::view::{Column, Element, Focus, Help, Page, ScreenView, Ui, ending};

const ON_EDIT: OnEdit = |edit| Message::Edit(edit).into();
/// The face that the computer guesses with.
const GUESSER: Avatar = Avatar::Owl;
/// Rows are as large as if there were this many, since there is no limit to say.
const EXPECTED_ROWS: usize = 9;
/// The line under the number that digits go to.
const UNDERLINE_WIDTH: f32 = 24.0;
const UNDERLINE_THICKNESS: f32 = 2.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let board = self.board;
        let body = match &self.laying {
            Some(row) => laying(ui, row),
            None => {
                let form = self.solution().is_none().then(|| ui.card(form(ui, self)));
                let side = column![news(ui, self), form]
                    .spacing(ui.space.cards)
                    .width(ui.width.side);
                let cards = row![board::card(ui, rows(ui, self)), side];
                ui.centered(board::widest(board), cards.spacing(ui.space.cards))
            }
        };
        Page {
            title: tr!(ui.text, "solver"),
            subtitle: tr!(
                ui.text,
                "solver-board",
                length = board.length(),
                letters = board.letter_count()
            ),
            body,
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help {
            example: help::page::<CodeBreaker>(ui, self.board).example,
            ..Help::new(
                tr!(ui.text, "solver"),
                tr!(ui.text, "rules-solver"),
                tr!(ui.text, "keys-solver"),
            )
        }
    }

    fn focus(&self) -> Focus {
        Focus {
            stage: self.laying.is_some().into(),
            ..Focus::ARROWS
        }
    }
}

/// The form in which the player lays out their code.
fn laying<'a>(ui: Ui<'a>, row: &'a Row) -> Element<'a> {
    let advice = row![
        ui.avatar(GUESSER, 1.5 * ui.height.button),
        ui.body(tr!(ui.text, "solver-laying"))
    ];
    let advice = ui.inset(
        advice.spacing(ui.space.large).align_y(Center),
        ui.colors.evidence,
    );
    let heading = Some(advice.padding(ui.space.medium).width(Fill).into());
    let cancel = ui.link(tr!(ui.text, "solver-in-head"), Message::KeepInHead);
    editor::code_form(ui, heading, cancel, row, ON_EDIT, Message::Confirm.into())
}

/// What the computer has to say, and what else the player can do.
fn news<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let restart = tr!(ui.text, "solver-restart");
    if screen.solution().is_some() {
        let words = tr!(ui.text, "solver-done", n = screen.clues.len());
        return ending::celebration(ui, words, None, ui.wide_button(restart, Message::Restart));
    }
    let lay_out = match screen.code {
        Some(_) => tr!(ui.text, "solver-change-code"),
        None => tr!(ui.text, "solver-lay-out"),
    };
    let content = column![
        ui.scroll(words(ui, screen).spacing(ui.space.buttons), Fill),
        ui.wide_button(lay_out, Message::LayOut),
        ui.link(restart, Message::Restart),
    ];
    ui.full_card(content.spacing(ui.space.tiny).align_x(Center))
        .into()
}

fn words<'a>(ui: Ui<'a>, screen: &Screen) -> Column<'a> {
    let board = screen.board;
    let wrong_rows = screen.wrong_rows();
    if let (Some(Mistake::Miscounted), Some(code), Some(guess)) =
        (screen.mistake, screen.code, screen.guess(screen.selected))
    {
        return column![
            ui.error(tr!(ui.text, "solver-miscounted")),
            pairing::explanation(ui, code, guess)
        ];
    }
    match (&screen.hint, &screen.diagnosis) {
        _ if !wrong_rows.is_empty() => {
            column![ui.error(tr!(
                ui.text,
                "solver-wrong",
                n = wrong_rows.len(),
                rows = ui.text.numbers(&wrong_rows)
            ))]
        }
        (Some(Err(_)), Some(diagnosis)) => contradiction(ui, screen, diagnosis),
        (None | Some(Err(_)), _) => column![ui.body(tr!(ui.text, "thinking"))],
        (Some(Ok(hint)), _) => {
            let question = match screen.code {
                None if screen.clues.is_empty() => tr!(
                    ui.text,
                    "solver-start",
                    length = board.length(),
                    last = board.last_letter()
                ),
                _ if hint.consistent => tr!(ui.text, "solver-ask"),
                _ => tr!(ui.text, "solver-probe"),
            };
            let face = container(ui.avatar(GUESSER, 2.0 * ui.height.button)).center_x(Fill);
            column![
                face,
                ui.body(question),
                ui.muted(ui.text.codes_left(hint.remaining))
            ]
        }
    }
}

/// What could explain answers that no code fits.
fn contradiction<'a>(ui: Ui<'a>, screen: &Screen, diagnosis: &Diagnosis) -> Column<'a> {
    let suspects = &diagnosis.suspects;
    let blame = tr!(
        ui.text,
        "solver-suspects",
        n = suspects.len(),
        rows = ui.text.numbers(suspects)
    );
    let has_repeats = |number: &usize| screen.clues[number - 1].guess.repeated_letter().is_some();
    let repeats = diagnosis.needs_repeats.then(|| {
        column![
            ui.small_text(tr!(ui.text, "solver-needs-repeats")),
            ui.wide_button(tr!(ui.text, "solver-allow-repeats"), Message::AllowRepeats),
        ]
        .spacing(ui.space.small)
    });
    column![
        ui.error(tr!(ui.text, "solver-contradiction")),
        repeats,
        ui.small_text(blame),
        suspects
            .iter()
            .any(has_repeats)
            .then(|| ui.muted(tr!(ui.text, "solver-count-repeats"))),
    ]
}

/// The feedback for the selected row, and the button that gives it.
fn form<'a>(ui: Ui<'a>, screen: &Screen) -> Column<'a> {
    let number = (screen.selected + 1).min(screen.rows().max(1));
    let verb = if screen.selected < screen.clues.len() {
        tr!(ui.text, "solver-correct")
    } else {
        tr!(ui.text, "solver-confirm")
    };
    let is_impossible = screen.mistake == Some(Mistake::Impossible);
    column![
        ui.body(tr!(ui.text, "solver-answer", n = number)),
        counter(ui, screen, Part::Exact),
        counter(ui, screen, Part::Misplaced),
        is_impossible.then(|| ui.error(tr!(ui.text, "solver-impossible"))),
        ui.wide_button(verb, Message::Confirm)
            .primary()
            .enabled(screen.selected < screen.rows()),
    ]
    .spacing(ui.space.small)
}

/// One of the feedback's two numbers. The one that digits go to is underlined.
fn counter<'a>(ui: Ui<'a>, screen: &Screen, part: Part) -> Element<'a> {
    let name = match part {
        Part::Exact => tr!(ui.text, "label-in-place"),
        Part::Misplaced => tr!(ui.text, "label-misplaced"),
    };
    let count = screen.count(part);
    let underline = if part == screen.editing {
        ui.colors.accent
    } else {
        ui.colors.card
    };
    let value = column![
        text(count).size(ui.font.heading),
        ui.rule(UNDERLINE_WIDTH, UNDERLINE_THICKNESS, underline),
    ];
    let less = (count > 0).then(|| Message::Set(part, count - 1));
    let more = (usize::from(count) < screen.board.length()).then(|| Message::Set(part, count + 1));
    let stepper = ui.stepper(&name, value.align_x(Center), less, more);
    let dot = guess_row::dot(ui, part == Part::Exact);
    ui.line(row![dot, ui.muted(name).width(Fill), stepper])
        .into()
}

/// The player's code, as far as it is known, over the computer's guesses.
fn rows<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let rows = responsive(move |size| {
        let layout = board::layout_for(ui, screen.board.length(), EXPECTED_ROWS, size);
        let code = screen.code.or(screen.solution());
        let words = match code {
            Some(_) => tr!(ui.text, "solver-your-code"),
            None => ui.text.code_rule(screen.board),
        };
        board::under_cover(
            ui,
            layout,
            cover::view(ui, layout, code, 1.0, words),
            move |height| {
                let doubtful = match &screen.diagnosis {
                    Some(diagnosis) => diagnosis.suspects.clone(),
                    None => screen.wrong_rows(),
                };
                let list = VirtualList {
                    count: screen.rows().max(EXPECTED_ROWS),
                    row_height: layout.height,
                    height,
                    top: screen.top,
                    follow: screen.selected,
                    on_scroll: |top| Message::Scroll(top).into(),
                };
                list.view(ui.colors, |index| {
                    guess(ui, screen, index, layout, doubtful.contains(&(index + 1)))
                })
            },
        )
    });
    rows.into()
}

/// One guess: with the feedback that it was given, or with that being entered.
fn guess<'a>(
    ui: Ui<'a>,
    screen: &Screen,
    index: usize,
    layout: RowLayout,
    is_doubtful: bool,
) -> Element<'a> {
    let Some(guess) = screen.guess(index) else {
        return board::unused_row(ui, layout, index);
    };
    let is_selected = index == screen.selected;
    let feedback = match screen.clues.get(index) {
        Some(clue) if !is_selected => clue.feedback,
        _ => screen.feedback,
    };
    let highlight = match screen.solution() {
        Some(code) => (code == guess).then_some(Highlight::Won),
        None if is_selected && (is_doubtful || screen.mistake.is_some()) => Some(Highlight::Wrong),
        None if is_selected => Some(Highlight::Current),
        None => is_doubtful.then_some(Highlight::Evidence),
    };
    let clue = Clue { guess, feedback };
    let draw = move |painter: &mut Painter| {
        layout.draw_highlight(painter, ui.colors, highlight);
        layout.draw_number(painter, ui.colors, index);
        layout.draw_clue(painter, ui, &clue, RowMotion::STILL);
    };
    paint(
        ui.text.guess_with_feedback(index, &clue),
        Fill,
        layout.height,
        draw,
    )
    .option(is_selected, Message::Select(index).into())
    .into()
}
