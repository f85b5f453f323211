//! The screen on which the towers are defended.

use iced::widget::{Text, column, container, row, space, stack};
use iced::{Center, Fill};

use super::battlefield::{Aim, Battlefield};
use super::{cards, mood, square_beside};
use crate::controller::session;
use crate::controller::towers::play::{Message, Screen};
use crate::model::engine::Outcome;
use crate::model::games::Kind;
use crate::model::towers::{Field, Move, Phase, Race, Towers};
use crate::text::tr;
use crate::view::controls::RING_ROOM;
use crate::view::theme::radius;
use crate::view::widget::button::Look;
use crate::view::widget::{chart, hash_of};
use crate::view::{Button, Column, Element, Focus, Help, Page, ScreenView, Ui, ending};

/// What is in the card under the towers' resistance.
struct Panel<'a> {
    /// This scrolls if it has to.
    content: Column<'a>,
    buttons: Column<'a>,
}

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let state = self.state();
        let title = ui.text.kind(Kind::Towers);
        if state.phase() == Phase::Mood && !self.session.game.is_over() {
            return Page {
                title,
                subtitle: tr!(ui.text, "mood-title"),
                body: mood::view(ui, self),
            };
        }
        let field = match state.cleared().last() {
            Some(cleared) if self.shows_summary => cleared,
            _ => state.field(),
        };
        let battlefield = Battlefield {
            state,
            field,
            glide: self.pace.glide(ui.context),
            aim: aim(self),
            takes_pointer: self.selected_race().is_some(),
        };
        let outcome = self.session.game.outcome();
        // At the end of a game in a compact window, the result needs all the room.
        let has_status = outcome.is_none() || !ui.is_compact;
        let side = move || {
            column![
                has_status.then(|| cards::status(ui, state, field)),
                panel(ui, self, field)
            ]
        };
        let square = move |length| {
            let confetti = (outcome == Some(Outcome::Won)).then(|| ui.confetti());
            stack![battlefield.view(ui, length), confetti].into()
        };
        let level = tr!(ui.text, "level-of", n = field.level_index + 1);
        let difficulty = ui.text.difficulty(state.config().difficulty());
        Page {
            title,
            subtitle: format!("{level} · {difficulty}"),
            body: square_beside(ui, square, side),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<Towers>(ui)
    }

    fn focus(&self) -> Focus {
        let phase = self.state().phase();
        let is_over = self.session.game.is_over();
        Focus {
            takes_arrows: phase != Phase::Mood && !is_over && !self.shows_summary,
            stage: hash_of((std::mem::discriminant(&phase), is_over, self.shows_summary)),
            ..Focus::default()
        }
    }
}

fn aim(screen: &Screen) -> Option<Aim> {
    let race = screen.selected_race()?;
    let cell = screen.cursor?;
    Some(Aim {
        race,
        cell,
        is_allowed: screen.state().check_post(race, cell).is_ok(),
    })
}

/// The card that says what to do now. An offer is marked by its border.
fn panel<'a>(ui: Ui<'a>, screen: &'a Screen, field: &Field) -> Element<'a> {
    let mut border = ui.colors.line;
    let Panel { content, buttons } = match (screen.session.game.outcome(), screen.state().phase()) {
        (Some(outcome), _) | (None, Phase::Over(outcome)) => result(ui, screen, field, outcome),
        _ if screen.shows_summary => summary(ui, field),
        (None, Phase::Battle) => battle(ui, screen),
        (None, Phase::Mood | Phase::Placing) => placing(ui, screen),
        (None, Phase::Offer) => {
            border = ui.colors.accent;
            offer(ui, screen)
        }
    };
    let inside = column![
        ui.scroll(content.spacing(ui.space.small), Fill),
        container(buttons.spacing(ui.space.small)).padding(RING_ROOM),
    ];
    ui.panel(inside, ui.colors.card, border, radius::CARD)
        .padding(ui.space.large - RING_ROOM)
        .height(Fill)
        .into()
}

fn result<'a>(ui: Ui<'a>, screen: &Screen, field: &Field, outcome: Outcome) -> Panel<'a> {
    let headline = ending::headline(ui, outcome, ui.text.battle_outcome(outcome));
    let advice =
        (outcome == Outcome::Lost).then(|| ui.muted(tr!(ui.text, "towers-advice")).center());
    Panel {
        content: column![
            headline,
            advice,
            ending::news(ui, &screen.session),
            cards::damage(ui, field)
        ],
        buttons: ending::options(ui, &screen.session),
    }
}

/// How a level that has been cleared went.
fn summary<'a>(ui: Ui<'a>, field: &Field) -> Panel<'a> {
    let title = ui.heading(tr!(ui.text, "level-cleared", n = field.level_index + 1));
    let next = ui.wide_button(tr!(ui.text, "next-level"), Message::NextLevel);
    Panel {
        content: column![title, cards::damage(ui, field)],
        buttons: column![next.primary()],
    }
}

/// Placing the defenders that a level starts with.
fn placing<'a>(ui: Ui<'a>, screen: &Screen) -> Panel<'a> {
    let state = screen.state();
    let option = |race| {
        let reach = match race {
            Race::Dwarf => tr!(ui.text, "reach-dwarf"),
            Race::Elf => tr!(ui.text, "reach-elf"),
        };
        race_button(ui, screen, race, state.to_place(race), reach)
    };
    let undo = ui
        .wide_button(tr!(ui.text, "undo"), Message::Play(Move::Undo))
        .enabled(state.can_undo());
    Panel {
        content: column![panel_title(ui, tr!(ui.text, "placing-title"))]
            .extend(state.available().into_iter().map(option))
            .push(aim_remark(ui, screen)),
        buttons: placing_buttons(ui, tr!(ui.text, "auto-rest"), undo),
    }
}

/// Taking or declining an extra defender.
fn offer<'a>(ui: Ui<'a>, screen: &Screen) -> Panel<'a> {
    let state = screen.state();
    let option = |race| {
        let cost = ui.text.cost(state.config().troop(race).cost);
        race_button(ui, screen, race, state.extras_left(race), cost)
    };
    let skip = ui.wide_button(tr!(ui.text, "offer-skip"), Message::Play(Move::Skip));
    Panel {
        content: column![panel_title(ui, tr!(ui.text, "offer-title"))]
            .extend(state.available().into_iter().map(option))
            .push(aim_remark(ui, screen)),
        buttons: placing_buttons(ui, tr!(ui.text, "auto-extra"), skip),
    }
}

/// A title that keeps to one line in a compact window.
fn panel_title(ui: Ui<'_>, words: String) -> Text<'_> {
    if ui.is_compact {
        ui.body(words)
    } else {
        ui.heading(words)
    }
}

fn race_button<'a>(
    ui: Ui<'a>,
    screen: &Screen,
    race: Race,
    left: u32,
    detail: String,
) -> Element<'a> {
    let name = tr!(ui.text, "race-left", race = ui.text.race(race), n = left);
    let label = format!("{name}. {detail}");
    let words = column![
        ui.body(name).color(ui.colors.text),
        ui.muted(detail).size(ui.font.caption),
    ];
    let content = row![
        cards::portrait(ui, race, ui.height.small),
        words.width(Fill)
    ]
    .spacing(ui.space.small)
    .align_y(Center);
    ui.custom_button(label, content, Message::SelectRace(race))
        .look(Look::Plain.or_chosen(screen.selected_race() == Some(race)))
        .width(Fill)
        .padding(ui.space.small)
        .into()
}

/// Why a defender cannot go under the cursor, or else what it would cover there.
fn aim_remark<'a>(ui: Ui<'a>, screen: &Screen) -> Text<'a> {
    let state = screen.state();
    if let Some(rejection) = screen.rejection {
        return ui.error(ui.text.battle_rejection(rejection));
    }
    let Some(Aim { race, cell, .. }) = aim(screen) else {
        return ui.muted(tr!(ui.text, "place-detail"));
    };
    match state.check_post(race, cell) {
        Ok(_) => {
            let covered: usize = state.field().coverage(race, cell).sum();
            ui.muted(tr!(ui.text, "covers", n = covered))
        }
        Err(rejection) => ui.error(ui.text.battle_rejection(rejection)),
    }
}

fn placing_buttons<'a>(ui: Ui<'a>, place_for_me: String, other: Button<'a>) -> Column<'a> {
    column![
        ui.wide_button(place_for_me, Message::Play(Move::Auto)),
        row![other, give_up(ui)]
            .spacing(ui.space.tiny)
            .align_y(Center),
    ]
}

fn give_up(ui: Ui<'_>) -> Button<'_> {
    ui.link(tr!(ui.text, "give-up"), session::Message::AskGiveUp)
}

/// The countdown to the next offer, the odds, and the controls of the clock.
fn battle<'a>(ui: Ui<'a>, screen: &Screen) -> Panel<'a> {
    let state = screen.state();
    let field = state.field();
    let mut content = match field.orcs_to_offer() {
        Some(orcs) if state.has_extras() => {
            let countdown = tr!(ui.text, "offer-in", n = orcs);
            let share = 1.0 - orcs as f32 / field.level().interval as f32;
            let meter = chart::meter(countdown.clone(), ui.colors, share, ui.colors.accent);
            column![ui.body(countdown), meter]
        }
        _ => column![ui.body(tr!(ui.text, "no-more-offers"))],
    };
    if let Some(odds) = state.odds() {
        content = content.push(space().height(ui.space.tiny));
        for (race, odds) in Race::ALL.into_iter().zip(odds) {
            content = content.push(ui.muted(ui.text.odds(race, odds)));
        }
    }

    let running = screen.pace.running;
    let verb = if running {
        tr!(ui.text, "pause")
    } else if field.spawned == 0 {
        tr!(ui.text, "start")
    } else {
        tr!(ui.text, "resume")
    };
    let clock = row![
        ui.wide_button(verb, Message::SetRunning(!running))
            .primary()
            .ignore_double_click(),
        ui.wide_button(tr!(ui.text, "step"), Message::Play(Move::Step)),
    ];
    let undo = || ui.link(tr!(ui.text, "undo"), Message::Play(Move::Undo));
    let buttons = column![
        ui.speeds(&screen.pace, Message::SetSpeed),
        ui.line(clock),
        row![
            state.can_undo().then(undo),
            space().width(Fill),
            give_up(ui)
        ],
    ];
    Panel { content, buttons }
}
