//! The preview and editor of a word list.

use iced::widget::{column, responsive, row, space, text};
use iced::{Center, Fill, FillPortion};

use super::widget::controls::FIRST_FIELD;
use super::widget::pager::{Rows, pager};
use super::widget::press::Look;
use super::{Element, Page, Ui};
use crate::controller::list::{Editor, Fault, Message};
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, editor: &'a Editor) -> Page<'a> {
    let t = ui.text;
    let name = ui
        .field(
            &tr!(t, "list-name"),
            &editor.name,
            matches!(editor.fault, Some(Fault::Name(_))),
            Message::Name,
        )
        .id(FIRST_FIELD);
    let top = row![
        name,
        ui.button(tr!(t, "save"), Message::Keep { play: false }),
        ui.button(tr!(t, "save-and-play"), Message::Keep { play: true })
            .primary()
    ];
    let way = |layout: &_| {
        ui.link(t.layout(*layout), Message::AskLayout(*layout))
            .look(Look::Option(editor.layout == Some(*layout)))
            .into()
    };
    let ways = (editor.layouts.len() > 1).then(|| {
        row![ui.muted(tr!(t, "read-it-as"))]
            .extend(editor.layouts.iter().map(way))
            .spacing(4)
            .align_y(Center)
            .wrap()
    });
    let fault = editor.fault.map(|fault| match fault {
        Fault::Name(error) => t.name_error(error),
        Fault::Word(row, error) => tr!(t, "row-fault", row = row + 1, why = t.word_error(error)),
        Fault::NoWords => tr!(t, "cause-no-words"),
    });
    let tabs = [
        (tr!(t, "words", n = editor.words()), false),
        (tr!(t, "lines-skipped", n = editor.skipped.len()), true),
    ];
    let tabs = (!editor.skipped.is_empty()).then(|| {
        ui.segments(tabs.map(|(label, skipped)| {
            (
                label,
                skipped == editor.showing_skipped,
                Message::ShowSkipped(skipped),
            )
        }))
    });
    let head = column![
        top.spacing(8).align_y(Center),
        ways,
        fault.map(|fault| ui.fault(fault))
    ]
    .spacing(8);
    let body = column![
        ui.card(head),
        ui.card(column![tabs, rows(ui, editor)].spacing(8))
            .height(Fill)
    ]
    .spacing(ui.gap());
    Page {
        title: tr!(t, "word-list"),
        subtitle: tr!(t, "words", n = editor.words()),
        body: body.into(),
    }
}

fn rows<'a>(ui: Ui<'a>, editor: &'a Editor) -> Element<'a> {
    let t = ui.text;
    let skipped = move |index: usize| {
        let (line, skip) = editor.skipped[index];
        ui.body(tr!(t, "skipped-line", line = line, why = t.skip(skip)))
            .into()
    };
    let word = move |index: usize| -> Element {
        let is_blank = index + 1 == editor.rows.len();
        let cell = |(column, id, portion): (usize, &str, u16)| {
            let wrong =
                column == 0 && matches!(editor.fault, Some(Fault::Word(row, _)) if row == index);
            let placeholder = if is_blank || index == 0 {
                tr!(t, id)
            } else {
                String::new()
            };
            let on_input = move |typed| Message::Cell {
                row: index,
                column,
                typed,
            };
            ui.field(&placeholder, &editor.rows[index][column], wrong, on_input)
                .width(FillPortion(portion))
                .into()
        };
        let remove: Element = if is_blank {
            space().width(28).into()
        } else {
            ui.press(text("×").size(22), Message::Remove(index))
                .once()
                .look(Look::Link)
                .width(28)
                .height(28)
                .into()
        };
        row![ui.muted(index + 1).width(44).center()]
            .extend(
                [
                    (0, "column-word", 3),
                    (1, "column-clue", 6),
                    (2, "column-category", 3),
                ]
                .map(cell),
            )
            .push(remove)
            .spacing(6)
            .align_y(Center)
            .into()
    };
    responsive(move |size| {
        let count = if editor.showing_skipped {
            editor.skipped.len()
        } else {
            editor.rows.len()
        };
        let rows = Rows {
            count,
            height: ui.pick(42.0, 34.0),
            top: Some(editor.top),
            follow: 0,
        };
        pager(
            ui.colors,
            size.height,
            rows,
            |top| Message::Scroll(top).into(),
            |index| {
                if editor.showing_skipped {
                    skipped(index)
                } else {
                    word(index)
                }
            },
        )
    })
    .into()
}
