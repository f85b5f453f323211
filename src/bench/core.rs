//! Benchmarks of everything below the window: `cargo bench --features bench --bench core`.

use std::sync::LazyLock;

use divan::Bencher;
use tempfile::TempDir;

use crate::controller::{Answer, App, Context, Destination};
use crate::external::Opening;
use crate::model::codebreaker::coach::{Coach, Strategy};
use crate::model::codebreaker::{Board, CodeRules};
use crate::model::engine::{Dice, Difficulty, PlayerId, Stop};
use crate::model::games::{AnyGame, Setup};
use crate::model::new_game::NewGame;
use crate::model::samples::{board, code_game, header, name};
use crate::model::towers::{Battle, Config, Move};
use crate::store::Store;

/// Runs the benchmarks of this file.
pub fn core() {
    divan::main();
}

/// A new store on a folder with no finished games, or with 20,000.
fn history(games: u64) -> Store {
    fn folder(games: u64) -> TempDir {
        let folder = TempDir::new_in(concat!(env!("CARGO_MANIFEST_DIR"), "/target")).unwrap();
        let mut store = Store::new(Some(folder.path()));
        for id in 0..games {
            store.save(&code_game(id, true));
        }
        folder
    }
    static FOLDERS: LazyLock<[TempDir; 2]> = LazyLock::new(|| [0, 20_000].map(folder));
    Store::new(Some(FOLDERS[usize::from(games > 0)].path()))
}

/// All that a new copy of the program reads and writes for a game won at the first guess.
#[divan::bench(args = [0, 20_000])]
fn start_and_finish_a_game(bencher: Bencher, games: u64) {
    let new_game = NewGame {
        player: PlayerId(1),
        name: name("Ana"),
        setup: Setup::CodeBreaker(Board::default(), None),
        number: None,
        day: None,
    };
    bencher
        .with_inputs(|| history(games))
        .bench_local_values(|mut store| {
            let _ = (
                store.preferences(),
                store.roster(),
                store.board(),
                store.unfinished(),
            );
            let Some(AnyGame::CodeBreaker(mut game)) = store.deal(&new_game) else {
                panic!()
            };
            game.play(game.state().secret()).unwrap();
            store.save(&AnyGame::CodeBreaker(game));
        });
}

#[divan::bench(sample_count = 20)]
fn open_records_and_ranking_of_20_000_games(bencher: Bencher) {
    bencher
        .with_inputs(|| history(20_000))
        .bench_local_values(|mut store| {
            let mut app = App::new(
                Context::new(store.preferences(), store.roster(), 1),
                Opening::Home,
            );
            app.update(Destination::Records.into(), 0);
            let results = store.results();
            app.update(Answer::Results(results).into(), 0);
            app
        });
}

#[divan::bench(args = [25_000, 100_000, 400_000], sample_count = 5)]
fn import_words(bencher: Bencher, words: usize) {
    let mut dice = Dice::new(1);
    let mut line = |_| {
        format!(
            "{}ñá;Una pista, bastante corta\n",
            board(9, 26, 1, true).random_code(&mut dice)
        )
    };
    let text: String = (0..words).map(&mut line).collect();
    let folder = || {
        TempDir::new()
            .inspect(|folder| std::fs::write(folder.path().join("list.csv"), &text).unwrap())
            .unwrap()
    };
    bencher.with_inputs(folder).bench_local_refs(|folder| {
        let path = folder.path().join("list.csv");
        let preview = crate::formats::hangman::read(&path, &Default::default()).unwrap();
        Store::new(Some(folder.path()))
            .keep(&preview.list, None)
            .unwrap()
    });
}

#[divan::bench]
fn whole_game_of_the_towers() -> usize {
    let Some(AnyGame::Towers(mut game)) =
        Setup::Towers(Box::new(Config::preset(Difficulty::Easy))).deal(header(1))
    else {
        panic!()
    };
    while game.play(Move::Auto).is_ok() || game.play(Move::Run).is_ok() {}
    assert_eq!(game.state().stage(), 3);
    game.moves().len()
}

#[divan::bench(sample_count = 3)]
fn most_parts_on_five_of_eight_on_one_thread() -> usize {
    let coach = Coach::new(board(5, 8, 99, true), Stop::default());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    pool.install(|| {
        coach
            .solve(Strategy::MostParts, coach.secrets().unwrap(), &|_| ())
            .total
    })
}
