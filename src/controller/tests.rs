//! Messages in, effects out, with no window and no files.

use super::*;
use crate::external::Opening;
use crate::model::codebreaker::{Board, Rejection};
use crate::model::engine::{Difficulty, PlayerId, Side};
use crate::model::games::{Kind, Setup};
use crate::model::hangman::{Source, Word};
use crate::model::players::{Change, Roster, Tally};
use crate::model::preferences::Preferences;
use crate::model::samples::{code_game, hangman_config, header, name};
use crate::model::towers::{Cell, Config, Move, Phase};

/// Ana on the home screen.
fn home() -> App {
    let mut roster = Roster::default();
    roster.apply(&Change::Added(PlayerId(1), name("Ana")));
    let mut app = App::new(
        World::new(Preferences::default(), roster, Board::default(), 1),
        Opening::Home,
    );
    app.update(Message::Tick, 0);
    app
}

fn playing(setup: &Setup) -> App {
    let mut app = home();
    send(&mut app, Answer::Dealt(setup.deal(header(1))));
    app
}

fn aecb() -> App {
    playing(&Setup::CodeBreaker(
        Board::default(),
        Board::default().read("aecb").ok(),
    ))
}

fn send(app: &mut App, message: impl Into<Message>) -> Vec<Effect> {
    app.update(message.into(), app.world.now)
}

/// Types a text, in which a line feed is Enter.
fn keys(app: &mut App, text: &str) -> Vec<Effect> {
    text.chars()
        .flat_map(|key| {
            send(
                app,
                Message::Key(if key == '\n' {
                    Key::Enter
                } else {
                    Key::Text(key)
                }),
            )
        })
        .collect()
}

fn saves(effects: &[Effect]) -> usize {
    effects
        .iter()
        .filter(|effect| matches!(effect, Effect::Save(_)))
        .count()
}

fn tally(app: &App) -> Tally {
    app.world.player().unwrap().total()
}

macro_rules! screen {
    ($app:expr, $variant:ident) => {
        match &$app.screen {
            Screen::$variant(screen) => screen,
            other => panic!("{other:?}"),
        }
    };
}

#[test]
fn a_name_enter_enter_and_a_guess_play_a_game_even_before_it_is_dealt() {
    let mut app = App::new(
        World::new(
            Preferences::default(),
            Roster::default(),
            Board::default(),
            1,
        ),
        Opening::Home,
    );
    keys(&mut app, "\n");
    assert!(screen!(app, Players).fault.is_some());
    send(&mut app, players::Message::Type(" Ana ".into()));
    let effects = keys(&mut app, "\n\nabcd\n");
    assert!(effects.iter().any(
        |effect| matches!(effect, Effect::Change(Change::Added(_, added)) if *added == name("Ana"))
    ));
    assert_eq!(
        effects
            .iter()
            .filter(|effect| matches!(
                effect,
                Effect::Deal {
                    reread_board: true,
                    ..
                }
            ))
            .count(),
        1
    );
    assert_eq!(
        saves(&send(&mut app, Answer::Dealt(Some(code_game(1, false))))),
        1
    );
    assert_eq!(screen!(app, CodeBreaker).table.game.moves().len(), 1);
}

#[test]
fn a_refused_row_says_why_and_costs_nothing() {
    for (typed, why) in [
        (
            "abc\n",
            Rejection::WrongLength {
                expected: 4,
                given: 3,
            },
        ),
        (
            "abcde\n",
            Rejection::WrongLength {
                expected: 4,
                given: 5,
            },
        ),
        ("abca\n", Rejection::RepeatedLetter('A')),
        (
            "abz",
            Rejection::UnknownLetter {
                letter: 'Z',
                last: 'F',
            },
        ),
    ] {
        let mut app = aecb();
        assert_eq!(
            (keys(&mut app, typed), screen!(app, CodeBreaker).refusal),
            (vec![], Some(why))
        );
    }
}

#[test]
fn any_peg_can_be_changed_and_a_win_counts_once() {
    let mut app = aecb();
    keys(&mut app, "ADCB");
    send(&mut app, codebreaker::Message::Cursor(1));
    assert_eq!(saves(&keys(&mut app, "e\n\naecb\n")), 1);
    send(&mut app, table::Message::GiveUp);
    assert_eq!(saves(&send(&mut app, Message::Back)), 0);
    assert_eq!(tally(&app), Tally { won: 1, lost: 0 });
}

#[test]
fn help_is_given_only_after_the_warning() {
    let mut app = aecb();
    assert_eq!(keys(&mut app, "?"), []);
    send(&mut app, Message::Key(Key::Escape));
    assert!(screen!(app, CodeBreaker).table.game.header().ranked());
    assert!(keys(&mut app, "?\n").contains(&Effect::Hint(Board::default(), Vec::new())));
    assert!(!screen!(app, CodeBreaker).table.game.header().ranked());
}

#[test]
fn aids_point_at_the_clues_that_a_row_goes_against() {
    let mut app = aecb();
    keys(&mut app, "abcd\nabed\ndbcf\neabd\nbaef\n");
    send(&mut app, codebreaker::Message::Aids);
    keys(&mut app, "\nae");
    assert_eq!(screen!(app, CodeBreaker).against(), [0; 0]);
    send(&mut app, codebreaker::Message::Clear);
    keys(&mut app, "cbea");
    assert_eq!(screen!(app, CodeBreaker).against(), [1, 2, 5]);
}

#[test]
fn play_with_an_unfinished_game_offers_to_continue_or_give_up() {
    let mut app = aecb();
    send(&mut app, Message::Back);
    assert_eq!(send(&mut app, home::Message::Play(Kind::CodeBreaker)), []);
    let Some(Dialog::Unfinished(id, request)) = app.world.dialog.clone() else {
        panic!()
    };
    assert!(
        matches!(send(&mut app, home::Message::Replace(id, request))[..], [Effect::Resign(given_up), .., Effect::Deal { .. }] if given_up == id)
    );
}

#[test]
fn the_last_letter_five_times_is_one_win() {
    let source = Source::secret(Word::new("año").unwrap(), None);
    let mut app = playing(&Setup::Hangman(hangman_config(Difficulty::Normal), source));
    assert_eq!(saves(&keys(&mut app, "a7añóóóóó")), 3);
    assert_eq!(tally(&app), Tally { won: 1, lost: 0 });
}

#[test]
fn a_battle_runs_by_the_clock_saves_as_it_goes_and_rests_at_an_offer() {
    let mut app = playing(&Setup::Towers(Box::new(Config::preset(Difficulty::Easy))));
    send(&mut app, towers::Message::Play(Move::Auto));
    keys(&mut app, "\n");
    assert_eq!(app.tick(), None, "a paused game needs no frames");
    keys(&mut app, " ");
    let effects: Vec<_> = (1..=400)
        .flat_map(|frame| app.update(Message::Tick, frame * 25))
        .collect();
    let state = screen!(app, Towers).table.game.state();
    assert_eq!(
        (
            state.phase(),
            state.field().spawned,
            saves(&effects),
            app.tick()
        ),
        (Phase::Offer, 25, 3, None)
    );
    keys(&mut app, "n");
    assert!(screen!(app, Towers).pace.running);
}

#[test]
fn the_path_editor_fills_gaps_undoes_and_guards_unsaved_work() {
    let mut app = home();
    send(&mut app, Destination::Paths);
    send(&mut app, paths::Message::Press(Cell(0, 0)));
    send(&mut app, paths::Message::Drag(Cell(0, 3)));
    keys(&mut app, "ssw");
    assert_eq!(
        screen!(app, Paths).levels[0][0],
        [Cell(0, 0), Cell(0, 1), Cell(0, 2), Cell(0, 3), Cell(1, 3)]
    );
    send(&mut app, Message::Key(Key::Arrow(Side::East)));
    send(&mut app, Message::Key(Key::Undo));
    assert_eq!(screen!(app, Paths).levels[0][0].len(), 5);
    assert_eq!(send(&mut app, Message::Close), []);
    assert!(keys(&mut app, "\n").contains(&Effect::Quit));
}

#[test]
fn a_deleted_player_comes_back_and_a_taken_name_is_refused() {
    let mut app = home();
    send(&mut app, Destination::Players);
    send(&mut app, players::Message::Type("Beto".into()));
    keys(&mut app, "\n");
    send(&mut app, Destination::Players);
    send(&mut app, players::Message::Rename(Some(PlayerId(1))));
    send(&mut app, players::Message::Type("BETO".into()));
    assert_eq!(keys(&mut app, "\n"), []);
    send(&mut app, players::Message::AskDelete(PlayerId(1)));
    keys(&mut app, "\n");
    assert_eq!(app.world.roster.present().count(), 1);
    assert!(
        send(&mut app, Message::Key(Key::Undo))
            .contains(&Effect::Change(Change::Restored(PlayerId(1))))
    );
}
