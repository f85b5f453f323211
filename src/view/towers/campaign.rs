//! How the campaign looks: what is beside the board, and what shared screens show of it.

use iced::widget::{column, row};
use iced::{Center, Color, Fill};

use super::battlefield::Battlefield;
use super::play::{self, BattleView};
use super::{cards, forecast, orders, replay_beside};
use crate::controller::towers::play::{Message, Screen};
use crate::controller::{Action, Destination, session};
use crate::model::engine::{Outcome, Rules};
use crate::model::games::Setup;
use crate::model::towers::campaign::{MapNumber, Pack, Stars, Wave};
use crate::model::towers::{Battle, Campaign, Move, Order, Phase, STARS, Towers};
use crate::text::{GameText, Text, tr};
use crate::view::theme::radius;
use crate::view::{Column, Element, GameView, ReplayMoment, Tile, Ui};

/// The forecast tells of the one stream that matters most, since the wave is listed above it.
const MOST_STREAMS: usize = 1;

impl BattleView for Campaign {
    fn titles(ui: Ui, screen: &Screen<Self>) -> (String, String) {
        let state = screen.state();
        let subtitle = format!(
            "{} · {}",
            ui.text.map_place(state.number()),
            state.progress(ui.text)
        );
        (ui.text.map_name(state.number()), subtitle)
    }

    /// The first map marks a good post.
    fn adjust_battlefield<'a>(screen: &'a Screen<Self>, battlefield: &mut Battlefield<'a>) {
        let state = screen.state();
        if state.number() == MapNumber::FIRST
            && let Some(Order::Recruit(race)) = screen.order()
            && let Some(Move::Place(_, cell)) = state.best_placement(race)
        {
            battlefield.aim.suggested = Some(cell);
        }
    }

    fn side<'a>(ui: Ui<'a>, screen: &'a Screen<Self>) -> Column<'a> {
        let state = screen.state();
        if let Some(outcome) = screen.session.game.outcome() {
            return result(ui, screen, outcome);
        }
        let tip = tip(ui, screen).map(|words| {
            let panel = ui.panel(
                ui.small_text(words),
                ui.colors.evidence,
                ui.colors.gold,
                radius::CONTROL,
            );
            panel.padding(ui.space.small).width(Fill)
        });
        let waves = &state.map().waves;
        let forecast = forecast::section(ui, screen, MOST_STREAMS, None);
        let title = match screen.foreseen {
            Some(index) => tr!(ui.text, "wave-if-now", n = index + 1),
            None if state.field().has_begun() => tr!(ui.text, "this-wave"),
            None => tr!(ui.text, "next-wave"),
        };
        let heading = play::heading(ui, ui.body(title));
        let shown = wave_lines(
            ui,
            waves
                .get(screen.foreseen.unwrap_or(state.stage()))
                .unwrap_or(state.wave()),
        );
        let (picker, next) = match state.later_waves().first() {
            None => (None, None),
            Some(next) if state.field().has_begun() => (
                None,
                Some(
                    ui.quiet(
                        column![ui.body(tr!(ui.text, "next-wave")), wave_lines(ui, next)]
                            .spacing(ui.space.tiny),
                    ),
                ),
            ),
            Some(_) => (Some(wave_picker(ui, screen)), None),
        };
        let sections = if ui.is_compact {
            // What does not fit is at the bottom, so the forecast goes first.
            column![
                column![heading, tip, forecast].spacing(ui.space.small),
                picker,
                shown,
                next
            ]
        } else {
            column![
                column![heading, picker, shown].spacing(ui.space.tiny),
                tip,
                forecast,
                next
            ]
        };
        play::briefing(ui, state, sections, orders::card(ui, screen, |_| None))
    }
}

/// The first map teaches each step as it comes. The others only say what is new on them,
/// if there is room.
fn tip(ui: Ui, screen: &Screen<Campaign>) -> Option<String> {
    let (state, text) = (screen.state(), ui.text);
    let field = state.field();
    if state.number() != MapNumber::FIRST {
        return (field.defenders.is_empty() && !ui.is_compact)
            .then(|| text.map_idea(state.number()));
    }
    let is_threatened = screen
        .forecast
        .as_ref()
        .is_some_and(|forecast| forecast.through > 0);
    match state.phase() {
        Phase::Placing if field.defenders.is_empty() => Some(tr!(text, "teach-place")),
        Phase::Placing => Some(tr!(text, "teach-races")),
        Phase::Offer => Some(tr!(text, "teach-choice", wave = state.stage() + 1)),
        Phase::Battle if !field.has_begun() => {
            (state.stage() == 0).then(|| tr!(text, "teach-start"))
        }
        Phase::Battle if state.has_volley() && is_threatened => Some(tr!(text, "teach-volley-now")),
        Phase::Battle if state.has_volley() && state.stage() == 0 => {
            Some(tr!(text, "teach-volley"))
        }
        _ => None,
    }
}

/// A line for each kind of enemy in a wave.
fn wave_lines<'a>(ui: Ui<'a>, wave: &Wave) -> Column<'a> {
    let line = |pack: Pack| {
        let words = column![
            ui.small_text(ui.text.pack(pack)),
            ui.muted(ui.text.enemy_trait(pack.kind))
                .size(ui.font.caption)
        ];
        ui.line(row![
            cards::enemy_portrait(ui, pack, ui.height.small),
            words
        ])
        .into()
    };
    column(wave.kinds().into_iter().map(line)).spacing(ui.space.tiny)
}

/// A button for each wave still to come, which turns the forecast to it.
fn wave_picker<'a>(ui: Ui<'a>, screen: &Screen<Campaign>) -> Element<'a> {
    let state = screen.state();
    let button = |(index, wave): (usize, &Wave)| {
        let foreseen = Some(index).filter(|index| *index > state.stage());
        let content = row![
            ui.muted(index + 1).size(ui.font.caption),
            cards::wave_portraits(ui, wave, ui.font.heading)
        ];
        let label = format!(
            "{}: {}",
            tr!(ui.text, "wave-if-now", n = index + 1),
            ui.text.wave(wave)
        );
        ui.custom_button(label, content.align_y(Center), Message::Foresee(foreseen))
            .down(foreseen == screen.foreseen)
            .radius(radius::SMALL)
            .padding([2, 4])
            .into()
    };
    let coming = state.map().waves.iter().enumerate().skip(state.stage());
    row(coming.map(button)).spacing(ui.space.tiny).wrap().into()
}

fn result<'a>(ui: Ui<'a>, screen: &Screen<Campaign>, outcome: Outcome) -> Column<'a> {
    let (state, game) = (screen.state(), &screen.session.game);
    let is_won = outcome == Outcome::Won;
    let headline = if is_won && state.number() == MapNumber::LAST {
        tr!(ui.text, "campaign-won")
    } else {
        ui.text.battle_outcome(outcome, state.tower_count())
    };
    let total = is_won.then(|| {
        ui.muted(tr!(
            ui.text,
            "stars-in-all",
            stars = Campaign::setup_line(ui)
        ))
        .center()
        .width(Fill)
    });
    let again = (is_won && state.stars() < STARS).then(|| {
        ui.wide_button(
            tr!(ui.text, "try-again"),
            Action::start(Setup::Campaign(state.number()), None),
        )
    });
    let retry = (!is_won && state.stage() > 0).then(|| {
        ui.wide_button(
            tr!(ui.text, "retry-wave", n = state.stage() + 1),
            Action::start(game.retry(), None),
        )
    });
    let buttons = column![
        ui.wide_button(state.next_label(ui.text), session::Message::PlayAgain)
            .primary(),
        again,
        retry,
        ui.wide_button(tr!(ui.text, "watch"), Destination::Replay(game.to_any())),
    ];
    let content = column![
        play::verdict(ui, state, outcome, headline),
        total,
        cards::damage(ui, state.field())
    ];
    cards::above_buttons(ui, content, buttons)
}

impl GameView for Campaign {
    fn picture(ui: Ui<'_>) -> Element<'_> {
        Towers::picture(ui)
    }

    fn ground(ui: Ui<'_>) -> Color {
        Towers::ground(ui)
    }

    fn setup_line(ui: Ui<'_>) -> String {
        let stars = Stars::of(&ui.context.own_progress()).total();
        tr!(ui.text, "label-stars", n = stars, of = Stars::MOST)
    }

    fn other_ways(text: Text) -> Vec<(String, Action)> {
        Towers::other_ways(text)
    }

    fn tiles(ui: Ui<'_>) -> [Tile; 2] {
        Towers::tiles(ui)
    }

    fn keys(text: Text) -> String {
        tr!(text, "keys-campaign")
    }

    fn chart_title(text: Text) -> String {
        Towers::chart_title(text)
    }

    fn mean_title(text: Text) -> String {
        Towers::mean_title(text)
    }

    fn replay_board<'a>(&'a self, ui: Ui<'a>, moment: ReplayMoment<'a>) -> Element<'a> {
        replay_beside(
            ui,
            self,
            moment,
            [ui.text.map_name(self.number()), self.progress(ui.text)],
        )
    }

    fn next_label(&self, text: Text) -> String {
        match self.outcome() {
            Some(Outcome::Won) if self.number() == MapNumber::LAST => tr!(text, "dismiss"),
            Some(Outcome::Won) => tr!(text, "next-map"),
            _ => tr!(text, "try-again"),
        }
    }
}
