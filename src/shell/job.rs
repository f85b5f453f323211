//! What each effect comes down to, and where that has to run.

use super::worker::Worker;
use super::{Chooser, files};
use crate::controller::files::Ticket;
use crate::controller::{Answer, Cue, Effect};
use crate::external::FileError;
use crate::model::engine::Stop;
use crate::text::Text;

/// Work on files, which gives its answers to the worker.
pub type FileWork = Box<dyn FnOnce(&mut Worker) -> Result<(), FileError> + Send>;
/// A long computation, which sends answers as it has them and ends early if told to stop.
pub type Thinking = Box<dyn FnOnce(Stop, &mut dyn FnMut(Answer)) + Send>;

/// An effect, ready to be run.
pub enum Job {
    /// For the worker's thread, which runs its jobs in order.
    Files(FileWork),
    /// For a thread of its own. It stops the one before.
    Think(Thinking),
    StopThinking,
    /// An answer that is ready at once.
    Reply(Answer),
    Sound(Cue),
    FullScreen(bool),
    ReadClipboard,
    WriteClipboard(String),
    /// Shows the system's file dialog.
    Browse(Ticket, Chooser),
}

impl Job {
    pub fn of(effect: Effect, text: Text) -> Self {
        match effect {
            Effect::Refresh => Self::on_store(Worker::refresh),
            Effect::ReadLibrary => Self::on_store(Worker::read_library),
            Effect::CheckHistory => Self::on_store(|worker| worker.apart(Worker::check_history)),
            Effect::ReadResults => Self::on_store(|worker| worker.apart(Worker::read_results)),
            Effect::ReadNews(result) => {
                Self::on_store(|worker| worker.apart(move |worker| worker.read_news(&result)))
            }
            Effect::Rate(id) => {
                Self::on_store(move |worker| worker.apart(move |worker| worker.read_accuracy(id)))
            }
            Effect::ReadRecording(id) => {
                Self::try_on_store(move |worker| worker.read_recording(id))
            }
            Effect::Choose(player, choice) => {
                Self::on_store(move |worker| worker.store.choose(player, choice))
            }
            Effect::HandFilesTo(player) => Self::on_store(move |worker| {
                super::hand_editable_files_to(player, &mut worker.store)
            }),
            Effect::SaveSpelling(result) => {
                Self::on_store(|worker| worker.store.save_spelling(*result))
            }
            Effect::ChangePlayers(changes) => {
                Self::on_store(|worker| worker.store.change_all(changes))
            }
            Effect::Deal {
                new_game,
                reread_files,
            } => Self::try_on_store(move |worker| worker.deal(new_game, reread_files)),
            Effect::Resume(id) => Self::try_on_store(move |worker| worker.resume(id)),
            Effect::Save(game) => Self::try_on_store(move |worker| worker.save(&game)),
            Effect::Resign(id) => Self::try_on_store(move |worker| worker.resign(id)),
            Effect::Withdraw(id) => Self::try_on_store(move |worker| worker.store.withdraw(id)),
            Effect::SaveDuel(duel) => Self::on_store(|worker| worker.store.set_duel(duel)),
            Effect::ReadDrafts => Self::on_store(|worker| {
                let drafts = worker.store.drafts();
                worker.answer(Answer::Drafts(drafts));
            }),
            Effect::KeepDraft(draft) => Self::on_store(|worker| worker.store.keep_draft(draft)),
            Effect::DiscardDraft(id) => {
                Self::on_store(move |worker| worker.store.discard_draft(id))
            }
            Effect::Release => Self::on_store(|worker| worker.store.release()),
            Effect::File(ticket, request) if request.action.is_transfer() => {
                Self::on_store(move |worker| {
                    worker.start_transfer(move |worker| files::run(worker, ticket, request, text));
                })
            }
            Effect::File(ticket, request) => {
                Self::on_store(move |worker| files::run(worker, ticket, request, text))
            }
            Effect::CancelTransfer => Self::on_store(|worker| worker.cancel_transfer()),
            Effect::Browse(ticket, action) => Self::Browse(ticket, Chooser::of(&action, text)),
            Effect::Sound(cue) => Self::Sound(cue),
            Effect::FullScreen(fills) => Self::FullScreen(fills),
            Effect::NameAvatar(avatar) => Self::Reply(Answer::AvatarName(text.avatar(avatar))),
            Effect::Paste => Self::ReadClipboard,
            Effect::Copy(game) => Self::WriteClipboard(text.share(&game)),
            Effect::CopyToday(today) => Self::WriteClipboard(text.share_today(&today)),
            Effect::StopThinking => Self::StopThinking,
            Effect::Quit => Self::on_store(Worker::quit),
            Effect::QuitAnyway => Self::on_store(Worker::quit_anyway),
            Effect::Game(effect) => super::game_job(effect, text),
        }
    }

    /// Work on files whose error becomes a notice.
    pub fn try_on_store(
        work: impl FnOnce(&mut Worker) -> Result<(), FileError> + Send + 'static,
    ) -> Self {
        Self::Files(Box::new(work))
    }

    /// Work on files that reports any problem in its answer, or as one of the store's warnings.
    pub fn on_store(work: impl FnOnce(&mut Worker) + Send + 'static) -> Self {
        Self::try_on_store(|worker| {
            work(worker);
            Ok(())
        })
    }

    pub fn think(work: impl FnOnce(Stop, &mut dyn FnMut(Answer)) + Send + 'static) -> Self {
        Self::Think(Box::new(work))
    }
}
