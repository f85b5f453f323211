//! Running the real binary on a data folder of its own.

// Each test program uses only some of this.
#![allow(dead_code)]

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A working folder, with the data folder inside it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with arguments split at spaces, in English and with no display.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_recreo"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("RECREO_DATA_DIR", self.path("data"));
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "DBUS_SESSION_BUS_ADDRESS",
            "LANGUAGE",
            "LC_MESSAGES",
            "LANG",
        ] {
            command.env_remove(name);
        }
        command.env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Output {
        assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap()
    }

    /// The standard output of a command that must succeed.
    pub fn text(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// The objects that a command prints with `--json`.
    pub fn lines(&self, arguments: &str, input: &str) -> Vec<Value> {
        self.text(&format!("{arguments} --json"), input)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.lines(arguments, "").remove(0)
    }

    /// Checks that a command fails with this status and mentions each of `words`.
    pub fn fails(&self, arguments: &str, status: i32, words: &[&str]) {
        let output = self.run(arguments, "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments}: {message}");
        assert!(
            words.iter().all(|word| message.contains(word)),
            "{arguments}: {message}"
        );
    }

    /// Wins some games of Code Breaker, with more options for `play`.
    pub fn win(&self, options: &str, games: usize) {
        for _ in 0..games {
            self.lines(&format!("play codebreaker --secret aecb {options}"), "aecb");
        }
    }

    /// Copies a file or a folder, over whatever is there.
    pub fn copy(&self, from: &str, to: &str) {
        copy(&self.path(from), &self.path(to));
    }

    /// Makes saving a game fail, as a full disk would, even for a user who may write anywhere.
    pub fn block_saving(&self) {
        std::fs::rename(self.path("data/games"), self.path("games")).unwrap();
        self.write("data/games", "");
    }

    pub fn allow_saving(&self) {
        std::fs::remove_file(self.path("data/games")).unwrap();
        std::fs::rename(self.path("games"), self.path("data/games")).unwrap();
    }

    /// Everyone's games won and lost.
    pub fn tally(&self) -> (u64, u64) {
        self.tally_in("data")
    }

    /// The same in another data folder.
    pub fn tally_in(&self, folder: &str) -> (u64, u64) {
        let stats = self.json(&format!("stats --data-dir {folder}"));
        let sum = |field| {
            stats["players"]
                .as_array()
                .unwrap()
                .iter()
                .map(|player| player[field].as_u64().unwrap())
                .sum()
        };
        (sum("won"), sum("lost"))
    }
}

/// Copies a file or a folder, over whatever is there.
pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        std::fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().flatten() {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        std::fs::copy(from, to).unwrap();
    }
}

/// One field of each object.
pub fn column(objects: &[Value], field: &str) -> Value {
    objects.iter().map(|object| object[field].clone()).collect()
}

/// How many categories `words list` shows before the player's own: 26 for each language.
pub fn built_in_categories() -> usize {
    26 * std::fs::read_dir("resources/i18n").unwrap().count()
}
