//! A row of lettered pegs with its answer, at any length and width.

use iced::{Color, Point, Rectangle, Size};

use super::paint::Painter;
use crate::model::codebreaker::{Code, Feedback, Letter};
use crate::text::tr;
use crate::view::theme::Colors;
use crate::view::{Ui, theme};

/// The width of the row's number.
const NUMBER: f32 = 32.0;
/// The longest code whose answer is shown as a peg for each letter.
const MOST_DOTS: usize = 8;
/// The width of an answer in words, on two lines and on one.
const WORDS: [f32; 2] = [98.0, 196.0];

/// Where the parts of each row of a board go.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    length: usize,
    /// Pegs on a line, since long codes wrap in a narrow window.
    per_line: usize,
    /// From one peg's centre to the next.
    pitch: f32,
    dot: f32,
    pub height: f32,
    /// The width left for words.
    words: f32,
}

/// Draws one lettered peg.
pub fn peg(painter: &mut Painter, center: Point, diameter: f32, letter: Letter) {
    let (ground, ink) = theme::peg(letter);
    painter.disc(center, diameter, ground, (0.0, ground));
    painter.label(
        Code::symbol(letter),
        center,
        0.5,
        (diameter * 0.5).max(12.0),
        ink,
    );
}

/// Draws an answer's peg: filled for a letter in place, hollow for a misplaced one.
pub fn dot(painter: &mut Painter, colors: &Colors, center: Point, diameter: f32, exact: bool) {
    painter.disc(
        center,
        diameter,
        if exact {
            colors.text
        } else {
            Color::TRANSPARENT
        },
        (if exact { 0.0 } else { diameter / 6.0 }, colors.text),
    );
}

impl Shape {
    /// The largest pegs with which `rows` rows fit, within reason. Without `in_words`, answers are only pegs.
    pub fn new(length: usize, rows: usize, room: Size, in_words: bool) -> Self {
        let dot = if room.width < 520.0 || length > 5 {
            13.0
        } else {
            19.0
        };
        let dots = if length <= MOST_DOTS {
            length as f32 * dot + 16.0
        } else {
            24.0
        };
        let free = room.width
            - NUMBER
            - dots
            - if in_words {
                WORDS[0]
            } else if length > MOST_DOTS {
                24.0
            } else {
                0.0
            };
        let lines = (1..4)
            .find(|lines| free / length.div_ceil(*lines) as f32 >= 18.0)
            .unwrap_or(4);
        let per_line = length.div_ceil(lines);
        let share = room.height / rows.max(1) as f32;
        let pitch = (free / per_line as f32)
            .min(if share < 28.0 { 38.0 } else { share.min(50.0) })
            .max(12.0)
            .floor();
        let height = (pitch * lines as f32 + if lines > 1 { 6.0 } else { 0.0 })
            .max(28.0)
            .max(share.min(pitch * 1.25).floor());
        Self {
            length,
            per_line,
            pitch,
            dot,
            height,
            words: if in_words {
                free + WORDS[0] - pitch * per_line as f32
            } else {
                0.0
            },
        }
    }

    fn center(&self, place: usize) -> Point {
        let lines = self.length.div_ceil(self.per_line) as f32;
        let line = (place / self.per_line) as f32 + 0.5 - lines / 2.0;
        Point::new(
            NUMBER + ((place % self.per_line) as f32 + 0.5) * self.pitch,
            self.height / 2.0 + line * self.pitch,
        )
    }

    fn diameter(&self) -> f32 {
        (self.pitch * 0.8).max(self.pitch.min(26.0) - 2.0).round()
    }

    /// The peg at a point of the row.
    pub fn place_at(&self, point: Point) -> Option<usize> {
        (0..self.length).find(|place| self.center(*place).distance(point) <= self.pitch * 0.6)
    }

    /// Draws the row's number, over a highlight with this border if one is given.
    pub fn number(
        &self,
        painter: &mut Painter,
        colors: &Colors,
        index: usize,
        highlight: Option<Color>,
    ) {
        if let Some(border) = highlight {
            let ground = if border == colors.accent {
                colors.soft
            } else {
                colors.card
            };
            painter.panel(
                Rectangle::with_size(painter.size).shrink([1.0, 0.0]),
                10.0,
                ground,
                (1.5, border),
            );
        }
        painter.label(
            (index + 1).to_string(),
            Point::new(NUMBER - 8.0, self.height / 2.0),
            1.0,
            13.0,
            colors.muted,
        );
    }

    pub fn code(&self, painter: &mut Painter, code: &Code) {
        code.iter()
            .enumerate()
            .for_each(|(place, letter)| peg(painter, self.center(place), self.diameter(), *letter));
    }

    /// Draws the row being typed, with a ring round the peg that the next letter goes to.
    pub fn typing(
        &self,
        painter: &mut Painter,
        colors: &Colors,
        row: &[Option<Letter>],
        cursor: usize,
    ) {
        for (place, letter) in row.iter().enumerate() {
            let center = self.center(place);
            match letter {
                Some(letter) => peg(painter, center, self.diameter(), *letter),
                None => painter.disc(center, self.diameter(), colors.card, (1.5, colors.line)),
            }
            if place == cursor {
                painter.disc(
                    center,
                    self.diameter() + if letter.is_some() { 6.0 } else { 0.0 },
                    Color::TRANSPARENT,
                    (2.0, colors.accent),
                );
            }
        }
    }

    /// Draws a row that has not been reached.
    pub fn unused(&self, painter: &mut Painter, colors: &Colors) {
        (0..self.length).for_each(|place| {
            painter.disc(
                self.center(place),
                (self.pitch / 4.0).round(),
                colors.line,
                (0.0, colors.line),
            )
        });
    }

    pub fn answer(&self, painter: &mut Painter, ui: Ui, Feedback { exact, misplaced }: Feedback) {
        let (colors, middle) = (ui.colors, self.height / 2.0);
        let indent = ((self.words - WORDS[1]) / 4.0).clamp(0.0, 24.0).floor();
        let mut left = NUMBER + self.per_line as f32 * self.pitch + 8.0 + indent;
        let lines = [
            (middle - 7.0, true, exact),
            (middle + 7.0, false, misplaced),
        ];
        if self.length <= MOST_DOTS {
            for index in 0..self.length as u8 {
                let center = Point::new(left + (f32::from(index) + 0.5) * self.dot, middle);
                if index < exact + misplaced {
                    dot(
                        painter,
                        colors,
                        center,
                        self.dot - if self.dot > 15.0 { 5.0 } else { 2.0 },
                        index < exact,
                    );
                } else {
                    painter.disc(center, 4.0, colors.line, (0.0, colors.line));
                }
            }
            left += self.length as f32 * self.dot + 8.0;
            if self.words >= WORDS[1] {
                return painter.label(
                    ui.text.feedback(Feedback { exact, misplaced }),
                    Point::new(left + indent, middle),
                    0.0,
                    13.0,
                    colors.muted,
                );
            }
        } else {
            lines.iter().for_each(|(y, exact, _)| {
                dot(painter, colors, Point::new(left + 5.0, *y), 10.0, *exact)
            });
            left += 16.0;
        }
        for (y, exact, count) in lines
            .into_iter()
            .filter(|_| self.words > 0.0 || self.length > MOST_DOTS)
        {
            let words = if self.words > 0.0 {
                tr!(
                    ui.text,
                    if exact { "in-place" } else { "misplaced" },
                    n = count
                )
            } else {
                count.to_string()
            };
            painter.label(words, Point::new(left, y), 0.0, 12.0, colors.muted);
        }
    }
}

/// A code on its own, as large as fits a width, wrapping if it must.
pub fn code<'a>(code: Code, width: f32) -> crate::view::Element<'a> {
    let pitch = (width / code.len() as f32).clamp(21.0, 44.0).floor();
    let per_line = ((width / pitch) as usize).clamp(1, code.len().max(1));
    let draw = move |painter: &mut Painter| {
        for (place, letter) in code.iter().enumerate() {
            let center = Point::new(
                (place % per_line) as f32 + 0.5,
                (place / per_line) as f32 + 0.5,
            );
            peg(
                painter,
                Point::new(center.x * pitch, center.y * pitch),
                (pitch * 0.88).round(),
                *letter,
            );
        }
    };
    super::paint::paint(
        pitch * per_line as f32,
        pitch * code.len().div_ceil(per_line) as f32,
        draw,
    )
    .into()
}
