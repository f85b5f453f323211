//! Drawing one row of the board: its number, its pegs and its feedback, at any length and width.
//!
//! Feedback is drawn as dots: a filled one for each letter in place, and a hollow one for each
//! misplaced letter.

use iced::{Color, Point, Rectangle, Size, border};

use crate::model::codebreaker::{Clue, Code, Feedback, Letter};
use crate::text::tr;
use crate::view::theme::{Colors, SMALLEST_TEXT, radius};
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::widget::peg;
use crate::view::{Element, Ui};

/// The width kept for the row's number.
const NUMBER_WIDTH: f32 = 32.0;
const TEXT_SIZE: f32 = 13.0;
/// The space between the number, the pegs, the dots and the words.
const GAP: f32 = 8.0;
const LINE_WIDTH: f32 = 1.5;
const SHORTEST_ROW: f32 = 28.0;
/// The most that a row grows to fill the board, in pitches.
const TALLEST_ROW: f32 = 1.25;
/// The height added to a row of several lines, to set it apart from the next.
const WRAPPED_ROW_GAP: f32 = 6.0;

/// The pitch is the distance from one peg's centre to the next.
const LARGEST_PITCH: f32 = 50.0;
const SMALLEST_PITCH: f32 = 12.0;
/// The pitch on a board whose rows have to scroll however small they are.
const SCROLLING_PITCH: f32 = 38.0;
/// Rather than go below this pitch, a code wraps onto another line.
const SMALLEST_UNWRAPPED_PITCH: f32 = 18.0;
const MOST_LINES: usize = 4;
/// A peg's diameter as a share of the pitch.
const PEG_SHARE: f32 = 0.8;
/// Small pegs take more than their share: all but this gap, up to this diameter.
const SMALL_PEG_GAP: f32 = 2.0;
const SMALL_PEG: f32 = 24.0;
/// The diameter of the marks in a row that has not been reached, as a share of the pitch.
const UNUSED_SHARE: f32 = 0.25;
/// The cursor's ring: its line, and how much wider it is than a peg inside it.
const CURSOR_WIDTH: f32 = 2.0;
const CURSOR_CLEARANCE: f32 = 6.0;

/// The longest code that gets a dot for each letter. Longer ones get two dots with counts.
const MOST_DOTS: usize = 8;
const SMALL_DOTS: Dots = Dots {
    pitch: 13.0,
    diameter: 11.0,
};
const LARGE_DOTS: Dots = Dots {
    pitch: 19.0,
    diameter: 14.0,
};
/// Large dots need a row this wide, and a code no longer than this.
const NARROWEST_WITH_LARGE_DOTS: f32 = 520.0;
const MOST_LARGE_DOTS: usize = 5;
/// The mark in place of a dot, for a letter that is not in the code.
const NO_DOT: f32 = 4.0;
/// A hollow dot's line as a share of its diameter.
const HOLLOW_SHARE: f32 = 1.0 / 6.0;
/// For long codes: the two dots that say which count is which, and the room for a bare count.
const KEY_DOT: f32 = 10.0;
const KEY_WIDTH: f32 = 16.0;
const COUNT_WIDTH: f32 = 24.0;

/// The width of feedback in words, on two lines and on one.
const TWO_LINE_WORDS: f32 = 98.0;
const ONE_LINE_WORDS: f32 = 196.0;
/// How far each of two lines is from the middle of the row.
const LINE_OFFSET: f32 = 7.0;
/// Width left over after the words widens the gaps before them: by this share each, up to a limit.
const SPARE_SHARE: f32 = 0.25;
const WIDEST_INDENT: f32 = 24.0;

/// The size of the feedback's dots.
#[derive(Debug, Clone, Copy)]
struct Dots {
    pitch: f32,
    diameter: f32,
}

/// Why a row stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    /// It is being typed, or has been selected.
    Current,
    /// The row being typed goes against its clue.
    Contradicted,
}

/// Where the parts of each row of a board go.
#[derive(Debug, Clone, Copy)]
pub struct RowLayout {
    pub height: f32,
    length: usize,
    pegs_per_line: usize,
    pitch: f32,
    dots: Dots,
    /// The width left for the feedback in words, if it is to have them.
    words_width: Option<f32>,
}

impl RowLayout {
    /// The largest pegs, within reason, with which so many rows of a code's length fit a room.
    pub fn new(length: usize, rows: usize, room: Size, has_words: bool) -> Self {
        let has_large_dots = room.width >= NARROWEST_WITH_LARGE_DOTS && length <= MOST_LARGE_DOTS;
        let dots = if has_large_dots {
            LARGE_DOTS
        } else {
            SMALL_DOTS
        };
        let dots_width = if length <= MOST_DOTS {
            GAP + length as f32 * dots.pitch + GAP
        } else {
            GAP + KEY_WIDTH
        };
        let least_words = if has_words {
            TWO_LINE_WORDS
        } else if length > MOST_DOTS {
            COUNT_WIDTH
        } else {
            0.0
        };
        let pegs_room = room.width - NUMBER_WIDTH - dots_width - least_words;

        let pitch_on = |lines: usize| pegs_room / length.div_ceil(lines) as f32;
        let lines = (1..MOST_LINES)
            .find(|lines| pitch_on(*lines) >= SMALLEST_UNWRAPPED_PITCH)
            .unwrap_or(MOST_LINES);
        let height_per_row = room.height / rows.max(1) as f32;
        let largest_pitch = if height_per_row < SHORTEST_ROW {
            SCROLLING_PITCH
        } else {
            height_per_row.min(LARGEST_PITCH)
        };
        let pitch = pitch_on(lines)
            .min(largest_pitch)
            .max(SMALLEST_PITCH)
            .floor();

        let wrapped_gap = if lines > 1 { WRAPPED_ROW_GAP } else { 0.0 };
        let needed_height = (pitch * lines as f32 + wrapped_gap).max(SHORTEST_ROW);
        let filling_height = height_per_row.min(pitch * TALLEST_ROW).floor();
        let pegs_per_line = length.div_ceil(lines);
        let unused_room = pegs_room - pitch * pegs_per_line as f32;
        Self {
            height: needed_height.max(filling_height),
            length,
            pegs_per_line,
            pitch,
            dots,
            words_width: has_words.then_some(TWO_LINE_WORDS + unused_room),
        }
    }

    /// The centre of the peg in a place.
    pub fn center(&self, place: usize) -> Point {
        let lines = self.length.div_ceil(self.pegs_per_line) as f32;
        let column = (place % self.pegs_per_line) as f32 + 0.5;
        let line = (place / self.pegs_per_line) as f32 + 0.5;
        Point::new(
            NUMBER_WIDTH + column * self.pitch,
            self.middle() + (line - lines / 2.0) * self.pitch,
        )
    }

    pub fn diameter(&self) -> f32 {
        let small = (self.pitch - SMALL_PEG_GAP).min(SMALL_PEG);
        (self.pitch * PEG_SHARE).max(small).round()
    }

    pub fn middle(&self) -> f32 {
        self.height / 2.0
    }

    /// The place whose peg a click at this point means.
    pub fn place_at(&self, point: Point) -> Option<usize> {
        /// A click may miss a peg's centre by this share of the pitch.
        const REACH: f32 = 0.6;
        (0..self.length).find(|place| self.center(*place).distance(point) <= self.pitch * REACH)
    }

    /// Draws the row's highlight, if it has one, and its number. `index` counts from 0.
    pub fn draw_number(
        &self,
        painter: &mut Painter,
        colors: &Colors,
        index: usize,
        highlight: Option<Highlight>,
    ) {
        if let Some(highlight) = highlight {
            let (ground, line) = match highlight {
                Highlight::Current => (colors.soft, colors.accent),
                Highlight::Contradicted => (colors.card, colors.bad),
            };
            // A pixel above and below keeps neighbouring highlights apart.
            let bounds = Rectangle::with_size(painter.size).shrink([1.0, 0.0]);
            let border = border::color(line).width(LINE_WIDTH);
            painter.panel(bounds, ground, border.rounded(radius::CONTROL));
        }
        let at = Point::new(NUMBER_WIDTH - GAP, self.middle());
        painter.text(
            (index + 1).to_string(),
            at,
            Anchor::Right,
            TEXT_SIZE,
            colors.muted,
        );
    }

    /// Draws a guess and its feedback.
    pub fn draw_clue(&self, painter: &mut Painter, ui: Ui, clue: &Clue) {
        self.draw_pegs(painter, &clue.guess);
        if self.length <= MOST_DOTS {
            self.draw_dots(painter, ui, clue.feedback);
        } else {
            self.draw_counts(painter, ui, clue.feedback);
        }
    }

    /// Draws the row being typed, with a ring round the peg that the next letter goes to.
    pub fn draw_typing(
        &self,
        painter: &mut Painter,
        colors: &Colors,
        pegs: &[Option<Letter>],
        cursor: usize,
    ) {
        let hole = border::color(colors.line).width(LINE_WIDTH);
        for (place, letter) in pegs.iter().enumerate() {
            let center = self.center(place);
            match letter {
                Some(letter) => peg::draw(painter, center, self.diameter(), *letter),
                None => painter.bordered_disc(center, self.diameter(), colors.card, hole),
            }
            if place == cursor {
                let clearance = if letter.is_some() {
                    CURSOR_CLEARANCE
                } else {
                    0.0
                };
                painter.ring(
                    center,
                    self.diameter() + clearance,
                    CURSOR_WIDTH,
                    colors.accent,
                );
            }
        }
    }

    /// Draws a row that has not been reached.
    pub fn draw_unused(&self, painter: &mut Painter, colors: &Colors) {
        let diameter = (self.pitch * UNUSED_SHARE).round();
        for place in 0..self.length {
            painter.disc(self.center(place), diameter, colors.line);
        }
    }

    fn draw_pegs(&self, painter: &mut Painter, code: &Code) {
        for (place, letter) in code.iter().enumerate() {
            peg::draw(painter, self.center(place), self.diameter(), *letter);
        }
    }

    /// The extra space before the dots, and again before the words, in a wide row.
    fn indent(&self) -> f32 {
        let spare = self.words_width.unwrap_or(0.0) - ONE_LINE_WORDS;
        (spare * SPARE_SHARE).clamp(0.0, WIDEST_INDENT).floor()
    }

    /// Where the feedback starts.
    fn feedback_left(&self) -> f32 {
        NUMBER_WIDTH + self.pegs_per_line as f32 * self.pitch + GAP + self.indent()
    }

    /// The centre of one of the feedback's dots.
    pub fn dot_center(&self, index: u8) -> Point {
        let x = self.feedback_left() + (f32::from(index) + 0.5) * self.dots.pitch;
        Point::new(x, self.middle())
    }

    /// Draws feedback as a dot for each letter, and then in words if they are wanted.
    fn draw_dots(&self, painter: &mut Painter, ui: Ui, feedback: Feedback) {
        let Feedback { exact, misplaced } = feedback;
        for index in 0..self.length as u8 {
            let center = self.dot_center(index);
            if index < exact + misplaced {
                draw_dot(
                    painter,
                    ui.colors,
                    center,
                    self.dots.diameter,
                    index < exact,
                );
            } else {
                painter.disc(center, NO_DOT, ui.colors.line);
            }
        }
        let left = self.feedback_left() + self.length as f32 * self.dots.pitch + GAP;
        match self.words_width {
            Some(width) if width >= ONE_LINE_WORDS => {
                let at = Point::new(left + self.indent(), self.middle());
                let words = ui.text.feedback(feedback);
                painter.text(words, at, Anchor::Left, TEXT_SIZE, ui.colors.muted);
            }
            Some(_) => self.write_lines(painter, left, in_words(ui, feedback), ui.colors.muted),
            None => {}
        }
    }

    /// Draws feedback as a filled dot and a hollow one, each with its count.
    fn draw_counts(&self, painter: &mut Painter, ui: Ui, feedback: Feedback) {
        let left = self.feedback_left();
        for (offset, is_exact) in [(-LINE_OFFSET, true), (LINE_OFFSET, false)] {
            let center = Point::new(left + KEY_DOT / 2.0, self.middle() + offset);
            draw_dot(painter, ui.colors, center, KEY_DOT, is_exact);
        }
        let lines = match self.words_width {
            Some(_) => in_words(ui, feedback),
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

fn in_words(ui: Ui, feedback: Feedback) -> [String; 2] {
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
    let diameter = LARGE_DOTS.diameter;
    let center = Point::new(diameter / 2.0, diameter / 2.0);
    let draw =
        move |painter: &mut Painter| draw_dot(painter, ui.colors, center, diameter, is_exact);
    paint(label, diameter, diameter, draw).into()
}
