//! Making assignments, their reports, the projector, and the tables that are exported.

use super::*;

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
    assert!(typed.plan.has_pupil(teacher.app.context.player().unwrap()));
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
    app.update(crate::controller::Answer::Maximized(false).into(), 0);
    let is_remembered = |effect: &Effect| {
        matches!(
            effect,
            Effect::Choose(
                _,
                Choice::Window {
                    size: (1000, 700),
                    maximized: false
                }
            )
        )
    };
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
