//! A match between two players: its start, its score and its result.

use iced::widget::{column, container, row, text};
use iced::{Center, Fill, Shrink};

use crate::controller::screens::duel::{Message, Screen};
use crate::controller::{Action, games};
use crate::model::duel::Duel;
use crate::model::engine::{Outcome, PlayerId};
use crate::model::players::{Avatar, Player};
use crate::text::tr;
use crate::view::player_form::{self, OnForm};
use crate::view::widget::hash_of;
use crate::view::{Column, Element, Focus, Help, Page, ScreenView, Ui, ending, turn};

const WIDTH: f32 = 760.0;
/// How many of the latest rounds are listed.
const ROUNDS_SHOWN: usize = 4;
/// The size of a player's avatar and of the winner's, in buttons' heights.
const AVATAR_HEIGHTS: f32 = 3.0;
const WINNER_HEIGHTS: f32 = 4.0;

const FORM: OnForm = |message| Message::Form(message).into();

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let duel = self.ended.as_ref().or(ui.context.duel());
        let content = match duel {
            Some(duel) if self.ended.is_some() => result(ui, duel),
            Some(duel) => progress(ui, duel),
            None => start(ui, self),
        };
        let card = ui
            .card(content.spacing(ui.space.large))
            .padding(ui.space.section);
        let config = match duel {
            Some(duel) => duel.config.clone(),
            None => games::chosen_setup(self.kind, ui.context).ranking_key(),
        };
        let setup = [
            ui.text.kind(config.kind()),
            ui.text.difficulty(config.difficulty()),
        ];
        Page {
            title: tr!(ui.text, "two-players"),
            subtitle: setup.join(" · "),
            body: ui.floating(WIDTH, card),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::new(
            tr!(ui.text, "two-players"),
            tr!(ui.text, "rules-match"),
            String::new(),
        )
    }

    fn focus(&self) -> Focus {
        Focus {
            stage: hash_of((self.ended.is_some(), self.form.avatar)),
            ..Focus::default()
        }
    }
}

fn name(ui: Ui, id: PlayerId) -> String {
    turn::short_name(ui.context.roster.get(id))
}

/// The choice of the game and of the rival.
fn start<'a>(ui: Ui<'a>, screen: &'a Screen) -> Column<'a> {
    let kinds = games::duel_kinds().map(|kind| (kind, ui.text.kind(kind)));
    let own = ui.context.player_id();
    let rival = |player: &Player| {
        let content = ui.line(row![
            ui.avatar(player.avatar(), ui.height.option),
            ui.body(name(ui, player.id))
        ]);
        ui.custom_button(
            player.name.to_string(),
            content,
            Message::ChooseRival(player.id),
        )
        .down(screen.rival == Some(player.id))
        .padding([ui.space.tiny, ui.space.medium])
        .into()
    };
    let rivals: Vec<Element> = ui
        .context
        .roster
        .present()
        .filter(|player| Some(player.id) != own)
        .map(rival)
        .collect();
    let has_rivals = !rivals.is_empty();
    let rivals = ui.scroll(row(rivals).spacing(ui.space.buttons).wrap(), Shrink);

    let form = &screen.form;
    let picked = screen.rival.is_none().then_some(form.avatar);
    let field = player_form::field(ui, form, FORM);
    let someone_new = column![
        has_rivals.then(|| ui.muted(tr!(ui.text, "match-someone-new"))),
        player_form::avatars(
            ui,
            picked,
            Avatar::ALL.len(),
            ui.height.button + ui.space.small,
            FORM
        ),
        match picked {
            Some(_) => field,
            None => field.placeholder(tr!(ui.text, "your-name")),
        },
        player_form::error(ui, form),
    ];
    let against = tr!(
        ui.text,
        "match-against",
        name = own.map(|id| name(ui, id)).unwrap_or_default()
    );
    column![
        ui.body(tr!(ui.text, "match-detail")),
        ui.choice(kinds, screen.kind, Message::ChooseKind),
        ui.heading(against),
        has_rivals.then(|| container(rivals).max_height(2.2 * ui.height.button)),
        someone_new.spacing(ui.space.small),
        ui.wide_button(tr!(ui.text, "match-start"), Message::Start)
            .primary(),
    ]
}

/// The score so far, and the next turn.
fn progress<'a>(ui: Ui<'a>, duel: &Duel) -> Column<'a> {
    let (setter, finder) = (name(ui, duel.setter()), name(ui, duel.finder()));
    let is_dealt = ui.context.duel_game().is_some();
    let (words, verb) = if is_dealt {
        (
            tr!(ui.text, "match-finding", finder = finder),
            tr!(ui.text, "continue"),
        )
    } else {
        (
            tr!(ui.text, "match-setting", setter = setter, finder = finder),
            tr!(ui.text, "match-next"),
        )
    };
    column![
        ui.stage(scoreboard(ui, duel, None), ui.colors.sky, None),
        ui.heading(tr!(ui.text, "match-round", n = duel.round())),
        ui.body(words).center(),
        ui.line(row![
            ui.wide_button(tr!(ui.text, "match-end"), Message::AskEnd),
            ui.wide_button(verb, Message::NextTurn).primary(),
        ]),
    ]
    .align_x(Center)
}

fn result<'a>(ui: Ui<'a>, duel: &Duel) -> Column<'a> {
    let words = match duel.leader() {
        Some(winner) => tr!(ui.text, "match-won", name = name(ui, winner)),
        None => tr!(ui.text, "match-drawn"),
    };
    let board = scoreboard(ui, duel, duel.leader());
    column![
        ui.stage(board, ui.colors.sand, Some(Outcome::Won)),
        ending::headline(ui, Outcome::Won, words),
        ui.line(row![
            ui.wide_button(tr!(ui.text, "dismiss"), Action::Back),
            ui.wide_button(tr!(ui.text, "match-again"), Message::Again)
                .primary(),
        ]),
    ]
}

/// Each player with their total, and between them the latest rounds. A winner is larger, and starred.
fn scoreboard<'a>(ui: Ui<'a>, duel: &Duel, winner: Option<PlayerId>) -> Element<'a> {
    let side = |index: usize| {
        let id = duel.players[index];
        let has_won = winner == Some(id);
        let heights = if has_won {
            WINNER_HEIGHTS
        } else {
            AVATAR_HEIGHTS
        };
        let avatar = ui
            .context
            .roster
            .get(id)
            .map(|player| ui.avatar(player.avatar(), heights * ui.height.button));
        let star = has_won.then(|| ending::star(ui, ui.height.button));
        let mut picture = container(column![star, avatar].align_x(Center));
        if winner.is_some() {
            // Both are as high as the winner's, so that the names stay level.
            picture = picture.align_bottom((WINNER_HEIGHTS + 1.0) * ui.height.button);
        }
        let total = duel.totals()[index];
        let lines = column![
            picture,
            ui.heading(name(ui, id)).center(),
            text(total).size(2.0 * ui.font.title)
        ];
        let lines = lines.spacing(ui.space.tiny).align_x(Center).width(Fill);
        ui.read_as(format!("{}: {total}", name(ui, id)), lines)
    };
    let score = |score: Option<u32>| {
        let figure = score.map_or("–".into(), |score| score.to_string());
        ui.heading(figure).width(ui.height.small).center()
    };
    let earlier = duel.rounds().count().saturating_sub(ROUNDS_SHOWN);
    let rounds = (1_usize..)
        .zip(duel.rounds())
        .skip(earlier)
        .map(|(number, [first, second])| {
            let round = ui.small_text(tr!(ui.text, "match-round", n = number));
            ui.line(row![score(first), round, score(second)]).into()
        });
    let rounds = (duel.rounds().count() > 0).then(|| {
        ui.inset(column(rounds).spacing(ui.space.small), ui.colors.card)
            .padding(ui.space.medium)
    });
    row![side(0), rounds.map(|rounds| ui.quiet(rounds)), side(1)]
        .align_y(Center)
        .into()
}
