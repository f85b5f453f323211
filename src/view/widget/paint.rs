//! Many small boxes, discs and words as one widget, which software rendering draws far faster
//! than as many widgets or a canvas.

use std::cell::RefCell;
use std::collections::HashMap;

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::renderer::{Quad, Renderer as _, Style};
use iced::advanced::text::{self, Paragraph as _, Renderer as _};
use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout};
use iced::mouse::{self, Cursor};
use iced::{
    Border, Color, Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector,
    alignment, border, touch,
};

use super::label::{Handle, Labelled, Role};
use crate::model::input::shorten;
use crate::view::theme::FONT;

/// How many shaped texts are kept before the cache starts afresh.
const MOST_CACHED_TEXTS: usize = 2000;

/// Shaped texts, by their words and size.
#[derive(Default)]
struct TextCache {
    current: HashMap<(String, u32), Paragraph>,
    /// Kept only because the frame being drawn may still refer to these.
    previous: HashMap<(String, u32), Paragraph>,
}

thread_local! {
    static TEXTS: RefCell<TextCache> = RefCell::default();
}

/// Which part of a text is at the point given for it. Vertically it is always the middle.
#[derive(Debug, Clone, Copy)]
pub enum Anchor {
    Left,
    Center,
    Right,
}

/// Draws within a widget, from its top left corner.
pub struct Painter<'a> {
    renderer: &'a mut Renderer,
    origin: Vector,
    clip: Rectangle,
    pub size: Size,
}

impl<'a> Painter<'a> {
    /// A painter whose origin is that of the window.
    pub(super) fn of_window(renderer: &'a mut Renderer, clip: Rectangle) -> Self {
        Self {
            renderer,
            origin: Vector::ZERO,
            clip,
            size: clip.size(),
        }
    }

    /// Moves whatever is drawn from now on.
    pub fn shift(&mut self, by: Vector) {
        self.origin += by;
    }

    /// A box with a border, either of which may be transparent.
    pub fn panel(&mut self, bounds: Rectangle, ground: Color, border: Border) {
        let quad = Quad {
            bounds: bounds + self.origin,
            border,
            ..Quad::default()
        };
        self.renderer.fill_quad(quad, ground);
    }

    /// A filled box with round corners. One with no area is left out.
    pub fn bar(&mut self, bounds: Rectangle, radius: f32, color: Color) {
        if bounds.width > 0.0 && bounds.height > 0.0 {
            self.panel(bounds, color, border::rounded(radius));
        }
    }

    pub fn disc(&mut self, center: Point, diameter: f32, color: Color) {
        self.bordered_disc(center, diameter, color, Border::default());
    }

    /// The outline of a circle.
    pub fn ring(&mut self, center: Point, diameter: f32, width: f32, color: Color) {
        let line = border::width(width).color(color);
        self.bordered_disc(center, diameter, Color::TRANSPARENT, line);
    }

    pub fn bordered_disc(&mut self, center: Point, diameter: f32, ground: Color, border: Border) {
        let radius = diameter / 2.0;
        let corner = center - Vector::new(radius, radius);
        let bounds = Rectangle::new(corner, Size::new(diameter, diameter));
        self.panel(bounds, ground, border.rounded(radius));
    }

    /// One line of text.
    pub fn text(
        &mut self,
        words: impl Into<String>,
        at: Point,
        anchor: Anchor,
        size: f32,
        color: Color,
    ) {
        with_shaped(words.into(), size, |paragraph| {
            let left = match anchor {
                Anchor::Left => 0.0,
                Anchor::Center => paragraph.min_width() / 2.0,
                Anchor::Right => paragraph.min_width(),
            };
            let corner = at + self.origin - Vector::new(left, paragraph.min_height() / 2.0);
            self.renderer
                .fill_paragraph(paragraph, corner, color, self.clip);
        });
    }
}

/// How wide one line of text is.
pub fn text_width(words: &str, size: f32) -> f32 {
    with_shaped(words.into(), size, Paragraph::min_width)
}

/// As much of a text as fits a width, with an ellipsis if that is not all of it.
pub fn fit_text(words: &str, size: f32, width: f32) -> String {
    let mut starts = (1..=words.chars().count())
        .rev()
        .map(|length| shorten(words, length));
    starts
        .find(|start| text_width(start, size) <= width)
        .unwrap_or_default()
}

fn with_shaped<T>(words: String, size: f32, work: impl FnOnce(&Paragraph) -> T) -> T {
    TEXTS.with_borrow_mut(|cache| {
        if cache.current.len() > MOST_CACHED_TEXTS {
            cache.previous = std::mem::take(&mut cache.current);
        }
        let serial = cache.current.len();
        let paragraph = cache
            .current
            .entry((words, size.round() as u32))
            .or_insert_with_key(|(words, size)| shape(words, *size, serial));
        work(paragraph)
    })
}

/// Shapes a text, in a room whose width `serial` makes unlike any other's. iced compares texts by
/// their room and their size alone, and would not repaint "2 and 0" where "0 and 2" had been.
fn shape(words: &str, size: u32, serial: usize) -> Paragraph {
    const AMPLE_WIDTH: f32 = 100_000.0;
    Paragraph::with_text(text::Text {
        content: words,
        bounds: Size::new(AMPLE_WIDTH + serial as f32, f32::INFINITY),
        size: size.max(1).into(),
        line_height: text::LineHeight::default(),
        font: FONT,
        align_x: text::Alignment::Left,
        align_y: alignment::Vertical::Top,
        shaping: text::Shaping::Auto,
        wrapping: text::Wrapping::None,
    })
}

type OnClick<'a, Message> = Box<dyn Fn(Point) -> Option<Message> + 'a>;

/// A widget drawn by a function.
pub struct Paint<'a, Message> {
    label: Labelled<Message>,
    size: Size<Length>,
    draw: Box<dyn Fn(&mut Painter) + 'a>,
    on_click: Option<OnClick<'a, Message>>,
}

/// `label` says in words what `draw` shows.
pub fn paint<'a, Message: Clone + 'static>(
    label: String,
    width: impl Into<Length>,
    height: impl Into<Length>,
    draw: impl Fn(&mut Painter) + 'a,
) -> Paint<'a, Message> {
    Paint {
        label: Labelled::new(Role::Text, label),
        size: Size::new(width.into(), height.into()),
        draw: Box::new(draw),
        on_click: None,
    }
}

impl<'a, Message: Clone + 'static> Paint<'a, Message> {
    /// Keeps its label from being spoken unasked.
    pub fn quiet(mut self) -> Self {
        self.label.label.role = Role::Picture;
        self
    }

    /// Makes all of it one of several options, which a click chooses.
    pub fn option(mut self, is_chosen: bool, message: Message) -> Self {
        self.label.label.role = Role::Option(is_chosen);
        self.label.handle = Some(Handle::Press(message.clone()));
        self.on_click(move |_| Some(message.clone()))
    }

    /// What a click at a point within the widget means, if anything.
    pub fn on_click(mut self, on_click: impl Fn(Point) -> Option<Message> + 'a) -> Self {
        self.on_click = Some(Box::new(on_click));
        self
    }

    fn message_at(&self, cursor: Cursor, layout: Layout<'_>) -> Option<Message> {
        let on_click = self.on_click.as_ref()?;
        on_click(cursor.position_in(layout.bounds())?)
    }
}

impl<Message: Clone + 'static> Widget<Message, Theme, Renderer> for Paint<'_, Message> {
    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.label.report(layout.bounds(), operation);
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
        if let Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
        | Event::Touch(touch::Event::FingerPressed { .. }) = event
            && let Some(message) = self.message_at(cursor, layout)
        {
            shell.publish(message);
        }
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &Style,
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
        match self.message_at(cursor, layout) {
            Some(_) => mouse::Interaction::Pointer,
            None => mouse::Interaction::None,
        }
    }
}

impl<'a, Message: Clone + 'static> From<Paint<'a, Message>> for Element<'a, Message> {
    fn from(paint: Paint<'a, Message>) -> Self {
        Self::new(paint)
    }
}
