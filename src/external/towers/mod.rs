//! What can be wrong with a configuration file or a paths file.

use crate::model::towers::{ConfigError, RouteError};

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
