//! How the campaign's maps start, and what follows each.

use super::{Destination, play};
use crate::controller::dialog::Question;
use crate::controller::games::Playable;
use crate::controller::session::Session;
use crate::controller::{Action, Context, Cue, PlayScreen};
use crate::model::engine::{Difficulty, Game, Outcome};
use crate::model::games::Setup;
use crate::model::towers::campaign::Stars;
use crate::model::towers::{Campaign, Event, Towers};

impl Playable for Campaign {
    const HAS_SECRET: bool = false;
    const GIVE_UP_QUESTION: Question = Question::GiveUpMap;

    fn chosen_setup(context: &Context) -> Setup {
        Setup::Campaign(Stars::of(&context.own_progress()).due())
    }

    fn chosen_difficulty(context: &Context) -> Difficulty {
        Self::chosen_setup(context).ranking_key().difficulty()
    }

    fn choose_difficulty(_: Difficulty) -> Vec<Action> {
        vec![Action::go(Destination::Maps)]
    }

    fn cue(event: &Event) -> Option<Cue> {
        Towers::cue(event)
    }

    fn next(game: &Game<Self>, _: &Context) -> Action {
        let number = *game.config();
        let next = match game.outcome() {
            Some(Outcome::Won) => number.next(),
            _ => Some(number),
        };
        next.map_or(Action::Back, |next| {
            Action::start(Setup::Campaign(next), None)
        })
    }

    fn play_screen(session: Session<Self>) -> PlayScreen {
        PlayScreen::Campaign(play::Screen::new(session))
    }
}
