//! Lists that are indented under their headings, by spaces or by empty cells.

use crate::external::hangman::ListError;
use crate::formats::hangman::grid::{Grid, Mark, Row};
use crate::formats::hangman::vocabulary::{LONGEST_ITEM, word_count};

/// How many spaces are an indent, and no slip.
const SHORTEST_INDENT: usize = 2;

/// The mark of each row that has the next two indented under it, and `None` for any other. One
/// such row may be a slip, and several are headings.
pub fn marks(rows: &[Row]) -> Vec<Mark> {
    let indent = |row: &Row| {
        let spaces = row
            .cell(0)
            .chars()
            .take_while(|space| space.is_whitespace());
        let width = |space| if space == '\t' { SHORTEST_INDENT } else { 1 };
        spaces.map(width).sum::<usize>()
    };
    let is_outdented = |rows: &[Row]| {
        let is_under =
            |row: &Row| indent(row) >= indent(&rows[0]) + SHORTEST_INDENT && !row.follows_blank;
        // Under a word, a clue and an example are indented too.
        let is_item =
            |row: &Row| word_count(row.first()) <= LONGEST_ITEM && !row.first().contains(':');
        rows[1..].iter().all(|row| is_under(row) && is_item(row))
    };
    let outdented: Vec<_> = rows.windows(3).map(is_outdented).collect();
    let are_several = outdented
        .iter()
        .filter(|is_outdented| **is_outdented)
        .count()
        > 1;
    let mark = |is_outdented| match is_outdented {
        true if are_several => Mark::Heading,
        true => Mark::Emphasis,
        false => Mark::None,
    };
    outdented.into_iter().map(mark).collect()
}

/// Where every row has one cell, moves them all to the column that the middle one has. A row that
/// stood left of it, and has no mark, is set apart as a heading would be.
pub fn align(grid: Grid) -> Result<Grid, ListError> {
    let column_of = |row: &Row| row.lone().map(|(column, _)| column);
    let columns: Option<Vec<_>> = grid.sample().iter().map(column_of).collect();
    let mut columns = columns.unwrap_or_default();
    columns.sort_unstable();
    let Some(&usual) = columns
        .get(columns.len() / 2)
        .filter(|_| columns.first() != columns.last())
    else {
        return Ok(grid);
    };
    grid.rebuild(|mut row, grid| {
        if let Some(own) = column_of(&row) {
            if own < usual && row.mark == Mark::None {
                row.mark = Mark::Emphasis;
            }
            let cell = row.cells.swap_remove(own);
            row.cells = vec![String::new(); usual];
            row.cells.push(cell);
        }
        grid.push(row)
    })
}
