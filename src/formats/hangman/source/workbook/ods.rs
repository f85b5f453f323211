//! LibreOffice's `.ods`: one part for all the sheets, in which a row or a cell can stand for many.

use super::{Archive, Book, DAMAGED};
use crate::external::hangman::{Document, ListError};
use crate::formats::hangman::source::xml::{Element, Xml};

/// The part that holds the sheets.
pub const CONTENT: &str = "content.xml";
/// What a cell holds beside its text: a comment, and pictures.
const UNREAD: [&str; 2] = ["annotation", "frame"];
/// What parts two words in a cell: a paragraph, spaces, a tab or a line break.
const BREAKS: [&str; 4] = ["p", "s", "tab", "line-break"];
/// The most rows, or columns, that a sheet can have.
const LONGEST_SIDE: usize = 1 << 24;

/// Reads every sheet.
pub fn read(archive: &mut Archive, book: &mut Book) -> Result<(), ListError> {
    let content = archive.text(CONTENT)?;
    let (mut xml, root) = Xml::open(&content, DAMAGED)?;
    let body = xml.find_in(&root, "body")?.ok_or(DAMAGED)?;
    let document = xml.next_in(&body)?.ok_or(DAMAGED)?;
    if document.is("text") {
        return Err(ListError::Document(Document::Writer));
    } else if !document.is("spreadsheet") {
        return Err(DAMAGED);
    }
    while let Some(sheet) = xml.find_in(&document, "table")? {
        let mut line = 1;
        while let Some(row) = xml.find_in(&sheet, "table-row")? {
            let lines = repeats(&row, "number-rows-repeated");
            if read_cells(&mut xml, &row, book)? && line + lines > LONGEST_SIDE {
                return Err(ListError::TooMuch);
            }
            book.end_row(line, lines as u32 - 1)?;
            line += lines;
        }
        book.end_sheet(sheet.attribute("name").as_deref());
    }
    Ok(())
}

/// Reads a row's cells, and returns whether any has text.
fn read_cells(xml: &mut Xml, row: &Element, book: &mut Book) -> Result<bool, ListError> {
    let mut has_text = false;
    let mut column = 0;
    while let Some(cell) = xml.next_in(row)? {
        let columns = column..column + repeats(&cell, "number-columns-repeated");
        column = columns.end;
        let text = xml.text(&cell, &UNREAD, &BREAKS)?;
        if !text.trim().is_empty() {
            has_text = true;
            for column in columns {
                book.set_cell(column, text.trim())?;
            }
        }
    }
    Ok(has_text)
}

/// How many rows or columns an element stands for.
fn repeats(element: &Element, attribute: &str) -> usize {
    let stated = element.number(attribute).unwrap_or(1);
    stated.clamp(1, LONGEST_SIDE)
}
