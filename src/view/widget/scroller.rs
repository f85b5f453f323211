//! Scrolling by whole rows or columns: the wheel, the keys and the bar. Its content has only those
//! that show.

use std::ops::Range;

use iced::advanced::layout::{Limits, Node};
use iced::advanced::renderer::{Quad, Renderer as _, Style};
use iced::advanced::widget::Operation;
use iced::keyboard::key::Named;
use iced::mouse::{self, Button, ScrollDelta};
use iced::{Element, Event, Fill, Length, Point, Rectangle, Renderer, Size, border, keyboard};

use super::focus::ListScrolls;
use super::wrapper::{Behaviour, Content, Input, Surface, wrap};
use crate::view::theme::{Colors, SCROLL_BAR};

/// The room kept for the scroll bar, also while there is none, so that headings stay in line.
pub const GUTTER: f32 = 14.0;
/// The space beyond the scroll bar.
const BAR_INSET: f32 = 2.0;
const SHORTEST_THUMB: f32 = 28.0;
/// How many notches of a mouse wheel scroll a page, at most.
const NOTCHES_PER_PAGE: f32 = 6.0;
/// How far a touchpad must move to scroll one item.
const PIXELS_PER_ITEM: f32 = 30.0;
/// Lets the last item fit when rounding has left it short by this share of one.
const ROUNDING_SLACK: f32 = 0.01;
/// How far the content may draw beyond its place, which a focus ring does.
const OVERDRAW: f32 = 4.0;

/// Which way the items follow one another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Down,
    Across,
}

impl Axis {
    /// Swaps across and down if need be, so that all else can be written for rows.
    fn point(self, point: Point) -> Point {
        match self {
            Self::Down => point,
            Self::Across => Point::new(point.y, point.x),
        }
    }

    fn size(self, size: Size) -> Size {
        let corner = self.point(Point::new(size.width, size.height));
        Size::new(corner.x, corner.y)
    }

    fn rectangle(self, bounds: Rectangle) -> Rectangle {
        Rectangle::new(self.point(bounds.position()), self.size(bounds.size()))
    }
}

/// Which of some items show, and how to ask for others.
pub struct Scroller<Message> {
    colors: &'static Colors,
    axis: Axis,
    count: usize,
    shown: usize,
    first: usize,
    /// Asks for another first item.
    on_scroll: fn(usize) -> Message,
    is_in_grid: bool,
}

#[derive(Default)]
pub struct State {
    is_dragging: bool,
    /// The part of an item that a touchpad has scrolled.
    leftover: f32,
    /// Shift turns the wheel sideways.
    is_shift_down: bool,
}

impl<Message: 'static> Scroller<Message> {
    pub fn new(colors: &'static Colors, axis: Axis, on_scroll: fn(usize) -> Message) -> Self {
        Self {
            colors,
            axis,
            count: 0,
            shown: 1,
            first: 0,
            on_scroll,
            is_in_grid: false,
        }
    }

    /// For `count` items, with room for so many.
    pub fn fitting(self, count: usize, room: f32) -> Self {
        let shown = ((room + ROUNDING_SLACK) as usize).clamp(1, count.max(1));
        Self {
            count,
            shown,
            ..self
        }
    }

    /// Starts at an item, or as near it as still fills the room.
    pub fn starting_at(self, first: usize) -> Self {
        Self {
            first: first.min(self.last_first()),
            ..self
        }
    }

    /// For one of a grid's two axes: the arrow keys scroll it too, and Shift turns the wheel sideways.
    pub fn in_grid(self) -> Self {
        Self {
            is_in_grid: true,
            ..self
        }
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The items that show.
    pub fn range(&self) -> Range<usize> {
        self.first..self.count.min(self.first + self.shown)
    }

    pub fn around<'a>(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
        wrap(content, self)
    }

    /// The first item when it is scrolled to its end.
    fn last_first(&self) -> usize {
        self.count.saturating_sub(self.shown)
    }

    fn thumb_length(&self, track: f32) -> f32 {
        (track * self.shown as f32 / self.count as f32).max(SHORTEST_THUMB)
    }

    /// How many items a turn of the wheel scrolls.
    fn wheeled(&self, state: &State, delta: ScrollDelta) -> f32 {
        let (x, y, items) = match delta {
            ScrollDelta::Lines { x, y } => (x, y, (self.shown as f32 / NOTCHES_PER_PAGE).ceil()),
            ScrollDelta::Pixels { x, y } => (x, y, 1.0 / PIXELS_PER_ITEM),
        };
        let is_turned = state.is_shift_down && self.is_in_grid;
        let turn = if is_turned {
            Point::new(x + y, 0.0)
        } else {
            Point::new(x, y)
        };
        -self.axis.point(turn).y * items
    }

    /// How many items a key scrolls, if it does.
    fn keyed(&self, key: Named) -> Option<f32> {
        let (page, all) = (self.shown as f32, self.count as f32);
        match (key, self.axis) {
            (Named::PageUp, Axis::Down) => Some(-page),
            (Named::PageDown, Axis::Down) => Some(page),
            _ if !self.is_in_grid => None,
            (Named::ArrowUp, Axis::Down) | (Named::ArrowLeft, Axis::Across) => Some(-1.0),
            (Named::ArrowDown, Axis::Down) | (Named::ArrowRight, Axis::Across) => Some(1.0),
            (Named::Home, Axis::Across) => Some(-all),
            (Named::End, Axis::Across) => Some(all),
            _ => None,
        }
    }

    /// The first item that an event asks for, if it scrolls.
    fn wanted_first(&self, state: &mut State, input: &Input<Message>) -> Option<f32> {
        let first = self.first as f32;
        match input.event {
            Event::Mouse(mouse::Event::WheelScrolled { delta })
                if input.cursor.is_over(input.bounds) =>
            {
                state.leftover += self.wheeled(state, *delta);
                let items = state.leftover.trunc();
                state.leftover -= items;
                Some(first + items)
            }
            Event::Mouse(_) if state.is_dragging => {
                let track = self.axis.rectangle(input.bounds);
                let thumb = self.thumb_length(track.height);
                let start = self.axis.point(input.cursor.position()?).y - track.y - thumb / 2.0;
                Some(start / (track.height - thumb) * self.last_first() as f32)
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Named(key),
                ..
            }) => Some(first + self.keyed(*key)?),
            _ => None,
        }
    }

    fn draw_bar(&self, renderer: &mut Renderer, bounds: Rectangle) {
        let bounds = self.axis.rectangle(bounds);
        let track = Rectangle {
            x: bounds.x + bounds.width - BAR_INSET - SCROLL_BAR,
            width: SCROLL_BAR,
            ..bounds
        };
        let height = self.thumb_length(bounds.height);
        let y = bounds.y + (bounds.height - height) * self.first as f32 / self.last_first() as f32;
        let thumb = Rectangle { y, height, ..track };
        for (bounds, color) in [(track, self.colors.background), (thumb, self.colors.muted)] {
            let quad = Quad {
                bounds: self.axis.rectangle(bounds),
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
        let beside_gutter = limits
            .shrink(self.axis.size(Size::new(GUTTER, 0.0)))
            .loose();
        Node::with_children(limits.max(), vec![content(&beside_gutter)])
    }

    fn describe(&self, _: &mut State, bounds: Rectangle, operation: &mut dyn Operation) {
        let both_ways = |items: usize| {
            let ends = [
                self.first.saturating_sub(items),
                (self.first + items).min(self.last_first()),
            ];
            ends.map(|first| (first != self.first).then(|| (self.on_scroll)(first)))
        };
        let mut scrolls = ListScrolls {
            axis: self.axis,
            by_item: both_ways(1),
            by_page: both_ways(self.shown),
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
                let gutter = self.axis.size(input.bounds.size()).width - GUTTER;
                state.is_dragging = point.is_some_and(|at| self.axis.point(at).x > gutter);
            }
            Event::Mouse(mouse::Event::ButtonReleased(Button::Left)) => state.is_dragging = false,
            Event::Keyboard(keyboard::Event::ModifiersChanged(held)) => {
                state.is_shift_down = held.shift()
            }
            _ => {}
        }
        if let Some(wanted) = self.wanted_first(state, input) {
            let first = (wanted.round() as usize).min(self.last_first());
            if first != self.first {
                // More events may come before the next view does.
                self.first = first;
                input.shell.publish((self.on_scroll)(first));
            }
        }
    }

    fn draw(&self, _: &State, surface: Surface, content: impl FnOnce(&mut Renderer, &Style)) {
        // A layer whose bounds change is repainted as one region, which is many times faster than
        // the hundreds of small ones that scrolling would make. So each position gets its own
        // bounds, which differ by less than half a pixel.
        const POSITIONS: usize = 1000;
        let nudge = (self.first % POSITIONS) as f32 / POSITIONS as f32 / 2.0;
        let layer = surface.bounds.expand(OVERDRAW + nudge);
        surface.renderer.with_layer(layer, |renderer| {
            content(renderer, surface.style);
            if self.last_first() > 0 {
                self.draw_bar(renderer, surface.bounds);
            }
        });
    }
}
