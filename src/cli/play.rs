//! The commands that start a game, a replay or an editor, in the window or the terminal.

use super::options::Options;
use super::terminal::warn;
use super::{Failure, Session, console, setup};
use crate::external::{FileError, Launch, OpenedFile, Opening};
use crate::formats::towers::{config, paths};
use crate::model::engine::PlayerId;
use crate::model::games::{AnyGame, Kind, each_game};
use crate::model::new_game::NewGame;
use crate::model::players::{Change, Name, Player};
use crate::model::preferences::Choice;
use crate::store::{disk, recording};
use crate::text::tr;

pub(super) fn play(
    session: &mut Session,
    options: &Options,
    kind: Kind,
) -> Result<Option<Launch>, Failure> {
    options.forbid("resume", &setup::shaping())?;
    let (name, number, record) = (
        options.name("player")?,
        options.seed()?,
        options.path("record"),
    );
    let setup = if options.has("resume") {
        None
    } else {
        Some(setup::setup(session, options, kind)?)
    };
    if let Some(path) = &record {
        disk::check_writable(path)?;
    }
    let (player, opening) = match setup {
        Some(setup) => {
            let (player, name) = enrol(session, name);
            (
                player,
                Opening::Deal(NewGame {
                    player,
                    name,
                    setup,
                    number,
                }),
            )
        }
        None => {
            let player = known(session, name.as_ref());
            let games = session.store.unfinished();
            let found = player.and_then(|player| {
                let game = games
                    .iter()
                    .find(|game| game.kind() == kind && player.is(game.header().player))?;
                Some((player.id, Opening::Resume(game.header().id)))
            });
            found.ok_or_else(|| {
                Failure::Data(tr!(
                    session.text,
                    "nothing-to-resume",
                    game = session.text.kind(kind)
                ))
            })?
        }
    };
    session.store.choose(Choice::Player(player));
    let game = match &opening {
        _ if !options.has("text") && !options.has("json") => {
            return Ok(Some(Launch {
                opening,
                player: Some(player),
                record,
                language: None,
            }));
        }
        Opening::Resume(id) => Some(session.store.resume(*id)?),
        Opening::Deal(new_game) => session.store.deal(new_game),
        _ => None,
    };
    let game = game.ok_or_else(|| Failure::Data(tr!(session.text, "cause-no-words")))?;
    each_game!(AnyGame, game, game => console::play(session, *game, options.has("json"), record.as_deref()))
        .map(|()| None)
}

/// The player with this name, or the last one if no name is given.
fn known(session: &mut Session, name: Option<&Name>) -> Option<Player> {
    let roster = session.store.roster();
    name.map_or_else(
        || roster.last(session.store.preferences().player),
        |name| roster.named(name),
    )
    .cloned()
}

/// The player who is to play, added if new.
fn enrol(session: &mut Session, name: Option<Name>) -> (PlayerId, Name) {
    if let Some(player) = known(session, name.as_ref()) {
        return (player.id, player.name);
    }
    // Scripts find this name under any language.
    let (id, name) = (
        PlayerId(rand::random()),
        name.unwrap_or_else(|| Name::nearest("Player")),
    );
    session.store.change(Change::Added(id, name.clone()));
    (id, name)
}

pub(super) fn replay(session: &mut Session, options: &Options) -> Result<Option<Launch>, Failure> {
    let (path, pause) = (options.file()?, options.pause()?);
    let game = recording::read(&path)?;
    if options.has("text") || options.has("json") {
        each_game!(AnyGame, game, game => console::replay(session.text, &game, options.has("json"), pause.unwrap_or(1000)))
            .map(|()| None)
    } else {
        let pause = pause.or(options.is_pair("file").then_some(1000));
        Ok(Some(Launch {
            opening: Opening::Watch(game, pause),
            ..Launch::default()
        }))
    }
}

/// An editor on a file, which starts from what the file holds if that can be read.
pub(super) fn editor(
    session: &Session,
    options: &Options,
    command: &str,
) -> Result<Opening, Failure> {
    fn or_blank<T: Default>(session: &Session, read: Result<T, FileError>) -> T {
        if let Some(error) = read.as_ref().err().filter(|error| !error.is_missing()) {
            warn(&session.text.file_error(error));
        }
        read.unwrap_or_default()
    }
    let path = options.file()?;
    Ok(Opening::Edit(if command == "crear_camino" {
        OpenedFile::Paths(path.clone(), or_blank(session, paths::read(&path)))
    } else {
        OpenedFile::Config(path.clone(), or_blank(session, config::read(&path)))
    }))
}
