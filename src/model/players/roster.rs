//! The players and their tallies.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Name, Player, Profile, Revision, TallyKey};
use crate::model::engine::PlayerId;
use crate::model::history::Change;

/// The first number tried after a name that is taken, as in "Ana (2)".
const FIRST_NAMESAKE_NUMBER: usize = 2;

/// Every player, in the order added.
///
/// Players from different computers may share a name. [`Self::joining_namesakes`] shows them as one.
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

    /// The same in alphabetical order.
    pub fn sorted(&self) -> Vec<&Player> {
        let mut players: Vec<_> = self.present().collect();
        players.sort_by_cached_key(|player| (player.name.plain(), player.name.key()));
        players
    }

    /// Those of them whom a typed text could be the start of, whatever its case and accents.
    pub fn matching(&self, typed: &str) -> Vec<&Player> {
        let mut players = self.sorted();
        if !typed.trim().is_empty() {
            let plain = Name::nearest(typed).plain();
            players.retain(|player| player.name.has_starts(&plain));
        }
        players
    }

    /// The player whom a typed text most likely means.
    pub fn best_match(&self, typed: &str) -> Option<&Player> {
        let name = Name::new(typed).ok()?;
        let (key, plain) = (name.key(), name.plain());
        let distance = |player: &&Player| {
            let own = player.name.plain();
            (
                player.name.key() != key,
                own != plain,
                !own.starts_with(&plain),
            )
        };
        self.matching(typed).into_iter().min_by_key(distance)
    }

    /// The player with this id, deleted or not.
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.0.iter().find(|player| player.is(id))
    }

    /// The present player who has this name, as [`Name::key`] compares them.
    pub fn named(&self, name: &Name) -> Option<&Player> {
        let key = name.key();
        self.present().find(|player| player.name.key() == key)
    }

    /// A name, numbered if a present player has it.
    pub fn free_name(&self, wanted: &Name) -> Name {
        let mut name = wanted.clone();
        let mut number = FIRST_NAMESAKE_NUMBER;
        while self.named(&name).is_some() {
            name = wanted.numbered(number);
            number += 1;
        }
        name
    }

    /// The player who played last, or failing that any.
    pub fn last(&self, last: Option<PlayerId>) -> Option<&Player> {
        self.present()
            .find(|player| last.is_some_and(|id| player.is(id)))
            .or(self.present().next())
    }

    /// The roster that people see, in which present players of one name are one player.
    ///
    /// This is never stored, so it does not depend on the order in which backups arrived.
    pub fn joining_namesakes(self) -> Self {
        let mut players: Vec<Player> = Vec::new();
        let mut positions = HashMap::new();
        for player in self.0 {
            let mut position = players.len();
            if !player.deleted {
                position = *positions.entry(player.name.key()).or_insert(position);
            }
            match players.get_mut(position) {
                Some(first) => first.take_ids_and_games(&player),
                None => players.push(player),
            }
        }
        Self(players)
    }

    /// Applies a change, and returns whether it may have made a difference. A game is counted each
    /// time that it is given: telling games apart is the job of the history.
    pub fn apply(&mut self, change: &Change) -> bool {
        match change {
            Change::Known(profile) => return self.learn(profile),
            Change::Added(id, name) => self.add(*id, name),
            Change::Joined(alias, id) => self.join(*alias, *id),
            Change::Renamed(id, name) => self.rename(*id, name),
            Change::Deleted(id) => self.revise(*id, |player| player.deleted = true),
            Change::Restored(id) => self.restore(*id),
            Change::Finished(result) => self.count(result.player, result.tally_key(), 1),
            Change::Placeholder(game) => self.count(game.player, game.key, 1),
            Change::Floor(_) => return false,
        }
        true
    }

    /// Adds games to a player's tally.
    pub fn count(&mut self, id: PlayerId, key: TallyKey, games: u32) {
        if let Some(player) = self.get_mut(id) {
            player.count(key, games);
        }
    }

    fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.0.iter_mut().find(|player| player.is(id))
    }

    /// Takes in what is said of a player, joining all who share an id with them. The result is the
    /// same in any order. Returns whether anything changed.
    fn learn(&mut self, profile: &Profile) -> bool {
        let told = Player::from(profile.clone());
        let is_them = |player: &Player| told.ids().any(|id| player.is(id));
        let Some(position) = self.0.iter().position(is_them) else {
            self.0.push(told);
            return true;
        };
        let others: Vec<_> = self
            .0
            .extract_if(position + 1.., |player| is_them(player))
            .collect();
        let player = &mut self.0[position];
        let before = player.profile();
        for other in others.iter().chain([&told]) {
            player.absorb(other);
        }
        player.profile() != before
    }

    /// Adds a player, or another id for the one who already has the name.
    fn add(&mut self, id: PlayerId, name: &Name) {
        match self.named(name) {
            Some(namesake) if self.get(id).is_none() => self.join(id, namesake.id),
            _ => {
                self.learn(&Profile::new(id, name.clone(), Revision::ADDED));
            }
        }
    }

    fn join(&mut self, alias: PlayerId, id: PlayerId) {
        if let Some(player) = self.get(id) {
            let mut profile = player.profile();
            profile.aliases.push(alias);
            self.learn(&profile);
        }
    }

    /// Renames a player, unless someone else has the name.
    fn rename(&mut self, id: PlayerId, name: &Name) {
        let keeps_key = self.get(id).is_some_and(|own| own.name.key() == name.key());
        if keeps_key || self.named(name).is_none() {
            self.revise(id, |player| player.name = name.clone());
        }
    }

    /// Brings a player back, numbered if someone has taken their name meanwhile.
    fn restore(&mut self, id: PlayerId) {
        let Some(player) = self.get(id).filter(|player| player.deleted) else {
            return;
        };
        let name = self.free_name(&player.name);
        self.revise(id, |player| {
            player.name = name;
            player.deleted = false;
        });
    }

    /// Changes a player's name or deletion, so that it wins over what older backups say.
    ///
    /// Namesakes were shown as one player and are changed as one, so this joins them for good.
    fn revise(&mut self, id: PlayerId, edit: impl FnOnce(&mut Player)) {
        if let Some(player) = self.get(id).filter(|player| !player.deleted) {
            let key = player.name.key();
            let namesakes = self.present().filter(|other| other.name.key() == key);
            for namesake in namesakes.map(|other| other.id).collect::<Vec<_>>() {
                self.join(namesake, id);
            }
        }
        if let Some(player) = self.get_mut(id) {
            edit(player);
            player.revision = player.revision.next();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::players::{Avatar, Tally};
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
    fn the_later_pick_of_an_avatar_stands_in_any_order_and_undoes_no_renaming() {
        let added = Change::Added(PlayerId(1), name("Ana"));
        let first =
            Change::Known(roster(std::slice::from_ref(&added)).all()[0].picking(Avatar::Pig));
        let with_first = roster(&[added.clone(), first.clone()]);
        let second = Change::Known(with_first.all()[0].picking(Avatar::Fox));
        let renamed = Change::Renamed(PlayerId(1), name("Anita"));
        for picks in [[first.clone(), second.clone()], [second, first]] {
            let roster = roster(&[[added.clone(), renamed.clone()], picks].concat());
            let player = &roster.all()[0];
            assert_eq!(
                (player.name.as_str(), player.avatar()),
                ("Anita", Avatar::Fox)
            );
        }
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
