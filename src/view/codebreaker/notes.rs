//! The grid of letters by places in which the player marks what they have worked out.

use iced::widget::stack;
use iced::{Point, Rectangle, Size, border};

use crate::controller::codebreaker::play::{Message, Screen};
use crate::model::codebreaker::{Board, Code, Letter, Mark, Notes};
use crate::text::tr;
use crate::view::pictures::icons;
use crate::view::widget::art::art;
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::widget::peg;
use crate::view::widget::pen::Pen;
use crate::view::{Element, Ui};

const LARGEST_CELL: Size = Size::new(42.0, 32.0);
/// The space between cells, as a share of the shorter side of one.
const GAP_SHARE: f32 = 0.14;
/// A cell at least this wide has room for "1st" rather than "1".
const NARROWEST_WITH_ORDINALS: f32 = 26.0;
const NUMBER_SIZE: f32 = 12.0;
const CURSOR_WIDTH: f32 = 2.0;

/// Where the cells are. The first column has the places, and the first row the letters.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    board: Board,
    cell: Size,
}

impl Grid {
    /// The largest grid, within reason, that fits a room.
    pub fn new(board: Board, room: Size) -> Self {
        let width = room.width / (board.letter_count() + 1) as f32;
        let height = room.height / (board.length() + 1) as f32;
        let cell = Size::new(width.floor(), height.min(width).floor()).min(LARGEST_CELL);
        Self { board, cell }
    }

    /// The shorter side of a cell.
    pub fn cell_side(self) -> f32 {
        self.cell.width.min(self.cell.height)
    }

    pub fn height(self) -> f32 {
        (self.board.length() + 1) as f32 * self.cell.height
    }

    /// The centre of a cell. `None` is the column of the places, or the row of the letters.
    fn center(self, letter: Option<Letter>, place: Option<usize>) -> Point {
        let offset = |index: Option<usize>| index.map_or(0.5, |index| index as f32 + 1.5);
        Point::new(
            offset(letter.map(usize::from)) * self.cell.width,
            offset(place) * self.cell.height,
        )
    }

    fn bounds(self, letter: Letter, place: usize) -> Rectangle {
        let center = self.center(Some(letter), Some(place));
        let corner = Point::new(
            center.x - self.cell.width / 2.0,
            center.y - self.cell.height / 2.0,
        );
        Rectangle::new(corner, self.cell).shrink((self.cell_side() * GAP_SHARE / 2.0).round())
    }

    fn message_at(self, point: Point) -> Option<Message> {
        let letter = ((point.x / self.cell.width) as usize).checked_sub(1)?;
        let letter = (letter < self.board.letter_count()).then_some(letter as Letter)?;
        match ((point.y / self.cell.height) as usize).checked_sub(1) {
            None => Some(Message::CrossOut(letter)),
            Some(place) => (place < self.board.length()).then_some(Message::Mark(letter, place)),
        }
    }

    fn cells(self) -> impl Iterator<Item = (Letter, usize)> {
        let places = move |letter| (0..self.board.length()).map(move |place| (letter, place));
        (0..self.board.letter_count() as Letter).flat_map(places)
    }

    pub fn view<'a>(self, ui: Ui<'a>, screen: &Screen) -> Element<'a> {
        let notes = screen.notes();
        let label = self.in_words(ui, &notes);
        let cursor = screen.notes_cursor;
        let width = (self.board.letter_count() + 1) as f32 * self.cell.width;
        let cells = {
            let notes = notes.clone();
            paint(label.clone(), width, self.height(), move |painter| {
                self.draw_cells(painter, ui, &notes, cursor)
            })
        };
        let marks = art(label, ui.colors, notes.clone(), move |frame| {
            self.draw_marks(&mut Pen::new(frame), ui, &notes);
        });
        stack![
            cells.on_click(move |point| self.message_at(point).map(Into::into)),
            marks
        ]
        .into()
    }

    fn in_words(self, ui: Ui, notes: &Notes) -> String {
        let mut parts = vec![tr!(ui.text, "notes")];
        for (letter, place) in self.cells() {
            let symbol = Code::symbol(letter);
            match notes.mark(letter, place) {
                Some(_) if notes.is_crossed_out(letter) && place > 0 => {}
                Some(_) if notes.is_crossed_out(letter) => {
                    parts.push(tr!(ui.text, "label-crossed-out", letter = symbol))
                }
                Some(Mark::No) => parts.push(tr!(
                    ui.text,
                    "label-note-no",
                    letter = symbol,
                    place = place + 1
                )),
                Some(Mark::Yes) => parts.push(tr!(
                    ui.text,
                    "label-note-yes",
                    letter = symbol,
                    place = place + 1
                )),
                None => {}
            }
        }
        parts.join(". ")
    }

    fn draw_cells(
        self,
        painter: &mut Painter,
        ui: Ui,
        notes: &Notes,
        cursor: Option<(Letter, usize)>,
    ) {
        let colors = ui.colors;
        let diameter = self.cell_side() * (1.0 - GAP_SHARE);
        for letter in 0..self.board.letter_count() as Letter {
            peg::draw(painter, self.center(Some(letter), None), diameter, letter);
        }
        for place in 0..self.board.length() {
            let name = if self.cell.width >= NARROWEST_WITH_ORDINALS {
                ui.text.ordinal(place + 1)
            } else {
                (place + 1).to_string()
            };
            painter.text(
                name,
                self.center(None, Some(place)),
                Anchor::Center,
                NUMBER_SIZE,
                colors.muted,
            );
        }
        for (letter, place) in self.cells() {
            let ground = if notes.mark(letter, place) == Some(Mark::Yes) {
                colors.accent
            } else {
                colors.background
            };
            let edge = if cursor == Some((letter, place)) {
                CURSOR_WIDTH
            } else {
                0.0
            };
            let border = border::rounded(self.cell_side() / 5.0)
                .color(colors.text)
                .width(edge);
            painter.panel(self.bounds(letter, place), ground, border);
        }
    }

    fn draw_marks(self, pen: &mut Pen, ui: Ui, notes: &Notes) {
        for (letter, place) in self.cells() {
            let center = self.center(Some(letter), Some(place));
            let pen = &mut pen.at((center.x, center.y), 0.7 * self.cell_side());
            match notes.mark(letter, place) {
                Some(Mark::No) => icons::cross(pen, ui.colors.muted),
                Some(Mark::Yes) => icons::tick(pen, ui.colors.on_accent),
                None => {}
            }
        }
    }
}
