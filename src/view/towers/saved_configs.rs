//! The configurations in the library.

use iced::Fill;
use iced::widget::{column, row};

use crate::controller::Action;
use crate::controller::towers::saved_configs::{Message, Screen};
use crate::controller::towers::{Destination, FileAction, chosen_saved_config};
use crate::model::games::Kind;
use crate::model::players::Name;
use crate::model::towers::Towers;
use crate::text::tr;
use crate::view::{Element, GameView, Help, Page, ScreenView, Ui};

const WIDTH: f32 = 760.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let open = Action::ask_for_file(FileAction::OpenConfig);
        let draw = Action::go(Destination::PathEditor);
        let ways = row![
            ui.wide_button(tr!(ui.text, "new-configuration"), Message::New)
                .primary(),
            ui.wide_button(tr!(ui.text, "open-file"), open),
            ui.wide_button(tr!(ui.text, "path-editor"), draw),
        ];
        let configs = &ui.context.games.configs;
        let list = if configs.is_empty() {
            empty(ui)
        } else {
            let entries = configs.iter().map(|saved| entry(ui, &saved.name));
            ui.scroll(column(entries).spacing(ui.space.buttons), Fill)
        };
        let body = column![ui.card(ui.line(ways)), ui.card(list).height(Fill)];
        Page {
            title: tr!(ui.text, "configurations"),
            subtitle: ui.text.kind(Kind::Towers),
            body: ui.centered(WIDTH, body.spacing(ui.space.cards)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<Towers>(ui)
    }
}

fn entry<'a>(ui: Ui<'a>, name: &'a Name) -> Element<'a> {
    let is_chosen = chosen_saved_config(ui.context).is_some_and(|saved| saved.name == *name);
    let line = row![
        ui.clipped(ui.body(name.as_str())),
        ui.link(tr!(ui.text, "edit"), Message::Edit(name.clone())),
        ui.link(tr!(ui.text, "delete"), Message::AskDelete(name.clone())),
        ui.toggle(tr!(ui.text, "play"), is_chosen, Message::Play(name.clone()))
            .label(tr!(ui.text, "label-play", name = name)),
    ];
    ui.line(line).into()
}

/// What to do next, under the game's picture.
fn empty(ui: Ui<'_>) -> Element<'_> {
    let picture = Towers::staged_picture(ui);
    let advice = ui
        .body(tr!(ui.text, "configurations-empty"))
        .center()
        .width(Fill);
    column![picture, advice].spacing(ui.space.large).into()
}
