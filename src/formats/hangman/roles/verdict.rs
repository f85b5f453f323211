//! Weighing the signs that a row shows, and where it stands, to tell whether it is a word.

use std::collections::HashMap;

use super::signs::{Sign, Signs};
use crate::formats::hangman::grid::{self, FEW, HALF, Mark, NEARLY_ALL, Row, share};
use crate::formats::hangman::vocabulary::has_letter;

/// The weights of signs at which a row is possibly, likely and surely no word.
const POSSIBLE: i32 = 1;
const LIKELY: i32 = 2;
const SURE: i32 = 3;
/// A row that is laid out as the words are, and has no word of a title's, needs this much.
const SURE_BY_WORDING: i32 = 4;
/// So many rows with no blank line among them are a long block.
const LONG_BLOCK: usize = 4;
/// The greatest share of a list's rows that can be headings with nothing but a capital.
const HEADINGS_SHARE: f32 = 0.3;
/// The most rows that can stand above a list's words and be about it.
const LONGEST_INTRODUCTION: usize = 12;
/// The marks that a list's items can have. Of two as common, the later is the items'.
const ITEM_MARKS: [Mark; 6] = [
    Mark::None,
    Mark::Emphasis,
    Mark::Bullet,
    Mark::Letter,
    Mark::Number,
    Mark::InRun,
];

/// What the signs say of a row. The two in the middle are doubts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Word,
    LikelyWord,
    LikelyOther,
    Other,
}

impl Verdict {
    pub fn is_word(self) -> bool {
        matches!(self, Self::Word | Self::LikelyWord)
    }
}

/// Where a row stands. The nearer the top, the less it takes to be no word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// No word has come before it.
    Top,
    /// It follows a remark, as a name does a farewell.
    AfterRemark,
    /// It follows a blank line.
    Opening,
    Among,
}

/// Judges the rows under the header, if there is one.
///
/// A first pass finds the plain words, by the signs that under half of the rows show. The second
/// compares every row with those words alone.
pub fn judge(rows: &[Row], word_columns: &[usize], has_header: bool) -> Vec<Verdict> {
    let sample = grid::sample(rows);
    let mut jury = Jury::new(sample, word_columns, has_header);
    jury.count(rare_signs(&jury.shown, HALF, HALF));
    let mut words = Vec::new();
    for (index, verdict) in jury.verdicts().into_iter().enumerate() {
        if verdict.is_word() && jury.odd(index).of_layout().count() < 2 {
            words.push(jury.shown[index]);
        }
    }
    if words.len() < 2 {
        return vec![Verdict::Word; rows.len()];
    }
    let mut jury = Jury::new(rows, word_columns, has_header);
    // Many words may lack a clue or a mark without that being the list's way.
    jury.count(rare_signs(&words, FEW, HALF));
    jury.verdicts()
}

/// The signs that one row at most shows, or under a share: one share for the signs of wording, and
/// one for those of layout.
fn rare_signs(rows: &[Signs], of_wording: f32, of_layout: f32) -> Signs {
    let layout = Signs::when(|_| true).of_layout();
    Signs::when(|sign| {
        let most = match sign {
            Sign::Heading => NEARLY_ALL,
            Sign::Capital => of_wording.max(HEADINGS_SHARE),
            _ if layout.has(sign) => of_layout,
            _ => of_wording,
        };
        let showing = rows.iter().filter(|signs| signs.has(sign)).count();
        showing <= 1 || (showing as f32) < rows.len() as f32 * most
    })
}

/// Some rows, with the signs that each shows.
struct Jury<'a> {
    rows: &'a [Row],
    shown: Vec<Signs>,
    /// The signs that are rare enough in this list to count.
    counted: Signs,
    /// Whether blank lines part groups of rows, and not every row from the next.
    has_blocks: bool,
    /// Whether several of those are long.
    has_long_blocks: bool,
    has_header: bool,
    /// Whether several columns hold words.
    is_grid: bool,
}

impl<'a> Jury<'a> {
    fn new(rows: &'a [Row], word_columns: &[usize], has_header: bool) -> Self {
        let sample = grid::sample(rows);
        let uses = |mark: &Mark| sample.iter().filter(|row| row.mark == *mark).count();
        let usual_mark = ITEM_MARKS.into_iter().max_by_key(uses).unwrap_or_default();
        let mut jury = Self {
            rows,
            shown: Vec::with_capacity(rows.len()),
            counted: Signs::default(),
            has_blocks: share(sample.iter().skip(1), |row| row.follows_blank) < NEARLY_ALL,
            has_long_blocks: false,
            has_header,
            is_grid: word_columns.len() > 1,
        };
        let long_blocks = (0..sample.len()).filter(|index| jury.opens_long_block(*index));
        jury.has_long_blocks = long_blocks.count() > 1;
        for (index, row) in rows.iter().enumerate() {
            let columns = word_columns
                .iter()
                .map_while(|column| row.cells.get(*column));
            let word = columns.map(String::as_str).find(|cell| !cell.is_empty());
            let mut signs = Signs::of(row, word.unwrap_or_default(), usual_mark);
            signs.set(Sign::Apart, jury.opens(index) && jury.opens(index + 1));
            jury.shown.push(signs);
        }
        jury
    }

    /// Makes these signs count. In a grid of words, a lone cell always does.
    fn count(&mut self, signs: Signs) {
        self.counted = signs;
        self.counted
            .set(Sign::Lone, self.is_grid || signs.has(Sign::Lone));
    }

    /// Whether a row is the first, or follows a blank line. So does the place after the last.
    fn opens(&self, index: usize) -> bool {
        let row = self.rows.get(index);
        index == 0 || row.is_none_or(|row| self.has_blocks && row.follows_blank)
    }

    fn opens_long_block(&self, index: usize) -> bool {
        self.opens(index) && (1..LONG_BLOCK).all(|below| !self.opens(index + below))
    }

    /// The signs that count against a row.
    fn odd(&self, index: usize) -> Signs {
        let shown = self.shown.get(index).copied().unwrap_or_default();
        shown.among(self.counted)
    }

    fn is_capitalised(&self, index: usize) -> bool {
        self.shown[index].has(Sign::Capital)
    }

    /// Whether the row right under this one is laid out as the words are.
    fn leads_words(&self, index: usize) -> bool {
        !self.opens(index + 1) && self.odd(index + 1).of_layout().count() == 0
    }

    /// The signs that count against each row, with those that lie in the rows round it.
    fn charges(&self) -> Vec<Signs> {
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

    fn verdicts(&self) -> Vec<Verdict> {
        let charges = self.charges();
        let mut verdicts: Vec<Verdict> = Vec::with_capacity(charges.len());
        let mut has_word = false;
        for (index, signs) in charges.iter().enumerate() {
            let follows_remark = verdicts.last().is_some_and(|last| !last.is_word())
                && self.shown[index - 1].has(Sign::Stop)
                && !self.opens(index);
            let place = if !has_word && !self.has_header {
                Place::Top
            } else if follows_remark {
                Place::AfterRemark
            } else if self.opens(index) && (index > 0 || signs.of_layout().count() > 0) {
                Place::Opening
            } else {
                Place::Among
            };
            let mut signs = *signs;
            if place == Place::Among && !signs.has(Sign::Recurs) && !signs.has(Sign::TitleWord) {
                // Any word may lack its clue.
                signs.set(Sign::Lone, false);
            }
            let verdict = self.verdict(index, signs, place);
            has_word |= verdict.is_word();
            verdicts.push(verdict);
        }
        if !self.has_header {
            self.drop_introduction(&charges, &mut verdicts);
        }
        verdicts
    }

    /// What a row is, given the signs against it and where it stands.
    fn verdict(&self, index: usize, signs: Signs, place: Place) -> Verdict {
        let row = &self.rows[index];
        // Titles and remarks start with a capital.
        let is_lower_case = !self.is_capitalised(index) && !signs.has(Sign::Heading);
        let weight = signs.weight() - i32::from(is_lower_case);
        let is_like_next = signs == self.odd(index + 1) && !self.opens(index + 1);
        if self.is_plainly_item(index, signs)
            || !row.cells.iter().any(|cell| has_letter(cell))
            || (is_like_next && weight <= LIKELY)
        {
            return Verdict::Word;
        }

        let is_laid_out = signs.of_layout().count() > 0
            || signs.has(Sign::OpensGroup)
            || (signs.has(Sign::TitleWords) && signs.has(Sign::Capital) && self.leads_words(index))
            || (signs.has(Sign::TitleWord) && signs.has(Sign::Digit));
        let has_reasons = signs.count() > 1 || signs.has(Sign::Heading);
        let enough = if is_laid_out || signs.has(Sign::TitleWord) {
            SURE
        } else {
            SURE_BY_WORDING
        };
        let is_sure =
            has_reasons && weight >= enough && (!is_lower_case || weight > SURE_BY_WORDING);
        let is_last_of_block = self.opens(index + 1);
        match (place, weight) {
            (Place::Among, _) if is_sure && is_laid_out => Verdict::Other,
            (Place::Among, SURE_BY_WORDING..) => Verdict::LikelyOther,
            (Place::Among, LIKELY..) if signs.has(Sign::Recurs) => Verdict::LikelyOther,
            (Place::Among, LIKELY..) if is_laid_out && has_reasons && !is_last_of_block => {
                Verdict::LikelyWord
            }
            (Place::Among, SURE..) => Verdict::LikelyWord,
            (Place::Among, _) => Verdict::Word,
            _ if is_sure => Verdict::Other,
            (Place::AfterRemark, POSSIBLE..) if is_last_of_block => Verdict::Other,
            (_, LIKELY..)
                if self.has_clue(index, signs) && !is_laid_out && !signs.has(Sign::TitleWord) =>
            {
                Verdict::LikelyWord
            }
            (_, LIKELY..) if !is_lower_case || weight >= SURE => Verdict::LikelyOther,
            (_, LIKELY..) | (Place::Top, POSSIBLE) => Verdict::LikelyWord,
            (Place::AfterRemark, _) if is_last_of_block && !is_lower_case => Verdict::LikelyOther,
            (Place::Top | Place::Opening, _) if self.may_head_block(index, signs) => {
                Verdict::LikelyWord
            }
            _ => Verdict::Word,
        }
    }

    /// Whether a row has a clue, as the list's words do.
    fn has_clue(&self, index: usize, signs: Signs) -> bool {
        self.rows[index].lone().is_none() && !signs.has(Sign::Paired)
    }

    /// Whether a row is written as only a list's items are: in a run, or with no capital and with
    /// the clue or the mark that they have.
    fn is_plainly_item(&self, index: usize, signs: Signs) -> bool {
        let row = &self.rows[index];
        let has_mark = row.mark.is_item() && !signs.has(Sign::OddMark);
        let is_written_as_item =
            !self.is_capitalised(index) && (self.has_clue(index, signs) || has_mark);
        row.mark == Mark::InRun
            || (is_written_as_item && !signs.has(Sign::NoWord) && row.mark != Mark::Heading)
    }

    /// Whether a row with little against it opens one of several long blocks. If all the words
    /// have capitals, nothing else sets a heading apart, and the first is asked about.
    fn may_head_block(&self, index: usize, signs: Signs) -> bool {
        self.has_long_blocks
            && self.opens_long_block(index)
            && self.is_capitalised(index)
            && (signs.weight() >= POSSIBLE || index == 0)
    }

    /// Drops the rows above a title or a greeting, up to where the words plainly start.
    fn drop_introduction(&self, charges: &[Signs], verdicts: &mut [Verdict]) {
        let is_plain = |index: usize| verdicts[index].is_word() && charges[index].weight() < LIKELY;
        let starts_words = |index: &usize| {
            let has_next = index + 1 < verdicts.len() && !self.opens(index + 1);
            is_plain(*index) && (!self.is_capitalised(*index) || (has_next && is_plain(index + 1)))
        };
        let mut top = 0..verdicts.len().min(LONGEST_INTRODUCTION);
        let Some(start) = top.find(starts_words) else {
            return;
        };
        let end = verdicts[..start]
            .iter()
            .rposition(|verdict| *verdict == Verdict::Other);
        for index in 0..end.unwrap_or(0) {
            let is_under_heading =
                index > 0 && charges[index - 1].has(Sign::Heading) && !self.opens(index);
            if charges[index].weight() >= LIKELY && !is_under_heading {
                verdicts[index] = Verdict::Other;
            } else if verdicts[index].is_word() && !is_under_heading {
                verdicts[index] = Verdict::LikelyOther;
            }
        }
    }
}
