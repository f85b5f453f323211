//! The [pictures](super::pictures) as widgets, with their labels and their motion.

use std::hash::Hash;

use iced::widget::{container, space, stack};
use iced::{Color, Fill};

use super::pictures::{Pose, STAGE, avatar, confetti, puppet, snowman};
use super::widget::art::art;
use super::widget::easing::settle;
use super::widget::pen::Pen;
use super::{Element, Ui};
use crate::controller::Cue;
use crate::model::engine::Outcome;
use crate::model::players::Avatar;
use crate::model::preferences::Drawing;
use crate::text::tr;

impl<'a> Ui<'a> {
    /// A square drawing, which `draw` makes in one unit round the pen's origin.
    pub fn icon(
        self,
        label: String,
        side: f32,
        depends_on: impl Hash,
        draw: impl Fn(&mut Pen) + 'a,
    ) -> Element<'a> {
        // Every icon has this one closure, so `art` cannot tell them apart by itself.
        let depends_on = (depends_on, std::any::type_name_of_val(&draw));
        let icon = art(label, self.colors, depends_on, move |frame| {
            draw(&mut Pen::fitting(frame, 1.0, 1.0).at((0.5, 0.5), 1.0));
        });
        icon.square(side).into()
    }

    pub fn avatar(self, avatar: Avatar, diameter: f32) -> Element<'a> {
        self.icon(self.text.avatar(avatar), diameter, avatar, move |pen| {
            avatar::draw(&mut pen.at((0.0, 0.0), 0.5), avatar);
        })
    }

    /// A red stroke across a key, which `label` gives the meaning of.
    pub fn strike(self, label: String) -> Element<'a> {
        let color = self.colors.bad;
        let stroke = art(label, self.colors, (), move |frame| {
            Pen::fitting(frame, 1.0, 1.0).line(&[(0.21, 0.79), (0.79, 0.21)], 0.05, color);
        });
        stroke.into()
    }

    /// The player's puppet or snowman, after so many of the allowed misses.
    pub fn figure(self, misses: usize, allowed: usize, outcome: Option<Outcome>) -> Element<'a> {
        let context = self.context;
        let is_won = outcome == Some(Outcome::Won);
        let unfinished = match context.moment() {
            Some(moment) if matches!(moment.cue, Cue::Answered { .. } | Cue::Missed) => {
                1.0 - settle(moment.progress)
            }
            _ if misses == allowed => 1.0 - settle(context.progress(Cue::Lost)),
            _ => 0.0,
        };
        let pose = Pose {
            misses: (misses as f32 - unfinished).max(0.0),
            allowed,
            joy: is_won.then(|| context.progress(Cue::Won)),
        };
        let drawing = context.personal().drawing;
        let label = match drawing {
            _ if !is_won => tr!(self.text, "label-drawing", used = misses, allowed = allowed),
            Drawing::Gallows => tr!(self.text, "label-puppet-free"),
            Drawing::Snowman => tr!(self.text, "label-snowman-whole"),
        };
        let depends_on = (
            drawing as u8,
            pose.misses.to_bits(),
            allowed,
            pose.joy.map(f32::to_bits),
        );
        let figure = art(label, self.colors, depends_on, move |frame| {
            let pen = &mut Pen::fitting(frame, STAGE.0, STAGE.1);
            match drawing {
                Drawing::Gallows => puppet::draw(pen, self.colors, pose),
                Drawing::Snowman => snowman::draw(pen, self.colors, pose),
            }
        });
        figure.into()
    }

    /// That figure on its stage.
    pub fn staged_figure(
        self,
        misses: usize,
        allowed: usize,
        outcome: Option<Outcome>,
    ) -> Element<'a> {
        self.stage(
            self.figure(misses, allowed, outcome),
            self.figure_ground(),
            outcome,
        )
    }

    /// The ground that suits the player's figure.
    pub fn figure_ground(self) -> Color {
        match self.context.personal().drawing {
            Drawing::Gallows => self.colors.sand,
            Drawing::Snowman => self.colors.sky,
        }
    }

    /// A picture on a ground, filling its place, with confetti round it after a win.
    pub fn stage(
        self,
        picture: impl Into<Element<'a>>,
        ground: Color,
        outcome: Option<Outcome>,
    ) -> Element<'a> {
        let picture = container(picture).center(Fill).padding(self.space.small);
        let confetti = (outcome == Some(Outcome::Won)).then(|| self.confetti());
        self.inset(
            stack![space().width(Fill).height(Fill), confetti, picture],
            ground,
        )
        .into()
    }

    /// Confetti that fills its place.
    pub fn confetti(self) -> Element<'a> {
        let progress = self.context.progress(Cue::Won);
        let draw = move |frame: &mut _| confetti::draw(frame, progress);
        art(
            tr!(self.text, "label-confetti"),
            self.colors,
            progress.to_bits(),
            draw,
        )
        .into()
    }
}
