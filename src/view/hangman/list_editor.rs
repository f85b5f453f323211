//! The preview and editor of a word list.

use iced::widget::{column, responsive, row, space, text};
use iced::{Center, Fill, FillPortion};

use super::lists_help;
use crate::controller::hangman::list_editor::{Column, KeepError, Message, Screen};
use crate::text::tr;
use crate::view::widget::button::Look;
use crate::view::widget::virtual_list::VirtualList;
use crate::view::{Element, Focus, Help, Page, ScreenView, Ui};

const NUMBER_WIDTH: f32 = 44.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let words = tr!(ui.text, "words", n = self.words());
        let tabs = (!self.skipped.is_empty()).then(|| {
            let skipped = tr!(ui.text, "lines-skipped", n = self.skipped.len());
            let options = [(false, words.clone()), (true, skipped)];
            ui.choice(options, self.shows_skipped, Message::ShowSkipped)
        });
        let table = column![tabs, rows(ui, self)].spacing(ui.space.buttons);
        let body = column![ui.card(head(ui, self)), ui.card(table).height(Fill)];
        Page {
            title: tr!(ui.text, "word-list"),
            subtitle: words,
            body: body.spacing(ui.space.cards).into(),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        lists_help(ui)
    }

    fn focus(&self) -> Focus {
        Focus {
            is_spreadsheet: true,
            ..Focus::default()
        }
    }
}

/// The name and the buttons, the ways to read the source, and what is wrong.
fn head<'a>(ui: Ui<'a>, editor: &'a Screen) -> Element<'a> {
    let top = row![
        ui.field(tr!(ui.text, "list-name"), &editor.name, Message::TypeName)
            .wrong(matches!(editor.error, Some(KeepError::Name(_))))
            .focused_first(),
        ui.button(tr!(ui.text, "save"), Message::Keep),
        ui.button(tr!(ui.text, "save-and-play"), Message::KeepAndPlay)
            .primary(),
    ];
    let layouts = (editor.layouts.len() > 1).then(|| {
        let links = editor.layouts.iter().map(|&layout| {
            ui.link(ui.text.layout(layout), Message::AskReread(layout))
                .look(Look::Unchosen.or_chosen(editor.layout == Some(layout)))
                .into()
        });
        let line = row![ui.muted(tr!(ui.text, "read-it-as"))].extend(links);
        line.spacing(ui.space.small).align_y(Center).wrap()
    });
    let error = editor.error.map(|error| match error {
        KeepError::Name(error) => ui.text.name_error(error),
        KeepError::Word(row, error) => {
            tr!(
                ui.text,
                "row-fault",
                row = row + 1,
                why = ui.text.word_error(error)
            )
        }
        KeepError::NoWords => tr!(ui.text, "cause-no-words"),
    });
    column![ui.line(top), layouts, error.map(|error| ui.error(error))]
        .spacing(ui.space.buttons)
        .into()
}

fn rows<'a>(ui: Ui<'a>, editor: &'a Screen) -> Element<'a> {
    let rows = responsive(move |size| {
        let list = |count| VirtualList {
            count,
            row_height: ui.height.field_row,
            height: size.height,
            top: Some(editor.top),
            follow: 0,
            on_scroll: |top| Message::Scroll(top).into(),
        };
        if editor.shows_skipped {
            list(editor.skipped.len()).view(ui.colors, |index| skipped_line(ui, editor, index))
        } else {
            list(editor.rows.len()).view(ui.colors, |index| word_row(ui, editor, index))
        }
    });
    rows.into()
}

fn skipped_line<'a>(ui: Ui<'a>, editor: &Screen, index: usize) -> Element<'a> {
    let (line, skip) = editor.skipped[index];
    let words = tr!(
        ui.text,
        "skipped-line",
        line = line,
        why = ui.text.skip(skip)
    );
    ui.body(words).into()
}

fn word_row<'a>(ui: Ui<'a>, editor: &'a Screen, index: usize) -> Element<'a> {
    let is_last = index + 1 == editor.rows.len();
    let remove: Element = if is_last {
        space().width(ui.height.link).into()
    } else {
        let label = tr!(ui.text, "label-remove-row", n = index + 1);
        ui.custom_button(label, text("×").size(ui.font.title), Message::Remove(index))
            .ignore_double_click()
            .look(Look::Link)
            .square(ui.height.link)
            .into()
    };
    let line = row![
        ui.muted(index + 1).width(NUMBER_WIDTH).center(),
        cell(ui, editor, index, Column::Word),
        cell(ui, editor, index, Column::Clue),
        cell(ui, editor, index, Column::Category),
        remove,
    ];
    ui.line(line).into()
}

fn cell<'a>(ui: Ui<'a>, editor: &'a Screen, index: usize, column: Column) -> Element<'a> {
    let (name, share) = match column {
        Column::Word => (tr!(ui.text, "column-word"), 1),
        Column::Clue => (tr!(ui.text, "column-clue"), 2),
        Column::Category => (tr!(ui.text, "column-category"), 1),
    };
    let label = tr!(ui.text, "label-cell", column = name, n = index + 1);
    // The columns have no headings, so the first row and the blank one name them.
    let is_named = index == 0 || index + 1 == editor.rows.len();
    let is_wrong_row = matches!(editor.error, Some(KeepError::Word(row, _)) if row == index);
    let on_input = move |typed| Message::TypeCell(index, column, typed);
    ui.field(label, editor.rows[index].cell(column), on_input)
        .placeholder(if is_named { name } else { String::new() })
        .wrong(is_wrong_row && column == Column::Word)
        .width(FillPortion(share))
        .into()
}
