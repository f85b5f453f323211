//! Both languages have every phrase, and the code asks for no other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::model::codebreaker::coach::Count;
use crate::model::language::Language;

/// Each phrase's id and the variables in it.
fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut phrases, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
            assert!(
                phrases.insert(id, BTreeSet::new()).is_none(),
                "{id} is defined twice"
            );
        }
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split([' ', '}']).next());
        phrases
            .get_mut(id)
            .into_iter()
            .for_each(|known| known.extend(variables.clone()));
    }
    phrases
}

fn sources(folder: &Path) -> String {
    let read = |entry: std::fs::DirEntry| match entry.path() {
        path if path.is_dir() => sources(&path),
        path => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().flatten().map(read).collect()
}

#[test]
fn both_languages_have_the_same_phrases_and_variables() {
    PHRASES
        .iter()
        .for_each(|source| assert!(FluentResource::try_new(source.to_string()).is_ok()));
    let [english, spanish] = PHRASES.map(outline);
    let differing: Vec<_> = english
        .keys()
        .chain(spanish.keys())
        .filter(|id| english.get(*id) != spanish.get(*id))
        .collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_phrase_is_used_and_every_one_asked_for_exists() {
    let (code, phrases) = (sources(Path::new("src")), outline(PHRASES[0]));
    let built = |id: &str| {
        id.match_indices('-')
            .any(|(end, _)| code.contains(&format!("\"{}{{", &id[..=end])))
    };
    let unused: Vec<_> = phrases
        .keys()
        .filter(|id| !code.contains(&format!("\"{id}\"")) && !built(id))
        .collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
    let literal = |call: &'_ str| {
        Some(
            call.split_once(',')?
                .1
                .trim_start()
                .strip_prefix('"')?
                .split('"')
                .next()?
                .to_owned(),
        )
    };
    let missing: Vec<_> = code
        .split(concat!("tr!", "("))
        .skip(1)
        .filter_map(literal)
        .filter(|id| !phrases.contains_key(id.as_str()))
        .collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn counts_are_grouped_rounded_and_marked() {
    let count = |codes, estimated| Text(Language::English).count(Count { codes, estimated });
    assert_eq!(
        [
            count(360, false),
            count(151_200, false),
            count(15_234, true)
        ],
        ["360", "151,200", "≈15,000"]
    );
    assert_eq!(
        count(403_291_461_126_605_635_584_000_000, false),
        "4.0×10²⁶"
    );
    assert_eq!(Text(Language::Spanish).numbers(&[1, 2, 5]), "1, 2 y 5");
}
