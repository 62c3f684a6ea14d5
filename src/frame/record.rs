//! One logical record: a line, and the lines that continue it.

use super::continuation::{self, Ending, Joint, Trace};
use crate::parse::{Format, Header, Level};
use crate::scan::Shape;
use crate::time::Stamp;

/// A record stops growing here, and its further lines start another.
const LONGEST_JOINED: usize = 64 * 1024;
const MOST_WRAPS_DOUBTED: usize = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// Without envelopes. Continuation lines follow a newline; wrapped lines follow directly.
    pub text: Vec<u8>,
    pub header: Header,
    pub line: u64,
    /// Of its message, where that is already known.
    pub shape: Option<Shape>,
    /// For each further physical line: where it starts in `text`, and its number.
    breaks: Vec<(usize, u64)>,
    pub(super) indent: usize,
    pub(super) trace: Trace,
    /// The length of the last physical line, which tells a wrapped line from a finished one.
    pub(super) last_width: usize,
    /// The longest line before this record. A window that wraps lines lets none be longer than it is.
    pub(super) widest_before: usize,
    /// Whether the record is a row of a table, whose end may be wrapped.
    pub(super) is_row: bool,
}

impl Record {
    /// Makes this the record that starts with `text`, reusing its buffers.
    #[inline]
    pub fn begin(&mut self, text: &[u8], header: Header, line: u64, indent: usize, widest_before: usize) {
        (self.widest_before, self.shape) = (widest_before, None);
        self.text.clear();
        self.text.extend_from_slice(text);
        self.breaks.clear();
        (self.header, self.line, self.indent) = (header, line, indent);
        (self.last_width, self.is_row) = (indent + text.len(), false);
        self.trace = if header.format == Format::Klog && header.level == Level::Info {
            Trace::None
        } else {
            Trace::opened_by(self.message())
        };
        if self.trace == Trace::Python {
            self.header.level = self.header.level.max(Level::Error);
        }
    }

    /// The longest line up to its end.
    pub fn widest(&self) -> usize {
        self.widest_before.max(self.last_width)
    }

    pub fn ending(&self) -> Ending {
        Ending::of(&self.header, self.trace, self.is_row)
    }

    /// Gives the first physical line's whole width, envelopes included.
    pub fn set_width(&mut self, width: usize) {
        self.last_width = width;
    }

    /// For each place where a line was taken for the wrapped rest of the one before: the two records that they would otherwise be.
    pub fn unwrapped(&self) -> impl Iterator<Item = (Self, Self)> {
        let is_wrap = |(start, _): &&(usize, u64)| {
            (self.header.message_start + 1..self.text.len()).contains(start) && self.text[start - 1] != b'\n'
        };
        self.breaks.iter().filter(is_wrap).take(MOST_WRAPS_DOUBTED).map(|&(start, line)| {
            let (mut head, mut rest) = (self.clone(), Self::default());
            head.text.truncate(start);
            head.breaks.retain(|(at, _)| *at < start);
            rest.begin(&self.text[start..], Header::default(), line, 0, self.widest());
            rest.breaks.extend(self.breaks.iter().filter(|(at, _)| *at > start).map(|&(at, line)| (at - start, line)));
            (head, rest)
        })
    }

    pub fn is_one_line(&self) -> bool {
        self.breaks.is_empty()
    }

    pub fn line_count(&self) -> usize {
        1 + self.breaks.len()
    }

    pub fn mark_as_row(&mut self) {
        self.is_row = true;
    }

    pub fn message(&self) -> &[u8] {
        &self.text[self.header.message_start..]
    }

    pub fn time(&self) -> Option<Stamp> {
        self.header.time
    }

    /// Adds `line`, with its indentation, if it continues this record. Returns whether it did.
    #[inline]
    pub fn try_continue(&mut self, line: &[u8], header: &Header, number: u64, may_be_wrapped: bool) -> bool {
        // Most lines have a header and no indentation, which settles it.
        let stands_alone = header.format != Format::Bare && self.trace != Trace::Node && crate::text::indent(line) == 0;
        !stands_alone && self.text.len() <= LONGEST_JOINED && self.join(line, header, number, may_be_wrapped)
    }

    fn join(&mut self, line: &[u8], header: &Header, number: u64, may_be_wrapped: bool) -> bool {
        let Some((joint, trace)) = continuation::joint(self, line, header, may_be_wrapped) else { return false };
        (self.trace, self.last_width) = (trace, line.len());
        match joint {
            Joint::Blank => return true,
            Joint::NewLine => self.text.push(b'\n'),
            Joint::Wrap => {}
            Joint::PaddedWrap => {
                self.text.truncate(self.text.trim_ascii_end().len().max(self.header.message_start));
                self.text.push(b' ');
            }
        }
        self.shape = None;
        self.breaks.push((self.text.len(), number));
        self.text.extend_from_slice(if joint == Joint::PaddedWrap { line.trim_ascii_start() } else { line });
        true
    }

    pub fn telling_offset(&self) -> usize {
        telling_offset(self.message())
    }

    /// Notes that the text from `offset` on came from a later physical line.
    pub fn note_break(&mut self, offset: usize, number: u64) {
        self.breaks.push((offset.min(self.text.len()), number));
    }

    /// The number of the physical line that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> u64 {
        self.breaks.iter().rev().find(|(start, _)| *start <= offset).map_or(self.line, |&(_, number)| number)
    }
}

/// Where in `message` the line that says what happened starts. Python and Node put it below the top.
pub(crate) fn telling_offset(message: &[u8]) -> usize {
    if !matches!(Trace::opened_by(message), Trace::Python | Trace::Node) {
        return 0;
    }
    let starts = memchr::memrchr_iter(b'\n', message).map(|at| at + 1);
    starts.into_iter().find(|&start| message.get(start).is_some_and(u8::is_ascii_alphabetic)).unwrap_or(0)
}
