//! A word written from memory, and how it differs from the right one.

use super::input::{is_control, shorten, tidy};

/// How many characters are kept of what is typed, which is well past the longest word.
const LONGEST: usize = 80;

/// What a pupil wrote for a word. Accents count, and letter case does not.
#[derive(Debug, Clone, PartialEq)]
pub struct Spelling {
    word: String,
    typed: String,
}

/// A place in the two words, set one over the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// `None` where a character was left out.
    pub typed: Option<char>,
    /// `None` where one too many was written.
    pub right: Option<char>,
}

impl Place {
    pub fn is_right(self) -> bool {
        self.typed.map(plain) == self.right.map(plain)
    }
}

/// One character for all that are the same in writing by hand.
fn plain(character: char) -> char {
    match character {
        '’' | '‘' | 'ʼ' => '\'',
        '‐' | '‑' | '–' => '-',
        // Greek has two small sigmas and one capital.
        'ς' => 'σ',
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

impl Spelling {
    /// `None` if nothing has been written.
    pub fn new(word: &str, typed: &str) -> Option<Self> {
        let typed = tidy(&shorten(typed.trim(), LONGEST)).replace(is_control, "");
        (!typed.is_empty()).then(|| Self {
            word: word.to_owned(),
            typed,
        })
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn is_right(&self) -> bool {
        self.typed
            .chars()
            .map(plain)
            .eq(self.word.chars().map(plain))
    }

    /// The two words lined up, with as few wrong places as can be.
    pub fn places(&self) -> Vec<Place> {
        let typed: Vec<char> = self.typed.chars().collect();
        let right: Vec<char> = self.word.chars().collect();
        // `fewest[t][r]` is the fewest wrong places from those positions on.
        let mut fewest = vec![vec![0; right.len() + 1]; typed.len() + 1];
        // The best of three places: a character of each word, one left out, or one too many.
        let best_step =
            |fewest: &[Vec<usize>], t: usize, r: usize| {
                let (typed, right) = (typed.get(t).copied(), right.get(r).copied());
                let places = [(typed, right), (None, right), (typed, None)];
                let steps = places.into_iter().filter(|pair| *pair != (None, None)).map(
                    |(typed, right)| {
                        let place = Place { typed, right };
                        let (t, r) = (
                            t + usize::from(typed.is_some()),
                            r + usize::from(right.is_some()),
                        );
                        (usize::from(!place.is_right()) + fewest[t][r], place, (t, r))
                    },
                );
                steps.min_by_key(|(wrong, ..)| *wrong)
            };
        for t in (0..=typed.len()).rev() {
            for r in (0..=right.len()).rev() {
                fewest[t][r] = best_step(&fewest, t, r).map_or(0, |(wrong, ..)| wrong);
            }
        }

        let (mut places, mut at) = (Vec::new(), (0, 0));
        while let Some((_, place, next)) = best_step(&fewest, at.0, at.1) {
            places.push(place);
            at = next;
        }
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The typed word over the right one, with `_` for a gap and brackets round each wrong place.
    fn lined_up(word: &str, typed: &str) -> [String; 2] {
        let places = Spelling::new(word, typed).unwrap().places();
        let line = |side: fn(&Place) -> Option<char>| {
            let shown = |place: &Place| match side(place).unwrap_or('_') {
                character if place.is_right() => character.to_string(),
                character => format!("[{character}]"),
            };
            places.iter().map(shown).collect()
        };
        [line(|place| place.typed), line(|place| place.right)]
    }

    #[test]
    fn accents_count_and_case_spaces_and_the_kind_of_apostrophe_do_not() {
        let is_right = |word, typed| Spelling::new(word, typed).unwrap().is_right();
        assert!(is_right("CAMIÓN", " camio\u{301}n "));
        assert!(is_right("o’clock", "O'clock"));
        assert!(is_right("oso polar", "oso   polar"));
        assert!(!is_right("camión", "camion"));
        assert!(!is_right("niño", "nino"));
        assert!(!is_right("sol", "soles"));
        assert_eq!(Spelling::new("sol", " \u{1b}"), None);
    }

    #[test]
    fn only_the_places_that_differ_are_marked() {
        assert_eq!(lined_up("hormiga", "ormiga"), ["[_]ormiga", "[h]ormiga"]);
        assert_eq!(
            lined_up("vergüenza", "Berguenza"),
            ["[B]erg[u]enza", "[v]erg[ü]enza"]
        );
        assert_eq!(lined_up("árbol", "hárbol"), ["[h]árbol", "[_]árbol"]);
        assert_eq!(lined_up("Sol", "sol"), ["sol", "Sol"]);
    }
}
