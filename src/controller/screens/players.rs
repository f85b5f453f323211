//! Who is playing: picking, adding, changing and deleting players.

use crate::controller::dialog::Question;
use crate::controller::player_form::{self, PlayerForm};
use crate::controller::{Action, Answer, Context, Key, ScreenState};
use crate::model::engine::PlayerId;
use crate::model::history::Change;
use crate::model::players::{NameError, Player};

/// The players screen, which is also the first screen of all.
#[derive(Debug)]
pub struct Screen {
    /// Whether this is the first start, which has no list.
    pub is_welcome: bool,
    pub form: PlayerForm,
    /// The player whose name and avatar the form holds, unless it is for a new one.
    pub editing: Option<PlayerId>,
    /// Whether the form has been used, so that Enter is meant for it.
    pub is_form_used: bool,
    /// The players deleted on this visit, the latest last.
    deleted: Vec<PlayerId>,
}

/// What can be done on the players screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Form(player_form::Message),
    /// Saves the changes, or plays as whom the form names, who is added if they are new.
    Submit,
    Switch(PlayerId),
    StartEditing(PlayerId),
    StopEditing,
    AskDelete(PlayerId),
    Delete(PlayerId),
    Restore(PlayerId),
}

impl Screen {
    pub fn new(context: &Context) -> Self {
        Self {
            is_welcome: context.roster.all().is_empty(),
            form: PlayerForm::new(&context.roster),
            editing: None,
            is_form_used: false,
            deleted: Vec::new(),
        }
    }

    fn submit(&mut self, context: &Context) -> Vec<Action> {
        if let Some(player) = self.editing.and_then(|id| context.roster.get(id)) {
            return self.save_changes(player, context);
        }
        let mut actions = Vec::new();
        if let Some(id) = self.form.submit(context, &mut actions) {
            actions.push(Action::SwitchPlayer(id));
        }
        actions
    }

    fn save_changes(&mut self, player: &Player, context: &Context) -> Vec<Action> {
        let Some(name) = self.form.name() else {
            return Vec::new();
        };
        if context
            .roster
            .named(&name)
            .is_some_and(|other| other.id != player.id)
        {
            self.form.error = Some(NameError::Taken);
            return Vec::new();
        }
        let changes = [
            (self.form.avatar != player.avatar())
                .then(|| Change::Known(player.picking(self.form.avatar))),
            (name != player.name).then_some(Change::Renamed(player.id, name)),
        ];
        self.clear_form(context);
        changes
            .into_iter()
            .flatten()
            .map(Action::ChangePlayers)
            .collect()
    }

    fn clear_form(&mut self, context: &Context) {
        self.editing = None;
        self.is_form_used = false;
        self.form = PlayerForm::new(&context.roster);
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        self.form.error = None;
        match message {
            Message::Form(message) => {
                self.is_form_used = message != player_form::Message::Type(String::new());
                return self.form.update(message);
            }
            Message::Submit => return self.submit(context),
            Message::Switch(id) => return vec![Action::SwitchPlayer(id)],
            Message::StartEditing(id) => {
                if let Some(player) = context.roster.get(id) {
                    self.editing = Some(id);
                    self.form.typed = player.name.to_string();
                    self.form.avatar = player.avatar();
                }
            }
            Message::StopEditing => self.clear_form(context),
            Message::AskDelete(id) => {
                if let Some(player) = context.roster.get(id) {
                    let question = Question::DeletePlayer(player.name.clone());
                    return vec![Action::confirm(question, Message::Delete(id))];
                }
            }
            Message::Delete(id) => {
                self.clear_form(context);
                self.deleted.push(id);
                return vec![Action::ChangePlayers(Change::Deleted(id))];
            }
            Message::Restore(id) => {
                self.deleted.retain(|other| *other != id);
                return vec![Action::ChangePlayers(Change::Restored(id))];
            }
        }
        Vec::new()
    }

    fn key(&self, key: Key, context: &Context) -> Option<Message> {
        match key {
            Key::Enter if self.is_form_used || self.editing.is_some() => Some(Message::Submit),
            Key::Enter => Some(context.player_id().map_or(Message::Submit, Message::Switch)),
            Key::Escape if self.editing.is_some() => Some(Message::StopEditing),
            Key::Undo if let Some(id) = self.deleted.last() => Some(Message::Restore(*id)),
            Key::Undo => {
                let deleted = context.roster.all().iter().rfind(|player| player.deleted)?;
                Some(Message::Restore(deleted.id))
            }
            _ => None,
        }
    }

    fn receive(&mut self, answer: Answer, context: &Context) -> Vec<Action> {
        if self.form.take_name(answer, context) {
            return self.submit(context);
        }
        Vec::new()
    }
}
