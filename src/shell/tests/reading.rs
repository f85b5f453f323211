//! The window as a screen reader has it: its nodes, what is spoken, and what requests do.

use accesskit::{
    Action as Ask, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use iced::Size;

use super::driver::Driver;
use crate::controller::codebreaker::play;
use crate::controller::screens::home;
use crate::controller::towers;
use crate::controller::{Action, Destination, Key};
use crate::model::codebreaker::{Board, CodeRules};
use crate::model::engine::Side;
use crate::model::games::{Kind, Setup};
use crate::model::language::Language;
use crate::model::towers::Move;
use crate::model::towers::campaign::MapNumber;
use crate::shell::reader::Reader;
use crate::text::{Text, tr};
use crate::view;
use crate::view::testing::TestWindow;

/// A player who has only a screen reader and the keys.
struct Listener {
    driver: Driver,
    window: TestWindow,
    reader: Reader,
}

impl Listener {
    fn new(language: Language) -> Self {
        let mut driver = Driver::new(language, false);
        driver.app.context.has_reader = true;
        Self {
            driver,
            window: TestWindow::new(Size::new(1000.0, 700.0)),
            reader: Reader::default(),
        }
    }

    fn tree(&mut self) -> TreeUpdate {
        let app = &self.driver.app;
        let outline = self
            .window
            .outline(view::view(app), Text(app.context.language()));
        self.reader.read(outline, app.next_tick().is_some(), 1.0)
    }

    /// What is spoken once any motion has ended.
    fn hear(&mut self) -> String {
        self.driver.wait();
        let nodes = self.tree().nodes;
        let spoken = nodes
            .iter()
            .find_map(|(_, node)| node.description().or(node.live().and(node.value())));
        spoken.unwrap_or_default().into()
    }

    /// The same after some keys, with nothing that was there before them.
    fn hear_after(&mut self, keys: &str) -> String {
        self.hear();
        self.driver.keys(keys);
        self.hear()
    }

    fn find(&mut self, start: &str) -> Option<(NodeId, Node)> {
        let is_it = |node: &Node| node.label().is_some_and(|label| label.starts_with(start));
        self.tree().nodes.into_iter().find(|(_, node)| is_it(node))
    }

    fn node(&mut self, start: &str) -> Node {
        self.find(start).unwrap_or_else(|| panic!("no {start:?}")).1
    }

    /// Makes a request of a node, and returns whether it came to anything.
    fn ask(&mut self, start: &str, action: Ask, data: Option<ActionData>) -> bool {
        let (target_node, _) = self.find(start).unwrap_or_else(|| panic!("no {start:?}"));
        let request = ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data,
        };
        let message = self.reader.message(&request);
        message.map(|message| self.driver.send(message)).is_some()
    }

    fn press(&mut self, start: &str) -> bool {
        self.ask(start, Ask::Click, None)
    }
}

#[test]
fn a_guess_a_refusal_and_a_hint_are_spoken_and_nothing_else_is() {
    let mut player = Listener::new(Language::ENGLISH);
    player.driver.send(home::Message::Play(Kind::CodeBreaker));
    let secret = player
        .driver
        .code_breaker()
        .session
        .game
        .state()
        .secret()
        .to_string();
    let turned: String = secret.chars().cycle().skip(1).take(4).collect();
    assert_eq!(
        player.hear_after("a"),
        "Guess 1, being typed: A, blank, blank, blank."
    );
    assert!(player.hear_after("\n").contains("The code has 4 letters"));

    player.driver.send(Key::Delete);
    let answer = player.hear_after(&format!("{turned}\n"));
    assert!(
        answer.starts_with("Guess 1: ") && answer.contains("4 misplaced"),
        "{answer}"
    );
    assert_eq!(answer.matches("Guess 1").count(), 1, "{answer}");
    assert!(
        !answer.contains("not used") && !answer.contains("drawing"),
        "{answer}"
    );

    let question = player.hear_after("?");
    assert_eq!(question, tr!(Text(Language::ENGLISH), "ask-help-detail"));
    assert!(
        player.find("Guess 1").is_none() && player.find("Hint").is_none(),
        "the page is out of reach"
    );
    assert!(player.hear_after("\n").contains("Look at row 1"));
}

#[test]
fn a_letter_is_spoken_in_spanish_with_the_word_so_far() {
    let mut player = Listener::new(Language::of_locale("es").unwrap());
    player
        .driver
        .send(Destination::Duel(Kind::Hangman))
        .keys("\n123\n");
    player
        .driver
        .send(crate::controller::hangman::set_word::Message::TypeWord(
            "oso".into(),
        ));
    let secret = player
        .tree()
        .nodes
        .into_iter()
        .find(|(_, node)| node.role() == Role::PasswordInput);
    assert!(secret.is_some() && !format!("{:?}", player.tree()).contains("\"oso\""));

    player.driver.keys("\n");
    let hit = player.hear_after("o");
    assert!(
        hit.contains("La O aparece 2 veces") && hit.contains("O, hueco, O"),
        "{hit}"
    );
    assert!(player.hear_after("x").contains("La X no está"));
}

#[test]
fn controls_have_states_and_only_enabled_ones_can_be_pressed() {
    let mut player = Listener::new(Language::ENGLISH);
    assert_eq!(player.node("Easy").role(), Role::RadioButton);
    assert_eq!(player.node("Easy").toggled(), Some(Toggled::False));
    let (id, _) = player.find("Easy").unwrap();
    assert!(
        player
            .node("Difficulty of Code Breaker")
            .children()
            .contains(&id)
    );
    assert!(player.press("Easy"));
    assert_eq!(player.node("Easy").toggled(), Some(Toggled::True));
    assert_eq!(player.find("Easy").unwrap().0, id);

    player.press("Play Hangman");
    player
        .driver
        .keys("e")
        .send(crate::controller::session::Message::GiveUp);
    assert!(player.node("Q").is_disabled());
    assert!(!player.press("Q"));
}

#[test]
fn the_notes_are_pressed_and_their_cursor_is_spoken() {
    let mut player = Listener::new(Language::ENGLISH);
    player.press("Play Code Breaker");
    player.press("B in place 2: not marked");
    assert!(
        player.find("B in place 2: no").is_some() && player.find("B in place 2: not").is_none()
    );
    player.hear();
    player.driver.send(play::Message::MoveInNotes(Some((1, 1))));
    assert!(player.hear().contains("B in place 2: no."));
    assert_eq!(player.hear_after("a"), "A, crossed out.");
}

#[test]
fn a_battlefield_is_read_and_a_running_battle_says_only_that_it_runs() {
    let mut player = Listener::new(Language::ENGLISH);
    player
        .driver
        .send(Action::start(Setup::Campaign(MapNumber::FIRST), None));
    assert!(
        player
            .node("Road 1, to tower 1")
            .label()
            .unwrap()
            .contains("; Row ")
    );
    player.hear();
    player.driver.send(Key::Arrow(Side::East));
    assert!(player.hear().starts_with("Row "));

    player.driver.send(towers::play::Message::Play(Move::Auto));
    player.hear();
    assert!(player.find("Dwarf: Row ").is_some());
    player.driver.send(towers::play::Message::SetRunning(true));
    for _ in 0..3 {
        assert_eq!(player.hear(), "The battle goes on, at speed 1.");
    }
    player.driver.send(towers::play::Message::SetRunning(false));
    assert!(player.hear().starts_with("Paused at turn "));
    assert!(player.find("An orc, with ").is_some());
}

#[test]
fn a_long_list_is_scrolled_by_buttons_and_a_replay_by_its_slider() {
    let mut player = Listener::new(Language::ENGLISH);
    player.driver.send(Destination::About);
    assert!(player.find("Recreo 0").is_some() && player.find("Show earlier rows").is_none());
    player.press("Show later rows");
    assert!(player.find("Recreo 0").is_none() && player.find("Show earlier rows").is_some());

    player
        .driver
        .keys("^")
        .send(home::Message::Play(Kind::CodeBreaker))
        .keys("abcd\n");
    let game = player.driver.code_breaker().session.game.to_any();
    player.driver.send(Destination::Replay(game));
    player.ask(
        "Step 0 of 1",
        Ask::SetValue,
        Some(ActionData::NumericValue(99.0)),
    );
    assert_eq!(player.node("Step 1 of 1").numeric_value(), Some(1.0));
}

#[test]
fn a_code_for_the_other_player_is_never_spoken() {
    let mut player = Listener::new(Language::ENGLISH);
    player
        .driver
        .send(Destination::Duel(Kind::CodeBreaker))
        .keys("\n\n");
    assert_eq!(player.hear_after("fbd"), "3 of 4 letters placed.");
    player.driver.send(Key::Arrow(Side::West));
    assert!(!player.hear().contains('D'));
    let refusal = player.hear_after("f\n");
    assert!(
        refusal.contains("the rule") && !refusal.contains("F is"),
        "{refusal}"
    );
}

#[test]
fn the_cursor_among_the_pegs_is_spoken() {
    let mut player = Listener::new(Language::ENGLISH);
    player.press("Play Code Breaker");
    player.hear_after("fbd");
    player.driver.send(Key::Arrow(Side::West));
    assert_eq!(player.hear(), "Place 3: D.");
}

#[test]
fn a_replay_speaks_each_step_while_it_runs() {
    let mut player = Listener::new(Language::ENGLISH);
    let code = Board::default().read("aecb").ok();
    let setup = Setup::CodeBreaker(Board::default(), code);
    player
        .driver
        .send(Action::start(setup, None))
        .keys("abcd\nabce\n");
    let game = player.driver.code_breaker().session.game.to_any();
    player.driver.send(Destination::Replay(game));
    assert_eq!(player.hear(), "Guess 1: A B C D. 2 in place, 1 misplaced.");
}
