//! The first start's question, and who is playing.

use iced::widget::{column, container, row, space, text};
use iced::{Center, Fill};

use crate::controller::screens::players::{Message, Screen};
use crate::model::input::shorten;
use crate::model::language::Language;
use crate::model::players::{Avatar, Player};
use crate::model::preferences::Choice;
use crate::text::{Text, tr};
use crate::view::pictures::icons;
use crate::view::player_form::{self, OnForm};
use crate::view::widget::button::Look;
use crate::view::widget::{hash_of, peg};
use crate::view::{Button, Element, Focus, Help, Page, ScreenView, Ui, turn};

const WELCOME_WIDTH: f32 = 520.0;
const LOGO_WIDTH: f32 = 300.0;
const LANGUAGE_WIDTH: f32 = 110.0;
const WELCOME_AVATARS_PER_LINE: usize = 6;
const LIST_WIDTH: f32 = 820.0;
/// How many characters of a name a player's tile has room for, in small letters and in large.
const NAME_LENGTH: usize = 18;
const LARGE_NAME_LENGTH: usize = 12;
const LINE_NAME_LENGTH: usize = 20;
/// With more players than this, their avatars are smaller.
const MOST_LARGE_TILES: usize = 4;
/// With more than this, as in a class, each gets a line in place of a tile.
const MOST_TILES: usize = 8;
/// How many such lines stand side by side.
const COLUMNS: usize = 3;
/// The most players who are listed. Typing finds the others.
const MOST_LISTED: usize = 120;
const FORM: OnForm = |message| Message::Form(message).into();

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let (title, body) = if self.is_welcome {
            ("Recreo".into(), welcome(ui, self))
        } else {
            let cards = column![ui.full_card(list(ui, self)), form(ui, self)];
            let body = ui.centered(LIST_WIDTH, cards.spacing(ui.space.cards));
            (tr!(ui.text, "who-is-playing"), body)
        };
        Page {
            title,
            subtitle: String::new(),
            body,
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::general(ui)
    }

    fn focus(&self) -> Focus {
        // Picking an avatar goes on to the name.
        Focus {
            stage: hash_of((
                self.is_welcome,
                self.editing,
                self.merging,
                self.form.avatar,
            )),
            ..Focus::default()
        }
    }
}

fn welcome<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let logo = b"RECREO".map(|letter| letter - b'A');
    let languages = Language::all();
    let names = languages
        .iter()
        .map(|language| (*language, tr!(Text(*language), "language-name")));
    let on_choose = |language| Choice::Language(Some(language));
    let form = &screen.form;
    let side = 1.5 * ui.height.button;
    // In a column of its own, the logo can come and go without the field losing the focus.
    let greeting = column![
        (!ui.is_compact).then(|| ui.read_as("Recreo".into(), peg::row(&logo, LOGO_WIDTH))),
        text(tr!(ui.text, "welcome")).size(ui.font.title).center(),
    ];
    let content = column![
        greeting.spacing(ui.space.medium).align_x(Center),
        player_form::avatars(ui, Some(form.avatar), WELCOME_AVATARS_PER_LINE, side, FORM),
        player_form::field(ui, form, FORM)
            .text_size(ui.font.heading)
            .centered(),
        player_form::error(ui, form)
            .unwrap_or_else(|| ui.muted(tr!(ui.text, "welcome-detail")).center().into()),
        ui.wide_button(tr!(ui.text, "start"), Message::Submit)
            .primary(),
        ui.choice(names, ui.context.language(), on_choose)
            .width(LANGUAGE_WIDTH * languages.len() as f32),
    ];
    let card = ui
        .card(content.spacing(ui.space.medium).align_x(Center))
        .padding(ui.space.section)
        .max_width(WELCOME_WIDTH);
    container(card).center(Fill).into()
}

/// The card in which a player is added or changed.
fn form<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let form = &screen.form;
    let field = player_form::field(ui, form, FORM);
    // In a class, the animals give their room to the names until someone turns out to be new.
    let is_class = ui.context.roster.present().count() > MOST_TILES;
    let is_new = screen.is_form_used && screen.found(ui.context).is_none();
    let shows_avatars =
        screen.editing.is_some() || (screen.merging.is_none() && (is_new || !is_class));
    let field = if is_class {
        field.placeholder(tr!(ui.text, "your-name"))
    } else {
        field
    };
    let cancel = || ui.button(tr!(ui.text, "cancel"), Message::StopEditing);
    let (title, line) = if let Some(id) = screen.editing {
        let has_others = ui.context.roster.present().count() > 1;
        let line = row![
            field.placeholder(tr!(ui.text, "your-name")),
            has_others.then(|| ui.link(tr!(ui.text, "merge"), Message::StartMerging(id))),
            ui.link(tr!(ui.text, "delete"), Message::AskDelete(id)),
            cancel(),
            ui.button(tr!(ui.text, "save"), Message::Submit).primary(),
        ];
        (tr!(ui.text, "change-player"), line)
    } else if let Some(id) = screen.merging {
        let name = turn::short_name(ui.context.roster.get(id));
        let line = row![field.placeholder(tr!(ui.text, "find-player")), cancel()];
        (tr!(ui.text, "merge-with", name = name), line)
    } else {
        let found = screen.found(ui.context).filter(|_| screen.is_form_used);
        let play = found.map(|player| {
            let words = tr!(ui.text, "play-as", name = turn::short_name(Some(player)));
            ui.button(words, Message::Submit).primary()
        });
        let look = if is_new { Look::Primary } else { Look::Plain };
        let add = ui
            .button(tr!(ui.text, "add"), Message::Add)
            .look(look)
            .enabled(!is_class || screen.is_form_used);
        (tr!(ui.text, "new-player"), row![field, add, play])
    };
    let side = ui.height.button + ui.space.medium;
    let content = column![
        ui.line(row![
            ui.body(title),
            space().width(Fill),
            player_form::error(ui, form)
        ]),
        column![shows_avatars.then(|| player_form::avatars(
            ui,
            Some(form.avatar),
            Avatar::ALL.len(),
            side,
            FORM
        ))],
        ui.line(line),
    ];
    ui.card(content.spacing(ui.space.small).align_x(Center))
        .into()
}

/// The players whom the form finds, and those who have been deleted.
fn list<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let roster = &ui.context.roster;
    let mut players = screen.listed(ui.context);
    let unlisted = players.len().saturating_sub(MOST_LISTED);
    players.truncate(MOST_LISTED);
    let found = screen.found(ui.context).map(|player| player.id);
    let pick = |player: &Player, content: Element<'a>| {
        let label = format!("{}, {}", player.name, ui.text.tally(player.total()));
        ui.custom_button(label, content, screen.pick(player))
            .down(found == Some(player.id))
    };
    let count = roster.present().count();
    let entries: Element = if players.is_empty() && count > 0 {
        ui.muted(tr!(ui.text, "nobody-found")).into()
    } else if count > MOST_TILES {
        let lines = players.iter().map(|player| line(ui, player, pick));
        ui.grid(lines, COLUMNS).into()
    } else {
        let heights = if count > MOST_LARGE_TILES { 1.25 } else { 2.5 };
        let tiles = players
            .iter()
            .map(|player| tile(ui, player, heights * ui.height.button, pick));
        row(tiles)
            .spacing(ui.space.medium)
            .wrap()
            .align_x(Center)
            .into()
    };
    let deleted = roster.all().iter().filter(|player| player.deleted);
    let more = (unlisted > 0).then(|| ui.muted(tr!(ui.text, "more-players", n = unlisted)));
    let content = column![container(entries).center_x(Fill), more]
        .extend(deleted.map(|player| deleted_entry(ui, player)))
        .spacing(ui.space.small);
    // A class's lines stay at the top while typing narrows them.
    let height = if count > MOST_TILES {
        Fill
    } else {
        iced::Shrink
    };
    container(ui.scroll(content, height)).center_y(Fill).into()
}

/// One of many players, beside the button that changes them. `pick` makes the button that picks them.
fn line<'a>(
    ui: Ui<'a>,
    player: &'a Player,
    pick: impl Fn(&Player, Element<'a>) -> Button<'a>,
) -> Element<'a> {
    let content = ui.line(row![
        ui.avatar(player.avatar(), ui.height.line),
        ui.clipped(
            ui.body(shorten(player.name.as_str(), LINE_NAME_LENGTH))
                .color(ui.colors.text)
        ),
    ]);
    let label = tr!(ui.text, "label-change-player", name = player.name);
    let color = ui.colors.muted;
    let pencil = ui.icon(label.clone(), ui.font.body, (), move |pen| {
        icons::pencil(pen, color)
    });
    row![
        pick(player, content.into())
            .width(Fill)
            .height(ui.height.small)
            .padding([0.0, ui.space.small]),
        ui.custom_button(label, pencil, Message::StartEditing(player.id))
            .look(Look::Link)
            .square(ui.height.line),
    ]
    .align_y(Center)
    .into()
}

/// One of a few players, over the link that changes them.
fn tile<'a>(
    ui: Ui<'a>,
    player: &'a Player,
    diameter: f32,
    pick: impl Fn(&Player, Element<'a>) -> Button<'a>,
) -> Element<'a> {
    let tally = ui.text.tally(player.total());
    let name = match shorten(player.name.as_str(), NAME_LENGTH) {
        name if name.chars().count() > LARGE_NAME_LENGTH => ui.small_text(name),
        name => ui.heading(name),
    };
    let name = name.height(ui.height.line);
    let content = column![
        ui.avatar(player.avatar(), diameter),
        name.color(ui.colors.text).center(),
        ui.muted(tally).size(ui.font.caption).center(),
    ];
    let content = content.spacing(ui.space.tiny).align_x(Center);
    column![
        pick(player, content.into())
            .width(ui.width.remark.max(ui.width.label - ui.space.section))
            .padding([ui.space.medium, ui.space.tiny]),
        ui.link(tr!(ui.text, "edit"), Message::StartEditing(player.id))
            .label(tr!(ui.text, "label-change-player", name = player.name)),
    ]
    .spacing(ui.space.tiny)
    .align_x(Center)
    .into()
}

fn deleted_entry<'a>(ui: Ui<'a>, player: &Player) -> Element<'a> {
    row![
        ui.clipped(ui.muted(tr!(ui.text, "player-deleted", name = player.name))),
        ui.link(tr!(ui.text, "undo"), Message::Restore(player.id)),
    ]
    .align_y(Center)
    .padding([0.0, ui.space.medium])
    .into()
}
