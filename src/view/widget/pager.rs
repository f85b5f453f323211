//! A list that builds only the rows that show, and scrolls by whole rows.

use iced::advanced::renderer::{Quad, Renderer as _};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::keyboard::key::Named;
use iced::mouse::{Button, Cursor, ScrollDelta};
use iced::widget::{column, container};
use iced::{Event, Fill, Length, Rectangle, Renderer, Size, Theme, border, keyboard, mouse};

use super::focus::Paged;
use crate::controller::Message;
use crate::view::Element;
use crate::view::theme::Colors;

/// The width kept for the scroll bar, also while there is none, so that headings stay in line.
pub const BAR: f32 = 14.0;

/// Which rows a list has, and which should show.
pub struct Rows {
    pub count: usize,
    pub height: f32,
    /// The first row to show; if `None`, whichever keeps `follow` in view.
    pub top: Option<usize>,
    pub follow: usize,
}

struct Pager<'a> {
    content: Element<'a>,
    colors: &'static Colors,
    top: usize,
    shown: usize,
    count: usize,
    on_scroll: fn(usize) -> Message,
}

#[derive(Default)]
struct State {
    dragging: bool,
    /// The part of a row that a touchpad has scrolled.
    rest: f32,
}

/// The rows that fit in `height`.
pub fn pager<'a>(
    colors: &'static Colors,
    height: f32,
    rows: Rows,
    on_scroll: fn(usize) -> Message,
    row: impl Fn(usize) -> Element<'a>,
) -> Element<'a> {
    let shown = ((height / rows.height + 0.01) as usize).clamp(1, rows.count.max(1));
    let top = rows
        .top
        .unwrap_or((rows.follow + 1).saturating_sub(shown))
        .min(rows.count.saturating_sub(shown));
    let content = column(
        (top..rows.count.min(top + shown))
            .map(|index| container(row(index)).center_y(rows.height).into()),
    );
    Element::new(Pager {
        content: content.into(),
        colors,
        top,
        shown,
        count: rows.count,
        on_scroll,
    })
}

impl Pager<'_> {
    fn last_top(&self) -> usize {
        self.count.saturating_sub(self.shown)
    }

    fn thumb_height(&self, bounds: Rectangle) -> f32 {
        (bounds.height * self.shown as f32 / self.count as f32).max(28.0)
    }
}

impl Widget<Message, Theme, Renderer> for Pager<'_> {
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
        let up = self.top.checked_sub(1).map(self.on_scroll);
        let down = (self.top < self.last_top()).then(|| (self.on_scroll)(self.top + 1));
        operation.custom(
            None,
            layout.bounds(),
            &mut Paged {
                bounds: layout.bounds(),
                up,
                down,
            },
        );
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
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let inner = limits.shrink(Size::new(BAR, 0.0)).loose();
        layout::Node::with_children(
            limits.max(),
            vec![
                self.content
                    .as_widget_mut()
                    .layout(&mut tree.children[0], renderer, &inner),
            ],
        )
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
        let (state, bounds, top) = (
            tree.state.downcast_mut::<State>(),
            layout.bounds(),
            self.top as f32,
        );
        if let Event::Mouse(
            mouse::Event::ButtonPressed(Button::Left) | mouse::Event::ButtonReleased(Button::Left),
        ) = event
        {
            let on_bar = cursor
                .position_in(bounds)
                .is_some_and(|point| point.x > bounds.width - BAR);
            state.dragging =
                on_bar && matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_)));
        }
        let wanted = match event {
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if cursor.is_over(bounds) => {
                state.rest -= match delta {
                    ScrollDelta::Lines { y, .. } => *y * (self.shown as f32 / 6.0).ceil(),
                    ScrollDelta::Pixels { y, .. } => *y / 30.0,
                };
                let rows = state.rest.trunc();
                state.rest -= rows;
                top + rows
            }
            Event::Mouse(_) if let (true, Some(point)) = (state.dragging, cursor.position()) => {
                let thumb = self.thumb_height(bounds);
                (point.y - bounds.y - thumb / 2.0) / (bounds.height - thumb)
                    * self.last_top() as f32
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Named(Named::PageUp),
                ..
            }) => top - self.shown as f32,
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Named(Named::PageDown),
                ..
            }) => top + self.shown as f32,
            _ => return,
        };
        let wanted = (wanted.round() as usize).min(self.last_top());
        if std::mem::replace(&mut self.top, wanted) != wanted {
            shell.publish((self.on_scroll)(wanted));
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
        let bounds = layout.bounds();
        // A layer whose bounds change is repainted as one region, which is many times faster than
        // the hundreds of small ones that scrolling would otherwise make.
        renderer.with_layer(
            bounds.expand(4.0 + (self.top % 1000) as f32 / 2000.0),
            |renderer| {
                self.content.as_widget().draw(
                    &tree.children[0],
                    renderer,
                    theme,
                    style,
                    layout.child(0),
                    cursor,
                    viewport,
                );
                if self.last_top() > 0 {
                    let (height, track) = (
                        self.thumb_height(bounds),
                        Rectangle {
                            x: bounds.x + bounds.width - 8.0,
                            width: 6.0,
                            ..bounds
                        },
                    );
                    let y = bounds.y
                        + (bounds.height - height) * self.top as f32 / self.last_top() as f32;
                    for (bounds, color) in [
                        (track, self.colors.background),
                        (Rectangle { y, height, ..track }, self.colors.muted),
                    ] {
                        renderer.fill_quad(
                            Quad {
                                bounds,
                                border: border::rounded(3),
                                ..Quad::default()
                            },
                            color,
                        );
                    }
                }
            },
        );
    }
}
