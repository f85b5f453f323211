//! Recreo's own drawings. Each function here draws with a pen, and knows nothing of the window.

pub mod avatar;
pub mod confetti;
pub mod icons;
pub mod puppet;
pub mod snowman;

use iced::{Color, color};

use super::widget::pen::{Pen, SIDES, arc};

/// The size of the stage that the puppet and the snowman are drawn on.
pub const STAGE: (f32, f32) = (110.0, 100.0);

const INK: Color = color!(0x2B2622);
const BLUSH: Color = color!(0xF0917E);
const RED: Color = color!(0xC8452F);

/// What the puppet or the snowman shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    /// Not a whole number while the last one is being drawn.
    pub misses: f32,
    /// The misses that lose the game.
    pub allowed: usize,
    /// After a win, how far the celebration has got, from 0 to 1.
    pub joy: Option<f32>,
}

/// What a face shows.
#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Hopeful,
    Worried,
    Laughing,
}

impl Pose {
    fn share(self) -> f32 {
        self.misses / self.allowed as f32
    }

    fn mood(self) -> Mood {
        match self.joy {
            Some(_) => Mood::Laughing,
            None if self.share() > 0.5 => Mood::Worried,
            None => Mood::Hopeful,
        }
    }
}

/// A face on a head of radius 1.
fn face(pen: &mut Pen, mood: Mood) {
    for side in SIDES {
        pen.disc((side * 0.6, 0.26), 0.17, BLUSH);
        match mood {
            Mood::Laughing => pen.line(&arc((side * 0.36, -0.02), 0.17, -0.22, 0.22, 6), 0.1, INK),
            Mood::Hopeful | Mood::Worried => pen.disc((side * 0.34, -0.08), 0.11, INK),
        }
        if mood == Mood::Worried {
            pen.line(&[(side * 0.52, -0.3), (side * 0.22, -0.42)], 0.07, INK);
        }
    }
    match mood {
        Mood::Hopeful => pen.line(&arc((0.0, 0.16), 0.36, 0.38, 0.62, 8), 0.09, INK),
        Mood::Worried => pen.line(&arc((0.0, 0.82), 0.36, -0.1, 0.1, 8), 0.09, INK),
        Mood::Laughing => {
            pen.shape(&arc((0.0, 0.28), 0.38, 0.25, 0.75, 10), color!(0x8E1F2B));
            pen.oval((0.0, 0.54), (0.2, 0.11), BLUSH);
        }
    }
}

#[cfg(test)]
mod tests {
    use iced::Size;

    use super::*;
    use crate::view::testing::{Picture, TestWindow};
    use crate::view::theme::{Colors, LIGHT};
    use crate::view::widget::art::art;

    type Figure = fn(&mut Pen, &Colors, Pose);

    fn drawn(figure: Figure, misses: usize, allowed: usize, joy: Option<f32>) -> Picture {
        let pose = Pose {
            misses: misses as f32,
            allowed,
            joy,
        };
        let drawing = art::<()>("figure".into(), &LIGHT, (), move |frame| {
            figure(&mut Pen::fitting(frame, STAGE.0, STAGE.1), &LIGHT, pose);
        });
        TestWindow::new(Size::new(132.0, 120.0)).draw(drawing.into(), LIGHT.card)
    }

    #[test]
    fn every_miss_shows_however_many_are_allowed_and_every_win_ends_alike() {
        for figure in [puppet::draw as Figure, snowman::draw] {
            let [whole, won] = [drawn(figure, 1, 1, None), drawn(figure, 0, 1, Some(1.0))];
            assert!(whole != won);
            for allowed in (1..=13).chain([99]) {
                let pictures: Vec<_> = (0..=allowed)
                    .map(|misses| drawn(figure, misses, allowed, None))
                    .collect();
                assert!(
                    pictures.windows(2).all(|pair| pair[0] != pair[1]),
                    "{allowed}"
                );
                assert!(pictures[allowed] == whole, "{allowed}");
                assert!(
                    drawn(figure, allowed - 1, allowed, Some(1.0)) == won,
                    "{allowed}"
                );
            }
        }
    }
}
