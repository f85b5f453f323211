//! Rankings as text, JSON or CSV.

use serde::Serialize;

use super::Scope;
use super::table::{Row, Table};
use crate::cli::error::CommandError;
use crate::cli::json::{self, ByKey};
use crate::cli::terminal::print_line;
use crate::formats::spreadsheet;
use crate::text::{Text, tr};

/// The ranking of one game.
#[derive(Serialize)]
struct GameJson<'a> {
    entries: &'a [Row],
}

/// The rankings of every game.
#[derive(Serialize)]
struct EveryGameJson<'a> {
    games: ByKey<GameJson<'a>>,
}

pub(super) fn print_json(tables: &[Table], scope: Scope) -> Result<(), CommandError> {
    let mut games = ByKey::new();
    for Table { key, rows } in tables {
        let game = GameJson { entries: rows };
        match scope {
            Scope::OneGame(_) => return json::print(&game),
            Scope::EveryGame => games.push(key.kind().key(), game),
        }
    }
    json::print(&EveryGameJson { games })
}

/// Prints `name;score` lines, or `name;score;game` for every game.
pub(super) fn print_csv(tables: &[Table], scope: Scope) -> Result<(), CommandError> {
    let mut records = Vec::new();
    for table in tables {
        for row in &table.rows {
            let mut cells = vec![row.player.clone(), row.score.to_string()];
            if scope == Scope::EveryGame {
                cells.push(table.key.kind().key().to_owned());
            }
            records.push(cells);
        }
    }
    for line in spreadsheet::write(&records).lines() {
        print_line(line)?;
    }
    Ok(())
}

/// Prints each ranking in columns, under its game and setup.
pub(super) fn print_text(text: Text, tables: &[Table]) -> Result<(), CommandError> {
    for Table { key, rows } in tables {
        let game = text.kind(key.kind());
        let mut lines = vec![format!("{game} · {}", text.ranking_key(key))];
        if rows.is_empty() {
            lines.push(format!("  {}", tr!(text, "ranking-empty")));
        }
        let name_widths = rows.iter().map(|row| row.player.chars().count());
        let width = name_widths.max().unwrap_or(0);
        for row in rows {
            let score = row.score.to_string();
            lines.push(format!(
                "{:>4}. {:width$} {score:>5}  {}",
                row.rank, row.player, row.detail
            ));
        }
        print_line(&lines.join("\n"))?;
    }
    Ok(())
}
