//! The towers' configuration file: `KEY=values` lines, as the C version has them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::paths;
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

/// Reads a configuration, without the paths file that it names.
pub fn read(path: &Path) -> Result<Draft, FileError> {
    parse(&file::text(path, MOST_MEGABYTES)?)
        .map_err(|(line, error)| FileError::at(path, line, TowersFileError::Config(error)))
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
        let key = match key.trim().to_uppercase().replace('Á', "A").as_str() {
            "ANIMO_ENANOS" => "ENANOS_ANIMO".into(),
            "ANIMO_ELFOS" => "ELFOS_ANIMO".into(),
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
        draft.pause = read_pause(values)?;
    } else if key == PATHS_KEY {
        draft.paths_file = read_paths_file(values);
    } else {
        let group = Group::ALL
            .into_iter()
            .find(|group| key_of(*group) == key)
            .ok_or_else(|| ConfigError::UnknownKey(excerpt(key)))?;
        let settings = group.settings();
        let values: Vec<_> = values
            .split([',', ' ', '\t', '\u{a0}'])
            .filter(|value| !value.is_empty())
            .collect();
        if values.len() != settings.len() {
            return Err(ConfigError::Count {
                key: key.into(),
                expected: settings.len(),
                given: values.len(),
            });
        }
        for (setting, value) in settings.into_iter().zip(values) {
            draft[setting] = read_number(setting, value)?;
        }
    }
    Ok(())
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
    text += &format!("{PATHS_KEY}={}\n", or_default(draft.paths_file.clone()));
    text
}
