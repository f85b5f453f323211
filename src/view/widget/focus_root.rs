//! Moves the keyboard's focus among all the controls inside it, so that no screen has to.

use iced::advanced::clipboard;
use iced::keyboard::key::Named;
use iced::keyboard::{self, Modifiers};
use iced::{Element, Event, mouse};

use super::Scene;
use super::focus::{FIRST_FIELD, FocusMove, SelectAll, Survey};
use super::keys::{arrow_side, is_shortcut, keys_of, shortcut_character};
use super::wrapper::{Behaviour, Content, Input, wrap};
use crate::controller::Key;
use crate::model::engine::Side;

/// The share of a scrolling area's height by which Page Up and Page Down scroll it.
const PAGE_SCROLL: f32 = 0.8;
/// The share by which an arrow does, where there is no control to go to.
const ARROW_SCROLL: f32 = 0.2;
/// The letters of the shortcuts that text fields know: select all, copy, paste and cut.
const FIELD_SHORTCUTS: &str = "acvx";

/// How the focus behaves in a scene.
pub struct FocusRoot {
    /// A new screen forgets all widgets' state, and a new stage starts the focus afresh.
    pub scene: Scene,
    /// Whether the arrow keys belong to the screen while no button has the focus.
    pub screen_takes_arrows: bool,
    /// Whether the fields behave as a spreadsheet's: Enter goes down, a semicolon goes on to the
    /// next cell, and rows can be pasted.
    pub is_spreadsheet: bool,
}

/// What is remembered between events.
#[derive(Default)]
pub struct State {
    /// The scene for which the focus was last placed.
    placed_for: Option<Scene>,
    /// Whether a semicolon brought the focus to its cell. Otherwise one can be typed there.
    is_running_on: bool,
}

impl FocusRoot {
    pub fn around<'a, Message: Clone + Send + 'static>(
        self,
        content: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        wrap(content, self)
    }

    /// Moves the focus for a key, or else offers the key to the widgets.
    fn press<Message: Clone + Send + 'static>(
        &self,
        state: &mut State,
        key: &keyboard::Key,
        modifiers: Modifiers,
        content: &mut Content<Message>,
        input: &mut Input<Message>,
    ) {
        let keys = keys_of(input.event);
        if keys == [Key::Enter] && std::mem::take(&mut state.is_running_on) {
            // The next row starts where this one did.
            apply(FocusMove::to(survey(content).line_start()), content);
        }
        let survey = survey(content);
        if self.is_spreadsheet && keys == [Key::Paste] && has_rows_to_paste(input) {
            // The screen takes them, since a field would make them one line.
            return;
        }
        let is_in_cell = self.is_spreadsheet
            && survey
                .focused()
                .is_some_and(|control| control.is_field && control.id.is_none());
        let side = if is_in_cell && keys == [Key::Enter] {
            Some(Side::South)
        } else {
            arrow_side(key)
        };

        if let Some(scroll) = side.and_then(|side| survey.list_scroll(side)) {
            input.shell.publish(scroll);
            input.shell.capture_event();
            return;
        }
        let field_after = match keys[..] {
            [Key::Enter] if !is_in_cell => survey.next_field(),
            [Key::Text(';')] if state.is_running_on || survey.is_at_line_start() => {
                survey.next_cell()
            }
            _ => None,
        };
        let field_after = field_after.filter(|_| self.is_spreadsheet);
        let focus_move = match side {
            _ if field_after.is_some() => Some(FocusMove::to(field_after)),
            Some(side) => self.move_for_arrow(side, &survey),
            None => self.move_for_key(key, modifiers, &survey),
        };
        if let Some(focus_move) = focus_move
            && !modifiers.alt()
        {
            state.is_running_on = keys == [Key::Text(';')];
            apply(focus_move, content);
            input.shell.request_redraw();
            input.shell.capture_event();
            return;
        }

        // Typing is meant for the screen, and so is the Enter that will follow it.
        let is_typing = |key: &Key| matches!(key, Key::Text(character) if *character != ' ');
        if survey.is_on_button() && keys.iter().any(is_typing) {
            apply(FocusMove::to(None), content);
        }
        if is_for_widgets(input.event, key, modifiers) {
            content.update(input);
        }
    }

    fn move_for_key<Message>(
        &self,
        key: &keyboard::Key,
        modifiers: Modifiers,
        survey: &Survey<Message>,
    ) -> Option<FocusMove> {
        let keyboard::Key::Named(key) = key else {
            return None;
        };
        match key {
            Named::Tab if modifiers.shift() => Some(FocusMove::to(survey.previous())),
            Named::Tab => Some(FocusMove::to(survey.next())),
            Named::PageUp => survey.scroll(-PAGE_SCROLL),
            Named::PageDown => survey.scroll(PAGE_SCROLL),
            // This hands the arrows back to the screen.
            Named::Escape if self.screen_takes_arrows && survey.focused().is_some() => {
                Some(FocusMove::to(None))
            }
            _ => None,
        }
    }

    fn move_for_arrow<Message>(&self, side: Side, survey: &Survey<Message>) -> Option<FocusMove> {
        let is_sideways = matches!(side, Side::East | Side::West);
        match survey.focused() {
            Some(control) if control.is_field && is_sideways => return None,
            None if self.screen_takes_arrows => return None,
            _ => {}
        }
        let scroll = match side {
            Side::North => survey.scroll(-ARROW_SCROLL),
            Side::South => survey.scroll(ARROW_SCROLL),
            Side::East | Side::West => None,
        };
        // With no control in it, an area can be scrolled in no other way.
        if scroll.is_some() && !survey.has_scrolling_controls() {
            return scroll;
        }
        Some(match survey.nearest(side) {
            Some(control) => FocusMove::to(Some(control)),
            None => scroll.unwrap_or_default(),
        })
    }
}

impl<Message: Clone + Send + 'static> Behaviour<Message> for FocusRoot {
    type State = State;

    fn keeps_content_state(&self, state: &mut State) -> bool {
        state
            .placed_for
            .is_none_or(|scene| scene.screen == self.scene.screen)
    }

    fn after_layout(&self, state: &mut State, mut content: Content<Message>) {
        if state.placed_for != Some(self.scene) {
            state.placed_for = Some(self.scene);
            let first_field = FocusMove::to(survey(&mut content).with_id(&FIRST_FIELD));
            apply(first_field, &mut content);
        }
    }

    fn update(
        &mut self,
        state: &mut State,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        match input.event {
            Event::Keyboard(keyboard::Event::KeyPressed {
                modified_key,
                modifiers,
                ..
            }) => self.press(state, modified_key, *modifiers, &mut content, input),
            // A click takes the focus off any button, so that Enter goes to the screen again.
            Event::Mouse(mouse::Event::ButtonPressed(_)) => {
                state.is_running_on = false;
                content.update(input);
                let survey = survey(&mut content);
                if survey.is_on_button() {
                    content.operate(&mut FocusMove::to(survey.focused_field()));
                    input.shell.request_redraw();
                }
            }
            _ => content.update(input),
        }
    }
}

fn survey<Message: Clone + Send + 'static>(content: &mut Content<Message>) -> Survey<Message> {
    let mut survey = Survey::default();
    content.operate(&mut survey);
    survey
}

/// Makes a move, and selects the text of any field that it arrives at.
fn apply<Message>(mut focus_move: FocusMove, content: &mut Content<Message>) {
    content.operate(&mut focus_move);
    if let Some(bounds) = focus_move.arrived_at {
        content.operate(&mut SelectAll(bounds));
    }
}

fn has_rows_to_paste<Message>(input: &Input<Message>) -> bool {
    let text = input.clipboard.read(clipboard::Kind::Standard);
    text.is_some_and(|text| text.trim().contains(['\n', '\t']))
}

/// A field would swallow Escape, and would type the letter of a shortcut that it does not know.
fn is_for_widgets(event: &Event, key: &keyboard::Key, modifiers: Modifiers) -> bool {
    match key.as_ref() {
        keyboard::Key::Character(_) if is_shortcut(modifiers) => {
            shortcut_character(event).is_some_and(|letter| FIELD_SHORTCUTS.contains(letter))
        }
        key => key != keyboard::Key::Named(Named::Escape),
    }
}
