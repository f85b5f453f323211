//! A list that builds only the rows that show, and scrolls by whole rows.

use iced::Element;
use iced::widget::{column, container};

pub use super::scroller::GUTTER;
use super::scroller::{Axis, Scroller};
use crate::view::theme::Colors;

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
        let mut scroller = Scroller::new(colors, Axis::Down, self.on_scroll)
            .fitting(self.count, self.height / self.row_height);
        let following = (self.follow + 1).saturating_sub(scroller.shown());
        scroller = scroller.starting_at(self.top.unwrap_or(following));
        let rows = scroller
            .range()
            .map(|index| container(row(index)).center_y(self.row_height).into());
        let rows = column(rows);
        scroller.around(rows)
    }
}
