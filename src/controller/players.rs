//! Adding, switching, renaming and deleting players; also the first screen of all.

use super::dialog::Question;
use super::{Key, World};
use crate::model::engine::PlayerId;
use crate::model::players::{Change, Name, NameError};
use crate::model::preferences::Choice;

/// The players screen.
#[derive(Debug, Default)]
pub struct Players {
    /// Whether this is the first start, which only asks for a name.
    pub welcome: bool,
    pub typed: String,
    pub renaming: Option<PlayerId>,
    pub fault: Option<NameError>,
}

/// What can be done on the players screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(String),
    Submit,
    Switch(PlayerId),
    /// Starts renaming a player, or stops.
    Rename(Option<PlayerId>),
    AskDelete(PlayerId),
    Delete(PlayerId),
    Restore(PlayerId),
}

impl Players {
    pub(super) fn new(welcome: bool) -> Self {
        Self {
            welcome,
            ..Self::default()
        }
    }

    pub(super) fn key(&self, key: Key, world: &World) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::Submit),
            Key::Escape if self.renaming.is_some() => Some(Message::Rename(None)),
            Key::Undo => world
                .roster
                .all()
                .iter()
                .rfind(|player| player.deleted)
                .map(|player| Message::Restore(player.id)),
            _ => None,
        }
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) -> Option<super::Message> {
        self.fault = None;
        match message {
            Message::Type(typed) => self.typed = typed,
            Message::Submit => {
                return self
                    .submit(world)
                    .map_err(|fault| self.fault = Some(fault))
                    .ok()?;
            }
            Message::Switch(id) => {
                world.choose(Choice::Player(id));
                return Some(super::Message::Back);
            }
            Message::Rename(id) => {
                self.renaming = id;
                self.typed = id
                    .and_then(|id| world.roster.get(id))
                    .map(|player| player.name.to_string())
                    .unwrap_or_default();
            }
            Message::AskDelete(id) => world.ask(
                Question::DeletePlayer(world.roster.get(id)?.name.clone()),
                Message::Delete(id),
            ),
            Message::Delete(id) => {
                *self = Self::default();
                world.change(Change::Deleted(id));
            }
            Message::Restore(id) => world.change(Change::Restored(id)),
        }
        None
    }

    /// Renames, or plays as the typed name, which is added if it is new.
    fn submit(&mut self, world: &mut World) -> Result<Option<super::Message>, NameError> {
        let name = Name::new(&self.typed)?;
        let namesake = world.roster.named(&name).map(|player| player.id);
        match (self.renaming, namesake) {
            (Some(id), Some(other)) if id != other => Err(NameError::Taken),
            (Some(id), _) => {
                world.change(Change::Renamed(id, name));
                Ok(Some(Message::Rename(None).into()))
            }
            (None, Some(id)) => Ok(Some(Message::Switch(id).into())),
            (None, None) => {
                let id = PlayerId(world.dice.bits());
                world.change(Change::Added(id, name));
                Ok(Some(Message::Switch(id).into()))
            }
        }
    }
}
