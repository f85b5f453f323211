//! Battles in the window: offers, retries, trials and the campaign's progress.

use iced::keyboard::key::Named;
use iced::{Event, Point, Size, mouse};
use iced_test::simulator::press_key;

use super::driver::Driver;
use super::inspector::{lay_out, shown_game};
use crate::controller::dialog::Dialog;
use crate::controller::towers::play::Message as Battling;
use crate::controller::towers::{self, config_form, maps, path_editor};
use crate::controller::{Action, Cue, Destination, Key, Message, Screen, session};
use crate::model::engine::{Difficulty, GameId, Header, Outcome, Side};
use crate::model::games::{Kind, Setup};
use crate::model::language::Language;
use crate::model::preferences::Choice;
use crate::model::towers::campaign::{MapNumber, Stars};
use crate::model::towers::{Battle, Cell, Config, Mood, Move, Phase, Race};
use crate::view;
use crate::view::testing::TestWindow;

const ROOMY: Size = Size::new(1000.0, 700.0);

/// A classic game with its defenders placed by the computer.
fn placed(difficulty: Difficulty) -> Driver {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver.send(Action::start(
        Setup::Towers(Box::new(Config::preset(difficulty))),
        Some(1),
    ));
    if driver.towers().state().phase() == Phase::Mood {
        driver.keys("\n");
    }
    driver.keys("a");
    driver
}

/// Runs the clock until something stops it.
fn run_clock(driver: &mut Driver) {
    driver
        .send(Battling::SetSpeed(16))
        .send(Battling::SetRunning(true));
    while driver.towers().pace.running {
        driver.send(Message::Tick);
    }
}

fn shows(driver: &Driver, words: &str) -> bool {
    lay_out(&driver.app, ROOMY)
        .texts
        .iter()
        .any(|(_, text)| text.contains(words))
}

fn click(driver: &mut Driver, size: Size, position: Point) {
    let mut window = TestWindow::new(size);
    for event in [
        mouse::Event::CursorMoved { position },
        mouse::Event::ButtonPressed(mouse::Button::Left),
        mouse::Event::ButtonReleased(mouse::Button::Left),
    ] {
        for message in window.send(view::view(&driver.app), Event::Mouse(event)) {
            driver.send(message);
        }
    }
}

#[test]
fn nothing_that_was_meant_for_the_battle_answers_an_offer() {
    for size in [ROOMY, view::SMALLEST] {
        let mut driver = placed(Difficulty::Easy);
        driver.keys(". ");
        let battle = lay_out(&driver.app, size);
        let post = driver.towers().state().field().defenders[0].at;
        driver.send(Battling::MoveCursor(Some(post)));
        run_clock(&mut driver);
        assert!(shows(&driver, "Reinforcements!") && !shows(&driver, "already there"));

        let grass = driver.towers().state().field().free_cells().next().unwrap();
        driver.send(Battling::PressCell(grass)).keys(" \n.");
        for name in ["Pause", "Step", "1×", "16×"] {
            click(&mut driver, size, battle.find(name).center());
        }
        assert_eq!(driver.towers().state().phase(), Phase::Offer);

        driver.keys("1").send(Battling::PressCell(grass));
        assert_eq!(driver.towers().state().towers(), [950, 1000]);
        assert!(driver.towers().pace.running);
    }
}

#[test]
fn offers_are_skipped_until_an_orc_gets_through() {
    let mut driver = placed(Difficulty::Easy);
    driver.send(Battling::SkipOffers(true));
    run_clock(&mut driver);
    let screen = driver.towers();
    assert!(screen.shows_summary && screen.skips_offers && !screen.state().is_breached());
    for cue in [Cue::Struck, Cue::Felled] {
        assert!(driver.sounds.contains(&cue), "{cue:?}");
    }

    let mut driver = placed(Difficulty::Normal);
    driver.send(Battling::SkipOffers(true));
    run_clock(&mut driver);
    let screen = driver.towers();
    assert!(screen.state().declined() > 0 && screen.state().is_breached() && !screen.skips_offers);
    assert!(driver.sounds.contains(&Cue::Breached));
}

#[test]
fn a_loss_says_why_and_its_level_is_tried_again_unranked() {
    let mut driver = placed(Difficulty::Easy);
    driver.send(Battling::SkipOffers(true));
    run_clock(&mut driver);
    let opening = driver.keys("\n").towers().state().clone();
    // The corner furthest from most of the road.
    for column in 0..6 {
        driver.send(Battling::PressCell(Cell(14, column)));
    }
    while !driver.towers().session.game.is_over() {
        driver.keys("n").send(Battling::Play(Move::Run));
    }
    assert!(shows(&driver, "Tower 2 fell because"));

    let retry = lay_out(&driver.app, ROOMY)
        .find("Try level 2 again")
        .center();
    click(&mut driver, ROOMY, retry);
    let game = &driver.towers().session.game;
    assert!(*game.state() == opening && !game.header().ranked());
    driver.keys("^");
    assert_eq!(
        (
            driver.app.context.own_unfinished().count(),
            driver.app.context.player().unwrap().total().lost
        ),
        (0, 1)
    );
}

#[test]
fn a_win_shows_its_stars_and_the_ranking_its_tie_breaker() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    for _ in 0..2 {
        driver.send(Action::start(
            Setup::Towers(Box::new(Config::preset(Difficulty::Easy))),
            None,
        ));
        while !driver.towers().session.game.is_over() {
            let state = driver.towers().state();
            let play = state.suggestion().unwrap_or(Move::Run);
            driver.send(Battling::Play(play));
        }
    }
    assert_eq!(driver.towers().session.game.outcome(), Some(Outcome::Won));
    for words in [
        "Let no enemy through",
        "Your best until now",
        "in the ranking",
        "resistance left",
    ] {
        assert!(shows(&driver, words), "{words}");
    }
    let left: u32 = driver.towers().state().towers().iter().sum();
    driver.send(Destination::Records);
    assert!(shows(&driver, "Equal scores go by") && shows(&driver, &left.to_string()));
}

#[test]
fn mood_answers_are_remembered() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let mood = Mood {
        day: 28,
        ..Mood::default()
    };
    driver
        .send(Choice::Mood(mood))
        .restart()
        .send(Action::PlayChosen(Kind::Towers))
        .keys("\n");
    assert_eq!(driver.towers().state().odds(), Some(mood.odds()));
}

#[test]
fn a_trial_starts_on_the_level_being_drawn_and_leaves_nothing_behind() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::go(towers::Destination::PathEditor))
        .keys("2\nddd");
    for plays_to_the_end in [false, true] {
        driver.send(path_editor::Message::Play).keys("a.");
        let state = driver.towers().state();
        assert_eq!((state.stage(), state.field().land.paths[0].len()), (1, 4));
        if plays_to_the_end {
            while !driver.towers().session.game.is_over() {
                driver.keys("na").send(Battling::Play(Move::Run));
            }
            driver.send(session::Message::PlayAgain);
        } else {
            driver.send(session::Message::AskGiveUp);
        }
        assert!(matches!(driver.app.screen, Screen::PathEditor(_)));
        assert_eq!(driver.app.notices.newest(), None);
    }
    let context = &driver.restart().app.context;
    assert_eq!(
        (
            context.unfinished.len(),
            context.player().unwrap().total().played()
        ),
        (0, 0)
    );
}

#[test]
fn unfinished_games_that_are_alike_are_told_apart_by_their_start() {
    let mut driver = placed(Difficulty::Easy);
    let game = shown_game(&driver.app).unwrap();
    let header = |id| Header {
        id: GameId(id),
        started: id as i64 * 1000,
        ..game.header().clone()
    };
    for id in [1, 2] {
        let setup = Setup::Towers(Box::new(Config::preset(Difficulty::Easy)));
        driver.send(Action::Save(setup.deal(header(id)).unwrap()));
    }
    driver.keys("^").send(Dialog::Continue);
    let labels = lay_out(&driver.app, ROOMY)
        .labels
        .into_iter()
        .map(|(_, label)| label);
    let rows: std::collections::BTreeSet<_> = labels
        .filter(|label| label.contains("Level 1 of 4"))
        .collect();
    assert_eq!(rows.len(), 3);
}

#[test]
fn up_and_down_leap_through_a_replay_with_the_pointer_on_its_slider() {
    let mut driver = placed(Difficulty::Easy);
    let game = shown_game(&driver.send(Battling::Play(Move::Run)).app).unwrap();
    driver.send(Destination::Replay(game));
    let mut window = TestWindow::new(ROOMY);
    let position = window
        .contents(view::view(&driver.app))
        .find("Step 0 of 26")
        .center();
    window.send(
        view::view(&driver.app),
        Event::Mouse(mouse::Event::CursorMoved { position }),
    );
    let messages = window.send(view::view(&driver.app), press_key(Named::ArrowDown, None));
    assert_eq!(messages, [Key::Arrow(Side::South).into()]);
}

#[test]
fn a_configuration_with_partial_paths_says_that_it_is_saved_and_an_empty_one_that_it_is_empty() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let paths = driver.path("paths.txt");
    std::fs::write(&paths, "NIVEL=1\nCAMINO=1\n7;14\n7;13\n").unwrap();
    std::fs::write(driver.path("empty.txt"), "").unwrap();
    driver.send(Action::go(towers::Destination::NewConfig));
    for (input, typed) in [
        (config_form::Input::Name, "Mine".into()),
        (config_form::Input::PathsFile, paths.display().to_string()),
    ] {
        driver.send(config_form::Message::Type(input, typed));
    }
    driver.send(config_form::Message::Save);
    assert!(shows(&driver, "Saved “Mine”") && shows(&driver, "generated paths"));
    driver.send(config_form::Message::SaveAs).file("mine.txt");
    let saved = format!("Saved {}", driver.path("mine.txt").display());
    assert!(shows(&driver, &saved) && shows(&driver, "generated paths"));
    driver.send(config_form::Message::Open).file("empty.txt");
    assert!(shows(&driver, "is empty"));
}

#[test]
fn a_won_map_opens_the_next_and_counts_in_no_record() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let second = MapNumber::FIRST.next().unwrap();
    driver
        .send(Action::go(towers::Destination::Maps))
        .send(maps::Message::Play(second));
    assert!(matches!(driver.app.screen, Screen::Maps(_)));
    driver.keys("\n");
    while !driver.campaign().session.game.is_over() {
        driver.keys("a").send(Battling::Play(Move::Run));
    }
    driver.wait().keys("\n");
    assert_eq!(driver.campaign().state().number(), second);

    let context = &driver.restart().app.context;
    assert_eq!(Stars::of(&context.own_progress()).total(), 3);
    assert_eq!(context.player().unwrap().total().played(), 0);
    assert!(shows(&driver, "3 of 36 stars"));
    driver.send(Destination::Records);
    assert!(!shows(&driver, "Campaign"));
}

#[test]
fn aiming_the_volley_stops_the_clock_until_it_is_fired_or_dropped() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::start(Setup::Campaign(MapNumber::FIRST), None))
        .keys("a.. v");
    assert_eq!(driver.wait().app.next_tick(), None);
    assert!(driver.keys("^").campaign().pace.running);
    let screen = driver.keys("v\n").campaign();
    assert!(screen.pace.running && !screen.state().has_volley());
    assert_eq!(screen.state().field().orcs[0].life, 40);
}

#[test]
fn a_defender_is_moved_by_two_clicks_which_the_forecast_follows() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::start(Setup::Campaign(MapNumber::FIRST), None))
        .keys("a")
        .send(Battling::Play(Move::Run));
    let (elf, corner) = (
        driver.campaign().state().field().defenders[0].at,
        Cell(14, 14),
    );
    driver
        .keys("4")
        .send(Battling::PressCell(elf))
        .send(Battling::MoveCursor(Some(corner)));
    assert!(shows(&driver, "None should get through") && shows(&driver, "would make things worse"));
    let field = driver.keys("\n").campaign().state().field();
    assert_eq!(
        field.defender_at(corner).map(|moved| moved.race),
        Some(Race::Elf)
    );
    let texts = lay_out(&driver.app, ROOMY).texts;
    let through = driver
        .send(Battling::Play(Move::Run))
        .campaign()
        .state()
        .field()
        .breaches
        .len();
    let told = format!("{through} should get through");
    assert!(through > 0 && texts.iter().any(|(_, text)| text.starts_with(&told)));
}

#[test]
fn a_later_wave_is_forecast_on_request_and_a_lost_one_is_tried_again() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::start(Setup::Campaign(MapNumber::FIRST), None))
        .keys("a");
    let untouched = driver.campaign().state().clone();
    let last = lay_out(&driver.app, ROOMY)
        .find("If wave 6 came now: 22 orcs with 480 life")
        .center();
    click(&mut driver, ROOMY, last);
    assert!(shows(&driver, "Orcs have 480 life") && shows(&driver, "the tower will fall"));
    assert_eq!(*driver.campaign().state(), untouched);
    assert!(shows(driver.keys("."), "Orcs have 160 life"));

    let mut last_offer = untouched;
    while !driver
        .send(Battling::Play(Move::Run))
        .campaign()
        .session
        .game
        .is_over()
    {
        last_offer = driver.campaign().state().clone();
        driver.keys("n");
    }
    let retry = format!("Try wave {} again", last_offer.stage() + 1);
    let retry = lay_out(&driver.app, ROOMY).find(&retry).center();
    click(&mut driver, ROOMY, retry);
    assert_eq!(*driver.campaign().state(), last_offer);
}
