//! The input widgets, given the events that a keyboard and a mouse make.

mod layouts;

use iced::keyboard::key::Named;
use iced::keyboard::{self, Modifiers};
use iced::mouse::{self, ScrollDelta};
use iced::widget::{column, container, row, scrollable, stack, text, text_input};
use iced::{Event, Fill, Point, Size, touch, window};
use iced_test::simulator::press_key;

use super::Scene;
use super::art::{Gesture, art};
use super::button::Button;
use super::focus::{DIALOG, FIRST_FIELD};
use super::focus_root::FocusRoot;
use super::label::{Role, labelled};
use super::paint::paint;
use super::virtual_list::VirtualList;
use super::window_input::WindowInput;
use crate::controller::Key;
use crate::model::engine::Side;
use crate::view::testing::{Contents, TestWindow};
use crate::view::theme::LIGHT;

const SIZE: Size = Size::new(400.0, 200.0);

#[derive(Debug, Clone, PartialEq)]
enum Message {
    Pressed(String),
    RightClicked,
    Typed(String),
    Key(Key),
    Resized(Size),
    Scroll(usize),
    Pointer(Gesture, Option<u8>),
}

type Element = iced::Element<'static, Message>;

/// A view inside the two widgets that wrap the real window.
struct Bench {
    window: TestWindow,
    content: Box<dyn Fn() -> Element>,
    scene: Scene,
    screen_takes_arrows: bool,
    is_spreadsheet: bool,
    bypasses_widgets: bool,
    needs_input_method: bool,
}

impl Bench {
    fn new(content: impl Fn() -> Element + 'static) -> Self {
        Self {
            window: TestWindow::new(SIZE),
            content: Box::new(content),
            scene: Scene {
                screen: 0,
                stage: 0,
            },
            screen_takes_arrows: false,
            is_spreadsheet: false,
            bypasses_widgets: false,
            needs_input_method: false,
        }
    }

    fn view(&self) -> Element {
        let focus_root = FocusRoot {
            scene: self.scene,
            screen_takes_arrows: self.screen_takes_arrows,
            is_spreadsheet: self.is_spreadsheet,
        };
        let window_input = WindowInput {
            scene: self.scene,
            bypasses_widgets: self.bypasses_widgets,
            zoom: 1.5,
            needs_input_method: self.needs_input_method,
            on_key: Message::Key,
            on_any_key: None,
            on_resize: Message::Resized,
        };
        window_input.around(focus_root.around((self.content)()))
    }

    fn send(&mut self, event: Event) -> Vec<Message> {
        self.window.send(self.view(), event)
    }

    fn contents(&mut self) -> Contents {
        self.window.contents(self.view())
    }

    /// The label of the control that has the focus, or nothing.
    fn focused(&mut self) -> String {
        let contents = self.contents();
        let label = contents
            .focused
            .and_then(|bounds| contents.label_of(bounds));
        label.unwrap_or_default().into()
    }

    fn press(&mut self, key: Named) -> Vec<Message> {
        self.send(press_key(key, None))
    }

    /// Presses keys, and returns where the focus was after each.
    fn focus_after(&mut self, keys: &[Named]) -> Vec<String> {
        let mut trail = Vec::new();
        for key in keys {
            assert_eq!(self.press(*key), [], "{key:?} only moves the focus");
            trail.push(self.focused());
        }
        trail
    }

    fn point_at(&mut self, x: f32, y: f32) -> Vec<Message> {
        let position = Point::new(x, y);
        self.send(Event::Mouse(mouse::Event::CursorMoved { position }))
    }

    fn point_at_label(&mut self, label: &str) {
        let center = self.contents().find(label).center();
        self.point_at(center.x, center.y);
    }

    fn click(&mut self, label: &str) -> Vec<Message> {
        self.point_at_label(label);
        [self.send(DOWN), self.send(UP)].concat()
    }
}

const DOWN: Event = Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left));
const UP: Event = Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left));

fn letter(text: &str) -> Event {
    press_key(keyboard::Key::Character(text.into()), Some(text.into()))
}

fn holding(held: Modifiers, mut event: Event) -> Event {
    if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
        *modifiers = held;
    }
    event
}

fn repeated(mut event: Event) -> Event {
    if let Event::Keyboard(keyboard::Event::KeyPressed { repeat, .. }) = &mut event {
        *repeat = true;
    }
    event
}

fn button(name: &str) -> Button<'static, Message> {
    let message = Some(Message::Pressed(name.into()));
    Button::new(name.into(), &LIGHT, text(name.to_owned()), message).square(40.0)
}

fn pressed(name: &str) -> [Message; 1] {
    [Message::Pressed(name.into())]
}

fn field(name: &str, is_first: bool) -> Element {
    let field = text_input("", "old").on_input(Message::Typed).width(100);
    labelled(
        Role::Text,
        name.into(),
        if is_first {
            field.id(FIRST_FIELD)
        } else {
            field
        },
    )
}

/// Two rows of buttons: a, b and c, over d, one that is disabled, and the primary one, f.
fn buttons() -> Element {
    column![
        row![button("a"), button("b"), button("c")],
        row![
            button("d"),
            button("e").enabled(false),
            button("f").primary()
        ],
    ]
    .into()
}

/// A hundred rows, of which five fit.
fn list(top: usize) -> Element {
    let list = VirtualList {
        count: 100,
        row_height: 40.0,
        height: SIZE.height,
        top: Some(top),
        follow: 0,
        on_scroll: Message::Scroll,
    };
    list.view(&LIGHT, |index| button(&index.to_string()).into())
}

#[test]
fn a_button_needs_the_press_and_the_release_on_it() {
    let mut bench = Bench::new(buttons);
    assert_eq!(bench.click("a"), pressed("a"));
    assert_eq!(bench.click("e"), []);

    bench.point_at_label("a");
    bench.send(DOWN);
    bench.point_at_label("b");
    assert_eq!(bench.send(UP), []);
}

#[test]
fn a_button_takes_a_finger_and_a_right_click() {
    let mut bench = Bench::new(|| button("a").on_right_click(Message::RightClicked).into());
    bench.point_at_label("a");
    let (id, position) = (touch::Finger(0), Point::new(20.0, 20.0));
    bench.send(Event::Touch(touch::Event::FingerPressed { id, position }));
    let lifted = bench.send(Event::Touch(touch::Event::FingerLifted { id, position }));
    assert_eq!(lifted, pressed("a"));
    let right = Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right));
    assert_eq!(bench.send(right), [Message::RightClicked]);
}

#[test]
fn tab_starts_at_the_primary_button_wraps_and_skips_disabled_ones() {
    let mut bench = Bench::new(buttons);
    assert_eq!(bench.focused(), "");
    assert_eq!(
        bench.focus_after(&[Named::Tab; 6]),
        ["f", "a", "b", "c", "d", "f"]
    );
    bench.send(holding(Modifiers::SHIFT, press_key(Named::Tab, None)));
    assert_eq!(bench.focused(), "d");
}

#[test]
fn arrows_go_to_the_nearest_control_and_stop_at_the_edge() {
    use Named::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let mut bench = Bench::new(buttons);
    let keys = [
        ArrowUp, ArrowUp, ArrowUp, ArrowLeft, ArrowLeft, ArrowDown, ArrowRight,
    ];
    assert_eq!(
        bench.focus_after(&keys),
        ["f", "c", "c", "b", "a", "d", "b"]
    );
}

#[test]
fn enter_presses_the_focused_button_once_and_otherwise_goes_to_the_screen() {
    let mut bench = Bench::new(buttons);
    assert_eq!(bench.press(Named::Enter), [Message::Key(Key::Enter)]);
    bench.press(Named::Tab);
    assert_eq!(bench.press(Named::Enter), pressed("f"));
    assert_eq!(bench.press(Named::Space), pressed("f"));
    assert_eq!(bench.send(repeated(press_key(Named::Enter, None))), []);
}

#[test]
fn typing_or_clicking_takes_the_focus_off_a_button() {
    let mut bench = Bench::new(buttons);
    bench.press(Named::Tab);
    assert_eq!(bench.send(letter("ñ")), [Message::Key(Key::Text('ñ'))]);
    assert_eq!(bench.focused(), "");
    bench.press(Named::Tab);
    bench.click("a");
    assert_eq!(bench.press(Named::Enter), [Message::Key(Key::Enter)]);
}

#[test]
fn a_board_keeps_the_arrows_until_tab_and_gets_them_back_with_escape() {
    let mut bench = Bench::new(buttons);
    bench.screen_takes_arrows = true;
    let north = [Message::Key(Key::Arrow(Side::North))];
    assert_eq!(bench.press(Named::ArrowUp), north);
    let keys = [Named::Tab, Named::ArrowUp, Named::Escape];
    assert_eq!(bench.focus_after(&keys), ["f", "c", ""]);
    assert_eq!(bench.press(Named::ArrowUp), north);
    assert_eq!(bench.press(Named::Escape), [Message::Key(Key::Escape)]);
}

#[test]
fn the_focus_stays_inside_a_dialog() {
    let dialog = || {
        container(row![button("no"), button("yes")])
            .id(DIALOG)
            .center(Fill)
    };
    let mut bench = Bench::new(move || stack![container(buttons()).center(Fill), dialog()].into());
    assert_eq!(bench.focus_after(&[Named::Tab; 3]), ["no", "yes", "no"]);
}

#[test]
fn the_first_field_starts_selected_and_leaves_escape_and_shortcuts_to_the_screen() {
    let mut bench = Bench::new(|| column![button("a"), field("name", true)].into());
    assert_eq!(bench.focused(), "name");
    assert_eq!(bench.send(letter("x")), [Message::Typed("x".into())]);
    assert_eq!(bench.press(Named::Enter), [Message::Key(Key::Enter)]);
    assert_eq!(bench.press(Named::Escape), [Message::Key(Key::Escape)]);
    let save = holding(Modifiers::COMMAND, letter("s"));
    assert_eq!(bench.send(save), [Message::Key(Key::Save)]);
    assert_eq!(
        bench.focus_after(&[Named::ArrowLeft, Named::ArrowUp]),
        ["name", "a"]
    );

    bench.scene.stage += 1;
    assert_eq!(bench.focused(), "name");
}

#[test]
fn in_a_spreadsheet_enter_goes_down_and_rows_are_pasted_whole() {
    let cells = || {
        column![
            field("title", true),
            field("one", false),
            field("two", false)
        ]
        .into()
    };
    let mut bench = Bench::new(cells);
    bench.is_spreadsheet = true;
    assert_eq!(
        bench.focus_after(&[Named::Enter, Named::Enter]),
        ["one", "two"]
    );
    let mut with_no_cells = Bench::new(|| field("title", true));
    with_no_cells.is_spreadsheet = true;
    assert_eq!(
        with_no_cells.press(Named::Enter),
        [Message::Key(Key::Enter)]
    );

    let paste = holding(Modifiers::COMMAND, letter("v"));
    bench.send(Event::Keyboard(keyboard::Event::ModifiersChanged(
        Modifiers::COMMAND,
    )));
    bench.window.clipboard.0 = Some("sol\nluna".into());
    assert_eq!(bench.send(paste.clone()), [Message::Key(Key::Paste)]);
    bench.window.clipboard.0 = Some("sol".into());
    assert_eq!(bench.send(paste), [Message::Typed("sol".into())]);
}

#[test]
fn keys_pass_every_widget_by_while_a_game_is_being_dealt() {
    let mut bench = Bench::new(|| field("name", true));
    bench.bypasses_widgets = true;
    assert_eq!(bench.send(letter("a")), [Message::Key(Key::Text('a'))]);
}

#[test]
fn a_double_click_does_not_press_what_its_first_half_opened() {
    let double_click = |bench: &mut Bench, opens_something: bool| {
        bench.point_at_label("a");
        let mut messages = bench.send(DOWN);
        bench.scene.stage += u64::from(opens_something);
        for event in [UP, DOWN, UP] {
            messages.extend(bench.send(event));
        }
        messages.len()
    };
    let plain = || button("a").into();
    assert_eq!(double_click(&mut Bench::new(plain), false), 2);
    assert_eq!(double_click(&mut Bench::new(plain), true), 1);
    let once = || button("a").ignore_double_click().into();
    assert_eq!(double_click(&mut Bench::new(once), false), 1);
}

#[test]
fn the_window_reports_its_size_before_the_zoom_unless_it_is_minimised() {
    let mut bench = Bench::new(buttons);
    let resized = |size| Event::Window(window::Event::Resized(size));
    assert_eq!(bench.send(resized(SIZE)), [Message::Resized(SIZE * 1.5)]);
    assert_eq!(bench.send(resized(Size::ZERO)), []);
}

#[test]
fn tab_scrolls_a_hidden_button_into_view() {
    let tall = || column((0..20).map(|index| button(&index.to_string()).into()));
    let mut bench = Bench::new(move || scrollable(tall()).width(Fill).height(Fill).into());
    bench.send(holding(Modifiers::SHIFT, press_key(Named::Tab, None)));
    assert_eq!(bench.focused(), "19");
    bench.point_at(20.0, SIZE.height - 20.0);
    bench.send(DOWN);
    assert_eq!(bench.send(UP), pressed("19"));
}

#[test]
fn a_virtual_list_builds_only_the_rows_that_show() {
    let shown = |top| -> Vec<String> {
        let labels = Bench::new(move || list(top)).contents().labels;
        labels.into_iter().map(|(_, label)| label).collect()
    };
    assert_eq!(shown(10), ["10", "11", "12", "13", "14"]);
    assert_eq!(shown(1000), ["95", "96", "97", "98", "99"]);
}

#[test]
fn a_virtual_list_scrolls_by_wheel_touchpad_keys_and_bar() {
    let wheel = |delta| Event::Mouse(mouse::Event::WheelScrolled { delta });
    let mut bench = Bench::new(|| list(10));
    bench.point_at(100.0, 100.0);
    let notches = wheel(ScrollDelta::Lines { x: 0.0, y: -2.0 });
    assert_eq!(bench.send(notches), [Message::Scroll(12)]);
    let stroke = wheel(ScrollDelta::Pixels { x: 0.0, y: 20.0 });
    assert_eq!(bench.send(stroke.clone()), []);
    assert_eq!(bench.send(stroke), [Message::Scroll(9)]);
    assert_eq!(bench.press(Named::PageDown), [Message::Scroll(15)]);
    assert_eq!(bench.press(Named::PageUp), [Message::Scroll(5)]);

    bench.point_at(SIZE.width - 5.0, 1.0);
    assert_eq!(bench.send(DOWN), [Message::Scroll(0)]);
    assert_eq!(bench.point_at(100.0, SIZE.height), [Message::Scroll(95)]);
    bench.send(UP);
    assert_eq!(bench.point_at(100.0, 1.0), []);
}

#[test]
fn an_arrow_at_the_edge_of_a_virtual_list_scrolls_it() {
    let mut bench = Bench::new(|| list(10));
    assert_eq!(bench.focus_after(&[Named::Tab]), ["10"]);
    assert_eq!(bench.press(Named::ArrowUp), [Message::Scroll(9)]);
    assert_eq!(
        bench.focus_after(&[Named::ArrowDown; 4]),
        ["11", "12", "13", "14"]
    );
    assert_eq!(bench.press(Named::ArrowDown), [Message::Scroll(11)]);
}

#[test]
fn a_painted_area_reports_a_click_in_its_own_coordinates() {
    let area = || {
        paint("area".into(), 100, 100, |_| {})
            .on_click(|point| Some(Message::Scroll(point.x as usize)))
    };
    let mut bench = Bench::new(move || row![button("a"), area()].into());
    assert_eq!(bench.click("area"), [Message::Scroll(50)]);
    bench.point_at(300.0, 50.0);
    assert_eq!(bench.send(DOWN), []);
}

#[test]
fn a_drawing_reports_hovers_and_drags_once_for_each_cell() {
    let mut bench = Bench::new(|| {
        let cell = |point: Point| (point.x / 50.0) as u8;
        art("grid".into(), &LIGHT, (), |_| {})
            .on_pointer(move |gesture, point| Some(Message::Pointer(gesture, point.map(cell))))
            .square(100.0)
            .into()
    });
    let told = |gesture, cell| [Message::Pointer(gesture, cell)];
    assert_eq!(bench.point_at(10.0, 10.0), told(Gesture::Hover, Some(0)));
    assert_eq!(bench.point_at(20.0, 10.0), []);
    assert_eq!(bench.send(DOWN), told(Gesture::Press, Some(0)));
    assert_eq!(bench.point_at(60.0, 10.0), told(Gesture::Drag, Some(1)));
    bench.send(UP);
    assert_eq!(bench.point_at(300.0, 10.0), told(Gesture::Hover, None));
}
