//! What the window shows: functions from the controller's state to widgets.
//!
//! A screen's view has the same path here as its state has under `controller`.

mod controls;
mod dialog;
mod ending;
mod field;
mod frame;
mod game_view;
mod help;
mod icon;
mod illustrations;
mod notice;
mod pictures;
mod player_form;
mod reading;
mod screen_view;
mod screens;
#[cfg(test)]
pub mod testing;
mod theme;
mod today;
mod turn;
mod ui;
mod widget;
mod zoom;

mod codebreaker;
mod hangman;
mod towers;

use game_view::{GameView, Homework, ReplayMoment, Tile};
use iced::widget::{responsive, stack};
pub use icon::icon;
pub use reading::view_for_reader;
use screen_view::{Focus, Help, Page, ScreenView};
pub use theme::FONT;
use ui::Ui;
pub use ui::colors;
use widget::Scene;
use widget::focus_root::FocusRoot;
pub use widget::hash_of;
pub use widget::label::{Handle, Role, Typed};
pub use widget::outline::Item;
use widget::window_input::WindowInput;
pub use zoom::{SMALLEST, text_zoom, zoom};

use crate::controller::{Action, App, Cue, Message, each_screen};

type Element<'a> = iced::Element<'a, Message>;
type Column<'a> = iced::widget::Column<'a, Message>;
type Row<'a> = iced::widget::Row<'a, Message>;
type Button<'a> = widget::button::Button<'a, Message>;

/// The whole window.
pub fn view(app: &App) -> Element<'_> {
    let content = responsive(move |size| {
        let ui = Ui::new(&app.context, size);
        let page = each_screen!(&app.screen, screen => screen.page(ui));
        let dialog = app.dialog.as_ref();
        stack![
            frame::view(ui, app, page),
            dialog.map(|dialog| dialog::view(ui, dialog, &app.screen)),
        ]
        .into()
    });

    let focus = each_screen!(&app.screen, screen => screen.focus());
    let dialog = app.dialog.as_ref().map(std::mem::discriminant);
    let scene = Scene {
        screen: app.visit,
        stage: hash_of((focus.stage, dialog)),
    };
    let focus_root = FocusRoot {
        scene,
        screen_takes_arrows: focus.takes_arrows && dialog.is_none(),
        is_spreadsheet: focus.is_spreadsheet && dialog.is_none(),
    };
    let is_celebrating = app.context.progress(Cue::Won) < 1.0;
    let window_input = WindowInput {
        scene,
        bypasses_widgets: app.is_waiting(),
        zoom: zoom(&app.context),
        needs_input_method: cfg!(target_os = "macos"),
        on_key: Message::Key,
        on_any_key: is_celebrating.then(|| Action::SkipMotion.into()),
        on_resize: |size| Message::Resized {
            width: size.width.round() as u16,
            height: size.height.round() as u16,
        },
    };
    window_input.around(focus_root.around(content))
}
