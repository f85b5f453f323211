//! Messages in, effects out, with no window and no files.

use super::codebreaker::play::Message as CodeMessage;
use super::codebreaker::row::{Edit, Nudge};
use super::dialog::Dialog;
use super::screens::{home, players};
use super::towers::config_form::{self, Input};
use super::towers::path_editor;
use super::*;
use crate::external::Opening;
use crate::model::codebreaker::Notes;
use crate::model::codebreaker::coach::Coach;
use crate::model::codebreaker::{Board, Rejection};
use crate::model::engine::Stop;
use crate::model::engine::{Difficulty, PlayerId, Side};
use crate::model::games::{Kind, Setup};
use crate::model::hangman::{Source, Word};
use crate::model::history::Change;
use crate::model::players::{Roster, Tally};
use crate::model::preferences::Preferences;
use crate::model::samples::{board, code_game, hangman_config, header, name};
use crate::model::towers::{Battle, Cell, Config, Move, Phase};

/// Ana on the home screen.
fn home() -> App {
    let mut roster = Roster::default();
    roster.apply(&Change::Added(PlayerId(1), name("Ana")));
    let mut app = App::new(
        Context::new(Preferences::default(), roster, 1),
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

/// Sends a message, and returns its effects but for sounds.
fn send(app: &mut App, message: impl Into<Message>) -> Vec<Effect> {
    let mut effects = app.update(message.into(), app.context.now);
    effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
    effects
}

fn type_name(name: &str) -> players::Message {
    players::Message::Form(player_form::Message::Type(name.into()))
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
    app.context.player().unwrap().total()
}

macro_rules! screen {
    ($app:expr, $variant:ident) => {
        match &$app.screen {
            Screen::$variant(screen) => screen,
            other => panic!("{other:?}"),
        }
    };
}

macro_rules! play {
    ($app:expr, $game:ident) => {
        match &**screen!($app, Play) {
            PlayScreen::$game(screen) => screen,
            other => panic!("{other:?}"),
        }
    };
}

#[test]
fn a_name_enter_enter_and_a_guess_play_a_game_even_before_it_is_dealt() {
    let mut app = App::new(
        Context::new(Preferences::default(), Roster::default(), 1),
        Opening::Home,
    );
    send(&mut app, type_name(" "));
    keys(&mut app, "\n");
    assert!(screen!(app, Players).form.error.is_some());
    send(&mut app, type_name(" Ana "));
    let effects = keys(&mut app, "\n\nabcd\n");
    assert!(effects.iter().any(
        |effect| matches!(effect, Effect::ChangePlayers(changes) if matches!(&changes[0], Change::Added(_, added) if *added == name("Ana")))
    ));
    assert_eq!(
        effects
            .iter()
            .filter(|effect| matches!(
                effect,
                Effect::Deal {
                    reread_files: true,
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
    assert_eq!(play!(app, CodeBreaker).session.game.moves().len(), 1);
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
            (keys(&mut app, typed), play!(app, CodeBreaker).row.nudge),
            (vec![], Some(Nudge::Rejected(why)))
        );
    }
}

#[test]
fn any_peg_can_be_changed_and_a_win_counts_once() {
    let mut app = aecb();
    keys(&mut app, "ADCB");
    send(&mut app, CodeMessage::Edit(Edit::MoveCursor(1)));
    assert_eq!(saves(&keys(&mut app, "e\n\naecb\n")), 1);
    send(&mut app, session::Message::GiveUp);
    assert_eq!(saves(&send(&mut app, Action::Back)), 0);
    assert_eq!(tally(&app), Tally { won: 1, lost: 0 });
}

#[test]
fn help_is_given_only_after_the_warning() {
    let mut app = aecb();
    assert_eq!(keys(&mut app, "?"), []);
    send(&mut app, Message::Key(Key::Escape));
    assert!(play!(app, CodeBreaker).session.game.header().ranked());
    let blank = codebreaker::Workings {
        board: Board::default(),
        clues: Vec::new(),
        notes: Notes::read("", Board::default()),
    };
    assert!(keys(&mut app, "?\n").contains(&codebreaker::Effect::Tip(blank).into()));
    assert!(!play!(app, CodeBreaker).session.game.header().ranked());
}

#[test]
fn aids_point_at_the_clues_that_a_row_goes_against() {
    let mut app = aecb();
    keys(&mut app, "abcd\nabed\ndbcf\neabd\nbaef\n");
    send(&mut app, CodeMessage::ToggleAids);
    keys(&mut app, "\nae");
    assert_eq!(play!(app, CodeBreaker).contradicted_clues(), [0; 0]);
    send(&mut app, CodeMessage::Edit(Edit::Clear));
    keys(&mut app, "cbea");
    assert_eq!(play!(app, CodeBreaker).contradicted_clues(), [1, 2, 5]);
}

#[test]
fn play_with_an_unfinished_game_offers_to_continue_or_give_up() {
    let mut app = aecb();
    keys(&mut app, "abcd\n");
    send(&mut app, Action::Back);
    assert_eq!(send(&mut app, home::Message::Play(Kind::CodeBreaker)), []);
    let Some(Dialog::Unfinished(id, request)) = app.dialog.clone() else {
        panic!()
    };
    assert!(
        matches!(send(&mut app, Action::GiveUpAndStart(id, request))[..], [Effect::Resign(given_up), .., Effect::Deal { .. }] if given_up == id)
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
    send(&mut app, towers::play::Message::Play(Move::Auto));
    keys(&mut app, "\n");
    assert_eq!(app.next_tick(), None, "a paused game needs no frames");
    keys(&mut app, " ");
    let effects: Vec<_> = (1..=400)
        .flat_map(|frame| app.update(Message::Tick, frame * 25))
        .collect();
    let state = play!(app, Towers).session.game.state();
    assert_eq!(
        (
            state.phase(),
            state.field().spawned,
            saves(&effects),
            app.next_tick()
        ),
        (Phase::Offer, 25, 3, None)
    );
    keys(&mut app, "n");
    assert!(play!(app, Towers).pace.running);
}

#[test]
fn the_path_editor_fills_gaps_undoes_and_guards_unsaved_work() {
    let mut app = home();
    send(&mut app, Action::go(towers::Destination::PathEditor));
    send(&mut app, path_editor::Message::Press(Cell(0, 0)));
    send(&mut app, path_editor::Message::Drag(Cell(0, 3)));
    keys(&mut app, "ssw");
    assert_eq!(
        screen!(app, PathEditor).drawing[0][0],
        [Cell(0, 0), Cell(0, 1), Cell(0, 2), Cell(0, 3), Cell(1, 3)]
    );
    send(&mut app, Message::Key(Key::Arrow(Side::East)));
    send(&mut app, Message::Key(Key::Undo));
    assert_eq!(screen!(app, PathEditor).drawing[0][0].len(), 5);
    assert_eq!(send(&mut app, Action::Quit), []);
    assert!(send(&mut app, dialog::Message::Accept).contains(&Effect::Quit));
}

#[test]
fn what_is_edited_while_a_file_is_being_written_is_still_unsaved() {
    let draw = |side| Message::from(path_editor::Message::Walk(side));
    let type_pause = |text: &str| config_form::Message::Type(Input::Pause, text.into()).into();
    let editors: [(_, Vec<Message>, Message); 2] = [
        (
            towers::Destination::PathEditor,
            vec![
                path_editor::Message::Press(Cell(0, 0)).into(),
                draw(Side::East),
                path_editor::Message::SaveAs.into(),
            ],
            draw(Side::South),
        ),
        (
            towers::Destination::NewConfig,
            vec![type_pause("1"), config_form::Message::SaveAs.into()],
            type_pause("2"),
        ),
    ];
    for (editor, saving, late_edit) in editors {
        for is_edited in [false, true] {
            let mut app = home();
            send(&mut app, Action::go(editor.clone()));
            for message in saving.clone() {
                send(&mut app, message);
            }
            send(&mut app, Key::Escape);
            if is_edited {
                send(&mut app, late_edit.clone());
            }
            send(&mut app, Answer::Written("file.txt".into()));
            let quits = send(&mut app, Action::Quit).contains(&Effect::Quit);
            assert_eq!(quits, !is_edited, "{editor:?}");
        }
    }
}

#[test]
fn a_deleted_player_comes_back_and_a_taken_name_is_refused() {
    let mut app = home();
    send(&mut app, Destination::Players);
    send(&mut app, type_name("Beto"));
    keys(&mut app, "\n");
    send(&mut app, Destination::Players);
    send(&mut app, players::Message::StartEditing(PlayerId(1)));
    send(&mut app, type_name("BETO"));
    assert_eq!(keys(&mut app, "\n"), []);
    send(&mut app, players::Message::AskDelete(PlayerId(1)));
    keys(&mut app, "\n");
    assert_eq!(app.context.roster.present().count(), 1);
    assert!(
        send(&mut app, Message::Key(Key::Undo))
            .contains(&Effect::ChangePlayers(vec![Change::Restored(PlayerId(1))]))
    );
}

#[test]
fn leaving_or_quitting_saves_a_game_of_every_kind_and_leaving_unlocks_it() {
    for &kind in Kind::ALL {
        let setup = games::chosen_setup(kind, &home().context);
        let mut begun = playing(&setup);
        keys(
            &mut begun,
            if matches!(kind, Kind::Towers | Kind::Campaign) {
                "\na\n"
            } else {
                "abcd\n"
            },
        );
        let leaving = send(&mut begun, Action::Back);
        assert!(
            matches!(leaving[..], [Effect::Save(_), Effect::Release, ..]),
            "{leaving:?}"
        );
        assert_eq!(begun.context.unfinished.len(), 1);
        let quitting = send(&mut playing(&setup), Action::Quit);
        assert!(
            matches!(quitting[..], [Effect::Save(_), .., Effect::Quit]),
            "{quitting:?}"
        );
    }
}

#[test]
fn only_time_with_the_game_in_front_counts_as_play() {
    let mut app = aecb();
    app.update(Destination::Settings.into(), 1000);
    app.update(Action::Back.into(), 60_000);
    app.update(Dialog::Help.into(), 60_200);
    app.update(Key::Escape.into(), 120_000);
    app.update(Destination::Settings.into(), 120_030);
    let effects = app.update(Action::Quit.into(), 180_000);
    assert!(
        matches!(&effects[0], Effect::Save(game) if game.header().spent == 1230),
        "{effects:?}"
    );
}

#[test]
fn a_hinted_clue_is_saved_and_shows_again_on_resuming() {
    let source = Source::secret(Word::new("sol").unwrap(), Some("Brilla".into()));
    let mut app = playing(&Setup::Hangman(hangman_config(Difficulty::Hard), source));
    assert!(!play!(app, Hangman).shows_clue);
    let Some(Effect::Save(saved)) = keys(&mut app, "?\n").pop() else {
        panic!()
    };
    let mut later = home();
    send(&mut later, Answer::Dealt(Some(saved)));
    assert!(play!(later, Hangman).shows_clue);
}

#[test]
fn a_message_for_a_screen_that_has_gone_is_dropped() {
    let mut app = aecb();
    assert_eq!(send(&mut app, players::Message::Delete(PlayerId(1))), []);
    assert_eq!(app.context.roster.present().count(), 1);
}

#[test]
fn undo_brings_back_the_player_deleted_last() {
    let mut app = home();
    send(
        &mut app,
        Action::ChangePlayers(vec![Change::Added(PlayerId(2), name("Beto"))]),
    );
    send(&mut app, Destination::Players);
    for id in [2, 1] {
        send(&mut app, players::Message::Delete(PlayerId(id)));
    }
    for id in [1, 2] {
        let restored = Effect::ChangePlayers(vec![Change::Restored(PlayerId(id))]);
        assert!(send(&mut app, Key::Undo).contains(&restored));
    }
}

#[test]
fn a_late_hint_for_another_board_is_ignored() {
    let mut app = aecb();
    for (board, is_taken) in [(board(4, 10, 10, false), false), (Board::default(), true)] {
        let hint = Coach::new(board, Stop::default()).hint(&[]);
        send(
            &mut app,
            Answer::game(super::codebreaker::Answer::Hint(board, Vec::new(), hint)),
        );
        assert!(
            matches!(&app.screen, Screen::Play(play) if matches!(&**play, PlayScreen::CodeBreaker(screen) if screen.coaching.hint.is_some() == is_taken))
        );
    }
}
