//! Plain text, CSV, Markdown and flashcard exports: a table if it has one, and otherwise its lines.

use strum::VariantArray;

use super::preamble::{self, Declared};
use super::{Kind, Source, records};
use crate::external::hangman::{Choices, Cut, Layout, ListError, Separator};
use crate::formats::hangman::grid::{
    self, Grid, HALF, Mark, NEARLY_ALL, Row, SAMPLE_ROWS, mean, share,
};
use crate::formats::hangman::separator;
use crate::formats::hangman::vocabulary::{self, has_letter};

/// Lines with so many separators between them, on average, are runs of words and not a table.
const SEPARATORS_IN_RUNS: f32 = 3.5;
/// The fewest lines in which a comma and a space can be seen to make columns.
const FEWEST_TYPED_ROWS: usize = 3;

/// Reads a text as it declares, as the player has chosen, or as it seems to be.
pub fn read(text: &str, choices: &Choices) -> Result<(Grid, Source), ListError> {
    let (declared, body) = preamble::read(text);
    let sample = sample(&body);
    let stated = declared.separator.filter(|stated| has(&sample, *stated));
    let poll = separator::poll(&sample);
    let mut separators = Vec::new();
    let voted = poll.iter().map(|(voted, _)| voted);
    for separator in stated.iter().chain(voted).chain(Separator::VARIANTS) {
        if has(&sample, *separator) && !separators.contains(separator) {
            separators.push(*separator);
        }
    }
    // One that is declared can be asked for, even if no line has it.
    separators.extend(declared.separator.filter(|_| stated.is_none()));

    let likeliest = match stated {
        Some(separator) => Cut::Columns(separator),
        None => likeliest_cut(&sample, &poll),
    };
    let cut = match (choices.cut, choices.layout, separators.first()) {
        (Some(cut), ..) => cut,
        (None, Some(Layout::Lines), _) => Cut::Whole,
        (None, Some(Layout::Cards), _) => Cut::Cards,
        (None, Some(Layout::Columns | Layout::Swapped | Layout::Cells), Some(first)) => {
            Cut::Columns(*first)
        }
        _ => likeliest,
    };
    let mut grid = Grid::default();
    let cut = match cut {
        Cut::Cards => records::cards(&body, &mut grid).map(|()| Some(cut)),
        Cut::Columns(between) if between.makes_tables() || stated == Some(between) => {
            add_header(&declared, between, &mut grid)?;
            records::csv(&body, between, &mut grid).map(|()| Some(cut))
        }
        _ => records::lines(&body, &mut grid, std::iter::once).map(|()| None),
    }?;
    let is_export = cut == Some(Cut::Cards) || (declared.is_anki && stated.is_some());
    let source = Source {
        kind: if is_export { Kind::Cards } else { Kind::Text },
        is_html: declared.is_html,
        cut,
        separators,
        ..Source::default()
    };
    Ok((mend(grid, cut, &declared.ignored)?, source))
}

fn has(lines: &[&str], separator: Separator) -> bool {
    lines
        .iter()
        .any(|line| separator::find(line, separator).is_some())
}

/// Empties the columns that are declared to be `ignored`, and rejoins clues that a comma has cut.
fn mend(grid: Grid, cut: Option<Cut>, ignored: &[usize]) -> Result<Grid, ListError> {
    let width = (cut == Some(Cut::Columns(Separator::Comma))).then(|| usual_width(&grid));
    grid.rebuild(|mut row, grid| {
        for column in ignored {
            if let Some(cell) = row.cells.get_mut(*column) {
                cell.clear();
            }
        }
        if let Some(width) = width {
            rejoin_clue(&mut row, width);
        }
        grid.push(row)
    })
}

/// The starts of the first lines that can be rows of a table.
fn sample(text: &str) -> Vec<&str> {
    let is_comment = |line: &str| line.starts_with("# ") || line.starts_with("##");
    let lines = text
        .lines()
        .filter(|line| has_letter(line) && !is_comment(line));
    lines.map(grid::start).take(SAMPLE_ROWS).collect()
}

/// The table that some lines seem to be, or [`Cut::Whole`] if they are none.
fn likeliest_cut(sample: &[&str], poll: &[(Separator, f32)]) -> Cut {
    if let [only] = sample
        && only.contains(';')
        && !only.contains(": ")
        && only
            .split_terminator(';')
            .all(|card| card.contains([',', '\t']))
    {
        return Cut::Cards;
    }
    // Spreadsheets end a row that has no clue with a tab, and a phrase may well hold a comma.
    let has_tab_votes = poll.iter().any(|(first, _)| *first == Separator::Tab);
    if has_tab_votes && share(sample, |line| line.contains('\t')) > HALF {
        return Cut::Columns(Separator::Tab);
    }
    match poll.first() {
        Some(&(between, votes)) if is_table(sample, between, votes) => Cut::Columns(between),
        _ => Cut::Whole,
    }
}

/// Whether the separator that won this share of the votes parts columns. If it does not, a later
/// step can still find it between a word and its clue, or between words.
fn is_table(sample: &[&str], between: Separator, votes: f32) -> bool {
    let mut voters = sample.to_vec();
    voters.retain(|line| separator::vote(line) == Some(between));
    let count = |line: &&str| separator::split(line, between).count() - 1;
    let counts: Vec<_> = voters.iter().map(count).collect();
    let is_named = |cell: &str| vocabulary::column_name(cell.trim()).is_some();
    let has_header = voters
        .first()
        .is_some_and(|line| share(separator::split(line, between), is_named) > HALF);
    let is_typed = share(&voters, |line| separator::is_typed(line, between)) > HALF;
    let is_runs = !has_header
        && ((sample.len() == 1 && counts[0] > 1)
            || (is_typed && mean(counts.iter().copied()) >= SEPARATORS_IN_RUNS));
    match between {
        Separator::Tab => true,
        Separator::Bar if voters.iter().all(|line| line.trim().starts_with('|')) => true,
        Separator::Gap => votes >= HALF,
        Separator::Comma if is_typed && !(has_header && voters.len() > 1) => {
            let usual = counts[counts.len() / 2];
            let is_regular = share(&counts, |count| *count == usual) >= NEARLY_ALL
                && !voters.iter().any(|line| line.trim_end().ends_with(','));
            !is_runs && is_regular && usual > 1 && voters.len() >= FEWEST_TYPED_ROWS
        }
        Separator::Semicolon | Separator::Bar | Separator::Comma => !is_runs,
        _ => false,
    }
}

/// Adds the header that Anki gives in its preamble.
fn add_header(declared: &Declared, between: Separator, grid: &mut Grid) -> Result<(), ListError> {
    let Some((line, names)) = declared.header else {
        return Ok(());
    };
    let mut header = Grid::default();
    records::csv(names, between, &mut header)?;
    let cells = header.into_rows().pop().unwrap_or_default().cells;
    grid.push(Row {
        mark: Mark::Header,
        ..Row::new(line, cells)
    })
}

/// The fewest cells in the rows that have several.
fn usual_width(grid: &Grid) -> usize {
    let widths = grid.sample().iter().map(|row| row.cells.len());
    widths.filter(|width| *width > 1).min().unwrap_or(1)
}

/// Puts back the commas of a clue that was typed without quotes: those with a space after them,
/// in a row that is too long and whose first comma has none.
fn rejoin_clue(row: &mut Row, width: usize) {
    if row.cells.len() <= width || row.cell(1).starts_with(' ') {
        return;
    }
    let mut cells: Vec<String> = Vec::new();
    for cell in row.cells.drain(..) {
        match &mut cells[..] {
            [_, .., last] if cell.starts_with(' ') => last.extend([",", &cell]),
            _ => cells.push(cell),
        }
    }
    row.cells = cells;
}
