//! Records and rankings: which are showing, worked out once for each choice.

use crate::controller::files::{FileAction, RankingRow};
use crate::controller::{Action, Answer, Context, Effect, Key, ScreenState, games};
use crate::model::engine::{Difficulty, GameId, PlayerId};
use crate::model::games::{Kind, RankingKey};
use crate::model::players::{Name, Player};
use crate::model::stats::{GameResult, Stats, ranking};

/// How many of the latest games are given an accuracy that they lack.
const MOST_RATED_LATE: usize = 30;

/// The records screen.
#[derive(Debug)]
pub struct Screen {
    /// Whose records are showing.
    pub player: Option<PlayerId>,
    pub kind: Kind,
    pub difficulty: Difficulty,
    pub section: Section,
    pub ranked: Ranked,
    pub chart: Chart,
    /// The rankings that have games at this difficulty: the player's first, and the latest first.
    pub ranking_keys: Vec<RankingKey>,
    /// Which of them is ranked.
    pub ranking_index: usize,
    pub stats: Stats,
    pub lines: Vec<Line>,
    /// The first line shown.
    pub top: usize,
    /// Everyone's results, oldest first. `None` until they have been read.
    results: Option<Vec<GameResult>>,
    /// The game whose accuracy is being worked out.
    pub rating: Option<GameId>,
    /// The games that have turned out to have none.
    unratable: Vec<GameId>,
}

/// What the chart shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chart {
    Bars,
    /// Scores over time.
    Trend,
    /// Accuracy over time.
    Accuracy,
}

/// What a ranking has a line for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ranked {
    Games,
    /// Each player's best game.
    Players,
    /// Each player's mean over their latest games.
    Form,
}

/// The table beside the charts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Ranking,
    PastGames,
    Everyone,
}

/// A line of a table.
#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Game(Name, Box<GameResult>),
    /// A player's mean score over their last games.
    Form {
        name: Name,
        mean: f64,
        games: usize,
    },
    Player(PlayerId),
}

/// What can be done on the records screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    ShowKind(Kind),
    ShowDifficulty(Difficulty),
    ShowSection(Section),
    ShowPlayer(PlayerId),
    Rank(Ranked),
    ShowChart(Chart),
    NextRanking,
    Scroll(usize),
    Watch(GameId),
    /// Saves the ranking, or everyone's tallies, as CSV.
    Export,
}

impl Screen {
    pub fn new(context: &Context) -> Self {
        Self {
            player: context.player_id(),
            kind: Kind::MAIN,
            difficulty: games::chosen_difficulty(Kind::MAIN, context),
            section: Section::Ranking,
            ranked: Ranked::Games,
            chart: Chart::Bars,
            ranking_keys: Vec::new(),
            ranking_index: 0,
            stats: Stats::of(Kind::MAIN, &[]),
            lines: Vec::new(),
            top: 0,
            results: None,
            rating: None,
            unratable: Vec::new(),
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.results.is_some()
    }

    /// The player whose records are showing.
    pub fn shown_player<'a>(&self, context: &'a Context) -> Option<&'a Player> {
        context.roster.get(self.player?)
    }

    fn results(&self) -> &[GameResult] {
        self.results.as_deref().unwrap_or_default()
    }

    /// The shown player's results, oldest first.
    fn own_results(&self, context: &Context) -> Vec<&GameResult> {
        let Some(player) = self.shown_player(context) else {
            return Vec::new();
        };
        let is_own = |result: &&GameResult| player.is(result.player);
        self.results().iter().filter(is_own).collect()
    }

    /// Whether a result is of the chosen game and difficulty.
    fn is_chosen(&self, result: &GameResult) -> bool {
        result.ranking_key.kind() == self.kind && result.ranking_key.difficulty() == self.difficulty
    }

    /// The difficulty at which the player last played the chosen game.
    fn latest_difficulty(&self, context: &Context) -> Difficulty {
        let offered = self.kind.difficulties();
        let usual = if offered.contains(&Difficulty::Normal) {
            Difficulty::Normal
        } else {
            offered[0]
        };
        self.own_results(context)
            .into_iter()
            .rfind(|result| result.ranking_key.kind() == self.kind)
            .map_or(usual, |result| result.ranking_key.difficulty())
    }

    /// While the chart needs them, asks for the accuracy of one more of the latest games that lack
    /// it, as those played in a terminal or with an earlier release do.
    fn rate_next(&mut self, context: &Context) -> Vec<Action> {
        if self.chart != Chart::Accuracy || self.rating.is_some() {
            return Vec::new();
        }
        let own = self.own_results(context).into_iter().rev();
        let mut latest = own
            .filter(|result| self.is_chosen(result))
            .take(MOST_RATED_LATE);
        let next = latest
            .find(|result| result.accuracy.is_none() && !self.unratable.contains(&result.game));
        self.rating = next.map(|result| result.game);
        Vec::from_iter(self.rating.map(|game| Action::run(Effect::Rate(game))))
    }

    fn take_accuracy(&mut self, game: GameId, accuracy: Option<u8>) {
        self.rating.take_if(|rating| *rating == game);
        let mut results = self.results.iter_mut().flatten();
        match results.find(|result| result.game == game) {
            Some(result) if accuracy.is_some() => result.accuracy = accuracy,
            _ => self.unratable.push(game),
        }
    }

    /// Takes the results. The first time, it turns to the player's latest game.
    fn take_results(&mut self, mut results: Vec<GameResult>, context: &Context) {
        let is_first_time = !self.is_loaded();
        results.sort_by_key(|result| result.started);
        self.results = Some(results);
        if is_first_time {
            let mut own = self.own_results(context).into_iter();
            if let Some(latest) = own.rfind(|result| result.ranking_key.kind().has_records()) {
                self.kind = latest.ranking_key.kind();
            }
            self.difficulty = self.latest_difficulty(context);
        }
    }

    /// Works out everything that follows from the choices.
    fn work_out(&mut self, context: &Context) {
        let mut own = self.own_results(context);
        own.retain(|result| self.is_chosen(result));

        let mut keys = Vec::new();
        for result in own.iter().copied().rev().chain(self.results().iter().rev()) {
            if self.is_chosen(result) && !keys.contains(&result.ranking_key) {
                keys.push(result.ranking_key.clone());
            }
        }
        let index = self.ranking_index % keys.len().max(1);
        let lines = match (self.section, keys.get(index), self.shown_player(context)) {
            (Section::Ranking, Some(key), _) => self.ranking(key, context),
            (Section::PastGames, _, Some(player)) => own
                .iter()
                .rev()
                .map(|result| Line::Game(player.name.clone(), Box::new((*result).clone())))
                .collect(),
            (Section::Everyone, ..) => {
                let players = context.roster.sorted().into_iter();
                players.map(|player| Line::Player(player.id)).collect()
            }
            (Section::Ranking | Section::PastGames, ..) => Vec::new(),
        };
        self.stats = Stats::of(self.kind, &own);
        self.lines = lines;
        self.ranking_keys = keys;
        self.ranking_index = index;
    }

    fn ranking(&self, key: &RankingKey, context: &Context) -> Vec<Line> {
        let (results, roster) = (self.results(), &context.roster);
        let game_line = |entry: ranking::Entry| {
            Line::Game(entry.player.name.clone(), Box::new(entry.result.clone()))
        };
        let form_line = |form: ranking::Form| Line::Form {
            name: form.player.name.clone(),
            mean: form.mean,
            games: form.games,
        };
        match self.ranked {
            Ranked::Games => ranking::by_game(results, roster, key)
                .into_iter()
                .map(game_line)
                .collect(),
            Ranked::Players => ranking::by_best(results, roster, key)
                .into_iter()
                .map(game_line)
                .collect(),
            Ranked::Form => ranking::by_form(results, roster, key)
                .into_iter()
                .map(form_line)
                .collect(),
        }
    }
}

impl Line {
    fn to_row(&self) -> Option<RankingRow> {
        match self.clone() {
            Self::Game(name, result) => Some(RankingRow::Game {
                name,
                score: result.score,
                started: result.started,
            }),
            Self::Form { name, mean, games } => Some(RankingRow::Form { name, mean, games }),
            Self::Player(_) => None,
        }
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::ShowKind(kind) => {
                self.kind = kind;
                if self.chart == Chart::Accuracy && !kind.description().has_accuracy {
                    self.chart = Chart::Trend;
                }
                self.difficulty = self.latest_difficulty(context);
                self.ranking_index = 0;
            }
            Message::ShowDifficulty(difficulty) => {
                self.difficulty = difficulty;
                self.ranking_index = 0;
            }
            Message::ShowSection(section) => self.section = section,
            Message::ShowPlayer(id) => {
                self.player = Some(id);
                self.section = Section::PastGames;
            }
            Message::Rank(ranked) => self.ranked = ranked,
            Message::NextRanking => self.ranking_index += 1,
            // The rest leave the table as it is.
            Message::ShowChart(chart) => {
                self.chart = chart;
                return self.rate_next(context);
            }
            Message::Scroll(top) => {
                self.top = top;
                return Vec::new();
            }
            Message::Watch(id) => return vec![Action::run(Effect::ReadRecording(id))],
            Message::Export if self.section == Section::Everyone => {
                let players = context.roster.sorted().into_iter().cloned().collect();
                return vec![Action::ask_for_file(FileAction::SaveTallies(
                    self.kind, players,
                ))];
            }
            Message::Export => {
                let rows = self.lines.iter().filter_map(Line::to_row).collect();
                return vec![Action::ask_for_file(FileAction::SaveRanking(rows))];
            }
        }
        self.top = 0;
        self.work_out(context);
        self.rate_next(context)
    }

    fn key(&self, _: Key, _: &Context) -> Option<Message> {
        None
    }

    fn enter(&mut self) -> Vec<Action> {
        // Its answer has gone to the screen that was in front.
        self.rating = None;
        vec![
            Action::run(Effect::Refresh),
            Action::run(Effect::ReadResults),
        ]
    }

    fn receive(&mut self, answer: Answer, context: &Context) -> Vec<Action> {
        match answer {
            Answer::Results(results) => self.take_results(results, context),
            Answer::Rated(game, accuracy) => self.take_accuracy(game, accuracy),
            _ => return Vec::new(),
        }
        self.work_out(context);
        self.rate_next(context)
    }
}
