//! `play`: a new or a resumed game, in the window or the terminal.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{
    AnyGameArgs, RawValue, SetupArgs, any_path, conflicting_with_setup, help_text,
};
use crate::cli::console::{self, FormatArgs};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::external::{Launch, Opening};
use crate::model::engine::{GameId, PlayerId};
use crate::model::games::{AnyGame, Kind, Setup, each_game, each_kind};
use crate::model::history::Change;
use crate::model::new_game::NewGame;
use crate::model::players::{Name, Player};
use crate::model::preferences::Choice;
use crate::store::{Store, disk};
use crate::text::{Text, tr};

/// The name of a first player who gave none. It is not translated, so that scripts can find it.
const DEFAULT_PLAYER: &str = "Player";

/// Leads to the file that moves are read from, where the system has such a name.
const STANDARD_INPUT: &str = "/dev/stdin";

/// The arguments of `play`.
#[derive(Args)]
#[command(mut_arg("resume", conflicting_with_setup::<AnyGameArgs>))]
#[command(mut_arg("assignment", conflicting_with_setup::<AnyGameArgs>))]
pub struct PlayArgs {
    #[arg(help = game_keys(help_text()))]
    game: RawValue,

    #[command(flatten)]
    options: PlayOptions,

    #[command(flatten)]
    setup: SetupArgs<AnyGameArgs>,

    #[arg(long, conflicts_with_all = ["resume", "seed", "words", "category"])]
    #[arg(help = tr!(help_text(), "option-secret"))]
    secret: Option<RawValue>,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["secret", "seed"])]
    #[arg(help = tr!(help_text(), "option-assignment"))]
    assignment: Option<RawValue>,
}

/// What the options have chosen in place of leaving the secret to chance.
#[derive(Clone, Copy, Default)]
pub struct Chosen<'a> {
    secret: Option<&'a RawValue>,
    assignment: Option<&'a RawValue>,
}

/// The options that say who plays and where, whatever the game.
#[derive(Args)]
pub struct PlayOptions {
    #[arg(long, value_name = "NAME", help = tr!(help_text(), "option-player"))]
    player: Option<RawValue>,

    #[arg(long, value_name = "N", help = tr!(help_text(), "option-seed"))]
    seed: Option<RawValue>,

    #[arg(long, value_name = "FILE", value_parser = any_path())]
    #[arg(help = tr!(help_text(), "option-record"))]
    pub record: Option<PathBuf>,

    #[arg(long, conflicts_with = "seed", help = tr!(help_text(), "option-resume"))]
    pub resume: bool,

    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(context: &mut Context, args: &PlayArgs) -> Result<Option<Launch>, CommandError> {
    let chosen = Chosen {
        secret: args.secret.as_ref(),
        assignment: args.assignment.as_ref(),
    };
    each_kind!(args.game.game(context.text)?, R => {
        let setup_args = args.setup.for_game::<R>(context.text)?;
        start::<R>(context, &args.options, &setup_args, chosen)
    })
}

/// Plays a game in the terminal, or returns how the window is to open on it.
pub fn start<R: CliGame>(
    context: &mut Context,
    options: &PlayOptions,
    setup_args: &SetupArgs<R::Args>,
    chosen: Chosen,
) -> Result<Option<Launch>, CommandError> {
    let text = context.text;
    let name = match &options.player {
        Some(player) => Some(player.name(text)?),
        None => None,
    };
    let number = match &options.seed {
        Some(seed) => Some(seed.seed(text)?),
        None => None,
    };
    let setup = if let Some(assignment) = chosen.assignment {
        let player = find_player(&mut context.store, name.as_ref());
        Some(R::assigned_setup(context, assignment, player.as_ref())?)
    } else if options.resume {
        None
    } else {
        Some(R::setup(context, setup_args, chosen.secret)?)
    };
    if let Some(path) = &options.record {
        let mut inputs = R::input_files(setup_args);
        inputs.push(STANDARD_INPUT.into());
        context.store.check_output(path, &inputs)?;
        disk::check_writable(path)?;
    }

    // Only now that every option has been checked may a player be added.
    let start = match setup {
        Some(setup) => {
            let mut new_game = new_game(&mut context.store, name, setup, number);
            R::suit_player(&mut context.store, setup_args, &mut new_game);
            match begun_task(&mut context.store, &new_game) {
                Some(id) => Start::Resume(new_game.player, id),
                None => Start::Deal(new_game),
            }
        }
        None => latest_unfinished(context, name.as_ref(), R::KIND)?,
    };
    context.store.choose(None, Choice::Player(start.player()));

    let Some(format) = options.format.chosen() else {
        return Ok(Some(start.launch(options.record.clone())));
    };
    let game = start.open(context)?;
    let record = options.record.as_deref();
    each_game!(AnyGame, game, game => console::play(context, *game, format, record))?;
    Ok(None)
}

/// The game that is about to be played.
enum Start {
    Deal(NewGame),
    Resume(PlayerId, GameId),
}

impl Start {
    fn player(&self) -> PlayerId {
        match self {
            Self::Deal(new_game) => new_game.player,
            Self::Resume(player, _) => *player,
        }
    }

    /// Leaves the game for the window to open.
    fn launch(self, record: Option<PathBuf>) -> Launch {
        let player = Some(self.player());
        let opening = match self {
            Self::Deal(new_game) => Opening::Deal(new_game),
            Self::Resume(_, id) => Opening::Resume(id),
        };
        Launch {
            opening,
            player,
            record,
            ..Launch::default()
        }
    }

    /// Opens the game now, for the terminal.
    fn open(self, context: &mut Context) -> Result<AnyGame, CommandError> {
        match self {
            Self::Deal(new_game) => {
                let game = context.store.deal(&new_game);
                game.ok_or_else(|| CommandError::Data(tr!(context.text, "cause-no-words")))
            }
            Self::Resume(_, id) => Ok(context.store.resume(id)?),
        }
    }
}

/// A request to deal a game to a player, who is added if new.
fn new_game(store: &mut Store, name: Option<Name>, setup: Setup, number: Option<u64>) -> NewGame {
    let (player, name) = match find_player(store, name.as_ref()) {
        Some(known) => (known.id, known.name),
        None => {
            let id = PlayerId(rand::random());
            let name = name.unwrap_or_else(|| Name::nearest(DEFAULT_PLAYER));
            store.change(Change::Added(id, name.clone()));
            (id, name)
        }
    };
    NewGame {
        player,
        name,
        setup,
        number,
        day: None,
    }
}

/// The unfinished game for the same word of an assignment, which dealing afresh would let a pupil escape.
fn begun_task(store: &mut Store, new_game: &NewGame) -> Option<GameId> {
    let task = new_game.setup.task()?;
    let roster = store.roster();
    let player = roster.get(new_game.player)?;
    let games = store.unfinished();
    let mut headers = games.iter().map(AnyGame::header);
    let begun = headers.find(|header| {
        player.is(header.player) && header.task.is_some_and(|other| other.is_same_try(task))
    });
    begun.map(|header| header.id)
}

/// The game of this kind that a player started last and has not finished.
fn latest_unfinished(
    context: &mut Context,
    name: Option<&Name>,
    kind: Kind,
) -> Result<Start, CommandError> {
    let player = find_player(&mut context.store, name);
    for game in context.store.unfinished() {
        if let Some(player) = &player
            && player.is(game.header().player)
            && game.kind() == kind
        {
            return Ok(Start::Resume(player.id, game.header().id));
        }
    }
    let text = context.text;
    let message = tr!(text, "nothing-to-resume", game = text.kind(kind));
    Err(CommandError::Data(message))
}

/// The player with this name, or the last one to play if no name is given.
fn find_player(store: &mut Store, name: Option<&Name>) -> Option<Player> {
    let roster = store.roster();
    let player = match name {
        Some(name) => roster.named(name),
        None => roster.last(store.preferences().player),
    };
    player.cloned()
}

/// The games' names as alternatives: "a, b or c".
fn game_keys(text: Text) -> String {
    let mut keys: Vec<_> = Kind::ALL.iter().map(|kind| kind.key()).collect();
    let last = keys.pop().unwrap_or_default();
    tr!(text, "argument-game", others = keys.join(", "), last = last)
}
