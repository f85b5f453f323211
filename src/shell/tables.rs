//! The tables of the records screen, as CSV for the spreadsheets of a language.

use crate::controller::files::RankingRow;
use crate::external::table::{Cell, Table};
use crate::formats::spreadsheet;
use crate::model::games::Kind;
use crate::model::players::{Player, Tally};
use crate::text::{Text, tr};

/// A ranking: the name, the score, and then the date or the number of games.
pub fn ranking(rows: &[RankingRow], text: Text) -> String {
    let [second, third] = match rows.first() {
        Some(RankingRow::Form { .. }) => [tr!(text, "column-mean"), tr!(text, "column-games")],
        _ => [tr!(text, "column-score"), tr!(text, "column-date")],
    };
    let cells = |row: &RankingRow| match row {
        RankingRow::Game {
            name,
            score,
            started,
        } => {
            vec![
                Cell::text(name),
                Cell::Whole(*score as usize),
                Cell::Figure(text.date(*started)),
            ]
        }
        RankingRow::Form { name, mean, games } => {
            vec![
                Cell::text(name),
                Cell::Figure(text.decimal(*mean)),
                Cell::Whole(*games),
            ]
        }
    };
    let table = Table {
        headings: vec![tr!(text, "column-name"), second, third],
        rows: rows.iter().map(cells).collect(),
    };
    spreadsheet::csv(&table, text.csv_separator())
}

/// Each player's wins and losses: at each difficulty of a game, in that game, and in all games.
pub fn tallies(kind: Kind, players: &[Player], text: Text) -> String {
    let difficulties = kind.difficulties().iter();
    let named = difficulties
        .clone()
        .map(|difficulty| text.difficulty(*difficulty));
    let mut headings = vec![tr!(text, "column-name")];
    for name in named.chain([text.kind(kind), tr!(text, "column-all-games")]) {
        headings.push(tr!(text, "column-won", name = name));
        headings.push(tr!(text, "column-lost", name = name));
    }
    let cells = |player: &Player| {
        let tallies = difficulties
            .clone()
            .map(|difficulty| player.tally_at(kind, *difficulty));
        let mut cells = vec![Cell::text(&player.name)];
        for Tally { won, lost } in tallies.chain([player.tally(kind), player.total()]) {
            cells.extend([won, lost].map(|games| Cell::Whole(games as usize)));
        }
        cells
    };
    let rows = players.iter().map(cells).collect();
    spreadsheet::csv(&Table { headings, rows }, text.csv_separator())
}
