//! How Code Breaker looks.

mod board;
mod coaching;
mod cover;
mod custom_board;
mod editor;
mod game;
mod guess_row;
mod guide;
mod help;
mod layout;
mod notes;
mod pairing;
mod palette;
mod play;
mod practice;
mod puzzle;
mod review;
mod set_code;
mod solver;
mod splits;
#[cfg(test)]
mod tests;

use iced::{Color, Fill, Point};

use super::widget::paint::{Painter, paint};
use super::widget::peg;
use super::{Element, GameView, ReplayMoment, Tile, Ui};
use crate::controller::Action;
use crate::controller::codebreaker::Destination;
use crate::controller::codebreaker::guide::{CODE, FIRST_GUESS};
use crate::controller::codebreaker::practice::Section;
use crate::model::codebreaker::puzzle::{Config, Ladder, Lesson};
use crate::model::codebreaker::{Code, CodeBreaker, Feedback};
use crate::model::engine::Game;
use crate::text::{Text, tr};

impl GameView for CodeBreaker {
    fn picture(ui: Ui<'_>) -> Element<'_> {
        let draw = move |painter: &mut Painter| draw_picture(painter, ui);
        paint(tr!(ui.text, "picture-codebreaker"), Fill, Fill, draw)
            .quiet()
            .into()
    }

    fn ground(ui: Ui<'_>) -> Color {
        ui.colors.sky
    }

    fn setup_line(ui: Ui<'_>) -> String {
        ui.text.board(ui.context.games.board)
    }

    fn other_ways(text: Text) -> Vec<(String, Action)> {
        vec![
            (
                tr!(text, "puzzles"),
                Action::go(Destination::Practice(Section::Puzzles)),
            ),
            (
                tr!(text, "tile-learn"),
                Action::go(Destination::Practice(Section::Lessons)),
            ),
            (tr!(text, "solver"), Action::go(Destination::Solver)),
        ]
    }

    fn tiles(ui: Ui<'_>) -> [Tile; 2] {
        let results = ui.context.own_progress();

        let level = Config::Level(Ladder::after(&results).level);
        [
            Tile {
                name: tr!(ui.text, "puzzles"),
                detail: ui.text.difficulty(level.difficulty()),
                action: Action::go(Destination::Practice(Section::Puzzles)),
            },
            Tile {
                name: tr!(ui.text, "tile-learn"),
                detail: tr!(
                    ui.text,
                    "so-many-of",
                    n = Lesson::learnt(&results),
                    of = Lesson::ALL.len()
                ),
                action: Action::go(Destination::Practice(Section::Lessons)),
            },
        ]
    }

    fn keys(text: Text) -> String {
        tr!(text, "keys-codebreaker")
    }

    fn guide() -> Option<Action> {
        Some(Action::go(Destination::Guide))
    }

    fn chart_title(text: Text) -> String {
        tr!(text, "chart-codebreaker")
    }

    fn mean_title(text: Text) -> String {
        tr!(text, "mean-codebreaker")
    }

    fn replay_board<'a>(&'a self, ui: Ui<'a>, moment: ReplayMoment<'a>) -> Element<'a> {
        let outcome = moment.outcome;
        board::replay(
            ui,
            self,
            moment,
            board::picture(ui, self, outcome),
            board::status(ui, self, outcome),
        )
    }

    fn review(game: &Game<Self>) -> Option<Action> {
        Some(Action::go(Destination::Review(Box::new(game.clone()))))
    }
}

/// Draws a covered code and two guesses at it, with their feedback if there is room.
///
/// Lengths are in pitches: the distance from one peg's centre to the next.
fn draw_picture(painter: &mut Painter, ui: Ui) {
    const NARROWEST_WITH_DOTS: f32 = 200.0;
    const PEGS_WIDTH: f32 = 4.0;
    const DOTS_WIDTH: f32 = 1.9;
    const ROW_HEIGHT: f32 = 1.08;
    const PEG_DIAMETER: f32 = 0.84;
    const FIRST_DOT: f32 = 4.45;
    const DOT_PITCH: f32 = 0.39;
    const DOT_DIAMETER: f32 = 0.3;

    let size = painter.size;
    let has_dots = size.width >= NARROWEST_WITH_DOTS;
    let width = if has_dots {
        PEGS_WIDTH + DOTS_WIDTH
    } else {
        PEGS_WIDTH
    };
    let pitch = (size.width / width)
        .min(size.height / (3.0 * ROW_HEIGHT))
        .floor();
    let left = (size.width - width * pitch) / 2.0;
    let at = |x: f32, line: f32| {
        Point::new(
            left + x * pitch,
            size.height / 2.0 + line * ROW_HEIGHT * pitch,
        )
    };
    let diameter = (pitch * PEG_DIAMETER).round();
    for place in 0..CODE.len() {
        peg::draw_hidden(painter, at(place as f32 + 0.5, -1.0), diameter);
    }
    for (line, guess) in [(0.0, FIRST_GUESS), (1.0, CODE)] {
        for (place, letter) in guess.into_iter().enumerate() {
            peg::draw(painter, at(place as f32 + 0.5, line), diameter, letter);
        }
        if has_dots {
            let Feedback { exact, misplaced } =
                Feedback::of(&Code::from_iter(guess), &Code::from_iter(CODE));
            for index in 0..exact + misplaced {
                let center = at(FIRST_DOT + f32::from(index) * DOT_PITCH, line);
                guess_row::draw_dot(
                    painter,
                    ui.colors,
                    center,
                    (pitch * DOT_DIAMETER).round(),
                    index < exact,
                );
            }
        }
    }
}
