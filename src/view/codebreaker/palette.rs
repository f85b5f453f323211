//! What is under the board during play: a remark, the letters, and the buttons that play the row.

use iced::widget::{Text, column, container, row, space, stack, text};
use iced::{Center, Fill};

use crate::controller::codebreaker::play::{Message, Screen};
use crate::model::codebreaker::{Code, Letter};
use crate::text::tr;
use crate::view::controls::CHARACTER_SHARE;
use crate::view::theme::{SMALLEST_TEXT, peg_colors};
use crate::view::widget::button::Look;
use crate::view::{Element, Ui};

/// The space between letters.
const KEY_GAP: f32 = 4.0;
/// The largest pitch, from one letter's centre to the next, when they are beside the buttons.
const LARGEST_PITCH: f32 = 54.0;
/// Rather than go below this pitch, the letters take two lines.
const SMALLEST_UNWRAPPED_PITCH: f32 = 26.0;

/// The palette, for a card with this much room inside.
pub fn view<'a>(ui: Ui<'a>, screen: &'a Screen, room: f32) -> Element<'a> {
    let count = screen.board().letter_count();
    let buttons = ui.line(row![
        ui.button(tr!(ui.text, "erase"), Message::Erase),
        ui.button(tr!(ui.text, "guess"), Message::Guess).primary(),
    ]);
    let cross_out = tr!(ui.text, "cross-out");
    let remark = row![
        space().width(ui.space.tiny),
        remark(ui, screen).width(Fill),
        ui.toggle_link(
            cross_out,
            screen.is_crossing_out,
            Message::ToggleCrossingOut
        ),
    ];
    let remark = remark.align_y(Center).spacing(KEY_GAP);
    let rule = ui.rule(Fill, 1.0, ui.colors.line);

    let buttons_width = ui.width.label + ui.space.medium;
    let pitch_beside_buttons = (room - buttons_width) / count as f32;
    let content = if pitch_beside_buttons >= ui.height.small {
        let largest = if ui.is_compact {
            ui.height.pill + KEY_GAP
        } else {
            LARGEST_PITCH
        };
        let letters = letters(ui, screen, count, pitch_beside_buttons.min(largest));
        column![remark, rule, row![letters, buttons].align_y(Center)]
    } else {
        let fits_one_line = room / count as f32 >= SMALLEST_UNWRAPPED_PITCH;
        let per_line = if fits_one_line {
            count
        } else {
            count.div_ceil(2)
        };
        let pitch = (room / per_line as f32).min(ui.height.pill);
        column![
            rule,
            letters(ui, screen, per_line, pitch),
            remark.push(buttons)
        ]
    };
    content.spacing(ui.space.small).into()
}

/// What is wrong with the row, or else what to do next.
fn remark<'a>(ui: Ui<'a>, screen: &Screen) -> Text<'a> {
    let contradicted = screen.contradicted_clues();
    if let Some(rejection) = screen.rejection {
        ui.error(ui.text.guess_rejection(rejection))
    } else if screen.is_crossing_out {
        ui.muted(tr!(ui.text, "crossing-detail"))
    } else if !contradicted.is_empty() {
        ui.error(ui.text.against(&contradicted))
    } else if screen.session.game.moves().is_empty() {
        let board = screen.board();
        ui.muted(tr!(
            ui.text,
            "first-guess",
            length = board.length(),
            last = board.last_letter()
        ))
    } else {
        ui.muted("")
    }
}

fn letters<'a>(ui: Ui<'a>, screen: &Screen, per_line: usize, pitch: f32) -> Element<'a> {
    let diameter = pitch.floor() - KEY_GAP;
    let all: Vec<Letter> = (0..screen.board().letter_count() as Letter).collect();
    let mut lines = column![].spacing(KEY_GAP).width(Fill);
    for line in all.chunks(per_line) {
        let keys = line.iter().map(|letter| key(ui, screen, *letter, diameter));
        lines = lines.push(row(keys).spacing(KEY_GAP));
    }
    lines.into()
}

/// One letter, struck through if the player has crossed it out.
fn key<'a>(ui: Ui<'a>, screen: &Screen, letter: Letter, diameter: f32) -> Element<'a> {
    let symbol = Code::symbol(letter);
    let size = (diameter * CHARACTER_SHARE).max(SMALLEST_TEXT).round();
    let face = container(text(symbol).size(size)).center(Fill);
    let button = if screen.is_crossed_out(letter) {
        let label = tr!(ui.text, "label-crossed-out", letter = symbol);
        let look = Look::Filled {
            ground: ui.colors.background,
            ink: ui.colors.muted,
        };
        let struck = stack![face, ui.strike(label.clone())];
        ui.custom_button(label, struck, Message::Type(symbol))
            .look(look)
    } else {
        let (ground, ink) = peg_colors(letter);
        ui.custom_button(symbol.into(), face, Message::Type(symbol))
            .look(Look::Filled { ground, ink })
    };
    button
        .on_right_click(Message::CrossOut(letter))
        .round(diameter)
        .into()
}
