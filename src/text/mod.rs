//! Every user-facing phrase, looked up in `resources/i18n`.

mod describe;
mod explain;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::model::language::Language;

/// Embeds the phrase files of one language.
macro_rules! phrases {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../resources/i18n/", $code, "/games.ftl")),
            include_str!(concat!("../../resources/i18n/", $code, "/problems.ftl")),
            include_str!(concat!("../../resources/i18n/", $code, "/terminal.ftl")),
            include_str!(concat!("../../resources/i18n/", $code, "/window.ftl")),
        )
    };
}

const PHRASES: [&str; 2] = [phrases!("en"), phrases!("es")];

/// A phrase by its id, with any variables: `tr!(text, "attempts-left", n = 3)`.
macro_rules! tr {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.phrase(AsRef::<str>::as_ref(&$id), vec![$((stringify!($name), $crate::text::Variable::value(&$value))),*])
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
        .unwrap_or_default()
}

impl Text {
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self.0 as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.0.code().parse().unwrap_or_default()]);
            // The font has no glyphs for the isolation marks, and terminals show them.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(PHRASES[self.0 as usize].into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }

    /// What [`tr!`] calls.
    pub fn phrase(self, id: &str, variables: Vec<(&'static str, FluentValue<'static>)>) -> String {
        let pattern = self
            .bundle()
            .get_message(id)
            .and_then(|message| message.value());
        let (arguments, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
        let phrase = pattern.map(|pattern| {
            self.bundle()
                .format_pattern(pattern, Some(&arguments), &mut errors)
                .into_owned()
        });
        debug_assert!(
            phrase.is_some() && errors.is_empty(),
            "phrase {id}: {errors:?}"
        );
        phrase.unwrap_or_else(|| id.to_owned())
    }
}

/// Something that can stand in a phrase. Numbers choose its plural form.
pub trait Variable {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! variables {
    ($convert:expr => $($kind:ty),*) => {
        $(impl Variable for $kind {
            fn value(&self) -> FluentValue<'static> {
                ($convert)(self).into()
            }
        })*
    };
}
variables!(Clone::clone => u8, u16, u32, usize);
variables!(ToString::to_string => str, String, char, u64, crate::model::players::Name, crate::model::codebreaker::Code);

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}
