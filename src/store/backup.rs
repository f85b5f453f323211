//! Everything in one file, and merging such a file in.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::Portable;
use super::format::Format;
use super::games::{DONE, OPEN};
use super::merge::Merge;
use super::{Store, disk, document, format, history, recording};
use crate::external::{FileError, FileErrorKind};
use crate::model::games::{AnyGame, AnyRecord};
use crate::model::hangman::WordList;
use crate::model::players::{Change, Roster};
use crate::model::stats::GameResult;
use crate::model::towers::SavedConfig;

/// The file has a line for each player, result, game and item of the library.
const PRETTY_DEPTH: usize = 3;

const FILE: Portable = Portable {
    latest: format::BACKUP,
    megabytes: 512,
    field: "backup",
    foreign: FileErrorKind::NotBackup,
};

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct BackupFile {
    format: Format,
    backup: Backup,
}

/// Everything in a data folder but `settings.ron`, the preferences and the words met.
#[derive(Serialize, Deserialize)]
struct Backup {
    players: Roster,
    results: Vec<GameResult>,
    games: Vec<AnyRecord>,
    lists: Vec<WordList>,
    configurations: Vec<SavedConfig>,
}

impl Store {
    /// Writes a backup, and returns how many results it holds.
    pub fn export(&mut self, path: &Path) -> Result<usize, FileError> {
        let mut games: Vec<_> = self.unfinished().iter().map(AnyGame::record).collect();
        games.extend(
            self.unsaved_games
                .iter()
                .filter(|game| game.is_over())
                .map(AnyGame::record),
        );
        games.extend(self.read_all(DONE, |path| Ok(recording::read(path)?.record())));
        // In this order, a game that another copy finishes meanwhile is never in the tallies alone.
        let players = self.roster();
        let results = self.results();
        let count = results.len();
        let backup = Backup {
            players,
            results,
            games,
            lists: self.library(),
            configurations: self.library(),
        };
        disk::export(
            path,
            &document::encode(
                &BackupFile {
                    format: format::BACKUP,
                    backup,
                },
                PRETTY_DEPTH,
            ),
        )
        .map(|()| count)
    }

    /// Merges a backup in, and returns how many results were new. All of it is checked before
    /// anything is written, and an import that was interrupted can simply be repeated.
    pub fn import(&mut self, path: &Path) -> Result<usize, FileError> {
        let backup = FILE.read::<BackupFile>(path)?.backup;
        let games = backup
            .games
            .into_iter()
            .map(|record| recording::check(record, path));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        for list in &backup.lists {
            self.keep(list, None)?;
        }
        for configuration in &backup.configurations {
            self.keep(configuration, None)?;
        }
        self.write_changes()?;

        let _lock = self.lock()?;
        let (file, changes) = self.whole_history()?;
        let mut merge = Merge::new(
            file.players.clone(),
            history::results(changes)
                .iter()
                .map(|result| result.game)
                .collect(),
        );
        let before = merge.counted.len();
        merge.add(merge.roster.introductions(&backup.players));
        for game in &games {
            merge.add_game(game);
        }
        merge.add(backup.results.into_iter().map(Change::Finished));
        merge.add(merge.roster.shortfall(&backup.players));
        for game in &games {
            let id = game.header().id;
            let path = self.game_path(if game.is_over() { DONE } else { OPEN }, id);
            if !path.exists() && (game.is_over() || !merge.counted.contains(&id)) {
                disk::replace(&path, &recording::encode(game))?;
            }
        }
        self.commit(file, &merge.changes)
            .map(|()| merge.counted.len() - before)
    }
}
