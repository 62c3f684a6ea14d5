//! Splits a line that holds several records, as when a paste lost its line breaks.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::parse::header::klog_start;
use crate::parse::{Format, Header, Level, timestamp};
use crate::scan::with_digits;

/// A shorter line has no room for a second record's header.
const SHORTEST: usize = 60;
/// From a klog header's letter to its file name's `.go:`, at most.
const KLOG_HEADER_REACH: usize = 90;
const KLOG_FIRST_COLON: usize = "E0504 10".len();

static GO_FILE: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(".go:"));
static NEXT_JSON: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("{\""));
static NEXT_LOGFMT: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(" time=\""));

/// Whether no line with a header of this format holds a second record in a message of this shape.
#[inline]
pub(crate) fn is_single_message(format: Format, message: &[u8]) -> bool {
    match format {
        Format::Json => json_starts(message).next().is_none(),
        Format::Logfmt => logfmt_starts(message).next().is_none(),
        _ => GO_FILE.find(message).is_none() || next_klog(&with_digits(message, b'1'), 0).is_none(),
    }
}

/// Where the second record in `line` begins, if there is one.
pub(crate) fn next_record(line: &[u8], header: &Header) -> Option<usize> {
    if line.len() < SHORTEST {
        return None;
    }
    let parse = |text| Header::parse(text, false);
    let is_record = |&at: &usize| parse(&line[at..]).time.is_some();
    match header.format {
        Format::Json => json_starts(line).find(|&at| parse(&line[at..]).level != Level::Unstated || is_record(&at)),
        Format::Logfmt => logfmt_starts(line).find(is_record),
        _ => next_klog(line, header.message_start),
    }
}

/// Where a further record could start in `line`.
fn json_starts(line: &[u8]) -> impl Iterator<Item = usize> {
    NEXT_JSON.find_iter(line).filter(|&at| line[..at].trim_ascii_end().ends_with(b"}"))
}

/// Likewise. Only a record that starts with its time shows where the next one does.
fn logfmt_starts(line: &[u8]) -> impl Iterator<Item = usize> {
    NEXT_LOGFMT.find_iter(if line.starts_with(b"time=") { line } else { b"" }).map(|at| at + 1)
}

fn next_klog(line: &[u8], from: usize) -> Option<usize> {
    let start = GO_FILE.find_iter(&line[from..]).map(|at| from + at).find_map(|file| {
        let earliest = file.saturating_sub(KLOG_HEADER_REACH).max(from + 1);
        let colons = memchr::memrchr_iter(b':', line.get(earliest + KLOG_FIRST_COLON..file)?);
        colons.map(|at| earliest + at).find(|&at| line[at - 1] == b' ' && klog_start(&line[at..]).is_some())
    })?;
    // kubectl's time stamp belongs to the record after it.
    let word = line[..start - 1].iter().rposition(|&byte| byte == b' ').map_or(0, |space| space + 1);
    Some(if word > 0 && timestamp::iso(&line[word..]).is_ok() { word } else { start })
}
