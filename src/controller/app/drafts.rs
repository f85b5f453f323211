//! Keeping the editors' unsaved work on disk, for when the window ends without a chance to ask:
//! at Cmd Q on a Mac, a logout, a power cut.

use super::App;
use crate::controller::{Effect, Screen, games};
use crate::external::{Draft, DraftId, Editor};

impl App {
    /// Has the stored draft follow what the editors hold.
    pub(super) fn keep_draft(&mut self) {
        let mut editors = Vec::new();
        if self.has_unsaved_work() && !self.is_quitting {
            let screens = self.behind.iter().chain([&self.screen]);
            editors.extend(screens.filter_map(Screen::contents));
        }
        if editors.is_empty() {
            if let Some(draft) = self.draft.take() {
                self.queue_effect(Effect::DiscardDraft(draft.id));
            }
            return;
        }
        let id = match &self.draft {
            Some(draft) if draft.editors == editors => return,
            Some(draft) => draft.id,
            None => DraftId(self.context.dice().bits()),
        };
        let draft = Draft {
            id,
            player: self.context.player_id(),
            editors,
        };
        self.draft = Some(draft.clone());
        self.queue_effect(Effect::KeepDraft(draft));
    }

    pub(super) fn receive_drafts(&mut self, mut drafts: Vec<Draft>) {
        let own = self.draft.as_ref().map(|draft| draft.id);
        drafts.retain(|draft| Some(draft.id) != own && !draft.editors.is_empty());
        self.context.drafts = drafts;
    }

    /// Opens a draft's editors. It is the stored draft of this window from now on.
    pub(super) fn restore_draft(&mut self, id: DraftId) {
        let Some(mut draft) = self.take_draft(id) else {
            return;
        };
        // A list whose assignment was too long for the draft has nothing to hand its words to.
        if let Some(Editor::List(list)) = draft.editors.first_mut()
            && list.hands_back
        {
            (list.hands_back, list.replaces) = (false, None);
        }
        for editor in &draft.editors {
            self.open(games::restored(editor, &self.context));
        }
        self.draft = Some(draft);
    }

    pub(super) fn discard_draft(&mut self, id: DraftId) {
        self.take_draft(id);
        self.queue_effect(Effect::DiscardDraft(id));
    }

    fn take_draft(&mut self, id: DraftId) -> Option<Draft> {
        let drafts = &mut self.context.drafts;
        let place = drafts.iter().position(|draft| draft.id == id)?;
        Some(drafts.remove(place))
    }
}
