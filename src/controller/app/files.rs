//! From asking for a file to showing what came of it.
//!
//! A dialog of the system or a slow disk may answer long after the player has moved on, so every
//! request carries a [`Ticket`], and its answer touches only the prompt and the screen that made it.

use std::path::PathBuf;

use super::App;
use crate::controller::dialog::{Dialog, Prompt, PromptError, Purpose, Question};
use crate::controller::files::{FileAction, FileOutcome, FileRequest, Ticket, Transfer};
use crate::controller::{Action, Answer, Destination, Effect, Notice, Screen, games};
use crate::external::Arrivals;

impl App {
    /// Asks in the system's dialog, and behind it in ours, for desktops that have none.
    pub(super) fn ask_for_file(&mut self, action: FileAction) {
        if self.refuses_second_transfer(&action) {
            return;
        }
        let mut prompt = Prompt::new(Purpose::File(action.clone()));
        if action.saves()
            && let Some(file) = self.screen.file()
        {
            prompt.typed = file.display().to_string();
        }
        self.dialog = Some(Dialog::Prompt(Box::new(prompt)));
        self.file_prompts += 1;
        self.browse();
    }

    /// Opens the system's dialog for the prompt that is asking for a file.
    pub(super) fn browse(&mut self) {
        if let Some(action) = self.prompted_action().cloned() {
            let ticket = self.ticket_for(&action);
            self.queue_effect(Effect::Browse(ticket, action));
        }
    }

    pub(super) fn use_file(&mut self, request: FileRequest) {
        if self.refuses_second_transfer(&request.action) {
            return;
        }
        let ticket = self.ticket_for(&request.action);
        if request.action.is_transfer() {
            self.transfer = Some(Transfer {
                is_export: request.action.saves(),
                percent: None,
            });
        }
        self.queue_effect(Effect::File(ticket, request));
    }

    /// Takes what was chosen in the system's dialog, which is nothing if that was cancelled.
    pub(super) fn receive_choice(&mut self, ticket: Ticket, paths: Vec<PathBuf>) {
        let Some(prompt) = self.own_prompt(ticket) else {
            if !paths.is_empty() {
                self.notices.add(Notice::LateChoice);
            }
            return;
        };
        let Purpose::File(action) = prompt.purpose.clone() else {
            return;
        };
        // A prompt can show the fault of one file. Those of several are notices.
        if paths.len() > 1 || (paths.is_empty() && prompt.is_untouched()) {
            self.dialog = None;
        }
        for path in paths {
            // That dialog has already asked about overwriting.
            self.carry_out(Action::use_file(action.clone(), path, true));
        }
    }

    /// The file is usable, so the prompt gives way and the player can go on meanwhile.
    pub(super) fn receive_progress(&mut self, ticket: Ticket, percent: u8) {
        self.close_prompt(ticket);
        if let Some(transfer) = &mut self.transfer {
            transfer.percent = Some(percent);
        }
    }

    /// Closes the prompt that asked for a file, unless it has an error to show, and shows the
    /// outcome.
    pub(super) fn receive_file(&mut self, ticket: Ticket, outcome: FileOutcome) {
        if ticket.is_transfer {
            self.transfer = None;
        }
        if let FileOutcome::Failed(error) = &outcome
            && let Some(prompt) = self.own_prompt(ticket)
        {
            prompt.error = Some(PromptError::File(error.clone()));
            return;
        }
        let was_asked_for = self.close_prompt(ticket);
        match outcome {
            FileOutcome::Opened(file) => match self.screen.take_file(&file, was_asked_for) {
                Some(actions) => self.carry_out_all(actions),
                None => self.open(games::editor(*file, &self.context)),
            },
            FileOutcome::Brought(arrivals) => self.show_arrivals(arrivals),
            FileOutcome::Recording(game) => self.go(Destination::Replay(game)),
            FileOutcome::Backup(path) => {
                let import = Action::use_file(FileAction::ImportBackup, path.clone(), false);
                self.carry_out(Action::confirm(Question::Import(path), import));
            }
            FileOutcome::Written(path) => {
                self.notices.add(Notice::Written(path.clone()));
                if ticket.visit == Some(self.visit) {
                    self.pass_to_screen(Answer::Written(path));
                }
            }
            FileOutcome::Exported(path) => self.notices.add(Notice::Written(path)),
            FileOutcome::Imported(count) => {
                self.notices.add(Notice::Imported(count));
                self.queue_effect(Effect::Refresh);
                self.queue_effect(Effect::ReadLibrary);
                self.queue_effect(match self.screen {
                    Screen::Records(_) => Effect::ReadResults,
                    _ => Effect::CheckHistory,
                });
            }
            FileOutcome::Exists(action, path) if was_asked_for => {
                let overwrite = Action::use_file(*action, path.clone(), true);
                self.carry_out(Action::confirm(Question::Overwrite(path), overwrite));
            }
            // The player has cancelled meanwhile.
            FileOutcome::Exists(..) => {}
            FileOutcome::Failed(error) => self.notices.add(Notice::FileError(error)),
        }
    }

    /// Tells what files have brought. An assignment that opens on a shared computer asks who is there.
    fn show_arrivals(&mut self, arrivals: Arrivals) {
        let is_shared = arrivals.has_names || self.context.roster.present().count() > 1;
        if is_shared && arrivals.result_files == 0 && matches!(self.screen, Screen::Home(_)) {
            self.go(Destination::Players);
        }
        self.notices.add(Notice::Brought(arrivals));
        for effect in [Effect::Refresh, Effect::ReadLibrary, Effect::CheckHistory] {
            self.queue_effect(effect);
        }
    }

    /// Says so, if this is an export or an import while another is running.
    fn refuses_second_transfer(&mut self, action: &FileAction) -> bool {
        let is_second = action.is_transfer() && self.transfer.is_some();
        if is_second {
            self.notices.add(Notice::TransferRunning);
        }
        is_second
    }

    /// What the open prompt asks a file for, if it does.
    fn prompted_action(&self) -> Option<&FileAction> {
        match &self.dialog {
            Some(Dialog::Prompt(prompt)) if let Purpose::File(action) = &prompt.purpose => {
                Some(action)
            }
            _ => None,
        }
    }

    fn ticket_for(&self, action: &FileAction) -> Ticket {
        Ticket {
            visit: Some(self.visit),
            prompt: (self.prompted_action() == Some(action)).then_some(self.file_prompts),
            is_transfer: action.is_transfer(),
        }
    }

    /// The prompt that made a request, if it is still open.
    fn own_prompt(&mut self, ticket: Ticket) -> Option<&mut Prompt> {
        let is_open = self.prompted_action().is_some() && ticket.prompt == Some(self.file_prompts);
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) if is_open => Some(prompt),
            _ => None,
        }
    }

    /// Closes that prompt, and returns whether it was open.
    fn close_prompt(&mut self, ticket: Ticket) -> bool {
        let is_open = self.own_prompt(ticket).is_some();
        if is_open {
            self.dialog = None;
        }
        is_open
    }
}
