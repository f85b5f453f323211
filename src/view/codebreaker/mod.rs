//! How Code Breaker looks.

mod board;
mod custom_board;
mod guess_row;
mod palette;
mod play;
mod review;
mod solver;
#[cfg(test)]
mod tests;

use guess_row::RowLayout;
use iced::widget::{column, row};
use iced::{Fill, Point, Size};

use super::widget::paint::{Painter, paint};
use super::widget::peg;
use super::{Element, GameView, ReplayMoment, Ui};
use crate::controller::Action;
use crate::controller::codebreaker::Destination;
use crate::model::codebreaker::{Clue, CodeBreaker, Feedback, Letter};
use crate::model::engine::Game;
use crate::text::{Text, tr};

/// The example in the rules: the code AECB, and the guess ABCD.
const EXAMPLE_CODE: [Letter; 4] = [0, 4, 2, 1];
const EXAMPLE_GUESS: [Letter; 4] = [0, 1, 2, 3];
const EXAMPLE_ROOM: Size = Size::new(500.0, 40.0);

impl GameView for CodeBreaker {
    fn picture(ui: Ui<'_>) -> Element<'_> {
        let draw = move |painter: &mut Painter| draw_picture(painter, ui);
        paint(tr!(ui.text, "picture-codebreaker"), Fill, Fill, draw).into()
    }

    fn setup_line(ui: Ui<'_>) -> String {
        ui.text.board(ui.context.games.board)
    }

    fn other_ways(text: Text) -> Vec<(String, Action)> {
        vec![(tr!(text, "solver"), Action::go(Destination::Solver))]
    }

    fn keys(text: Text) -> String {
        tr!(text, "keys-codebreaker")
    }

    fn example(ui: Ui<'_>) -> Option<Element<'_>> {
        let clue = example_clue(EXAMPLE_GUESS);
        let layout = RowLayout::new(clue.guess.len(), 1, EXAMPLE_ROOM, true);
        let draw = move |painter: &mut Painter| layout.draw_clue(painter, ui, &clue);
        Some(
            paint(
                ui.text.guess_with_feedback(0, &clue),
                Fill,
                layout.height,
                draw,
            )
            .into(),
        )
    }

    fn chart_title(text: Text) -> String {
        tr!(text, "chart-codebreaker")
    }

    fn mean_title(text: Text) -> String {
        tr!(text, "mean-codebreaker")
    }

    fn replay_board<'a>(&'a self, ui: Ui<'a>, moment: ReplayMoment<'a>) -> Element<'a> {
        let width = board::side_width(ui, self.board());
        let rows = board::rows(ui, self, None, moment.top, moment.on_scroll);
        let side = column![board::status(ui, self, moment.outcome, width)].width(width);
        row![ui.full_card(rows), side]
            .spacing(ui.space.cards)
            .into()
    }

    fn review(game: &Game<Self>) -> Option<Action> {
        Some(Action::go(Destination::Review(Box::new(game.clone()))))
    }
}

/// The name of the field in which a code is typed, and the board that it must fit.
pub fn secret_form(ui: Ui<'_>) -> (String, Element<'_>) {
    let board = ui.context.games.board;
    let rule = tr!(
        ui.text,
        "secret-board",
        board = ui.text.board(board),
        last = board.last_letter()
    );
    (tr!(ui.text, "secret-code"), ui.muted(rule).into())
}

fn example_clue(guess: [Letter; 4]) -> Clue {
    let guess = guess.into_iter().collect();
    let feedback = Feedback::of(&guess, &EXAMPLE_CODE.into_iter().collect());
    Clue { guess, feedback }
}

/// Draws the example's guess and then its code, with their feedback if there is room.
///
/// Lengths are in pitches: the distance from one peg's centre to the next.
fn draw_picture(painter: &mut Painter, ui: Ui) {
    const NARROWEST_WITH_DOTS: f32 = 200.0;
    const PEGS_WIDTH: f32 = 4.0;
    const DOTS_WIDTH: f32 = 2.2;
    const MARGIN: f32 = 0.2;
    const ROW_HEIGHT: f32 = 1.2;
    const PEG_DIAMETER: f32 = 0.86;
    const FIRST_DOT: f32 = 4.55;
    const DOT_PITCH: f32 = 0.47;
    const DOT_DIAMETER: f32 = 0.36;

    let size = painter.size;
    let has_dots = size.width >= NARROWEST_WITH_DOTS;
    let width = if has_dots {
        PEGS_WIDTH + DOTS_WIDTH
    } else {
        PEGS_WIDTH
    };
    let pitch = (size.width / (width + MARGIN))
        .min(size.height / (2.0 * ROW_HEIGHT))
        .floor();
    let left = (size.width - width * pitch) / 2.0;
    for (line, guess) in [(-0.5, EXAMPLE_GUESS), (0.5, EXAMPLE_CODE)] {
        let at = |x: f32| {
            Point::new(
                left + x * pitch,
                size.height / 2.0 + line * ROW_HEIGHT * pitch,
            )
        };
        for (place, letter) in guess.into_iter().enumerate() {
            let diameter = (pitch * PEG_DIAMETER).round();
            peg::draw(painter, at(place as f32 + 0.5), diameter, letter);
        }
        if has_dots {
            let Feedback { exact, misplaced } = example_clue(guess).feedback;
            for index in 0..exact + misplaced {
                let center = at(FIRST_DOT + f32::from(index) * DOT_PITCH);
                let diameter = (pitch * DOT_DIAMETER).round();
                guess_row::draw_dot(painter, ui.colors, center, diameter, index < exact);
            }
        }
    }
}
