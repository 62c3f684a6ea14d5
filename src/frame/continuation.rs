//! Decides whether a line continues the record before it.

use super::Record;
use crate::parse::{Format, Header, Level};
use crate::text::{byte_set, contains, indent, starts_with_any};

/// Terminals are no narrower than this, so a shorter line was not wrapped.
const NARROWEST_WRAP: usize = 60;
const LONGEST_NODE_PREAMBLE: usize = 400;

/// Lines that carry on the message above them, in any program's output.
const SEQUELS: [&str; 14] = [
    "Caused by:",
    "caused by:",
    "Suppressed:",
    "Mounting command:",
    "Mounting arguments:",
    "Output:",
    "output:",
    "mount.",
    "mount:",
    "mount error",
    "Refer to the mount",
    "stderr:",
    "stdout:",
    ", ",
];

/// The first bytes of the sequels and of Java's frames.
static STARTS_SEQUEL: [bool; 256] = {
    let (mut set, mut index) = (byte_set(b"a.", false), 0);
    while index < SEQUELS.len() {
        set[SEQUELS[index].as_bytes()[0] as usize] = true;
        index += 1;
    }
    set
};

/// The kind of stack trace that a record is in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Trace {
    #[default]
    None,
    Go,
    /// Ends with one unindented line, the exception itself.
    Python,
    /// Past Python's exception, which a chained one may follow.
    PythonEnded,
    /// The place and source line that Node prints above an uncaught error.
    Node,
}

impl Trace {
    #[inline]
    pub fn opened_by(message: &[u8]) -> Self {
        match message.first() {
            Some(b'p' | b'f' | b'g') if starts_with_any(message, &["panic: ", "fatal error: ", "goroutine "]) => {
                Self::Go
            }
            Some(b'T') if message.starts_with(b"Traceback (most recent call last)") => Self::Python,
            Some(b'/' | b'n' | b'f') if is_script_location(message) => Self::Node,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    NewLine,
    /// The line was cut, perhaps mid-word.
    Wrap,
    /// The line was cut between words, and padded or indented.
    PaddedWrap,
    /// An empty line inside a trace.
    Blank,
}

/// How readily a record takes a further line, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Ending {
    /// Only an indented line or a sequel continues it.
    Closed,
    /// A window may have cut it.
    MayBeWrapped,
    /// A stack trace may follow.
    Trouble,
    InTrace,
}

impl Ending {
    pub(super) fn of(header: &Header, trace: Trace, is_row: bool) -> Self {
        match () {
            () if trace != Trace::None => Self::InTrace,
            () if header.level >= Level::Warning => Self::Trouble,
            () if header.format != Format::Bare || is_row => Self::MayBeWrapped,
            () => Self::Closed,
        }
    }
}

pub(crate) fn opens_trace(message: &[u8]) -> bool {
    Trace::opened_by(message) != Trace::None
}

/// What an unindented line that [opens no trace](opens_trace) is to the records around it, whatever its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Beginning {
    /// It surely continues no record with this ending, or with a lesser one.
    pub stands_alone_after: Ending,
    pub ending: Ending,
}

impl Beginning {
    pub fn of(line: &[u8], header: &Header, may_be_wrapped: bool) -> Option<Self> {
        let stands_alone_after = match header.format {
            _ if line.first().is_none_or(u8::is_ascii_whitespace) => return None,
            Format::Bare if starts_with_any(line, &SEQUELS) || is_java_frame(line) => return None,
            Format::Bare if may_be_wrapped => Ending::Closed,
            Format::Bare => Ending::MayBeWrapped,
            _ => Ending::Trouble,
        };
        Some(Self { stands_alone_after, ending: Ending::of(header, Trace::None, false) })
    }
}

pub(super) fn joint(record: &Record, line: &[u8], header: &Header, may_be_wrapped: bool) -> Option<(Joint, Trace)> {
    let text = line.trim_ascii_start();
    if text.is_empty() {
        return matches!(record.trace, Trace::Go | Trace::PythonEnded | Trace::Node)
            .then_some((Joint::Blank, record.trace));
    }
    let deeper = indent(line) > record.indent;
    if record.trace == Trace::Node && header.time.is_none() {
        let is_the_error = !deeper
            && text
                .split(|&byte| byte == b':')
                .next()
                .is_some_and(|name| contains(name, b"Error") && !name.starts_with(b"throw"));
        let is_over = is_the_error || record.text.len() > LONGEST_NODE_PREAMBLE;
        return Some((Joint::NewLine, if is_over { Trace::None } else { Trace::Node }));
    }
    if deeper && continues_folded_message(record, line) {
        return Some((Joint::PaddedWrap, record.trace));
    }
    if header.format != Format::Bare {
        // Go indents a repeated panic, and klog indents the lines of a value, whatever they hold.
        let is_nested =
            deeper && (record.trace != Trace::None || (line[0] == b'\t' && record.header.format == Format::Klog));
        return is_nested.then_some((Joint::NewLine, record.trace));
    }
    let is_before_frames = record.trace == Trace::None || (record.trace == Trace::Go && record.is_one_line());
    if may_be_wrapped && is_before_frames && is_cut_short(record, line) {
        let padded = record.text.ends_with(b"  ") || (record.text.ends_with(b" ") && line[0] == b' ');
        return Some((if padded { Joint::PaddedWrap } else { Joint::Wrap }, record.trace));
    }
    if deeper {
        return Some((Joint::NewLine, record.trace));
    }
    let is_trouble = record.header.level >= Level::Warning;
    if !is_trouble && record.trace == Trace::None && !STARTS_SEQUEL[usize::from(text[0])] {
        return None;
    }
    let trace = match (record.trace, Trace::opened_by(text)) {
        (Trace::Python, Trace::None) => Trace::PythonEnded,
        (Trace::PythonEnded, _)
            if starts_with_any(text, &["During handling of the above", "The above exception was"]) =>
        {
            Trace::PythonEnded
        }
        (Trace::PythonEnded, Trace::Python) if record.text.ends_with(b":") => Trace::Python,
        (_, Trace::Go) if is_trouble || record.trace == Trace::Go => Trace::Go,
        (_, Trace::Python) if is_trouble && record.header.format != Format::Bare => Trace::Python,
        (trace, _) if (is_trouble || trace == Trace::Go) && is_go_frame(text) => trace,
        (trace, _) if starts_with_any(text, &SEQUELS) && (text[0] != b'm' || contains(&record.text, b"ount")) => trace,
        (trace, _)
            if is_java_frame(text)
                || (is_trouble && record.header.format != Format::Bare && is_java_exception(text)) =>
        {
            trace
        }
        _ => return None,
    };
    Some((Joint::NewLine, trace))
}

/// YAML folds a long message between words. In a pasted piece of an object, no YAML reader unfolds it.
fn continues_folded_message(record: &Record, next: &[u8]) -> bool {
    if record.last_width < NARROWEST_WRAP || record.trace != Trace::None {
        return false;
    }
    let start = memchr::memrchr(b'\n', &record.text).map_or(0, |at| at + 1);
    let last = &record.text[start..];
    let entry = last.trim_ascii_start();
    let entry = entry.strip_prefix(b"- ").unwrap_or(entry);
    let margin = last.len() - entry.len() + if start == 0 { record.indent } else { 0 };
    let key = &entry[..entry.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    let is_message = key == b"message" || key.ends_with(b"Message") || (key == b"error" && margin > 0);
    is_message && entry[key.len()..].starts_with(b": ") && indent(next) > margin
}

fn is_go_frame(text: &[u8]) -> bool {
    let first_word = text.split(|&byte| byte == b' ').next().unwrap_or(text);
    let is_call = first_word.contains(&b'(') && text.ends_with(b")");
    let is_function_or_file =
        first_word.contains(&b'.') && (first_word.len() == text.len() || contains(first_word, b".go:"));
    is_call || is_function_or_file || starts_with_any(text, &["created by ", "[signal ", "runtime stack:"])
}

/// `/app/index.js:12` or `node:internal/modules/cjs/loader:1080`, alone on a line.
fn is_script_location(text: &[u8]) -> bool {
    let line = &text[..memchr::memchr(b'\n', text).unwrap_or(text.len())];
    let path = &line[..line.len() - line.iter().rev().take_while(|byte| byte.is_ascii_digit()).count()];
    path.len() < line.len() && (path.ends_with(b"js:") || path.starts_with(b"node:")) && !line.contains(&b' ')
}

fn is_java_frame(text: &[u8]) -> bool {
    (text.starts_with(b"at ") && text.ends_with(b")")) || (text.starts_with(b"... ") && text.ends_with(b" more"))
}

fn is_java_exception(text: &[u8]) -> bool {
    let class = text.split(|&byte| byte == b':').next().unwrap_or(text);
    !class.contains(&b' ') && class.contains(&b'.') && (class.ends_with(b"Exception") || class.ends_with(b"Error"))
}

/// Whether the record's last line looks cut at a window's edge, with `next` as its remainder.
fn is_cut_short(record: &Record, next: &[u8]) -> bool {
    let text = record.text.trim_ascii_end();
    if record.header.format == Format::Json {
        return !text.ends_with(b"}") && !next.starts_with(b"{");
    }
    let is_structured = record.header.format != Format::Bare || record.is_row;
    if !is_structured
        || record.last_width < NARROWEST_WRAP
        || next[0] == b'\t'
        || starts_with_any(next, &SEQUELS)
        || Trace::opened_by(next) != Trace::None
    {
        return false;
    }
    let quote_is_open = memchr::memchr_iter(b'"', text).count() % 2 == 1;
    let ends_mid_sentence =
        !text.ends_with(b"\"") && !text.ends_with(b"}") && !text.ends_with(b":") && !text.ends_with(b"<");
    let starts_mid_sentence = !next.starts_with(b"  ")
        && (record.header.format == Format::Klog || !next.trim_ascii_start()[0].is_ascii_uppercase());
    let fills_window = record.last_width + 2 >= record.widest_before && next.len() <= record.last_width + 2;
    let could_be_trouble = fills_window && (record.header.level != Level::Info || next.len() == record.last_width);
    (quote_is_open && !next.starts_with(b"  "))
        || (could_be_trouble
            && ends_mid_sentence
            && starts_mid_sentence
            && !is_go_frame(next)
            && !is_java_exception(next))
}
