//! The third step: lines that are not yet rows are cut, or joined, until each row is one word's.

mod fields;
mod pairs;
mod runs;
mod stacks;

use runs::Extent;

use super::grid::{Grid, Row};
use super::source::{Kind, Source};
use crate::external::hangman::{Choices, Cut, Doubt, DoubtKind, Layout, ListError, Separator};

/// How many lines a row can be stacked over.
const STACK_HEIGHTS: [usize; 2] = [2, 3];

/// A cut that some rows seem to need, and why that is unsure if it is.
struct Guess {
    cut: Option<Cut>,
    doubt: Option<Doubt>,
}

impl Guess {
    const NONE: Self = Self {
        cut: None,
        doubt: None,
    };

    fn sure(cut: Cut) -> Self {
        Self {
            cut: Some(cut),
            doubt: None,
        }
    }

    /// A cut, or none, with a doubt about a row that shows it.
    fn unsure(cut: Option<Cut>, row: &Row, kind: DoubtKind) -> Self {
        Self {
            cut,
            doubt: Some(Doubt::at(row.line, kind)),
        }
    }
}

/// Cuts a grid as the player has chosen or as it seems to need, and says how.
pub fn cut(
    mut grid: Grid,
    source: &Source,
    choices: &Choices,
    doubts: &mut Vec<Doubt>,
) -> Result<(Grid, Cut), ListError> {
    let first_separator = source.separators.first().copied();
    let chosen = choices.cut.or(match choices.layout {
        Some(Layout::Lines) => Some(Cut::Whole),
        Some(Layout::Columns | Layout::Swapped) => first_separator.map(Cut::Columns),
        Some(Layout::Cells) => source.cut.or(first_separator.map(Cut::Words)),
        Some(Layout::Cards | Layout::Kvtml) | None => None,
    });
    match chosen {
        Some(cut) if source.cut == Some(cut) => return Ok((grid, cut)),
        Some(cut @ Cut::Words(between)) => {
            return Ok((runs::split(grid, between, Extent::Everywhere)?, cut));
        }
        Some(cut) => return Ok((apply(cut, grid)?, cut)),
        None => {}
    }

    let mut first_cut = None;
    if source.kind.is_by_hand() {
        grid = fields::gather(grid)?;
        for guess in [runs::guess, stacks::guess, pairs::guess] {
            let Guess { cut, doubt } = guess(&grid.excerpt());
            doubts.extend(doubt);
            if let Some(cut) = cut {
                grid = apply(cut, grid)?;
                first_cut.get_or_insert(cut);
            }
        }
    }
    Ok((grid, first_cut.or(source.cut).unwrap_or(Cut::Whole)))
}

fn apply(cut: Cut, grid: Grid) -> Result<Grid, ListError> {
    match cut {
        Cut::Whole | Cut::Cards => Ok(grid),
        Cut::Columns(between) => pairs::split(grid, between),
        Cut::Words(between) => runs::split(grid, between, Extent::Runs),
        Cut::Stacked(height) => stacks::join(grid, height),
    }
}

/// The cuts that are worth offering for a grid, before it is cut.
pub fn offered(grid: &Grid, source: &Source) -> Vec<Cut> {
    let mut cuts = vec![Cut::Whole];
    if source.kind == Kind::Kvtml || source.kind == Kind::Json {
        return cuts;
    }
    let in_cells = pairs::separators_in(&grid.excerpt());
    for separator in source.separators.iter().chain(&in_cells) {
        let parts_columns = !matches!(separator, Separator::Number | Separator::Bullet);
        let columns = parts_columns.then_some(Cut::Columns(*separator));
        let words = (*separator != Separator::Brackets).then_some(Cut::Words(*separator));
        for cut in columns.into_iter().chain(words) {
            if !cuts.contains(&cut) {
                cuts.push(cut);
            }
        }
    }
    cuts.extend(STACK_HEIGHTS.map(Cut::Stacked));
    cuts
}
