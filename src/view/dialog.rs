//! Questions that stand over a screen.

use std::path::Path;

use iced::widget::text::Wrapping;
use iced::widget::{column, container, opaque, row, space};
use iced::{Center, Color, Fill, Shrink};

use super::controls::RING_ROOM;
use super::widget::focus::DIALOG;
use super::widget::label::{Role, labelled};
use super::{Button, Column, Element, GameView, ScreenView, Ui, game_view, today};
use crate::controller::dialog::{Dialog, Message, Prompt, PromptError, Purpose, Question};
use crate::controller::games;
use crate::controller::{Action, Destination, Effect, GameRequest, Screen, each_screen};
use crate::external::FileError;
use crate::model::engine::GameId;
use crate::model::games::{Kind, each_kind};
use crate::text::tr;

const WIDTH: f32 = 540.0;
const HELP_WIDTH: f32 = 680.0;
/// How much the screen behind is darkened.
const SHADE_OPACITY: f32 = 0.45;
/// The most unfinished games that are offered.
const MOST_GAMES: usize = 50;

/// What differs from one dialog to another.
struct Parts<'a> {
    title: String,
    content: Column<'a>,
    buttons: Vec<Button<'a>>,
}

pub fn view<'a>(ui: Ui<'a>, dialog: &'a Dialog, screen: &Screen) -> Element<'a> {
    let parts = match dialog {
        Dialog::Confirm(question, _) => confirm(ui, question),
        Dialog::Unfinished(id, request) => unfinished(ui, *id, request),
        Dialog::Help => help(ui, screen),
        Dialog::OtherWays(kind) => other_ways(ui, *kind),
        Dialog::Continue => unfinished_games(ui),
        Dialog::Today => games_of_the_day(ui),
        Dialog::Prompt(prompt) => ask(ui, prompt),
        Dialog::CannotSave(error) => cannot_save(ui, error),
    };
    // The content scrolls rather than push the title and the buttons out of the window.
    let title_and_buttons = 2.0 * (ui.height.button + ui.space.medium);
    let edges = 2.0 * (ui.space.section + ui.space.margin);
    let content = container(ui.scroll(parts.content.spacing(ui.space.medium), Shrink))
        .max_height(ui.size.height - title_and_buttons - edges);
    let title = ui
        .heading(parts.title.clone())
        .wrapping(Wrapping::WordOrGlyph);
    let buttons = row![space().width(Fill)].extend(parts.buttons.into_iter().map(Element::from));
    let inside = column![
        container(title).padding([0.0, RING_ROOM]),
        content,
        ui.line(buttons),
    ];
    let card = ui
        .card(inside.spacing(ui.space.medium))
        .id(DIALOG)
        .padding(ui.space.section)
        .max_width(if *dialog == Dialog::Help {
            HELP_WIDTH
        } else {
            WIDTH
        });
    let shade = Color::BLACK.scale_alpha(SHADE_OPACITY);
    let backdrop = ui.panel(labelled(Role::Dialog, parts.title, card), shade, shade, 0.0);
    opaque(backdrop.center(Fill).padding(ui.space.large))
}

fn cancel(ui: Ui<'_>) -> Button<'_> {
    ui.button(tr!(ui.text, "cancel"), Message::Cancel)
}

fn close(ui: Ui<'_>) -> Button<'_> {
    ui.button(tr!(ui.text, "dismiss"), Message::Cancel)
}

fn accept(ui: Ui<'_>, verb: String) -> Button<'_> {
    ui.button(verb, Message::Accept).primary()
}

fn confirm<'a>(ui: Ui<'a>, question: &Question) -> Parts<'a> {
    let text = ui.text;
    let [title, detail, verb] = match question {
        Question::GiveUp => [
            tr!(text, "ask-give-up"),
            tr!(text, "ask-give-up-detail"),
            tr!(text, "ask-give-up-yes"),
        ],
        Question::GiveUpMap => [
            tr!(text, "ask-give-up"),
            tr!(text, "ask-give-up-map"),
            tr!(text, "ask-give-up-yes"),
        ],
        Question::AcceptHelp => [
            tr!(text, "ask-help"),
            tr!(text, "ask-help-detail"),
            tr!(text, "ask-help-yes"),
        ],
        Question::AcceptHelpInTurn => [
            tr!(text, "ask-help"),
            tr!(text, "ask-help-in-turn"),
            tr!(text, "ask-help-yes"),
        ],
        Question::AcceptHelpToday => [
            tr!(text, "ask-help"),
            tr!(text, "ask-help-today"),
            tr!(text, "ask-help-yes"),
        ],
        Question::AcceptHelpInPuzzle => [
            tr!(text, "ask-help"),
            tr!(text, "ask-help-in-puzzle"),
            tr!(text, "ask-help-yes"),
        ],
        Question::RepeatGuess(number) => [
            tr!(text, "ask-repeat", n = number),
            tr!(text, "ask-repeat-detail"),
            tr!(text, "ask-repeat-yes"),
        ],
        Question::EndDuel => [
            tr!(text, "ask-end-match"),
            tr!(text, "ask-end-match-detail"),
            tr!(text, "match-end"),
        ],
        Question::EndDuelInTurn(name) => [
            tr!(text, "ask-end-turn"),
            tr!(text, "ask-end-turn-detail", name = name),
            tr!(text, "match-end"),
        ],
        Question::DeletePlayer(name) => [
            tr!(text, "ask-delete-player", name = name),
            tr!(text, "ask-delete-player-detail"),
            tr!(text, "ask-delete-player-yes"),
        ],
        Question::MergePlayers { other, kept } => [
            tr!(text, "ask-merge", other = other, kept = kept),
            tr!(text, "ask-merge-detail", kept = kept),
            tr!(text, "ask-merge-yes"),
        ],
        Question::DeleteFromLibrary(name) => [
            tr!(text, "ask-delete", name = name),
            tr!(text, "ask-delete-detail"),
            tr!(text, "ask-delete-yes"),
        ],
        Question::AcceptHelpInTask => [
            tr!(text, "ask-help"),
            tr!(text, "ask-help-in-task"),
            tr!(text, "ask-help-yes"),
        ],
        Question::ShowWords(name) => [
            tr!(text, "ask-show-words", name = name),
            tr!(text, "ask-show-words-detail"),
            tr!(text, "ask-show-words-yes"),
        ],
        Question::ReplaceAssignment(name) => [
            tr!(text, "ask-replace-assignment", name = name),
            tr!(text, "ask-replace-assignment-detail"),
            tr!(text, "ask-overwrite-yes"),
        ],
        Question::DeleteAssignment(name) => [
            tr!(text, "ask-delete", name = name),
            tr!(text, "ask-delete-assignment-detail"),
            tr!(text, "ask-delete-yes"),
        ],
        Question::LeaveTeams => [
            tr!(text, "ask-leave-teams"),
            tr!(text, "ask-leave-teams-detail"),
            tr!(text, "ask-leave-teams-yes"),
        ],
        Question::LoseEdits => [
            tr!(text, "ask-reread"),
            tr!(text, "ask-reread-detail"),
            tr!(text, "ask-reread-yes"),
        ],
        Question::LoseChanges => [
            tr!(text, "ask-unsaved"),
            tr!(text, "ask-unsaved-detail"),
            tr!(text, "ask-unsaved-yes"),
        ],
        Question::Overwrite(path) => [
            tr!(text, "ask-overwrite", name = file_name(path)),
            tr!(text, "ask-overwrite-detail"),
            tr!(text, "ask-overwrite-yes"),
        ],
        Question::Import(path) => [
            tr!(text, "ask-import", name = file_name(path)),
            tr!(text, "ask-import-detail"),
            tr!(text, "ask-import-yes"),
        ],
    };
    let buttons = if question.is_declined_by_enter() {
        let decline = match question {
            Question::RepeatGuess(_) => ui.button(tr!(text, "ask-repeat-no"), Message::Cancel),
            _ => cancel(ui),
        };
        vec![ui.button(verb, Message::Accept), decline.primary()]
    } else {
        vec![cancel(ui), accept(ui, verb)]
    };
    Parts {
        title,
        content: column![ui.body(detail)],
        buttons,
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn cannot_save<'a>(ui: Ui<'a>, error: &FileError) -> Parts<'a> {
    let text = ui.text;
    Parts {
        title: tr!(text, "cannot-save"),
        content: column![
            ui.error(text.file_error(error))
                .wrapping(Wrapping::WordOrGlyph),
            ui.body(tr!(text, "cannot-save-detail")),
        ],
        buttons: vec![
            cancel(ui),
            ui.button(
                tr!(text, "cannot-save-quit"),
                Action::run(Effect::QuitAnyway),
            ),
            accept(ui, tr!(text, "cannot-save-retry")),
        ],
    }
}

fn unfinished<'a>(ui: Ui<'a>, id: GameId, request: &GameRequest) -> Parts<'a> {
    let mut games = ui.context.unfinished.iter();
    let game = games.find(|game| game.header().id == id);
    let replace = Action::GiveUpAndStart(id, request.clone());
    Parts {
        title: tr!(ui.text, "unfinished"),
        content: column![
            game.map(|game| ui.body(ui.text.summary(game))),
            ui.muted(tr!(ui.text, "unfinished-detail")),
        ],
        buttons: vec![
            cancel(ui),
            ui.button(tr!(ui.text, "unfinished-replace"), replace),
            accept(ui, tr!(ui.text, "continue")),
        ],
    }
}

fn help<'a>(ui: Ui<'a>, screen: &Screen) -> Parts<'a> {
    let help = each_screen!(&*screen, screen => screen.help(ui));
    Parts {
        title: help.title.clone(),
        content: help.content(ui),
        buttons: vec![accept(ui, tr!(ui.text, "dismiss"))],
    }
}

fn other_ways(ui: Ui<'_>, kind: Kind) -> Parts<'_> {
    let mut ways = vec![(
        tr!(ui.text, "play-number"),
        Action::show(Dialog::prompt(Purpose::GameNumber(kind))),
    )];
    if games::duel_kinds().any(|other| other == kind) {
        ways.push((
            tr!(ui.text, "two-players"),
            Action::Go(Destination::Duel(kind)),
        ));
    }
    ways.extend(each_kind!(kind, R => R::other_ways(ui.text)));
    let homework = each_kind!(kind, R => R::homework(ui));
    ways.extend(
        homework
            .into_iter()
            .map(|work| (work.tile.line(), work.tile.action)),
    );
    let buttons = ways
        .into_iter()
        .map(|(name, action)| ui.wide_button(name, action).into());
    Parts {
        title: ui.text.kind(kind),
        content: column(buttons),
        buttons: vec![close(ui)],
    }
}

fn games_of_the_day(ui: Ui<'_>) -> Parts<'_> {
    Parts {
        title: ui.text.day(ui.context.clock.date),
        content: today::list(ui),
        buttons: vec![close(ui)],
    }
}

fn unfinished_games(ui: Ui<'_>) -> Parts<'_> {
    let games = ui.context.own_unfinished().take(MOST_GAMES).map(|game| {
        let resume = Action::Resume(game.header().id);
        let summary = ui.text.summary(game);
        let started = tr!(
            ui.text,
            "started-at",
            time = ui.text.date_and_time(game.header().started)
        );
        let label = format!("{summary}. {started}");
        let lines = column![ui.body(summary).center(), ui.muted(started)].align_x(Center);
        ui.custom_button(label, lines, resume)
            .width(Fill)
            .padding(ui.space.small)
            .into()
    });
    Parts {
        title: tr!(ui.text, "continue"),
        content: column(games),
        buttons: vec![close(ui)],
    }
}

fn ask<'a>(ui: Ui<'a>, prompt: &'a Prompt) -> Parts<'a> {
    let text = ui.text;
    let field = |label| {
        ui.field(label, &prompt.typed, Message::Type)
            .wrong(prompt.error.is_some())
            .focused_first()
    };
    let (title, content, verb) = match &prompt.purpose {
        Purpose::GameNumber(kind) => {
            let setup = [text.kind(*kind), game_view::setup_line(ui, *kind)];
            let content = column![
                ui.muted(tr!(text, "number-detail")),
                ui.body(setup.join(" · ")),
                field(tr!(text, "number-field")),
            ];
            (tr!(text, "play-number"), content, tr!(text, "play"))
        }
        Purpose::File(action) => {
            let line = row![
                field(tr!(text, "file-field")),
                ui.button(tr!(text, "browse"), Message::Browse),
            ];
            let content = column![ui.muted(tr!(text, "file-detail")), ui.line(line)];
            if action.saves() {
                (tr!(text, "file-save"), content, tr!(text, "save"))
            } else {
                (tr!(text, "file-open"), content, tr!(text, "open"))
            }
        }
    };
    let error = prompt.error.as_ref().map(|error| match error {
        PromptError::NotANumber => tr!(text, "bad-game-number"),
        PromptError::NoFile => tr!(text, "file-empty"),
        PromptError::File(error) => text.file_error(error),
    });
    Parts {
        title,
        content: content.push(error.map(|error| ui.error(error).wrapping(Wrapping::WordOrGlyph))),
        buttons: vec![cancel(ui), accept(ui, verb)],
    }
}
