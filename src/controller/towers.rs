//! Playing Defending the Towers: the mood, placing, and the clock of the battle.

use super::pace::Pace;
use super::table::Table;
use super::{Key, World};
use crate::model::engine::Side;
use crate::model::towers::{Cell, Mood, Move, Phase, Race, Rejection, Towers};

/// How often a running battle is saved, in milliseconds.
const SAVE_EVERY: u64 = 2000;

/// The towers screen.
#[derive(Debug)]
pub struct Defending {
    pub table: Table<Towers>,
    pub pace: Pace,
    pub mood: Mood,
    preferred: Race,
    /// The cell under the pointer or the keyboard's cursor.
    pub cursor: Option<Cell>,
    pub refusal: Option<Rejection>,
    /// Whether the level just cleared is still showing, with its summary.
    pub summary: bool,
    /// Whether the battle was running when an offer stopped it.
    interrupted: bool,
    saved_at: u64,
}

/// What can be done in the towers.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Mood(Mood),
    RandomMood,
    Select(Race),
    Point(Option<Cell>),
    Place(Cell),
    Play(Move),
    Run(bool),
    Speed(u64),
    NextLevel,
}

impl Defending {
    pub(super) fn new(table: Table<Towers>) -> Box<Self> {
        Box::new(Self {
            pace: Pace::new(table.game.config().pause.into()),
            table,
            mood: Mood::default(),
            preferred: Race::Dwarf,
            cursor: None,
            refusal: None,
            summary: false,
            interrupted: false,
            saved_at: 0,
        })
    }

    /// The race that a click would place.
    pub fn race(&self) -> Option<Race> {
        let available = self.table.game.state().available();
        let race = available
            .iter()
            .find(|race| **race == self.preferred)
            .or(available.first());
        race.copied()
            .filter(|_| !self.summary && !self.table.game.is_over())
    }

    pub(super) fn tick(&self, world: &World) -> Option<u64> {
        self.pace
            .tick(world, true)
            .filter(|_| !self.table.game.header().resigned)
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        let state = self.table.game.state();
        let size = state.field().level().size;
        let key = if let Key::Text(letter) = key {
            Key::Text(letter.to_ascii_lowercase())
        } else {
            key
        };
        Some(match (key, state.phase()) {
            _ if self.table.game.is_over() => return None,
            (Key::Enter | Key::Text(' '), _) if self.summary => Message::NextLevel,
            _ if self.summary => return None,
            (Key::Enter, Phase::Mood) => Message::Play(Move::Mood(self.mood)),
            (_, Phase::Mood) => return None,
            (Key::Enter | Key::Text(' '), Phase::Battle) => Message::Run(!self.pace.running),
            (Key::Enter, _) => self.cursor.map_or(
                Message::Point(Some(Cell(size / 2, size / 2))),
                Message::Place,
            ),
            (Key::Arrow(side), Phase::Placing | Phase::Offer) => Message::Point(Some(
                self.cursor
                    .map_or(Cell(size / 2, size / 2), |cell| cell.towards(side, size)),
            )),
            (Key::Text('.') | Key::Arrow(Side::East), Phase::Battle) => Message::Play(Move::Step),
            (Key::Text('1'), _) => Message::Select(Race::Dwarf),
            (Key::Text('2'), _) => Message::Select(Race::Elf),
            (Key::Text('a'), Phase::Placing | Phase::Offer) => Message::Play(Move::Auto),
            (Key::Text('n'), Phase::Offer) => Message::Play(Move::Skip),
            (Key::Backspace | Key::Undo, _) => Message::Play(Move::Undo),
            (Key::Text(sign @ ('+' | '=' | '-')), _) => {
                Message::Speed(self.pace.nudged(sign != '-'))
            }
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) {
        self.refusal = None;
        let phase = self.table.game.state().phase();
        match message {
            _ if self.table.game.is_over() => {}
            Message::Mood(mood) => self.mood = mood,
            Message::RandomMood => self.mood = Mood::draw(&mut world.dice),
            Message::Select(race) => self.preferred = race,
            Message::Point(cell) => self.cursor = cell,
            Message::Place(cell) => {
                self.cursor = Some(cell);
                self.race()
                    .into_iter()
                    .for_each(|race| self.update(Message::Play(Move::Place(race, cell)), world));
            }
            Message::Play(Move::Auto)
                if !self.table.allows_help(Message::Play(Move::Auto), world) => {}
            Message::Play(Move::Step) if phase == Phase::Battle => {
                self.pace.running = false;
                self.pace.mark(world.now);
                self.turn(world);
                self.save(world);
            }
            Message::Play(play) => {
                self.refusal = self.table.play(play, world);
                if phase == Phase::Offer && self.refusal.is_none() {
                    self.pace.running = std::mem::take(&mut self.interrupted);
                }
            }
            Message::Run(true) => self.pace.running = phase == Phase::Battle,
            Message::Run(false) => self.stop(world),
            Message::Speed(speed) => self.pace.speed = speed,
            Message::NextLevel => (self.summary, self.cursor) = (false, None),
        }
    }

    /// Plays the turns that have fallen due.
    pub(super) fn advance(&mut self, world: &mut World) {
        let turns = if self.table.game.is_over() {
            0
        } else {
            self.pace.due(world.now)
        };
        for _ in 0..turns {
            if self.pace.running {
                self.turn(world);
            }
        }
        if turns > 0 && (!self.pace.running || world.now >= self.saved_at + SAVE_EVERY) {
            self.save(world);
        }
    }

    /// Plays a turn, and stops the clock at the next decision.
    fn turn(&mut self, world: &World) {
        let level = self.table.game.state().field().index;
        let moved = self.table.play_unsaved(Move::Step, world).is_ok();
        let state = self.table.game.state();
        self.summary = state.field().index > level;
        if !moved || self.summary || state.phase() != Phase::Battle {
            self.interrupted = std::mem::take(&mut self.pace.running) && !self.summary;
        }
    }

    fn save(&mut self, world: &mut World) {
        self.saved_at = world.now;
        self.table.save(world);
    }

    /// Pauses and saves.
    pub(super) fn stop(&mut self, world: &mut World) {
        self.pace.running = false;
        self.table.pause(world);
    }
}
