//! Seeded chance that gives the same rolls on every computer and in every release.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A stream of rolls.
///
/// Only the generator's raw output comes from `rand`, whose ranges and shuffles change between
/// versions and would break recordings.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Sixty-four random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A fair roll in `0..sides`; 0 when there are no sides.
    pub fn below(&mut self, sides: usize) -> usize {
        let sides = sides.max(1) as u64;
        let unfair = sides.wrapping_neg() % sides;
        loop {
            let bits = self.bits();
            if bits >= unfair {
                return (bits % sides) as usize;
            }
        }
    }

    /// A fair roll within a range, both ends included.
    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below((range.end() - range.start()) as usize + 1) as u32
    }

    /// True `chance` times in a hundred.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.within(0..=99) < chance
    }

    /// One of a fixed set of options.
    pub fn pick<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[self.below(N)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values come from a separate implementation of SplitMix64 and xoshiro256++.
    #[test]
    fn rolls_are_pinned() {
        let mut dice = Dice::new(1);
        assert_eq!(dice.bits(), 14_971_601_782_005_023_387);
        let rolls: Vec<_> = (0..6).map(|_| dice.below(100)).collect();
        assert_eq!(rolls, [65, 44, 70, 80, 85, 23]);
    }

    #[test]
    fn ranges_include_both_ends() {
        let mut dice = Dice::new(2);
        let lives: Vec<_> = (0..2000).map(|_| dice.within(200..=300)).collect();
        assert_eq!(lives.iter().min(), Some(&200));
        assert_eq!(lives.iter().max(), Some(&300));
        assert!((0..500).all(|_| dice.percent(100) && !dice.percent(0)));
    }
}
