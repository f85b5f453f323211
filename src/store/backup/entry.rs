//! What a backup holds: everything in a data folder but `settings.ron`, the preferences, the
//! match and the words met.

use serde::{Deserialize, Serialize};

use crate::external::FileError;
use crate::model::engine::GameId;
use crate::model::games::AnyRecord;
use crate::model::hangman::WordList;
use crate::model::hangman::assignment::Assignment;
use crate::model::history::Change;
use crate::model::players::Roster;
use crate::model::stats::GameResult;
use crate::model::towers::SavedConfig;
use crate::store::library::LibraryItem;
use crate::store::{Store, format_1};

/// One line of a backup.
#[derive(Serialize, Deserialize)]
pub enum Entry {
    Fact(Change),
    /// A finished game, as the text of its file. Copying that is far quicker than reading it.
    Recording(GameId, String),
    /// Any other game.
    Game(AnyRecord),
    Kept(Kept),
}

/// Something from the library.
#[derive(Serialize, Deserialize)]
pub enum Kept {
    List(WordList),
    Configuration(Box<SavedConfig>),
    Assignment(Assignment),
}

impl Store {
    pub(super) fn whole_library(&mut self) -> Vec<Kept> {
        let mut items = kept(self.library(), self.library());
        items.extend(self.assignments().into_iter().map(Kept::Assignment));
        items
    }

    /// Adds to the library whatever it lacks.
    pub(super) fn adopt_library(&mut self, items: Vec<Kept>) -> Result<(), FileError> {
        let (mut lists, mut configurations) = (Vec::new(), Vec::new());
        for item in items {
            match item {
                Kept::List(list) => lists.push(list),
                Kept::Configuration(configuration) => configurations.push(*configuration),
                Kept::Assignment(assignment) => {
                    self.adopt_assignment(&assignment)?;
                }
            }
        }
        self.adopt_all(&lists)?;
        self.adopt_all(&configurations)
    }

    fn adopt_all<T: LibraryItem>(&mut self, items: &[T]) -> Result<(), FileError> {
        let known = self.library();
        for item in items {
            self.adopt(item, &known)?;
        }
        Ok(())
    }
}

fn kept(lists: Vec<WordList>, configurations: Vec<SavedConfig>) -> Vec<Kept> {
    let configurations = configurations.into_iter().map(Box::new);
    let lists = lists.into_iter().map(Kept::List);
    lists
        .chain(configurations.map(Kept::Configuration))
        .collect()
}

/// The layout of format 1, which was one value.
#[derive(Deserialize)]
pub struct Format1 {
    backup: Format1Contents,
}

#[derive(Deserialize)]
struct Format1Contents {
    players: Roster,
    results: Vec<GameResult>,
    games: Vec<AnyRecord>,
    lists: Vec<WordList>,
    configurations: Vec<SavedConfig>,
}

impl Format1 {
    pub fn into_entries(self) -> Vec<Entry> {
        let old = self.backup;
        let mut facts = format_1::profiles(&old.players);
        facts.extend(old.results.into_iter().map(Change::Finished));
        facts.extend(format_1::floors(&old.players));
        let mut entries: Vec<_> = facts.into_iter().map(Entry::Fact).collect();
        entries.extend(old.games.into_iter().map(Entry::Game));
        entries.extend(
            kept(old.lists, old.configurations)
                .into_iter()
                .map(Entry::Kept),
        );
        entries
    }
}
