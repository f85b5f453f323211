//! Commands that could write over something good, or leave something unsaved.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Output, Stdio};

use common::Home;

/// Something bad that happens to a folder.
type Harm<'a> = &'a dyn Fn(&Home);

/// A folder with a win and a list, and its backup in `backup.ron`, whose text is returned.
fn backed_up() -> (Home, String) {
    let home = Home::new();
    home.win("", 1);
    home.write("zoo.txt", "otter");
    home.text("words import zoo.txt", "");
    home.text("export backup.ron", "");
    let backup = home.read("backup.ron");
    (home, backup)
}

#[test]
fn an_empty_export_replaces_no_file() {
    let (home, backup) = backed_up();
    for _ in 0..2 {
        home.fails(
            "export backup.ron --data-dir dta",
            1,
            &["backup.ron", "dta"],
        );
        assert_eq!(home.read("backup.ron"), backup);
    }
    let output = home.run("export new.ron --data-dir dta", "");
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("the backup is empty"));
}

#[test]
fn a_backup_of_lost_games_is_not_replaced_until_it_has_been_imported() {
    for loses_results in [false, true] {
        let (home, backup) = backed_up();
        fs::remove_dir_all(home.path("data/games/done")).unwrap();
        if loses_results {
            fs::remove_file(home.path("data/history.log")).unwrap();
        }
        home.win("", 1);
        for _ in 0..2 {
            home.fails("export backup.ron", 1, &["has lost", "Import it first"]);
            assert_eq!(home.read("backup.ron"), backup);
            // A file that has none of them is replaced as ever.
            home.text("export other.ron", "");
        }
        home.text("import backup.ron", "");
        assert!(home.text("export backup.ron", "").contains("2 finished"));
    }
}

#[test]
fn an_incomplete_export_replaces_no_file_and_names_the_cause() {
    let first_file = |home: &Home, folder: &str| {
        let mut files = home.path(folder).read_dir().unwrap();
        files.next().unwrap().unwrap().path()
    };
    let make_unreadable = |home: &Home, folder: &str| {
        fs::remove_dir_all(home.path(folder)).unwrap();
        home.write(folder, "");
    };
    let faults: [(Harm, &str); 6] = [
        (&|home| make_unreadable(home, "data"), "cannot be read"),
        (
            &|home| make_unreadable(home, "data/games/done"),
            "cannot be read",
        ),
        (
            &|home| make_unreadable(home, "data/lists"),
            "cannot be read",
        ),
        (
            &|home| home.write("data/history.log", "(format: 99)\n"),
            "newer",
        ),
        (
            &|home| fs::write(first_file(home, "data/lists"), "(form").unwrap(),
            "damaged-1",
        ),
        (
            &|home| {
                fs::write(
                    first_file(home, "data/games/done"),
                    "(format: 1, recording: C",
                )
                .unwrap()
            },
            "damaged-1",
        ),
    ];
    for (harm, cause) in faults {
        let (home, backup) = backed_up();
        harm(&home);
        home.fails("export backup.ron", 1, &["incomplete", cause]);
        assert_eq!(home.read("backup.ron"), backup);
    }
}

#[test]
fn a_recording_is_never_written_over_its_commands_input() {
    let home = Home::new();
    let inputs = [
        ("zoo.txt", "otter\n"),
        ("config.txt", "CAMINOS=paths.txt\n"),
        ("paths.txt", "NIVEL=1\nCAMINO=1\n7;14\n7;13\n"),
    ];
    for (name, contents) in inputs {
        home.write(name, contents);
    }
    for command in [
        "play hangman --words zoo.txt --record ./zoo.txt",
        "play towers --config config.txt --record config.txt",
        "play towers --config config.txt --record paths.txt",
        "play towers --paths paths.txt --record paths.txt",
        "jugar config=config.txt grabacion=config.txt",
    ] {
        home.fails(&format!("{command} --json"), 1, &["also reads it"]);
    }
    for (name, contents) in inputs {
        assert_eq!(home.read(name), contents);
    }
}

#[test]
fn nothing_is_written_over_any_file_of_the_data_folder() {
    let (home, _) = backed_up();
    home.lines("play hangman", "");
    let mut paths = vec![home.path("data")];
    let mut checked = 0;
    while let Some(path) = paths.pop() {
        if let Ok(entries) = path.read_dir() {
            paths.extend(entries.flatten().map(|entry| entry.path()));
            continue;
        }
        let name = path.strip_prefix(home.path("")).unwrap().display();
        for command in ["export", "play codebreaker --json --record"] {
            home.fails(
                &format!("{command} data/../{name}"),
                1,
                &["keeps your data"],
            );
        }
        checked += 1;
    }
    assert_eq!((checked, home.tally()), (10, (1, 0)));
    home.text("export data/backup.ron", "");
}

/// Starts a game, makes saving fail for one guess, and then leaves with `/quit`.
fn guess_while_saving_fails(home: &Home, is_mended: bool) -> Output {
    let mut command = home.command("play codebreaker --secret aecb --text");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let mut wait_for = |words: &str| {
        let found = (&mut output)
            .lines()
            .any(|line| line.unwrap().contains(words));
        assert!(found, "{words}");
    };
    wait_for("/quit");
    home.block_saving();
    input.write_all(b"abcd\n").unwrap();
    wait_for("misplaced");
    if is_mended {
        home.allow_saving();
    }
    input.write_all(b"/quit\n").unwrap();
    let stdout = std::io::read_to_string(output).unwrap().into_bytes();
    Output {
        stdout,
        ..child.wait_with_output().unwrap()
    }
}

#[test]
fn the_terminal_saves_again_on_leaving_and_says_saved_only_if_it_is() {
    let says = |bytes: &[u8], words| String::from_utf8_lossy(bytes).contains(words);
    let home = Home::new();
    assert!(says(
        &guess_while_saving_fails(&home, true).stdout,
        "The game is saved"
    ));
    assert_eq!(home.json("play codebreaker --resume")["attempts_left"], 9);

    let failed = guess_while_saving_fails(&Home::new(), false);
    assert!(!says(&failed.stdout, "is saved") && says(&failed.stderr, "NOT saved"));
}

#[test]
#[cfg(target_os = "linux")]
fn games_count_and_export_on_a_share_with_no_locks_or_syncs() {
    let home = Home::new();
    let shim = home.path("share.so");
    let built = std::process::Command::new("rustc")
        .args([
            "--edition=2024",
            "--crate-type=cdylib",
            "tests/shims/network_share.rs",
            "-o",
        ])
        .arg(&shim)
        .status();
    assert!(built.unwrap().success());
    for arguments in ["play codebreaker --secret aecb --json", "export backup.ron"] {
        let mut command = assert_cmd::Command::from_std(home.command(arguments));
        command.env("LD_PRELOAD", &shim).write_stdin("aecb");
        command.assert().success().stderr("");
    }
    home.text("import backup.ron --data-dir other", "");
    assert_eq!([home.tally(), home.tally_in("other")], [(1, 0); 2]);
}

#[test]
fn a_hinted_clue_shows_again_on_resuming() {
    let home = Home::new();
    home.write("zoo.txt", "otter;Floats on its back");
    let start = "play hangman --words zoo.txt --difficulty hard --text";
    assert!(!home.text(start, "").contains("Floats"));
    home.text("play hangman --resume --text", "/hint");
    assert!(
        home.text("play hangman --resume --text", "")
            .contains("Floats")
    );
}

#[test]
#[cfg(unix)]
fn a_foreign_file_is_refused_from_its_first_bytes() {
    let home = Home::new();
    let mut command = home.command("import /dev/stdin");
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // More than a pipe holds, so this fails only if nobody reads it all.
    let written = child
        .stdin
        .take()
        .unwrap()
        .write_all(&b"word;clue\n".repeat(400_000));
    let output = child.wait_with_output().unwrap();
    assert!(written.is_err());
    assert!(String::from_utf8_lossy(&output.stderr).contains("not a Recreo backup"));
}
