//! Word lists in every kind of file, through the command line.

mod common;

use std::path::Path;

use common::{Home, column};
use serde_json::{Value, json};

/// A home that holds the fixtures, which all have the same six words and their translations.
fn home_with_lists() -> Home {
    let home = Home::new();
    common::copy(Path::new("tests/fixtures/lists"), &home.path("."));
    home
}

fn spanish() -> Value {
    json!([
        "nutria",
        "tejón",
        "oso pardo",
        "lince",
        "ardilla",
        "garduña"
    ])
}

fn english() -> Value {
    json!([
        "otter",
        "badger",
        "brown bear",
        "lynx",
        "squirrel",
        "stone marten"
    ])
}

/// One field of each entry in a report.
fn entries(report: &Value, field: &str) -> Value {
    column(report["entries"].as_array().unwrap(), field)
}

#[test]
fn every_kind_of_file_gives_the_same_list_and_no_doubt() {
    let home = home_with_lists();
    for arguments in [
        "numbered.txt",
        "windows-1252.csv",
        "utf-16.tsv",
        "anki.txt",
        "table.md",
        "forest.kvtml",
        "forest.xlsx",
        "forest.ods",
        "two-sheets.xlsx --sheet bosque",
        "mac-roman.csv --encoding macintosh",
        "dos.csv --encoding cp850",
        "forest.json --columns word=1,clue=2",
    ] {
        let report = home.json(&format!("words check {arguments}"));
        assert_eq!(entries(&report, "word"), spanish(), "{arguments}");
        assert_eq!(entries(&report, "clue"), english(), "{arguments}");
        assert_eq!(report["doubts"], json!([]), "{arguments}");
        assert_eq!(report["skipped"], json!([]), "{arguments}");
    }
}

#[test]
fn doubts_are_in_the_json_and_otherwise_on_standard_error() {
    let home = home_with_lists();
    for (file, line, word) in [
        ("two-sheets.xlsx", json!(null), "Bosque"),
        ("forest.json", json!(null), "JSON"),
        ("mac-roman.csv", json!(1), "encoding"),
        ("dos.csv", json!(1), "encoding"),
    ] {
        let doubt = &home.json(&format!("words check {file}"))["doubts"][0];
        let reason = doubt["reason"].as_str().unwrap();
        assert!(
            doubt["line"] == line && reason.contains(word),
            "{file}: {doubt}"
        );
        for command in ["words check", "words import", "play hangman --text --words"] {
            let output = home.run(&format!("{command} {file}"), "");
            assert!(
                String::from_utf8_lossy(&output.stderr).contains(reason),
                "{command} {file}"
            );
            assert!(!String::from_utf8_lossy(&output.stdout).contains(reason));
        }
    }
}

#[test]
fn the_options_settle_how_a_file_is_read() {
    let home = home_with_lists();
    let words = |arguments: &str| entries(&home.json(&format!("words import {arguments}")), "word");
    assert_eq!(words("forest.xlsx --columns word=4,clue=3"), english());
    assert_eq!(words("windows-1252.csv --layout swapped"), english());
    assert_eq!(
        words("two-sheets.xlsx --sheet Mar"),
        json!(["pulpo", "ballena", "medusa"])
    );

    for (arguments, cause) in [
        ("table.md --columns word=9", "no column 9"),
        ("table.md --columns word=0", "no column 0"),
        ("table.md --columns clue=2", "word=2,clue=3"),
        ("table.md --columns word=2,clue=2", "one role"),
        ("table.md --columns words", "word=2,clue=3"),
        ("table.md --encoding klingon", "klingon"),
        ("table.md --sheet Mar", "not a workbook"),
        ("two-sheets.xlsx --sheet Cielo", "Bosque, Mar"),
    ] {
        home.fails(&format!("words check {arguments}"), 2, &[cause]);
    }
}

#[test]
fn what_cannot_be_read_is_called_what_it_is() {
    let home = home_with_lists();
    home.write("forest.pdf", "%PDF-1.7\n1 0 obj\n");
    for (file, cause) in [
        ("forest.docx", &["Word", "paste"][..]),
        ("forest.doc", &["Word", "paste"]),
        ("forest.odt", &["Writer", "paste"]),
        ("forest.rtf", &["RTF", "paste"]),
        ("forest.pdf", &["PDF", "paste"]),
        ("forest.xls", &["old Excel", ".xlsx"]),
        ("swelling.xlsx", &["100 MB"]),
    ] {
        home.fails(&format!("words check {file}"), 1, cause);
    }
}
