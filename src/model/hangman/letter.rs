//! Which characters count as the same letter, under each version of the rules.

use std::ops::RangeInclusive;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// Unicode's spacing modifier letters, such as ʼ, which count as alphabetic but are not guessed.
const MODIFIER_LETTERS: RangeInclusive<char> = '\u{2b0}'..='\u{2ff}';

/// Turkish ı. Its capital is the I that other languages use for i, so it is shown as it is.
pub const DOTLESS_I: char = 'ı';

/// Capitals that cannot be told apart, from Latin, Cyrillic and Greek.
const LOOK_ALIKES: [&str; 28] = [
    "AАΑ",
    "BВΒ",
    "CСϹ",
    "EЕΕ",
    "FϜ",
    "HНΗ",
    "IІΙӀƖǀ",
    "JЈͿ",
    "KКΚ",
    "MМΜϺ",
    "NΝ",
    "OОΟ",
    "PРΡ",
    "QԚ",
    "SЅ",
    "TТΤ",
    "WԜ",
    "XХΧ",
    "YУΥҮ",
    "ZΖ",
    "ÆӔ",
    "ÐĐƉ",
    "ƏӘ",
    "ƩΣ",
    "ƟӨΘϴ",
    "ГΓ",
    "ПΠ",
    "ФΦ",
];

/// How letters that not every keyboard has may be written in a whole word.
const PLAIN_SPELLINGS: [(char, &str); 4] = [('ß', "SS"), ('Œ', "OE"), ('Æ', "AE"), ('Ё', "Е")];

/// A version of what counts as the same letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    /// Rules 1: only Latin accents fold away, and ı is i.
    Original,
    /// Greek accents fold away too, ı is a letter of its own, and look-alikes share a key.
    Current,
}

/// The family of alphabets that a letter belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Other,
}

impl Script {
    pub fn of(letter: char) -> Self {
        match letter {
            ..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Self::Latin,
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            _ => Self::Other,
        }
    }
}

impl Lettering {
    /// The capital of a character, unless it would take two, as ß would, or be another letter's.
    pub fn capital(self, character: char) -> char {
        if character.is_ascii() {
            return character.to_ascii_uppercase();
        }
        let mut capitals = character.to_uppercase();
        match (character, capitals.next(), capitals.next()) {
            ('ẞ', ..) => 'ß',
            (DOTLESS_I, ..) if self == Self::Current => DOTLESS_I,
            (_, Some(capital), None) => capital,
            _ => character,
        }
    }

    /// The letter that reveals a character, or `None` if it is shown from the start.
    ///
    /// Ñ keeps its tilde. Outside Latin and Greek, a mark makes another letter.
    pub fn fold(self, character: char) -> Option<char> {
        if character.is_ascii() {
            return character
                .is_ascii_alphabetic()
                .then(|| character.to_ascii_uppercase());
        }
        let is_sign = matches!(character, 'ª' | 'º')
            || MODIFIER_LETTERS.contains(&character)
            || character.is_numeric();
        if !character.is_alphabetic() || is_combining_mark(character) || is_sign {
            return None;
        }
        let letter = self.capital(character);
        let base = without_marks(letter);
        let folds = (base.is_ascii_alphabetic() && letter != 'Ñ')
            || (self == Self::Current && Script::of(base) == Script::Greek);
        Some(if folds { self.capital(base) } else { letter })
    }

    /// Some letters, in a form that is the same for every accepted way of writing them.
    pub fn spelling(self, letters: impl Iterator<Item = char>) -> String {
        let mut spelling: String = letters.collect();
        if self == Self::Original {
            return spelling.replace('ß', "SS");
        }
        for (letter, plain) in PLAIN_SPELLINGS {
            spelling = spelling.replace(letter, plain);
        }
        spelling.chars().map(shape).collect()
    }
}

/// The letter that reveals a character in a new game.
pub fn fold(character: char) -> Option<char> {
    Lettering::Current.fold(character)
}

/// One letter that stands for all those that look like this one.
pub fn shape(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let group = LOOK_ALIKES.iter().find(|group| group.contains(letter));
    group
        .and_then(|group| group.chars().next())
        .unwrap_or(letter)
}

/// The character that is left when any accents and other marks are taken off.
fn without_marks(character: char) -> char {
    let mut base = None;
    decompose_canonical(character, |part| {
        base.get_or_insert(part);
    });
    base.unwrap_or(character)
}
