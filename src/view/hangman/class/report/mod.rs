//! An assignment's report: the grid, and beside it what it comes to and what to do next.

mod grid;

use iced::widget::{column, container, responsive, row, space, text};
use iced::{Center, Fill};

use super::{marks, teachers_help};
use crate::controller::files::FileAction;
use crate::controller::hangman::class::report::{Message, Screen, Section};
use crate::model::hangman::assignment::{Report, WordReport};
use crate::model::input::shorten;
use crate::model::players::Name;
use crate::text::tr;
use crate::view::widget::paint::fit_text;
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Element, Focus, Help, Page, ScreenView, Ui};

/// How many characters of an assignment's name the title has room for.
const TITLE_LENGTH: usize = 24;
/// How many of them are kept in the name of its review, so that the rest of that name fits.
const REVIEWED_LENGTH: usize = 30;
/// More characters than a line of names ever has room for.
const MOST_NAMED: usize = 60;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let Some(report) = self.report.as_deref() else {
            return Page {
                title: tr!(ui.text, "report"),
                subtitle: String::new(),
                body: space().width(Fill).height(Fill).into(),
            };
        };
        let table: Element = if report.pupils.is_empty() {
            ui.empty_place(tr!(ui.text, "report-empty"))
        } else {
            let grid = column![
                grid::view(ui, report, self.top, self.left),
                marks::legend(ui, report.assignment.plan.spelling)
            ];
            ui.quiet(grid.spacing(ui.space.tiny))
        };
        let side = column![
            finished(ui, report),
            sections(ui, self, report),
            buttons(ui, report)
        ];
        let cards = row![
            ui.full_card(table),
            container(side.spacing(ui.space.buttons)).width(ui.width.side)
        ];
        Page {
            title: shorten(report.assignment.name().as_str(), TITLE_LENGTH),
            subtitle: ui.text.assignment_facts(&report.assignment),
            body: cards.spacing(ui.space.cards).into(),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        teachers_help(ui)
    }

    fn focus(&self) -> Focus {
        Focus::ARROWS
    }
}

fn finished<'a>(ui: Ui<'a>, report: &Report) -> Element<'a> {
    let finished = report.finished();
    let count = tr!(ui.text, "n-of", n = finished, of = report.pupils.len());
    let words = tr!(ui.text, "have-finished", n = finished);
    let spoken = format!("{count} {words}");
    let lines = column![text(count).size(ui.font.display), ui.muted(words)];
    ui.card(ui.read_as(spoken, lines.align_x(Center).width(Fill)))
        .padding(ui.space.medium)
        .into()
}

/// The hardest words or, if words were written, the misspellings.
fn sections<'a>(ui: Ui<'a>, screen: &'a Screen, report: &'a Report) -> Element<'a> {
    let (hardest, misspellings) = (report.hardest(), report.misspellings());
    let has_choice = report.assignment.plan.spelling || !misspellings.is_empty();
    let head: Element = if has_choice {
        let options = [
            (Section::Hardest, tr!(ui.text, "hardest-short")),
            (Section::Misspellings, tr!(ui.text, "misspellings")),
        ];
        ui.choice(options, screen.section, Message::Show).into()
    } else {
        ui.body(tr!(ui.text, "hardest-words")).into()
    };
    let (count, nothing) = match screen.section {
        Section::Hardest => (hardest.len(), tr!(ui.text, "nothing-missed")),
        Section::Misspellings => (misspellings.len(), tr!(ui.text, "nothing-misspelt")),
    };
    let list = responsive(move |size| {
        if count == 0 {
            return ui.empty_place(nothing.clone());
        }
        let list = VirtualList {
            count,
            row_height: ui.height.button + ui.space.tiny,
            height: size.height,
            top: Some(screen.section_top),
            follow: 0,
            on_scroll: |top| Message::ScrollSection(top).into(),
        };
        list.view(ui.colors, |index| match screen.section {
            Section::Hardest => hard_word(ui, hardest[index]),
            Section::Misspellings => misspelling(ui, misspellings[index], size.width - GUTTER),
        })
    });
    ui.full_card(column![head, list].spacing(ui.space.small))
        .into()
}

fn hard_word<'a>(ui: Ui<'a>, word: &'a WordReport) -> Element<'a> {
    let count = tr!(ui.text, "n-of", n = word.missed, of = word.tried);
    let spoken = format!("{}: {count}", word.word());
    column![
        ui.read_as(
            spoken,
            ui.line(row![ui.clipped(ui.body(word.word())), ui.muted(count)])
        ),
        ui.meter(word.missed as f32 / word.tried as f32, ui.colors.bad),
    ]
    .spacing(ui.space.tiny)
    .into()
}

fn misspelling<'a>(
    ui: Ui<'a>,
    (word, typed, names): (&'a str, &'a str, &[Name]),
    width: f32,
) -> Element<'a> {
    let words = row![
        ui.body(shorten(typed, TITLE_LENGTH)).color(ui.colors.bad),
        ui.clipped(ui.muted(word))
    ];
    let who = match names {
        [only] => only.to_string(),
        several => format!("{}: {}", several.len(), ui.text.names(several)),
    };
    let who = fit_text(&shorten(&who, MOST_NAMED), ui.font.caption, width);
    column![
        ui.line(words),
        ui.clipped(ui.muted(who).size(ui.font.caption))
    ]
    .into()
}

fn buttons<'a>(ui: Ui<'a>, report: &Report) -> Element<'a> {
    let name = shorten(report.assignment.name().as_str(), REVIEWED_LENGTH);
    let review = Message::Review(Name::nearest(&tr!(ui.text, "review-name", name = name)));
    column![
        ui.wide_button(tr!(ui.text, "review-missed"), review)
            .primary()
            .enabled(!report.hardest().is_empty()),
        ui.line(row![
            ui.fitted_button(tr!(ui.text, "bring-results"), FileAction::BringFiles),
            ui.fitted_button(tr!(ui.text, "folder-short"), FileAction::BringFolder)
                .label(tr!(ui.text, "bring-folder")),
        ]),
        ui.wide_button(tr!(ui.text, "export-workbook"), Message::Export),
    ]
    .spacing(ui.space.buttons)
    .into()
}
