//! The path editor's screen.

use iced::Fill;
use iced::widget::canvas::Frame;
use iced::widget::{Text, column, row, space};

use super::{battlefield, file_name, square_beside, terrain};
use crate::controller::towers::path_editor::{Message, Screen};
use crate::model::towers::{Cell, LEVEL_COUNT};
use crate::text::tr;
use crate::view::theme::Colors;
use crate::view::widget::art::{Gesture, art};
use crate::view::widget::label::{Labelled, Role};
use crate::view::{Column, Element, Focus, Help, Page, ScreenView, Ui};

/// A path has an arrow on every so many cells, to show which way it runs.
const ARROW_EVERY: usize = 2;
/// How opaque those arrows are.
const ARROW_STRENGTH: f32 = 0.3;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let side = move || {
            column![
                ui.card(tools(ui, self)).height(Fill),
                ui.card(files(ui, self))
            ]
        };
        Page {
            title: tr!(ui.text, "path-editor"),
            subtitle: file_name(self.file.as_deref()),
            body: square_beside(ui, move |length| board(ui, self, length), side),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::new(
            tr!(ui.text, "path-editor"),
            tr!(ui.text, "rules-paths"),
            tr!(ui.text, "keys-paths"),
        )
    }

    fn focus(&self) -> Focus {
        Focus::ARROWS
    }
}

/// The choices of level and path, what is wrong, and the buttons that change the drawing.
fn tools<'a>(ui: Ui<'a>, editor: &Screen) -> Column<'a> {
    let levels = (0..LEVEL_COUNT).map(|level| (level, level_name(editor, level)));
    let towers = editor.selected_level().towers.iter();
    let paths = towers.map(|tower| tr!(ui.text, "path-to", n = tower + 1));
    let buttons = row![
        ui.wide_button(tr!(ui.text, "undo"), Message::Undo)
            .enabled(editor.can_undo()),
        ui.wide_button(tr!(ui.text, "clear"), Message::Clear),
    ];
    column![
        ui.muted(tr!(ui.text, "level")),
        ui.choice(levels, editor.level, Message::SelectLevel),
        ui.choice(paths.enumerate(), editor.path, Message::SelectPath),
        remark(ui, editor),
        space().height(Fill),
        ui.line(buttons),
        ui.wide_button(tr!(ui.text, "generate"), Message::Generate),
    ]
    .spacing(ui.space.small)
}

/// A level's number, marked if it has paths or a fault.
fn level_name(editor: &Screen, level: usize) -> String {
    let mark = if editor.level_error(level).is_some() {
        " !"
    } else if editor.started_paths(level).is_empty() {
        ""
    } else {
        " •"
    };
    format!("{}{mark}", level + 1)
}

fn remark<'a>(ui: Ui<'a>, editor: &Screen) -> Text<'a> {
    let cells = editor.selected_path().len();
    match editor.error.clone().or(editor.level_error(editor.level)) {
        Some(error) => ui.error(ui.text.route_error(&error)),
        None if cells == 0 => ui.muted(tr!(ui.text, "path-blank")),
        None => ui
            .small_text(tr!(ui.text, "path-valid", n = cells))
            .color(ui.colors.good),
    }
}

fn files<'a>(ui: Ui<'a>, editor: &Screen) -> Column<'a> {
    column![
        ui.line(row![
            ui.wide_button(tr!(ui.text, "open-ellipsis"), Message::Open),
            ui.wide_button(tr!(ui.text, "save"), Message::Save),
        ]),
        ui.link(tr!(ui.text, "save-as"), Message::SaveAs)
            .width(Fill),
        ui.wide_button(
            tr!(ui.text, "try-level", n = editor.level + 1),
            Message::Play
        )
        .primary(),
    ]
    .spacing(ui.space.small)
}

/// The cell that the keyboard draws on from.
fn marked_cell(editor: &Screen) -> Cell {
    *editor.selected_path().last().unwrap_or(&editor.cursor)
}

/// The level being drawn, `side` pixels square.
fn board<'a>(ui: Ui<'a>, editor: &'a Screen, side: f32) -> Element<'a> {
    let marked = marked_cell(editor);
    let Cell(row, column) = marked;
    let label = tr!(
        ui.text,
        "label-path-board",
        level = editor.level + 1,
        row = row,
        column = column
    );
    let depends_on = (editor.level, &editor.drawing[editor.level], marked);

    let drawing = art(
        tr!(ui.text, "label-land"),
        ui.colors,
        depends_on,
        move |frame| draw(frame, ui.colors, editor),
    );
    let on_pointer = |gesture, cell: Option<Cell>| match gesture {
        Gesture::Press => Some(Message::Press(cell?).into()),
        Gesture::Drag => Some(Message::Drag(cell?).into()),
        Gesture::Hover => None,
    };
    let drawing = terrain::on_cell(drawing, editor.selected_level().size, side, on_pointer);
    ui.with_parts(drawing, || {
        let ends = tr!(ui.text, "label-path-ends");
        let mut parts =
            Vec::from([ends, label].map(|words| Labelled::new(Role::Text, words).into()));
        let paths = editor.drawing[editor.level]
            .iter()
            .zip(&editor.selected_level().towers);
        for (index, (path, tower)) in paths.enumerate().filter(|(_, (path, _))| !path.is_empty()) {
            let road = ui.text.road(index, *tower, path);
            parts.push(Labelled::new(Role::Picture, road).into());
        }
        parts
    })
}

fn draw(frame: &mut Frame, colors: &Colors, editor: &Screen) {
    let land = editor
        .selected_level()
        .land(editor.drawing[editor.level].clone());
    let pen = &mut terrain::pen(frame, &land);
    terrain::draw(pen, colors, &land, &[]);
    terrain::grid(pen, colors, land.size);
    for path in &land.paths {
        // The first cell has an arrow already.
        for step in path.windows(2).step_by(ARROW_EVERY).skip(1) {
            terrain::arrow(
                pen,
                step[0],
                step[1],
                colors.text.scale_alpha(ARROW_STRENGTH),
            );
        }
    }
    for (tower, cell) in land.tower_cells() {
        battlefield::draw_tower(pen, land.size, cell, tower, 1.0);
    }
    terrain::outline(pen, marked_cell(editor), colors.accent);
}
