//! The screen on which the towers are defended, in the classic game and in the campaign.

use iced::widget::{Text, column, container, row, stack};
use iced::{Center, Fill};

use super::aim::Aim;
use super::battlefield::Battlefield;
use super::{cards, square_beside};
use crate::controller::games::Playable;
use crate::controller::session;
use crate::controller::towers::play::Screen;
use crate::model::engine::Outcome;
use crate::model::towers::{Battle, Phase, STARS};
use crate::text::tr;
use crate::view::controls::RING_ROOM;
use crate::view::widget::hash_of;
use crate::view::widget::label::Role;
use crate::view::{Column, Element, Focus, GameView, Help, Page, Row, ScreenView, Ui, ending};

/// What the two kinds of battle show differently.
pub trait BattleView: Battle + Playable + GameView {
    /// The page's title and subtitle.
    fn titles(ui: Ui, screen: &Screen<Self>) -> (String, String);

    /// What shows in place of the board and its cards, if anything.
    fn questions<'a>(_ui: Ui<'a>, _screen: &Screen<Self>) -> Option<Element<'a>> {
        None
    }

    /// Changes what the board shows.
    fn adjust_battlefield<'a>(screen: &'a Screen<Self>, battlefield: &mut Battlefield<'a>);

    /// The cards beside the board.
    fn side<'a>(ui: Ui<'a>, screen: &'a Screen<Self>) -> Column<'a>;
}

impl<R: BattleView> ScreenView for Screen<R> {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let (title, subtitle) = R::titles(ui, self);
        let outcome = self.session.game.outcome();
        let mut battlefield = Battlefield {
            aim: Aim::of(self),
            expected: self
                .forecast
                .as_ref()
                .map_or(&[], |forecast| &forecast.streams),
            has_badges: outcome.is_some(),
            takes_pointer: true,
            ..Battlefield::of(self.state(), self.pace.glide(ui.context))
        };
        R::adjust_battlefield(self, &mut battlefield);
        let square = move |length| {
            let confetti = (outcome == Some(Outcome::Won)).then(|| ui.confetti());
            stack![battlefield.view(ui, length), confetti].into()
        };
        let body = R::questions(ui, self)
            .unwrap_or_else(|| square_beside(ui, square, move || R::side(ui, self)));
        let body = ui.with_words(body, Role::News, || pace_in_words(ui, self));
        Page {
            title,
            subtitle,
            body,
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<R>(ui)
    }

    fn focus(&self) -> Focus {
        let phase = self.state().phase();
        let is_over = self.session.game.is_over();
        Focus {
            takes_arrows: phase != Phase::Mood && !is_over && !self.shows_summary,
            // An order that is picked with a button hands the keys to the board.
            stage: hash_of((
                std::mem::discriminant(&phase),
                is_over,
                self.shows_summary,
                self.order(),
            )),
            ..Focus::default()
        }
    }
}

/// Whether a battle that is under way is running.
fn pace_in_words<R: BattleView>(ui: Ui, screen: &Screen<R>) -> Option<String> {
    let state = screen.state();
    if state.phase() != Phase::Battle || screen.session.game.is_over() {
        return None;
    }
    if screen.pace.running {
        return Some(tr!(ui.text, "label-running", speed = screen.pace.speed));
    }
    let field = state.field();
    field
        .has_begun()
        .then(|| tr!(ui.text, "label-paused", n = field.turns))
}

/// The first line of the first card: its title, and Give up.
pub fn heading<'a>(ui: Ui<'a>, title: Text<'a>) -> Row<'a> {
    let give_up = ui.link(tr!(ui.text, "give-up"), session::Message::AskGiveUp);
    row![
        title.width(Fill),
        give_up.height(ui.height.line).padding([0.0, ui.space.tiny])
    ]
    .align_y(Center)
}

/// A card of sections that scroll if they have to, above the goals and the controls.
pub fn briefing<'a>(
    ui: Ui<'a>,
    state: &impl Battle,
    sections: Column<'a>,
    controls: Element<'a>,
) -> Column<'a> {
    let goals = (!state.is_trial()).then(|| ui.quiet(cards::goals_card(ui, state)));
    let card = ui.card(ui.scroll(sections.spacing(ui.space.medium), Fill));
    column![
        card.padding([ui.space.small, ui.space.large - RING_ROOM])
            .height(Fill),
        goals,
        controls
    ]
}

/// How a battle ended: its stars and their conditions, or why it was lost and what to try.
pub fn verdict<'a>(
    ui: Ui<'a>,
    state: &impl Battle,
    outcome: Outcome,
    headline: String,
) -> Column<'a> {
    let defeat = ui.text.defeat(state);
    let has_given_up = outcome == Outcome::Lost && defeat.is_none();
    let headline = if has_given_up {
        tr!(ui.text, "defeat-resigned")
    } else {
        headline
    };
    let content = column![ending::headline(ui, outcome, headline)].spacing(ui.space.small);
    if outcome == Outcome::Won {
        let stars = ending::stars(ui, state.stars(), STARS, ui.width.short);
        return content
            .push(container(stars).center_x(Fill))
            .push(cards::goals_of(ui, state));
    }
    content.push(
        defeat.map(|[cause, advice]| {
            column![ui.body(cause), ui.muted(advice)].spacing(ui.space.small)
        }),
    )
}
