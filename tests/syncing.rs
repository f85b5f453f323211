//! The record through backups, restores and syncs between two data folders, `data` and `other`.

mod common;

use std::fs;

use common::{Home, column};
use serde_json::json;

const OTHER: &str = "--data-dir other";

fn lose_results(home: &Home) {
    fs::remove_file(home.path("data/history.log")).unwrap();
    fs::remove_dir_all(home.path("data/games/done")).unwrap();
}

/// Each folder in turn exports to the other.
fn exchange(home: &Home) {
    for (from, to) in [("other", "data"), ("data", "other")] {
        home.text(&format!("export backup.ron --data-dir {from}"), "");
        home.text(&format!("import backup.ron --data-dir {to}"), "");
    }
}

fn notices(home: &Home, command: &str) -> String {
    String::from_utf8(home.run(command, "").stderr).unwrap()
}

/// The only RON file in a folder, as a path from the working folder.
fn only_file(home: &Home, folder: &str) -> String {
    let files = home.path(folder).read_dir().unwrap().flatten();
    let names = files.map(|file| file.file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.ends_with(".ron")).collect();
    assert_eq!(names.len(), 1, "{names:?}");
    format!("{folder}/{}", names[0])
}

fn conflict_copy(file: &str) -> String {
    file.replace('.', " (conflicted copy 2026-12-26).")
}

fn import_zoo(home: &Home, words: &str, options: &str) {
    home.write("zoo.txt", words);
    home.text(&format!("words import zoo.txt {options}"), "");
}

/// The words of each of the player's own lists.
fn own_lists(home: &Home, options: &str) -> serde_json::Value {
    let answer = home.json(&format!("words list {options}"));
    let categories = answer["categories"].as_array().unwrap();
    column(&categories[common::built_in_categories()..], "words")
}

#[test]
fn lost_results_that_come_back_count_once() {
    let home = Home::new();
    home.win("", 3);
    home.text("export backup.ron", "");
    lose_results(&home);
    assert_eq!(home.tally(), (3, 0));
    home.text("import backup.ron", "");
    assert_eq!(home.tally(), (3, 0));
}

#[test]
fn only_other_games_add_to_a_tally_whose_results_are_lost() {
    let home = Home::new();
    home.win("", 1);
    home.copy("data", "other");
    home.win(OTHER, 2);
    home.win("", 3);
    home.text("export own.ron", "");
    lose_results(&home);
    home.win("", 1);
    assert_eq!(home.tally(), (5, 0));
    exchange(&home);
    assert_eq!([home.tally(), home.tally_in("other")], [(7, 0); 2]);
    home.text("import own.ron", "");
    assert_eq!(home.tally(), (7, 0));
}

#[test]
fn a_players_ron_that_comes_ahead_of_its_backup_counts_once() {
    let home = Home::new();
    home.win("", 1);
    home.copy("data", "other");
    home.win(OTHER, 3);
    home.copy("other/players.ron", "data/players.ron");
    assert_eq!(home.tally(), (4, 0));
    exchange(&home);
    assert_eq!(home.tally(), (4, 0));
}

#[test]
fn a_player_renamed_to_someone_on_the_other_computer_counts_once() {
    let home = Home::new();
    home.win("--player Ana", 3);
    home.copy("data", "other");
    home.win("--player Bea --data-dir other", 2);
    // This is the line that the window writes.
    let log = home.read("data/history.log");
    let added = log.lines().find(|line| line.starts_with("Added")).unwrap();
    let renamed = added.replace("Added", "Renamed").replace("Ana", "Bea");
    home.write("data/history.log", format!("{log}{renamed}\n"));
    exchange(&home);
    assert_eq!([home.tally(), home.tally_in("other")], [(5, 0); 2]);
    assert_eq!(home.json("stats"), home.json("stats --data-dir other"));
}

#[test]
fn a_game_won_on_one_computer_and_given_up_on_the_other_is_one_win_on_both() {
    let home = Home::new();
    home.lines("play codebreaker --secret aecb", "abcd");
    home.copy("data", "other");
    home.lines("play codebreaker --resume --data-dir other", "aecb");
    home.lines("play codebreaker --resume", "/resign");
    exchange(&home);
    for folder in ["data", "other"] {
        assert_eq!(home.tally_in(folder), (1, 0));
        let recording = only_file(&home, &format!("{folder}/games/done"));
        assert_eq!(
            home.lines(&format!("replay {recording}"), "")
                .pop()
                .unwrap()["status"],
            "won"
        );
    }
}

#[test]
fn finished_games_outlast_a_sync_that_replaces_the_history_and_a_notice_says_so() {
    let home = Home::new();
    home.win("", 3);
    home.win(OTHER, 3);
    home.copy("other", "data");
    assert!(notices(&home, "stats").contains("They have been added"));
    assert_eq!(
        (home.tally(), notices(&home, "stats")),
        ((6, 0), String::new())
    );
}

#[test]
fn the_unfinished_game_that_was_played_further_stands() {
    let home = Home::new();
    home.lines("play codebreaker --secret aecb", "abcd");
    home.text("export stale.ron", "");
    home.copy("data", "other");
    home.lines("play codebreaker --resume --data-dir other", "abce\nabcf");
    exchange(&home);
    home.text("import stale.ron", "");
    assert_eq!(home.json("play codebreaker --resume")["attempts_left"], 7);
}

#[test]
fn two_lists_of_one_name_stay_two_however_often_backups_are_exchanged() {
    let home = Home::new();
    import_zoo(&home, "otter", "");
    import_zoo(&home, "seal", OTHER);
    for _ in 0..4 {
        exchange(&home);
    }
    assert_eq!(own_lists(&home, ""), json!([["otter"], ["seal"]]));
    assert_eq!(own_lists(&home, OTHER), json!([["seal"], ["otter"]]));
}

#[test]
fn a_lists_conflict_copy_becomes_a_list_of_its_own_or_goes() {
    let home = Home::new();
    import_zoo(&home, "otter", "");
    import_zoo(&home, "seal", OTHER);
    let (own, theirs) = (
        only_file(&home, "data/lists"),
        only_file(&home, "other/lists"),
    );
    home.copy(&theirs, &conflict_copy(&own));
    home.copy(&own, &own.replace('.', "-LAPTOP."));
    assert_eq!(own_lists(&home, ""), json!([["otter"], ["seal"]]));
    // Lists are deleted by name, so no two may share one.
    let names = home.text("words list", "");
    assert!(
        names.contains("zoo (zoo)") && names.contains("(zoo (2))"),
        "{names}"
    );
}

#[test]
fn conflict_copies_of_the_history_and_of_games_are_merged() {
    let home = Home::new();
    home.lines("play codebreaker --secret aecb", "abcd");
    home.copy("data", "other");
    home.win("", 1);
    home.win(OTHER, 2);
    home.lines("play codebreaker --resume --data-dir other", "abce");
    for file in [
        "other/history.log",
        "other/players.ron",
        &only_file(&home, "other/games/open"),
    ] {
        home.copy(file, &conflict_copy(file).replace("other/", "data/"));
    }
    assert_eq!(home.tally(), (3, 0));
    assert_eq!(
        home.lines("play codebreaker --resume", "aecb")[0]["attempts_left"],
        8
    );
    home.fails("play codebreaker --resume --json", 1, &["no unfinished"]);
    assert_eq!(home.tally(), (4, 0));
}

#[test]
fn a_sound_history_from_another_computer_is_not_called_damaged() {
    let home = Home::new();
    home.win("", 2);
    home.win(OTHER, 1);
    home.copy("other/history.log", "data/history.log");
    assert!(!notices(&home, "stats").contains("understood"));
    assert!(!home.path("data/history.log.damaged-1").exists());
    assert_eq!(home.tally(), (3, 0));
}

#[test]
fn names_that_look_the_same_are_one_player_and_one_that_shows_nothing_is_refused() {
    let home = Home::new();
    for name in ["Ana", "A\u{200b}na", "Ana\u{ad}"] {
        home.win(&format!("--player {name}"), 1);
    }
    assert_eq!(home.json("stats --player Ana")["players"][0]["won"], 3);
    home.fails(
        "play codebreaker --json --player \u{3164}",
        2,
        &["--player"],
    );
}
