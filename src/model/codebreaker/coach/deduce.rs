//! Listing the fitting codes of a large board by deduction and backtracking. This alone proves things.

use super::budget::Budget;
use super::fact::{Domains, letter_counts};
use crate::model::codebreaker::{Board, Clue, Code, Letter, MOST_LETTERS};

/// The work of one listing.
pub const WORK: u64 = 45_000_000;

/// What is known when the budget ends before the list does.
pub struct Partial {
    pub domains: Domains,
    pub found: Vec<Code>,
}

/// Every code that fits, in order.
pub fn list(board: Board, clues: &[Clue], budget: Budget) -> Result<Vec<Code>, Box<Partial>> {
    let counts = clues
        .iter()
        .map(|clue| letter_counts(&clue.guess))
        .collect();
    let mut lister = Lister {
        board,
        clues,
        counts,
        budget,
        found: Vec::new(),
    };
    let mut domains = Domains::open(board);
    if lister.tighten(&mut domains).0 && lister.branch(domains).is_none() {
        return Err(Box::new(Partial {
            domains,
            found: lister.found,
        }));
    }
    lister.found.sort();
    Ok(lister.found)
}

struct Lister<'a> {
    board: Board,
    clues: &'a [Clue],
    /// How many times each clue's guess has each letter.
    counts: Vec<[u8; MOST_LETTERS]>,
    budget: Budget,
    found: Vec<Code>,
}

impl Lister<'_> {
    /// Splits the possibilities in two and searches both, or gives `None` when the budget ends.
    fn branch(&mut self, domains: Domains) -> Option<()> {
        let (mut taken, mut refused) = (domains, domains);
        let mentions = |letter: &usize| {
            self.counts
                .iter()
                .filter(|counts| counts[*letter] > domains.fewest[*letter])
                .count()
        };
        let open_letters = (0..self.board.letters())
            .filter(|letter| domains.fewest[*letter] < domains.most[*letter]);
        let open_places =
            (0..self.board.length()).filter(|place| !domains.places[*place].is_power_of_two());
        // Which letters are in the code is the smaller question, and it settles every "present" count.
        if let Some(letter) = open_letters.max_by_key(mentions) {
            taken.fewest[letter] += 1;
            refused.most[letter] = domains.fewest[letter];
        } else if let Some(place) =
            open_places.min_by_key(|place| domains.places[*place].count_ones())
        {
            let bit = 1 << domains.places[place].trailing_zeros();
            taken.places[place] = bit;
            refused.places[place] &= !bit;
        } else {
            self.found.push(
                domains.places[..self.board.length()]
                    .iter()
                    .map(|bit| bit.trailing_zeros() as Letter)
                    .collect(),
            );
            return Some(());
        }
        for mut half in [taken, refused] {
            let (possible, passes) = self.tighten(&mut half);
            let (length, letters) = (self.board.length(), self.board.letters());
            self.budget.spend(
                passes * (length * letters + self.clues.len() * (2 * length + 3 * letters) + 100),
            )?;
            if possible {
                self.branch(half)?;
            }
        }
        Some(())
    }

    /// Applies every rule until none changes anything. Says whether a code is still possible, and
    /// how many passes it took.
    fn tighten(&self, domains: &mut Domains) -> (bool, usize) {
        let mut passes = 0;
        loop {
            let before = *domains;
            passes += 1;
            let possible = self.pass(domains).is_some();
            if !possible || *domains == before {
                return (possible, passes);
            }
        }
    }

    fn pass(&self, domains: &mut Domains) -> Option<()> {
        let length = self.board.length() as u8;
        for (clue, counts) in self.clues.iter().zip(&self.counts) {
            let (exact, present) = (
                clue.feedback.exact,
                clue.feedback.exact.saturating_add(clue.feedback.misplaced),
            );
            cells(
                &mut domains.places,
                clue.guess.iter().copied(),
                (exact, exact),
            )?;
            self.shared(domains, counts, present)?;
        }
        self.shared(domains, &[length; MOST_LETTERS], length)?;
        for letter in 0..self.board.letters() {
            let bounds = (domains.fewest[letter], domains.most[letter]);
            let column = std::iter::repeat_n(letter as Letter, self.board.length());
            (domains.fewest[letter], domains.most[letter]) =
                cells(&mut domains.places, column, bounds)?;
        }
        domains.places[..self.board.length()]
            .iter()
            .all(|place| *place != 0)
            .then_some(())
    }

    /// The rule that the code shares exactly `present` letters with a row that has these counts.
    fn shared(
        &self,
        domains: &mut Domains,
        counts: &[u8; MOST_LETTERS],
        present: u8,
    ) -> Option<()> {
        let sum = |bounds: &[u8; MOST_LETTERS]| {
            bounds
                .iter()
                .zip(counts)
                .map(|(a, b)| u16::from(*a.min(b)))
                .sum::<u16>()
        };
        let spare = u16::from(present).checked_sub(sum(&domains.fewest))?;
        let slack = sum(&domains.most).checked_sub(present.into())?;
        // The code's other letters are those that it has more often than the row.
        let beyond: u16 = domains
            .fewest
            .iter()
            .zip(counts)
            .map(|(a, b)| u16::from(a.saturating_sub(*b)))
            .sum();
        let others = (self.board.length() as u16).checked_sub(u16::from(present) + beyond)? as u8;
        let (spare, slack) = (spare as u8, slack.min(64) as u8);
        for ((fewest, most), count) in domains.fewest.iter_mut().zip(&mut domains.most).zip(counts)
        {
            let ceiling = *fewest + spare;
            let ceiling = if ceiling < *count {
                ceiling
            } else {
                (*fewest).max(*count) + others
            };
            *fewest = (*fewest).max((*most).min(*count).saturating_sub(slack));
            *most = (*most).min(ceiling);
        }
        Some(())
    }
}

/// The rule that between `fewest` and `most` places hold the letter given for them. Returns those
/// bounds tightened.
fn cells(
    places: &mut [u32],
    letters: impl Iterator<Item = Letter> + Clone,
    (fewest, most): (u8, u8),
) -> Option<(u8, u8)> {
    let (mut sure, mut possible) = (0, 0);
    for (place, letter) in places.iter().zip(letters.clone()) {
        sure += u8::from(*place == 1 << letter);
        possible += (place >> letter & 1) as u8;
    }
    let bounds = (fewest.max(sure), most.min(possible));
    if sure < possible && (sure == most || possible == fewest) {
        for (place, letter) in places
            .iter_mut()
            .zip(letters)
            .filter(|(place, letter)| **place >> letter & 1 == 1)
        {
            *place = if sure == most && *place != 1 << letter {
                *place & !(1 << letter)
            } else {
                1 << letter
            };
        }
    }
    (bounds.0 <= bounds.1).then_some(bounds)
}
