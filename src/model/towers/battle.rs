//! What the classic game and the campaign have in common beyond their combat, so that one screen
//! and one terminal play both.

use super::{Enemy, Event, Field, Forecast, Move, Odds, Order, Phase, Race, Rejection, tactics};
use crate::model::engine::{Game, Outcome};
use crate::model::games::Listed;

/// How many stars a battle can earn.
pub const STARS: usize = 3;

/// What earns a star in a battle that is won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Stand,
    /// Each tower ends with at least so much resistance.
    Keep(u32),
    NoneThrough,
}

/// Why a tower fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Defeat {
    /// Counting from 0.
    pub tower: usize,
    /// The kind that took most from it on the last field, how many of them arrived, and their life.
    pub enemy: Enemy,
    pub arrived: u32,
    pub damage: u32,
    /// The defenders that reach no path.
    pub idle: usize,
}

/// Rules that are played on a [`Field`].
pub trait Battle: Listed<Move = Move, Event = Event, Rejection = Rejection> {
    /// Whether blows can miss, so that a forecast takes many trials.
    const HAS_CHANCE: bool;
    /// Every order that it has.
    const ORDERS: &[Order];

    fn phase(&self) -> Phase;

    fn field(&self) -> &Field;

    /// The level or the wave that it has reached, counting from 0.
    fn stage(&self) -> usize;

    /// The dwarves' odds and the elves', once they are known.
    fn odds(&self) -> Option<[Odds; 2]>;

    /// The resistance that each tower has left.
    fn towers(&self) -> [u32; 2];

    /// The resistance that each tower began with.
    fn full_towers(&self) -> [u32; 2];

    /// How many towers there are to defend, on all the fields together.
    fn tower_count(&self) -> usize;

    /// The milliseconds between turns.
    fn pause(&self) -> u32;

    /// The enemies killed on every field.
    fn killed(&self) -> u32;

    /// Whether any enemy has reached a tower, on any field.
    fn is_breached(&self) -> bool;

    /// The resistance that [`Goal::Keep`] asks for.
    fn resistance_to_keep(&self) -> u32;

    /// How many offers have been declined on this field.
    fn declined(&self) -> u32;

    /// How many of a race can still be placed before the first turn.
    fn to_place(&self, race: Race) -> u32;

    /// What a defender that is offered costs each tower.
    fn cost(&self, race: Race) -> [u32; 2];

    /// Whether an order can be given now, on some cell or other.
    fn check_order(&self, order: Order) -> Result<(), Rejection>;

    /// Whether the last placement or choice can still be taken back.
    fn can_undo(&self) -> bool;

    /// What [`Move::Auto`] would do next, if there is anything to decide.
    fn suggestion(&self) -> Option<Move>;

    /// The orders that can be given now.
    fn orders(&self) -> Vec<Order> {
        Self::ORDERS
            .iter()
            .copied()
            .filter(|order| self.check_order(*order).is_ok())
            .collect()
    }

    /// The races that can be placed now.
    fn available(&self) -> Vec<Race> {
        Race::ALL
            .into_iter()
            .filter(|race| self.check_order(Order::Recruit(*race)).is_ok())
            .collect()
    }

    /// The placement of one more of a race where the computer would put it.
    fn best_placement(&self, race: Race) -> Option<Move> {
        Some(Move::Place(race, tactics::best_post(self.field(), race)?))
    }

    fn forecast(&self) -> Forecast {
        Forecast::of(self.field(), self.odds().unwrap_or_default())
    }

    /// The battle as it would be if a later wave came now, for a forecast of that wave.
    fn facing(&self, _wave: usize) -> Self {
        self.clone()
    }

    /// The state that a move would lead to.
    fn after(&self, play: Move) -> Result<Self, Rejection> {
        let mut state = self.clone();
        state.play(&play)?;
        Ok(state)
    }

    /// Each goal, and whether it holds so far.
    fn goals(&self) -> [(Goal, bool); STARS] {
        let weakest = self.towers().into_iter().min().unwrap_or(0);
        let to_keep = self.resistance_to_keep();
        [
            (Goal::Stand, weakest > 0),
            (Goal::Keep(to_keep), weakest >= to_keep),
            (Goal::NoneThrough, !self.is_breached()),
        ]
    }

    /// The stars earned, which are none until the battle is won.
    fn stars(&self) -> usize {
        if self.outcome() != Some(Outcome::Won) {
            return 0;
        }
        self.goals().iter().filter(|(_, holds)| *holds).count()
    }

    /// Why a tower has fallen, if one has.
    fn defeat(&self) -> Option<Defeat> {
        let tower = self.towers().iter().position(|left| *left == 0)?;
        let field = self.field();
        let arrivals = || {
            field
                .breaches
                .iter()
                .filter(|orc| field.land.towers[orc.path] == tower)
        };
        let lives = |enemy| {
            arrivals()
                .filter(move |orc| orc.enemy == enemy)
                .map(|orc| orc.life)
        };
        let enemy = arrivals()
            .map(|orc| orc.enemy)
            .max_by_key(|enemy| lives(*enemy).sum::<u32>())?;
        let idle = field.defenders.iter().filter(|defender| {
            field
                .coverage(defender.race, defender.at)
                .all(|steps| steps == 0)
        });
        Some(Defeat {
            tower,
            enemy,
            arrived: lives(enemy).count() as u32,
            damage: lives(enemy).sum(),
            idle: idle.count(),
        })
    }
}

/// The single steps that a move stands for. Only [`Move::Run`] has more than one.
pub(super) fn unfold<R: Battle>(state: &R, play: Move) -> Vec<Move> {
    if play != Move::Run {
        return vec![play];
    }
    let mut ahead = state.clone();
    let mut steps = Vec::new();
    while let Ok(events) = ahead.play(&Move::Step) {
        steps.push(Move::Step);
        // A level with nobody to place follows the last with no change of phase.
        if events
            .iter()
            .any(|event| matches!(event, Event::LevelCleared(_)))
        {
            break;
        }
    }
    steps
}

/// The moves that led to the start of the level or the wave that a game has reached.
pub(super) fn moves_before_stage<R: Battle>(game: &Game<R>) -> Vec<Move> {
    let mut state = game.opening().clone();
    let mut moves = Vec::new();
    for play in game.moves() {
        if state.stage() == game.state().stage() && state.phase() != Phase::Mood {
            break;
        }
        if state.play(play).is_ok() {
            moves.push(*play);
        }
    }
    moves
}
