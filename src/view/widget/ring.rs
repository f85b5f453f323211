//! The root of the window: one focus ring for every screen, and keys as the controller knows them.

use iced::advanced::input_method;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::keyboard::key::Named;
use iced::mouse::{self, Cursor};
use iced::{Event, Fill, Length, Rectangle, Renderer, Size, Theme, keyboard, window};

use super::focus::{FIRST_FIELD, Move, SelectAll, Survey};
use crate::controller::{Key, Message};
use crate::model::side::Side;
use crate::view::Element;

/// Wraps the whole window.
pub struct Ring<'a> {
    content: Element<'a>,
    screen: u64,
    scene: u64,
    takes_arrows: bool,
    waiting: bool,
    scale: f32,
}

/// The screen and scene that the focus was last placed for.
#[derive(Default)]
struct Placed(Option<(u64, u64)>);

impl<'a> Ring<'a> {
    /// A new `screen` forgets all widget state, and a new `scene` within it starts the focus afresh.
    pub fn new(content: Element<'a>, screen: u64, scene: u64) -> Self {
        Self { content, screen, scene, takes_arrows: false, waiting: false, scale: 1.0 }
    }

    /// Sends the arrow keys to the screen while no button has the focus.
    pub fn takes_arrows(self, takes_arrows: bool) -> Self {
        Self { takes_arrows, ..self }
    }

    /// Sends every key to the controller, which keeps them for the screen that is about to open.
    pub fn waiting(self, waiting: bool) -> Self {
        Self { waiting, ..self }
    }

    /// How much the window is enlarged, which sizes in events have been divided by.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    fn survey(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer) -> Survey {
        let mut survey = Survey::default();
        self.operate(tree, layout, renderer, &mut survey);
        survey
    }

    fn make(&mut self, mut movement: Move, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer) {
        self.operate(tree, layout, renderer, &mut movement);
        if let Some(bounds) = movement.arrived {
            self.operate(tree, layout, renderer, &mut SelectAll(bounds));
        }
    }

    /// The move of the focus that a key asks for, if it is that kind of key.
    fn movement(&self, key: &keyboard::Key, shift: bool, survey: &Survey) -> Option<Move> {
        let page = |pages: f32| survey.areas.last().map(|area| Move::scroll(area, pages * area.bounds.height));
        let focused = survey.focused();
        match (key.as_ref(), side(key)) {
            (keyboard::Key::Named(Named::Tab), _) => Some(Move::to(survey.next(shift))),
            (keyboard::Key::Named(Named::PageUp), _) => page(-0.8),
            (keyboard::Key::Named(Named::PageDown), _) => page(0.8),
            (keyboard::Key::Named(Named::Escape), _) if self.takes_arrows && focused.is_some() => Some(Move::to(None)),
            (_, Some(Side::East | Side::West)) if focused.is_some_and(|stop| stop.is_field) => None,
            (_, Some(_)) if self.takes_arrows && focused.is_none() => None,
            (_, Some(side)) => {
                let scroll = [(Side::North, -0.2), (Side::South, 0.2)]
                    .into_iter()
                    .find(|way| way.0 == side)
                    .and_then(|way| page(way.1));
                let is_plain_text = survey.stops.iter().all(|stop| stop.area.is_none());
                let target = survey.towards(side).filter(|_| scroll.is_none() || !is_plain_text);
                target.map(|stop| Move::to(Some(stop))).or(scroll).or(Some(Move::default()))
            }
            _ => None,
        }
    }
}

fn side(key: &keyboard::Key) -> Option<Side> {
    let arrows = [
        (Named::ArrowUp, Side::North),
        (Named::ArrowDown, Side::South),
        (Named::ArrowLeft, Side::West),
        (Named::ArrowRight, Side::East),
    ];
    arrows.into_iter().find(|arrow| *key == keyboard::Key::Named(arrow.0)).map(|arrow| arrow.1)
}

/// The keys that an event stands for. Letters come from its text, so any layout and dead keys work.
fn keys(event: &Event) -> Vec<Key> {
    let typed = |text: &str| text.chars().filter(|character| !character.is_control()).map(Key::Text).collect();
    let (key, modifiers, text, repeat) = match event {
        Event::Keyboard(keyboard::Event::KeyPressed { modified_key, modifiers, text, repeat, .. }) => {
            (modified_key, modifiers, text, *repeat)
        }
        Event::InputMethod(input_method::Event::Commit(text)) => return typed(text),
        _ => return Vec::new(),
    };
    let found = match key.as_ref() {
        keyboard::Key::Character(character) if modifiers.command() => match character.to_lowercase().as_str() {
            "+" | "=" => Some(Key::Larger),
            "-" => Some(Key::Smaller),
            "0" => Some(Key::UsualSize),
            "z" => Some(Key::Undo),
            "s" => Some(Key::Save),
            "v" => Some(Key::Paste),
            "q" => Some(Key::Quit),
            _ => None,
        },
        _ if is_shortcut(*modifiers) => None,
        keyboard::Key::Named(Named::Enter) => (!repeat).then_some(Key::Enter),
        keyboard::Key::Named(Named::Escape) => (!repeat).then_some(Key::Escape),
        keyboard::Key::Named(Named::Backspace) => Some(Key::Backspace),
        keyboard::Key::Named(Named::Delete) => Some(Key::Delete),
        keyboard::Key::Named(Named::F1) => Some(Key::Help),
        _ => {
            return side(key).map_or_else(|| typed(text.as_deref().unwrap_or_default()), |side| vec![Key::Arrow(side)]);
        }
    };
    found.into_iter().collect()
}

/// Whether a key held with these is not for typing. On a Mac, Option types accents.
fn is_shortcut(modifiers: keyboard::Modifiers) -> bool {
    modifiers.control() || modifiers.logo() || (modifiers.alt() && !cfg!(target_os = "macos"))
}

impl Widget<Message, Theme, Renderer> for Ring<'_> {
    super::wraps_content!();

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Placed>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Placed::default())
    }

    fn diff(&self, tree: &mut Tree) {
        if tree.state.downcast_ref::<Placed>().0.is_some_and(|(screen, _)| screen != self.screen) {
            tree.children.clear();
        }
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let content = self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits);
        let node = layout::Node::with_children(limits.max(), vec![content]);
        let now = (self.screen, self.scene);
        if tree.state.downcast_mut::<Placed>().0.replace(now) != Some(now) {
            let survey = self.survey(tree, Layout::new(&node), renderer);
            self.make(Move::to(survey.with_id(&FIRST_FIELD)), tree, Layout::new(&node), renderer);
        }
        node
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let keys = keys(event);
        let mut for_widgets = true;
        match event {
            Event::Window(window::Event::Resized(size) | window::Event::Opened { size, .. })
                if size.width * size.height > 0.0 =>
            {
                shell.publish(Message::Resized(
                    (size.width * self.scale).round() as u16,
                    (size.height * self.scale).round() as u16,
                ));
            }
            Event::Keyboard(keyboard::Event::KeyPressed { .. }) if self.waiting => for_widgets = false,
            Event::Keyboard(keyboard::Event::KeyPressed { modified_key: key, modifiers, .. }) => {
                let survey = self.survey(tree, layout, renderer);
                if let Some(movement) = self.movement(key, modifiers.shift(), &survey).filter(|_| !modifiers.alt()) {
                    self.make(movement, tree, layout, renderer);
                    shell.request_redraw();
                    return shell.capture_event();
                }
                // A field would swallow Escape, and would type the letter of a shortcut that it does not know.
                for_widgets = match key.as_ref() {
                    keyboard::Key::Character(letter) if is_shortcut(*modifiers) => {
                        modifiers.command() && "acvx".contains(letter)
                    }
                    key => key != keyboard::Key::Named(Named::Escape),
                };
                let on_button = survey.focused().is_some_and(|stop| !stop.is_field);
                if on_button && keys.iter().any(|key| matches!(key, Key::Text(character) if *character != ' ')) {
                    self.operate(tree, layout, renderer, &mut Move::to(None));
                }
            }
            _ => {}
        }
        if for_widgets {
            self.content.as_widget_mut().update(
                &mut tree.children[0],
                event,
                layout.child(0),
                cursor,
                renderer,
                clipboard,
                shell,
                viewport,
            );
        }
        if !shell.is_event_captured() {
            keys.into_iter().for_each(|key| shell.publish(Message::Key(key)));
        }
        // A click on a button leaves Enter with the screen, and the caret in its field.
        if matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_))) {
            let survey = self.survey(tree, layout, renderer);
            let field = survey.stops.iter().find(|stop| stop.focused && stop.is_field);
            if survey.stops.iter().any(|stop| stop.focused && !stop.is_field) {
                self.operate(tree, layout, renderer, &mut Move::to(field));
                shell.request_redraw();
            }
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout.child(0), cursor, viewport);
    }
}

impl<'a> From<Ring<'a>> for Element<'a> {
    fn from(ring: Ring<'a>) -> Self {
        Self::new(ring)
    }
}
