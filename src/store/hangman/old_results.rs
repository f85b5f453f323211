//! Completing the results that format 1 kept without their word or their list's name.

use std::collections::HashMap;

use crate::model::games::{AnyGame, Kind, RankingKey};
use crate::model::hangman::WordList;
use crate::model::history::Change;
use crate::model::players::Name;
use crate::model::stats::GameResult;
use crate::store::Store;

impl Store {
    /// Fills both in from the recordings and the library, and stores them so that it is done once.
    pub(in crate::store) fn complete_old_results(&mut self, results: &mut [GameResult]) {
        let is_old = |result: &GameResult| {
            result.ranking_key.kind() == Kind::Hangman && result.word.is_none()
        };
        if !results.iter().any(is_old) {
            return;
        }
        let lists = self.library::<WordList>().into_iter();
        let names: HashMap<_, _> = lists.map(|list| (list.fingerprint(), list.name)).collect();

        let mut completed = Vec::new();
        for result in results.iter_mut().filter(|result| is_old(result)) {
            let Ok(AnyGame::Hangman(game)) = self.finished(result.game) else {
                continue;
            };
            let entry = game.state().entry();
            result.word = Some(entry.word.as_str().to_owned());
            if let RankingKey::Hangman(config) = &mut result.ranking_key
                && let Some(list) = config.list
            {
                // A word with no category of its own was dealt under its list's name.
                let dealt_under = || entry.category.as_deref().map(Name::nearest);
                config.list_name = names.get(&list).cloned().or_else(dealt_under);
            }
            completed.push(Change::Finished(result.clone()));
        }
        if !completed.is_empty() {
            let recorded = self.record(&completed);
            self.ok_or_warn(recorded);
        }
    }
}
