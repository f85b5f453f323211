//! The questions whose answers set the defenders' chances.

use serde::{Deserialize, Serialize};

use crate::model::engine::Dice;
use crate::model::input::Limits;

/// The days that the wind table covers.
pub const DAYS: Limits = Limits::new(1, 30);
/// The hours that a hero can have slept.
pub const HOURS: Limits = Limits::new(0, 12);

/// A race's chances on each attack, in percent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Odds {
    pub miss: u32,
    pub critical: u32,
}

/// The time of day, which sets the humidity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Time {
    Morning,
    Afternoon,
    Night,
}

/// The foot that a hero got out of bed on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foot {
    Right,
    Left,
}

/// What a hero ate last night.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dinner {
    Salad,
    Burger,
    Pizza,
    Stew,
}

/// How Legolas or Gimli is today.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub foot: Foot,
    pub dinner: Dinner,
    pub hours: u32,
}

/// Answers to all the questions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mood {
    pub day: u32,
    pub time: Time,
    pub legolas: Hero,
    pub gimli: Hero,
}

impl Hero {
    fn draw(dice: &mut Dice) -> Self {
        Self {
            foot: dice.pick([Foot::Right, Foot::Left]),
            dinner: dice.pick([Dinner::Salad, Dinner::Burger, Dinner::Pizza, Dinner::Stew]),
            hours: dice.within(HOURS.min..=HOURS.max),
        }
    }

    fn critical(self) -> u32 {
        let foot = if self.foot == Foot::Right { 10 } else { 0 };
        let dinner = match self.dinner {
            Dinner::Salad => 20,
            Dinner::Burger => 15,
            Dinner::Pizza => 10,
            Dinner::Stew => 5,
        };
        let sleep = match self.hours {
            0..=4 => 0,
            5..=8 => 10,
            _ => 20,
        };
        match foot + dinner + sleep {
            0..=20 => 0,
            21..=35 => 10,
            _ => 25,
        }
    }
}

impl Mood {
    /// Answers at random.
    pub fn draw(dice: &mut Dice) -> Self {
        Self {
            day: dice.within(DAYS.min..=DAYS.max),
            time: dice.pick([Time::Morning, Time::Afternoon, Time::Night]),
            legolas: Hero::draw(dice),
            gimli: Hero::draw(dice),
        }
    }

    pub fn is_valid(&self) -> bool {
        DAYS.contains(self.day)
            && HOURS.contains(self.legolas.hours)
            && HOURS.contains(self.gimli.hours)
    }

    /// The dwarves' odds, then the elves'.
    pub fn odds(&self) -> [Odds; 2] {
        let humidity = match self.time {
            Time::Morning => 37,
            Time::Afternoon => 12,
            Time::Night => 25,
        };
        let wind = match self.day {
            0..=10 => 37,
            11..=20 => 25,
            _ => 12,
        };
        [
            Odds {
                miss: humidity,
                critical: self.gimli.critical(),
            },
            Odds {
                miss: wind,
                critical: self.legolas.critical(),
            },
        ]
    }
}

impl Default for Mood {
    /// An ordinary day: 25% misses and 10% criticals for everyone.
    fn default() -> Self {
        let hero = Hero {
            foot: Foot::Right,
            dinner: Dinner::Pizza,
            hours: 8,
        };
        Self {
            day: 15,
            time: Time::Night,
            legolas: hero,
            gimli: hero,
        }
    }
}
