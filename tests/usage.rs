//! How the program is called, against the real binary: options, mistakes, help and surroundings.

mod common;

use common::Home;

#[test]
fn options_override_the_difficulty_which_overrides_the_settings() {
    let home = Home::new();
    assert_eq!(home.json("play codebreaker")["letters"], 6);
    let edited = home
        .read("data/settings.ron")
        .replace("attempts: 10", "attempts: 3");
    home.write("data/settings.ron", &edited);
    let attempts =
        |options: &str| home.json(&format!("play codebreaker {options}"))["attempts_left"].clone();
    assert_eq!(
        [
            "",
            "--difficulty expert",
            "--difficulty expert --attempts 7"
        ]
        .map(attempts),
        [3, 12, 7]
    );
    assert_eq!(home.read("data/settings.ron"), edited);
}

#[test]
fn bad_usage_has_status_two_and_names_its_cause_in_either_language() {
    let home = Home::new();
    home.fails(
        "play codebreaker --text --length cinco",
        2,
        &["cinco", "2 to 26"],
    );
    home.fails(
        "play codebreaker --text --attempts -10 --lang es",
        2,
        &["-10", "de 1 a 99"],
    );
    home.fails(
        "play codebreaker --text --length 7",
        2,
        &["--letters", "7 to 26"],
    );
    home.fails("play chess", 2, &["chess", "hangman"]);
    home.fails("play hangman --text --repeats", 2, &["--repeats"]);
    home.fails("--lang es stast", 2, &["stast", "¿Querías decir stats?"]);
    for command in [
        "crear_camino",
        "crear_configuracion",
        "poneme_la_repe",
        "poneme_la_repe velocidad=1",
        "jugar fecha=1",
    ] {
        home.fails(command, 2, &[]);
    }
    assert!(!home.path("data/history.log").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_one_line_suggests_the_terminal() {
    let home = Home::new();
    for display in ["", "no-such-display"] {
        let output = home.command("").env("DISPLAY", display).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1)
                && message.lines().count() == 1
                && message.contains("--text"),
            "{message}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = home.command("words list").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// macOS is left out because its file systems refuse such names.
#[test]
#[cfg(all(unix, not(target_os = "macos")))]
fn paths_need_not_be_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    let path = |name: &[u8]| home.path("").join(OsStr::from_bytes(name));
    let run = |command: &str, more: &[&[u8]]| {
        let output = home
            .command(command)
            .args(more.iter().map(|bytes| OsStr::from_bytes(bytes)))
            .output()
            .unwrap();
        assert!(output.status.success(), "{command}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    std::fs::write(path(b"words\xff"), "sol\n").unwrap();
    run(
        "play hangman --json --player Ana",
        &[
            b"--data-dir=data\xff",
            b"--words=words\xff",
            b"--record",
            b"game\xff",
        ],
    );
    assert!(path(b"data\xff/history.log").exists() && !home.path("data").exists());
    assert!(run("stats", &[b"--data-dir", b"data\xff"]).contains("Ana"));
    run("replay --json", &[b"game\xff"]);
}

#[test]
fn the_language_is_found_after_a_mistake_or_a_request_for_help() {
    let home = Home::new();
    home.fails("stast --lang es", 2, &["¿Querías decir stats?"]);
    home.fails("stats --bogus --lang=es", 2, &["no se esperaba"]);
    home.fails("stats --lang xx", 2, &["--lang", "en, "]);
    let help = home.text("--lang en play --help --lang es", "");
    for words in ["Uso: recreo play", "Opciones:", "Permite repetir letras"] {
        assert!(help.contains(words), "{help}");
    }
}

#[test]
fn options_that_exclude_each_other_are_both_named() {
    let home = Home::new();
    for (command, names) in [
        ("play hangman --text --json", ["--text", "--json"]),
        ("ranking --csv --json", ["--csv", "--json"]),
        ("play hangman --secret a --seed 1", ["--secret", "--seed"]),
        ("play hangman --secret a --words b", ["--secret", "--words"]),
        ("play towers --resume --paths a", ["--resume", "--paths"]),
        ("play towers --secret a", ["--secret", "towers"]),
        ("jugar --resume config=a", ["--resume", "--config"]),
        ("ranking hangman config=a", ["--config", "hangman"]),
    ] {
        home.fails(command, 2, &names);
    }
}

#[test]
fn only_the_last_of_a_repeated_option_counts() {
    let home = Home::new();
    let start = home.json("play codebreaker --seed x --seed 1 --attempts 0 --attempts 3");
    assert_eq!(start["attempts_left"], 3);
}

#[test]
fn any_category_can_be_asked_for_in_either_language() {
    let home = Home::new();
    let expected = home.json("play hangman --seed 5");
    for word in ["any", "Cualquiera"] {
        let start = home.json(&format!("play hangman --seed 5 --category {word}"));
        assert_eq!(start, expected);
    }
}

#[test]
fn the_manual_and_the_completions_reach_every_option() {
    let home = Home::new();
    for what in ["man", "bash", "zsh", "fish", "powershell"] {
        let output = home.text(&format!("generate {what}"), "");
        for word in ["poneme_la_repe", "layout", "repeats", "category", "paths"] {
            assert!(output.contains(word), "{what} lacks {word}");
        }
    }
}

#[test]
fn the_notices_have_recreos_licence_and_those_of_its_libraries_and_font() {
    let notices = Home::new().text("generate notices", "");
    for words in [
        "The Recreo project",
        "iced_core",
        "Apache License",
        "Fira Sans",
    ] {
        assert!(notices.contains(words), "{words}");
    }
}
