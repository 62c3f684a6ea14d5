//! Undoes what tickets, pagers and windows do to a log. One line seldom shows such damage for sure, so this looks at many together.

mod borders;
mod margins;
mod markup;
mod order;
mod wraps;

use std::hash::BuildHasher;

use super::envelope::{Opener, unwrap_json};
use crate::parse::{Format, Header};
use crate::text::decode;
use crate::time::Stamp;

/// How much is looked at together. If the first batch has no damage to undo, the rest passes untouched.
const BATCH: usize = 256 << 10;
const FENCE: &str = "```";

/// A line as its program wrote it, and the physical lines that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub text: String,
    pub first: u64,
    pub last: u64,
    /// Its time, and a digest of its sender.
    stamp: Option<(Stamp, u64)>,
    starts_record: bool,
}

impl Line {
    fn new(text: String, first: u64, last: u64) -> Self {
        Self { text, first, last, stamp: None, starts_record: false }
    }

    /// A line that comes from the same physical lines.
    fn with_text(&self, text: &str) -> Self {
        Self::new(text.to_owned(), self.first, self.last)
    }

    /// Fills in what the text's envelope and header tell.
    fn read_start(&mut self, opener: &mut Opener) {
        (self.stamp, self.starts_record) = start_of(&self.text, opener);
    }
}

fn start_of(text: &str, opener: &mut Opener) -> (Option<(Stamp, u64)>, bool) {
    let text = text.trim_ascii_start().as_bytes();
    let wrapped = text.starts_with(b"{").then(|| unwrap_json(text)).flatten();
    let mut envelope = wrapped.as_ref().map_or_else(|| opener.open(text), |wrapped| wrapped.envelope());
    let mut header = Header::parse(envelope.body, envelope.time.is_some());
    if envelope.is_bare() && header.format == Format::Bare && opener.open_unmarked(&mut envelope) {
        header = Header::parse(envelope.body, envelope.time.is_some());
    }
    let time = envelope.time.or(header.time);
    // The rest of a wrapped line may well start with `error: ` or `level=`, but seldom with a capital too.
    let has_label = (header.format != Format::Bare && !text[0].is_ascii_lowercase()) || is_event_row(text);
    let sender = foldhash::fast::FixedState::default().hash_one(envelope.sender.parts());
    (time.map(|time| (time, sender)), time.is_some() || !envelope.is_bare() || has_label)
}

/// An event's type comes first, or after its age and namespace, and its reason has a capital.
fn is_event_row(text: &[u8]) -> bool {
    let mut words = text.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
    words.by_ref().take(3).any(|word| matches!(word, b"Warning" | b"Normal"))
        && words.next().is_some_and(|reason| reason[0].is_ascii_uppercase())
}

fn starts_record(text: &str) -> bool {
    start_of(text, &mut Opener::default()).1
}

fn is_timed(text: &str) -> bool {
    start_of(text, &mut Opener::default()).0.is_some()
}

/// Holds lines back until there are enough to judge.
#[derive(Clone, Default)]
pub(crate) struct Paste {
    batch: Vec<Line>,
    bytes: usize,
    is_damaged: bool,
    is_passing: bool,
    /// Whether the lines are an export's entries, which can only be out of order.
    pub is_export: bool,
    order: order::Order,
    cut_lines: usize,
}

impl Paste {
    /// For text that no person has handled.
    pub fn passing() -> Self {
        Self { is_passing: true, ..Self::default() }
    }

    /// Whether lines need not be pushed any more.
    #[inline]
    pub fn is_passing(&self) -> bool {
        self.is_passing
    }

    /// Takes a line, and returns those that are ready.
    pub fn push(&mut self, text: &[u8], first: u64, last: u64) -> Vec<Line> {
        self.batch.push(Line::new(decode(text).into_owned(), first, last));
        self.bytes += text.len() + size_of::<Line>();
        if self.bytes < BATCH {
            return Vec::new();
        }
        let mut lines = self.undamaged();
        // The last line may go on in the next batch, and the last record has to be turned as a whole.
        let unfinished = lines.iter().rposition(|line| line.stamp.is_some()).filter(|&at| at > lines.len() / 2);
        let rest = lines.split_off(unfinished.unwrap_or(lines.len()));
        let mut ready = self.order.push(lines);
        self.is_passing = !self.is_damaged && !self.order.has_turned();
        if self.is_passing {
            ready.extend(rest);
        } else {
            self.batch = rest.into_iter().map(|line| Line { starts_record: true, ..line }).collect();
        }
        ready
    }

    /// The batch, with its damage undone.
    fn undamaged(&mut self) -> Vec<Line> {
        self.bytes = 0;
        // What was kept from the last batch has had its margins taken off.
        let done = self.batch.iter().take_while(|line| line.starts_record).count();
        let mut fresh = self.batch.split_off(done);
        if !self.is_export {
            self.is_damaged |= markup::remove(&mut fresh) | margins::remove(&mut fresh) | borders::remove(&mut fresh);
        }
        let (mut lines, mut opener) = (std::mem::take(&mut self.batch), Opener::default());
        lines.extend(fresh);
        lines.iter_mut().for_each(|line| line.read_start(&mut opener));
        if !self.is_export {
            let count = lines.len();
            self.cut_lines += wraps::rejoin(&mut lines);
            self.is_damaged |= lines.len() < count;
            lines.iter_mut().filter(|line| line.first < line.last).for_each(|line| line.read_start(&mut opener));
        }
        lines
    }

    /// The remaining lines, and what the reader should know about the damage that could not be undone.
    pub fn finish(mut self) -> (Vec<Line>, Vec<&'static str>) {
        let lines = self.undamaged();
        let mut ready = self.order.push(lines);
        ready.extend(self.order.release());
        let warnings = [
            (
                self.cut_lines > 0,
                "the ends of its long lines, which a pager or window cut off; fetch it again with --no-pager, or into a file",
            ),
            (
                self.order.has_overflowed,
                "its order: it is newest first, and past the limit of 32 MiB for turning that round; sort it oldest first",
            ),
        ];
        (ready, warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a long log of these lines comes to pass untouched, and the warnings about it.
    fn passes(line: impl Fn(usize) -> String) -> (bool, usize) {
        let mut paste = Paste::default();
        let passes = (1..10_000).any(|number| {
            paste.push(line(number).as_bytes(), number as u64, number as u64);
            paste.is_passing()
        });
        (passes, paste.finish().1.len())
    }

    #[test]
    fn lost_line_ends_are_reported_but_only_damage_that_can_be_undone_keeps_a_log_from_passing() {
        let cut = |number: usize| {
            format!("2031-05-04T10:11:12Z the {} served a pa", ["shop", "till", "desk", "door"][number % 4])
        };
        assert_eq!(passes(cut), (true, 1));
        assert!(!passes(|number| format!("{}{}", if number == 5 { "> " } else { "" }, cut(number))).0);
    }
}
