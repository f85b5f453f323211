//! Hangman's screens, and what they ask of the world outside.

pub mod list_editor;
pub mod play;
pub mod set_word;
pub mod topics;

use std::sync::Arc;

use super::games::Playable;
use super::session::Session;
use super::{Action, Context, Cue, PlayScreen, Screen};
use crate::external::hangman::{Choices, ListSource};
use crate::model::engine::Difficulty;
use crate::model::games::{Kind, Setup};
use crate::model::hangman::{Event, Hangman, Source, Topic, WordList};
use crate::model::players::Name;
use crate::model::preferences::Choice;

impl Playable for Hangman {
    const HAS_SECRET: bool = true;

    fn chosen_setup(context: &Context) -> Setup {
        let words = chosen_words(context);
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

    fn play_screen(session: Session<Self>) -> PlayScreen {
        PlayScreen::Hangman(play::Screen::new(session))
    }
}

/// The chosen words. If their category has gone, the whole list; if that has, all built-in words.
fn chosen_words(context: &Context) -> Source {
    match &context.personal().topic {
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
}

impl Destination {
    pub(super) fn open(self) -> Screen {
        match self {
            Self::Topics => topics::Screen.into(),
            Self::SetWord(difficulty) => set_word::Screen::new(difficulty).into(),
            Self::NewList => list_editor::Screen::blank().into(),
            Self::EditList(list) => list_editor::Screen::of_list(&list).into(),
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
}

impl Effect {
    pub(super) fn anticipate(&self, lists: &mut Vec<Arc<WordList>>) {
        if let Self::DeleteList(name) = self {
            lists.retain(|list| list.name != *name);
        }
    }
}

/// What the shell has to report.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// The lists in the library.
    Lists(Vec<Arc<WordList>>),
}

/// Something to do with a file.
#[derive(Debug, Clone, PartialEq)]
pub enum FileAction {
    OpenList,
}
