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

/// Where a time stands in every line of one shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeField {
    style: Style,
    at: u8,
    has_millis: bool,
    /// Where the time's last six bytes start, if they hold a zone such as `+02:00`. Else zero.
    zone_at: u8,
    basis: Basis,
}

/// The last minute that was read, as text and as a time.
#[derive(Default)]
pub(crate) struct Minute {
    text: u128,
    zone: [u8; 6],
    millis: i64,
}

impl TimeField {
    /// The field at `at`, if reading it gives each of these lines of one shape its time. One of them must have no zero for a digit,
    /// or it could hide a zone or a fraction.
    pub fn find(at: usize, lines: [(&[u8], Stamp); 2]) -> Option<Self> {
        let text = lines[0].0.get(at..)?;
        let style = match text {
            [b'0'..=b'9', ..] => Style::Iso,
            [_, b'0'..=b'9', ..] => Style::Klog,
            _ => Style::Syslog,
        };
        let fraction = text.get(style as usize + 3..)?;
        let has_millis = matches!(fraction, [b'.' | b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]);
        let end = if style == Style::Iso { at + text.len() - iso(text).ok()?.0.len() } else { 0 };
        let has_offset = matches!(lines[0].0[..end], [.., b'+' | b'-', _, _, b':', _, _] | [.., b'+' | b'-', _, _, _, _]);
        let zone_at = if has_offset { (end - 6).try_into().ok()? } else { 0 };
        let field = Self { style, at: at.try_into().ok()?, has_millis, zone_at, basis: lines[0].1.basis };
        lines.iter().all(|&(line, time)| field.read(line, &mut Minute::default()) == Some(time)).then_some(field)
    }

    /// `None` where the line's digits make no time.
    #[inline(always)]
    pub fn read(self, line: &[u8], last: &mut Minute) -> Option<Stamp> {
        let time = line.get(self.at.into()..)?;
        let text = u128::from_le_bytes(*time.first_chunk()?)
            & match self.style {
                // Without the level's letter.
                Style::Klog => (1 << 88) - (1 << 8),
                Style::Syslog => (1 << 96) - 1,
                Style::Iso => u128::MAX,
            };
        let digits = time.get(self.style as usize + 1..)?.first_chunk::<6>()?.map(|digit| i64::from(digit & 0x0f));
        let seconds = 10 * digits[0] + digits[1];
        if seconds > 60 {
            return None;
        }
        let zone = if self.zone_at == 0 { [0; 6] } else { *line.get(self.zone_at.into()..)?.first_chunk()? };
        if text != last.text || zone != last.zone {
            *last = Minute { text, zone, millis: self.whole_seconds(time)? - seconds * SECOND };
        }
        let millis = if self.has_millis { 100 * digits[3] + 10 * digits[4] + digits[5] } else { 0 };
        Some(Stamp { millis: last.millis + seconds * SECOND + millis, basis: self.basis })
    }

    #[inline(never)]
    fn whole_seconds(self, text: &[u8]) -> Option<i64> {
        let time = match self.style {
            Style::Klog => klog_start(text)?.2,
            Style::Syslog => syslog(text).ok()?.1,
            Style::Iso => iso(text).ok()?.1,
        };
        Some(time.millis - time.millis.rem_euclid(SECOND))
    }
}
