//! From options to the setup of a game.

use std::sync::Arc;

use super::options::Options;
use super::terminal::warn;
use super::{Failure, Session, words};
use crate::external::FileError;
use crate::external::towers::SetupError;
use crate::formats::towers::{config, paths};
use crate::model::codebreaker::{Board, Dimension};
use crate::model::engine::Difficulty;
use crate::model::games::{Kind, Setup};
use crate::model::hangman::{Source, Word, WordList, builtin, fold};
use crate::model::input::excerpt;
use crate::model::language::Language;
use crate::model::towers::{Config, Draft, Routes};
use crate::text::{Text, tr};

const BOARD: [&str; 4] = ["length", "letters", "attempts", "repeats"];
const WORDS: [&str; 2] = ["category", "words"];
const TOWERS: [&str; 2] = ["config", "paths"];

/// Every option that shapes a game.
pub fn shaping() -> Vec<&'static str> {
    [
        &BOARD[..],
        &WORDS,
        &TOWERS,
        &["difficulty", "secret", "seed"],
    ]
    .concat()
}

pub(super) fn setup(
    session: &mut Session,
    options: &Options,
    kind: Kind,
) -> Result<Setup, Failure> {
    let text = session.text;
    let foreign = match kind {
        Kind::CodeBreaker => [&WORDS[..], &TOWERS].concat(),
        Kind::Hangman => [&BOARD[..], &TOWERS].concat(),
        Kind::Towers => [&BOARD[..], &WORDS, &["secret"]].concat(),
    };
    options.refuse(kind.key(), &foreign)?;
    let difficulty = difficulty(options, kind)?.unwrap_or_default();
    Ok(match kind {
        Kind::CodeBreaker => {
            let board = board(text, options, || session.store.board())?;
            Setup::CodeBreaker(
                board,
                options.read("secret", |typed| {
                    board.read(typed).map_err(|why| text.guess_rejection(why))
                })?,
            )
        }
        Kind::Hangman => {
            let source = source(session, options)?;
            Setup::Hangman(source.config(difficulty, text.0), source)
        }
        Kind::Towers => Setup::Towers(Box::new(towers(text, options, difficulty)?)),
    })
}

pub(super) fn difficulty(options: &Options, kind: Kind) -> Result<Option<Difficulty>, Failure> {
    let named = kind
        .difficulties()
        .iter()
        .filter(|difficulty| **difficulty != Difficulty::Custom);
    options.choice(
        "difficulty",
        &named
            .map(|difficulty| (difficulty.key(), *difficulty))
            .collect::<Vec<_>>(),
    )
}

/// Explicit options over `--difficulty`, over the `usual` board.
pub(super) fn board(
    text: Text,
    options: &Options,
    usual: impl FnOnce() -> Board,
) -> Result<Board, Failure> {
    let base = difficulty(options, Kind::CodeBreaker)?.map_or_else(usual, Board::preset);
    let typed = Dimension::ALL.map(|dimension| {
        options
            .word(dimension.key())
            .unwrap_or(base.typed()[dimension as usize].clone())
    });
    Board::parse(
        typed.each_ref().map(String::as_str),
        base.repeats() || options.has("repeats"),
    )
    .map_err(|errors| {
        Failure::Usage(format!(
            "--{}: {}",
            errors[0].dimension().key(),
            text.board_error(&errors[0])
        ))
    })
}

fn source(session: &mut Session, options: &Options) -> Result<Source, Failure> {
    let text = session.text;
    if let Some(word) = options.read("secret", |typed| {
        Word::new(typed).map_err(|error| text.word_error(error))
    })? {
        return Ok(Source::secret(word, None));
    }
    let file = options
        .path("words")
        .map(|path| words::playable(text, &path))
        .transpose()?
        .map(Arc::new);
    let Some(wanted) = options.word("category") else {
        return Ok(file.map_or_else(
            || Source::built_in(text.0, None),
            |list| Source::List(list, None),
        ));
    };
    let plain = |name: &str| {
        name.trim()
            .chars()
            .map(|c| fold(c).unwrap_or(c))
            .collect::<String>()
    };
    let is_wanted = |name: &str| plain(name) == plain(&wanted);
    let within = |list: &Arc<WordList>| {
        let category = list
            .categories()
            .into_iter()
            .find(|category| is_wanted(category.0))
            .map(|category| category.0.to_owned());
        (category.is_some() || is_wanted(list.name.as_str()))
            .then(|| Source::List(list.clone(), category))
    };
    let found = match &file {
        Some(list) => within(list),
        None => {
            let mut names = Language::all().iter().copied().flat_map(builtin::names);
            let key = names
                .find(|(key, name)| is_wanted(key) || is_wanted(name))
                .map(|(key, _)| Some(key));
            let own = session
                .store
                .library()
                .into_iter()
                .map(Arc::new)
                .find_map(|list| within(&list));
            let any = (is_wanted("any") || is_wanted("cualquiera")).then_some(None);
            own.or(key.or(any).map(|key| Source::built_in(text.0, key)))
        }
    };
    found.ok_or_else(|| Failure::Usage(tr!(text, "usage-category", typed = excerpt(&wanted))))
}

fn towers(text: Text, options: &Options, difficulty: Difficulty) -> Result<Config, Failure> {
    let mut notices = Vec::new();
    let file = options.path("config");
    let draft = match file.as_deref().map(config::read) {
        Some(Err(error)) if error.is_missing() && options.is_pair("config") => {
            notices.push(FileError {
                kind: SetupError::DefaultConfig.into(),
                ..error
            });
            Some(Draft::default())
        }
        read => read.transpose()?,
    };
    let routes = match (options.path("paths"), &draft) {
        (Some(path), _) => paths::load(&path, &mut notices)?,
        (None, Some(draft)) => config::routes(draft, file.as_deref(), &mut notices)?,
        (None, None) => Routes::default(),
    };
    notices
        .iter()
        .for_each(|notice| warn(&text.file_error(notice)));
    Ok(draft
        .map_or_else(
            || Config::preset(difficulty),
            |draft| Config::resolve(&draft, Routes::default()),
        )
        .with_routes(routes))
}
