//! Hangman's screens, and what they ask of the world outside.

pub mod class;
pub mod list_editor;
pub mod play;
pub mod set_word;
pub mod topics;
pub mod tries;

use std::sync::Arc;

use super::games::{GameData, Playable};
use super::session::Session;
use super::{Action, Context, Cue, PlayScreen, Screen};
use crate::external::hangman::{Choices, ListSource, Preview};
use crate::model::engine::{AssignmentId, Difficulty, Game};
use crate::model::games::{Kind, Setup};
use crate::model::hangman::assignment::{Assignment, Plan, Report};
use crate::model::hangman::{Event, Hangman, Source, Topic, WordList};
use crate::model::players::Name;
use crate::model::preferences::Choice;

impl Playable for Hangman {
    const HAS_SECRET: bool = true;

    fn chosen_setup(context: &Context) -> Setup {
        let words = words_of(&context.personal().topic, context);
        let config = words.config(Self::chosen_difficulty(context), context.language());
        Setup::Hangman(config, words)
    }

    fn chosen_difficulty(context: &Context) -> Difficulty {
        context.personal().hangman_difficulty
    }

    fn choose_difficulty(difficulty: Difficulty) -> Vec<Action> {
        vec![Action::Choose(Choice::HangmanDifficulty(difficulty))]
    }

    fn cue(event: &Event) -> Option<Cue> {
        Some(match event {
            Event::LetterFound { .. } | Event::WordFound(_) => Cue::Hit,
            Event::LetterMissed(_) | Event::WordMissed(_) => Cue::Missed,
        })
    }

    fn next(game: &Game<Self>, context: &Context) -> Action {
        match game.header().task {
            Some(task) => class::after_word(task, game.header().id, context),
            None => Action::PlayAgain(Kind::Hangman),
        }
    }

    fn play_screen(session: Session<Self>) -> PlayScreen {
        PlayScreen::Hangman(play::Screen::new(session))
    }
}

/// A topic's words. If their category has gone, the whole list; if that has, all built-in words.
fn words_of(topic: &Topic, context: &Context) -> Source {
    match topic {
        Topic::BuiltIn(key) => Source::built_in(context.language(), Some(key)),
        Topic::Own(name, category) if let Some(list) = own_list(name, context) => {
            let categories = list.categories();
            let exists = |wanted: &String| categories.iter().any(|(name, _)| name == wanted);
            Source::List(list.clone(), category.clone().filter(exists))
        }
        Topic::Own(..) | Topic::Any => Source::built_in(context.language(), None),
    }
}

/// One of the player's lists, by name.
pub fn own_list<'a>(name: &Name, context: &'a Context) -> Option<&'a Arc<WordList>> {
    context.games.lists.iter().find(|list| list.name == *name)
}

/// Chooses a topic and starts a game with it.
fn play_topic(topic: Topic) -> Vec<Action> {
    vec![
        Action::Choose(Choice::Topic(topic)),
        Action::PlayChosen(Kind::Hangman),
    ]
}

/// Has the clipboard's text read as a list, if that is what an answer holds.
fn preview_if_pasted(answer: super::Answer) -> Vec<Action> {
    let super::Answer::Pasted(text) = answer else {
        return Vec::new();
    };
    let source = ListSource::Pasted(text.into());
    vec![Action::run(Effect::Preview(source, Choices::default()))]
}

/// A screen to go to.
#[derive(Debug, Clone, PartialEq)]
pub enum Destination {
    Topics,
    SetWord(Difficulty),
    NewList,
    EditList(Arc<WordList>),
    /// The same editor, for an assignment's name as it is typed and its words, which it hands back to the
    /// form: as they stand, or as a source was read.
    EditWords(String, Arc<WordList>),
    CheckWords(String, ListSource, Preview),
    Class(class::Destination),
}

impl Destination {
    pub(super) fn open(self, context: &Context) -> Screen {
        match self {
            Self::Topics => topics::Screen.into(),
            Self::SetWord(difficulty) => set_word::Screen::new(difficulty).into(),
            Self::NewList => list_editor::Screen::blank().into(),
            Self::EditList(list) => list_editor::Screen::of_list(&list).into(),
            Self::EditWords(name, list) => list_editor::Screen::of_list(&list)
                .handing_back(name)
                .into(),
            Self::CheckWords(name, source, preview) => {
                list_editor::Screen::of_preview(source, preview)
                    .handing_back(name)
                    .into()
            }
            Self::Class(destination) => destination.open(context),
        }
    }
}

/// A request to the shell.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Reads a list without storing it.
    Preview(ListSource, Choices),
    /// Puts a list in the library, perhaps in place of an older version.
    KeepList {
        list: WordList,
        replaces: Option<Name>,
    },
    DeleteList(Name),
    /// Reads a pasted text as the names of a class.
    ReadNames(Arc<str>),
    /// Stores a plan: as a correction of this assignment, or else as a new one.
    KeepAssignment(Option<AssignmentId>, Plan),
    DeleteAssignment(AssignmentId),
}

impl Effect {
    pub(super) fn anticipate(&self, data: &mut GameData) {
        match self {
            Self::DeleteList(name) => data.lists.retain(|list| list.name != *name),
            Self::DeleteAssignment(id) => {
                data.assignments.retain(|assignment| assignment.id != *id)
            }
            Self::Preview(..)
            | Self::KeepList { .. }
            | Self::ReadNames(_)
            | Self::KeepAssignment(..) => {}
        }
    }
}

/// What the shell, or the list editor, has to report.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Library(Vec<Arc<WordList>>, Vec<Assignment>),
    AssignmentKept(AssignmentId),
    /// The editor's words, for the screen behind it.
    Words(WordList),
}

impl Answer {
    pub(super) fn apply_to(&self, data: &mut GameData) {
        if let Self::Library(lists, assignments) = self {
            data.lists.clone_from(lists);
            data.assignments.clone_from(assignments);
        }
    }
}

/// Something to do with a file.
#[derive(Debug, Clone, PartialEq)]
pub enum FileAction {
    OpenList,
    OpenNames,
    /// Writes an assignment for other computers.
    HandOut(Assignment),
    /// Writes its results, in a file that is named after this player.
    HandIn(Assignment, Option<Name>),
    SaveReport(Arc<Report>),
}

impl FileAction {
    pub(super) fn saves(&self) -> bool {
        !matches!(self, Self::OpenList | Self::OpenNames)
    }
}
