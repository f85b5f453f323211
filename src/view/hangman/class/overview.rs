//! The class's screen: its names beside its assignments.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};

use super::{WIDEST, teachers_help};
use crate::controller::files::FileAction;
use crate::controller::hangman::class::overview::{Deed, Message, Screen};
use crate::controller::hangman::class::{self, Destination};
use crate::controller::{self, Action, hangman};
use crate::model::hangman::assignment::Assignment;
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::{Element, Help, Page, ScreenView, Ui};

/// The most names that are listed. The players' screen finds any other.
const MOST_NAMES: usize = 60;
/// How many characters of a name the list has room for.
const NAME_LENGTH: usize = 24;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let cards = row![
            container(pupils(ui)).width(ui.width.side),
            assignments(ui, self)
        ];
        Page {
            title: tr!(ui.text, "class"),
            subtitle: String::new(),
            body: ui.centered(WIDEST, cards.spacing(ui.space.cards)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        teachers_help(ui)
    }
}

/// The class, the ways to add more, and the way to the projector.
fn pupils(ui: Ui<'_>) -> Element<'_> {
    let pupils = class::pupils(ui.context);
    let names = pupils.iter().take(MOST_NAMES).map(|player| {
        let name = ui.clipped(ui.small_text(shorten(player.name.as_str(), NAME_LENGTH)));
        ui.line(row![ui.avatar(player.avatar(), ui.height.line), name])
            .into()
    });
    let more = pupils.len().saturating_sub(MOST_NAMES);
    let list = if pupils.is_empty() {
        ui.empty_place(tr!(ui.text, "class-empty"))
    } else {
        let more = (more > 0).then(|| ui.muted(tr!(ui.text, "and-more", n = more)));
        ui.scroll(column(names).push(more).spacing(ui.space.tiny), Fill)
    };
    let paste = ui.wide_button(tr!(ui.text, "paste-names"), Message::PasteNames);
    let content = column![
        row![
            ui.heading(tr!(ui.text, "pupils", n = pupils.len()))
                .width(Fill),
            ui.link(tr!(ui.text, "edit"), controller::Destination::Players)
                .label(tr!(ui.text, "players")),
        ]
        .align_y(Center),
        list,
        if pupils.is_empty() {
            paste.primary()
        } else {
            paste
        },
        ui.wide_button(
            tr!(ui.text, "open-names"),
            Action::ask_for_file(hangman::FileAction::OpenNames)
        ),
    ];
    column![
        ui.full_card(content.spacing(ui.space.buttons)),
        ui.wide_button(tr!(ui.text, "teams-open"), Action::go(Destination::Teams)),
    ]
    .spacing(ui.space.cards)
    .into()
}

fn assignments<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let all = &ui.context.games.assignments;
    let list = if all.is_empty() {
        ui.empty_place(tr!(ui.text, "assignments-empty"))
    } else {
        let entries = all.iter().map(|assignment| entry(ui, screen, assignment));
        ui.scroll(column(entries).spacing(ui.space.small), Fill)
    };
    let content = column![
        ui.heading(tr!(ui.text, "assignments")),
        ui.line(row![
            ui.wide_button(
                tr!(ui.text, "new-assignment"),
                Action::go(Destination::Form(None))
            )
            .primary(),
            ui.wide_button(tr!(ui.text, "new-from-file"), Message::NewFromFile),
        ]),
        list,
        ui.line(row![
            ui.wide_button(tr!(ui.text, "bring-files"), FileAction::BringFiles),
            ui.wide_button(tr!(ui.text, "bring-folder"), FileAction::BringFolder),
        ]),
    ];
    ui.full_card(content.spacing(ui.space.buttons)).into()
}

/// One assignment: how far the class has got, and all that can be done with it.
fn entry<'a>(ui: Ui<'a>, screen: &Screen, assignment: &Assignment) -> Element<'a> {
    let name = assignment.name();
    let on = |deed| Message::On(assignment.id, deed);
    let link = |words: String, deed| {
        ui.link(words.clone(), on(deed))
            .label(format!("{words}: {name}"))
    };
    let finished = screen
        .finished
        .get(&assignment.id)
        .filter(|(_, pupils)| *pupils > 0);
    let progress = finished.map(|&(finished, pupils)| {
        ui.line(row![
            ui.meter(finished as f32 / pupils as f32, ui.colors.good),
            ui.muted(tr!(ui.text, "finished-count", n = finished, of = pupils))
                .width(Shrink),
        ])
    });
    let titles = column![
        ui.clipped(ui.heading(name.to_string())),
        ui.clipped(ui.muted(ui.text.assignment_facts(assignment))),
    ];
    let report = tr!(ui.text, "report");
    let content = column![
        ui.line(row![
            titles,
            ui.button(report.clone(), on(Deed::Report))
                .label(format!("{report}: {name}"))
        ]),
        progress,
        row![
            link(tr!(ui.text, "hand-out"), Deed::HandOut),
            link(tr!(ui.text, "hand-in"), Deed::HandIn),
            link(tr!(ui.text, "correct"), Deed::Correct),
            link(tr!(ui.text, "delete"), Deed::Delete),
        ]
        .wrap(),
    ];
    ui.inset(content.spacing(ui.space.tiny), ui.colors.background)
        .padding(ui.space.medium)
        .into()
}
