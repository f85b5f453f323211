//! The preview and editor of a word list.

mod table;

use iced::widget::{column, responsive, row, space, text};
use iced::{Fill, FillPortion};

use super::lists_help;
use crate::controller::hangman::list_editor::{Column, KeepError, Message, Screen, Tab};
use crate::text::tr;
use crate::view::widget::button::Look;
use crate::view::widget::virtual_list::VirtualList;
use crate::view::{Element, Focus, Help, Page, ScreenView, Ui};

const NUMBER_WIDTH: f32 = 44.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let content = match (&self.table, self.tab) {
            (Some(table), Tab::Table) => table::view(ui, table, &self.skipped, self.top),
            _ => rows(ui, self),
        };
        let words = tr!(ui.text, "words", n = self.words());
        let table = column![tabs(ui, self, words.clone()), content].spacing(ui.space.buttons);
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

/// The tabs of a list that was read from a source.
fn tabs<'a>(ui: Ui<'a>, editor: &Screen, words: String) -> Option<Element<'a>> {
    let table = match editor.table.as_ref()?.doubts.len() {
        0 => tr!(ui.text, "list-table"),
        doubts => tr!(ui.text, "list-table-doubts", n = doubts),
    };
    let mut tabs = vec![(Tab::Table, table), (Tab::Words, words)];
    if editor.skipped.count > 0 {
        let skipped = tr!(ui.text, "lines-skipped", n = editor.skipped.count);
        tabs.push((Tab::Skipped, skipped));
    }
    Some(ui.choice(tabs, editor.tab, Message::Show).into())
}

/// The name and the buttons, and what is wrong.
fn head<'a>(ui: Ui<'a>, editor: &'a Screen) -> Element<'a> {
    let verb = if editor.hands_back {
        tr!(ui.text, "use-words")
    } else {
        tr!(ui.text, "save-and-play")
    };
    let top = row![
        ui.field(tr!(ui.text, "list-name"), &editor.name, Message::TypeName)
            .wrong(matches!(editor.error, Some(KeepError::Name(_))))
            .focused_first(),
        (!editor.hands_back).then(|| ui.button(tr!(ui.text, "save"), Message::Keep)),
        ui.button(verb, Message::KeepAndPlay).primary(),
    ];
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
        KeepError::Repeated(row, first) => {
            tr!(ui.text, "row-repeated", row = row + 1, first = first + 1)
        }
        KeepError::NoWords => tr!(ui.text, "cause-no-words"),
    });
    column![ui.line(top), error.map(|error| ui.error(error))]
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
        if editor.tab == Tab::Skipped {
            let count = editor.skipped.listed.len() + usize::from(editor.skipped.unlisted() > 0);
            list(count).view(ui.colors, |index| skipped_line(ui, editor, index))
        } else {
            list(editor.rows.len()).view(ui.colors, |index| word_row(ui, editor, index))
        }
    });
    rows.into()
}

fn skipped_line<'a>(ui: Ui<'a>, editor: &Screen, index: usize) -> Element<'a> {
    let words = match editor.skipped.listed.get(index) {
        Some(&(line, skip)) => ui.text.skipped_line(line, skip),
        None => tr!(ui.text, "skipped-more", n = editor.skipped.unlisted()),
    };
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
        ui.quiet(ui.muted(index + 1).width(NUMBER_WIDTH).center()),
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
    let is_wrong_row = editor.error.and_then(KeepError::row) == Some(index);
    let on_input = move |typed| Message::TypeCell(index, column, typed);
    ui.field(label, editor.rows[index].cell(column), on_input)
        .placeholder(if is_named { name } else { String::new() })
        .wrong(is_wrong_row && column == Column::Word)
        .width(FillPortion(share))
        .into()
}
