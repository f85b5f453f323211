//! The root of the window: one focus ring for every screen, and keys as the controller knows them.

use std::time::Instant;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, clipboard, layout, renderer};
use iced::keyboard::key::Named;
use iced::mouse::Cursor;
use iced::{Event, Fill, Length, Point, Rectangle, Renderer, Size, Theme, keyboard, mouse, window};

use super::focus::{FIRST_FIELD, Move, SelectAll, Survey};
use super::keys::{is_shortcut, keys, side};
use super::press::DOUBLE_CLICK;
use crate::controller::{Key, Message};
use crate::model::engine::Side;
use crate::view::Element;

/// Wraps the whole window.
pub struct Ring<'a> {
    content: Element<'a>,
    screen: u64,
    scene: u64,
    takes_arrows: bool,
    is_grid: bool,
    waiting: bool,
    scale: f32,
}

#[derive(Default)]
struct State {
    /// The screen and scene that the focus was last placed for.
    placed: Option<(u64, u64)>,
    /// When and where the last click was, and on which screen and scene.
    click: Option<(Instant, Point, (u64, u64))>,
}

impl<'a> Ring<'a> {
    /// A new `screen` forgets all widget state, and a new `scene` within it starts the focus afresh.
    pub fn new(content: Element<'a>, screen: u64, scene: u64) -> Self {
        Self {
            content,
            screen,
            scene,
            takes_arrows: false,
            is_grid: false,
            waiting: false,
            scale: 1.0,
        }
    }

    /// Sends the arrow keys to the screen while no button has the focus.
    pub fn takes_arrows(self, takes_arrows: bool) -> Self {
        Self {
            takes_arrows,
            ..self
        }
    }

    /// Makes the fields after the first behave as a spreadsheet's: Enter goes down, and rows can be pasted.
    pub fn grid(self, is_grid: bool) -> Self {
        Self { is_grid, ..self }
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

    fn make(
        &mut self,
        mut movement: Move,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
    ) {
        self.operate(tree, layout, renderer, &mut movement);
        if let Some(bounds) = movement.arrived {
            self.operate(tree, layout, renderer, &mut SelectAll(bounds));
        }
    }

    /// The move of the focus that a key asks for, if it is that kind of key.
    fn movement(&self, key: &keyboard::Key, shift: bool, survey: &Survey) -> Option<Move> {
        let page = |pages: f32| {
            survey
                .areas
                .last()
                .map(|area| Move::scroll(area, pages * area.bounds.height))
        };
        let focused = survey.focused();
        match (key.as_ref(), side(key)) {
            (keyboard::Key::Named(Named::Tab), _) => Some(Move::to(survey.next(shift))),
            (keyboard::Key::Named(Named::PageUp), _) => page(-0.8),
            (keyboard::Key::Named(Named::PageDown), _) => page(0.8),
            (keyboard::Key::Named(Named::Escape), _) if self.takes_arrows && focused.is_some() => {
                Some(Move::to(None))
            }
            (_, Some(Side::East | Side::West)) if focused.is_some_and(|stop| stop.is_field) => None,
            (_, Some(_)) if self.takes_arrows && focused.is_none() => None,
            (_, Some(side)) => {
                let scroll = [(Side::North, -0.2), (Side::South, 0.2)]
                    .into_iter()
                    .find(|way| way.0 == side)
                    .and_then(|way| page(way.1));
                let is_plain_text = survey.stops.iter().all(|stop| stop.area.is_none());
                let target = survey
                    .towards(side)
                    .filter(|_| scroll.is_none() || !is_plain_text);
                target
                    .map(|stop| Move::to(Some(stop)))
                    .or(scroll)
                    .or(Some(Move::default()))
            }
            _ => None,
        }
    }
}

impl Widget<Message, Theme, Renderer> for Ring<'_> {
    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(
            &mut tree.children[0],
            layout.child(0),
            renderer,
            operation,
        );
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout.child(0),
            cursor,
            viewport,
            renderer,
        )
    }

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn diff(&self, tree: &mut Tree) {
        if tree
            .state
            .downcast_ref::<State>()
            .placed
            .is_some_and(|(screen, _)| screen != self.screen)
        {
            tree.children.clear();
        }
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let content = self
            .content
            .as_widget_mut()
            .layout(&mut tree.children[0], renderer, limits);
        let node = layout::Node::with_children(limits.max(), vec![content]);
        let now = (self.screen, self.scene);
        if tree.state.downcast_mut::<State>().placed.replace(now) != Some(now) {
            let survey = self.survey(tree, Layout::new(&node), renderer);
            self.make(
                Move::to(survey.with_id(&FIRST_FIELD)),
                tree,
                Layout::new(&node),
                renderer,
            );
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
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                if let Some(point) = cursor.position() =>
            {
                // The second half of a double click must not land on whatever the first half opened.
                let now = (self.screen, self.scene);
                let last =
                    tree.state
                        .downcast_mut::<State>()
                        .click
                        .replace((Instant::now(), point, now));
                if last.is_some_and(|(when, at, on)| {
                    when.elapsed() < DOUBLE_CLICK && at.distance(point) < 6.0 && on != now
                }) {
                    return;
                }
            }
            Event::Keyboard(keyboard::Event::KeyPressed { .. }) if self.waiting => {
                for_widgets = false
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                modified_key: key,
                modifiers,
                ..
            }) => {
                let survey = self.survey(tree, layout, renderer);
                let in_cell = self.is_grid
                    && survey
                        .focused()
                        .is_some_and(|stop| stop.is_field && stop.id.is_none());
                let key = if in_cell && keys == [Key::Enter] {
                    &keyboard::Key::Named(Named::ArrowDown)
                } else {
                    key
                };
                let has_rows = |text: String| text.trim().contains(['\n', '\t']);
                if self.is_grid
                    && keys == [Key::Paste]
                    && clipboard
                        .read(clipboard::Kind::Standard)
                        .is_some_and(has_rows)
                {
                    return shell.publish(Message::Key(Key::Paste));
                }
                if let Some(scroll) = side(key).and_then(|side| survey.beyond(side)) {
                    return shell.publish(scroll);
                }
                if let Some(movement) = self
                    .movement(key, modifiers.shift(), &survey)
                    .filter(|_| !modifiers.alt())
                {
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
                if on_button
                    && keys
                        .iter()
                        .any(|key| matches!(key, Key::Text(character) if *character != ' '))
                {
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
            keys.into_iter()
                .for_each(|key| shell.publish(Message::Key(key)));
        }
        // A click on a button leaves Enter with the screen, and the caret in its field.
        if matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_))) {
            let survey = self.survey(tree, layout, renderer);
            let field = survey
                .stops
                .iter()
                .find(|stop| stop.focused && stop.is_field);
            if survey
                .stops
                .iter()
                .any(|stop| stop.focused && !stop.is_field)
            {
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
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout.child(0),
            cursor,
            viewport,
        );
    }
}

impl<'a> From<Ring<'a>> for Element<'a> {
    fn from(ring: Ring<'a>) -> Self {
        Self::new(ring)
    }
}
