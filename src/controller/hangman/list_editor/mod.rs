//! Previewing, naming and editing one of the player's word lists.

mod rows;
pub mod table;

pub use rows::{Column, KeepError};
use rows::{Row, rows_of};
use table::{Change, Picker, Table};

use super::{Effect, play_topic, preview_if_pasted};
use crate::controller::dialog::Question;
use crate::controller::{self, Action, Answer, Context, Key, Notice, ScreenState};
use crate::external::hangman::{ListSource, Preview, Skipped, TypedList};
use crate::external::{Editor, MOST_WORDS_IN_DRAFT, OpenedFile};
use crate::model::hangman::{Topic, WordList};
use crate::model::players::Name;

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
    /// Whether its words go to the screen behind, and not to the library.
    pub hands_back: bool,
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
    /// Keeps the words so far, and reads this sheet after them.
    AddSheet(usize),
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

    pub fn restored(typed: &TypedList) -> Self {
        let mut rows: Vec<_> = typed.rows.iter().cloned().map(Row::from).collect();
        if rows.last() != Some(&Row::default()) {
            rows.push(Row::default());
        }
        Self {
            name: typed.name.clone(),
            rows,
            replaces: typed.replaces.clone(),
            hands_back: typed.hands_back,
            is_named: !typed.name.is_empty(),
            is_unsaved: true,
            ..Self::default()
        }
    }

    pub(super) fn handing_back(self, name: String) -> Self {
        Self {
            name,
            hands_back: true,
            ..self
        }
    }

    /// How many rows have a word.
    pub fn words(&self) -> usize {
        self.rows
            .iter()
            .filter(|row| !row.cell(Column::Word).is_empty())
            .count()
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
        self.settle_rows();
        self.table = None;
        self.show(source, preview);
        if preview.doubts.is_empty() {
            self.tab = Tab::Words;
            self.top = self.earlier_rows.len().saturating_sub(1);
        } else {
            self.tab = Tab::Table;
        }
    }

    /// Keeps the rows as they are, ahead of whatever is read next.
    fn settle_rows(&mut self) {
        self.earlier_rows.clone_from(&self.rows);
        self.earlier_rows.retain(|row| *row != Row::default());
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
        match rows::list(&self.name, &self.rows) {
            Ok(list) if self.hands_back => {
                let words = Answer::game(super::Answer::Words(list));
                vec![Action::HandBack(Box::new(words)), Action::BackWithoutAsking]
            }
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
            Message::AddSheet(sheet) => {
                self.settle_rows();
                return self.change(Change::Sheet(sheet));
            }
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

    fn contents(&self) -> Option<Editor> {
        (self.rows.len() <= MOST_WORDS_IN_DRAFT + 1).then(|| {
            Editor::List(TypedList {
                name: self.name.clone(),
                rows: self.rows.iter().cloned().map(Row::into).collect(),
                replaces: self.replaces.clone(),
                hands_back: self.hands_back,
            })
        })
    }

    fn take_file(&mut self, file: &OpenedFile, _: bool) -> Option<Vec<Action>> {
        let OpenedFile::List(source, preview) = file else {
            return None;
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
            return None;
        }
        Some(Vec::new())
    }
}
