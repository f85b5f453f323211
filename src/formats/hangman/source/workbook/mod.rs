//! Excel's and LibreOffice's workbooks, read as streams against a budget.

mod ods;
mod xlsx;

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{Kind, Source};
use crate::external::hangman::{Document, ListError};
use crate::formats::file::MEGABYTE;
use crate::formats::hangman::grid::{Grid, MOST_CELLS, MOST_TEXT, Row};
use crate::model::hangman::clean_line;

/// The most megabytes that are unpacked from one workbook.
const MOST_UNPACKED: u64 = 100;
/// What is wrong with a workbook that cannot be followed.
const DAMAGED: ListError = ListError::NotWorkbook;

/// Reads the chosen sheet, or else the first that is not much shorter than the others.
pub fn read(bytes: &[u8], chosen: Option<usize>) -> Result<(Grid, Source), ListError> {
    let mut archive = Archive {
        zip: ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?,
        budget: MOST_UNPACKED * MEGABYTE,
    };
    let mut book = Book::default();
    if archive.has("word/document.xml") {
        return Err(ListError::Document(Document::Word));
    } else if archive.has(ods::CONTENT) {
        ods::read(&mut archive, &mut book)?;
    } else {
        xlsx::read(&mut archive, &mut book)?;
    }

    let lengths = || book.sheets.iter().map(|sheet| sheet.length);
    let longest = lengths().max().unwrap_or(0);
    let sheet = chosen
        .filter(|chosen| *chosen < book.sheets.len())
        .or_else(|| lengths().position(|length| length * 2 >= longest))
        .ok_or(ListError::NoWords)?;
    let first = lengths().take(sheet).sum();
    let rows = book.grid.into_rows().into_iter().skip(first);
    let mut grid = Grid::default();
    for row in rows.take(book.sheets[sheet].length) {
        grid.push(row)?;
    }
    let source = Source {
        kind: Kind::Workbook,
        sheets: book.sheets.into_iter().map(|sheet| sheet.name).collect(),
        sheet,
        ..Source::default()
    };
    Ok((grid, source))
}

/// A ZIP archive, and how many more bytes may be unpacked from it.
struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    budget: u64,
}

impl Archive<'_> {
    fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// Unpacks a part. One that states too great a size is refused unread.
    fn text(&mut self, name: &str) -> Result<String, ListError> {
        let part = self.zip.by_name(name).map_err(|_| DAMAGED)?;
        let size = part.size();
        let left = self.budget.checked_sub(size);
        self.budget = left.ok_or(ListError::Swells(MOST_UNPACKED))?;
        let mut text = String::with_capacity(size as usize);
        let read = part.take(size + 1).read_to_string(&mut text);
        match read {
            Ok(length) if length as u64 == size => Ok(text),
            _ => Err(DAMAGED),
        }
    }
}

/// A sheet with something in it.
struct Sheet {
    name: String,
    /// How many rows it has in the book's grid.
    length: usize,
}

/// All the sheets, one after another in one grid so that they share its limits.
#[derive(Default)]
struct Book {
    grid: Grid,
    sheets: Vec<Sheet>,
    /// The row that is being read.
    cells: Vec<String>,
    /// The bytes of text in all the cells so far. A workbook can repeat a long one at no cost.
    text: usize,
    /// The line of the sheet's last row so far, and how many rows the earlier sheets have.
    last_line: usize,
    earlier_rows: usize,
}

impl Book {
    /// Fills a cell of the row that is being read. Columns count from 0.
    fn set_cell(&mut self, column: usize, text: &str) -> Result<(), ListError> {
        self.text += text.len();
        if column >= MOST_CELLS || self.text > MOST_TEXT {
            return Err(ListError::TooMuch);
        }
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = text.into();
        Ok(())
    }

    /// Ends the row that is being read, which stands on this line and so many more.
    fn end_row(&mut self, line: usize, copies: u32) -> Result<(), ListError> {
        if self.cells.is_empty() {
            return Ok(());
        }
        let row = Row {
            follows_blank: line > self.last_line + 1,
            copies,
            ..Row::new(line, std::mem::take(&mut self.cells))
        };
        self.last_line = line + copies as usize;
        self.grid.push(row)
    }

    fn end_sheet(&mut self, name: Option<&str>) {
        let length = self.grid.rows().len() - self.earlier_rows;
        if length > 0 {
            let name = name.and_then(clean_line).unwrap_or_default();
            self.sheets.push(Sheet { name, length });
        }
        self.earlier_rows += length;
        self.last_line = 0;
    }
}
