//! Where the parts of a row of the board go, at any length of code and any width.
//!
//! The pitch is the distance from one peg's centre to the next.

use iced::{Point, Size};

/// The width kept for the row's number: in a narrow row, and in one of at least `WIDE_ROW`.
const NARROW_NUMBER: f32 = 24.0;
const WIDE_NUMBER: f32 = 36.0;
const WIDE_ROW: f32 = 500.0;
/// The space between the number, the pegs, the dots and the words.
pub const GAP: f32 = 6.0;
const SHORTEST_ROW: f32 = 24.0;
/// Two lines of feedback in a row lower than this would run into those of the next.
pub const SHORTEST_TWO_LINE_ROW: f32 = 34.0;
/// The most that a row grows to fill the board, in pitches.
const TALLEST_ROW: f32 = 1.15;
/// The height added to a row of several lines, to set it apart from the next.
const WRAPPED_ROW_GAP: f32 = 6.0;

const LARGEST_PITCH: f32 = 56.0;
const SMALLEST_PITCH: f32 = 12.0;
/// The pitch on a board whose rows have to scroll however small they are.
const SCROLLING_PITCH: f32 = 40.0;
/// Rather than go below this pitch, a code wraps onto another line.
const SMALLEST_UNWRAPPED_PITCH: f32 = 18.0;
const MOST_LINES: usize = 4;
/// A peg's diameter as a share of the pitch.
const PEG_SHARE: f32 = 0.82;
/// Small pegs take more than their share: all but this gap, up to this diameter.
const SMALL_PEG_GAP: f32 = 3.0;
const SMALL_PEG: f32 = 24.0;

/// The longest code that gets a dot for each letter. Longer ones get two dots with counts.
const MOST_DOTS: usize = 8;
const SMALL_DOTS: Dots = Dots {
    pitch: 12.0,
    diameter: 10.0,
};
pub const LARGE_DOTS: Dots = Dots {
    pitch: 20.0,
    diameter: 16.0,
};
/// Large dots need a wide row, and a code no longer than this.
const MOST_LARGE_DOTS: usize = 5;
/// For long codes: the room for the two dots that say which count is which, and for a bare count.
pub const KEY_WIDTH: f32 = 16.0;
const COUNT_WIDTH: f32 = 24.0;

/// The width of feedback in words, on two lines and on one.
const TWO_LINE_WORDS: f32 = 98.0;
const ONE_LINE_WORDS: f32 = 210.0;
/// Width left over after the words widens the gaps before them: by this share each, up to a limit.
const SPARE_SHARE: f32 = 0.25;
const WIDEST_INDENT: f32 = 16.0;

/// The size of the feedback's dots.
#[derive(Debug, Clone, Copy)]
pub struct Dots {
    pitch: f32,
    pub diameter: f32,
}

/// Where the parts of each row of a board go.
#[derive(Debug, Clone, Copy)]
pub struct RowLayout {
    pub width: f32,
    pub height: f32,
    pub length: usize,
    pub pitch: f32,
    pub dots: Dots,
    /// The width left for the feedback in words, if it is to have them.
    pub words_width: Option<f32>,
    number_width: f32,
    pegs_per_line: usize,
}

impl RowLayout {
    /// The largest pegs, within reason, with which so many rows of a code's length fit a room.
    pub fn new(length: usize, rows: usize, room: Size, has_words: bool) -> Self {
        let is_wide = room.width >= WIDE_ROW;
        let number_width = if is_wide { WIDE_NUMBER } else { NARROW_NUMBER };
        let dots = if is_wide && length <= MOST_LARGE_DOTS {
            LARGE_DOTS
        } else {
            SMALL_DOTS
        };
        let (dots_width, least_words, shortest) = match (length <= MOST_DOTS, has_words) {
            (true, true) => (
                length as f32 * dots.pitch + 2.0 * GAP,
                TWO_LINE_WORDS,
                SHORTEST_ROW,
            ),
            (true, false) => (length as f32 * dots.pitch + 2.0 * GAP, 0.0, SHORTEST_ROW),
            (false, true) => (GAP + KEY_WIDTH, TWO_LINE_WORDS, SHORTEST_TWO_LINE_ROW),
            (false, false) => (GAP + KEY_WIDTH, COUNT_WIDTH, SHORTEST_TWO_LINE_ROW),
        };
        let pegs_room = room.width - number_width - dots_width - least_words;

        let pitch_on = |lines: usize| pegs_room / length.div_ceil(lines) as f32;
        let lines = (1..MOST_LINES)
            .find(|lines| pitch_on(*lines) >= SMALLEST_UNWRAPPED_PITCH)
            .unwrap_or(MOST_LINES);
        let height_per_row = room.height / rows.max(1) as f32;
        let largest_pitch = if height_per_row < shortest {
            SCROLLING_PITCH
        } else {
            height_per_row.min(LARGEST_PITCH)
        };
        let pitch = pitch_on(lines)
            .min(largest_pitch)
            .max(SMALLEST_PITCH)
            .floor();

        let wrapped_gap = if lines > 1 { WRAPPED_ROW_GAP } else { 0.0 };
        let needed_height = (pitch * lines as f32 + wrapped_gap).max(shortest);
        let filling_height = height_per_row.min(pitch * TALLEST_ROW).floor();
        let pegs_per_line = length.div_ceil(lines);
        let unused_room = pegs_room - pitch * pegs_per_line as f32;
        Self {
            width: room.width,
            height: needed_height.max(filling_height),
            length,
            pitch,
            dots,
            words_width: has_words.then_some(TWO_LINE_WORDS + unused_room),
            number_width,
            pegs_per_line,
        }
    }

    /// How many lines the pegs are on.
    pub fn lines(&self) -> usize {
        self.length.div_ceil(self.pegs_per_line)
    }

    /// The line that a place is on, from 0.
    pub fn line_of(&self, place: usize) -> usize {
        place / self.pegs_per_line
    }

    /// The centre of the peg in a place.
    pub fn center(&self, place: usize) -> Point {
        let column = (place % self.pegs_per_line) as f32 + 0.5;
        let line = self.line_of(place) as f32 + 0.5;
        Point::new(
            self.number_width + column * self.pitch,
            self.middle() + (line - self.lines() as f32 / 2.0) * self.pitch,
        )
    }

    pub fn diameter(&self) -> f32 {
        let small = (self.pitch - SMALL_PEG_GAP).min(SMALL_PEG);
        (self.pitch * PEG_SHARE).max(small).round()
    }

    pub fn middle(&self) -> f32 {
        self.height / 2.0
    }

    /// Where the row's number ends.
    pub fn number_right(&self) -> f32 {
        self.number_width - GAP
    }

    /// Whether feedback is a dot for each letter, rather than two counts.
    pub fn has_dots(&self) -> bool {
        self.length <= MOST_DOTS
    }

    /// The extra space before the dots, and again before the words, in a wide row.
    pub fn indent(&self) -> f32 {
        let spare = self.words_width.unwrap_or(0.0) - ONE_LINE_WORDS;
        (spare * SPARE_SHARE).clamp(0.0, WIDEST_INDENT).floor()
    }

    /// Where the feedback starts.
    pub fn feedback_left(&self) -> f32 {
        self.number_width + self.pegs_per_line as f32 * self.pitch + GAP + self.indent()
    }

    /// The centre of one of the feedback's dots.
    pub fn dot_center(&self, index: u8) -> Point {
        let x = self.feedback_left() + (f32::from(index) + 0.5) * self.dots.pitch;
        Point::new(x, self.middle())
    }

    /// Where the words after the dots start.
    pub fn words_left(&self) -> f32 {
        self.feedback_left() + self.length as f32 * self.dots.pitch + GAP + self.indent()
    }
}
