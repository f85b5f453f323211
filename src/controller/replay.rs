//! Watching a recorded game of any kind.

use super::pace::Pace;
use super::{Key, World};
use crate::model::codebreaker::CodeBreaker;
use crate::model::engine::{Replay, Side};
use crate::model::games::AnyGame;
use crate::model::hangman::Hangman;
use crate::model::towers::Towers;

/// A replay of any kind.
#[derive(Debug)]
pub enum Reel {
    CodeBreaker(Box<Replay<CodeBreaker>>),
    Hangman(Box<Replay<Hangman>>),
    Towers(Box<Replay<Towers>>),
}

/// Runs the same generic code on whichever replay a [`Reel`] holds.
macro_rules! each_reel {
    ($reel:expr, $replay:ident => $body:expr) => {
        match $reel {
            Reel::CodeBreaker($replay) => $body,
            Reel::Hangman($replay) => $body,
            Reel::Towers($replay) => $body,
        }
    };
}

/// The replay screen.
#[derive(Debug)]
pub struct Watching {
    pub game: AnyGame,
    pub reel: Reel,
    pub pace: Pace,
    /// The first row shown, if the player has scrolled.
    pub top: Option<usize>,
}

/// What can be done in a replay.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Run(bool),
    Seek(usize),
    Speed(u64),
    Scroll(usize),
}

impl Watching {
    /// Starts playing, with `pause` milliseconds between steps or as suits the game.
    pub(super) fn new(game: AnyGame, pause: Option<u32>, now: u64) -> Self {
        let (reel, usual) = match &game {
            AnyGame::CodeBreaker(game) => (Reel::CodeBreaker(Box::new(Replay::new(game))), 1000),
            AnyGame::Hangman(game) => (Reel::Hangman(Box::new(Replay::new(game))), 1000),
            AnyGame::Towers(game) => (Reel::Towers(Box::new(Replay::new(game))), 200),
        };
        let mut watching = Self {
            game,
            reel,
            pace: Pace::new(pause.unwrap_or(usual).into()),
            top: None,
        };
        watching.pace.running = watching.steps() > 0;
        watching.pace.mark(now);
        watching
    }

    pub fn position(&self) -> usize {
        each_reel!(&self.reel, replay => replay.position())
    }

    pub fn steps(&self) -> usize {
        each_reel!(&self.reel, replay => replay.steps())
    }

    pub(super) fn tick(&self, world: &World) -> Option<u64> {
        self.pace.tick(world, matches!(self.reel, Reel::Towers(_)))
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        let leap = self.steps().div_ceil(10);
        Some(match key {
            Key::Enter | Key::Text(' ') => Message::Run(!self.pace.running),
            Key::Arrow(Side::West) => Message::Seek(self.position().saturating_sub(1)),
            Key::Arrow(Side::East) => Message::Seek(self.position() + 1),
            Key::Arrow(Side::North) => Message::Seek(self.position().saturating_sub(leap)),
            Key::Arrow(Side::South) => Message::Seek(self.position() + leap),
            Key::Text(sign @ ('+' | '=' | '-')) => Message::Speed(self.pace.nudged(sign != '-')),
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, message: Message, world: &World) {
        match message {
            Message::Run(running) => {
                if running && self.position() == self.steps() {
                    self.seek(0);
                    self.pace.mark(world.now);
                }
                self.pace.running = running && self.steps() > 0;
            }
            Message::Seek(position) => {
                if position == self.position() + 1 {
                    self.pace.mark(world.now);
                }
                self.pace.running = false;
                self.seek(position);
            }
            Message::Speed(speed) => self.pace.speed = speed,
            Message::Scroll(top) => self.top = Some(top),
        }
    }

    pub(super) fn advance(&mut self, world: &World) {
        let steps = self.pace.due(world.now) as usize;
        if steps > 0 {
            self.seek(self.position() + steps);
            self.pace.running = self.position() < self.steps();
        }
    }

    fn seek(&mut self, position: usize) {
        self.top = None;
        each_reel!(&mut self.reel, replay => replay.seek(position));
    }
}
