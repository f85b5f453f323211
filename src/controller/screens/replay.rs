//! Watching a recorded game of any kind.

use crate::controller::pace::Pace;
use crate::controller::{Action, Context, Key, ScreenState};
use crate::model::engine::Side;
use crate::model::games::{AnyGame, AnyReplay};

/// How many presses of Up or Down cross a whole game.
const LEAPS_PER_GAME: usize = 10;

/// The replay screen.
#[derive(Debug)]
pub struct Screen {
    pub game: AnyGame,
    pub replay: AnyReplay,
    pub pace: Pace,
    /// The first row shown, if the player has scrolled.
    pub top: Option<usize>,
}

/// What can be done in a replay.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    SetRunning(bool),
    /// Pauses after so many steps.
    Seek(usize),
    SetSpeed(u64),
    Scroll(usize),
}

impl Screen {
    /// Starts playing, with `pause` milliseconds between steps, or as suits the game.
    pub fn new(game: AnyGame, pause: Option<u32>, now: u64) -> Self {
        let replay = game.replay();
        let mut pace = Pace::new(pause.unwrap_or(game.kind().description().replay_pause));
        pace.running = replay.steps() > 0;
        pace.note_turn(now);
        Self {
            game,
            replay,
            pace,
            top: None,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.replay.position() == self.replay.steps()
    }

    fn seek(&mut self, position: usize) {
        self.top = None;
        self.replay.seek(position);
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::SetRunning(running) => {
                if running && self.is_at_end() {
                    self.seek(0);
                    self.pace.note_turn(context.now);
                }
                self.pace.running = running && self.replay.steps() > 0;
            }
            Message::Seek(position) => {
                // One step forward is animated, as it would be when running.
                if position == self.replay.position() + 1 {
                    self.pace.note_turn(context.now);
                }
                self.pace.running = false;
                self.seek(position);
            }
            Message::SetSpeed(speed) => self.pace.speed = speed,
            Message::Scroll(top) => self.top = Some(top),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        let position = self.replay.position();
        let leap = self.replay.steps().div_ceil(LEAPS_PER_GAME);
        Some(match key {
            Key::Enter | Key::Text(' ') => Message::SetRunning(!self.pace.running),
            Key::Arrow(Side::West) => Message::Seek(position.saturating_sub(1)),
            Key::Arrow(Side::East) => Message::Seek(position + 1),
            Key::Arrow(Side::North) => Message::Seek(position.saturating_sub(leap)),
            Key::Arrow(Side::South) => Message::Seek(position + leap),
            _ => Message::SetSpeed(self.pace.speed_for(key)?),
        })
    }

    fn next_tick(&self, context: &Context) -> Option<u64> {
        let glides = self.game.kind().description().glides;
        self.pace.next_tick(context, glides)
    }

    fn tick(&mut self, context: &Context) -> Vec<Action> {
        let steps = self.pace.take_due_turns(context.now) as usize;
        if steps > 0 {
            self.seek(self.replay.position() + steps);
            self.pace.running = !self.is_at_end();
        }
        Vec::new()
    }
}
