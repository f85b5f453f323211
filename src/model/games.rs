//! The list of the games, and the types that hold any one of them.
//!
//! A new game starts here: once it is a [`Kind`], the compiler asks for everything else.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::codebreaker::{Board, Code, CodeBreaker, Puzzle, puzzle};
use super::engine::{
    Description, Dice, Difficulty, Game, Header, Record, Replay, Rules, Stop, Task,
};
use super::hangman::Hangman;
use super::language::Language;
use super::towers::campaign::MapNumber;
use super::towers::{Campaign, Towers};
use super::{hangman, towers};

/// Rules that are in this list.
#[diagnostic::on_unimplemented(note = "implement it in the game's folder under `src/model`")]
pub trait Listed: Rules {
    const KIND: Kind;
    const DESCRIPTION: &Description;

    /// The ranking that games of this configuration belong to.
    fn ranking_key(config: &Self::Config) -> RankingKey;

    fn into_any(game: Game<Self>) -> AnyGame;

    /// Whether the game only tries something out, and so is neither saved nor counted.
    fn is_trial(&self) -> bool {
        false
    }

    /// The word that was to be found, in a game that has one.
    fn word(&self) -> Option<String> {
        None
    }

    /// How well a finished game was played, from 0 to 100, if it can be told. It may take seconds.
    fn accuracy(_game: &Game<Self>, _stop: &Stop) -> Option<u8> {
        None
    }
}

/// The games, in the order shown.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
pub enum Kind {
    CodeBreaker,
    Hangman,
    Towers,
    Puzzle,
    Campaign,
}

/// A game of any kind.
#[derive(Debug, Clone, PartialEq)]
pub enum AnyGame {
    CodeBreaker(Box<Game<CodeBreaker>>),
    Hangman(Box<Game<Hangman>>),
    Towers(Box<Game<Towers>>),
    Puzzle(Box<Game<Puzzle>>),
    Campaign(Box<Game<Campaign>>),
}

/// A record of any kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, derive_more::From)]
pub enum AnyRecord {
    CodeBreaker(Box<Record<CodeBreaker>>),
    Hangman(Box<Record<Hangman>>),
    Towers(Box<Record<Towers>>),
    Puzzle(Box<Record<Puzzle>>),
    Campaign(Box<Record<Campaign>>),
}

/// A replay of any kind.
#[derive(Debug, derive_more::From)]
pub enum AnyReplay {
    CodeBreaker(Box<Replay<CodeBreaker>>),
    Hangman(Box<Replay<Hangman>>),
    Towers(Box<Replay<Towers>>),
    Puzzle(Box<Replay<Puzzle>>),
    Campaign(Box<Replay<Campaign>>),
}

/// A configuration, as far as it decides which games are ranked together.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum RankingKey {
    CodeBreaker(Board),
    Hangman(hangman::Config),
    /// The difficulty, and a fingerprint of the resolved values and paths.
    Towers(Difficulty, u64),
    Puzzle(puzzle::Config),
    Campaign(MapNumber),
}

/// Everything needed to deal a game, apart from its number.
#[derive(Debug, Clone, PartialEq)]
pub enum Setup {
    /// The board, and the code if a person chose it.
    CodeBreaker(Board, Option<Code>),
    /// The board, the code, and the guesses that are made before the player takes over.
    CodeBreakerFrom(Board, Code, Vec<Code>),
    Hangman(hangman::Config, hangman::Source),
    Towers(Box<towers::Config>),
    /// The configuration, the deal, and the moves that are made before the player takes over.
    TowersFrom(Box<towers::Config>, Box<towers::Deal>, Vec<towers::Move>),
    Puzzle(puzzle::Request),
    Campaign(MapNumber),
    CampaignFrom(MapNumber, Vec<towers::Move>),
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
            $crate::model::games::Kind::Puzzle => {
                type $rules = $crate::model::codebreaker::Puzzle;
                $body
            }
            $crate::model::games::Kind::Campaign => {
                type $rules = $crate::model::towers::Campaign;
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
            $any_type::Puzzle($inner) => $body,
            $any_type::Campaign($inner) => $body,
        }
    };
}

pub(crate) use each_game;
pub(crate) use each_kind;

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;
    /// Those that have a card on the home screen, and that make up a player's wins and losses.
    pub const GAMES: &[Self] = &[Self::CodeBreaker, Self::Hangman, Self::Towers];
    /// Those that have a game of the day.
    pub const DAILY: [Self; 3] = [Self::CodeBreaker, Self::Puzzle, Self::Hangman];
    /// The game that Enter plays on the home screen.
    pub const MAIN: Self = Self::CodeBreaker;

    pub fn description(self) -> &'static Description {
        each_kind!(self, R => R::DESCRIPTION)
    }

    /// Whether it is one of [`Self::GAMES`].
    pub fn is_game(self) -> bool {
        Self::GAMES.contains(&self)
    }

    /// Those that have wins, losses and rankings to show. One with no difficulties has none.
    pub fn with_records() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kind| kind.has_records())
    }

    /// Whether it is one of [`Self::with_records`].
    pub fn has_records(self) -> bool {
        !self.difficulties().is_empty()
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
            Self::Puzzle(_) => Kind::Puzzle,
            Self::Campaign(_) => Kind::Campaign,
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::CodeBreaker(board) => board.difficulty(),
            Self::Hangman(config) => config.difficulty,
            Self::Towers(difficulty, _) => *difficulty,
            Self::Puzzle(config) => config.difficulty(),
            Self::Campaign(number) => Difficulty::Map(number.get()),
        }
    }
}

impl Setup {
    /// What a kind's game of the day is played with, if it has one.
    pub fn daily(kind: Kind, language: Language) -> Option<Self> {
        match kind {
            Kind::CodeBreaker => Some(Self::CodeBreaker(Board::default(), None)),
            Kind::Puzzle => Some(Self::Puzzle(puzzle::Request::Level(puzzle::Level::DAILY))),
            Kind::Hangman => {
                let words = hangman::Source::built_in(language, None);
                Some(Self::Hangman(
                    words.config(Difficulty::Normal, language),
                    words,
                ))
            }
            Kind::Towers | Kind::Campaign => None,
        }
    }

    /// Whether the deal is settled with no game number, as when a person has chosen the secret.
    pub fn is_chosen(&self) -> bool {
        match self {
            Self::CodeBreaker(_, secret) => secret.is_some(),
            Self::Hangman(_, source) => source.is_chosen(),
            Self::CodeBreakerFrom(..)
            | Self::TowersFrom(..)
            | Self::Campaign(_)
            | Self::CampaignFrom(..) => true,
            Self::Towers(_) => false,
            Self::Puzzle(request) => !matches!(request, puzzle::Request::Level(_)),
        }
    }

    /// The word of an assignment that it deals, if it does.
    pub fn task(&self) -> Option<Task> {
        match self {
            Self::Hangman(_, source) => source.task(),
            _ => None,
        }
    }

    /// The ranking that its games belong to.
    pub fn ranking_key(&self) -> RankingKey {
        match self {
            Self::CodeBreaker(board, _) | Self::CodeBreakerFrom(board, ..) => {
                CodeBreaker::ranking_key(board)
            }
            Self::Hangman(config, _) => Hangman::ranking_key(config),
            Self::Towers(config) | Self::TowersFrom(config, ..) => Towers::ranking_key(config),
            Self::Campaign(number) | Self::CampaignFrom(number, _) => Campaign::ranking_key(number),
            Self::Puzzle(request) => Puzzle::ranking_key(&request.config()),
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
            Self::CodeBreakerFrom(board, secret, guesses) => {
                Game::from_middle(header, *board, *secret, guesses).map(CodeBreaker::into_any)
            }
            Self::TowersFrom(config, deal, moves) => {
                Game::from_middle(header, (**config).clone(), (**deal).clone(), moves)
                    .map(Towers::into_any)
            }
            Self::CampaignFrom(number, moves) => {
                Game::from_middle(header, *number, (), moves).map(Campaign::into_any)
            }
            Self::Campaign(number) => Game::new(header, *number, ()).map(Campaign::into_any),
            Self::Puzzle(request) => {
                Game::new(header, request.config(), request.deal(number)?).map(Puzzle::into_any)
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
