//! Reads a time from a line whose shape is known. Its minute is nearly always that of the line before.

use super::header::klog_start;
use super::timestamp::{iso, syslog};
use crate::time::{SECOND, Stamp};

/// The length of each up to its minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
enum Style {
    Klog = 11,
    Syslog = 12,
    Iso = 16,
}

/// Where a time stands in every line of one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TimeField {
    style: Style,
    at: usize,
    /// Of the sixteen bytes from there on, those up to the minute's end.
    minute_mask: u128,
    /// Of the eight bytes that start two before the seconds, the values of the seconds' digits, and of three of their fraction if there is one.
    digit_mask: u64,
    /// Where the time's last eight bytes start, if they hold a zone such as `+02:00`.
    zone_at: Option<usize>,
}

/// The last minute that was read, as text and as a time.
#[derive(Default)]
pub(crate) struct Minute {
    text: u128,
    zone: u64,
    millis: i64,
}

#[inline(always)]
fn word(line: &[u8], at: usize) -> Option<u64> {
    line.get(at..)?.first_chunk().copied().map(u64::from_le_bytes)
}

impl TimeField {
    /// The field at `at`, if reading it gives each of these lines of one shape its time. One of them must have no zero for a digit,
    /// or it could hide a zone or a fraction.
    pub fn find(at: usize, lines: [(&[u8], Stamp); 2]) -> Option<Self> {
        let (line, _) = lines[0];
        let text = line.get(at..)?;
        let (style, minute_mask) = match text {
            [b'0'..=b'9', ..] => (Style::Iso, u128::MAX),
            // Without the level's letter.
            [_, b'0'..=b'9', ..] => (Style::Klog, (1 << 88) - (1 << 8)),
            _ => (Style::Syslog, (1 << 96) - 1),
        };
        let digit_mask = match text.get(style as usize + 3..)? {
            [b'.' | b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => 0x0f0f_0f00_0f0f_0000,
            _ => 0x0f0f_0000,
        };
        let end = if style == Style::Iso { line.len() - iso(text).ok()?.0.len() } else { 0 };
        let has_offset = matches!(line[..end], [.., b'+' | b'-', _, _, b':', _, _] | [.., b'+' | b'-', _, _, _, _]);
        let field = Self { style, at, minute_mask, digit_mask, zone_at: has_offset.then(|| end - 8) };
        let reads = |&(line, time): &(&[u8], Stamp)| field.millis(line, &mut Minute::default()) == Some(time.millis);
        lines.iter().all(reads).then_some(field)
    }

    /// `None` where the line's digits make no time.
    #[inline(always)]
    pub fn millis(&self, line: &[u8], last: &mut Minute) -> Option<i64> {
        let time = line.get(self.at..)?;
        let start = time.first_chunk::<{ Style::Iso as usize + 7 }>()?;
        let text = u128::from_le_bytes(*start.first_chunk()?) & self.minute_mask;
        let digits = word(start, (self.style as usize - 1) % 16)? & self.digit_mask;
        // Each byte becomes the number that its digit and the next one make.
        let pairs = digits * 10 + (digits >> 8);
        let seconds = i64::from((pairs >> 16) as u8);
        if seconds > 60 {
            return None;
        }
        let zone = self.zone_at.map_or(Some(0), |at| Some(word(line, at)? >> 16))?;
        if text != last.text || zone != last.zone {
            *last = Minute { text, zone, millis: self.whole_seconds(time)? - seconds * SECOND };
        }
        Some(last.millis + seconds * SECOND + 10 * i64::from((pairs >> 40) as u8) + (digits >> 56) as i64)
    }

    #[inline(never)]
    fn whole_seconds(&self, text: &[u8]) -> Option<i64> {
        let time = match self.style {
            Style::Klog => klog_start(text)?.2,
            Style::Syslog => syslog(text).ok()?.1,
            Style::Iso => iso(text).ok()?.1,
        };
        Some(time.millis - time.millis.rem_euclid(SECOND))
    }
}
