//! Making or correcting an assignment: its words, how they are played, and who is to do it.

use super::{pupils, teacher};
use crate::controller::dialog::Question;
use crate::controller::games::GameAnswer;
use crate::controller::hangman::{
    self, Destination, Effect, FileAction, preview_if_pasted, words_of,
};
use crate::controller::{self, Action, Answer, Context, Cue, Key, Notice, ScreenState};
use crate::external::hangman::{ListSource, Preview, TypedAssignment};
use crate::external::{Editor, MOST_WORDS_IN_DRAFT, OpenedFile};
use crate::model::engine::{AssignmentId, Difficulty, PlayerId};
use crate::model::hangman::assignment::{Plan, PlanError};
use crate::model::hangman::{Topic, WordList};
use crate::model::players::{Name, NameError, Player};

/// The form of an assignment.
#[derive(Debug)]
pub struct Screen {
    /// As it is typed. It takes the place of the name that the plan's words came with.
    pub name: String,
    pub plan: Plan,
    /// The assignment that this corrects.
    pub corrects: Option<AssignmentId>,
    /// Whether the lists and categories are on offer, in place of the words.
    pub is_choosing: bool,
    pub error: Option<FormError>,
    /// The file or the pasted text that the words are, until they are edited.
    source: Option<Box<(ListSource, Preview)>>,
    /// Whether the name is the teacher's, and so does not follow the words'.
    is_named: bool,
    is_unsaved: bool,
    hands_out_when_kept: bool,
}

/// Why the form cannot be saved.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FormError {
    Name(NameError),
    Plan(PlanError),
}

/// What can be done in the form.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    TypeName(String),
    Paste,
    /// Shows the lists and categories, or hides them.
    Choose(bool),
    Pick(Topic),
    EditWords,
    SetDifficulty(Difficulty),
    SetSpelling(bool),
    CarryNames(bool),
    TogglePupil(PlayerId),
    /// Makes everyone a pupil, or nobody.
    SetAllPupils(bool),
    Keep {
        then_hand_out: bool,
    },
    /// Saves it in place of another that has its name.
    Replace(AssignmentId),
}

fn whole_class(context: &Context) -> Vec<PlayerId> {
    pupils(context).iter().map(|player| player.id).collect()
}

impl Screen {
    /// The form of an assignment, or of a new one for the same class and played the same way as the last.
    pub(super) fn new(id: Option<AssignmentId>, context: &Context) -> Self {
        let old = id.and_then(|id| context.games.assignment(id));
        let plan = old.map(|old| old.plan.clone()).unwrap_or_else(|| {
            let no_words = WordList {
                name: Name::nearest(""),
                entries: Vec::new(),
            };
            let plan = Plan::new(no_words, context.language());
            let last = context
                .games
                .assignments
                .iter()
                .find(|last| context.is_player(last.plan.author));
            let like = last.map_or(&plan, |last| &last.plan);
            Plan {
                difficulty: like.difficulty,
                spelling: like.spelling,
                carries_names: last.is_none() || like.carries_names,
                pupils: whole_class(context),
                author: teacher(context),
                ..plan
            }
        });
        Self {
            name: old
                .map(|old| old.plan.list.name.to_string())
                .unwrap_or_default(),
            plan,
            corrects: old.map(|old| old.id),
            is_choosing: old.is_none(),
            error: None,
            source: None,
            is_named: old.is_some(),
            is_unsaved: false,
            hands_out_when_kept: false,
        }
    }

    pub fn restored(typed: &TypedAssignment, context: &Context) -> Self {
        Self {
            name: typed.name.clone(),
            plan: typed.plan.clone(),
            is_choosing: typed.plan.list.entries.is_empty(),
            is_named: !typed.name.is_empty(),
            is_unsaved: true,
            ..Self::new(typed.corrects, context)
        }
    }

    fn take_words(&mut self, list: WordList) {
        if !self.is_named {
            self.name = list.name.to_string();
        }
        self.plan = self.plan.with_list(list);
        self.error = self.plan.check().err().map(FormError::Plan);
        self.source = None;
        self.is_choosing = false;
        self.is_unsaved = true;
    }

    fn toggle_pupil(&mut self, player: &Player) {
        if self.plan.has_pupil(player) {
            self.plan.pupils.retain(|id| !player.is(*id));
        } else {
            self.plan.pupils.push(player.id);
        }
    }

    /// Opens the words in the list editor, on the table that they were read from if there is one.
    fn edit_words(&self) -> Action {
        let name = self.name.clone();
        Action::go(match self.source.as_deref().cloned() {
            Some((source, preview)) => Destination::CheckWords(name, source, preview),
            None => Destination::EditWords(name, self.plan.list.clone()),
        })
    }

    /// Has the assignment stored, or asks first if it would replace another.
    fn keep(&self, context: &Context) -> Result<Action, FormError> {
        self.plan.check().map_err(FormError::Plan)?;
        let name = Name::new(&self.name).map_err(FormError::Name)?;
        let own = self.corrects.and_then(|id| context.games.assignment(id));
        let keeps_name =
            own.is_some_and(|own| own.plan.list.name.key() == name.key() || own.is_named(&name));
        let namesake = context
            .games
            .assignments
            .iter()
            .find(|other| other.is_named(&name));
        match namesake.filter(|_| !keeps_name) {
            Some(_) if own.is_some() => Err(FormError::Name(NameError::Taken)),
            Some(other) => Ok(Action::confirm(
                Question::ReplaceAssignment(other.name()),
                Message::Replace(other.id),
            )),
            None => {
                let entries = self.plan.list.entries.clone();
                let plan = self.plan.with_list(WordList { name, entries });
                Ok(Action::run(Effect::KeepAssignment(self.corrects, plan)))
            }
        }
    }

    fn try_to_keep(&mut self, context: &Context) -> Vec<Action> {
        vec![self.keep(context).unwrap_or_else(|error| {
            self.error = Some(error);
            Action::Cue(Cue::Refused)
        })]
    }

    fn after_keeping(&self, id: AssignmentId, context: &Context) -> Vec<Action> {
        let mut actions = vec![Action::BackWithoutAsking];
        if let Some(assignment) = context.games.assignment(id) {
            actions.push(Action::Notify(Notice::Kept(assignment.name())));
            if self.hands_out_when_kept {
                actions.push(Action::ask_for_file(FileAction::HandOut(
                    assignment.clone(),
                )));
            }
        }
        actions
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        self.error = None;
        match message {
            Message::Paste => return vec![Action::run(controller::Effect::Paste)],
            Message::EditWords => return vec![self.edit_words()],
            Message::Choose(is_choosing) => {
                self.is_choosing = is_choosing;
                return Vec::new();
            }
            Message::Keep { then_hand_out } => {
                self.hands_out_when_kept = then_hand_out;
                return self.try_to_keep(context);
            }
            Message::Replace(id) => {
                self.corrects = Some(id);
                return self.try_to_keep(context);
            }
            Message::TypeName(name) => {
                self.is_named = !name.is_empty();
                self.name = name;
            }
            Message::Pick(topic) => {
                if let Some(list) = words_of(&topic, context).to_list() {
                    self.take_words(list);
                }
            }
            Message::SetDifficulty(difficulty) => self.plan.difficulty = difficulty,
            Message::SetSpelling(spelling) => self.plan.spelling = spelling,
            Message::CarryNames(carries_names) => self.plan.carries_names = carries_names,
            Message::TogglePupil(id) => {
                if let Some(player) = context.roster.get(id) {
                    self.toggle_pupil(player);
                }
            }
            Message::SetAllPupils(true) => self.plan.pupils = whole_class(context),
            Message::SetAllPupils(false) => self.plan.pupils.clear(),
        }
        self.is_unsaved = !self.plan.list.entries.is_empty();
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::Keep {
                then_hand_out: true,
            }),
            Key::Save => Some(Message::Keep {
                then_hand_out: false,
            }),
            Key::Paste => Some(Message::Paste),
            _ => None,
        }
    }

    fn receive(&mut self, answer: Answer, context: &Context) -> Vec<Action> {
        match answer {
            Answer::Game(GameAnswer::Hangman(hangman::Answer::AssignmentKept(id))) => {
                self.after_keeping(id, context)
            }
            Answer::Game(GameAnswer::Hangman(hangman::Answer::Words(list))) => {
                self.name = list.name.to_string();
                self.take_words(list);
                Vec::new()
            }
            answer => preview_if_pasted(answer),
        }
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn contents(&self) -> Option<Editor> {
        (self.plan.list.entries.len() <= MOST_WORDS_IN_DRAFT).then(|| {
            Editor::Assignment(TypedAssignment {
                name: self.name.clone(),
                plan: self.plan.clone(),
                corrects: self.corrects,
            })
        })
    }

    /// A list that was read with no doubt is taken as it is. Any other is shown in its table first.
    fn take_file(&mut self, file: &OpenedFile, _: bool) -> Option<Vec<Action>> {
        let OpenedFile::List(source, preview) = file else {
            return None;
        };
        let is_clean = preview.doubts.is_empty() && preview.skipped.count == 0;
        if !is_clean || preview.list.entries.is_empty() {
            let name = if self.is_named {
                self.name.clone()
            } else {
                preview.list.name.to_string()
            };
            return Some(vec![Action::go(Destination::CheckWords(
                name,
                source.clone(),
                preview.clone(),
            ))]);
        }
        self.take_words(preview.list.clone());
        self.source = Some(Box::new((source.clone(), preview.clone())));
        Some(Vec::new())
    }
}
