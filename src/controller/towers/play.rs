//! Playing Defending the Towers: the mood, placing, and the clock of the battle.

use crate::controller::pace::Pace;
use crate::controller::session::Session;
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::engine::Side;
use crate::model::games::Listed;
use crate::model::towers::{Cell, Mood, Move, Phase, Race, Rejection, Towers};

/// How often a running battle is saved, in milliseconds.
const SAVE_EVERY: u64 = 2000;

/// The screen on which the towers are defended.
#[derive(Debug)]
pub struct Screen {
    pub session: Session<Towers>,
    pub pace: Pace,
    /// The answers to the mood questions so far.
    pub mood: Mood,
    /// The cell under the pointer or the keyboard's cursor.
    pub cursor: Option<Cell>,
    /// Why the last move was not made.
    pub rejection: Option<Rejection>,
    /// Whether the level just cleared is still showing, with its summary.
    pub shows_summary: bool,
    /// The race to place, as long as it has defenders left.
    preferred_race: Race,
    /// Whether the battle was running when an offer stopped it.
    was_interrupted: bool,
    saved_at: u64,
}

/// What can be done in the towers.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    SetMood(Mood),
    RandomMood,
    SelectRace(Race),
    MoveCursor(Option<Cell>),
    /// Places a defender of the selected race.
    Place(Cell),
    Play(Move),
    SetRunning(bool),
    SetSpeed(u64),
    NextLevel,
}

impl Screen {
    pub(super) fn new(session: Session<Towers>) -> Self {
        Self {
            pace: Pace::new(session.game.config().pause),
            session,
            mood: Mood::default(),
            cursor: None,
            rejection: None,
            shows_summary: false,
            preferred_race: Race::Dwarf,
            was_interrupted: false,
            saved_at: 0,
        }
    }

    pub fn state(&self) -> &Towers {
        self.session.game.state()
    }

    /// The race that a click would place.
    pub fn selected_race(&self) -> Option<Race> {
        if self.shows_summary || self.session.game.is_over() {
            return None;
        }
        let available = self.state().available();
        if available.contains(&self.preferred_race) {
            Some(self.preferred_race)
        } else {
            available.first().copied()
        }
    }

    /// Makes a move. `Auto` may ask first, `Step` pauses the clock, and settling an offer resumes it.
    fn play(&mut self, play: Move, now: u64) -> Vec<Action> {
        let phase = self.state().phase();
        if play == Move::Auto
            && let Err(question) = self.session.try_take_help(Message::Play(play))
        {
            return vec![*question];
        }
        if play == Move::Step && phase == Phase::Battle {
            self.pace.running = false;
            self.pace.note_turn(now);
            self.play_turn();
            return [self.save(now)]
                .into_iter()
                .chain(self.session.cue())
                .collect();
        }
        match self.session.play(play) {
            Ok(actions) => {
                if phase == Phase::Offer {
                    self.pace.running = std::mem::take(&mut self.was_interrupted);
                }
                actions
            }
            Err(rejection) => {
                self.rejection = Some(rejection);
                vec![Action::Cue(Cue::Refused)]
            }
        }
    }

    /// Plays a turn without saving it, and stops the clock at the next decision.
    fn play_turn(&mut self) {
        let level = self.state().field().level_index;
        let moved = self.session.play_unsaved(Move::Step).is_ok();
        self.shows_summary = self.state().field().level_index > level;
        if !moved || self.shows_summary || self.state().phase() != Phase::Battle {
            self.was_interrupted = self.pace.running && !self.shows_summary;
            self.pace.running = false;
        }
    }

    fn save(&mut self, now: u64) -> Action {
        self.saved_at = now;
        self.session.save()
    }

    fn battle_key(&self, key: Key) -> Option<Message> {
        match key {
            Key::Enter | Key::Text(' ') => Some(Message::SetRunning(!self.pace.running)),
            Key::Text('.') | Key::Arrow(Side::East) => Some(Message::Play(Move::Step)),
            _ => None,
        }
    }

    fn placing_key(&self, key: Key) -> Option<Message> {
        let size = self.state().field().level().size;
        let middle = Cell(size / 2, size / 2);
        Some(match (key, self.cursor) {
            (Key::Enter | Key::Arrow(_), None) => Message::MoveCursor(Some(middle)),
            (Key::Enter, Some(cell)) => Message::Place(cell),
            (Key::Arrow(side), Some(cell)) => Message::MoveCursor(Some(cell.towards(side, size))),
            (Key::Text('a' | 'A'), _) => Message::Play(Move::Auto),
            (Key::Text('n' | 'N'), _) if self.state().phase() == Phase::Offer => {
                Message::Play(Move::Skip)
            }
            _ => return None,
        })
    }

    /// A key that means the same while placing and during the battle.
    fn field_key(&self, key: Key) -> Option<Message> {
        Some(match key {
            Key::Text('1') => Message::SelectRace(Race::Dwarf),
            Key::Text('2') => Message::SelectRace(Race::Elf),
            Key::Backspace | Key::Undo => Message::Play(Move::Undo),
            _ => Message::SetSpeed(self.pace.speed_for(key)?),
        })
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        self.rejection = None;
        if self.session.game.is_over() {
            return Vec::new();
        }
        match message {
            Message::SetMood(mood) => self.mood = mood,
            Message::RandomMood => self.mood = Mood::random(&mut context.dice()),
            Message::SelectRace(race) => self.preferred_race = race,
            Message::MoveCursor(cell) => self.cursor = cell,
            Message::Place(cell) => {
                self.cursor = Some(cell);
                if let Some(race) = self.selected_race() {
                    return self.play(Move::Place(race, cell), context.now);
                }
            }
            Message::Play(play) => return self.play(play, context.now),
            Message::SetRunning(true) => self.pace.running = self.state().phase() == Phase::Battle,
            Message::SetRunning(false) => {
                self.pace.running = false;
                return self.session.save_progress();
            }
            Message::SetSpeed(speed) => self.pace.speed = speed,
            Message::NextLevel => {
                self.shows_summary = false;
                self.cursor = None;
            }
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        if self.session.game.is_over() {
            return None;
        }
        if self.shows_summary {
            return matches!(key, Key::Enter | Key::Text(' ')).then_some(Message::NextLevel);
        }
        match self.state().phase() {
            Phase::Mood => (key == Key::Enter).then_some(Message::Play(Move::Mood(self.mood))),
            Phase::Placing | Phase::Offer => self.placing_key(key).or(self.field_key(key)),
            Phase::Battle => self.battle_key(key).or(self.field_key(key)),
            Phase::Over(_) => None,
        }
    }

    fn leave(&mut self) {
        self.pace.running = false;
    }

    fn next_tick(&self, context: &Context) -> Option<u64> {
        if self.session.game.header().resigned {
            return None;
        }
        self.pace.next_tick(context, Towers::DESCRIPTION.glides)
    }

    /// Plays the turns that have fallen due.
    fn tick(&mut self, context: &Context) -> Vec<Action> {
        if self.session.game.is_over() {
            return Vec::new();
        }
        let turns = self.pace.take_due_turns(context.now);
        if turns == 0 {
            return Vec::new();
        }
        for _ in 0..turns {
            if self.pace.running {
                self.play_turn();
            }
        }
        let is_save_due = !self.pace.running || context.now >= self.saved_at + SAVE_EVERY;
        let save = is_save_due.then(|| self.save(context.now));
        save.into_iter().chain(self.session.cue()).collect()
    }
}
