//! What pupils are offered, what they are not shown, and how they find their names.

use super::*;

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
    pupils.keys("\n").send(session::Message::GiveUp).keys("^");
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
