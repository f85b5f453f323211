//! The path editor's screen.

use iced::Fill;
use iced::widget::{column, row, space};

use super::theme::mix;
use super::widget::art::{Gesture, art};
use super::widget::{field, figures};
use super::{Element, Page, Ui, towers};
use crate::controller::paths::{Editor, Message};
use crate::model::towers::LEVELS;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, editor: &'a Editor) -> Page<'a> {
    let t = ui.text;
    let side = move || {
        let mark = |level| {
            if editor.check(level).is_err() {
                " !"
            } else if editor.check(level) == Ok(true) {
                " •"
            } else {
                ""
            }
        };
        let levels = ui.segments((0..4).map(|level| {
            (
                format!("{}{}", level + 1, mark(level)),
                level == editor.level,
                Message::Level(level),
            )
        }));
        let towers = LEVELS[editor.level].towers.iter().enumerate();
        let paths = ui.segments(towers.map(|(path, tower)| {
            (
                tr!(t, "path-to", n = tower + 1),
                path == editor.path,
                Message::Path(path),
            )
        }));
        let cells = editor.levels[editor.level][editor.path].len();
        let remark = match editor.refusal.clone().or(editor.check(editor.level).err()) {
            Some(error) => ui.fault(t.route_error(&error)),
            None if cells == 0 => ui.muted(tr!(t, "path-blank")),
            None => ui
                .muted(tr!(t, "path-valid", n = cells))
                .color(ui.colors.good),
        };
        let tools = row![
            ui.wide(tr!(t, "undo"), Message::Undo)
                .enabled(editor.can_undo()),
            ui.wide(tr!(t, "clear"), Message::Clear)
        ];
        let drawing = column![
            ui.muted(tr!(t, "level")),
            levels,
            paths,
            remark,
            space().height(Fill),
            tools.spacing(6),
            ui.wide(tr!(t, "generate"), Message::Generate)
        ];
        let files = column![
            row![
                ui.wide(tr!(t, "open-ellipsis"), Message::Open),
                ui.wide(tr!(t, "save"), Message::Save)
            ]
            .spacing(6),
            row![
                ui.link(tr!(t, "save-as"), Message::SaveAs),
                ui.wide(tr!(t, "play"), Message::Play).primary()
            ]
            .spacing(6)
            .align_y(iced::Center),
        ];
        column![
            ui.card(drawing.spacing(ui.pick(10, 4))).height(Fill),
            ui.card(files.spacing(ui.pick(8, 4)))
        ]
    };
    let file = editor
        .file
        .as_ref()
        .and_then(|file| file.file_name())
        .unwrap_or_default()
        .display()
        .to_string();
    Page {
        title: tr!(t, "path-editor"),
        subtitle: file,
        body: towers::beside(ui, move |length| board(ui, editor, length), side),
    }
}

fn board<'a>(ui: Ui<'a>, editor: &'a Editor, length: f32) -> Element<'a> {
    let (colors, level, paths) = (
        ui.colors,
        &LEVELS[editor.level],
        &editor.levels[editor.level],
    );
    let drawing = art(
        colors,
        (editor.level, editor.path, paths, editor.cursor),
        move |frame| {
            let mut pen = field::terrain(frame, colors, level, paths);
            for (path, tower) in paths.iter().zip(&level.towers) {
                path.windows(2).skip(2).step_by(2).for_each(|step| {
                    field::arrow(
                        &mut pen,
                        step[0],
                        step[1],
                        mix(colors.road, colors.text, 0.3),
                    )
                });
                path.last().filter(|_| path.len() > 1).inspect(|last| {
                    figures::tower(&mut pen.at(field::middle(**last), 0.9), tower + 1, 1.0)
                });
            }
            field::outline(
                &mut pen,
                paths[editor.path].last().copied().unwrap_or(editor.cursor),
                colors.accent,
            );
        },
    );
    let on_pointer = |gesture, cell: Option<_>| match gesture {
        Gesture::Press => Some(Message::Press(cell?).into()),
        Gesture::Drag => Some(Message::Drag(cell?).into()),
        Gesture::Hover => None,
    };
    field::pointing(drawing, level, length, on_pointer)
        .fill()
        .into()
}
