//! Exports and imports that fail, are called off, or meet other copies.

use std::cell::RefCell;
use std::fs;

use tempfile::TempDir;

use super::{at_every_step, folder, open, state};
use crate::external::FileErrorKind;
use crate::model::engine::{GameId, PlayerId, Stop};
use crate::model::history::{Change, NAMED_GAMES};
use crate::model::samples::{code_game, name};
use crate::store::{Progress, disk};

/// A folder that holds only `backup.ron`, in which Ana has won these games.
fn backup_of(games: impl Iterator<Item = u64>) -> TempDir {
    let (source, target) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut store = open(&source);
    for id in games {
        store.save(&code_game(id, true));
    }
    let path = target.path().join("backup.ron");
    store.export(&path, Progress::unseen()).unwrap();
    target
}

#[test]
fn an_import_that_fails_at_any_step_is_completed_by_repeating_it() {
    let backup = backup_of(3..6);
    let path = backup.path().join("backup.ron");
    at_every_step(
        |store| drop(store.import(&path, Progress::unseen())),
        |_, fresh| {
            assert!(state(fresh).1 <= 5);
            fresh.import(&path, Progress::unseen()).unwrap();
            assert_eq!(state(fresh), (0, 5, 5));
            assert_eq!(fresh.finished(GameId(5)), Ok(code_game(5, true)));
        },
    );
}

#[test]
fn an_export_that_fails_at_any_step_leaves_the_old_backup_or_the_new() {
    let backup = backup_of(7..8);
    let path = backup.path().join("backup.ron");
    at_every_step(
        |store| drop(store.export(&path, Progress::unseen())),
        |_, _| {
            let results = open(&TempDir::new().unwrap()).import(&path, Progress::unseen());
            assert!(matches!(results, Ok(1 | 2)), "{results:?}");
            assert_eq!(backup.path().read_dir().unwrap().count(), 1);
        },
    );
}

#[test]
fn a_log_that_cannot_be_mended_at_some_step_loses_none_of_its_results() {
    for steps in 0..12 {
        let folder = folder();
        let log = folder.path().join("history.log");
        fs::write(&log, fs::read_to_string(&log).unwrap() + "oops\n").unwrap();
        fs::remove_dir_all(folder.path().join("games/done")).unwrap();
        disk::STEPS_LEFT.set(steps);
        open(&folder).history();
        disk::STEPS_LEFT.set(usize::MAX);
        assert_eq!(state(&mut open(&folder)), (1, 2, 2), "{steps}");
    }
}

#[test]
fn a_cancelled_import_changes_nothing() {
    let (backup, folder) = (backup_of(3..9), folder());
    let stop = Stop::default();
    let progress = Progress::new(stop.clone(), |percent| {
        if percent > 50 {
            stop.raise();
        }
    });
    let cancelled = open(&folder).import(&backup.path().join("backup.ron"), progress);
    assert_eq!(cancelled.unwrap_err().kind, FileErrorKind::Cancelled);
    assert_eq!(state(&mut open(&folder)), (1, 2, 2));
    assert_eq!(
        folder.path().join("games/done").read_dir().unwrap().count(),
        2
    );
}

#[test]
fn another_copy_finishes_games_all_through_an_export_and_an_import() {
    let (backup, folder) = (backup_of(3..9), folder());
    let percents = RefCell::new(Vec::new());
    // This would wait for ever if the lock were held.
    let play_meanwhile = || {
        Progress::new(Stop::default(), |percent| {
            percents.borrow_mut().push(percent);
            open(&folder).save(&code_game(100 + percents.borrow().len() as u64, true));
        })
    };
    let path = backup.path().join("backup.ron");
    open(&folder).import(&path, play_meanwhile()).unwrap();
    assert!(percents.borrow().is_sorted() && percents.borrow().len() > 5);
    let exported = open(&folder).export(&path, play_meanwhile());

    let games = 8 + percents.borrow().len();
    assert_eq!(state(&mut open(&folder)), (0, games as u32, games));
    assert_eq!(
        open(&TempDir::new().unwrap()).import(&path, Progress::unseen()),
        exported
    );
}

#[test]
fn an_edited_backup_is_checked_move_by_move_and_one_cut_short_is_refused() {
    let backup = backup_of(1..3);
    let path = backup.path().join("backup.ron");
    let text = fs::read_to_string(&path).unwrap();
    let import = |text: &str| {
        fs::write(&path, text).unwrap();
        let folder = TempDir::new().unwrap();
        let imported = open(&folder).import(&path, Progress::unseen());
        assert_eq!(state(&mut open(&folder)).2, imported.clone().unwrap_or(0));
        imported.map_err(|error| (error.kind.is_damage(), error.line))
    };
    assert_eq!(import(&text.replace("Ana", "Eva")), Ok(2));
    let folder = folder();
    let mut store = open(&folder);
    store.import(&path, Progress::unseen()).unwrap();
    assert_eq!(store.take_warnings()[0].kind, FileErrorKind::Edited);
    assert_eq!(import(&text.repeat(2)), Err((true, Some(9))));
    assert_eq!(
        import(&text.replace("resigned: false", "resigned: 7")),
        Err((true, Some(5)))
    );
    assert_eq!(
        import(&text.replace("helped: false", "helped: true")),
        Err((true, Some(5)))
    );
    assert_eq!(
        import(&text[..text.rfind("Recording").unwrap()]),
        Err((true, None))
    );
    let refusal = store.import(&path, Progress::unseen()).unwrap_err();
    assert_eq!(refusal.kind, FileErrorKind::CutShort);
}

#[test]
fn an_import_says_whom_it_deletes() {
    let (here, there) = (folder(), folder());
    let backup = there.path().join("backup.ron");
    open(&there).change(Change::Deleted(PlayerId(1)));
    open(&there).export(&backup, Progress::unseen()).unwrap();
    let mut store = open(&here);
    store.import(&backup, Progress::unseen()).unwrap();
    assert_eq!(
        store.take_warnings()[0].kind,
        FileErrorKind::DeletesPlayer(name("Ana"))
    );
    store.change(Change::Restored(PlayerId(1)));
    store.import(&backup, Progress::unseen()).unwrap();
    assert_eq!(store.roster().present().count(), 1);
}

#[test]
fn an_import_and_a_sync_each_say_once_whom_they_rename() {
    let there = folder();
    let backup = there.path().join("backup.ron");
    open(&there).change(Change::Renamed(PlayerId(1), name("Cleo")));
    open(&there).export(&backup, Progress::unseen()).unwrap();
    let (importing, syncing) = (folder(), folder());
    let conflict_copy = syncing.path().join("history (2).log");
    fs::copy(there.path().join("history.log"), conflict_copy).unwrap();

    for here in [&importing, &syncing] {
        let mut store = open(here);
        for _ in 0..2 {
            store.import(&backup, Progress::unseen()).unwrap();
        }
        let notices: Vec<_> = store
            .take_warnings()
            .into_iter()
            .map(|notice| notice.kind)
            .collect();
        assert_eq!(
            notices,
            [FileErrorKind::RenamesPlayer(name("Ana"), name("Cleo"))]
        );
    }
}

#[test]
fn a_long_history_keeps_its_tally_in_a_small_players_ron() {
    let count = NAMED_GAMES + 30;
    let (backup, folder) = (backup_of(10..10 + count as u64), TempDir::new().unwrap());
    let path = backup.path().join("backup.ron");
    open(&folder).import(&path, Progress::unseen()).unwrap();
    let players = fs::read_to_string(folder.path().join("players.ron")).unwrap();
    assert_eq!(players.matches("game:").count(), NAMED_GAMES);

    fs::remove_file(folder.path().join("history.log")).unwrap();
    fs::remove_dir_all(folder.path().join("games")).unwrap();
    open(&folder).save(&code_game(1, true));
    assert_eq!(state(&mut open(&folder)), (0, count as u32 + 1, 1));
    open(&folder).import(&path, Progress::unseen()).unwrap();
    assert_eq!(state(&mut open(&folder)), (0, count as u32 + 1, count + 1));
}
