//! Previewing, naming and editing one of the player's word lists.

pub mod table;

use std::collections::HashMap;

use table::{Change, Picker, Table};

use super::{Effect, play_topic, preview_if_pasted};
use crate::controller::dialog::Question;
use crate::controller::{self, Action, Answer, Context, Key, Notice, ScreenState};
use crate::external::OpenedFile;
use crate::external::hangman::{ListSource, Preview, Skipped};
use crate::model::hangman::{Entry, Topic, Word, WordError, WordList, clean_line};
use crate::model::players::{Name, NameError};

/// The list editor's screen.
#[derive(Debug, Default)]
pub struct Screen {
    pub name: String,
    /// The last row is always blank, to type a new word in.
    pub rows: Vec<Row>,
    /// The file or the pasted text that the latest rows came from.
    pub table: Option<Table>,
    /// Its words that were left out.
    pub skipped: Skipped,
    pub tab: Tab,
    /// The first row shown.
    pub top: usize,
    pub error: Option<KeepError>,
    /// The rows that were there before the table's.
    earlier_rows: Vec<Row>,
    is_unsaved: bool,
    /// Whether the name is the player's, and so does not follow the table's title.
    is_named: bool,
    /// Whether rows have been changed by hand since they were read.
    is_edited: bool,
    /// Whether the player has asked for the source to be read again, at the cost of those changes.
    is_rereading: bool,
    /// The list in the library that this is a new version of.
    replaces: Option<Name>,
    play_when_kept: bool,
    /// The removed rows with their places, the latest last.
    removed: Vec<(usize, Row)>,
}

/// What is showing under the list's name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    Table,
    #[default]
    Words,
    Skipped,
}

/// An entry as typed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Row {
    word: String,
    clue: String,
    category: String,
}

/// A column of the editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Word,
    Clue,
    Category,
}

/// Why a list cannot be kept.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KeepError {
    Name(NameError),
    /// The word in this row, counting from 0.
    Word(usize, WordError),
    /// The first row has the second's word, and a clue that would be lost.
    Repeated(usize, usize),
    NoWords,
}

impl KeepError {
    /// The row that is at fault.
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Word(row, _) | Self::Repeated(row, _) => Some(row),
            Self::Name(_) | Self::NoWords => None,
        }
    }
}

/// What can be done with a list.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    TypeName(String),
    TypeCell(usize, Column, String),
    Remove(usize),
    /// Puts back the row removed last.
    Restore,
    Paste,
    /// Reads the source another way, asking first if edits would be lost.
    AskChange(Change),
    Change(Change),
    /// Shows a picker's options, or hides them if they are showing.
    Open(Picker),
    /// Shows the next doubt, and its row.
    NextDoubt,
    /// Shows the table's columns from this place among them.
    ShowColumns(usize),
    Show(Tab),
    Scroll(usize),
    Keep,
    KeepAndPlay,
}

impl Row {
    pub fn cell(&self, column: Column) -> &str {
        match column {
            Column::Word => &self.word,
            Column::Clue => &self.clue,
            Column::Category => &self.category,
        }
    }

    /// Fills a cell. `word; clue; category` in the first fills all three.
    fn set(&mut self, column: Column, typed: &str) {
        let typed = typed.trim_start().to_owned();
        match column {
            Column::Word if let Some((word, rest)) = typed.split_once(';') => {
                self.word = word.trim_end().into();
                let (clue, category) = rest.split_once(';').unwrap_or((rest, ""));
                for (cell, part) in [(&mut self.clue, clue), (&mut self.category, category)] {
                    if !part.trim().is_empty() {
                        *cell = part.trim().into();
                    }
                }
            }
            Column::Word => self.word = typed,
            Column::Clue => self.clue = typed,
            Column::Category => self.category = typed,
        }
    }

    fn is_blank(&self) -> bool {
        [&self.word, &self.clue, &self.category]
            .iter()
            .all(|cell| cell.trim().is_empty())
    }
}

/// A list's rows, and a blank one after them.
fn rows_of(list: &WordList) -> Vec<Row> {
    let row = |entry: &Entry| Row {
        word: entry.word.as_str().into(),
        clue: entry.clue.as_deref().unwrap_or_default().into(),
        category: entry.category.as_deref().unwrap_or_default().into(),
    };
    let mut rows: Vec<_> = list.entries.iter().map(row).collect();
    rows.push(Row::default());
    rows
}

impl Screen {
    pub(super) fn blank() -> Self {
        Self {
            rows: vec![Row::default()],
            ..Self::default()
        }
    }

    pub(super) fn of_list(list: &WordList) -> Self {
        Self {
            name: list.name.to_string(),
            rows: rows_of(list),
            replaces: Some(list.name.clone()),
            is_named: true,
            ..Self::default()
        }
    }

    pub fn of_preview(source: ListSource, preview: Preview) -> Self {
        let mut editor = Self {
            tab: Tab::Table,
            ..Self::default()
        };
        editor.show(&source, &preview);
        editor
    }

    /// How many rows have a word.
    pub fn words(&self) -> usize {
        self.rows.iter().filter(|row| !row.word.is_empty()).count()
    }

    /// Puts a reading of a source after the earlier rows, in place of any other.
    fn show(&mut self, source: &ListSource, preview: &Preview) {
        let mut table = Table::new(
            source.clone(),
            preview.reading.clone(),
            preview.doubts.clone(),
        );
        match &self.table {
            Some(old) if old.reading.choices.has_grid_of(&table.reading.choices) => {
                table.first_column = old.first_column;
            }
            _ => self.top = 0,
        }
        table.picker = self.table.as_ref().and_then(|old| old.picker);
        table.picker.take_if(
            |picker| matches!(picker, Picker::Column(column) if !table.columns.contains(column)),
        );
        if !self.is_named && self.earlier_rows.is_empty() {
            self.name = preview.list.name.to_string();
        }
        self.table = Some(table);
        self.skipped.clone_from(&preview.skipped);
        self.rows.clone_from(&self.earlier_rows);
        self.rows.extend(rows_of(&preview.list));
        self.removed.clear();
        self.is_edited = false;
        self.is_rereading = false;
        self.is_unsaved = self.words() > 0;
        self.error = preview
            .list
            .entries
            .is_empty()
            .then_some(KeepError::NoWords);
    }

    /// Adds pasted words after those that are there. Any doubt about them is shown first.
    fn append(&mut self, source: &ListSource, preview: &Preview) {
        self.earlier_rows = std::mem::take(&mut self.rows);
        self.earlier_rows.retain(|row| *row != Row::default());
        self.table = None;
        self.show(source, preview);
        if preview.doubts.is_empty() {
            self.tab = Tab::Words;
            self.top = self.earlier_rows.len().saturating_sub(1);
        } else {
            self.tab = Tab::Table;
        }
    }

    /// Has the source read again with a correction.
    fn change(&mut self, change: Change) -> Vec<Action> {
        let Some(table) = &mut self.table else {
            return Vec::new();
        };
        // The other pickers stay open, to keep the keyboard's focus and to let another be tried.
        table
            .picker
            .take_if(|picker| matches!(picker, Picker::Row(_)));
        self.is_rereading = true;
        let effect = Effect::Preview(table.source.clone(), table.choices_with(change));
        vec![Action::run(effect)]
    }

    fn mark_edited(&mut self) {
        self.is_rereading = false;
        self.is_edited = true;
        self.is_unsaved = true;
    }

    fn type_cell(&mut self, index: usize, column: Column, typed: String) {
        let Some(row) = self.rows.get_mut(index) else {
            return;
        };
        row.set(column, &typed);
        if index + 1 == self.rows.len() {
            self.rows.push(Row::default());
        }
        self.mark_edited();
    }

    fn keep(&mut self, then_play: bool) -> Vec<Action> {
        match self.list() {
            Ok(list) => {
                self.play_when_kept = then_play;
                let replaces = self.replaces.clone();
                vec![Action::run(Effect::KeepList { list, replaces })]
            }
            Err(error) => {
                self.error = Some(error);
                if let Some(row) = error.row() {
                    self.top = row;
                    self.tab = Tab::Words;
                }
                Vec::new()
            }
        }
    }

    /// The list as typed, without blank rows or repeats.
    fn list(&self) -> Result<WordList, KeepError> {
        let name = Name::new(&self.name).map_err(KeepError::Name)?;
        let mut entries = Vec::new();
        let mut seen = HashMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            if row.is_blank() {
                continue;
            }
            let entry = Entry {
                word: Word::new(&row.word).map_err(|error| KeepError::Word(index, error))?,
                clue: clean_line(&row.clue),
                category: clean_line(&row.category),
            };
            let key = (entry.word.capitals(), entry.category.clone());
            let first = *seen.entry(key).or_insert(index);
            if first == index {
                entries.push(entry);
            } else if entry.clue.is_some() && entry.clue != clean_line(&self.rows[first].clue) {
                return Err(KeepError::Repeated(index, first));
            }
        }
        if entries.is_empty() {
            return Err(KeepError::NoWords);
        }
        Ok(WordList { name, entries })
    }

    /// Goes on once the library has the list, perhaps under another name than the typed one.
    fn after_keeping(&mut self, name: Name) -> Vec<Action> {
        self.name = name.to_string();
        self.is_named = true;
        self.replaces = Some(name.clone());
        self.is_unsaved = false;
        let mut actions = vec![Action::Notify(Notice::Kept(name.clone()))];
        if self.play_when_kept {
            actions.extend(play_topic(Topic::Own(name, None)));
        }
        actions
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        if !matches!(message, Message::Scroll(_)) {
            self.error = None;
        }
        match message {
            Message::TypeName(name) => {
                self.name = name;
                self.is_named = true;
                self.is_unsaved = true;
            }
            Message::TypeCell(row, column, typed) => self.type_cell(row, column, typed),
            Message::Remove(row) => {
                if row + 1 < self.rows.len() {
                    self.removed.push((row, self.rows.remove(row)));
                    self.mark_edited();
                }
            }
            Message::Restore => {
                if let Some((place, row)) = self.removed.pop() {
                    self.rows.insert(place.min(self.rows.len() - 1), row);
                    self.mark_edited();
                }
            }
            Message::Paste => return vec![Action::run(controller::Effect::Paste)],
            Message::AskChange(change) if self.is_edited => {
                let change = Message::Change(change);
                return vec![Action::confirm(Question::LoseEdits, change)];
            }
            Message::AskChange(change) | Message::Change(change) => return self.change(change),
            Message::Open(picker) => {
                if let Some(table) = &mut self.table {
                    table.picker = (table.picker != Some(picker)).then_some(picker);
                }
            }
            Message::NextDoubt => {
                if let Some(table) = &mut self.table {
                    table.shown_doubt = (table.shown_doubt + 1) % table.doubts.len().max(1);
                    self.top = table.doubted_row().unwrap_or(self.top);
                }
            }
            Message::ShowColumns(first) => {
                if let Some(table) = &mut self.table {
                    table.first_column = first;
                }
            }
            Message::Show(tab) => {
                self.tab = tab;
                self.top = 0;
            }
            Message::Scroll(top) => self.top = top,
            Message::Keep => return self.keep(false),
            Message::KeepAndPlay => return self.keep(true),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::KeepAndPlay),
            Key::Escape if self.tab == Tab::Table => self.table.as_ref()?.picker.map(Message::Open),
            Key::Save => Some(Message::Keep),
            Key::Undo => Some(Message::Restore),
            Key::Paste => Some(Message::Paste),
            _ => None,
        }
    }

    fn receive(&mut self, answer: Answer, _: &Context) -> Vec<Action> {
        match answer {
            Answer::Kept(name) => self.after_keeping(name),
            answer => preview_if_pasted(answer),
        }
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn take_file(&mut self, file: &OpenedFile, _: bool) -> bool {
        let OpenedFile::List(source, preview) = file else {
            return false;
        };
        let is_same = self
            .table
            .as_ref()
            .is_some_and(|table| table.source == *source);
        if is_same && (self.is_rereading || !self.is_edited) {
            self.show(source, preview);
        } else if matches!(source, ListSource::Pasted(_)) {
            self.append(source, preview);
        } else {
            return false;
        }
        true
    }
}
