//! Describing how a file was read, for the player to see and put right.

use super::grid::Row;
use super::roles::Roles;
use super::source::{Kind, Source};
use crate::external::hangman::{
    Choices, ColumnRole, Cut, Layout, Reading, RowRole, Separator, ShownRow,
};
use crate::model::input::{shorten, tidy};

/// How much of a grid is shown: its rows, its columns, and the characters of a cell.
const SHOWN_ROWS: usize = 2000;
const SHOWN_COLUMNS: usize = 64;
const SHOWN_CHARACTERS: usize = 80;

/// The top of a grid, with how it was read and the other `cuts` that it could have.
pub fn describe(
    rows: &[Row],
    roles: &Roles,
    source: &Source,
    cut: Cut,
    mut cuts: Vec<Cut>,
    choices: &Choices,
) -> Reading {
    let show = |(row, role): (&Row, &_)| {
        let cells = row.cells.iter().take(SHOWN_COLUMNS);
        ShownRow {
            line: row.line,
            cells: cells
                .map(|cell| tidy(&shorten(cell, SHOWN_CHARACTERS)))
                .collect(),
            role: *role,
        }
    };
    if !cuts.contains(&cut) {
        cuts.push(cut);
    }
    let layout = choices.layout.unwrap_or_else(|| layout(roles, source, cut));
    let mut layouts = vec![layout];
    if source.kind != Kind::Kvtml {
        let has_columns = roles.columns.len() > 1
            || source
                .separators
                .iter()
                .any(|each| *each != Separator::Space);
        let is_one_line = rows.iter().all(|row| row.line == rows[0].line);
        let may_be_cards = is_one_line && source.separators.contains(&Separator::Semicolon);
        let cards = may_be_cards.then_some(Layout::Cards);
        let ways = [Layout::Columns, Layout::Swapped, Layout::Cells];
        let ways = ways
            .into_iter()
            .filter(|_| has_columns)
            .chain(cards)
            .chain([Layout::Lines]);
        layouts.extend(ways.filter(|other| *other != layout));
    }
    Reading {
        choices: choices.clone(),
        rows: rows
            .iter()
            .zip(&roles.rows)
            .take(SHOWN_ROWS)
            .map(show)
            .collect(),
        unshown_rows: rows.len().saturating_sub(SHOWN_ROWS),
        columns: roles.columns.clone(),
        cut,
        cuts,
        layout,
        layouts,
        sheets: source.sheets.clone(),
        sheet: source.sheet,
        encoding: source.encoding,
    }
}

/// The layout that is nearest to how a grid was read.
fn layout(roles: &Roles, source: &Source, cut: Cut) -> Layout {
    let first = |role| roles.columns_of(role).next();
    let has_header = roles.rows.contains(&RowRole::Header);
    let clue = first(ColumnRole::Clue);
    match cut {
        _ if source.kind == Kind::Kvtml => Layout::Kvtml,
        Cut::Cards => Layout::Cards,
        Cut::Words(_) => Layout::Cells,
        _ if roles.columns_of(ColumnRole::Word).count() > 1 => Layout::Cells,
        _ if clue.is_some() && clue < first(ColumnRole::Word) && !has_header => Layout::Swapped,
        Cut::Whole if clue.is_none() => Layout::Lines,
        _ => Layout::Columns,
    }
}
