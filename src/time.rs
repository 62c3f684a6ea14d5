//! Times as logs give them. This is the only module that may use chrono.

use std::fmt::Write;

use chrono::{DateTime, Datelike};
use serde::{Deserialize, Serialize};

pub(crate) const SECOND: i64 = 1000;
pub(crate) const MINUTE: i64 = 60 * SECOND;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;
const HALF_YEAR: i64 = 183 * DAY;

/// Yearless times are kept in a leap year, so that 29 February has a place.
const PLACEHOLDER_YEAR: i32 = 2000;
const PLACEHOLDER_LEAP_DAY: i64 = 951_782_400 * SECOND;

/// How much of a time the input gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Basis {
    /// Date, time and zone.
    Exact,
    /// Date and time in an unknown zone.
    Zoneless,
    /// Month, day and time, as in klog and the journal.
    Yearless,
    /// Relative to when the command ran, as in the Age column. Never positive.
    Age,
    /// Since boot, as in dmesg.
    Uptime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub millis: i64,
    pub basis: Basis,
}

impl Stamp {
    pub fn exact(millis: i64) -> Self {
        Self { millis, basis: Basis::Exact }
    }

    pub fn ago(millis: i64) -> Self {
        Self { millis: -millis, basis: Basis::Age }
    }

    /// `offset` is the zone's distance east of UTC; `None` when the text names no zone.
    #[inline(always)]
    pub fn dated(year: i32, month: u32, day: u32, time_of_day: i64, offset: Option<i64>) -> Option<Self> {
        let millis = midnight(year, month, day)? + time_of_day - offset.unwrap_or(0);
        Some(Self { millis, basis: if offset.is_some() { Basis::Exact } else { Basis::Zoneless } })
    }

    #[inline(always)]
    pub fn yearless(month: u32, day: u32, time_of_day: i64) -> Option<Self> {
        Some(Self { millis: midnight(PLACEHOLDER_YEAR, month, day)? + time_of_day, basis: Basis::Yearless })
    }

    /// Seconds, milliseconds, microseconds or nanoseconds since 1970, told apart by size.
    pub fn from_epoch(number: f64) -> Option<Self> {
        [1e3, 1.0, 1e-3, 1e-6]
            .into_iter()
            .map(|scale| number * scale)
            .find(|millis| (1e12..1e13).contains(millis))
            .map(|millis| Self::exact(millis as i64))
    }

    pub fn is_dated(self) -> bool {
        matches!(self.basis, Basis::Exact | Basis::Zoneless)
    }

    /// Milliseconds from `earlier` to `self`, where the two can be compared.
    #[inline]
    pub fn since(self, earlier: Self) -> Option<i64> {
        let gap = self.millis - earlier.millis;
        match (self.basis, earlier.basis) {
            (Basis::Yearless, Basis::Yearless) => {
                // The shorter way round the calendar crosses New Year correctly.
                if gap.abs() > HALF_YEAR {
                    return Some(gap - gap.signum() * 366 * DAY);
                }
                // Three years in four have no leap day between the two.
                let (low, high) = (self.millis.min(earlier.millis), self.millis.max(earlier.millis));
                let spans_leap_day = low < PLACEHOLDER_LEAP_DAY && high >= PLACEHOLDER_LEAP_DAY + DAY;
                Some(if spans_leap_day { gap - gap.signum() * DAY } else { gap })
            }
            (this, that) if this == that || (self.is_dated() && earlier.is_dated()) => Some(gap),
            _ => None,
        }
    }

    /// Whether [`Self::since`] is above zero.
    #[inline(always)]
    pub fn is_after(self, other: Self) -> bool {
        if self.is_in_line_with(other) { self.millis > other.millis } else { self.is_far_after(other) }
    }

    /// Whether their numbers alone tell which of the two is later.
    #[inline(always)]
    fn is_in_line_with(self, other: Self) -> bool {
        self.basis == other.basis && (self.basis != Basis::Yearless || (self.millis - other.millis).abs() <= HALF_YEAR)
    }

    #[cold]
    fn is_far_after(self, other: Self) -> bool {
        self.since(other).is_some_and(|gap| gap > 0)
    }

    /// This yearless time in the years before, of and after `anchor`.
    pub fn in_years_around(self, anchor: Self) -> impl Iterator<Item = Self> {
        let date = |stamp: Self| DateTime::from_timestamp_millis(stamp.millis).map(|time| time.date_naive());
        let day = date(anchor).zip(date(self)).map(|(anchor, own)| (anchor.year(), own.month(), own.day()));
        (-1..=1).filter_map(move |step| {
            let (year, month, day) = day?;
            Self::dated(year + step, month, day, self.millis.rem_euclid(DAY), None)
        })
    }

    /// The zone that this local time is in, if `exact` is the same moment.
    pub fn zone_given(self, exact: Self) -> Option<i64> {
        let offset = match (self.basis, exact.basis) {
            (Basis::Zoneless, Basis::Exact) => self.millis - exact.millis,
            (Basis::Yearless, Basis::Exact) => {
                self.in_years_around(exact).map(|local| local.millis - exact.millis).min_by_key(|gap| gap.abs())?
            }
            _ => return None,
        };
        nearest_zone(offset, MINUTE)
    }

    /// RFC 3339, where the year is known. An unknown zone is written `-00:00`, the RFC's mark for that.
    pub fn to_rfc3339(self) -> Option<String> {
        let zone = match self.basis {
            Basis::Exact => "Z",
            Basis::Zoneless => "-00:00",
            _ => return None,
        };
        let whole_seconds = DateTime::from_timestamp(self.millis.div_euclid(SECOND), 0)?.naive_utc();
        let mut text = String::with_capacity(25);
        write!(text, "{whole_seconds:?}{zone}").ok().map(|()| text)
    }

    /// The time in words for a reader, saying no more than the input did.
    pub fn describe(self) -> String {
        let formatted =
            |layout| DateTime::from_timestamp_millis(self.millis).map(|time| time.format(layout).to_string());
        match self.basis {
            Basis::Exact => formatted("%Y-%m-%d %H:%M:%S UTC").unwrap_or_default(),
            Basis::Zoneless => formatted("%Y-%m-%d %H:%M:%S").unwrap_or_default(),
            Basis::Yearless => formatted("%b %-d %H:%M:%S").unwrap_or_default(),
            Basis::Age => format!("{} ago", describe_span(-self.millis)),
            Basis::Uptime => format!("{} after boot", describe_span(self.millis)),
        }
    }
}

/// Nearly every line has a date, so this is plain arithmetic; a test holds it to the library's calendar.
#[inline(always)]
fn midnight(year: i32, month: u32, day: u32) -> Option<i64> {
    const DAYS_BEFORE: [u32; 13] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
    const DAYS_BEFORE_1970: u32 = 719_162;
    let past = u32::try_from(year).ok().filter(|year| (1..10_000).contains(year))? - 1;
    let leap_day = u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    let before =
        |month: u32| Some(DAYS_BEFORE.get(month.checked_sub(1)? as usize)? + if month > 2 { leap_day } else { 0 });
    let of_year = before(month)? + day.checked_sub(1)?;
    let days = past * 365 + past / 4 - past / 100 + past / 400 + of_year;
    (of_year < before(month + 1)?).then(|| (i64::from(days) - i64::from(DAYS_BEFORE_1970)) * DAY)
}

/// The zone that `offset` is within `tolerance` of. Zones lie on quarter hours, up to 14 hours from UTC.
pub(crate) fn nearest_zone(offset: i64, tolerance: i64) -> Option<i64> {
    const QUARTER: i64 = 15 * MINUTE;
    let zone = (offset + QUARTER / 2).div_euclid(QUARTER) * QUARTER;
    ((offset - zone).abs() <= tolerance && zone.abs() <= 14 * HOUR).then_some(zone)
}

/// The later of two times; the first where they cannot be compared.
#[inline]
pub(crate) fn latest(a: Option<Stamp>, b: Option<Stamp>) -> Option<Stamp> {
    match (a, b) {
        (Some(this), Some(that)) if that.is_after(this) => b,
        _ => a.or(b),
    }
}

/// The earlier of two times; the first where they cannot be compared.
#[inline]
pub(crate) fn earliest(a: Option<Stamp>, b: Option<Stamp>) -> Option<Stamp> {
    match (a, b) {
        (Some(this), Some(that)) if this.is_after(that) => b,
        _ => a.or(b),
    }
}

/// Makes `first` the [earliest] of itself and `time`, and `last` the [latest] of `time` and itself.
#[inline(always)]
pub(crate) fn widen(first: &mut Option<Stamp>, last: &mut Option<Stamp>, time: Option<Stamp>) {
    #[cold]
    fn anyhow(first: &mut Option<Stamp>, last: &mut Option<Stamp>, time: Option<Stamp>) {
        (*first, *last) = (earliest(*first, time), latest(time, *last));
    }
    match (&*first, &mut *last, time) {
        (Some(start), Some(end), Some(time))
            if time.is_in_line_with(*end) && time.is_in_line_with(*start) && time.millis >= start.millis =>
        {
            end.millis = end.millis.max(time.millis);
        }
        (.., None) => {}
        _ => anyhow(first, last, time),
    }
}

/// Milliseconds from `from` to `to`, where both are known and comparable.
#[inline]
pub(crate) fn gap(from: Option<Stamp>, to: Option<Stamp>) -> Option<i64> {
    to?.since(from?)
}

/// Reads a span as kubectl prints it: `45s`, `3m57s`, `2d20h`, `2y13d`.
pub(crate) fn parse_span(text: &str) -> Option<i64> {
    // Nearly every word that is tried is none.
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut total: Option<i64> = None;
    for part in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let (digits, unit) = part.split_at_checked(part.len() - 1)?;
        let unit = match unit {
            "s" => SECOND,
            "m" => MINUTE,
            "h" => HOUR,
            "d" => DAY,
            "y" => 365 * DAY,
            _ => return None,
        };
        let amount: i64 = digits.parse().ok().filter(|amount| *amount < 1_000_000)?;
        total = Some(total.unwrap_or(0).checked_add(amount * unit)?);
    }
    total
}

pub(crate) fn describe_span(millis: i64) -> String {
    let (amount, unit) = match millis.max(0) {
        span if span >= 2 * DAY => (span / DAY, "day"),
        span if span >= 2 * HOUR => (span / HOUR, "hour"),
        span if span >= 2 * MINUTE => (span / MINUTE, "minute"),
        span => (span / SECOND, "second"),
    };
    crate::text::counted(amount.unsigned_abs(), unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widening_keeps_the_earliest_and_the_latest() {
        let stamps = [0, 1, 182, 184, 365].map(|days| {
            [Basis::Exact, Basis::Zoneless, Basis::Yearless].map(|basis| Some(Stamp { millis: days * DAY, basis }))
        });
        let times = [stamps.as_flattened(), &[None]].concat();
        for (&first, &last) in times.iter().flat_map(|first| times.iter().map(move |last| (first, last))) {
            for &time in &times {
                let mut span = (first, last);
                widen(&mut span.0, &mut span.1, time);
                assert_eq!(span, (earliest(first, time), latest(time, last)));
            }
        }
    }

    #[test]
    fn yearless_gaps_cross_new_year_and_the_end_of_february() {
        let at = |month, day, time| Stamp::yearless(month, day, time).unwrap();
        assert_eq!(at(1, 1, MINUTE).since(at(12, 31, DAY - MINUTE)), Some(2 * MINUTE));
        assert_eq!(at(3, 1, MINUTE).since(at(2, 28, DAY - MINUTE)), Some(2 * MINUTE));
        assert_eq!(at(3, 1, MINUTE).since(at(2, 29, DAY - MINUTE)), Some(2 * MINUTE));
    }

    #[test]
    fn dates_agree_with_the_library() {
        for year in [1, 1900, 1969, 1970, 2000, 2023, 2024, 2100, 9999] {
            for (month, day) in (0..14).flat_map(|month| (0..33).map(move |day| (month, day))) {
                let expected =
                    chrono::NaiveDate::from_ymd_opt(year, month, day).map(|date| i64::from(date.to_epoch_days()) * DAY);
                assert_eq!(midnight(year, month, day), expected, "{year}-{month}-{day}");
            }
        }
    }

    #[test]
    fn output_never_invents_a_year_or_zone() {
        assert_eq!(Stamp::yearless(5, 4, 0).unwrap().to_rfc3339(), None);
        assert_eq!(Stamp::dated(2031, 5, 4, HOUR, None).unwrap().to_rfc3339().unwrap(), "2031-05-04T01:00:00-00:00");
        assert_eq!(
            Stamp::dated(2031, 5, 4, HOUR, Some(2 * HOUR)).unwrap().to_rfc3339().unwrap(),
            "2031-05-03T23:00:00Z"
        );
    }

    #[test]
    fn epoch_numbers_are_read_in_any_unit() {
        for number in [1.7e9, 1.7e12, 1.7e15, 1.7e18] {
            assert_eq!(Stamp::from_epoch(number).unwrap().millis / SECOND, 1_700_000_000);
        }
        assert_eq!(Stamp::from_epoch(12.5), None);
    }

    #[test]
    fn spans_are_read_as_kubectl_prints_them() {
        assert_eq!(parse_span("3m57s"), Some(237 * SECOND));
        assert_eq!(parse_span("2d20h"), Some(68 * HOUR));
        for bad in ["", "12", "m", "5é", "<unknown>"] {
            assert_eq!(parse_span(bad), None, "{bad}");
        }
    }
}
