//! All that the window shows, as a list of labelled things, for a screen reader.

use std::any::Any;

use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::advanced::widget::{Id, Operation};
use iced::{Element, Event, Rectangle, Vector, window};

use super::focus::{FocusMove, ListScrolls, Survey};
use super::label::{Handle, Identity, Label, Quiet, Role, Stateless};
use super::scroller::Axis;
use super::wrapper::{Behaviour, Content, Input, wrap};

/// One thing that can be read or worked.
pub struct Item<Message> {
    pub label: Label,
    pub identity: Option<Identity>,
    /// Where it is in the window, or would be if it were scrolled into view.
    pub bounds: Rectangle,
    /// The place in the outline of the item that it is in.
    pub parent: Option<usize>,
    pub handle: Option<Handle<Message>>,
    /// What gives it the focus, if it can take that.
    pub focus_move: Option<FocusMove>,
    pub is_focused: bool,
    /// Whether it is read only on request, whatever its role.
    pub is_quiet: bool,
}

/// The names of the buttons that stand for a long list's scroll bar, since it has only the rows that show.
#[derive(Clone)]
pub struct ScrollNames {
    pub rows: [String; 2],
    pub columns: [String; 2],
}

/// Lists the items, in the order of reading.
struct Outliner<Message> {
    items: Vec<Item<Message>>,
    survey: Survey<Message>,
    scroll_names: ScrollNames,
    controls_seen: usize,
    /// Where the widgets are that are being visited, and where those are that come next.
    within: Place,
    entering: Option<Place>,
}

/// Where in the widget tree a visit is.
#[derive(Clone, Copy, Default)]
struct Place {
    parent: Option<usize>,
    scrolled: Vector,
    /// Whether it is inside something whose label speaks for all of it.
    is_spoken_for: bool,
    is_quiet: bool,
}

impl<Message> Outliner<Message> {
    fn add(&mut self, label: Label, bounds: Rectangle) {
        self.items.push(Item {
            label,
            identity: None,
            bounds: bounds - self.within.scrolled,
            parent: self.within.parent,
            handle: None,
            focus_move: None,
            is_focused: false,
            is_quiet: self.within.is_quiet,
        });
    }

    /// Adds a labelled widget. A drawing in several layers has its label on each, and counts once.
    fn enter(&mut self, label: &Label, bounds: Rectangle) {
        let is_another_layer = self.items.last().is_some_and(|last| {
            last.label.words == label.words && last.bounds == bounds - self.within.scrolled
        });
        if !is_another_layer {
            self.add(label.clone(), bounds);
        }
        self.entering = Some(Place {
            parent: Some(self.items.len() - 1),
            is_spoken_for: !label.role.holds_others(),
            ..self.within
        });
    }

    fn add_scroll_buttons(&mut self, scrolls: &ListScrolls<Message>, bounds: Rectangle)
    where
        Message: Clone,
    {
        let names = match scrolls.axis {
            Axis::Down => self.scroll_names.rows.clone(),
            Axis::Across => self.scroll_names.columns.clone(),
        };
        for (name, message) in names.into_iter().zip(&scrolls.by_page) {
            if let Some(message) = message {
                self.add(Label::new(Role::Button, name), bounds);
                self.change_last(|item| item.handle = Some(Handle::Press(message.clone())));
            }
        }
    }

    fn change_last(&mut self, change: impl FnOnce(&mut Item<Message>)) {
        if let Some(item) = self.items.last_mut() {
            change(item);
        }
    }
}

impl<Message: Clone + Send + 'static> Operation for Outliner<Message> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.within;
        self.within = self.entering.take().unwrap_or(outer);
        operate(self);
        self.within = outer;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        offset: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entering = Some(Place {
            scrolled: self.within.scrolled + offset,
            ..self.within
        });
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        if !self.within.is_spoken_for && text.contains(char::is_alphanumeric) {
            self.add(Label::new(Role::Text, text.into()), bounds);
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, report: &mut dyn Any) {
        if self.within.is_spoken_for {
            return;
        }
        if let Some(label) = report.downcast_ref() {
            self.enter(label, bounds);
        } else if let Some(identity) = report.downcast_ref::<Identity>() {
            self.change_last(|item| item.identity = Some(*identity));
        } else if let Some(handle) = report.downcast_ref::<Handle<Message>>() {
            self.change_last(|item| item.handle = Some(handle.clone()));
        } else if let Some(scrolls) = report.downcast_ref() {
            self.add_scroll_buttons(scrolls, bounds);
        } else if report.is::<Quiet>() {
            self.entering = Some(Place {
                is_quiet: true,
                ..self.within
            });
        }
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        let control = self.survey.numbered(self.controls_seen);
        let focus_move = control.map(|control| FocusMove::to(Some(control)));
        self.change_last(|item| {
            item.focus_move = focus_move;
            item.is_focused = state.is_focused();
        });
        self.controls_seen += 1;
    }
}

/// The outline of whatever `operate` takes an operation through.
pub fn outline<Message: Clone + Send + 'static>(
    scroll_names: ScrollNames,
    mut operate: impl FnMut(&mut dyn Operation),
) -> Vec<Item<Message>> {
    let mut survey = Survey::default();
    operate(&mut survey);
    let mut outliner = Outliner {
        items: Vec::new(),
        survey,
        scroll_names,
        controls_seen: 0,
        within: Place::default(),
        entering: None,
    };
    operate(&mut outliner);
    outliner.items
}

type OnOutline<'a, Message> = Box<dyn Fn(Vec<Item<Message>>) + 'a>;

/// Hands over the outline of its content at every frame, while there is anyone to read it.
///
/// It is no message, since a message brings on another frame.
pub struct Outlined<'a, Message>(pub Option<(ScrollNames, OnOutline<'a, Message>)>);

impl<'a, Message: Clone + Send + 'static> Outlined<'a, Message> {
    pub fn around(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
        wrap(content, self)
    }
}

impl<Message: Clone + Send + 'static> Behaviour<Message> for Outlined<'_, Message> {
    type State = Stateless;

    fn update(
        &mut self,
        _: &mut Stateless,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        content.update(input);
        if let Some((scroll_names, hand_over)) = &self.0
            && let Event::Window(window::Event::RedrawRequested(_)) = input.event
        {
            hand_over(outline(scroll_names.clone(), |operation| {
                content.operate(operation)
            }));
        }
    }
}
