//! Going from screen to screen, and closing the window.

use super::App;

use crate::controller::screens::{about, duel, home, players, records, replay, settings};
use crate::controller::{Action, Destination, Effect, Screen};
use crate::model::engine::PlayerId;
use crate::model::preferences::Choice;

impl App {
    pub(super) fn go(&mut self, destination: Destination) {
        let context = &self.context;
        let screen = match destination {
            Destination::Players => players::Screen::new(context).into(),
            Destination::Duel(kind) => duel::Screen::new(kind, context).into(),
            Destination::Settings => settings::Screen.into(),
            Destination::About => about::Screen::default().into(),
            Destination::Records => records::Screen::new(context).into(),
            Destination::Replay(game) => replay::Screen::new(game, None, context.now).into(),
            Destination::Game(destination) => destination.open(context),
        };
        self.open(screen);
    }

    /// Puts a screen in front of the present one.
    pub(super) fn open(&mut self, screen: Screen) {
        self.leave();
        let previous = std::mem::replace(&mut self.screen, screen);
        self.behind.push(previous);
        self.arrive();
    }

    pub(super) fn back(&mut self) {
        if self.screen.is_unsaved() {
            self.carry_out(Action::confirm(
                self.screen.question_on_leaving(),
                Action::BackWithoutAsking,
            ));
        } else {
            self.back_without_asking();
        }
    }

    /// Whether there is anywhere to go back to. Nobody gets past the players without picking one.
    pub fn can_go_back(&self) -> bool {
        let is_home = matches!(self.screen, Screen::Home(_));
        let needs_player =
            matches!(self.screen, Screen::Players(_)) && self.context.player().is_none();
        !is_home && !needs_player
    }

    pub(super) fn back_without_asking(&mut self) {
        if !self.can_go_back() {
            return;
        }
        self.leave();
        // A trial may be in front of the game that holds the lock.
        if self.screen.is_play() && !self.behind.iter().any(Screen::is_play) {
            self.queue_effect(Effect::Release);
        }
        if let Some(id) = self.screen.idle_game() {
            self.withdraw(id);
        }
        self.screen = self.behind.pop().unwrap_or(home::Screen.into());
        self.arrive();
    }

    /// Whether the list of players can be opened. Changing player closes every screen.
    pub fn can_change_player(&self) -> bool {
        let chooses_players =
            |screen: &Screen| matches!(screen, Screen::Players(_) | Screen::Duel(_));
        !self.has_unsaved_work()
            && !self
                .behind
                .iter()
                .chain([&self.screen])
                .any(chooses_players)
    }

    pub(super) fn switch_player(&mut self, id: PlayerId) {
        let is_another = self.context.player_id() != Some(id);
        self.choose(Choice::Player(id));
        // In a folder that a class shares, words may have been set or played on another computer.
        self.queue_effect(Effect::ReadLibrary);
        if !self.context.games.assignments.is_empty() {
            self.queue_effect(Effect::CheckHistory);
        }
        self.back_without_asking();
        while is_another && self.can_go_back() && !self.screen.is_unsaved() {
            self.back_without_asking();
        }
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        self.screen.is_unsaved() || self.behind.iter().any(Screen::is_unsaved)
    }

    pub(super) fn quit(&mut self) {
        if self.has_unsaved_work() {
            self.carry_out(Action::confirm(
                self.screen.question_on_leaving(),
                Action::QuitWithoutAsking,
            ));
        } else {
            self.quit_without_asking();
        }
    }

    pub(super) fn quit_without_asking(&mut self) {
        let mut actions = Vec::new();
        for screen in self.behind.iter_mut().chain([&mut self.screen]) {
            actions.extend(screen.leave());
        }
        let preferences = &self.context.preferences;
        actions.push(Action::Choose(Choice::Window {
            size: preferences.window,
            maximized: preferences.maximized,
        }));
        self.carry_out_all(actions);
        self.is_quitting = true;
        self.keep_draft();
        self.queue_effect(Effect::Quit);
    }

    fn leave(&mut self) {
        let actions = self.screen.leave();
        self.carry_out_all(actions);
    }

    /// Closes any dialog, drops passing notices, stops the coach and enters the screen in front.
    fn arrive(&mut self) {
        self.visit += 1;
        self.dialog = None;
        self.context.motion = None;
        self.notices.keep_lasting();
        if let Screen::Home(_) = self.screen {
            self.rematch = None;
        }
        self.queue_effect(Effect::StopThinking);
        let actions = self.screen.enter();
        self.carry_out_all(actions);
    }
}
