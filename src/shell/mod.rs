//! The wiring to iced: the window, its clock, and the threads that effects run on.
//!
//! This file is where the games plug in. One that stores nothing of its own needs no part here.

mod chooser;
mod desktop;
mod files;
mod geometry;
mod job;
#[cfg(unix)]
mod last_saves;
mod reader;
mod sound;
mod start_failure;
mod tables;
#[cfg(test)]
mod tests;
mod window;
mod worker;

mod codebreaker;
mod hangman;
mod towers;

use std::path::{Path, PathBuf};

use chooser::{Chooser, Wanted};
use job::Job;
pub use window::run;
use worker::Worker;

use crate::controller::files::FileOutcome;
use crate::controller::games::{GameAnswer, GameEffect, GameFileAction};
use crate::external::FileError;
use crate::model::engine::PlayerId;
use crate::model::games::Setup;
use crate::store::Store;
use crate::text::Text;

fn game_job(effect: GameEffect, text: Text) -> Job {
    match effect {
        GameEffect::CodeBreaker(effect) => codebreaker::job(effect),
        GameEffect::Hangman(effect) => hangman::job(effect, text),
        GameEffect::Towers(effect) => towers::job(effect),
    }
}

/// Reads the games' files that people may edit while the window is open.
fn read_editable_files(store: &mut Store) -> Vec<GameAnswer> {
    vec![codebreaker::read_board(store).into()]
}

/// Makes those files a player's own.
fn hand_editable_files_to(player: PlayerId, store: &mut Store) {
    store.hand_board_to(player);
}

/// Brings a setup up to date with those files.
fn apply_editable_files(setup: &mut Setup, store: &mut Store) {
    codebreaker::apply_board(setup, store);
}

fn read_library(store: &mut Store) -> Vec<GameAnswer> {
    vec![
        hangman::read_library(store).into(),
        towers::read_configs(store).into(),
    ]
}

fn use_game_file(
    action: GameFileAction,
    path: PathBuf,
    worker: &mut Worker,
    text: Text,
) -> Result<FileOutcome, FileError> {
    match action {
        GameFileAction::Hangman(action) => hangman::use_file(action, path, &mut worker.store, text),
        GameFileAction::Towers(action) => towers::use_file(action, path, &mut worker.errors),
    }
}

fn game_chooser(action: &GameFileAction, text: Text) -> Chooser {
    match action {
        GameFileAction::Hangman(action) => hangman::chooser(action, text),
        GameFileAction::Towers(action) => towers::chooser(action, text),
    }
}

/// How to open a file that is not a recording. Nearly any text can be tried as a word list.
fn recognise_game_file(path: &Path) -> GameFileAction {
    match towers::recognise(path) {
        Some(action) => action.into(),
        None => hangman::FileAction::OpenList.into(),
    }
}
