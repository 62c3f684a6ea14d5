//! Logs repeat themselves, so what each message came to is remembered, from one file to the next: by its shape where its
//! digits made no difference, and else by its exact text.

use std::hash::{BuildHasher, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use super::repeat::Repeats;
use crate::frame::Record;
use crate::parse::{Header, Level, template};
use crate::scan::{Shape, Shaper, sounds_like_error, sounds_like_error_whatever_its_digits};
use crate::signature::Compiled;
use crate::signature::matcher::{Match, Matcher, Shortlist};
use crate::summary::Stream;

/// These fill tables of 32,768 and 4,096 places.
const SHAPES_KEPT: usize = 28_000;
const MESSAGES_KEPT: usize = 3500;
/// Of the shapes, no more than this many may have an outcome, which takes far more room.
const OUTCOMES_KEPT: usize = 7000;

/// What a message means.
#[derive(Default)]
pub(super) struct Outcome {
    pub matches: Vec<Match>,
    pub template: u64,
    pub is_unknown_error: bool,
    /// The digest of the program's names, if a signature asked for them.
    only_for: Option<u64>,
}

/// What the messages of one shape mean.
#[derive(Clone, Copy)]
enum Verdict {
    /// Most match nothing and are no error.
    Quiet,
    /// An index into `Memo::outcomes`.
    Same(u32),
    /// An index into `Memo::heads`.
    ByDigits(u32),
}

/// What the messages of one shape share, when their digits decide the rest.
struct Head {
    shortlist: Option<Shortlist>,
    template: u64,
}

/// Memos that are between files. There are never more than there are threads.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<Mutex<Vec<Memo>>>);

impl std::fmt::Debug for Shelf {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Shelf")
    }
}

#[derive(Default)]
pub(super) struct Memo {
    matcher: Matcher,
    /// Taken out while a run of lines is read.
    pub repeats: Option<Box<Repeats>>,
    shaper: Shaper,
    shapes: HashMap<Shape, Verdict>,
    outcomes: Vec<Outcome>,
    heads: Vec<Head>,
    hasher: foldhash::quality::RandomState,
    messages: HashMap<u64, Outcome>,
    /// The outcome of a record that is not worth remembering.
    passing: Outcome,
    timeless: Vec<u8>,
    shelf: Option<Shelf>,
}

/// A copy is made only to finish one record, and starts with nothing.
impl Clone for Memo {
    fn clone(&self) -> Self {
        Self { matcher: Matcher::new(self.matcher.is_exhaustive()), ..Self::default() }
    }
}

impl Memo {
    pub fn from_shelf(shelf: &Shelf, exhaustive: bool) -> Self {
        let used = shelf.0.lock().unwrap_or_else(PoisonError::into_inner).pop();
        Self {
            shelf: Some(shelf.clone()),
            ..used.unwrap_or_else(|| Self { matcher: Matcher::new(exhaustive), ..Self::default() })
        }
    }

    pub fn put_back(mut self) {
        if let Some(shelf) = self.shelf.take() {
            shelf.0.lock().unwrap_or_else(PoisonError::into_inner).push(self);
        }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.matcher.is_exhaustive()
    }

    #[inline]
    pub fn shape(&mut self, message: &[u8], header: &Header) -> Shape {
        self.shaper.shape(message).within(setting(header))
    }

    #[inline(always)]
    pub fn is_quiet(&self, shape: Shape) -> bool {
        matches!(self.shapes.get(&shape), Some(Verdict::Quiet))
    }

    /// The outcome of a message that is not quiet, if it is remembered.
    #[inline(always)]
    pub fn recall(&self, shape: Shape, message: &[u8], header: &Header, stream: &Stream) -> Option<&Outcome> {
        let outcome = match *self.shapes.get(&shape)? {
            Verdict::Quiet => return None,
            Verdict::Same(index) => &self.outcomes[index as usize],
            Verdict::ByDigits(_) => self.messages.get(&self.exact_key(message, header))?,
        };
        outcome.holds_for(stream).then_some(outcome)
    }

    /// `None` for a record that is of no interest, unless it `is_wanted`.
    #[inline(always)]
    pub fn outcome(
        &mut self,
        database: &Compiled,
        record: &Record,
        stream: &Stream,
        is_wanted: bool,
    ) -> Option<&Outcome> {
        let shape = record.shape.unwrap_or_else(|| self.shape(record.message(), &record.header));
        match self.shapes.get(&shape).copied() {
            Some(Verdict::Quiet) if !is_wanted => None,
            Some(Verdict::Same(index)) if self.outcomes[index as usize].holds_for(stream) => {
                Some(&self.outcomes[index as usize])
            }
            Some(Verdict::ByDigits(head)) => Some(self.by_digits(head as usize, database, record, stream)),
            _ => self.learn(shape, database, record, stream, is_wanted),
        }
    }

    fn exact_key(&self, message: &[u8], header: &Header) -> u64 {
        let mut hasher = self.hasher.build_hasher();
        match header.time_in_message(message) {
            Some(time) => {
                hasher.write(&message[..time.start]);
                hasher.write(&message[time.end..]);
            }
            None => hasher.write(message),
        }
        hasher.write_u64(setting(header));
        hasher.finish()
    }

    #[inline(never)]
    fn by_digits(&mut self, head: usize, database: &Compiled, record: &Record, stream: &Stream) -> &Outcome {
        let key = self.exact_key(record.message(), &record.header);
        if !self.messages.get(&key).is_some_and(|known| known.holds_for(stream)) {
            let (message, Head { shortlist, template }) = (timeless(record, &mut self.timeless), &self.heads[head]);
            let reading = self.matcher.read(database, message, stream.known_names(), shortlist.as_deref());
            let is_error = is_error(record, || Some(sounds_like_error(message))) == Some(true);
            let only_for = reading.depends_on_names.then_some(stream.names_digest);
            self.keep_message(key, Outcome::new(database, reading.matches, is_error, *template, only_for));
        }
        &self.messages[&key]
    }

    fn keep_message(&mut self, key: u64, outcome: Outcome) {
        if self.messages.len() >= MESSAGES_KEPT {
            self.messages.clear();
        }
        self.messages.insert(key, outcome);
    }

    #[inline(never)]
    fn learn(
        &mut self,
        shape: Shape,
        database: &Compiled,
        record: &Record,
        stream: &Stream,
        is_wanted: bool,
    ) -> Option<&Outcome> {
        if self.shapes.len() >= SHAPES_KEPT || self.outcomes.len() + self.heads.len() >= OUTCOMES_KEPT {
            self.shapes.clear();
            self.outcomes.clear();
            self.heads.clear();
        }
        let (message, is_exhaustive) = (timeless(record, &mut self.timeless), self.matcher.is_exhaustive());
        let reading = self.matcher.read(database, message, stream.known_names(), None);
        let is_error_anyway =
            is_error(record, || sounds_like_error_whatever_its_digits(message).filter(|_| !is_exhaustive));
        let by_digits = reading.depends_on_digits || is_error_anyway.is_none();
        let is_error = is_error_anyway.unwrap_or_else(|| sounds_like_error(message));
        let is_quiet = reading.matches.is_empty() && !is_error && !reading.depends_on_names && !by_digits;
        if is_quiet && !is_exhaustive {
            self.shapes.insert(shape, Verdict::Quiet);
        }
        if is_quiet && !is_wanted {
            return None;
        }
        let template = template::hash(record.header.format, &message[record.telling_offset()..]);
        let only_for = reading.depends_on_names.then_some(stream.names_digest);
        let outcome = Outcome::new(database, reading.matches, is_error, template, only_for);
        if is_quiet || is_exhaustive {
            self.passing = outcome;
            Some(&self.passing)
        } else if by_digits {
            self.shapes.insert(shape, Verdict::ByDigits(self.heads.len() as u32));
            self.heads.push(Head { shortlist: self.matcher.shortlist(), template });
            let key = self.exact_key(record.message(), &record.header);
            self.keep_message(key, outcome);
            self.messages.get(&key)
        } else {
            self.shapes.insert(shape, Verdict::Same(self.outcomes.len() as u32));
            self.outcomes.push(outcome);
            self.outcomes.last()
        }
    }
}

impl Outcome {
    fn new(database: &Compiled, matches: Vec<Match>, is_error: bool, template: u64, only_for: Option<u64>) -> Self {
        let is_settled = |found: &Match| !database.signatures[found.key.rule.signature].is_conditional();
        Self { is_unknown_error: is_error && !matches.iter().any(is_settled), template, only_for, matches }
    }

    #[inline]
    fn holds_for(&self, stream: &Stream) -> bool {
        self.only_for.is_none_or(|names| names == stream.names_digest)
    }
}

/// All of a header that bears on what its message means.
#[inline(always)]
fn setting(header: &Header) -> u64 {
    let [start, end] = header.time_span.map(u64::from);
    start << 22 | end << 6 | (header.level as u64) << 3 | header.format as u64
}

/// `by_words` is asked only where the level does not tell.
fn is_error(record: &Record, by_words: impl FnOnce() -> Option<bool>) -> Option<bool> {
    match record.header.level {
        Level::Info => Some(false),
        Level::Unstated | Level::Warning => by_words(),
        Level::Error | Level::Fatal => Some(true),
    }
}

/// A record's own time is no part of what it says.
fn timeless<'a>(record: &'a Record, buffer: &'a mut Vec<u8>) -> &'a [u8] {
    let Some(time) = record.header.time_in_message(record.message()) else { return record.message() };
    buffer.clear();
    buffer.extend_from_slice(record.message());
    buffer[time].fill(b'0');
    buffer
}
