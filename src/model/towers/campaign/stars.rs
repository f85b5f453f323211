//! How far a player has got in the campaign, worked out from their results.

use std::collections::BTreeMap;

use super::MapNumber;
use crate::model::engine::{GameId, Outcome};
use crate::model::games::RankingKey;
use crate::model::stats::GameResult;
use crate::model::towers::STARS;

/// A player's best win on each map.
#[derive(Debug)]
pub struct Stars<'a>(BTreeMap<MapNumber, &'a GameResult>);

impl<'a> Stars<'a> {
    /// How many the whole campaign has.
    pub const MOST: usize = STARS * MapNumber::LIMITS.max as usize;

    /// From a player's results of any kinds.
    pub fn of(results: &[&'a GameResult]) -> Self {
        let mut best = BTreeMap::new();
        for &result in results {
            if let RankingKey::Campaign(number) = result.ranking_key
                && result.outcome == Outcome::Won
            {
                let known = best.entry(number).or_insert(result);
                if result.merit() > known.merit() {
                    *known = result;
                }
            }
        }
        Self(best)
    }

    pub fn on(&self, number: MapNumber) -> usize {
        // A backup can have been edited.
        self.0
            .get(&number)
            .map_or(0, |result| STARS.min(result.score as usize))
    }

    /// Which of a map's goals its best win met, in their order. Its result keeps the weakest tower,
    /// which settles the second, and so with the count of stars the third.
    pub fn goals_met(&self, number: MapNumber) -> [bool; STARS] {
        let best = self.0.get(&number);
        let has_kept = best.is_some_and(|result| result.reserve >= number.map().keep);
        [
            best.is_some(),
            has_kept,
            self.on(number) > 1 + usize::from(has_kept),
        ]
    }

    pub fn total(&self) -> usize {
        MapNumber::all().map(|number| self.on(number)).sum()
    }

    /// The game that earned a map's stars.
    pub fn best_game(&self, number: MapNumber) -> Option<GameId> {
        self.0.get(&number).map(|result| result.game)
    }

    /// Each win opens the next map. One that was won from the command line is open too.
    pub fn is_open(&self, number: MapNumber) -> bool {
        self.on(number) > 0
            || number
                .previous()
                .is_none_or(|previous| self.on(previous) > 0)
    }

    /// The first map that has yet to be won, or else the first with the fewest stars.
    pub fn due(&self) -> MapNumber {
        MapNumber::all()
            .min_by_key(|number| self.on(*number))
            .unwrap_or(MapNumber::FIRST)
    }
}
