//! Joins lines into records, matches each record, and adds it to its stream.

use std::ops::Range;

use memchr::memmem::Finder;

use super::ReadOptions;
use super::memo::{Memo, Message, Outcome, template_of_record};
use super::streams::Streams;
use crate::frame::Record;
use crate::input::Source;
use crate::parse::{Header, Level};
use crate::signature::{Database, Slot, Specificity};
use crate::summary::{Channel, Excerpt, Mark, Neighbours, Sighting, Stream, Traced};
use crate::time::Stamp;

/// Where a record goes, and what it stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Destination {
    pub stream: usize,
    pub count: u64,
    pub since: Option<Stamp>,
    /// Prose may quote a known message, but is no error of its own.
    pub is_prose: bool,
}

impl Destination {
    pub fn to(stream: usize) -> Self {
        Self { stream, count: 1, since: None, is_prose: false }
    }
}

#[derive(Clone)]
pub(super) struct Recorder {
    database: Database,
    pub streams: Streams,
    pub memo: Memo,
    trace: Option<Finder<'static>>,
    /// Boxed, since the two change places at every record.
    pub record: Box<Record>,
    previous: Box<Record>,
    /// Set while `record` may still grow.
    pub open: Option<Destination>,
}

impl Recorder {
    pub fn new(database: &Database, source: &Source, options: &ReadOptions) -> Self {
        Self {
            database: database.clone(),
            streams: Streams::new(source),
            memo: Memo::from_shelf(&options.memos, options.exhaustive),
            trace: options.trace.as_ref().map(|text| Finder::new(text).into_owned()),
            record: Box::default(),
            previous: Box::default(),
            open: None,
        }
    }

    /// The stream of the record that may still grow.
    pub fn open_stream(&self) -> Option<usize> {
        self.open.map(|destination| destination.stream)
    }

    #[inline(always)]
    pub fn begin(&mut self, text: &[u8], header: Header, line: u64, indent: usize, destination: Destination) {
        self.flush(text);
        self.record.begin(text, header, line, indent, self.previous.widest());
        self.open = Some(destination);
    }

    /// Whether a line that needs no record may go without one.
    pub fn may_skip_records(&self) -> bool {
        self.trace.is_none() && !self.memo.is_exhaustive()
    }

    /// Adds a record of one line to its stream without making it, if no more than counting is needed. Returns whether it did.
    /// No record may be open.
    #[inline(always)]
    pub fn count(&mut self, stream: usize, line: u64, message: Message<'_>) -> bool {
        let (stream, header) = (&mut self.streams.list[stream], message.header);
        let mark = stream.next_mark(line, header.time);
        let is_counted = self.memo.outcome(&self.database.0, message, stream).is_none_or(|outcome| {
            stream.count(&outcome.matches, outcome.is_unknown_error, mark, header, outcome.template)
        });
        if is_counted {
            stream.advance(mark, header.level);
        }
        is_counted
    }

    /// Like [`Self::count`], for a line that is known to be of no interest.
    #[inline(always)]
    pub fn count_quiet(&mut self, stream: usize, line: u64, time: Option<Stamp>, level: Level) {
        let stream = &mut self.streams.list[stream];
        stream.advance(stream.next_mark(line, time), level);
    }

    pub fn has_begun_at(&self, line: u64) -> bool {
        self.open.is_some() && self.record.line == line
    }

    pub fn is_in_long_record(&self) -> bool {
        self.open.is_some() && self.record.line_count() > 3
    }

    /// How much of `line`, which began the open record, settled its envelope and header.
    pub fn head_length(&self, line: &[u8]) -> Option<u8> {
        let Record { text, header, .. } = &*self.record;
        let envelope = line.len().checked_sub(text.len()).filter(|_| header.settled_at > 0 && line.ends_with(text))?;
        (envelope + usize::from(header.settled_at)).try_into().ok()
    }

    /// Tells of the last line that was only [counted](Self::count), and of the widest.
    pub fn set_previous(&mut self, text: &[u8], widest: usize) {
        let widest = widest.max(self.previous.widest());
        self.previous.begin(text, Header::default(), 0, 0, widest);
    }

    /// Ends the open record. `next` is the line after it.
    #[inline]
    pub fn flush(&mut self, next: &[u8]) {
        let Some(destination) = self.open.take() else { return };
        if !self.record.is_one_line() {
            self.end_wrongly_joined(destination);
        }
        self.end_record(destination, next);
    }

    #[inline(never)]
    fn end_wrongly_joined(&mut self, destination: Destination) {
        while let Some((head, rest)) = self.wrongly_joined(destination) {
            *self.record = head;
            self.end_record(destination, &rest.text);
            *self.record = rest;
        }
    }

    /// A wrap is only a guess. It was wrong where the first line is a known message on its own, and would hide the second.
    #[cold]
    fn wrongly_joined(&mut self, destination: Destination) -> Option<(Record, Record)> {
        let (database, stream) = (&self.database.0, &self.streams.list[destination.stream]);
        let mut winner = |record: &Record| {
            let found = self.memo.outcome_of(database, record, stream)?.matches.first()?;
            Some((database.signatures[found.key.rule.signature].specificity(), found.span.clone()))
        };
        self.record.unwrapped().find(|(head, rest)| {
            let joint = head.message().len();
            let bridges = winner(&self.record).is_some_and(|(_, span)| span.start < joint && joint < span.end);
            !bridges
                && winner(head).is_some_and(|(specificity, _)| {
                    specificity == Specificity::Harmless
                        || (specificity == Specificity::Cause
                            && winner(rest).is_some_and(|(other, _)| {
                                other >= Specificity::Symptom && other != Specificity::BareFailure
                            }))
                })
        })
    }

    #[inline(always)]
    fn end_record(&mut self, destination: Destination, next: &[u8]) {
        let traced = self.trace.as_ref().and_then(|text| self.traced_span(text, destination));
        let stream = &mut self.streams.list[destination.stream];
        let mark = stream.next_mark(self.record.line, self.record.time());
        stream.advance(mark, self.record.header.level);
        let outcome = self.memo.outcome_of(&self.database.0, &self.record, stream);
        let neighbours = Neighbours { before: &self.previous.text, after: next };
        let sighting =
            Sighting { record: &self.record, neighbours, count: destination.count, since: destination.since };
        let is_error = outcome.is_some_and(|outcome| outcome.is_unknown_error) && !destination.is_prose;
        if let Some(outcome) = outcome {
            add(stream, outcome, mark, sighting, is_error);
        }
        if let Some(span) = traced {
            stream.add_traced(traced_line(outcome, mark, sighting, is_error, span));
        }
        std::mem::swap(&mut self.record, &mut self.previous);
    }

    /// Where the record holds the text that the user asked about, if it does or its object has that name.
    #[cold]
    fn traced_span(&self, text: &Finder<'_>, destination: Destination) -> Option<Range<usize>> {
        let id = &self.streams.list[destination.stream].id;
        let name =
            id.scope.pod.as_deref().or(id.scope.object_parts().map(|(_, name)| name)).or(id.scope.node.as_deref());
        let is_its_object = id.channel != Channel::Log && name.map(str::as_bytes) == Some(text.needle());
        let in_message = text.find(self.record.message()).map(|at| at..at + text.needle().len());
        in_message.or_else(|| (is_its_object || text.find(&self.record.text).is_some()).then_some(0..0))
    }

    pub fn finish(mut self) -> Vec<Stream> {
        self.flush(b"");
        // A program that dies without an error word still leaves a last line.
        if let Some(stream) =
            self.streams.list.iter_mut().find(|stream| stream.records > 0 && stream.last.line == self.previous.line)
        {
            let telling = self.previous.telling_offset();
            stream.closing.get_or_insert_default().take(&self.previous, &(telling..telling), Neighbours::default());
        }
        self.streams.list.iter_mut().for_each(Stream::finish);
        self.memo.put_back();
        self.streams.list
    }
}

/// Adds what a record came to, to its stream.
fn add(stream: &mut Stream, outcome: &Outcome, mark: Mark, sighting: Sighting<'_>, is_error: bool) {
    for found in &outcome.matches {
        stream.add_hit(found, mark, sighting, outcome.template);
    }
    if is_error {
        stream.add_error(mark, sighting, outcome.template);
    }
}

/// What is kept of a record that holds, in `span`, the text that the user asked about.
#[cold]
fn traced_line(
    outcome: Option<&Outcome>,
    mark: Mark,
    sighting: Sighting<'_>,
    is_error: bool,
    span: Range<usize>,
) -> Traced {
    let (record, mut excerpt) = (sighting.record, Excerpt::default());
    excerpt.take(record, &span, sighting.neighbours);
    let mut rules = outcome.iter().flat_map(|outcome| &outcome.matches).map(|found| found.key.rule);
    Traced {
        excerpt,
        time: mark.time,
        is_error,
        signature: rules.find(|rule| rule.slot == Slot::Main).map(|rule| rule.signature),
        template: outcome.map_or_else(|| template_of_record(record), |outcome| outcome.template),
        count: sighting.count,
    }
}
