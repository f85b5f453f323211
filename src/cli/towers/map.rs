//! A level's board in characters, as the phrase `terminal-legend` explains them.

use crate::model::towers::{Cell, Field, Race};

/// The characters that a row's number takes up.
const LABEL_WIDTH: usize = 2;
/// The characters that a cell takes up, with the space before it.
const CELL_WIDTH: usize = 3;

/// The board, with numbered rows and columns.
pub fn draw(field: &Field) -> String {
    let size = field.level().size;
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
    let paths = &field.paths;
    if let Some(defender) = field.defenders.iter().find(|defender| defender.at == cell) {
        return match defender.race {
            Race::Dwarf => "D".into(),
            Race::Elf => "E".into(),
        };
    }
    if let Some(path) = paths.iter().position(|path| path.last() == Some(&cell)) {
        return format!("T{}", field.level().towers[path] + 1);
    }
    let mut orcs = field.orcs.iter();
    if orcs.any(|orc| paths[orc.path][orc.step] == cell) {
        "o".into()
    } else if paths.iter().any(|path| path[0] == cell) {
        ">".into()
    } else if field.on_path(cell) {
        "#".into()
    } else {
        ".".into()
    }
}
