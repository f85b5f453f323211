//! A recorded game that can be moved through, forwards and backwards.

use super::game::Game;
use super::rules::Rules;

/// A position within a recorded game.
#[derive(Debug, Clone, PartialEq)]
pub struct Replay<R: Rules> {
    opening: R,
    steps: Vec<R::Move>,
    position: usize,
    state: R,
    events: Vec<R::Event>,
}

impl<R: Rules> Replay<R> {
    pub fn new(game: &Game<R>) -> Self {
        let mut state = game.opening().clone();
        let mut steps = Vec::new();
        for play in game.moves() {
            steps.extend(state.unfold(play));
            advance(&mut state, play);
        }
        Self {
            state: game.opening().clone(),
            opening: game.opening().clone(),
            steps,
            position: 0,
            events: Vec::new(),
        }
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    /// What the last step made happen.
    pub fn events(&self) -> &[R::Event] {
        &self.events
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    pub fn at_end(&self) -> bool {
        self.position == self.steps()
    }

    /// Goes to the state after `position` steps, or to the end.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.steps());
        if position < self.position {
            self.state = self.opening.clone();
            self.position = 0;
            self.events.clear();
        }
        for play in &self.steps[self.position..position] {
            self.events = advance(&mut self.state, play);
        }
        self.position = position;
    }
}

/// Makes a move that a `Game` has already accepted.
fn advance<R: Rules>(state: &mut R, play: &R::Move) -> Vec<R::Event> {
    let events = state.play(play);
    debug_assert!(events.is_ok());
    events.unwrap_or_default()
}
