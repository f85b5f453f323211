//! The towers' saved configurations.

use iced::widget::{column, row};
use iced::{Center, Fill};

use super::{Element, Page, Ui};
use crate::controller::Destination;
use crate::controller::campaigns::Message;
use crate::controller::files::FileAction;
use crate::model::games::Kind;
use crate::model::preferences::ChosenConfig;
use crate::model::towers::SavedConfig;
use crate::text::tr;

pub(super) fn view(ui: Ui<'_>) -> Page<'_> {
    let (t, saved) = (ui.text, &ui.world.configurations);
    let ways = row![
        ui.wide(tr!(t, "new-configuration"), Message::Edit(None))
            .primary(),
        ui.wide(tr!(t, "open-file"), FileAction::OpenConfiguration),
        ui.wide(tr!(t, "path-editor"), Destination::Paths)
    ];
    let list = match saved.is_empty() {
        true => ui.empty(tr!(t, "configurations-empty")),
        false => ui.scroll(
            column(saved.iter().map(|saved| entry(ui, saved))).spacing(8),
            Fill,
        ),
    };
    let body = column![ui.card(ways.spacing(8)), ui.card(list).height(Fill)].spacing(ui.gap());
    Page {
        title: tr!(t, "configurations"),
        subtitle: t.kind(Kind::Towers),
        body: ui.narrow(760.0, body),
    }
}

fn entry<'a>(ui: Ui<'a>, saved: &'a SavedConfig) -> Element<'a> {
    let (t, name) = (ui.text, || saved.name.clone());
    let line = row![
        ui.clipped(ui.body(saved.name.as_str())),
        ui.link(tr!(t, "edit"), Message::Edit(Some(name()))),
        ui.link(tr!(t, "delete"), Message::AskDelete(name())),
        ui.toggle(
            tr!(t, "play"),
            ui.world.preferences.campaign == ChosenConfig::Saved(name()),
            Message::Play(name())
        ),
    ];
    line.spacing(8).align_y(Center).into()
}
