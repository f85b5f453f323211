//! Finding what can take the keyboard's focus, and moving it there.

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Scrollable, TextInput};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use crate::controller::Message;
use crate::model::engine::Side;

/// The field that has the focus when its screen opens.
pub const FIRST_FIELD: Id = Id::new("first-field");
/// The button that the first Tab goes to.
pub const PREFERRED: Id = Id::new("preferred");
/// A container that puts everything before it out of reach.
pub const DIALOG: Id = Id::new("dialog");

/// Something that can take the focus.
pub struct Stop {
    /// Its place among all of them, those out of reach included.
    pub index: usize,
    pub id: Option<Id>,
    pub bounds: Rectangle,
    pub focused: bool,
    pub is_field: bool,
    /// The scrolling area that it is in.
    pub area: Option<Area>,
}

/// A scrolling area.
#[derive(Clone, Copy)]
pub struct Area {
    pub index: usize,
    pub bounds: Rectangle,
    pub offset: f32,
}

/// A list that builds only the rows that show, with the messages that move it by one row.
#[derive(Clone)]
pub struct Paged {
    pub bounds: Rectangle,
    pub up: Option<Message>,
    pub down: Option<Message>,
}

/// Lists the stops and scrolling areas within reach.
#[derive(Default)]
pub struct Survey {
    pub stops: Vec<Stop>,
    pub areas: Vec<Area>,
    lists: Vec<Paged>,
    counts: (usize, usize),
    entering: Option<Area>,
    within: Option<Area>,
    is_field: bool,
}

impl Operation for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.within;
        self.within = self.entering.take().or(outer);
        operate(self);
        self.within = outer;
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&DIALOG) {
            self.stops.clear();
            self.areas.clear();
            self.lists.clear();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        content: Rectangle,
        offset: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entering = Some(Area {
            index: self.counts.1,
            bounds,
            offset: offset.y,
        });
        self.areas
            .extend(self.entering.filter(|_| content.height > bounds.height));
        self.counts.1 += 1;
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn std::any::Any) {
        self.lists.extend(state.downcast_ref::<Paged>().cloned());
    }

    fn text_input(&mut self, _: Option<&Id>, _: Rectangle, _: &mut dyn TextInput) {
        self.is_field = true;
    }

    fn focusable(&mut self, id: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        let bounds = bounds - Vector::new(0.0, self.within.map_or(0.0, |area| area.offset));
        let is_field = std::mem::take(&mut self.is_field);
        self.stops.push(Stop {
            index: self.counts.0,
            id: id.cloned(),
            bounds,
            focused: state.is_focused(),
            is_field,
            area: self.within,
        });
        self.counts.0 += 1;
    }
}

impl Survey {
    pub fn focused(&self) -> Option<&Stop> {
        self.stops.iter().find(|stop| stop.focused)
    }

    pub fn with_id(&self, id: &Id) -> Option<&Stop> {
        self.stops.iter().find(|stop| stop.id.as_ref() == Some(id))
    }

    /// What scrolls a list whose edge the focus has reached. The next row then comes to the focus.
    pub fn beyond(&self, side: Side) -> Option<Message> {
        let from = self.focused()?.bounds.center();
        let list = self.lists.iter().find(|list| list.bounds.contains(from))?;
        match side {
            _ if self
                .towards(side)
                .is_some_and(|stop| list.bounds.contains(stop.bounds.center())) =>
            {
                None
            }
            Side::North => list.up.clone(),
            Side::South => list.down.clone(),
            Side::East | Side::West => None,
        }
    }

    /// The stop after the focused one, or before it.
    pub fn next(&self, backwards: bool) -> Option<&Stop> {
        let count = self.stops.len();
        match self.stops.iter().position(|stop| stop.focused) {
            Some(place) => self
                .stops
                .get((place + if backwards { count - 1 } else { 1 }) % count),
            None if backwards => self.stops.last(),
            None => self.with_id(&PREFERRED).or(self.stops.first()),
        }
    }

    /// The nearest stop on one side of the focused one, favouring those in line with it.
    pub fn towards(&self, side: Side) -> Option<&Stop> {
        let Some(from) = self.focused() else {
            return self.next(false);
        };
        let spans = |r: Rectangle| match side {
            Side::East => ((r.x, r.x + r.width), (r.y, r.y + r.height)),
            Side::West => ((-r.x - r.width, -r.x), (r.y, r.y + r.height)),
            Side::South => ((r.y, r.y + r.height), (r.x, r.x + r.width)),
            Side::North => ((-r.y - r.height, -r.y), (r.x, r.x + r.width)),
        };
        let (along, across) = spans(from.bounds);
        let distance = |stop: &Stop| {
            let (ahead, beside) = spans(stop.bounds);
            let apart = (beside.0 - across.1).max(across.0 - beside.1).max(0.0);
            let off_centre = (beside.0 + beside.1 - across.0 - across.1).abs();
            let leaves_area = from.area.is_some() && stop.area.is_none();
            (ahead.0 >= along.1 - 2.0).then(|| {
                ahead.0 - along.1
                    + 8.0 * apart
                    + off_centre / 20.0
                    + if leaves_area { 400.0 } else { 0.0 }
            })
        };
        self.stops
            .iter()
            .filter_map(|stop| Some((distance(stop)?, stop)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|found| found.1)
    }
}

/// Selects the text of the field with these bounds, so that typing replaces it.
pub struct SelectAll(pub Rectangle);

impl Operation for SelectAll {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn text_input(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn TextInput) {
        if bounds == self.0 {
            state.select_all();
        }
    }
}

/// Moves the focus, scrolls an area, or both.
#[derive(Default)]
pub struct Move {
    /// `None` leaves the focus alone, and `Some(None)` clears it.
    focus: Option<Option<usize>>,
    scroll: Option<(usize, f32)>,
    counts: (usize, usize),
    /// Where the focus went, once it has.
    pub arrived: Option<Rectangle>,
}

impl Move {
    /// Focuses a stop and brings it into view, or clears the focus.
    pub fn to(stop: Option<&Stop>) -> Self {
        const MARGIN: f32 = 12.0;
        let scroll = stop.and_then(|stop| {
            let (area, bounds) = (stop.area?, stop.bounds.expand(MARGIN));
            let below = (bounds.y + bounds.height - area.bounds.y - area.bounds.height).max(0.0);
            Some((
                area.index,
                area.offset + below.min(bounds.y - area.bounds.y),
            ))
        });
        Self {
            focus: Some(stop.map(|stop| stop.index)),
            scroll,
            ..Self::default()
        }
    }

    pub fn scroll(area: &Area, distance: f32) -> Self {
        Self {
            scroll: Some((area.index, area.offset + distance)),
            ..Self::default()
        }
    }
}

impl Operation for Move {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        _: Vector,
        state: &mut dyn Scrollable,
    ) {
        if let Some((_, offset)) = self.scroll.filter(|scroll| scroll.0 == self.counts.1) {
            state.scroll_to(AbsoluteOffset {
                x: None,
                y: Some(offset.max(0.0)),
            });
        }
        self.counts.1 += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        match self.focus {
            Some(Some(index)) if index == self.counts.0 => {
                state.focus();
                self.arrived = Some(bounds);
            }
            Some(_) => state.unfocus(),
            None => {}
        }
        self.counts.0 += 1;
    }
}
