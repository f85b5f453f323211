//! The form in which someone gives a name and picks an avatar.

use super::{Action, Answer, Context, Cue, Effect};
use crate::model::engine::PlayerId;
use crate::model::history::Change;
use crate::model::players::{Avatar, Name, NameError, Player, Profile, Revision, Roster};

/// A name and an avatar. With no name typed, the avatar's own is used.
#[derive(Debug)]
pub struct PlayerForm {
    pub typed: String,
    pub avatar: Avatar,
    pub error: Option<NameError>,
}

/// What can be done in the form.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(String),
    Pick(Avatar),
}

impl PlayerForm {
    /// A blank form, with an avatar that nobody has if there is one.
    pub(super) fn new(roster: &Roster) -> Self {
        let is_free = |avatar: &Avatar| roster.present().all(|player| player.avatar() != *avatar);
        Self {
            typed: String::new(),
            avatar: Avatar::ALL
                .iter()
                .copied()
                .find(is_free)
                .unwrap_or(Avatar::Fox),
            error: None,
        }
    }

    pub(super) fn update(&mut self, message: Message) -> Vec<Action> {
        self.error = None;
        match message {
            Message::Type(typed) => self.typed = typed,
            Message::Pick(avatar) => {
                self.avatar = avatar;
                return vec![Action::Cue(Cue::Put)];
            }
        }
        Vec::new()
    }

    /// The typed name, or `None` having noted what is wrong with it.
    pub(super) fn name(&mut self) -> Option<Name> {
        Name::new(&self.typed)
            .inspect_err(|error| self.error = Some(*error))
            .ok()
    }

    /// The player whom the form names, whom `actions` add if they are new.
    ///
    /// With nothing typed there is none yet, and `actions` ask for a name: submit again once
    /// [`Self::take_name`] has it.
    pub(super) fn submit(
        &mut self,
        context: &Context,
        actions: &mut Vec<Action>,
    ) -> Option<PlayerId> {
        if self.typed.is_empty() {
            actions.push(Action::run(Effect::NameAvatar(self.avatar)));
            return None;
        }
        let name = self.name()?;
        if let Some(namesake) = context.roster.named(&name) {
            return Some(namesake.id);
        }
        let id = PlayerId(context.dice().bits());
        let player = Player::from(Profile::new(id, name.clone(), Revision::ADDED));
        let changes = vec![
            Change::Added(id, name),
            Change::Known(player.picking(self.avatar)),
        ];
        actions.push(Action::ChangePlayers(changes));
        Some(id)
    }

    /// Fills in the avatar's name, if that is what an answer holds.
    pub(super) fn take_name(&mut self, answer: Answer, context: &Context) -> bool {
        let Answer::AvatarName(name) = answer else {
            return false;
        };
        self.typed = context.roster.free_name(&Name::nearest(&name)).into();
        true
    }
}
