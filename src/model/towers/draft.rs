//! A configuration as its file and its form hold it: any value may be left to the default.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::model::input::{Limits, NumberError, excerpt};

/// The keys that hold whole numbers. The other two are the pause and the paths file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Towers,
    Dwarves,
    Elves,
    ExtraDwarves,
    ExtraElves,
    DwarfOdds,
    ElfOdds,
}

impl Key {
    pub const ALL: [Self; 7] = [
        Self::Towers,
        Self::Dwarves,
        Self::Elves,
        Self::ExtraDwarves,
        Self::ExtraElves,
        Self::DwarfOdds,
        Self::ElfOdds,
    ];

    /// Where this key's values are among [`SLOTS`].
    pub fn slots(self) -> Range<usize> {
        const STARTS: [usize; 8] = [0, 2, 6, 10, 13, 16, 18, 20];
        STARTS[self as usize]..STARTS[self as usize + 1]
    }
}

const RESISTANCE: Limits = Limits::new(1, 1_000_000);
const SQUAD: Limits = Limits::new(0, 50);
const EXTRAS: Limits = Limits::new(0, 99);
const COST: Limits = Limits::new(0, 1_000_000);
const PERCENT: Limits = Limits::new(0, 100);

/// The limits and default of each number. The odds have no default: the player is asked.
#[rustfmt::skip]
pub const SLOTS: [(Limits, Option<u32>); 20] = [
    (RESISTANCE, Some(600)), (RESISTANCE, Some(600)),
    (SQUAD, Some(5)), (SQUAD, Some(0)), (SQUAD, Some(3)), (SQUAD, Some(4)),
    (SQUAD, Some(0)), (SQUAD, Some(5)), (SQUAD, Some(3)), (SQUAD, Some(4)),
    (EXTRAS, Some(10)), (COST, Some(50)), (COST, Some(0)),
    (EXTRAS, Some(10)), (COST, Some(0)), (COST, Some(50)),
    (PERCENT, None), (PERCENT, None),
    (PERCENT, None), (PERCENT, None),
];

/// Milliseconds between turns, unless a configuration says otherwise.
pub const DEFAULT_PAUSE: u32 = 200;
/// The longest pause, in milliseconds.
pub const LONGEST_PAUSE: u32 = 60_000;

/// The nine keys, with `None` for "use the default".
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub numbers: [Option<u32>; 20],
    /// Milliseconds.
    pub pause: Option<u32>,
    pub paths_file: Option<String>,
}

/// Why a value or a line of a configuration is wrong.
#[derive(Debug, Clone, PartialEq)]
pub enum ConfigError {
    Number(NumberError),
    Pause(String),
    UnknownKey(String),
    Count {
        key: String,
        expected: usize,
        given: usize,
    },
    NotAPair(String),
    /// The key was given another value on this earlier line.
    Repeated(String, usize),
}

/// Reads one number; `-1` is the default.
pub fn read_number(slot: usize, typed: &str) -> Result<Option<u32>, ConfigError> {
    if typed.trim() == "-1" {
        Ok(None)
    } else {
        SLOTS[slot]
            .0
            .parse(typed)
            .map(Some)
            .map_err(ConfigError::Number)
    }
}

/// Reads seconds, with a decimal point or comma, as milliseconds; `-1` is the default.
pub fn read_pause(typed: &str) -> Result<Option<u32>, ConfigError> {
    match typed
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .map(|seconds| seconds * 1000.0)
    {
        Ok(-1000.0) => Ok(None),
        Ok(pause) if (0.0..=f64::from(LONGEST_PAUSE)).contains(&pause) => {
            Ok(Some(pause.round() as u32))
        }
        _ => Err(ConfigError::Pause(excerpt(typed.trim()))),
    }
}

/// Milliseconds as the seconds that [`read_pause`] reads.
pub fn write_pause(pause: u32) -> String {
    (f64::from(pause) / 1000.0).to_string()
}
