//! `ranking`: who has done best in one setup of a game, or of every game.

mod output;
mod table;

use clap::Args;

use crate::cli::args::{AnyGameArgs, LegacyGame, RawValue, SetupArgs, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::cli::legacy::RankingPairs;
use crate::model::games::{Kind, Listed, RankingKey, each_kind};
use crate::model::input::Limits;
use crate::model::stats::ranking;
use crate::text::{Text, tr};
use table::Table;

const TOP_LIMITS: Limits = Limits::new(1, 1_000_000_000);

/// The arguments of `ranking`.
#[derive(Args)]
pub struct RankingArgs {
    #[arg(value_name = "GAME | listar=N | config=F")]
    #[arg(help = tr!(help_text(), "argument-ranking"))]
    pairs: Vec<RawValue>,

    #[arg(long, value_name = "N", help = tr!(help_text(), "option-top"))]
    top: Option<RawValue>,

    #[arg(long, help = tr!(help_text(), "option-form"))]
    form: bool,
    #[arg(long, conflicts_with = "form", help = tr!(help_text(), "option-best"))]
    best: bool,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,

    #[arg(long, conflicts_with = "json", help = tr!(help_text(), "option-csv"))]
    csv: bool,

    #[command(flatten)]
    setup: SetupArgs<AnyGameArgs>,
}

/// Which games are ranked. The JSON and the CSV of every game also say which is which.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    OneGame(Kind),
    EveryGame,
}

pub fn run(context: &mut Context, mut args: RankingArgs) -> Result<(), CommandError> {
    let text = context.text;
    let pairs = RankingPairs::read(text, &args.pairs)?;
    args.setup.legacy_config = pairs.config.clone();
    let top = match pairs.top.as_ref().or(args.top.as_ref()) {
        Some(top) => top.number(text, TOP_LIMITS)?,
        None => usize::MAX,
    };
    let scope = scope(text, &pairs, &args.setup)?;
    let keys = ranking_keys(context, scope, &args.setup)?;

    let history = context.store.history();
    let results: Vec<_> = history.results().cloned().collect();
    let roster = history.digest().into_roster();
    let mut tables = Vec::new();
    for key in keys {
        tables.push(if args.form {
            Table::by_form(text, &results, &roster, key, top)
        } else if args.best {
            Table::of_games(text, &ranking::by_best(&results, &roster, &key), key, top)
        } else {
            Table::of_games(text, &ranking::by_game(&results, &roster, &key), key, top)
        });
    }

    if args.json {
        output::print_json(&tables, scope)
    } else if args.csv {
        output::print_csv(&tables, scope)
    } else {
        output::print_text(text, &tables)
    }
}

/// Which games the arguments mean. Only the C version's game may be implied by its options.
fn scope(
    text: Text,
    pairs: &RankingPairs,
    setup: &SetupArgs<AnyGameArgs>,
) -> Result<Scope, CommandError> {
    if let Some(game) = &pairs.game {
        let ranked = Vec::from_iter(Kind::with_records());
        Ok(Scope::OneGame(
            game.one_of(text, &ranked, |kind| kind.key())?,
        ))
    } else if pairs.top.is_some() || setup.has_options_of(LegacyGame::KIND) {
        Ok(Scope::OneGame(LegacyGame::KIND))
    } else if Kind::ALL.iter().any(|&kind| setup.has_options_of(kind)) {
        Err(CommandError::missing(text, "GAME"))
    } else {
        Ok(Scope::EveryGame)
    }
}

/// The ranking that the options pick, for each game in the scope.
fn ranking_keys(
    context: &mut Context,
    scope: Scope,
    args: &SetupArgs<AnyGameArgs>,
) -> Result<Vec<RankingKey>, CommandError> {
    let text = context.text;
    if let Scope::OneGame(kind) = scope {
        let setup = each_kind!(kind, R => R::setup(context, &args.for_game::<R>(text)?, None))?;
        return Ok(vec![setup.ranking_key()]);
    }
    let mut keys = Vec::new();
    for &kind in Kind::GAMES {
        let setup = each_kind!(kind, R => R::overview_setup(context, &args.for_game::<R>(text)?))?;
        keys.push(setup.ranking_key());
    }
    Ok(keys)
}
