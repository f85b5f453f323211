//! Looking a phrase up in `resources/i18n`, with English for any that a language lacks.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

use crate::model::language::Language;
use crate::model::players::Name;
use crate::resources::Phrases;

/// A phrase by its id, with any variables: `tr!(text, "attempts-left", n = 3)`.
///
/// The compiler checks the id and the variables' names against the English phrases.
macro_rules! tr {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($text.loader(), $id $(, $name = $crate::text::Variable::value(&($value)))*)
    };
}
pub(crate) use tr;

/// The phrases of one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text(pub Language);

/// The system's language, or English if we do not speak it.
pub fn system_language() -> Language {
    sys_locale::get_locales()
        .find_map(|locale| Language::of_locale(&locale))
        .unwrap_or(Language::ENGLISH)
}

impl Text {
    /// What [`tr!`] looks phrases up in. A language is read when it is first needed.
    pub fn loader(self) -> &'static FluentLanguageLoader {
        static LOADERS: LazyLock<Vec<OnceLock<FluentLanguageLoader>>> =
            LazyLock::new(|| Language::all().iter().map(|_| OnceLock::new()).collect());
        let spoken = Language::all();
        let index = spoken
            .iter()
            .position(|language| *language == self.0)
            .unwrap_or(0);
        LOADERS[index].get_or_init(|| load(&Phrases, spoken[index].code()))
    }
}

/// Reads a language's phrases, and the English ones behind them.
pub(super) fn load(files: &dyn i18n_embed::I18nAssets, code: &str) -> FluentLanguageLoader {
    let loader = fluent_language_loader!();
    let loaded = loader.load_languages(files, &[code.parse().unwrap_or_default()]);
    debug_assert!(loaded.is_ok(), "{loaded:?}");
    // The font has no glyphs for the isolation marks, and terminals show them.
    loader.set_use_isolating(false);
    loader
}

/// Something that can stand in a phrase.
pub trait Variable {
    fn value(&self) -> FluentValue<'static>;
}

/// Implements [`Variable`] for types that `convert` makes into a number or a string.
macro_rules! variables {
    ($convert:expr => $($kind:ty),*) => {
        $(impl Variable for $kind {
            fn value(&self) -> FluentValue<'static> {
                ($convert)(self).into()
            }
        })*
    };
}

// Counts stay numbers, which choose a phrase's plural form. A u64 would lose digits as one.
variables!(Clone::clone => u8, u16, u32, usize);
variables!(ToString::to_string => str, String, char, u64, Name);

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}
