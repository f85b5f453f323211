//! Where feedback comes from: lines that join the pegs of a guess to those of an open code.

use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

use super::cover;
use super::guess_row::{self, Highlight, RowMotion};
use super::layout::RowLayout;
use crate::model::codebreaker::{Clue, Code, Feedback, Pairing, pairings};
use crate::text::tr;
use crate::view::pictures::icons;
use crate::view::widget::art::art;
use crate::view::widget::easing::settle;
use crate::view::widget::paint::{Painter, paint};
use crate::view::widget::pen::{Pen, between};
use crate::view::{Column, Element, Ui};

const LINE_WIDTH: f32 = 3.0;
/// A line's dot is this share of the way from the guess to the code, where lines have not crossed.
const DOT_PLACE: f32 = 0.2;
/// The size of the cross over a peg that gets no line.
const CROSS_SIZE: f32 = 22.0;

/// The open code, and `gap` under it a guess with its feedback, if there is one yet.
pub fn picture(
    ui: Ui<'_>,
    layout: RowLayout,
    code: Code,
    guess: Option<Code>,
    gap: f32,
    motion: RowMotion,
) -> Column<'_> {
    let cover = cover::view(ui, layout, Some(code), 1.0, tr!(ui.text, "the-code"));
    let Some(guess) = guess else {
        return column![cover, space().height(gap)];
    };
    let label = sentences(ui, code, guess)
        .into_iter()
        .map(|(_, words)| words)
        .collect::<Vec<_>>()
        .join(" ");
    let depends_on = (code, guess, motion.answer.to_bits(), layout.pitch.to_bits());
    let lines = art(label, ui.colors, depends_on, move |frame| {
        draw_lines(
            &mut Pen::new(frame),
            ui,
            layout,
            &pairings(&guess, &code),
            gap,
            settle(motion.answer),
        );
    });
    let clue = Clue {
        guess,
        feedback: Feedback::of(&guess, &code),
    };
    let draw = move |painter: &mut Painter| {
        layout.draw_highlight(
            painter,
            ui.colors,
            (guess == code).then_some(Highlight::Won),
        );
        layout.draw_clue(painter, ui, &clue, motion);
    };
    let label = format!("{guess}: {}", ui.text.feedback(clue.feedback));
    column![
        cover,
        container(lines).height(gap),
        paint(label, Fill, layout.height, draw)
    ]
}

/// Draws the first share of a line up from each peg that pairs, and a cross over the others.
fn draw_lines(
    pen: &mut Pen,
    ui: Ui,
    layout: RowLayout,
    pairings: &[Pairing],
    height: f32,
    share: f32,
) {
    let colors = ui.colors;
    let radius = layout.dots.diameter / 2.0;
    for (place, pairing) in pairings.iter().enumerate() {
        let from = (layout.center(place).x, height - LINE_WIDTH / 2.0);
        let dot = between(from, (from.0, 0.0), DOT_PLACE);
        let to = |partner| between(dot, (layout.center(partner).x, LINE_WIDTH), share);
        match *pairing {
            Pairing::Exact => pen.line(&[from, dot, to(place)], LINE_WIDTH, colors.good),
            Pairing::Misplaced(partner) => {
                pen.line(&[from, dot, to(partner)], LINE_WIDTH, colors.gold)
            }
            Pairing::Spare | Pairing::Absent => {
                icons::cross(&mut pen.at(dot, CROSS_SIZE), colors.muted);
                continue;
            }
        }
        pen.disc(dot, radius, colors.text);
        if *pairing != Pairing::Exact {
            pen.disc(dot, radius * 2.0 / 3.0, colors.card);
        }
    }
}

/// What each letter of a guess gets, and why.
fn sentences(ui: Ui, code: Code, guess: Code) -> Vec<(Pairing, String)> {
    let sentence = |(pairing, letter): (Pairing, &u8)| {
        let letter = Code::symbol(*letter);
        let words = match pairing {
            Pairing::Exact => tr!(ui.text, "pairing-exact", letter = letter),
            Pairing::Misplaced(_) => tr!(ui.text, "pairing-misplaced", letter = letter),
            Pairing::Spare => tr!(ui.text, "pairing-spare", letter = letter),
            Pairing::Absent => tr!(ui.text, "pairing-absent", letter = letter),
        };
        (pairing, words)
    };
    pairings(&guess, &code)
        .into_iter()
        .zip(guess.iter())
        .map(sentence)
        .collect()
}

/// Those sentences, each after its dot.
pub fn explanation(ui: Ui<'_>, code: Code, guess: Code) -> Element<'_> {
    let line = |(pairing, words)| {
        let sign = match pairing {
            Pairing::Exact => guess_row::dot(ui, true),
            Pairing::Misplaced(_) => guess_row::dot(ui, false),
            Pairing::Spare | Pairing::Absent => {
                ui.icon(tr!(ui.text, "label-no-dot"), ui.font.body, (), move |pen| {
                    icons::cross(&mut pen.at((0.0, 0.0), 1.3), ui.colors.muted)
                })
            }
        };
        row![sign, ui.small_text(words)]
            .spacing(ui.space.buttons)
            .align_y(Center)
            .into()
    };
    column(sentences(ui, code, guess).into_iter().map(line))
        .spacing(ui.space.small)
        .into()
}
