//! What a player can settle about a file, where it does not settle it by itself.

use std::collections::BTreeMap;

use crate::external::Encoding;

/// The player's say in how a list is read. Whatever is left open is worked out from the contents.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Choices {
    pub encoding: Option<Encoding>,
    /// Among the sheets that have something in them, counting from 0.
    pub sheet: Option<usize>,
    pub cut: Option<Cut>,
    /// A cut and the columns' roles in one word.
    pub layout: Option<Layout>,
    /// Any columns past these are ignored.
    pub columns: Option<Vec<ColumnRole>>,
    /// By their places in the grid, counting from 0.
    pub rows: BTreeMap<usize, RowRole>,
}

impl Choices {
    /// Whether these and some others make the same rows and columns of a file.
    pub fn has_grid_of(&self, others: &Self) -> bool {
        (self.sheet, self.cut, self.layout) == (others.sheet, others.cut, others.layout)
    }
}

/// What stands between two cells, or two words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    /// Several spaces, or a row of dots.
    Gap,
    /// A dash with a space beside it.
    Dash,
    Equals,
    Arrow,
    Colon,
    Slash,
    Bullet,
    /// The next item's number, as in `1. otter 2. seal`.
    Number,
    /// Brackets round the clue.
    Brackets,
    /// A hyphen or a dash with no spaces.
    Hyphen,
    Space,
}

impl Separator {
    /// Whether it can part any number of columns, and not just a word from its clue.
    pub fn makes_tables(self) -> bool {
        matches!(
            self,
            Self::Tab | Self::Semicolon | Self::Bar | Self::Comma | Self::Gap
        )
    }
}

/// How lines are made into rows of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// Each line, or each cell of a workbook, stays whole.
    Whole,
    /// A line is a word and what goes with it.
    Columns(Separator),
    /// A line has many words.
    Words(Separator),
    /// So many lines are a row: a word, its clue, and perhaps its category.
    Stacked(usize),
    /// Cards end with a semicolon and have a comma in the middle, as Quizlet can export them.
    Cards,
}

/// A way to read a file, as the command line names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    /// Each line is one word or phrase.
    Lines,
    /// Word, clue and category in columns.
    Columns,
    /// The word is in the second column and its clue in the first, as on many flashcards.
    Swapped,
    /// Every cell is a word.
    Cells,
    Cards,
    Kvtml,
}

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum ColumnRole {
    Word,
    /// Where several columns hold words, it belongs to the nearest one on its left.
    Clue,
    Category,
    Ignored,
}

/// What a row holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowRole {
    Words,
    /// The category of the words below it.
    Heading,
    /// The list's name.
    Title,
    /// The columns' names.
    Header,
    LeftOut,
}
