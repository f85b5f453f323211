//! A word's fields on lines of their own, each after its name, as in "Example: It rains."

use std::collections::HashMap;

use crate::external::hangman::{ListError, Separator};
use crate::formats::hangman::grid::{Grid, Row};
use crate::formats::hangman::separator;
use crate::formats::hangman::vocabulary::{ColumnName, column_name};

/// Takes each name that recurs off its line. A word's then starts a row, and any other field joins
/// the row above.
pub fn gather(grid: Grid) -> Result<Grid, ListError> {
    let mut uses = HashMap::<String, usize>::new();
    for (label, _) in grid.sample().iter().filter_map(field) {
        *uses.entry(label.into()).or_default() += 1;
    }
    uses.retain(|_, uses| *uses > 1);
    if uses.is_empty() {
        return Ok(grid);
    }
    grid.rebuild(|mut row, grid| {
        let Some((label, value)) = field(&row).filter(|(label, _)| uses.contains_key(*label))
        else {
            return grid.push(row);
        };
        let value = value.to_owned();
        if column_name(label) == Some(ColumnName::Word) {
            row.cells = vec![value];
            return grid.push(row);
        }
        match grid.last_mut().filter(|_| !row.follows_blank) {
            // A line that has its clue needs no example.
            Some(above)
                if above.lone().is_none()
                    || separator::vote(above.first())
                        .is_some_and(|own| own != Separator::Brackets) => {}
            Some(above) => {
                above.cells.push(value);
            }
            None => grid.push(row)?,
        }
        Ok(())
    })
}

/// The name and the value of a line that is a word's field.
fn field(row: &Row) -> Option<(&str, &str)> {
    let (label, value) = row.lone()?.1.split_once(": ")?;
    let is_field = matches!(
        column_name(label)?,
        ColumnName::Word | ColumnName::Clue | ColumnName::Remark
    );
    // "Words: otter, seal" starts a run.
    let is_run = column_name(label) == Some(ColumnName::Word)
        && (label.contains(' ') || value.contains(','));
    (is_field && !is_run).then_some((label, value.trim()))
}
