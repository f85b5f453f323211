//! The one owner of the store while the window is open.

use std::path::PathBuf;

use super::job::FileWork;
use crate::controller::Answer;
use crate::external::FileError;
use crate::model::engine::GameId;
use crate::model::games::AnyGame;
use crate::model::new_game::NewGame;
use crate::model::players::Name;
use crate::store::{Store, disk, recording};

/// Runs the jobs that touch files, one at a time.
pub struct Worker {
    pub store: Store,
    /// What the running job has found wrong, short of failing.
    pub errors: Vec<FileError>,
    /// What the running job has to tell the controller.
    answers: Vec<Answer>,
    /// The file that `--record` named.
    record_to: Option<PathBuf>,
    /// The game in that file, which is the first one played.
    recorded_game: Option<GameId>,
    /// The store's warnings so far, so that a full disk is reported once and not at every move.
    reported: Vec<FileError>,
}

impl Worker {
    pub fn new(store: Store, record_to: Option<PathBuf>) -> Self {
        Self {
            store,
            errors: Vec::new(),
            answers: Vec::new(),
            record_to,
            recorded_game: None,
            reported: Vec::new(),
        }
    }

    /// Runs a job, and returns what the controller should be told.
    pub fn perform(&mut self, work: FileWork) -> Vec<Answer> {
        if let Err(error) = work(self) {
            self.errors.push(error);
        }
        for warning in self.store.take_warnings() {
            if !self.reported.contains(&warning) {
                self.reported.push(warning.clone());
                self.errors.push(warning);
            }
        }
        if !self.errors.is_empty() {
            let errors = std::mem::take(&mut self.errors);
            self.answer(Answer::FileErrors(errors));
        }
        std::mem::take(&mut self.answers)
    }

    pub fn answer(&mut self, answer: Answer) {
        self.answers.push(answer);
    }

    pub fn refresh(&mut self) {
        let unfinished = self.store.unfinished();
        let roster = self.store.roster();
        self.answer(Answer::Refreshed { roster, unfinished });
        for answer in super::read_editable_files(&mut self.store) {
            self.answer(Answer::Game(answer));
        }
    }

    pub fn read_library(&mut self) {
        for answer in super::read_library(&mut self.store) {
            self.answer(Answer::Game(answer));
        }
    }

    /// Reports that the library has something new under this name.
    pub fn report_kept(&mut self, name: Name) {
        self.read_library();
        self.answer(Answer::Kept(name));
    }

    pub fn read_results(&mut self) {
        let results = self.store.results();
        self.answer(Answer::Results(results));
    }

    pub fn read_recording(&mut self, id: GameId) -> Result<(), FileError> {
        let game = self.store.finished(id)?;
        self.answer(Answer::Recording(game));
        Ok(())
    }

    /// Answers `Dealt` even on failure, since the app holds keys back until then.
    pub fn deal(&mut self, mut new_game: NewGame, reread_files: bool) -> Result<(), FileError> {
        if reread_files {
            super::apply_editable_files(&mut new_game.setup, &mut self.store);
        }
        let game = self.store.deal(&new_game);
        self.refresh();
        self.answer(Answer::Dealt(game.clone()));
        match game {
            Some(game) => self.record(&game),
            None => Ok(()),
        }
    }

    /// Answers `Dealt` even on failure, since the app holds keys back until then.
    pub fn resume(&mut self, id: GameId) -> Result<(), FileError> {
        let game = self.store.resume(id);
        self.answer(Answer::Dealt(game.clone().ok()));
        self.record(&game?)
    }

    pub fn save(&mut self, game: &AnyGame) -> Result<(), FileError> {
        self.store.save(game);
        self.record(game)
    }

    pub fn resign(&mut self, id: GameId) -> Result<(), FileError> {
        let mut game = self.store.resume(id)?;
        game.resign();
        self.store.save(&game);
        Ok(())
    }

    /// Keeps the recording of the first game up to date, if one was asked for.
    fn record(&mut self, game: &AnyGame) -> Result<(), FileError> {
        let id = game.header().id;
        match &self.record_to {
            Some(path) if *self.recorded_game.get_or_insert(id) == id => {
                disk::export(path, &recording::encode(game))
            }
            _ => Ok(()),
        }
    }
}
