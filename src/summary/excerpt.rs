//! The part of a record that is kept as evidence.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::frame::Record;
use crate::text::floor_boundary;

/// More is kept than is shown, so that masking sees a secret together with the key in front of it.
const KEPT_BEFORE: usize = 700;
const KEPT_AFTER: usize = 500;
const KEPT_OF_MATCH: usize = 1000;
const KEPT_OF_NEIGHBOUR: usize = 300;

/// The lines around a record.
#[derive(Clone, Copy, Default)]
pub(crate) struct Neighbours<'a> {
    pub before: &'a [u8],
    pub after: &'a [u8],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Excerpt {
    pub line: u64,
    pub end_line: u64,
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
    /// The match, in `text`.
    pub span: Range<usize>,
    /// Where the message starts in `text`, after any header.
    pub message_start: usize,
    pub is_cut_before: bool,
    pub is_cut_after: bool,
    #[serde(with = "serde_bytes")]
    pub before: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub after: Vec<u8>,
}

impl Excerpt {
    pub fn of_line(line: u64, text: &str) -> Self {
        Self { line, end_line: line, text: text.into(), ..Self::default() }
    }

    /// About how many bytes of memory it takes.
    pub fn weight(&self) -> usize {
        size_of::<Self>() + self.text.len() + self.before.len() + self.after.len()
    }

    /// Makes this the excerpt of `record` around `span`, a part of its message, reusing its buffers.
    pub fn take(&mut self, record: &Record, span: &Range<usize>, neighbours: Neighbours<'_>) {
        let (text, offset) = (&record.text, record.header.message_start);
        let (start, end) = (offset + span.start, offset + span.end.min(span.start + KEPT_OF_MATCH));
        // In a trace, the line with the match is the telling one, not the frames above it.
        let line_start = memchr::memrchr(b'\n', &text[..start]).map_or(0, |at| at + 1);
        let from = floor_boundary(text, start.saturating_sub(KEPT_BEFORE)).max(line_start);
        let to = floor_boundary(text, end + KEPT_AFTER);
        self.text.clear();
        self.text.extend_from_slice(&text[from..to]);
        (self.line, self.end_line) = (record.line_at(line_start.max(from)), record.line_at(text.len()));
        (self.span, self.message_start) = (start - from..end.min(to) - from, offset.saturating_sub(from));
        (self.is_cut_before, self.is_cut_after) = (from > line_start, to < text.len());
        let before = if line_start > 0 { &text[..line_start - 1] } else { neighbours.before };
        let last_break = (line_start > 0).then(|| memchr::memrchr(b'\n', before)).flatten();
        let last_before = &before[last_break.map_or(0, |at| at + 1)..];
        for (kept, line) in [(&mut self.before, last_before), (&mut self.after, neighbours.after)] {
            kept.clear();
            kept.extend_from_slice(&line[..floor_boundary(line, KEPT_OF_NEIGHBOUR)]);
        }
    }
}
