//! What each released format stored must open, whole, in every later version.
//!
//! The files under `fixtures` are never edited or made again. A new format adds a folder.

mod common;

use std::fs::File;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use common::{Home, column, copy};
use serde_json::{Value, json};

const FORMAT_1: &str = "tests/fixtures/format-1";
/// Data folders of format 1 that lost results, and backups made on the way.
const FORMAT_1_CARRIED: &str = "tests/fixtures/format-1-carried";
const FORMAT_2: &str = "tests/fixtures/format-2";
const FORMAT_2_CAMPAIGN: &str = "tests/fixtures/format-2-campaign";
/// Games of Hangman whose letters rules 2 treats differently.
const RULES_1_LETTERS: &str = "tests/fixtures/rules-1-letters";
/// Longer than any system lets the dates of files lag behind its clock.
const FILE_CLOCK_TICK: Duration = Duration::from_millis(50);

fn home_with(fixture: &str) -> Home {
    let home = Home::new();
    copy(Path::new(fixture), &home.path(""));
    home
}

fn format_1() -> Home {
    home_with(FORMAT_1)
}

/// What the format 1 fixture must show.
fn check_contents(home: &Home) {
    check_players(home, json!([["Ana", 3, 0], ["Iñaki", 0, 1]]));
    check_lists_and_games(home);
}

/// Checks each player's name, wins and losses.
fn check_players(home: &Home, expected: Value) {
    let stats = home.json("stats");
    let players = stats["players"].as_array().unwrap().iter();
    let row = |player: &Value| json!([player["name"], player["won"], player["lost"]]);
    assert_eq!(players.map(row).collect::<Value>(), expected);
}

fn check_lists_and_games(home: &Home) {
    assert_eq!(
        home.json("ranking codebreaker --difficulty normal")["entries"],
        json!([{ "rank": 1, "player": "Iñaki", "score": 0 }])
    );
    assert_eq!(
        home.json("words list")["categories"][common::built_in_categories()]["words"],
        json!(["niña", "árbol"])
    );
    assert_eq!(
        home.json("play codebreaker --resume --player Ana")["attempts_left"],
        9
    );
    assert_eq!(
        home.json("play towers --resume --player Iñaki")["spawned"],
        2
    );
    home.text("export again.ron", "");
    assert!(home.read("again.ron").contains("Torres altas"));
}

#[test]
fn a_data_folder_opens_whole_and_without_complaint() {
    let home = format_1();
    for command in [
        "stats",
        "words list",
        "export again.ron",
        "play hangman --json --category mayo",
        "play codebreaker --json --player Iñaki",
    ] {
        assert_eq!(
            String::from_utf8_lossy(&home.run(command, "").stderr),
            "",
            "{command}"
        );
    }
    assert!(
        home.text("stats", "").contains("ganadas"),
        "the language was a stored preference"
    );
    assert_eq!(home.json("play codebreaker --player Iñaki")["length"], 6);
    check_contents(&home);
}

#[test]
fn a_backup_gives_the_same_records_and_twice_changes_nothing() {
    let home = format_1();
    std::fs::remove_dir_all(home.path("data")).unwrap();
    for _ in 0..2 {
        home.text("import backup.ron", "");
        check_contents(&home);
    }
}

#[test]
fn golden_recordings_replay_to_their_endings() {
    let home = format_1();
    let ending = |game: &str| {
        home.lines(&format!("replay {game}.recreo"), "")
            .pop()
            .unwrap()
    };
    let endings = ["codebreaker", "hangman", "towers"].map(ending);
    assert_eq!(column(&endings, "status"), json!(["won", "won", "won"]));
    assert_eq!(column(&endings, "score"), json!([2, 5, 884]));
}

#[test]
fn a_game_number_always_gives_the_same_deal() {
    let (fresh, used) = (Home::new(), format_1());
    for home in [fresh, used] {
        let deal = |options: &str| {
            home.lines(&format!("play {options} --seed 2026"), "/resign")
                .pop()
                .unwrap()
        };
        assert_eq!(deal("codebreaker --difficulty normal")["secret"], "ECAB");
        assert_eq!(deal("hangman --lang es")["word"], "FÁBRICA");
        assert_eq!(deal("towers")["paths"][0][9], json!([4, 10]));
    }
}

#[test]
fn format_1_is_recounted_once_where_lost_results_came_back() {
    let home = home_with(FORMAT_1_CARRIED);
    // Its own tallies are 6 and 7.
    for (folder, won) in [("restored", 3), ("synced", 4)] {
        let notices = || home.run(&format!("stats --data-dir {folder}"), "").stderr;
        assert!(String::from_utf8_lossy(&notices()).contains("corrected"));
        assert_eq!((home.tally_in(folder), notices()), ((won, 0), Vec::new()));
        let kept = home.read(&format!("{folder}/history.log.damaged-1"));
        assert!(kept.contains("Carried"));
    }
}

#[test]
fn format_1_keeps_the_places_of_lost_results_until_they_come_back() {
    let home = home_with(FORMAT_1_CARRIED);
    // Three wins were lost, and two played since.
    assert_eq!(home.tally_in("lost"), (5, 0));
    home.win("--data-dir lost", 1);
    home.text("export new.ron --data-dir lost", "");
    for backup in ["new.ron", "backup-of-lost.ron"] {
        for folder in ["lost", "data"] {
            home.text(&format!("import {backup} --data-dir {folder}"), "");
            assert_eq!(home.tally_in(folder), (6, 0));
        }
    }
}

#[test]
fn a_backup_says_when_it_adds_to_a_tally_with_no_results_to_show() {
    let home = home_with(FORMAT_1_CARRIED);
    let notices = |backup: &str| home.run(&format!("import {backup}"), "").stderr;
    home.text("export new.ron --data-dir lost", "");
    assert!(
        String::from_utf8_lossy(&notices("new.ron")).contains("more games than it has results")
    );
    assert_eq!(notices("new.ron"), b"");
    assert_eq!(notices("backup-of-lost.ron"), b"");
}

#[test]
fn a_format_1_backup_of_lost_games_is_not_replaced() {
    let home = home_with(FORMAT_1_CARRIED);
    let export = "export backup-of-lost.ron --data-dir lost";
    home.fails(export, 1, &["has lost"]);
    home.text("import backup-of-lost.ron --data-dir lost", "");
    std::fs::remove_dir_all(home.path("lost/games/done")).unwrap();
    home.fails(export, 1, &["has lost"]);
    home.text("import backup-of-lost.ron --data-dir lost", "");
    home.text(export, "");
}

#[test]
fn format_1_games_that_only_look_like_an_import_are_told_by_their_files_dates() {
    let home = home_with(FORMAT_1_CARRIED);
    // With these dates, three wins were lost and three played since, whose ids are in order.
    for file in home
        .path("restored/games/done")
        .read_dir()
        .unwrap()
        .flatten()
    {
        let text = std::fs::read_to_string(file.path()).unwrap();
        let started = text
            .split("started: ")
            .nth(1)
            .unwrap()
            .split(',')
            .next()
            .unwrap();
        let ended = UNIX_EPOCH + Duration::from_millis(started.parse::<u64>().unwrap() + 10);
        let file = File::options().write(true).open(file.path()).unwrap();
        file.set_modified(ended).unwrap();
    }
    assert_eq!(home.tally_in("restored"), (6, 0));
}

#[test]
fn format_1_takes_back_one_or_two_games_only_in_a_folder_that_is_older_than_they_are() {
    let home = home_with(FORMAT_1_CARRIED);
    let log = home.read("look-alike/history.log");
    // Two wins were lost and two played since, and then the folder was copied.
    assert_eq!(home.tally_in("look-alike"), (4, 0));

    // The same lines, about games played in this folder before its log was made again.
    std::fs::create_dir(home.path("in-place")).unwrap();
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis().to_string();
    let log = log
        .replace("1798320613546", &now)
        .replace("1798320613631", &now);
    let birth = || home.path("in-place").metadata().unwrap().created().ok();
    let born = birth();
    std::thread::sleep(FILE_CLOCK_TICK);
    home.write("in-place/history.log", log);
    // Wine gives a folder's last change as its birth.
    let knows_its_age = born.is_some() && birth() == born;
    let won = if knows_its_age { 2 } else { 4 };
    assert_eq!(home.tally_in("in-place"), (won, 0));
}

#[test]
fn format_1_that_counted_a_renamed_players_games_twice_is_corrected_by_the_other_backup() {
    let home = home_with(FORMAT_1_CARRIED);
    // Its own tallies add up to 7.
    home.text("import backup-of-renamed.ron --data-dir renamed", "");
    assert_eq!(home.tally_in("renamed"), (5, 0));
}

#[test]
fn a_list_whose_file_is_not_where_its_name_says_is_moved_there() {
    let home = format_1();
    // Format 1 files are so if the name has an invisible character, as many emoji do.
    let path = "data/lists/532b41a4be899bbc.ron";
    std::fs::rename(
        home.path(path),
        home.path("data/lists/0123456789abcdef.ron"),
    )
    .unwrap();
    check_contents(&home);
    assert_eq!(home.path("data/lists").read_dir().unwrap().count(), 1);
}

/// It has the format 1 fixture's contents, and lost results: a floor for Flor, placeholders for Pablo.
#[test]
fn format_2_opens_whole_as_a_folder_and_as_a_backup() {
    for source in ["folder", "players.ron", "backup"] {
        let home = home_with(FORMAT_2);
        if source == "players.ron" {
            std::fs::remove_file(home.path("data/history.log")).unwrap();
        } else if source == "backup" {
            std::fs::remove_dir_all(home.path("data")).unwrap();
            home.text("import backup.ron", "");
        } else {
            assert_eq!(home.run("stats", "").stderr, b"");
        }
        check_players(
            &home,
            json!([
                ["Ana", 3, 0],
                ["Iñaki", 0, 1],
                ["Flor", 2, 0],
                ["Pablo", 1, 1]
            ]),
        );
        check_lists_and_games(&home);
    }
}

/// Two maps are won, one is lost, and one is left in its second wave, just after its volley.
#[test]
fn the_campaign_opens_whole_as_a_folder_and_as_a_backup() {
    let home = home_with(FORMAT_2_CAMPAIGN);
    home.text("import backup.ron --data-dir restored", "");
    for folder in ["data", "restored"] {
        let options = format!("--player Ana --data-dir {folder}");
        let maps = home.json(&format!("campaign {options}"));
        assert_eq!(
            column(maps["maps"].as_array().unwrap(), "stars"),
            json!([3, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0])
        );
        let resumed = home.json(&format!("play campaign --resume {options}"));
        assert_eq!(
            (&resumed["wave"], &resumed["orcs"][0]["life"]),
            (&json!(2), &json!(180))
        );
        assert_eq!(home.tally_in(folder), (0, 0));
    }
}

#[test]
fn games_of_words_saved_under_rules_1_go_on_by_them() {
    let home = home_with(RULES_1_LETTERS);
    let greek = home.lines("play hangman --resume --player Eleni", "ά");
    assert_eq!(column(&greek, "pattern"), json!(["___Α", "_Ά_Α"]));
    let turkish = home.lines("play hangman --resume --player Deniz", "sir");
    assert_eq!(column(&turkish, "pattern"), json!(["_I_", "SIR"]));
    let french = home.lines("replay noeud.recreo", "");
    assert_eq!(french.last().unwrap()["misses_left"], 5);
}

#[test]
fn game_numbers_deal_greek_and_turkish_lists_as_under_rules_1() {
    let home = Home::new();
    home.write(
        "el",
        "γάτα\nάλογο\nήλιος\nαετός\nνερό\nψωμί\nέλατο\nκότα\nόνομα\n",
    );
    home.write("tr", "kız\nkilo\nırmak\ninek\nsıra\nsinek\nılık\nip\n");
    for (list, difficulty, words) in [
        ("el", "normal", ["ΆΛΟΓΟ", "ΈΛΑΤΟ", "ΌΝΟΜΑ", "ΚΌΤΑ"]),
        ("el", "hard", ["ΆΛΟΓΟ", "ΝΕΡΌ", "ΨΩΜΊ", "ΆΛΟΓΟ"]),
        ("tr", "normal", ["INEK", "ıRMAK", "KıZ", "SINEK"]),
        ("tr", "hard", ["IP", "KıZ", "SıRA", "IP"]),
    ] {
        for (number, word) in words.into_iter().enumerate() {
            let play = format!("play hangman --words {list} --difficulty {difficulty}");
            let states = home.lines(&format!("{play} --seed {number}"), "/resign");
            assert_eq!(states.last().unwrap()["word"], word);
        }
    }
}
