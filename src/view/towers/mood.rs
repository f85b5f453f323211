//! The mood questions, with the odds that the answers give.

use iced::Fill;
use iced::widget::{column, container, responsive, row, space};

use super::cards;
use crate::controller::towers::{self, play::Message};
use crate::model::input::Limits;
use crate::model::preferences::Choice;
use crate::model::towers::mood::{DAYS, Dinner, Foot, HOURS, Hero, Time};
use crate::model::towers::{Config, Mood, Move, Odds, Race};
use crate::text::tr;
use crate::view::{Element, Ui};

/// The strengths at which a day becomes ordinary, and then fine. The worst answers give 63, and
/// the best 110.
const FAIR_STRENGTH: u32 = 76;
const GOOD_STRENGTH: u32 = 92;

pub fn view<'a>(ui: Ui<'a>, config: &Config) -> Element<'a> {
    let mood = towers::mood(ui.context);
    let odds = config.odds(mood.odds());
    let [dwarf_odds, elf_odds] = odds;

    let with_day = |day| Mood { day, ..mood };
    let day = number(ui, tr!(ui.text, "mood-day"), mood.day, DAYS, with_day);
    let legolas = hero_questions(ui, mood.legolas, |legolas| Mood { legolas, ..mood });
    let gimli = hero_questions(ui, mood.gimli, |gimli| Mood { gimli, ..mood });
    let cards = row![
        card(ui, Race::Elf, day, legolas, elf_odds),
        card(ui, Race::Dwarf, time_of_day(ui, mood), gimli, dwarf_odds),
    ];

    let (outlook, color) = match strength(odds) {
        ..FAIR_STRENGTH => (tr!(ui.text, "mood-poor"), ui.colors.bad),
        FAIR_STRENGTH..GOOD_STRENGTH => (tr!(ui.text, "mood-fair"), ui.colors.text),
        GOOD_STRENGTH.. => (tr!(ui.text, "mood-good"), ui.colors.good),
    };
    let foot = row![
        ui.body(outlook).color(color).width(Fill),
        ui.button(tr!(ui.text, "mood-random"), Message::RandomMood),
        ui.button(tr!(ui.text, "mood-done"), Message::Play(Move::Mood(mood)))
            .primary(),
    ];
    column![cards.spacing(ui.space.cards), ui.card(ui.line(foot))]
        .spacing(ui.space.cards)
        .into()
}

/// Roughly how many plain blows' worth of damage a hundred attacks do, over both races.
fn strength(odds: [Odds; 2]) -> u32 {
    let [dwarves, elves] = odds.map(|odds| (100 - odds.miss) * (100 + odds.critical) / 100);
    dwarves.midpoint(elves)
}

/// One race's card: the question that sets its misses, those about its hero, and its odds.
fn card<'a>(
    ui: Ui<'a>,
    race: Race,
    weather: Element<'a>,
    hero_questions: [Element<'a>; 3],
    odds: Odds,
) -> Element<'a> {
    let title = match race {
        Race::Elf => tr!(ui.text, "hero-elf"),
        Race::Dwarf => tr!(ui.text, "hero-dwarf"),
    };
    let portrait_side = if ui.is_compact {
        ui.height.small
    } else {
        ui.width.short
    };
    let head = row![
        cards::portrait(ui, race, portrait_side),
        ui.heading(title.clone())
    ];
    let odds = ui.body(ui.text.odds(race, odds)).color(ui.colors.accent);
    let content = column![ui.line(head), weather]
        .extend(hero_questions)
        .push(hero(ui, race))
        .push(
            ui.inset(odds, ui.colors.soft)
                .padding(ui.space.medium)
                .center_x(Fill),
        );
    ui.group(title, ui.card(content.spacing(ui.space.small)).height(Fill))
}

/// The hero's picture, in whatever room the questions leave, unless that is too little.
fn hero(ui: Ui<'_>, race: Race) -> Element<'_> {
    let picture = responsive(move |size| {
        if size.height < 2.0 * ui.height.button {
            return space().into();
        }
        let side = size.height.min(size.width) - 2.0 * ui.space.medium;
        let portrait = container(cards::portrait(ui, race, side)).center(Fill);
        ui.inset(portrait, ui.colors.grass).into()
    });
    picture.into()
}

fn question<'a>(ui: Ui<'a>, words: String, control: impl Into<Element<'a>>) -> Element<'a> {
    column![ui.muted(words.clone()), ui.group(words, control)]
        .spacing(ui.space.tiny)
        .into()
}

/// A question whose answer is a number. `with` gives the mood for another answer.
fn number(
    ui: Ui<'_>,
    words: String,
    value: u32,
    limits: Limits,
    with: impl Fn(u32) -> Mood,
) -> Element<'_> {
    let less = (value > limits.min).then(|| Choice::Mood(with(value - 1)));
    let more = (value < limits.max).then(|| Choice::Mood(with(value + 1)));
    let figure = ui.body(value).width(ui.height.small).center();
    let stepper = ui.stepper(&words, figure, less, more);
    // It is as tall as a choice, so that the two cards' questions stay level.
    question(ui, words, stepper.height(ui.choice_height()))
}

fn time_of_day(ui: Ui<'_>, mood: Mood) -> Element<'_> {
    let times = [
        (Time::Morning, tr!(ui.text, "time-morning")),
        (Time::Afternoon, tr!(ui.text, "time-afternoon")),
        (Time::Night, tr!(ui.text, "time-night")),
    ];
    let choice = ui.choice(times, mood.time, |time| Choice::Mood(Mood { time, ..mood }));
    question(ui, tr!(ui.text, "mood-time"), choice)
}

/// The questions about a hero's morning. `with` gives the mood for other answers.
fn hero_questions(ui: Ui<'_>, hero: Hero, with: impl Fn(Hero) -> Mood) -> [Element<'_>; 3] {
    let feet = [
        (Foot::Right, tr!(ui.text, "foot-right")),
        (Foot::Left, tr!(ui.text, "foot-left")),
    ];
    let dinners = [
        (Dinner::Salad, tr!(ui.text, "dinner-salad")),
        (Dinner::Burger, tr!(ui.text, "dinner-burger")),
        (Dinner::Pizza, tr!(ui.text, "dinner-pizza")),
        (Dinner::Stew, tr!(ui.text, "dinner-stew")),
    ];
    let answer = |hero| Choice::Mood(with(hero));
    let foot = ui.choice(feet, hero.foot, |foot| answer(Hero { foot, ..hero }));
    let dinner = ui.choice(dinners, hero.dinner, |dinner| {
        answer(Hero { dinner, ..hero })
    });
    let with_hours = |hours| with(Hero { hours, ..hero });
    [
        question(ui, tr!(ui.text, "mood-foot"), foot),
        question(ui, tr!(ui.text, "mood-dinner"), dinner),
        number(
            ui,
            tr!(ui.text, "mood-hours"),
            hero.hours,
            HOURS,
            with_hours,
        ),
    ]
}
