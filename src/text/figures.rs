//! Numbers, times and dates as each language writes them.

use super::Text;
use crate::text::tr;

/// How many numbers a list spells out before its ellipsis.
const MOST_LISTED: usize = 6;

impl Text {
    /// A number with one decimal.
    pub fn decimal(self, number: f64) -> String {
        format!("{number:.1}").replace('.', &tr!(self, "decimal-mark"))
    }

    /// A place in an order: 1st, 22nd.
    pub fn ordinal(self, place: usize) -> String {
        let is_teen = (11..=19).contains(&(place % 100));
        let last_digit = if is_teen { 0 } else { place % 10 };
        tr!(self, "ordinal", n = place, digit = last_digit)
    }

    /// Minutes and seconds.
    pub fn duration(self, milliseconds: u64) -> String {
        format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
    }

    /// The local date of a time in milliseconds since 1970.
    pub fn date(self, milliseconds: i64) -> String {
        let date = jiff::Timestamp::from_millisecond(milliseconds)
            .unwrap_or_default()
            .to_zoned_datetime(jiff::tz::TimeZone::system());
        let months = tr!(self, "months");
        format!(
            "{} {} {}",
            date.day(),
            months
                .split(' ')
                .nth(date.month() as usize - 1)
                .unwrap_or_default(),
            date.year()
        )
    }

    /// "1, 2 and 5", or the first few and an ellipsis.
    pub fn numbers(self, numbers: &[usize]) -> String {
        let words: Vec<_> = numbers
            .iter()
            .take(MOST_LISTED)
            .map(usize::to_string)
            .collect();
        match &words[..] {
            _ if numbers.len() > words.len() => words.join(", ") + "…",
            [first @ .., last] if !first.is_empty() => {
                tr!(self, "list-and", first = first.join(", "), last = last)
            }
            _ => words.concat(),
        }
    }
}
