//! The lines under the header: the latest notice, and an export or an import in progress.

use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Color, Fill, Padding};

use super::theme::radius;
use super::{Element, Row, Ui};
use crate::controller::files::Transfer;
use crate::controller::{Action, App, Effect, Notice};
use crate::text::tr;

pub fn view<'a>(ui: Ui<'a>, app: &App) -> Element<'a> {
    let transfer = app
        .transfer
        .and_then(|transfer| transfer_line(ui, transfer));
    let notice = app.notices.newest().map(|notice| notice_line(ui, notice));
    // Their places are always there, so that the widgets after them keep their state.
    column([transfer, notice].map(|line| line.unwrap_or_else(|| space().into()))).into()
}

fn notice_line<'a>(ui: Ui<'a>, notice: &Notice) -> Element<'a> {
    let words = in_words(ui, notice);
    let line = row![
        ui.small_text(words)
            .width(Fill)
            .wrapping(Wrapping::WordOrGlyph),
        ui.link(tr!(ui.text, "dismiss"), Action::DismissNotice),
    ];
    let border = if notice.is_lasting() {
        ui.colors.bad
    } else {
        ui.colors.accent
    };
    framed(ui, line, border)
}

fn in_words(ui: Ui, notice: &Notice) -> String {
    match notice {
        Notice::FileError(error) => ui.text.file_error(error),
        Notice::Written(path) => tr!(ui.text, "notice-written", file = path.display().to_string()),
        Notice::Imported(count) => tr!(ui.text, "imported", n = count),
        Notice::Brought(arrivals) => ui.text.arrivals(arrivals),
        Notice::Kept(name) => tr!(ui.text, "notice-kept", name = name),
        Notice::Remarked(saved, remark) => {
            format!("{}\n{}", in_words(ui, saved), ui.text.file_error(remark))
        }
        Notice::Copied => tr!(ui.text, "notice-copied"),
        Notice::NothingToPaste => tr!(ui.text, "notice-nothing-to-paste"),
        Notice::LateChoice => tr!(ui.text, "notice-late-choice"),
        Notice::TransferRunning => tr!(ui.text, "notice-transfer-running"),
    }
}

fn transfer_line(ui: Ui<'_>, transfer: Transfer) -> Option<Element<'_>> {
    let percent = transfer.percent?;
    let words = if transfer.is_export {
        tr!(ui.text, "exporting", percent = percent)
    } else {
        tr!(ui.text, "importing", percent = percent)
    };
    let colors = ui.colors;
    let line = row![
        ui.small_text(words).width(Fill),
        ui.meter(f32::from(percent) / 100.0, colors.accent),
        ui.link(tr!(ui.text, "cancel"), Action::run(Effect::CancelTransfer)),
    ];
    Some(framed(ui, line, colors.accent))
}

fn framed<'a>(ui: Ui<'a>, line: Row<'a>, border: Color) -> Element<'a> {
    let panel = ui
        .panel(ui.line(line), ui.colors.card, border, radius::CONTROL)
        .padding([ui.space.tiny, ui.space.large]);
    container(panel)
        .padding(Padding::ZERO.bottom(ui.space.buttons))
        .into()
}
