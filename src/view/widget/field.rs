//! The battlefield, for play, replays and the path editor.

use iced::{Color, color};

use super::art::{Art, Gesture, Pen, arc, art};
use super::figures;
use crate::controller::Message;
use crate::model::towers::{Blow, Cell, Field, Level, Path, Race};
use crate::view::theme::{Colors, mix};

/// The middle of a cell, with a cell as the unit.
pub fn middle(Cell(row, column): Cell) -> (f32, f32) {
    (f32::from(column) + 0.5, f32::from(row) + 0.5)
}

fn between(from: (f32, f32), to: (f32, f32), part: f32) -> (f32, f32) {
    (
        from.0 + (to.0 - from.0) * part,
        from.1 + (to.1 - from.1) * part,
    )
}

/// Makes a square drawing of `side` pixels report the cell under the pointer.
pub fn pointing<'a>(
    art: Art<'a>,
    level: &'static Level,
    side: f32,
    message: impl Fn(Gesture, Option<Cell>) -> Option<Message> + 'a,
) -> Art<'a> {
    let index =
        move |pixels: f32| ((pixels / side * f32::from(level.size)) as u8).min(level.size - 1);
    art.on_pointer(move |gesture, point| {
        message(
            gesture,
            point.map(|point| Cell(index(point.y), index(point.x))),
        )
    })
}

/// Draws the grass and the roads, and returns a pen whose unit is a cell.
pub fn terrain<'a>(
    frame: &'a mut iced::widget::canvas::Frame,
    colors: &Colors,
    level: &Level,
    paths: &[Path],
) -> Pen<'a> {
    let size = f32::from(level.size);
    let mut pen = Pen::fitting(frame, size, size);
    pen.block((0.0, 0.0), (size, size), colors.grass[0]);
    for Cell(row, column) in level.cells().filter(|cell| (cell.0 + cell.1) % 2 == 1) {
        pen.block((column.into(), row.into()), (1.0, 1.0), colors.grass[1]);
    }
    for path in paths.iter().filter(|path| !path.is_empty()) {
        // One block for each straight run and a disc at each bend cost far less than a stroke.
        let bends = (0..path.len()).filter(|step| {
            *step == 0
                || path.get(step + 1).is_none_or(|next| {
                    next.0 != path[step - 1].0 && next.1 != path[step - 1].1
                        || *next == path[step - 1]
                })
        });
        let corners: Vec<_> = bends.map(|step| middle(path[step])).collect();
        for (from, to) in corners.iter().zip(&corners[1..]) {
            let (width, height) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
            let (pad_x, pad_y) = if width > 0.0 {
                (0.0, 0.42)
            } else {
                (0.42, 0.0)
            };
            pen.block(
                (from.0.min(to.0) - pad_x, from.1.min(to.1) - pad_y),
                (width + 2.0 * pad_x, height + 2.0 * pad_y),
                colors.road,
            );
        }
        corners
            .iter()
            .for_each(|corner| pen.disc(*corner, 0.42, colors.road));
        if let [first, second, ..] = path[..] {
            arrow(&mut pen, first, second, mix(colors.road, colors.text, 0.7));
        }
    }
    pen
}

/// A chevron on one cell that points at the next.
pub fn arrow(pen: &mut Pen, from: Cell, to: Cell, color: Color) {
    let ((x, y), next) = (middle(from), middle(to));
    let (dx, dy) = ((next.0 - x) * 0.12, (next.1 - y) * 0.12);
    pen.line(
        &[
            (x - dx - 1.8 * dy, y - dy - 1.8 * dx),
            (x + dx, y + dy),
            (x - dx + 1.8 * dy, y - dy + 1.8 * dx),
        ],
        0.1,
        color,
    );
}

/// A frame round a cell.
pub fn outline(pen: &mut Pen, cell: Cell, color: Color) {
    pen.at(middle(cell), 0.45).line(
        &[
            (-1.0, -1.0),
            (1.0, -1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
            (-1.0, -1.0),
        ],
        0.18,
        color,
    );
}

/// A defender that may be about to be placed.
#[derive(Clone, Copy)]
pub struct Aim {
    pub race: Race,
    pub cell: Cell,
    pub allowed: bool,
}

/// A level as it stands, `glide` of the way through its last turn. `health` is each tower's share of resistance.
pub fn battlefield<'a>(
    colors: &'static Colors,
    field: &'a Field,
    health: [f32; 2],
    glide: f32,
    aim: Option<Aim>,
) -> Art<'a> {
    let orcs: Vec<_> = field.orcs.iter().map(|orc| (orc.step, orc.life)).collect();
    let posts: Vec<_> = field.defenders.iter().map(|defender| defender.at).collect();
    let shows = (
        &field.paths,
        orcs,
        posts,
        health.map(f32::to_bits),
        glide.to_bits(),
        aim.map(|aim| (aim.race as u8, aim.cell, aim.allowed)),
    );
    art(colors, shows, move |frame| {
        let mut pen = terrain(frame, colors, field.level(), &field.paths);
        if let Some(aim) = aim.filter(|aim| aim.allowed) {
            for cell in field
                .level()
                .cells()
                .filter(|cell| aim.race.reaches(aim.cell, *cell))
            {
                let covers = field.on_path(cell);
                pen.block(
                    (cell.1.into(), cell.0.into()),
                    (1.0, 1.0),
                    colors.accent.scale_alpha(if covers { 0.5 } else { 0.2 }),
                );
                if covers {
                    pen.disc(middle(cell), 0.12, colors.card);
                }
            }
        }
        let arriving = field.last_turn.breaches.iter().filter(|_| glide < 1.0);
        for orc in field.orcs.iter().chain(arriving) {
            let path = &field.paths[orc.path];
            let place = between(
                middle(path[orc.step.saturating_sub(1)]),
                middle(path[orc.step]),
                glide,
            );
            figures::orc(
                &mut pen.at(
                    place,
                    if orc.step == 0 {
                        0.4 + 0.55 * glide
                    } else {
                        0.95
                    },
                ),
                orc.life as f32 / orc.full_life as f32,
            );
        }
        for (index, (path, tower)) in field.paths.iter().zip(&field.level().towers).enumerate() {
            let place = middle(path[path.len() - 1]);
            if field.last_turn.breaches.iter().any(|orc| orc.path == index) {
                burst(&mut pen.at(place, 0.7 + 0.5 * glide), color!(0xF0614A));
            }
            figures::tower(&mut pen.at(place, 1.0), tower + 1, health[*tower]);
        }
        field.defenders.iter().for_each(|defender| {
            figures::defender(&mut pen.at(middle(defender.at), 1.0), defender.race)
        });
        if glide < 1.0 || !field.is_cleared() {
            attacks(&mut pen, colors, field, glide);
        }
        if let Some(aim) = aim {
            outline(
                &mut pen,
                aim.cell,
                if aim.allowed {
                    colors.accent
                } else {
                    colors.bad
                },
            );
            let mut pen = pen.at(middle(aim.cell), 0.85);
            if aim.allowed {
                figures::defender(&mut pen, aim.race);
            } else {
                [-0.3, 0.3]
                    .into_iter()
                    .for_each(|x| pen.line(&[(x, -0.3), (-x, 0.3)], 0.12, colors.bad));
            }
        }
    })
}

/// Arrows in flight and axes in their swing, then sparks where they land. A paused turn keeps its sparks.
fn attacks(pen: &mut Pen, colors: &Colors, field: &Field, glide: f32) {
    const FLIGHT: f32 = 0.6;
    for attack in &field.last_turn.attacks {
        let (from, to) = (middle(attack.from), middle(attack.to));
        let part = glide / FLIGHT;
        match (attack.race, attack.blow) {
            (Race::Elf, _) if part < 1.0 => pen.line(
                &[
                    between(from, to, (part - 0.25).max(0.1)),
                    between(from, to, part.max(0.15)),
                ],
                0.06,
                colors.text,
            ),
            (Race::Dwarf, _) if part < 1.0 => {
                let head = between(from, to, 0.3 + 0.6 * part);
                pen.line(&[between(from, to, 0.25), head], 0.09, colors.wood);
                pen.shape(&arc(head, 0.22, part, part + 0.55, 5), color!(0xDCE3EA));
            }
            (_, Blow::Miss) => {}
            (_, Blow::Critical) => burst(&mut pen.at(to, 0.45), color!(0xFFD23F)),
            _ if attack.kills => burst(&mut pen.at(to, 0.32), color!(0xEDF1EA)),
            _ => burst(&mut pen.at(between(to, from, 0.08), 0.18), Color::WHITE),
        }
    }
}

/// A star of radius 1.
fn burst(pen: &mut Pen, color: Color) {
    let points = arc((0.0, 0.0), 1.0, 0.0, 1.0, 12).into_iter().enumerate();
    pen.shape(
        &points
            .map(|(index, (x, y))| {
                if index % 2 == 0 {
                    (x, y)
                } else {
                    (x * 0.45, y * 0.45)
                }
            })
            .collect::<Vec<_>>(),
        color,
    );
}
