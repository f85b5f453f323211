//! The drawing that advances with each failure: a gallows, or a snowman.

use iced::{Color, color};

use super::art::{Pen, arc, art};
use crate::model::preferences::Drawing;
use crate::view::theme::{Colors, mix};
use crate::view::{Element, Ui};

type Line = Vec<(f32, f32)>;

/// The six parts, in the order drawn.
fn parts(drawing: Drawing) -> [Line; 6] {
    let circle = |center, radius| arc(center, radius, 0.0, 1.0, 48);
    match drawing {
        Drawing::Gallows => [
            circle((66.0, 27.0), 10.0),
            vec![(66.0, 37.0), (66.0, 62.0)],
            vec![(66.0, 43.0), (53.0, 55.0)],
            vec![(66.0, 43.0), (79.0, 55.0)],
            vec![(66.0, 62.0), (55.0, 81.0)],
            vec![(66.0, 62.0), (77.0, 81.0)],
        ],
        Drawing::Snowman => [
            circle((50.0, 77.0), 18.0),
            arc((50.0, 48.0), 13.5, 0.58, 1.42, 48),
            arc((50.0, 26.0), 10.0, 0.57, 1.43, 48),
            vec![
                (37.0, 46.0),
                (22.0, 37.0),
                (20.0, 31.0),
                (22.0, 37.0),
                (16.0, 38.0),
            ],
            vec![
                (63.0, 46.0),
                (78.0, 37.0),
                (80.0, 31.0),
                (78.0, 37.0),
                (84.0, 38.0),
            ],
            vec![
                (38.0, 17.0),
                (62.0, 17.0),
                (57.0, 17.0),
                (57.0, 4.0),
                (43.0, 4.0),
                (43.0, 17.0),
            ],
        ],
    }
}

/// The first part of a line, by its number of segments.
fn start_of(line: &[(f32, f32)], part: f32) -> Line {
    let reach = part.clamp(0.0, 1.0) * (line.len() - 1) as f32;
    let (from, to) = (line[reach as usize], line[reach.ceil() as usize]);
    let tip = (
        from.0 + (to.0 - from.0) * reach.fract(),
        from.1 + (to.1 - from.1) * reach.fract(),
    );
    line[..=reach as usize]
        .iter()
        .copied()
        .chain((reach.fract() > 0.0).then_some(tip))
        .collect()
}

/// The drawing after `failures` of `allowed`: complete exactly when they are equal.
pub fn gallows<'a>(ui: Ui<'a>, failures: usize, allowed: usize, won: bool) -> Element<'a> {
    let (colors, drawing) = (ui.colors, ui.world.preferences.drawing);
    let shows = (drawing as u8, failures, allowed, won);
    art(colors, shows, move |frame| {
        draw(
            &mut Pen::fitting(frame, 100.0, 100.0),
            colors,
            drawing,
            progress(failures, allowed),
            won,
        )
    })
    .fill()
    .into()
}

/// How many of the six parts are drawn.
fn progress(failures: usize, allowed: usize) -> f32 {
    (failures * 6) as f32 / allowed as f32
}

fn draw(pen: &mut Pen, colors: &Colors, drawing: Drawing, progress: f32, won: bool) {
    let parts = parts(drawing);
    pen.line(
        &[(6.0, 97.0), (30.0, 95.8), (60.0, 95.6), (94.0, 97.0)],
        2.6,
        colors.line,
    );
    if drawing == Drawing::Gallows {
        pen.line(&[(66.0, 5.0), (66.0, 17.0)], 1.4, colors.muted);
        pen.line(&[(22.0, 95.0), (22.0, 4.0), (68.0, 4.0)], 3.8, colors.wood);
        pen.line(&[(22.0, 20.0), (38.0, 4.0)], 3.4, colors.wood);
    } else {
        let grounds = [
            (0, Color::WHITE),
            (1, Color::WHITE),
            (2, Color::WHITE),
            (5, color!(0xC8452F)),
        ];
        for (part, ground) in grounds
            .into_iter()
            .rev()
            .filter(|(part, _)| progress >= (part + 1) as f32)
        {
            pen.shape(
                &parts[part],
                if colors.dark && part < 3 {
                    colors.line
                } else {
                    ground
                },
            );
        }
        [
            (14.0, 14.0),
            (86.0, 12.0),
            (10.0, 62.0),
            (90.0, 66.0),
            (27.0, 5.0),
        ]
        .into_iter()
        .for_each(|at| pen.disc(at, 1.4, mix(colors.accent, colors.card, 0.5)));
    }
    for (index, part) in parts
        .iter()
        .enumerate()
        .filter(|(index, _)| progress < (index + 1) as f32)
    {
        pen.dashed(
            part,
            1.1,
            mix(
                colors.line,
                colors.muted,
                if (index as f32) < progress + 1.0 {
                    0.3
                } else {
                    0.15
                },
            ),
        );
    }
    for (index, part) in parts.iter().enumerate() {
        let ink = if drawing == Drawing::Snowman && matches!(index, 3 | 4) {
            colors.wood
        } else {
            colors.text
        };
        pen.line(&start_of(part, progress - index as f32), 2.2, ink);
    }
    let (head, (x, y)) = if drawing == Drawing::Gallows {
        (1.0, (66.0, 27.0))
    } else {
        (3.0, (50.0, 26.0))
    };
    if progress >= head {
        [-3.6, 3.6]
            .into_iter()
            .for_each(|side| pen.disc((x + side, y - 2.2), 1.2, colors.text));
        let smiles = won || drawing == Drawing::Snowman;
        pen.line(
            &if smiles {
                arc((x, y + 1.0), 4.8, 0.36, 0.64, 10)
            } else {
                arc((x, y + 9.0), 5.6, -0.11, 0.11, 10)
            },
            1.3,
            colors.text,
        );
        if drawing == Drawing::Snowman {
            pen.shape(
                &[(x - 0.6, y - 0.4), (x + 7.0, y + 1.6), (x - 0.6, y + 2.6)],
                color!(0xF58F4C),
            );
            [44.0, 51.0]
                .into_iter()
                .for_each(|y| pen.disc((x, y), 1.3, colors.text));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_failure_adds_to_the_drawing_and_only_the_last_completes_it() {
        for (drawing, allowed) in [Drawing::Gallows, Drawing::Snowman]
            .into_iter()
            .flat_map(|d| (1..=99).map(move |m| (d, m)))
        {
            let drawn = |failures| -> Vec<Line> {
                (0..)
                    .zip(parts(drawing))
                    .map(|(index, part)| {
                        start_of(&part, progress(failures, allowed) - index as f32)
                    })
                    .collect()
            };
            assert_eq!(drawn(allowed), parts(drawing));
            assert!((0..allowed).all(|failures| drawn(failures) != drawn(failures + 1)));
        }
    }
}
