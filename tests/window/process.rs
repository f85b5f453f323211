//! Programs that run beside a test, and waiting for what they do.

use std::process::{Child, Command};
use std::time::Duration;

use crate::common::Home;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A command from words split at spaces.
pub fn command(words: &str) -> Command {
    let mut words = words.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).env("LC_ALL", "C.UTF-8");
    command
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    output.status.success().then_some(text)
}

/// Waits for something that the window does in its own time.
pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..600).find_map(|_| {
        look().or_else(|| {
            std::thread::sleep(Duration::from_millis(50));
            None
        })
    });
    found.unwrap_or_else(|| panic!("never saw {what}"))
}

impl Home {
    /// The text of the open game's save.
    pub fn open_save(&self) -> Option<String> {
        let files = self.path("data/games/open").read_dir().ok()?.flatten();
        let mut saves = files.filter(|entry| entry.path().extension().is_some_and(|e| e == "ron"));
        std::fs::read_to_string(saves.next()?.path()).ok()
    }

    /// The secret of the open game of Code Breaker, from its save.
    pub fn secret(&self) -> String {
        until("a saved game", || {
            let save = self.open_save()?;
            let secret = save.split("deal: \"").nth(1)?.split('"').next()?;
            Some(secret.to_lowercase())
        })
    }

    /// Waits for everyone's wins and losses to come to this.
    pub fn expect(&self, tally: (u64, u64)) {
        until(&format!("a tally of {tally:?}"), || {
            (self.tally() == tally).then_some(())
        });
    }
}
