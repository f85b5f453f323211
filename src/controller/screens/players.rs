//! Adding, switching, renaming and deleting players.

use crate::controller::dialog::Question;
use crate::controller::{Action, Context, Key, ScreenState};
use crate::model::engine::PlayerId;
use crate::model::history::Change;
use crate::model::players::{Name, NameError};
use crate::model::preferences::Choice;

/// The players screen, which is also the first screen of all.
#[derive(Debug, Default)]
pub struct Screen {
    /// Whether this is the first start, which only asks for a name.
    pub is_welcome: bool,
    pub typed: String,
    pub renaming: Option<PlayerId>,
    pub error: Option<NameError>,
    /// The players deleted on this visit, the latest last.
    deleted: Vec<PlayerId>,
}

/// What can be done on the players screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(String),
    /// Renames, or plays as the typed name, which is added if it is new.
    Submit,
    Switch(PlayerId),
    StartRenaming(PlayerId),
    StopRenaming,
    AskDelete(PlayerId),
    Delete(PlayerId),
    Restore(PlayerId),
}

impl Screen {
    pub fn welcome() -> Self {
        Self {
            is_welcome: true,
            ..Self::default()
        }
    }

    fn submit(&mut self, context: &Context) -> Result<Vec<Action>, NameError> {
        let name = Name::new(&self.typed)?;
        let namesake = context.roster.named(&name).map(|player| player.id);
        match (self.renaming, namesake) {
            (Some(id), Some(other)) if id != other => Err(NameError::Taken),
            (Some(id), _) => {
                self.stop_renaming();
                Ok(vec![Action::ChangePlayers(Change::Renamed(id, name))])
            }
            (None, Some(id)) => Ok(switch_to(id)),
            (None, None) => {
                let id = PlayerId(context.dice().bits());
                let mut actions = vec![Action::ChangePlayers(Change::Added(id, name))];
                actions.extend(switch_to(id));
                Ok(actions)
            }
        }
    }

    fn stop_renaming(&mut self) {
        self.renaming = None;
        self.typed.clear();
    }
}

fn switch_to(id: PlayerId) -> Vec<Action> {
    vec![Action::Choose(Choice::Player(id)), Action::Back]
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        self.error = None;
        match message {
            Message::Type(typed) => self.typed = typed,
            Message::Submit => match self.submit(context) {
                Ok(actions) => return actions,
                Err(error) => self.error = Some(error),
            },
            Message::Switch(id) => return switch_to(id),
            Message::StartRenaming(id) => {
                if let Some(player) = context.roster.get(id) {
                    self.renaming = Some(id);
                    self.typed = player.name.to_string();
                }
            }
            Message::StopRenaming => self.stop_renaming(),
            Message::AskDelete(id) => {
                if let Some(player) = context.roster.get(id) {
                    let question = Question::DeletePlayer(player.name.clone());
                    return vec![Action::confirm(question, Message::Delete(id))];
                }
            }
            Message::Delete(id) => {
                self.stop_renaming();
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
            Key::Enter => Some(Message::Submit),
            Key::Escape if self.renaming.is_some() => Some(Message::StopRenaming),
            Key::Undo if let Some(id) = self.deleted.last() => Some(Message::Restore(*id)),
            Key::Undo => {
                let deleted = context.roster.all().iter().rfind(|player| player.deleted)?;
                Some(Message::Restore(deleted.id))
            }
            _ => None,
        }
    }
}
