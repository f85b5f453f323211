//! The card of a battle's controls.
//!
//! Its last two lines are always there, and nothing in them costs the player anything for good. So
//! a click that was meant for the clock cannot take or decline an offer that has just opened.

use iced::widget::{Text, column, row, space};
use iced::{Center, Fill};

use super::{blows, cards, figures};
use crate::controller::games::Playable;
use crate::controller::towers::play::{Message, Screen};
use crate::model::towers::campaign::REPAIR;
use crate::model::towers::{Battle, Move, Order, Phase, Race, VOLLEY_DAMAGE};
use crate::text::tr;

use crate::view::theme::radius;
use crate::view::widget::pen::Pen;
use crate::view::{Element, Row, Ui};

/// With more orders than this, each has its name under its picture, or in a compact window none.
const MOST_SIDE_BY_SIDE: usize = 2;
const SMALL_NAME: f32 = 12.0;

/// The card, with a border that marks an offer. `left` says how many of a race there are, if that
/// is worth saying.
pub fn card<'a, R: Battle + Playable>(
    ui: Ui<'a>,
    screen: &Screen<R>,
    left: impl Fn(Race) -> Option<u32>,
) -> Element<'a> {
    let phase = screen.state().phase();
    let content = if phase == Phase::Battle {
        column![
            remark(ui, screen),
            ui.speeds(&screen.pace, Message::SetSpeed)
        ]
    } else {
        column![
            remark(ui, screen),
            shortcuts(ui, phase),
            orders(ui, screen, left)
        ]
    };
    let content = content.push(clock(ui, screen)).spacing(ui.space.small);
    let border = if phase == Phase::Offer {
        ui.colors.accent
    } else {
        ui.colors.line
    };
    ui.panel(content, ui.colors.card, border, radius::CARD)
        .padding(ui.space.medium)
        .into()
}

/// Why the last move was refused, or else what to do now.
fn remark<'a, R: Battle + Playable>(ui: Ui<'a>, screen: &Screen<R>) -> Option<Text<'a>> {
    let (state, text) = (screen.state(), ui.text);
    if let Some(rejection) = screen.rejection {
        return Some(ui.error(text.battle_rejection(rejection)));
    }
    let cost = |race| text.cost(state.cost(race), state.tower_count());
    let words = match (screen.order(), state.phase()) {
        (Some(Order::Recruit(race)), Phase::Offer) => {
            format!("{}. {}.", text.reach(race), cost(race))
        }
        (Some(Order::Recruit(race)), _) if ui.is_compact => format!(
            "{}. {}",
            text.reach(race),
            tr!(text, "place-left", n = state.to_place(race))
        ),
        (Some(Order::Recruit(race)), _) => format!(
            "{}. {}",
            text.reach(race),
            tr!(text, "place-detail", n = state.to_place(race))
        ),
        (Some(Order::Upgrade), _) => tr!(
            text,
            "upgrade-detail",
            dwarf = Race::Dwarf.upgrade(),
            elf = Race::Elf.upgrade()
        ),
        (Some(Order::Relocate), _) if screen.lifted.is_some() => tr!(text, "relocate-to"),
        (Some(Order::Relocate), _) => tr!(text, "relocate-from"),
        (Some(Order::Volley), _) => tr!(text, "volley-detail", damage = VOLLEY_DAMAGE),
        (_, Phase::Offer) if R::ORDERS.contains(&Order::Repair) => tr!(
            text,
            "choice-detail",
            cost = state.cost(Race::Dwarf)[0],
            repair = REPAIR
        ),
        (_, Phase::Offer) => {
            let price = |race| format!("\n{}: {}.", text.race(race), cost(race));
            tr!(text, "offer-detail") + &String::from_iter(state.available().into_iter().map(price))
        }
        _ => return None,
    };
    Some(ui.small_text(words))
}

/// Leaving the decision to the computer, or declining it.
fn shortcuts(ui: Ui<'_>, phase: Phase) -> Row<'_> {
    let link = |words, play| {
        ui.link(words, Message::Play(play))
            .height(ui.height.line)
            .padding([0.0, ui.space.tiny])
    };
    if phase == Phase::Placing {
        return row![link(tr!(ui.text, "auto-rest"), Move::Auto)];
    }
    row![
        link(tr!(ui.text, "auto-choice"), Move::Auto),
        space().width(Fill),
        link(tr!(ui.text, "offer-skip"), Move::Skip)
    ]
}

/// A button for each order that is a decision. In the campaign, those that cannot be given show too.
fn orders<'a, R: Battle + Playable>(
    ui: Ui<'a>,
    screen: &Screen<R>,
    left: impl Fn(Race) -> Option<u32>,
) -> Row<'a> {
    let state = screen.state();
    let offers_choices = state.phase() == Phase::Offer && R::ORDERS.contains(&Order::Relocate);
    let shown = if offers_choices {
        R::ORDERS
            .iter()
            .copied()
            .filter(|order| *order != Order::Volley)
            .collect()
    } else {
        state.orders()
    };
    let is_crowded = shown.len() > MOST_SIDE_BY_SIDE;
    let button = |order: Order| {
        let name = match order {
            Order::Recruit(race) if let Some(count) = left(race) => {
                format!("{} ×{count}", ui.text.race(race))
            }
            _ => ui.text.order(order),
        };
        let picture = picture(ui, order);
        let content: Element = match (is_crowded, ui.is_compact) {
            (true, true) => picture,
            (true, false) => column![picture, ui.body(name.clone()).size(SMALL_NAME)]
                .align_x(Center)
                .into(),
            (false, _) => row![picture, ui.body(name.clone()).size(ui.font.detail)]
                .spacing(ui.space.tiny)
                .align_y(Center)
                .into(),
        };
        ui.custom_button(name, content, Message::Pick(order))
            .down(screen.order() == Some(order))
            .enabled(state.check_order(order).is_ok())
            .width(Fill)
            .height(if is_crowded && !ui.is_compact {
                ui.height.button + ui.space.small
            } else {
                ui.height.button
            })
            .into()
    };
    row(shown.into_iter().map(button)).spacing(ui.space.tiny)
}

fn picture(ui: Ui<'_>, order: Order) -> Element<'_> {
    let (side, colors) = (ui.height.link, ui.colors);
    if let Order::Recruit(race) = order {
        return cards::portrait(ui, race, side);
    }
    ui.icon(
        ui.text.order(order),
        side,
        order,
        move |pen: &mut Pen| match order {
            Order::Upgrade => {
                for y in [-0.18, 0.14] {
                    figures::stripe(&mut pen.at((0.0, y), 0.62));
                }
            }
            Order::Repair => {
                figures::tower(&mut pen.at((-0.12, 0.14), 0.66), 1, 1.0);
                pen.line(&[(0.16, -0.16), (0.46, -0.16)], 0.1, colors.good);
                pen.line(&[(0.31, -0.31), (0.31, -0.01)], 0.1, colors.good);
            }
            Order::Recruit(_) | Order::Relocate | Order::Volley => {
                let pen = &mut pen.at((0.0, 0.0), 1.3);
                blows::arrow(pen, (-0.3, -0.13), (0.3, -0.13), 1.0, colors.accent);
                blows::arrow(pen, (0.3, 0.13), (-0.3, 0.13), 1.0, colors.accent);
            }
        },
    )
}

/// Start or Pause, and beside it Undo until the first turn, and from then on Step and any volley.
fn clock<'a, R: Battle + Playable>(ui: Ui<'a>, screen: &Screen<R>) -> Row<'a> {
    let state = screen.state();
    let (is_battle, has_begun) = (state.phase() == Phase::Battle, state.field().has_begun());
    let running = screen.pace.running;
    let verb = if running {
        tr!(ui.text, "pause")
    } else if has_begun {
        tr!(ui.text, "resume")
    } else {
        tr!(ui.text, "start")
    };
    let line = ui.line(row![
        ui.wide_button(verb, Message::SetRunning(!running))
            .primary()
            .ignore_double_click()
            .enabled(is_battle)
    ]);
    let step = Message::Play(Move::Step);
    if !has_begun {
        let undo = ui.wide_button(tr!(ui.text, "undo"), Message::Play(Move::Undo));
        line.push(undo.enabled(state.can_undo()))
    } else if R::ORDERS.contains(&Order::Volley) {
        let volley = ui
            .wide_button(ui.text.order(Order::Volley), Message::Pick(Order::Volley))
            .down(screen.order() == Some(Order::Volley))
            .enabled(state.check_order(Order::Volley).is_ok());
        let step = ui.sign_button('›', tr!(ui.text, "step"), step);
        line.push(step.width(ui.height.small).height(ui.height.button))
            .push(volley)
    } else {
        line.push(
            ui.wide_button(tr!(ui.text, "step"), step)
                .enabled(is_battle),
        )
    }
}
