//! Code Breaker's effects: `settings.ron` and the coach.

use super::Job;
use crate::controller;
use crate::controller::codebreaker::{Answer, Effect};
use crate::model::codebreaker::coach::Coach;
use crate::model::games::Setup;
use crate::store::Store;

pub fn job(effect: Effect) -> Job {
    match effect {
        Effect::SetBoard(board) => Job::on_store(move |worker| worker.store.set_board(board)),
        Effect::Hint(board, clues) => Job::think(move |stop, send| {
            let hint = Coach::new(board, stop.clone()).hint(&clues);
            if !stop.is_raised() {
                send(controller::Answer::game(Answer::Hint(board, clues, hint)));
            }
        }),
        Effect::Diagnose(board, clues) => Job::think(move |stop, send| {
            let diagnosis = Coach::new(board, stop.clone()).diagnose(&clues);
            if !stop.is_raised() {
                send(controller::Answer::game(Answer::Diagnosis(
                    clues, diagnosis,
                )));
            }
        }),
        Effect::Review(board, clues) => Job::think(move |stop, send| {
            let coach = Coach::new(board, stop.clone());
            for (row, verdict) in coach.review(&clues).enumerate() {
                if stop.is_raised() {
                    break;
                }
                send(controller::Answer::game(Answer::Verdict(row, verdict)));
            }
        }),
    }
}

pub fn read_board(store: &mut Store) -> Answer {
    Answer::Board(store.board())
}

/// Gives a game whose code is left to chance the board that `settings.ron` has now.
pub fn apply_board(setup: &mut Setup, store: &mut Store) {
    if let Setup::CodeBreaker(board, None) = setup {
        *board = store.board();
    }
}
