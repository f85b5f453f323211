//! Previewing, naming and editing one of the player's word lists.

use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::Question;
use super::{Effect, Key, Notice, World, topics};
use crate::external::hangman::{Layout, Preview, Skip};
use crate::model::hangman::{Entry, Topic, Word, WordError, WordList, note};
use crate::model::players::{Name, NameError};

/// Where a list is being read from.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

/// Why a list cannot be kept.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    Name(NameError),
    /// The word in this row, counting from 0.
    Word(usize, WordError),
    NoWords,
}

/// The list screen.
#[derive(Debug, Default)]
pub struct Editor {
    pub name: String,
    /// Word, clue and category as typed. The last row is always blank, to type a new word in.
    pub rows: Vec<[String; 3]>,
    pub source: Option<Source>,
    pub layout: Option<Layout>,
    pub layouts: Vec<Layout>,
    pub skipped: Vec<(usize, Skip)>,
    /// Whether the skipped lines are showing in place of the words.
    pub showing_skipped: bool,
    pub top: usize,
    pub fault: Option<Fault>,
    pub(super) unsaved: bool,
    /// Whether rows have been changed by hand since they were read.
    edited: bool,
    /// The kept list that this is a new version of.
    replaces: Option<Name>,
    play_when_kept: bool,
    removed: Vec<(usize, [String; 3])>,
}

/// What can be done with a list.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Name(String),
    Cell {
        row: usize,
        column: usize,
        typed: String,
    },
    Remove(usize),
    /// Puts back the row removed last.
    Restore,
    Paste,
    AskLayout(Layout),
    Layout(Layout),
    ShowSkipped(bool),
    Scroll(usize),
    Keep {
        play: bool,
    },
}

fn rows(list: &WordList) -> Vec<[String; 3]> {
    let row = |entry: &Entry| {
        [
            Some(entry.word.as_str()),
            entry.clue.as_deref(),
            entry.category.as_deref(),
        ]
        .map(|cell| cell.unwrap_or_default().into())
    };
    list.entries
        .iter()
        .map(row)
        .chain([Default::default()])
        .collect()
}

impl Editor {
    pub(super) fn blank() -> Box<Self> {
        Box::new(Self {
            rows: vec![Default::default()],
            ..Self::default()
        })
    }

    pub(super) fn of_list(list: &WordList) -> Box<Self> {
        Box::new(Self {
            name: list.name.to_string(),
            rows: rows(list),
            replaces: Some(list.name.clone()),
            ..Self::default()
        })
    }

    pub(super) fn of_preview(source: Source, preview: Preview) -> Box<Self> {
        let mut editor = Self {
            name: preview.list.name.to_string(),
            source: Some(source),
            ..Self::default()
        };
        editor.reread(preview);
        Box::new(editor)
    }

    pub(super) fn reread(
        &mut self,
        Preview {
            list,
            skipped,
            layout,
            layouts,
        }: Preview,
    ) {
        (self.rows, self.skipped, self.layout, self.layouts) =
            (rows(&list), skipped, Some(layout), layouts);
        (self.top, self.edited, self.unsaved) = (0, false, !list.entries.is_empty());
        self.showing_skipped = list.entries.is_empty() && !self.skipped.is_empty();
        self.fault = list.entries.is_empty().then_some(Fault::NoWords);
    }

    /// Adds pasted words after those that are there.
    pub(super) fn append(&mut self, preview: Preview) {
        self.rows
            .retain(|cells| cells.iter().any(|cell| !cell.is_empty()));
        self.top = self.rows.len().saturating_sub(1);
        self.rows.extend(rows(&preview.list));
        (
            self.skipped,
            self.showing_skipped,
            self.edited,
            self.unsaved,
        ) = (preview.skipped, false, true, true);
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        match key {
            Key::Enter | Key::Save => Some(Message::Keep {
                play: key == Key::Enter,
            }),
            Key::Undo => Some(Message::Restore),
            Key::Paste => Some(Message::Paste),
            _ => None,
        }
    }

    /// How many rows have a word.
    pub fn words(&self) -> usize {
        self.rows.iter().filter(|row| !row[0].is_empty()).count()
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) {
        self.fault
            .take_if(|_| !matches!(message, Message::Scroll(_)));
        match message {
            Message::Name(name) => (self.name, self.unsaved) = (name, true),
            Message::Cell { row, column, typed } if row < self.rows.len() => {
                self.rows[row][column] = typed;
                if row + 1 == self.rows.len() {
                    self.rows.push(Default::default());
                }
                (self.edited, self.unsaved) = (true, true);
            }
            Message::Remove(row) if row + 1 < self.rows.len() => {
                self.removed.push((row, self.rows.remove(row)));
                (self.edited, self.unsaved) = (true, true);
            }
            Message::Restore if let Some((row, cells)) = self.removed.pop() => {
                self.rows.insert(row.min(self.rows.len() - 1), cells);
                self.unsaved = true;
            }
            Message::Cell { .. } | Message::Remove(_) | Message::Restore => {}
            Message::Paste => world.run(Effect::Paste),
            Message::AskLayout(layout) if self.edited => {
                world.ask(Question::Unsaved, Message::Layout(layout))
            }
            Message::AskLayout(layout) | Message::Layout(layout) => {
                world.effects.extend(
                    self.source
                        .clone()
                        .map(|source| Effect::Preview(source, Some(layout))),
                );
            }
            Message::ShowSkipped(showing) => (self.showing_skipped, self.top) = (showing, 0),
            Message::Scroll(top) => self.top = top,
            Message::Keep { play } => match self.list() {
                Ok(list) => {
                    self.play_when_kept = play;
                    world.run(Effect::KeepList {
                        list,
                        replaces: self.replaces.clone(),
                    });
                }
                Err(fault) => {
                    self.fault = Some(fault);
                    if let Fault::Word(row, _) = fault {
                        (self.top, self.showing_skipped) = (row, false);
                    }
                }
            },
        }
    }

    fn list(&self) -> Result<WordList, Fault> {
        let name = Name::new(&self.name).map_err(Fault::Name)?;
        let entry = |(row, [word, clue, category]): (usize, &[String; 3])| {
            Ok(Entry {
                word: Word::new(word).map_err(|error| Fault::Word(row, error))?,
                clue: note(clue),
                category: note(category),
            })
        };
        let filled = self
            .rows
            .iter()
            .enumerate()
            .filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()));
        let mut entries = filled.map(entry).collect::<Result<Vec<_>, _>>()?;
        let mut seen = std::collections::HashSet::new();
        entries.retain(|entry| seen.insert((entry.word.capitals(), entry.category.clone())));
        if entries.is_empty() {
            Err(Fault::NoWords)
        } else {
            Ok(WordList { name, entries })
        }
    }

    pub(super) fn kept(&mut self, name: Name, world: &mut World) -> Option<super::Message> {
        (self.name, self.replaces, self.unsaved) = (name.to_string(), Some(name.clone()), false);
        world.notify(Notice::Kept(name.clone()));
        self.play_when_kept
            .then(|| topics::Message::Play(Topic::Own(name, None)).into())
    }
}
