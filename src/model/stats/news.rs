//! What a win means beside the games before it.

use super::Stats;
use super::{GameResult, ranking};
use crate::model::engine::Outcome;
use crate::model::players::Roster;

/// What is worth saying at the end of a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct News {
    pub milestone: Option<Milestone>,
    /// The player's wins in a row in this game, at any difficulty, this one included.
    pub streak: u32,
    /// The game's place in its ranking, from 1, if it is ranked.
    pub place: Option<usize>,
    /// The score and the reserve of the player's best ranked win before this one, in that ranking.
    pub best: Option<(u32, u32)>,
    /// From 0 to 100, if the game has one.
    pub accuracy: Option<u8>,
    /// Whether that is still being worked out.
    pub awaits_accuracy: bool,
}

/// How a win compares with the player's others in the same ranking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    FirstWin,
    Best,
    EqualsBest,
}

impl News {
    /// The news of a game that has just ended. `results` has everyone's, and may have this one.
    /// A loss has none.
    pub fn of(game: &GameResult, mut results: Vec<GameResult>, roster: &Roster) -> Self {
        let Some(player) = roster
            .get(game.player)
            .filter(|_| game.outcome == Outcome::Won)
        else {
            return Self::default();
        };
        results.retain(|other| {
            other.game != game.game && other.ranking_key.kind() == game.ranking_key.kind()
        });
        // The same order as the streak in the records has.
        results.sort_by_key(|other| other.started);
        let is_win = |other: &&GameResult| other.outcome == Outcome::Won;
        let own = || results.iter().filter(|other| player.is(other.player));
        let played: Vec<_> = own().chain([game]).collect();
        let streak = Stats::of(game.ranking_key.kind(), &played).streak;

        let wins = || {
            own()
                .filter(is_win)
                .filter(|other| other.ranking_key == game.ranking_key)
        };
        let merit = |result: &GameResult| (result.score, result.reserve);
        let best = wins().filter(|other| other.ranked).map(merit).max();
        let milestone = match best {
            _ if wins().next().is_none() => Some(Milestone::FirstWin),
            _ if !game.ranked => None,
            best if best < Some(merit(game)) => Some(Milestone::Best),
            best if best == Some(merit(game)) => Some(Milestone::EqualsBest),
            _ => None,
        };

        results.push(game.clone());
        let entries = ranking::by_game(&results, roster, &game.ranking_key);
        let position = entries
            .iter()
            .position(|entry| entry.result.game == game.game);
        Self {
            milestone,
            streak,
            best,
            place: position.map(|position| position + 1),
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::engine::PlayerId;
    use crate::model::history::Change;
    use crate::model::samples::{name, result};

    /// The news of Ana's game, after these games of Ana, who is 1, and Beto.
    fn news(
        before: &[(u64, u32)],
        score: u32,
        ranked: bool,
    ) -> (Option<Milestone>, u32, Option<usize>) {
        let mut roster = Roster::default();
        roster.apply(&Change::Added(PlayerId(1), name("Ana")));
        roster.apply(&Change::Added(PlayerId(2), name("Beto")));
        let game = GameResult {
            ranked,
            ..result(99, 1, score)
        };
        let earlier = (1..)
            .zip(before)
            .map(|(id, (player, score))| result(id, *player, *score));
        let news = News::of(&game, earlier.chain([game.clone()]).collect(), &roster);
        (news.milestone, news.streak, news.place)
    }

    #[test]
    fn a_win_is_compared_with_the_players_own_games_and_ranked_among_everyones() {
        use Milestone::{Best, EqualsBest, FirstWin};
        assert_eq!(
            news(&[(1, 0), (2, 9)], 5, true),
            (Some(FirstWin), 1, Some(2))
        );
        assert_eq!(
            news(&[(1, 4), (2, 0), (1, 6)], 7, true),
            (Some(Best), 3, Some(1))
        );
        assert_eq!(
            news(&[(1, 7), (1, 0), (1, 2)], 7, true),
            (Some(EqualsBest), 2, Some(2))
        );
        assert_eq!(news(&[(1, 8), (2, 9)], 7, true), (None, 2, Some(3)));
    }

    #[test]
    fn a_win_with_help_is_no_best_and_a_loss_is_no_news() {
        assert_eq!(news(&[(1, 4)], 10, false), (None, 2, None));
        assert_eq!(news(&[(1, 4)], 0, true), (None, 0, None));
    }
}
