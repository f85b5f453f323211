//! Shortcuts and composed text, on any keyboard layout.

use iced::Event;
use iced::advanced::input_method;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Modifiers};
use iced_test::simulator::press_key;

use super::{Bench, Message, buttons, field, holding, letter, repeated};
use crate::controller::Key;

/// A letter as some layout gives it for the key in this place.
fn letter_at(place: Code, text: &str) -> Event {
    let mut event = letter(text);
    if let Event::Keyboard(keyboard::Event::KeyPressed { physical_key, .. }) = &mut event {
        *physical_key = Physical::Code(place);
    }
    event
}

#[test]
fn composed_text_and_shortcuts_become_keys_but_held_enter_and_unknown_shortcuts_do_not() {
    let mut bench = Bench::new(buttons);
    let composed = Event::InputMethod(input_method::Event::Commit("é".into()));
    assert_eq!(bench.send(composed), [Message::Key(Key::Text('é'))]);
    for (character, key) in [("=", Key::LargerText), ("Z", Key::Undo), ("q", Key::Quit)] {
        let shortcut = holding(Modifiers::COMMAND, letter(character));
        assert_eq!(bench.send(shortcut), [Message::Key(key)]);
    }
    assert_eq!(bench.send(holding(Modifiers::COMMAND, letter("k"))), []);
    assert_eq!(bench.send(repeated(press_key(Named::Enter, None))), []);
    let held_backspace = repeated(press_key(Named::Backspace, None));
    assert_eq!(bench.send(held_backspace), [Message::Key(Key::Backspace)]);
}

#[test]
fn a_shortcut_follows_the_letter_on_a_latin_layout_and_the_key_on_any_other() {
    let mut bench = Bench::new(buttons);
    for (place, character, key) in [
        (Code::KeyZ, "я", Key::Undo),
        (Code::KeyS, "Σ", Key::Save),
        // The Greek layout has a sign where Q would be.
        (Code::KeyQ, ";", Key::Quit),
        // The French one has its Z and its Q elsewhere.
        (Code::KeyW, "z", Key::Undo),
        (Code::KeyA, "q", Key::Quit),
    ] {
        let shortcut = holding(Modifiers::COMMAND, letter_at(place, character));
        assert_eq!(bench.send(shortcut), [Message::Key(key)], "{character}");
    }
    let french_a = holding(Modifiers::COMMAND, letter_at(Code::KeyQ, "a"));
    assert_eq!(bench.send(french_a), []);
}

#[test]
fn a_field_pastes_with_caps_lock_and_on_any_layout() {
    for character in ["v", "V", "м", "Ω"] {
        let mut bench = Bench::new(|| field("name", true));
        bench.window.clipboard.0 = Some("sol".into());
        bench.send(Event::Keyboard(keyboard::Event::ModifiersChanged(
            Modifiers::COMMAND,
        )));
        let mut paste = holding(Modifiers::COMMAND, letter_at(Code::KeyV, character));
        // Caps Lock changes only the modified key.
        if let Event::Keyboard(keyboard::Event::KeyPressed { key, .. }) = &mut paste {
            *key = keyboard::Key::Character(character.to_lowercase().into());
        }
        assert_eq!(
            bench.send(paste),
            [Message::Typed("sol".into())],
            "{character}"
        );
    }
}

#[test]
fn a_board_turns_the_input_method_on_only_where_dead_keys_need_it() {
    let mut bench = Bench::new(buttons);
    for is_needed in [false, true] {
        bench.needs_input_method = is_needed;
        assert_eq!(bench.window.asks_for_input_method(bench.view()), is_needed);
    }
}
