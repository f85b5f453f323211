//! A window with no display, for tests: it takes real events, and can be surveyed and drawn.

use std::any::Any;
use std::time::Instant;

use iced::advanced::clipboard::{self, Clipboard};
use iced::advanced::graphics::damage;
use iced::advanced::renderer::{Headless, Style};
use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Id, Operation};
use iced::mouse::{self, Cursor};
use iced::{Color, Element, Event, Point, Rectangle, Renderer, Size, Theme, window};
use iced_test::runtime::user_interface::{Cache, State, UserInterface};
use iced_tiny_skia::Layer;

use super::FONT;
use super::reading::scroll_names;
use super::widget::drag::Grip;
use super::widget::label::Label;
use super::widget::outline::{Item, outline};
use crate::controller::codebreaker::row::PegAt;
use crate::text::Text;

/// Keeps the widgets' state from one view to the next, as a real window does.
pub struct TestWindow {
    pub clipboard: TestClipboard,
    size: Size,
    renderer: Renderer,
    cache: Cache,
    cursor: Cursor,
}

#[derive(Default)]
pub struct TestClipboard(pub Option<String>);

impl Clipboard for TestClipboard {
    fn read(&self, _: clipboard::Kind) -> Option<String> {
        self.0.clone()
    }

    fn write(&mut self, _: clipboard::Kind, text: String) {
        self.0 = Some(text);
    }
}

/// What a view holds, and where.
#[derive(Debug, Default)]
pub struct Contents {
    pub texts: Vec<(Rectangle, String)>,
    pub labels: Vec<(Rectangle, String)>,
    /// Whatever can take the focus.
    pub controls: Vec<Rectangle>,
    pub focused: Option<Rectangle>,
    grips: Vec<Grip<PegAt>>,
}

/// A drawn view, with one pixel for each unit.
#[derive(PartialEq)]
pub struct Picture {
    width: usize,
    rgba: Vec<u8>,
}

/// Follows a window from frame to frame, repainting as the software renderer does.
pub struct Repaints {
    window: TestWindow,
    last_frame: Option<(Picture, Vec<Layer>)>,
}

impl TestWindow {
    pub fn new(size: Size) -> Self {
        let renderer = <Renderer as Headless>::new(FONT, 16.into(), Some("tiny-skia"));
        Self {
            clipboard: TestClipboard::default(),
            size,
            renderer: iced::futures::executor::block_on(renderer).unwrap(),
            cache: Cache::default(),
            cursor: Cursor::Unavailable,
        }
    }

    fn with<M, T>(
        &mut self,
        view: Element<'_, M>,
        work: impl FnOnce(&mut UserInterface<'_, M, Theme, Renderer>, &mut Self) -> T,
    ) -> T {
        let cache = std::mem::take(&mut self.cache);
        let mut interface = UserInterface::build(view, self.size, cache, &mut self.renderer);
        let result = work(&mut interface, self);
        self.cache = interface.into_cache();
        result
    }

    /// Gives an event to a view, and returns the messages that it sends.
    pub fn send<M>(&mut self, view: Element<'_, M>, event: Event) -> Vec<M> {
        if let Event::Mouse(mouse::Event::CursorMoved { position }) = event {
            self.cursor = Cursor::Available(position);
        }
        let mut messages = Vec::new();
        self.with(view, |interface, window| {
            let Self {
                renderer,
                clipboard,
                cursor,
                ..
            } = window;
            interface.update(&[event], *cursor, renderer, clipboard, &mut messages);
        });
        messages
    }

    /// Whether a view asks for the input method when it is drawn.
    pub fn asks_for_input_method<M>(&mut self, view: Element<'_, M>) -> bool {
        let frame = Event::Window(window::Event::RedrawRequested(Instant::now()));
        let (state, _) = self.with(view, |interface, window| {
            let (renderer, clipboard) = (&mut window.renderer, &mut window.clipboard);
            interface.update(
                &[frame],
                window.cursor,
                renderer,
                clipboard,
                &mut Vec::new(),
            )
        });
        matches!(state, State::Updated { input_method, .. } if input_method.is_enabled())
    }

    pub fn contents<M>(&mut self, view: Element<'_, M>) -> Contents {
        let mut contents = Contents::default();
        self.with(view, |interface, window| {
            interface.operate(&window.renderer, &mut contents)
        });
        contents
    }

    /// What a screen reader would be given.
    pub fn outline<M: Clone + Send + 'static>(
        &mut self,
        view: Element<'_, M>,
        text: Text,
    ) -> Vec<Item<M>> {
        self.with(view, |interface, window| {
            outline(scroll_names(text), |operation| {
                interface.operate(&window.renderer, operation)
            })
        })
    }

    pub fn draw<M>(&mut self, view: Element<'_, M>, background: Color) -> Picture {
        self.with(view, |interface, window| {
            let style = Style::default();
            interface.draw(&mut window.renderer, &Theme::Light, &style, window.cursor);
        });
        let pixels = Size::new(self.size.width as u32, self.size.height as u32);
        Picture {
            width: pixels.width as usize,
            rgba: self.renderer.screenshot(pixels, 1.0, background),
        }
    }
}

impl Repaints {
    pub fn new(size: Size) -> Self {
        Self {
            window: TestWindow::new(size),
            last_frame: None,
        }
    }

    /// Draws the next frame, and returns a pixel that changed where a real window would not repaint.
    pub fn stale_pixel<M>(&mut self, view: Element<'_, M>) -> Option<Point> {
        /// A letter may reach this far beyond the box of its text.
        const OVERHANG: f32 = 1.5;
        let picture = self.window.draw(view, Color::WHITE);
        let layers = software(&mut self.window.renderer).layers().to_vec();
        let (old_picture, old_layers) = self.last_frame.replace((picture, layers))?;
        let (picture, layers) = self.last_frame.as_ref()?;

        let damage = damage::diff(
            &old_layers,
            layers,
            |layer| vec![layer.bounds],
            Layer::damage,
        );
        let is_repainted = |at: &Point| {
            damage
                .iter()
                .any(|area| area.expand(OVERHANG).contains(*at))
        };
        let pixels = picture.rgba.chunks(4).zip(old_picture.rgba.chunks(4));
        pixels
            .enumerate()
            .filter(|(_, (new, old))| new != old)
            .map(|(index, _)| {
                Point::new(
                    (index % picture.width) as f32,
                    (index / picture.width) as f32,
                )
            })
            .find(|at| !is_repainted(at))
    }
}

#[cfg(not(feature = "wgpu"))]
fn software(renderer: &mut Renderer) -> &mut iced_tiny_skia::Renderer {
    renderer
}

#[cfg(feature = "wgpu")]
fn software(renderer: &mut Renderer) -> &mut iced_tiny_skia::Renderer {
    match renderer {
        Renderer::Primary(_) => panic!("a test window draws without the GPU"),
        Renderer::Secondary(renderer) => renderer,
    }
}

impl Contents {
    /// The label of the widget with these bounds.
    pub fn label_of(&self, widget: Rectangle) -> Option<&str> {
        let (_, label) = self.labels.iter().find(|(bounds, _)| *bounds == widget)?;
        Some(label)
    }

    /// The centre of a peg, or of a place for one.
    pub fn grip(&self, at: PegAt) -> Point {
        self.grips.iter().find(|grip| grip.at == at).unwrap().center
    }

    /// The bounds of the widget with this label.
    pub fn find(&self, wanted: &str) -> Rectangle {
        match self.labels.iter().find(|(_, label)| label == wanted) {
            Some((bounds, _)) => *bounds,
            None => panic!("no {wanted:?} among {:?}", self.labels),
        }
    }
}

impl Operation for Contents {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        self.texts.push((bounds, text.into()));
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(Label { words, .. }) = state.downcast_ref() {
            self.labels.push((bounds, words.clone()));
        }
        self.grips.extend(state.downcast_ref::<Grip<PegAt>>());
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        self.controls.push(bounds);
        if state.is_focused() {
            self.focused = Some(bounds);
        }
    }
}

impl Picture {
    pub fn at(&self, point: Point) -> [u8; 4] {
        let start = (point.y as usize * self.width + point.x as usize) * 4;
        self.rgba[start..start + 4].try_into().unwrap()
    }

    /// The pixels of a square round a point, row by row.
    pub fn around(&self, center: Point, reach: i8) -> Vec<[u8; 4]> {
        let mut pixels = Vec::new();
        for y in (-reach..=reach).map(f32::from) {
            for x in (-reach..=reach).map(f32::from) {
                pixels.push(self.at(Point::new(center.x + x, center.y + y)));
            }
        }
        pixels
    }
}
