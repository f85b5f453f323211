//! The towers' configuration file: `KEY=values` lines, as the C version has them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::paths;
use crate::external::{FileError, FileErrorKind};
use crate::formats::file;
use crate::model::input::excerpt;
use crate::model::towers::draft::{Key, read_number, read_pause, write_pause};
use crate::model::towers::{ConfigError, Draft, Routes};

/// The names of [`Key::ALL`].
const NAMES: [&str; 7] = [
    "RESISTENCIA_TORRES",
    "ENANOS_INICIO",
    "ELFOS_INICIO",
    "ENANOS_EXTRA",
    "ELFOS_EXTRA",
    "ENANOS_ANIMO",
    "ELFOS_ANIMO",
];

/// Reads a configuration, without the paths file that it names.
pub fn read(path: &Path) -> Result<Draft, FileError> {
    parse(&file::text(path, 1)?)
        .map_err(|(line, error)| FileError::at(path, line, FileErrorKind::Config(error)))
}

/// Reads the paths file that a draft names: beside the configuration, else in the current folder.
pub fn routes(
    draft: &Draft,
    configuration: Option<&Path>,
    notices: &mut Vec<FileError>,
) -> Result<Routes, FileError> {
    let Some(name) = &draft.paths_file else {
        return Ok(Routes::default());
    };
    let beside = configuration
        .and_then(Path::parent)
        .map(|folder| folder.join(name));
    paths::load(
        &beside
            .filter(|path| path.exists())
            .unwrap_or_else(|| PathBuf::from(name)),
        notices,
    )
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

fn set(draft: &mut Draft, key: &str, values: &str) -> Result<(), ConfigError> {
    if key == "VELOCIDAD" {
        draft.pause = read_pause(values)?;
    } else if key == "CAMINOS" {
        let name = values.trim_matches('"');
        draft.paths_file = (!matches!(name, "" | "-1" | "-" | "0")).then(|| name.to_owned());
    } else {
        let known = NAMES
            .iter()
            .position(|name| *name == key)
            .ok_or_else(|| ConfigError::UnknownKey(excerpt(key)))?;
        let slots = Key::ALL[known].slots();
        let values: Vec<_> = values
            .split([',', ' ', '\t', '\u{a0}'])
            .filter(|value| !value.is_empty())
            .collect();
        if values.len() != slots.len() {
            return Err(ConfigError::Count {
                key: key.into(),
                expected: slots.len(),
                given: values.len(),
            });
        }
        for (slot, value) in slots.zip(values) {
            draft.numbers[slot] = read_number(slot, value)?;
        }
    }
    Ok(())
}

/// Writes all nine keys, with -1 for each default.
pub fn write(draft: &Draft) -> String {
    let or_default = |value: Option<String>| value.unwrap_or_else(|| "-1".into());
    let mut text = String::new();
    for (key, name) in Key::ALL.into_iter().zip(NAMES) {
        let values: Vec<_> = draft.numbers[key.slots()]
            .iter()
            .map(|n| or_default(n.map(|n| n.to_string())))
            .collect();
        text += &format!("{name}={}\n", values.join(","));
    }
    text + &format!(
        "VELOCIDAD={}\nCAMINOS={}\n",
        or_default(draft.pause.map(write_pause)),
        or_default(draft.paths_file.clone())
    )
}
