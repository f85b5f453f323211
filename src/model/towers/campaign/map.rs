//! The maps, which are data in `resources/towers/campaign.ron`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::model::input::Limits;
use crate::model::towers::combat::Arrival;
use crate::model::towers::{Cell, Enemy, Land, Scenery};

/// Cells along each edge of every map.
const SIZE: u8 = 15;

/// The maps, in the order played.
static MAPS: LazyLock<Vec<Map>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../resources/towers/campaign.ron"))
        .expect("the tests read the embedded maps")
});

/// One of the maps, counting from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct MapNumber(u8);

impl MapNumber {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(12);
    pub const LIMITS: Limits = Limits::new(Self::FIRST.0 as u32, Self::LAST.0 as u32);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn previous(self) -> Option<Self> {
        Self::try_from(self.0 - 1).ok()
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn map(self) -> &'static Map {
        &MAPS[usize::from(self.0 - 1)]
    }
}

impl TryFrom<u8> for MapNumber {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        if Self::LIMITS.contains(number.into()) {
            Ok(Self(number))
        } else {
            Err("no such map")
        }
    }
}

impl From<MapNumber> for u8 {
    fn from(number: MapNumber) -> Self {
        number.0
    }
}

/// A land and its waves.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    scenery: Scenery,
    /// For each road, its tower counting from 0, and its ends and bends from the entrance on.
    roads: Vec<(usize, Vec<Cell>)>,
    /// The ends and bends of each river or lake, which may also run diagonally.
    #[serde(default)]
    rivers: Vec<Vec<Cell>>,
    #[serde(default)]
    rocks: Vec<Cell>,
    /// What each tower starts with, and what it must keep for a star.
    pub resistance: u32,
    pub keep: u32,
    /// How many defenders are placed before the first wave.
    pub squad: u32,
    pub waves: Vec<Wave>,
}

/// The enemies that come between two choices.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Wave(Vec<Pack>);

/// Enemies of one kind that march in file.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub kind: Enemy,
    pub count: u32,
    pub life: u32,
    /// The turns from one to the next.
    every: u32,
    /// The turns before the first.
    #[serde(default)]
    after: u32,
    /// Counting from 0.
    #[serde(default)]
    pub road: usize,
}

impl Map {
    pub fn land(&self) -> Land {
        Land {
            size: SIZE,
            scenery: self.scenery,
            paths: self
                .roads
                .iter()
                .map(|(_, bends)| cells_along(bends))
                .collect(),
            towers: self.roads.iter().map(|(tower, _)| *tower).collect(),
            rivers: self.rivers.iter().map(|bends| cells_along(bends)).collect(),
            rocks: self.rocks.clone(),
        }
    }
}

impl Wave {
    pub fn packs(&self) -> &[Pack] {
        &self.0
    }

    /// One pack for each kind of enemy in it, which counts those on all the roads.
    pub fn kinds(&self) -> Vec<Pack> {
        let mut kinds: Vec<Pack> = Vec::new();
        for pack in &self.0 {
            match kinds.iter_mut().find(|known| known.kind == pack.kind) {
                Some(known) => known.count += pack.count,
                None => kinds.push(*pack),
            }
        }
        kinds
    }

    /// Its enemies, in the order that they enter.
    pub(super) fn arrivals(&self) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        for pack in &self.0 {
            arrivals.extend((0..pack.count).map(|index| Arrival {
                turn: pack.after + index * pack.every,
                path: pack.road,
                enemy: pack.kind,
                life: pack.life..=pack.life,
            }));
        }
        arrivals.sort_by_key(|arrival| arrival.turn);
        arrivals
    }
}

/// Every cell of a line that goes straight from each of these to the next.
fn cells_along(bends: &[Cell]) -> Vec<Cell> {
    let nearer = |from: u8, to: u8| from.saturating_add_signed(to.cmp(&from) as i8);
    let mut cells = Vec::from_iter(bends.first().copied());
    for bend in bends {
        while let Some(last) = cells.last().filter(|last| *last != bend) {
            cells.push(Cell(
                nearer(last.row(), bend.row()),
                nearer(last.column(), bend.column()),
            ));
        }
    }
    cells
}
