//! From iced's keyboard events to the keys that the controller knows.

use iced::advanced::input_method;
use iced::keyboard::key::Named;
use iced::{Event, keyboard};

use crate::controller::Key;
use crate::model::engine::Side;

/// The side that an arrow key points at.
pub fn side(key: &keyboard::Key) -> Option<Side> {
    let arrows = [
        (Named::ArrowUp, Side::North),
        (Named::ArrowDown, Side::South),
        (Named::ArrowLeft, Side::West),
        (Named::ArrowRight, Side::East),
    ];
    arrows
        .into_iter()
        .find(|arrow| *key == keyboard::Key::Named(arrow.0))
        .map(|arrow| arrow.1)
}

/// The keys that an event stands for. Letters come from its text, so any layout and dead keys work.
pub fn keys(event: &Event) -> Vec<Key> {
    let typed = |text: &str| {
        text.chars()
            .filter(|character| !character.is_control())
            .map(Key::Text)
            .collect()
    };
    let (key, modifiers, text, repeat) = match event {
        Event::Keyboard(keyboard::Event::KeyPressed {
            modified_key,
            modifiers,
            text,
            repeat,
            ..
        }) => (modified_key, modifiers, text, *repeat),
        Event::InputMethod(input_method::Event::Commit(text)) => return typed(text),
        _ => return Vec::new(),
    };
    let found = match key.as_ref() {
        keyboard::Key::Character(character) if modifiers.command() => {
            match character.to_lowercase().as_str() {
                "+" | "=" => Some(Key::Larger),
                "-" => Some(Key::Smaller),
                "0" => Some(Key::UsualSize),
                "z" => Some(Key::Undo),
                "s" => Some(Key::Save),
                "v" => Some(Key::Paste),
                "q" => Some(Key::Quit),
                _ => None,
            }
        }
        _ if is_shortcut(*modifiers) => None,
        keyboard::Key::Named(Named::Enter) => (!repeat).then_some(Key::Enter),
        keyboard::Key::Named(Named::Escape) => (!repeat).then_some(Key::Escape),
        keyboard::Key::Named(Named::Backspace) => Some(Key::Backspace),
        keyboard::Key::Named(Named::Delete) => Some(Key::Delete),
        keyboard::Key::Named(Named::F1) => Some(Key::Help),
        _ => {
            return side(key).map_or_else(
                || typed(text.as_deref().unwrap_or_default()),
                |side| vec![Key::Arrow(side)],
            );
        }
    };
    found.into_iter().collect()
}

/// Whether a key held with these is not for typing. On a Mac, Option types accents.
pub fn is_shortcut(modifiers: keyboard::Modifiers) -> bool {
    modifiers.control() || modifiers.logo() || (modifiers.alt() && !cfg!(target_os = "macos"))
}
