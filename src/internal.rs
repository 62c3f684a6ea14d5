//! What the `kause` binary borrows from the library. It is no part of the API, and can change in any release.

use std::time::{Duration, SystemTime};

use serde_json::Value;

pub use crate::analysis::live::Live;
use crate::report::{Finding, Input, Report, SCHEMA_VERSION, Skipped, TextStyle, sanitize};
use crate::time::DAY;

/// The built-in signatures as they are stored, to tell one build's from another's.
pub static BUILT_IN_SIGNATURES: &[u8] = crate::signature::BUILT_IN.as_bytes();

/// Runs `work` on one of the threads that read files.
pub fn on_pool(work: impl FnOnce() + Send) {
    crate::input::ensure_pool();
    rayon::scope(|_| work());
}

/// At most `limit` bytes of `text`, with an ellipsis where it was cut.
pub fn shorten(text: &str, limit: usize) -> String {
    crate::text::shorten(text, limit)
}

/// `1 line`, `1,204 lines`.
pub fn counted(count: usize, noun: &str) -> String {
    crate::text::counted(count as u64, noun)
}

/// `text` on one line, with no character that a terminal would act on.
pub fn one_line(text: &str) -> String {
    sanitize::one_line(text)
}

/// One of `report`'s diagnoses for a terminal, under this number.
pub fn diagnosis_to_text(report: &Report, number: usize, finding: &Finding, style: &TextStyle) -> String {
    report.diagnosis_to_text(number, finding, style)
}

/// Gives `report` the verdict that its lists now call for.
pub fn settle_verdict(report: &mut Report) {
    report.settle_verdict();
}

/// The report on an input of which nothing could be read.
pub fn unread(source: &str, reason: &str) -> Report {
    let skipped = vec![Skipped { source: one_line(source), reason: one_line(reason), files: 1, lost: true }];
    let input = Input { files: 0, lines: 0, bytes: 0, complete: false, is_empty: true, errors_omitted: 0, skipped };
    let mut report = Report::new(input);
    report.settle_verdict();
    report
}

/// When the day `YYYY-MM-DD` ends in UTC.
pub fn end_of_day(date: &str) -> Option<SystemTime> {
    let midnight = format!("{date}T00:00:00Z");
    let (_, start) = crate::parse::timestamp::iso(midnight.as_bytes()).ok().filter(|(rest, _)| rest.is_empty())?;
    SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(u64::try_from(start.millis + DAY).unwrap_or(0)))
}

/// A report that was saved as JSON. Anyone may have edited it, so its text is made printable again.
pub fn saved_report(mut json: Value) -> Result<Report, String> {
    let known = u64::from(SCHEMA_VERSION);
    match json["schema_version"].as_u64() {
        None => return Err("not a report from kause --format json".to_owned()),
        Some(version) if version > known => {
            return Err(format!("report version {version} is unknown; this kause reads version {known}"));
        }
        Some(_) => make_printable(&mut json),
    }
    serde_json::from_value(json).map_err(|error| format!("not a whole report: {error}"))
}

/// Leaves no string in `json` with a character that a terminal would act on.
pub fn make_printable(json: &mut Value) {
    match json {
        Value::String(text) => *text = sanitize::printable(text),
        Value::Array(items) => items.iter_mut().for_each(make_printable),
        Value::Object(fields) => fields.values_mut().for_each(make_printable),
        _ => {}
    }
}
