//! Runs the effects that touch files, one at a time.

use std::path::PathBuf;
use std::sync::Arc;

use super::errands;
use crate::controller::files::FileOutcome;
use crate::controller::{Answer, Effect};
use crate::external::FileError;
use crate::formats::towers::config;
use crate::model::engine::GameId;
use crate::model::games::{AnyGame, Setup};
use crate::model::hangman::WordList;
use crate::model::towers::{Routes, SavedConfig};
use crate::store::{Store, disk, recording};
use crate::text::Text;

/// The store, and what the window has been told about it.
pub struct Worker {
    store: Store,
    /// The file that `--record` named, and its game once there is one.
    record: Option<(PathBuf, Option<GameId>)>,
    /// The store's complaints so far, so that a full disk is reported once and not at every move.
    reported: Vec<FileError>,
}

impl Worker {
    pub fn new(store: Store, record: Option<PathBuf>) -> Self {
        Self {
            store,
            record: record.map(|path| (path, None)),
            reported: Vec::new(),
        }
    }

    /// Runs an effect, and returns what the controller should hear.
    pub fn perform(&mut self, effect: Effect, text: Text) -> Vec<Answer> {
        let (mut answers, mut errors) = (Vec::new(), Vec::new());
        if let Err(error) = self.attempt(effect, text, &mut answers, &mut errors) {
            errors.push(error);
        }
        let fresh: Vec<_> = self
            .store
            .take_warnings()
            .into_iter()
            .filter(|notice| !self.reported.contains(notice))
            .collect();
        self.reported.extend(fresh.clone());
        errors.extend(fresh);
        answers.extend((!errors.is_empty()).then_some(Answer::FileErrors(errors)));
        answers
    }

    fn shelves(&mut self) -> Answer {
        Answer::Shelves(
            self.store
                .library::<WordList>()
                .into_iter()
                .map(Arc::new)
                .collect(),
            self.store.library(),
        )
    }

    fn stored(&mut self) -> Answer {
        Answer::Stored {
            unfinished: self.store.unfinished(),
            roster: self.store.roster(),
            board: self.store.board(),
        }
    }

    fn attempt(
        &mut self,
        effect: Effect,
        text: Text,
        answers: &mut Vec<Answer>,
        errors: &mut Vec<FileError>,
    ) -> Result<(), FileError> {
        let store = &mut self.store;
        match effect {
            Effect::Refresh => answers.push(self.stored()),
            Effect::ReadShelves => answers.push(self.shelves()),
            Effect::ReadResults => answers.push(Answer::Results(store.results())),
            Effect::ReadRecording(id) => answers.push(Answer::Recording(store.finished(id)?)),
            Effect::Choose(choice) => store.choose(choice),
            Effect::SetBoard(board) => store.set_board(board),
            Effect::Change(change) => store.change(change),
            Effect::Deal {
                mut new_game,
                reread_board,
            } => {
                if let (Setup::CodeBreaker(board, None), true) = (&mut new_game.setup, reread_board)
                {
                    *board = store.board();
                }
                let game = store.deal(&new_game);
                answers.extend([self.stored(), Answer::Dealt(game.clone())]);
                game.map_or(Ok(()), |game| self.record(&game))?;
            }
            Effect::Resume(id) => {
                let game = store.resume(id);
                answers.push(Answer::Dealt(game.clone().ok()));
                self.record(&game?)?;
            }
            Effect::Save(game) => {
                store.save(&game);
                self.record(&game)?;
            }
            Effect::Resign(id) => {
                let mut game = store.resume(id)?;
                game.resign();
                store.save(&game);
            }
            Effect::Release => store.release(),
            Effect::KeepList { list, replaces } => {
                let name = store.keep(&list, replaces.as_ref())?;
                answers.extend([self.shelves(), Answer::LibraryItem(name)]);
            }
            Effect::KeepConfiguration {
                mut saved,
                replaces,
                file,
            } => {
                match config::routes(&saved.draft, file.as_deref(), errors) {
                    Err(error) if error.is_missing() && saved.routes != Routes::default() => {}
                    routes => saved.routes = routes?,
                }
                let name = store.keep(&*saved, replaces.as_ref())?;
                answers.extend([self.shelves(), Answer::LibraryItem(name)]);
            }
            Effect::DiscardList(name) => store.discard::<WordList>(&name),
            Effect::DiscardConfiguration(name) => store.discard::<SavedConfig>(&name),
            Effect::Preview(source, layout) => answers.push(Answer::File(
                errands::preview(source, layout, text).unwrap_or_else(FileOutcome::Failed),
            )),
            Effect::File {
                action,
                path,
                overwrite,
            } => answers.push(errands::run(store, action, &path, overwrite, text)),
            // The shell itself runs these.
            Effect::Browse(_)
            | Effect::Paste
            | Effect::Copy(_)
            | Effect::Hint(..)
            | Effect::Review(..)
            | Effect::StopCoach
            | Effect::Quit => {}
        }
        Ok(())
    }

    /// Keeps the recording of the first game up to date, if one was asked for.
    fn record(&mut self, game: &AnyGame) -> Result<(), FileError> {
        match &mut self.record {
            Some((path, id)) if id.is_none_or(|id| id == game.header().id) => {
                *id = Some(game.header().id);
                disk::export(path, &recording::encode(game))
            }
            _ => Ok(()),
        }
    }
}
