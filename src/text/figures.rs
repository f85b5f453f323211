//! Numbers, times and dates as each language writes them.

use jiff::tz::TimeZone;

use super::Text;
use crate::external::calendar;
use crate::model::engine::Date;
use crate::text::tr;

/// How many numbers a list spells out before its ellipsis.
const MOST_NUMBERS: usize = 6;
/// How many items a sentence spells out, unless that would leave only one unsaid.
const MOST_ITEMS: usize = 10;

impl Text {
    /// A number with one decimal.
    pub fn decimal(self, number: f64) -> String {
        format!("{number:.1}").replace('.', &tr!(self, "decimal-mark"))
    }

    /// What the language's spreadsheets expect between cells: a comma, unless numbers have one.
    pub fn csv_separator(self) -> u8 {
        if tr!(self, "decimal-mark") == "," {
            b';'
        } else {
            b','
        }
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
        self.calendar_date(local_time(milliseconds).date())
    }

    /// The same with its local time, to the second.
    pub fn date_and_time(self, milliseconds: i64) -> String {
        let local = local_time(milliseconds);
        format!(
            "{}, {:02}:{:02}:{:02}",
            self.calendar_date(local.date()),
            local.hour(),
            local.minute(),
            local.second()
        )
    }

    /// The date of a game of the day.
    pub fn day(self, date: Date) -> String {
        self.calendar_date(calendar::to_calendar(date))
    }

    fn calendar_date(self, date: jiff::civil::Date) -> String {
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
            .take(MOST_NUMBERS)
            .map(usize::to_string)
            .collect();
        if numbers.len() > words.len() {
            return words.join(", ") + "…";
        }
        self.list(words)
    }

    /// "A, B and C", or many and that there are more.
    pub(super) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.joined(items, |first, last| {
            tr!(self, "list-and", first = first, last = last)
        })
    }

    /// Items between commas, with the last put on by `join_last`.
    pub(super) fn joined(
        self,
        items: impl IntoIterator<Item = String>,
        join_last: impl Fn(String, &String) -> String,
    ) -> String {
        let items: Vec<_> = items.into_iter().collect();
        match &items[..] {
            _ if items.len() > MOST_ITEMS + 1 => {
                tr!(
                    self,
                    "list-more",
                    first = items[..MOST_ITEMS].join(", "),
                    n = items.len() - MOST_ITEMS
                )
            }
            [first @ .., last] if !first.is_empty() => join_last(first.join(", "), last),
            _ => items.concat(),
        }
    }
}

fn local_time(milliseconds: i64) -> jiff::ZonedDateTime {
    let time = jiff::Timestamp::from_millisecond(milliseconds).unwrap_or_default();
    time.to_zoned_datetime(TimeZone::system())
}
