//! The screen on which Code Breaker is played.

use iced::widget::{column, container, responsive, row, space};
use iced::{Center, Fill, FillPortion, Size};

use super::board::{self, Rows};
use super::editor::{self, OnEdit};
use super::layout::RowLayout;
use super::notes::Grid;
use super::palette::{self, Palette};
use super::{guess_row, help};
use crate::controller::codebreaker::play::{HintStage, Message, Screen};
use crate::controller::session;
use crate::model::engine::Outcome;
use crate::model::games::Kind;
use crate::text::tr;
use crate::view::theme::radius;
use crate::view::{Element, Focus, Help, Page, ScreenView, Ui, ending, turn};

const ON_EDIT: OnEdit = |edit| Message::Edit(edit).into();
/// Remarks go in the row itself if it has this much width for each peg, and this much more.
const WIDTH_PER_PEG: f32 = 48.0;
const REMARK_WIDTH: f32 = 330.0;
/// The smallest cells with which the notes show all the time, and with which they open at the side.
const SMALLEST_LASTING_CELL: f32 = 20.0;
const SMALLEST_SIDE_CELL: f32 = 15.0;
/// The heights that the cards above and below the notes need, in tenths of a button's.
const STATUS_HEIGHT: u16 = 34;
const COACH_HEIGHT: u16 = 41;

/// Where the notes are.
#[derive(Clone, Copy)]
enum NotesPlace {
    /// Between the other cards, all the time.
    Lasting(Grid),
    Folded,
    /// Open, in place of the cards beside the board.
    AtSide(Grid),
    /// Open, in place of everything, since they are too large for the side.
    Alone,
}

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let board = self.board();
        let rule = if board.repeats() {
            tr!(ui.text, "with-repeats")
        } else {
            tr!(ui.text, "no-repeats")
        };
        Page {
            title: ui.text.kind(Kind::CodeBreaker),
            subtitle: turn::subtitle(ui, &self.session)
                .unwrap_or_else(|| format!("{} · {rule}", ui.text.difficulty(board.difficulty()))),
            body: ui.centered(board::widest(board), body(ui, self)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        help::page(ui, self.board())
    }

    fn focus(&self) -> Focus {
        let is_over = self.session.game.is_over();
        Focus {
            takes_arrows: !is_over,
            stage: u64::from(is_over) + 2 * u64::from(self.notes_cursor.is_some()),
            ..Focus::default()
        }
    }
}

fn body<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let game = &screen.session.game;
    let side_width = board::side_width(ui, screen.board());
    let row_width = board::row_width(ui, screen.board(), side_width);
    let has_remark_line = !has_remark_in_row(ui, screen);
    let palette_height =
        palette::height(ui, screen.board(), row_width, has_remark_line) + ui.space.tiny;
    let rows = Rows {
        state: game.state(),
        outcome: game.outcome(),
        typing: (!game.is_over()).then_some((screen, typed_row)),
        spare_height: if game.is_over() { palette_height } else { 0.0 },
        top: screen.top,
        on_scroll: |top| Message::Scroll(top).into(),
    };
    let side = match (game.outcome(), notes_place(ui, screen)) {
        (Some(outcome), _) => column![result(ui, screen, outcome)],
        (None, NotesPlace::Lasting(grid)) => column![
            container(status(ui, screen, false)).height(FillPortion(STATUS_HEIGHT)),
            notes(ui, grid.view(ui, screen), false),
            container(coach(ui, screen, false)).height(FillPortion(COACH_HEIGHT)),
        ],
        (None, NotesPlace::Folded) => column![status(ui, screen, true), coach(ui, screen, true)],
        (None, NotesPlace::AtSide(grid)) => column![
            notes(ui, grid.view(ui, screen), true),
            status(ui, screen, grid.height() < ui.page_height() / 2.0),
        ],
        (None, NotesPlace::Alone) => {
            let grid = responsive(move |size| {
                container(Grid::new(screen.board(), size).view(ui, screen))
                    .center(Fill)
                    .into()
            });
            return notes(ui, grid.into(), true);
        }
    };
    let palette = (!game.is_over()).then(|| {
        let palette = Palette {
            board: screen.board(),
            on_edit: ON_EDIT,
            submit: (tr!(ui.text, "guess"), Message::Guess.into()),
            notes: Some(screen.notes()),
            remark: has_remark_line.then(|| remark(ui, screen)),
        };
        board::in_line(palette.view(ui, row_width))
    });
    let main = board::card(ui, column![rows.view(ui), palette].spacing(ui.space.tiny));
    let both = row![main, side.spacing(ui.space.medium).width(side_width)];
    editor::drag_area(ui, both.spacing(ui.space.cards), ON_EDIT, true)
}

fn notes_place(ui: Ui, screen: &Screen) -> NotesPlace {
    let board = screen.board();
    let width = board::side_width(ui, board) - 2.0 * ui.space.medium;
    let grid = |cards: u16| {
        let others =
            f32::from(cards) / 10.0 * ui.height.button + ui.height.line + 4.0 * ui.space.medium;
        Grid::new(board, Size::new(width, ui.page_height() - others))
    };
    let (lasting, at_side) = (grid(STATUS_HEIGHT + COACH_HEIGHT), grid(STATUS_HEIGHT));
    if lasting.cell_side() >= SMALLEST_LASTING_CELL {
        NotesPlace::Lasting(lasting)
    } else if screen.notes_cursor.is_none() {
        NotesPlace::Folded
    } else if at_side.cell_side() >= SMALLEST_SIDE_CELL {
        NotesPlace::AtSide(at_side)
    } else {
        NotesPlace::Alone
    }
}

fn notes<'a>(ui: Ui<'a>, grid: Element<'a>, can_fold: bool) -> Element<'a> {
    let after_title: Element = if can_fold {
        ui.link(tr!(ui.text, "dismiss"), Message::MoveInNotes(None))
            .height(ui.height.line)
            .into()
    } else {
        ui.muted(tr!(ui.text, "notes-detail"))
            .size(ui.font.caption)
            .into()
    };
    let head = row![ui.body(tr!(ui.text, "notes")).width(Fill), after_title];
    let content = column![
        head.align_y(Center)
            .height(ui.height.line)
            .padding([0.0, ui.space.tiny]),
        grid
    ];
    ui.card(content.align_x(Center))
        .padding(ui.space.medium)
        .into()
}

fn has_remark_in_row(ui: Ui, screen: &Screen) -> bool {
    let board = screen.board();
    let width = board::row_width(ui, board, board::side_width(ui, board));
    !ui.is_compact && width >= board.length() as f32 * WIDTH_PER_PEG + REMARK_WIDTH
}

fn typed_row<'a>(ui: Ui<'a>, layout: RowLayout, screen: &'a Screen) -> Element<'a> {
    let index = screen.session.game.moves().len();
    let remark = has_remark_in_row(ui, screen).then(|| {
        container(remark(ui, screen))
            .padding([0.0, ui.space.tiny])
            .into()
    });
    editor::view(ui, layout, &screen.row, Some(index), remark)
}

/// What is wrong with the row, or else what to do next.
fn remark<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    if let Some(remark) = editor::remark(ui, &screen.row, ON_EDIT, true) {
        return remark;
    }
    let contradicted = screen.contradicted_clues();
    let words = match screen.session.game.moves().len() {
        _ if screen.notes_cursor.is_some() => ui.muted(tr!(ui.text, "notes-keys")),
        _ if !contradicted.is_empty() => ui.error(ui.text.against(&contradicted)),
        _ if !screen.row.code().is_empty() => return space().into(),
        0 => ui.muted(tr!(
            ui.text,
            "first-guess",
            length = screen.board().length()
        )),
        1 => ui.muted(tr!(ui.text, "second-guess")),
        _ => return space().into(),
    };
    words.into()
}

/// The figure and the attempts left: one above the other if the card `is_tall`.
fn status<'a>(ui: Ui<'a>, screen: &Screen, is_tall: bool) -> Element<'a> {
    let state = screen.session.game.state();
    let figure = ui.figure(state.failures(), state.board().attempts(), None);
    let words = board::status(ui, state, None);
    let links = row![
        ui.toggle_link(tr!(ui.text, "aids"), screen.shows_aids, Message::ToggleAids),
        ui.link(tr!(ui.text, "give-up"), session::Message::AskGiveUp),
    ];
    let content: Element = if is_tall {
        column![figure, words.align_x(Center), links]
            .spacing(ui.space.small)
            .align_x(Center)
            .into()
    } else if ui.is_compact {
        let above = row![
            container(figure).width(2.0 * ui.height.button),
            words.width(Fill)
        ];
        column![above.align_y(Center).height(Fill), links]
            .align_x(Center)
            .into()
    } else {
        let beside =
            column![words.padding([0.0, ui.space.buttons]), links].spacing(ui.space.medium);
        row![figure, beside].align_y(Center).into()
    };
    ui.full_card(content).into()
}

/// The legend, or what the coach has to say, and the button that asks it.
fn coach<'a>(ui: Ui<'a>, screen: &Screen, has_folded_notes: bool) -> Element<'a> {
    let thinking = || tr!(ui.text, "thinking");
    let stage = screen.hint_stage();
    let advice = match (stage, &screen.hint) {
        (HintStage::Nothing, _) => None,
        (_, None) => Some(thinking()),
        (HintStage::Fact, Some(_)) => Some(ui.text.fact(screen.fact())),
        (HintStage::Guess, Some(hint)) if hint.consistent => Some(tr!(ui.text, "hint-in-row")),
        (HintStage::Guess, Some(_)) => Some(tr!(ui.text, "hint-probe-in-row")),
    };
    let codes_left = screen.shows_aids.then(|| match &screen.hint {
        Some(hint) => ui.text.codes_left(hint.remaining),
        None => thinking(),
    });
    let (edge, next_hint) = match stage {
        HintStage::Nothing => (ui.colors.line, tr!(ui.text, "hint")),
        HintStage::Fact | HintStage::Guess => (ui.colors.gold, tr!(ui.text, "hint-guess")),
    };
    let words = column![
        (!ui.is_compact).then(|| ui.body(tr!(ui.text, "column-coach"))),
        advice.map_or_else(
            || guess_row::legend(ui),
            |advice| ui.small_text(advice).into()
        ),
        codes_left.map(|words| ui.small_text(words).color(ui.colors.accent)),
    ];
    let words = words.spacing(ui.space.buttons);
    let hint = ui.wide_button(next_hint, Message::Hint);
    let content = if has_folded_notes {
        column![
            words,
            hint,
            ui.wide_button(tr!(ui.text, "notes"), Message::MoveInNotes(Some((0, 0))))
        ]
    } else {
        column![ui.scroll(words, Fill), hint]
    };
    let card = ui.panel(
        content.spacing(ui.space.buttons),
        ui.colors.card,
        edge,
        radius::CARD,
    );
    card.padding(ui.space.medium).width(Fill).into()
}

fn result<'a>(ui: Ui<'a>, screen: &Screen, outcome: Outcome) -> Element<'a> {
    let state = screen.session.game.state();
    let picture = board::picture(ui, state, Some(outcome));
    let advice =
        (outcome == Outcome::Lost).then(|| ui.muted(tr!(ui.text, "code-lost-advice")).center());
    ending::card(
        ui,
        &screen.session,
        picture,
        board::status(ui, state, Some(outcome)).push(advice),
    )
}
