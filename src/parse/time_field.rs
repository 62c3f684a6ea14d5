//! Reads a time from a line whose shape is known. Its minute is nearly always that of the line before.

use super::header::klog_start;
use super::timestamp::{iso, syslog};
use crate::time::{Basis, SECOND, Stamp};

/// The length of each up to its minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
enum Style {
    Klog = 11,
    Syslog = 12,
    Iso = 16,
}

/// What is read of a line, from the start of its time on: the longest style, the seconds, and three digits of their fraction.
const WINDOW: usize = 23;

/// Where a time stands in every line of one shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeField {
    style: Style,
    at: u8,
    has_millis: bool,
    basis: Basis,
}

/// The last minute that was read, as text and as a time.
#[derive(Default)]
pub(crate) struct Minute {
    text: u128,
    millis: i64,
}

impl TimeField {
    /// The field at `at`, if reading it gives each of these lines of one shape its time. One of them must have no zero for a digit,
    /// or it could hide a zone or a fraction.
    pub fn find(at: usize, lines: [(&[u8], Stamp); 2]) -> Option<Self> {
        let (at, basis) = (at.try_into().ok()?, lines[0].1.basis);
        let text = lines[0].0.get(usize::from(at)..)?;
        let style = match text {
            [b'0'..=b'9', ..] => Style::Iso,
            [_, b'0'..=b'9', ..] => Style::Klog,
            _ => Style::Syslog,
        };
        let has_millis =
            matches!(text.get(style as usize + 3..)?, [b'.' | b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]);
        let field = Self { style, at, has_millis, basis };
        lines.iter().all(|&(line, time)| field.read(line, &mut Minute::default()) == Some(time)).then_some(field)
    }

    /// `None` where the line's digits make no time.
    #[inline(always)]
    pub fn read(self, line: &[u8], last: &mut Minute) -> Option<Stamp> {
        let (window, length) = (line.get(self.at.into()..)?.first_chunk::<WINDOW>()?, self.style as usize);
        let text = u128::from_le_bytes(*window.first_chunk()?)
            & match self.style {
                // Without the level's letter.
                Style::Klog => (1 << 88) - (1 << 8),
                Style::Syslog => (1 << 96) - 1,
                Style::Iso => u128::MAX,
            };
        let digit = |at: usize| i64::from(window[length + at] & 0x0f);
        let seconds = 10 * digit(1) + digit(2);
        if seconds > 60 {
            return None;
        }
        if text != last.text {
            *last = Minute { text, millis: self.whole_seconds(&window[..length + 3])?.millis - seconds * SECOND };
        }
        let millis = if self.has_millis { 100 * digit(4) + 10 * digit(5) + digit(6) } else { 0 };
        Some(Stamp { millis: last.millis + seconds * SECOND + millis, basis: self.basis })
    }

    #[inline(never)]
    fn whole_seconds(self, text: &[u8]) -> Option<Stamp> {
        match self.style {
            Style::Klog => klog_start(text).map(|(.., time)| time),
            Style::Syslog => syslog(text).ok().map(|(_, time)| time),
            Style::Iso => iso(text).ok().map(|(_, time)| time),
        }
    }
}
