//! An assignment's report: which part of it is showing, and what a teacher does next.

use std::sync::Arc;

use super::{reread, teacher};
use crate::controller::games::GameAnswer;
use crate::controller::hangman::{self, Effect, FileAction};
use crate::controller::{Action, Answer, Context, Key, Notice, ScreenState};
use crate::model::engine::AssignmentId;
use crate::model::hangman::assignment::Report;
use crate::model::players::Name;

/// The report's screen.
#[derive(Debug)]
pub struct Screen {
    id: AssignmentId,
    /// `None` until the history has been read.
    pub report: Option<Arc<Report>>,
    /// The first pupil and the first word shown.
    pub top: usize,
    pub left: usize,
    pub section: Section,
    /// The first line shown of that section.
    pub section_top: usize,
}

/// What is listed beside the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Hardest,
    Misspellings,
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    ScrollDown(usize),
    ScrollAcross(usize),
    Show(Section),
    ScrollSection(usize),
    /// Makes an assignment of the missed words under this name, in place of any that has it.
    Review(Name),
    Export,
}

impl Screen {
    pub(super) fn new(id: AssignmentId, context: &Context) -> Self {
        let mut screen = Self {
            id,
            report: None,
            top: 0,
            left: 0,
            section: Section::Hardest,
            section_top: 0,
        };
        screen.refresh(context);
        screen
    }

    fn review(&self, name: Name, context: &Context) -> Option<Action> {
        let mut others = context
            .games
            .assignments
            .iter()
            .filter(|other| other.id != self.id);
        let earlier = others
            .find(|other| other.is_named(&name))
            .map(|other| other.id);
        let mut plan = self.report.as_ref()?.review(name);
        plan.author = teacher(context);
        plan.check().ok()?;
        Some(Action::run(Effect::KeepAssignment(earlier, plan)))
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::ScrollDown(top) => self.top = top,
            Message::ScrollAcross(left) => self.left = left,
            Message::Show(section) => (self.section, self.section_top) = (section, 0),
            Message::ScrollSection(top) => self.section_top = top,
            Message::Review(name) => return Vec::from_iter(self.review(name, context)),
            Message::Export => {
                let save = self.report.clone().map(FileAction::SaveReport);
                return Vec::from_iter(save.map(Action::ask_for_file));
            }
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Save).then_some(Message::Export)
    }

    fn enter(&mut self) -> Vec<Action> {
        reread()
    }

    fn receive(&mut self, answer: Answer, context: &Context) -> Vec<Action> {
        if let Answer::Game(GameAnswer::Hangman(hangman::Answer::AssignmentKept(id))) = answer
            && let Some(review) = context.games.assignment(id)
        {
            let hand_out = Action::ask_for_file(FileAction::HandOut(review.clone()));
            return vec![Action::Notify(Notice::Kept(review.name())), hand_out];
        }
        Vec::new()
    }

    fn refresh(&mut self, context: &Context) {
        if let Some(assignment) = context.games.assignment(self.id)
            && let Some(progress) = &context.progress
        {
            self.report = Some(Report::new(assignment, progress.all(), &context.roster).into());
        }
    }
}
