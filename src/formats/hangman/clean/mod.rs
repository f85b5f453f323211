//! The second step: cells are cleaned of what surrounds their words.

mod marks;
mod markup;
mod outline;
pub mod word;

use marks::{Counting, is_ornament};

use super::grid::{self, Grid, Mark, Row};
use super::source::{Kind, Source};
use super::vocabulary::{has_letter, starts_with_digit};
use crate::external::hangman::ListError;

/// How many columns are looked through for list marks.
const MOST_MARKED_COLUMNS: usize = 32;
/// What a line that rules off or underlines is drawn with, and how many of them it takes.
const RULE_STROKES: &str = "-=_*~—–─═·.";
const SHORTEST_RULE: usize = 3;

/// Strips markup and list marks. Also gives the columns whose items were numbered or lettered.
pub fn clean(grid: Grid, source: &Source) -> Result<(Grid, Vec<usize>), ListError> {
    let grid = without_markup(grid, source)?;
    if source.kind == Kind::Kvtml {
        return Ok((grid, Vec::new()));
    }

    let width = grid.sample().iter().map(|row| row.cells.len()).max();
    let columns = 0..width.unwrap_or(0).min(MOST_MARKED_COLUMNS);
    let countings: Vec<_> = columns
        .map(|column| Counting::of_column(grid.sample(), column))
        .collect();
    let grid = grid.rebuild(|mut row, grid| {
        take_marks(&mut row, &countings);
        grid.push(row)
    })?;
    let counted = (0..countings.len()).filter(|column| countings[*column].counts());
    Ok((outline::align(grid)?, counted.collect()))
}

/// Strips each cell's markup, and notes what it and the drawn lines said of the rows.
fn without_markup(grid: Grid, source: &Source) -> Result<Grid, ListError> {
    let mut outline_marks = outline::marks(grid.rows()).into_iter();
    grid.rebuild(|mut row, grid| {
        let in_outline = outline_marks.next().unwrap_or_default();
        if row.mark == Mark::None {
            row.mark = in_outline;
        }
        if is_rule(&row) {
            underline(&row, grid);
            grid.push_blank();
            return Ok(());
        }
        strip_markup(&mut row, source.is_html);
        match row.lone() {
            Some((column, cell)) if source.kind.is_by_hand() && cell.contains('\n') => {
                unfold(&row, column, grid)
            }
            _ => grid.push(row),
        }
    })
}

/// Marks the row above a rule. Under a list's last item, or a blank line, it underlines nothing.
fn underline(rule: &Row, grid: &mut Grid) {
    let is_at_top = grid.rows().len() == 1;
    match grid.last_mut().filter(|_| !rule.follows_blank) {
        Some(above) if rule.cells.len() > 1 => above.mark = Mark::Header,
        Some(above) if above.follows_blank || is_at_top => above.mark = Mark::Heading,
        _ => {}
    }
}

/// Adds a row for each line in a row's only cell, as of a list that was pasted into one.
fn unfold(row: &Row, column: usize, grid: &mut Grid) -> Result<(), ListError> {
    if row.follows_blank {
        grid.push_blank();
    }
    for line in row
        .cell(column)
        .lines()
        .filter(|line| !line.trim().is_empty())
    {
        let parts = line
            .split('\t')
            .map(str::trim)
            .filter(|part| !part.is_empty());
        let cells = std::iter::repeat_n("", column)
            .chain(parts)
            .map(String::from);
        grid.push(Row::new(row.line, grid::cells(cells)?))?;
    }
    Ok(())
}

/// Whether a row is only a drawn line, such as the one under a Markdown table's header.
fn is_rule(row: &Row) -> bool {
    let characters = || row.cells.iter().flat_map(|cell| cell.chars());
    let is_stroke = |character: &char| RULE_STROKES.contains(*character);
    characters().all(|character| is_stroke(&character) || " :+|".contains(character))
        && characters().filter(is_stroke).count() >= SHORTEST_RULE
}

fn strip_markup(row: &mut Row, is_html: bool) {
    if row.mark == Mark::None
        && row
            .lone()
            .is_some_and(|(_, cell)| markup::is_emphasised(cell))
    {
        row.mark = Mark::Emphasis;
    }
    // In a sentence with a gap, the word is what fills it.
    let gap = row.filled().next().and_then(|(column, cell)| {
        let answer = markup::first_gap_answer(cell)?;
        (!cell.starts_with('{') || !cell.ends_with('}')).then(|| (column, answer.to_owned()))
    });
    if let Some((column, answer)) = gap {
        row.cells.truncate(column + 1);
        row.cells.insert(column, answer);
    }
    for cell in &mut row.cells {
        *cell = markup::strip(std::mem::take(cell), is_html);
    }
}

/// Takes the marks off a row's cells, and notes the first.
fn take_marks(row: &mut Row, countings: &[Counting]) {
    let is_lone = row.lone().is_some();
    let has_text = row.filled().any(|(_, cell)| has_letter(cell));
    let mut is_first = true;
    for (cell, counting) in row.cells.iter_mut().zip(countings) {
        // "???" is reported as no word, where a number left over in a numbered list is not.
        if cell.is_empty() || cell == "#" || (!has_text && !counting.counts()) {
            continue;
        }
        // A list may be numbered along its lines.
        let is_next_number = row.mark == Mark::Number && starts_with_digit(cell);
        let (mut mark, mut rest) = counting.take_mark(cell, is_first || is_next_number);
        if is_first && let Some((heading, text)) = heading(cell, is_lone) {
            (mark, rest) = (heading, counting.take_mark(text, true).1);
        } else if is_lone && rest.ends_with(':') {
            mark = Mark::Heading;
        }
        if row.mark == Mark::None || (mark == Mark::Heading && row.mark != Mark::Header) {
            row.mark = mark;
        }
        is_first &= rest.is_empty();
        if rest.len() < cell.len() {
            *cell = rest.to_owned();
        }
    }
}

/// The mark and the text of a cell that has a `#` before it, or an ornament on both sides.
fn heading(cell: &str, is_lone: bool) -> Option<(Mark, &str)> {
    let inside = cell.trim_matches(is_ornament);
    if cell.starts_with('#') && !starts_with_digit(&cell[1..]) {
        return Some((Mark::Heading, cell.trim_start_matches(['#', ' '])));
    }
    let (first, last) = (cell.chars().next()?, cell.chars().next_back()?);
    let is_framed = is_ornament(first) && (first == last || (first, last) == ('[', ']'));
    (is_lone && is_framed && has_letter(inside)).then_some((Mark::Emphasis, inside))
}
