//! The command line. `docs/commands.md` is its contract.

mod coach;
mod console;
mod grammar;
mod options;
mod play;
mod records;
mod setup;
mod terminal;
mod words;

use std::ffi::OsString;
use std::path::Path;

use options::Options;
pub use terminal::warn;

use crate::external::{FileError, Launch, Opening};
use crate::model::games::Kind;
use crate::model::language::Language;
use crate::store::Store;
use crate::text;
use crate::text::Text;

/// What is left to do once the arguments have been dealt with.
pub enum Next {
    Exit(u8),
    Window(Box<(Store, Launch)>),
}

/// Why a command stopped early.
enum Failure {
    /// The command was written wrongly: status 2.
    Usage(String),
    /// A bad file: status 1.
    File(FileError),
    /// Bad data of another kind: status 1.
    Data(String),
    /// Nobody is reading any more, which is no fault.
    Closed,
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// What every command works with.
struct Session {
    store: Store,
    text: Text,
}

impl Session {
    /// Prints what the store has had to say.
    fn report(&mut self) {
        self.store
            .take_warnings()
            .iter()
            .for_each(|error| warn(&self.text.file_error(error)));
    }
}

/// Runs a command, or says how to open the window.
pub fn run(arguments: &[OsString]) -> Next {
    #[cfg(windows)]
    terminal::attach_console();
    // Help and usage errors are in the player's language, so these two are needed before parsing.
    let folder =
        options::early(arguments, "--data-dir").or_else(|| std::env::var_os("RECREO_DATA_DIR"));
    let language =
        options::early(arguments, "--lang").and_then(|code| Language::of_locale(code.to_str()?));
    let mut store = Store::new(
        folder
            .as_deref()
            .filter(|folder| !folder.is_empty())
            .map(Path::new),
    );
    if arguments.len() <= 1 {
        return Next::Window(Box::new((store, Launch::default())));
    }
    let text = Text(
        language
            .or_else(|| store.preferences().language)
            .unwrap_or_else(text::system_language),
    );
    let mut session = Session { store, text };
    let (status, message) = match dispatch(&mut session, arguments) {
        Ok(Some(launch)) => {
            return Next::Window(Box::new((session.store, Launch { language, ..launch })));
        }
        Ok(None) | Err(Failure::Closed) => (0, None),
        Err(Failure::File(error)) => (1, Some(text.file_error(&error))),
        Err(Failure::Data(message)) => (1, Some(message)),
        Err(Failure::Usage(message)) => (2, Some(message)),
    };
    session.report();
    message.as_deref().map(warn);
    Next::Exit(status)
}

fn dispatch(session: &mut Session, arguments: &[OsString]) -> Result<Option<Launch>, Failure> {
    let Some((command, options)) = Options::parse(session.text, arguments)? else {
        return Ok(None);
    };
    let window = |opening| {
        Ok(Some(Launch {
            opening,
            ..Launch::default()
        }))
    };
    let done = match command.as_str() {
        "play" => {
            return play::play(
                session,
                &options,
                options.game()?.unwrap_or(Kind::CodeBreaker),
            );
        }
        "jugar" => return play::play(session, &options, Kind::Towers),
        "replay" | "poneme_la_repe" => return play::replay(session, &options),
        "crear_camino" | "crear_configuracion" => {
            return window(play::editor(session, &options, &command)?);
        }
        "stats" => records::stats(session, &options),
        "ranking" => records::ranking(session, &options),
        "export" => records::export(session, &options),
        "import" => records::import(session, &options),
        "words check" => words::check(session, &options),
        "words import" => words::import(session, &options),
        "words list" => words::list(session, &options),
        "hint" => coach::hint(session, &options),
        "review" => coach::review(session, &options),
        "solve" => coach::solve(session, &options),
        "generate" => grammar::generate(session.text, options.word("what").unwrap_or_default()),
        _ => return window(options.path("file").map_or(Opening::Home, Opening::File)),
    };
    done.map(|()| None)
}
