//! The class: its names, its assignments, and the way to everything that a teacher does.

use std::collections::HashMap;

use super::{Destination, hand_in, reread, unveil};
use crate::controller::dialog::Question;
use crate::controller::hangman::{Effect, FileAction};
use crate::controller::{self, Action, Answer, Context, Key, ScreenState};
use crate::external::OpenedFile;
use crate::external::hangman::ListSource;
use crate::model::engine::AssignmentId;
use crate::model::hangman::assignment::Report;

/// The class's screen.
#[derive(Debug, Default)]
pub struct Screen {
    /// For each assignment, how many pupils have finished it and how many it has.
    pub finished: HashMap<AssignmentId, (usize, usize)>,
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    PasteNames,
    /// Starts an assignment by asking for the file of its words.
    NewFromFile,
    On(AssignmentId, Deed),
}

/// What can be done with one assignment.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Deed {
    Report,
    HandOut,
    HandIn,
    Correct,
    Delete,
}

impl Screen {
    pub(super) fn new(context: &Context) -> Self {
        let mut screen = Self::default();
        screen.refresh(context);
        screen
    }
}

fn carry_out(deed: Deed, id: AssignmentId, context: &Context) -> Option<Action> {
    let assignment = context.games.assignment(id)?;
    Some(match deed {
        Deed::Report => unveil(assignment, Action::go(Destination::Report(id)), context),
        Deed::Correct if context.is_player(assignment.plan.author) => {
            Action::go(Destination::Form(Some(id)))
        }
        // Having played the words lets a pupil see them, and not change them.
        Deed::Correct => Action::confirm(
            Question::ShowWords(assignment.name()),
            Action::go(Destination::Form(Some(id))),
        ),
        Deed::HandOut => Action::ask_for_file(FileAction::HandOut(assignment.clone())),
        Deed::HandIn => hand_in(assignment, context),
        Deed::Delete => {
            let question = Question::DeleteAssignment(assignment.name());
            Action::confirm(question, Action::run(Effect::DeleteAssignment(id)))
        }
    })
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::PasteNames => vec![Action::run(controller::Effect::Paste)],
            Message::NewFromFile => {
                vec![
                    Action::go(Destination::Form(None)),
                    Action::ask_for_file(FileAction::OpenList),
                ]
            }
            Message::On(id, deed) => Vec::from_iter(carry_out(deed, id, context)),
        }
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Paste).then_some(Message::PasteNames)
    }

    fn enter(&mut self) -> Vec<Action> {
        reread()
    }

    fn receive(&mut self, answer: Answer, _: &Context) -> Vec<Action> {
        match answer {
            Answer::Pasted(text) => vec![Action::run(Effect::ReadNames(text.into()))],
            _ => Vec::new(),
        }
    }

    /// A list that is dropped here starts an assignment, and stays out of the lists that pupils can open.
    fn take_file(&mut self, file: &OpenedFile, _: bool) -> Option<Vec<Action>> {
        let OpenedFile::List(ListSource::File(path), _) = file else {
            return None;
        };
        Some(vec![
            Action::go(Destination::Form(None)),
            Action::use_file(FileAction::OpenList, path.clone(), false),
        ])
    }

    fn refresh(&mut self, context: &Context) {
        let Some(progress) = &context.progress else {
            return;
        };
        for assignment in &context.games.assignments {
            let report = Report::new(assignment, progress.all(), &context.roster);
            self.finished
                .insert(assignment.id, (report.finished(), report.pupils.len()));
        }
    }
}
