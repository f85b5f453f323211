//! The grass and the roads, for battles and the path editor. A cell is the unit of every length.

use iced::Color;
use iced::widget::canvas::Frame;

use crate::controller::Message;
use crate::model::towers::{Cell, Level, Path};
use crate::view::theme::{Colors, mix};
use crate::view::widget::art::{Art, Gesture};
use crate::view::widget::pen::{Pen, Spot};

/// Half of a road's width.
const ROAD_REACH: f32 = 0.42;
/// How far the arrow at a road's start is from the road's colour towards that of text.
const ENTRANCE_STRENGTH: f32 = 0.7;

pub fn middle(Cell(row, column): Cell) -> Spot {
    (f32::from(column) + 0.5, f32::from(row) + 0.5)
}

/// Makes a drawing of a level, `side` pixels square, report the cell under the pointer.
pub fn on_cell<'a>(
    drawing: Art<'a, Message>,
    level: &'static Level,
    side: f32,
    message: impl Fn(Gesture, Option<Cell>) -> Option<Message> + 'a,
) -> Art<'a, Message> {
    let cell_side = side / f32::from(level.size);
    let index = move |pixels: f32| ((pixels / cell_side) as u8).min(level.size - 1);
    drawing.on_pointer(move |gesture, point| {
        let cell = point.map(|point| Cell(index(point.y), index(point.x)));
        message(gesture, cell)
    })
}

/// Draws the grass and the roads, and returns a pen whose unit is a cell.
pub fn draw<'a>(frame: &'a mut Frame, colors: &Colors, level: &Level, paths: &[Path]) -> Pen<'a> {
    let size = f32::from(level.size);
    let mut pen = Pen::fitting(frame, size, size);
    let [light, dark] = colors.grass;
    pen.block((0.0, 0.0), (size, size), light);
    for Cell(row, column) in level.cells() {
        if (row + column) % 2 == 1 {
            fill(&mut pen, Cell(row, column), dark);
        }
    }
    for path in paths {
        draw_road(&mut pen, path, colors.road);
        if let [first, second, ..] = path[..] {
            let color = mix(colors.road, colors.text, ENTRANCE_STRENGTH);
            arrow(&mut pen, first, second, color);
        }
    }
    pen
}

/// A block for each straight run and a disc at each bend, which cost far less than one stroke.
fn draw_road(pen: &mut Pen, path: &Path, color: Color) {
    let bends = bends(path);
    for run in bends.windows(2) {
        let (from, to) = (run[0], run[1]);
        let (left, top) = (from.0.min(to.0), from.1.min(to.1));
        let (width, height) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        if width > 0.0 {
            pen.block((left, top - ROAD_REACH), (width, 2.0 * ROAD_REACH), color);
        } else {
            pen.block((left - ROAD_REACH, top), (2.0 * ROAD_REACH, height), color);
        }
    }
    for bend in bends {
        pen.disc(bend, ROAD_REACH, color);
    }
}

/// A path's two ends, and the cells at which it turns or doubles back.
fn bends(path: &Path) -> Vec<Spot> {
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
    bends.into_iter().map(middle).collect()
}

pub fn fill(pen: &mut Pen, Cell(row, column): Cell, color: Color) {
    pen.block((column.into(), row.into()), (1.0, 1.0), color);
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
