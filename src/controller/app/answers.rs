//! Taking in what came of effects.

use super::App;
use crate::controller::dialog::Dialog;
use crate::controller::{Answer, Destination, Effect, Notice, Screen};
use crate::external::FileErrorKind;

impl App {
    pub(super) fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Refreshed { roster, unfinished } => {
                self.context.roster = roster;
                self.context.unfinished = unfinished;
                // A backup or a sync has brought players to choose from.
                if let Screen::Players(screen) = &mut self.screen {
                    screen.is_welcome &= self.context.roster.all().is_empty();
                }
                self.screen.refresh(&self.context);
            }
            Answer::FileErrors(errors) => {
                for error in errors {
                    // The job that failed may be the one that was to bring a game.
                    if error.kind == FileErrorKind::Internal {
                        self.typed_ahead = None;
                    }
                    self.notices.add(Notice::FileError(error));
                }
            }
            Answer::Dealt(game) => self.open_game(game),
            Answer::News(id, news) => {
                for screen in self.behind.iter_mut().chain([&mut self.screen]) {
                    screen.tell_news(id, news);
                }
            }
            Answer::Recording(game) => self.go(Destination::Replay(game)),
            Answer::File(ticket, outcome) => self.receive_file(ticket, outcome),
            Answer::Browsed(ticket, paths) => self.receive_choice(ticket, paths),
            Answer::Progress(ticket, percent) => self.receive_progress(ticket, percent),
            Answer::HistoryChecked(progress) => {
                self.context.add_progress(progress);
                self.queue_effect(Effect::Refresh);
            }
            Answer::CannotSave(error) => {
                self.is_quitting = false;
                self.dialog = Some(Dialog::CannotSave(error));
            }
            Answer::Drafts(drafts) => self.receive_drafts(drafts),
            Answer::Maximized(_) if self.context.is_full_screen => {}
            Answer::Maximized(is_maximized) => {
                self.context.preferences.maximized = is_maximized;
                if !is_maximized {
                    self.context.preferences.window = self.context.window;
                }
            }
            Answer::SystemDark(dark) => self.context.system_dark = dark,
            Answer::Pasted(ref text) if text.trim().is_empty() => {
                self.notices.add(Notice::NothingToPaste);
            }
            Answer::Game(ref for_game) => {
                self.context.games.apply_answer(for_game);
                self.pass_to_screen(answer);
            }
            Answer::Pasted(_)
            | Answer::AvatarName(_)
            | Answer::Results(_)
            | Answer::Rated(..)
            | Answer::Kept(_)
            | Answer::Written(_) => self.pass_to_screen(answer),
        }
    }

    pub(super) fn pass_to_screen(&mut self, answer: Answer) {
        let actions = self.screen.receive(answer, &self.context);
        self.carry_out_all(actions);
    }
}
