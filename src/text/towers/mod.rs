//! Defending the Towers in words.

mod campaign;
mod errors;
mod forecast;
mod settings;

use super::{GameText, Text};
use crate::model::engine::Outcome;
use crate::model::towers::{Battle, Cell, Enemy, Event, Goal, Odds, Order, Race, Towers};
use crate::text::tr;

impl GameText for Towers {
    fn name(text: Text) -> String {
        tr!(text, "game-towers")
    }

    fn rules(text: Text) -> String {
        tr!(text, "rules-towers")
    }

    fn progress(&self, text: Text) -> String {
        let level = tr!(text, "level-of", n = self.stage() + 1);
        let field = self.field();
        if !field.has_begun() {
            return level;
        }
        format!(
            "{level} · {}",
            tr!(text, "orcs", spawned = field.spawned, total = field.total())
        )
    }

    fn event(text: Text, event: &Event) -> Option<String> {
        Some(match *event {
            Event::OddsSet([dwarves, elves]) => {
                format!(
                    "{}. {}.",
                    text.odds(Race::Dwarf, dwarves),
                    text.odds(Race::Elf, elves)
                )
            }
            Event::Placed(race, Cell(row, column)) => tr!(
                text,
                "event-placed",
                race = text.race(race),
                row = row,
                column = column
            ),
            Event::Withdrawn(race, _) => tr!(text, "event-withdrawn", race = text.race(race)),
            Event::Attacked(_) | Event::OfferDeclined => return None,
            Event::ChoiceUndone => tr!(text, "event-choice-undone"),
            Event::Upgraded(race) => tr!(text, "event-upgraded", race = text.race(race)),
            Event::Relocated(race, Cell(row, column)) => tr!(
                text,
                "event-relocated",
                race = text.race(race),
                row = row,
                column = column
            ),
            Event::Repaired => tr!(text, "event-repaired"),
            Event::Fell(enemy) => tr!(text, "event-fell", one = text.one_enemy(enemy)),
            Event::WaveCleared(wave) => tr!(text, "wave-cleared", n = wave + 1),
            Event::Breached {
                enemy,
                tower,
                damage,
            } => {
                tr!(
                    text,
                    "event-breached",
                    one = text.one_enemy(enemy),
                    tower = tower + 1,
                    damage = damage
                )
            }
            Event::Offered => format!("{}.", tr!(text, "offer-title")),
            Event::LevelCleared(level) => tr!(text, "level-cleared", n = level + 1),
        })
    }
}

impl Text {
    pub fn cell(self, Cell(row, column): Cell) -> String {
        tr!(self, "label-place", row = row, column = column)
    }

    /// The road at this place among a land's, and its tower. Both count from 0.
    pub fn road(self, index: usize, tower: usize, path: &[Cell]) -> String {
        tr!(
            self,
            "label-road",
            n = index + 1,
            tower = tower + 1,
            corners = self.corners(path)
        )
    }

    /// The cells at which a path starts, turns and ends.
    fn corners(self, path: &[Cell]) -> String {
        let is_corner = |index: usize| match (index.checked_sub(1), path.get(index + 1)) {
            (Some(before), Some(after)) => {
                path[before].row() != after.row() && path[before].column() != after.column()
            }
            _ => true,
        };
        let corners = (0..path.len()).filter(|index| is_corner(*index));
        corners
            .map(|index| self.cell(path[index]))
            .collect::<Vec<_>>()
            .join("; ")
    }

    pub fn race(self, race: Race) -> String {
        match race {
            Race::Dwarf => tr!(self, "race-dwarf"),
            Race::Elf => tr!(self, "race-elf"),
        }
    }

    /// Whom a race strikes, and how hard.
    pub fn reach(self, race: Race) -> String {
        match race {
            Race::Dwarf => tr!(self, "reach-dwarf"),
            Race::Elf => tr!(self, "reach-elf"),
        }
    }

    pub fn order(self, order: Order) -> String {
        match order {
            Order::Recruit(race) => self.race(race),
            Order::Upgrade => tr!(self, "order-upgrade"),
            Order::Relocate => tr!(self, "order-relocate"),
            Order::Repair => tr!(self, "order-repair"),
            Order::Volley => tr!(self, "order-volley"),
        }
    }

    pub fn odds(self, race: Race, Odds { miss, critical }: Odds) -> String {
        match race {
            Race::Dwarf => tr!(self, "odds-dwarf", miss = miss, critical = critical),
            Race::Elf => tr!(self, "odds-elf", miss = miss, critical = critical),
        }
    }

    /// "An orc", to start a sentence with.
    pub fn one_enemy(self, enemy: Enemy) -> String {
        tr!(self, "enemy-one", kind = enemy.key())
    }

    /// "8 shield bearers".
    pub fn enemies(self, enemy: Enemy, count: u32) -> String {
        match enemy {
            Enemy::Orc => tr!(self, "enemies-orc", n = count),
            Enemy::Runner => tr!(self, "enemies-runner", n = count),
            Enemy::ShieldBearer => tr!(self, "enemies-shield", n = count),
            Enemy::Swarm => tr!(self, "enemies-swarm", n = count),
            Enemy::Troll => tr!(self, "enemies-troll", n = count),
        }
    }

    /// What sets a kind of enemy apart.
    pub fn enemy_trait(self, enemy: Enemy) -> String {
        tr!(self, "enemy-trait", kind = enemy.key())
    }

    /// What a star asks for, of so many towers.
    pub fn goal(self, goal: Goal, towers: usize) -> String {
        match goal {
            Goal::Stand => tr!(self, "goal-stand", towers = towers),
            Goal::Keep(points) => tr!(self, "goal-keep", points = points, towers = towers),
            Goal::NoneThrough => tr!(self, "goal-none-through"),
        }
    }

    pub fn goal_in_short(self, goal: Goal) -> String {
        match goal {
            Goal::Stand => tr!(self, "goal-short-stand"),
            Goal::Keep(points) => tr!(self, "goal-short-keep", points = points),
            Goal::NoneThrough => tr!(self, "goal-short-none-through"),
        }
    }

    /// What an extra defender costs so many towers.
    pub fn cost(self, cost: [u32; 2], towers: usize) -> String {
        match cost {
            [0, 0] => tr!(self, "cost-free"),
            [points, other] if points == other => {
                tr!(self, "cost-each", points = points, towers = towers)
            }
            [points, 0] => tr!(self, "cost-one", tower = 1_u8, points = points),
            [0, points] => tr!(self, "cost-one", tower = 2_u8, points = points),
            [first, second] => tr!(self, "cost-both", first = first, second = second),
        }
    }

    /// The last word on a battle.
    pub fn battle_outcome(self, outcome: Outcome, towers: usize) -> String {
        match outcome {
            Outcome::Won => tr!(self, "towers-won", towers = towers),
            Outcome::Lost => tr!(self, "towers-lost"),
        }
    }
}
