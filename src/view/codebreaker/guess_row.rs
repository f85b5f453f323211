//! Drawing one row of the board: its number, its pegs and its feedback.
//!
//! Feedback is drawn as dots: a filled one for each letter in place, and a hollow one for each
//! misplaced letter.

use iced::widget::{column, row};
use iced::{Color, Point, Rectangle, Vector, border};

use super::layout::{KEY_WIDTH, LARGE_DOTS, RowLayout, SHORTEST_TWO_LINE_ROW};
use crate::controller::Cue;
use crate::model::codebreaker::{Clue, Code, Feedback};
use crate::text::tr;
use crate::view::theme::{Colors, SMALLEST_TEXT, radius};
use crate::view::widget::easing::{hop, in_turn, phase, pop};
use crate::view::widget::paint::{Anchor, Painter, paint, text_width};
use crate::view::widget::peg;
use crate::view::{Element, Ui};

const NUMBER_SIZE: f32 = 13.0;
const WORDS_SIZE: f32 = 14.0;
pub const LINE_WIDTH: f32 = 1.5;
/// The diameter of the marks in a row that has not been reached, as a share of the pitch.
const UNUSED_SHARE: f32 = 0.25;
/// The mark in place of a dot, for a letter that is not in the code.
const NO_DOT: f32 = 4.0;
/// A hollow dot's line as a share of its diameter.
const HOLLOW_SHARE: f32 = 1.0 / 6.0;
/// For long codes: the two dots that say which count is which.
const KEY_DOT: f32 = 10.0;
/// How far each of two lines is from the middle of the row.
const LINE_OFFSET: f32 = 7.0;
/// How high the pegs of a winning row hop, in diameters.
const HOP_HEIGHT: f32 = 0.25;

/// Why a row stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    /// It is being typed, or has been selected.
    Current,
    /// It is a clue to look at again.
    Evidence,
    /// Something is wrong with it.
    Wrong,
    Won,
}

impl Highlight {
    /// The colours of its ground and of its edge.
    pub fn colors(self, colors: &Colors) -> (Color, Color) {
        match self {
            Self::Current => (colors.soft, colors.accent),
            Self::Evidence => (colors.evidence, colors.gold),
            Self::Wrong => (colors.soft, colors.bad),
            Self::Won => (colors.soft, colors.good),
        }
    }
}

/// How far a row's motions have got, each from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub struct RowMotion {
    /// The dots pop in.
    pub answer: f32,
    /// The pegs hop, one after another.
    pub celebration: f32,
}

impl RowMotion {
    pub const STILL: Self = Self {
        answer: 1.0,
        celebration: 1.0,
    };

    /// The motion of the row that was played last.
    pub fn of_latest(ui: Ui) -> Self {
        Self {
            answer: ui.context.answer_progress(),
            celebration: ui.context.progress(Cue::Won),
        }
    }
}

impl RowLayout {
    pub fn draw_highlight(
        &self,
        painter: &mut Painter,
        colors: &Colors,
        highlight: Option<Highlight>,
    ) {
        if let Some((ground, line)) = highlight.map(|highlight| highlight.colors(colors)) {
            // A little room above and below keeps neighbouring highlights apart.
            let bounds = Rectangle::with_size(painter.size).shrink([0.5, 0.0]);
            let border = border::color(line).width(LINE_WIDTH);
            painter.panel(bounds, ground, border.rounded(radius::CONTROL));
        }
    }

    /// `index` counts from 0.
    pub fn draw_number(&self, painter: &mut Painter, colors: &Colors, index: usize) {
        let at = Point::new(self.number_right(), self.middle());
        painter.text(
            (index + 1).to_string(),
            at,
            Anchor::Right,
            NUMBER_SIZE,
            colors.muted,
        );
    }

    pub fn draw_pegs(&self, painter: &mut Painter, code: &Code, motion: RowMotion) {
        let wave = phase(motion.celebration, 0.15, 0.55);
        for (place, letter) in code.iter().enumerate() {
            let rise = HOP_HEIGHT * self.diameter() * hop(in_turn(wave, place, self.length));
            peg::draw(
                painter,
                self.center(place) - Vector::new(0.0, rise),
                self.diameter(),
                *letter,
            );
        }
    }

    /// Draws a guess and its feedback.
    pub fn draw_clue(&self, painter: &mut Painter, ui: Ui, clue: &Clue, motion: RowMotion) {
        self.draw_pegs(painter, &clue.guess, motion);
        if self.has_dots() {
            self.draw_dots(painter, ui.colors, clue.feedback, motion.answer);
            self.write_feedback(painter, ui, clue.feedback);
        } else {
            self.draw_counts(painter, ui, clue.feedback, motion.answer);
        }
    }

    /// Draws a row that has not been reached.
    pub fn draw_unused(&self, painter: &mut Painter, colors: &Colors) {
        let diameter = (self.pitch * UNUSED_SHARE).round();
        for place in 0..self.length {
            painter.disc(self.center(place), diameter, colors.line);
        }
    }

    fn draw_dots(&self, painter: &mut Painter, colors: &Colors, feedback: Feedback, progress: f32) {
        let count = feedback.exact + feedback.misplaced;
        for index in 0..self.length as u8 {
            let center = self.dot_center(index);
            if index < count {
                let grown = pop(in_turn(progress, index.into(), count.into()));
                let diameter = (self.dots.diameter * grown).max(NO_DOT);
                draw_dot(painter, colors, center, diameter, index < feedback.exact);
            } else {
                painter.disc(center, NO_DOT, colors.line);
            }
        }
    }

    /// Writes the feedback after its dots: on one line, on two, shortened, or else not at all.
    fn write_feedback(&self, painter: &mut Painter, ui: Ui, feedback: Feedback) {
        let Some(width) = self.words_width else {
            return;
        };
        let at = Point::new(self.words_left(), self.middle());
        let room = width - 2.0 * self.indent();
        let fits = |words: &str, size: f32| text_width(words, size) <= room;
        let size_for = |words: &str| {
            if fits(words, WORDS_SIZE) {
                WORDS_SIZE
            } else {
                SMALLEST_TEXT
            }
        };
        if usize::from(feedback.exact) == self.length {
            let words = tr!(ui.text, "all-in-place", n = self.length);
            let size = size_for(&words);
            return painter.text(words, at, Anchor::Left, size, ui.colors.text);
        }

        // Measured with one pair of figures, so that every row of a board is written alike.
        let [long_sample, short_sample] = one_line(ui, Feedback::default());
        let [long, short] = one_line(ui, feedback);
        let color = ui.colors.muted;
        if fits(&long_sample, SMALLEST_TEXT) {
            painter.text(long, at, Anchor::Left, size_for(&long_sample), color);
        } else if self.height >= SHORTEST_TWO_LINE_ROW {
            self.write_lines(painter, at.x, two_lines(ui, feedback), color);
        } else if fits(&short_sample, SMALLEST_TEXT) {
            painter.text(short, at, Anchor::Left, SMALLEST_TEXT, color);
        }
    }

    /// Draws feedback as a filled dot and a hollow one, each with its count.
    fn draw_counts(&self, painter: &mut Painter, ui: Ui, feedback: Feedback, progress: f32) {
        let left = self.feedback_left();
        for (offset, is_exact) in [(-LINE_OFFSET, true), (LINE_OFFSET, false)] {
            let center = Point::new(left + KEY_DOT / 2.0, self.middle() + offset);
            draw_dot(
                painter,
                ui.colors,
                center,
                (KEY_DOT * pop(progress)).max(NO_DOT),
                is_exact,
            );
        }
        let lines = match self.words_width {
            Some(_) => two_lines(ui, feedback),
            None => [feedback.exact.to_string(), feedback.misplaced.to_string()],
        };
        self.write_lines(painter, left + KEY_WIDTH, lines, ui.colors.muted);
    }

    fn write_lines(&self, painter: &mut Painter, left: f32, lines: [String; 2], color: Color) {
        for (line, offset) in lines.into_iter().zip([-LINE_OFFSET, LINE_OFFSET]) {
            let at = Point::new(left, self.middle() + offset);
            painter.text(line, at, Anchor::Left, SMALLEST_TEXT, color);
        }
    }
}

/// Feedback on one line: in full, and shortened.
fn one_line(ui: Ui, feedback: Feedback) -> [String; 2] {
    let Feedback { exact, misplaced } = feedback;
    [
        ui.text.feedback(feedback),
        tr!(
            ui.text,
            "feedback-short",
            exact = exact,
            misplaced = misplaced
        ),
    ]
}

fn two_lines(ui: Ui, feedback: Feedback) -> [String; 2] {
    [
        tr!(ui.text, "in-place", n = feedback.exact),
        tr!(ui.text, "misplaced", n = feedback.misplaced),
    ]
}

/// Draws one of the feedback's dots.
pub fn draw_dot(
    painter: &mut Painter,
    colors: &Colors,
    center: Point,
    diameter: f32,
    is_exact: bool,
) {
    if is_exact {
        painter.disc(center, diameter, colors.text);
    } else {
        painter.ring(center, diameter, diameter * HOLLOW_SHARE, colors.text);
    }
}

/// A dot on its own, for a legend.
pub fn dot(ui: Ui<'_>, is_exact: bool) -> Element<'_> {
    let label = if is_exact {
        tr!(ui.text, "label-filled-dot")
    } else {
        tr!(ui.text, "label-hollow-dot")
    };
    let diameter = LARGE_DOTS.diameter.min(ui.font.body);
    let center = Point::new(diameter / 2.0, diameter / 2.0);
    let draw =
        move |painter: &mut Painter| draw_dot(painter, ui.colors, center, diameter, is_exact);
    paint(label, diameter, diameter, draw).into()
}

/// What the two kinds of dot mean.
pub fn legend(ui: Ui<'_>) -> Element<'_> {
    let line = |is_exact, meaning| ui.line(row![dot(ui, is_exact), ui.small_text(meaning)]);
    let lines = column![
        line(true, tr!(ui.text, "legend-exact")),
        line(false, tr!(ui.text, "legend-misplaced"))
    ];
    ui.quiet(lines.spacing(ui.space.small))
}
