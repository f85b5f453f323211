//! A teacher's week in the window: the class, an assignment, its pupils, its report and the projector.

mod pupils;
mod teachers;

use iced::keyboard::key::Named;
use iced::{Event, Point, Vector, mouse};
use iced_test::simulator::press_key;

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
use crate::shell::tests::driver::Driver;
use crate::shell::tests::inspector::lay_out;
use crate::view::testing::TestWindow;
use crate::view::{self, SMALLEST};

const NAMES: &str = "Lucía García\nBruno\n=1+1";
const WORDS: &str = "búho\tVuela de noche\nniño\tVa al colegio\nsol\tUna estrella";

impl Driver {
    /// From the home screen, pastes a class and makes "Week" for it, with spelling, as `week.recreo`.
    pub fn set_assignment(&mut self, names: &str, words: &str) -> &mut Self {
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
    pub fn start_homework(&mut self, pupil: &str) -> &mut Self {
        self.send(Destination::Players).type_name(pupil).keys("\n");
        let action = class::go_on(&class::homework(&self.app.context)[0], 0, None);
        self.send(action)
    }

    /// Says the word on screen, or with none gives it up, and then writes it.
    pub fn do_word(&mut self, said: Option<&str>, written: &str) -> &mut Self {
        match said {
            Some(word) => self.keys(&format!("\n{word}\n")),
            None => self.send(session::Message::GiveUp),
        };
        self.wait()
            .keys(&format!("\n{written}\n"))
            .wait()
            .keys("\n")
    }

    pub fn assignment(&self) -> AssignmentId {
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
