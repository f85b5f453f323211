//! The two files that travel between a teacher and a class: an assignment, and its results.
//!
//! Both hold the assignment, some players and some results, so that bringing either in is a union.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::external::{Arrival, Arrivals, FileError, FileErrorKind};
use crate::formats::file::unreadable;
use crate::model::engine::{AssignmentId, PlayerId};
use crate::model::games::Kind;
use crate::model::hangman::assignment::Assignment;
use crate::model::history::Change;
use crate::model::players::{Player, Profile, Revision};
use crate::model::stats::GameResult;
use crate::store::document::Portable;
use crate::store::format::Format;
use crate::store::{Store, disk, document, format, recording, seal};

const HANDOUT: Portable = Portable {
    latest: format::ASSIGNMENT,
    megabytes: 64,
    field: "assignment",
    foreign: FileErrorKind::NotAssignment,
};
const RESULTS: Portable = Portable {
    field: "results",
    ..HANDOUT
};
/// The file has a line for each player and each result.
const PRETTY_DEPTH: usize = 3;
/// The files of a folder that are looked at, and how many folders down. Sites that collect homework
/// give each pupil a folder.
const EXTENSION: &str = "recreo";
const DEEPEST_FOLDER: usize = 2;

/// What either file holds.
#[derive(Serialize, Deserialize)]
struct Contents {
    of: Assignment,
    players: Vec<Profile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<GameResult>,
}

/// The layout of an assignment's file.
#[derive(Serialize, Deserialize)]
struct Handout {
    format: Format,
    assignment: Contents,
}

/// The layout of a file of results.
#[derive(Serialize, Deserialize)]
struct Results {
    format: Format,
    results: Contents,
}

/// Whether a path is for [`Store::bring`]: a folder, or a file that starts as one of these two does.
pub fn is_class_file(path: &Path) -> bool {
    // Looking into a pipe would take its start away from whoever reads it next.
    path.is_dir() || (path.is_file() && (HANDOUT.is_kind_of(path) || RESULTS.is_kind_of(path)))
}

/// A file that has been read and checked.
struct ClassFile {
    contents: Contents,
    is_handout: bool,
}

impl ClassFile {
    fn read(path: &Path) -> Result<Self, FileError> {
        let is_handout = !RESULTS.is_kind_of(path);
        let text = sealed_form(&if is_handout { HANDOUT } else { RESULTS }.text(path)?);
        // One changed letter would otherwise be set for a whole class, or count against a pupil.
        if !seal::is_intact(&text) {
            return Err(FileError::new(path, FileErrorKind::Tampered));
        }
        let contents = if is_handout {
            document::decode::<Handout>(&text, path)?.assignment
        } else {
            document::decode::<Results>(&text, path)?.results
        };
        let is_its_own = |game: &GameResult| {
            game.task
                .is_some_and(|task| task.assignment == contents.of.id)
                && game.ranking_key.kind() == Kind::Hangman
        };
        if !contents.of.plan.is_sound() || !contents.games.iter().all(is_its_own) {
            return Err(FileError::new(path, FileErrorKind::Damaged));
        }
        Ok(Self {
            contents,
            is_handout,
        })
    }
}

/// The files of ours in a folder and in those within it, in order.
fn class_files_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().map_err(unreadable(folder))? {
        let entry = entry.map_err(unreadable(folder))?;
        let path = entry.path();
        // A Mac leaves a hidden `._` twin beside each file on a memory stick.
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if path.is_dir() && depth < DEEPEST_FOLDER {
            // A stick has folders of the system's own that nobody may read.
            paths.extend(class_files_in(&path, depth + 1).unwrap_or_default());
        } else if path.is_file() && is_worth_reading(&path) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Whether a file in a folder is one of the two, or is named as one and is no recording. Such a one
/// has been damaged, and a teacher must hear of it.
fn is_worth_reading(path: &Path) -> bool {
    let has_our_name = path
        .extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(EXTENSION));
    is_class_file(path) || (has_our_name && !recording::is_recording(path))
}

/// A pupil as results name them: with the least authority, so that nothing done to the players on a
/// pupil's computer renames, deletes or merges anyone on the teacher's.
fn as_named_by_results(id: PlayerId, player: &Player) -> Profile {
    Profile {
        pick: player.pick,
        ..Profile::new(id, player.name.clone(), Revision::FROM_A_GAME)
    }
}

impl Store {
    /// Writes the file that is handed out, with its pupils' names if it is to carry them.
    pub fn hand_out(&mut self, assignment: &Assignment, path: &Path) -> Result<(), FileError> {
        self.check_output(path, &[])?;
        let mut contents = Contents {
            of: assignment.without_pupils(),
            players: Vec::new(),
            games: Vec::new(),
        };
        if assignment.plan.carries_names {
            let roster = self.roster();
            let pupils = roster
                .present()
                .filter(|player| assignment.plan.has_pupil(player));
            contents.players = pupils.map(Player::profile).collect();
            contents.of = assignment.clone();
        }
        write(
            path,
            &Handout {
                format: format::ASSIGNMENT,
                assignment: contents,
            },
        )
    }

    /// Writes an assignment's results, and nothing else about anyone. Returns how many they are.
    ///
    /// A deleted player's go too, or a pupil could be rid of a first try by starting again.
    pub fn hand_in(&mut self, assignment: &Assignment, path: &Path) -> Result<usize, FileError> {
        self.check_output(path, &[])?;
        let history = self.history();
        let roster = history.shown_players();
        let (mut players, mut games) = (BTreeMap::new(), Vec::new());
        for result in history.results() {
            if result
                .task
                .is_some_and(|task| task.assignment == assignment.id)
                && let Some(player) = roster.get(result.player)
            {
                players
                    .entry(result.player)
                    .or_insert_with(|| as_named_by_results(result.player, player));
                games.push(result.clone());
            }
        }
        let count = games.len();
        let results = Contents {
            of: assignment.without_pupils(),
            players: players.into_values().collect(),
            games,
        };
        write(
            path,
            &Results {
                format: format::ASSIGNMENT,
                results,
            },
        )?;
        Ok(count)
    }

    /// Brings in an assignment or its results, or all of those in a folder. A file that is refused
    /// changes nothing, and the others in its folder still come in.
    pub fn bring(&mut self, path: &Path) -> Result<Arrivals, FileError> {
        let (mut files, mut faults) = (Vec::new(), Vec::new());
        if path.is_dir() {
            for path in class_files_in(path, 0)? {
                match ClassFile::read(&path) {
                    Ok(file) => files.push(file),
                    Err(fault) => faults.push(fault),
                }
            }
        } else {
            files.push(ClassFile::read(path)?);
        }
        if files.is_empty() && faults.is_empty() {
            return Err(FileError::new(path, FileErrorKind::NoAssignments));
        }
        Ok(Arrivals {
            refused: faults,
            ..self.take_in(files, path)?
        })
    }

    /// Merges checked files in, with one write to the history for all of them.
    fn take_in(&mut self, files: Vec<ClassFile>, path: &Path) -> Result<Arrivals, FileError> {
        let mut arrivals = Arrivals::default();
        if files.is_empty() {
            return Ok(arrivals);
        }
        let mut told: BTreeMap<AssignmentId, Arrival> = BTreeMap::new();
        let mut facts = Vec::new();
        let were_here: Vec<_> = self.assignments().iter().map(|here| here.id).collect();
        for ClassFile {
            contents,
            is_handout,
        } in files
        {
            // A pupil can press Correct too, and that must not come back with their results.
            if is_handout || !were_here.contains(&contents.of.id) {
                let arrival = self.adopt_assignment(&contents.of)?;
                let known = told.entry(contents.of.id).or_insert(arrival);
                *known = arrival.min(*known);
            }
            arrivals.has_names |= is_handout && !contents.players.is_empty();
            arrivals.result_files += usize::from(!is_handout);
            facts.extend(contents.players.into_iter().map(Change::Known));
            facts.extend(contents.games.into_iter().map(Change::Finished));
        }
        (_, arrivals.new_results) = self.merge_facts(facts, path)?;
        for assignment in self.assignments() {
            arrivals.assignments.extend(
                told.get(&assignment.id)
                    .map(|arrival| (assignment.name(), *arrival)),
            );
        }
        Ok(arrivals)
    }
}

/// A text without what mail programs and editors change in passing: spaces at the ends of lines, and
/// how accents are encoded.
fn sealed_form(text: &str) -> String {
    text.lines()
        .flat_map(|line| line.trim_end().nfc().chain(['\n']))
        .collect()
}

fn write(path: &Path, file: &impl Serialize) -> Result<(), FileError> {
    disk::export(
        path,
        &seal::add(sealed_form(&document::encode(file, PRETTY_DEPTH))),
    )
}
