//! Crashes, damage, later versions, and other copies.

mod assignments;
mod backups;
mod formats;
mod stories;

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::external::{FileErrorKind, IoError};
use crate::model::codebreaker::Board;
use crate::model::engine::{Dice, Difficulty, GameId, PlayerId};
use crate::model::games::Setup;
use crate::model::hangman::WordList;
use crate::model::history::Change;
use crate::model::new_game::NewGame;
use crate::model::players::Tally;
use crate::model::preferences::Choice;
use crate::model::samples::{code_game, entry, hangman_config, name, seeded, word_source};

/// A folder in which Ana has won games 1 and 2 and has game 3 open.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut store = open(&folder);
    store.board();
    store.choose(None, Choice::Player(PlayerId(1)));
    store.change(Change::Added(PlayerId(1), name("Ana")));
    for id in 1..=3 {
        store.save(&code_game(id, id < 3));
    }
    assert_eq!(store.take_warnings(), []);
    folder
}

fn open(folder: &TempDir) -> Store {
    Store::new(Some(folder.path()))
}

/// What a new copy of the program finds: open games, wins and results.
fn state(store: &mut Store) -> (usize, u32, usize) {
    (
        store.unfinished().len(),
        store
            .roster()
            .all()
            .iter()
            .map(|player| player.total().won)
            .sum(),
        store.history().results().count(),
    )
}

/// Runs `act` with the disk dying at each step in turn, until it no longer does.
fn at_every_step(act: impl Fn(&mut Store), check: impl Fn(&mut Store, &mut Store)) {
    for steps in 0.. {
        let folder = folder();
        let mut dying = open(&folder);
        disk::STEPS_LEFT.set(steps);
        act(&mut dying);
        let survived = disk::STEPS_LEFT.replace(usize::MAX) > 0;
        check(&mut dying, &mut open(&folder));
        if survived {
            return assert!(steps > 4);
        }
    }
}

#[test]
fn a_failure_at_any_step_of_finishing_leaves_the_old_state_or_the_new() {
    at_every_step(
        |store| store.save(&code_game(3, true)),
        |dying, fresh| {
            let found = state(fresh);
            assert!(
                found == (0, 3, 3) || (found == (1, 2, 2) && !dying.take_warnings().is_empty()),
                "{found:?}"
            );
            assert_eq!(fresh.take_warnings(), []);
            dying.save(&code_game(4, false));
            assert_eq!(
                state(fresh),
                (1, 3, 3),
                "a disk that recovers gets the result, once"
            );
        },
    );
}

#[test]
fn a_failure_at_any_step_of_a_setting_or_a_rename_leaves_the_old_or_the_new() {
    let hard = Board::preset(Difficulty::Hard);
    at_every_step(
        |store| {
            store.set_board(hard);
            store.change(Change::Renamed(PlayerId(1), name("Anita")));
        },
        |_, fresh| {
            assert!([hard, Board::default()].contains(&fresh.board()));
            assert!(["Ana", "Anita"].contains(&fresh.roster().all()[0].name.as_str()));
            assert_eq!(
                (state(fresh), fresh.take_warnings()),
                ((1, 2, 2), Vec::new())
            );
        },
    );
}

#[test]
fn a_full_disk_is_reported_and_play_goes_on() {
    let folder = folder();
    let mut store = open(&folder);
    disk::STEPS_LEFT.set(0);
    store.save(&code_game(3, true));
    assert_eq!(state(&mut store), (0, 3, 3));
    assert_eq!(
        store.take_warnings()[0].kind,
        FileErrorKind::Unwritable(IoError::Full)
    );
}

#[test]
fn tallies_survive_the_loss_of_either_file_or_both() {
    let halve = |path: &Path| fs::write(path, &fs::read(path).unwrap()[..150]).unwrap();
    let delete = |path: &Path| fs::remove_file(path).unwrap();
    let scribble = |path: &Path| {
        fs::write(
            path,
            fs::read_to_string(path)
                .unwrap()
                .replacen("game:1", "gxme:1", 1),
        )
        .unwrap()
    };
    for harm in [&halve as &dyn Fn(&Path), &delete, &scribble] {
        for files in [
            &["players.ron"][..],
            &["history.log"],
            &["players.ron", "history.log"],
        ] {
            let folder = folder();
            for file in files {
                harm(&folder.path().join(file));
            }
            assert_eq!(state(&mut open(&folder)), (1, 2, 2), "{files:?}");
            assert_eq!(open(&folder).roster().all()[0].name, name("Ana"));
        }
    }
}

#[test]
fn players_ron_alone_keeps_the_tallies() {
    let (old, new) = (folder(), TempDir::new().unwrap());
    fs::copy(
        old.path().join("players.ron"),
        new.path().join("players.ron"),
    )
    .unwrap();
    assert_eq!(
        open(&new).roster().all()[0].total(),
        Tally { won: 2, lost: 0 }
    );
}

#[test]
fn a_damaged_or_newer_file_survives() {
    for file in [
        "settings.ron",
        "preferences.ron",
        "match.ron",
        "players.ron",
        "history.log",
        "games/open/0000000000000003.ron",
    ] {
        for (text, stays) in [
            ("(format: 1, oops\n{", false),
            ("(format: 99, future: [])\n", true),
        ] {
            let folder = folder();
            let path = folder.path().join(file);
            fs::write(&path, text).unwrap();
            let mut store = open(&folder);
            store.set_board(Board::default());
            store.choose(None, Choice::TextSize(150));
            store.set_duel(None);
            store.save(&code_game(4, true));
            assert_eq!(state(&mut store).1, 3, "{file}");
            assert!(
                store
                    .take_warnings()
                    .iter()
                    .any(|notice| notice.file == path),
                "{file}"
            );
            let kept = if stays {
                path
            } else {
                folder.path().join(format!("{file}.damaged-1"))
            };
            assert_eq!(fs::read_to_string(kept).unwrap(), text);
        }
    }
}

#[test]
fn a_hand_edit_changes_the_board_or_is_reported_by_line() {
    let folder = folder();
    let path = folder.path().join("settings.ron");
    let clean = fs::read_to_string(&path).unwrap();
    fs::write(
        &path,
        format!(
            "\u{feff}{}",
            clean
                .replace("letters: 6", "letters: 9")
                .replace('\n', "\r\n")
        ),
    )
    .unwrap();
    assert_eq!(open(&folder).board().letter_count(), 9);
    for (from, to, line) in [
        ("length: 4", "length: cinco", 3),
        ("letters: 6", "letters: 3", 4),
        ("10", "1000", 5),
        ("false", "sí", 6),
    ] {
        let text = clean.replace(from, to);
        fs::write(&path, &text).unwrap();
        let mut store = open(&folder);
        assert_eq!(
            (store.board(), store.take_warnings()[0].line),
            (Board::default(), Some(line)),
            "{to}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_game_is_open_in_one_copy_at_a_time() {
    let folder = folder();
    let (mut first, mut second) = (open(&folder), open(&folder));
    assert_eq!(first.resume(GameId(3)), Ok(code_game(3, false)));
    assert_eq!(
        second.resume(GameId(3)).unwrap_err().kind,
        FileErrorKind::Busy
    );
    first.release();
    assert!(second.resume(GameId(3)).is_ok());
}

#[test]
fn no_word_comes_twice_until_all_have_across_restarts() {
    let folder = folder();
    let setup = Setup::Hangman(
        hangman_config(Difficulty::Normal),
        word_source(&["uno", "dos", "tres", "cuatro", "cinco"]),
    );
    let new_game = NewGame {
        player: PlayerId(1),
        name: name("Ana"),
        setup,
        number: None,
        day: None,
    };
    let word = |_| match open(&folder).deal(&new_game) {
        Some(AnyGame::Hangman(game)) => game.state().entry().word.capitals(),
        other => panic!("{other:?}"),
    };
    for _ in 0..2 {
        assert_eq!(
            (0..5)
                .map(word)
                .collect::<std::collections::HashSet<_>>()
                .len(),
            5
        );
    }
}

#[test]
fn importing_joins_namesakes_and_twice_changes_nothing() {
    let (home, school) = (folder(), TempDir::new().unwrap());
    let list = |word| WordList {
        name: name("Mía"),
        entries: vec![entry(word)],
    };
    let backup = home.path().join("backup.ron");
    open(&home).keep(&list("sol"), None).unwrap();
    assert_eq!(open(&home).export(&backup, Progress::unseen()), Ok(2));

    let mut store = open(&school);
    store.change(Change::Added(PlayerId(9), name("ANA")));
    store.keep(&list("mar"), None).unwrap();
    assert_eq!(store.import(&backup, Progress::unseen()), Ok(2));
    let log = fs::read(school.path().join("history.log")).unwrap();
    assert_eq!(store.import(&backup, Progress::unseen()), Ok(0));
    assert_eq!(fs::read(school.path().join("history.log")).unwrap(), log);
    assert_eq!(
        (state(&mut store), store.roster().all().len()),
        ((1, 2, 2), 1)
    );
    assert_eq!(store.finished(GameId(2)), Ok(code_game(2, true)));
    assert_eq!(
        store
            .library::<WordList>()
            .iter()
            .map(|list| list.name.as_str())
            .collect::<Vec<_>>(),
        ["Mía", "Mía (2)"]
    );
}

#[test]
fn our_files_read_alike_after_an_editor_or_a_mail_program() {
    let folder = folder();
    let [backup, game, settings] =
        ["backup.ron", "game.recreo", "settings.ron"].map(|name| folder.path().join(name));
    open(&folder).set_board(Board::preset(Difficulty::Hard));
    open(&folder).export(&backup, Progress::unseen()).unwrap();
    fs::write(&game, recording::encode(&code_game(1, true))).unwrap();
    let originals =
        [&backup, &game, &settings].map(|path| (path, fs::read_to_string(path).unwrap()));
    for (mark, line_end) in [("", "\r\n"), ("", "\r"), ("\u{feff}", "\r\n")] {
        for (path, text) in &originals {
            let indent = if **path == settings { "\u{a0}" } else { "    " };
            fs::write(
                path,
                format!(
                    "{mark}{}",
                    text.replace('\n', line_end).replace("    ", indent)
                ),
            )
            .unwrap();
        }
        assert_eq!(recording::read(&game), Ok(code_game(1, true)));
        assert_eq!(
            open(&TempDir::new().unwrap()).import(&backup, Progress::unseen()),
            Ok(2)
        );
        assert_eq!(open(&folder).board(), Board::preset(Difficulty::Hard));
    }
}

/// Overwrites, drops or repeats a few bytes.
fn mangle(mut bytes: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len());
        let end = (at + dice.below(12)).min(bytes.len());
        let patch = match dice.below(4) {
            0 => vec![dice.bits() as u8],
            1 => Vec::new(),
            2 => dice.bits().to_string().into_bytes(),
            _ => bytes[at..end].repeat(2),
        };
        bytes.splice(at..end, patch);
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_recording_is_refused_or_is_a_legal_game(game in 0..3_usize, seed: u64) {
        let golden = ["codebreaker", "hangman", "towers"].map(|game| format!("tests/fixtures/format-1/{game}.recreo"));
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, mangle(fs::read(&golden[game]).unwrap(), &mut Dice::new(seed))).unwrap();
        match recording::read(file.path()) {
            Ok(game) => prop_assert_eq!(AnyGame::try_from(game.record()), Ok(game)),
            Err(error) => prop_assert_eq!(error.file, file.path()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_mangled_backup_is_merged_or_changes_nothing(seed: u64) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("backup.ron");
        fs::write(&path, mangle(fs::read("tests/fixtures/format-1/backup.ron").unwrap(), &mut Dice::new(seed))).unwrap();
        let mut store = open(&folder);
        let added = store.import(&path, Progress::unseen()).unwrap_or(0);
        prop_assert_eq!(store.history().results().count(), added);
    }

    #[test]
    fn one_mangled_file_never_costs_a_result(file in 0..5_usize, seed: u64) {
        let folder = folder();
        let names = ["settings.ron", "preferences.ron", "players.ron", "history.log", "games/open/0000000000000003.ron"];
        let path = folder.path().join(names[file]);
        fs::write(&path, mangle(fs::read(&path).unwrap(), &mut Dice::new(seed))).unwrap();
        let mut store = open(&folder);
        let _ = (store.board(), store.preferences(), store.unfinished(), store.roster());
        prop_assert!(store.history().results().count() >= 2);
    }
}
