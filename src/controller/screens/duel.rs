//! A match between two players: choosing them, the score between turns, and the result.

use crate::controller::dialog::Question;
use crate::controller::player_form::{self, PlayerForm};
use crate::controller::{Action, Answer, Context, Cue, Destination, Key, ScreenState, games};
use crate::model::duel::Duel;
use crate::model::engine::PlayerId;
use crate::model::games::Kind;
use crate::model::players::NameError;

/// The screen of a match. The match that is going on is in the [`Context`].
#[derive(Debug)]
pub struct Screen {
    /// For a new match: its game, and who plays against the present player.
    pub kind: Kind,
    pub rival: Option<PlayerId>,
    /// The rival, while that is someone who is not yet a player.
    pub form: PlayerForm,
    /// The match that has just been ended.
    pub ended: Option<Duel>,
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    ChooseKind(Kind),
    ChooseRival(PlayerId),
    Form(player_form::Message),
    Start,
    /// Has the next secret set, or goes on with the one that has been.
    NextTurn,
    /// Ends the match, asking first in the middle of a round.
    AskEnd,
    End,
    /// Leaves the result for the start of another match.
    Again,
}

impl Screen {
    pub fn new(kind: Kind, context: &Context) -> Self {
        let mut others = context.roster.present().map(|player| player.id);
        Self {
            kind,
            rival: others.find(|id| Some(*id) != context.player_id()),
            form: PlayerForm::new(&context.roster),
            ended: None,
        }
    }

    fn start(&mut self, context: &Context) -> Vec<Action> {
        let mut actions = Vec::new();
        let Some(rival) = self
            .rival
            .or_else(|| self.form.submit(context, &mut actions))
        else {
            return actions;
        };
        let Some(player) = context.player_id().filter(|player| *player != rival) else {
            self.form.error = Some(NameError::Taken);
            return vec![Action::Cue(Cue::Refused)];
        };
        self.rival = Some(rival);
        self.form.typed.clear();
        let config = games::chosen_setup(self.kind, context).ranking_key();
        let duel = Duel::new([player, rival], config);
        let first_turn = set_secret(&duel);
        actions.push(Action::StartDuel(duel));
        actions.extend(first_turn);
        actions
    }

    fn end(&mut self, duel: &Duel) -> Vec<Action> {
        let mut actions = vec![Action::EndDuel];
        if duel.is_between_rounds() {
            self.ended = Some(duel.clone());
            actions.push(Action::Cue(Cue::Won));
        }
        actions
    }
}

fn set_secret(duel: &Duel) -> Option<Action> {
    games::secret_setter(&duel.config).map(|screen| Action::Go(Destination::Game(screen)))
}

/// What to ask before ending a match, unless that costs nothing.
fn before_ending(duel: &Duel, context: &Context) -> Option<Question> {
    match context.duel_game() {
        Some(game) if !game.is_untouched() => {
            Some(Question::EndDuelInTurn(game.header().name.clone()))
        }
        _ => (duel.setter() != duel.players[0]).then_some(Question::EndDuel),
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match (message, context.duel()) {
            (Message::ChooseKind(kind), _) => self.kind = kind,
            (Message::ChooseRival(id), _) => {
                self.rival = Some(id);
                self.form = PlayerForm::new(&context.roster);
            }
            (Message::Form(message), _) => {
                self.rival = None;
                return self.form.update(message);
            }
            (Message::Again, _) => self.ended = None,
            (Message::Start, None) => return self.start(context),
            (Message::NextTurn, Some(duel)) => {
                let resume = context
                    .duel_game()
                    .map(|game| Action::Resume(game.header().id));
                return Vec::from_iter(resume.or_else(|| set_secret(duel)));
            }
            (Message::AskEnd, Some(duel)) if let Some(question) = before_ending(duel, context) => {
                return vec![Action::confirm(question, Message::End)];
            }
            (Message::AskEnd | Message::End, Some(duel)) => return self.end(duel),
            (Message::Start, Some(_))
            | (Message::NextTurn | Message::AskEnd | Message::End, None) => {}
        }
        Vec::new()
    }

    fn key(&self, key: Key, context: &Context) -> Option<Message> {
        (key == Key::Enter).then_some(match (&self.ended, context.duel()) {
            (Some(_), _) => Message::Again,
            (None, Some(_)) => Message::NextTurn,
            (None, None) => Message::Start,
        })
    }

    fn receive(&mut self, answer: Answer, context: &Context) -> Vec<Action> {
        if self.form.take_name(answer, context) {
            return self.update(Message::Start, context);
        }
        Vec::new()
    }

    fn stays_behind_games(&self) -> bool {
        true
    }
}
