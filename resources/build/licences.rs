//! Choosing among the licences that a crate offers, and knowing each by its text.

use std::collections::BTreeMap;

pub const MIT: &str = "MIT";
pub const BSD_3: &str = "BSD-3-Clause";
pub const OPEN_FONT: &str = "OFL-1.1";
const APACHE: &str = "Apache-2.0";
const BOOST: &str = "BSL-1.0";
const CC0: &str = "CC0-1.0";
const MOZILLA: &str = "MPL-2.0";
const UNLICENSE: &str = "Unlicense";

/// What is taken from a choice, best first. MIT's text is short.
const PREFERRED: [&str; 2] = [MIT, APACHE];

/// Words that are in a licence's full text, and not in a mere mention of it.
const MARKS: [(&str, &str); 11] = [
    (MIT, "included in all copies or substantial portions"),
    (APACHE, "TERMS AND CONDITIONS FOR USE, REPRODUCTION"),
    (BOOST, "Boost Software License - Version 1.0"),
    (BSD_3, "endorse or promote products derived"),
    (CC0, "Statement of Purpose"),
    (OPEN_FONT, "SIL OPEN FONT LICENSE Version 1.1"),
    (UNLICENSE, "free and unencumbered software"),
    ("BSD-2-Clause", "Redistributions in binary form must"),
    ("GPL-2.0-only", "GNU GENERAL PUBLIC LICENSE"),
    ("MIT-0", "furnished to do so. THE SOFTWARE"),
    ("Zlib", "Altered source versions must be plainly marked"),
];

/// The first and last words of a licence's terms. Copyright lines lie outside them.
const BOUNDS: [(&str, &str, &str); 5] = [
    (MIT, "Permission is hereby granted", "SOFTWARE."),
    (APACHE, "Apache License", "END OF TERMS AND CONDITIONS"),
    (BOOST, "Boost Software License", "SOFTWARE."),
    (BSD_3, "Redistribution and use", "DAMAGE."),
    (OPEN_FONT, "SIL OPEN FONT LICENSE", "FONT SOFTWARE."),
];

/// The licences of an SPDX expression under which a crate is used, and the alternatives passed over.
#[derive(Default)]
pub struct Choice<'a> {
    pub taken: Vec<&'a str>,
    declined: Vec<&'a str>,
}

impl<'a> Choice<'a> {
    /// Chooses from an expression such as `(MIT OR Apache-2.0) AND Unicode-3.0`, or `MIT/Apache-2.0`.
    pub fn of(expression: &'a str) -> Self {
        let mut choice = Self::default();
        for term in expression.split(" AND ").filter(|term| !term.is_empty()) {
            let offered: Vec<&str> = term
                .split(" OR ")
                .flat_map(|names| names.split('/'))
                .map(|name| name.trim_matches(['(', ')', ' ']))
                .collect();
            let preferred = PREFERRED.into_iter().find(|name| offered.contains(name));
            let taken = preferred.unwrap_or(offered[0]);
            choice.taken.push(taken);
            choice
                .declined
                .extend(offered.iter().filter(|name| **name != taken));
        }
        choice
    }

    /// Whether whoever gets the program has to be told where the crate's source is.
    pub fn must_point_to_source(&self) -> bool {
        self.taken.contains(&MOZILLA)
    }

    /// Whether a file has to be passed on: all do but the texts of the licences passed over.
    pub fn needs(&self, text: &str) -> bool {
        let holds_any = |names: &[&str]| names.iter().any(|name| holds(text, name));
        holds_any(&self.taken) || !holds_any(&self.declined)
    }
}

/// Whether a licence's terms are missing from a crate's files. One with no known mark is taken to
/// be in them, if there are any.
pub fn is_missing(licence: &str, texts: &[String]) -> bool {
    let is_known = MARKS.iter().any(|(name, _)| *name == licence);
    texts.is_empty() || is_known && !texts.iter().any(|text| holds(text, licence))
}

/// Whether a licence gives the work away, and so asks for no notice.
pub fn is_public_domain(licence: &str) -> bool {
    [CC0, UNLICENSE].contains(&licence)
}

/// Finds each licence's standard terms in other works' files: the wording that most of them share.
pub fn standard_terms(texts: &[String]) -> BTreeMap<&'static str, String> {
    let commonest = |(licence, first, last): (&'static str, &str, &str)| {
        let mut counts = BTreeMap::new();
        let holding = texts.iter().filter(|text| holds(text, licence));
        for terms in holding.filter_map(|text| between(text, first, last)) {
            *counts.entry(terms).or_insert(0) += 1;
        }
        let (terms, _) = counts.into_iter().max_by_key(|(_, count)| *count)?;
        Some((licence, terms.to_owned()))
    };
    BOUNDS.into_iter().filter_map(commonest).collect()
}

/// A text with one space between its words, so that texts compare equal however they are wrapped.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn holds(text: &str, licence: &str) -> bool {
    let mark = MARKS.iter().find(|(name, _)| *name == licence);
    mark.is_some_and(|(_, mark)| unwrapped(text).contains(mark))
}

fn between<'a>(text: &'a str, first: &str, last: &str) -> Option<&'a str> {
    let rest = &text[text.find(first)?..];
    Some(&rest[..rest.find(last)? + last.len()])
}
