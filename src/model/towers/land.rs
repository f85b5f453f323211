//! The ground that a battle is fought on.

use serde::Deserialize;

use super::{Cell, Path};

/// The most paths that any land has.
pub const MOST_PATHS: usize = 3;

/// What a land looks like. It changes no rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub enum Scenery {
    Meadow,
    Autumn,
    Desert,
    Snow,
    Waste,
}

/// A board with nobody on it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Land {
    /// Cells along each edge.
    pub size: u8,
    pub scenery: Scenery,
    pub paths: Vec<Path>,
    /// The tower that each path leads to, counting from 0.
    pub towers: Vec<usize>,
    /// The cells of each river or lake, each touching the one before. A path crosses by a bridge.
    pub rivers: Vec<Vec<Cell>>,
    pub rocks: Vec<Cell>,
}

/// What a cell is made of. A defender can stand only on grass.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Grass,
    Path,
    Water,
    Rock,
}

impl Land {
    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell(row, column)))
    }

    pub fn terrain(&self, cell: Cell) -> Terrain {
        if self.paths.iter().any(|path| path.contains(&cell)) {
            Terrain::Path
        } else if self.rivers.iter().any(|river| river.contains(&cell)) {
            Terrain::Water
        } else if self.rocks.contains(&cell) {
            Terrain::Rock
        } else {
            Terrain::Grass
        }
    }

    /// Each tower, counting from 0, with its cell. A path that is only begun has none yet.
    pub fn tower_cells(&self) -> Vec<(usize, Cell)> {
        let mut cells = Vec::new();
        for (path, &tower) in self.paths.iter().zip(&self.towers) {
            if let [_, .., last] = path[..]
                && !cells.contains(&(tower, last))
            {
                cells.push((tower, last));
            }
        }
        cells
    }
}
