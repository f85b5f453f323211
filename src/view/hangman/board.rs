//! The drawing and the word, for play and replay.

use iced::widget::{column, row};
use iced::{Center, Fill, FillPortion};

use super::word;
use crate::model::engine::Outcome;
use crate::model::hangman::{Hangman, MISSES};
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::{Column, Element, Ui, ending};

/// How the width is shared between the drawing and the word, which needs more of a compact window.
const DRAWING_SHARE: u16 = 3;
const WORD_SHARE: u16 = 5;
const COMPACT_WORD_SHARE: u16 = 8;
/// How many characters there is room for: of a clue, and of the missed words.
const CLUE_LENGTH: usize = 300;
const COMPACT_CLUE_LENGTH: usize = 160;
const MISSED_LENGTH: usize = 40;

/// The two cards, with `options` under the word. The clue shows at the end, or if `has_hint`.
pub fn view<'a>(
    ui: Ui<'a>,
    state: &'a Hangman,
    outcome: Option<Outcome>,
    has_hint: bool,
    options: Column<'a>,
) -> Element<'a> {
    let (word_share, clue_length) = if ui.is_compact {
        (COMPACT_WORD_SHARE, COMPACT_CLUE_LENGTH)
    } else {
        (WORD_SHARE, CLUE_LENGTH)
    };
    let attempts = tr!(ui.text, "attempts-left", n = state.misses_left());
    // As a heading, it would wrap in a compact window.
    let attempts = if ui.is_compact {
        ui.body(attempts)
    } else {
        ui.heading(attempts)
    };
    let drawing = column![
        ui.gallows(state.misses(), MISSES, outcome == Some(Outcome::Won)),
        attempts.center(),
    ];
    let headline = outcome.map(|outcome| {
        let words = match outcome {
            Outcome::Won => tr!(ui.text, "hangman-won"),
            Outcome::Lost => tr!(ui.text, "hangman-lost"),
        };
        ending::headline(ui, outcome, words)
    });
    let clue = if has_hint || outcome.is_some() {
        state.entry().clue.as_deref()
    } else {
        state.free_clue()
    };
    let word = column![
        headline,
        word::view(ui, state, outcome.is_some()),
        clue.map(|clue| ui.body(shorten(clue, clue_length)).center()),
        ui.muted(counts(ui, state)).center(),
        options.spacing(ui.space.tiny).align_x(Center),
    ];
    let card = |content: Column<'a>, share| {
        ui.card(content.spacing(ui.space.small).align_x(Center))
            .width(FillPortion(share))
            .height(Fill)
    };
    row![card(drawing, DRAWING_SHARE), card(word, word_share)]
        .spacing(ui.space.cards)
        .into()
}

/// The word's length, the hits, and the misses that the keyboard cannot show.
fn counts(ui: Ui, state: &Hangman) -> String {
    let mut counts = vec![
        tr!(ui.text, "letters", n = state.entry().word.letters().count()),
        tr!(ui.text, "hits", n = state.hits()),
    ];
    let has_key = |wrong: &str| wrong.chars().count() == 1 && state.keys().contains(wrong);
    let mut missed = state.wrong_tries();
    missed.retain(|wrong| !has_key(wrong));
    if !missed.is_empty() {
        let tries = shorten(&missed.join(", "), MISSED_LENGTH);
        counts.push(tr!(ui.text, "missed", tries = tries));
    }
    counts.join(" · ")
}
