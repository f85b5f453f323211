//! A battlefield in words, for a screen reader.

use super::battlefield::Battlefield;
use crate::controller::Message;
use crate::controller::towers::play;
use crate::model::towers::{Cell, Field, Race, Terrain};
use crate::text::{Text, tr};
use crate::view::widget::label::{Labelled, Part, Role};

/// The cell under the cursor, which is spoken as that moves; and the roads, the defenders and the
/// enemies, which are read on request.
pub fn parts(text: Text, battlefield: &Battlefield) -> Vec<Part<Message>> {
    let field = battlefield.field;
    let mut parts = Vec::new();
    if let Some(cell) = battlefield.aim.cursor.filter(|_| battlefield.takes_pointer) {
        parts.push(Labelled::new(Role::Text, cell_in_words(text, field, cell)));
        let press = play::Message::PressCell(cell).into();
        parts.push(Labelled::button(
            tr!(text, "label-press-cell", cell = text.cell(cell)),
            press,
        ));
    }
    if let Some(cell) = battlefield.aim.suggested {
        parts.push(Labelled::new(
            Role::Text,
            tr!(text, "label-good-post", cell = text.cell(cell)),
        ));
        parts.push(Labelled::new(Role::Text, tr!(text, "label-aim-keys")));
    }

    let mut lines = Vec::new();
    for (index, (path, tower)) in field.land.paths.iter().zip(&field.land.towers).enumerate() {
        lines.push(text.road(index, *tower, path));
    }
    for defender in &field.defenders {
        lines.push(format!(
            "{}: {}",
            text.race(defender.race),
            text.cell(defender.at)
        ));
    }
    for (cell, enemy) in enemies(text, field) {
        lines.push(format!("{enemy}: {}", text.cell(cell)));
    }
    parts.extend(
        lines
            .into_iter()
            .map(|line| Labelled::new(Role::Picture, line)),
    );
    parts.into_iter().map(Part::from).collect()
}

/// Each enemy's cell, with its kind and its life.
fn enemies(text: Text, field: &Field) -> impl Iterator<Item = (Cell, String)> {
    field.orcs.iter().filter_map(move |orc| {
        let cell = *field.land.paths[orc.path].get(orc.step())?;
        Some((
            cell,
            tr!(
                text,
                "label-enemy",
                one = text.one_enemy(orc.enemy),
                life = orc.life
            ),
        ))
    })
}

/// Where a cell is, what is on it, and on free grass how much road each race would reach.
fn cell_in_words(text: Text, field: &Field, cell: Cell) -> String {
    let land = &field.land;
    let road_reached = |race: Race| {
        let reached = land.cells().filter(|other| race.reaches(cell, *other));
        reached
            .filter(|other| land.terrain(*other) == Terrain::Path)
            .count()
    };
    let tower = land.tower_cells().into_iter().find(|(_, at)| *at == cell);
    let mut there = vec![match land.terrain(cell) {
        _ if let Some((tower, _)) = tower => tr!(text, "tower", n = tower + 1),
        _ if let Some(defender) = field.defender_at(cell) => text.race(defender.race),
        Terrain::Grass => tr!(
            text,
            "label-grass",
            dwarf = road_reached(Race::Dwarf),
            elf = road_reached(Race::Elf)
        ),
        Terrain::Path => tr!(text, "label-road-cell"),
        Terrain::Water => tr!(text, "label-water"),
        Terrain::Rock => tr!(text, "label-rock"),
    }];
    there.extend(
        enemies(text, field)
            .filter(|(at, _)| *at == cell)
            .map(|(_, enemy)| enemy),
    );
    format!("{}: {}", text.cell(cell), there.join(". "))
}
