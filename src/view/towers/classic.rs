//! What is beside the board in the classic game.

use iced::Fill;
use iced::widget::{column, row};

use super::battlefield::Battlefield;
use super::play::{self, BattleView};
use super::resistance::Resistance;
use super::{cards, forecast, mood, orders};
use crate::controller::towers::play::{Message, Screen};
use crate::controller::{Action, session};
use crate::model::engine::{Origin, Outcome, Rules};
use crate::model::games::{Kind, Listed};
use crate::model::towers::{Battle, Field, Phase, Race, Towers};
use crate::text::tr;
use crate::view::widget::chart;
use crate::view::{Column, Element, Ui, ending};

impl BattleView for Towers {
    fn titles(ui: Ui, screen: &Screen<Self>) -> (String, String) {
        let state = screen.state();
        // A summary is of the level before the one that the game has reached.
        let number = if screen.shows_summary {
            state.stage()
        } else {
            state.stage() + 1
        };
        let level = tr!(ui.text, "level-of", n = number);
        let subtitle = if asks_mood(screen) {
            tr!(ui.text, "mood-title")
        } else if state.is_trial() {
            format!("{level} · {}", tr!(ui.text, "trial"))
        } else if screen.session.game.header().origin == Origin::Chosen {
            format!("{level} · {}", tr!(ui.text, "unranked"))
        } else {
            format!(
                "{level} · {}",
                ui.text.difficulty(state.config().difficulty())
            )
        };
        (ui.text.kind(Kind::Towers), subtitle)
    }

    fn questions<'a>(ui: Ui<'a>, screen: &Screen<Self>) -> Option<Element<'a>> {
        asks_mood(screen).then(|| mood::view(ui, screen.state().config()))
    }

    fn adjust_battlefield<'a>(screen: &'a Screen<Self>, battlefield: &mut Battlefield<'a>) {
        if let Some(cleared) = cleared_level(screen) {
            battlefield.field = cleared;
            battlefield.has_badges = true;
        }
    }

    fn side<'a>(ui: Ui<'a>, screen: &'a Screen<Self>) -> Column<'a> {
        let state = screen.state();
        if let Some(outcome) = screen.session.game.outcome() {
            return result(ui, screen, outcome);
        }
        if let Some(cleared) = cleared_level(screen) {
            let title = ui.heading(tr!(ui.text, "level-cleared", n = state.stage()));
            let next = ui.wide_button(tr!(ui.text, "next-level"), Message::NextLevel);
            return cards::above_buttons(
                ui,
                column![
                    title,
                    cards::goals_of(ui, state),
                    cards::damage(ui, cleared)
                ],
                column![next.primary()],
            );
        }
        let advice = (state.phase() == Phase::Battle && state.orcs_to_offer().is_some())
            .then(|| tr!(ui.text, "take-reinforcements"));
        let left = |race| {
            Some(if state.phase() == Phase::Offer {
                state.extras_left(race)
            } else {
                state.to_place(race)
            })
        };
        // A compact window has room only for the road that matters most.
        let most_streams = if ui.is_compact { 1 } else { 2 };
        let sections = column![
            status(ui, screen),
            forecast::section(ui, screen, most_streams, advice)
                .unwrap_or_else(|| countdown(ui, state)),
            column![resistance(ui, state, 0), resistance(ui, state, 1)].spacing(ui.space.small),
            (state.phase() == Phase::Battle).then(|| odds(ui, state)),
        ];
        play::briefing(ui, state, sections, orders::card(ui, screen, left))
    }
}

fn asks_mood(screen: &Screen<Towers>) -> bool {
    screen.state().phase() == Phase::Mood && !screen.session.game.is_over()
}

/// The level whose summary is showing, if one is.
fn cleared_level(screen: &Screen<Towers>) -> Option<&Field> {
    screen
        .state()
        .cleared()
        .last()
        .filter(|_| screen.shows_summary)
}

/// The orcs so far and, where there is room, the score.
pub fn counts(ui: Ui, state: &Towers) -> String {
    let field = state.field();
    let orcs = tr!(
        ui.text,
        "orcs",
        spawned = field.spawned,
        total = field.total()
    );
    if ui.is_compact {
        return orcs;
    }
    format!(
        "{orcs} · {}",
        tr!(ui.text, "score", n = state.standing().score)
    )
}

/// Those counts, and once the orcs are on their way the choice to skip offers.
fn status<'a>(ui: Ui<'a>, screen: &Screen<Towers>) -> Column<'a> {
    let state = screen.state();
    let skips = screen.skips_offers;
    let skip = state.field().has_begun().then(|| {
        ui.long_checkbox(
            tr!(ui.text, "skip-offers"),
            skips,
            Message::SkipOffers(!skips),
        )
    });
    column![play::heading(ui, ui.small_text(counts(ui, state))), skip].spacing(ui.space.tiny)
}

/// How long it is until the next offer.
fn countdown<'a>(ui: Ui<'a>, state: &Towers) -> Column<'a> {
    let Some(orcs) = state.orcs_to_offer() else {
        return column![ui.body(tr!(ui.text, "no-more-offers"))];
    };
    let words = tr!(ui.text, "offer-in", n = orcs);
    let share = 1.0 - orcs as f32 / state.level().interval as f32;
    column![
        ui.body(words.clone()),
        chart::meter(words, ui.colors, share, ui.colors.accent)
    ]
    .spacing(ui.space.tiny)
}

/// A tower's resistance. The board shows it too, but only of the towers that this level has.
fn resistance<'a>(ui: Ui<'a>, state: &Towers, tower: usize) -> Column<'a> {
    let name = tr!(ui.text, "tower", n = tower + 1);
    let resistance = Resistance::of(state)[tower];
    let (figures, color) = (
        resistance.figures(),
        resistance.color(ui.colors, ui.colors.good),
    );
    let meter = chart::meter(
        format!("{name}: {figures}"),
        ui.colors,
        resistance.share(),
        color,
    );
    column![
        row![ui.small_text(name).width(Fill), ui.muted(figures)],
        meter
    ]
    .spacing(ui.space.tiny)
}

fn odds<'a>(ui: Ui<'a>, state: &Towers) -> Column<'a> {
    let odds = Race::ALL.into_iter().zip(state.odds().unwrap_or_default());
    column(odds.map(|(race, odds)| ui.muted(ui.text.odds(race, odds)).into()))
}

fn result<'a>(ui: Ui<'a>, screen: &Screen<Towers>, outcome: Outcome) -> Column<'a> {
    let (state, session) = (screen.state(), &screen.session);
    let verdict = play::verdict(
        ui,
        state,
        outcome,
        ui.text.battle_outcome(outcome, state.tower_count()),
    );
    let damage = cards::damage(ui, state.field());
    if state.is_trial() {
        let back = ui.wide_button(tr!(ui.text, "back-to-editor"), session::Message::PlayAgain);
        return cards::above_buttons(ui, column![verdict, damage], column![back.primary()]);
    }
    let score = (outcome == Outcome::Lost)
        .then(|| ui.small_text(tr!(ui.text, "score", n = state.standing().score)));
    let standing = (outcome == Outcome::Won).then(|| {
        let best = session.news.best.map(|(score, reserve)| {
            ui.muted(tr!(
                ui.text,
                "best-before",
                score = score,
                reserve = reserve
            ))
            .center()
            .width(Fill)
        });
        column![
            ui.small_text(tr!(
                ui.text,
                "resistance-left",
                n = state.standing().reserve
            ))
            .center()
            .width(Fill),
            best
        ]
    });
    let retry = (outcome == Outcome::Lost).then(|| {
        let words = tr!(ui.text, "retry-level", n = state.stage() + 1);
        let retry = ui.wide_button(words, Action::start(session.game.retry(), None));
        column![
            retry,
            ui.muted(tr!(ui.text, "retry-unranked"))
                .size(ui.font.caption)
                .center()
                .width(Fill)
        ]
    });
    cards::above_buttons(
        ui,
        column![verdict, ending::news(ui, session), standing, score, damage],
        column![retry, ending::options(ui, session)],
    )
}
