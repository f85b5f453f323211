//! One player: who they are, and their tallies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Avatar, AvatarPick, Name, Tally, TallyKey};
use crate::model::engine::{Difficulty, Outcome, PlayerId};
use crate::model::games::Kind;
use crate::model::history::Change;

/// How recent a player's name and deletion are. Of two that differ, the higher stands.
///
/// It counts changes instead of telling the time, so that no computer's clock can be wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Revision(u32);

impl Revision {
    /// The name that a game was played with.
    pub const FROM_A_GAME: Self = Self(0);
    /// From a file that has no revisions.
    pub const UNSTATED: Self = Self(1);
    /// A player who has not been changed since being added.
    pub const ADDED: Self = Self(2);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl Default for Revision {
    fn default() -> Self {
        Self::UNSTATED
    }
}

/// Who a player is, as one computer tells another.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: PlayerId,
    pub name: Name,
    pub aliases: Vec<PlayerId>,
    pub deleted: bool,
    pub revision: Revision,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<AvatarPick>,
}

impl Profile {
    /// A present player with one id.
    pub fn new(id: PlayerId, name: Name, revision: Revision) -> Self {
        Self {
            id,
            name,
            aliases: Vec::new(),
            deleted: false,
            revision,
            pick: None,
        }
    }
}

/// A player. Deleting one only hides them, so that it can be undone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// The ids that this player has had on other computers, or in another running copy.
    pub aliases: Vec<PlayerId>,
    pub deleted: bool,
    #[serde(default)]
    pub revision: Revision,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<AvatarPick>,
    pub tallies: BTreeMap<Kind, BTreeMap<Difficulty, Tally>>,
}

impl From<Profile> for Player {
    fn from(profile: Profile) -> Self {
        Self {
            id: profile.id,
            name: profile.name,
            aliases: profile.aliases,
            deleted: profile.deleted,
            revision: profile.revision,
            pick: profile.pick,
            tallies: BTreeMap::new(),
        }
    }
}

impl Player {
    pub fn profile(&self) -> Profile {
        Profile {
            id: self.id,
            name: self.name.clone(),
            aliases: self.aliases.clone(),
            deleted: self.deleted,
            revision: self.revision,
            pick: self.pick,
        }
    }

    pub fn avatar(&self) -> Avatar {
        self.pick
            .map_or(Avatar::by_lot(self.id), |pick| pick.avatar)
    }

    /// What tells any computer that the player has picked an avatar, and changes nothing else.
    pub fn picking(&self, avatar: Avatar) -> Profile {
        let earlier = self.pick.map_or(0, |pick| pick.earlier.saturating_add(1));
        Profile {
            pick: Some(AvatarPick { earlier, avatar }),
            ..Profile::new(self.id, self.name.clone(), Revision::FROM_A_GAME)
        }
    }

    /// What makes another player one with this one, who keeps their name and their avatar.
    pub fn merging(&self, other: &Self) -> Vec<Change> {
        // Their aliases are named too, since namesakes are only shown as one.
        let ids = self.ids().chain(other.ids()).skip(1);
        let mut changes: Vec<_> = ids.map(|id| Change::Joined(id, self.id)).collect();
        let with_later_pick = if other.pick > self.pick { other } else { self };
        changes.push(Change::Known(with_later_pick.picking(self.avatar())));
        changes.push(Change::Renamed(self.id, self.name.clone()));
        changes
    }

    /// The player's own id, then their aliases.
    pub fn ids(&self) -> impl Iterator<Item = PlayerId> {
        std::iter::once(self.id).chain(self.aliases.iter().copied())
    }

    /// Whether an id is this player's own or one of their aliases.
    pub fn is(&self, id: PlayerId) -> bool {
        self.id == id || self.aliases.contains(&id)
    }

    /// The tally over every game. Puzzles have one of their own.
    pub fn total(&self) -> Tally {
        Kind::GAMES
            .iter()
            .copied()
            .map(|kind| self.tally(kind))
            .sum()
    }

    /// The tally of one game, over all its difficulties.
    pub fn tally(&self, kind: Kind) -> Tally {
        match self.tallies.get(&kind) {
            Some(by_difficulty) => by_difficulty.values().copied().sum(),
            None => Tally::default(),
        }
    }

    /// The tally of one game at one difficulty.
    pub fn tally_at(&self, kind: Kind, difficulty: Difficulty) -> Tally {
        self.tallies
            .get(&kind)
            .and_then(|by_difficulty| by_difficulty.get(&difficulty))
            .copied()
            .unwrap_or_default()
    }

    /// Each count of the tallies that is not zero.
    pub fn counts(&self) -> Vec<(TallyKey, u32)> {
        let mut counts = Vec::new();
        for (&kind, by_difficulty) in &self.tallies {
            for (&difficulty, tally) in by_difficulty {
                counts.push((TallyKey(kind, difficulty, Outcome::Won), tally.won));
                counts.push((TallyKey(kind, difficulty, Outcome::Lost), tally.lost));
            }
        }
        counts.retain(|(_, games)| *games > 0);
        counts
    }

    pub(super) fn count(&mut self, TallyKey(kind, difficulty, outcome): TallyKey, games: u32) {
        let by_difficulty = self.tallies.entry(kind).or_default();
        let tally = by_difficulty.entry(difficulty).or_default();
        tally.add(outcome, games);
    }

    /// Takes another player's ids and games, and their avatar if it is the later pick.
    pub(super) fn take_ids_and_games(&mut self, other: &Self) {
        self.pick = self.pick.max(other.pick);
        for id in other.ids() {
            if !self.is(id) {
                self.aliases.push(id);
            }
        }
        for (key, games) in other.counts() {
            self.count(key, games);
        }
    }

    /// Becomes one with another player, under the more recent name and deletion.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.take_ids_and_games(other);
        // Between changes made apart, staying wins, and then the name settles it alike everywhere.
        if (other.revision, !other.deleted, &other.name)
            > (self.revision, !self.deleted, &self.name)
        {
            self.name = other.name.clone();
            self.deleted = other.deleted;
            self.revision = other.revision;
        }
    }
}
