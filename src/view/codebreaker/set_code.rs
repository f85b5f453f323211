//! Laying out a code for the other player of a match.

use iced::widget::{column, row, space};
use iced::{Fill, Size};

use super::editor::{self, OnEdit};
use super::layout::RowLayout;
use super::palette::Palette;
use super::{cover, help};
use crate::controller::codebreaker::set_code::{Message, Screen};
use crate::text::tr;
use crate::view::{Focus, Help, Page, ScreenView, Ui, turn};

const ON_EDIT: OnEdit = |edit| Message::Edit(edit).into();
const WIDTH: f32 = 760.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let board = self.row.board;
        let width = ui.inside_card(WIDTH.min(ui.page_width()));
        let layout = RowLayout::new(
            board.length(),
            1,
            Size::new(width, 2.0 * ui.height.button),
            false,
        );
        let palette = Palette {
            board,
            on_edit: ON_EDIT,
            submit: (tr!(ui.text, "match-ready"), Message::Done.into()),
            notes: None,
            remark: Some(
                editor::remark(ui, &self.row, ON_EDIT, false).unwrap_or_else(|| space().into()),
            ),
        };
        let rule = row![
            ui.body(ui.text.code_rule(board)).width(Fill),
            ui.link(tr!(ui.text, "match-shuffle"), Message::Shuffle),
        ];
        let content = column![
            turn::banner(ui, |name| tr!(ui.text, "match-set-code", name = name)),
            ui.line(rule),
            column![
                cover::numbers(ui, layout),
                editor::view(ui, layout, &self.row, None, None),
                palette.view(ui, width)
            ],
        ];
        let card = ui.card(content.spacing(ui.space.medium));
        turn::page(
            ui,
            ui.centered(WIDTH, editor::drag_area(ui, card, ON_EDIT, false)),
        )
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        help::page(ui, self.row.board)
    }

    fn focus(&self) -> Focus {
        Focus::ARROWS
    }
}
