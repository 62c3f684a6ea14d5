//! Logs repeat themselves, so what each message came to is remembered, from one file to the next: by its shape where its
//! digits made no difference, and else by its shape and the digits that did.

use std::hash::{BuildHasher, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use super::deciding::Deciding;
use super::repeat::Repeats;
use super::verdicts::{Verdict, Verdicts};
use crate::frame::{Record, telling_offset};
use crate::parse::{Header, Level, template};
use crate::scan::{Shape, Shaper, sounds_like_error, sounds_like_error_whatever_its_digits};
use crate::signature::Compiled;
use crate::signature::matcher::{Attempt, Match, Matcher, Reading, Shortlist};
use crate::summary::Stream;

/// This fills a table of 4,096 places.
const MESSAGES_KEPT: usize = 3500;
/// Of the shapes, no more than this many may have an outcome, which takes far more room.
const OUTCOMES_KEPT: usize = 7000;

/// A record's message, with what it is remembered by.
#[derive(Clone, Copy)]
pub(super) struct Message<'a> {
    pub text: &'a [u8],
    pub header: &'a Header,
    pub shape: Shape,
}

/// What a message means.
#[derive(Default)]
pub(super) struct Outcome {
    pub matches: Vec<Match>,
    pub template: u64,
    pub is_unknown_error: bool,
    /// The digest of the program's names, if a signature asked for them.
    only_for: Option<u64>,
}

/// What the messages of one shape share, when their digits decide the rest.
struct Family {
    shortlist: Option<Shortlist>,
    /// Once one of them has needed it.
    template: Option<u64>,
    deciding: Deciding,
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
    verdicts: Verdicts,
    outcomes: Vec<Outcome>,
    families: Vec<Family>,
    hasher: foldhash::quality::RandomState,
    messages: HashMap<u64, Outcome>,
    /// The key of the last of those, until it is asked for.
    just_learnt: u64,
    /// The last outcome, where none is remembered.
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
        self.verdicts.is_quiet(shape)
    }

    #[inline(always)]
    pub fn knows(&self, shape: Shape) -> bool {
        self.verdicts.get(shape).is_some()
    }

    #[inline(always)]
    pub fn outcome_of(&mut self, database: &Compiled, record: &Record, stream: &Stream) -> Option<&Outcome> {
        let shape = record.shape.unwrap_or_else(|| self.shape(record.message(), &record.header));
        self.outcome(database, Message { text: record.message(), header: &record.header, shape }, stream)
    }

    /// `None` for a message that matches nothing and is no error.
    #[inline(always)]
    pub fn outcome(&mut self, database: &Compiled, message: Message<'_>, stream: &Stream) -> Option<&Outcome> {
        let outcome = match self.verdicts.get(message.shape) {
            Some(Verdict::Quiet) => return None,
            Some(Verdict::Same(index)) if self.outcomes[usize::from(index)].holds_for(stream) => {
                &self.outcomes[usize::from(index)]
            }
            Some(Verdict::ByDigits(family)) => self.by_digits(family.into(), database, message, stream),
            _ => self.learn(database, message, stream)?,
        };
        Some(outcome).filter(|outcome| !outcome.is_empty())
    }

    #[inline(always)]
    fn key(&self, family: usize, Message { text, header, shape }: Message<'_>) -> u64 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write_u64(shape.bits());
        self.families[family].deciding.hash(text, header.time_in_message(text), &mut hasher);
        hasher.finish()
    }

    #[inline(never)]
    fn by_digits(&mut self, family: usize, database: &Compiled, message: Message<'_>, stream: &Stream) -> &Outcome {
        let mut key = self.key(family, message);
        if self.messages.get(&key).is_some_and(|known| known.holds_for(stream)) {
            // A new message is asked about again when it becomes evidence, which is no sign that it repeats.
            if key != std::mem::take(&mut self.just_learnt) {
                self.families[family].deciding.note_hit();
            }
        } else {
            key = self.learn_digits(family, database, message, stream);
        }
        &self.messages[&key]
    }

    /// Returns the key of its outcome.
    #[inline(never)]
    fn learn_digits(&mut self, family: usize, database: &Compiled, message: Message<'_>, stream: &Stream) -> u64 {
        let (text, Family { shortlist, template, deciding }) =
            (timeless(message.text, message.header, &mut self.timeless), &mut self.families[family]);
        let attempt = match shortlist {
            Some(shortlist) if deciding.note_miss() => Attempt::Traced(shortlist),
            Some(shortlist) => Attempt::Again(shortlist),
            None => Attempt::First,
        };
        let reading = self.matcher.read(database, text, stream.known_names(), attempt);
        deciding.add(&reading.deciding, text.len());
        let is_error = is_error(message.header, || Some(sounds_like_error(text))) == Some(true);
        let template = || *template.get_or_insert_with(|| template_of(message.text, message.header, text));
        let outcome = Outcome::new(database, reading, is_error, template, stream);
        let key = self.key(family, message);
        self.keep_message(key, outcome);
        key
    }

    fn keep_message(&mut self, key: u64, outcome: Outcome) {
        if self.messages.len() >= MESSAGES_KEPT {
            self.messages.clear();
        }
        self.messages.insert(key, outcome);
        self.just_learnt = key;
    }

    #[inline(never)]
    fn learn(&mut self, database: &Compiled, message: Message<'_>, stream: &Stream) -> Option<&Outcome> {
        if self.outcomes.len() + self.families.len() >= OUTCOMES_KEPT {
            self.verdicts.keep_quiet_ones();
            self.outcomes.clear();
            self.families.clear();
        }
        let Message { header, shape, .. } = message;
        let (text, is_exhaustive) =
            (timeless(message.text, message.header, &mut self.timeless), self.matcher.is_exhaustive());
        let reading = self.matcher.read(database, text, stream.known_names(), Attempt::First);
        let is_error_anyway =
            is_error(header, || sounds_like_error_whatever_its_digits(text).filter(|_| !is_exhaustive));
        let by_digits = reading.depends_on_digits || is_error_anyway.is_none();
        let is_error = is_error_anyway.unwrap_or_else(|| sounds_like_error(text));
        if reading.matches.is_empty() && !is_error && !reading.depends_on_names && !by_digits {
            if !is_exhaustive {
                self.verdicts.insert(shape, Verdict::Quiet);
            }
            return None;
        }
        let mut template = None;
        let outcome = Outcome::new(
            database,
            reading,
            is_error,
            || *template.insert(template_of(message.text, message.header, text)),
            stream,
        );
        if is_exhaustive {
            self.passing = outcome;
            Some(&self.passing)
        } else if by_digits {
            self.verdicts.insert(shape, Verdict::ByDigits(self.families.len() as u16));
            // No trace tells which digits make an error of a line, as in `0 failed`.
            let deciding = if is_error_anyway.is_some() { Deciding::Untraced { misses: 0 } } else { Deciding::All };
            self.families.push(Family { shortlist: self.matcher.shortlist(), template, deciding });
            let key = self.key(self.families.len() - 1, message);
            self.keep_message(key, outcome);
            self.messages.get(&key)
        } else {
            self.verdicts.insert(shape, Verdict::Same(self.outcomes.len() as u16));
            self.outcomes.push(outcome);
            self.outcomes.last()
        }
    }
}

impl Outcome {
    /// The `template` takes long, and an empty outcome goes without.
    fn new(
        database: &Compiled,
        reading: Reading,
        is_error: bool,
        template: impl FnOnce() -> u64,
        stream: &Stream,
    ) -> Self {
        let is_settled = |found: &Match| !database.signatures[found.key.rule.signature].is_conditional();
        let outcome = Self {
            is_unknown_error: is_error && !reading.matches.iter().any(is_settled),
            template: 0,
            only_for: reading.depends_on_names.then_some(stream.names_digest),
            matches: reading.matches,
        };
        if outcome.is_empty() { outcome } else { Self { template: template(), ..outcome } }
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.matches.is_empty() && !self.is_unknown_error
    }

    #[inline]
    fn holds_for(&self, stream: &Stream) -> bool {
        self.only_for.is_none_or(|names| names == stream.names_digest)
    }
}

/// All of a header that bears on what its message means. The four lowest bits are free.
#[inline(always)]
pub(super) fn setting(header: &Header) -> u64 {
    let [start, end] = header.time_span.map(u64::from);
    start << 26 | end << 10 | (header.level as u64) << 7 | (header.format as u64) << 4
}

/// `by_words` is asked only where the level does not tell.
fn is_error(header: &Header, by_words: impl FnOnce() -> Option<bool>) -> Option<bool> {
    match header.level {
        Level::Info => Some(false),
        Level::Unstated | Level::Warning => by_words(),
        Level::Error | Level::Fatal => Some(true),
    }
}

/// That which an outcome of `record` would have. An empty one has none.
pub(super) fn template_of_record(record: &Record) -> u64 {
    let (text, header) = (record.message(), &record.header);
    template_of(text, header, timeless(text, header, &mut Vec::new()))
}

/// `without_time` is the [timeless] form of `text`.
fn template_of(text: &[u8], header: &Header, without_time: &[u8]) -> u64 {
    template::hash(header.format, &without_time[telling_offset(text)..])
}

/// A record's own time is no part of what it says.
fn timeless<'a>(text: &'a [u8], header: &Header, buffer: &'a mut Vec<u8>) -> &'a [u8] {
    let Some(time) = header.time_in_message(text) else { return text };
    buffer.clear();
    buffer.extend_from_slice(text);
    buffer[time].fill(b'0');
    buffer
}
