//! The form for a configuration of the towers.

use iced::widget::{column, row, space};
use iced::{Center, Fill};

use super::widget::controls::FIRST_FIELD;
use super::widget::press::Look;
use super::{Element, Page, Ui};
use crate::controller::Destination;
use crate::controller::configuration::{Form, Input, Message};
use crate::controller::files::FileAction;
use crate::model::towers::Group;
use crate::model::towers::draft::{DEFAULT_PAUSE, write_pause};
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, form: &'a Form) -> Page<'a> {
    let t = ui.text;
    let ids = [
        "towers",
        "dwarves",
        "elves",
        "extra-dwarves",
        "extra-elves",
        "dwarf-odds",
        "elf-odds",
    ];
    let keys = Group::ALL
        .map(|group| {
            group
                .settings()
                .into_iter()
                .map(Input::Number)
                .collect::<Vec<_>>()
        })
        .into_iter()
        .zip(ids)
        .chain([
            (vec![Input::Pause], "pause"),
            (vec![Input::PathsFile], "paths"),
        ]);
    let lines = column(keys.map(|(fields, id)| line(ui, form, fields, id))).spacing(ui.pick(8, 8));
    let name = ui.field(
        &tr!(t, "configuration-name"),
        form.typed.get(Input::Name),
        form.name_fault.is_some(),
        |typed| Message::Type(Input::Name, typed),
    );
    let valid = form.draft().is_some();
    let foot = row![
        name.id(FIRST_FIELD),
        ui.link(tr!(t, "open-ellipsis"), Message::Open),
        ui.link(tr!(t, "save-as"), Message::SaveAs).enabled(valid),
        ui.button(tr!(t, "save"), Message::Save).enabled(valid),
        ui.button(tr!(t, "play"), Message::Play)
            .primary()
            .enabled(valid)
    ];
    let fault = form.name_fault.map(|fault| ui.fault(t.name_error(fault)));
    let body = column![
        ui.card(column![foot.spacing(8).align_y(Center), fault].spacing(4)),
        ui.card(ui.scroll(lines, Fill))
            .padding(ui.pick(12, 6))
            .height(Fill)
    ];
    let file = form
        .file
        .as_ref()
        .and_then(|file| file.file_name())
        .unwrap_or_default()
        .display()
        .to_string();
    Page {
        title: tr!(t, "configuration"),
        subtitle: file,
        body: body.spacing(ui.pick(12, 8)).into(),
    }
}

/// One key: its name, its fields showing their defaults, and "use the default".
fn line<'a>(ui: Ui<'a>, form: &'a Form, fields: Vec<Input>, id: &str) -> Element<'a> {
    let t = ui.text;
    let field = |index: Input| {
        let default = match index {
            Input::Pause => write_pause(DEFAULT_PAUSE).replace('.', &tr!(t, "decimal-mark")),
            Input::PathsFile | Input::Name => tr!(t, "default-paths"),
            Input::Number(setting) => setting
                .default_value()
                .map_or_else(|| tr!(t, "default-ask"), |number| number.to_string()),
        };
        ui.field(
            &default,
            form.typed.get(index),
            form.value(index).is_err(),
            move |typed| Message::Type(index, typed),
        )
        .into()
    };
    let mut inputs = row(fields.iter().copied().map(field))
        .spacing(6)
        .align_y(Center);
    if fields == [Input::PathsFile] {
        inputs = inputs
            .push(ui.link(tr!(t, "browse"), FileAction::OpenPaths))
            .push(ui.link(tr!(t, "draw"), Destination::Paths));
    } else if fields.len() < 4 && !ui.compact() {
        inputs = inputs.push(space().width(iced::FillPortion(4 - fields.len() as u16)));
    }
    let is_default = fields
        .iter()
        .map(|input| form.typed.get(*input))
        .all(|typed| matches!(typed.trim(), "" | "-1"));
    let reset = ui
        .link(tr!(t, "use-default"), Message::Default(fields.clone()))
        .look(if is_default {
            Look::Option(true)
        } else {
            Look::Link
        });
    let words = column![
        ui.body(tr!(t, format!("key-{id}"))),
        ui.muted(tr!(t, format!("key-{id}-detail"))).size(12)
    ]
    .width(ui.pick(280, 176));
    let fault = fields
        .into_iter()
        .filter_map(|index| form.value(index).err())
        .next()
        .map(|error| ui.fault(t.config_error(&error)));
    column![
        row![words, inputs.width(Fill), reset]
            .spacing(8)
            .align_y(Center),
        fault
    ]
    .align_x(iced::Right)
    .into()
}
