//! The towers' paths file: `NIVEL=n`, `CAMINO=k`, then one `row;col` a line.

use std::collections::BTreeMap;
use std::path::Path;

use super::bare;
use crate::external::FileError;
use crate::external::towers::TowersFileError;
use crate::formats::file;
use crate::model::input::excerpt;
use crate::model::towers::path::check_step;
use crate::model::towers::{Cell, LEVEL_COUNT, LEVELS, RouteError, Routes};

/// A larger file is refused.
const MOST_MEGABYTES: u64 = 1;

/// Reads a paths file.
pub fn read(path: &Path) -> Result<Routes, FileError> {
    parse(&file::text(path, MOST_MEGABYTES)?)
        .map_err(|(line, error)| FileError::at(path, line, TowersFileError::Route(error)))
}

/// Reads a paths file to play it, noting each level that will get generated paths.
pub fn load(path: &Path, notices: &mut Vec<FileError>) -> Result<Routes, FileError> {
    let routes = read(path)?;
    let absent: Vec<_> = (1..=LEVELS.len())
        .filter(|level| routes.levels()[level - 1].is_empty())
        .collect();
    if !absent.is_empty() {
        notices.push(FileError::new(
            path,
            TowersFileError::GeneratedLevels(absent),
        ));
    }
    Ok(routes)
}

/// What the lines so far have said.
#[derive(Default)]
struct Reader {
    level: Option<usize>,
    path: Option<usize>,
    /// The line that began each level.
    level_lines: [Option<usize>; LEVEL_COUNT],
    /// By level and number: the line that began the path, and its cells.
    paths: BTreeMap<(usize, usize), (usize, Vec<Cell>)>,
}

impl Reader {
    /// Takes in a line that names a level or a path, or gives a cell.
    fn line(&mut self, number: usize, line: &str) -> Result<(), RouteError> {
        let upper = bare(line).to_uppercase();
        let after = |word| {
            Some(
                upper
                    .strip_prefix(word)?
                    .trim()
                    .trim_start_matches(['=', ':'])
                    .trim()
                    .parse::<usize>(),
            )
        };
        if let Some(level) = after("NIVEL") {
            let level = level
                .ok()
                .filter(|level| (1..=LEVEL_COUNT).contains(level))
                .ok_or(RouteError::BadLevel)?
                - 1;
            // Some files state the level again before its second path.
            self.level_lines[level].get_or_insert(number);
            self.level = Some(level);
            self.path = None;
        } else if let Some(path) = after("CAMINO") {
            let path = path
                .ok()
                .filter(|path| (1..=2).contains(path))
                .ok_or(RouteError::BadPath)?;
            let level = self.level.ok_or(RouteError::Misplaced)?;
            self.path = Some(path);
            if self
                .paths
                .insert((level, path), (number, Vec::new()))
                .is_some()
            {
                return Err(RouteError::Repeated);
            }
        } else {
            let unknown = || RouteError::Unknown(excerpt(line));
            let (row, column) = upper
                .trim_end_matches(';')
                .split_once([';', ','])
                .ok_or_else(unknown)?;
            let coordinate = |text: &str| {
                text.trim()
                    .parse::<i64>()
                    .map(|n| u8::try_from(n).unwrap_or(u8::MAX))
            };
            let cell = Cell(
                coordinate(row).map_err(|_| unknown())?,
                coordinate(column).map_err(|_| unknown())?,
            );
            let key = self.level.zip(self.path).ok_or(RouteError::Misplaced)?;
            let cells = &mut self.paths.entry(key).or_default().1;
            if cells.last() != Some(&cell) {
                check_step(&LEVELS[key.0], cells, cell)?;
                cells.push(cell);
            }
        }
        Ok(())
    }
}

/// Reads the text of a paths file, or says which line is wrong.
pub fn parse(text: &str) -> Result<Routes, (usize, RouteError)> {
    let mut reader = Reader::default();
    for (number, line) in file::statements(text) {
        reader.line(number, line).map_err(|error| (number, error))?;
    }
    let mut levels: [Vec<_>; LEVEL_COUNT] = Default::default();
    for ((level, _), (line, cells)) in reader.paths {
        if cells.len() < 2 {
            return Err((line, RouteError::TooShort));
        }
        levels[level].push(cells);
    }
    if levels.iter().all(Vec::is_empty) {
        return Err((1, RouteError::Empty));
    }
    Routes::new(levels).map_err(|(level, error)| (reader.level_lines[level].unwrap_or(1), error))
}

/// Writes the levels that have paths.
pub fn write(routes: &Routes) -> String {
    let mut text = String::new();
    for (level, paths) in (1..)
        .zip(routes.levels())
        .filter(|(_, paths)| !paths.is_empty())
    {
        text += &format!("NIVEL={level}\n");
        for (number, path) in (1..).zip(paths) {
            text += &format!("CAMINO={number}\n");
            text.extend(
                path.iter()
                    .map(|Cell(row, column)| format!("{row};{column}\n")),
            );
        }
    }
    text
}
