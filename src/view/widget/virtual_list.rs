//! A list that builds only the rows that show, and scrolls by whole rows.

use iced::advanced::layout::{Limits, Node};
use iced::advanced::renderer::{Quad, Renderer as _, Style};
use iced::advanced::widget::Operation;
use iced::keyboard::key::Named;
use iced::mouse::{self, Button, ScrollDelta};
use iced::widget::{column, container};
use iced::{Element, Event, Fill, Length, Rectangle, Renderer, Size, border, keyboard};

use super::focus::ListScrolls;
use super::wrapper::{Behaviour, Content, Input, Surface, wrap};
use crate::view::theme::{Colors, SCROLL_BAR};

/// The width kept for the scroll bar, also while there is none, so that headings stay in line.
pub const GUTTER: f32 = 14.0;
/// The space to the right of the scroll bar.
const BAR_INSET: f32 = 2.0;
const SHORTEST_THUMB: f32 = 28.0;
/// How many notches of a mouse wheel scroll a page, at most.
const NOTCHES_PER_PAGE: f32 = 6.0;
/// How far a touchpad must move to scroll one row.
const PIXELS_PER_ROW: f32 = 30.0;
/// Lets the last row fit when rounding has left it short by this share of a row.
const ROUNDING_SLACK: f32 = 0.01;
/// How far the rows may draw beyond the list, which a focus ring does.
const OVERDRAW: f32 = 4.0;

/// Which rows a list has, and which should show.
pub struct VirtualList<Message> {
    pub count: usize,
    pub row_height: f32,
    /// The list's own height.
    pub height: f32,
    /// The first row to show, if the player has scrolled.
    pub top: Option<usize>,
    /// The row to keep in view otherwise.
    pub follow: usize,
    /// Asks for another first row.
    pub on_scroll: fn(usize) -> Message,
}

impl<Message: 'static> VirtualList<Message> {
    /// Builds the rows that fit.
    pub fn view<'a>(
        self,
        colors: &'static Colors,
        row: impl Fn(usize) -> Element<'a, Message>,
    ) -> Element<'a, Message> {
        let fitting = (self.height / self.row_height + ROUNDING_SLACK) as usize;
        let shown = fitting.clamp(1, self.count.max(1));
        let last_top = self.count.saturating_sub(shown);
        let following = (self.follow + 1).saturating_sub(shown);
        let top = self.top.unwrap_or(following).min(last_top);
        let rows = (top..self.count.min(top + shown))
            .map(|index| container(row(index)).center_y(self.row_height).into());
        let scroller = Scroller {
            colors,
            top,
            last_top,
            shown,
            on_scroll: self.on_scroll,
        };
        wrap(column(rows), scroller)
    }
}

/// The wheel, the keys and the scroll bar.
struct Scroller<Message> {
    colors: &'static Colors,
    top: usize,
    /// The first row when the list is scrolled to its end.
    last_top: usize,
    shown: usize,
    on_scroll: fn(usize) -> Message,
}

#[derive(Default)]
struct State {
    is_dragging: bool,
    /// The part of a row that a touchpad has scrolled.
    leftover: f32,
}

impl<Message> Scroller<Message> {
    fn thumb_height(&self, bounds: Rectangle) -> f32 {
        let count = self.last_top + self.shown;
        (bounds.height * self.shown as f32 / count as f32).max(SHORTEST_THUMB)
    }

    /// The first row that an event asks for, if it scrolls.
    fn wanted_top(&self, state: &mut State, input: &Input<Message>) -> Option<f32> {
        let bounds = input.bounds;
        let top = self.top as f32;
        let page = self.shown as f32;
        match input.event {
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if input.cursor.is_over(bounds) => {
                state.leftover -= match delta {
                    ScrollDelta::Lines { y, .. } => y * (page / NOTCHES_PER_PAGE).ceil(),
                    ScrollDelta::Pixels { y, .. } => y / PIXELS_PER_ROW,
                };
                let rows = state.leftover.trunc();
                state.leftover -= rows;
                Some(top + rows)
            }
            Event::Mouse(_) if state.is_dragging => {
                let thumb = self.thumb_height(bounds);
                let thumb_top = input.cursor.position()?.y - bounds.y - thumb / 2.0;
                Some(thumb_top / (bounds.height - thumb) * self.last_top as f32)
            }
            Event::Keyboard(keyboard::Event::KeyPressed { key, .. }) => match key {
                keyboard::Key::Named(Named::PageUp) => Some(top - page),
                keyboard::Key::Named(Named::PageDown) => Some(top + page),
                _ => None,
            },
            _ => None,
        }
    }

    fn draw_bar(&self, renderer: &mut Renderer, bounds: Rectangle) {
        let track = Rectangle {
            x: bounds.x + bounds.width - BAR_INSET - SCROLL_BAR,
            width: SCROLL_BAR,
            ..bounds
        };
        let height = self.thumb_height(bounds);
        let y = bounds.y + (bounds.height - height) * self.top as f32 / self.last_top as f32;
        let thumb = Rectangle { y, height, ..track };
        for (bounds, color) in [(track, self.colors.background), (thumb, self.colors.muted)] {
            let quad = Quad {
                bounds,
                border: border::rounded(SCROLL_BAR / 2.0),
                ..Quad::default()
            };
            renderer.fill_quad(quad, color);
        }
    }
}

impl<Message: 'static> Behaviour<Message> for Scroller<Message> {
    type State = State;

    fn size(&self) -> Option<Size<Length>> {
        Some(Size::new(Fill, Fill))
    }

    fn layout(&self, limits: &Limits, content: impl FnOnce(&Limits) -> Node) -> Node {
        let beside_gutter = limits.shrink(Size::new(GUTTER, 0.0)).loose();
        Node::with_children(limits.max(), vec![content(&beside_gutter)])
    }

    fn describe(&self, _: &mut State, bounds: Rectangle, operation: &mut dyn Operation) {
        let mut scrolls = ListScrolls {
            up: self.top.checked_sub(1).map(self.on_scroll),
            down: (self.top < self.last_top).then(|| (self.on_scroll)(self.top + 1)),
        };
        operation.custom(None, bounds, &mut scrolls);
    }

    fn update(
        &mut self,
        state: &mut State,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        content.update(input);
        match input.event {
            Event::Mouse(mouse::Event::ButtonPressed(Button::Left)) => {
                let point = input.cursor.position_in(input.bounds);
                state.is_dragging = point.is_some_and(|at| at.x > input.bounds.width - GUTTER);
            }
            Event::Mouse(mouse::Event::ButtonReleased(Button::Left)) => state.is_dragging = false,
            _ => {}
        }
        if let Some(wanted) = self.wanted_top(state, input) {
            let top = (wanted.round() as usize).min(self.last_top);
            if top != self.top {
                // More events may come before the next view does.
                self.top = top;
                input.shell.publish((self.on_scroll)(top));
            }
        }
    }

    fn draw(&self, _: &State, surface: Surface, content: impl FnOnce(&mut Renderer, &Style)) {
        // A layer whose bounds change is repainted as one region, which is many times faster than
        // the hundreds of small ones that scrolling would make. So each position gets its own
        // bounds, which differ by less than half a pixel.
        const POSITIONS: usize = 1000;
        let nudge = (self.top % POSITIONS) as f32 / POSITIONS as f32 / 2.0;
        let layer = surface.bounds.expand(OVERDRAW + nudge);
        surface.renderer.with_layer(layer, |renderer| {
            content(renderer, surface.style);
            if self.last_top > 0 {
                self.draw_bar(renderer, surface.bounds);
            }
        });
    }
}
