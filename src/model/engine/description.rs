//! What shared code needs to know about a game, so that it never asks which game it has.

use std::ops::RangeInclusive;

use super::Difficulty;

/// The facts in which games differ outside their rules.
#[derive(Debug)]
pub struct Description {
    /// The game's name in commands, JSON and file names.
    pub key: &'static str,
    /// The difficulties on offer, easiest first. Records has a page for each.
    pub difficulties: &'static [Difficulty],
    pub tie_break: TieBreak,
    /// The measures that the records chart always has bars for.
    pub chart_range: RangeInclusive<u32>,
    /// Whether lost games count in the chart and in the mean.
    pub measures_losses: bool,
    /// Whether rankings show each game's odds in place of its time.
    pub has_odds: bool,
    /// Whether finished games are given an accuracy.
    pub has_accuracy: bool,
    /// Milliseconds between the steps of a replay.
    pub replay_pause: u32,
    /// Whether pieces glide from step to step, so that a replay needs frames in between.
    pub glides: bool,
}

/// Which of two games with the same score ranks higher.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TieBreak {
    /// The one that took less time.
    Faster,
    /// The one with more in reserve, and then the one whose player's name comes first.
    ReserveThenName,
}
