//! The app: it routes each message, and carries out the actions that come back.

mod answers;
mod drafts;
mod duel;
mod files;
mod navigation;
pub mod screen;
mod starting;

use super::cue::{self, Motion};
use super::dialog::{self, Dialog};
use super::files::{FileAction, Transfer};
use super::screens::{home, players, replay};
use super::{Action, Context, Cue, Effect, Key, Message, Notices, Screen, games, session};
use crate::external::{Draft, Opening};
use crate::model::engine::GameId;
use crate::model::games::{AnyGame, Setup};

use crate::model::preferences::{Choice, TEXT_SIZES};
use crate::model::progress::Progress;

/// The whole state of the window.
#[derive(Debug)]
pub struct App {
    pub context: Context,
    /// The screen in front.
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    /// Rises each time that another screen comes to the front.
    pub visit: u64,
    /// The export or import that is running.
    pub transfer: Option<Transfer>,
    /// How many times a file has been asked for.
    file_prompts: u64,
    /// The screens that Back returns to, the nearest last.
    behind: Vec<Screen>,
    /// While a game is being dealt, the keys pressed meanwhile, which are meant for it.
    typed_ahead: Option<Vec<Key>>,
    /// Whether the game being dealt is a turn of the match.
    is_dealing_turn: bool,
    /// What "Play again" deals, when that is not what the home screen shows.
    rematch: Option<Setup>,
    /// What the store has of the work in the editors that are open.
    draft: Option<Draft>,
    /// Whether the player has agreed to lose that work by quitting.
    is_quitting: bool,
    /// What the next update will return.
    effects: Vec<Effect>,
}

impl App {
    /// The first screen. Its effects come with the first update.
    pub fn new(context: Context, opening: Opening) -> Self {
        let screen = match context.roster.present().count() {
            1 => home::Screen.into(),
            2.. if opening != Opening::Home => home::Screen.into(),
            // With every player deleted, the list is also where they can be brought back.
            _ => players::Screen::new(&context).into(),
        };
        let mut app = Self {
            context,
            screen,
            dialog: None,
            notices: Notices::default(),
            visit: 0,
            transfer: None,
            file_prompts: 0,
            behind: Vec::new(),
            typed_ahead: None,
            is_dealing_turn: false,
            rematch: None,
            draft: None,
            is_quitting: false,
            effects: Vec::new(),
        };
        // A command uses the editable files as they stand, and so does a start with nobody chosen.
        if opening == Opening::Home && matches!(app.screen, Screen::Home(_)) {
            app.reload();
        } else {
            app.queue_effect(Effect::Refresh);
        }
        app.effects.extend([
            Effect::ReadLibrary,
            Effect::ReadDrafts,
            Effect::CheckHistory,
        ]);
        match opening {
            Opening::Home => {}
            Opening::Deal(new_game) => app.deal(new_game, false),
            Opening::Resume(id) => app.carry_out(Action::Resume(id)),
            Opening::Watch(game, pause) => app.open(replay::Screen::new(game, pause, 0).into()),
            Opening::Edit(file) => app.open(games::editor(file, &app.context)),
            Opening::File(path) => {
                app.carry_out(Action::use_file(FileAction::OpenAny, path, false))
            }
        }
        app
    }

    /// Handles a message at a time in milliseconds, and returns what the shell must do.
    pub fn update(&mut self, message: Message, now: u64) -> Vec<Effect> {
        // Time is play only while the game is in front, with nothing over it.
        if self.dialog.is_none() {
            self.screen.spend(now.saturating_sub(self.context.now));
        }
        self.context.now = now;
        let may_edit = message != Message::Tick;
        self.handle(message);
        if may_edit {
            self.keep_draft();
        }
        self.context.finder = self.finder_on_screen();
        std::mem::take(&mut self.effects)
    }

    /// How many milliseconds until the next [`Message::Tick`], while something moves.
    pub fn next_tick(&self) -> Option<u64> {
        let frame = self.context.moment().map(|_| cue::FRAME);
        let turn = match self.dialog {
            Some(_) => None,
            None => self.screen.next_tick(&self.context),
        };
        frame.into_iter().chain(turn).min()
    }

    /// Whether a game is being dealt, during which keys wait and most clicks are dropped.
    pub fn is_waiting(&self) -> bool {
        self.typed_ahead.is_some()
    }

    fn handle(&mut self, message: Message) {
        self.context.reseed();
        match message {
            Message::Answer(answer) => self.receive(answer),
            Message::Resized { width, height } => self.context.window = (width, height),
            Message::Key(key) => match &mut self.typed_ahead {
                Some(keys) => keys.push(key),
                None => self.press(key),
            },
            Message::Action(
                action @ (Action::Quit | Action::QuitWithoutAsking | Action::Choose(_)),
            ) => self.carry_out(action),
            // While a game is being dealt, everything below is meant for a screen that is going.
            _ if self.is_waiting() => {}
            Message::Action(action) => self.carry_out(action),
            Message::Dialog(message) => self.update_dialog(message),
            // A motion goes on behind a dialog, but a battle does not.
            Message::Tick if self.dialog.is_some() => {}
            Message::Tick => {
                let actions = self.screen.tick(&self.context);
                self.carry_out_all(actions);
            }
            Message::Screen(message) => {
                let actions = self.screen.update(message, &self.context);
                self.carry_out_all(actions);
            }
            Message::Session(message) => {
                let actions = self.screen.update_session(message, &self.context);
                self.carry_out_all(actions);
            }
        }
    }

    /// Does what a key means: anywhere, else in the dialog, else on the screen.
    fn press(&mut self, key: Key) {
        let motion = self.context.motion.take();
        let is_fresh_ending = motion.is_some_and(|motion| motion.is_fresh_ending(self.context.now));
        let size = self.context.personal().text_size;
        let resize = |size: &u16| Message::from(Choice::TextSize(*size));
        let meaning = match key {
            Key::LargerText => TEXT_SIZES.iter().find(|other| **other > size).map(resize),
            Key::SmallerText => TEXT_SIZES.iter().rfind(|other| **other < size).map(resize),
            Key::UsualText => TEXT_SIZES.first().map(resize),
            Key::Quit => Some(Action::Quit.into()),
            Key::FullScreen => {
                self.switch_full_screen();
                None
            }
            Key::Sound => Some(Choice::Sound(!self.context.preferences.sound).into()),
            _ if let Some(dialog) = &self.dialog => dialog.key(key).map(Message::Dialog),
            Key::Help => Some(Dialog::Help.into()),
            Key::Enter if is_fresh_ending => None,
            _ => match self.screen.key(key, &self.context) {
                Some(message) => Some(Message::Screen(message)),
                None if key == Key::Escape => Some(Action::Back.into()),
                None if key == Key::Enter && self.screen.is_finished_game() => {
                    Some(session::Message::PlayAgain.into())
                }
                None => None,
            },
        };
        if let Some(message) = meaning {
            self.handle(message);
        }
    }

    fn update_dialog(&mut self, message: dialog::Message) {
        let Some(dialog) = &mut self.dialog else {
            return;
        };
        let closes = dialog.is_closed_by(&message);
        let action = dialog.update(message, &self.context);
        if closes {
            self.dialog = None;
        }
        self.carry_out_all(action);
    }

    fn carry_out_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.carry_out(action);
        }
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Go(destination) => self.go(destination),
            Action::Replace(destination) => {
                self.back_without_asking();
                self.go(destination);
            }
            Action::Back => self.back(),
            Action::BackWithoutAsking => self.back_without_asking(),
            Action::Quit => self.quit(),
            Action::QuitWithoutAsking => self.quit_without_asking(),
            Action::Show(dialog) => self.dialog = Some(*dialog),
            Action::Notify(notice) => self.notices.add(notice),
            Action::DismissNotice => self.notices.dismiss(),
            Action::Cue(cue) => self.cue(cue),
            Action::SkipMotion => self.context.motion = None,
            Action::Choose(choice) => self.choose(choice),
            Action::Reload => self.reload(),
            Action::ChangePlayers(changes) => {
                for change in &changes {
                    self.context.roster.apply(change);
                }
                self.queue_effect(Effect::ChangePlayers(changes));
                self.queue_effect(Effect::Refresh);
            }
            Action::SwitchPlayer(id) => self.switch_player(id),
            Action::PlayChosen(kind) => self.play_chosen(kind),
            Action::PlayDaily(kind) => self.play_daily(kind),
            Action::PlayAgain(kind) => self.play_again(kind),
            Action::StartDuel(duel) => self.set_duel(Some(duel)),
            Action::EndDuel => self.end_duel(),
            Action::PlayTurn(setup) => self.play_turn(setup),
            Action::RequestGame(request) => self.request_game(request),
            Action::GiveUpAndStart(id, request) => self.give_up_and_start(id, request),
            Action::Resume(id) => self.wait_for_game(Effect::Resume(id)),
            Action::Save(game) if game.is_trial() => {}
            Action::Save(game) => self.save(game),
            Action::SaveSpelling(result) => {
                self.context.add_progress(Progress::of([(*result).clone()]));
                self.queue_effect(Effect::SaveSpelling(result));
            }
            Action::RestoreDraft(id) => self.restore_draft(id),
            Action::DiscardDraft(id) => self.discard_draft(id),
            Action::AskForFile(action) => self.ask_for_file(*action),
            Action::Browse => self.browse(),
            Action::UseFile(request) => self.use_file(*request),
            Action::HandBack(answer) => {
                if let Some(previous) = self.behind.last_mut() {
                    let actions = previous.receive(*answer, &self.context);
                    self.carry_out_all(actions);
                }
            }
            Action::Send(message) => self.handle(*message),
            Action::Run(effect) => self.queue_effect(*effect),
        }
    }

    fn cue(&mut self, cue: Cue) {
        let preferences = &self.context.preferences;
        self.context.motion = Some(Motion::new(
            cue,
            self.context.now,
            preferences.reduced_motion,
        ));
        if preferences.sound {
            self.queue_effect(Effect::Sound(cue));
        }
    }

    fn choose(&mut self, choice: Choice) {
        let player = self.context.player_id_at_keys();
        self.context.preferences.choose(player, choice.clone());
        if choice == Choice::Sound(true) {
            self.cue(Cue::Chime);
        }
        self.queue_effect(Effect::Choose(player, choice));
    }

    fn switch_full_screen(&mut self) {
        self.context.is_full_screen = !self.context.is_full_screen;
        self.queue_effect(Effect::FullScreen(self.context.is_full_screen));
    }

    fn reload(&mut self) {
        if let Some(player) = self.context.player_id() {
            self.queue_effect(Effect::HandFilesTo(player));
        }
        self.queue_effect(Effect::Refresh);
    }

    /// Queues an effect for the shell. A game's change shows in the context at once.
    fn queue_effect(&mut self, effect: Effect) {
        if let Effect::Game(effect) = &effect {
            self.context.games.anticipate(effect);
        }
        self.effects.push(effect);
    }

    /// Has a game saved. If it has just ended, the tally shows it without waiting for the store.
    fn save(&mut self, game: AnyGame) {
        self.forget_unfinished(game.header().id);
        self.queue_effect(Effect::Save(game.clone()));
        let Some(result) = game.result() else {
            self.context.unfinished.insert(0, game);
            return;
        };
        self.context
            .roster
            .count(result.player, result.tally_key(), 1);
        self.context.add_progress(Progress::of([result.clone()]));
        if self
            .context
            .duel
            .as_mut()
            .is_some_and(|duel| duel.record(&result, game.header().helped))
        {
            self.queue_effect(Effect::SaveDuel(self.context.duel.clone()));
        } else if result.task.is_none() {
            self.queue_effect(Effect::ReadNews(result));
        }
    }

    fn forget_unfinished(&mut self, id: GameId) {
        self.context
            .unfinished
            .retain(|game| game.header().id != id);
    }
}
