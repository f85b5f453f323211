//! The rows under a header, and the signs that count against each in this list.

use std::collections::HashMap;

use super::signs::{Sign, Signs};
use crate::formats::hangman::grid::{self, Mark, NEARLY_ALL, Row, share};

/// So many rows with no blank line among them are a long block.
pub const LONG_BLOCK: usize = 4;
/// The marks that a list's items can have. Of two as common, the later is the items'.
const ITEM_MARKS: [Mark; 6] = [
    Mark::None,
    Mark::Emphasis,
    Mark::Bullet,
    Mark::Letter,
    Mark::Number,
    Mark::InRun,
];

/// Some rows, with the signs that each shows.
pub struct Body<'a> {
    pub rows: &'a [Row],
    pub shown: Vec<Signs>,
    /// The signs that are rare enough in this list to count.
    counted: Signs,
    /// Whether blank lines part groups of rows, and not every row from the next.
    has_blocks: bool,
    /// Whether several of those are long.
    pub has_long_blocks: bool,
    pub has_header: bool,
    /// Whether several columns hold words.
    is_grid: bool,
}

impl<'a> Body<'a> {
    pub fn new(rows: &'a [Row], word_columns: &[usize], has_header: bool) -> Self {
        let sample = grid::sample(rows);
        let uses = |mark: &Mark| sample.iter().filter(|row| row.mark == *mark).count();
        let usual_mark = ITEM_MARKS.into_iter().max_by_key(uses).unwrap_or_default();
        let mut body = Self {
            rows,
            shown: Vec::with_capacity(rows.len()),
            counted: Signs::default(),
            has_blocks: share(sample.iter().skip(1), |row| row.follows_blank) < NEARLY_ALL,
            has_long_blocks: false,
            has_header,
            is_grid: word_columns.len() > 1,
        };
        let long_blocks = (0..sample.len()).filter(|index| body.opens_long_block(*index));
        body.has_long_blocks = long_blocks.count() > 1;
        for (index, row) in rows.iter().enumerate() {
            let columns = word_columns
                .iter()
                .map_while(|column| row.cells.get(*column));
            let word = columns.map(String::as_str).find(|cell| !cell.is_empty());
            let mut signs = Signs::of(row, word.unwrap_or_default(), usual_mark);
            signs.set(Sign::Apart, body.opens(index) && body.opens(index + 1));
            body.shown.push(signs);
        }
        body
    }

    /// Makes these signs count. In a grid of words, a lone cell always does.
    pub fn count(&mut self, signs: Signs) {
        self.counted = signs;
        self.counted
            .set(Sign::Lone, self.is_grid || signs.has(Sign::Lone));
    }

    /// Whether a row is the first, or follows a blank line. So does the place after the last.
    pub fn opens(&self, index: usize) -> bool {
        let row = self.rows.get(index);
        index == 0 || row.is_none_or(|row| self.has_blocks && row.follows_blank)
    }

    pub fn opens_long_block(&self, index: usize) -> bool {
        self.opens(index) && (1..LONG_BLOCK).all(|below| !self.opens(index + below))
    }

    /// The signs that count against a row.
    pub fn odd(&self, index: usize) -> Signs {
        let shown = self.shown.get(index).copied().unwrap_or_default();
        shown.among(self.counted)
    }

    pub fn is_capitalised(&self, index: usize) -> bool {
        self.shown[index].has(Sign::Capital)
    }

    /// Whether the row right under this one is laid out as the words are.
    pub fn leads_words(&self, index: usize) -> bool {
        !self.opens(index + 1) && self.odd(index + 1).of_layout().count() == 0
    }

    /// The signs that count against each row, with those that lie in the rows round it.
    pub fn charges(&self) -> Vec<Signs> {
        let mut charges: Vec<_> = (0..self.rows.len()).map(|index| self.odd(index)).collect();
        let mut charge = |sign, rows: Vec<usize>| {
            for index in rows {
                charges[index].set(sign, true);
            }
        };
        charge(Sign::OpensGroup, self.group_openers());
        charge(Sign::Recurs, self.recurring_leaders());
        charge(Sign::Apart, self.blocks_of_remarks());
        let titles = (0..self.rows.len()).take_while(|index| self.odd(*index).has(Sign::Apart));
        let is_over_block =
            |index: &usize| self.is_capitalised(*index) && self.opens_long_block(index + 1);
        charge(Sign::OverLongBlock, titles.filter(is_over_block).collect());
        charges
    }

    /// The rows that have words right under them.
    fn leaders(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|index| self.leads_words(*index))
    }

    /// The rows that open blocks of words, if there are several and all have a capital.
    fn group_openers(&self) -> Vec<usize> {
        let openers: Vec<_> = self.leaders().filter(|index| self.opens(*index)).collect();
        let have_capitals = openers
            .iter()
            .all(|index| self.odd(*index).has(Sign::Capital));
        if openers.len() > 1 && have_capitals {
            openers
        } else {
            Vec::new()
        }
    }

    /// The rows over words that are laid out like another such row.
    fn recurring_leaders(&self) -> Vec<usize> {
        // Where any words have a heading, the first ones do.
        let is_plain = |index: &usize| self.odd(*index).of_layout().count() == 0;
        let first_word = (0..self.rows.len()).find(is_plain).unwrap_or(0);
        let mut by_layout = HashMap::<Signs, Vec<usize>>::new();
        for index in self.leaders().filter(|index| self.is_capitalised(*index)) {
            by_layout
                .entry(self.odd(index).of_layout())
                .or_default()
                .push(index);
        }
        by_layout.remove(&Signs::default());
        by_layout
            .into_values()
            .filter(|alike| alike.len() > 1 && alike[0] < first_word)
            .flatten()
            .collect()
    }

    /// The rows of the short blocks that are all remarks, as a letterhead or a farewell is.
    fn blocks_of_remarks(&self) -> Vec<usize> {
        let is_remark = |index: &usize| {
            let follows_stop = !self.opens(*index) && self.odd(index - 1).has(Sign::Stop);
            self.is_capitalised(*index) && (follows_stop || self.odd(*index).suggests_remark())
        };
        let indexes = Vec::from_iter(0..self.rows.len());
        let blocks = indexes.chunk_by(|_, next| !self.opens(*next));
        let short = blocks.filter(|block| block.len() <= LONG_BLOCK.min(self.rows.len() / 2));
        short
            .filter(|block| block.iter().all(is_remark))
            .flatten()
            .copied()
            .collect()
    }
}
