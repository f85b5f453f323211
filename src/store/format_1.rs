//! Format 1 of the history and of tallies, and how it becomes today's facts.
//!
//! It did not say which games a tally counted. Where results were lost it wrote a `Carried` line,
//! which went on counting if they came back.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::SystemTime;

use serde::Deserialize;

use super::disk;
use super::format::Format;
use super::games::{self, DONE};
use crate::model::engine::{Difficulty, GameId, Outcome, PlayerId};
use crate::model::games::Kind;
use crate::model::history::{Change, Digest, History};
use crate::model::players::{Name, Player, Profile, Revision, Roster, Tally, TallyKey};
use crate::model::stats::GameResult;

pub const FORMAT: Format = Format(1);

/// Fewer results than this can be in the order of an import by chance.
const FEWEST_TO_SHOW_AN_IMPORT: usize = 3;

/// A line of the log.
#[derive(Deserialize)]
pub enum Line {
    Added(PlayerId, Name),
    AddedDeleted(PlayerId, Name),
    Joined(PlayerId, PlayerId),
    Renamed(PlayerId, Name),
    Deleted(PlayerId),
    Restored(PlayerId),
    Finished(GameResult),
    Carried(PlayerId, Kind, Difficulty, Tally),
}

/// Games that a `Carried` line added to a tally.
struct Carried {
    /// How many other lines came before it. Those written together have the same.
    position: usize,
    /// Its player, with the ids that they had then.
    player: Player,
    key: TallyKey,
    games: u32,
}

impl Carried {
    fn could_be(&self, result: &GameResult) -> bool {
        self.player.is(result.player) && self.key == result.tally_key()
    }
}

/// The players of `players.ron` or of a backup.
pub fn profiles(players: &Roster) -> Vec<Change> {
    let profiles = players.all().iter().map(Player::profile);
    profiles.map(Change::Known).collect()
}

/// What their tallies prove.
pub fn floors(players: &Roster) -> Vec<Change> {
    let now = jiff::Timestamp::now().as_millisecond();
    // An import could add one player's games to another, if they were one on the other computer.
    let everyone: Vec<_> = players.all().iter().flat_map(Player::ids).collect();
    let mut floors = Digest::new(players.clone(), Vec::new(), Some(now)).floors();
    for floor in &mut floors {
        floor.ids.clone_from(&everyone);
    }
    floors.into_iter().map(Change::Floor).collect()
}

/// Today's changes for the lines of the log at `path`, and whether it counted any game twice.
pub fn upgrade_log(lines: Vec<Line>, path: &Path) -> (Vec<Change>, bool) {
    let (mut changes, mut carried) = split(lines);
    if carried.is_empty() {
        return (changes, false);
    }
    let mut returned = HashSet::new();
    for together in carried.chunk_by_mut(|first, next| first.position == next.position) {
        let later = &changes[together[0].position..];
        take_back_returned(together, later, path, &mut returned);
    }

    let history: History = changes.iter().cloned().collect();
    let mut players = history.digest().players().clone();
    for left in carried.iter().filter(|left| left.games > 0) {
        players.count(left.player.id, left.key, left.games);
    }
    changes.extend(floors(&players));
    (changes, !returned.is_empty())
}

/// The lines that mean the same today, and the carried games.
fn split(lines: Vec<Line>) -> (Vec<Change>, Vec<Carried>) {
    let (mut changes, mut carried) = (Vec::new(), Vec::new());
    let mut players = Roster::default();
    for line in lines {
        let change = match line {
            Line::Added(id, name) => Change::Added(id, name),
            Line::AddedDeleted(id, name) => Change::Known(Profile {
                deleted: true,
                ..Profile::new(id, name, Revision::ADDED)
            }),
            Line::Joined(alias, id) => Change::Joined(alias, id),
            Line::Renamed(id, name) => Change::Renamed(id, name),
            Line::Deleted(id) => Change::Deleted(id),
            Line::Restored(id) => Change::Restored(id),
            Line::Finished(result) => Change::Finished(result),
            Line::Carried(id, kind, difficulty, tally) => {
                for (outcome, games) in [(Outcome::Won, tally.won), (Outcome::Lost, tally.lost)] {
                    carried.extend(players.get(id).filter(|_| games > 0).map(|player| Carried {
                        position: changes.len(),
                        player: player.clone(),
                        key: TallyKey(kind, difficulty, outcome),
                        games,
                    }));
                }
                continue;
            }
        };
        if !change.is_about_games() {
            players.apply(&change);
        }
        changes.push(change);
    }
    (changes, carried)
}

/// Lowers some carried counts by the results that later came back, each of which is `used` once.
///
/// Those are older than any game played since, and an import wrote them in the order of their ids,
/// which are random. Played games are in the order of time.
fn take_back_returned(
    carried: &mut [Carried],
    later: &[Change],
    log_path: &Path,
    used: &mut HashSet<GameId>,
) {
    let mut candidates = Vec::new();
    for change in later {
        if let Change::Finished(result) = change
            && !used.contains(&result.game)
            && carried.iter().any(|games| games.could_be(result))
        {
            candidates.push(result);
        }
    }
    let oldest = oldest_in_id_order(&candidates);

    let is_in_time_order = oldest
        .iter()
        .copied()
        .eq(candidates.iter().copied().take(oldest.len()));
    let was_imported = !is_in_time_order && oldest.len() >= FEWEST_TO_SHOW_AN_IMPORT;
    // Where both orders agree, they must make up the whole count and be older than their files.
    let created = first_written(&oldest, log_path);
    // But so is every game in a copied folder, which leaves a few with nothing to show.
    if oldest.len() < FEWEST_TO_SHOW_AN_IMPORT && may_be_copied_since(&oldest, log_path) {
        return;
    }
    let is_made_up = |games: &Carried| {
        let fits = |result: &&&GameResult| games.could_be(result) && Some(result.started) < created;
        oldest.iter().filter(fits).count() >= games.games as usize
    };
    if !was_imported && !carried.iter().all(is_made_up) {
        return;
    }
    for result in oldest {
        let has_room = |games: &&mut Carried| games.games > 0 && games.could_be(result);
        if let Some(games) = carried.iter_mut().find(has_room) {
            games.games -= 1;
            used.insert(result.game);
        }
    }
}

/// When the log or the first of these games' recordings was written, in milliseconds since 1970.
/// A game that was started after that was played here, and did not come back.
fn first_written(results: &[&GameResult], log_path: &Path) -> Option<i64> {
    let done = disk::folder_of(log_path).join(DONE);
    let recordings = results
        .iter()
        .map(|result| done.join(games::file_name(result.game)));
    let times = recordings.map(|path| path.metadata()?.modified());
    let created = log_path.metadata().and_then(|log| log.created());
    milliseconds(times.chain([created]).flatten().min()?)
}

/// Whether the data folder may have been made after one of these games was started.
fn may_be_copied_since(results: &[&GameResult], log_path: &Path) -> bool {
    let folder = disk::folder_of(log_path).metadata();
    let created = folder.and_then(|folder| folder.created()).ok();
    created
        .and_then(milliseconds)
        .is_none_or(|created| results.iter().any(|result| result.started < created))
}

fn milliseconds(time: SystemTime) -> Option<i64> {
    Some(jiff::Timestamp::try_from(time).ok()?.as_millisecond())
}

/// As many of the oldest results as stand in the order of their ids, the oldest first.
fn oldest_in_id_order<'a>(results: &[&'a GameResult]) -> Vec<&'a GameResult> {
    let mut by_age: Vec<_> = results.iter().copied().enumerate().collect();
    by_age.sort_by_key(|(_, result)| result.started);
    let mut ids: BTreeMap<usize, GameId> = BTreeMap::new();
    let mut oldest = Vec::new();
    for (position, result) in by_age {
        let before = ids.range(..position).next_back();
        let after = ids.range(position..).next();
        if before.is_some_and(|(_, id)| *id > result.game)
            || after.is_some_and(|(_, id)| *id < result.game)
        {
            break;
        }
        ids.insert(position, result.game);
        oldest.push(result);
    }
    oldest
}
