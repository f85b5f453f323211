//! The word and the figure beside it, for play and replay.

use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::word;
use crate::model::engine::Outcome;
use crate::model::hangman::{Event, Hangman, MISSES};
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::theme::ON_COVER;
use crate::view::{Column, Element, Ui, ending};

/// The share of the window's width that the figure's card takes, and its greatest width.
const SIDE_SHARE: f32 = 0.3;
const WIDEST_SIDE: f32 = 340.0;
/// The width beyond which the two cards do not spread.
const WIDEST: f32 = 1240.0;
/// How many characters there is room for: of a category, of a clue, and of the missed words.
const CATEGORY_LENGTH: usize = 30;
const CLUE_LENGTH: usize = 300;
const COMPACT_CLUE_LENGTH: usize = 160;
const MISSED_LENGTH: usize = 40;
/// A clue up to this long is larger, so that it can be read from the back of a classroom.
const LARGE_CLUE_LENGTH: usize = 100;

/// What a board shows apart from the game's state.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub state: &'a Hangman,
    pub outcome: Option<Outcome>,
    /// What the last try made happen.
    pub events: &'a [Event],
    /// Whether the clue shows before the end, even if the difficulty hides it.
    pub has_hint: bool,
}

fn side_width(ui: Ui) -> f32 {
    (ui.size.width * SIDE_SHARE).min(WIDEST_SIDE).round()
}

/// The width inside the word's card.
pub fn word_width(ui: Ui) -> f32 {
    ui.page_width().min(WIDEST) - ui.space.cards - side_width(ui) - 2.0 * ui.space.medium
}

impl<'a> Board<'a> {
    /// The word's card, with `below` under the word, and a card beside it.
    pub fn view(self, ui: Ui<'a>, below: Column<'a>, side: Element<'a>) -> Element<'a> {
        let state = self.state;
        let clue = if self.has_hint || self.outcome.is_some() {
            state.entry().clue.as_deref()
        } else {
            state.free_clue()
        };
        let clue_length = if ui.is_compact {
            COMPACT_CLUE_LENGTH
        } else {
            CLUE_LENGTH
        };
        let main = column![
            self.heading(ui),
            word::view(ui, state, self.outcome, self.events),
            clue.map(|clue| {
                let is_large = !ui.is_compact && clue.chars().count() <= LARGE_CLUE_LENGTH;
                let size = if is_large {
                    ui.font.heading
                } else {
                    ui.font.body
                };
                ui.body(shorten(clue, clue_length)).size(size).center()
            }),
            ui.muted(self.counts(ui)).center(),
            below.spacing(ui.space.small).align_x(Center),
        ];
        let cards = row![
            ui.full_card(main.spacing(ui.space.small).align_x(Center)),
            container(side).width(side_width(ui))
        ];
        ui.centered(WIDEST, cards.spacing(ui.space.cards))
    }

    /// A bar with the category and the length of the word.
    fn heading(self, ui: Ui<'a>) -> Element<'a> {
        let entry = self.state.entry();
        let category = match &entry.category {
            Some(name) => shorten(name, CATEGORY_LENGTH),
            // See `Hangman::is_two_player`.
            None => tr!(ui.text, "secret-word"),
        };
        let length = tr!(ui.text, "letters", n = entry.word.letters().count());
        let line = row![
            ui.clipped(ui.heading(category).color(ON_COVER)),
            ui.body(length).color(ON_COVER)
        ];
        ui.inset(ui.line(line), ui.colors.cover)
            .padding([ui.space.medium, ui.space.large])
            .into()
    }

    /// The hits, and the misses that the keyboard cannot show.
    fn counts(self, ui: Ui) -> String {
        let state = self.state;
        let has_key = |wrong: &str| wrong.chars().count() == 1 && state.keys().contains(wrong);
        let mut missed = state.wrong_tries();
        missed.retain(|wrong| !has_key(wrong));
        let mut counts = vec![ui.text.hits(state)];
        if !missed.is_empty() {
            counts.push(tr!(
                ui.text,
                "missed",
                tries = shorten(&missed.join(", "), MISSED_LENGTH)
            ));
        }
        counts.join(" · ")
    }

    pub fn picture(self, ui: Ui<'a>) -> Element<'a> {
        ui.staged_figure(self.state.misses(), MISSES, self.outcome)
    }

    /// The attempts left, or else the result.
    pub fn status(self, ui: Ui<'a>) -> Element<'a> {
        match self.outcome {
            None => ui
                .heading(tr!(ui.text, "attempts-left", n = self.state.misses_left()))
                .center()
                .width(Fill)
                .into(),
            Some(Outcome::Won) => ending::headline(ui, Outcome::Won, tr!(ui.text, "hangman-won")),
            Some(Outcome::Lost) => {
                ending::headline(ui, Outcome::Lost, tr!(ui.text, "hangman-lost"))
            }
        }
    }
}
