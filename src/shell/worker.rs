//! The owner of the store while the window is open.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::job::FileWork;
use crate::controller::Answer;
use crate::controller::files::Ticket;
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::{GameId, Outcome, Stop};
use crate::model::games::AnyGame;
use crate::model::new_game::NewGame;
use crate::model::players::Name;
use crate::model::progress;
use crate::model::stats::{GameResult, News};
use crate::store::{Progress, Store, disk, recording};

/// How long quitting waits for other threads to tidy up, and how often it looks. What they write is
/// safe from a crash, and so from this.
const QUIT_PATIENCE: Duration = Duration::from_secs(2);
const QUIT_POLL: Duration = Duration::from_millis(5);

/// What a worker tells the window.
pub enum Report {
    Answer(Box<Answer>),
    /// The program may end.
    Finished,
}

/// Runs the jobs that touch files, one at a time. One that grows with the history gets a worker
/// and a thread of its own, so that moves are saved meanwhile.
pub struct Worker {
    pub store: Store,
    /// What the running job has found wrong, short of failing.
    pub errors: Vec<FileError>,
    report: Arc<dyn Fn(Report) + Send + Sync>,
    /// The file that `--record` named.
    record_to: Option<PathBuf>,
    /// The game in that file, which is the first one played.
    recorded_game: Option<GameId>,
    /// The store's warnings so far, so that a full disk is reported once and not at every move.
    reported: Vec<FileError>,
    /// The threads of the workers that this one has started.
    threads: Vec<JoinHandle<()>>,
    /// Calls off the latest export or import.
    transfer_stop: Stop,
    /// Raised when the program is ending, so that it does not wait for the coach.
    pub closing: Stop,
}

impl Worker {
    pub fn new(
        store: Store,
        record_to: Option<PathBuf>,
        report: Arc<dyn Fn(Report) + Send + Sync>,
    ) -> Self {
        Self {
            store,
            errors: Vec::new(),
            report,
            record_to,
            recorded_game: None,
            reported: Vec::new(),
            threads: Vec::new(),
            transfer_stop: Stop::default(),
            closing: Stop::default(),
        }
    }

    /// Runs a job, and reports whatever went wrong in it.
    pub fn perform(&mut self, work: FileWork) {
        let was_behind = !self.store.is_up_to_date();
        if let Err(error) = self.guard(work) {
            self.errors.push(error);
        }
        if was_behind && self.store.is_up_to_date() {
            // The disk has recovered, so failing again would be news.
            self.reported.clear();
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
    }

    /// Turns a panic into an error. The store keeps what it has not written, so work can go on.
    pub fn guard<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        panic::catch_unwind(AssertUnwindSafe(|| work(self)))
            .unwrap_or_else(|_| Err(FileError::new(self.store.folder(), FileErrorKind::Internal)))
    }

    pub fn answer(&self, answer: Answer) {
        (self.report)(Report::Answer(Box::new(answer)));
    }

    /// Starts a long job on a thread of its own.
    pub fn apart(&mut self, work: impl FnOnce(&mut Self) + Send + 'static) {
        let mut other = Self {
            reported: self.reported.clone(),
            transfer_stop: self.transfer_stop.clone(),
            closing: self.closing.clone(),
            ..Self::new(self.store.fork(), None, self.report.clone())
        };
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || {
            other.perform(Box::new(|other| {
                work(other);
                Ok(())
            }));
        }));
    }

    /// Starts an export or an import in the same way, such that it can be called off.
    pub fn start_transfer(&mut self, work: impl FnOnce(&mut Self) + Send + 'static) {
        self.transfer_stop = Stop::default();
        self.apart(work);
    }

    pub fn cancel_transfer(&self) {
        self.transfer_stop.raise();
    }

    /// What keeps the window told of this worker's export or import.
    pub fn progress(&self, ticket: Ticket) -> Progress<'static> {
        let report = self.report.clone();
        Progress::new(self.transfer_stop.clone(), move |percent| {
            report(Report::Answer(Box::new(Answer::Progress(ticket, percent))));
        })
    }

    /// Waits for the jobs that run apart, for at most so long.
    pub fn wait_for_others(&self, patience: Duration) {
        let started = Instant::now();
        while !self.threads.iter().all(JoinHandle::is_finished) && started.elapsed() < patience {
            thread::sleep(QUIT_POLL);
        }
    }

    /// Lets the program end, unless something still cannot be saved.
    pub fn quit(&mut self) {
        match self.guard(|worker| worker.store.flush()) {
            Ok(()) => self.quit_anyway(),
            Err(error) => self.answer(Answer::CannotSave(error)),
        }
    }

    pub fn quit_anyway(&mut self) {
        self.cancel_transfer();
        self.closing.raise();
        self.wait_for_others(QUIT_PATIENCE);
        (self.report)(Report::Finished);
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

    pub fn check_history(&mut self) {
        let progress = progress::Progress::of(self.store.history().into_results());
        self.answer(Answer::HistoryChecked(progress));
    }

    pub fn read_results(&mut self) {
        let results = self.store.results();
        let progress = progress::Progress::of(results.iter().cloned());
        self.answer(Answer::Results(results));
        self.answer(Answer::HistoryChecked(progress));
    }

    /// Answers twice if it must, since the accuracy takes far longer than the rest.
    pub fn read_news(&mut self, result: &GameResult) {
        let mut news = News::default();
        if result.outcome == Outcome::Won {
            let history = self.store.history();
            let roster = history.shown_players();
            news = News::of(result, history.results().cloned().collect(), &roster);
        }
        let awaits_accuracy = result.ranking_key.kind().description().has_accuracy;
        self.answer(Answer::News(
            result.game,
            News {
                awaits_accuracy,
                ..news
            },
        ));
        if awaits_accuracy {
            news.accuracy = self.store.rate(result.game, &self.closing);
            self.answer(Answer::News(result.game, news));
        }
    }

    pub fn read_accuracy(&mut self, id: GameId) {
        let accuracy = self.store.rate(id, &self.closing);
        self.answer(Answer::Rated(id, accuracy));
    }

    pub fn read_recording(&mut self, id: GameId) -> Result<(), FileError> {
        let game = self
            .store
            .finished(id)
            .map_err(|error| match error.is_missing() {
                true => FileError::new(&error.file, FileErrorKind::NoReplay),
                false => error,
            })?;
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
