//! Who is playing: finding, adding, changing, merging and deleting players.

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
    /// The player who is to be merged into whoever is picked next.
    pub merging: Option<PlayerId>,
    /// Whether the form has been used, so that Enter is meant for it.
    pub is_form_used: bool,
    /// The players deleted on this visit, the latest last.
    deleted: Vec<PlayerId>,
}

/// What can be done on the players screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Form(player_form::Message),
    /// Saves the changes, or picks the player whom the form finds, or else adds one.
    Submit,
    /// Adds whom the form names, however like another's their name is.
    Add,
    Switch(PlayerId),
    StartEditing(PlayerId),
    StopEditing,
    StartMerging(PlayerId),
    /// Asks before merging into this player.
    AskMerge(PlayerId),
    Merge(PlayerId),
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
            merging: None,
            is_form_used: false,
            deleted: Vec::new(),
        }
    }

    /// The players whom the list shows: those whom the form finds, unless it is changing one.
    pub fn listed<'a>(&self, context: &'a Context) -> Vec<&'a Player> {
        let typed = if self.editing.is_some() {
            ""
        } else {
            &self.form.typed
        };
        let mut players = context.roster.matching(typed);
        players.retain(|player| Some(player.id) != self.merging);
        players
    }

    /// The player whom Enter picks.
    pub fn found<'a>(&self, context: &'a Context) -> Option<&'a Player> {
        if self.editing.is_some() {
            None
        } else if self.merging.is_some() {
            let listed = self.listed(context);
            listed.first().copied().filter(|_| listed.len() == 1)
        } else if self.is_form_used {
            context.roster.best_match(&self.form.typed)
        } else {
            context.player()
        }
    }

    /// What picking a player from the list means now.
    pub fn pick(&self, player: &Player) -> Message {
        match self.merging {
            Some(_) => Message::AskMerge(player.id),
            None => Message::Switch(player.id),
        }
    }

    /// The player who is to be merged, and the one who stays.
    fn pair<'a>(&self, into: PlayerId, context: &'a Context) -> Option<(&'a Player, &'a Player)> {
        Some((
            context.roster.get(self.merging?)?,
            context.roster.get(into)?,
        ))
    }

    fn submit(&mut self, context: &Context) -> Vec<Action> {
        if let Some(player) = self.editing.and_then(|id| context.roster.get(id)) {
            return self.save_changes(player, context);
        }
        match self.found(context) {
            Some(player) => self.update(self.pick(player), context),
            None if self.merging.is_some() => Vec::new(),
            None => self.add(context),
        }
    }

    fn add(&mut self, context: &Context) -> Vec<Action> {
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
        vec![Action::ChangePlayers(
            changes.into_iter().flatten().collect(),
        )]
    }

    fn clear_form(&mut self, context: &Context) {
        self.editing = None;
        self.merging = None;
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
            Message::Add => return self.add(context),
            Message::Switch(id) => return vec![Action::SwitchPlayer(id)],
            Message::StartEditing(id) => {
                if let Some(player) = context.roster.get(id) {
                    self.editing = Some(id);
                    self.merging = None;
                    self.form.typed = player.name.to_string();
                    self.form.avatar = player.avatar();
                }
            }
            Message::StopEditing => self.clear_form(context),
            Message::StartMerging(id) => {
                self.clear_form(context);
                self.merging = Some(id);
            }
            Message::AskMerge(id) => {
                if let Some((other, kept)) = self.pair(id, context) {
                    let question = Question::MergePlayers {
                        other: other.name.clone(),
                        kept: kept.name.clone(),
                    };
                    return vec![Action::confirm(question, Message::Merge(id))];
                }
            }
            Message::Merge(id) => {
                if let Some((other, kept)) = self.pair(id, context) {
                    self.clear_form(context);
                    return vec![Action::ChangePlayers(kept.merging(other))];
                }
            }
            Message::AskDelete(id) => {
                if let Some(player) = context.roster.get(id) {
                    let question = Question::DeletePlayer(player.name.clone());
                    return vec![Action::confirm(question, Message::Delete(id))];
                }
            }
            Message::Delete(id) => {
                self.clear_form(context);
                self.deleted.push(id);
                return vec![Action::ChangePlayers(vec![Change::Deleted(id)])];
            }
            Message::Restore(id) => {
                self.deleted.retain(|other| *other != id);
                return vec![Action::ChangePlayers(vec![Change::Restored(id)])];
            }
        }
        Vec::new()
    }

    fn key(&self, key: Key, context: &Context) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::Submit),
            Key::Escape if self.editing.or(self.merging).is_some() => Some(Message::StopEditing),
            // A click beside the field takes the focus off it, and typing must still find a name.
            Key::Text(letter) => Some(Message::Form(player_form::Message::Type(format!(
                "{}{letter}",
                self.form.typed
            )))),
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
            return self.add(context);
        }
        Vec::new()
    }
}
