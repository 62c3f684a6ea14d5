//! Sends each line where it belongs: into a document, a description or a table, or on as part of a record.

use super::recorder::{Destination, Recorder};
use super::text_state::TextState;
use super::{ReadOptions, collection_time};
use crate::frame::envelope::{Envelope, Opener, unwrap_json};
use crate::frame::flattened;
use crate::frame::paste::{Line, Paste};
use crate::frame::section::Context;
use crate::input::{Content, LOOSE, Loss, Source};
use crate::parse::{Header, Level};
use crate::signature::Database;
use crate::summary::{Channel, Summary};
use crate::text::{decode, indent};

/// Fragments are joined up to this length, and what follows starts another record.
const LONGEST_REJOINED: usize = 1 << 20;

/// The start of a line that the runtime cut, waiting for its end.
#[derive(Clone, Default)]
pub(super) struct Fragments {
    text: Vec<u8>,
    first_line: u64,
    pub stream: usize,
}

impl Fragments {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

#[derive(Clone)]
pub(super) struct Router {
    pub(super) source: Source,
    pub(super) recorder: Recorder,
    pub(super) state: TextState,
    pub(super) summary: Summary,
    pub(super) opener: Opener,
    /// For standard output and standard error.
    pub(super) fragments: [Fragments; 2],
    /// Inside a section that holds no evidence.
    pub(super) is_ignoring: bool,
    pub(super) context: Context,
    /// The last line opened a ticket's block of YAML.
    pub(super) opens_yaml: bool,
    line_width: usize,
    /// Lines with more than white space, and those among them that kubectl wrote about itself.
    pub(super) filled_lines: u64,
    pub(super) kubectl_lines: u64,
    pub(super) kubectl_failure: Option<String>,
}

impl Router {
    pub fn new(database: &Database, source: &Source, options: &ReadOptions) -> Self {
        Self {
            source: source.clone(),
            recorder: Recorder::new(database, source, options),
            state: TextState::default(),
            summary: Summary::default(),
            opener: Opener::default(),
            fragments: Default::default(),
            is_ignoring: false,
            context: Context::default(),
            opens_yaml: false,
            line_width: 0,
            filled_lines: 0,
            kubectl_lines: 0,
            kubectl_failure: None,
        }
    }

    #[inline(always)]
    pub fn line(&mut self, line: &[u8], number: u64) {
        self.line_width = line.len();
        // Half the lines of a file of objects end here.
        if !self.state.leaves_unread(line) {
            self.route(line, number);
        }
    }

    fn route(&mut self, line: &[u8], number: u64) {
        self.filled_lines += u64::from(!line.trim_ascii_end().is_empty());
        match self.source.origin.content {
            Content::Log => self.log_line(line, number, false),
            Content::Objects => {
                if !self.continue_document(line, number) {
                    self.open_document(&decode(line), number, true);
                }
            }
            Content::Clock => {
                if let Some(time) = collection_time::parse(line) {
                    self.summary.note_collection(self.source.root.clone(), time);
                }
            }
            Content::Unknown | Content::LeftOut(_) => {
                if !self.continue_document(line, number) {
                    self.log_line(line, number, true);
                }
            }
        }
    }

    /// A line that may have stood on several.
    pub fn spanning_line(&mut self, text: &[u8], first: u64, last: u64) {
        self.line(text, first);
        if last > first {
            self.recorder.record.note_break(usize::MAX, last);
        }
    }

    /// A line that `paste` has to see first, and may hold back.
    #[inline(never)]
    pub fn pasted_line(&mut self, paste: &mut Paste, text: &[u8], first: u64, last: u64) {
        paste.push(text, first, last).iter().for_each(|line| self.rejoined_line(line));
    }

    pub fn rejoined_line(&mut self, line: &Line) {
        self.spanning_line(line.text.as_bytes(), line.first, line.last);
    }

    /// `is_loose` says that a person may have handled the text: it may be wrapped, flattened or mixed with prose and objects.
    #[inline]
    pub(super) fn log_line(&mut self, line: &[u8], number: u64, is_loose: bool) {
        let envelope = self.opener.open(line);
        if envelope.body.starts_with(b"{") && envelope.time.is_none() {
            if let Some(wrapped) = unwrap_json(envelope.body) {
                return self.enveloped(wrapped.envelope(), number);
            }
            if is_loose && self.open_document(&decode(line), number, false) {
                return;
            }
        }
        match envelope.fragment {
            None => self.body(&envelope, number, is_loose),
            Some(_) => self.enveloped(envelope, number),
        }
    }

    /// A line that a runtime or a log shipper wrapped, and may have cut.
    #[inline(never)]
    fn enveloped(&mut self, envelope: Envelope<'_>, number: u64) {
        let mut whole = None;
        if let Some(fragment) = envelope.fragment
            && let waiting = &mut self.fragments[usize::from(fragment.is_stderr)]
            && !(fragment.is_last && waiting.text.is_empty())
        {
            if waiting.text.is_empty() {
                (waiting.first_line, waiting.stream) = (number, self.recorder.streams.of_sender(&envelope.sender));
            }
            waiting.text.extend_from_slice(envelope.body);
            if !fragment.is_last && waiting.text.len() <= LONGEST_REJOINED {
                return;
            }
            whole = Some(std::mem::take(waiting));
        }
        let (body, first_line) =
            whole.as_ref().map_or((envelope.body, number), |whole| (&whole.text, whole.first_line));
        self.body(&Envelope { body, ..envelope }, first_line, false);
        if whole.is_some() {
            self.recorder.record.note_break(usize::MAX, number);
        }
    }

    #[inline(always)]
    fn body(&mut self, envelope: &Envelope<'_>, number: u64, is_loose: bool) {
        let header = envelope.header();
        if is_loose && envelope.is_unmarked(&header) {
            self.unmarked_line(*envelope, header, number);
        } else {
            self.marked_line(envelope, header, number, is_loose);
        }
    }

    #[inline(always)]
    pub(super) fn marked_line(&mut self, envelope: &Envelope<'_>, header: Header, number: u64, is_loose: bool) {
        if self.is_ignoring {
            return;
        }
        if is_loose && !envelope.body.starts_with(b" ") {
            self.close_description();
        }
        self.records(envelope, header, number, is_loose, false);
    }

    /// Adds the one record on a line, or each of them where the line was flattened.
    #[inline(always)]
    pub(super) fn records(
        &mut self,
        envelope: &Envelope<'_>,
        header: Header,
        number: u64,
        is_loose: bool,
        is_prose: bool,
    ) {
        if is_loose && flattened::next_record(&envelope.body[indent(envelope.body)..], &header).is_some() {
            self.flattened_records(*envelope, header, number, is_prose);
        } else {
            self.record(envelope, header, number, is_loose, is_prose);
        }
    }

    #[cold]
    fn flattened_records(&mut self, mut envelope: Envelope<'_>, mut header: Header, number: u64, mut is_prose: bool) {
        while let Some(next) = flattened::next_record(&envelope.body[indent(envelope.body)..], &header) {
            let (first, rest) = envelope.body.split_at(indent(envelope.body) + next);
            let first = first.trim_ascii_end();
            // An empty message lost the space in front of it.
            header.message_start = header.message_start.min(first.len() - indent(first));
            self.record(&Envelope { body: first, ..envelope }, header, number, false, is_prose);
            envelope = Envelope { sender: envelope.sender, ..self.opener.open(rest) };
            (header, is_prose) = (Header::parse(envelope.body, envelope.time.is_some()), false);
        }
        self.record(&envelope, header, number, true, is_prose);
    }

    #[inline(always)]
    fn record(
        &mut self,
        envelope: &Envelope<'_>,
        mut header: Header,
        number: u64,
        may_be_wrapped: bool,
        is_prose: bool,
    ) {
        let recorder = &mut self.recorder;
        let (line, margin) = (envelope.body, indent(envelope.body));
        let is_bare = envelope.is_bare();
        let stream = if is_bare { None } else { Some(recorder.streams.of_sender(&envelope.sender)) };
        // A line with no envelope may be the rest of any record; one with an envelope, only of its own stream's.
        let may_continue = recorder.open_stream().is_some_and(|open| stream.is_none_or(|stream| stream == open));
        if may_continue && recorder.record.try_continue(line, &header, number, may_be_wrapped && is_bare) {
            return;
        }
        if margin == line.len() {
            return recorder.flush(b"");
        }
        let stream = stream.unwrap_or_else(|| recorder.streams.unnamed(Channel::Log));
        recorder.streams.list[stream].note_times(envelope.time, header.time);
        // The envelope's time is on every line, and so orders the stream better than the program's own.
        header.time = envelope.time.or(header.time);
        if header.level == Level::Unstated {
            header.level = envelope.level;
        }
        recorder.begin(&line[margin..], header, number, margin, Destination { is_prose, ..Destination::to(stream) });
        recorder.record.set_width(self.line_width);
    }

    pub fn finish(mut self) -> Summary {
        self.close_document();
        self.end_text_state();
        for Fragments { text, first_line, stream } in std::mem::take(&mut self.fragments) {
            if !text.is_empty() {
                self.recorder.begin(&text, Header::parse(&text, true), first_line, 0, Destination::to(stream));
            }
        }
        if let Some(failure) =
            self.kubectl_failure.filter(|_| self.kubectl_lines == self.filled_lines && *self.source.root == *LOOSE)
        {
            self.summary.skipped.push(self.source.skip(Loss::Bytes, &format!("kubectl fetched no log: {failure}")));
        }
        Summary { streams: self.recorder.finish(), has_content: self.filled_lines > self.kubectl_lines, ..self.summary }
    }
}
