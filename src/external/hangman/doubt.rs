//! What reading a list could not be sure of.

/// Something that a person should look at before the list is played.
#[derive(Debug, Clone, PartialEq)]
pub struct Doubt {
    /// Counting from 1. `None` if it is about the whole file.
    pub line: Option<usize>,
    pub kind: DoubtKind,
}

/// What is in doubt. A text in it is the start of the cell that shows it.
#[derive(Debug, Clone, PartialEq)]
pub enum DoubtKind {
    /// A row that may be a word was taken for a title, a header or a remark.
    DroppedRow(String),
    /// A row that may be one of those was taken for a word.
    KeptRow(String),
    /// Every line has a short word such as this, which may or may not belong to its word.
    ShortWord(String),
    /// A word has this in it, which suggests a wrong cut.
    StraySymbol(String, char),
    /// A word or a clue looks as it would in a wrong encoding.
    Garbled(String),
    /// This was taken for two words and an "and".
    Parted(String),
    MostSkipped,
    /// What was taken for a word and its clue may all be words.
    MayBeAllWords,
    /// What was taken for words may be a word and what goes with it.
    MayBeColumns,
    /// The clues may be the words, and the words the clues.
    MayBeSwapped,
    /// Lines were cut, and may each be one phrase.
    MayBePhrases,
    /// Lines were kept whole, and may each be a word and its clue.
    MayHaveClues,
    /// Lines were kept whole, and may each be several words.
    MayBeRuns,
    /// Each row was taken from several lines.
    Stacked,
    /// Every other line may be the clue of the one above.
    MayBeStacked,
    Json,
    /// This sheet was read, and others have something in them.
    OtherSheets(String),
}

impl Doubt {
    pub fn at(line: usize, kind: DoubtKind) -> Self {
        Self {
            line: Some(line),
            kind,
        }
    }

    pub fn of_file(kind: DoubtKind) -> Self {
        Self { line: None, kind }
    }
}
