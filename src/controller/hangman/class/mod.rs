//! The screens of a class: the teacher's, the pupils' and the projector's.

pub mod assignment_form;
pub mod new_pupils;
pub mod overview;
pub mod report;
pub mod spelling;
pub mod summary;
pub mod teams;

use crate::controller::dialog::Question;
use crate::controller::games::GameDestination;
use crate::controller::{self, Action, Context, Screen};
use crate::model::engine::{AssignmentId, GameId, PlayerId, Task};
use crate::model::hangman::assignment::{Assignment, Step, Work};
use crate::model::players::Player;
use crate::model::stats::GameResult;

/// A screen to go to.
#[derive(Debug, Clone, PartialEq)]
pub enum Destination {
    Overview,
    /// The form of a new assignment, or of a correction to this one.
    Form(Option<AssignmentId>),
    Report(AssignmentId),
    /// With whether a round has just ended.
    Summary(AssignmentId, bool),
    /// With whether the word has just been seen.
    Spelling(Box<GameResult>, bool),
    Teams,
}

impl From<Destination> for GameDestination {
    fn from(destination: Destination) -> Self {
        super::Destination::Class(destination).into()
    }
}

impl Destination {
    pub(super) fn open(self, context: &Context) -> Screen {
        match self {
            Self::Overview => overview::Screen::new(context).into(),
            Self::Form(id) => assignment_form::Screen::new(id, context).into(),
            Self::Report(id) => report::Screen::new(id, context).into(),
            Self::Summary(id, is_fresh) => summary::Screen::new(id, is_fresh).into(),
            Self::Spelling(game, is_seen) => spelling::Screen::new(game, is_seen, context).into(),
            Self::Teams => teams::Screen::new(context).into(),
        }
    }
}

/// The player, unless an assignment shows them to be a pupil whose name was left at the keys.
fn teacher(context: &Context) -> Option<PlayerId> {
    let player = context.player()?;
    let mut assignments = context.games.assignments.iter();
    let is_pupil = assignments.any(|assignment| assignment.plan.has_pupil(player));
    (!is_pupil).then_some(player.id)
}

/// The class, in alphabetical order: every player but the teacher and any other who has set work.
pub fn pupils(context: &Context) -> Vec<&Player> {
    let assignments = context.games.assignments.iter();
    let authors = assignments.filter_map(|assignment| assignment.plan.author);
    let teachers: Vec<_> = authors.chain(teacher(context)).collect();
    let mut players = context.roster.sorted();
    players.retain(|player| !teachers.iter().any(|id| player.is(*id)));
    players
}

/// The player's work on an assignment, once the history has been read.
pub fn own_work(id: AssignmentId, context: &Context) -> Option<Work<'_>> {
    context.progress.as_ref()?;
    Some(Work::new(
        context.games.assignment(id)?,
        &context.own_progress(),
    ))
}

/// The player's work on each assignment that is meant for them, the unfinished first. Where two
/// classes share a computer, a pupil of one is not offered the other's.
pub fn homework(context: &Context) -> Vec<Work<'_>> {
    let (Some(player), Some(_)) = (context.player(), &context.progress) else {
        return Vec::new();
    };
    let assignments = &context.games.assignments;
    let is_in_a_class = assignments
        .iter()
        .any(|assignment| assignment.plan.has_pupil(player));
    let is_meant = |assignment: &&Assignment| {
        !is_in_a_class || assignment.plan.has_pupil(player) || assignment.plan.pupils.is_empty()
    };
    let own = context.own_progress();
    let mut all: Vec<_> = assignments
        .iter()
        .filter(is_meant)
        .map(|assignment| Work::new(assignment, &own))
        .collect();
    all.sort_by_cached_key(Work::is_done);
    all
}

/// What takes a pupil to the next step of a round, or to the summary if there is none. `just_played`
/// is the game that they come from.
pub fn go_on(work: &Work, round: u32, just_played: Option<GameId>) -> Action {
    let destination = match work.step(round) {
        Step::Play(setup) => return Action::start(setup, None),
        Step::Spell(game) => {
            Destination::Spelling(Box::new(game.clone()), Some(game.game) == just_played)
        }
        Step::Done => Destination::Summary(work.assignment.id, just_played.is_some()),
    };
    match just_played {
        // Back must not lead to the word that is being written from memory.
        Some(_) => Action::Replace(controller::Destination::Game(destination.into())),
        None => Action::go(destination),
    }
}

/// The same from the end of a word, unless its assignment has been deleted meanwhile.
pub(super) fn after_word(task: Task, game: GameId, context: &Context) -> Action {
    match own_work(task.assignment, context) {
        Some(work) => go_on(&work, task.round, Some(game)),
        None => Action::Back,
    }
}

/// Sends a message that shows an assignment's words, asking first unless the player knows them.
fn unveil(
    assignment: &Assignment,
    then: impl Into<controller::Message>,
    context: &Context,
) -> Action {
    let has_played = own_work(assignment.id, context).is_some_and(|work| work.is_finished());
    if has_played || context.is_player(assignment.plan.author) {
        Action::Send(Box::new(then.into()))
    } else {
        Action::confirm(Question::ShowWords(assignment.name()), then)
    }
}

/// Asks where to write an assignment's results.
fn hand_in(assignment: &Assignment, context: &Context) -> Action {
    let name = context.player().map(|player| player.name.clone());
    Action::ask_for_file(super::FileAction::HandIn(assignment.clone(), name))
}

/// Asks for what a teacher's screens show to be read again, since pupils may share the folder.
fn reread() -> Vec<Action> {
    [
        controller::Effect::ReadLibrary,
        controller::Effect::CheckHistory,
    ]
    .map(Action::run)
    .into()
}
