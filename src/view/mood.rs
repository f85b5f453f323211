//! The towers' mood questions, with the odds that the answers give.

use iced::widget::{column, row, space};
use iced::{Center, Fill};

use super::{Element, Ui, towers};
use crate::controller::towers::{Defending, Message};
use crate::model::input::Limits;
use crate::model::towers::mood::{DAYS, Dinner, Foot, HOURS, Hero, Time};
use crate::model::towers::{Mood, Move, Race};
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Defending) -> Element<'a> {
    let (t, mood) = (ui.text, screen.mood);
    let times = [
        ("time-morning", Time::Morning),
        ("time-afternoon", Time::Afternoon),
        ("time-night", Time::Night),
    ];
    let time = ui.segments(times.map(|(id, time)| {
        (
            tr!(t, id),
            time == mood.time,
            Message::Mood(Mood { time, ..mood }),
        )
    }));
    let day = number(ui, "mood-day", mood.day, DAYS, |day| Mood { day, ..mood });
    let cards = row![
        hero(ui, screen, Race::Elf, day, mood.legolas, |legolas| Mood {
            legolas,
            ..mood
        }),
        hero(
            ui,
            screen,
            Race::Dwarf,
            labelled(ui, "mood-time", time.into()),
            mood.gimli,
            |gimli| Mood { gimli, ..mood }
        )
    ];
    // Roughly the damage of a hundred attacks: from 63 for the worst answers to 110 for the best.
    let odds = screen.table.game.config().odds(mood.odds());
    let strength = odds
        .iter()
        .map(|odds| (100 - odds.miss) * (100 + odds.critical) / 100)
        .sum::<u32>()
        / 2;
    let (outlook, color) = match strength {
        ..76 => ("mood-poor", ui.colors.bad),
        76..92 => ("mood-fair", ui.colors.text),
        _ => ("mood-good", ui.colors.good),
    };
    let foot = row![
        ui.body(tr!(t, outlook)).color(color).width(Fill),
        ui.button(tr!(t, "mood-random"), Message::RandomMood),
        ui.button(tr!(t, "mood-done"), Message::Play(Move::Mood(mood)))
            .primary()
    ];
    column![
        cards.spacing(ui.gap()),
        ui.card(foot.spacing(8).align_y(Center))
    ]
    .spacing(ui.gap())
    .into()
}

fn labelled<'a>(ui: Ui<'a>, id: &str, control: Element<'a>) -> Element<'a> {
    column![ui.muted(tr!(ui.text, id)), control]
        .spacing(ui.pick(6, 1))
        .into()
}

fn number<'a>(
    ui: Ui<'a>,
    id: &str,
    value: u32,
    limits: Limits,
    with: impl Fn(u32) -> Mood,
) -> Element<'a> {
    let [less, more] = [value.wrapping_sub(1), value + 1].map(|value| {
        limits
            .contains(value)
            .then(|| Message::Mood(with(value)).into())
    });
    labelled(
        ui,
        id,
        ui.stepper(ui.body(value).width(36).center(), less, more)
            .height(ui.pick(36, 32))
            .into(),
    )
}

/// One race's card: what sets its misses, then its hero's morning, then its odds.
fn hero<'a>(
    ui: Ui<'a>,
    screen: &Defending,
    race: Race,
    weather: Element<'a>,
    hero: Hero,
    with: impl Fn(Hero) -> Mood,
) -> Element<'a> {
    let t = ui.text;
    let feet = [("foot-right", Foot::Right), ("foot-left", Foot::Left)];
    let dinners = [
        ("dinner-salad", Dinner::Salad),
        ("dinner-burger", Dinner::Burger),
        ("dinner-pizza", Dinner::Pizza),
        ("dinner-stew", Dinner::Stew),
    ];
    let foot = ui.segments(feet.map(|(id, foot)| {
        (
            tr!(t, id),
            foot == hero.foot,
            Message::Mood(with(Hero { foot, ..hero })),
        )
    }));
    let dinner = ui.segments(dinners.map(|(id, dinner)| {
        (
            tr!(t, id),
            dinner == hero.dinner,
            Message::Mood(with(Hero { dinner, ..hero })),
        )
    }));
    let odds = screen.table.game.config().odds(screen.mood.odds())[race as usize];
    let content = column![
        row![
            towers::portrait(ui, race, ui.pick(52.0, 28.0)),
            ui.heading(tr!(t, format!("hero-{}", race.key())))
        ]
        .spacing(8)
        .align_y(Center),
        weather,
        labelled(ui, "mood-foot", foot.into()),
        labelled(ui, "mood-dinner", dinner.into()),
        number(ui, "mood-hours", hero.hours, HOURS, |hours| with(Hero {
            hours,
            ..hero
        })),
        space().height(Fill),
        ui.panel(
            ui.body(t.odds(race, odds)).color(ui.colors.accent),
            ui.colors.soft,
            ui.colors.soft,
            10.0
        )
        .padding(ui.pick(12, 6))
        .center_x(Fill),
    ];
    ui.card(content.spacing(ui.pick(14, 5))).height(Fill).into()
}
