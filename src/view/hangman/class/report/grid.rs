//! Pupils by words. The names and the words stay in view, and only the cells that show are built.

use std::ops::Range;

use iced::widget::{column, container, responsive, row, space};
use iced::{Center, Fill, Right};

use crate::controller::hangman::class::report::Message;
use crate::model::hangman::assignment::{Pupil, Report};
use crate::model::input::shorten;
use crate::view::hangman::class::marks;
use crate::view::widget::art::art;
use crate::view::widget::paint::{fit_text, text_width};
use crate::view::widget::pen::Pen;
use crate::view::widget::scroller::{Axis, GUTTER, Scroller};
use crate::view::{Element, Ui};

/// How far the words over the columns are turned, as a fraction of a clockwise turn, and so how
/// much of its length a word stands high.
const SLANT: f32 = -0.15;
const RISE: f32 = 0.81;
/// How many characters of a word show.
const WORD_LENGTH: usize = 14;
/// The names' share of the width. Long ones also get what the words can spare.
const NAMES_SHARE: f32 = 0.28;
/// How much wider than its least a column gets where there is room, and how much of it a mark takes.
const MOST_SPREAD: f32 = 1.5;
const MARK_SHARE: f32 = 0.8;

/// Where things go across the grid.
#[derive(Clone)]
struct Columns {
    names: f32,
    pitch: f32,
    /// The words that show.
    shown: Range<usize>,
}

impl Columns {
    fn middle_of(&self, place: usize) -> f32 {
        (place as f32 + 0.5) * self.pitch
    }
}

/// The grid from this pupil and this word on, or as near them as fills its place.
pub fn view<'a>(ui: Ui<'a>, report: &'a Report, top: usize, left: usize) -> Element<'a> {
    let grid = responsive(move |size| {
        let (row_height, least_pitch) = (ui.height.small, ui.height.link);
        let shared = size.width - ui.width.short - GUTTER;
        let spare = shared - least_pitch * report.words.len() as f32;
        let names = spare
            .min(names_width(ui, report))
            .max(size.width * NAMES_SHARE)
            .floor();
        let room = shared - names;
        let across = Scroller::new(ui.colors, Axis::Across, |left| {
            Message::ScrollAcross(left).into()
        })
        .fitting(report.words.len(), room / least_pitch)
        .starting_at(left)
        .in_grid();
        let pitch = (room / across.shown() as f32)
            .min(least_pitch * MOST_SPREAD)
            .floor();
        let columns = Columns {
            names,
            pitch,
            shown: across.range(),
        };

        let heading_height = heading_height(ui, report);
        let down = Scroller::new(ui.colors, Axis::Down, |top| Message::ScrollDown(top).into())
            .fitting(
                report.pupils.len(),
                (size.height - heading_height - GUTTER) / row_height,
            )
            .starting_at(top)
            .in_grid();
        let lines = report.pupils[down.range()]
            .iter()
            .map(|pupil| line(ui, report, pupil, &columns));
        let lines = column(lines);
        across.around(column![
            container(headings(ui, report, &columns)).height(heading_height),
            down.around(lines)
        ])
    });
    grid.into()
}

/// The room before a name that its avatar takes.
fn avatar_room(ui: Ui) -> f32 {
    ui.height.line + ui.space.buttons
}

/// The width that shows the longest name whole.
fn names_width(ui: Ui, report: &Report) -> f32 {
    let names = report.pupils.iter().map(|pupil| pupil.name.as_str());
    let longest = names
        .max_by_key(|name| name.chars().count())
        .unwrap_or_default();
    avatar_room(ui) + text_width(longest, ui.font.small) + ui.space.medium
}

/// The height of the longest word, so that the rows keep their place while the words scroll.
fn heading_height(ui: Ui, report: &Report) -> f32 {
    let words = report
        .words
        .iter()
        .map(|word| shorten(word.word(), WORD_LENGTH));
    let longest = words
        .max_by_key(|word| word.chars().count())
        .unwrap_or_default();
    (text_width(&longest, ui.font.detail) * RISE + 1.5 * ui.font.detail).round()
}

fn headings<'a>(ui: Ui<'a>, report: &'a Report, columns: &Columns) -> Element<'a> {
    let shown = &report.words[columns.shown.clone()];
    let words: Vec<_> = shown.iter().map(|word| word.word()).collect();
    let (label, version) = (words.join(", "), (words.clone(), columns.pitch.to_bits()));
    let columns = columns.clone();
    let draw = move |frame: &mut iced::widget::canvas::Frame| {
        let foot = frame.height() - ui.font.detail / 2.0;
        let mut pen = Pen::new(frame);
        for (place, word) in words.iter().enumerate() {
            let start = (columns.names + columns.middle_of(place), foot);
            let mut pen = pen.at(start, 1.0).turned(SLANT);
            pen.write(
                shorten(word, WORD_LENGTH),
                (0.0, 0.0),
                ui.font.detail,
                ui.colors.text,
            );
        }
    };
    art(label, ui.colors, version, draw).into()
}

/// A pupil's name, their marks, and how many words they had right.
fn line<'a>(ui: Ui<'a>, report: &Report, pupil: &'a Pupil, columns: &Columns) -> Element<'a> {
    let attempts = &pupil.attempts[columns.shown.clone()];
    let words = report.words[columns.shown.clone()].iter().zip(attempts);
    let told: Vec<_> = words
        .map(|(word, attempt)| format!("{}: {}", word.word(), ui.text.attempt(attempt.as_ref())))
        .collect();
    let side = (columns.pitch * MARK_SHARE).min(ui.height.link);
    let places = columns.clone();
    let cells = art(
        told.join(". "),
        ui.colors,
        (attempts, columns.pitch.to_bits()),
        move |frame| {
            let middle = frame.height() / 2.0;
            let mut pen = Pen::new(frame);
            for (place, attempt) in attempts.iter().enumerate() {
                marks::draw(
                    &mut pen.at((places.middle_of(place), middle), side),
                    ui.colors,
                    attempt.as_ref(),
                );
            }
        },
    );
    let total = match pupil.played() {
        0 => "–".into(),
        _ => format!("{}/{}", pupil.right(), pupil.attempts.len()),
    };
    let name = ui.line(row![
        ui.avatar(pupil.avatar, ui.height.line),
        ui.clipped(ui.small_text(fit_text(
            pupil.name.as_str(),
            ui.font.small,
            columns.names - avatar_room(ui)
        )))
    ]);
    let cells = row![
        name.width(columns.names),
        container(cells).width(columns.pitch * attempts.len() as f32),
        space().width(Fill),
        ui.small_text(total)
            .size(ui.font.detail)
            .width(ui.width.short)
            .align_x(Right),
    ];
    column![
        ui.rule(Fill, 1.0, ui.colors.background),
        cells.align_y(Center).height(Fill)
    ]
    .height(ui.height.small)
    .into()
}
