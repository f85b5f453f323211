//! The first start's question, and the list of players.

use iced::widget::{column, container, row, text};
use iced::{Center, Fill};

use crate::controller::screens::players::{Message, Screen};
use crate::model::language::Language;
use crate::model::players::Player;
use crate::model::preferences::Choice;
use crate::text::{Text, tr};
use crate::view::field::Field;
use crate::view::widget::button::Look;
use crate::view::widget::peg;
use crate::view::{Element, Focus, Help, Page, ScreenView, Ui};

const WELCOME_WIDTH: f32 = 440.0;
const LOGO_WIDTH: f32 = 300.0;
const LANGUAGE_WIDTH: f32 = 110.0;
const LIST_WIDTH: f32 = 720.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let (title, body) = if self.is_welcome {
            ("Recreo".into(), welcome(ui, self))
        } else {
            let cards = column![form(ui, self), ui.card(list(ui)).height(Fill)];
            let body = ui.centered(LIST_WIDTH, cards.spacing(ui.space.cards));
            (tr!(ui.text, "players"), body)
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
        Focus {
            stage: self.renaming.map_or(0, |id| id.0),
            ..Focus::default()
        }
    }
}

fn name_field<'a>(ui: Ui<'a>, screen: &'a Screen) -> Field<'a> {
    ui.field(tr!(ui.text, "your-name"), &screen.typed, Message::Type)
        .wrong(screen.error.is_some())
        .focused_first()
}

fn name_error<'a>(ui: Ui<'a>, screen: &Screen) -> Option<Element<'a>> {
    Some(ui.error(ui.text.name_error(screen.error?)).into())
}

fn welcome<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let logo = b"RECREO".map(|letter| letter - b'A');
    let languages = Language::all();
    let names = languages
        .iter()
        .map(|language| (*language, tr!(Text(*language), "language-name")));
    let on_choose = |language| Choice::Language(Some(language));
    let content = column![
        peg::row(&logo, LOGO_WIDTH),
        text(tr!(ui.text, "welcome")).size(ui.font.title).center(),
        ui.muted(tr!(ui.text, "welcome-detail")).center(),
        name_field(ui, screen).text_size(ui.font.heading),
        name_error(ui, screen),
        ui.wide_button(tr!(ui.text, "start"), Message::Submit)
            .primary(),
        ui.choice(names, ui.context.language(), on_choose)
            .width(LANGUAGE_WIDTH * languages.len() as f32),
    ];
    let card = ui
        .card(content.spacing(ui.space.large).align_x(Center))
        .padding(ui.space.margin)
        .max_width(WELCOME_WIDTH);
    container(card).center(Fill).into()
}

/// The field in which a player is added or renamed.
fn form<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let is_renaming = screen.renaming.is_some();
    let (title, verb) = if is_renaming {
        (tr!(ui.text, "new-name"), tr!(ui.text, "rename"))
    } else {
        (tr!(ui.text, "new-player"), tr!(ui.text, "add"))
    };
    let line = row![
        name_field(ui, screen),
        is_renaming.then(|| ui.button(tr!(ui.text, "cancel"), Message::StopRenaming)),
        ui.button(verb, Message::Submit).primary(),
    ];
    let content = column![ui.body(title), ui.line(line), name_error(ui, screen)];
    ui.card(content.spacing(ui.space.small)).into()
}

fn list(ui: Ui<'_>) -> Element<'_> {
    let roster = &ui.context.roster;
    if roster.all().is_empty() {
        return ui.empty_place(tr!(ui.text, "welcome-detail"));
    }
    let present = roster.present().map(|player| entry(ui, player));
    let deleted = roster
        .all()
        .iter()
        .filter(|player| player.deleted)
        .map(|player| deleted_entry(ui, player));
    ui.scroll(column(present.chain(deleted)).spacing(ui.space.small), Fill)
}

fn entry<'a>(ui: Ui<'a>, player: &'a Player) -> Element<'a> {
    let is_playing = ui.context.player().is_some_and(|now| now.id == player.id);
    let tally = ui.text.tally(player.total());
    let label = format!("{}, {tally}", player.name);
    let content = ui.line(row![
        ui.avatar(&player.name),
        ui.clipped(ui.body(player.name.as_str()).color(ui.colors.text)),
        ui.muted(tally),
    ]);
    let line = row![
        ui.custom_button(label, content, Message::Switch(player.id))
            .look(Look::Unchosen.or_chosen(is_playing))
            .width(Fill)
            .height(ui.height.button)
            .padding([0.0, ui.space.medium]),
        ui.link(tr!(ui.text, "rename"), Message::StartRenaming(player.id)),
        ui.link(tr!(ui.text, "delete"), Message::AskDelete(player.id)),
    ];
    ui.line(line).into()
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
