//! What each released format stored must open, whole, in every later version.
//!
//! The files under `fixtures` are never edited or made again. A new format adds a folder.

mod common;

use std::path::Path;

use common::{Home, column};
use serde_json::{Value, json};

const FORMAT_1: &str = "tests/fixtures/format-1";

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target)
        } else {
            std::fs::copy(entry.path(), target).map(drop).unwrap()
        }
    }
}

fn format_1() -> Home {
    let home = Home::new();
    copy(Path::new(FORMAT_1), &home.path(""));
    home
}

/// What the fixture's players, lists and games must show.
fn check_contents(home: &Home) {
    let Value::Array(players) = home.json("stats")["players"].take() else {
        panic!()
    };
    assert_eq!(
        ["name", "won", "lost"].map(|field| column(&players, field)),
        [json!(["Ana", "Iñaki"]), json!([3, 0]), json!([0, 1])]
    );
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
