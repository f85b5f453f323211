//! Playing a battle, classic or of the campaign: giving orders, and its clock.

mod keys;
mod outlook;

use outlook::Preview;

use super::mood;
use crate::controller::games::Playable;
use crate::controller::pace::Pace;
use crate::controller::session::Session;
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::preferences::Choice;
use crate::model::towers::{Battle, Cell, Event, Forecast, Mood, Move, Order, Phase, Rejection};

/// How often a running battle is saved, in milliseconds.
const SAVE_EVERY: u64 = 2000;

/// The screen on which the towers are defended.
#[derive(Debug)]
pub struct Screen<R: Battle> {
    pub session: Session<R>,
    pub pace: Pace,
    /// The cell under the pointer or the keyboard's cursor.
    pub cursor: Option<Cell>,
    /// Why the last move was not made.
    pub rejection: Option<Rejection>,
    /// Whether the level just cleared is still showing, with its summary.
    pub shows_summary: bool,
    /// Whether offers are declined unasked, which lasts until an orc gets through.
    pub skips_offers: bool,
    /// The post of the defender that has been picked up to be moved.
    pub lifted: Option<Cell>,
    /// A later wave, counting from 0, that the forecast is of until the coming one starts.
    pub foreseen: Option<usize>,
    /// What will happen if nothing changes. `None` while there is nothing to decide by it.
    pub forecast: Option<Forecast>,
    pub preview: Option<Preview>,
    /// The order that the player has picked. Read it through [`Self::order`].
    picked: Option<Order>,
    /// Whether the battle was running when an offer or an aim stopped it.
    was_interrupted: bool,
    saved_at: u64,
}

/// What can be done in a battle.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    RandomMood,
    /// Picks an order to be aimed, or gives one that needs no cell.
    Pick(Order),
    DropOrder,
    MoveCursor(Option<Cell>),
    /// Gives the order that has been picked.
    PressCell(Cell),
    Play(Move),
    SkipOffers(bool),
    /// Turns the forecast to a later wave, or back to the coming one.
    Foresee(Option<usize>),
    SetRunning(bool),
    SetSpeed(u64),
    NextLevel,
}

impl<R: Battle + Playable> Screen<R> {
    pub(super) fn new(session: Session<R>) -> Self {
        let mut screen = Self {
            pace: Pace::new(session.game.state().pause()),
            session,
            cursor: None,
            rejection: None,
            shows_summary: false,
            skips_offers: false,
            lifted: None,
            foreseen: None,
            forecast: None,
            preview: None,
            picked: None,
            was_interrupted: false,
            saved_at: 0,
        };
        screen.look_ahead();
        screen
    }

    pub fn state(&self) -> &R {
        self.session.game.state()
    }

    /// The order that a click would give. Only placing, which costs nothing, starts with one:
    /// a click meant for something else must not buy a defender.
    pub fn order(&self) -> Option<Order> {
        if self.shows_summary || self.session.game.is_over() {
            return None;
        }
        let orders = self.state().orders();
        let picked = self.picked.filter(|order| orders.contains(order));
        match self.state().phase() {
            Phase::Placing => picked.or(orders.first().copied()),
            _ => picked,
        }
    }

    /// The move that a click on a cell would make.
    fn move_at(&self, cell: Cell) -> Option<Move> {
        match self.order()? {
            Order::Recruit(race) => Some(Move::Place(race, cell)),
            Order::Upgrade => Some(Move::Upgrade(cell)),
            Order::Relocate => Some(Move::Relocate(self.lifted?, cell)),
            Order::Volley => Some(Move::Volley(cell)),
            Order::Repair => None,
        }
    }

    fn refuse(&mut self, rejection: Rejection) -> Vec<Action> {
        self.rejection = Some(rejection);
        vec![Action::Cue(Cue::Refused)]
    }

    /// Picks an order, or drops it if it was picked already. Aiming a volley stops the clock.
    fn pick(&mut self, order: Order, now: u64) -> Vec<Action> {
        if let Err(rejection) = self.state().check_order(order) {
            return self.refuse(rejection);
        }
        if self.picked == Some(order) && self.state().phase() != Phase::Placing {
            self.drop_order();
            return Vec::new();
        }
        self.picked = Some(order);
        self.lifted = None;
        match order {
            Order::Repair => return self.play(Move::Repair, now),
            Order::Volley => {
                let field = self.state().field();
                self.cursor = field.orcs.first().map(|oldest| field.cell_of(oldest));
                self.was_interrupted = std::mem::take(&mut self.pace.running);
            }
            // The keyboard's cursor starts where the order can be given.
            Order::Upgrade | Order::Relocate if self.cursor.is_none() => {
                self.cursor = self.state().field().defenders.first().map(|first| first.at);
            }
            Order::Recruit(_) | Order::Upgrade | Order::Relocate => {}
        }
        Vec::new()
    }

    /// Forgets the order, and lets a battle that was stopped for it go on.
    fn drop_order(&mut self) {
        self.picked = None;
        self.lifted = None;
        if self.state().phase() == Phase::Battle {
            let was_running = std::mem::take(&mut self.was_interrupted);
            if was_running && self.state().field().has_begun() {
                self.pace.running = true;
            }
        }
    }

    fn press_cell(&mut self, cell: Cell, now: u64) -> Vec<Action> {
        self.cursor = Some(cell);
        let is_held = self.state().field().defender_at(cell).is_some();
        match (self.order(), self.move_at(cell)) {
            (Some(Order::Relocate), _) if is_held => {
                let puts_back = self.lifted == Some(cell);
                self.lifted = if puts_back { None } else { Some(cell) };
                vec![Action::Cue(Cue::Taken)]
            }
            (Some(Order::Relocate), None) => self.refuse(Rejection::NoDefender),
            (_, Some(play)) => self.play(play, now),
            (_, None) => Vec::new(),
        }
    }

    /// Makes a move. `Auto` may ask first, and `Step` pauses the clock.
    fn play(&mut self, play: Move, now: u64) -> Vec<Action> {
        let phase = self.state().phase();
        if play == Move::Auto
            && let Err(question) = self.session.try_take_help(Message::Play(play))
        {
            return vec![*question];
        }
        let actions = if play == Move::Step && phase == Phase::Battle {
            self.pace.running = false;
            self.pace.note_turn(now);
            self.play_turn();
            [self.save(now)]
                .into_iter()
                .chain(self.session.cue())
                .collect()
        } else {
            match self.session.play(play) {
                Ok(actions) => actions,
                Err(rejection) => return self.refuse(rejection),
            }
        };
        if matches!(play, Move::Volley(_)) {
            self.pace.note_turn(now);
        }
        // The race stays picked from one placement to the next.
        let goes_on_placing = phase == Phase::Placing && self.state().phase() == Phase::Placing;
        if !goes_on_placing && play != Move::Step {
            self.drop_order();
        }
        actions
    }

    /// Plays a turn without saving it, and stops the clock at the next decision.
    fn play_turn(&mut self) {
        self.foreseen = None;
        let moved = self.session.play_unsaved(Move::Step).is_ok();
        let events = &self.session.events;
        self.shows_summary = !self.session.game.is_over()
            && events
                .iter()
                .any(|event| matches!(event, Event::LevelCleared(_)));
        if self.is_just_breached() {
            self.skips_offers = false;
        }
        if self.skips_offers && self.state().phase() == Phase::Offer {
            let _ = self.session.play_unsaved(Move::Skip);
        }
        if !moved || self.shows_summary || self.state().phase() != Phase::Battle {
            self.was_interrupted = self.pace.running && !self.shows_summary;
            self.pace.running = false;
            self.picked = None;
        }
    }

    /// Whether an enemy reached a tower in the last move.
    fn is_just_breached(&self) -> bool {
        self.session
            .events
            .iter()
            .any(|event| matches!(event, Event::Breached { .. }))
    }

    fn set_running(&mut self, running: bool) -> Vec<Action> {
        if self.state().phase() != Phase::Battle {
            return Vec::new();
        }
        self.drop_order();
        self.pace.running = running;
        if running {
            Vec::new()
        } else {
            self.session.save_progress()
        }
    }

    /// Does what a message asks. Once the game is over, only the cursor moves.
    fn handle(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::MoveCursor(cell) => self.cursor = cell,
            _ if self.session.game.is_over() => {}
            Message::RandomMood => {
                let mood = Mood::random(&mut context.dice());
                return vec![Action::Choose(Choice::Mood(mood))];
            }
            Message::Pick(order) => return self.pick(order, context.now),
            Message::DropOrder => self.drop_order(),
            Message::PressCell(cell) => return self.press_cell(cell, context.now),
            Message::Play(play) => return self.play(play, context.now),
            Message::SkipOffers(skips) => {
                self.skips_offers = skips;
                if skips && self.state().phase() == Phase::Offer {
                    return self.play(Move::Skip, context.now);
                }
            }
            Message::SetRunning(running) => return self.set_running(running),
            Message::SetSpeed(speed) => self.pace.speed = speed,
            Message::Foresee(wave) if !self.state().field().has_begun() => self.foreseen = wave,
            Message::Foresee(_) => {}
            Message::NextLevel => {
                self.shows_summary = false;
                self.cursor = None;
            }
        }
        Vec::new()
    }

    fn save(&mut self, now: u64) -> Action {
        self.saved_at = now;
        self.session.save()
    }
}

impl<R: Battle + Playable> ScreenState for Screen<R> {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        self.rejection = None;
        let (position, aim) = (self.position(), self.aimed_move());
        let actions = self.handle(message, context);
        if self.position() != position {
            self.look_ahead();
        } else if self.aimed_move() != aim {
            self.preview = self.work_out_preview();
        }
        actions
    }

    fn key(&self, key: Key, context: &Context) -> Option<Message> {
        if self.session.game.is_over() {
            None
        } else if self.shows_summary {
            matches!(key, Key::Enter | Key::Text(' ')).then_some(Message::NextLevel)
        } else if self.state().phase() == Phase::Mood {
            (key == Key::Enter).then(|| Message::Play(Move::Mood(mood(context))))
        } else {
            self.board_key(key).or(self.phase_key(key))
        }
    }

    fn leave(&mut self) {
        self.pace.running = false;
    }

    fn next_tick(&self, context: &Context) -> Option<u64> {
        if self.session.game.header().resigned {
            return None;
        }
        self.pace.next_tick(context, R::DESCRIPTION.glides)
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
            self.play_turn();
            // However fast the clock, a breach gets a frame and a sound.
            if !self.pace.running || self.is_just_breached() {
                break;
            }
        }
        self.look_ahead();
        let is_save_due = !self.pace.running || context.now >= self.saved_at + SAVE_EVERY;
        let save = is_save_due.then(|| self.save(context.now));
        save.into_iter().chain(self.session.cue()).collect()
    }
}
