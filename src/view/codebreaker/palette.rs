//! What is under a row that is being laid out: the letters, and the buttons that act on the row.

use iced::widget::{column, container, row, space, stack};
use iced::{Center, Fill, Point};

use super::editor::OnEdit;
use crate::controller::Message;
use crate::controller::codebreaker::play;
use crate::controller::codebreaker::row::{Edit, PegAt};
use crate::model::codebreaker::{Board, Code, Letter, Notes};
use crate::text::tr;
use crate::view::widget::button::Look;
use crate::view::widget::drag::{Grip, with_grips};
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::widget::peg;
use crate::view::{Element, Ui};

/// The space between letters.
const KEY_GAP: f32 = 4.0;
/// The thickness of the line above them.
const RULE: f32 = 1.0;
/// What shows of a letter's button round its peg, when the pointer is over it.
const HALO: f32 = 2.0;
/// The largest pitch, from one letter's centre to the next, when they are beside the buttons.
const LARGEST_PITCH: f32 = 56.0;
/// Rather than go below this pitch, the letters take two lines.
const SMALLEST_UNWRAPPED_PITCH: f32 = 26.0;

/// A palette that is being built.
pub struct Palette<'a> {
    pub board: Board,
    pub on_edit: OnEdit,
    /// The label and the message of the button that hands the row in.
    pub submit: (String, Message),
    /// In a game, the notes, whose crossed-out letters show here too.
    pub notes: Option<Notes>,
    /// What goes on a line of its own, if it has no place in the row.
    pub remark: Option<Element<'a>>,
}

/// How the letters are laid out.
struct Arrangement {
    per_line: usize,
    pitch: f32,
    is_beside_buttons: bool,
}

impl Arrangement {
    fn new(ui: Ui, board: Board, width: f32) -> Self {
        let count = board.letter_count();
        let pitch_beside_buttons = (width - ui.width.label) / count as f32;
        let is_beside_buttons = pitch_beside_buttons >= ui.height.small;
        let fits_one_line = width / count as f32 >= SMALLEST_UNWRAPPED_PITCH;
        let per_line = if fits_one_line {
            count
        } else {
            count.div_ceil(2)
        };
        let pitch = match (is_beside_buttons, ui.is_compact) {
            (true, true) => pitch_beside_buttons.min(ui.height.button + KEY_GAP),
            (true, false) => pitch_beside_buttons.min(LARGEST_PITCH),
            (false, _) => (width / per_line as f32).min(ui.height.pill),
        };
        Self {
            per_line,
            pitch: pitch.floor(),
            is_beside_buttons,
        }
    }
}

/// The height of a board's palette in this much width.
pub fn height(ui: Ui, board: Board, width: f32, has_remark: bool) -> f32 {
    let Arrangement {
        per_line,
        pitch,
        is_beside_buttons,
    } = Arrangement::new(ui, board, width);
    let letters = board.letter_count().div_ceil(per_line) as f32 * pitch;
    let lines = match (is_beside_buttons, has_remark) {
        (true, false) => letters.max(ui.height.button),
        (true, true) => letters.max(ui.height.button) + ui.space.small + ui.height.link,
        (false, _) => letters + ui.space.small + ui.height.button,
    };
    RULE + ui.space.small + lines
}

impl<'a> Palette<'a> {
    /// The palette, in this much width.
    pub fn view(mut self, ui: Ui<'a>, width: f32) -> Element<'a> {
        let (verb, message) = self.submit.clone();
        let buttons = ui.line(row![
            ui.button(tr!(ui.text, "erase"), (self.on_edit)(Edit::Erase)),
            ui.button(verb, message).primary().ignore_double_click(),
        ]);
        let remark = self
            .remark
            .take()
            .map(|remark| container(remark).width(Fill).padding([0.0, ui.space.tiny]));
        let rule = ui.rule(Fill, RULE, ui.colors.line);
        let arrangement = Arrangement::new(ui, self.board, width);
        let letters = self.letters(ui, arrangement.per_line, arrangement.pitch);
        let content = if arrangement.is_beside_buttons {
            let remark = remark.map(|remark| remark.center_y(ui.height.link));
            column![remark, rule, row![letters, buttons].align_y(Center)]
        } else {
            let remark = remark.unwrap_or_else(|| container(space()).width(Fill));
            column![rule, letters, row![remark, buttons].align_y(Center)]
        };
        content.spacing(ui.space.small).into()
    }

    fn letters(&self, ui: Ui<'a>, per_line: usize, side: f32) -> Element<'a> {
        let all: Vec<Letter> = (0..self.board.letter_count() as Letter).collect();
        let lines = all.chunks(per_line).map(|line| {
            let key = |letter: &Letter| self.key(ui, *letter, side);
            row(line.iter().map(key)).into()
        });
        column(lines).width(Fill).into()
    }

    /// One letter, struck through if the player has crossed it out.
    fn key(&self, ui: Ui<'a>, letter: Letter, side: f32) -> Element<'a> {
        let symbol = Code::symbol(letter);
        let is_crossed_out = self
            .notes
            .as_ref()
            .is_some_and(|notes| notes.is_crossed_out(letter));
        let (center, diameter) = (Point::new(side / 2.0, side / 2.0), side - KEY_GAP - HALO);
        let draw = move |painter: &mut Painter| {
            if is_crossed_out {
                painter.disc(center, diameter, ui.colors.background);
                painter.text(
                    symbol,
                    center,
                    Anchor::Center,
                    diameter / 2.0,
                    ui.colors.muted,
                );
            } else {
                peg::draw(painter, center, diameter, letter);
            }
        };
        let label = if is_crossed_out {
            tr!(ui.text, "label-crossed-out", letter = symbol)
        } else {
            symbol.into()
        };
        let face = stack![
            paint(label.clone(), side, side, draw),
            is_crossed_out.then(|| ui.strike(label.clone()))
        ];
        let button = ui.custom_button(
            label,
            face,
            (self.on_edit)(Edit::Click(PegAt::Palette(letter))),
        );
        let button = button.look(Look::Unchosen).round(side);
        let button = match self.notes {
            Some(_) => button.on_right_click(play::Message::CrossOut(letter)),
            None => button,
        };
        let grip = Grip {
            at: PegAt::Palette(letter),
            center,
            diameter,
            letter: Some(letter),
            is_slot: false,
        };
        with_grips(button, vec![grip])
    }
}
