//! Paths, walked in the terminal with W, A, S and D.

use super::editors::answer_to;
use super::{map, moves};
use crate::cli::error::CommandError;
use crate::cli::terminal::{print_line, warn};
use crate::formats::towers::config;
use crate::model::engine::Side;
use crate::model::input::excerpt;
use crate::model::towers::{Field, LEVELS, Level, Path, RouteError, Routes, path};
use crate::text::{Text, tr};

/// Asks for each level's paths. A level that is passed over keeps those that it has.
pub fn ask(text: Text, routes: Routes) -> Result<Routes, CommandError> {
    print_line(&tr!(text, "questions-paths"))?;
    let mut levels = routes.levels().clone();
    for (index, paths) in levels.iter_mut().enumerate() {
        if let Some(drawn) = ask_for_level(text, index)? {
            *paths = drawn;
        }
    }
    let refusal = |error| CommandError::Data(text.route_error(&error));
    if levels.iter().all(Vec::is_empty) {
        return Err(refusal(RouteError::Empty));
    }
    Routes::new(levels).map_err(|(_, error)| refusal(error))
}

/// A level's paths, or `None` if its first question gets a blank answer.
fn ask_for_level(text: Text, index: usize) -> Result<Option<Vec<Path>>, CommandError> {
    let level = &LEVELS[index];
    let mut paths: Vec<Path> = Vec::new();
    for tower in &level.towers {
        let mut path = Path::new();
        loop {
            let question = if path.is_empty() {
                tr!(
                    text,
                    "question-entrance",
                    level = index + 1,
                    tower = tower + 1,
                    last = level.size - 1
                )
            } else {
                let land = level.land([&paths[..], &[path.clone()]].concat());
                format!(
                    "{}\n{}",
                    map::draw(&Field::new(land, Vec::new())),
                    tr!(text, "question-steps")
                )
            };
            let answer = answer_to(&question, text)?;
            match (answer.is_empty(), path.len()) {
                (true, 0) if paths.is_empty() => return Ok(None),
                (true, 0 | 1) => warn(&text.route_error(&RouteError::TooShort)),
                (true, _) => break,
                (false, _) => match extended(text, level, path.clone(), &answer) {
                    Ok(longer) => path = longer,
                    Err(why) => warn(&why),
                },
            }
        }
        paths.push(path);
    }
    Ok(Some(paths))
}

/// A path after a line, which is a cell or some steps, or why the line is refused as a whole.
fn extended(text: Text, level: &Level, mut path: Path, line: &str) -> Result<Path, String> {
    let check = |path: &Path, cell| {
        path::check_step(level, path, cell).map_err(|error| text.route_error(&error))
    };
    if let [row, column] = &config::split_values(line)[..]
        && let Some(cell) = moves::read_cell(row, column)
    {
        check(&path, cell)?;
        path.push(cell);
        return Ok(path);
    }
    for letter in line
        .to_lowercase()
        .chars()
        .filter(|letter| !letter.is_whitespace())
    {
        let Some(&last) = path.last() else {
            return Err(tr!(text, "questions-not-a-cell", typed = excerpt(line)));
        };
        let side = match letter {
            'w' => Side::North,
            'a' => Side::West,
            's' => Side::South,
            'd' => Side::East,
            'z' => {
                path.pop();
                continue;
            }
            _ => return Err(tr!(text, "questions-not-steps", typed = excerpt(line))),
        };
        let next = last.towards(side, level.size);
        if next == last {
            return Err(text.route_error(&RouteError::OffBoard { size: level.size }));
        }
        check(&path, next)?;
        path.push(next);
    }
    Ok(path)
}
