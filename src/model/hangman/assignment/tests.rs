//! Dealing, practising, correcting and reporting.

use super::*;
use crate::model::engine::Header;
use crate::model::games::AnyGame;
use crate::model::history::Change;
use crate::model::players::Roster;
use crate::model::samples::{entry, header, name, plan, task_game};
use crate::model::stats::GameResult;

/// An assignment, and everything that its pupils have played.
struct Class {
    assignment: Assignment,
    results: Vec<GameResult>,
}

impl Class {
    fn new(plan: Plan) -> Self {
        Self {
            assignment: Assignment::new(AssignmentId(9), plan, 100),
            results: Vec::new(),
        }
    }

    fn work(&self, pupil: u64) -> Work<'_> {
        let own: Vec<_> = self
            .results
            .iter()
            .filter(|result| result.player.0 == pupil)
            .collect();
        Work::new(&self.assignment, &own)
    }

    /// Plays a pupil's next word of a round, perhaps writing it, and returns which it was.
    fn play(&mut self, pupil: u64, round: u32, mark: Mark, spelt: Option<&str>) -> String {
        let Step::Play(setup) = self.work(pupil).step(round) else {
            panic!("nothing to play");
        };
        let header = Header {
            player: PlayerId(pupil),
            ..header(self.results.len() as u64)
        };
        let mut result = task_game(&setup, header, mark).result().unwrap();
        result.spelt = spelt.map(String::from);
        self.results.push(result.clone());
        result.word.unwrap()
    }

    fn marks(&self, pupil: u64) -> Vec<Option<Mark>> {
        let tries = self.work(pupil).first_tries().into_iter();
        tries.map(|attempt| Some(attempt?.mark)).collect()
    }
}

fn roster() -> Roster {
    let mut roster = Roster::default();
    for (id, text) in [(1, "Zoe"), (2, "Álvaro"), (3, "Bea"), (4, "Teacher")] {
        roster.apply(&Change::Added(PlayerId(id), name(text)));
    }
    roster
}

#[test]
fn every_word_is_dealt_once_at_every_difficulty() {
    for &difficulty in Kind::Hangman.difficulties() {
        let mut class = Class::new(Plan {
            difficulty,
            ..plan(&["papa", "papá", "PAPA", "sol"])
        });
        let dealt =
            [Mark::Failed, Mark::Helped, Mark::Solved].map(|mark| class.play(1, 0, mark, None));
        assert_eq!(dealt, ["papa", "papá", "sol"]);
        assert!(class.work(1).is_done());
        assert_eq!(class.work(2).played(), 0);
    }
}

#[test]
fn easy_shows_the_clue_normal_keeps_it_and_hard_has_neither_it_nor_the_category() {
    let otter = Entry {
        clue: Some("Swims".into()),
        category: Some("Zoo".into()),
        ..entry("otter")
    };
    let shown = |difficulty| {
        let list = WordList {
            name: name("Week 1"),
            entries: vec![otter.clone()],
        };
        let class = Class::new(Plan {
            difficulty,
            ..Plan::new(list, Language::ENGLISH)
        });
        let Some(AnyGame::Hangman(game)) = class.work(1).next_word().unwrap().deal(header(1))
        else {
            panic!()
        };
        let state = game.state();
        (
            state.free_clue().is_some(),
            state.entry().clue.is_some(),
            state.entry().category.clone().unwrap(),
        )
    };
    assert_eq!(shown(Difficulty::Easy), (true, true, "Zoo".into()));
    assert_eq!(shown(Difficulty::Normal), (false, true, "Zoo".into()));
    assert_eq!(shown(Difficulty::Hard), (false, false, "Week 1".into()));
}

#[test]
fn a_round_of_practice_deals_each_missed_word_once_and_changes_no_first_try() {
    let mut class = Class::new(plan(&["uno", "dos", "tres"]));
    class.play(1, 0, Mark::Failed, None);
    class.play(1, 0, Mark::Helped, None);
    class.play(1, 0, Mark::Solved, Some("trés"));
    let first_tries = class.work(1).first_tries();

    assert_eq!(class.work(1).practice_round(), Some(1));
    assert_eq!(class.play(1, 1, Mark::Failed, None), "uno");
    assert_eq!(class.play(1, 1, Mark::Solved, Some("tres")), "tres");
    assert_eq!(class.work(1).step(1), Step::Done);
    assert_eq!(
        (class.work(1).missed(), class.work(1).practice_round()),
        (1, Some(2))
    );
    assert_eq!(class.play(1, 2, Mark::Solved, None), "uno");
    assert_eq!(class.work(1).practice_round(), None);

    // Not even a clock that runs backwards makes practice the first try.
    class
        .results
        .iter_mut()
        .for_each(|result| result.started *= -1);
    assert_eq!(class.work(1).first_tries(), first_tries);
}

#[test]
fn a_word_that_was_not_written_comes_before_the_next() {
    let mut class = Class::new(Plan {
        spelling: true,
        ..plan(&["uno", "dos"])
    });
    class.play(1, 0, Mark::Solved, None);
    assert_eq!(class.work(1).step(0), Step::Spell(&class.results[0]));
    class.results[0].spelt = Some("huno".into());
    assert_eq!(class.play(1, 0, Mark::Solved, Some("dos")), "dos");
    assert!(class.work(1).is_done());
}

#[test]
fn a_correction_keeps_the_results_of_unchanged_words_wherever_they_move() {
    let mut class = Class::new(plan(&["sol", "pinguino", "mar"]));
    for mark in [Mark::Solved, Mark::Helped, Mark::Failed] {
        class.play(1, 0, mark, None);
    }
    let old = class.assignment.clone();
    class.assignment = old.corrected(plan(&["Mar", "pingüino", "sol"]), 5);
    assert_eq!(
        class.marks(1),
        [Some(Mark::Failed), None, Some(Mark::Solved)]
    );
    assert_eq!(class.play(1, 0, Mark::Solved, None), "pingüino");

    // The correction was made by a clock that was behind, and still stands.
    assert_eq!(old.merged(&class.assignment), class.assignment);
    assert_eq!(class.assignment.merged(&old), class.assignment);
    assert_eq!(old.corrected(old.plan.clone(), 500), old);
}

#[test]
fn a_copy_without_the_pupils_does_not_lose_them() {
    let full = Class::new(Plan {
        pupils: vec![PlayerId(1)],
        ..plan(&["sol"])
    })
    .assignment;
    assert_eq!(full.without_pupils().merged(&full), full);
    let later = full.corrected(plan(&["mar"]), 200);
    assert_eq!(
        full.merged(&later).plan,
        Plan {
            pupils: vec![PlayerId(1)],
            ..plan(&["mar"])
        }
    );
}

#[test]
fn another_teachers_assignment_of_the_same_name_is_numbered() {
    let mut both = [2, 1].map(|id| Assignment::new(AssignmentId(id), plan(&["sol"]), id as i64));
    Assignment::arrange(&mut both);
    assert_eq!(
        both.map(|one| (one.id.0, one.name())),
        [(2, name("Week 1 (2)")), (1, name("Week 1"))]
    );
}

#[test]
fn the_report_has_the_pupils_and_whoever_played_and_reviews_what_they_missed() {
    let pupils = vec![PlayerId(1), PlayerId(3)];
    let mut class = Class::new(Plan {
        pupils,
        ..plan(&["sol", "búho", "mar"])
    });
    class.play(1, 0, Mark::Failed, Some("sol"));
    class.play(1, 0, Mark::Solved, Some("buho"));
    class.play(1, 0, Mark::Helped, Some("MAR"));
    class.play(2, 0, Mark::Solved, None);
    class.play(2, 0, Mark::Failed, Some("Buho"));
    let report = Report::new(&class.assignment, &class.results, &roster());

    let rows = report
        .pupils
        .iter()
        .map(|pupil| (pupil.name.as_str(), pupil.played(), pupil.right()));
    assert_eq!(
        Vec::from_iter(rows),
        [("Álvaro", 2, 1), ("Bea", 0, 0), ("Zoe", 3, 1)]
    );
    assert_eq!(report.finished(), 1);
    let columns = report
        .words
        .iter()
        .map(|word| (word.tried, word.failed, word.missed));
    assert_eq!(Vec::from_iter(columns), [(2, 1, 1), (2, 1, 2), (1, 0, 0)]);
    assert_eq!(
        report.misspellings(),
        [("búho", "Buho", &[name("Álvaro"), name("Zoe")][..])]
    );

    let review = report.review(name("Again"));
    assert_eq!(review.list.entries, [entry("búho"), entry("sol")]);
    assert_eq!(review.pupils, class.assignment.plan.pupils);
}

#[test]
fn merged_players_are_one_row_with_the_earlier_try_at_each_word() {
    let mut class = Class::new(plan(&["sol", "mar"]));
    class.play(1, 0, Mark::Failed, None);
    class.play(2, 0, Mark::Solved, None);
    class.play(2, 0, Mark::Helped, None);
    let mut roster = roster();
    let [other, kept] = [1, 2].map(|id| roster.get(PlayerId(id)).unwrap().clone());
    for change in kept.merging(&other) {
        roster.apply(&change);
    }
    let report = Report::new(&class.assignment, &class.results, &roster);
    let [pupil] = &report.pupils[..] else {
        panic!("{report:?}")
    };
    assert_eq!((&pupil.name, pupil.avatar), (&kept.name, kept.avatar()));
    let marks: Vec<_> = pupil
        .attempts
        .iter()
        .flatten()
        .map(|attempt| attempt.mark)
        .collect();
    assert_eq!(marks, [Mark::Failed, Mark::Helped]);
}
