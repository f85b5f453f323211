//! The forecasts that a battle's screen keeps, so that drawing never works one out.

use super::Screen;
use crate::controller::games::Playable;
use crate::model::towers::{Battle, Forecast, Move, Order, Phase};

/// The forecast after a move that has not been made.
#[derive(Debug)]
pub struct Preview {
    pub play: Move,
    /// Whether the move is for the cursor's cell, and not the best that the computer finds.
    pub is_aimed: bool,
    pub forecast: Forecast,
}

impl<R: Battle + Playable> Screen<R> {
    /// Brings the forecast up to date with the game. One that takes many trials is too dear for
    /// every turn.
    pub(super) fn look_ahead(&mut self) {
        let state = self.state();
        let is_wanted = match state.phase() {
            Phase::Placing | Phase::Offer => true,
            Phase::Battle => !R::HAS_CHANCE || !state.field().has_begun(),
            Phase::Mood | Phase::Over(_) => false,
        };
        self.forecast = is_wanted.then(|| self.forecast_of(state));
        self.preview = self.work_out_preview();
    }

    /// All that the forecast depends on: how many moves have been made, and which wave it is of.
    pub(super) fn position(&self) -> (usize, Option<usize>) {
        (self.session.game.moves().len(), self.foreseen)
    }

    /// What the preview depends on besides: the order, and the move that a click would make.
    pub(super) fn aimed_move(&self) -> (Option<Order>, Option<Move>) {
        (
            self.order(),
            self.cursor.and_then(|cell| self.move_at(cell)),
        )
    }

    fn forecast_of(&self, state: &R) -> Forecast {
        match self.foreseen {
            Some(wave) => state.facing(wave).forecast(),
            None => state.forecast(),
        }
    }

    /// What the move under the cursor would bring, or else one more defender at its best.
    pub(super) fn work_out_preview(&self) -> Option<Preview> {
        let state = self.state();
        if !matches!(state.phase(), Phase::Placing | Phase::Offer) {
            return None;
        }
        let preview = |play, is_aimed| {
            let forecast = self.forecast_of(&state.after(play).ok()?);
            Some(Preview {
                play,
                is_aimed,
                forecast,
            })
        };
        let (order, aimed) = self.aimed_move();
        aimed
            .and_then(|play| preview(play, true))
            .or_else(|| match order {
                Some(Order::Recruit(race)) => preview(state.best_placement(race)?, false),
                Some(_) => None,
                None => preview(
                    state
                        .suggestion()
                        .filter(|play| matches!(play, Move::Place(..)))?,
                    false,
                ),
            })
    }
}
