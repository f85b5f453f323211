//! The players and their tallies, as the sum of everything that has happened to them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Tally;
use super::name::Name;
use crate::model::engine::{Difficulty, PlayerId};
use crate::model::games::Kind;
use crate::model::stats::GameResult;

/// The first number tried after a name that is taken, as in "Ana (2)".
const FIRST_NAMESAKE_NUMBER: usize = 2;

/// A player. Deleting one only hides them, so that it can be undone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// The ids that this player has had on other computers, or in another running copy.
    pub aliases: Vec<PlayerId>,
    pub deleted: bool,
    pub tallies: BTreeMap<Kind, BTreeMap<Difficulty, Tally>>,
}

impl Player {
    /// Whether an id is this player's own or one of their aliases.
    pub fn is(&self, id: PlayerId) -> bool {
        self.id == id || self.aliases.contains(&id)
    }

    /// The tally over every game.
    pub fn total(&self) -> Tally {
        Kind::ALL.iter().copied().map(|kind| self.tally(kind)).sum()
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

    /// The tally of one game at one difficulty, started at zero if there is none yet.
    fn tally_mut(&mut self, kind: Kind, difficulty: Difficulty) -> &mut Tally {
        let by_difficulty = self.tallies.entry(kind).or_default();
        by_difficulty.entry(difficulty).or_default()
    }

    /// The player's own id, then their aliases.
    fn ids(&self) -> impl Iterator<Item = PlayerId> {
        std::iter::once(self.id).chain(self.aliases.iter().copied())
    }
}

/// One thing that happened: a line of the history.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// A new player, or another id for the player who already has this name.
    Added(PlayerId, Name),
    /// A player who was deleted on the computer that they came from.
    AddedDeleted(PlayerId, Name),
    /// The first id is another id of the second.
    Joined(PlayerId, PlayerId),
    Renamed(PlayerId, Name),
    Deleted(PlayerId),
    Restored(PlayerId),
    Finished(GameResult),
    /// Games known only from a tally, their results having been lost.
    Carried(PlayerId, Kind, Difficulty, Tally),
}

/// Every player, in the order added.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roster(Vec<Player>);

impl Roster {
    /// Everyone, deleted players included.
    pub fn all(&self) -> &[Player] {
        &self.0
    }

    /// The players who have not been deleted.
    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().filter(|player| !player.deleted)
    }

    /// The player with this id, deleted or not.
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.0.iter().find(|player| player.is(id))
    }

    /// The present player who has this name, ignoring case and Unicode form.
    pub fn named(&self, name: &Name) -> Option<&Player> {
        let key = name.key();
        self.present().find(|player| player.name.key() == key)
    }

    /// The player who played last, or failing that any.
    pub fn last(&self, last: Option<PlayerId>) -> Option<&Player> {
        self.present()
            .find(|player| last.is_some_and(|id| player.is(id)))
            .or(self.present().next())
    }

    /// Applies a change. Two present players never end up with one name.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Added(id, name) => match self.named(name).map(|player| player.id) {
                Some(namesake) => self.apply(&Change::Joined(*id, namesake)),
                None => self.add(*id, name, false),
            },
            Change::AddedDeleted(id, name) => self.add(*id, name, true),
            Change::Joined(alias, id) => {
                if self.get(*alias).is_none() {
                    self.edit(*id, |player| player.aliases.push(*alias));
                }
            }
            Change::Renamed(id, name) => {
                if self.named(name).is_none_or(|player| player.is(*id)) {
                    self.edit(*id, |player| player.name = name.clone());
                }
            }
            Change::Deleted(id) => self.edit(*id, |player| player.deleted = true),
            Change::Restored(id) => self.restore(*id),
            Change::Finished(result) => self.edit(result.player, |player| {
                let key = &result.ranking_key;
                player
                    .tally_mut(key.kind(), key.difficulty())
                    .count(result.outcome);
            }),
            Change::Carried(id, kind, difficulty, carried) => self.edit(*id, |player| {
                let tally = player.tally_mut(*kind, *difficulty);
                *tally = [*tally, *carried].into_iter().sum();
            }),
        }
    }

    /// The changes that bring in another roster's players, joining those of the same id or name.
    pub fn introductions(&self, others: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for player in others.all() {
            let known_id = player.ids().find(|id| self.get(*id).is_some());
            if known_id.is_none() {
                let name = player.name.clone();
                if player.deleted {
                    changes.push(Change::AddedDeleted(player.id, name));
                } else {
                    changes.push(Change::Added(player.id, name));
                }
            }
            let main_id = known_id.unwrap_or(player.id);
            for id in player.ids() {
                if id != main_id && self.get(id).is_none() {
                    changes.push(Change::Joined(id, main_id));
                }
            }
        }
        changes
    }

    /// The changes that raise these tallies to at least another roster's.
    pub fn shortfall(&self, others: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for theirs in others.all() {
            let Some(ours) = self.get(theirs.id) else {
                continue;
            };
            for (kind, difficulties) in &theirs.tallies {
                for (difficulty, tally) in difficulties {
                    let own = ours.tally_at(*kind, *difficulty);
                    let short = Tally {
                        won: tally.won.saturating_sub(own.won),
                        lost: tally.lost.saturating_sub(own.lost),
                    };
                    if short.played() > 0 {
                        changes.push(Change::Carried(ours.id, *kind, *difficulty, short));
                    }
                }
            }
        }
        changes
    }

    /// Adds a player with no games, unless the id is already known.
    fn add(&mut self, id: PlayerId, name: &Name, deleted: bool) {
        if self.get(id).is_none() {
            self.0.push(Player {
                id,
                name: name.clone(),
                aliases: Vec::new(),
                deleted,
                tallies: BTreeMap::new(),
            });
        }
    }

    /// Brings a player back, numbered if someone has taken their name meanwhile.
    fn restore(&mut self, id: PlayerId) {
        let Some(player) = self.get(id).filter(|player| player.deleted) else {
            return;
        };
        let mut name = player.name.clone();
        let mut number = FIRST_NAMESAKE_NUMBER;
        while self.named(&name).is_some() {
            name = player.name.numbered(number);
            number += 1;
        }
        self.edit(id, |player| {
            player.name = name;
            player.deleted = false;
        });
    }

    /// Changes the player with this id, if there is one.
    fn edit(&mut self, id: PlayerId, edit: impl FnOnce(&mut Player)) {
        if let Some(player) = self.0.iter_mut().find(|player| player.is(id)) {
            edit(player);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::samples::{name, result};

    fn roster(changes: &[Change]) -> Roster {
        let mut roster = Roster::default();
        for change in changes {
            roster.apply(change);
        }
        roster
    }

    #[test]
    fn one_name_added_twice_is_one_player() {
        let roster = roster(&[
            Change::Added(PlayerId(1), name("Ana")),
            Change::Added(PlayerId(2), name(" ana ")),
            Change::Finished(result(1, 1, 7)),
            Change::Finished(result(2, 2, 0)),
        ]);
        assert_eq!(roster.all().len(), 1);
        assert_eq!(roster.all()[0].total(), Tally { won: 1, lost: 1 });
    }

    #[test]
    fn a_deleted_name_starts_afresh_and_undoing_keeps_both() {
        let roster = roster(&[
            Change::Added(PlayerId(1), name("Ana")),
            Change::Finished(result(1, 1, 7)),
            Change::Deleted(PlayerId(1)),
            Change::Added(PlayerId(2), name("Ana")),
            Change::Restored(PlayerId(1)),
            Change::Renamed(PlayerId(1), name("ANA")),
        ]);
        let seen: Vec<_> = roster
            .present()
            .map(|player| (player.name.as_str(), player.total().won))
            .collect();
        assert_eq!(seen, [("Ana (2)", 1), ("Ana", 0)]);
    }
}
