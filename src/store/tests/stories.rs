//! Random stories of three computers whose files are backed up, lost, restored and synced, and
//! between which assignments and their results travel.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use tempfile::TempDir;

use crate::model::codebreaker::{Board, CodeRules};
use crate::model::engine::{
    AssignmentId, Date, Day, Dice, GameId, Header, Outcome, PlayerId, Stop,
};
use crate::model::games::{AnyGame, Setup};
use crate::model::hangman::WordList;
use crate::model::hangman::assignment::{Assignment, Attempt, Mark, Plan, Report, Work};
use crate::model::history::Change;
use crate::model::players::{Avatar, AvatarPick, Name, Player, Tally};
use crate::model::samples::{entry, header, name, plan, seeded, task_game};
use crate::model::spelling::Spelling;
use crate::model::stats::GameResult;
use crate::store::{Progress, Store};

const COMPUTERS: usize = 3;
const STEPS: usize = 60;

/// What can be lost, restored or copied across by itself.
const PARTS: [&str; 4] = ["history.log", "players.ron", "games/done", "games/open"];

/// All that has really happened.
struct Story {
    root: TempDir,
    dice: Dice,
    next_id: u64,
    /// Each finished game's player, and whether anyone has won it.
    finished: BTreeMap<GameId, (PlayerId, bool)>,
    /// Each backup, and each old copy of a part with the part's name.
    backups: Vec<PathBuf>,
    snapshots: Vec<(PathBuf, &'static str)>,
    lists: usize,
    /// Each file of an assignment or of its results.
    class_files: Vec<PathBuf>,
    /// What was written from memory after each game that asked for it.
    spelt: BTreeMap<GameId, String>,
}

/// Copies a file or a folder over another, if it is there.
pub(super) fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for file in from.read_dir().unwrap().flatten() {
            copy(&file.path(), &to.join(file.file_name()));
        }
    } else if from.exists() {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

impl Story {
    fn new(seed: u64) -> Self {
        Self {
            root: TempDir::new().unwrap(),
            dice: Dice::new(seed),
            next_id: 1,
            finished: BTreeMap::new(),
            backups: Vec::new(),
            snapshots: Vec::new(),
            lists: 0,
            class_files: Vec::new(),
            spelt: BTreeMap::new(),
        }
    }

    fn folder(&self, computer: usize) -> PathBuf {
        self.root.path().join(format!("computer-{computer}"))
    }

    fn store(&self, computer: usize) -> Store {
        Store::new(Some(&self.folder(computer)))
    }

    fn fresh_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id
    }

    fn fresh_path(&mut self) -> PathBuf {
        let id = self.fresh_id();
        self.root.path().join(format!("saved-{id}"))
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.dice.below(items.len())].clone())
    }

    fn some_name(&mut self) -> Name {
        name(["Ana", "ANA", "Bea", "Ciro"][self.dice.below(4)])
    }

    /// Does something on one computer, which it returns.
    fn step(&mut self) -> usize {
        let computer = self.dice.below(COMPUTERS);
        let mut store = self.store(computer);
        let part = PARTS[self.dice.below(PARTS.len())];
        let player = self.pick(store.roster().all()).map(|player| player.id);
        match (self.dice.below(28), player) {
            (0, Some(id)) if self.dice.percent(30) => {
                let avatar = Avatar::ALL[self.dice.below(Avatar::ALL.len())];
                let profile = store.roster().get(id).unwrap().picking(avatar);
                store.change(Change::Known(profile));
            }
            (0, Some(id)) => store.change(Change::Renamed(id, self.some_name())),
            (1, Some(id)) if self.dice.percent(60) => store.change(Change::Deleted(id)),
            (1, Some(id)) => store.change(Change::Restored(id)),
            (2 | 3, _) => self.export(computer),
            (4 | 5, _) => {
                if let Some(backup) = self.pick(&self.backups.clone()) {
                    store.import(&backup, Progress::unseen()).unwrap();
                }
            }
            (6 | 7, _) => self.lose(computer),
            (8 | 9, _) => {
                if let Some((old, part)) = self.pick(&self.snapshots.clone()) {
                    self.replace(computer, part, &old);
                }
            }
            (10 | 11, _) => self.sync(computer, part),
            (12, _) => self.keep_list(&mut store),
            (13, _) => drop(store.history()),
            (14..=16, _) if let Some(game) = self.pick(&store.unfinished()) => {
                self.play(&mut store, game);
            }
            (20, _) => self.set_assignment(&mut store),
            (21, _) => self.hand_over(&mut store),
            (22 | 23, _) => {
                if let Some(file) = self.pick(&self.class_files.clone()) {
                    store.bring(&file).unwrap();
                }
            }
            (24..=26, Some(id)) => self.do_homework(&mut store, id),
            (27, Some(id)) => self.merge_players(&mut store, id),
            _ => self.start(&mut store),
        }
        computer
    }

    fn start(&mut self, store: &mut Store) {
        let name = self.some_name();
        let player = match store.roster().named(&name) {
            Some(player) => player.id,
            None => PlayerId(self.fresh_id()),
        };
        store.change(Change::Added(player, name.clone()));
        let header = Header {
            player,
            name,
            // The computers' clocks are of no use.
            started: self.dice.below(1000) as i64,
            day: self.dice.percent(30).then_some(Day {
                date: Date(20_000),
                ..Day::default()
            }),
            ..header(self.fresh_id())
        };
        let game = Setup::CodeBreaker(Board::default(), None).deal(header);
        self.play(store, game.unwrap());
    }

    /// Wins a game, gives it up, or leaves it unfinished.
    fn play(&mut self, store: &mut Store, mut any: AnyGame) {
        let AnyGame::CodeBreaker(game) = &mut any else {
            panic!("{any:?}")
        };
        game.spend(1 + self.dice.below(1_000_000) as u64);
        match self.dice.below(3) {
            0 => drop(game.play(game.state().secret())),
            1 => game.resign(),
            _ => {}
        }
        store.save(&any);
        if let Some(result) = any.result() {
            let (_, won) = self
                .finished
                .entry(result.game)
                .or_insert((result.player, false));
            *won |= result.outcome == Outcome::Won;
            if self.dice.percent(20) {
                store.rate(result.game, &Stop::default());
            }
        }
    }

    /// Makes an assignment or corrects one, and hands it out.
    fn set_assignment(&mut self, store: &mut Store) {
        let mut words = ["sol", "mar", "río", "pan"];
        self.dice.shuffle(&mut words);
        let plan = Plan {
            spelling: true,
            pupils: store.roster().present().map(|player| player.id).collect(),
            carries_names: self.dice.percent(50),
            ..plan(&words[..3])
        };
        let old = self
            .pick(&store.assignments())
            .filter(|_| self.dice.percent(60));
        let id = old.map_or(AssignmentId(self.fresh_id()), |old| old.id);
        let assignment = store.keep_assignment(Some(id), plan).unwrap();
        let path = self.fresh_path();
        store.hand_out(&assignment, &path).unwrap();
        self.class_files.push(path);
    }

    fn hand_over(&mut self, store: &mut Store) {
        if let Some(assignment) = self.pick(&store.assignments()) {
            let path = self.fresh_path();
            store.hand_in(&assignment, &path).unwrap();
            self.class_files.push(path);
        }
    }

    /// Plays a player's next word, and usually writes it.
    fn do_homework(&mut self, store: &mut Store, id: PlayerId) {
        let Some(assignment) = self.pick(&store.assignments()) else {
            return;
        };
        let player = store.roster().get(id).unwrap().clone();
        let history = store.history();
        let own: Vec<_> = history
            .results()
            .filter(|result| player.is(result.player))
            .collect();
        let Some(setup) = Work::new(&assignment, &own).next_word() else {
            return;
        };
        let header = Header {
            player: id,
            name: player.name,
            started: self.dice.below(1000) as i64,
            ..header(self.fresh_id())
        };
        let mark = self.dice.pick([Mark::Solved, Mark::Helped, Mark::Failed]);
        let game = task_game(&setup, header, mark);
        store.save(&game);
        let result = game.result().unwrap();
        self.finished
            .insert(result.game, (id, mark != Mark::Failed));
        if self.dice.percent(80) {
            let spelling = Spelling::new("sol", self.dice.pick(["sol", "zol"])).unwrap();
            self.spelt.insert(result.game, spelling.typed().into());
            store.save_spelling(result.with_spelling(&spelling));
        }
    }

    fn merge_players(&mut self, store: &mut Store, id: PlayerId) {
        let roster = store.roster();
        if let Some(other) = self.pick(&roster.sorted())
            && let Some(kept) = roster
                .present()
                .find(|kept| kept.is(id) && kept.id != other.id)
        {
            store.change_all(kept.merging(other));
        }
    }

    fn keep_list(&mut self, store: &mut Store) {
        self.lists += 1;
        let list = WordList {
            name: name("zoo"),
            entries: vec![entry(&"a".repeat(self.lists))],
        };
        store.keep(&list, None).unwrap();
    }

    fn export(&mut self, computer: usize) {
        let path = self.fresh_path();
        self.store(computer)
            .export(&path, Progress::unseen())
            .unwrap();
        self.backups.push(path);
    }

    /// Keeps an old copy of a part, which is all that may be left of it after this step.
    fn snapshot(&mut self, computer: usize, part: &'static str) {
        let path = self.fresh_path();
        copy(&self.folder(computer).join(part), &path);
        self.snapshots.push((path, part));
    }

    fn lose(&mut self, computer: usize) {
        for part in PARTS {
            if self.dice.percent(50) {
                self.snapshot(computer, part);
                remove(&self.folder(computer).join(part));
            }
        }
    }

    fn replace(&mut self, computer: usize, part: &'static str, with: &Path) {
        self.snapshot(computer, part);
        copy(with, &self.folder(computer).join(part));
    }

    /// Brings a part from the next computer, over this one's or as a conflict copy.
    fn sync(&mut self, computer: usize, part: &'static str) {
        let source = self.folder((computer + 1) % COMPUTERS).join(part);
        if self.dice.percent(60) {
            return self.replace(computer, part, &source);
        }
        let files = match source.read_dir() {
            Ok(files) => files.flatten().map(|file| file.path()).collect(),
            Err(_) => vec![source],
        };
        let suffix = format!(" (conflict {}).", self.fresh_id());
        for file in files {
            let within = file
                .strip_prefix(self.folder((computer + 1) % COMPUTERS))
                .unwrap();
            let copy_name = within.to_str().unwrap().replace('.', &suffix);
            copy(&file, &self.folder(computer).join(copy_name));
        }
    }

    /// The tally that a player would have if every computer's games were known.
    fn true_tally(&self, player: &Player) -> Tally {
        let mut tally = Tally::default();
        for (_, won) in self.finished.values().filter(|(id, _)| player.is(*id)) {
            tally.count(if *won { Outcome::Won } else { Outcome::Lost });
        }
        tally
    }

    /// Checks a computer's tallies on a copy of its folder, since looking would mend it.
    fn check_no_tally_is_too_high(&mut self, computer: usize) {
        let scratch = self.fresh_path();
        copy(&self.folder(computer), &scratch);
        let mut store = Store::new(Some(&scratch));
        for roster in [store.roster(), store.history().digest().into_roster()] {
            for player in roster.all() {
                let (shown, most) = (player.total(), self.true_tally(player));
                assert!(
                    shown.won <= most.won && shown.played() <= most.played(),
                    "{player:?}"
                );
            }
        }
    }

    /// Each computer exports, and then imports what the others have just exported.
    fn exchange_backups(&mut self) {
        for computer in 0..COMPUTERS {
            self.export(computer);
        }
        for computer in 0..COMPUTERS {
            for backup in self.backups.iter().rev().take(COMPUTERS) {
                self.store(computer)
                    .import(backup, Progress::unseen())
                    .unwrap();
            }
        }
    }

    /// Brings back every old file, one at a time, so that nothing that was played is lost for good.
    fn recover_everything(&mut self) {
        for (old, part) in self.snapshots.clone() {
            self.store(0).history();
            copy(&old, &self.folder(0).join(part));
        }
    }

    /// What a computer shows, in an order that its past does not affect.
    fn contents(&self, computer: usize) -> Contents {
        let mut store = self.store(computer);
        let mut players = Vec::new();
        for player in store.roster().all() {
            let mut ids: Vec<_> = player.ids().collect();
            ids.sort();
            players.push((
                ids,
                player.name.key(),
                player.deleted,
                player.pick,
                player.total(),
            ));
        }
        players.sort_by_key(|player| player.0.clone());
        let mut results: Vec<_> = store.history().results().cloned().collect();
        results.sort_by_key(|result| result.game);
        let lists = store.library::<WordList>().len();
        let roster = store.roster();
        let report = |assignment| {
            let report = Report::new(assignment, &results, &roster);
            // Of namesakes who are shown as one, each computer shows the one that it met first.
            let pupils = report
                .pupils
                .into_iter()
                .map(|pupil| (pupil.name.key(), pupil.attempts));
            (report.assignment, pupils.collect())
        };
        let reports = store.assignments().iter().map(report).collect();
        (players, results, store.unfinished(), lists, reports)
    }
}

/// A player's ids, name, deletion, avatar and tally.
type PlayerContents = (Vec<PlayerId>, String, bool, Option<AvatarPick>, Tally);

/// An assignment, and each pupil's first tries.
type ReportContents = (Assignment, Vec<(String, Vec<Option<Attempt>>)>);
/// The players, the results, the unfinished games, the number of lists and the reports.
type Contents = (
    Vec<PlayerContents>,
    Vec<GameResult>,
    Vec<AnyGame>,
    usize,
    Vec<ReportContents>,
);

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_tally_is_ever_too_high_and_backups_make_every_folder_exact_and_equal(seed: u64) {
        let mut story = Story::new(seed);
        for _ in 0..STEPS {
            let computer = story.step();
            story.check_no_tally_is_too_high(computer);
        }
        story.exchange_backups();
        for computer in 1..COMPUTERS {
            prop_assert_eq!(story.contents(computer), story.contents(0));
        }

        story.recover_everything();
        story.exchange_backups();
        for computer in 0..COMPUTERS {
            prop_assert_eq!(story.contents(computer), story.contents(0));
            let roster = story.store(computer).roster();
            for player in roster.all() {
                prop_assert_eq!(player.total(), story.true_tally(player));
            }
            let played: u32 = roster.all().iter().map(|player| player.total().played()).sum();
            prop_assert_eq!(played as usize, story.finished.len());
            prop_assert_eq!(story.contents(computer).3, story.lists);
            let results = story.contents(computer).1.into_iter();
            let spelt: BTreeMap<_, _> = results.filter_map(|result| Some((result.game, result.spelt?))).collect();
            prop_assert_eq!(&spelt, &story.spelt);
        }
    }
}
