//! A land with nobody on it, for battles, maps and the path editor. A cell is the unit of every length.

use iced::Color;
use iced::widget::canvas::Frame;

use super::scenery::Palette;
use crate::controller::Message;
use crate::model::towers::{Cell, Land, Terrain};
use crate::view::theme::{Colors, mix};
use crate::view::widget::art::{Art, Gesture};
use crate::view::widget::hash_of;
use crate::view::widget::pen::{Pen, Spot, arc, between};

/// Half of a road's width, with its edge and without.
const EDGE_REACH: f32 = 0.45;
const ROAD_REACH: f32 = 0.39;
/// The width of a river, with its banks and without.
const BANK_WIDTH: f32 = 1.5;
const RIVER_WIDTH: f32 = 1.2;
/// How round the board's corners are, as a share of its side.
const CORNER: f32 = 0.024;
/// How far the arrow at a road's start is from the road's colour towards that of text.
const ENTRANCE_STRENGTH: f32 = 0.6;
/// Trees bar no cell, so they keep further from every road than this: too far to be worth a post.
const TREE_DISTANCE: u32 = 2;
/// Of the cells that could have one, one in so many has a tree, and one in so many a tuft.
const CELLS_PER_TREE: u64 = 6;
const CELLS_PER_TUFT: u64 = 9;
const TREE_SIZE: f32 = 1.25;

pub fn middle(Cell(row, column): Cell) -> Spot {
    (f32::from(column) + 0.5, f32::from(row) + 0.5)
}

/// Makes a drawing of so many cells a side, `side` pixels square, report the cell under the pointer.
pub fn on_cell<'a>(
    drawing: Art<'a, Message>,
    size: u8,
    side: f32,
    message: impl Fn(Gesture, Option<Cell>) -> Option<Message> + 'a,
) -> Art<'a, Message> {
    let cell_side = side / f32::from(size);
    let index = move |pixels: f32| ((pixels / cell_side) as u8).min(size - 1);
    drawing.on_pointer(move |gesture, point| {
        let cell = point.map(|point| Cell(index(point.y), index(point.x)));
        message(gesture, cell)
    })
}

/// A pen whose unit is a cell.
pub fn pen<'a>(frame: &'a mut Frame, land: &Land) -> Pen<'a> {
    Pen::fitting(frame, land.size.into(), land.size.into())
}

/// Draws a land. No tree stands on any of `posts`.
pub fn draw(pen: &mut Pen, colors: &Colors, land: &Land, posts: &[Cell]) {
    let palette = Palette::new(land.scenery, colors);
    ground(pen, land.size.into(), palette.ground);
    let rivers: Vec<_> = land
        .rivers
        .iter()
        .map(|river| river_course(river, land.size))
        .collect();
    for (width, color) in [(BANK_WIDTH, palette.bank), (RIVER_WIDTH, palette.water)] {
        for river in &rivers {
            pen.line(river, width, color);
        }
    }
    let roads: Vec<_> = land
        .paths
        .iter()
        .map(|path| course(&bends(path), land.size))
        .collect();
    draw_roads(pen, &palette, &roads);
    for path in &land.paths {
        for step in path
            .windows(2)
            .filter(|step| land.rivers.iter().any(|river| river.contains(&step[0])))
        {
            bridge(pen, &palette, step[0], step[1]);
        }
        if let [first, second, ..] = path[..] {
            arrow(
                pen,
                first,
                second,
                mix(palette.road, colors.text, ENTRANCE_STRENGTH),
            );
        }
    }
    for cell in land.cells().filter(|cell| !posts.contains(cell)) {
        decorate(pen, &palette, land, cell);
    }
}

/// A square with round corners, from the pen's origin on. As one smooth shape, it would cost more
/// than all that stands on it.
pub fn ground(pen: &mut Pen, side: f32, color: Color) {
    let radius = side * CORNER;
    let (near, far) = (radius, side - radius);
    for center in [(near, near), (far, near), (near, far), (far, far)] {
        pen.disc(center, radius, color);
    }
    pen.block((0.0, near), (side, far - near), color);
    for top in [0.0, side - 2.0 * radius] {
        pen.block((near, top), (far - near, 2.0 * radius), color);
    }
}

/// Roads that run level or upright from spot to spot. All the edges go first, so that roads merge.
pub fn draw_roads(pen: &mut Pen, palette: &Palette, roads: &[Vec<Spot>]) {
    for (reach, color) in [(EDGE_REACH, palette.road_edge), (ROAD_REACH, palette.road)] {
        for road in roads {
            draw_road(pen, road, reach, color);
        }
    }
}

/// A block for each straight run and a rounding at each bend, which cost far less than one stroke.
fn draw_road(pen: &mut Pen, bends: &[Spot], reach: f32, color: Color) {
    for run in bends.windows(2) {
        let (from, to) = (run[0], run[1]);
        let (left, top) = (from.0.min(to.0), from.1.min(to.1));
        let (width, height) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        if width > 0.0 {
            pen.block((left, top - reach), (width, 2.0 * reach), color);
        } else {
            pen.block((left - reach, top), (2.0 * reach, height), color);
        }
    }
    for (index, &bend) in bends.iter().enumerate() {
        let neighbours = index
            .checked_sub(1)
            .map(|before| bends[before])
            .zip(bends.get(index + 1));
        match neighbours {
            Some((before, after)) if before.0 != after.0 && before.1 != after.1 => {
                pen.shape(&outer_corner(before, bend, *after, reach), color);
            }
            _ => pen.disc(bend, reach, color),
        }
    }
}

/// The quarter of a disc that the runs to and from a bend leave uncovered. It reaches a little way
/// into both, so that no seam shows.
fn outer_corner(before: Spot, bend: Spot, after: Spot, reach: f32) -> Vec<Spot> {
    const OVERLAP: f32 = 0.08;
    let away = |own: f32, first: f32, second: f32| (2.0 * own - first - second).signum() * reach;
    let (across, down) = (
        away(bend.0, before.0, after.0),
        away(bend.1, before.1, after.1),
    );
    let mut outline = arc((0.0, 0.0), 1.0, 0.25, 0.5, 6);
    outline.extend([(-OVERLAP, 1.0), (-OVERLAP, -OVERLAP), (1.0, -OVERLAP)]);
    outline
        .into_iter()
        .map(|(x, y)| (bend.0 + x * across, bend.1 + y * down))
        .collect()
}

/// A path's two ends, and the cells at which it turns or doubles back.
fn bends(path: &[Cell]) -> Vec<Cell> {
    let mut bends = Vec::from_iter(path.first().copied());
    for cells in path.windows(3) {
        let (before, after) = (cells[0], cells[2]);
        let turns = before.0 != after.0 && before.1 != after.1;
        if turns || before == after {
            bends.push(cells[1]);
        }
    }
    if path.len() > 1 {
        bends.extend(path.last());
    }
    bends
}

/// The middles of some cells. A line that starts at the board's edge comes from beyond it.
fn course(cells: &[Cell], size: u8) -> Vec<Spot> {
    let outside = cells
        .first()
        .filter(|_| cells.len() > 1)
        .and_then(|first| beyond(*first, size));
    outside
        .into_iter()
        .chain(cells.iter().copied().map(middle))
        .collect()
}

/// The spot just off the board from a cell on its edge.
fn beyond(cell: Cell, size: u8) -> Option<Spot> {
    let (x, y) = middle(cell);
    match cell {
        Cell(0, _) => Some((x, y - 1.0)),
        Cell(_, 0) => Some((x - 1.0, y)),
        Cell(row, _) if row + 1 == size => Some((x, y + 1.0)),
        Cell(_, column) if column + 1 == size => Some((x + 1.0, y)),
        _ => None,
    }
}

/// A river may also leave the board. Its corners are cut, and it sways so as not to look like a canal.
fn river_course(cells: &[Cell], size: u8) -> Vec<Spot> {
    const SWAY: f32 = 0.1;
    let mut line = course(cells, size);
    line.extend(cells.last().and_then(|last| beyond(*last, size)));
    cut_corners(&cut_corners(&line))
        .into_iter()
        .map(|(x, y)| (x + SWAY * y.sin(), y + SWAY * x.sin()))
        .collect()
}

fn cut_corners(line: &[Spot]) -> Vec<Spot> {
    let mut spots = Vec::from_iter(line.first().copied());
    for run in line.windows(2) {
        spots.extend([0.25, 0.75].map(|share| between(run[0], run[1], share)));
    }
    spots.extend(line.last());
    spots
}

/// Planks over a cell of water, across the way to the next cell.
fn bridge(pen: &mut Pen, palette: &Palette, cell: Cell, next: Cell) {
    const PLANKS: u8 = 5;
    const LENGTH: f32 = 1.7;
    const WIDTH: f32 = 1.0;
    let (x, y) = middle(cell);
    let pitch = LENGTH / f32::from(PLANKS);
    let mut board = |start: f32, length: f32, color| {
        if cell.row() == next.row() {
            pen.block((x + start, y - WIDTH / 2.0), (length, WIDTH), color);
        } else {
            pen.block((x - WIDTH / 2.0, y + start), (WIDTH, length), color);
        }
    };
    board(
        -LENGTH / 2.0,
        LENGTH,
        mix(palette.planks, Color::BLACK, 0.3),
    );
    for plank in 0..PLANKS {
        board(
            pitch * (f32::from(plank) + 0.08) - LENGTH / 2.0,
            pitch * 0.84,
            palette.planks,
        );
    }
}

/// A cell's rock, or by lot a tree or a tuft.
fn decorate(pen: &mut Pen, palette: &Palette, land: &Land, cell: Cell) {
    let lot = hash_of((cell, land.scenery));
    let is_clear = |lines: &[Vec<Cell>], room| {
        lines
            .iter()
            .flatten()
            .all(|other| other.distance(cell) > room)
    };
    match land.terrain(cell) {
        Terrain::Rock => palette.rock(&mut pen.at(middle(cell), 1.0)),
        Terrain::Path | Terrain::Water => {}
        Terrain::Grass if !is_clear(&land.rivers, 1) => {}
        Terrain::Grass
            if lot.is_multiple_of(CELLS_PER_TREE)
                && cell.row() > 0
                && is_clear(&land.paths, TREE_DISTANCE) =>
        {
            let (x, y) = middle(cell);
            palette.tree(&mut pen.at((x, y - 0.15), TREE_SIZE));
        }
        Terrain::Grass if lot.is_multiple_of(CELLS_PER_TUFT) => {
            let pen = &mut pen.at(middle(cell), 1.0);
            for (left, height) in [(-0.13, 0.13), (-0.02, 0.21), (0.09, 0.13)] {
                pen.block((left, 0.1 - height), (0.05, height), palette.tuft);
            }
        }
        Terrain::Grass => {}
    }
}

/// Faint lines between the cells, for while one is being chosen.
pub fn grid(pen: &mut Pen, colors: &Colors, size: u8) {
    const WIDTH: f32 = 0.03;
    let color = colors.text.scale_alpha(0.08);
    for line in (1..size).map(|index| f32::from(index) - WIDTH / 2.0) {
        pen.block((line, 0.0), (WIDTH, size.into()), color);
        pen.block((0.0, line), (size.into(), WIDTH), color);
    }
}

/// Tints a cell, all but its edge.
pub fn fill(pen: &mut Pen, Cell(row, column): Cell, color: Color) {
    pen.block(
        (f32::from(column) + 0.03, f32::from(row) + 0.03),
        (0.94, 0.94),
        color,
    );
}

/// A chevron on one cell that points at the next.
pub fn arrow(pen: &mut Pen, from: Cell, to: Cell, color: Color) {
    /// How far the tip is ahead of the cell's middle, and the ends are to each side of it.
    const TIP: f32 = 0.12;
    const SPREAD: f32 = 0.216;
    const WIDTH: f32 = 0.1;
    let (x, y) = middle(from);
    let (dx, dy) = (middle(to).0 - x, middle(to).1 - y);
    let spot = |ahead: f32, aside: f32| (x + dx * ahead + dy * aside, y + dy * ahead + dx * aside);
    let chevron = [spot(-TIP, -SPREAD), spot(TIP, 0.0), spot(-TIP, SPREAD)];
    pen.line(&chevron, WIDTH, color);
}

/// A frame round a cell.
pub fn outline(pen: &mut Pen, cell: Cell, color: Color) {
    const REACH: f32 = 0.45;
    const WIDTH: f32 = 0.08;
    let square = [
        (-1.0, -1.0),
        (1.0, -1.0),
        (1.0, 1.0),
        (-1.0, 1.0),
        (-1.0, -1.0),
    ];
    pen.at(middle(cell), REACH)
        .line(&square, WIDTH / REACH, color);
}
