//! What is round every screen: the title, the player and their tally, and notices.

use iced::widget::{column, row, space};
use iced::{Center, Fill, Padding};

use super::pictures::icons;
use super::widget::button::Look;
use super::widget::label::{Role, labelled};
use super::{Element, GameView, Page, Ui};
use crate::controller::session::Session;
use crate::controller::{Action, App, Destination, Key, PlayScreen, Screen};

use crate::model::games::each_game;
use crate::model::input::shorten;
use crate::model::preferences::Choice;
use crate::text::{Text, tr};

/// The size of the Back button, and of the arrow on it.
const BACK_WIDTH: f32 = 32.0;
const BACK_HEIGHT: f32 = 36.0;
const ARROW_SIZE: f32 = 22.0;
const SPEAKER_SHARE: f32 = 0.55;
/// How many characters of the player's name the header has room for.
const NAME_LENGTH: usize = 18;
const COMPACT_NAME_LENGTH: usize = 10;

pub fn view<'a>(ui: Ui<'a>, app: &'a App, page: Page<'a>) -> Element<'a> {
    let title = page.title.clone();
    let body = ui.with_words(page.body, Role::Text, || {
        Some(last_move(ui.text, &app.screen))
    });
    let header = row![
        app.can_go_back().then(|| back_button(ui)),
        titles(ui, page.title, page.subtitle),
        sound_button(ui),
        ui.sign_button('?', tr!(ui.text, "label-help"), Key::Help)
            .round(ui.height.pill),
        player_button(ui, app),
    ];
    let margins = Padding::new(ui.space.margin)
        .top(0)
        .bottom(ui.space.section);
    let frame = column![
        ui.line(header).height(ui.height.header),
        super::notice::view(ui, app),
        body,
    ]
    .padding(margins)
    // A dialog gets the size of the frame, however little the page holds.
    .width(Fill)
    .height(Fill);
    labelled(Role::Page, title, frame)
}

/// What the last move of the game on screen made happen, if there is one.
fn last_move(text: Text, screen: &Screen) -> String {
    fn of_session<R: GameView>(text: Text, session: &Session<R>) -> String {
        text.events::<R>(&session.events)
    }

    if let Screen::Play(play) = screen {
        each_game!(PlayScreen, &**play, play => of_session(text, &play.session))
    } else {
        String::new()
    }
}

fn back_button(ui: Ui<'_>) -> Element<'_> {
    let label = tr!(ui.text, "label-back");
    let color = ui.colors.muted;
    let arrow = ui.icon(label.clone(), ARROW_SIZE, (), move |pen| {
        icons::back(pen, color)
    });
    ui.custom_button(label, arrow, Action::Back)
        .look(Look::Link)
        .width(BACK_WIDTH)
        .height(BACK_HEIGHT)
        .into()
}

fn sound_button(ui: Ui<'_>) -> Element<'_> {
    let is_on = ui.context.preferences.sound;
    let (label, color) = if is_on {
        (tr!(ui.text, "label-sound-on"), ui.colors.text)
    } else {
        (tr!(ui.text, "label-sound-off"), ui.colors.muted)
    };
    let side = ui.height.pill * SPEAKER_SHARE;
    let speaker = ui.icon(label.clone(), side, is_on, move |pen| {
        icons::speaker(pen, color, is_on)
    });
    ui.custom_button(label, speaker, Choice::Sound(!is_on))
        .round(ui.height.pill)
        .into()
}

fn titles(ui: Ui<'_>, title: String, subtitle: String) -> Element<'_> {
    let title = ui.heading(title).size(ui.font.title);
    let has_subtitle = !subtitle.is_empty();
    let subtitle = ui.clipped(ui.muted(subtitle).size(ui.font.detail));
    if ui.is_compact {
        let lines = column![title, has_subtitle.then_some(subtitle)];
        return lines.width(Fill).into();
    }
    // The padding brings the smaller text down to the title's baseline.
    row![title, subtitle.padding(Padding::ZERO.top(ui.space.tiny))]
        .spacing(ui.space.cards)
        .align_y(Center)
        .into()
}

/// The player's name and tally, which lead to the players. A turn of a match shows whose it is.
fn player_button<'a>(ui: Ui<'a>, app: &App) -> Option<Element<'a>> {
    let player = ui.context.roster.get(ui.context.player_id_at_keys()?)?;
    let length = if ui.is_compact {
        COMPACT_NAME_LENGTH
    } else {
        NAME_LENGTH
    };
    let tally = ui.text.tally(player.total());
    let label = format!("{}, {tally}", player.name);
    let content = row![
        ui.avatar(player.avatar(), ui.height.pill - 2.0 * ui.space.tiny),
        ui.body(shorten(player.name.as_str(), length))
            .color(ui.colors.text),
        space().width(ui.space.tiny),
        ui.muted(tally).size(ui.font.detail),
    ];
    let content = content.spacing(ui.space.small).align_y(Center);
    let button = ui
        .custom_button(label, content, Destination::Players)
        .height(ui.height.pill)
        .radius(ui.height.pill / 2.0)
        .padding(Padding::ZERO.left(ui.space.tiny).right(ui.space.large))
        .enabled(app.can_change_player());
    Some(button.into())
}
