//! Weighing the signs that a row shows, and where it stands, to tell whether it is a word.

use super::body::{Body, LONG_BLOCK};
use super::signs::{Sign, Signs};
use crate::formats::hangman::grid::{self, FEW, HALF, Mark, NEARLY_ALL, Row};
use crate::formats::hangman::vocabulary::has_letter;

/// The weights of signs at which a row is possibly, likely and surely no word.
const POSSIBLE: i32 = 1;
const LIKELY: i32 = 2;
const SURE: i32 = 3;
/// A row that is laid out as the words are, and has no word of a title's, needs this much.
const SURE_BY_WORDING: i32 = 4;
/// The greatest share of a list's rows that can be headings with nothing but a capital.
const HEADINGS_SHARE: f32 = 0.3;
/// The most rows that can stand above a list's words and be about it.
const LONGEST_INTRODUCTION: usize = 12;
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
    let mut body = Body::new(sample, word_columns, has_header);
    body.count(rare_signs(&body.shown, HALF, HALF));
    let mut words = Vec::new();
    for (index, verdict) in body.verdicts().into_iter().enumerate() {
        if verdict.is_word() && body.odd(index).of_layout().count() < 2 {
            words.push(body.shown[index]);
        }
    }
    if words.len() < 2 {
        return vec![Verdict::Word; rows.len()];
    }
    let mut body = Body::new(rows, word_columns, has_header);
    // Many words may lack a clue or a mark without that being the list's way.
    body.count(rare_signs(&words, FEW, HALF));
    body.verdicts()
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

impl Body<'_> {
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
        // A blank line is an easy slip, unless many words follow it with none.
        let is_slip = is_lower_case
            && signs.has(Sign::Apart)
            && signs.count() == 1
            && !self.is_over_many(index);
        if self.is_plainly_item(index, signs)
            || is_slip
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
        let is_farewell = is_last_of_block
            && signs.has(Sign::TitleWord)
            && (signs.has(Sign::Stop) || signs.has(Sign::TitleWords));
        match (place, weight) {
            (Place::Among, _) if is_sure && is_laid_out => Verdict::Other,
            (Place::Among, _) if is_sure && is_farewell => Verdict::Other,
            (Place::Among, SURE_BY_WORDING..) => Verdict::LikelyOther,
            (Place::Among, LIKELY..) if signs.has(Sign::Recurs) => Verdict::LikelyOther,
            (Place::Among, LIKELY..) if is_laid_out && has_reasons && !is_last_of_block => {
                Verdict::LikelyWord
            }
            (Place::Among, SURE..) => Verdict::LikelyWord,
            (Place::Among, _) if self.may_be_footer(index, weight) => Verdict::LikelyWord,
            (Place::Among, _) => Verdict::Word,
            _ if is_sure => Verdict::Other,
            (Place::AfterRemark, POSSIBLE..) if is_last_of_block => Verdict::Other,
            (_, LIKELY..) if !is_laid_out && self.is_like_words(index, signs) => {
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

    /// Whether a row is the last, and is set off enough to be a remark with so little against it.
    fn may_be_footer(&self, index: usize, weight: i32) -> bool {
        let (signs, is_apart) = (self.odd(index), self.rows[index].follows_blank);
        let is_set_off = is_apart || signs.has(Sign::Lone) || signs.has(Sign::TitleWord);
        let is_enough = (is_set_off && weight >= LIKELY) || (is_apart && signs.has(Sign::Lone));
        index + 1 == self.rows.len() && (is_enough || signs.has(Sign::TitleWords))
    }

    /// Whether a row has no word of a title's, and has a clue or is a name as the list's words are.
    fn is_like_words(&self, index: usize, signs: Signs) -> bool {
        let is_name = self.is_capitalised(index)
            && !signs.has(Sign::Capital)
            && !signs.has(Sign::SeveralWords);
        !signs.has(Sign::TitleWord) && (is_name || self.has_clue(index, signs))
    }

    /// Whether the block after a row is longer than a long one needs to be.
    fn is_over_many(&self, index: usize) -> bool {
        self.opens_long_block(index + 1) && !self.opens(index + 1 + LONG_BLOCK)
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
