//! A window repaints only what it thinks has changed, and that must be all that has.

use iced::Size;

use super::driver::Driver;
use crate::controller::screens::home;
use crate::controller::{Action, Destination, Key, Message, codebreaker};
use crate::model::games::Kind;
use crate::model::language::Language;
use crate::view;
use crate::view::testing::Repaints;

fn assert_no_stale_pixel(messages: Vec<Message>) {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let mut repaints = Repaints::new(Size::new(1000.0, 700.0));
    for message in [Message::Tick].into_iter().chain(messages) {
        driver.send(message.clone());
        let stale = repaints.stale_pixel(view::view(&driver.app));
        assert_eq!(stale, None, "after {message:?}");
    }
}

#[test]
fn text_that_takes_the_place_of_a_drawing_is_painted_whole() {
    let mut messages = Vec::new();
    for destination in [
        Destination::Settings,
        Destination::Records,
        Destination::Players,
    ] {
        messages.extend([destination.into(), Key::Escape.into()]);
    }
    for &kind in Kind::ALL {
        let keys = [Key::Text('a'), Key::Help, Key::Escape, Key::Escape];
        messages.push(home::Message::Play(kind).into());
        messages.extend(keys.map(Message::Key));
    }
    assert_no_stale_pixel(messages);
}

#[test]
fn words_are_repainted_when_others_of_the_same_width_replace_them() {
    use codebreaker::solver::{Message::Set, Part};
    let solver = Action::go(codebreaker::Destination::Solver);
    let mut driver = Driver::new(Language::ENGLISH, false);
    let mut repaints = Repaints::new(Size::new(1000.0, 700.0));
    driver.send(solver);
    for (exact, misplaced) in [(0, 2), (2, 0)] {
        driver.send(Set(Part::Exact, exact));
        driver.send(Set(Part::Misplaced, misplaced));
        assert_eq!(repaints.stale_pixel(view::view(&driver.app)), None);
    }
}
