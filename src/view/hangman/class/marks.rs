//! The sign for how a word went, which differs in shape as well as in colour.

use iced::Center;
use iced::widget::row;

use crate::model::hangman::assignment::{Attempt, Mark};
use crate::text::tr;
use crate::view::pictures::icons;
use crate::view::theme::{Colors, mix};
use crate::view::widget::pen::Pen;
use crate::view::{Element, Ui};

/// How much of a sign's colour its ground has.
const TINT: f32 = 0.18;
/// How much of its tile a sign takes.
const SIGN_SHARE: f32 = 0.62;

/// Draws a try in a square of one unit. A misspelling is underlined as a spelling checker would.
pub fn draw(pen: &mut Pen, colors: &Colors, attempt: Option<&Attempt>) {
    let Some(attempt) = attempt else {
        return pen.disc((0.0, 0.0), 0.09, mix(colors.line, colors.muted, 0.3));
    };
    let tinted = |ink| mix(colors.card, ink, TINT);
    let (ground, ink, sign): (_, _, fn(&mut Pen, _)) = match attempt.mark {
        Mark::Solved => (tinted(colors.good), colors.good, icons::tick),
        Mark::Helped => (colors.evidence, colors.text, icons::question),
        Mark::Failed => (tinted(colors.bad), colors.bad, icons::cross),
    };
    icons::tile(pen, ground);
    if attempt.misspelling.is_none() {
        return sign(&mut pen.at((0.0, 0.0), SIGN_SHARE), ink);
    }
    sign(&mut pen.at((0.0, -0.13), SIGN_SHARE * 0.85), ink);
    icons::squiggle(&mut pen.at((0.0, 0.27), 1.0), colors.bad);
}

pub fn icon<'a>(ui: Ui<'a>, attempt: Option<Attempt>, side: f32) -> Element<'a> {
    let label = ui.text.attempt(attempt.as_ref());
    ui.icon(label, side, attempt.clone(), move |pen| {
        draw(pen, ui.colors, attempt.as_ref())
    })
}

/// What each sign means.
pub fn legend<'a>(ui: Ui<'a>, has_spelling: bool) -> Element<'a> {
    let side = ui.font.heading;
    let entry = |sign: Element<'a>, name: String| -> Element<'a> {
        let words = ui.muted(name).size(ui.font.caption);
        row![sign, words]
            .spacing(ui.space.tiny)
            .align_y(Center)
            .into()
    };
    let marks = [
        Some(Mark::Solved),
        Some(Mark::Helped),
        Some(Mark::Failed),
        None,
    ]
    .map(|mark| {
        let attempt = mark.map(|mark| Attempt {
            mark,
            misspelling: None,
        });
        entry(icon(ui, attempt, side), ui.text.mark(mark))
    });
    let misspelt = has_spelling.then(|| {
        let name = tr!(ui.text, "mark-misspelt");
        entry(
            ui.icon(name.clone(), side, (), move |pen| {
                icons::squiggle(pen, ui.colors.bad)
            }),
            name,
        )
    });
    row(marks)
        .push(misspelt)
        .spacing(ui.space.medium)
        .wrap()
        .vertical_spacing(ui.space.tiny)
        .into()
}
