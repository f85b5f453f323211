//! Everything known about players and their finished games, as a set of facts.
//!
//! Merging two histories is their union, and tallies are worked out from it. So no order or
//! repetition of backups, restores and syncs can count a game twice.

mod change;
mod digest;
mod lost;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

pub use change::Change;
pub use digest::Digest;
#[cfg(test)]
pub use digest::NAMED_GAMES;
pub use lost::{Floor, Placeholder};

use super::engine::{GameId, Outcome, PlayerId};
use super::players::{Player, Roster, TallyKey};
use super::stats::GameResult;

/// The players, the games that they have finished, and what stands in for lost results.
#[derive(Debug, Default)]
pub struct History {
    /// With no tallies: [`Self::digest`] works those out.
    players: Roster,
    /// In the order learnt. A game won on one computer and lost on another has two.
    endings: Vec<Ending>,
    positions: HashMap<(GameId, Outcome), usize>,
    floors: Vec<Floor>,
}

/// A way in which a game ended.
#[derive(Debug)]
struct Ending {
    place: Placeholder,
    /// `None` if it is lost.
    result: Option<GameResult>,
}

impl Ending {
    /// Whether it is the one that counts of its game, given where all endings are.
    fn stands(&self, positions: &HashMap<(GameId, Outcome), usize>) -> bool {
        let TallyKey(.., outcome) = self.place.key;
        outcome == Outcome::Won || !positions.contains_key(&(self.place.game, Outcome::Won))
    }
}

impl FromIterator<Change> for History {
    fn from_iter<I: IntoIterator<Item = Change>>(changes: I) -> Self {
        let changes = changes.into_iter();
        let (count, _) = changes.size_hint();
        let mut history = Self {
            endings: Vec::with_capacity(count),
            positions: HashMap::with_capacity(count),
            ..Self::default()
        };
        for change in changes {
            match change {
                // Nearly all of a log is results, which need not be copied.
                Change::Finished(result) => history.add_ending((&result).into(), Some(result)),
                other => history.add(&other),
            };
        }
        history
    }
}

impl History {
    /// Adds a change, and returns whether it was news.
    pub fn add(&mut self, change: &Change) -> bool {
        match change {
            Change::Finished(result) => self.add_ending(result.into(), Some(result.clone())),
            Change::Placeholder(place) => self.add_ending(*place, None),
            Change::Floor(floor) => self.add_floor(floor),
            about_players => self.players.apply(about_players),
        }
    }

    /// Adds facts from elsewhere, and returns those that were news.
    pub fn merge(&mut self, mut facts: Vec<Change>) -> Vec<Change> {
        // Floors wait, since the other facts may fill them.
        let mut floors = Vec::new();
        facts.retain(|fact| match fact {
            Change::Floor(floor) => {
                floors.push(floor.clone());
                false
            }
            other => self.add(other),
        });
        for (floor, _) in self.with_empty_places(&floors) {
            if self.add_floor(floor) {
                facts.push(Change::Floor(floor.clone()));
            }
        }
        facts
    }

    /// Adds changes made here, and returns what must be stored.
    ///
    /// A game that has only now ended is none of those that a floor stands for, however long ago
    /// it was started. So a floor that would give it a place rises by one.
    pub fn record(&mut self, changes: &[Change]) -> Vec<Change> {
        let mut news = Vec::new();
        for change in changes {
            let mut facts = vec![change.clone()];
            if let Change::Finished(result) = change
                && !self.has_game(result.game)
            {
                facts.extend(self.floors_raised_for(&result.into()));
            }
            news.extend(self.merge(facts));
        }
        news
    }

    /// Everything that another history needs in order to know as much.
    pub fn facts(&self) -> impl Iterator<Item = Change> {
        let players = self.players.all().iter().map(Player::profile);
        let games = self.endings.iter().map(|ending| match &ending.result {
            Some(result) => Change::Finished(result.clone()),
            None => Change::Placeholder(ending.place),
        });
        let floors = self.with_empty_places(&self.floors).into_iter();
        let floors = floors.map(|(floor, _)| Change::Floor(floor.clone()));
        players.map(Change::Known).chain(games).chain(floors)
    }

    /// The results that are not lost, each game once.
    pub fn results(&self) -> impl Iterator<Item = &GameResult> {
        self.standing().filter_map(|ending| ending.result.as_ref())
    }

    /// The same, for a caller that has no more use for the history.
    pub fn into_results(self) -> impl Iterator<Item = GameResult> {
        let Self {
            endings, positions, ..
        } = self;
        let standing = endings
            .into_iter()
            .filter(move |ending| ending.stands(&positions));
        standing.filter_map(|ending| ending.result)
    }

    /// Every game that is known to have ended.
    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.standing().map(|ending| ending.place.game)
    }

    /// Who the players are, with no tallies.
    pub fn players(&self) -> &Roster {
        &self.players
    }

    /// The same as people see them, with namesakes as one.
    pub fn shown_players(&self) -> Roster {
        self.players.clone().joining_namesakes()
    }

    /// Whether a game is known to have ended.
    pub fn has_game(&self, game: GameId) -> bool {
        self.ending(game).is_some()
    }

    /// Whether a game's result is here, and its player too.
    pub fn has_result(&self, game: GameId) -> bool {
        self.ending(game).is_some_and(|ending| {
            ending.result.is_some() && self.players.get(ending.place.player).is_some()
        })
    }

    /// Whether the tallies count games whose results are lost.
    pub fn lacks_results(&self) -> bool {
        self.standing().any(|ending| ending.result.is_none())
            || !self.with_empty_places(&self.floors).is_empty()
    }

    /// Works out the tallies.
    pub fn digest(&self) -> Digest {
        let games: Vec<_> = self.standing().map(|ending| ending.place).collect();
        let mut counts: HashMap<(PlayerId, TallyKey), u32> = HashMap::new();
        for game in &games {
            *counts.entry((game.player, game.key)).or_default() += 1;
        }
        let mut players = self.players.clone();
        for ((player, key), games) in counts {
            players.count(player, key, games);
        }

        let mut floors = self.with_empty_places(&self.floors);
        let until = floors.iter().map(|(floor, _)| floor.until).max();
        // Floors that share an id may stand for the same games, so only the emptiest one counts.
        floors.sort_by_key(|(floor, empty)| (Reverse(*empty), *floor));
        let mut counted: Vec<(PlayerId, TallyKey)> = Vec::new();
        for (floor, empty) in floors {
            let scope = self.scope(floor);
            if !scope.iter().any(|part| counted.contains(part)) {
                players.count(floor.player, floor.key, empty);
                counted.extend(scope);
            }
        }
        Digest::new(players, games, until)
    }

    /// The ending of a game that counts: the win, if it was both won and lost.
    fn ending(&self, game: GameId) -> Option<&Ending> {
        let position = |outcome| self.positions.get(&(game, outcome));
        let position = position(Outcome::Won).or_else(|| position(Outcome::Lost))?;
        Some(&self.endings[*position])
    }

    /// The ending that counts of each game.
    fn standing(&self) -> impl Iterator<Item = &Ending> {
        self.endings
            .iter()
            .filter(|ending| ending.stands(&self.positions))
    }

    fn add_ending(&mut self, place: Placeholder, result: Option<GameResult>) -> bool {
        let TallyKey(.., outcome) = place.key;
        let ending = Ending { place, result };
        match self.positions.entry((place.game, outcome)) {
            Entry::Vacant(vacant) => {
                vacant.insert(self.endings.len());
                self.endings.push(ending);
                true
            }
            Entry::Occupied(occupied) => {
                let known = &mut self.endings[*occupied.get()];
                let merit = |ending: &Ending| ending.result.as_ref().map(GameResult::merit);
                let is_better = merit(&ending) > merit(known);
                if is_better {
                    *known = ending;
                }
                is_better
            }
        }
    }

    fn add_floor(&mut self, floor: &Floor) -> bool {
        if self.floors.iter().any(|known| known.implies(floor)) {
            return false;
        }
        self.floors.retain(|known| !floor.implies(known));
        self.floors.push(floor.clone());
        true
    }

    fn floors_raised_for(&self, game: &Placeholder) -> Vec<Change> {
        let mut raised = Vec::new();
        for (floor, _) in self.with_empty_places(&self.floors) {
            if floor.could_hold(game) && self.scope(floor).contains(&(game.player, game.key)) {
                raised.push(Change::Floor(Floor {
                    games: floor.games.saturating_add(1),
                    ..floor.clone()
                }));
            }
        }
        raised
    }

    /// The counts that a floor's games may be in: one for each of its ids that is its player's.
    fn scope(&self, floor: &Floor) -> Vec<(PlayerId, TallyKey)> {
        let player = self.players.get(floor.player);
        let is_own = |id: &PlayerId| player.map_or(*id == floor.player, |player| player.is(*id));
        let own_ids = floor.ids.iter().copied().filter(is_own);
        own_ids.map(|id| (id, floor.key)).collect()
    }

    /// Those of some floors that the known games do not fill, with the places left in each.
    fn with_empty_places<'a>(&self, floors: &'a [Floor]) -> Vec<(&'a Floor, u32)> {
        if floors.is_empty() {
            return Vec::new();
        }
        // A loss that gave way to a win still takes its place, or the game would count as both.
        let mut games: HashMap<(PlayerId, TallyKey), Vec<&Placeholder>> = HashMap::new();
        for Ending { place, .. } in &self.endings {
            let alike = games.entry((place.player, place.key)).or_default();
            alike.push(place);
        }
        let mut unfilled = Vec::new();
        for floor in floors {
            let scope = self.scope(floor);
            let candidates = scope.iter().filter_map(|part| games.get(part)).flatten();
            let taken = candidates.filter(|game| floor.could_hold(game)).count() as u32;
            if taken < floor.games {
                unfilled.push((floor, floor.games - taken));
            }
        }
        unfilled
    }
}
