//! The grid of cells that every kind of file becomes, and the limits that keep it small.

use crate::external::hangman::ListError;
use crate::formats::file::MEGABYTE;

/// The most rows with something in them.
pub const MOST_ROWS: usize = 750_000;
/// The most cells, counting the empty ones that stand before others.
pub const MOST_CELLS: usize = 2_000_000;
/// The most bytes of text: more than a text file can have, but not what a workbook can repeat.
pub const MOST_TEXT: usize = 48 * MEGABYTE as usize;
/// How many rows at the top decide how all are read.
pub const SAMPLE_ROWS: usize = 300;
/// How many of their cells do, and how many bytes of each: more than any word or clue keeps.
const SAMPLE_CELLS: usize = 256;
const LONGEST_CELL: usize = 2000;

/// What set a row apart before its cells were cleaned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    #[default]
    None,
    Bullet,
    Number,
    Letter,
    /// It was one of several words on a line.
    InRun,
    /// It was bold, between ornaments, or over an indent.
    Emphasis,
    /// It had a `#`, a line under it or a colon after it, or heads part of an outline.
    Heading,
    /// The file says that it names the columns.
    Header,
}

impl Mark {
    /// Whether it marks one of a list's items.
    pub fn is_item(self) -> bool {
        matches!(self, Self::Bullet | Self::Number | Self::Letter)
    }
}

/// The cells of a line, a record or a sheet's row. The last is never empty.
#[derive(Debug, Clone, Default)]
pub struct Row {
    /// Where it starts in the file, counting from 1.
    pub line: usize,
    pub cells: Vec<String>,
    pub mark: Mark,
    /// Whether it follows a blank line.
    pub follows_blank: bool,
    /// How many of the next lines are the same as it, and have no row of their own.
    pub copies: u32,
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self {
            line,
            cells,
            ..Self::default()
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// The only cell that holds something, with its column.
    pub fn lone(&self) -> Option<(usize, &str)> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    /// The first cell that holds something.
    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }
}

/// Rows that have something in them, within the limits.
#[derive(Debug, Default)]
pub struct Grid {
    rows: Vec<Row>,
    cells: usize,
    text: usize,
    /// Whether a blank row has come since the last one that was kept.
    is_after_blank: bool,
}

impl Grid {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rows that decide how all are read.
    pub fn sample(&self) -> &[Row] {
        sample(&self.rows)
    }

    /// A copy of those rows with their cells cut short, which is quick to look through many times.
    pub fn excerpt(&self) -> Vec<Row> {
        let copy = |row: &Row| {
            let cells = row.cells.iter().take(SAMPLE_CELLS);
            Row {
                cells: cells.map(|cell| start(cell).into()).collect(),
                ..*row
            }
        };
        self.sample().iter().map(copy).collect()
    }

    /// The rows, with any cell cut short that is far too long for a word or a clue.
    pub fn into_short_rows(mut self) -> Vec<Row> {
        for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
            if cell.len() > LONGEST_CELL {
                *cell = start(cell).into();
            }
        }
        self.rows
    }

    pub fn into_rows(self) -> Vec<Row> {
        self.rows
    }

    /// Adds a row. A blank one only sets the next apart.
    pub fn push(&mut self, mut row: Row) -> Result<(), ListError> {
        while row.cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
        if row.cells.is_empty() {
            self.is_after_blank = true;
            return Ok(());
        }
        row.follows_blank |= std::mem::take(&mut self.is_after_blank);
        // Twice can be a word and its translation, so only a third is counted instead of kept.
        if let [.., earlier, last] = &mut self.rows[..]
            && row.line == last.line + last.copies as usize + 1
            && row.cells == last.cells
            && row.cells == earlier.cells
        {
            last.copies += 1 + row.copies;
            return Ok(());
        }
        self.cells += row.cells.len();
        self.text += row.cells.iter().map(String::len).sum::<usize>();
        if self.rows.len() == MOST_ROWS || self.cells > MOST_CELLS || self.text > MOST_TEXT {
            return Err(ListError::TooMuch);
        }
        row.cells.shrink_to_fit();
        self.rows.push(row);
        Ok(())
    }

    /// Sets the next row apart, as a blank line does.
    pub fn push_blank(&mut self) {
        self.is_after_blank = true;
    }

    /// The last row, unless a blank line has followed it.
    pub fn last_mut(&mut self) -> Option<&mut Row> {
        self.rows.last_mut().filter(|_| !self.is_after_blank)
    }

    /// Makes another grid, to which `step` adds whatever each row becomes.
    pub fn rebuild(
        self,
        mut step: impl FnMut(Row, &mut Self) -> Result<(), ListError>,
    ) -> Result<Self, ListError> {
        let mut grid = Self::default();
        for row in self.rows {
            step(row, &mut grid)?;
        }
        Ok(grid)
    }
}

/// As much of a text as is ever looked at or kept.
pub fn start(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_CELL)]
}

/// The first of some rows: enough to tell what they are like.
pub fn sample(rows: &[Row]) -> &[Row] {
    &rows[..rows.len().min(SAMPLE_ROWS)]
}

/// The cells of a row, taken from a source that may have any number.
pub fn cells(source: impl Iterator<Item = String>) -> Result<Vec<String>, ListError> {
    let cells: Vec<_> = source.take(MOST_CELLS + 1).collect();
    if cells.len() > MOST_CELLS {
        return Err(ListError::TooMuch);
    }
    Ok(cells)
}

/// The share of some things of which something is true, or 0 if there are none.
pub fn share<T>(things: impl IntoIterator<Item = T>, is_true: impl Fn(T) -> bool) -> f32 {
    mean(things.into_iter().map(|thing| usize::from(is_true(thing))))
}

/// The mean of some numbers, or 0 if there are none.
pub fn mean(numbers: impl Iterator<Item = usize>) -> f32 {
    let (sum, count) = numbers.fold((0, 0), |(sum, count), number| (sum + number, count + 1));
    sum as f32 / usize::max(count, 1) as f32
}

/// Shares that the steps go by.
pub const FEW: f32 = 0.15;
pub const HALF: f32 = 0.5;
pub const MOST: f32 = 0.7;
pub const NEARLY_ALL: f32 = 0.8;
