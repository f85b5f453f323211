//! Text, cards and buttons in Recreo's look.

use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{
    Container, Text, column, container, progress_bar, row, scrollable, space, text,
};
use iced::{Center, Color, Fill, FillPortion, Length, border};
use unicode_bidi::Direction;

use super::pictures::icons;
use super::theme::{SCROLL_BAR, radius};
use super::widget::button::Look;
use super::widget::label::Role;
use super::{Button, Column, Element, Row, Ui};
use crate::controller::Message;
use crate::controller::pace::{Pace, SPEEDS};
use crate::text::tr;

/// The room that a focus ring needs round a control, and so round whatever scrolls.
pub const RING_ROOM: f32 = 4.0;
/// The least space between a control's edge and what is in it.
const INSET: f32 = 2.0;
/// Each option of a choice is as wide as its text and so many characters more.
const OPTION_SLACK: u16 = 3;
const OPTION_TEXT: f32 = 13.0;
/// The size of the plus and the minus in a stepper.
const SIGN_SIZE: f32 = 20.0;
const METER_THICKNESS: f32 = 8.0;

/// Text that runs from left to right, as both languages do, even if it starts with a name that
/// does not. iced would turn such a sentence round, and draw a centred one outside its box.
fn left_to_right<'a>(words: impl IntoFragment<'a>) -> Text<'a> {
    const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
    let words = words.into_fragment();
    match unicode_bidi::get_base_direction(words.as_ref()) {
        Direction::Rtl => text(format!("{LEFT_TO_RIGHT_MARK}{words}")),
        Direction::Ltr | Direction::Mixed => text(words),
    }
}

/// Text.
impl<'a> Ui<'a> {
    pub fn heading(self, words: impl IntoFragment<'a>) -> Text<'a> {
        left_to_right(words).size(self.font.heading)
    }

    pub fn body(self, words: impl IntoFragment<'a>) -> Text<'a> {
        left_to_right(words).size(self.font.body)
    }

    /// Small text in the usual colour.
    pub fn small_text(self, words: impl IntoFragment<'a>) -> Text<'a> {
        left_to_right(words)
            .size(self.font.small)
            .color(self.colors.text)
    }

    /// Small text that matters less.
    pub fn muted(self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.small_text(words).color(self.colors.muted)
    }

    /// Why something was refused.
    pub fn error(self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.small_text(words).color(self.colors.bad)
    }

    /// One line that is cut off, not wrapped, if a user's text is too long for it.
    pub fn clipped(self, line: Text<'a>) -> Container<'a, Message> {
        container(line.wrapping(Wrapping::None))
            .width(Fill)
            .clip(true)
    }

    /// What an empty place says to do next.
    pub fn empty_place(self, advice: String) -> Element<'a> {
        container(self.body(advice).color(self.colors.muted).center())
            .center(Fill)
            .padding(self.space.medium)
            .into()
    }
}

/// Containers.
impl<'a> Ui<'a> {
    /// A box with a ground, and a border unless that has the same colour.
    pub fn panel(
        self,
        content: impl Into<Element<'a>>,
        ground: Color,
        line: Color,
        radius: f32,
    ) -> Container<'a, Message> {
        let width = if line == ground { 0.0 } else { 1.0 };
        container(content).style(move |_| container::Style {
            background: Some(ground.into()),
            border: border::rounded(radius).color(line).width(width),
            ..container::Style::default()
        })
    }

    /// A coloured box inside a card.
    pub fn inset(self, content: impl Into<Element<'a>>, ground: Color) -> Container<'a, Message> {
        self.panel(content, ground, ground, radius::CONTROL)
    }

    pub fn card(self, content: impl Into<Element<'a>>) -> Container<'a, Message> {
        self.panel(content, self.colors.card, self.colors.line, radius::CARD)
            .padding(self.space.large)
            .width(Fill)
    }

    /// A card that fills its place, with a narrow edge that leaves its content more room.
    pub fn full_card(self, content: impl Into<Element<'a>>) -> Container<'a, Message> {
        self.card(content).padding(self.space.medium).height(Fill)
    }

    /// A level line.
    pub fn rule(self, width: impl Into<Length>, thickness: f32, color: Color) -> Element<'a> {
        let line = self.panel(space(), color, color, 0.0);
        line.width(width).height(thickness).into()
    }

    /// A bar that is filled to a share, from 0 to 1.
    pub fn meter(self, share: f32, color: Color) -> Element<'a> {
        let ground = self.colors.line;
        let style = move |_: &_| progress_bar::Style {
            background: ground.into(),
            bar: color.into(),
            border: border::rounded(METER_THICKNESS / 2.0),
        };
        progress_bar(0.0..=1.0, share)
            .girth(METER_THICKNESS)
            .style(style)
            .into()
    }

    /// Content that scrolls if it does not fit.
    pub fn scroll(self, content: impl Into<Element<'a>>, height: Length) -> Element<'a> {
        let colors = self.colors;
        let style = move |theme: &_, status| {
            let border = border::rounded(SCROLL_BAR / 2.0);
            let vertical_rail = scrollable::Rail {
                background: Some(colors.line.into()),
                border,
                scroller: scrollable::Scroller {
                    background: colors.muted.into(),
                    border,
                },
            };
            scrollable::Style {
                vertical_rail,
                ..scrollable::default(theme, status)
            }
        };
        let bar = scrollable::Scrollbar::new()
            .width(SCROLL_BAR)
            .scroller_width(SCROLL_BAR)
            .spacing(RING_ROOM);
        scrollable(container(content).padding(RING_ROOM))
            .direction(scrollable::Direction::Vertical(bar))
            .width(Fill)
            .height(height)
            .style(style)
            .into()
    }

    /// A column of at most this width, in the middle of the window.
    pub fn centered(self, width: f32, content: impl Into<Element<'a>>) -> Element<'a> {
        container(column![content.into()].max_width(width))
            .center_x(Fill)
            .height(Fill)
            .into()
    }

    /// The same for a form that is lower than the window, which is also in the middle of its height.
    pub fn floating(self, width: f32, content: impl Into<Element<'a>>) -> Element<'a> {
        container(column![content.into()].max_width(width))
            .center(Fill)
            .into()
    }

    /// Things of equal width, so many on a line.
    pub fn grid(self, items: impl IntoIterator<Item = Element<'a>>, columns: usize) -> Column<'a> {
        let mut items = items.into_iter().peekable();
        let mut lines = column![].spacing(self.space.tiny);
        while items.peek().is_some() {
            let cells = (0..columns).map(|_| container(items.next()).width(Fill).into());
            lines = lines.push(self.line(row(cells)));
        }
        lines
    }

    /// A row of controls, spaced and level with one another.
    pub fn line(self, controls: Row<'a>) -> Row<'a> {
        controls.spacing(self.space.buttons).align_y(Center)
    }
}

/// Buttons.
impl<'a> Ui<'a> {
    /// A button round any content, which `label` puts in words.
    pub fn custom_button(
        self,
        label: String,
        content: impl Into<Element<'a>>,
        message: impl Into<Message>,
    ) -> Button<'a> {
        Button::new(label, self.colors, content, Some(message.into()))
    }

    fn text_button(self, label: String, size: f32, message: impl Into<Message>) -> Button<'a> {
        let words = left_to_right(label.clone())
            .size(size)
            .wrapping(Wrapping::None);
        self.custom_button(label, words, message)
    }

    pub fn button(self, label: String, message: impl Into<Message>) -> Button<'a> {
        self.text_button(label, self.font.body, message)
            .height(self.height.button)
            .padding([0.0, self.space.large])
    }

    /// A button that shares its row or fills its column.
    pub fn wide_button(self, label: String, message: impl Into<Message>) -> Button<'a> {
        let button = self.button(label, message);
        button.width(Fill).padding([0.0, INSET])
    }

    /// A button that shares its row in proportion to the length of its label.
    pub fn fitted_button(self, label: String, message: impl Into<Message>) -> Button<'a> {
        let share = FillPortion(label.chars().count() as u16 + OPTION_SLACK);
        self.wide_button(label, message).width(share)
    }

    /// A button that shows one sign, which `label` puts in words.
    pub fn sign_button(self, sign: char, label: String, message: impl Into<Message>) -> Button<'a> {
        self.custom_button(label, self.body(sign), message)
    }

    pub fn link(self, label: String, message: impl Into<Message>) -> Button<'a> {
        self.text_button(label, self.font.small, message)
            .look(Look::Link)
            .height(self.height.link)
            .padding([0.0, self.space.buttons])
            .radius(radius::SMALL)
    }

    /// A button that stays down while something is on.
    pub fn toggle(self, label: String, is_on: bool, message: impl Into<Message>) -> Button<'a> {
        self.button(label, message).down(is_on)
    }

    /// A link that stays down while something is on.
    pub fn toggle_link(
        self,
        label: String,
        is_on: bool,
        message: impl Into<Message>,
    ) -> Button<'a> {
        self.link(label, message).down(is_on)
    }

    /// A box that is ticked while something is on, with its words.
    pub fn checkbox(self, label: String, is_on: bool, message: impl Into<Message>) -> Button<'a> {
        let words = self.clipped(self.small_text(label.clone()));
        self.ticked(label, words.into(), is_on, message)
            .height(self.height.link)
    }

    /// The same for words that may need a second line.
    pub fn long_checkbox(
        self,
        label: String,
        is_on: bool,
        message: impl Into<Message>,
    ) -> Button<'a> {
        let words = self.small_text(label.clone()).width(Fill);
        self.ticked(label, words.into(), is_on, message)
            .padding(self.space.tiny)
    }

    fn ticked(
        self,
        label: String,
        words: Element<'a>,
        is_on: bool,
        message: impl Into<Message>,
    ) -> Button<'a> {
        let colors = self.colors;

        let sign = self.icon(label.clone(), self.font.heading, is_on, move |pen| {
            if is_on {
                icons::tile(pen, colors.accent);
                icons::tick(&mut pen.at((0.0, 0.0), 0.85), colors.on_accent);
            } else {
                icons::tile(pen, colors.muted);
                icons::tile(&mut pen.at((0.0, 0.0), 0.84), colors.card);
            }
        });
        let content = self.line(row![sign, words]);
        self.custom_button(label, content, message)
            .role(Role::Check(is_on))
            .look(Look::Unchosen)
            .width(Fill)
            .padding([0.0, self.space.tiny])
            .radius(radius::SMALL)
    }

    /// A row of named options, of which one is chosen. Pressing one sends `on_choose` of it.
    pub fn choice<T: PartialEq, M: Into<Message>>(
        self,
        options: impl IntoIterator<Item = (T, String)>,
        chosen: T,
        on_choose: impl Fn(T) -> M,
    ) -> Container<'a, Message> {
        let button = |(option, name): (T, String)| {
            let width = FillPortion(name.chars().count() as u16 + OPTION_SLACK);
            let is_chosen = option == chosen;
            self.text_button(name, OPTION_TEXT, on_choose(option))
                .look(Look::Unchosen.or_chosen(is_chosen))
                .role(Role::Option(is_chosen))
                .width(width)
                .height(self.height.option)
                .radius(radius::SMALL)
                .into()
        };
        let buttons = row(options.into_iter().map(button));
        self.panel(
            buttons,
            self.colors.background,
            self.colors.line,
            radius::CONTROL,
        )
        .padding(INSET)
        .width(Fill)
    }

    /// The height of a [`Self::choice`].
    pub fn choice_height(self) -> f32 {
        self.height.option + 2.0 * INSET
    }

    /// The choice of how fast turns pass.
    pub fn speeds<M: Into<Message>>(self, pace: &Pace, on_choose: fn(u64) -> M) -> Element<'a> {
        let options = SPEEDS.map(|speed| (speed, format!("{speed}×")));
        self.group(
            tr!(self.text, "label-speed"),
            self.choice(options, pace.speed, on_choose),
        )
    }

    /// A value between a minus and a plus, each of which is disabled without a message.
    pub fn stepper<M: Into<Message>>(
        self,
        name: &str,
        value: impl Into<Element<'a>>,
        less: Option<M>,
        more: Option<M>,
    ) -> Row<'a> {
        let step = |sign: char, label: String, message: Option<M>| {
            let sign = text(sign).size(SIGN_SIZE);
            Button::new(label, self.colors, sign, message.map(M::into)).square(self.height.small)
        };
        self.line(row![
            step('−', tr!(self.text, "label-less", name = name), less),
            value.into(),
            step('+', tr!(self.text, "label-more", name = name), more),
        ])
    }
}
