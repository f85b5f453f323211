//! What is going to happen in a battle, and why one was lost.

use crate::model::towers::{Battle, Enemy, Forecast, Move, Phase, Prospect, Stream};
use crate::text::{Text, tr};

impl Text {
    /// How much life some enemies have, and how much of it their road takes.
    pub fn stream(self, state: &impl Battle, stream: Stream) -> String {
        let land = &state.field().land;
        let road = if land.paths.len() == 1 {
            tr!(self, "road-only")
        } else if land.tower_cells().len() == land.paths.len() {
            tr!(self, "road-to", n = land.towers[stream.path] + 1)
        } else {
            tr!(self, "road-own")
        };
        let have = tr!(
            self,
            "forecast-life",
            kind = stream.enemy.key(),
            life = stream.life
        );
        match stream.left() {
            0 => tr!(self, "forecast-takes-all", have = have, road = road),
            _ if stream.taken == 0 => tr!(self, "forecast-takes-none", have = have, road = road),
            _ => tr!(
                self,
                "forecast-takes",
                have = have,
                road = road,
                taken = stream.taken
            ),
        }
    }

    /// What the towers can expect if nothing changes.
    pub fn prospect(self, state: &impl Battle, forecast: &Forecast) -> String {
        match forecast.prospect(state.towers()) {
            Prospect::Safe => tr!(self, "prospect-safe"),
            Prospect::Damaged => tr!(
                self,
                "prospect-damaged",
                n = forecast.through,
                damage = forecast.total_damage()
            ),
            Prospect::Falls(tower) => tr!(
                self,
                "prospect-falls",
                n = tower + 1,
                towers = state.tower_count()
            ),
        }
    }

    /// What a move would do to a forecast. `is_aimed` is false if its cell is only the computer's.
    pub fn gain(
        self,
        state: &impl Battle,
        play: Move,
        is_aimed: bool,
        now: &Forecast,
        after: &Forecast,
    ) -> String {
        let what = match play {
            Move::Place(race, _) if is_aimed => tr!(self, "gain-here", race = race.key()),
            Move::Place(race, _) => tr!(self, "gain-one-more", race = race.key()),
            _ => tr!(self, "gain-change"),
        };
        let cost: u32 = match play {
            Move::Place(race, _) => state.cost(race).iter().take(state.tower_count()).sum(),
            _ => 0,
        };
        let is_lost =
            |forecast: &Forecast| matches!(forecast.prospect(state.towers()), Prospect::Falls(_));
        match now.gain(after).max(1) {
            _ if after.total_damage() > now.total_damage() => tr!(self, "gain-worse", what = what),
            _ if now.through == 0 => tr!(self, "gain-needless"),
            _ if now.saving(after) == 0 => tr!(self, "gain-none", what = what),
            // The saving is there to be weighed against a cost, which only an offer has.
            gain if state.phase() != Phase::Offer => {
                tr!(self, "gain", what = what, gain = gain)
            }
            gain if is_lost(after) => tr!(self, "gain-not-enough", what = what, gain = gain),
            gain if is_lost(now) => tr!(self, "gain-rescues", what = what, gain = gain),
            gain if now.saving(after) <= cost => {
                tr!(self, "gain-too-dear", what = what, gain = gain)
            }
            gain => tr!(
                self,
                "gain-saving",
                what = what,
                gain = gain,
                saving = now.saving(after)
            ),
        }
    }

    /// Why a tower has fallen, and what to try next, if one has.
    pub fn defeat(self, state: &impl Battle) -> Option<[String; 2]> {
        let defeat = state.defeat()?;
        let cause = tr!(
            self,
            "defeat",
            tower = defeat.tower + 1,
            towers = state.tower_count(),
            enemies = self.enemies(defeat.enemy, defeat.arrived),
            n = defeat.arrived,
            life = defeat.damage.div_ceil(defeat.arrived)
        );
        let advice = match defeat.enemy {
            _ if defeat.idle > 0 => tr!(self, "defeat-idle", n = defeat.idle),
            _ if state.declined() > 0 => tr!(self, "defeat-declined", n = state.declined()),
            Enemy::ShieldBearer | Enemy::Troll => tr!(self, "defeat-needs-dwarves"),
            Enemy::Runner | Enemy::Swarm => tr!(self, "defeat-needs-elves"),
            Enemy::Orc => tr!(self, "defeat-needs-bends"),
        };
        Some([cause, advice])
    }
}
