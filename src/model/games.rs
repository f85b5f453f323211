//! The choice among the games at run time, for routing and decoding.

use serde::{Deserialize, Serialize};

use super::codebreaker::{Board, Code, CodeBreaker};
use super::engine::{Dice, Difficulty, Game, Header, PlayerId, Record, RecordError, Rules};
use super::hangman::{
    Hangman, {self},
};
use super::players::Name;
use super::stats::GameResult;
use super::towers::{
    Towers, {self},
};

/// A game of any kind.
#[derive(Debug, Clone, PartialEq)]
pub enum AnyGame {
    CodeBreaker(Box<Game<CodeBreaker>>),
    Hangman(Box<Game<Hangman>>),
    Towers(Box<Game<Towers>>),
}

/// A record of any kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum AnyRecord {
    CodeBreaker(Box<Record<CodeBreaker>>),
    Hangman(Box<Record<Hangman>>),
    Towers(Box<Record<Towers>>),
}

/// Runs the same generic code on whichever game an [`AnyGame`] holds.
macro_rules! each_game {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::model::games::AnyGame::CodeBreaker($game) => $body,
            $crate::model::games::AnyGame::Hangman($game) => $body,
            $crate::model::games::AnyGame::Towers($game) => $body,
        }
    };
}
pub(crate) use each_game;

/// Rules that [`AnyGame`] knows.
pub trait Listed: Rules {
    fn any(game: &Game<Self>) -> AnyGame;
}

/// Writes the conversions that are the same for each game.
macro_rules! list_games {
    ($($rules:ident),*) => {
        $(impl Listed for $rules {
            fn any(game: &Game<Self>) -> AnyGame {
                AnyGame::$rules(Box::new(game.clone()))
            }
        })*

        impl AnyGame {
            pub fn record(&self) -> AnyRecord {
                match self {
                    $(Self::$rules(game) => AnyRecord::$rules(Box::new(game.record())),)*
                }
            }

            pub fn ranking_key(&self) -> RankingKey {
                match self {
                    $(Self::$rules(game) => $rules::ranking_key(game.config()),)*
                }
            }
        }

        impl TryFrom<AnyRecord> for AnyGame {
            type Error = RecordError;

            fn try_from(record: AnyRecord) -> Result<Self, RecordError> {
                Ok(match record {
                    $(AnyRecord::$rules(record) => Self::$rules(Box::new((*record).try_into()?)),)*
                })
            }
        }
    };
}
list_games!(CodeBreaker, Hangman, Towers);

impl AnyGame {
    pub fn kind(&self) -> Kind {
        self.ranking_key().kind()
    }

    pub fn header(&self) -> &Header {
        each_game!(self, game => game.header())
    }

    pub fn result(&self) -> Option<GameResult> {
        each_game!(self, game => game.result())
    }

    pub fn is_over(&self) -> bool {
        each_game!(self, game => game.is_over())
    }

    pub fn resign(&mut self) {
        each_game!(self, game => game.resign());
    }
}

/// Everything needed to deal a game, apart from its number.
#[derive(Debug, Clone, PartialEq)]
pub enum Setup {
    CodeBreaker(Board, Option<Code>),
    Hangman(hangman::Config, hangman::Source),
    Towers(Box<towers::Config>),
}

/// A request for a new game.
#[derive(Debug, Clone, PartialEq)]
pub struct NewGame {
    pub player: PlayerId,
    pub name: Name,
    pub setup: Setup,
    /// `None` leaves the number to chance.
    pub number: Option<u64>,
}

impl Setup {
    /// Whether a person has chosen the secret.
    pub fn is_chosen(&self) -> bool {
        matches!(
            self,
            Self::CodeBreaker(_, Some(_)) | Self::Hangman(_, hangman::Source::Secret(_))
        )
    }

    /// The ranking that its games belong to.
    pub fn ranking_key(&self) -> RankingKey {
        match self {
            Self::CodeBreaker(board, _) => CodeBreaker::ranking_key(board),
            Self::Hangman(config, _) => Hangman::ranking_key(config),
            Self::Towers(config) => Towers::ranking_key(config),
        }
    }

    /// Deals the game that the header's number names. `None` if there is nothing to deal.
    pub fn deal(&self, header: Header) -> Option<AnyGame> {
        let number = header.origin.number().unwrap_or(0);
        Some(match self {
            Self::CodeBreaker(board, secret) => {
                let secret = secret.unwrap_or_else(|| board.draw(&mut Dice::new(number)));
                AnyGame::CodeBreaker(Box::new(Game::new(header, *board, secret)?))
            }
            Self::Hangman(config, source) => {
                let deal = source.deal(config, number)?;
                AnyGame::Hangman(Box::new(Game::new(header, config.clone(), deal)?))
            }
            Self::Towers(config) => {
                let deal = towers::Deal::draw(config, &mut Dice::new(number));
                AnyGame::Towers(Box::new(Game::new(header, (**config).clone(), deal)?))
            }
        })
    }
}

/// The games in Recreo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    CodeBreaker,
    Hangman,
    Towers,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::CodeBreaker, Self::Hangman, Self::Towers];

    /// The name in commands, JSON and phrase ids.
    pub fn key(self) -> &'static str {
        match self {
            Self::CodeBreaker => "codebreaker",
            Self::Hangman => "hangman",
            Self::Towers => "towers",
        }
    }

    pub fn difficulties(self) -> &'static [Difficulty] {
        use Difficulty::{Custom, Easy, Expert, Hard, Normal};
        match self {
            Self::CodeBreaker => &[Easy, Normal, Hard, Expert, Custom],
            Self::Hangman => &[Easy, Normal, Hard],
            Self::Towers => &[Easy, Normal, Hard, Custom],
        }
    }
}

/// A configuration, as far as it decides which games are ranked together.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum RankingKey {
    CodeBreaker(Board),
    Hangman(hangman::Config),
    /// The difficulty, and a fingerprint of the resolved values and paths.
    Towers(Difficulty, u64),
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
