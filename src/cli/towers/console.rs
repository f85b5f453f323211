//! The towers' state and hints in words, for the terminal.

use super::{map, moves};
use crate::cli::console::{Advice, Moment};
use crate::model::engine::{Outcome, Rules};
use crate::model::towers::{Battle, Move, Phase, Race, STARS, Towers};
use crate::text::{Text, tr};

/// The answers that `/hint` suggests for the moods.
const SUGGESTED_MOOD: &str = "mood 25 T D E 10 D E 10";

/// The question about moods, or else the board, the figures and what to do next.
pub fn describe(game: &Towers, moment: Moment, text: Text) -> String {
    if game.phase() == Phase::Mood && moment.outcome.is_none() {
        return tr!(text, "terminal-mood");
    }
    let mut lines = vec![
        map::draw(game.field()),
        tr!(text, "terminal-legend"),
        figures(game, text),
    ];
    if let Some([dwarf, elf]) = game.odds()
        && game.field().defenders.is_empty()
    {
        lines.push(text.odds(Race::Dwarf, dwarf));
        lines.push(text.odds(Race::Elf, elf));
    }
    match moment.outcome {
        Some(outcome) => lines.extend(ending(game, outcome, text)),
        None => {
            lines.extend(forecast(game, text));
            lines.push(prompt(game, text));
        }
    }
    lines.join("\n")
}

/// The level, each tower's resistance, the orcs so far and the score.
fn figures(game: &Towers, text: Text) -> String {
    let field = game.field();
    let mut parts = vec![tr!(text, "level-of", n = game.stage() + 1)];
    parts.extend(resistances(game, text));
    let total = field.total();
    parts.push(tr!(text, "orcs", spawned = field.spawned, total = total));
    parts.push(tr!(text, "score", n = game.standing().score));
    parts.join(" · ")
}

/// Each tower with its resistance.
pub fn resistances(game: &impl Battle, text: Text) -> Vec<String> {
    let describe = |tower: usize| {
        format!(
            "{}: {}",
            tr!(text, "tower", n = tower + 1),
            game.towers()[tower]
        )
    };
    (0..game.tower_count()).map(describe).collect()
}

/// The forecast, while there is something to decide or to undo.
pub fn forecast(game: &impl Battle, text: Text) -> Vec<String> {
    if game.phase() == Phase::Battle && game.field().has_begun() {
        return Vec::new();
    }
    let now = game.forecast();
    let mut lines: Vec<_> = now
        .streams
        .iter()
        .map(|stream| text.stream(game, *stream))
        .collect();
    if game.phase() != Phase::Placing {
        lines.push(text.prospect(game, &now));
    }
    let placements: Vec<Move> = game
        .available()
        .into_iter()
        .filter_map(|race| game.best_placement(race))
        .collect();
    for play in placements {
        if let Ok(after) = game.after(play) {
            lines.push(text.gain(game, play, false, &now, &after.forecast()));
        }
    }
    lines
}

/// The last word on a battle, with its stars or the cause of its loss.
pub fn ending(game: &impl Battle, outcome: Outcome, text: Text) -> Vec<String> {
    let mut lines = vec![text.battle_outcome(outcome, game.tower_count())];
    lines.extend(text.defeat(game).into_iter().flatten());
    if outcome == Outcome::Won {
        lines.push(tr!(text, "label-stars", n = game.stars(), of = STARS));
    }
    lines
}

/// What the player can do in this phase.
fn prompt(game: &Towers, text: Text) -> String {
    match game.phase() {
        Phase::Mood => tr!(text, "terminal-mood"),
        Phase::Placing => tr!(
            text,
            "terminal-placing",
            dwarves = game.to_place(Race::Dwarf),
            elves = game.to_place(Race::Elf)
        ),
        Phase::Offer => {
            let mut offers = Vec::new();
            for race in game.available() {
                let cost = text.cost(game.cost(race), game.tower_count());
                offers.push(format!("{} ({cost})", race.key()));
            }
            tr!(text, "terminal-offer", offers = offers.join(", "))
        }
        Phase::Battle | Phase::Over(_) => tr!(text, "terminal-battle"),
    }
}

/// A good post for the next defender, or else the move that gets on with the game.
pub fn advise(game: &impl Battle, text: Text) -> Advice {
    let line = match game.phase() {
        Phase::Mood => SUGGESTED_MOOD.into(),
        _ => moves::write(game.suggestion()),
    };
    Advice {
        nudge: None,
        why: None,
        sentence: tr!(text, "advice", guess = line),
        line,
    }
}
