//! What can be done with a game, a record or a replay without knowing its kind.

use super::engine::{Game, Header, RecordError, Replay, Stop};
use super::games::{AnyGame, AnyRecord, AnyReplay, Kind, Listed, RankingKey, each_game};
use super::stats::GameResult;

impl<R: Listed> Game<R> {
    /// A copy for code that handles every kind.
    pub fn to_any(&self) -> AnyGame {
        R::into_any(self.clone())
    }

    /// Whether nothing has been played, so that dropping the game gains the player nothing.
    pub fn is_untouched(&self) -> bool {
        self.moves().len() <= self.header().given && !self.is_over()
    }

    pub fn ranking_key(&self) -> RankingKey {
        R::ranking_key(self.config())
    }
}

impl AnyGame {
    pub fn ranking_key(&self) -> RankingKey {
        each_game!(AnyGame, self, game => game.ranking_key())
    }

    pub fn kind(&self) -> Kind {
        self.ranking_key().kind()
    }

    pub fn header(&self) -> &Header {
        each_game!(AnyGame, self, game => game.header())
    }

    pub fn result(&self) -> Option<GameResult> {
        each_game!(AnyGame, self, game => game.result())
    }

    /// See [`Listed::accuracy`].
    pub fn accuracy(&self, stop: &Stop) -> Option<u8> {
        each_game!(AnyGame, self, game => Listed::accuracy(game, stop))
    }

    pub fn is_over(&self) -> bool {
        each_game!(AnyGame, self, game => game.is_over())
    }

    /// See [`Listed::is_trial`].
    pub fn is_trial(&self) -> bool {
        each_game!(AnyGame, self, game => game.state().is_trial())
    }

    pub fn is_untouched(&self) -> bool {
        each_game!(AnyGame, self, game => game.is_untouched())
    }

    /// Whether this should be kept rather than another save of the same game: it has the better
    /// ending, or has been played further.
    pub fn supersedes(&self, other: &Self) -> bool {
        let progress = |any: &Self| {
            let moves = each_game!(AnyGame, any, game => game.moves().len());
            let merit = any.result().map(|result| result.merit());
            (merit, moves, any.header().helped, any.header().spent)
        };
        progress(self) > progress(other)
    }

    pub fn resign(&mut self) {
        each_game!(AnyGame, self, game => game.resign());
    }

    pub fn record(&self) -> AnyRecord {
        each_game!(AnyGame, self, game => Box::new(game.record()).into())
    }

    /// The game at its opening, ready to be watched.
    pub fn replay(&self) -> AnyReplay {
        each_game!(AnyGame, self, game => Box::new(Replay::new(game)).into())
    }
}

impl TryFrom<AnyRecord> for AnyGame {
    type Error = RecordError;

    fn try_from(record: AnyRecord) -> Result<Self, RecordError> {
        each_game!(AnyRecord, record, record => Game::try_from(*record).map(Listed::into_any))
    }
}

impl AnyReplay {
    /// How many steps have been played.
    pub fn position(&self) -> usize {
        each_game!(AnyReplay, self, replay => replay.position())
    }

    pub fn steps(&self) -> usize {
        each_game!(AnyReplay, self, replay => replay.steps())
    }

    pub fn seek(&mut self, position: usize) {
        each_game!(AnyReplay, self, replay => replay.seek(position));
    }
}
