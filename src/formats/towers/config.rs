//! The towers' configuration file: `KEY=values` lines, as the C version has them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{WRAPPERS, bare, paths};
use crate::external::FileError;
use crate::external::towers::TowersFileError;
use crate::formats::file;
use crate::model::input::excerpt;
use crate::model::towers::draft::{
    USE_DEFAULT, read_number, read_paths_file, read_pause, write_pause,
};
use crate::model::towers::{ConfigError, Draft, Group, Race, Routes, Setting};

/// A larger file is refused.
const MOST_MEGABYTES: u64 = 1;

const PAUSE_KEY: &str = "VELOCIDAD";
const PATHS_KEY: &str = "CAMINOS";

/// The key of a line of numbers.
fn key_of(group: Group) -> &'static str {
    match group {
        Group::Resistances => "RESISTENCIA_TORRES",
        Group::Squads(Race::Dwarf) => "ENANOS_INICIO",
        Group::Squads(Race::Elf) => "ELFOS_INICIO",
        Group::Extras(Race::Dwarf) => "ENANOS_EXTRA",
        Group::Extras(Race::Elf) => "ELFOS_EXTRA",
        Group::Odds(Race::Dwarf) => "ENANOS_ANIMO",
        Group::Odds(Race::Elf) => "ELFOS_ANIMO",
    }
}

/// Reads a configuration, without the paths file that it names. An empty one gets a notice.
pub fn read(path: &Path, notices: &mut Vec<FileError>) -> Result<Draft, FileError> {
    let text = file::text(path, MOST_MEGABYTES)?;
    if file::statements(&text).next().is_none() {
        notices.push(FileError::new(path, TowersFileError::EmptyConfig));
    }
    parse(&text).map_err(|(line, error)| FileError::at(path, line, TowersFileError::Config(error)))
}

/// The paths file that a draft names: beside the configuration, else in the current folder.
pub fn paths_file(draft: &Draft, configuration: Option<&Path>) -> Option<PathBuf> {
    let name = draft.paths_file.as_ref()?;
    let beside = configuration
        .and_then(Path::parent)
        .map(|folder| folder.join(name));
    beside.filter(|path| path.exists()).or(Some(name.into()))
}

/// Reads that file, if the draft names one.
pub fn routes(
    draft: &Draft,
    configuration: Option<&Path>,
    notices: &mut Vec<FileError>,
) -> Result<Routes, FileError> {
    match paths_file(draft, configuration) {
        Some(path) => paths::load(&path, notices),
        None => Ok(Routes::default()),
    }
}

/// Reads the text of a configuration, or says which line is wrong.
pub fn parse(text: &str) -> Result<Draft, (usize, ConfigError)> {
    let mut draft = Draft::default();
    let mut first_lines = HashMap::new();
    for (number, line) in file::statements(text) {
        let (key, values) = line
            .split_once('=')
            .ok_or((number, ConfigError::NotAPair(excerpt(line))))?;
        let key = match bare(key).to_uppercase().replace('Á', "A").as_str() {
            "ANIMO_ENANOS" => "ENANOS_ANIMO".into(),
            "ANIMO_ELFOS" => "ELFOS_ANIMO".into(),
            "ENANOS_EXTRAS" => "ENANOS_EXTRA".into(),
            "ELFOS_EXTRAS" => "ELFOS_EXTRA".into(),
            other => other.to_owned(),
        };
        let before = draft.clone();
        set(&mut draft, &key, values.trim()).map_err(|error| (number, error))?;
        let first = *first_lines.entry(key.clone()).or_insert(number);
        if first != number && draft != before {
            return Err((number, ConfigError::Repeated(key, first)));
        }
    }
    Ok(draft)
}

/// Puts the values of one line in the draft.
fn set(draft: &mut Draft, key: &str, values: &str) -> Result<(), ConfigError> {
    if key == PAUSE_KEY {
        draft.pause = read_pause(bare(values).trim_end_matches(';'))?;
    } else if key == PATHS_KEY {
        draft.paths_file = read_paths_file(file_name(values));
    } else {
        let group = Group::ALL
            .into_iter()
            .find(|group| key_of(*group) == key)
            .ok_or_else(|| ConfigError::UnknownKey(excerpt(key)))?;
        let settings = group.settings();
        let values = split_values(values);
        if values.len() != settings.len() {
            return Err(ConfigError::Count {
                key: key.into(),
                expected: settings.len(),
                given: values.len(),
            });
        }
        for (setting, value) in settings.into_iter().zip(values) {
            draft[setting] = read_number(setting, &value)?;
        }
    }
    Ok(())
}

/// The numbers of a line, however they are wrapped and parted.
pub fn split_values(values: &str) -> Vec<String> {
    let is_separator = |mark: char| mark.is_whitespace() || mark == ',' || mark == ';';
    bare(values)
        .split(is_separator)
        .filter(|value| !value.is_empty())
        .map(String::from)
        .collect()
}

/// A file's name without its wrappers or the comment after it. The name itself may have a `#`.
fn file_name(value: &str) -> &str {
    let mut marks = value.chars();
    if let Some(opening) = marks.next().filter(|mark| WRAPPERS.contains(mark))
        && let Some((name, _)) = marks.as_str().split_once(closing_mark(opening))
    {
        return name;
    }
    let name = match value.split_once('#') {
        Some((before, after)) if is_comment(before.trim_end(), after) => before,
        _ => value,
    };
    name.trim_end().trim_end_matches(';')
}

/// Whether a `#` between these starts a comment, as in `caminos.txt #mine`, or is part of a name,
/// as in `caminos #2.txt`.
fn is_comment(before: &str, after: &str) -> bool {
    let has_extension = |name: &str| Path::new(name).extension().is_some();
    let is_no_file = !before.is_empty() && read_paths_file(before).is_none();
    has_extension(before) || is_no_file || (after.starts_with(' ') && !has_extension(after))
}

/// The mark that closes what this one opens.
fn closing_mark(opening: char) -> char {
    match opening {
        '“' => '”',
        '‘' => '’',
        '«' => '»',
        '<' => '>',
        other => other,
    }
}

/// Writes all nine keys, with -1 for each default.
pub fn write(draft: &Draft) -> String {
    let or_default = |value: Option<String>| value.unwrap_or_else(|| USE_DEFAULT.into());
    let number = |setting: Setting| or_default(draft[setting].map(|number| number.to_string()));
    let mut text = String::new();
    for group in Group::ALL {
        let values: Vec<_> = group.settings().into_iter().map(number).collect();
        text += &format!("{}={}\n", key_of(group), values.join(","));
    }
    text += &format!("{PAUSE_KEY}={}\n", or_default(draft.pause.map(write_pause)));
    // Quotes keep a name that would otherwise read as another.
    let paths_file = draft.paths_file.as_ref().map(|name| {
        if file_name(name) == name {
            name.clone()
        } else {
            format!("\"{name}\"")
        }
    });
    text += &format!("{PATHS_KEY}={}\n", or_default(paths_file));
    text
}
