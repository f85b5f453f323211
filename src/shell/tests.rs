//! The controller, the store and the views together, with no display.

use std::collections::VecDeque;
use std::path::PathBuf;

use iced_test::selector::Candidate;
use tempfile::TempDir;

use super::*;
use crate::controller::dialog::{Dialog, Purpose, Subject};
use crate::controller::{
    Destination, Key, Screen, board, campaigns, configuration, dialog, home, paths, players,
    records, replay, solver, table, topics, towers,
};
use crate::external::Opening;
use crate::formats;
use crate::model::codebreaker::Dimension;
use crate::model::engine::{Dice, Difficulty, Outcome, Side, Stop};
use crate::model::games::Kind;
use crate::model::language::Language;
use crate::model::towers::{Cell, Move, Race, Setting};

/// The shell, with every effect run at once.
struct Driver {
    app: App,
    worker: Worker,
    folder: TempDir,
    /// Whether each state is laid out and checked.
    inspecting: bool,
}

impl Driver {
    /// Ana on the home screen.
    fn new(language: Language, inspecting: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let mut store = Store::new(Some(&folder.path().join("data")));
        let mut world = World::new(store.preferences(), store.roster(), store.board(), 1);
        world.system_language = language;
        let mut driver = Self {
            app: App::new(world, Opening::Home),
            worker: Worker::new(store, None),
            folder,
            inspecting,
        };
        driver
            .send(players::Message::Type(
                "Ana María de los Ángeles Fernández Ruiz".into(),
            ))
            .keys("\n");
        driver
    }

    fn send(&mut self, message: impl Into<Message>) -> &mut Self {
        let mut messages = VecDeque::from([message.into()]);
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message, self.app.world.now + 50) {
                let coach = |board| Coach::new(board, Stop::default());
                let answers = match effect {
                    Effect::Hint(board, clues) => {
                        vec![Answer::Hint(clues.clone(), coach(board).hint(&clues))]
                    }
                    Effect::Review(board, clues) => coach(board)
                        .review(&clues)
                        .enumerate()
                        .map(|(row, verdict)| Answer::Verdict(row, verdict))
                        .collect(),
                    effect => self.worker.perform(effect, Text(self.app.world.language())),
                };
                messages.extend(answers.into_iter().map(Message::Answer));
            }
        }
        if self.inspecting {
            self.inspect();
        }
        self
    }

    /// Types a text, in which a line feed is Enter and `^` is Escape.
    fn keys(&mut self, text: &str) -> &mut Self {
        for key in text.chars() {
            self.send(Message::Key(
                [('\n', Key::Enter), ('^', Key::Escape)]
                    .iter()
                    .find(|named| named.0 == key)
                    .map_or(Key::Text(key), |named| named.1),
            ));
        }
        self
    }

    fn answer(&mut self, typed: &str) -> &mut Self {
        self.send(dialog::Message::Type(typed.into())).keys("\n")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn file(&mut self, name: &str) -> &mut Self {
        self.answer(&self.path(name).display().to_string())
    }

    /// Plays a battle to its end with automatic placement.
    fn defend(&mut self) -> Outcome {
        let inspecting = std::mem::take(&mut self.inspecting);
        loop {
            let Screen::Towers(screen) = &self.app.screen else {
                panic!("{:?}", self.app.screen)
            };
            if let Some(outcome) = screen.table.game.outcome() {
                self.inspecting = inspecting;
                return outcome;
            }
            let is_decision = screen.race().is_some();
            self.inspecting = inspecting && screen.table.game.state().field().spawned <= 50;
            self.send(Message::Tick).send(towers::Message::NextLevel);
            self.send(towers::Message::Play(if is_decision {
                Move::Auto
            } else {
                Move::Run
            }));
            self.send(dialog::Message::Accept);
        }
    }

    /// A button or a label that has no room in a window of this size.
    fn squeezed(&self, size: Size) -> Option<String> {
        let settings = iced::Settings {
            default_font: view::FONT,
            ..iced::Settings::default()
        };
        let mut simulator = iced_test::Simulator::with_size(settings, size, view::view(&self.app));
        let squeezed = simulator.find(|candidate: Candidate<'_>| match candidate {
            Candidate::Text {
                bounds, content, ..
            } if !content.is_empty() && (bounds.height < 12.0 || bounds.width < 3.0) => {
                Some(content.to_owned())
            }
            Candidate::Focusable { bounds, .. }
                if bounds.height < 18.0
                    || bounds.width < 18.0
                    || bounds.x + bounds.width > size.width =>
            {
                Some(format!("{bounds:?}"))
            }
            _ => None,
        });
        squeezed.ok()
    }

    fn inspect(&self) {
        let place: String = format!("{:?} {:?}", self.app.world.dialog, self.app.screen)
            .chars()
            .take(120)
            .collect();
        assert_eq!(self.squeezed(view::SMALLEST), None, "in {place}");
    }
}

#[test]
fn every_screen_fits_the_smallest_window_in_both_languages() {
    for &language in Language::all() {
        let mut driver = Driver::new(language, true);
        assert_ne!(
            driver.squeezed(Size::new(320.0, 240.0)),
            None,
            "the check can fail"
        );
        driver
            .keys("\nabcd\n?\n?")
            .send(table::Message::AskGiveUp)
            .keys("\n");
        let game = driver.app.screen.game().unwrap();
        driver
            .send(Destination::Review(game.clone()))
            .send(Destination::Replay(game))
            .send(replay::Message::Seek(9))
            .keys("^^^");

        driver.send(home::Message::Pick(Kind::CodeBreaker, Difficulty::Custom));
        for (dimension, typed) in [0, 1, 2, 0, 1, 2]
            .into_iter()
            .zip(["cinco", "-10", "1000", "26", "26", "99"])
        {
            driver.send(board::Message::Type(
                Dimension::ALL[dimension],
                typed.into(),
            ));
        }
        driver.keys("\n").inspecting = false;
        driver.keys("abcdefghijklmnopqrstuvwxy").inspecting = true;
        driver
            .keys("a\nz\n^")
            .send(home::Message::Play(Kind::CodeBreaker))
            .keys("\n")
            .send(table::Message::GiveUp)
            .keys("^");
        driver
            .send(home::Message::Pick(Kind::CodeBreaker, Difficulty::Normal))
            .send(Destination::Solver)
            .keys("31\n00\n^");

        driver
            .send(Dialog::prompt(
                Purpose::Secret(Kind::Hangman),
                String::new(),
            ))
            .answer("123")
            .answer("electroencefalografista");
        driver
            .keys("ee\n")
            .keys("x^bdhjkm^")
            .send(Destination::Topics)
            .send(topics::Message::New)
            .keys("\n^^");

        driver
            .send(home::Message::Play(Kind::Towers))
            .keys("\n")
            .defend();
        driver
            .keys("^")
            .send(Destination::Campaigns)
            .send(campaigns::Message::Edit(None))
            .send(Destination::Paths)
            .keys("3\nssp\n^\n^^");

        driver.send(Destination::Records);
        for &kind in Kind::ALL {
            driver.send(records::Message::Kind(kind));
            for section in [
                records::Section::Games,
                records::Section::Everyone,
                records::Section::Ranking,
            ] {
                driver.send(records::Message::Section(section));
            }
            driver
                .send(Dialog::More(kind))
                .send(Dialog::Help(Subject::Game(kind)))
                .keys("^");
        }
        for subject in [
            Subject::Recreo,
            Subject::Review,
            Subject::Solver,
            Subject::Lists,
            Subject::Paths,
            Subject::Records,
        ] {
            driver.send(Dialog::Help(subject)).keys("^");
        }
        driver
            .keys("^")
            .send(Destination::Settings)
            .send(FileAction::Import)
            .file("none")
            .keys("^")
            .send(Destination::Players);
        assert_eq!(driver.app.world.player().unwrap().total().played(), 4);
    }
}

#[test]
fn a_drawn_path_and_a_typed_configuration_are_saved_and_played() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Destination::Campaigns)
        .send(campaigns::Message::Edit(None));
    for (field, typed) in [
        (Setting::Resistance { tower: 0 }, "7"),
        (Setting::Miss(Race::Dwarf), "0"),
        (Setting::Critical(Race::Dwarf), "0"),
        (Setting::Miss(Race::Elf), "0"),
        (Setting::Critical(Race::Elf), "0"),
    ] {
        driver.send(configuration::Message::Type(
            configuration::Input::Number(field),
            typed.into(),
        ));
    }
    driver
        .send(Destination::Paths)
        .send(paths::Message::Press(Cell(1, 1)))
        .keys("dd")
        .send(paths::Message::Save)
        .file("short.txt")
        .keys("^");
    driver
        .send(configuration::Message::SaveAs)
        .file("mine.txt")
        .send(configuration::Message::Play);

    let Screen::Towers(screen) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!(
        screen.table.game.state().field().paths,
        [[Cell(1, 1), Cell(1, 2), Cell(1, 3)]]
    );
    assert_eq!(screen.table.game.state().towers(), [7, 600]);
    assert_eq!(
        formats::towers::config::read(&driver.path("mine.txt")).unwrap(),
        driver.app.world.configurations[0].draft
    );
}

#[test]
fn a_typed_path_asks_before_overwriting_and_keeps_its_text_after_a_failure() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    std::fs::write(driver.path("old"), "mine").unwrap();
    driver.send(FileAction::Export).file("old").keys("^");
    assert_eq!(std::fs::read_to_string(driver.path("old")).unwrap(), "mine");
    driver.send(FileAction::Import).file("old");
    assert!(
        matches!(&driver.app.world.dialog, Some(Dialog::Prompt(prompt)) if prompt.typed.ends_with("old") && prompt.fault.is_some())
    );
}

#[test]
fn a_dropped_list_is_previewed_named_played_and_deleted() {
    let mut driver = Driver::new(Language::SPANISH, false);
    let path = driver.path("semana.csv");
    std::fs::write(&path, "Palabra;Pista\nsol;Brilla\n123;x\n").unwrap();
    driver.send(Message::File {
        action: Box::new(FileAction::OpenAny),
        path,
        overwrite: false,
    });
    assert!(
        matches!(&driver.app.screen, Screen::List(editor) if editor.words() == 1 && editor.skipped.len() == 1)
    );
    driver.keys("\nsol^");
    assert_eq!(
        driver.app.world.player().unwrap().tally(Kind::Hangman).won,
        1
    );
    let name = driver.app.world.lists[0].name.clone();
    driver
        .send(Destination::Topics)
        .send(topics::Message::AskDelete(name))
        .keys("\n^")
        .send(Destination::Topics);
    assert_eq!(driver.app.world.lists, []);
}

#[test]
fn a_wrong_answer_to_the_computer_is_caught_and_can_be_corrected() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver.send(Destination::Solver).keys("00\n");
    assert!(
        matches!(&driver.app.screen, Screen::Solver(screen) if matches!(screen.thought, Some(Err(_))))
    );
    driver.send(solver::Message::Select(0)).keys("40\n");
    assert!(matches!(&driver.app.screen, Screen::Solver(screen) if screen.solution().is_some()));
}

#[test]
fn no_key_on_any_screen_panics_or_miscounts() {
    let named = [
        Key::Enter,
        Key::Enter,
        Key::Backspace,
        Key::Delete,
        Key::Undo,
        Key::Save,
        Key::Help,
        Key::Escape,
        Key::Larger,
    ];
    let arrows = [Side::North, Side::South, Side::East, Side::West].map(Key::Arrow);
    let keys: Vec<_> = "abcdefnswp0123459?-+., ñßİ李"
        .chars()
        .map(Key::Text)
        .chain(named)
        .chain(arrows)
        .collect();
    let places = [
        Destination::Solver,
        Destination::Paths,
        Destination::Board,
        Destination::Players,
        Destination::Records,
    ]
    .map(Message::from);
    let openings: Vec<_> = Kind::ALL
        .iter()
        .copied()
        .map(|kind| home::Message::Play(kind).into())
        .into_iter()
        .chain(places)
        .collect();
    let (mut driver, mut dice) = (Driver::new(Language::ENGLISH, false), Dice::new(1));
    for opening in openings.iter().cycle().take(48) {
        driver.keys("^").send(Message::Leave).send(opening.clone());
        for _ in 0..120 {
            driver
                .send(Message::Key(keys[dice.below(keys.len())]))
                .send(Message::Tick);
        }
    }
    assert_eq!(
        Store::new(Some(&driver.path("data"))).roster(),
        driver.app.world.roster
    );
    assert!(driver.app.world.player().unwrap().total().played() > 0);
}
