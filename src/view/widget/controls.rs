//! Labels, cards, buttons and fields in Recreo's look.

use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{
    Container, Row, Text, TextInput, column, container, row, scrollable, text, text_input,
};
use iced::{Border, Center, Color, Fill, FillPortion, Length, Padding, border};

pub use super::focus::{DIALOG, FIRST_FIELD};
use super::press::{Look, Press};
use crate::controller::Message;
use crate::view::{Element, Ui};

impl<'a> Ui<'a> {
    /// The height of a button.
    pub fn control(self) -> f32 {
        self.pick(44.0, 34.0)
    }

    pub fn heading(self, content: impl IntoFragment<'a>) -> Text<'a> {
        text(content).size(self.pick(20, 17))
    }

    pub fn body(self, content: impl IntoFragment<'a>) -> Text<'a> {
        text(content).size(self.pick(16, 14))
    }

    pub fn muted(self, content: impl IntoFragment<'a>) -> Text<'a> {
        text(content)
            .size(self.pick(14, 13))
            .color(self.colors.muted)
    }

    /// Why something was refused.
    pub fn fault(self, content: impl IntoFragment<'a>) -> Text<'a> {
        self.muted(content).color(self.colors.bad)
    }

    /// One line that is cut off, not wrapped, if a user's text is too long for it.
    pub fn clipped(self, line: Text<'a>) -> Container<'a, Message> {
        container(line.wrapping(Wrapping::None))
            .width(Fill)
            .clip(true)
    }

    /// A box with a ground and a border.
    pub fn panel(
        self,
        content: impl Into<Element<'a>>,
        ground: Color,
        line: Color,
        radius: f32,
    ) -> Container<'a, Message> {
        let border = Border {
            color: line,
            width: if line == ground { 0.0 } else { 1.0 },
            radius: radius.into(),
        };
        container(content).style(move |_| container::Style {
            background: Some(ground.into()),
            border,
            ..container::Style::default()
        })
    }

    pub fn card(self, content: impl Into<Element<'a>>) -> Container<'a, Message> {
        self.panel(content, self.colors.card, self.colors.line, 14.0)
            .padding(self.pick(16, 10))
            .width(Fill)
    }

    /// A button around any content.
    pub fn press(self, content: impl Into<Element<'a>>, message: impl Into<Message>) -> Press<'a> {
        Press::new(self.colors, content, message)
    }

    pub fn button(self, label: impl IntoFragment<'a>, message: impl Into<Message>) -> Press<'a> {
        self.press(self.body(label).wrapping(Wrapping::None), message)
            .height(self.control())
            .padding([0, self.pick(18, 10)])
    }

    /// A button that shares its row or fills its column.
    pub fn wide(self, label: impl IntoFragment<'a>, message: impl Into<Message>) -> Press<'a> {
        self.button(label, message).width(Fill).padding([0, 2])
    }

    pub fn link(self, label: impl IntoFragment<'a>, message: impl Into<Message>) -> Press<'a> {
        let label = text(label).size(self.pick(14, 13)).wrapping(Wrapping::None);
        self.press(label, message)
            .look(Look::Link)
            .height(28)
            .padding([0, self.pick(8, 6)])
            .radius(8.0)
    }

    /// A button that stays down while something is on.
    pub fn toggle(
        self,
        label: impl IntoFragment<'a>,
        on: bool,
        message: impl Into<Message>,
    ) -> Press<'a> {
        self.button(label, message)
            .look(if on { Look::Option(true) } else { Look::Plain })
    }

    /// A row of options, each a label, whether it is chosen, and its message.
    pub fn segments<M: Into<Message>>(
        self,
        options: impl IntoIterator<Item = (String, bool, M)>,
    ) -> Container<'a, Message> {
        let option = |(label, chosen, message): (String, bool, M)| {
            let width = FillPortion(label.chars().count() as u16 + 3);
            let label = text(label).size(13).wrapping(Wrapping::None);
            self.press(label, message)
                .look(Look::Option(chosen))
                .width(width)
                .height(self.pick(32, 28))
                .radius(8.0)
                .into()
        };
        self.panel(
            row(options.into_iter().map(option)),
            self.colors.background,
            self.colors.background,
            10.0,
        )
        .padding(2)
        .width(Fill)
    }

    /// Something between a minus and a plus, each of which is disabled without a message.
    pub fn stepper(
        self,
        value: impl Into<Element<'a>>,
        less: Option<Message>,
        more: Option<Message>,
    ) -> Row<'a, Message> {
        let step = |sign, message: Option<Message>| {
            let enabled = message.is_some();
            self.press(text(sign).size(20), message.unwrap_or(Message::Tick))
                .width(self.pick(36, 30))
                .height(self.pick(36, 30))
                .enabled(enabled)
        };
        row![step("−", less), value.into(), step("+", more)]
            .spacing(6)
            .align_y(Center)
    }

    /// A text field. Enter in it goes to the screen, as a key.
    pub fn field<M: Into<Message>>(
        self,
        placeholder: &str,
        value: &str,
        wrong: bool,
        on_input: impl Fn(String) -> M + 'a,
    ) -> TextInput<'a, Message> {
        let colors = self.colors;
        let style = move |_: &_, status| {
            let focused = matches!(status, text_input::Status::Focused { .. });
            let color = if wrong {
                colors.bad
            } else if focused {
                colors.accent
            } else {
                colors.line
            };
            text_input::Style {
                background: colors.card.into(),
                border: Border {
                    color,
                    width: if focused || wrong { 2.0 } else { 1.0 },
                    radius: 8.into(),
                },
                icon: colors.muted,
                placeholder: colors.muted,
                value: colors.text,
                selection: colors.accent.scale_alpha(0.3),
            }
        };
        let padding = Padding::from(self.pick([8, 10], [6, 8]));
        text_input(placeholder, value)
            .on_input(move |typed| on_input(typed).into())
            .size(self.pick(16, 14))
            .padding(padding)
            .style(style)
    }

    /// Content that scrolls if it does not fit. The margin leaves room for the focus ring.
    pub fn scroll(self, content: impl Into<Element<'a>>, height: Length) -> Element<'a> {
        let colors = self.colors;
        let style = move |theme: &_, status| {
            let scroller = scrollable::Scroller {
                background: colors.muted.into(),
                border: border::rounded(3),
            };
            let rail = scrollable::Rail {
                background: Some(colors.line.into()),
                border: border::rounded(3),
                scroller,
            };
            scrollable::Style {
                vertical_rail: rail,
                ..scrollable::default(theme, status)
            }
        };
        let bar = scrollable::Scrollbar::new()
            .width(6)
            .scroller_width(6)
            .spacing(4);
        scrollable(container(content).padding(4))
            .direction(scrollable::Direction::Vertical(bar))
            .width(Fill)
            .height(height)
            .style(style)
            .into()
    }

    /// What an empty place says to do next.
    pub fn empty(self, advice: String) -> Element<'a> {
        container(self.body(advice).color(self.colors.muted).center())
            .center(Fill)
            .padding(12)
            .into()
    }

    /// A column no wider than reads well, in the middle of the window.
    pub fn narrow(self, width: f32, content: impl Into<Element<'a>>) -> Element<'a> {
        container(column![content.into()].max_width(width))
            .center_x(Fill)
            .height(Fill)
            .into()
    }
}
