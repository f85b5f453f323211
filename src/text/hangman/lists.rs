//! How a word list was read, in words.

use crate::external::Encoding;
use crate::external::hangman::{
    ColumnRole, Cut, Document, Doubt, DoubtKind, Layout, ListError, Reading, RowRole, Separator,
    Skip,
};
use crate::model::hangman::assignment::MOST_PUPILS;
use crate::text::{Text, tr};

impl Text {
    pub fn list_error(self, error: ListError) -> String {
        match error {
            ListError::NoWords => tr!(self, "cause-no-words"),
            ListError::NoNames => tr!(self, "cause-no-names"),
            ListError::TooManyNames => tr!(self, "cause-too-many-names", most = MOST_PUPILS),
            ListError::NotKvtml => tr!(self, "cause-not-kvtml"),
            ListError::Document(document) => {
                let kind = match document {
                    Document::Word => "word",
                    Document::Writer => "writer",
                    Document::Rtf => "rtf",
                    Document::Pdf => "pdf",
                };
                tr!(self, "cause-document", kind = kind)
            }
            ListError::OldWorkbook => tr!(self, "cause-old-workbook"),
            ListError::NotWorkbook => tr!(self, "cause-not-workbook"),
            ListError::Swells(megabytes) => tr!(self, "cause-swells", megabytes = megabytes),
            ListError::TooMuch => tr!(self, "cause-too-much"),
        }
    }

    /// Which line of a list was left out, and why.
    pub fn skipped_line(self, line: usize, skip: Skip) -> String {
        tr!(self, "skipped-line", line = line, why = self.skip(skip))
    }

    /// Why a line of a list was left out.
    pub fn skip(self, skip: Skip) -> String {
        match skip {
            Skip::Unplayable(error) => self.word_error(error),
            Skip::Repeated(line) => tr!(self, "word-repeated", line = line),
        }
    }

    /// A doubt, after its line if it has one.
    pub fn doubt(self, doubt: &Doubt) -> String {
        let reason = self.doubt_reason(&doubt.kind);
        match doubt.line {
            Some(line) => tr!(self, "doubt-at-line", line = line, doubt = reason),
            None => reason,
        }
    }

    /// What was done, and the question that it leaves.
    pub fn doubt_reason(self, kind: &DoubtKind) -> String {
        match kind {
            DoubtKind::DroppedRow(text) => tr!(self, "doubt-dropped-row", text = text),
            DoubtKind::KeptRow(text) => tr!(self, "doubt-kept-row", text = text),
            DoubtKind::ShortWord(text) => tr!(self, "doubt-short-word", text = text),
            DoubtKind::StraySymbol(text, symbol) => {
                tr!(self, "doubt-stray-symbol", text = text, symbol = symbol)
            }
            DoubtKind::Garbled(text) => tr!(self, "doubt-encoding", text = text),
            DoubtKind::Parted(text) => tr!(self, "doubt-parted", text = text),
            DoubtKind::MostSkipped => tr!(self, "doubt-most-skipped"),
            DoubtKind::MayBeAllWords => tr!(self, "doubt-all-words"),
            DoubtKind::MayBeColumns => tr!(self, "doubt-columns"),
            DoubtKind::MayBeSwapped => tr!(self, "doubt-swapped"),
            DoubtKind::MayBePhrases => tr!(self, "doubt-phrases"),
            DoubtKind::MayHaveClues => tr!(self, "doubt-has-clues"),
            DoubtKind::MayBeRuns => tr!(self, "doubt-runs"),
            DoubtKind::Stacked => tr!(self, "doubt-stacked"),
            DoubtKind::MayBeStacked => tr!(self, "doubt-unstacked"),
            DoubtKind::Json => tr!(self, "doubt-json"),
            DoubtKind::OtherSheets(sheet) => tr!(self, "doubt-other-sheets", sheet = sheet),
        }
    }

    /// The layout that a list was read in, as a small example.
    pub fn layout(self, reading: &Reading) -> String {
        let mark = match reading.cut {
            Cut::Columns(between) | Cut::Words(between) => self.separator(between),
            Cut::Whole | Cut::Stacked(_) | Cut::Cards => self.separator(Separator::Bar),
        };
        match (reading.layout, reading.cut) {
            (Layout::Lines, _) => tr!(self, "layout-lines"),
            (Layout::Columns, cut @ (Cut::Stacked(_) | Cut::Columns(Separator::Brackets))) => {
                self.cut(cut, reading)
            }
            (Layout::Columns, _) => tr!(self, "layout-columns", mark = mark),
            (Layout::Swapped, _) => tr!(self, "layout-swapped", mark = mark),
            (Layout::Cells, _) => tr!(self, "layout-cells", mark = mark),
            (Layout::Cards, _) => tr!(self, "layout-cards"),
            (Layout::Kvtml, _) => tr!(self, "layout-kvtml"),
        }
    }

    /// A way to cut the lines of a list, as a small example.
    pub fn cut(self, cut: Cut, reading: &Reading) -> String {
        match cut {
            Cut::Whole if reading.sheets.is_empty() => tr!(self, "layout-lines"),
            Cut::Whole => tr!(self, "layout-as-it-is"),
            Cut::Columns(Separator::Brackets) => tr!(self, "layout-brackets"),
            Cut::Columns(between) if between.makes_tables() => {
                tr!(self, "layout-table", mark = self.separator(between))
            }
            Cut::Columns(between) => tr!(self, "layout-columns", mark = self.separator(between)),
            Cut::Words(between) => tr!(self, "layout-cells", mark = self.separator(between)),
            Cut::Stacked(2) => tr!(self, "layout-clue-below"),
            Cut::Stacked(_) => tr!(self, "layout-category-below"),
            Cut::Cards => tr!(self, "layout-cards"),
        }
    }

    fn separator(self, separator: Separator) -> String {
        let sign = match separator {
            Separator::Tab => return tr!(self, "separator-tab"),
            Separator::Space => return tr!(self, "separator-space"),
            Separator::Gap => return tr!(self, "separator-gap"),
            Separator::Semicolon => ";",
            Separator::Bar => "|",
            Separator::Comma => ",",
            Separator::Dash => "–",
            Separator::Equals => "=",
            Separator::Arrow => "→",
            Separator::Colon => ":",
            Separator::Slash => "/",
            Separator::Bullet => "•",
            Separator::Number => "2.",
            Separator::Brackets => "( )",
            Separator::Hyphen => "-",
        };
        sign.into()
    }

    pub fn column_role(self, role: ColumnRole) -> String {
        match role {
            ColumnRole::Word => tr!(self, "role-word"),
            ColumnRole::Clue => tr!(self, "role-clue"),
            ColumnRole::Category => tr!(self, "role-category"),
            ColumnRole::Ignored => tr!(self, "role-ignored"),
        }
    }

    pub fn row_role(self, role: RowRole) -> String {
        match role {
            RowRole::Words => tr!(self, "role-word"),
            RowRole::Heading => tr!(self, "role-category"),
            RowRole::Title => tr!(self, "role-title"),
            RowRole::Header => tr!(self, "role-header"),
            RowRole::LeftOut => tr!(self, "role-ignored"),
        }
    }

    /// An encoding by the name that people know it by.
    pub fn encoding(self, encoding: Encoding) -> String {
        let (system, region) = match encoding.label() {
            "windows-1252" => ("Windows", tr!(self, "encoding-western")),
            "macintosh" => ("Mac", tr!(self, "encoding-western")),
            "cp850" => ("DOS", tr!(self, "encoding-western")),
            "windows-1250" => ("Windows", tr!(self, "encoding-central")),
            "windows-1251" => ("Windows", tr!(self, "encoding-cyrillic")),
            "windows-1253" => ("Windows", tr!(self, "encoding-greek")),
            "windows-1254" => ("Windows", tr!(self, "encoding-turkish")),
            label => return label.into(),
        };
        format!("{region} ({system})")
    }
}
