//! `campaign`, which lists a player's stars, and maps played in the terminal.

use clap::Args;
use serde::Serialize;

use super::json::StateJson;
use super::{console, map, moves};
use crate::cli::args::{RawValue, SetupArgs, help_text};
use crate::cli::console::{Advice, LineError, Moment};
use crate::cli::context::Context;
use crate::cli::error::CommandError;
use crate::cli::game::CliGame;
use crate::cli::json;
use crate::cli::terminal::print_line;
use crate::model::games::{Kind, Setup};
use crate::model::new_game::NewGame;
use crate::model::progress::Progress;
use crate::model::towers::campaign::{MapNumber, RECRUIT_COST, REPAIR, Stars, Wave};
use crate::model::towers::{
    Battle, Campaign, Cell, Move, Order, Phase, Race, Rejection, STARS, Terrain,
};
use crate::store::Store;
use crate::text::{GameText, Text, tr};

/// The arguments of `campaign`.
#[derive(Args)]
pub struct CampaignArgs {
    #[arg(long, value_name = "NAME", help = tr!(help_text(), "option-player"))]
    player: Option<RawValue>,
    #[arg(long, help = tr!(help_text(), "option-json"))]
    json: bool,
}

/// The answer of `campaign --json`.
#[derive(Serialize)]
struct MapsJson {
    maps: Vec<MapJson>,
}

/// One map, and a player's stars on it.
#[derive(Serialize)]
struct MapJson {
    map: MapNumber,
    name: String,
    stars: usize,
    open: bool,
}

pub fn run(context: &mut Context, args: &CampaignArgs) -> Result<(), CommandError> {
    let text = context.text;
    let history = context.store.history();
    let roster = history.shown_players();
    let player = match &args.player {
        Some(name) => Some(name.player(text, &roster)?),
        None => roster.last(context.store.preferences().player),
    };
    let progress = Progress::of(history.into_results());
    let stars = Stars::of(
        &player
            .map(|player| progress.own(player))
            .unwrap_or_default(),
    );
    let entry = |map| MapJson {
        map,
        name: text.map_name(map),
        stars: stars.on(map),
        open: stars.is_open(map),
    };
    let maps: Vec<_> = MapNumber::all().map(entry).collect();
    if args.json {
        return json::print(&MapsJson { maps });
    }

    let total = tr!(text, "label-stars", n = stars.total(), of = Stars::MOST);
    let heading = player.map_or(Campaign::name(text), |player| player.name.to_string());
    print_line(&format!("{heading}: {total}"))?;
    for MapJson {
        map,
        name,
        stars,
        open,
    } in maps
    {
        let state = if open {
            tr!(text, "label-stars", n = stars, of = STARS)
        } else {
            tr!(text, "map-locked")
        };
        print_line(&format!("{:>4}. {name}: {state}", map.get()))?;
    }
    Ok(())
}

/// The option that picks a map.
#[derive(Args)]
pub struct MapArgs {
    #[arg(long, value_name = "N", help = tr!(help_text(), "option-map"))]
    map: Option<RawValue>,
}

/// A state of a map in JSON Lines.
#[derive(Serialize)]
struct CampaignJson<'a> {
    #[serde(flatten)]
    battle: StateJson<'a>,
    map: MapNumber,
    size: u8,
    /// The tower that each path leads to, as an index into `towers`.
    path_towers: &'a [usize],
    water: Vec<Cell>,
    rocks: &'a [Cell],
    /// Counting from 1.
    wave: usize,
    waves: Vec<Vec<PackJson>>,
    orders: Vec<&'static str>,
    keep: u32,
    stars: usize,
}

/// Enemies of one kind on one path.
#[derive(Serialize)]
struct PackJson {
    kind: &'static str,
    count: u32,
    life: u32,
    path: usize,
}

fn packs_json(wave: &Wave) -> Vec<PackJson> {
    let packs = wave.packs().iter();
    packs
        .map(|pack| PackJson {
            kind: pack.kind.key(),
            count: pack.count,
            life: pack.life,
            path: pack.road,
        })
        .collect()
}

impl CliGame for Campaign {
    type Args = MapArgs;

    fn setup(
        context: &mut Context,
        args: &SetupArgs<MapArgs>,
        secret: Option<&RawValue>,
    ) -> Result<Setup, CommandError> {
        let text = context.text;
        args.refuse_difficulty_and_secret(text, Kind::Campaign, secret)?;
        let Some(typed) = &args.game.map else {
            return Ok(Setup::Campaign(MapNumber::FIRST));
        };
        let number = typed.number(text, MapNumber::LIMITS)?;
        Ok(Setup::Campaign(
            MapNumber::try_from(number as u8).unwrap_or(MapNumber::FIRST),
        ))
    }

    fn suit_player(store: &mut Store, args: &SetupArgs<MapArgs>, new_game: &mut NewGame) {
        if args.game.map.is_none()
            && let Some(player) = store.roster().get(new_game.player)
        {
            let progress = Progress::of(store.history().into_results());
            new_game.setup = Setup::Campaign(Stars::of(&progress.own(player)).due());
        }
    }

    fn moves_help(text: Text) -> String {
        tr!(text, "moves-campaign")
    }

    fn read_move(&self, line: &str, text: Text) -> Result<Move, LineError> {
        moves::read_in_campaign(line, self.phase(), text)
    }

    fn explain_rejection(rejection: &Rejection, text: Text) -> LineError {
        moves::explain(*rejection, text)
    }

    fn describe(&self, moment: Moment, text: Text) -> String {
        let mut figures = vec![self.progress(text)];
        figures.extend(console::resistances(self, text));
        let mut lines = vec![
            map::draw(self.field()),
            tr!(text, "terminal-legend"),
            tr!(text, "terminal-legend-campaign"),
            figures.join(" · "),
        ];
        if let Some(outcome) = moment.outcome {
            lines.extend(console::ending(self, outcome, text));
            return lines.join("\n");
        }
        if self.field().defenders.is_empty() {
            let goals = self
                .goals()
                .map(|(goal, _)| text.goal(goal, self.tower_count()));
            lines.push(text.map_idea(self.number()));
            lines.push(tr!(text, "terminal-goals", goals = goals.join("; ")));
        }
        if !self.field().has_begun() {
            lines.extend(wave_lines(self, text));
        }
        lines.extend(console::forecast(self, text));
        lines.push(prompt(self, text));
        lines.join("\n")
    }

    fn json_fields(&self, moment: Moment) -> impl Serialize {
        let land = &self.field().land;
        let orders = self
            .orders()
            .into_iter()
            .filter(|_| moment.outcome.is_none());
        CampaignJson {
            battle: StateJson::new(self, self.number().get().into(), moment),
            map: self.number(),
            size: land.size,
            path_towers: &land.towers,
            water: land
                .cells()
                .filter(|cell| land.terrain(*cell) == Terrain::Water)
                .collect(),
            rocks: &land.rocks,
            wave: self.stage() + 1,
            waves: self.map().waves.iter().map(packs_json).collect(),
            orders: orders.map(Order::key).collect(),
            keep: self.resistance_to_keep(),
            stars: self.stars(),
        }
    }

    fn advise(&self, text: Text) -> Option<Advice> {
        Some(console::advise(self, text))
    }
}

/// Each pack of the coming wave, with the ends of its road, and then the later waves in short.
fn wave_lines(game: &Campaign, text: Text) -> Vec<String> {
    let mut lines = Vec::new();
    for pack in game.wave().packs() {
        let path = &game.field().land.paths[pack.road];
        let [Cell(row, column), Cell(by_row, by_column)] = [path[0], path[path.len() / 2]];
        lines.push(tr!(
            text,
            "terminal-pack",
            enemies = text.enemies(pack.kind, pack.count),
            from = format!("{row} {column}"),
            by = format!("{by_row} {by_column}"),
            detail = text.enemy_trait(pack.kind)
        ));
    }
    let later: Vec<_> = game
        .later_waves()
        .iter()
        .map(|wave| text.wave(wave))
        .collect();
    if !later.is_empty() {
        lines.push(tr!(text, "waves-later", waves = later.join("; ")));
    }
    lines
}

/// What the player can do in this phase.
fn prompt(game: &Campaign, text: Text) -> String {
    match game.phase() {
        Phase::Mood | Phase::Placing => tr!(text, "terminal-squad", n = game.to_place(Race::Dwarf)),
        Phase::Offer => tr!(
            text,
            "terminal-choice",
            cost = RECRUIT_COST,
            repair = REPAIR
        ),
        _ if game.has_volley() => tr!(text, "terminal-wave"),
        Phase::Battle | Phase::Over(_) => tr!(text, "terminal-battle"),
    }
}
