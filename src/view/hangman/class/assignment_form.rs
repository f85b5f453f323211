//! The form of an assignment: its words beside its choices.

use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

use super::{WIDEST, teachers_help, word_picker};
use crate::controller::Action;
use crate::controller::hangman::FileAction;
use crate::controller::hangman::class::assignment_form::{FormError, Message, Screen};
use crate::model::engine::Difficulty;
use crate::model::games::Kind;
use crate::model::hangman::Entry;
use crate::model::hangman::assignment::MOST_WORDS;
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::{Element, Help, Page, ScreenView, Ui};

/// The choices' share of the page's width.
const CHOICES_SHARE: f32 = 0.42;
/// How many characters of a name there is room for, in two columns and in one.
const NAME_LENGTH: usize = 18;
const COMPACT_NAME_LENGTH: usize = 30;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let width = (ui.page_width().min(WIDEST) * CHOICES_SHARE).round();
        let cards = row![words(ui, self), container(choices(ui, self)).width(width)];
        let title = match self.corrects {
            Some(_) => tr!(ui.text, "correct-assignment"),
            None => tr!(ui.text, "new-assignment"),
        };
        Page {
            title,
            subtitle: tr!(ui.text, "words", n = self.plan.list.entries.len()),
            body: ui.centered(WIDEST, cards.spacing(ui.space.cards)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        teachers_help(ui)
    }
}

/// The name, where words can come from, and the words or else the lists to take them from.
fn words<'a>(ui: Ui<'a>, form: &'a Screen) -> Element<'a> {
    let entries = &form.plan.list.entries;
    let edit = if entries.is_empty() {
        tr!(ui.text, "type-list")
    } else {
        tr!(ui.text, "edit")
    };
    let sources = row![
        ui.fitted_button(
            tr!(ui.text, "file-short"),
            Action::ask_for_file(FileAction::OpenList)
        ),
        ui.fitted_button(tr!(ui.text, "paste"), Message::Paste),
        ui.fitted_button(edit, Message::EditWords),
        (!entries.is_empty()).then(|| {
            ui.fitted_button(
                tr!(ui.text, "lists-short"),
                Message::Choose(!form.is_choosing),
            )
            .down(form.is_choosing)
        }),
    ];
    let list = if form.is_choosing {
        word_picker::topics(ui, None, |topic| Message::Pick(topic).into())
    } else {
        column(entries.iter().take(MOST_WORDS).map(|entry| word(ui, entry))).spacing(ui.space.tiny)
    };
    let error = form.error.map(|error| match error {
        FormError::Name(error) => ui.text.name_error(error),
        FormError::Plan(error) => ui.text.plan_error(error),
    });
    let content = column![
        ui.field(
            tr!(ui.text, "assignment-name"),
            &form.name,
            Message::TypeName
        )
        .wrong(matches!(form.error, Some(FormError::Name(_)))),
        ui.line(sources),
        column![error.map(|error| ui.error(error))],
        ui.scroll(list, Fill),
    ];
    ui.full_card(content.spacing(ui.space.buttons)).into()
}

fn word<'a>(ui: Ui<'a>, entry: &'a Entry) -> Element<'a> {
    let clue = ui.clipped(ui.muted(entry.clue.as_deref().unwrap_or_default()));
    row![
        ui.body(entry.word.as_str()),
        entry.clue.is_some().then_some(clue)
    ]
    .spacing(ui.space.medium)
    .align_y(Center)
    .into()
}

/// How it is played, by whom, and the buttons that save it.
fn choices<'a>(ui: Ui<'a>, form: &Screen) -> Element<'a> {
    let plan = &form.plan;
    let difficulties = Kind::Hangman
        .difficulties()
        .iter()
        .map(|difficulty| (*difficulty, ui.text.difficulty(*difficulty)));
    let meaning = match plan.difficulty {
        Difficulty::Easy => tr!(ui.text, "assignment-easy"),
        Difficulty::Hard => tr!(ui.text, "assignment-hard"),
        _ => tr!(ui.text, "assignment-normal"),
    };
    let content = column![
        ui.choice(difficulties, plan.difficulty, Message::SetDifficulty),
        ui.clipped(ui.muted(meaning)),
        ui.checkbox(
            tr!(ui.text, "ask-spelling"),
            plan.spelling,
            Message::SetSpelling(!plan.spelling)
        ),
        pupils(ui, form),
        ui.line(row![
            ui.fitted_button(
                tr!(ui.text, "save"),
                Message::Keep {
                    then_hand_out: false
                }
            ),
            ui.fitted_button(
                tr!(ui.text, "save-and-hand-out"),
                Message::Keep {
                    then_hand_out: true
                }
            )
            .primary(),
        ]),
    ];
    ui.full_card(content.spacing(ui.space.small)).into()
}

/// A box for each player, ticked for those who are to do it.
fn pupils<'a>(ui: Ui<'a>, form: &Screen) -> Element<'a> {
    let players = ui.context.roster.sorted();
    if players.len() < 2 {
        return ui.empty_place(tr!(ui.text, "assignment-for-anyone"));
    }
    let count = players
        .iter()
        .filter(|player| form.plan.has_pupil(player))
        .count();
    let all = if count == 0 {
        tr!(ui.text, "everyone")
    } else {
        tr!(ui.text, "nobody")
    };
    let boxes = players.into_iter().map(|player| {
        ui.checkbox(
            shorten(
                player.name.as_str(),
                if ui.is_compact {
                    COMPACT_NAME_LENGTH
                } else {
                    NAME_LENGTH
                },
            ),
            form.plan.has_pupil(player),
            Message::TogglePupil(player.id),
        )
        .into()
    });
    let carries_names = form.plan.carries_names;
    column![
        ui.checkbox(
            tr!(ui.text, "carry-names"),
            carries_names,
            Message::CarryNames(!carries_names)
        ),
        ui.rule(Fill, 1.0, ui.colors.line),
        row![
            ui.body(tr!(ui.text, "pupils", n = count)),
            space().width(Fill),
            ui.link(all, Message::SetAllPupils(count == 0)),
        ]
        .align_y(Center),
        ui.scroll(ui.grid(boxes, if ui.is_compact { 1 } else { 2 }), Fill),
    ]
    .spacing(ui.space.small)
    .into()
}
