//! Questions that stand over a screen.

use iced::widget::{Column, column, container, opaque, row, space, text};
use iced::{Color, Fill, Shrink};

use super::widget::controls::{DIALOG, FIRST_FIELD};
use super::{Element, Ui, help, home};
use crate::controller;
use crate::controller::dialog::{Dialog, Fault, Message, Prompt, Purpose, Question};
use crate::controller::{Destination, home as start};
use crate::model::games::Kind;
use crate::text::tr;

type Parts<'a> = (String, Column<'a, controller::Message>, Vec<Element<'a>>);

pub(super) fn view<'a>(ui: Ui<'a>, dialog: &'a Dialog) -> Element<'a> {
    let t = ui.text;
    let cancel = |id| Element::from(ui.button(tr!(t, id), Message::Cancel));
    let accept = |id: &str| Element::from(ui.button(tr!(t, id), Message::Accept).primary());
    let (title, content, buttons): Parts = match dialog {
        Dialog::Confirm(question, _) => {
            let (id, name) = match question {
                Question::GiveUp => ("give-up", String::new()),
                Question::AcceptHelp => ("help", String::new()),
                Question::DeletePlayer(name) => ("delete-player", name.to_string()),
                Question::Delete(name) => ("delete", name.to_string()),
                Question::Unsaved => ("unsaved", String::new()),
                Question::Overwrite(path) => (
                    "overwrite",
                    path.file_name().unwrap_or_default().display().to_string(),
                ),
            };
            let detail = ui.body(tr!(t, format!("ask-{id}-detail")));
            (
                tr!(t, format!("ask-{id}"), name = name),
                column![detail],
                vec![cancel("cancel"), accept(&format!("ask-{id}-yes"))],
            )
        }
        Dialog::Unfinished(id, request) => {
            let game = ui
                .world
                .unfinished
                .iter()
                .find(|game| game.header().id == *id);
            let content = column![
                game.map(|game| ui.body(home::summary(ui, game))),
                ui.muted(tr!(t, "unfinished-detail"))
            ];
            let replace = ui.button(
                tr!(t, "unfinished-replace"),
                start::Message::Replace(*id, request.clone()),
            );
            (
                tr!(t, "unfinished"),
                content,
                vec![cancel("cancel"), replace.into(), accept("continue")],
            )
        }
        Dialog::Help(subject) => {
            let (title, content) = help::page(ui, *subject);
            (title, content, vec![accept("dismiss")])
        }
        Dialog::More(kind) => (t.kind(*kind), more(ui, *kind), vec![cancel("dismiss")]),
        Dialog::Games => {
            let game = |game| {
                ui.wide(
                    home::summary(ui, game),
                    start::Message::Resume(game.header().id),
                )
                .into()
            };
            (
                tr!(t, "continue"),
                column(ui.world.own_games().take(50).map(game)),
                vec![cancel("dismiss")],
            )
        }
        Dialog::Prompt(prompt) => {
            let (title, content, verb) = ask(ui, prompt);
            (title, content, vec![cancel("cancel"), accept(verb)])
        }
    };
    let room = ui.size.height - ui.pick(220.0, 140.0);
    let content = container(ui.scroll(content.spacing(ui.pick(12, 8)), Shrink)).max_height(room);
    let title = container(ui.heading(title).wrapping(text::Wrapping::WordOrGlyph)).padding([0, 4]);
    let card = ui.card(
        column![
            title,
            content,
            row![space().width(Fill)].extend(buttons).spacing(8)
        ]
        .spacing(ui.pick(12, 6)),
    );
    let card =
        card.id(DIALOG)
            .padding(ui.pick(20, 12))
            .max_width(if matches!(dialog, Dialog::Help(_)) {
                680
            } else {
                540
            });
    let shade = Color::BLACK.scale_alpha(0.45);
    opaque(ui.panel(card, shade, shade, 0.0).center(Fill).padding(12))
}

/// A game's other ways to play.
fn more(ui: Ui<'_>, kind: Kind) -> Column<'_, controller::Message> {
    let prompt = |purpose| controller::Message::from(Dialog::prompt(purpose, String::new()));
    let mut ways = vec![("play-number", prompt(Purpose::Number(kind)))];
    ways.extend(match kind {
        Kind::CodeBreaker => [
            ("two-players", prompt(Purpose::Secret(kind))),
            ("solver", Destination::Solver.into()),
        ],
        Kind::Hangman => [
            ("two-players", prompt(Purpose::Secret(kind))),
            ("topics", Destination::Topics.into()),
        ],
        Kind::Towers => [
            ("path-editor", Destination::Paths.into()),
            ("configurations", Destination::Campaigns.into()),
        ],
    });
    column(
        ways.into_iter()
            .map(|(id, message)| ui.wide(tr!(ui.text, id), message).into()),
    )
}

/// A prompt's title, its fields, and the id of its verb.
fn ask<'a>(
    ui: Ui<'a>,
    prompt: &'a Prompt,
) -> (String, Column<'a, controller::Message>, &'static str) {
    let t = ui.text;
    let field = |placeholder| {
        ui.field(
            &tr!(t, placeholder),
            &prompt.typed,
            prompt.fault.is_some(),
            Message::Type,
        )
        .id(FIRST_FIELD)
    };
    let (title, content, verb) = match &prompt.purpose {
        Purpose::Number(kind) => {
            let setup = format!("{} · {}", t.kind(*kind), home::setup_line(ui, *kind));
            (
                "play-number",
                column![
                    ui.muted(tr!(t, "number-detail")),
                    ui.body(setup),
                    field("number-field")
                ],
                "play",
            )
        }
        Purpose::Secret(kind) => {
            let secret = field(if *kind == Kind::Hangman {
                "secret-word"
            } else {
                "secret-code"
            })
            .secure(!prompt.revealed);
            let line = row![
                secret,
                ui.link(
                    tr!(t, if prompt.revealed { "hide" } else { "show" }),
                    Message::Reveal
                )
            ];
            let extra: Element = match kind {
                Kind::Hangman => ui
                    .field(
                        &tr!(t, "secret-clue"),
                        &prompt.clue,
                        false,
                        Message::TypeClue,
                    )
                    .into(),
                _ => ui
                    .muted(tr!(
                        t,
                        "secret-board",
                        board = t.board(ui.world.board),
                        last = ui.world.board.last_letter()
                    ))
                    .into(),
            };
            (
                "two-players",
                column![
                    ui.muted(tr!(t, "secret-detail")),
                    line.spacing(8).align_y(iced::Center),
                    extra
                ],
                "play",
            )
        }
        Purpose::File(action) => {
            let line = row![
                field("file-field"),
                ui.button(tr!(t, "browse"), Message::Browse)
            ]
            .spacing(8)
            .align_y(iced::Center);
            let saves = action.saves();
            (
                if saves { "file-save" } else { "file-open" },
                column![ui.muted(tr!(t, "file-detail")), line],
                if saves { "save" } else { "open" },
            )
        }
    };
    let fault = prompt.fault.as_ref().map(|fault| match fault {
        Fault::Number => tr!(t, "bad-game-number"),
        Fault::Code(rejection) => t.guess_rejection(*rejection),
        Fault::Word(error) => t.word_error(*error),
        Fault::NoFile => tr!(t, "file-empty"),
        Fault::File(error) => t.file_error(error),
    });
    (
        tr!(t, title),
        content.push(fault.map(|fault| ui.fault(fault).wrapping(text::Wrapping::WordOrGlyph))),
        verb,
    )
}
