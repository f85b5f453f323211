//! What every screen may read.

use std::path::PathBuf;

use super::Cue;
use super::cue::{Moment, Motion};
use super::games::GameData;
use crate::external::Draft;
use crate::model::daily::Today;
use crate::model::duel::Duel;
use crate::model::engine::{Day, Dice, PlayerId, Task};
use crate::model::games::AnyGame;
use crate::model::language::Language;
use crate::model::players::{Player, Roster};
use crate::model::preferences::{Personal, Preferences};
use crate::model::progress::Progress;
use crate::model::stats::GameResult;

/// The stored data as last read, with this copy's changes since. Only the app changes it.
#[derive(Debug)]
pub struct Context {
    pub preferences: Preferences,
    pub roster: Roster,
    /// Every player's unfinished games, the one started last first. Until they are read again, one
    /// that has just been saved goes before those.
    pub unfinished: Vec<AnyGame>,
    /// Work that was in editors when a window ended without asking.
    pub(super) drafts: Vec<Draft>,
    /// The match that was going on. Read it through [`Self::duel`].
    pub duel: Option<Duel>,
    /// Whose turn of the match is on screen, if one is.
    pub(super) finder: Option<PlayerId>,
    pub games: GameData,
    /// `None` until the history has been read, which the first screen does not wait for.
    pub progress: Option<Progress>,
    /// The day by this computer's clock.
    pub clock: Day,
    /// Where everything is kept.
    pub folder: PathBuf,
    pub system_language: Language,
    pub system_dark: bool,
    /// Whether a screen reader is running.
    pub has_reader: bool,
    /// The window's size now. The preferences have the last at which it did not fill the screen.
    pub window: (u16, u16),
    pub is_full_screen: bool,
    /// Milliseconds since the start.
    pub now: u64,
    pub(super) motion: Option<Motion>,
    seed: u64,
}

impl Context {
    pub fn new(preferences: Preferences, roster: Roster, seed: u64) -> Self {
        Self {
            window: preferences.window,
            preferences,
            roster,
            unfinished: Vec::new(),
            drafts: Vec::new(),
            duel: None,
            finder: None,
            games: GameData::default(),
            progress: None,
            clock: Day::default(),
            folder: PathBuf::new(),
            system_language: Language::ENGLISH,
            system_dark: false,
            has_reader: false,
            is_full_screen: false,
            now: 0,
            motion: None,
            seed,
        }
    }

    pub fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    /// Who is playing.
    pub fn player(&self) -> Option<&Player> {
        self.roster.last(self.preferences.player)
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player().map(|player| player.id)
    }

    /// Whether a turn of the match is on screen, or behind it.
    pub fn is_in_turn(&self) -> bool {
        self.finder.is_some()
    }

    /// Who is at the keys: the player, unless a turn of the match is another's.
    pub fn player_id_at_keys(&self) -> Option<PlayerId> {
        self.finder.or_else(|| self.player_id())
    }

    /// The own choices of whoever is at the keys.
    pub fn personal(&self) -> &Personal {
        self.preferences.of(self.player_id_at_keys())
    }

    /// The player's own among [`Self::unfinished`], but for a turn of the match.
    pub fn own_unfinished(&self) -> impl Iterator<Item = &AnyGame> {
        let player = self.player();
        let turn = self.duel().and_then(|duel| duel.game);
        self.unfinished
            .iter()
            .filter(move |game| Some(game.header().id) != turn)
            .filter(move |game| player.is_some_and(|player| player.is(game.header().player)))
    }

    /// Work that the player left unsaved, or that was done before there was any player.
    pub fn own_drafts(&self) -> impl Iterator<Item = &Draft> {
        self.drafts
            .iter()
            .filter(|draft| draft.player.is_none() || self.is_player(draft.player))
    }

    /// The player's own among [`Self::progress`].
    pub fn own_progress(&self) -> Vec<&GameResult> {
        let both = self.progress.as_ref().zip(self.player());
        both.map(|(progress, player)| progress.own(player))
            .unwrap_or_default()
    }

    /// Whether a result can be shown without giving away a word that the player has yet to play.
    pub fn may_see(&self, result: &GameResult) -> bool {
        let kind = result.ranking_key.kind();
        if result.word.is_some() && result.day.is_some_and(|day| day.date == self.clock.date) {
            return self
                .today()
                .finished()
                .any(|own| own.ranking_key.kind() == kind);
        }
        let Some(task) = result.task else {
            return true;
        };
        let author = self
            .games
            .assignment(task.assignment)
            .and_then(|assignment| assignment.plan.author);
        let is_same_word = |own: Task| (own.assignment, own.word) == (task.assignment, task.word);
        let mut own_tasks = self.own_progress().into_iter().filter_map(|own| own.task);
        self.is_player(author) || own_tasks.any(is_same_word)
    }

    /// Whether there is an id, and it is the player's.
    pub fn is_player(&self, id: Option<PlayerId>) -> bool {
        self.player()
            .zip(id)
            .is_some_and(|(player, id)| player.is(id))
    }

    pub fn today(&self) -> Today {
        Today::new(self.clock, &self.own_progress())
    }

    /// The match that is going on, unless one of its players has been deleted or merged with the other.
    pub fn duel(&self) -> Option<&Duel> {
        let duel = self.duel.as_ref()?;
        let present = |id| self.roster.get(id).filter(|player| !player.deleted);
        let [first, second] = duel.players.map(present);
        (first?.id != second?.id).then_some(duel)
    }

    /// The game of the match's turn, if it has been dealt and has not ended.
    pub fn duel_game(&self) -> Option<&AnyGame> {
        let id = self.duel()?.game?;
        self.unfinished.iter().find(|game| game.header().id == id)
    }

    /// What is moving now.
    pub fn moment(&self) -> Option<Moment> {
        self.motion?.at(self.now)
    }

    /// How far the motion of a cue has got, from 0 to 1. It is 1 unless that cue is moving.
    pub fn progress(&self, cue: Cue) -> f32 {
        match self.moment() {
            Some(moment) if moment.cue == cue => moment.progress,
            _ => 1.0,
        }
    }

    /// The same for the answer to the last move, whatever that was.
    pub fn answer_progress(&self) -> f32 {
        self.moment().map_or(1.0, Moment::answer)
    }

    pub(super) fn add_progress(&mut self, progress: Progress) {
        self.progress.get_or_insert_default().merge(progress);
    }

    /// Dice that roll differently for each message.
    pub fn dice(&self) -> Dice {
        Dice::new(self.seed)
    }

    /// Makes [`Self::dice`] roll differently from now on.
    pub(super) fn reseed(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }
}
