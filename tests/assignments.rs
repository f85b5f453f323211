//! A teacher's week on the real binary: making, handing out, playing, handing in and reporting.

mod common;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use common::{Home, column};
use serde_json::{Value, json};

/// A teacher who has made "Week" in `data`, and a computer `pupils` that has opened its file.
fn class(options: &str) -> Home {
    let home = Home::new();
    home.write(
        "words.csv",
        "word;clue\nbúho;Flies at night\nniño;A child\nsol;A star\n",
    );
    home.text(
        &format!("assignment make words.csv week.recreo --name Week {options}"),
        "",
    );
    home.text("import week.recreo --data-dir pupils", "");
    home
}

/// Plays a pupil's next word on the pupils' computer.
fn play(home: &Home, pupil: &str, input: &str) -> Vec<Value> {
    home.lines(
        &format!("play hangman --assignment week --player {pupil} --data-dir pupils"),
        input,
    )
}

fn report(home: &Home, folder: &str) -> Value {
    home.json(&format!("assignment report Week --data-dir {folder}"))
}

/// Every file in a folder but its lock, with its contents.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(files(&path));
        } else if !path.ends_with("lock") {
            found.insert(path.clone(), std::fs::read(path).unwrap());
        }
    }
    found
}

#[test]
fn each_word_is_dealt_once_and_the_results_come_back_once() {
    let home = class("");
    for input in ["buho", "/hint\nniño", "/resign"] {
        play(&home, "Ana", input);
    }
    home.fails(
        "play hangman --assignment Week --player Ana --data-dir pupils --json",
        1,
        &["Week", "played"],
    );
    play(&home, "Bea", "q\nw\nx\ny\nz\nk");
    home.win("--player Secret --data-dir pupils", 1);
    home.lines(
        "play hangman --secret walrus --player Ana --data-dir pupils",
        "walrus",
    );

    home.text(
        "assignment results Week results.recreo --data-dir pupils",
        "",
    );
    for private in ["Secret", "walrus", "CodeBreaker"] {
        assert!(!home.read("results.recreo").contains(private));
    }
    assert!(
        home.text("import results.recreo", "")
            .contains("4 new results")
    );
    let before = files(&home.path("data"));
    assert!(
        home.text("import results.recreo", "")
            .contains("No new results")
    );
    assert_eq!(files(&home.path("data")), before);

    let report = report(&home, "data");
    let words = json!([
        {"word": "búho", "tried": 2, "failed": 1},
        {"word": "niño", "tried": 1, "failed": 0},
        {"word": "sol", "tried": 1, "failed": 1},
    ]);
    assert_eq!(report["words"], words);
    let players = report["players"].as_array().unwrap();
    assert_eq!(column(players, "name"), json!(["Ana", "Bea"]));
    assert_eq!(column(players, "finished"), json!([true, false]));
    assert_eq!(
        column(players, "results"),
        json!([["solved", "helped", "failed"], ["failed", null, null]])
    );

    // A backup of the same computer knows those games for the ones that have come.
    home.text("export pupils.ron --data-dir pupils", "");
    home.text("import pupils.ron", "");
    assert_eq!(home.tally(), home.tally_in("pupils"));
}

#[test]
fn leaving_a_word_escapes_neither_its_misses_nor_its_help() {
    let home = class("");
    play(&home, "Ana", "/hint");
    play(&home, "Ana", "x\ny");
    let lines = play(&home, "Ana", "buho");
    assert_eq!(column(&lines, "misses_left"), json!([4, 4]));
    assert_eq!(
        report(&home, "pupils")["players"][0]["results"][0],
        "helped"
    );
}

#[test]
fn what_is_written_from_memory_is_checked_and_reported() {
    let home = class("--spelling");
    let lines = play(&home, "Ana", "buho\nbuo");
    assert_eq!(column(&lines, "spelling"), json!([null, true, true]));
    assert_eq!(column(&lines, "correct"), json!([null, null, false]));
    assert_eq!(play(&home, "Ana", "niño\nNIÑO")[2]["correct"], true);
    let text = home.text(
        "play hangman --assignment Week --text --data-dir pupils",
        "sol\nzol",
    );
    assert!(
        text.ends_with("zol  You wrote\nsol  It is written\n^\n"),
        "{text}"
    );

    let ana = &report(&home, "pupils")["players"][0];
    assert_eq!(ana["misspellings"], json!(["buo", null, "zol"]));
    assert_eq!(ana["results"], json!(["solved", "solved", "solved"]));
    assert!(
        home.text("assignment report Week --data-dir pupils", "")
            .contains("buo: Ana")
    );
}

#[test]
fn a_correction_replaces_the_old_version_whichever_file_comes_last() {
    let home = class("");
    play(&home, "Ana", "buho");
    play(&home, "Ana", "/resign");
    home.write("words.csv", "luna\nniño\n");
    home.text("assignment make words.csv corrected.recreo --name week", "");
    assert!(
        home.text("import corrected.recreo --data-dir pupils", "")
            .contains("corrected version")
    );
    assert!(
        home.text("import week.recreo --data-dir pupils", "")
            .contains("later version")
    );

    assert_eq!(
        report(&home, "pupils")["players"][0]["results"],
        json!([null, "failed"])
    );
    assert_eq!(play(&home, "Ana", "luna")[1]["status"], "won");
    assert_eq!(
        home.json("assignment list --data-dir pupils")["assignments"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn the_names_travel_only_if_asked_and_the_words_are_never_listed_to_a_pupil() {
    let home = Home::new();
    home.win("--player Ana", 1);
    home.text("assignment make animals bare.recreo", "");
    assert!(!home.read("bare.recreo").contains("Ana"));
    home.text(
        "assignment make animals named.recreo --names --difficulty easy",
        "",
    );

    let told = home.text("import named.recreo --data-dir pupils", "")
        + &home.text("assignment list --data-dir pupils", "")
        + &home.text("words list --data-dir pupils", "");
    let report = home.json("assignment report Animals --data-dir pupils");
    assert!(!told.contains(report["words"][0]["word"].as_str().unwrap()));
    assert_eq!(report["players"][0]["name"], "Ana");
    assert_eq!(home.tally_in("pupils"), (0, 0));
}

#[test]
fn a_folder_comes_in_at_once_and_a_damaged_file_in_it_is_named() {
    let home = class("");
    std::fs::create_dir_all(home.path("stick/Bea")).unwrap();
    play(&home, "Ana", "buho");
    home.text(
        "assignment results Week stick/ana.recreo --data-dir pupils",
        "",
    );
    play(&home, "Bea", "buho");
    home.text(
        "assignment results Week stick/Bea/results.recreo --data-dir pupils",
        "",
    );
    home.win("--data-dir pupils --record stick/game.recreo", 1);
    home.write("stick/._ana.recreo", [0, 5, 22, 7]);
    home.write("stick/notes.txt", "Bring the stick back");
    assert!(
        home.text("import stick", "")
            .contains("2 new results from 2 files")
    );

    home.write("stick/empty.recreo", "");
    home.fails("import stick --data-dir second", 1, &["empty.recreo"]);
    assert_eq!(report(&home, "second"), report(&home, "data"));
    home.text(
        "import stick/ana.recreo stick/Bea/results.recreo --data-dir third",
        "",
    );
    assert_eq!(report(&home, "third"), report(&home, "data"));
    home.fails("import pupils/games", 1, &["no assignments"]);
}

#[test]
fn a_damaged_foreign_or_newer_file_gets_its_cause_and_changes_nothing() {
    let home = class("");
    play(&home, "Ana", "buho");
    home.text(
        "assignment results Week results.recreo --data-dir pupils",
        "",
    );
    home.win("--record game.recreo", 1);
    let before = files(&home.path("data"));
    for file in ["week.recreo", "results.recreo"] {
        let text = home.read(file);
        let half: String = text.chars().take(text.len() / 2).collect();
        for (contents, cause) in [
            (text.replace("niño", "nino"), "damaged"),
            (half, "cut short"),
            (text.replace("format: 2", "format: 3"), "newer"),
            (home.read("game.recreo"), "not a Recreo"),
            (home.read("words.csv"), "not a Recreo"),
            (String::new(), "not a Recreo"),
        ] {
            home.write("bad.recreo", contents);
            home.fails("import bad.recreo", 1, &["bad.recreo", cause]);
            assert_eq!(files(&home.path("data")), before, "{cause}");
        }
        // As mail or Notepad may leave it.
        home.write(
            "mailed.recreo",
            format!(
                "\u{feff}{}",
                text.replace('\n', " \r\n").replace('ñ', "n\u{303}")
            ),
        );
        home.text("import mailed.recreo --data-dir other", "");
    }
    assert_eq!(report(&home, "other"), report(&home, "pupils"));
}

#[cfg(unix)]
#[test]
fn a_backup_can_still_be_piped_in() {
    let home = Home::new();
    home.win("", 1);
    home.text("export backup.ron", "");
    home.text(
        "import /dev/stdin --data-dir other",
        &home.read("backup.ron"),
    );
    assert_eq!(home.tally_in("other"), (1, 0));
}

#[test]
fn a_refused_command_stores_nothing() {
    let home = Home::new();
    home.write("words.txt", "sol\nmar\n");
    let many: String = (0..501)
        .map(|n| format!("zoo{}\n", ["a".repeat(n % 25), "b".repeat(n / 25)].concat()))
        .collect();
    home.write("many.txt", many);
    home.fails("assignment make many.txt week.recreo", 1, &["501", "500"]);
    home.fails("assignment make words.txt words.txt", 1, &["words.txt"]);
    home.fails(
        "assignment make words.txt nowhere/week.recreo",
        1,
        &["nowhere"],
    );
    home.fails("assignment make none.txt week.recreo", 1, &["none.txt"]);
    home.fails("assignment report Week", 1, &["no assignment", "Week"]);
    home.fails(
        "play hangman --assignment Week --player Ana --text",
        1,
        &["no assignment"],
    );
    home.fails(
        "play codebreaker --assignment Week --text",
        2,
        &["--assignment"],
    );
    home.fails(
        "play hangman --assignment Week --difficulty easy",
        2,
        &["--assignment"],
    );
    assert_eq!(home.json("assignment list"), json!({"assignments": []}));
    assert_eq!(home.json("stats")["players"], json!([]));
}

#[test]
fn the_workbook_holds_names_and_spellings_as_text() {
    let home = class("--spelling");
    play(&home, "=1+1", "buho\n=A1");
    home.text(
        "assignment report Week --xlsx report.xlsx --data-dir pupils",
        "",
    );
    let mut book =
        zip::ZipArchive::new(std::fs::File::open(home.path("report.xlsx")).unwrap()).unwrap();
    let mut part = |name: &str| {
        let mut text = String::new();
        book.by_name(&format!("xl/{name}.xml"))
            .unwrap()
            .read_to_string(&mut text)
            .unwrap();
        text
    };
    let strings = part("sharedStrings");
    for text in ["=1+1", "=A1", "búho"] {
        assert!(strings.contains(&format!("<t>{text}</t>")), "{text}");
    }
    for sheet in 1..=3 {
        assert!(!part(&format!("worksheets/sheet{sheet}")).contains("<f>"));
    }
}

#[test]
fn the_files_of_format_2_give_the_report_that_they_gave() {
    let expected: Value =
        serde_json::from_str(include_str!("fixtures/format-2-class/report.json")).unwrap();
    let home = Home::new();
    common::copy(Path::new("tests/fixtures/format-2-class"), &home.path(""));
    home.text("import backup.ron --data-dir restored", "");
    home.text("import week.recreo results.recreo --data-dir brought", "");
    for folder in ["data", "restored", "brought"] {
        let report = report(&home, folder);
        assert_eq!(
            (&report["words"], &report["players"]),
            (&expected["words"], &expected["players"]),
            "{folder}"
        );
    }
}
