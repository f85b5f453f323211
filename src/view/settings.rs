//! The settings screen. It has no state: each choice is a message of its own.

use iced::widget::{column, row, text};
use iced::{Center, Fill};

use super::{Element, Page, Ui};
use crate::controller::Destination;
use crate::controller::files::FileAction;
use crate::model::language::Language;
use crate::model::preferences::{Appearance, Choice, Drawing, TEXT_SIZES};
use crate::text::{Text, tr};

pub(super) fn view(ui: Ui<'_>) -> Page<'_> {
    let (t, chosen) = (ui.text, &ui.world.preferences);
    let line = |id, options: Vec<(String, bool, Choice)>| -> Element {
        row![
            ui.body(tr!(t, id)).width(ui.pick(200, 150)),
            ui.segments(options)
        ]
        .align_y(Center)
        .into()
    };
    let languages = [None, Some(Language::ENGLISH), Some(Language::SPANISH)].map(|language| {
        let name = language.map_or_else(
            || tr!(t, "follow-system"),
            |language| tr!(Text(language), "language-name"),
        );
        (
            name,
            language == chosen.language,
            Choice::Language(language),
        )
    });
    let themes = [
        ("follow-system", Appearance::System),
        ("theme-light", Appearance::Light),
        ("theme-dark", Appearance::Dark),
    ];
    let drawings = [
        ("drawing-gallows", Drawing::Gallows),
        ("drawing-snowman", Drawing::Snowman),
    ];
    let motions = [("motion-full", false), ("motion-reduced", true)];
    let look = column![
        line("language", languages.into()),
        line(
            "theme",
            themes
                .map(|(id, theme)| (
                    tr!(t, id),
                    theme == chosen.appearance,
                    Choice::Appearance(theme)
                ))
                .into()
        ),
        line(
            "text-size",
            TEXT_SIZES
                .map(|size| (
                    format!("{size}%"),
                    size == chosen.text_size,
                    Choice::TextSize(size)
                ))
                .into()
        ),
        (super::scale(ui.world) < f32::from(chosen.text_size) / 100.0)
            .then(|| ui.muted(tr!(t, "text-size-limited"))),
        line(
            "drawing",
            drawings
                .map(|(id, drawing)| (
                    tr!(t, id),
                    drawing == chosen.drawing,
                    Choice::Drawing(drawing)
                ))
                .into()
        ),
        line(
            "motion",
            motions
                .map(|(id, reduced)| (
                    tr!(t, id),
                    reduced == chosen.reduced_motion,
                    Choice::ReducedMotion(reduced)
                ))
                .into()
        ),
    ];
    let data = column![
        ui.heading(tr!(t, "your-data")),
        row![
            ui.wide(tr!(t, "players"), Destination::Players),
            ui.wide(tr!(t, "open-recording"), FileAction::OpenRecording)
        ]
        .spacing(8),
        row![
            ui.wide(tr!(t, "export-all"), FileAction::Export),
            ui.wide(tr!(t, "import-all"), FileAction::Import)
        ]
        .spacing(8),
        ui.muted(tr!(
            t,
            "data-folder",
            folder = ui.world.folder.display().to_string()
        ))
        .wrapping(text::Wrapping::WordOrGlyph),
    ];
    let cards = column![
        ui.card(look.spacing(ui.pick(16, 6))),
        ui.card(data.spacing(ui.pick(12, 8)))
    ]
    .spacing(ui.gap());
    Page {
        title: tr!(t, "settings"),
        subtitle: concat!("Recreo ", env!("CARGO_PKG_VERSION")).into(),
        body: ui.narrow(720.0, ui.scroll(cards, Fill)),
    }
}
