//! From iced's keyboard events to the keys that the controller knows.

use iced::advanced::input_method;
use iced::keyboard::key::{Code, Named, Physical};
use iced::{Event, keyboard};

use crate::controller::Key;
use crate::model::engine::Side;

/// The keys that an event stands for. Letters come from its text, so any layout and dead keys work.
pub fn keys_of(event: &Event) -> Vec<Key> {
    match event {
        Event::InputMethod(input_method::Event::Commit(text)) => typed(text),
        Event::Keyboard(keyboard::Event::KeyPressed {
            modified_key: key,
            modifiers,
            text,
            repeat,
            ..
        }) => {
            if is_shortcut(*modifiers) {
                return Vec::from_iter(shortcut_character(event).and_then(shortcut));
            }
            match named_key(key) {
                // Held down, these would run on through one screen after another.
                Some(Key::Enter | Key::Escape | Key::FullScreen) if *repeat => Vec::new(),
                Some(Key::Arrow(side @ (Side::East | Side::West))) if modifiers.shift() => {
                    vec![Key::Push(side)]
                }
                Some(key) => vec![key],
                None => typed(text.as_deref().unwrap_or_default()),
            }
        }
        _ => Vec::new(),
    }
}

/// The side that an arrow key points at.
pub fn arrow_side(key: &keyboard::Key) -> Option<Side> {
    match named_key(key)? {
        Key::Arrow(side) => Some(side),
        _ => None,
    }
}

/// Whether a key held with these is not for typing. On a Mac, Option types accents.
pub fn is_shortcut(modifiers: keyboard::Modifiers) -> bool {
    modifiers.control() || modifiers.logo() || (modifiers.alt() && !cfg!(target_os = "macos"))
}

fn typed(text: &str) -> Vec<Key> {
    let characters = text.chars().filter(|character| !character.is_control());
    characters.map(Key::Text).collect()
}

fn named_key(key: &keyboard::Key) -> Option<Key> {
    let keyboard::Key::Named(name) = key else {
        return None;
    };
    Some(match name {
        Named::Enter => Key::Enter,
        Named::Escape => Key::Escape,
        Named::Backspace => Key::Backspace,
        Named::Delete => Key::Delete,
        Named::F1 => Key::Help,
        Named::F11 => Key::FullScreen,
        Named::ArrowUp => Key::Arrow(Side::North),
        Named::ArrowDown => Key::Arrow(Side::South),
        Named::ArrowLeft => Key::Arrow(Side::West),
        Named::ArrowRight => Key::Arrow(Side::East),
        _ => return None,
    })
}

/// The character of a key pressed with Ctrl, or on a Mac with Command.
///
/// It is a small letter whatever Caps Lock says. On a layout of another script, it is the Latin one
/// that such keyboards print on the same key.
pub fn shortcut_character(event: &Event) -> Option<char> {
    let Event::Keyboard(keyboard::Event::KeyPressed {
        modified_key,
        physical_key,
        modifiers,
        ..
    }) = event
    else {
        return None;
    };
    let character = match (modified_key.to_latin(*physical_key)?, physical_key) {
        // Greek has no Q, and gives that key to its question mark.
        (';', Physical::Code(Code::KeyQ)) => 'q',
        (character, _) => character,
    };
    modifiers
        .command()
        .then_some(character.to_ascii_lowercase())
}

fn shortcut(character: char) -> Option<Key> {
    Some(match character {
        '+' | '=' => Key::LargerText,
        '-' => Key::SmallerText,
        '0' => Key::UsualText,
        'z' => Key::Undo,
        's' => Key::Save,
        'v' => Key::Paste,
        'm' => Key::Sound,
        'q' => Key::Quit,
        _ => return None,
    })
}
