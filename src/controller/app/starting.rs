//! From asking for a game to having it on screen.

use super::App;
use crate::controller::dialog::{Dialog, Purpose};
use crate::controller::games::{self, Playable};
use crate::controller::session::Session;
use crate::controller::{Destination, Effect, GameRequest, Message, Screen};
use crate::model::engine::GameId;
use crate::model::games::{AnyGame, Kind, each_game, each_kind};
use crate::model::new_game::NewGame;

impl App {
    pub(super) fn play_chosen(&mut self, kind: Kind) {
        self.request_game(GameRequest {
            setup: games::chosen_setup(kind, &self.context),
            number: None,
            follows_home_screen: true,
        });
    }

    pub(super) fn play_again(&mut self, kind: Kind, new_secret: bool) {
        if new_secret && let Some(secret) = each_kind!(kind, R => R::SECRET) {
            self.dialog = Some(Dialog::prompt(Purpose::Secret(secret)));
            return;
        }
        match &self.rematch {
            Some(setup) if setup.kind() == kind && !setup.is_chosen() => {
                self.request_game(GameRequest {
                    setup: setup.clone(),
                    number: None,
                    follows_home_screen: false,
                })
            }
            _ => self.play_chosen(kind),
        }
    }

    pub(super) fn request_game(&mut self, request: GameRequest) {
        let kind = request.setup.kind();
        let unfinished = self
            .context
            .own_unfinished()
            .find(|game| game.kind() == kind)
            .map(|game| game.header().id);
        match unfinished {
            Some(id) => self.dialog = Some(Dialog::Unfinished(id, request)),
            None => self.deal_to_player(request),
        }
    }

    pub(super) fn give_up_and_start(&mut self, id: GameId, request: GameRequest) {
        let unfinished = &mut self.context.unfinished;
        unfinished.retain(|game| game.header().id != id);
        self.queue_effect(Effect::Resign(id));
        self.queue_effect(Effect::Refresh);
        self.deal_to_player(request);
    }

    fn deal_to_player(&mut self, request: GameRequest) {
        let Some(player) = self.context.player() else {
            self.go(Destination::Players);
            return;
        };
        let new_game = NewGame {
            player: player.id,
            name: player.name.clone(),
            setup: request.setup,
            number: request.number,
        };
        self.deal(new_game, request.follows_home_screen);
    }

    /// Has the store deal a game. See [`GameRequest::follows_home_screen`].
    pub(super) fn deal(&mut self, new_game: NewGame, follows_home_screen: bool) {
        self.rematch = (!follows_home_screen).then(|| new_game.setup.clone());
        self.wait_for_game(Effect::Deal {
            new_game,
            reread_files: follows_home_screen,
        });
    }

    /// Runs an effect that answers with a game, and holds input back until it does.
    pub(super) fn wait_for_game(&mut self, effect: Effect) {
        self.typed_ahead = Some(Vec::new());
        self.dialog = None;
        self.queue_effect(effect);
    }

    /// Shows a game that has been dealt or resumed, in place of the last one.
    pub(super) fn open_game(&mut self, game: Option<AnyGame>) {
        let typed_ahead = self.typed_ahead.take().unwrap_or_default();
        let Some(game) = game else {
            self.queue_effect(Effect::Refresh);
            return;
        };
        while self.screen.gives_way_to_games()
            && let Some(previous) = self.behind.pop()
        {
            self.screen = previous;
        }
        // The store has unlocked any game that was left further back, under an editor.
        self.behind.retain(|screen| !screen.is_play());

        let play = each_game!(AnyGame, game, game => Playable::play_screen(Session::new(*game)));
        self.open(Screen::Play(Box::new(play)));
        for key in typed_ahead {
            self.handle(Message::Key(key));
        }
    }
}
