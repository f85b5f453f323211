//! The row of a table that names its columns.

use super::signs::has_blank;
use crate::formats::hangman::grid::{FEW, HALF, Mark, NEARLY_ALL, Row, mean, share};
use crate::formats::hangman::source::Kind;
use crate::formats::hangman::vocabulary::{
    ColumnName, LONGEST_NAME, column_name, has_digit, has_letter, is_capitalised, is_shouted,
    title_weight, word_count,
};

/// How many rows at the top may be the header.
const HEADER_ROWS: usize = 12;
/// How many of a row's cells are weighed.
const WEIGHED_CELLS: usize = 32;
/// A row with so much evidence is the header, and one with a point less may be.
const SURE: usize = 3;
const LIKELY: usize = 2;
/// A column of sentences has at least so many words in a cell, on average.
const SENTENCE_WORDS: f32 = 3.5;

/// The row that names the columns.
pub struct Header {
    pub index: usize,
    /// What each cell names. Empty if the row is only likely to be the header.
    pub names: Vec<Option<ColumnName>>,
    pub is_sure: bool,
}

/// Finds the header among the first rows. Only titles and the like can stand above it.
pub fn find(rows: &[Row], kind: Kind) -> Option<Header> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.filled().count()).collect();
    widths.sort_unstable();
    let usual_width = *widths.get(widths.len() / 2)?;
    let mut best: Option<(usize, usize)> = None;
    let candidates = rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.mark != Mark::Heading || row.lone().is_none());
    for (index, row) in candidates.take(HEADER_ROWS) {
        let below = &rows[index + 1..];
        let evidence = match kind {
            _ if below.is_empty() => SURE * usize::from(names_word_and_clue(row)),
            Kind::Text | Kind::Workbook => evidence(row, below, usual_width),
            Kind::Cards => SURE * usize::from(row.mark == Mark::Header || names_word_and_clue(row)),
            Kind::Kvtml | Kind::Json => 0,
        };
        if evidence >= LIKELY && best.is_none_or(|(_, most)| evidence > most) {
            best = Some((index, evidence));
        }
        if row.mark == Mark::Header || !could_stand_above(row, below.first(), usual_width) {
            break;
        }
    }
    let (index, evidence) = best?;
    let is_sure = evidence >= SURE;
    let cells = rows[index].cells.iter().take(WEIGHED_CELLS);
    Some(Header {
        index,
        names: cells
            .filter(|_| is_sure)
            .map(|cell| column_name(cell))
            .collect(),
        is_sure,
    })
}

/// Whether the header could still be below a row, which has this one `next`.
fn could_stand_above(row: &Row, next: Option<&Row>, usual_width: usize) -> bool {
    let names = |row: &Row| {
        let cells = row.filled().take(WEIGHED_CELLS);
        cells
            .filter(|(_, cell)| is_capitalised(cell) && column_name(cell).is_some())
            .count()
    };
    let is_narrow = row.filled().count() < usual_width
        || row.lone().is_some_and(|(_, cell)| word_count(cell) > 1);
    let is_title =
        is_capitalised(row.first()) && title_weight(row.first()) > 0 && row.mark == Mark::None;
    is_narrow
        || is_title
        || next.is_some_and(|next| next.follows_blank || names(next) > names(row).max(1))
}

fn names_word_and_clue(row: &Row) -> bool {
    let names = [0, 1].map(|column| column_name(row.cell(column)));
    names == [Some(ColumnName::Word), Some(ColumnName::Clue)]
}

/// Whether a cell says "word" or the like, which is seldom a word to play, as "front" may be.
fn names_words(cell: &str) -> bool {
    column_name(cell) == Some(ColumnName::Word) && word_count(cell) == 1 && title_weight(cell) > 0
}

/// How much there is to say that a row names the columns of those below it.
fn evidence(row: &Row, below: &[Row], usual_width: usize) -> usize {
    if let Some((_, cell)) = row.lone() {
        let is_item = row.mark != Mark::None && row.mark == below[0].mark;
        return if usual_width == 1 && !is_item {
            lone_evidence(cell, below)
        } else {
            0
        };
    }
    let cells: Vec<_> = row.filled().take(WEIGHED_CELLS).collect();
    let names = Vec::from_iter(cells.iter().filter_map(|(_, cell)| column_name(cell)));
    let is_stated = row.mark == Mark::Header;
    let is_long = cells
        .iter()
        .any(|(_, cell)| word_count(cell) > LONGEST_NAME);
    let is_title = !is_stated && is_cut_title(&cells, &names, below);
    let is_form = cells.iter().any(|(_, cell)| has_blank(cell));
    if row.mark.is_item() || is_form || is_title || (names.len() < 2 && is_long) {
        return 0;
    }

    let weights = cells
        .iter()
        .map(|(column, cell)| cell_evidence(cell, *column, below));
    let evidence = weights.sum::<usize>();
    match (&cells[..], &names[..]) {
        _ if is_stated => evidence + LIKELY,
        _ if names_word_and_clue(row) => evidence.max(SURE),
        // "English; inglés" is a word and its translation as likely as not.
        ([(_, first), (_, second)], [name, other])
            if name == other && !first.eq_ignore_ascii_case(second) && !has_digit(first) =>
        {
            evidence.min(LIKELY)
        }
        _ => evidence,
    }
}

/// How much there is to say that a cell names the only column.
fn lone_evidence(cell: &str, below: &[Row]) -> usize {
    let is_subject = |text: &str| {
        let name = column_name(text).filter(|_| word_count(text) == 1 && !has_digit(text));
        matches!(
            name,
            Some(ColumnName::Word | ColumnName::Subject | ColumnName::Language(_))
        )
    };
    if names_words(cell) {
        SURE
    } else if is_subject(cell)
        && is_capitalised(cell)
        && !below.iter().any(|row| is_subject(row.first()))
    {
        LIKELY + usize::from(share(below, |row| is_capitalised(row.first())) < HALF)
    } else {
        0
    }
}

/// Whether two cells are a title that was cut in two, as "Unit 2 - Vocabulary" may have been.
fn is_cut_title(cells: &[(usize, &str)], names: &[ColumnName], below: &[Row]) -> bool {
    let [(_, first), (_, second)] = cells else {
        return false;
    };
    let is_apart = matches!(below, [next, after, ..] if next.follows_blank && !after.follows_blank);
    let are_languages = matches!(names, [ColumnName::Language(_), ColumnName::Language(_)]);
    (is_apart || has_digit(first) != has_digit(second))
        && !are_languages
        && !names.contains(&ColumnName::Clue)
}

/// How much one cell looks like the name of the column below it.
fn cell_evidence(cell: &str, column: usize, below: &[Row]) -> usize {
    let others = below
        .iter()
        .filter(|row| row.lone().is_none() || column == 0);
    let others: Vec<_> = others.map(|row| row.cell(column)).collect();
    let filled: Vec<_> = others.iter().filter(|other| !other.is_empty()).collect();
    let is_capital = is_capitalised(cell);

    let are_all_names = share(&filled, |other| column_name(other).is_some()) > HALF;
    let by_name = match column_name(cell).filter(|_| !are_all_names || names_words(cell)) {
        Some(_) if names_words(cell) => SURE,
        Some(_) if is_capital => LIKELY,
        Some(_) => 1,
        None => {
            let others_have_it = share(&filled, |other| title_weight(other) > 0) > HALF;
            usize::from(is_capital && title_weight(cell) > 0 && !others_have_it)
        }
    };
    let is_over_numbers = has_letter(cell)
        && share(below, |row| {
            row.mark != Mark::None || !row.cell(column).is_empty()
        }) > HALF
        && share(&others, |other| !has_letter(other)) > 1.0 - FEW;
    let is_over_sentences = is_capital
        && word_count(cell) == 1
        && mean(filled.iter().map(|other| word_count(other))) >= SENTENCE_WORDS;
    let differs_in_case = (is_capital
        && share(&filled, |other| !is_capitalised(other)) > NEARLY_ALL)
        || (is_shouted(cell) && share(&filled, |other| !is_shouted(other)) > NEARLY_ALL);
    by_name
        + usize::from(is_over_numbers) * LIKELY
        + usize::from(is_over_sentences)
        + usize::from(differs_in_case)
}
