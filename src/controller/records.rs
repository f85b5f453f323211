//! Records and rankings: which are showing, worked out once for each choice.

use super::files::FileAction;
use super::{Effect, World, files};
use crate::model::engine::{Difficulty, GameId, PlayerId};
use crate::model::games::{Kind, RankingKey};
use crate::model::players::Name;
use crate::model::stats::{GameResult, Stats, ranking};

/// The table beside the charts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Ranking,
    Games,
    Everyone,
}

/// A line of a table.
#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Game(Name, GameResult),
    /// A player's mean score over so many games.
    Form(Name, f64, usize),
    Player(PlayerId),
}

/// The records screen.
#[derive(Debug)]
pub struct Records {
    /// Whose records are showing.
    pub player: Option<PlayerId>,
    pub kind: Kind,
    pub difficulty: Difficulty,
    pub section: Section,
    pub by_form: bool,
    pub trend: bool,
    /// The configurations played at this difficulty, the latest first, and which one is ranked.
    pub ranking_keys: Vec<RankingKey>,
    pub ranking_key: usize,
    pub stats: Stats,
    pub lines: Vec<Line>,
    pub top: usize,
    /// `None` until they have been read.
    results: Option<Vec<GameResult>>,
}

/// What can be done on the records screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Kind(Kind),
    Difficulty(Difficulty),
    Section(Section),
    Player(PlayerId),
    ByForm(bool),
    Trend(bool),
    NextRanking,
    Scroll(usize),
    Watch(GameId),
    /// Saves the ranking as CSV.
    Export,
}

impl Records {
    pub(super) fn new(world: &World) -> Box<Self> {
        Box::new(Self {
            player: world.player().map(|player| player.id),
            kind: Kind::CodeBreaker,
            difficulty: world.board.difficulty(),
            section: Section::default(),
            by_form: false,
            trend: false,
            ranking_keys: Vec::new(),
            ranking_key: 0,
            stats: Stats::of(Kind::CodeBreaker, &[]),
            lines: Vec::new(),
            top: 0,
            results: None,
        })
    }

    pub fn is_loaded(&self) -> bool {
        self.results.is_some()
    }

    /// Takes the results. The first time, it turns to the player's latest game.
    pub(super) fn load(&mut self, mut results: Vec<GameResult>, world: &World) {
        results.sort_by_key(|result| result.started);
        if self.results.replace(results).is_none() {
            self.follow_latest(None, world);
        }
        self.work_out(world);
    }

    /// The player's results, oldest first.
    fn own<'a>(&'a self, world: &'a World) -> impl DoubleEndedIterator<Item = &'a GameResult> {
        let player = self.player.and_then(|id| world.roster.get(id));
        self.results
            .iter()
            .flatten()
            .filter(move |result| player.is_some_and(|player| player.is(result.player)))
    }

    fn follow_latest(&mut self, kind: Option<Kind>, world: &World) {
        let latest = self
            .own(world)
            .rfind(|result| kind.is_none_or(|kind| result.ranking_key.kind() == kind));
        let shown =
            latest.map(|result| (result.ranking_key.kind(), result.ranking_key.difficulty()));
        (self.kind, self.difficulty) =
            shown.unwrap_or((kind.unwrap_or(self.kind), Difficulty::Normal));
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) {
        match message {
            Message::Kind(kind) => {
                self.follow_latest(Some(kind), world);
                self.ranking_key = 0;
            }
            Message::Difficulty(difficulty) => {
                (self.difficulty, self.ranking_key) = (difficulty, 0)
            }
            Message::Section(section) => self.section = section,
            Message::Player(id) => (self.player, self.section) = (Some(id), Section::Games),
            Message::ByForm(by_form) => self.by_form = by_form,
            Message::NextRanking => self.ranking_key += 1,
            Message::Trend(trend) => return self.trend = trend,
            Message::Scroll(top) => return self.top = top,
            Message::Watch(id) => return world.run(Effect::ReadRecording(id)),
            Message::Export => {
                return files::ask(world, FileAction::SaveRanking(self.lines.clone()), None);
            }
        }
        self.top = 0;
        self.work_out(world);
    }

    fn work_out(&mut self, world: &World) {
        let results = self.results.as_deref().unwrap_or_default();
        let is_shown = |result: &&GameResult| {
            result.ranking_key.kind() == self.kind
                && result.ranking_key.difficulty() == self.difficulty
        };
        let own: Vec<_> = self.own(world).filter(is_shown).collect();
        let mut ranking_keys: Vec<RankingKey> = Vec::new();
        for result in own
            .iter()
            .copied()
            .rev()
            .chain(results.iter().rev().filter(is_shown))
        {
            if !ranking_keys.contains(&result.ranking_key) {
                ranking_keys.push(result.ranking_key.clone());
            }
        }
        let index = self.ranking_key % ranking_keys.len().max(1);
        let name = self
            .player
            .and_then(|id| world.roster.get(id))
            .map(|player| &player.name);
        let lines = match (self.section, ranking_keys.get(index), name) {
            (Section::Everyone, ..) => world
                .roster
                .present()
                .map(|player| Line::Player(player.id))
                .collect(),
            (Section::Games, _, Some(name)) => own
                .iter()
                .rev()
                .map(|result| Line::Game(name.clone(), (*result).clone()))
                .collect(),
            (Section::Ranking, Some(ranking_key), _) if self.by_form => {
                let forms = ranking::by_form(results, &world.roster, ranking_key).into_iter();
                forms
                    .map(|form| Line::Form(form.player.name.clone(), form.mean, form.games))
                    .collect()
            }
            (Section::Ranking, Some(ranking_key), _) => {
                let entries = ranking::by_game(results, &world.roster, ranking_key).into_iter();
                entries
                    .map(|entry| Line::Game(entry.player.name.clone(), entry.result.clone()))
                    .collect()
            }
            _ => Vec::new(),
        };
        (self.stats, self.lines, self.ranking_keys, self.ranking_key) =
            (Stats::of(self.kind, &own), lines, ranking_keys, index);
    }
}
