//! A tour of the whole window, every step of which the inspector checks.

use iced::Size;
use strum::VariantArray;

use super::driver::Driver;
use super::inspector::{lay_out, nameless, outline_of, shown_game, squeezed, unlabelled};
use crate::controller::codebreaker::{self, custom_board, practice, solver};
use crate::controller::dialog::{self, Dialog, DialogKind, Purpose};
use crate::controller::files::{FileAction, Transfer};
use crate::controller::hangman::class::{self, assignment_form, overview, report, teams};
use crate::controller::hangman::list_editor::table::Picker;
use crate::controller::hangman::{self, list_editor, set_word, topics};
use crate::controller::screens::records::{self, Chart, Section};
use crate::controller::screens::{about, duel, home, players, replay};
use crate::controller::towers::{self, saved_configs};
use crate::controller::{Action, Answer, Destination, Message, ScreenKind, session};
use crate::external::{FileError, FileErrorKind};
use crate::model::codebreaker::puzzle::{Lesson, Level};
use crate::model::codebreaker::{CodeRules, Dimension};
use crate::model::engine::Difficulty;
use crate::model::games::{AnyGame, Kind, Setup};
use crate::model::language::Language;
use crate::model::towers::campaign::MapNumber;
use crate::model::towers::{Battle, Move, Phase};

#[test]
fn every_screen_fits_the_smallest_window_with_its_labels_in_every_language() {
    for &language in Language::all() {
        let mut driver = Driver::new(language, true);
        code_breaker(&mut driver);
        hangman(&mut driver);
        towers(&mut driver);
        records_and_settings(&mut driver);
        assert_eq!(driver.app.context.player().unwrap().total().played(), 4);
        level_summary(&mut driver);
        campaign(&mut driver);
        puzzles_and_today(&mut driver);
        every_game(&mut driver);
        boards(&mut driver);
        class(&mut driver);

        // A new screen or dialog fails here until the tour goes through it.
        let seen = &driver.inspector;
        for screen in ScreenKind::VARIANTS {
            assert!(
                seen.screens.iter().any(|(seen, _)| seen == screen),
                "{screen:?}"
            );
        }
        for &kind in Kind::ALL {
            for screen in [ScreenKind::Play, ScreenKind::Replay] {
                assert!(
                    seen.screens.contains(&(screen, Some(kind))),
                    "{screen:?} {kind:?}"
                );
            }
        }
        for dialog in DialogKind::VARIANTS {
            assert!(seen.dialogs.contains(dialog), "{dialog:?}");
        }
    }
}

#[test]
fn the_checks_can_fail() {
    let driver = Driver::new(Language::ENGLISH, false);
    let tiny = Size::new(320.0, 240.0);
    let mut contents = lay_out(&driver.app, tiny);
    assert_ne!(squeezed(&contents, tiny), None);
    contents.labels[0].1 = "?".into();
    assert_ne!(unlabelled(&contents), None);
    contents.labels.clear();
    assert_ne!(unlabelled(&contents), None);
    let mut outline = outline_of(&driver.app, tiny);
    outline.last_mut().unwrap().label.words.clear();
    assert_ne!(nameless(outline), None);
}

/// A game with help, its review and replay; the largest board; and the computer as the guesser.
fn code_breaker(driver: &mut Driver) {
    driver
        .keys("\nabcd\n?\n??!")
        .send(session::Message::AskGiveUp)
        .keys("\n");
    let Some(AnyGame::CodeBreaker(game)) = shown_game(&driver.app) else {
        panic!("{:?}", driver.app.screen)
    };
    driver
        .send(Action::go(codebreaker::Destination::Review(game.clone())))
        .send(Destination::Replay(game.to_any()))
        .send(replay::Message::Seek(9))
        .keys("^^^");

    driver.send(home::Message::ChooseDifficulty(
        Kind::CodeBreaker,
        Difficulty::Custom,
    ));
    for numbers in [["cinco", "-10", "1000"], ["26", "26", "99"]] {
        for (dimension, typed) in Dimension::ALL.into_iter().zip(numbers) {
            driver.send(custom_board::Message::Type(dimension, typed.into()));
        }
    }
    driver.keys("\n").inspecting = false;
    driver.keys("abcdefghijklmnopqrstuvwxy").inspecting = true;
    driver
        .keys("a\nz\n- \n^")
        .send(home::Message::Play(Kind::CodeBreaker))
        .keys("\n")
        .send(session::Message::GiveUp)
        .keys("^");
    driver
        .send(home::Message::ChooseDifficulty(
            Kind::CodeBreaker,
            Difficulty::Normal,
        ))
        .send(Action::go(codebreaker::Destination::Solver))
        .keys("31\n00\n")
        .send(solver::Message::LayOut)
        .keys("aecb\n11\n^")
        .send(Action::go(codebreaker::Destination::Guide))
        .keys("abcd\neabc\naecb\n^");
}

/// Each difficulty with its notes open and its best ending, and the setting of a code on it.
fn boards(driver: &mut Driver) {
    for difficulty in [Difficulty::Easy, Difficulty::Expert] {
        driver.keys("^^").send(home::Message::ChooseDifficulty(
            Kind::CodeBreaker,
            difficulty,
        ));
        for _ in 0..2 {
            driver
                .send(Action::PlayChosen(Kind::CodeBreaker))
                .keys("- \n");
            let code = driver.code_breaker().session.game.state().secret();
            driver.keys(&format!("{code}\n"));
        }
    }
    driver
        .keys("^")
        .send(Destination::Duel(Kind::CodeBreaker))
        .keys("\nabcdee\n");
}

/// Each lesson, the hardest puzzle with a wrong answer and its hints, and a game of the day.
fn puzzles_and_today(driver: &mut Driver) {
    driver.send(Action::go(codebreaker::Destination::Practice(
        practice::Section::Lessons,
    )));
    for &lesson in Lesson::ALL {
        driver
            .send(practice::Message::PlayLesson(lesson))
            .keys("??")
            .solve()
            .keys("^");
    }
    driver
        .send(practice::Message::Show(practice::Section::Puzzles))
        .send(practice::Message::PlayLevel(Level::LAST))
        .keys("abcde\n+\n??????????")
        .solve()
        .keys("^^")
        .send(Action::PlayDaily(Kind::Puzzle))
        .solve()
        .keys("\n")
        .send(Dialog::Today)
        .keys("^");
}

/// A long secret word, and the lists.
fn hangman(driver: &mut Driver) {
    driver
        .send(Destination::Duel(Kind::Hangman))
        .keys("\n123\n")
        .send(set_word::Message::TypeWord(
            "electroencefalografistas".into(),
        ))
        .keys("\nee\n")
        .keys("x^bdhjkm^\n")
        .send(set_word::Message::TypeWord("sol".into()))
        .keys("\nsol^")
        .send(duel::Message::AskEnd)
        .keys("\n^")
        .send(Action::go(hangman::Destination::Topics))
        .send(topics::Message::New)
        .keys("\n");
    list_table(driver);
    driver.keys("^").agree().keys("^^");
}

/// A class with long names, an assignment with a long word from its form to its report, and four teams.
fn class(driver: &mut Driver) {
    const LONG_WORD: &str = "electroencefalografistas";
    let names: String = ('a'..='l')
        .map(|last| format!("María de los Ángeles\tFernández Roj{last}\n"))
        .collect();
    driver
        .keys("^^^^")
        .set_assignment(&names, &format!("{LONG_WORD}\nsol"))
        .keys("^");
    driver
        .start_homework("maria")
        .keys("?\n")
        .do_word(None, "eletroenzefalografistas")
        .keys("\nsol\n^");
    driver
        .start_homework("maria")
        .keys("\nsol\n")
        .wait()
        .keys("\n^");

    let id = driver.assignment();
    driver
        .send(Action::go(class::Destination::Overview))
        .send(overview::Message::On(id, overview::Deed::Report))
        .send(report::Message::Show(report::Section::Misspellings))
        .keys("^")
        .send(overview::Message::On(id, overview::Deed::Correct))
        .send(assignment_form::Message::Choose(true))
        .send(assignment_form::Message::EditWords)
        .keys("^^")
        .send(Action::go(class::Destination::Teams))
        .send(teams::Message::SetTeams(4))
        .send(teams::Message::Pick(teams::Words::Assignment(id)))
        .keys("\nooxz\n^qwjk")
        .send(teams::Message::End)
        .keys("^^")
        .send(Destination::Players);
    let player = driver.app.context.player_id().unwrap();
    driver
        .send(players::Message::StartEditing(player))
        .send(players::Message::StartMerging(player))
        .keys("rojb\n^^");
}

/// A wide grid with doubts and a skipped word, with each picker open.
fn list_table(driver: &mut Driver) {
    let path = driver.path("grid.csv");
    let grid = "Las palabras de esta semana\n\nsol;mar;río;pan;sal;luz;pez;miel\nola;oso;uva;red;ojo;pie;día;???\n";
    std::fs::write(&path, grid).unwrap();
    driver.send(Action::use_file(FileAction::OpenAny, path, false));
    for picker in [
        Picker::Cut,
        Picker::Encoding,
        Picker::Column(0),
        Picker::Row(0),
    ] {
        driver.send(list_editor::Message::Open(picker));
    }
    driver
        .send(list_editor::Message::NextDoubt)
        .send(list_editor::Message::Show(list_editor::Tab::Skipped));
}

/// A game to its end, and the editors.
fn towers(driver: &mut Driver) {
    /// Later offers on a level look like the first ones.
    const INSPECTED_ORCS: u32 = 50;
    driver.send(home::Message::Play(Kind::Towers)).keys("\n");
    while !driver.towers().session.game.is_over() {
        let screen = driver.towers();
        let is_decision = screen.state().suggestion().is_some();
        driver.inspecting = screen.state().field().spawned <= INSPECTED_ORCS;
        let play = if is_decision { Move::Auto } else { Move::Run };
        driver
            .send(Message::Tick)
            .send(towers::play::Message::NextLevel)
            .send(towers::play::Message::Play(play))
            .send(dialog::Message::Accept);
    }
    driver.inspecting = true;
    driver
        .send(Message::Tick)
        .keys("^")
        .send(Action::go(towers::Destination::SavedConfigs))
        .send(saved_configs::Message::New)
        .send(Action::go(towers::Destination::PathEditor))
        .keys("3\nssp\n^")
        .agree()
        .keys("^^");
}

/// A level of the towers, a turn at a time as the clock plays it, up to its summary.
fn level_summary(driver: &mut Driver) {
    driver
        .keys("^^")
        .send(home::Message::ChooseDifficulty(
            Kind::Towers,
            Difficulty::Easy,
        ))
        .send(home::Message::Play(Kind::Towers))
        .inspecting = false;
    while !driver.towers().shows_summary {
        let play = match driver.towers().state().phase() {
            Phase::Mood | Phase::Placing | Phase::Offer => Move::Auto,
            Phase::Battle => Move::Step,
            Phase::Over(outcome) => panic!("{outcome:?} before a level was cleared"),
        };
        driver
            .send(towers::play::Message::Play(play))
            .send(dialog::Message::Accept);
    }
    driver.inspecting = true;
    driver
        .send(Message::Tick)
        .keys("^")
        .send(Dialog::Continue)
        .keys("^");
    driver.send(home::Message::Play(Kind::Towers)).keys("\n");
    driver.send(session::Message::GiveUp).keys("^");
}

/// The first map to its win, and the last to its loss, with each order picked on the way.
fn campaign(driver: &mut Driver) {
    driver
        .send(Action::go(towers::Destination::Maps))
        .send(towers::maps::Message::Select(MapNumber::LAST));
    for number in [MapNumber::FIRST, MapNumber::LAST] {
        driver.send(Action::start(Setup::Campaign(number), None));
        while !driver.campaign().session.game.is_over() {
            driver
                .keys("134a..v")
                .send(towers::play::Message::Play(Move::Run));
        }
    }
    driver.keys("^^");
}

fn records_and_settings(driver: &mut Driver) {
    driver.send(Destination::Records);
    for kind in Kind::with_records() {
        driver.send(records::Message::ShowKind(kind));
        for section in [Section::PastGames, Section::Everyone, Section::Ranking] {
            driver.send(records::Message::ShowSection(section));
        }
        for chart in [Chart::Trend, Chart::Accuracy, Chart::Bars] {
            driver.send(records::Message::ShowChart(chart));
        }
    }
    let [backup, folder] = ["backup.ron", "data"].map(|name| driver.path(name));
    driver.app.transfer = Some(Transfer {
        is_export: false,
        percent: Some(100),
    });
    driver.keys("^").app.transfer = None;
    driver
        .send(Destination::Settings)
        .send(Destination::About)
        .send(about::Message::Show(1))
        .keys("^")
        .send(FileAction::ImportBackup)
        .file("none")
        .keys("^")
        .send(FileAction::ExportBackup)
        .file("backup.ron")
        .send(Action::use_file(FileAction::OpenAny, backup, false))
        .keys("^")
        .send(Answer::CannotSave(FileError::new(
            &folder,
            FileErrorKind::Internal,
        )))
        .keys("^")
        .send(Destination::Players);
    let id = driver.app.context.player_id().unwrap();
    driver.send(players::Message::StartEditing(id)).keys("^");
}

/// What every game has, so that a new one is covered with no change here.
fn every_game(driver: &mut Driver) {
    for &kind in Kind::ALL {
        driver
            .send(Dialog::OtherWays(kind))
            .send(Dialog::prompt(Purpose::GameNumber(kind)))
            .answer("7")
            .send(session::Message::GiveUp);
        let game = shown_game(&driver.app).unwrap();
        driver.send(Destination::Replay(game)).keys("^^");
    }
}
