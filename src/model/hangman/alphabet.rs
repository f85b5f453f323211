//! The letters of the on-screen keyboard: all that a list needs, and no hint of the word.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::builtin;
use super::letter::{Script, fold, shape};
use super::word::Word;
use crate::model::engine::Dice;
use crate::model::language::Language;

/// The most keys that a board shows.
pub const MOST_KEYS: usize = 96;

/// How many neighbours in Unicode hide a letter of a script that has no rows here.
const DECOY_BLOCK: u32 = 32;
/// Keys in a row of those that no real keyboard here places.
const EXTRA_ROW: usize = 12;
/// With more rows than this, all keys flow into long rows instead.
const MOST_ROWS: usize = 5;
const LONG_ROW: usize = 20;

const LATIN: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"];
const CYRILLIC: [&str; 3] = ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮЁ"];
const GREEK: [&str; 3] = ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"];
/// Rarer letters that appear together when a lone word needs one of them.
const COMPANIONS: [&str; 2] = ["ßÆØŒÐÞŁĐı", "ІЇЄҐЎЂЈЉЊЋЏ"];

/// The keyboard for `word`, drawn from a list that uses these letters.
///
/// It has only the word's own scripts, since those of a mixed list share many shapes.
pub fn keys(used: &BTreeSet<char>, word: &Word, language: Language, dice: &mut Dice) -> String {
    let scripts: BTreeSet<_> = word.letters().map(Script::of).collect();
    let mut keys = used.clone();
    keys.retain(|letter| scripts.contains(&Script::of(*letter)));
    // Ñ has its place in the Latin rows, but only a language's own alphabet brings it in.
    for layout in [LATIN, CYRILLIC, GREEK].map(|rows| rows.concat()) {
        if layout.chars().any(|letter| keys.contains(&letter)) {
            keys.extend(layout.chars().filter(|letter| *letter != 'Ñ'));
        }
    }
    let alphabet: Vec<char> = builtin::conventions(language)
        .alphabet
        .chars()
        .filter_map(fold)
        .collect();
    if alphabet.iter().any(|letter| keys.contains(letter)) {
        keys.extend(alphabet);
    }
    if keys.len() > MOST_KEYS {
        // A script with thousands of letters gets the word's own among decoys.
        let own: BTreeSet<char> = word.letters().collect();
        let mut decoys: Vec<char> = keys.difference(&own).copied().collect();
        dice.shuffle(&mut decoys);
        keys = own;
        keys.extend(decoys.into_iter().take(MOST_KEYS - keys.len()));
    }
    without_look_alikes(keys, word).into_iter().collect()
}

/// Keeps one key of each shape: the one in the script of most of the word, if there is one.
fn without_look_alikes(keys: BTreeSet<char>, word: &Word) -> BTreeSet<char> {
    let letters_in_its_script = |key: &char| {
        let scripts = word.letters().map(Script::of);
        scripts.filter(|own| *own == Script::of(*key)).count()
    };
    let mut keys = Vec::from_iter(keys);
    keys.sort_by_cached_key(|key| Reverse(letters_in_its_script(key)));
    let mut shapes = BTreeSet::new();
    keys.retain(|key| shapes.insert(shape(*key)));
    keys.into_iter().collect()
}

/// The letters of a word that has no list to hide in, among enough others to give nothing away.
pub fn with_decoys(word: &Word) -> BTreeSet<char> {
    let mut letters = BTreeSet::new();
    for letter in word.letters() {
        letters.insert(letter);
        if LATIN.concat().contains(letter) {
            letters.insert('Ñ');
        } else if let Some(group) = COMPANIONS.iter().find(|group| group.contains(letter)) {
            letters.extend(group.chars());
        } else if !CYRILLIC.concat().contains(letter) && !GREEK.concat().contains(letter) {
            let block = u32::from(letter) / DECOY_BLOCK * DECOY_BLOCK;
            letters.extend(
                (block..block + DECOY_BLOCK)
                    .filter_map(char::from_u32)
                    .filter_map(fold),
            );
        }
    }
    letters
}

/// Lays keys out as on a real keyboard, with any others in rows below.
pub fn keyboard_rows(keys: &str) -> Vec<Vec<char>> {
    let layouts = [LATIN, CYRILLIC, GREEK].concat();
    let present = |row: &&str| {
        row.chars()
            .filter(|key| keys.contains(*key))
            .collect::<Vec<_>>()
    };
    let mut rows: Vec<_> = layouts
        .iter()
        .map(present)
        .filter(|row| !row.is_empty())
        .collect();
    let others: Vec<char> = keys
        .chars()
        .filter(|key| !layouts.iter().any(|row| row.contains(*key)))
        .collect();
    rows.extend(others.chunks(EXTRA_ROW).map(<[char]>::to_vec));
    if rows.len() > MOST_ROWS {
        rows.concat()
            .chunks(LONG_ROW)
            .map(<[char]>::to_vec)
            .collect()
    } else {
        rows
    }
}
