//! The names of a class list, each with a box that leaves it out.

use iced::Fill;
use iced::widget::{column, row};

use super::teachers_help;
use crate::controller::Action;
use crate::controller::hangman::class::new_pupils::{Likeness, Message, Newcomer, Screen};
use crate::external::hangman::RowReading;
use crate::model::players::Name;
use crate::text::tr;
use crate::view::{Element, Help, Page, ScreenView, Ui};

const WIDTH: f32 = 940.0;
/// How many names stand side by side.
const COLUMNS: usize = 3;
const COMPACT_COLUMNS: usize = 2;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let readings = self.list.readings.iter().map(|(way, _)| match way {
            RowReading::Whole => tr!(ui.text, "names-by-row"),
            RowReading::FirstCell => tr!(ui.text, "names-by-first"),
            RowReading::EachCell => tr!(ui.text, "names-by-cell"),
        });
        let has_choice = readings.len() > 1;
        let names = self
            .newcomers
            .iter()
            .enumerate()
            .map(|(place, newcomer)| name(ui, place, newcomer));
        let columns = if ui.is_compact {
            COMPACT_COLUMNS
        } else {
            COLUMNS
        };
        let chosen = self.chosen().count();
        let advice = if self.list.is_shortened {
            tr!(ui.text, "names-shortened", most = Name::LONGEST)
        } else {
            tr!(ui.text, "names-advice")
        };
        let content = column![
            has_choice.then(|| ui.choice(readings.enumerate(), self.reading, Message::Read)),
            ui.scroll(ui.grid(names, columns), Fill),
            ui.line(row![
                ui.muted(advice).width(Fill),
                ui.button(tr!(ui.text, "cancel"), Action::Back),
                ui.button(tr!(ui.text, "add-pupils", n = chosen), Message::Add)
                    .primary()
                    .enabled(chosen > 0),
            ]),
        ];
        Page {
            title: tr!(ui.text, "new-pupils"),
            subtitle: String::new(),
            body: ui.centered(WIDTH, ui.full_card(content.spacing(ui.space.medium))),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        teachers_help(ui)
    }
}

fn name<'a>(ui: Ui<'a>, place: usize, newcomer: &Newcomer) -> Element<'a> {
    let words = match newcomer.likeness {
        Likeness::None => newcomer.name.to_string(),
        Likeness::Close => tr!(ui.text, "name-alike", name = newcomer.name),
        Likeness::Same => tr!(ui.text, "name-here", name = newcomer.name),
    };
    ui.checkbox(words, newcomer.is_chosen, Message::Toggle(place))
        .enabled(newcomer.likeness != Likeness::Same)
        .into()
}
