//! What can be wrong with a configuration file or a paths file, and what their editors hold.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::model::players::Name;
use crate::model::towers::{ConfigError, Path, RouteError};

/// Why the files do not give the setup that they were meant to.
#[derive(Debug, Clone, PartialEq)]
pub enum TowersFileError {
    Config(ConfigError),
    Route(RouteError),
    /// A missing configuration, replaced by the defaults.
    DefaultConfig,
    /// A configuration with no line that says anything.
    EmptyConfig,
    /// These levels, counting from 1, are absent from a paths file and get generated paths.
    GeneratedLevels(Vec<usize>),
}

/// The form of a configuration, for a draft.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TypedConfig {
    /// The name, the pause, the paths file, and then each number in the order of a configuration file.
    pub fields: Vec<String>,
    pub file: Option<PathBuf>,
    /// The configuration in the library that it is a new version of.
    pub replaces: Option<Name>,
}

impl TypedConfig {
    pub fn name(&self) -> &str {
        self.fields.first().map_or("", String::as_str)
    }
}

/// The path editor's drawing, for a draft.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawnPaths {
    /// Each level's paths, finished or not.
    pub levels: Vec<Vec<Path>>,
    /// The level that was showing, counting from 0.
    pub level: usize,
    pub file: Option<PathBuf>,
}
