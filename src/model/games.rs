//! The list of the games, and the types that hold any one of them.
//!
//! A new game starts here: once it is a [`Kind`], the compiler asks for everything else.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::codebreaker::{Board, Code, CodeBreaker};
use super::engine::{Description, Dice, Difficulty, Game, Header, Record, Replay, Rules};
use super::hangman::Hangman;
use super::towers::Towers;
use super::{hangman, towers};

/// Rules that are in this list.
#[diagnostic::on_unimplemented(note = "implement it in the game's folder under `src/model`")]
pub trait Listed: Rules {
    const KIND: Kind;
    const DESCRIPTION: &Description;

    /// The ranking that games of this configuration belong to.
    fn ranking_key(config: &Self::Config) -> RankingKey;

    fn into_any(game: Game<Self>) -> AnyGame;
}

/// The games, in the order shown.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
pub enum Kind {
    CodeBreaker,
    Hangman,
    Towers,
}

/// A game of any kind.
#[derive(Debug, Clone, PartialEq)]
pub enum AnyGame {
    CodeBreaker(Box<Game<CodeBreaker>>),
    Hangman(Box<Game<Hangman>>),
    Towers(Box<Game<Towers>>),
}

/// A record of any kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, derive_more::From)]
pub enum AnyRecord {
    CodeBreaker(Box<Record<CodeBreaker>>),
    Hangman(Box<Record<Hangman>>),
    Towers(Box<Record<Towers>>),
}

/// A replay of any kind.
#[derive(Debug, derive_more::From)]
pub enum AnyReplay {
    CodeBreaker(Box<Replay<CodeBreaker>>),
    Hangman(Box<Replay<Hangman>>),
    Towers(Box<Replay<Towers>>),
}

/// A configuration, as far as it decides which games are ranked together.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum RankingKey {
    CodeBreaker(Board),
    Hangman(hangman::Config),
    /// The difficulty, and a fingerprint of the resolved values and paths.
    Towers(Difficulty, u64),
}

/// Everything needed to deal a game, apart from its number.
#[derive(Debug, Clone, PartialEq)]
pub enum Setup {
    /// The board, and the code if a person chose it.
    CodeBreaker(Board, Option<Code>),
    Hangman(hangman::Config, hangman::Source),
    Towers(Box<towers::Config>),
}

/// Runs generic code on the rules that a [`Kind`] names: `each_kind!(kind, R => R::DESCRIPTION)`.
macro_rules! each_kind {
    ($kind:expr, $rules:ident => $body:expr) => {
        match $kind {
            $crate::model::games::Kind::CodeBreaker => {
                type $rules = $crate::model::codebreaker::CodeBreaker;
                $body
            }
            $crate::model::games::Kind::Hangman => {
                type $rules = $crate::model::hangman::Hangman;
                $body
            }
            $crate::model::games::Kind::Towers => {
                type $rules = $crate::model::towers::Towers;
                $body
            }
        }
    };
}

/// Runs generic code on what one of the `Any…` types holds:
/// `each_game!(AnyGame, any, game => game.header())`.
macro_rules! each_game {
    ($any_type:ident, $any:expr, $inner:ident => $body:expr) => {
        match $any {
            $any_type::CodeBreaker($inner) => $body,
            $any_type::Hangman($inner) => $body,
            $any_type::Towers($inner) => $body,
        }
    };
}

pub(crate) use each_game;
pub(crate) use each_kind;

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;
    /// The game that Enter plays on the home screen.
    pub const MAIN: Self = Self::CodeBreaker;

    pub fn description(self) -> &'static Description {
        each_kind!(self, R => R::DESCRIPTION)
    }

    /// The name in commands, JSON and file names.
    pub fn key(self) -> &'static str {
        self.description().key
    }

    pub fn difficulties(self) -> &'static [Difficulty] {
        self.description().difficulties
    }
}

impl RankingKey {
    pub fn kind(&self) -> Kind {
        match self {
            Self::CodeBreaker(_) => Kind::CodeBreaker,
            Self::Hangman(_) => Kind::Hangman,
            Self::Towers(..) => Kind::Towers,
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::CodeBreaker(board) => board.difficulty(),
            Self::Hangman(config) => config.difficulty,
            Self::Towers(difficulty, _) => *difficulty,
        }
    }
}

impl Setup {
    /// Whether a person has chosen the secret.
    pub fn is_chosen(&self) -> bool {
        match self {
            Self::CodeBreaker(_, secret) => secret.is_some(),
            Self::Hangman(_, source) => matches!(source, hangman::Source::Secret(_)),
            Self::Towers(_) => false,
        }
    }

    /// The ranking that its games belong to.
    pub fn ranking_key(&self) -> RankingKey {
        match self {
            Self::CodeBreaker(board, _) => CodeBreaker::ranking_key(board),
            Self::Hangman(config, _) => Hangman::ranking_key(config),
            Self::Towers(config) => Towers::ranking_key(config),
        }
    }

    pub fn kind(&self) -> Kind {
        self.ranking_key().kind()
    }

    /// Deals the game that the header's number names. `None` if there is nothing to deal.
    pub fn deal(&self, header: Header) -> Option<AnyGame> {
        let number = header.origin.number().unwrap_or(0);
        match self {
            Self::CodeBreaker(board, secret) => {
                let secret = secret.unwrap_or_else(|| board.random_code(&mut Dice::new(number)));
                Game::new(header, *board, secret).map(CodeBreaker::into_any)
            }
            Self::Hangman(config, source) => {
                let deal = source.deal(config, number)?;
                Game::new(header, config.clone(), deal).map(Hangman::into_any)
            }
            Self::Towers(config) => {
                let deal = towers::Deal::random(config, &mut Dice::new(number));
                Game::new(header, (**config).clone(), deal).map(Towers::into_any)
            }
        }
    }
}
