//! The campaign and the towers' files, on the real binary.
//!
//! The recordings in `fixtures/campaign` are never edited or made again.

mod common;

use std::path::Path;

use common::{Home, column, copy};
use serde_json::{Value, json};

/// More than enough lines to play any map plainly. Those after its end are not read.
fn plain_play() -> String {
    "auto\nrun\n".repeat(10)
}

fn stars(home: &Home, options: &str) -> Value {
    let maps = home.json(&format!("campaign {options}"));
    column(maps["maps"].as_array().unwrap(), "stars")
}

#[test]
fn every_map_has_a_recording_of_three_stars() {
    let home = Home::new();
    copy(Path::new("tests/fixtures/campaign"), &home.path(""));
    for map in 1..=12 {
        let last = home
            .lines(&format!("replay map-{map:02}.recreo"), "")
            .pop()
            .unwrap();
        assert_eq!(
            [&last["map"], &last["status"], &last["stars"]],
            [&json!(map), &json!("won"), &json!(3)]
        );
    }
}

#[test]
fn a_map_speaks_the_towers_protocol_and_has_no_chance_in_it() {
    let home = Home::new();
    let moves = "elf 1 8\nelf 4 6\nauto\nvolley 0 0\nstep\nvolley 2 14\nvolley 2 14\nrun\nrepair\nupgrade 0 0\nauto\nundo\nskip";
    let states = home.lines("play campaign --map 5", moves);
    let errors: Vec<_> = states
        .iter()
        .filter_map(|state| state["error"].as_str())
        .collect();
    assert_eq!(
        errors,
        [
            "cell_taken",
            "cell_taken",
            "no_target",
            "not_available",
            "not_available",
            "no_target"
        ]
    );
    assert_eq!(
        column(&states[10..], "phase"),
        json!(["offer", "battle", "offer", "battle"])
    );
    assert_eq!(states[8]["waves"][1][0]["kind"], "shield");
    assert_eq!(states[0]["towers"], json!([600]));
    assert_eq!(home.lines("play campaign --map 5 --seed 9", moves), states);
    assert_eq!(home.json("play campaign --resume"), states[13]);

    let classic = home.lines("play towers --difficulty easy", "repair\nvolley 1 1");
    assert_eq!(
        column(&classic[1..], "error"),
        json!(["bad_move", "bad_move"])
    );
}

#[test]
fn stars_are_each_players_own_travel_in_backups_and_count_in_no_record() {
    let home = Home::new();
    assert_eq!(stars(&home, ""), json!(vec![0; 12]));
    for map in ["", "", "--map 5", "--map 10"] {
        home.lines(&format!("play campaign --player Ana {map}"), &plain_play());
    }
    home.lines("play campaign --player Ana --map 1", "auto\n/resign");
    home.lines("play campaign --player Beto --map 3", &plain_play());
    home.text("export backup.ron", "");
    home.text("import backup.ron --data-dir other", "");
    for folder in ["data", "other"] {
        assert_eq!(
            stars(&home, &format!("--player Ana --data-dir {folder}")),
            json!([3, 3, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0])
        );
        assert_eq!(
            stars(&home, &format!("--player Beto --data-dir {folder}")),
            json!([0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0])
        );
        assert_eq!(home.tally_in(folder), (0, 0));
    }
    assert!(!home.text("stats", "").contains("Campaign"));
    assert!(
        home.text("campaign --player Ana --lang es", "")
            .contains("5. El vado estrecho: 2 de 3 estrellas")
    );
    home.fails("campaign --player Nadie", 1, &["Nadie"]);
    home.fails("ranking campaign", 2, &["campaign"]);
    home.fails("play campaign --map 13", 2, &["--map", "12"]);
    home.fails("play towers --map 1", 2, &["--map", "towers"]);
}

#[test]
fn text_play_forecasts_and_says_why_a_tower_fell() {
    let text = Home::new().text(
        "play towers --seed 1 --text",
        &format!("mood 15 N D P 8 D P 8\nauto\n{}", "run\nskip\n".repeat(4)),
    );
    for words in [
        "Orcs have 250 life",
        "Tower 1 will fall",
        "One more dwarf, well placed, would take about",
        "Tower 1 fell because",
        "You turned an offer down",
    ] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_a_command_suggests_its_own_text_mode() {
    let home = Home::new();
    home.lines("play towers --record game.recreo", "");
    for command in [
        "jugar",
        "play towers --difficulty hard",
        "play campaign --map 2",
        "poneme_la_repe grabacion=game.recreo",
    ] {
        home.fails(command, 1, &[&format!("recreo {command} --text")]);
    }
}

#[test]
fn an_empty_configuration_gets_a_notice() {
    let home = Home::new();
    for (contents, is_noticed) in [("", true), ("\n# nada\n", true), ("VELOCIDAD=-1", false)] {
        home.write("config.txt", contents);
        let output = home.run("jugar config=config.txt --json", "");
        assert!(output.status.success());
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).contains("is empty"),
            is_noticed
        );
    }
}

/// An editor's command that asks in the terminal. Only X11 and Wayland can lack a display.
fn asking(command: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        format!("{command} --text")
    } else {
        command.into()
    }
}

#[test]
fn a_configuration_is_asked_for_value_by_value_or_line_by_line() {
    let home = Home::new();
    let expected = "RESISTENCIA_TORRES=700,-1\nENANOS_INICIO=1,2,3,4\nELFOS_INICIO=-1,-1,-1,-1\nENANOS_EXTRA=5,0,9\n\
        ELFOS_EXTRA=-1,-1,-1\nENANOS_ANIMO=0,100\nELFOS_ANIMO=-1,-1\nVELOCIDAD=0.5\nCAMINOS=mios.txt\n";
    let by_value =
        "x\n0\n700\n-1\n1\n2\n3\n4\n\n\n\n\n5\n0\n9\n\n\n\n0\n100\n\n\n99\n0,5\nmios.txt\n";
    let by_line =
        "1,2,3\n700,-1\n1 2 3 4\n-1,-1,-1,-1\n5;0;9\n-1,-1,-1\n0,100\n-1,-1\n0.5\nmios.txt\n";
    for (file, answers) in [
        ("a.txt", by_value),
        ("b.txt", by_line),
        ("a.txt", &"\n".repeat(22)),
    ] {
        home.text(&asking(&format!("crear_configuracion {file}")), answers);
        assert_eq!(home.read(file), expected);
    }
    assert_eq!(
        home.run(&asking("crear_configuracion a.txt"), "1\n2\n")
            .status
            .code(),
        Some(1)
    );
    assert_eq!(home.read("a.txt"), expected);
    home.fails(
        &asking("crear_configuracion nowhere/a.txt"),
        1,
        &["nowhere"],
    );
}

#[test]
fn paths_are_walked_in_the_terminal_and_a_wrong_line_changes_nothing() {
    let home = Home::new();
    let answers = "dd\n0 1\n\nsdq\nsww\n5 5\nsdsZ\n\n\n0;0\nd\n\n\n9,9\n9 8\n\n\n";
    home.text(&asking("crear_camino paths.txt"), answers);
    assert_eq!(
        home.read("paths.txt"),
        "NIVEL=1\nCAMINO=1\n0;1\n1;1\n1;2\nNIVEL=3\nCAMINO=1\n0;0\n0;1\nCAMINO=2\n9;9\n9;8\n"
    );
    assert_eq!(
        home.run(&asking("crear_camino none.txt"), "\n\n\n\n")
            .status
            .code(),
        Some(1)
    );
    assert!(!home.path("none.txt").exists());
}
