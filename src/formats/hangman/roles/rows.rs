//! Which rows are words, and which are titles, headings and remarks.

use super::Roles;
use super::header::Header;
use super::signs::{ends_as_sentence, has_blank};
use super::verdict::{self, Verdict};
use crate::external::hangman::{ColumnRole, Doubt, DoubtKind, RowRole};
use crate::formats::hangman::grid::Row;
use crate::formats::hangman::source::Kind;
use crate::formats::hangman::vocabulary::{ColumnName, has_digit, has_letter, word_count};
use crate::model::input::excerpt;

/// The most words in a title or a heading.
const LONGEST_HEADING: usize = 10;
/// The most words in something to play that follows a label.
const LONGEST_AFTER_LABEL: usize = 2;
/// The most rows that are named in doubts.
const MOST_DOUBTS: usize = 20;

/// Gives each row its role, and returns the doubts about rows by their places in the grid.
pub fn assign(
    rows: &[Row],
    header: Option<&Header>,
    kind: Kind,
    roles: &mut Roles,
) -> Vec<(usize, Doubt)> {
    let first = header.map_or(0, |header| header.index + 1);
    let word_columns: Vec<_> = roles.columns_of(ColumnRole::Word).collect();
    let mut verdicts = vec![Verdict::Other; first];
    if kind.is_by_hand() {
        verdicts.extend(verdict::judge(
            &rows[first..],
            &word_columns,
            header.is_some(),
        ));
    }
    verdicts.resize(rows.len(), Verdict::Word);

    // A long table repeats its header, on each page or under each heading.
    let is_header = |index: usize| {
        header.is_some_and(|header| {
            let cells = &rows[header.index].cells;
            index == header.index || (cells.len() > 1 && rows[index].cells == *cells)
        })
    };
    let mut has_words_below = false;
    for (index, row) in rows.iter().enumerate().rev() {
        roles.rows[index] = match verdicts[index].is_word() {
            _ if is_header(index) => RowRole::Header,
            true => RowRole::Words,
            false if has_words_below && could_be_heading(row) => RowRole::Heading,
            false => RowRole::LeftOut,
        };
        if roles.rows[index] == RowRole::Header {
            verdicts[index] = Verdict::Other;
        } else {
            has_words_below = verdicts[index].is_word();
        }
    }
    if let Some(header) = header {
        // Over several columns of words, "Monday" and "Tuesday" are their categories.
        if word_columns.len() > 1 && !header.names.contains(&Some(ColumnName::Word)) {
            roles.rows[header.index] = RowRole::Heading;
        }
        if !header.is_sure {
            verdicts[header.index] = Verdict::LikelyOther;
        }
    }
    choose_title(rows, &mut roles.rows);
    let first_word = verdicts.iter().position(|verdict| verdict.is_word());
    for index in first_word.unwrap_or(rows.len())..rows.len() {
        if verdicts[index] == Verdict::Other
            && roles.rows[index] != RowRole::Header
            && may_hold_word(&rows[index])
        {
            verdicts[index] = Verdict::LikelyOther;
        }
    }
    doubts(rows, &verdicts)
}

/// The doubts about the first rows whose verdicts are unsure, with their places.
fn doubts(rows: &[Row], verdicts: &[Verdict]) -> Vec<(usize, Doubt)> {
    let doubt = |(index, verdict): (usize, &Verdict)| {
        let text = || excerpt(rows[index].first());
        let kind = match verdict {
            Verdict::LikelyWord => DoubtKind::KeptRow(text()),
            Verdict::LikelyOther => DoubtKind::DroppedRow(text()),
            Verdict::Word | Verdict::Other => return None,
        };
        Some((index, Doubt::at(rows[index].line, kind)))
    };
    let doubts = verdicts.iter().enumerate().filter_map(doubt);
    doubts.take(MOST_DOUBTS).collect()
}

/// Whether a remark ends with what could be a word, as "Bonus: tomorrow" does.
fn may_hold_word(row: &Row) -> bool {
    let last = row.cells.last().map_or("", String::as_str);
    let after_label = match row.lone() {
        Some(_) => last.split_once(": ").map_or("", |(_, after)| after),
        None => last,
    };
    (1..=LONGEST_AFTER_LABEL).contains(&word_count(after_label))
        && !has_digit(after_label)
        && !has_blank(after_label)
}

/// Whether a row that is no word could name some: it is short, and neither a sentence nor a form.
fn could_be_heading(row: &Row) -> bool {
    let text = row.first();
    has_letter(text)
        && word_count(text) <= LONGEST_HEADING
        && !ends_as_sentence(text)
        && !row.cells.iter().any(|cell| has_blank(cell))
}

/// Makes a title of the first row above the words that could be one, unless it is the first of
/// several headings.
fn choose_title(rows: &[Row], roles: &mut [RowRole]) {
    let top = roles
        .iter()
        .take_while(|role| **role != RowRole::Words)
        .count();
    let has_later_headings = roles[top..].contains(&RowRole::Heading);
    let mut has_title = false;
    for (row, role) in rows.iter().zip(&mut roles[..top]) {
        let is_category =
            *role == RowRole::Heading && (has_later_headings || row.filled().count() > 2);
        if *role != RowRole::Header && !is_category {
            let is_title = !has_title && could_be_heading(row);
            *role = if is_title {
                RowRole::Title
            } else {
                RowRole::LeftOut
            };
            has_title |= is_title;
        }
    }
}
