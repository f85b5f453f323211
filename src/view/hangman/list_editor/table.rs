//! The grid that a list was read from, with its doubts and the ways to put it right.

use iced::widget::{column, container, responsive, row, space};
use iced::{Center, Fill, Shrink};
use strum::VariantArray;

use crate::controller::hangman::list_editor::Message;
use crate::controller::hangman::list_editor::table::{Change, Picker, Table};
use crate::external::Encoding;
use crate::external::hangman::{ColumnRole, RowRole, ShownRow, Skipped};
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::pictures::icons;
use crate::view::widget::button::Look;
use crate::view::widget::label::Role;
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Button, Element, Ui};

/// The widths of a row's line number and of its role, and the least that a column gets.
const NUMBER_WIDTH: f32 = 36.0;
const ROLE_WIDTH: f32 = 108.0;
const NARROWEST_COLUMN: f32 = 100.0;
/// The width of a letter as a share of its size, with some to spare.
const LETTER_WIDTH: f32 = 0.54;
/// The side of a row's tick box, and of the tick in it.
const BOX_SIDE: f32 = 22.0;
const TICK_SIDE: f32 = 16.0;
const BOX_RADIUS: f32 = 5.0;
/// How many lines of options show before they scroll, which leaves a small window some rows.
const OPTION_LINES: f32 = 2.6;
/// How much of a sheet's name fits on a button.
const LONGEST_SHEET_NAME: usize = 24;
/// The roles that a row can be given. A header is left out like any other row.
const ROW_ROLES: [RowRole; 4] = [
    RowRole::Words,
    RowRole::Heading,
    RowRole::Title,
    RowRole::LeftOut,
];

/// The table, scrolled to its row `top`.
pub fn view<'a>(ui: Ui<'a>, table: &'a Table, skipped: &'a Skipped, top: usize) -> Element<'a> {
    let page = ColumnPage::of(ui, table);
    let rows = responsive(move |size| {
        let list = VirtualList {
            count: table.reading.rows.len() + usize::from(table.reading.unshown_rows > 0),
            row_height: ui.height.link + ui.space.tiny,
            height: size.height,
            top: Some(top),
            follow: 0,
            on_scroll: |top| Message::Scroll(top).into(),
        };
        list.view(ui.colors, |index| match table.reading.rows.get(index) {
            Some(shown) => table_row(ui, table, page, index, skipped.has_line(shown.line)),
            None => {
                let unshown = table.reading.unshown_rows;
                ui.muted(tr!(ui.text, "rows-unshown", n = unshown)).into()
            }
        })
    });
    let is_of_column = matches!(table.picker, Some(Picker::Column(_)));
    let is_of_file = matches!(
        table.picker,
        Some(Picker::Cut | Picker::Sheet | Picker::Encoding)
    );
    // Options open under their button, which so stays under the pointer.
    let parts = column![
        doubt(ui, table),
        file_pickers(ui, table),
        is_of_file.then(|| options_panel(ui, table)),
        column_pickers(ui, table, page),
        is_of_column.then(|| options_panel(ui, table)),
        rows,
    ];
    parts.spacing(ui.space.small).into()
}

/// The columns that are showing, among those that have something in them.
#[derive(Clone, Copy)]
struct ColumnPage<'a> {
    columns: &'a [usize],
    /// Where the pages before and after it start.
    earlier: Option<usize>,
    later: Option<usize>,
    /// About how many letters fit in a column.
    letters: usize,
}

impl<'a> ColumnPage<'a> {
    fn of(ui: Ui, table: &'a Table) -> Self {
        let beside = BOX_SIDE + NUMBER_WIDTH + ROLE_WIDTH + GUTTER;
        let room = ui.inside_card(ui.page_width()) - beside;
        let fitting = (room / NARROWEST_COLUMN) as usize;
        let count = fitting.max(1).min(table.columns.len());
        let last_start = table.columns.len() - count;
        let start = table.first_column.min(last_start);
        let width = room / count.max(1) as f32 - 2.0 * ui.space.buttons;
        Self {
            letters: (width / (ui.font.small * LETTER_WIDTH)) as usize,
            columns: &table.columns[start..start + count],
            earlier: (start > 0).then(|| start.saturating_sub(count)),
            later: (start < last_start).then_some(start + count),
        }
    }
}

/// The doubt that is showing, with a way to the next. With none it holds advice, so that the rows
/// do not move from under the pointer when the last is settled.
fn doubt<'a>(ui: Ui<'a>, table: &Table) -> Element<'a> {
    let (words, ground) = match table.doubts.get(table.shown_doubt) {
        Some(doubt) => (ui.text.doubt(doubt), ui.colors.evidence),
        None => (tr!(ui.text, "table-advice"), ui.colors.background),
    };
    let (place, count) = (table.shown_doubt + 1, table.doubts.len());
    let label = if count > 1 {
        Some(tr!(ui.text, "next-doubt", place = place, n = count))
    } else {
        table.doubted_row().map(|_| tr!(ui.text, "show-doubt"))
    };
    let line = row![
        ui.small_text(words).width(Fill),
        space().height(ui.height.link),
        label.map(|label| ui.link(label, Message::NextDoubt)),
    ];
    let padding = [ui.space.tiny, ui.space.medium];
    ui.inset(ui.line(line), ground).padding(padding).into()
}

/// The buttons that say how the whole file is read.
fn file_pickers<'a>(ui: Ui<'a>, table: &Table) -> Element<'a> {
    let reading = &table.reading;
    let picker = |label: String, picker| {
        picker_button(ui, label.clone(), label, picker)
            .look(Look::Unchosen)
            .down(table.picker == Some(picker))
    };
    let sheet = (reading.sheets.len() > 1).then(|| {
        let sheet = shorten(&reading.sheets[reading.sheet], LONGEST_SHEET_NAME);
        picker(tr!(ui.text, "pick-sheet", sheet = sheet), Picker::Sheet)
    });
    let add_sheet = reading.sheets.get(reading.sheet + 1).map(|next| {
        let label = tr!(
            ui.text,
            "add-sheet",
            sheet = shorten(next, LONGEST_SHEET_NAME)
        );
        ui.link(label, Message::AddSheet(reading.sheet + 1))
            .ignore_double_click()
    });
    let cut = (reading.cuts.len() > 1).then(|| {
        let cut = ui.text.cut(reading.cut, reading);
        picker(tr!(ui.text, "pick-cut", cut = cut), Picker::Cut)
    });
    let encoding = reading.encoding.map(|encoding| {
        let name = ui.text.encoding(encoding);
        let label = tr!(ui.text, "pick-encoding", encoding = name);
        picker(label, Picker::Encoding)
    });
    ui.line(row![sheet, add_sheet, cut, encoding]).wrap().into()
}

/// The role above each column, and the way to the columns that do not fit.
fn column_pickers<'a>(ui: Ui<'a>, table: &Table, page: ColumnPage) -> Element<'a> {
    let picker = |column: &usize| {
        let role = table.reading.columns[*column];
        let name = ui.text.column_role(role);
        let label = tr!(ui.text, "label-column-role", n = column + 1, role = name);
        let look = Look::Plain.or_chosen(role == ColumnRole::Word);
        let button = picker_button(ui, name, label, Picker::Column(*column));
        button.look(look).width(Fill).into()
    };
    let turn = |sign, label, start: Option<usize>| {
        let message = Message::ShowColumns(start.unwrap_or_default());
        let button = ui.sign_button(sign, label, message);
        button.enabled(start.is_some()).square(ui.height.link)
    };
    let turns = (page.columns.len() < table.columns.len()).then(|| {
        ui.line(row![
            turn('‹', tr!(ui.text, "earlier-columns"), page.earlier),
            turn('›', tr!(ui.text, "later-columns"), page.later),
        ])
    });
    let line = row![space().width(BOX_SIDE + NUMBER_WIDTH)]
        .extend(page.columns.iter().map(picker))
        .push(container(row![turns]).width(ROLE_WIDTH + GUTTER));
    ui.line(line).into()
}

/// A button that shows what is picked, and opens the options.
fn picker_button<'a>(ui: Ui<'a>, name: String, label: String, picker: Picker) -> Button<'a> {
    let color = ui.colors.muted;
    let arrow = ui.icon(label.clone(), TICK_SIDE, (), move |pen| {
        icons::open_below(pen, color)
    });
    let content = row![ui.small_text(name), arrow].align_y(Center);
    ui.custom_button(label, content, Message::Open(picker))
        .height(ui.height.link)
        .padding([0.0, ui.space.buttons])
}

fn options_panel<'a>(ui: Ui<'a>, table: &Table) -> Element<'a> {
    let column = match table.picker {
        Some(Picker::Column(column)) => {
            Some(ui.muted(tr!(ui.text, "column-number", n = column + 1)))
        }
        _ => None,
    };
    let options = ui.line(row![column].extend(options(ui, table))).wrap();
    let panel = ui.inset(ui.scroll(options, Shrink), ui.colors.background);
    let height = OPTION_LINES * (ui.height.link + ui.space.buttons);
    panel.max_height(height).width(Fill).into()
}

/// A button for each option of the open picker.
fn options<'a>(ui: Ui<'a>, table: &Table) -> Vec<Element<'a>> {
    let reading = &table.reading;
    let mut options = Vec::new();
    let mut add = |name: String, is_chosen: bool, change: Change| {
        let option = ui.toggle_link(name, is_chosen, Message::AskChange(change));
        options.push(option.into());
    };
    match table.picker {
        None => {}
        Some(Picker::Cut) => {
            for &cut in &reading.cuts {
                let name = ui.text.cut(cut, reading);
                add(name, cut == reading.cut, Change::Cut(cut));
            }
        }
        Some(Picker::Sheet) => {
            for (sheet, name) in reading.sheets.iter().enumerate() {
                let name = shorten(name, LONGEST_SHEET_NAME);
                add(name, sheet == reading.sheet, Change::Sheet(sheet));
            }
        }
        Some(Picker::Encoding) => {
            for encoding in Encoding::USUAL {
                let is_chosen = reading.encoding == Some(encoding);
                let name = ui.text.encoding(encoding);
                add(name, is_chosen, Change::Encoding(encoding));
            }
        }
        Some(Picker::Column(column)) => {
            for &role in ColumnRole::VARIANTS {
                let is_chosen = reading.columns[column] == role;
                let name = ui.text.column_role(role);
                add(name, is_chosen, Change::Column(column, role));
            }
            if table.columns.len() > 1 {
                let name = tr!(ui.text, "all-columns-words");
                add(name, false, Change::AllColumnsWords);
            }
        }
        Some(Picker::Row(row)) => {
            for role in ROW_ROLES {
                let is_chosen = reading.rows[row].role == role;
                add(ui.text.row_role(role), is_chosen, Change::Row(row, role));
            }
        }
    }
    options
}

/// A row's tick box, line, cells and role. While its role is being picked, the options take the
/// place of all its cells but the first.
fn table_row<'a>(
    ui: Ui<'a>,
    table: &'a Table,
    page: ColumnPage,
    index: usize,
    has_skipped: bool,
) -> Element<'a> {
    let shown = &table.reading.rows[index];
    let cell = |column: &usize| {
        let text = shown.cells.get(*column).map_or("", String::as_str);
        let text = shorten(text, page.letters);
        let is_used = match shown.role {
            RowRole::Words => table.reading.columns[*column] != ColumnRole::Ignored,
            RowRole::Heading | RowRole::Title | RowRole::Header | RowRole::LeftOut => false,
        };
        let text = if is_used {
            ui.small_text(text)
        } else {
            ui.muted(text)
        };
        ui.clipped(text).into()
    };
    let start = row![
        tick_box(ui, index, shown),
        ui.muted(shown.line).width(NUMBER_WIDTH).center(),
    ];
    let mut line = row![start.align_y(Center)];
    line = if table.picker == Some(Picker::Row(index)) {
        line.push(ui.clipped(ui.small_text(shown.first())))
            .extend(options(ui, table))
    } else if shown.role != RowRole::Words && shown.is_lone() {
        // A title may be long, or stand in a column that is not showing.
        line.push(ui.clipped(ui.muted(shown.first())))
    } else {
        line.extend(page.columns.iter().map(cell))
    };

    line = line.push(container(role_picker(ui, index, shown, has_skipped)).align_right(ROLE_WIDTH));
    let ground = if table.is_in_doubt(shown.line) {
        ui.colors.evidence
    } else {
        ui.colors.card
    };
    ui.panel(ui.line(line), ground, ground, BOX_RADIUS).into()
}

/// The button at a row's end. It has words only if the row is not simply played.
fn role_picker<'a>(ui: Ui<'a>, index: usize, shown: &ShownRow, has_skipped: bool) -> Button<'a> {
    let role = match shown.role {
        RowRole::Words if has_skipped => tr!(ui.text, "role-skipped"),
        role => ui.text.row_role(role),
    };
    let label = tr!(ui.text, "label-row-role", line = shown.line, role = role);
    let is_played = shown.role == RowRole::Words && !has_skipped;
    let name = if is_played { String::new() } else { role };
    picker_button(ui, name, label, Picker::Row(index)).look(Look::Unchosen)
}

/// The box that is ticked while a row's words are played.
fn tick_box<'a>(ui: Ui<'a>, index: usize, shown: &ShownRow) -> Button<'a> {
    let label = tr!(
        ui.text,
        "label-row",
        line = shown.line,
        text = shown.first()
    );
    let is_ticked = shown.role == RowRole::Words;
    let color = ui.colors.accent;
    let (face, other_role) = if is_ticked {
        (
            ui.icon(label.clone(), TICK_SIDE, (), move |pen| {
                icons::tick(pen, color)
            }),
            RowRole::LeftOut,
        )
    } else {
        (space().into(), RowRole::Words)
    };
    ui.custom_button(
        label,
        face,
        Message::AskChange(Change::Row(index, other_role)),
    )
    .look(Look::Plain.or_chosen(is_ticked))
    .role(Role::Check(is_ticked))
    .square(BOX_SIDE)
    .radius(BOX_RADIUS)
}
