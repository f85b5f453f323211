//! The form for a configuration.

use iced::widget::{column, row, space};
use iced::{Fill, FillPortion, Right};

use super::file_name;
use crate::controller::Action;
use crate::controller::towers::config_form::{Input, Message, Screen};
use crate::controller::towers::{Destination, FileAction};
use crate::model::towers::draft::{DEFAULT_PAUSE, write_pause};
use crate::model::towers::{Group, LEVEL_COUNT, Towers};
use crate::text::{Text, tr};
use crate::view::{Element, Help, Page, ScreenView, Ui};

/// The most fields on a line: one for each level.
const MOST_FIELDS: usize = LEVEL_COUNT;
/// What configuration files write for "use the default".
const DEFAULT_MARK: &str = "-1";

/// A line of the form, which is one key of a configuration file.
struct Line {
    name: String,
    /// What its fields mean.
    detail: String,
    inputs: Vec<Input>,
}

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let lines = lines(ui.text).into_iter().map(|line| line.view(ui, self));
        let body = column![
            ui.card(head(ui, self)),
            ui.full_card(ui.scroll(column(lines).spacing(ui.space.buttons), Fill)),
        ];
        Page {
            title: tr!(ui.text, "configuration"),
            subtitle: file_name(self.file.as_deref()),
            body: body.spacing(ui.space.medium).into(),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<Towers>(ui)
    }
}

/// The name and the buttons.
fn head<'a>(ui: Ui<'a>, form: &'a Screen) -> Element<'a> {
    let is_valid = form.draft().is_some();
    let on_input = |typed| Message::Type(Input::Name, typed);
    let line = row![
        ui.field(
            tr!(ui.text, "configuration-name"),
            form.typed.get(Input::Name),
            on_input
        )
        .wrong(form.name_error.is_some())
        .focused_first(),
        ui.link(tr!(ui.text, "open-ellipsis"), Message::Open),
        ui.link(tr!(ui.text, "save-as"), Message::SaveAs)
            .enabled(is_valid),
        ui.button(tr!(ui.text, "save"), Message::Save)
            .enabled(is_valid),
        ui.button(tr!(ui.text, "play"), Message::Play)
            .primary()
            .enabled(is_valid),
    ];
    let error = form
        .name_error
        .map(|error| ui.error(ui.text.name_error(error)));
    column![ui.line(line), error].spacing(ui.space.tiny).into()
}

fn lines(text: Text) -> Vec<Line> {
    let mut lines = Vec::new();
    for group in Group::ALL {
        let (name, detail) = text.group(group);
        let inputs = group.settings().into_iter().map(Input::Number).collect();
        lines.push(Line {
            name,
            detail,
            inputs,
        });
    }
    lines.push(Line {
        name: tr!(text, "key-pause"),
        detail: tr!(text, "key-pause-detail"),
        inputs: vec![Input::Pause],
    });
    lines.push(Line {
        name: tr!(text, "key-paths"),
        detail: tr!(text, "key-paths-detail"),
        inputs: vec![Input::PathsFile],
    });
    lines
}

/// What an empty field stands for.
fn default_of(text: Text, input: Input) -> String {
    match input {
        Input::Number(setting) => match setting.default_value() {
            Some(number) => number.to_string(),
            None => tr!(text, "default-ask"),
        },
        Input::Pause => write_pause(DEFAULT_PAUSE).replace('.', &tr!(text, "decimal-mark")),
        Input::PathsFile => tr!(text, "default-paths"),
        Input::Name => String::new(),
    }
}

impl Line {
    fn view<'a>(self, ui: Ui<'a>, form: &'a Screen) -> Element<'a> {
        let fields = self.fields(ui, form);
        let is_default = |input: &Input| matches!(form.typed.get(*input).trim(), "" | DEFAULT_MARK);
        let all_default = self.inputs.iter().all(is_default);
        let error = self
            .inputs
            .iter()
            .find_map(|input| form.number(*input).err());

        let words = column![
            ui.body(self.name),
            ui.muted(self.detail).size(ui.font.caption)
        ];
        let reset = Message::UseDefaults(self.inputs);
        let line = row![
            words.width(ui.width.description),
            fields,
            ui.toggle_link(tr!(ui.text, "use-default"), all_default, reset),
        ];
        column![
            ui.line(line),
            error.map(|error| ui.error(ui.text.config_error(&error)))
        ]
        .align_x(Right)
        .into()
    }

    /// The fields, each of which shows its default while it is empty.
    fn fields<'a>(&self, ui: Ui<'a>, form: &'a Screen) -> Element<'a> {
        let count = self.inputs.len();
        let mut fields = row![];
        for (index, &input) in self.inputs.iter().enumerate() {
            let label = tr!(
                ui.text,
                "label-field-of",
                name = self.name,
                n = index + 1,
                count = count
            );
            let on_input = move |typed| Message::Type(input, typed);
            let field = ui
                .field(label, form.typed.get(input), on_input)
                .placeholder(default_of(ui.text, input))
                .wrong(form.number(input).is_err());
            fields = fields.push(field);
        }
        if self.inputs == [Input::PathsFile] {
            let browse = Action::ask_for_file(FileAction::OpenPaths);
            fields = fields
                .push(ui.link(tr!(ui.text, "browse"), browse))
                .push(ui.link(tr!(ui.text, "draw"), Action::go(Destination::PathEditor)));
        } else if count < MOST_FIELDS && !ui.is_compact {
            // This keeps the fields of all lines about the same width.
            fields = fields.push(space().width(FillPortion((MOST_FIELDS - count) as u16)));
        }
        ui.line(fields).width(Fill).into()
    }
}
