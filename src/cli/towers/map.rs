//! A board in characters, as the phrases `terminal-legend` and `terminal-legend-campaign` explain them.

use crate::model::towers::{Cell, Enemy, Field, Race, Terrain};

/// The characters that a row's number takes up.
const LABEL_WIDTH: usize = 2;
/// The characters that a cell takes up, with the space before it.
const CELL_WIDTH: usize = 3;

/// The board, with numbered rows and columns.
pub fn draw(field: &Field) -> String {
    let size = field.land.size;
    let mut map = " ".repeat(LABEL_WIDTH);
    for column in 0..size {
        map += &format!("{column:>CELL_WIDTH$}");
    }
    for row in 0..size {
        map += &format!("\n{row:>LABEL_WIDTH$}");
        for column in 0..size {
            map += &format!("{:>CELL_WIDTH$}", symbol(field, Cell(row, column)));
        }
    }
    map
}

/// The topmost thing on a cell.
fn symbol(field: &Field, cell: Cell) -> String {
    if let Some(defender) = field.defender_at(cell) {
        let letter = match defender.race {
            Race::Dwarf => 'D',
            Race::Elf => 'E',
        };
        return match defender.upgrades {
            0 => letter.into(),
            upgrades => format!("{letter}{upgrades}"),
        };
    }
    if let Some((tower, _)) = field.land.tower_cells().iter().find(|(_, at)| *at == cell) {
        return format!("T{}", tower + 1);
    }
    let enemy = field.orcs.iter().find(|orc| field.cell_of(orc) == cell);
    let symbol = match (enemy.map(|orc| orc.enemy), field.land.terrain(cell)) {
        (Some(Enemy::Orc), _) => 'o',
        (Some(Enemy::Runner), _) => 'r',
        (Some(Enemy::ShieldBearer), _) => 's',
        (Some(Enemy::Swarm), _) => 'w',
        (Some(Enemy::Troll), _) => 'X',
        _ if field
            .land
            .paths
            .iter()
            .any(|path| path.first() == Some(&cell)) =>
        {
            '>'
        }
        (None, Terrain::Path) => '#',
        (None, Terrain::Water) => '~',
        (None, Terrain::Rock) => '^',
        (None, Terrain::Grass) => '.',
    };
    symbol.into()
}
