//! A table on its way to a spreadsheet.

/// Rows of cells under their headings.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

/// One value, which says how a spreadsheet is to take it.
#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    /// What someone typed, which must stay text.
    Text(String),
    Whole(usize),
    /// A date or a fraction, as the language writes it.
    Figure(String),
    /// Text on a ground that says how good it is.
    Toned(String, Tone),
}

/// How good something is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Fair,
    Bad,
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }
}
