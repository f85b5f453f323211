//! The first start's question, and the list of players.

use iced::widget::{column, container, row, text};
use iced::{Center, Fill};

use super::widget::controls::FIRST_FIELD;
use super::widget::guess_row;
use super::widget::press::Look;
use super::{Element, Page, Ui, frame};
use crate::controller::players::{Message, Players};
use crate::model::language::Language;
use crate::model::players::Player;
use crate::model::preferences::Choice;
use crate::text::{Text, tr};

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Players) -> Page<'a> {
    let t = ui.text;
    let field = ui
        .field(
            &tr!(t, "your-name"),
            &screen.typed,
            screen.fault.is_some(),
            Message::Type,
        )
        .id(FIRST_FIELD);
    let fault = screen.fault.map(|fault| ui.fault(t.name_error(fault)));
    if screen.welcome {
        let languages = Language::all().iter().copied().map(|language| {
            (
                tr!(Text(language), "language-name"),
                language == t.0,
                Choice::Language(Some(language)),
            )
        });
        let content = column![
            guess_row::code([17, 4, 2, 17, 4, 14].into_iter().collect(), 300.0),
            text(tr!(t, "welcome")).size(ui.pick(26, 22)).center(),
            ui.muted(tr!(t, "welcome-detail")).center(),
            field.size(18).padding(10),
            fault,
            ui.wide(tr!(t, "start"), Message::Submit).primary(),
            ui.segments(languages).width(220),
        ];
        let card = ui
            .card(content.spacing(ui.pick(16, 12)).align_x(Center))
            .padding(ui.pick(32, 20))
            .max_width(440);
        return Page {
            title: "Recreo".into(),
            subtitle: String::new(),
            body: container(card).center(Fill).into(),
        };
    }
    let (label, verb) = if screen.renaming.is_some() {
        ("new-name", "rename")
    } else {
        ("new-player", "add")
    };
    let cancel = screen
        .renaming
        .map(|_| ui.button(tr!(t, "cancel"), Message::Rename(None)));
    let line = row![
        field,
        cancel,
        ui.button(tr!(t, verb), Message::Submit).primary()
    ]
    .spacing(8)
    .align_y(Center);
    let form = ui.card(column![ui.body(tr!(t, label)), line, fault].spacing(8));
    let deleted = ui.world.roster.all().iter().filter(|player| player.deleted);
    let list: Vec<_> = ui
        .world
        .roster
        .present()
        .chain(deleted)
        .map(|player| entry(ui, player))
        .collect();
    let list = if list.is_empty() {
        ui.empty(tr!(t, "welcome-detail"))
    } else {
        ui.scroll(column(list).spacing(6), Fill)
    };
    Page {
        title: tr!(t, "players"),
        subtitle: String::new(),
        body: ui.narrow(
            720.0,
            column![form, ui.card(list).height(Fill)].spacing(ui.gap()),
        ),
    }
}

fn entry<'a>(ui: Ui<'a>, player: &'a Player) -> Element<'a> {
    let t = ui.text;
    if player.deleted {
        let words = ui.clipped(ui.muted(tr!(t, "player-deleted", name = player.name)));
        return row![words, ui.link(tr!(t, "undo"), Message::Restore(player.id))]
            .align_y(Center)
            .padding([0, 10])
            .into();
    }
    let is_current = ui
        .world
        .player()
        .is_some_and(|current| current.id == player.id);
    let name = ui.clipped(ui.body(player.name.as_str()).color(ui.colors.text));
    let content = row![
        frame::avatar(ui, &player.name, 28.0),
        name,
        ui.muted(t.tally(player.total()))
    ]
    .spacing(10)
    .align_y(Center);
    let switch = ui
        .press(content, Message::Switch(player.id))
        .look(Look::Option(is_current))
        .width(Fill)
        .height(44)
        .padding([0, 10]);
    row![
        switch,
        ui.link(tr!(t, "rename"), Message::Rename(Some(player.id))),
        ui.link(tr!(t, "delete"), Message::AskDelete(player.id))
    ]
    .spacing(6)
    .align_y(Center)
    .into()
}
