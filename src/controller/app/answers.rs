//! Taking in what came of effects.

use super::App;
use crate::controller::dialog::{Dialog, PromptError, Question};
use crate::controller::files::FileOutcome;
use crate::controller::{Action, Answer, Destination, Effect, Notice, games};

impl App {
    pub(super) fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Refreshed { roster, unfinished } => {
                self.context.roster = roster;
                self.context.unfinished = unfinished;
            }
            Answer::FileErrors(errors) => {
                for error in errors {
                    self.notices.add(Notice::FileError(error));
                }
            }
            Answer::Dealt(game) => self.open_game(game),
            Answer::Recording(game) => self.go(Destination::Replay(game)),
            Answer::File(outcome) => self.receive_file(outcome),
            Answer::SystemDark(dark) => self.context.system_dark = dark,
            Answer::Pasted(ref text) if text.trim().is_empty() => {
                self.notices.add(Notice::NothingToPaste);
            }
            Answer::Game(ref for_game) => {
                self.context.games.apply_answer(for_game);
                self.pass_to_screen(answer);
            }
            Answer::Pasted(_) | Answer::Results(_) | Answer::Kept(_) => self.pass_to_screen(answer),
        }
    }

    fn pass_to_screen(&mut self, answer: Answer) {
        let actions = self.screen.receive(answer, &self.context);
        self.carry_out_all(actions);
    }

    /// Closes the prompt that asked for a file, unless it has an error to show, and shows the
    /// outcome.
    fn receive_file(&mut self, outcome: FileOutcome) {
        if let FileOutcome::Failed(error) = &outcome
            && let Some(Dialog::Prompt(prompt)) = &mut self.dialog
            && prompt.asks_for_file()
        {
            prompt.error = Some(PromptError::File(error.clone()));
            return;
        }
        let was_asked_for =
            matches!(self.dialog.take(), Some(Dialog::Prompt(prompt)) if prompt.asks_for_file());
        match outcome {
            FileOutcome::Opened(file) => {
                if !self.screen.take_file(&file, was_asked_for) {
                    self.open(games::editor(*file));
                }
            }
            FileOutcome::Written(ref path) => {
                self.notices.add(Notice::Written(path.clone()));
                self.pass_to_screen(Answer::File(outcome));
            }
            FileOutcome::Imported(count) => {
                self.notices.add(Notice::Imported(count));
                self.queue_effect(Effect::Refresh);
                self.queue_effect(Effect::ReadLibrary);
            }
            FileOutcome::Exists(action, path) => {
                let overwrite = Action::use_file(*action, path.clone(), true);
                self.carry_out(Action::confirm(Question::Overwrite(path), overwrite));
            }
            FileOutcome::Failed(error) => self.notices.add(Notice::FileError(error)),
        }
    }
}
