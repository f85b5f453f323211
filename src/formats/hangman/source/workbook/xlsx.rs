//! Excel's `.xlsx`: a part for each sheet, whose cells point into a table of strings.

use std::collections::HashMap;

use super::{Archive, Book, DAMAGED};
use crate::external::hangman::ListError;
use crate::formats::hangman::grid::MOST_CELLS;
use crate::formats::hangman::source::xml::{Element, Xml};

/// The folder that a workbook's parts are named from.
const FOLDER: &str = "xl/";
const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONSHIPS: &str = "xl/_rels/workbook.xml.rels";
/// The most parts that a workbook can point to.
const MOST_PARTS: usize = 10_000;
/// What a cell holds beside its value: a formula, a guide to pronouncing it, and extensions.
const UNREAD: [&str; 3] = ["f", "rPh", "extLst"];
/// How Excel writes a carriage return.
const CARRIAGE_RETURN: &str = "_x000D_";
/// A sheet's last row, and the most letters in a column's name.
const LAST_ROW: usize = 1 << 20;
const LONGEST_COLUMN_NAME: usize = 3;
const LETTERS: usize = 26;

/// Reads every sheet that is not hidden.
pub fn read(archive: &mut Archive, book: &mut Book) -> Result<(), ListError> {
    let mut parts = HashMap::new();
    let mut strings = Vec::new();
    let relationships = archive.text(RELATIONSHIPS)?;
    let (mut xml, root) = Xml::open(&relationships, DAMAGED)?;
    while let Some(link) = xml.next_in(&root)?.filter(|_| parts.len() < MOST_PARTS) {
        let [id, kind, target] = ["Id", "Type", "Target"].map(|name| link.attribute(name));
        let target = target.unwrap_or_default();
        let part = match target.strip_prefix('/') {
            Some(from_root) => from_root.to_owned(),
            None => format!("{FOLDER}{target}"),
        };
        if kind.is_some_and(|kind| kind.ends_with("/sharedStrings")) && strings.is_empty() {
            strings = shared_strings(&archive.text(&part)?)?;
        }
        parts.insert(id.map(String::from), part);
    }

    let workbook = archive.text(WORKBOOK)?;
    let (mut xml, root) = Xml::open(&workbook, DAMAGED)?;
    while let Some(sheet) = xml.find_in(&root, "sheet")? {
        let part = parts
            .remove(&sheet.attribute("id").map(String::from))
            .ok_or(DAMAGED)?;
        let state = sheet.attribute("state");
        if state.is_none_or(|state| state == "visible") {
            read_sheet(&archive.text(&part)?, &strings, book)?;
            book.end_sheet(sheet.attribute("name").as_deref());
        }
    }
    Ok(())
}

fn shared_strings(text: &str) -> Result<Vec<Box<str>>, ListError> {
    let mut strings = Vec::new();
    let (mut xml, root) = Xml::open(text, DAMAGED)?;
    while let Some(string) = xml.find_in(&root, "si")? {
        if strings.len() == MOST_CELLS {
            return Err(ListError::TooMuch);
        }
        strings.push(value(&mut xml, &string)?.into());
    }
    Ok(strings)
}

fn read_sheet(text: &str, strings: &[Box<str>], book: &mut Book) -> Result<(), ListError> {
    let (mut xml, root) = Xml::open(text, DAMAGED)?;
    let mut line = 0;
    while let Some(row) = xml.find_in(&root, "row")? {
        line = row.number("r").unwrap_or(line + 1).clamp(1, LAST_ROW);
        let mut column = 0;
        while let Some(cell) = xml.find_in(&row, "c")? {
            if let Some(reference) = cell.attribute("r") {
                column = column_of(&reference).ok_or(DAMAGED)?;
            }
            let value = value(&mut xml, &cell)?;
            let text = match cell.attribute("t").as_deref() {
                Some("s") if !value.is_empty() => {
                    let index = value.parse::<usize>().map_err(|_| DAMAGED)?;
                    strings.get(index).ok_or(DAMAGED)?
                }
                // A spreadsheet makes these of the words that it takes them for.
                Some("b") if value == "1" => "true",
                Some("b") => "false",
                Some("e") => "",
                _ => value.as_str(),
            };
            if !text.is_empty() {
                book.set_cell(column, text)?;
            }
            column += 1;
        }
        book.end_row(line, 0)?;
    }
    Ok(())
}

/// The text of a cell or of a shared string.
fn value(xml: &mut Xml, element: &Element) -> Result<String, ListError> {
    let text = xml.text(element, &UNREAD, &[])?;
    if text.trim().len() == text.len() && !text.contains('_') {
        return Ok(text);
    }
    Ok(text.replace(CARRIAGE_RETURN, "").trim().to_owned())
}

/// The column of a reference such as `AB12`, counting from 0.
fn column_of(reference: &str) -> Option<usize> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase);
    let number = letters.take(LONGEST_COLUMN_NAME).fold(0, |number, letter| {
        number * LETTERS + usize::from(letter - b'A') + 1
    });
    number.checked_sub(1)
}
