//! The settings screen.

use iced::widget::text::Wrapping;
use iced::widget::{column, row};
use iced::{Center, Fill};

use crate::controller::Destination;
use crate::controller::files::FileAction;
use crate::controller::screens::settings::Screen;
use crate::model::language::Language;
use crate::model::preferences::{Appearance, Choice, Drawing, TEXT_SIZES};
use crate::text::{Text, tr};
use crate::view::{Column, Element, Help, Page, ScreenView, Ui, text_zoom, turn, zoom};

const WIDTH: f32 = 720.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let [own, shared] = preferences(ui);
        let cards = column(
            [own, shared, data(ui)].map(|content| ui.card(content.spacing(ui.space.small)).into()),
        );

        Page {
            title: tr!(ui.text, "settings"),
            subtitle: concat!("Recreo ", env!("CARGO_PKG_VERSION")).into(),
            body: ui.centered(WIDTH, ui.scroll(cards.spacing(ui.space.cards), Fill)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::general(ui)
    }
}

/// The player's own choices, and those of everyone on this computer.
fn preferences(ui: Ui<'_>) -> [Column<'_>; 2] {
    let text = ui.text;
    let chosen = &ui.context.preferences;
    let own = ui.context.personal();
    let mut languages = vec![(None, tr!(text, "follow-system"))];
    for language in Language::all() {
        languages.push((Some(*language), tr!(Text(*language), "language-name")));
    }
    let themes = [
        (Appearance::System, tr!(text, "follow-system")),
        (Appearance::Light, tr!(text, "theme-light")),
        (Appearance::Dark, tr!(text, "theme-dark")),
    ];
    let sizes = TEXT_SIZES.map(|size| (size, format!("{size}%")));
    let drawings = [
        (Drawing::Gallows, tr!(text, "drawing-gallows")),
        (Drawing::Snowman, tr!(text, "drawing-snowman")),
    ];
    let motions = [
        (false, tr!(text, "motion-full")),
        (true, tr!(text, "motion-reduced")),
    ];

    let language = ui.choice(languages, chosen.language, Choice::Language);
    let theme = ui.choice(themes, own.appearance, Choice::Appearance);
    let size = ui.choice(sizes, own.text_size, Choice::TextSize);
    let drawing = ui.choice(drawings, own.drawing, Choice::Drawing);
    let motion = ui.choice(motions, chosen.reduced_motion, Choice::ReducedMotion);
    let is_size_limited = zoom(ui.context) < text_zoom(ui.context);
    let own_title = ui.context.player().map(|player| {
        let title = tr!(text, "settings-own", name = turn::short_name(Some(player)));
        ui.line(row![
            ui.avatar(player.avatar(), ui.height.option),
            ui.heading(title)
        ])
    });
    let own = column![
        own_title,
        setting(ui, tr!(text, "theme"), theme),
        setting(ui, tr!(text, "text-size"), size),
        is_size_limited.then(|| ui.muted(tr!(text, "text-size-limited"))),
        setting(ui, tr!(text, "drawing"), drawing),
    ];
    let shared = column![
        ui.heading(tr!(text, "settings-shared")),
        setting(ui, tr!(text, "language"), language),
        setting(ui, tr!(text, "motion"), motion),
    ];
    [own, shared]
}

fn setting<'a>(ui: Ui<'a>, name: String, choice: impl Into<Element<'a>>) -> Element<'a> {
    row![
        ui.body(name.clone()).width(ui.width.label),
        ui.group(name, choice)
    ]
    .align_y(Center)
    .into()
}

/// The ways to the players, to recordings and to backups.
fn data(ui: Ui<'_>) -> Column<'_> {
    let folder = ui.context.folder.display().to_string();
    column![
        ui.heading(tr!(ui.text, "your-data")),
        ui.line(row![
            ui.wide_button(tr!(ui.text, "players"), Destination::Players),
            ui.wide_button(tr!(ui.text, "open-recording"), FileAction::OpenRecording),
        ]),
        ui.line(row![
            ui.wide_button(tr!(ui.text, "export-all"), FileAction::ExportBackup),
            ui.wide_button(tr!(ui.text, "import-all"), FileAction::ImportBackup),
        ]),
        ui.line(row![
            ui.muted(tr!(ui.text, "data-folder", folder = folder))
                .wrapping(Wrapping::WordOrGlyph)
                .width(Fill),
            ui.link(tr!(ui.text, "about"), Destination::About),
        ]),
    ]
}
