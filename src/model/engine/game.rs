//! One game of any rules. Its record is the save, the replay and the source of the result.

use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::rules::Rules;
use super::{Header, Outcome};

/// A game as it is stored: unchecked until it has been played through.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<R: Rules> {
    #[serde(rename = "rules")]
    version: u32,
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
    /// The game has ended.
    Over,
    Rejected(T),
}

/// A legal game, finished or not.
#[derive(Debug, Clone, PartialEq)]
pub struct Game<R: Rules> {
    /// The version of the rules that it began with.
    version: u32,
    header: Header,
    config: R::Config,
    deal: R::Deal,
    moves: Vec<R::Move>,
    opening: R,
    state: R,
}

impl<R: Rules> Game<R> {
    /// A game under the latest rules, or `None` if the deal does not fit the configuration.
    pub fn new(header: Header, config: R::Config, deal: R::Deal) -> Option<Self> {
        Self::with_version(R::VERSION, header, config, deal)
    }

    /// The same, with some moves already made. `None` also if one of them is illegal.
    pub fn from_middle(
        header: Header,
        config: R::Config,
        deal: R::Deal,
        moves: &[R::Move],
    ) -> Option<Self> {
        let given = moves.len();
        let mut game = Self::new(Header { given, ..header }, config, deal)?;
        for play in moves {
            game.play(play.clone()).ok()?;
        }
        Some(game)
    }

    fn with_version(
        version: u32,
        header: Header,
        config: R::Config,
        deal: R::Deal,
    ) -> Option<Self> {
        let opening = R::start(version, &config, &deal)?;
        Some(Self {
            version,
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

    pub fn deal(&self) -> &R::Deal {
        &self.deal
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

    /// Makes a move and returns what happened, or changes nothing and says why.
    pub fn play(&mut self, play: R::Move) -> Result<Vec<R::Event>, MoveError<R::Rejection>> {
        if self.is_over() {
            return Err(MoveError::Over);
        }
        let events = self.state.play(&play).map_err(MoveError::Rejected)?;
        self.header.helped |= R::is_help(&play);
        self.moves.push(play);
        Ok(events)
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

    pub fn set_spelt(&mut self, spelt: Option<String>) {
        self.header.spelt = spelt;
    }

    /// Adds playing time.
    pub fn spend(&mut self, milliseconds: u64) {
        if !self.is_over() {
            self.header.spent = self.header.spent.saturating_add(milliseconds);
        }
    }

    pub fn record(&self) -> Record<R> {
        Record {
            version: self.version,
            header: self.header.clone(),
            config: self.config.clone(),
            deal: self.deal.clone(),
            moves: self.moves.clone(),
            checksum: self.checksum(),
        }
    }

    /// Covers the state, and the two flags that decide the result and its ranking.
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
        if record.version > R::VERSION {
            return Err(RecordError::Newer);
        }
        let header = Header {
            resigned: false,
            ..record.header
        };
        let mut game = Self::with_version(record.version, header, record.config, record.deal)
            .ok_or(RecordError::IllegalDeal)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::samples::header;

    /// A game whose only move adds one point under rules 1, and ten under rules 2.
    #[derive(Debug, Clone, PartialEq)]
    struct Counter<const LATEST: u32> {
        version: u32,
        points: u32,
    }

    impl<const LATEST: u32> Rules for Counter<LATEST> {
        type Config = ();
        type Deal = ();
        type Move = ();
        type Event = ();
        type Rejection = ();

        const VERSION: u32 = LATEST;

        fn start(version: u32, (): &(), (): &()) -> Option<Self> {
            Some(Self { version, points: 0 })
        }

        fn play(&mut self, (): &()) -> Result<Vec<()>, ()> {
            self.points += if self.version == 1 { 1 } else { 10 };
            Ok(Vec::new())
        }

        fn outcome(&self) -> Option<Outcome> {
            None
        }

        fn standing(&self) -> crate::model::engine::Standing {
            Default::default()
        }

        fn checksum(&self) -> u64 {
            self.points.into()
        }
    }

    /// Saves a game in one release and opens it in another.
    fn reopen<const FROM: u32, const TO: u32>(
        game: &Game<Counter<FROM>>,
    ) -> Result<Game<Counter<TO>>, RecordError> {
        let saved = ron::to_string(&game.record()).unwrap();
        ron::from_str::<Record<Counter<TO>>>(&saved)
            .unwrap()
            .try_into()
    }

    #[test]
    fn an_old_game_goes_on_by_its_own_rules_and_is_saved_with_them() {
        let mut old = Game::<Counter<1>>::new(header(1), (), ()).unwrap();
        old.play(()).unwrap();
        let mut resumed = reopen::<1, 2>(&old).unwrap();
        resumed.play(()).unwrap();
        assert_eq!(resumed.state().points, 2);
        assert_eq!(reopen::<2, 2>(&resumed).as_ref(), Ok(&resumed));
        assert_eq!(reopen::<2, 1>(&resumed).unwrap().state().points, 2);
    }

    #[test]
    fn a_new_game_has_the_latest_rules_which_an_older_release_refuses() {
        let mut new = Game::<Counter<2>>::new(header(1), (), ()).unwrap();
        new.play(()).unwrap();
        assert_eq!(new.state().points, 10);
        assert_eq!(reopen::<2, 1>(&new), Err(RecordError::Newer));
    }
}
