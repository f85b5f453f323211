//! The projector: the choice of teams and words, the board beside the score, and the winners.

use iced::widget::{column, container, row, text};
use iced::{Center, Fill};

use super::word_picker;
use crate::controller::hangman::class::teams::{Message, Screen, Stage, Words};
use crate::controller::hangman::tries::Message as TryMessage;
use crate::controller::{Action, Key};
use crate::model::engine::{Outcome, Rules};
use crate::model::hangman::Topic;
use crate::model::hangman::teams::{Contest, TEAMS, WORD_BONUS};
use crate::model::players::Avatar;
use crate::text::tr;
use crate::view::hangman::board::Board;
use crate::view::hangman::tries::{self, OnTry};
use crate::view::theme::radius;
use crate::view::widget::hash_of;
use crate::view::{Button, Element, Focus, Help, Page, ScreenView, Ui, ending};

const WIDTH: f32 = 820.0;
/// The size of a winner's avatar and of another team's, in buttons' heights.
const WINNER_HEIGHTS: f32 = 3.0;
const OTHER_HEIGHTS: f32 = 2.0;
const TRY: OnTry = |message| Message::Try(message).into();

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let (subtitle, body) = match &self.stage {
            Stage::Choosing => (tr!(ui.text, "teams-detail"), choosing(ui, self)),
            Stage::Playing(contest) => (
                tr!(ui.text, "word-n-of", n = contest.place, of = contest.words),
                playing(ui, self, contest),
            ),
            Stage::Ended(contest) => (String::new(), ended(ui, contest)),
        };
        Page {
            title: tr!(ui.text, "teams"),
            subtitle,
            body,
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::new(
            tr!(ui.text, "teams"),
            tr!(ui.text, "rules-teams", bonus = WORD_BONUS),
            tr!(ui.text, "keys-teams"),
        )
    }

    fn focus(&self) -> Focus {
        let is_over =
            matches!(&self.stage, Stage::Playing(contest) if contest.word.outcome().is_some());
        let keyboard = tries::keyboard_use(&self.tries, is_over) as u64;
        Focus {
            stage: hash_of((std::mem::discriminant(&self.stage), keyboard)),
            ..Focus::default()
        }
    }
}

/// A team's animal and its name.
fn team(ui: Ui, team: usize) -> (Avatar, String) {
    match team {
        0 => (Avatar::Fox, tr!(ui.text, "team-foxes")),
        1 => (Avatar::Owl, tr!(ui.text, "team-owls")),
        2 => (Avatar::Penguin, tr!(ui.text, "team-penguins")),
        _ => (Avatar::Lion, tr!(ui.text, "team-lions")),
    }
}

fn full_screen(ui: Ui<'_>) -> Button<'_> {
    let is_full = ui.context.is_full_screen;
    ui.toggle_link(tr!(ui.text, "full-screen"), is_full, Key::FullScreen)
}

fn choosing<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let counts = TEAMS.map(|count| (count, tr!(ui.text, "teams-count", n = count)));
    let assignments = ui.context.games.assignments.iter().map(|assignment| {
        let words = Words::Assignment(assignment.id);
        (
            assignment.name().into(),
            screen.words == words,
            Message::Pick(words).into(),
        )
    });
    let topic = match &screen.words {
        Words::Topic(topic) => Some(topic),
        Words::Assignment(_) => None,
    };
    let any = Words::Topic(Topic::Any);
    let any = ui.toggle_link(
        tr!(ui.text, "any-category"),
        screen.words == any,
        Message::Pick(any),
    );
    let words = column![
        any,
        word_picker::group(ui, tr!(ui.text, "assignments"), assignments.collect()),
        word_picker::topics(ui, topic, |topic| Message::Pick(Words::Topic(topic)).into()),
    ];
    let content = column![
        ui.choice(counts, screen.teams, Message::SetTeams),
        ui.scroll(words.spacing(ui.space.medium), Fill),
        ui.line(row![
            ui.checkbox(
                tr!(ui.text, "show-clues"),
                screen.shows_clues,
                Message::ShowClues(!screen.shows_clues)
            ),
            full_screen(ui),
            ui.button(tr!(ui.text, "start"), Message::AskStart)
                .primary(),
        ]),
    ];
    ui.centered(WIDTH, ui.full_card(content.spacing(ui.space.medium)))
}

fn playing<'a>(ui: Ui<'a>, screen: &'a Screen, contest: &'a Contest) -> Element<'a> {
    let board = Board {
        state: &contest.word,
        outcome: contest.word.outcome(),
        events: &contest.events,
        has_hint: false,
    };
    let next = match board.outcome {
        None => ui.wide_button(
            tr!(ui.text, "say-word"),
            TRY(TryMessage::TypeWord(String::new())),
        ),
        Some(_) if contest.is_last_word() => ui
            .wide_button(tr!(ui.text, "see-winner"), Message::NextWord)
            .primary(),
        Some(_) => ui
            .wide_button(tr!(ui.text, "next-word"), Message::NextWord)
            .primary(),
    };
    let scores = (0..contest.scores.len()).map(|index| score(ui, contest, index));
    let side = column![
        board.picture(ui),
        status(ui, contest),
        column(scores).spacing(ui.space.tiny),
        next,
        row![
            full_screen(ui),
            ui.link(tr!(ui.text, "teams-end"), Message::End)
        ]
        .wrap()
        .align_x(Center),
    ];
    let side = ui.full_card(side.spacing(ui.space.small).align_x(Center));
    board.view(ui, tries::view(ui, &screen.tries, board, TRY), side.into())
}

/// The misses that the teams have left between them, or how the word ended.
fn status<'a>(ui: Ui<'a>, contest: &Contest) -> Element<'a> {
    match contest.word.outcome() {
        None => ui
            .heading(tr!(
                ui.text,
                "teams-attempts-left",
                n = contest.word.misses_left()
            ))
            .into(),
        Some(Outcome::Won) => ending::headline(ui, Outcome::Won, tr!(ui.text, "teams-found")),
        Some(Outcome::Lost) => ending::headline(ui, Outcome::Lost, tr!(ui.text, "teams-not-found")),
    }
}

/// A team's score, with what it has just won or that it is to play.
fn score<'a>(ui: Ui<'a>, contest: &Contest, index: usize) -> Element<'a> {
    let (avatar, name) = team(ui, index);
    let has_turn = contest.turn == index && contest.word.outcome().is_none();
    let remark = match contest.gain {
        _ if has_turn => tr!(ui.text, "your-turn"),
        Some((team, points)) if team == index => format!("+{points}"),
        _ => String::new(),
    };
    let name_size = if ui.is_compact {
        ui.font.body
    } else {
        ui.font.heading
    };
    let line = ui.line(row![
        ui.avatar(avatar, ui.height.pill),
        ui.clipped(ui.body(name).size(name_size)),
        ui.body(remark).color(ui.colors.accent),
        text(contest.scores[index]).size(ui.font.display),
    ]);
    let (ground, edge) = if has_turn {
        (ui.colors.soft, ui.colors.accent)
    } else {
        (ui.colors.background, ui.colors.background)
    };
    ui.panel(line, ground, edge, radius::CONTROL)
        .padding([ui.space.tiny, ui.space.small])
        .into()
}

fn ended<'a>(ui: Ui<'a>, contest: &Contest) -> Element<'a> {
    let leaders = contest.leaders();
    let words = match leaders[..] {
        [winner] => tr!(ui.text, "team-won", name = team(ui, winner).1),
        _ => tr!(ui.text, "match-drawn"),
    };
    let teams = contest.scores.iter().enumerate().map(|(index, score)| {
        let (avatar, name) = team(ui, index);
        let has_won = leaders.contains(&index);
        let heights = if has_won {
            WINNER_HEIGHTS
        } else {
            OTHER_HEIGHTS
        };
        let picture = column![
            has_won.then(|| ending::star(ui, ui.height.button)),
            ui.avatar(avatar, heights * ui.height.button)
        ];
        column![
            container(picture.align_x(Center))
                .align_bottom((WINNER_HEIGHTS + 1.0) * ui.height.button),
            ui.heading(name),
            text(*score).size(2.0 * ui.font.title),
        ]
        .align_x(Center)
        .width(Fill)
        .into()
    });
    let content = column![
        ui.stage(row(teams), ui.colors.sand, Some(Outcome::Won)),
        ending::headline(ui, Outcome::Won, words),
        ui.line(row![
            ui.wide_button(tr!(ui.text, "dismiss"), Action::Back),
            (!contest.is_over())
                .then(|| ui.wide_button(tr!(ui.text, "teams-resume"), Message::Resume)),
            ui.wide_button(tr!(ui.text, "play-again"), Message::Again)
                .primary(),
        ]),
    ];
    ui.centered(WIDTH, ui.full_card(content.spacing(ui.space.medium)))
}
