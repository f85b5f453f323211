//! The grid of letters by places in which the player and the coach mark what has been worked out.

use iced::widget::stack;
use iced::{Point, Rectangle, Size, Vector, border};

use crate::controller;
use crate::controller::codebreaker::coaching::Coaching;
use crate::controller::codebreaker::play::Message;
use crate::model::codebreaker::coach::reason::{Deduction, Source};
use crate::model::codebreaker::{Board, Code, Fact, Letter, Mark, Notes, strongest};
use crate::text::tr;
use crate::view::pictures::icons;
use crate::view::widget::art::art;
use crate::view::widget::label::{Labelled, Part, Role};
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::widget::peg;
use crate::view::widget::pen::Pen;
use crate::view::{Element, Ui};

const LARGEST_CELL: Size = Size::new(42.0, 32.0);
/// The space between cells, as a share of the shorter side of one.
const GAP_SHARE: f32 = 0.14;
/// A cell at least this wide has room for "1st" rather than "1".
const NARROWEST_WITH_ORDINALS: f32 = 26.0;
/// And one this wide for a short word.
const NARROWEST_WITH_WORDS: f32 = 34.0;
const NUMBER_SIZE: f32 = 12.0;
const CURSOR_WIDTH: f32 = 2.0;
const HIGHLIGHT_WIDTH: f32 = 1.5;
const WRONG_WIDTH: f32 = 3.0;
/// A mark's size, as a share of its cell's.
const MARK_SHARE: f32 = 0.7;
/// The tick on a letter that is in the code: its size, and how far it is to the right and up, as
/// shares of a cell's side.
const BADGE_SHARE: f32 = 0.44;
const BADGE_OFFSET: Vector = Vector::new(0.28, -0.28);

/// Where the cells are. The first column names the lines, and the first row has the letters.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    board: Board,
    cell: Size,
}

/// What a grid shows.
#[derive(Clone, Hash)]
pub struct Marks {
    /// With whatever is being supposed.
    notes: Notes,
    /// The facts that are being supposed.
    supposed: Vec<Fact>,
    /// Without them.
    proved: Notes,
    /// What differs from these has just been written or supposed by the coach.
    earlier: Notes,
    /// The note that the coach says is wrong.
    wrong: Option<Fact>,
    /// The place or the letter that the coach points at.
    place: Option<usize>,
    letter: Option<Letter>,
    cursor: Option<(Letter, usize)>,
}

impl Marks {
    pub fn new(proved: Notes, coaching: &Coaching, cursor: Option<(Letter, usize)>) -> Self {
        let with = |facts: Vec<Fact>| {
            let mut notes = proved.clone();
            facts.into_iter().for_each(|fact| notes.suppose(fact));
            notes
        };
        let (notes, earlier) = (with(coaching.supposed()), with(coaching.supposed_earlier()));
        let wrong = coaching.tip().and_then(|tip| tip.wrong_note);
        let (place, letter) = match coaching.thought().and_then(Deduction::source) {
            Some(Source::Place(place)) => (Some(place), None),
            Some(Source::Letter(letter)) => (None, Some(letter)),
            _ => (None, None),
        };
        Self {
            notes,
            supposed: coaching.supposed(),
            earlier: coaching.notes_before.clone().unwrap_or(earlier),
            wrong: wrong.filter(|note| proved.says(*note)),
            proved,
            place,
            letter,
            cursor,
        }
    }

    fn is_present(&self, letter: Letter) -> bool {
        let puts_it_in = |fact: &Fact| fact.is_positive() && fact.letter() == letter;
        self.proved.copies(letter).0 > 0 || self.supposed.iter().any(puts_it_in)
    }

    fn has_new_count(&self, letter: Letter) -> bool {
        self.notes.copies(letter) != self.earlier.copies(letter)
    }

    fn is_supposed(&self, letter: Letter, line: usize) -> bool {
        self.notes.mark(letter, line) != self.proved.mark(letter, line)
    }

    /// Whether the wrong note is in a cell, or with `None` on the letter itself.
    fn is_wrong(&self, letter: Letter, line: Option<usize>) -> bool {
        self.wrong
            .is_some_and(|note| note.letter() == letter && note.place() == line)
    }
}

impl Grid {
    /// The largest grid, within reason, that fits a room.
    pub fn new(board: Board, room: Size) -> Self {
        let width = room.width / (board.letter_count() + 1) as f32;
        let height = room.height / (Notes::lines(board) + 1) as f32;
        let cell = Size::new(width.floor(), height.min(width).floor()).min(LARGEST_CELL);
        Self { board, cell }
    }

    /// The shorter side of a cell.
    pub fn cell_side(self) -> f32 {
        self.cell.width.min(self.cell.height)
    }

    pub fn height(self) -> f32 {
        (Notes::lines(self.board) + 1) as f32 * self.cell.height
    }

    /// The centre of a cell. `None` is the column of the lines' names, or the row of the letters.
    fn center(self, letter: Option<Letter>, line: Option<usize>) -> Point {
        let offset = |index: Option<usize>| index.map_or(0.5, |index| index as f32 + 1.5);
        Point::new(
            offset(letter.map(usize::from)) * self.cell.width,
            offset(line) * self.cell.height,
        )
    }

    fn bounds(self, letter: Letter, line: Option<usize>) -> Rectangle {
        let center = self.center(Some(letter), line);
        let corner = Point::new(
            center.x - self.cell.width / 2.0,
            center.y - self.cell.height / 2.0,
        );
        Rectangle::new(corner, self.cell)
    }

    fn message_at(self, point: Point) -> Option<Message> {
        let letter = ((point.x / self.cell.width) as usize).checked_sub(1)?;
        let letter = (letter < self.board.letter_count()).then_some(letter as Letter)?;
        match ((point.y / self.cell.height) as usize).checked_sub(1) {
            None => Some(Message::MarkLetter(letter)),
            Some(line) => (line < Notes::lines(self.board)).then_some(Message::Mark(letter, line)),
        }
    }

    fn cells(self) -> impl Iterator<Item = (Letter, usize)> {
        let lines = move |letter| (0..Notes::lines(self.board)).map(move |line| (letter, line));
        self.board.alphabet().flat_map(lines)
    }

    pub fn view(self, ui: Ui<'_>, marks: Marks) -> Element<'_> {
        let label = tr!(ui.text, "notes");
        let width = (self.board.letter_count() + 1) as f32 * self.cell.width;
        let cells = {
            let marks = marks.clone();
            paint(label.clone(), width, self.height(), move |painter| {
                self.draw_headings(painter, ui, &marks);
                for (letter, line) in self.cells() {
                    self.draw_cell(painter, ui, &marks, letter, line);
                }
            })
        };
        let signs = {
            let marks = marks.clone();
            art(label, ui.colors, marks.clone(), move |frame| {
                self.draw_signs(&mut Pen::new(frame), ui, &marks);
            })
        };
        let cells = cells
            .quiet()
            .on_click(move |point| self.message_at(point).map(Into::into));
        ui.with_parts(stack![cells, signs], || self.parts(ui, &marks))
    }

    /// The cell that the cursor is on, what the notes say, and a button for each letter and each cell.
    fn parts(self, ui: Ui, marks: &Marks) -> Vec<Part<controller::Message>> {
        let cell = |(letter, line)| self.cell_in_words(ui, &marks.notes, letter, line);
        let mut parts = Vec::from_iter(marks.cursor.map(|(letter, line)| Part {
            what: Labelled::new(Role::Text, cell((letter, line))),
            place: Some(self.bounds(letter, Some(line))),
        }));
        let claims = self.in_words(ui, &marks.notes).into_iter();
        parts.extend(claims.map(|claim| Part {
            what: Labelled::new(Role::Text, claim),
            place: Some(self.bounds(0, None)),
        }));
        for letter in self.board.alphabet() {
            let symbol = Code::symbol(letter);
            let words = if marks.notes.is_crossed_out(letter) {
                tr!(ui.text, "label-crossed-out", letter = symbol)
            } else if marks.is_present(letter) {
                tr!(ui.text, "label-note-present", letter = symbol)
            } else {
                tr!(ui.text, "label-note-letter", letter = symbol)
            };
            parts.push(Part {
                what: Labelled::button(words, Message::MarkLetter(letter).into()),
                place: Some(self.bounds(letter, None)),
            });
        }
        parts.extend(self.cells().map(|(letter, line)| Part {
            what: Labelled::button(cell((letter, line)), Message::Mark(letter, line).into()),
            place: Some(self.bounds(letter, Some(line))),
        }));
        parts
    }

    fn cell_in_words(self, ui: Ui, notes: &Notes, letter: Letter, line: usize) -> String {
        let (text, symbol) = (ui.text, Code::symbol(letter));
        if line == self.board.length() {
            let (fewest, most) = notes.copies(letter);
            return tr!(
                text,
                "label-note-copies",
                letter = symbol,
                fewest = fewest,
                most = most
            );
        }
        let mark = match notes.mark(letter, line) {
            Some(Mark::Yes) => tr!(text, "label-note-yes"),
            Some(Mark::No) => tr!(text, "label-note-no"),
            None => tr!(text, "label-note-open"),
        };
        tr!(
            text,
            "label-note",
            letter = symbol,
            n = line + 1,
            mark = mark
        )
    }

    /// What the notes say of each letter that has any.
    fn in_words(self, ui: Ui, notes: &Notes) -> Vec<String> {
        let facts: Vec<Fact> = notes.facts().collect();
        let mut parts = Vec::new();
        for letter in self.board.alphabet() {
            let own: Vec<Fact> = facts
                .iter()
                .copied()
                .filter(|fact| fact.letter() == letter)
                .collect();
            if notes.is_crossed_out(letter) {
                parts.push(tr!(
                    ui.text,
                    "label-crossed-out",
                    letter = Code::symbol(letter)
                ));
            } else if !own.is_empty() {
                parts.push(ui.text.claims(&strongest(&own, self.board)));
            }
        }
        parts
    }

    fn draw_headings(self, painter: &mut Painter, ui: Ui, marks: &Marks) {
        let diameter = self.cell_side() * (1.0 - GAP_SHARE);
        for letter in self.board.alphabet() {
            let edge = border::rounded(self.cell_side() / 5.0);
            let bounds = self.bounds(letter, None);
            if marks.is_wrong(letter, None) {
                painter.panel(
                    bounds,
                    ui.colors.card,
                    edge.color(ui.colors.bad).width(WRONG_WIDTH),
                );
            } else if marks.has_new_count(letter) || marks.letter == Some(letter) {
                painter.panel(
                    bounds,
                    ui.colors.evidence,
                    edge.color(ui.colors.gold).width(HIGHLIGHT_WIDTH),
                );
            }
            peg::draw(painter, self.center(Some(letter), None), diameter, letter);
        }
        for line in 0..Notes::lines(self.board) {
            let name = if line == self.board.length() {
                if self.cell.width >= NARROWEST_WITH_WORDS {
                    tr!(ui.text, "notes-copies")
                } else {
                    "#".into()
                }
            } else if self.cell.width >= NARROWEST_WITH_ORDINALS {
                ui.text.ordinal(line + 1)
            } else {
                (line + 1).to_string()
            };
            painter.text(
                name,
                self.center(None, Some(line)),
                Anchor::Center,
                NUMBER_SIZE,
                ui.colors.muted,
            );
        }
    }

    fn draw_cell(self, painter: &mut Painter, ui: Ui, marks: &Marks, letter: Letter, line: usize) {
        let colors = ui.colors;
        let counts_copies = line == self.board.length();
        let mark = marks.notes.mark(letter, line);
        let is_new = mark != marks.earlier.mark(letter, line)
            || (counts_copies && marks.has_new_count(letter));
        let is_pointed_at = marks.place == Some(line) || marks.letter == Some(letter);
        let ground = match mark {
            _ if marks.is_supposed(letter, line) => colors.sky,
            Some(Mark::Yes) => colors.accent,
            _ if is_new || is_pointed_at => colors.evidence,
            _ => colors.background,
        };
        let edge = border::rounded(self.cell_side() / 5.0);
        let edge = if marks.cursor == Some((letter, line)) {
            edge.color(colors.text).width(CURSOR_WIDTH)
        } else if marks.is_wrong(letter, Some(line)) {
            edge.color(colors.bad).width(WRONG_WIDTH)
        } else if is_new {
            edge.color(colors.gold).width(HIGHLIGHT_WIDTH)
        } else {
            edge
        };
        let bounds = self.bounds(letter, Some(line));
        painter.panel(
            bounds.shrink((self.cell_side() * GAP_SHARE / 2.0).round()),
            ground,
            edge,
        );
        if counts_copies {
            let words = match marks.notes.copies(letter) {
                _ if marks.notes.is_crossed_out(letter) && !marks.is_present(letter) => "0".into(),
                (fewest, most) if fewest == most => fewest.to_string(),
                (fewest, most) if most < self.board.most_copies() => format!("{fewest}–{most}"),
                (0, _) => return,
                (fewest, _) => format!("{fewest}+"),
            };
            painter.text(
                words,
                bounds.center(),
                Anchor::Center,
                NUMBER_SIZE,
                colors.text,
            );
        }
    }

    fn draw_signs(self, pen: &mut Pen, ui: Ui, marks: &Marks) {
        let (colors, side) = (ui.colors, self.cell_side());
        for (letter, line) in self.cells() {
            let center = self.center(Some(letter), Some(line));
            let pen = &mut pen.at((center.x, center.y), MARK_SHARE * side);
            match marks.notes.mark(letter, line) {
                Some(Mark::No) => icons::cross(pen, colors.muted),
                Some(Mark::Yes) if marks.is_supposed(letter, line) => icons::tick(pen, colors.text),
                Some(Mark::Yes) => icons::tick(pen, colors.on_accent),
                None => {}
            }
        }
        for letter in self
            .board
            .alphabet()
            .filter(|letter| marks.is_present(*letter))
        {
            let center = self.center(Some(letter), None) + BADGE_OFFSET * side;
            let pen = &mut pen.at((center.x, center.y), BADGE_SHARE * side);
            pen.disc((0.0, 0.0), 0.5, colors.card);
            pen.disc((0.0, 0.0), 0.42, colors.good);
            icons::tick(&mut pen.at((0.0, 0.0), MARK_SHARE), colors.card);
        }
    }
}
