//! A teacher's week in the window: the class, an assignment, its pupils, its report and the projector.

use iced::keyboard::key::Named;
use iced::{Event, Point, Vector, mouse};
use iced_test::simulator::press_key;

use super::driver::Driver;
use super::inspector::lay_out;
use crate::controller::dialog::{Dialog, Question};
use crate::controller::files::FileAction;
use crate::controller::hangman::class::overview::Deed;
use crate::controller::hangman::class::{self, assignment_form, overview, report, spelling, teams};
use crate::controller::hangman::list_editor;
use crate::controller::screens::{players, records};
use crate::controller::{
    Action, Answer, Destination, Effect, Key, Message, Notice, Screen, session,
};
use crate::model::codebreaker::CodeRules;
use crate::model::engine::AssignmentId;
use crate::model::games::Kind;
use crate::model::hangman::assignment::{Mark, Report};
use crate::model::language::Language;
use crate::model::preferences::Choice;
use crate::model::samples::name;
use crate::view::testing::TestWindow;
use crate::view::{self, SMALLEST};

const NAMES: &str = "Lucía García\nBruno\n=1+1";
const WORDS: &str = "búho\tVuela de noche\nniño\tVa al colegio\nsol\tUna estrella";

impl Driver {
    /// From the home screen, pastes a class and makes "Week" for it, with spelling, as `week.recreo`.
    pub(super) fn set_assignment(&mut self, names: &str, words: &str) -> &mut Self {
        self.clipboard = names.into();
        self.send(Action::go(class::Destination::Overview))
            .send(Key::Paste)
            .keys("\n");
        self.clipboard = words.into();
        self.send(Action::go(class::Destination::Form(None)))
            .send(Key::Paste)
            .send(assignment_form::Message::TypeName("Week".into()))
            .send(assignment_form::Message::SetSpelling(true))
            .keys("\n")
            .file("week.recreo")
    }

    /// From the home screen, becomes a pupil and goes on with their assignment.
    pub(super) fn start_homework(&mut self, pupil: &str) -> &mut Self {
        self.send(Destination::Players).type_name(pupil).keys("\n");
        let action = class::go_on(&class::homework(&self.app.context)[0], 0, None);
        self.send(action)
    }

    /// Says the word on screen, or with none gives it up, and then writes it.
    pub(super) fn do_word(&mut self, said: Option<&str>, written: &str) -> &mut Self {
        match said {
            Some(word) => self.keys(&format!("\n{word}\n")),
            None => self.send(session::Message::GiveUp),
        };
        self.wait()
            .keys(&format!("\n{written}\n"))
            .wait()
            .keys("\n")
    }

    pub(super) fn assignment(&self) -> AssignmentId {
        self.app.context.games.assignments[0].id
    }

    fn report(&self) -> &Report {
        match &self.app.screen {
            Screen::Report(screen) => screen.report.as_ref().unwrap(),
            other => panic!("{other:?}"),
        }
    }

    /// All the words and labels in the smallest window.
    fn shown(&self) -> String {
        let contents = lay_out(&self.app, SMALLEST);
        let all = contents.texts.into_iter().chain(contents.labels);
        all.map(|(_, words)| words + "\n").collect()
    }

    fn names(&self) -> Vec<&str> {
        let players = self.app.context.roster.sorted().into_iter();
        players.map(|player| player.name.as_str()).collect()
    }
}

/// A teacher who has handed "Week" out, and another computer that has opened it.
fn two_computers() -> (Driver, Driver) {
    let [mut teacher, mut pupils] = [(); 2].map(|()| Driver::new(Language::ENGLISH, false));
    teacher.set_assignment(NAMES, WORDS);
    pupils.send(Action::use_file(
        FileAction::OpenAny,
        teacher.path("week.recreo"),
        false,
    ));
    assert!(matches!(pupils.app.screen, Screen::Players(_)));
    pupils.keys("^");
    (teacher, pupils)
}

#[test]
fn an_assignment_is_handed_out_played_brought_back_and_reviewed() {
    let (mut teacher, mut pupils) = two_computers();
    pupils
        .start_homework("luc")
        .do_word(Some("buho"), "buo")
        .do_word(None, "niño");
    pupils.keys("^").restart().keys("\n");
    assert!(pupils.shown().contains("Week · 2 of 3"));
    pupils.start_homework("luc").do_word(Some("sol"), "sol");
    assert!(pupils.shown().contains("1 of 3 right first time"));
    pupils
        .wait()
        .keys("\n")
        .do_word(Some("buho"), "búho")
        .do_word(Some("niño"), "niño");
    assert!(pupils.shown().contains("Now you know them all."));
    pupils
        .send(class::summary::Message::HandIn)
        .file("results.recreo");

    teacher
        .send(overview::Message::On(teacher.assignment(), Deed::Report))
        .send(FileAction::BringFiles);
    let ticket = teacher.choosers.last().unwrap().0;
    teacher.send(Answer::Browsed(
        ticket,
        vec![pupils.path("results.recreo"); 2],
    ));
    let Some(Notice::Brought(arrivals)) = teacher.app.notices.newest() else {
        panic!()
    };
    assert_eq!((arrivals.result_files, arrivals.new_results), (2, 5));
    let report = teacher.report();
    assert_eq!((report.finished(), report.pupils.len()), (1, 3));
    let marks: Vec<_> = report.pupils[2]
        .attempts
        .iter()
        .flatten()
        .map(|attempt| attempt.mark)
        .collect();
    assert_eq!(marks, [Mark::Solved, Mark::Failed, Mark::Solved]);
    assert_eq!(
        report.misspellings(),
        [("búho", "buo", &[name("Lucía García")][..])]
    );

    for _ in 0..2 {
        teacher
            .send(report::Message::Review(name("Again")))
            .keys("^");
    }
    let [review, _] = &teacher.app.context.games.assignments[..] else {
        panic!()
    };
    let words: Vec<_> = review
        .entries()
        .iter()
        .map(|entry| entry.word.as_str())
        .collect();
    assert_eq!((words, review.plan.spelling), (vec!["búho", "niño"], true));
}

#[test]
fn a_word_cannot_be_peeked_at_while_it_is_written_nor_skipped_by_leaving() {
    let (_, mut pupils) = two_computers();
    pupils
        .start_homework("Bruno")
        .keys("\nbuho\n")
        .wait()
        .keys("\n");
    assert!(!pupils.shown().to_lowercase().contains("búho"));
    pupils.keys("^");
    assert!(matches!(pupils.app.screen, Screen::Home(_)));
    pupils.restart().keys("\n").start_homework("Bruno");
    assert!(
        matches!(&pupils.app.screen, Screen::Spelling(screen) if screen.stage == spelling::Stage::Looking)
    );
}

#[test]
fn no_screen_lists_a_word_to_a_pupil_who_has_yet_to_play_it() {
    let (_, mut pupils) = two_computers();
    pupils
        .start_homework("luc")
        .do_word(Some("buho"), "buo")
        .keys("^");
    let lucia = pupils.app.context.player_id().unwrap();
    let past_games = |pupils: &mut Driver| {
        pupils
            .send(Destination::Records)
            .send(records::Message::ShowPlayer(lucia));
        let shown = pupils
            .send(records::Message::ShowKind(Kind::Hangman))
            .shown();
        pupils.keys("^");
        shown
    };
    assert!(past_games(&mut pupils).contains("búho"));
    pupils.start_homework("Bruno").keys("^");
    assert!(!past_games(&mut pupils).contains("búho"));
    assert_eq!(pupils.app.context.games.lists, []);

    let id = pupils.assignment();
    let is_asked = |pupils: &Driver| {
        matches!(
            pupils.app.dialog,
            Some(Dialog::Confirm(Question::ShowWords(_), _))
        )
    };
    pupils.send(Action::go(class::Destination::Overview));
    assert!(!pupils.shown().contains("búho"));
    for deed in [Deed::Report, Deed::Correct] {
        assert!(is_asked(pupils.send(overview::Message::On(id, deed))));
        pupils.keys("^");
    }
    pupils
        .send(Action::go(class::Destination::Teams))
        .send(teams::Message::Pick(teams::Words::Assignment(id)));
    assert!(is_asked(pupils.keys("\n")));
    pupils
        .keys("^^")
        .send(overview::Message::On(id, Deed::Delete))
        .keys("\n^");
    assert_eq!(pupils.app.context.games.assignments, []);
    assert!(!past_games(&mut pupils).contains("búho"));
}

#[test]
fn an_assignment_leaves_a_players_own_game_alone_and_goes_on_where_it_was() {
    let (_, mut pupils) = two_computers();
    pupils.start_homework("Bruno").keys("x^");
    pupils.send(Action::PlayChosen(Kind::Hangman));
    assert_eq!(pupils.app.dialog, None);
    pupils.keys("e^").start_homework("Bruno");
    assert!(pupils.shown().contains("5 attempts left"));
    assert_eq!(pupils.app.context.own_unfinished().count(), 2);
}

#[test]
fn a_pupil_of_one_class_is_not_offered_the_others_assignment() {
    let (_, mut pupils) = two_computers();
    let mut other_teacher = Driver::new(Language::ENGLISH, false);
    // Drivers roll alike, so one more message keeps the two classes from getting the same ids.
    other_teacher
        .send(Message::Tick)
        .set_assignment("Zoe", "luna\nmar");
    pupils.send(Action::use_file(
        FileAction::OpenAny,
        other_teacher.path("week.recreo"),
        false,
    ));
    let mut offered = |pupil: &str| {
        pupils
            .send(Destination::Players)
            .type_name(pupil)
            .keys("\n");
        let homework = class::homework(&pupils.app.context);
        Vec::from_iter(homework.iter().map(|work| work.assignment.entries().len()))
    };
    assert_eq!(
        [offered("Zoe"), offered("Bruno"), offered("Newcomer")],
        [vec![2], vec![3], vec![2, 3]]
    );
}

#[test]
fn doubtful_words_go_through_the_table_and_a_taken_name_asks_before_replacing() {
    let (mut teacher, _) = two_computers();
    teacher.clipboard = "luna\nsol\n???\nsol".into();
    teacher
        .send(Action::go(class::Destination::Form(None)))
        .send(Key::Paste);
    assert!(matches!(teacher.app.screen, Screen::ListEditor(_)));
    teacher
        .keys("\n")
        .send(assignment_form::Message::TypeName("week".into()))
        .send(Key::Save);
    assert!(matches!(
        teacher.app.dialog,
        Some(Dialog::Confirm(Question::ReplaceAssignment(_), _))
    ));
    teacher.keys("\n");
    let [only] = &teacher.app.context.games.assignments[..] else {
        panic!()
    };
    assert_eq!(only.entries().len(), 2);
    assert_eq!(teacher.app.context.games.lists, []);
}

#[test]
fn a_typed_assignment_needs_a_name_and_a_pupil_left_at_the_keys_stays_in_the_class() {
    let (mut teacher, _) = two_computers();
    teacher.keys("^").send(Destination::Players).keys("bru\n");
    teacher
        .send(Action::go(class::Destination::Form(None)))
        .send(assignment_form::Message::EditWords);
    teacher
        .send(list_editor::Message::TypeCell(
            0,
            list_editor::Column::Word,
            "luna".into(),
        ))
        .keys("\n");
    assert!(matches!(teacher.app.screen, Screen::ListEditor(_)));
    teacher
        .send(list_editor::Message::TypeName("Typed".into()))
        .keys("\n")
        .send(Key::Save);
    let typed = teacher
        .app
        .context
        .games
        .assignments
        .iter()
        .find(|one| one.is_named(&name("Typed")))
        .unwrap();
    assert!(typed.names(teacher.app.context.player().unwrap()));
    assert_eq!((typed.plan.pupils.len(), typed.plan.author), (3, None));
}

#[test]
fn a_list_dropped_on_the_class_starts_an_assignment() {
    let (mut teacher, _) = two_computers();
    std::fs::write(teacher.path("Week 2.txt"), "luna\nmar\n").unwrap();
    teacher
        .send(Action::use_file(
            FileAction::OpenAny,
            teacher.path("Week 2.txt"),
            false,
        ))
        .send(Key::Save);
    let latest = teacher
        .app
        .context
        .games
        .assignments
        .iter()
        .find(|one| one.is_named(&name("Week 2")));
    let plan = &latest.unwrap().plan;
    assert_eq!(
        (plan.list.entries.len(), plan.pupils.len(), plan.spelling),
        (2, 3, true)
    );
}

#[test]
fn past_games_hide_the_word_of_the_day_from_whoever_has_yet_to_play_it() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::PlayDaily(Kind::Hangman))
        .send(session::Message::GiveUp)
        .keys("^");
    let result = driver.app.context.own_progress()[0].clone();
    assert!(driver.app.context.may_see(&result));
    driver
        .send(Destination::Players)
        .type_name("Zoe")
        .keys("\n");
    assert!(!driver.app.context.may_see(&result));
}

#[test]
fn a_class_pasted_twice_makes_no_twin_and_enter_picks_the_match() {
    let (mut teacher, _) = two_computers();
    teacher.clipboard = "bruno\nGarcia, Lucia\nÁlvaro".into();
    teacher.send(Key::Paste).keys("\n^");
    assert_eq!(teacher.names()[..2], ["=1+1", "Álvaro"]);
    assert_eq!(teacher.names().len(), 5);
    for (typed, picked) in [
        ("lucia garcia", "Lucía García"),
        ("alv", "Álvaro"),
        ("GAR", "Lucía García"),
    ] {
        teacher.send(Destination::Players).keys(typed);
        assert!(!teacher.shown().contains("Bruno"));
        assert_eq!(
            teacher.keys("\n").app.context.player().unwrap().name,
            name(picked)
        );
    }
    assert_eq!(teacher.names().len(), 5);
}

#[test]
fn two_players_are_merged_after_a_question_with_all_their_results() {
    let (_, mut pupils) = two_computers();
    pupils
        .start_homework("luc")
        .do_word(Some("buho"), "búho")
        .keys("^");
    pupils
        .send(Destination::Players)
        .type_name("Lucia Garcia")
        .send(players::Message::Add);
    pupils
        .keys("\nabcd\n")
        .send(session::Message::GiveUp)
        .keys("^");
    let twin = pupils.app.context.player_id().unwrap();
    pupils
        .send(Destination::Players)
        .send(players::Message::StartMerging(twin))
        .keys("luc\n");
    assert_eq!(pupils.names().len(), 5);

    pupils.keys("\n").restart();
    let merged = pupils.app.context.player().unwrap();
    assert_eq!(
        (
            merged.name.as_str(),
            merged.total().won,
            merged.total().lost
        ),
        ("Lucía García", 1, 1)
    );
    assert_eq!(pupils.names().len(), 4);
    assert_eq!(class::homework(&pupils.app.context)[0].played(), 1);
}

#[test]
fn teams_play_a_list_to_its_end_and_nothing_is_stored() {
    let (mut teacher, _) = two_computers();
    let stored = |teacher: &Driver| {
        let folders = ["games", "seen"].map(|folder| teacher.path("data").join(folder).exists());
        (
            std::fs::read(teacher.path("data/history.log")).unwrap(),
            folders,
        )
    };
    let before = stored(&teacher);
    teacher
        .send(Action::go(class::Destination::Teams))
        .send(teams::Message::SetTeams(3))
        .keys("\no^");
    assert!(matches!(
        teacher.app.dialog,
        Some(Dialog::Confirm(Question::LeaveTeams, _))
    ));
    teacher
        .keys("^")
        .send(teams::Message::End)
        .send(teams::Message::Resume);
    while let Screen::Teams(teams::Screen {
        stage: teams::Stage::Playing(contest),
        ..
    }) = &teacher.app.screen
    {
        teacher
            .keys(&format!("\n{}\n", contest.word.capitals()))
            .wait()
            .keys("\n");
    }
    let Screen::Teams(teams::Screen {
        stage: teams::Stage::Ended(contest),
        ..
    }) = &teacher.app.screen
    else {
        panic!()
    };
    // Eleven letters, and three words.
    assert_eq!(contest.scores.iter().sum::<usize>(), 11 + 3 * 3);
    assert_eq!(stored(&teacher), before);
}

#[test]
fn f11_fills_the_screen_and_the_window_keeps_its_own_size_for_next_time() {
    let mut app = Driver::new(Language::ENGLISH, false).app;
    assert_eq!(
        app.update(Key::FullScreen.into(), 0),
        [Effect::FullScreen(true)]
    );
    app.update(
        Message::Resized {
            width: 1920,
            height: 1080,
        },
        0,
    );
    let is_remembered =
        |effect: &Effect| matches!(effect, Effect::Choose(_, Choice::Window(1000, 700)));
    assert!(app.update(Key::Quit.into(), 0).iter().any(is_remembered));
    assert_eq!(
        app.update(Key::FullScreen.into(), 0),
        [Effect::FullScreen(false)]
    );
}

#[test]
fn the_report_scrolls_both_ways_in_the_smallest_window_by_wheel_keys_and_bars() {
    let text = |start: &str, count: usize| -> String {
        let letter = |number: usize| char::from(b'a' + number as u8);
        (0..count)
            .map(|n| format!("{start}{}{}\n", letter(n / 26), letter(n % 26)))
            .collect()
    };
    let mut teacher = Driver::new(Language::ENGLISH, false);
    teacher.set_assignment(&text("Pupil", 300), &text("word", 100));
    teacher.send(overview::Message::On(teacher.assignment(), Deed::Report));
    let mut window = TestWindow::new(SMALLEST);
    let mut after = |events: &[Event]| {
        for event in events {
            for message in window.send(view::view(&teacher.app), event.clone()) {
                teacher.send(message);
            }
        }
        let shown = teacher.shown();
        ["Pupilaa", "Pupilln", "wordaa", "worddv"].map(|corner| shown.contains(corner))
    };
    let to = |position| Event::Mouse(mouse::Event::CursorMoved { position });
    let wheel = |x, y| {
        Event::Mouse(mouse::Event::WheelScrolled {
            delta: mouse::ScrollDelta::Lines { x, y },
        })
    };
    let drag = |from: Point, by: Vector| {
        let [down, up] = [mouse::Event::ButtonPressed, mouse::Event::ButtonReleased]
            .map(|event| Event::Mouse(event(mouse::Button::Left)));
        [to(from), down, to(from + by), up]
    };
    assert_eq!(
        after(&[to(Point::new(200.0, 250.0))]),
        [true, false, true, false]
    );
    assert_eq!(after(&[wheel(0.0, -500.0)]), [false, true, true, false]);
    assert_eq!(after(&[wheel(-500.0, 0.0)]), [false, true, false, true]);
    assert_eq!(
        after(&[
            press_key(Named::Home, None),
            press_key(Named::ArrowUp, None)
        ]),
        [false, false, true, false]
    );
    assert_eq!(
        after(&drag(Point::new(30.0, 436.0), Vector::new(400.0, 0.0))),
        [false, false, false, true]
    );
    assert_eq!(
        after(&drag(Point::new(398.0, 400.0), Vector::new(0.0, -350.0))),
        [true, false, false, true]
    );
}

#[test]
fn the_windows_tables_have_a_header_and_the_languages_separator() {
    for (language, ranking, everyone) in [
        (
            Language::ENGLISH,
            "\u{feff}Name,Score,Date\n'=1+1,",
            "\u{feff}Name,Easy: won,Easy: lost,Normal: won,",
        ),
        (
            Language::SPANISH,
            "\u{feff}Nombre;Puntos;Fecha\n'=1+1;",
            "\u{feff}Nombre;Fácil: ganadas;Fácil: perdidas;",
        ),
    ] {
        let mut driver = Driver::new(language, false);
        driver
            .send(Destination::Players)
            .type_name("=1+1")
            .keys("\n");
        for _ in 0..2 {
            driver.keys("\n");
            let code = driver.code_breaker().session.game.state().secret();
            driver.keys(&format!("{code}\n^"));
        }
        driver.send(Destination::Records);
        let mut exported = |message: records::Message| {
            let _ = std::fs::remove_file(driver.path("table.csv"));
            driver
                .send(message)
                .send(records::Message::Export)
                .file("table.csv");
            std::fs::read_to_string(driver.path("table.csv")).unwrap()
        };
        assert_eq!(
            exported(records::Message::Rank(records::Ranked::Games))
                .lines()
                .count(),
            3
        );
        let once = exported(records::Message::Rank(records::Ranked::Players));
        assert!(
            once.starts_with(ranking) && once.lines().count() == 2,
            "{once}"
        );
        let all = exported(records::Message::ShowSection(records::Section::Everyone));
        assert!(all.starts_with(everyone), "{all}");
        assert!(
            all.replace(';', ",")
                .contains("\n'=1+1,0,0,2,0,0,0,0,0,0,0,2,0,2,0\n"),
            "{all}"
        );
    }
}
