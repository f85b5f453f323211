//! One game of any rules. Its record is the save, the replay and the source of the result.

use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::rules::Rules;
use super::{Header, Outcome};

/// A game as it is stored: unchecked until it has been played through.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<R: Rules> {
    rules: u32,
    header: Header,
    config: R::Config,
    deal: R::Deal,
    moves: Vec<R::Move>,
    checksum: u64,
}

/// Why a record is not a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RecordError {
    /// It was played under later rules.
    Newer,
    /// The configuration could not have given the deal.
    IllegalDeal,
    /// This move, counting from 1, breaks the rules.
    IllegalMove(usize),
    /// The moves are legal, but do not lead where they did when they were recorded.
    Altered,
}

/// Why a move was not made.
#[derive(Debug, Clone, PartialEq)]
pub enum MoveError<T> {
    Over,
    Rule(T),
}

/// A legal game, finished or not.
#[derive(Debug, Clone, PartialEq)]
pub struct Game<R: Rules> {
    header: Header,
    config: R::Config,
    deal: R::Deal,
    moves: Vec<R::Move>,
    opening: R,
    state: R,
}

impl<R: Rules> Game<R> {
    /// A game with no moves yet, or `None` if the deal does not fit the configuration.
    pub fn new(header: Header, config: R::Config, deal: R::Deal) -> Option<Self> {
        let opening = R::start(&config, &deal)?;
        Some(Self {
            header,
            config,
            deal,
            moves: Vec::new(),
            state: opening.clone(),
            opening,
        })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn config(&self) -> &R::Config {
        &self.config
    }

    pub fn moves(&self) -> &[R::Move] {
        &self.moves
    }

    /// The state before the first move.
    pub fn opening(&self) -> &R {
        &self.opening
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state
            .outcome()
            .or(self.header.resigned.then_some(Outcome::Lost))
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Makes a move, or changes nothing and says why.
    pub fn play(&mut self, play: R::Move) -> Result<(), MoveError<R::Rejection>> {
        if self.is_over() {
            return Err(MoveError::Over);
        }
        self.state.play(&play).map_err(MoveError::Rule)?;
        self.header.helped |= R::is_help(&play);
        self.moves.push(play);
        Ok(())
    }

    /// Gives up, which is a loss.
    pub fn resign(&mut self) {
        self.header.resigned |= !self.is_over();
    }

    /// Notes a hint or an aid, which keeps the game out of the rankings.
    pub fn take_help(&mut self) {
        self.header.helped |= !self.is_over();
    }

    pub fn set_notes(&mut self, notes: String) {
        self.header.notes = notes;
    }

    /// Adds playing time.
    pub fn spend(&mut self, milliseconds: u64) {
        if !self.is_over() {
            self.header.spent = self.header.spent.saturating_add(milliseconds);
        }
    }

    pub fn record(&self) -> Record<R> {
        Record {
            rules: R::VERSION,
            header: self.header.clone(),
            config: self.config.clone(),
            deal: self.deal.clone(),
            moves: self.moves.clone(),
            checksum: self.checksum(),
        }
    }

    fn checksum(&self) -> u64 {
        let flags = [self.header.resigned, self.header.ranked()];
        Fingerprint::new()
            .numbers([self.state.checksum()])
            .numbers(flags)
            .finish()
    }
}

impl<R: Rules> TryFrom<Record<R>> for Game<R> {
    type Error = RecordError;

    /// Checks a record by playing it.
    fn try_from(record: Record<R>) -> Result<Self, RecordError> {
        if record.rules > R::VERSION {
            return Err(RecordError::Newer);
        }
        let header = Header {
            resigned: false,
            ..record.header
        };
        let mut game =
            Self::new(header, record.config, record.deal).ok_or(RecordError::IllegalDeal)?;
        for (index, play) in record.moves.into_iter().enumerate() {
            game.play(play)
                .map_err(|_| RecordError::IllegalMove(index + 1))?;
        }
        if record.header.resigned {
            game.resign();
        }
        if game.checksum() == record.checksum {
            Ok(game)
        } else {
            Err(RecordError::Altered)
        }
    }
}
