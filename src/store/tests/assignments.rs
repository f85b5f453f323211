//! Assignments under syncs and failing disks, and what their files may change.

use std::fs;

use tempfile::TempDir;

use super::{at_every_step, folder, open};
use crate::external::{Arrival, FileErrorKind};
use crate::model::engine::{AssignmentId, Header, PlayerId};
use crate::model::hangman::assignment::{Assignment, Mark, Plan, Report, Work};
use crate::model::history::Change;
use crate::model::samples::{header, name, plan, task_game};
use crate::store::{Store, seal};

const ID: Option<AssignmentId> = Some(AssignmentId(7));

/// Stores an assignment for Ana, who then fails its first word.
fn assign_and_play(store: &mut Store) -> Assignment {
    let plan = Plan {
        pupils: vec![PlayerId(1)],
        carries_names: true,
        ..plan(&["sol", "mar"])
    };
    let assignment = store.keep_assignment(ID, plan).unwrap();
    let setup = Work::new(&assignment, &[]).next_word().unwrap();
    store.save(&task_game(&setup, header(50), Mark::Failed));
    assignment
}

fn failures(store: &mut Store) -> Vec<usize> {
    let (history, roster) = (store.history(), store.roster());
    let failed = |assignment| Report::new(assignment, history.results(), &roster).words[0].failed;
    store.assignments().iter().map(failed).collect()
}

#[test]
fn a_conflict_copy_is_merged_and_the_later_version_stands() {
    let folder = folder();
    let mut store = open(&folder);
    let path = folder.path().join("assignments/0000000000000007.ron");
    store.keep_assignment(ID, plan(&["sol"])).unwrap();
    let old = fs::read(&path).unwrap();
    let corrected = store.keep_assignment(ID, plan(&["mar"])).unwrap();
    fs::rename(
        &path,
        path.with_file_name("0000000000000007 (conflict).ron"),
    )
    .unwrap();
    fs::write(&path, old).unwrap();

    for _ in 0..2 {
        assert_eq!(store.assignments(), std::slice::from_ref(&corrected));
    }
    assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn bringing_results_can_be_repeated_after_a_failure_at_any_step() {
    let (pupils, stick) = (folder(), TempDir::new().unwrap());
    let file = stick.path().join("results.recreo");
    let assignment = assign_and_play(&mut open(&pupils));
    open(&pupils).hand_in(&assignment, &file).unwrap();
    at_every_step(
        |store| drop(store.bring(&file)),
        |_, fresh| {
            fresh.bring(&file).unwrap();
            assert_eq!(failures(fresh), [1]);
            assert_eq!(fresh.roster().all()[0].total().played(), 3);
        },
    );
}

#[test]
fn nothing_done_on_a_pupils_computer_changes_the_teachers_players_or_words() {
    let (teachers, pupils, stick) = (folder(), folder(), TempDir::new().unwrap());
    let file = stick.path().join("results.recreo");
    let (mut teacher, mut pupil) = (open(&teachers), open(&pupils));
    for store in [&mut teacher, &mut pupil] {
        store.change(Change::Added(PlayerId(2), name("Bea")));
    }
    let assignment = assign_and_play(&mut pupil);
    teacher.adopt_assignment(&assignment).unwrap();
    let edited = pupil.keep_assignment(ID, plan(&["sol", "caca"])).unwrap();
    let roster = pupil.roster();
    pupil.change_all(roster.all()[0].merging(&roster.all()[1]));
    pupil.change(Change::Renamed(PlayerId(1), name("Zzz")));
    pupil.hand_in(&edited, &file).unwrap();

    teacher.bring(&file).unwrap();
    let names: Vec<_> = teacher
        .roster()
        .present()
        .map(|player| player.name.clone())
        .collect();
    assert_eq!(names, [name("Ana"), name("Bea")]);
    assert_eq!(failures(&mut teacher), [1]);
    assert_eq!(teacher.assignments(), [assignment]);
}

#[test]
fn deleting_oneself_and_starting_again_does_not_undo_a_first_try() {
    let (pupils, teachers, stick) = (folder(), folder(), TempDir::new().unwrap());
    let (mut pupil, file) = (open(&pupils), stick.path().join("results.recreo"));
    let assignment = assign_and_play(&mut pupil);
    pupil.change_all(vec![
        Change::Deleted(PlayerId(1)),
        Change::Added(PlayerId(2), name("Ana")),
    ]);
    let setup = Work::new(&assignment, &[]).next_word().unwrap();
    pupil.save(&task_game(
        &setup,
        Header {
            player: PlayerId(2),
            ..header(60)
        },
        Mark::Solved,
    ));
    pupil.hand_in(&assignment, &file).unwrap();
    open(&teachers).bring(&file).unwrap();
    assert_eq!(failures(&mut open(&teachers)), [1]);
}

#[test]
fn a_deleted_assignment_comes_back_with_its_results() {
    let (folder, stick) = (folder(), TempDir::new().unwrap());
    let (mut store, file) = (open(&folder), stick.path().join("week.recreo"));
    let assignment = assign_and_play(&mut store);
    store.hand_out(&assignment, &file).unwrap();
    store.discard_assignment(assignment.id).unwrap();
    assert_eq!(failures(&mut store), Vec::<usize>::new());
    assert_eq!(
        store.bring(&file).unwrap().assignments,
        [(name("Week 1"), Arrival::New)]
    );
    assert_eq!(failures(&mut store), [1]);
}

#[test]
fn a_sealed_file_is_still_refused_if_recreo_could_not_have_written_it() {
    let (pupils, teachers, stick) = (folder(), TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = stick.path().join("results.recreo");
    let assignment = assign_and_play(&mut open(&pupils));
    open(&pupils).hand_in(&assignment, &file).unwrap();
    let text = fs::read_to_string(&file).unwrap();
    let (contents, _) = text.split_once("// seal").unwrap();
    for (old, new) in [
        ("(of: 7,", "(of: 8,"),
        ("\"mar\"", "\"sol\""),
        (
            "difficulty: Normal, spelling",
            "difficulty: Expert, spelling",
        ),
        (
            "(word: \"mar\"",
            "(word: \"mar\", clue: Some(\"\\u{1b}[2J\")",
        ),
    ] {
        assert!(contents.contains(old), "{old}");
        fs::write(&file, seal::add(contents.replace(old, new))).unwrap();
        assert_eq!(
            open(&teachers).bring(&file).unwrap_err().kind,
            FileErrorKind::Damaged,
            "{new}"
        );
    }
    assert_eq!(teachers.path().read_dir().unwrap().count(), 0);
}
