//! What stored formats hold that only the window shows. `tests/releases.rs` checks the rest.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::open;
use super::stories::copy;
use crate::model::codebreaker::Board;
use crate::model::codebreaker::puzzle::{Ladder, Lesson};
use crate::model::daily::Today;
use crate::model::engine::{Date, Day, Difficulty, PlayerId};
use crate::model::games::RankingKey;
use crate::model::language::Language;
use crate::model::players::Avatar;
use crate::model::preferences::{Appearance, Choice, ChosenConfig, Drawing, Personal};
use crate::store::{Progress, Store};

/// Ana and Iñaki in the middle of a match.
const FAMILY: &str = "tests/fixtures/format-2-family";
/// Ana has done every lesson, puzzles of every level, and games of the day on two dates.
const PROGRESS: &str = "tests/fixtures/format-2-progress";

fn folder_from(fixture: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    copy(&Path::new(fixture).join("data"), folder.path());
    folder
}

#[test]
fn the_choices_of_format_1_are_where_every_player_starts() {
    let folder = folder_from("tests/fixtures/format-1");
    let path = folder.path().join("preferences.ron");
    let text = fs::read_to_string(&path)
        .unwrap()
        .replace("System", "Dark")
        .replace("Gallows", "Snowman")
        .replace("size: 100", "size: 150")
        .replace("Normal", "Hard");
    fs::write(&path, text).unwrap();
    let mut store = open(&folder);
    let expected = Personal {
        appearance: Appearance::Dark,
        drawing: Drawing::Snowman,
        text_size: 150,
        board: Some(store.board()),
        hangman_difficulty: Difficulty::Hard,
        towers_config: ChosenConfig::Preset(Difficulty::Hard),
        ..Personal::default()
    };

    let (first, second) = (PlayerId(1), PlayerId(2));
    store.hand_board_to(first);
    store.choose(Some(first), Choice::TextSize(200));
    let preferences = open(&folder).preferences();
    assert_eq!(preferences.language, Some(Language::SPANISH));
    assert_eq!(preferences.of(Some(second)), &expected);
    let own = Personal {
        text_size: 200,
        ..expected
    };
    assert_eq!(preferences.of(Some(first)), &own);
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn a_familys_choices_and_match_open_whole() {
    let folder = folder_from(FAMILY);
    let mut store = open(&folder);
    let duel = store.duel().unwrap();
    assert_eq!(duel.totals(), [0, 11]);
    assert_eq!(duel.game, Some(store.unfinished()[0].header().id));

    let preferences = store.preferences();
    let choices = duel.players.map(|player| {
        let own = preferences.of(Some(player));
        (own.appearance, own.drawing, own.board)
    });
    let board = |difficulty| Some(Board::preset(difficulty));
    assert_eq!(
        choices,
        [
            (
                Appearance::Dark,
                Drawing::Snowman,
                board(Difficulty::Expert)
            ),
            (
                Appearance::System,
                Drawing::Gallows,
                board(Difficulty::Normal)
            )
        ]
    );
    assert!(!preferences.sound);
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn avatars_and_notes_open_from_a_folder_and_from_its_backup() {
    let check = |store: &mut Store| {
        let roster = store.roster();
        let avatars: Vec<_> = roster.present().map(|player| player.avatar()).collect();
        assert_eq!(avatars, [Avatar::Owl, Avatar::Pig]);
        assert_eq!(store.unfinished()[0].header().notes, "G a1- b2+");
    };
    check(&mut open(&folder_from(FAMILY)));

    let empty = TempDir::new().unwrap();
    let mut store = open(&empty);
    let backup = Path::new(FAMILY).join("backup.ron");
    assert_eq!(store.import(&backup, Progress::unseen()), Ok(1));
    check(&mut store);
}

#[test]
fn puzzles_lessons_and_days_open_from_a_folder_and_from_its_backup() {
    let check = |store: &mut Store| {
        let history = store.history();
        let results: Vec<_> = history.results().collect();
        assert_eq!(Lesson::learnt(&results), 6);
        assert_eq!(Ladder::after(&results).level.number(), 2);
        let clock = Day {
            date: Date(20816),
            ..Day::default()
        };
        let today = Today::new(clock, &results);
        assert_eq!((today.streak, today.finished().count()), (2, 1));
        let accuracies = results.iter().filter_map(|result| result.accuracy);
        assert_eq!(Vec::from_iter(accuracies), [83, 78, 54]);
        for result in &results {
            let replayed = store.finished(result.game).unwrap().result().unwrap();
            assert_eq!((replayed.score, replayed.day), (result.score, result.day));
        }
        let notes = "E a4- c2- d1- f3- a1..1 b1..1 f1..1";
        assert_eq!(store.unfinished()[0].header().notes, notes);
        assert_eq!(store.take_warnings(), []);
    };
    check(&mut open(&folder_from(PROGRESS)));

    let empty = TempDir::new().unwrap();
    let mut store = open(&empty);
    let backup = Path::new(PROGRESS).join("backup.ron");
    assert_eq!(store.import(&backup, Progress::unseen()), Ok(36));
    check(&mut store);
}

#[test]
fn a_result_of_format_1_gets_its_word_and_its_lists_name_for_good() {
    let folder = folder_from("tests/fixtures/format-1");
    let named = |store: &mut Store| {
        let result = store
            .results()
            .into_iter()
            .find(|result| result.word.is_some())?;
        let RankingKey::Hangman(config) = result.ranking_key else {
            return None;
        };
        Some((result.word?, config.list_name?.to_string()))
    };
    let expected = Some(("árbol".into(), "mayo".into()));
    let players = open(&folder).roster();
    assert_eq!(named(&mut open(&folder)), expected);
    assert_eq!(open(&folder).roster(), players);
    fs::remove_dir_all(folder.path().join("games/done")).unwrap();
    assert_eq!(named(&mut open(&folder)), expected);
}
