//! Sends each line where it belongs: into a document, a description or a table, or on as part of a record.

use std::borrow::Cow;

use super::recorder::{Destination, Recorder};
use super::text_state::TextState;
use super::{ReadOptions, collection_time};
use crate::frame::envelope::{Envelope, Opener, unwrap_json};
use crate::frame::flattened;
use crate::frame::paste::Line;
use crate::frame::prose::without_guesses;
use crate::frame::section::{Context, Section, is_kubectl_failure, section};
use crate::input::{Content, LOOSE, Loss, Source};
use crate::parse::{Format, Header, Level, timestamp};
use crate::scope::Scope;
use crate::signature::Database;
use crate::state::manifest;
use crate::summary::Summary;
use crate::text::{decode, indent, shorten};

/// Fragments are joined up to this length, and what follows starts another record.
const LONGEST_REJOINED: usize = 1 << 20;

/// The start of a line that the runtime cut, waiting for its end.
#[derive(Clone, Default)]
pub(super) struct Fragments {
    text: Vec<u8>,
    first_line: u64,
    pub stream: usize,
}

#[derive(Clone)]
pub(super) struct Router {
    pub(super) source: Source,
    pub(super) recorder: Recorder,
    pub(super) state: TextState,
    pub(super) summary: Summary,
    opener: Opener,
    /// For standard output and standard error.
    pub(super) fragments: [Fragments; 2],
    /// Inside a section that holds no evidence.
    is_ignoring: bool,
    context: Context,
    /// The last line opened a ticket's block of YAML.
    opens_yaml: bool,
    line_width: usize,
    /// Lines with more than white space, and those among them that kubectl wrote about itself.
    filled_lines: u64,
    kubectl_lines: u64,
    kubectl_failure: Option<String>,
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

    #[inline]
    pub fn line(&mut self, line: &[u8], number: u64) {
        self.line_width = line.len();
        self.filled_lines += u64::from(!line.trim_ascii_start().is_empty());
        match self.source.origin.content {
            Content::Log => self.log_line(line, number, false),
            Content::Objects => drop(self.continue_document(line, number) || self.open_document(line, number, true)),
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
            if is_loose && self.open_document(line, number, false) {
                return;
            }
        }
        match envelope.fragment {
            None => self.body(envelope, number, is_loose),
            Some(_) => self.enveloped(envelope, number),
        }
    }

    /// A line that a runtime or a log shipper wrapped, and may have cut.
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
        self.body(Envelope { body, ..envelope }, first_line, false);
        if whole.is_some() {
            self.recorder.record.note_break(usize::MAX, number);
        }
    }

    #[inline(always)]
    fn body(&mut self, mut envelope: Envelope<'_>, number: u64, is_loose: bool) {
        let mut header =
            self.recorder.memo.header(&envelope.body[indent(envelope.body)..], envelope.time.is_some(), is_loose);
        let is_bare = envelope.is_bare();
        if is_loose && is_bare && header.format == Format::Bare && self.opener.open_unmarked(&mut envelope) {
            header = Header::parse(&envelope.body[indent(envelope.body)..], envelope.time.is_some());
        } else if is_loose && is_bare && header.time.is_none() && matches!(header.format, Format::Bare | Format::Text) {
            return self.unmarked_line(envelope, header, number);
        }
        if self.is_ignoring {
            return;
        }
        if is_loose && !envelope.body.starts_with(b" ") {
            self.close_description();
        }
        self.records(envelope, header, number, is_loose, false);
    }

    /// A line with no envelope and no time: a prompt, prose, part of an object, or a plain log line.
    fn unmarked_line(&mut self, envelope: Envelope<'_>, header: Header, number: u64) {
        let line = decode(envelope.body);
        let section = section(&line, self.context).filter(|section| {
            *section != Section::Prose || (header.format == Format::Bare && !line.starts_with([' ', '\t']))
        });
        let is_prose = section == Some(Section::Prose);
        self.context.has_seen_prose |= is_prose;
        if is_kubectl_failure(envelope.body) || matches!(section, Some(Section::Container(_))) {
            self.kubectl_lines += 1;
            self.kubectl_failure =
                self.kubectl_failure.take().or_else(|| section.is_none().then(|| shorten(&line, 300)));
        }
        // journalctl's opening line has the year that its other lines lack.
        if self.summary.dates.is_empty()
            && let Some((_, time)) = line.strip_prefix("-- ").and_then(|rest| rest.rsplit_once(" at "))
        {
            self.summary.dates.extend(
                time.get(4..)
                    .and_then(|time| timestamp::field(time.as_bytes()))
                    .map(|time| (self.source.root.clone(), time)),
            );
        }
        if self.opens_yaml && line.starts_with("# ") {
            return;
        }
        let is_manifest = std::mem::take(&mut self.opens_yaml) && manifest::may_start(&line);
        match section {
            Some(section) if !is_prose => return self.start_section(section),
            _ if self.is_ignoring => return,
            Some(prose) => self.start_section(prose),
            None if self.open_document(envelope.body, number, is_manifest) || self.state_line(&line, number) => return,
            None => {}
        }
        let said = if is_prose && !self.context.is_fenced { without_guesses(&line) } else { line };
        let is_changed = matches!(said, Cow::Owned(_));
        let header = Header {
            shape: header.shape.filter(|_| !is_changed),
            is_single: header.is_single && !is_changed,
            ..header
        };
        self.records(Envelope { body: said.as_bytes(), ..envelope }, header, number, true, is_prose);
    }

    fn start_section(&mut self, section: Section) {
        self.recorder.flush(b"");
        self.end_text_state();
        let streams = &mut self.recorder.streams;
        self.is_ignoring = section == Section::Ignored;
        match section {
            Section::Output { scope, is_previous } => streams.start_section(scope, is_previous),
            Section::Prose | Section::Ignored => streams.start_section(Scope::default(), false),
            Section::Fence { is_yaml } => {
                self.context.is_fenced = !self.context.is_fenced;
                self.opens_yaml = is_yaml;
                // People put the command above the block that holds its output.
                if !self.context.is_fenced || streams.has_section_begun() {
                    streams.start_section(Scope::default(), false);
                }
            }
            Section::Container(name) => {
                let scope = Scope { container: Some(name), ..streams.section.scope.clone() };
                streams.start_section(scope, streams.section.run == crate::input::Run::Previous);
            }
            Section::Unit(unit) => {
                streams.start_section(Scope::default(), false);
                streams.section.unit = Some(unit);
            }
            Section::SternPrefix(prefix) => self.opener.announce(prefix.as_bytes()),
        }
    }

    /// Adds the one record on a line, or each of them where the line was flattened.
    #[inline(always)]
    fn records(&mut self, envelope: Envelope<'_>, header: Header, number: u64, is_loose: bool, is_prose: bool) {
        if is_loose && flattened::next_record(&envelope.body[indent(envelope.body)..], &header).is_some() {
            self.flattened_records(envelope, header, number, is_prose);
        } else {
            self.record(&envelope, header, number, is_loose, is_prose);
        }
    }

    #[cold]
    fn flattened_records(&mut self, mut envelope: Envelope<'_>, mut header: Header, number: u64, mut is_prose: bool) {
        header.shape = None;
        while let Some(next) = flattened::next_record(&envelope.body[indent(envelope.body)..], &header) {
            let (first, rest) = envelope.body.split_at(indent(envelope.body) + next);
            self.record(&Envelope { body: first.trim_ascii_end(), ..envelope }, header, number, false, is_prose);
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
        let stream = (!is_bare).then(|| recorder.streams.of_sender(&envelope.sender));
        // A line with no envelope may be the rest of any record; one with an envelope, only of its own stream's.
        let may_continue = recorder.open_stream().is_some_and(|open| stream.is_none_or(|stream| stream == open));
        if may_continue && recorder.record.try_continue(line, &header, number, may_be_wrapped && is_bare) {
            return;
        }
        if margin == line.len() {
            return recorder.flush(b"");
        }
        let stream = stream.unwrap_or_else(|| recorder.streams.of_sender(&envelope.sender));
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
