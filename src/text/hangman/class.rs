//! Assignments and their reports in words.

use crate::external::table::{Cell, Table, Tone};
use crate::external::{Arrival, Arrivals};
use crate::model::hangman::assignment::{
    Assignment, Attempt, MOST_PUPILS, MOST_WORDS, Mark, PlanError, Pupil, Report,
};
use crate::model::players::Name;
use crate::text::{Text, tr};

impl Text {
    /// How many words an assignment has, and how they are played.
    pub fn assignment_facts(self, assignment: &Assignment) -> String {
        let mut facts = vec![
            tr!(self, "words", n = assignment.entries().len()),
            self.difficulty(assignment.plan.difficulty),
        ];
        facts.extend(assignment.plan.spelling.then(|| tr!(self, "with-spelling")));
        facts.join(" · ")
    }

    pub fn plan_error(self, error: PlanError) -> String {
        match error {
            PlanError::NoWords => tr!(self, "plan-no-words"),
            PlanError::TooManyWords(n) => {
                tr!(self, "plan-too-many-words", n = n, most = MOST_WORDS)
            }
            PlanError::TooManyPupils(n) => {
                tr!(self, "plan-too-many-pupils", n = n, most = MOST_PUPILS)
            }
        }
    }

    /// What some files have brought, in a sentence or two.
    pub fn arrivals(self, arrivals: &Arrivals) -> String {
        let mut sentences = match &arrivals.assignments[..] {
            [] => Vec::new(),
            // The file that was handed out is often still beside those that come back.
            [(_, Arrival::Same)] if arrivals.result_files > 0 => Vec::new(),
            [(name, Arrival::New)] => vec![tr!(self, "arrived-new", name = name)],
            [(name, Arrival::Corrected)] => vec![tr!(self, "arrived-corrected", name = name)],
            [(name, Arrival::Same)] => vec![tr!(self, "arrived-same", name = name)],
            [(name, Arrival::Outdated)] => vec![tr!(self, "arrived-outdated", name = name)],
            several => vec![tr!(self, "arrived-several", n = several.len())],
        };
        if arrivals.result_files > 0 {
            let files = tr!(self, "arrived-files", n = arrivals.result_files);
            sentences.push(tr!(
                self,
                "arrived-results",
                n = arrivals.new_results,
                files = files
            ));
        }
        if let [first, others @ ..] = &arrivals.refused[..] {
            sentences.push(self.file_error(first));
            if !others.is_empty() {
                let names = others.iter().map(|other| {
                    other
                        .file
                        .file_name()
                        .unwrap_or_default()
                        .display()
                        .to_string()
                });
                sentences.push(tr!(self, "arrived-refused", files = self.list(names)));
            }
        }
        sentences.join(" ")
    }

    pub fn mark(self, mark: Option<Mark>) -> String {
        match mark {
            Some(Mark::Solved) => tr!(self, "mark-solved"),
            Some(Mark::Helped) => tr!(self, "mark-helped"),
            Some(Mark::Failed) => tr!(self, "mark-failed"),
            None => tr!(self, "mark-unplayed"),
        }
    }

    /// A try's mark, with any misspelling.
    pub fn attempt(self, attempt: Option<&Attempt>) -> String {
        let mark = self.mark(attempt.map(|attempt| attempt.mark));
        match attempt.and_then(|attempt| attempt.misspelling.as_ref()) {
            Some(typed) => tr!(self, "mark-misspelt-as", mark = mark, typed = typed),
            None => mark,
        }
    }

    /// Some pupils' names, or many and that there are more.
    pub fn names(self, names: &[Name]) -> String {
        self.list(names.iter().map(Name::to_string))
    }

    /// A report as named sheets: the pupils, the words and, if there are any, the misspellings.
    pub fn report_sheets(self, report: &Report) -> Vec<(String, Table)> {
        let mut sheets = vec![
            (tr!(self, "sheet-pupils"), self.pupils_table(report)),
            (tr!(self, "sheet-words"), self.words_table(report)),
        ];
        let misspellings = self.misspellings_table(report);
        if !misspellings.rows.is_empty() {
            sheets.push((tr!(self, "misspellings"), misspellings));
        }
        sheets
    }

    fn pupils_table(self, report: &Report) -> Table {
        let mut headings = vec![tr!(self, "column-name")];
        headings.extend(report.words.iter().map(|word| word.word().to_owned()));
        headings.extend([
            tr!(self, "column-played"),
            tr!(self, "column-right"),
            tr!(self, "column-finished"),
        ]);
        let cell = |attempt: &Option<Attempt>| {
            let Some(attempt) = attempt else {
                return Cell::text("");
            };
            let tone = match attempt.mark {
                _ if attempt.is_missed() => Tone::Bad,
                Mark::Helped => Tone::Fair,
                Mark::Solved | Mark::Failed => Tone::Good,
            };
            Cell::Toned(self.attempt(Some(attempt)), tone)
        };
        let row = |pupil: &Pupil| {
            let finished = if pupil.is_finished() {
                tr!(self, "cell-yes")
            } else {
                tr!(self, "cell-no")
            };
            let mut cells = vec![Cell::text(&pupil.name)];
            cells.extend(pupil.attempts.iter().map(cell));
            cells.extend([
                Cell::Whole(pupil.played()),
                Cell::Whole(pupil.right()),
                Cell::Text(finished),
            ]);
            cells
        };
        Table {
            headings,
            rows: report.pupils.iter().map(row).collect(),
        }
    }

    fn words_table(self, report: &Report) -> Table {
        let headings = vec![
            tr!(self, "column-word"),
            tr!(self, "column-tried"),
            tr!(self, "column-failed"),
            tr!(self, "column-misspelt"),
        ];
        let mut rows = Vec::new();
        for word in &report.words {
            let misspelt = word.misspellings.iter().map(|(_, names)| names.len()).sum();
            let mut cells = vec![Cell::text(word.word())];
            cells.extend([word.tried, word.failed, misspelt].map(Cell::Whole));
            rows.push(cells);
        }
        Table { headings, rows }
    }

    fn misspellings_table(self, report: &Report) -> Table {
        let headings = vec![
            tr!(self, "column-word"),
            tr!(self, "column-typed"),
            tr!(self, "column-name"),
        ];
        let mut rows = Vec::new();
        for (word, typed, names) in report.misspellings() {
            for name in names {
                rows.push(vec![Cell::text(word), Cell::text(typed), Cell::text(name)]);
            }
        }
        Table { headings, rows }
    }
}
