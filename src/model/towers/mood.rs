//! The questions whose answers set the defenders' chances.

use serde::{Deserialize, Serialize};

use crate::model::engine::Dice;
use crate::model::input::Limits;

/// The days that the wind table covers.
pub const DAYS: Limits = Limits::new(1, 30);
/// The hours that a hero can have slept.
pub const HOURS: Limits = Limits::new(0, 12);

/// The chance of a miss, in percent, when the humidity or the wind is low.
const LOW_MISS: u32 = 12;
/// The chance of a miss, in percent, when the humidity or the wind is moderate.
const MODERATE_MISS: u32 = 25;
/// The chance of a miss, in percent, when the humidity or the wind is high.
const HIGH_MISS: u32 = 37;
/// The last day of high wind.
const LAST_HIGH_WIND_DAY: u32 = 10;
/// The last day of moderate wind. After it the wind is low.
const LAST_MODERATE_WIND_DAY: u32 = 20;

/// The most points with which a hero's race makes no critical hits.
const MOST_POINTS_FOR_NO_CRITICAL: u32 = 20;
/// The most points that give the low chance of a critical hit. More give the high one.
const MOST_POINTS_FOR_LOW_CRITICAL: u32 = 35;
/// The low chance of a critical hit, in percent.
const LOW_CRITICAL: u32 = 10;
/// The high chance of a critical hit, in percent.
const HIGH_CRITICAL: u32 = 25;

/// A race's chances on each attack, in percent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Odds {
    pub miss: u32,
    pub critical: u32,
}

impl Odds {
    /// Every attack is a plain hit.
    pub const CERTAIN: Self = Self {
        miss: 0,
        critical: 0,
    };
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
    fn random(dice: &mut Dice) -> Self {
        Self {
            foot: dice.pick([Foot::Right, Foot::Left]),
            dinner: dice.pick([Dinner::Salad, Dinner::Burger, Dinner::Pizza, Dinner::Stew]),
            hours: dice.within(HOURS.min..=HOURS.max),
        }
    }

    /// The points that a hero's answers earn, added up.
    fn points(self) -> u32 {
        let foot = match self.foot {
            Foot::Right => 10,
            Foot::Left => 0,
        };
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
        foot + dinner + sleep
    }

    /// The chance of a critical hit, in percent, for this hero's race.
    fn critical(self) -> u32 {
        let points = self.points();
        if points <= MOST_POINTS_FOR_NO_CRITICAL {
            0
        } else if points <= MOST_POINTS_FOR_LOW_CRITICAL {
            LOW_CRITICAL
        } else {
            HIGH_CRITICAL
        }
    }
}

impl Mood {
    /// Answers at random.
    pub fn random(dice: &mut Dice) -> Self {
        Self {
            day: dice.within(DAYS.min..=DAYS.max),
            time: dice.pick([Time::Morning, Time::Afternoon, Time::Night]),
            legolas: Hero::random(dice),
            gimli: Hero::random(dice),
        }
    }

    /// Whether the day and the hours slept are within their limits.
    pub fn is_valid(&self) -> bool {
        DAYS.contains(self.day)
            && HOURS.contains(self.legolas.hours)
            && HOURS.contains(self.gimli.hours)
    }

    /// The dwarves' odds, then the elves'.
    pub fn odds(&self) -> [Odds; 2] {
        let humidity_miss = match self.time {
            Time::Morning => HIGH_MISS,
            Time::Afternoon => LOW_MISS,
            Time::Night => MODERATE_MISS,
        };
        let wind_miss = if self.day <= LAST_HIGH_WIND_DAY {
            HIGH_MISS
        } else if self.day <= LAST_MODERATE_WIND_DAY {
            MODERATE_MISS
        } else {
            LOW_MISS
        };
        [
            Odds {
                miss: humidity_miss,
                critical: self.gimli.critical(),
            },
            Odds {
                miss: wind_miss,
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
