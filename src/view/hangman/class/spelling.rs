//! A word that is covered, written from memory, and then set against what was written.

use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Point, Rectangle, Size};

use super::{next_label, pupils_help, task_line};
use crate::controller::hangman::class::spelling::{Message, Screen, Stage};
use crate::model::engine::Outcome;
use crate::model::spelling::{Place, Spelling};
use crate::text::tr;
use crate::view::hangman::keyboard::{Keyboard, KeyboardUse};
use crate::view::theme::{ON_COVER, mix};
use crate::view::widget::hash_of;
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::{Column, Element, Focus, Help, Page, ScreenView, Ui, ending};

const WIDTH: f32 = 820.0;
/// The greatest distance from one letter's centre to the next.
const LARGEST_PITCH: f32 = 64.0;
/// As shares of that distance: a letter's size, and the height of the box round one.
const LETTER_SIZE: f32 = 0.85;
const BOX_HEIGHT: f32 = 1.25;
/// How much of a wrong place's colour its box has.
const TINT: f32 = 0.16;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let content = match &self.stage {
            Stage::Looking => looking(ui, self.word()),
            Stage::Writing => writing(ui, self),
            Stage::Checked(spelling) => checked(ui, self, spelling),
        };
        Page {
            title: tr!(ui.text, "spelling"),
            subtitle: self
                .game
                .task
                .and_then(|task| task_line(ui, task))
                .unwrap_or_default(),
            body: ui.centered(
                WIDTH,
                ui.full_card(content.spacing(ui.space.medium).align_x(Center)),
            ),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        pupils_help(ui)
    }

    fn focus(&self) -> Focus {
        Focus {
            stage: hash_of(std::mem::discriminant(&self.stage)),
            ..Focus::default()
        }
    }
}

fn looking<'a>(ui: Ui<'a>, word: &str) -> Column<'a> {
    let same = |character| Place {
        typed: Some(character),
        right: Some(character),
    };
    column![
        ui.heading(tr!(ui.text, "spelling-look")).center(),
        letters(ui, word.to_owned(), word.chars().map(same).collect(), false),
        ui.wide_button(tr!(ui.text, "cover-and-write"), Message::GoOn)
            .primary(),
    ]
}

fn writing<'a>(ui: Ui<'a>, screen: &'a Screen) -> Column<'a> {
    let keyboard = Keyboard {
        keys: &screen.keys,
        state: None,
        usage: KeyboardUse::Spelling,
        on_letter: &|letter| Message::Letter(letter).into(),
        on_erase: Message::Erase.into(),
    };
    let cover = ui
        .heading(tr!(ui.text, "spelling-write"))
        .color(ON_COVER)
        .center();
    column![
        ui.inset(cover, ui.colors.cover)
            .center(Fill)
            .padding(ui.space.medium),
        ui.field(tr!(ui.text, "whole-word"), &screen.typed, Message::Type)
            .placeholder(String::new())
            .text_size(2.0 * ui.font.heading)
            .centered()
            .focused_first(),
        keyboard.view(ui, ui.inside_card(WIDTH.min(ui.page_width()))),
        row![
            ui.button(tr!(ui.text, "match-space"), Message::Letter(' ')),
            space().width(Fill),
            ui.button(tr!(ui.text, "spelling-check"), Message::GoOn)
                .primary(),
        ],
    ]
}

fn checked<'a>(ui: Ui<'a>, screen: &Screen, spelling: &Spelling) -> Column<'a> {
    let is_right = spelling.is_right();
    let (outcome, verdict, label) = if is_right {
        (
            Outcome::Won,
            tr!(ui.text, "spelling-right"),
            screen.word().to_owned(),
        )
    } else {
        let (wrote, right) = (
            tr!(ui.text, "spelling-you-wrote"),
            tr!(ui.text, "spelling-it-is"),
        );
        let label = format!("{wrote}: {}. {right}: {}", spelling.typed(), screen.word());
        (Outcome::Lost, tr!(ui.text, "spelling-wrong"), label)
    };
    let next = screen
        .game
        .task
        .map(|task| next_label(ui, task))
        .unwrap_or_default();
    let words = letters(ui, label, spelling.places(), !is_right);
    column![
        ending::headline(ui, outcome, verdict),
        ui.stage(words, ui.colors.card, Some(outcome)),
        container(ui.wide_button(next, Message::GoOn).primary()).width(ui.width.side),
    ]
}

/// The right word, as large as fits. With `compares`, what was typed stands over it, and each place
/// that differs is boxed in both.
fn letters(ui: Ui<'_>, label: String, places: Vec<Place>, compares: bool) -> Element<'_> {
    let draw = move |painter: &mut Painter| {
        let size = painter.size;
        let lines = if compares { 2.0 } else { 1.0 };
        let caption = if compares { 2.0 * ui.font.body } else { 0.0 };
        let by_height = (size.height / lines - caption) / BOX_HEIGHT;
        let pitch = (size.width / places.len() as f32)
            .min(by_height)
            .min(LARGEST_PITCH);
        let line_height = caption + BOX_HEIGHT * pitch;
        let mut corner = Point::new(
            (size.width - pitch * places.len() as f32) / 2.0,
            (size.height - lines * line_height) / 2.0 + caption,
        );
        let mut line = |name: String, side: fn(&Place) -> Option<char>, color| {
            if compares {
                let at = Point::new(size.width / 2.0, corner.y - caption / 2.5);
                painter.text(name, at, Anchor::Center, ui.font.body, ui.colors.muted);
            }
            for (index, place) in places.iter().enumerate() {
                let corner = Point::new(corner.x + index as f32 * pitch, corner.y);
                let bounds = Rectangle::new(corner, Size::new(pitch, BOX_HEIGHT * pitch));
                let ink = if place.is_right() {
                    ui.colors.text
                } else {
                    color
                };
                if !place.is_right() {
                    let border = iced::border::rounded(pitch / 6.0).width(2).color(color);
                    painter.panel(bounds.shrink(1.0), mix(ui.colors.card, color, TINT), border);
                }
                if let Some(character) = side(place) {
                    painter.text(
                        character,
                        bounds.center(),
                        Anchor::Center,
                        LETTER_SIZE * pitch,
                        ink,
                    );
                }
            }
            corner.y += line_height;
        };
        if compares {
            line(
                tr!(ui.text, "spelling-you-wrote"),
                |place| place.typed,
                ui.colors.bad,
            );
        }
        line(
            tr!(ui.text, "spelling-it-is"),
            |place| place.right,
            ui.colors.good,
        );
    };
    paint(label, Fill, Fill, draw).into()
}
