//! Many small boxes, discs and labels as one widget, which software rendering draws far faster
//! than as many widgets or a canvas.

use std::cell::RefCell;
use std::collections::HashMap;

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::renderer::{Quad, Renderer as _};
use iced::advanced::text::{Paragraph as _, Renderer as _};
use iced::advanced::widget::Tree;
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer, text};
use iced::mouse::Cursor;
use iced::{
    Border, Color, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector, alignment, mouse,
};

use crate::controller::Message;
use crate::view::{Element, FONT};

/// Shaped labels by text and size.
type Labels = HashMap<(String, u32), Paragraph>;

thread_local! {
    /// The labels in use, and the generation before, which the frame being drawn may still refer to.
    static LABELS: RefCell<[Labels; 2]> = RefCell::default();
}

/// Draws within a widget, from its top left corner.
pub struct Painter<'a> {
    renderer: &'a mut Renderer,
    origin: Vector,
    clip: Rectangle,
    pub size: Size,
}

impl Painter<'_> {
    /// A box with round corners and a border, either of which may be transparent.
    pub fn panel(
        &mut self,
        bounds: Rectangle,
        radius: f32,
        ground: Color,
        (width, color): (f32, Color),
    ) {
        let border = Border {
            color,
            width,
            radius: radius.into(),
        };
        self.renderer.fill_quad(
            Quad {
                bounds: bounds + self.origin,
                border,
                ..Quad::default()
            },
            ground,
        );
    }

    pub fn bar(&mut self, bounds: Rectangle, radius: f32, color: Color) {
        if bounds.width > 0.0 && bounds.height > 0.0 {
            self.panel(bounds, radius, color, (0.0, color));
        }
    }

    pub fn disc(&mut self, center: Point, diameter: f32, ground: Color, border: (f32, Color)) {
        let corner = center - Vector::new(diameter, diameter) * 0.5;
        self.panel(
            Rectangle::new(corner, Size::new(diameter, diameter)),
            diameter / 2.0,
            ground,
            border,
        );
    }

    /// One line of text, centred on `at` vertically. `anchor` is 0 to start there, 0.5 to centre and 1 to end.
    pub fn label(
        &mut self,
        content: impl Into<String>,
        at: Point,
        anchor: f32,
        size: f32,
        color: Color,
    ) {
        LABELS.with_borrow_mut(|[labels, older]| {
            if labels.len() > 2000 {
                *older = std::mem::take(labels);
            }
            let paragraph = labels
                .entry((content.into(), size.round() as u32))
                .or_insert_with_key(|(content, size)| {
                    Paragraph::with_text(text::Text {
                        content,
                        bounds: Size::INFINITE,
                        size: (*size).max(1).into(),
                        line_height: text::LineHeight::default(),
                        font: FONT,
                        align_x: text::Alignment::Left,
                        align_y: alignment::Vertical::Top,
                        shaping: text::Shaping::Auto,
                        wrapping: text::Wrapping::None,
                    })
                });
            let corner = at + self.origin
                - Vector::new(paragraph.min_width() * anchor, paragraph.min_height() / 2.0);
            self.renderer
                .fill_paragraph(paragraph, corner, color, self.clip);
        });
    }
}

type Click<'a> = Box<dyn Fn(Point) -> Option<Message> + 'a>;

/// A widget drawn by a function.
pub struct Paint<'a> {
    size: Size<Length>,
    draw: Box<dyn Fn(&mut Painter) + 'a>,
    on_click: Option<Click<'a>>,
}

pub fn paint<'a>(
    width: impl Into<Length>,
    height: impl Into<Length>,
    draw: impl Fn(&mut Painter) + 'a,
) -> Paint<'a> {
    Paint {
        size: Size::new(width.into(), height.into()),
        draw: Box::new(draw),
        on_click: None,
    }
}

impl<'a> Paint<'a> {
    /// What a click at a point within the widget means, if anything.
    pub fn on_click(self, on_click: impl Fn(Point) -> Option<Message> + 'a) -> Self {
        Self {
            on_click: Some(Box::new(on_click)),
            ..self
        }
    }

    fn click(&self, layout: Layout<'_>, cursor: Cursor) -> Option<Message> {
        self.on_click.as_ref()?(cursor.position_in(layout.bounds())?)
    }
}

impl Widget<Message, Theme, Renderer> for Paint<'_> {
    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        if matches!(
            event,
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                | Event::Touch(iced::touch::Event::FingerPressed { .. })
        ) {
            self.click(layout, cursor)
                .into_iter()
                .for_each(|message| shell.publish(message));
        }
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: Cursor,
        viewport: &Rectangle,
    ) {
        let bounds = layout.bounds();
        (self.draw)(&mut Painter {
            renderer,
            origin: bounds.position() - Point::ORIGIN,
            clip: *viewport,
            size: bounds.size(),
        });
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        self.click(layout, cursor)
            .map_or(mouse::Interaction::None, |_| mouse::Interaction::Pointer)
    }
}

impl<'a> From<Paint<'a>> for Element<'a> {
    fn from(paint: Paint<'a>) -> Self {
        Self::new(paint)
    }
}
