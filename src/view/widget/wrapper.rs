//! A widget round one other, which passes on whatever its [`Behaviour`] does not change.
//!
//! iced's `Widget` has a dozen long methods. This is the one place that forwards them.

use iced::advanced::layout::{Limits, Node};
use iced::advanced::renderer::Style;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, overlay};
use iced::mouse::{Cursor, Interaction};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector};

/// What a wrapper adds to its content.
pub trait Behaviour<Message> {
    /// What it remembers from one view to the next.
    type State: Default + 'static;

    /// The size that it asks for, if not its content's.
    fn size(&self) -> Option<Size<Length>> {
        None
    }

    /// Brings its state up to date with a new view. Returning false resets the content's state.
    fn keeps_content_state(&self, _state: &mut Self::State) -> bool {
        true
    }

    /// Lays itself out, with the content as its only child.
    fn layout(&self, limits: &Limits, content: impl FnOnce(&Limits) -> Node) -> Node {
        let content = content(limits);
        Node::with_children(content.size(), vec![content])
    }

    fn after_layout(&self, _state: &mut Self::State, _content: Content<Message>) {}

    /// Describes itself to an operation that is going through the widgets.
    fn describe(&self, _state: &mut Self::State, _bounds: Rectangle, _to: &mut dyn Operation) {}

    fn update(
        &mut self,
        _state: &mut Self::State,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        content.update(input);
    }

    fn draw(
        &self,
        _state: &Self::State,
        surface: Surface,
        content: impl FnOnce(&mut Renderer, &Style),
    ) {
        content(surface.renderer, surface.style);
    }

    /// The pointer's shape at a point within it, if that is not up to the content.
    fn pointer(&self, _at: Point) -> Option<Interaction> {
        None
    }
}

/// The widget inside a wrapper, laid out.
pub struct Content<'r, 'a, Message> {
    element: &'r mut Element<'a, Message>,
    tree: &'r mut Tree,
    layout: Layout<'r>,
    renderer: &'r Renderer,
}

/// An event, and the means to respond to it.
pub struct Input<'r, 's, Message> {
    pub event: &'r Event,
    pub cursor: Cursor,
    /// The wrapper's own bounds.
    pub bounds: Rectangle,
    pub clipboard: &'r mut dyn Clipboard,
    pub shell: &'r mut Shell<'s, Message>,
    viewport: &'r Rectangle,
}

/// Where a wrapper draws.
pub struct Surface<'r> {
    pub renderer: &'r mut Renderer,
    pub style: &'r Style,
    pub bounds: Rectangle,
    /// What can be seen, which inside a scrolling area may not be all of the bounds.
    pub viewport: Rectangle,
    pub is_hovered: bool,
}

impl<Message> Content<'_, '_, Message> {
    /// Passes the event on.
    pub fn update(&mut self, input: &mut Input<Message>) {
        self.element.as_widget_mut().update(
            self.tree,
            input.event,
            self.layout,
            input.cursor,
            self.renderer,
            input.clipboard,
            input.shell,
            input.viewport,
        );
    }

    /// Its own state, whose type must be the one that the widget keeps.
    pub fn state<T: 'static>(&self) -> &T {
        self.tree.state.downcast_ref()
    }

    pub fn operate(&mut self, operation: &mut dyn Operation) {
        let widget = self.element.as_widget_mut();
        widget.operate(self.tree, self.layout, self.renderer, operation);
    }
}

/// Wraps a widget.
pub fn wrap<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    behaviour: impl Behaviour<Message> + 'a,
) -> Element<'a, Message> {
    Element::new(Wrapper {
        content: content.into(),
        behaviour,
    })
}

struct Wrapper<'a, Message, B> {
    content: Element<'a, Message>,
    behaviour: B,
}

impl<Message, B: Behaviour<Message>> Widget<Message, Theme, Renderer> for Wrapper<'_, Message, B> {
    fn size(&self) -> Size<Length> {
        let own = self.behaviour.size();
        own.unwrap_or_else(|| self.content.as_widget().size())
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<B::State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(B::State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        if !self
            .behaviour
            .keeps_content_state(tree.state.downcast_mut())
        {
            tree.children.clear();
        }
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        let node = self.behaviour.layout(limits, |limits| {
            let widget = self.content.as_widget_mut();
            widget.layout(&mut tree.children[0], renderer, limits)
        });
        let content = Content {
            element: &mut self.content,
            tree: &mut tree.children[0],
            layout: Layout::new(&node).child(0),
            renderer,
        };
        self.behaviour
            .after_layout(tree.state.downcast_mut(), content);
        node
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.behaviour
            .describe(tree.state.downcast_mut(), layout.bounds(), operation);
        operation.traverse(&mut |operation| {
            let widget = self.content.as_widget_mut();
            widget.operate(&mut tree.children[0], layout.child(0), renderer, operation);
        });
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
        let content = Content {
            element: &mut self.content,
            tree: &mut tree.children[0],
            layout: layout.child(0),
            renderer,
        };
        let mut input = Input {
            event,
            cursor,
            bounds: layout.bounds(),
            clipboard,
            shell,
            viewport,
        };
        self.behaviour
            .update(tree.state.downcast_mut(), content, &mut input);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &Style,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
    ) {
        let surface = Surface {
            renderer,
            style,
            bounds: layout.bounds(),
            viewport: *viewport,
            is_hovered: cursor.is_over(layout.bounds()),
        };
        let content = |renderer: &mut Renderer, style: &Style| {
            let widget = self.content.as_widget();
            let (tree, layout) = (&tree.children[0], layout.child(0));
            widget.draw(tree, renderer, theme, style, layout, cursor, viewport);
        };
        self.behaviour
            .draw(tree.state.downcast_ref(), surface, content);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> Interaction {
        if let Some(at) = cursor.position_in(layout.bounds())
            && let Some(shape) = self.behaviour.pointer(at)
        {
            return shape;
        }
        let widget = self.content.as_widget();
        widget.mouse_interaction(
            &tree.children[0],
            layout.child(0),
            cursor,
            viewport,
            renderer,
        )
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Theme, Renderer>> {
        let widget = self.content.as_widget_mut();
        widget.overlay(
            &mut tree.children[0],
            layout.child(0),
            renderer,
            viewport,
            translation,
        )
    }
}
