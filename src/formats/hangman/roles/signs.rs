//! The signs that a row is a title, a heading or a remark. One counts only if few words show it.

use strum::{EnumCount, VariantArray};

use crate::formats::hangman::clean::word;
use crate::formats::hangman::grid::{Mark, Row};
use crate::formats::hangman::vocabulary::{
    has_digit, has_letter, has_number, is_capitalised, is_shouted, title_weight, word_count,
};

/// So many words make a phrase, and so many a sentence.
const PHRASE_WORDS: usize = 4;
const SENTENCE_WORDS: usize = 7;
/// An acronym has at most so many characters.
const LONGEST_ACRONYM: usize = 3;
/// What leaves room to write on a worksheet.
const BLANKS: [&str; 2] = ["___", "....."];

/// A way in which a row can differ from a list's words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, EnumCount)]
pub enum Sign {
    /// It has a `#`, a line under it or a colon after it.
    Heading,
    /// It is not marked as the list's items are.
    OddMark,
    /// It has one cell.
    Lone,
    /// It has several.
    Paired,
    /// It has nothing where the words are.
    NoWord,
    /// It has a blank line or the file's edge on both sides, alone or with other remarks.
    Apart,
    /// It leaves room to write, as in "Name: ____".
    Blank,
    Capital,
    AllCapitals,
    SeveralWords,
    Phrase,
    Sentence,
    /// It ends as a sentence or a greeting does.
    Stop,
    Digit,
    /// It has a word such as "week" or "list".
    TitleWord,
    /// It has two of those, or one such as "animals".
    TitleWords,
    /// It opens one of several blocks of words, which all open with a capital.
    OpensGroup,
    /// It stands over words, and so do others that are laid out like it.
    Recurs,
    /// It stands apart at the top, over too many words for the blank line to be a slip.
    OverLongBlock,
}

impl Sign {
    /// How much it says.
    fn weight(self) -> i32 {
        use Sign::*;
        match self {
            Heading => 3,
            OddMark | Lone | NoWord | Apart | Blank | OpensGroup => 2,
            _ => 1,
        }
    }

    /// Whether it is in how the row is laid out, and so counts in the middle of a list too.
    fn is_layout(self) -> bool {
        use Sign::*;
        matches!(
            self,
            Heading | OddMark | Lone | NoWord | Apart | Blank | AllCapitals
        )
    }
}

/// Some signs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Signs([bool; Sign::COUNT]);

impl Signs {
    /// All that a row shows by itself, given the cell where its word would be.
    pub fn of(row: &Row, word_cell: &str, usual_mark: Mark) -> Self {
        let cell = if word_cell.is_empty() {
            row.first()
        } else {
            word_cell
        };
        let text = word::split_aside(cell).0;
        let words = word_count(text);
        let is_capital = is_capitalised(text);
        let mut title = title_weight(text);
        let mut is_numbered = has_number(text) || (is_capital && has_digit(text));
        // "Spelling - Week 3" has been cut as if it were a word and its clue.
        if let Some((_, second)) = row.filled().nth(1)
            && title > 0
            && second != cell
        {
            title += title_weight(second);
            is_numbered |= has_letter(second) && has_digit(second);
        }
        Self::when(|sign| match sign {
            Sign::Heading => row.mark == Mark::Heading,
            Sign::OddMark => row.mark != usual_mark && row.mark != Mark::Heading,
            Sign::Lone => row.lone().is_some(),
            Sign::Paired => row.lone().is_none(),
            Sign::NoWord => word_cell.is_empty(),
            Sign::Blank => row.cells.iter().any(|cell| has_blank(cell)),
            Sign::Capital => is_capital,
            Sign::AllCapitals => is_shouted(text) && text.chars().count() > LONGEST_ACRONYM,
            Sign::SeveralWords => words > 1,
            Sign::Phrase => words >= PHRASE_WORDS,
            Sign::Sentence => words >= SENTENCE_WORDS,
            Sign::Stop => is_capital && ends_as_sentence(text),
            Sign::Digit => is_numbered,
            Sign::TitleWord => title > 0,
            Sign::TitleWords => title > 1,
            Sign::Apart | Sign::OpensGroup | Sign::Recurs | Sign::OverLongBlock => false,
        })
    }

    /// The signs of which something is true.
    pub fn when(is_true: impl Fn(Sign) -> bool) -> Self {
        Self(std::array::from_fn(|index| is_true(Sign::VARIANTS[index])))
    }

    pub fn has(self, sign: Sign) -> bool {
        self.0[sign as usize]
    }

    pub fn set(&mut self, sign: Sign, is_shown: bool) {
        self.0[sign as usize] = is_shown;
    }

    /// Those that are among some others too.
    pub fn among(self, others: Self) -> Self {
        Self::when(|sign| self.has(sign) && others.has(sign))
    }

    /// Those that are in how the row is laid out.
    pub fn of_layout(self) -> Self {
        self.among(Self::when(Sign::is_layout))
    }

    /// Whether they go beyond what a name shows, such as "Costa Rica" or "Friday".
    pub fn suggests_remark(self) -> bool {
        use Sign::*;
        let is_telling = |sign| {
            matches!(
                sign,
                OddMark | Paired | Blank | Phrase | Stop | Digit | TitleWords
            )
        };
        self.iter().any(is_telling)
            || (self.has(TitleWord) && (self.has(SeveralWords) || self.has(AllCapitals)))
    }

    fn iter(self) -> impl Iterator<Item = Sign> {
        let all = Sign::VARIANTS.iter().copied();
        all.filter(move |sign| self.has(*sign))
    }

    pub fn count(self) -> usize {
        self.iter().count()
    }

    pub fn weight(self) -> i32 {
        self.iter().map(Sign::weight).sum()
    }
}

pub fn has_blank(text: &str) -> bool {
    BLANKS.iter().any(|blank| text.contains(blank))
}

/// Whether a text ends with a stop, not counting any emoji after that.
pub fn ends_as_sentence(text: &str) -> bool {
    let is_trailing = |last: char| last == ' ' || !(last.is_ascii() || last.is_alphabetic());
    text.trim_end_matches(is_trailing)
        .ends_with(['.', '!', '?', ','])
}
