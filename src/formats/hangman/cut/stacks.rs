//! A word and its clue on lines of their own, as when a table is pasted one cell a line.

use super::{Guess, STACK_HEIGHTS};
use crate::external::hangman::{Cut, DoubtKind, ListError};
use crate::formats::hangman::clean::word;
use crate::formats::hangman::grid::{Grid, HALF, Mark, NEARLY_ALL, Row, share};
use crate::formats::hangman::separator;
use crate::formats::hangman::vocabulary::{
    self, is_capitalised, language_gap, title_weight, word_count,
};

/// The fewest stacks that show a pattern, and the fewest that show their languages.
const FEWEST_STACKS: usize = 3;
const FEWEST_TRANSLATIONS: usize = 5;
/// How far every other line must seem to be from the language of the rest.
const LANGUAGE_GAP: f32 = 0.65;
/// The fewest words in a line that reads as a clue.
const SHORTEST_CLUE: usize = 3;
/// How many stacks at the top can be the header.
const HEADER_STACKS: usize = 4;

/// How many lines seem to make one row.
pub fn guess(rows: &[Row]) -> Guess {
    let is_plain = |row: &Row| row.lone().is_some() && row.mark != Mark::InRun;
    if share(rows, is_plain) < NEARLY_ALL {
        return Guess::NONE;
    }
    for height in STACK_HEIGHTS.into_iter().rev() {
        let is_header = |stack: &&[Row]| {
            let names = stack.iter().map(|row| vocabulary::column_name(row.first()));
            let mut names: Vec<_> = names.map_while(|name| name).collect();
            names.dedup();
            // "front" and "back" are words like any other.
            let first = stack[0].first();
            names.len() == height && (is_capitalised(first) || title_weight(first) > 0)
        };
        if let Some(header) = stacks(rows, height).take(HEADER_STACKS).find(is_header) {
            return Guess::unsure(Some(Cut::Stacked(height)), &header[0], DoubtKind::Stacked);
        }
    }

    let pairs = stacks(rows, 2).filter_map(|stack| match stack {
        [word, clue] => Some((word, clue)),
        _ => None,
    });
    let pairs: Vec<_> = pairs.collect();
    // "(n.)" is no clue.
    let has_own_clue = |(word, _): &(&Row, &Row)| {
        separator::vote(word.first()).is_some() && !word.first().ends_with(".)")
    };
    let is_most = (pairs.len() * 2) as f32 >= rows.len() as f32 * NEARLY_ALL;
    if pairs.len() < FEWEST_STACKS || !is_most || share(&pairs, has_own_clue) > HALF {
        return Guess::NONE;
    }
    let holds =
        |test: fn(&Row, &Row) -> bool| share(&pairs, |(word, clue)| test(word, clue)) >= NEARLY_ALL;
    let is_longer = holds(|word, clue| {
        word_count(clue.first())
            >= SHORTEST_CLUE.max(word_count(word::split_aside(word.first()).0) + 1)
    });
    let is_set_off = holds(|word, clue| word.follows_blank && !clue.follows_blank)
        || holds(|word, clue| word.mark != clue.mark);
    let (cut, first) = (Cut::Stacked(2), pairs[0].0);
    let (words, clues): (Vec<_>, Vec<_>) = pairs
        .iter()
        .map(|(word, clue)| (word.first(), clue.first()))
        .unzip();
    if is_longer && is_set_off {
        Guess::sure(cut)
    } else if is_longer || is_set_off {
        Guess::unsure(Some(cut), first, DoubtKind::Stacked)
    } else if pairs.len() >= FEWEST_TRANSLATIONS && language_gap(&words, &clues) >= LANGUAGE_GAP {
        Guess::unsure(None, first, DoubtKind::MayBeStacked)
    } else {
        Guess::NONE
    }
}

/// Rows in stacks of a height. What is left over stands alone at the top of each block of lines,
/// where a title would be.
fn stacks(rows: &[Row], height: usize) -> impl Iterator<Item = &[Row]> {
    let has_blocks = share(rows, |row| row.follows_blank) < NEARLY_ALL;
    let blocks = rows.chunk_by(move |_, next| !(has_blocks && next.follows_blank));
    blocks.flat_map(move |block| {
        let (left_over, stacked) = block.split_at(block.len() % height);
        left_over.chunks(1).chain(stacked.chunks(height))
    })
}

/// Makes one row of each stack.
pub fn join(grid: Grid, height: usize) -> Result<Grid, ListError> {
    let heights: Vec<_> = stacks(grid.rows(), height).map(<[Row]>::len).collect();
    let mut rows = grid.into_rows().into_iter();
    let mut joined = Grid::default();
    for height in heights {
        let mut stack = rows.by_ref().take(height);
        if let Some(mut row) = stack.next() {
            let cells = stack.flat_map(|below| below.cells);
            row.cells.extend(cells.filter(|cell| !cell.is_empty()));
            joined.push(row)?;
        }
    }
    Ok(joined)
}
