//! The fourth step: rows and columns get their roles, from their names and their contents.

mod body;
mod column;
mod columns;
mod header;
mod rows;
mod signs;
mod verdict;

use super::grid::{self, Row};
use super::source::Source;
use crate::external::hangman::{Choices, ColumnRole, Cut, Doubt, RowRole};

/// What each row and each column of a grid holds.
pub struct Roles {
    pub rows: Vec<RowRole>,
    pub columns: Vec<ColumnRole>,
}

impl Roles {
    /// The columns that have a role, from left to right.
    pub fn columns_of(&self, role: ColumnRole) -> impl Iterator<Item = usize> {
        let columns = self.columns.iter().enumerate();
        columns.filter_map(move |(column, own)| (*own == role).then_some(column))
    }
}

/// What the earlier steps have learnt about a grid.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub source: &'a Source,
    pub cut: Cut,
    /// The columns whose items were numbered or lettered.
    pub counted: &'a [usize],
}

/// Gives each row and column the role that the player has chosen, or else the likeliest.
pub fn assign(
    rows: &[Row],
    evidence: Evidence,
    choices: &Choices,
    doubts: &mut Vec<Doubt>,
) -> Roles {
    let header = header::find(grid::sample(rows), evidence.source.kind);
    let is_kept = |index: &usize| {
        choices
            .rows
            .get(index)
            .is_none_or(|role| *role == RowRole::Words)
    };
    let first = header.as_ref().map_or(0, |header| header.index + 1);
    let body = (first..rows.len())
        .filter(is_kept)
        .map(|index| &rows[index]);
    let body: Vec<_> = body.take(grid::SAMPLE_ROWS).collect();
    let names = header.as_ref().map_or(&[][..], |header| &header.names);

    let (mut columns, doubt) = columns::guess(&body, names, evidence, choices.layout);
    match &choices.columns {
        Some(chosen) => columns.clone_from(chosen),
        None => doubts.extend(doubt),
    }
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    // Rows past the sample may have more words, or the first clue.
    let later = match columns[..] {
        _ if choices.columns.is_some() => ColumnRole::Ignored,
        [.., ColumnRole::Word, ColumnRole::Word] => ColumnRole::Word,
        [.., ColumnRole::Word] if !columns.contains(&ColumnRole::Clue) && columns.len() < width => {
            columns.push(ColumnRole::Clue);
            ColumnRole::Ignored
        }
        _ => ColumnRole::Ignored,
    };
    columns.resize(width, later);

    let mut roles = Roles {
        rows: vec![RowRole::Words; rows.len()],
        columns,
    };
    for (index, doubt) in rows::assign(rows, header.as_ref(), evidence.source.kind, &mut roles) {
        if !choices.rows.contains_key(&index) {
            doubts.push(doubt);
        }
    }
    for (index, role) in choices.rows.range(..rows.len()) {
        roles.rows[*index] = *role;
    }
    roles
}
