//! What is round every screen: the title, the player and their tally, and notices.

use iced::widget::{column, container, row, space, text};
use iced::{Center, Fill, Padding, Point};

use super::widget::art::{Pen, art};
use super::widget::paint::paint;
use super::widget::press::Look;
use super::{Element, Page, Ui};
use crate::controller::{Destination, Key, Message, Notice, Screen};
use crate::model::input::shorten;
use crate::model::players::Name;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, screen: &Screen, page: Page<'a>) -> Element<'a> {
    let colors = ui.colors;
    let is_first = matches!(screen, Screen::Home)
        || (matches!(screen, Screen::Players(_)) && ui.world.player().is_none());
    let chevron = art(colors, (), move |frame| {
        Pen::fitting(frame, 10.0, 10.0).line(
            &[(6.5, 1.0), (2.5, 5.0), (6.5, 9.0)],
            0.9,
            colors.muted,
        )
    });
    let back = (!is_first).then(|| {
        ui.press(chevron.fill().width(22).height(22), Message::Back)
            .look(Look::Link)
            .width(32)
            .height(36)
    });
    let help = ui
        .wide("?", Message::Key(Key::Help))
        .width(ui.pick(40, 32))
        .height(ui.pick(40, 32))
        .radius(20.0);
    let title = text(page.title).size(ui.pick(24, 18));
    let has_subtitle = !page.subtitle.is_empty();
    let subtitle = ui.clipped(ui.muted(page.subtitle).size(ui.pick(14, 12)));
    let titles: Element = if ui.compact() {
        column![title, has_subtitle.then_some(subtitle)]
            .width(Fill)
            .into()
    } else {
        row![title, subtitle.padding(Padding::ZERO.top(4))]
            .spacing(20)
            .align_y(Center)
            .into()
    };
    let header = row![back, titles, help, player(ui, screen)]
        .spacing(8)
        .align_y(Center)
        .height(ui.pick(80, 52));
    let margin = ui.pick(32.0, 12.0);
    column![header, notice(ui), page.body]
        .padding(Padding::new(margin).top(0).bottom(ui.pick(24, 12)))
        .into()
}

/// A disc with the first character of a name.
pub(super) fn avatar<'a>(ui: Ui<'a>, name: &Name, diameter: f32) -> Element<'a> {
    let (initial, middle) = (name.initial(), Point::new(diameter / 2.0, diameter / 2.0));
    paint(diameter, diameter, move |painter| {
        painter.disc(middle, diameter, ui.colors.accent, (0.0, ui.colors.accent));
        painter.label(&initial, middle, 0.5, diameter * 0.48, ui.colors.on_accent);
    })
    .into()
}

fn player<'a>(ui: Ui<'a>, screen: &Screen) -> Option<Element<'a>> {
    let player = ui.world.player()?;
    let name = ui
        .body(shorten(player.name.as_str(), ui.pick(18, 10)))
        .color(ui.colors.text);
    let tally = ui
        .muted(ui.text.tally(player.total()))
        .size(ui.pick(14, 12));
    let content = row![
        avatar(ui, &player.name, ui.pick(28.0, 24.0)),
        name,
        space().width(ui.pick(8, 1)),
        tally
    ]
    .spacing(ui.pick(8, 4))
    .align_y(Center);
    let pill = ui
        .press(content, Destination::Players)
        .look(Look::Plain)
        .height(ui.pick(40, 32))
        .radius(20.0);
    Some(
        pill.padding(Padding::ZERO.left(ui.pick(6, 4)).right(ui.pick(16, 10)))
            .enabled(matches!(screen, Screen::Home | Screen::Settings))
            .into(),
    )
}

/// The newest notice. Its place is always there, so that the widgets after it keep their state.
fn notice(ui: Ui<'_>) -> Element<'_> {
    let Some(notice) = ui.world.notices.front() else {
        return space().into();
    };
    let words = match notice {
        Notice::FileError(error) => ui.text.file_error(error),
        Notice::Written(path) => tr!(ui.text, "notice-written", file = path.display().to_string()),
        Notice::Imported(count) => tr!(ui.text, "imported", n = count),
        Notice::Kept(name) => tr!(ui.text, "notice-kept", name = name),
        Notice::Copied => tr!(ui.text, "notice-copied"),
        Notice::NothingToPaste => tr!(ui.text, "notice-nothing-to-paste"),
    };
    let words = ui
        .muted(words)
        .color(ui.colors.text)
        .width(Fill)
        .wrapping(text::Wrapping::WordOrGlyph);
    let line = row![
        words,
        ui.link(tr!(ui.text, "dismiss"), Message::DismissNotice)
    ]
    .spacing(8)
    .align_y(Center);
    let border = if notice.is_lasting() {
        ui.colors.bad
    } else {
        ui.colors.accent
    };
    container(
        ui.panel(line, ui.colors.card, border, 10.0)
            .padding([2, 12]),
    )
    .padding(Padding::ZERO.bottom(8))
    .into()
}
