//! What a program writes in front of its message.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Level;
use super::fields::{self, Field};
use super::timestamp::{self, digits, time_of_day};
use crate::text::{byte_set, starts_with_any};
use crate::time::Stamp;

/// A level or time that comes later than this many fields belongs to some payload, not to the record.
const FIELDS_SEARCHED: usize = 16;
/// Thread names and process ids may stand between a time and its level.
const WORDS_SEARCHED: usize = 4;
static ENDS_WORD: [bool; 256] = byte_set(b" \t[]|:", false);
const LONGEST_LOCATION: usize = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Format {
    /// No header: the line may continue the one before it.
    #[default]
    Bare,
    Klog,
    Json,
    Logfmt,
    /// A time or a level, then free text.
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub format: Format,
    pub level: Level,
    pub time: Option<Stamp>,
    /// Where the text that signatures see begins.
    pub message_start: usize,
    /// Where the time starts and ends, if it stands inside the message.
    pub time_span: [u16; 2],
    /// No byte from here on had a say in the format, level or time. Zero where that is not known.
    /// In klog this is where the [location](after_klog_location) starts.
    pub settled_at: u8,
}

impl Header {
    /// `line` has no envelope and no leading space. `stamped` says that a time stood in front of it.
    #[inline]
    pub fn parse(line: &[u8], stamped: bool) -> Self {
        parse(line, stamped, &mut false)
    }

    /// Where the time stands in `message`, as it does in JSON and logfmt.
    #[inline]
    pub fn time_in_message(&self, message: &[u8]) -> Option<Range<usize>> {
        let [start, end] = self.time_span.map(usize::from);
        (start < end && end <= message.len()).then_some(start..end)
    }

    /// Whether every line of the same shape has this header, [but for its time](Self::time_in). `all_ones` is such a line: with
    /// ones for digits, whatever has the form of a time is one.
    pub fn holds_for_shape(&self, line: &[u8], all_ones: &[u8], stamped: bool) -> bool {
        let mut has_read_number = false;
        let other = parse(all_ones, stamped, &mut has_read_number);
        let layout =
            |header: &Self| (header.format, header.level, header.message_start, header.time_span, header.settled_at);
        layout(self) == layout(&other)
            && self.time.is_some() == other.time.is_some()
            && !has_read_number
            && self.time.is_none_or(|time| Self::time_in(line, self.format, self.time_span) == Some(time))
    }

    /// The time of a line that is known to have this format and a time, if its digits make one.
    pub fn time_in(line: &[u8], format: Format, time_span: [u16; 2]) -> Option<Stamp> {
        let [start, end] = time_span.map(usize::from);
        match format {
            Format::Klog => klog_start(line).map(|(_, _, time)| time),
            Format::Json | Format::Logfmt => timestamp::field(line.get(start..end)?),
            Format::Text | Format::Bare => opening_time(line.get(start..)?.trim_ascii_start()).map(|(_, time)| time),
        }
    }
}

/// Sets `has_read_number` where other digits might give another level, or a time where there is none.
#[inline(always)]
fn parse(line: &[u8], stamped: bool, has_read_number: &mut bool) -> Header {
    klog(line).unwrap_or_else(|| other_than_klog(line, stamped, has_read_number))
}

fn other_than_klog(line: &[u8], stamped: bool, has_read_number: &mut bool) -> Header {
    let header = json(line, has_read_number).or_else(|| logfmt(line, has_read_number));
    let header = header.unwrap_or_else(|| text(line, stamped));
    *has_read_number |= header.time.is_none() && epoch_length(line).is_some();
    header
}

/// Where `part` stands in `line`.
fn span(line: &[u8], part: &[u8]) -> [u16; 2] {
    let start = part.as_ptr().addr().wrapping_sub(line.as_ptr().addr());
    u16::try_from(start.saturating_add(part.len())).map_or([0, 0], |end| [start as u16, end])
}

/// `E0504 10:11:12.123456`, the part of a klog header that survives any paste.
#[inline(always)]
pub(crate) fn klog_start(line: &[u8]) -> Option<(&[u8], Level, Stamp)> {
    let [letter @ (b'I' | b'W' | b'E' | b'F'), _, _, _, _, b' ', clock @ ..] = line else { return None };
    let ((_, date), (rest, time)) = (digits::<4>(&line[1..]).ok()?, time_of_day(clock).ok()?);
    Some((rest, Level::from_letter(*letter)?, Stamp::yearless(date / 100, date % 100, time)?))
}

/// Skips `       7 `, a thread's id.
#[inline(always)]
fn klog_location(rest: &[u8]) -> Option<&[u8]> {
    let id = rest.strip_prefix(b" ").or_else(|| rest.strip_prefix(b"\t"))?.trim_ascii_start();
    let after_id = &id[id.iter().position(|byte| !byte.is_ascii_digit()).filter(|&length| length > 0)?..];
    Some(after_id.strip_prefix(b" ").or_else(|| after_id.strip_prefix(b"\t"))?.trim_ascii_start())
}

/// Skips `main.go:88] `, a place in the source.
#[inline(always)]
pub(crate) fn after_klog_location(location: &[u8]) -> Option<&[u8]> {
    let end = memchr::memchr2(b']', b' ', location).filter(|end| (1..=LONGEST_LOCATION).contains(end))?;
    let message = location[end..].strip_prefix(b"]")?;
    Some(message.strip_prefix(b" ").unwrap_or(message))
}

/// Kubernetes components log their last words as a mere error.
#[inline(always)]
pub(crate) fn is_klog_farewell(message: &[u8]) -> bool {
    message.starts_with(b"\"command failed\"")
}

#[inline(always)]
fn klog(line: &[u8]) -> Option<Header> {
    let (rest, level, time) = klog_start(line)?;
    let parts = klog_location(rest).and_then(|location| Some((location, after_klog_location(location)?)));
    let (location, message) = parts.unwrap_or((line, rest));
    let (level, location) = if is_klog_farewell(message) { (Level::Fatal, line) } else { (level, location) };
    Some(Header {
        format: Format::Klog,
        level,
        time: Some(time),
        message_start: line.len() - message.len(),
        settled_at: (line.len() - location.len()).try_into().unwrap_or(0),
        ..Header::default()
    })
}

fn json(line: &[u8], has_read_number: &mut bool) -> Option<Header> {
    matches!(line.strip_prefix(b"{")?.trim_ascii_start(), [b'"', ..])
        .then(|| structured(Format::Json, line, fields::json(line), has_read_number))
}

fn logfmt(line: &[u8], has_read_number: &mut bool) -> Option<Header> {
    let header = structured(Format::Logfmt, line, fields::logfmt(line), has_read_number);
    (header.level != Level::Unstated || header.time.is_some()).then_some(header)
}

fn structured<'a>(
    format: Format,
    line: &[u8],
    fields: impl Iterator<Item = Field<'a>>,
    has_read_number: &mut bool,
) -> Header {
    let (mut level, mut implied, mut time, mut settled_at) = (None, None, None, None);
    for (key, value) in fields.take(FIELDS_SEARCHED) {
        match key {
            b"level" | b"lvl" | b"severity" | b"log.level" | b"levelname" | b"loglevel" | b"LogLevel" | b"@level"
            | b"Level" | b"L" | b"s" => {
                *has_read_number |= level.is_none() && value.first().is_some_and(u8::is_ascii_digit);
                level = level.or_else(|| level_value(value));
            }
            b"ts" | b"time" | b"timestamp" | b"@timestamp" | b"t" | b"T" | b"timeMillis" | b"epochSecond"
            | b"asctime" | b"$date" => {
                time = time.or_else(|| Some((timestamp::field(value)?, span(line, value))));
                *has_read_number |= time.is_none() && value.iter().any(u8::is_ascii_digit);
            }
            // klog's own JSON has no level: information carries a verbosity, and an error does not.
            b"v" => implied = Some(Level::Info),
            b"err" | b"error" if !matches!(value, b"" | b"null" | b"<nil>" | b"false") => {
                implied = implied.or(Some(Level::Error))
            }
            _ => {}
        }
        if level.is_some() && time.is_some() {
            let end = usize::from(span(line, value)[1]);
            settled_at = fields::settled_at(format, line, end).and_then(|at| at.try_into().ok());
            break;
        }
    }
    let (time, time_span) = time.unzip();
    Header {
        format,
        level: level.or(implied).unwrap_or_default(),
        time,
        time_span: time_span.unwrap_or_default(),
        settled_at: settled_at.unwrap_or(0),
        ..Header::default()
    }
}

fn level_value(value: &[u8]) -> Option<Level> {
    match value {
        [b'0'..=b'9', ..] => std::str::from_utf8(value).ok()?.parse().ok().map(Level::from_number),
        [letter] => Level::from_letter(*letter),
        // slog writes levels between the named ones as ERROR+2, and logr writes verbosity as Level(-4).
        _ if value.starts_with(b"Level(-") => Some(Level::Info),
        _ => Level::from_word(value.split(|byte| matches!(byte, b'+' | b'-')).next()?),
    }
}

fn bracketed_time(line: &[u8]) -> Option<(&[u8], Stamp)> {
    let (rest, time) = match line.strip_prefix(b"[") {
        Some(inner) => match timestamp::uptime(line) {
            Ok(uptime) => return Some(uptime),
            Err(_) => timestamp::dated(inner).ok()?,
        },
        None => timestamp::dated(line).ok()?,
    };
    Some((rest.strip_prefix(b"]").unwrap_or(rest), time))
}

/// zap's console encoder writes seconds since 1970, then a tab.
fn epoch_length(line: &[u8]) -> Option<usize> {
    line.strip_prefix(b"1").and_then(|_| line.iter().take(24).position(|&byte| byte == b'\t'))
}

fn opening_time(line: &[u8]) -> Option<(&[u8], Stamp)> {
    bracketed_time(line).or_else(|| {
        let (number, rest) = line.split_at(epoch_length(line)?);
        Some((rest, timestamp::field(number)?))
    })
}

fn text(line: &[u8], stamped: bool) -> Header {
    if let Some((rest, time)) = opening_time(line) {
        let rest = rest.trim_ascii_start();
        let (message_start, among_words) = (line.len() - rest.len(), level_among_words(rest));
        let level = among_words.map(|(level, _)| level).or_else(|| leading_level(rest).map(|(level, _)| level));
        return Header {
            format: Format::Text,
            level: level.unwrap_or_default(),
            time: Some(time),
            message_start,
            settled_at: among_words.and_then(|(_, read)| (message_start + read).try_into().ok()).unwrap_or(0),
            ..Header::default()
        };
    }
    if let Some((level, rest)) = leading_level(line) {
        let (after, time) = bracketed_time(rest.trim_ascii_start()).unzip();
        let time_span = after.map_or([0, 0], |after| span(line, &rest[..rest.len() - after.len()]));
        return Header { format: Format::Text, level, time, time_span, ..Header::default() };
    }
    match stamped.then(|| level_among_words(line)).flatten() {
        Some((level, _)) => Header { format: Format::Text, level, ..Header::default() },
        None => Header::default(),
    }
}

/// `ERROR ...`, `[error] ...`, `Error: ...`, `ERRO[0003] ...`, and the first words of a crash.
fn leading_level(line: &[u8]) -> Option<(Level, &[u8])> {
    let bracketed = line.strip_prefix(b"[");
    let inner = bracketed.unwrap_or(line);
    let (word, rest) = inner.split_at(inner.iter().take(12).take_while(|byte| byte.is_ascii_alphabetic()).count());
    if matches!(word, b"fatal" | b"Exception" | b"Unhandled")
        && starts_with_any(line, &["fatal error:", "Exception in thread \"main\"", "Unhandled exception"])
    {
        return Some((Level::Fatal, rest));
    }
    let is_label = match rest.first() {
        Some(b']') => bracketed.is_some(),
        Some(b':' | b'[') => true,
        Some(b' ' | b'\t') => word.iter().all(u8::is_ascii_uppercase),
        _ => false,
    };
    if !is_label {
        return None;
    }
    Some((Level::from_word(word)?, rest.strip_prefix(b"]").unwrap_or(rest)))
}

/// A level among the first words after a time, and how many bytes it took to tell. It must stand out, so that a message
/// which merely starts with "error" or "info" is not taken for one.
fn level_among_words(text: &[u8]) -> Option<(Level, usize)> {
    if let [letter, b' ', b'|', ..] = text {
        return Some((Level::from_letter(*letter)?, 3));
    }
    let text = &text[..text.len().min(80)];
    let (mut start, mut words) = (0, 0);
    for (at, byte) in text.iter().enumerate() {
        if !ENDS_WORD[usize::from(*byte)] {
            continue;
        }
        let word = &text[start..at];
        start = at + 1;
        let stands_out = || matches!(byte, b'\t' | b']') || word[1].is_ascii_uppercase();
        if (3..=Level::LONGEST_WORD).contains(&word.len())
            && (stands_out() || text.get(at + 1) == Some(&b' '))
            && let Some(level) = Level::from_word(word)
        {
            return Some((level, at + if stands_out() { 1 } else { 2 }));
        }
        words += usize::from(!word.is_empty());
        if words >= WORDS_SEARCHED {
            break;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_and_times_of_the_common_libraries() {
        let cases = [
            ("E0504 10:11:12.000001       7 a.go:3] x", Level::Error, "May 4 10:11:12"),
            ("W0504 10:11:12.000001 7 a.go:3] x", Level::Warning, "May 4 10:11:12"),
            (r#"{"level":"dpanic","ts":1935655872.5,"msg":"x"}"#, Level::Error, "2031-05-04 10:11:12 UTC"),
            (
                r#"{"ts":1935655872000.5,"caller":"a.go:3","msg":"x","err":"no"}"#,
                Level::Error,
                "2031-05-04 10:11:12 UTC",
            ),
            (r#"{"ts":1935655872000.5,"msg":"x","v":0,"err":"no"}"#, Level::Info, "2031-05-04 10:11:12 UTC"),
            (r#"{"time":"2031-05-04T12:11:12+02:00","level":"ERROR+2"}"#, Level::Error, "2031-05-04 10:11:12 UTC"),
            (r#"{"level":60,"time":1935655872000,"pid":1}"#, Level::Fatal, "2031-05-04 10:11:12 UTC"),
            (
                r#"{"instant":{"epochSecond":1935655872},"thread":"main","level":"WARN"}"#,
                Level::Warning,
                "2031-05-04 10:11:12 UTC",
            ),
            (r#"time="2031-05-04T10:11:12Z" level=fatal msg="x""#, Level::Fatal, "2031-05-04 10:11:12 UTC"),
            ("2031-05-04T10:11:12.000Z\terror\tsetup\tx", Level::Error, "2031-05-04 10:11:12 UTC"),
            ("2031-05-04 10:11:12.041 [WARNING][39] a.go 7: x", Level::Warning, "2031-05-04 10:11:12"),
            ("2031-05-04 10:11:12.786509 C | raft: x", Level::Fatal, "2031-05-04 10:11:12"),
            ("[2031-05-04 10:11:12,742] INFO x", Level::Info, "2031-05-04 10:11:12"),
            ("2031/05/04 10:11:12 error while reading", Level::Unstated, "2031-05-04 10:11:12"),
            ("ERRO[2031-05-04T10:11:12Z] x", Level::Error, "2031-05-04 10:11:12 UTC"),
            ("[  130.000001] EXT4-fs (sda): x", Level::Unstated, "2 minutes after boot"),
            ("panic: x", Level::Fatal, ""),
            ("Information about errors follows", Level::Unstated, ""),
        ];
        for (line, level, time) in cases {
            let header = Header::parse(line.as_bytes(), false);
            assert_eq!(
                (header.level, header.time.map(Stamp::describe).unwrap_or_default().as_str()),
                (level, time),
                "{line}"
            );
        }
    }

    #[test]
    fn a_klog_message_starts_after_its_location() {
        let line = b"I0504 10:11:12.000001       7 a.go:3] \"Started\"";
        assert_eq!(&line[Header::parse(line, false).message_start..], b"\"Started\"");
    }
}
