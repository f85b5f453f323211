//! `stats`, `ranking`, `export` and `import`.

use serde_json::{Map, Value, json};

use super::options::Options;
use super::terminal::{say, say_json};
use super::{Failure, Session, setup};
use crate::formats::spreadsheet;
use crate::model::codebreaker::Board;
use crate::model::games::{Kind, RankingKey};
use crate::model::input::Limits;
use crate::model::players::{Player, Roster, Tally};
use crate::model::stats::{GameResult, ranking};
use crate::text::{Text, tr};

pub(super) fn stats(session: &mut Session, options: &Options) -> Result<(), Failure> {
    let (text, name) = (session.text, options.name("player")?);
    // A crash may have left a finished game uncounted.
    session.store.unfinished();
    let roster = session.store.roster();
    let players: Vec<_> = match &name {
        Some(name) => vec![
            roster
                .named(name)
                .ok_or_else(|| Failure::Data(tr!(text, "no-such-player", name = name)))?,
        ],
        None => roster.present().collect(),
    };
    if options.has("json") {
        return say_json(
            &json!({ "players": players.into_iter().map(player_json).collect::<Value>() }),
        );
    }
    if players.is_empty() {
        return say(&tr!(text, "no-players"));
    }
    for player in players {
        say(&format!("{}: {}", player.name, text.tally(player.total())))?;
        for (kind, tallies) in &player.tallies {
            say(&format!(
                "  {}: {}",
                text.kind(*kind),
                text.tally(player.tally(*kind))
            ))?;
            tallies.iter().try_for_each(|(difficulty, tally)| {
                say(&format!(
                    "    {}: {}",
                    text.difficulty(*difficulty),
                    text.tally(*tally)
                ))
            })?;
        }
    }
    Ok(())
}

fn player_json(player: &Player) -> Value {
    let game = |kind: Kind| {
        let tallies = player.tallies.get(&kind).into_iter().flatten();
        let difficulties: Map<_, _> = tallies
            .map(|(difficulty, tally)| (difficulty.key().into(), json!(tally)))
            .collect();
        let Tally { won, lost } = player.tally(kind);
        (
            kind.key().into(),
            json!({ "won": won, "lost": lost }),
            (String::from(kind.key()), Value::from(difficulties)),
        )
    };
    let (games, difficulties): (Map<_, _>, Map<_, _>) = Kind::ALL
        .iter()
        .copied()
        .map(game)
        .into_iter()
        .map(|(key, tally, by)| ((key, tally), by))
        .unzip();
    let Tally { won, lost } = player.total();
    json!({ "name": player.name, "won": won, "lost": lost, "games": games, "difficulties": difficulties })
}

/// A line of a ranking.
struct Place {
    player: String,
    score: Value,
    /// The date and the time taken, or how many games a mean covers.
    detail: String,
}

fn places(
    text: Text,
    results: &[GameResult],
    roster: &Roster,
    ranking_key: &RankingKey,
    form: bool,
    top: usize,
) -> Vec<Place> {
    if form {
        let place = |form: ranking::Form| Place {
            player: form.player.name.to_string(),
            score: json!((form.mean * 10.0).round() / 10.0),
            detail: tr!(text, "games", n = form.games),
        };
        return ranking::by_form(results, roster, ranking_key)
            .into_iter()
            .take(top)
            .map(place)
            .collect();
    }
    let place = |ranking::Entry { player, result }| Place {
        player: player.name.to_string(),
        score: result.score.into(),
        detail: format!(
            "{} · {}",
            text.date(result.started),
            text.odds_or_time(result)
        ),
    };
    ranking::by_game(results, roster, ranking_key)
        .into_iter()
        .take(top)
        .map(place)
        .collect()
}

pub(super) fn ranking(session: &mut Session, options: &Options) -> Result<(), Failure> {
    let text = session.text;
    let top = options
        .number("top", Limits::new(1, 1_000_000_000))?
        .unwrap_or(usize::MAX);
    let is_towers = options.is_pair("top") || options.has("config") || options.has("paths");
    let only = options.game()?.or(is_towers.then_some(Kind::Towers));
    if only.is_none()
        && setup::shaping()
            .iter()
            .any(|option| *option != "difficulty" && options.has(option))
    {
        return Err(Failure::Usage(tr!(
            text,
            "usage-missing",
            argument = "GAME"
        )));
    }
    let mut ranking_keys = Vec::new();
    for kind in only.map_or(Kind::ALL.to_vec(), |kind| vec![kind]) {
        ranking_keys.push(match (kind, only) {
            (Kind::CodeBreaker, None) => {
                RankingKey::CodeBreaker(setup::board(text, options, Board::default)?)
            }
            _ => setup::setup(session, options, kind)?.ranking_key(),
        });
    }
    session.store.unfinished();
    let (results, roster) = (session.store.results(), session.store.roster());
    let rankings = ranking_keys.iter().map(|ranking_key| {
        (
            ranking_key,
            places(
                text,
                &results,
                &roster,
                ranking_key,
                options.has("form"),
                top,
            ),
        )
    });

    if options.has("json") {
        let entry = |(rank, place): (usize, Place)| json!({ "rank": rank, "player": place.player, "score": place.score });
        let entries = |places: Vec<Place>| json!({ "entries": (1..).zip(places).map(entry).collect::<Value>() });
        let games: Map<_, _> = rankings
            .map(|(ranking_key, places)| (ranking_key.kind().key().into(), entries(places)))
            .collect();
        return say_json(&only.map_or_else(
            || json!({ "games": games }),
            |kind| games[kind.key()].clone(),
        ));
    }
    for (ranking_key, places) in rankings {
        if options.has("csv") {
            let game = only.is_none().then(|| ranking_key.kind().key().to_owned());
            let row = |place: Place| {
                [place.player, place.score.to_string()]
                    .into_iter()
                    .chain(game.clone())
                    .collect()
            };
            spreadsheet::write(&places.into_iter().map(row).collect::<Vec<_>>())
                .lines()
                .try_for_each(say)?;
        } else {
            say(&format!(
                "{} · {}",
                text.kind(ranking_key.kind()),
                text.ranking_key(ranking_key)
            ))?;
            let width = places
                .iter()
                .map(|place| place.player.chars().count())
                .max()
                .unwrap_or(0);
            let line = |(rank, place): (usize, &Place)| {
                format!(
                    "{rank:>4}. {:width$} {:>5}  {}",
                    place.player,
                    place.score.to_string(),
                    place.detail
                )
            };
            let lines: Vec<_> = (1..).zip(&places).map(line).collect();
            say(&if lines.is_empty() {
                format!("  {}", tr!(text, "ranking-empty"))
            } else {
                lines.join("\n")
            })?;
        }
    }
    Ok(())
}

pub(super) fn export(session: &mut Session, options: &Options) -> Result<(), Failure> {
    let count = session.store.export(&options.file()?)?;
    say(&tr!(session.text, "exported", n = count))
}

pub(super) fn import(session: &mut Session, options: &Options) -> Result<(), Failure> {
    let count = session.store.import(&options.file()?)?;
    say(&tr!(session.text, "imported", n = count))
}
