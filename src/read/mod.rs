//! Leads one source through the stages: frame, parse and state, then signatures, into a summary.

mod collection_time;
mod deciding;
#[cfg(feature = "cli")]
mod forget;
mod layout;
mod memo;
mod recorder;
#[cfg(test)]
mod reference_test;
mod repeat;
mod router;
mod run;
mod streams;
mod text_state;
mod unmarked;
mod verdicts;

use std::cell::Cell;
use std::io::{self, Read};

use router::Router;

use crate::frame::clean;
use crate::frame::export::{Exports, Piece};
use crate::frame::lines::{Line, LineSplitter};
use crate::frame::paste::Paste;
use crate::input::{Content, Loss, Source};
use crate::signature::Database;
use crate::state::document;
use crate::summary::Summary;

/// Small enough to stay in the processor's cache between the passes over it.
const CHUNK: usize = 64 << 10;
const LONGEST_LINE: usize = 1 << 20;

/// What reading must know beforehand, since it cannot be worked out from a summary.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReadOptions {
    /// Records that hold this text are kept.
    pub trace: Option<String>,
    /// Match every pattern against every record, with no prefilter and no cache.
    pub exhaustive: bool,
    pub memos: memo::Shelf,
}

#[derive(Clone)]
pub(crate) struct Reader {
    exports: Exports,
    lines: Lines,
    bytes: u64,
}

impl Reader {
    pub fn new(database: &Database, source: &Source, options: &ReadOptions) -> Self {
        let allowance: fn(&[u8]) -> usize = match source.origin.content {
            Content::Objects => |_| document::LARGEST,
            Content::Unknown => |start| if document::starts_object(start) { document::LARGEST } else { 0 },
            _ => |_| 0,
        };
        let lines = Lines {
            splitter: LineSplitter::new(LONGEST_LINE, allowance),
            stages: Stages {
                cleaned: Vec::new(),
                paste: if source.origin.content == Content::Unknown { Paste::default() } else { Paste::passing() },
                router: Router::new(database, source, options),
            },
            carries_dirt: false,
        };
        Self { exports: Exports::new(source.origin.content), lines, bytes: 0 }
    }

    pub fn feed(&mut self, chunk: &[u8]) {
        self.bytes += chunk.len() as u64;
        self.exports.feed(chunk, &mut |piece| self.lines.piece(piece));
    }

    pub fn read(&mut self, text: &mut dyn Read) -> io::Result<()> {
        each_chunk(text, |chunk| self.feed(chunk))
    }

    pub fn finish(mut self) -> Summary {
        let ending = self.exports.finish(&mut |piece| self.lines.piece(piece));
        let Lines { mut splitter, mut stages, .. } = self.lines;
        splitter.finish(|line| stages.line(Line { number: line.number + ending.lines_taken, ..line }, true));
        let source = stages.router.source.clone();
        let mut summary = stages.finish();
        summary.skipped.extend(ending.notes.iter().map(|(loss, reason)| source.skip(*loss, reason)));
        Summary { files: 1, lines: splitter.lines() + ending.lines_taken, bytes: self.bytes, ..summary }
    }
}

/// Reads to the end, or to the first error.
pub(crate) fn each_chunk(text: &mut dyn Read, mut feed: impl FnMut(&[u8])) -> io::Result<()> {
    thread_local! {
        /// Most files in an archive take less time to read than a new buffer does to clear.
        static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
    }
    let mut chunk = Some(SPARE.take()).filter(|spare| !spare.is_empty()).unwrap_or_else(|| vec![0; CHUNK]);
    let outcome = loop {
        match text.read(&mut chunk) {
            Ok(0) => break Ok(()),
            Ok(count) => feed(&chunk[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => break Err(error),
        }
    };
    SPARE.set(chunk);
    outcome
}

/// Makes lines of text, and of an export's entries.
#[derive(Clone)]
struct Lines {
    splitter: LineSplitter,
    stages: Stages,
    /// Whether the unfinished line began in a chunk that needed cleaning.
    carries_dirt: bool,
}

impl Lines {
    fn piece(&mut self, piece: Piece<'_>) {
        match piece {
            Piece::Text { bytes, lines_taken } => bytes.chunks(CHUNK).for_each(|chunk| self.chunk(chunk, lines_taken)),
            Piece::Entry { line, first, last, is_wrapped } => self.stages.entry(line, first, last, is_wrapped),
        }
    }

    fn chunk(&mut self, bytes: &[u8], lines_taken: u64) {
        let takes_runs = self.stages.paste.is_passing() && self.stages.router.takes_runs();
        let ends = takes_runs.then(|| memchr::memchr(b'\n', bytes).zip(memchr::memrchr(b'\n', bytes))).flatten();
        let Some((first, last)) = ends else { return self.text(bytes, lines_taken) };
        self.text(&bytes[..=first], lines_taken);
        if !self.splitter.is_between_lines() {
            return self.text(&bytes[first + 1..], lines_taken);
        }
        let (Stages { router, cleaned, .. }, number) = (&mut self.stages, self.splitter.lines() + lines_taken + 1);
        self.splitter.count(router.run(&bytes[first + 1..=last], number, cleaned));
        self.text(&bytes[last + 1..], lines_taken);
    }

    fn text(&mut self, bytes: &[u8], lines_taken: u64) {
        let is_dirty = clean::is_dirty(bytes);
        let suspect = is_dirty || self.carries_dirt;
        self.carries_dirt = is_dirty || (suspect && memchr::memchr(b'\n', bytes).is_none());
        let numbered = |line: Line<'_>| self.stages.line(Line { number: line.number + lines_taken, ..line }, suspect);
        self.splitter.feed(bytes, numbered);
    }
}

/// What a physical line goes through.
#[derive(Clone)]
struct Stages {
    cleaned: Vec<u8>,
    paste: Paste,
    router: Router,
}

impl Stages {
    #[inline(always)]
    fn line(&mut self, Line { text, number }: Line<'_>, may_be_dirty: bool) {
        let text = if may_be_dirty { clean::cleaned(text, &mut self.cleaned) } else { text };
        if self.paste.is_passing() {
            self.router.line(text, number);
        } else {
            self.router.pasted_line(&mut self.paste, text, number, number);
        }
    }

    fn entry(&mut self, text: &[u8], first: u64, last: u64, is_wrapped: bool) {
        // Its path promised objects, but it is a log.
        if std::mem::replace(&mut self.router.source.origin.content, Content::Unknown) == Content::Objects {
            self.paste = Paste::default();
        }
        self.paste.is_export |= is_wrapped;
        if !self.paste.is_passing() {
            return self.router.pasted_line(&mut self.paste, text, first, last);
        }
        self.router.spanning_line(text, first, last);
    }

    fn finish(mut self) -> Summary {
        let (lines, warnings) = self.paste.finish();
        lines.iter().for_each(|line| self.router.rejoined_line(line));
        let unread = warnings.into_iter().map(|warning| self.router.source.skip(Loss::Unreadable, warning));
        self.router.summary.skipped.extend(unread);
        self.router.finish()
    }
}
