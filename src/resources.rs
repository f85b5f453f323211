//! The folders of `resources` that hold a subfolder for each language, embedded in the program.

use rust_embed::RustEmbed;

/// `LANGUAGE/recreo.ftl`: every phrase.
#[derive(RustEmbed)]
#[folder = "resources/i18n"]
pub struct Phrases;

/// `LANGUAGE/…`: the built-in words, and the conventions of writing them.
#[derive(RustEmbed)]
#[folder = "resources/words"]
pub struct Words;
