//! The licence notices of what Recreo is built from, which the build script gathers.

use std::sync::LazyLock;

/// Every notice: a line of libraries, a line with the licence's name, and its text.
const TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/notices.txt"));
/// What stands between two of them.
const SEPARATOR: &str = "\n\u{c}\n";

/// A licence's text, and the libraries that come with it.
#[derive(Debug)]
pub struct Licence {
    pub libraries: &'static str,
    /// Its short name, such as `MIT`.
    pub name: &'static str,
    pub text: &'static str,
}

/// Recreo's own licence, and then the others.
pub fn all() -> &'static [Licence] {
    static ALL: LazyLock<Vec<Licence>> = LazyLock::new(|| {
        let own = Licence {
            libraries: concat!("Recreo ", env!("CARGO_PKG_VERSION")),
            name: env!("CARGO_PKG_LICENSE"),
            text: include_str!("../../LICENSE"),
        };
        let others = TEXT.split(SEPARATOR).filter_map(|entry| {
            let (libraries, rest) = entry.split_once('\n')?;
            let (name, text) = rest.split_once('\n')?;
            Some(Licence {
                libraries,
                name,
                text: text.trim_matches('\n'),
            })
        });
        [own].into_iter().chain(others).collect()
    });
    &ALL
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(library: &str) -> Option<&'static Licence> {
        let is_it = |name: &str| name.starts_with(&format!("{library} "));
        all()
            .iter()
            .find(|licence| licence.libraries.split(", ").any(is_it))
    }

    #[test]
    fn what_is_linked_has_its_terms_and_what_only_tests_use_has_none() {
        for (library, name, words) in [
            ("Recreo", "MIT", "Permission is hereby granted"),
            ("iced", "MIT", "Permission is hereby granted"),
            ("winit", "Apache-2.0", "TERMS AND CONDITIONS"),
            (
                "tiny-skia",
                "BSD-3-Clause",
                "Redistributions in binary form",
            ),
            ("Fira Sans", "OFL-1.1", "SIL OPEN FONT LICENSE"),
            ("Rust standard library", "MIT", "The Rust Project"),
        ] {
            let licence = of(library).unwrap_or_else(|| panic!("no notice of {library}"));
            assert_eq!(licence.name, name);
            assert!(licence.text.contains(words), "{library}: {}", licence.text);
        }
        assert!(of("proptest").is_none());
    }

    #[test]
    fn only_a_work_that_is_given_away_goes_without_its_terms() {
        for licence in all() {
            let is_given_away = ["CC0-1.0", "Unlicense"].contains(&licence.name);
            let has_terms = licence.text.to_lowercase().contains("warrant")
                && !licence.text.contains("Used under");
            assert!(has_terms || is_given_away, "{licence:?}");
        }
    }
}
