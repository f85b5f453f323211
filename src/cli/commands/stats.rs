//! `stats`: the games that each player has won and lost.

use clap::Args;
use serde::Serialize;

use crate::cli::args::{RawValue, help_text};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::json::{self, ByKey};
use crate::cli::terminal::print_line;
use crate::model::games::Kind;
use crate::model::players::{Name, Player, Tally};
use crate::text::{Text, tr};

/// The arguments of `stats`.
#[derive(Args)]
pub struct StatsArgs {
    #[arg(long, value_name = "NAME", help = tr!(help_text(), "option-player"))]
    player: Option<RawValue>,

    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

pub fn run(context: &mut Context, args: &StatsArgs) -> Result<(), CommandError> {
    let text = context.text;
    let roster = context.store.history().digest().into_roster();
    let players = match &args.player {
        Some(name) => vec![name.player(text, &roster)?],
        None => roster.present().collect(),
    };

    if args.json {
        let players = players.into_iter().map(PlayerJson::new).collect();
        return json::print(&StatsJson { players });
    }
    if players.is_empty() {
        return print_line(&tr!(text, "no-players"));
    }
    for player in players {
        print_player(text, player)?;
    }
    Ok(())
}

/// Prints a player's tally, then that of each game played, and under it that of each difficulty.
fn print_player(text: Text, player: &Player) -> Result<(), CommandError> {
    print_line(&format!("{}: {}", player.name, text.tally(player.total())))?;
    for (&kind, by_difficulty) in player.tallies.iter().filter(|(kind, _)| kind.has_records()) {
        let tally = text.tally(player.tally(kind));
        print_line(&format!("  {}: {tally}", text.kind(kind)))?;
        for (&difficulty, &tally) in by_difficulty {
            let tally = text.tally(tally);
            print_line(&format!("    {}: {tally}", text.difficulty(difficulty)))?;
        }
    }
    Ok(())
}

/// The answer of `stats --json`.
#[derive(Serialize)]
struct StatsJson<'a> {
    players: Vec<PlayerJson<'a>>,
}

/// One player's tallies.
#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a Name,
    #[serde(flatten)]
    total: Tally,
    /// Every game, played or not.
    games: ByKey<Tally>,
    /// For every game, the difficulties played.
    difficulties: ByKey<ByKey<Tally>>,
    /// These count in none of the others.
    puzzles: Tally,
}

impl<'a> PlayerJson<'a> {
    fn new(player: &'a Player) -> Self {
        let mut games = ByKey::new();
        let mut difficulties = ByKey::new();
        for &kind in Kind::GAMES {
            let mut played = ByKey::new();
            if let Some(by_difficulty) = player.tallies.get(&kind) {
                for (difficulty, &tally) in by_difficulty {
                    played.push(difficulty.key(), tally);
                }
            }
            games.push(kind.key(), player.tally(kind));
            difficulties.push(kind.key(), played);
        }
        Self {
            name: &player.name,
            total: player.total(),
            games,
            difficulties,
            puzzles: player.tally(Kind::Puzzle),
        }
    }
}
