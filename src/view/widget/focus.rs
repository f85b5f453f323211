//! Operations on the widget tree that find what can take the keyboard's focus, and move it there.

use std::any::Any;

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Scrollable, TextInput};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use super::scroller::Axis;
use crate::model::engine::Side;

/// The field that has the focus when its screen opens.
pub const FIRST_FIELD: Id = Id::new("first-field");
/// The button that the first Tab goes to.
pub const PREFERRED: Id = Id::new("preferred");
/// A container that puts everything before it out of reach.
pub const DIALOG: Id = Id::new("dialog");

/// How far a control may overlap the focused one and still count as beyond it, in pixels.
const MOST_OVERLAP: f32 = 2.0;
/// What an arrow key minds, each as so many pixels of plain distance: a pixel by which a control
/// is wholly out of line, a pixel by which it is off centre, and leaving a scrolling area.
const OUT_OF_LINE_COST: f32 = 8.0;
const OFF_CENTRE_COST: f32 = 0.1;
const LEAVING_AREA_COST: f32 = 400.0;
/// The room left round a control that is scrolled into view.
const SCROLL_MARGIN: f32 = 12.0;

/// Something that can take the focus.
pub struct Control {
    /// Its place among all of them, those out of reach included.
    index: usize,
    pub id: Option<Id>,
    bounds: Rectangle,
    is_focused: bool,
    pub is_field: bool,
    /// The scrolling area that it is in.
    area: Option<Area>,
}

/// A scrolling area.
#[derive(Clone, Copy)]
struct Area {
    /// Its place among all of them, those out of reach included.
    index: usize,
    bounds: Rectangle,
    /// How far down it has been scrolled.
    offset: f32,
}

/// The messages that move a virtual list back and on, where it can move.
#[derive(Clone)]
pub struct ListScrolls<Message> {
    pub axis: Axis,
    pub by_item: [Option<Message>; 2],
    pub by_page: [Option<Message>; 2],
}

/// Lists the controls, scrolling areas and virtual lists within reach.
pub struct Survey<Message> {
    controls: Vec<Control>,
    /// Only those whose content does not fit.
    areas: Vec<Area>,
    lists: Vec<(Rectangle, ListScrolls<Message>)>,
    controls_seen: usize,
    areas_seen: usize,
    /// The area whose children come next, and the one whose children are being visited.
    entering: Option<Area>,
    within: Option<Area>,
    /// iced announces a text field just before it announces the same widget as focusable.
    next_is_field: bool,
}

impl<Message> Default for Survey<Message> {
    fn default() -> Self {
        Self {
            controls: Vec::new(),
            areas: Vec::new(),
            lists: Vec::new(),
            controls_seen: 0,
            areas_seen: 0,
            entering: None,
            within: None,
            next_is_field: false,
        }
    }
}

impl<Message: Clone + Send + 'static> Operation for Survey<Message> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.within;
        self.within = self.entering.take().or(outer);
        operate(self);
        self.within = outer;
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&DIALOG) {
            self.controls.clear();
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
        let area = Area {
            index: self.areas_seen,
            bounds,
            offset: offset.y,
        };
        if content.height > bounds.height {
            self.areas.push(area);
        }
        self.entering = Some(area);
        self.areas_seen += 1;
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(scrolls) = state.downcast_ref::<ListScrolls<Message>>()
            && scrolls.axis == Axis::Down
        {
            self.lists.push((bounds, scrolls.clone()));
        }
    }

    fn text_input(&mut self, _: Option<&Id>, _: Rectangle, _: &mut dyn TextInput) {
        self.next_is_field = true;
    }

    fn focusable(&mut self, id: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        let scrolled = self.within.map_or(0.0, |area| area.offset);
        self.controls.push(Control {
            index: self.controls_seen,
            id: id.cloned(),
            bounds: bounds - Vector::new(0.0, scrolled),
            is_focused: state.is_focused(),
            is_field: std::mem::take(&mut self.next_is_field),
            area: self.within,
        });
        self.controls_seen += 1;
    }
}

impl<Message> Survey<Message> {
    pub fn focused(&self) -> Option<&Control> {
        self.controls.iter().find(|control| control.is_focused)
    }

    /// Just after a click on a field, a button may still have the focus too.
    pub fn focused_field(&self) -> Option<&Control> {
        let mut controls = self.controls.iter();
        controls.find(|control| control.is_focused && control.is_field)
    }

    pub fn is_on_button(&self) -> bool {
        let mut controls = self.controls.iter();
        controls.any(|control| control.is_focused && !control.is_field)
    }

    pub fn has_scrolling_controls(&self) -> bool {
        self.controls.iter().any(|control| control.area.is_some())
    }

    pub fn with_id(&self, id: &Id) -> Option<&Control> {
        let mut controls = self.controls.iter();
        controls.find(|control| control.id.as_ref() == Some(id))
    }

    /// The control with this place among all of them, unless it is out of reach.
    pub fn numbered(&self, index: usize) -> Option<&Control> {
        self.controls.iter().find(|control| control.index == index)
    }

    fn focused_place(&self) -> Option<usize> {
        self.controls.iter().position(|control| control.is_focused)
    }

    /// The control that Tab goes to.
    pub fn next(&self) -> Option<&Control> {
        let next = match self.focused_place() {
            Some(place) => self.controls.get(place + 1),
            None => self.with_id(&PREFERRED),
        };
        next.or(self.controls.first())
    }

    /// The first field after the focused one, if a field has the focus.
    pub fn next_field(&self) -> Option<&Control> {
        self.focused_field()?;
        let later = &self.controls[self.focused_place()? + 1..];
        later.iter().find(|control| control.is_field)
    }

    /// That field, if it is on the focused one's line.
    pub fn next_cell(&self) -> Option<&Control> {
        let line = self.focused()?.bounds.y;
        self.next_field().filter(|next| next.bounds.y == line)
    }

    /// The first field on the focused control's line.
    pub fn line_start(&self) -> Option<&Control> {
        let line = self.focused()?.bounds.y;
        let mut controls = self.controls.iter();
        controls.find(|control| control.is_field && control.bounds.y == line)
    }

    pub fn is_at_line_start(&self) -> bool {
        self.line_start().is_some_and(|start| start.is_focused)
    }

    /// The control that Shift and Tab go to.
    pub fn previous(&self) -> Option<&Control> {
        match self.focused_place() {
            Some(0) | None => self.controls.last(),
            Some(place) => self.controls.get(place - 1),
        }
    }

    /// The nearest control on one side of the focused one, favouring those in line with it.
    pub fn nearest(&self, side: Side) -> Option<&Control> {
        let Some(from) = self.focused() else {
            return self.next();
        };
        self.controls
            .iter()
            .filter_map(|control| Some((travel_cost(from, control, side)?, control)))
            .min_by(|(one, _), (other, _)| one.total_cmp(other))
            .map(|(_, control)| control)
    }

    /// Scrolls the last area that can be, by a share of its height.
    pub fn scroll(&self, share: f32) -> Option<FocusMove> {
        let area = self.areas.last()?;
        Some(FocusMove {
            scroll: Some((area.index, area.offset + share * area.bounds.height)),
            ..FocusMove::default()
        })
    }

    /// What scrolls a virtual list whose edge the focus is at. The next row then comes to the focus.
    pub fn list_scroll(&self, side: Side) -> Option<Message>
    where
        Message: Clone,
    {
        let from = self.focused()?.bounds.center();
        let (bounds, scrolls) = self.lists.iter().find(|(list, _)| list.contains(from))?;
        let is_in_list = |control: &Control| bounds.contains(control.bounds.center());
        if self.nearest(side).is_some_and(is_in_list) {
            return None;
        }
        let [up, down] = scrolls.by_item.clone();
        match side {
            Side::North => up,
            Side::South => down,
            Side::East | Side::West => None,
        }
    }
}

/// A box as seen when facing some side: its edges ahead, and its edges across.
struct Facing {
    near: f32,
    far: f32,
    low: f32,
    high: f32,
}

impl Facing {
    fn new(bounds: Rectangle, side: Side) -> Self {
        let (left, right) = (bounds.x, bounds.x + bounds.width);
        let (top, bottom) = (bounds.y, bounds.y + bounds.height);
        let [near, far, low, high] = match side {
            Side::East => [left, right, top, bottom],
            Side::West => [-right, -left, top, bottom],
            Side::South => [top, bottom, left, right],
            Side::North => [-bottom, -top, left, right],
        };
        Self {
            near,
            far,
            low,
            high,
        }
    }

    fn centre(&self) -> f32 {
        self.low.midpoint(self.high)
    }
}

/// How poor a target one control is for an arrow key from another. `None` if it is not that way.
fn travel_cost(from: &Control, to: &Control, side: Side) -> Option<f32> {
    let start = Facing::new(from.bounds, side);
    let end = Facing::new(to.bounds, side);
    let distance = end.near - start.far;
    if distance < -MOST_OVERLAP {
        return None;
    }
    let out_of_line = (end.low - start.high).max(start.low - end.high).max(0.0);
    let off_centre = (end.centre() - start.centre()).abs();
    let mut cost = distance + out_of_line * OUT_OF_LINE_COST + off_centre * OFF_CENTRE_COST;
    if from.area.is_some() && to.area.is_none() {
        cost += LEAVING_AREA_COST;
    }
    Some(cost)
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

/// Moves the focus, scrolls an area, both, or by default neither.
#[derive(Clone, Default)]
pub struct FocusMove {
    target: Target,
    /// An area's index, and the offset to scroll it to.
    scroll: Option<(usize, f32)>,
    controls_seen: usize,
    areas_seen: usize,
    /// Where the focus went, once it has.
    pub arrived_at: Option<Rectangle>,
}

/// Where the focus is to go.
#[derive(Clone, Default)]
enum Target {
    #[default]
    Unchanged,
    Nowhere,
    Control(usize),
}

impl FocusMove {
    /// Focuses a control and brings it into view, or clears the focus.
    pub fn to(control: Option<&Control>) -> Self {
        let mut focus_move = Self {
            target: control.map_or(Target::Nowhere, |control| Target::Control(control.index)),
            ..Self::default()
        };
        if let Some(control) = control
            && let Some(area) = control.area
        {
            let wanted = control.bounds.expand(SCROLL_MARGIN);
            let hidden_below = (wanted.y + wanted.height) - (area.bounds.y + area.bounds.height);
            // This is negative if the control is hidden above.
            let room_above = wanted.y - area.bounds.y;
            let distance = hidden_below.max(0.0).min(room_above);
            focus_move.scroll = Some((area.index, area.offset + distance));
        }
        focus_move
    }
}

impl Operation for FocusMove {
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
        if let Some((index, offset)) = self.scroll
            && index == self.areas_seen
        {
            state.scroll_to(AbsoluteOffset {
                x: None,
                y: Some(offset.max(0.0)),
            });
        }
        self.areas_seen += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        match self.target {
            Target::Control(index) if index == self.controls_seen => {
                state.focus();
                self.arrived_at = Some(bounds);
            }
            Target::Control(_) | Target::Nowhere => state.unfocus(),
            Target::Unchanged => {}
        }
        self.controls_seen += 1;
    }
}
