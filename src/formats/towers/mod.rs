//! The C version's two files: a configuration, and the paths that it names.

pub mod config;
pub mod paths;
