//! The projector: choosing the teams and their words, their turns, and who has won.

use super::unveil;
use crate::controller::dialog::Question;
use crate::controller::games::Playable;
use crate::controller::hangman::tries::{self, Tries};
use crate::controller::hangman::words_of;
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::engine::{AssignmentId, Difficulty, Outcome, Rules};
use crate::model::hangman::teams::{Contest, TEAMS};
use crate::model::hangman::{Hangman, Move, Rejection, Source, Topic};

/// The teams' screen. Nothing of it is stored.
#[derive(Debug)]
pub struct Screen {
    pub teams: usize,
    pub words: Words,
    pub shows_clues: bool,
    pub stage: Stage,
    pub tries: Tries,
}

/// What the teams play.
#[derive(Debug, Clone, PartialEq)]
pub enum Words {
    Topic(Topic),
    Assignment(AssignmentId),
}

/// How far the teams have got.
#[derive(Debug)]
pub enum Stage {
    Choosing,
    Playing(Box<Contest>),
    Ended(Box<Contest>),
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    SetTeams(usize),
    Pick(Words),
    ShowClues(bool),
    /// Starts, asking first if that would give an assignment's words away.
    AskStart,
    Start,
    Try(tries::Message),
    /// Goes on to the next word, or after the last to the result.
    NextWord,
    End,
    /// Goes back from the result to the words that are left.
    Resume,
    Again,
}

impl Screen {
    pub(super) fn new(context: &Context) -> Self {
        let own = context
            .games
            .assignments
            .iter()
            .find(|assignment| context.is_player(assignment.plan.author));
        Self {
            teams: *TEAMS.start(),
            words: own.map_or(Words::Topic(Topic::Any), |own| Words::Assignment(own.id)),
            shows_clues: true,
            stage: Stage::Choosing,
            tries: Tries::default(),
        }
    }

    fn contest(&self, context: &Context) -> Option<Contest> {
        let (source, language) = match &self.words {
            Words::Topic(topic) => (words_of(topic, context), context.language()),
            Words::Assignment(id) => {
                let plan = &context.games.assignment(*id)?.plan;
                (Source::List(plan.list.clone(), None), plan.language)
            }
        };
        let difficulty = if self.shows_clues {
            Difficulty::Easy
        } else {
            Difficulty::Normal
        };
        let config = source.config(difficulty, language);
        Contest::new(source, config, self.teams, context.dice().bits() as u32)
    }
}

fn play(contest: &mut Contest, play: &Move) -> Result<Vec<Action>, Rejection> {
    contest.play(play)?;
    let cue = match contest.word.outcome() {
        Some(Outcome::Won) => Some(Cue::Won),
        Some(Outcome::Lost) => Some(Cue::Lost),
        None => contest.events.last().and_then(Hangman::cue),
    };
    Ok(Vec::from_iter(cue.map(Action::Cue)))
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match (message, &mut self.stage) {
            (Message::SetTeams(teams), _) => self.teams = teams,
            (Message::Pick(words), _) => self.words = words,
            (Message::ShowClues(shows_clues), _) => self.shows_clues = shows_clues,
            (Message::Again, _) => self.stage = Stage::Choosing,
            (Message::AskStart, _)
                if let Words::Assignment(id) = self.words
                    && let Some(assignment) = context.games.assignment(id) =>
            {
                return vec![unveil(assignment, Message::Start, context)];
            }
            (Message::AskStart | Message::Start, _) => {
                self.tries = Tries::default();
                if let Some(contest) = self.contest(context) {
                    self.stage = Stage::Playing(Box::new(contest));
                }
            }
            (Message::Try(message), Stage::Playing(contest))
                if contest.word.outcome().is_none() =>
            {
                return self.tries.update(message, |tried| play(contest, &tried));
            }
            (Message::NextWord, Stage::Playing(contest)) if contest.word.outcome().is_some() => {
                if !contest.next_word() {
                    return self.update(Message::End, context);
                }
                return vec![Action::SkipMotion];
            }
            (Message::End, Stage::Playing(contest)) => {
                self.stage = Stage::Ended(contest.clone());
                return vec![Action::Cue(Cue::Won)];
            }
            (Message::Resume, Stage::Ended(contest)) => {
                self.stage = Stage::Playing(contest.clone())
            }
            (Message::Try(_) | Message::NextWord | Message::End | Message::Resume, _) => {}
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match &self.stage {
            Stage::Playing(contest) if contest.word.outcome().is_none() => {
                self.tries.key(key).map(Message::Try)
            }
            _ if key != Key::Enter => None,
            Stage::Choosing => Some(Message::AskStart),
            Stage::Playing(_) => Some(Message::NextWord),
            Stage::Ended(_) => Some(Message::Again),
        }
    }

    fn is_unsaved(&self) -> bool {
        matches!(&self.stage, Stage::Playing(contest) if contest.scores.iter().any(|score| *score > 0))
    }

    fn question_on_leaving(&self) -> Question {
        Question::LeaveTeams
    }
}
