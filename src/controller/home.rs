//! The home screen: choosing a game and starting it.

use super::dialog::{Dialog, Purpose};
use super::{Destination, Effect, World};
use crate::model::codebreaker::Board;
use crate::model::engine::{Difficulty, GameId};
use crate::model::games::{Kind, Setup};
use crate::model::hangman::{Source, Topic};
use crate::model::new_game::NewGame;
use crate::model::preferences::{Choice, ChosenConfig};
use crate::model::towers::Config;

/// A new game that the player has asked for.
#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub setup: Setup,
    pub number: Option<u64>,
    /// Whether it is simply the game that the home screen shows.
    pub usual: bool,
}

/// What can be done on the home screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Pick(Kind, Difficulty),
    Play(Kind),
    /// Another game like the one that has just ended.
    Again {
        kind: Kind,
        chosen: bool,
    },
    /// Deals, unless an unfinished game of the kind must be settled first.
    Start(Request),
    /// Gives up an unfinished game and deals.
    Replace(GameId, Request),
    Resume(GameId),
}

/// The game of a kind that the player's choices describe.
pub fn setup(world: &World, kind: Kind) -> Setup {
    match kind {
        Kind::CodeBreaker => Setup::CodeBreaker(world.board, None),
        Kind::Hangman => {
            let source = words(world);
            Setup::Hangman(
                source.config(world.preferences.hangman, world.language()),
                source,
            )
        }
        Kind::Towers => Setup::Towers(Box::new(campaign(world))),
    }
}

/// The chosen words; all the built-in ones if the chosen list has gone.
fn words(world: &World) -> Source {
    match &world.preferences.topic {
        Topic::BuiltIn(key) => Source::built_in(world.language(), Some(key)),
        Topic::Own(name, category)
            if let Some(list) = world.lists.iter().find(|list| list.name == *name) =>
        {
            let exists = |category: &String| list.categories().iter().any(|own| own.0 == category);
            Source::List(list.clone(), category.clone().filter(exists))
        }
        _ => Source::built_in(world.language(), None),
    }
}

/// The chosen configuration of the towers; Normal if it has gone.
pub fn campaign(world: &World) -> Config {
    match &world.preferences.campaign {
        ChosenConfig::Preset(difficulty) => Config::preset(*difficulty),
        ChosenConfig::Saved(name) => {
            let saved = world
                .configurations
                .iter()
                .find(|saved| saved.name == *name);
            saved.map_or_else(
                || Config::preset(Difficulty::Normal),
                |saved| Config::resolve(&saved.draft, saved.routes.clone()),
            )
        }
    }
}

pub(super) fn update(message: Message, world: &mut World) {
    match message {
        Message::Pick(Kind::CodeBreaker, Difficulty::Custom) => {
            world.next = Some(Destination::Board.screen(world))
        }
        Message::Pick(Kind::Towers, Difficulty::Custom) => {
            world.next = Some(Destination::Campaigns.screen(world))
        }
        Message::Pick(Kind::CodeBreaker, difficulty) => world.set_board(Board::preset(difficulty)),
        Message::Pick(Kind::Hangman, difficulty) => world.choose(Choice::Hangman(difficulty)),
        Message::Pick(Kind::Towers, difficulty) => {
            world.choose(Choice::ChosenConfig(ChosenConfig::Preset(difficulty)))
        }
        Message::Play(kind) => update(
            Message::Start(Request {
                setup: setup(world, kind),
                number: None,
                usual: true,
            }),
            world,
        ),
        Message::Again { kind, chosen: true } => {
            world.dialog = Some(Dialog::prompt(Purpose::Secret(kind), String::new()))
        }
        Message::Again { kind, .. } => {
            match world
                .rematch
                .clone()
                .filter(|setup| setup.kind() == kind && !setup.is_chosen())
            {
                Some(setup) => update(
                    Message::Start(Request {
                        setup,
                        number: None,
                        usual: false,
                    }),
                    world,
                ),
                None => update(Message::Play(kind), world),
            }
        }
        Message::Start(request) => {
            let kind = request.setup.kind();
            let unfinished = world
                .own_games()
                .find(|game| game.kind() == kind)
                .map(|game| game.header().id);
            match unfinished {
                Some(id) => world.dialog = Some(Dialog::Unfinished(id, request)),
                None => deal(request, world),
            }
        }
        Message::Replace(id, request) => {
            world.unfinished.retain(|game| game.header().id != id);
            world.run(Effect::Resign(id));
            world.run(Effect::Refresh);
            deal(request, world);
        }
        Message::Resume(id) => world.wait_for(Effect::Resume(id)),
    }
}

fn deal(
    Request {
        setup,
        number,
        usual,
    }: Request,
    world: &mut World,
) {
    let Some(player) = world.player() else {
        world.next = Some(Destination::Players.screen(world));
        return;
    };
    let new_game = NewGame {
        player: player.id,
        name: player.name.clone(),
        setup: setup.clone(),
        number,
    };
    world.rematch = (!usual).then_some(setup);
    world.wait_for(Effect::Deal {
        new_game,
        reread_board: usual,
    });
}
