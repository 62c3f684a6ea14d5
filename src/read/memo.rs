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
use crate::signature::matcher::{Attempt, Match, Matcher, Shortlist};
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
    template: u64,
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
        self.verdicts.is_quiet(shape)
    }

    #[inline(always)]
    pub fn knows(&self, shape: Shape) -> bool {
        self.verdicts.get(shape).is_some()
    }

    #[inline(always)]
    pub fn outcome_of(
        &mut self,
        database: &Compiled,
        record: &Record,
        stream: &Stream,
        is_wanted: bool,
    ) -> Option<&Outcome> {
        let shape = record.shape.unwrap_or_else(|| self.shape(record.message(), &record.header));
        self.outcome(database, Message { text: record.message(), header: &record.header, shape }, stream, is_wanted)
    }

    /// `None` for a message that is of no interest, unless it `is_wanted`.
    #[inline(always)]
    pub fn outcome(
        &mut self,
        database: &Compiled,
        message: Message<'_>,
        stream: &Stream,
        is_wanted: bool,
    ) -> Option<&Outcome> {
        match self.verdicts.get(message.shape) {
            Some(Verdict::Quiet) if !is_wanted => None,
            Some(Verdict::Same(index)) if self.outcomes[usize::from(index)].holds_for(stream) => {
                Some(&self.outcomes[usize::from(index)])
            }
            Some(Verdict::ByDigits(family)) => Some(self.by_digits(family.into(), database, message, stream)),
            _ => self.learn(database, message, stream, is_wanted),
        }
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
            self.families[family].deciding.note_hit();
        } else {
            key = self.learn_digits(family, database, message, stream);
        }
        &self.messages[&key]
    }

    /// Returns the key of its outcome.
    #[inline(never)]
    fn learn_digits(&mut self, family: usize, database: &Compiled, message: Message<'_>, stream: &Stream) -> u64 {
        let (text, Family { shortlist, template, deciding }) =
            (timeless(message, &mut self.timeless), &mut self.families[family]);
        let attempt = match shortlist {
            Some(shortlist) if deciding.note_miss() => Attempt::Traced(shortlist),
            Some(shortlist) => Attempt::Again(shortlist),
            None => Attempt::First,
        };
        let reading = self.matcher.read(database, text, stream.known_names(), attempt);
        deciding.add(&reading.deciding, text.len());
        let is_error = is_error(message.header, || Some(sounds_like_error(text))) == Some(true);
        let only_for = reading.depends_on_names.then_some(stream.names_digest);
        let outcome = Outcome::new(database, reading.matches, is_error, *template, only_for);
        let key = self.key(family, message);
        self.keep_message(key, outcome);
        key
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
        database: &Compiled,
        message: Message<'_>,
        stream: &Stream,
        is_wanted: bool,
    ) -> Option<&Outcome> {
        if self.outcomes.len() + self.families.len() >= OUTCOMES_KEPT {
            self.verdicts.keep_quiet_ones();
            self.outcomes.clear();
            self.families.clear();
        }
        let Message { header, shape, .. } = message;
        let (text, is_exhaustive) = (timeless(message, &mut self.timeless), self.matcher.is_exhaustive());
        let reading = self.matcher.read(database, text, stream.known_names(), Attempt::First);
        let is_error_anyway =
            is_error(header, || sounds_like_error_whatever_its_digits(text).filter(|_| !is_exhaustive));
        let by_digits = reading.depends_on_digits || is_error_anyway.is_none();
        let is_error = is_error_anyway.unwrap_or_else(|| sounds_like_error(text));
        let is_quiet = reading.matches.is_empty() && !is_error && !reading.depends_on_names && !by_digits;
        if is_quiet && !is_exhaustive {
            self.verdicts.insert(shape, Verdict::Quiet);
        }
        if is_quiet && !is_wanted {
            return None;
        }
        let template = template::hash(header.format, &text[telling_offset(message.text)..]);
        let only_for = reading.depends_on_names.then_some(stream.names_digest);
        let outcome = Outcome::new(database, reading.matches, is_error, template, only_for);
        if is_quiet || is_exhaustive {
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
    fn new(database: &Compiled, matches: Vec<Match>, is_error: bool, template: u64, only_for: Option<u64>) -> Self {
        let is_settled = |found: &Match| !database.signatures[found.key.rule.signature].is_conditional();
        Self { is_unknown_error: is_error && !matches.iter().any(is_settled), template, only_for, matches }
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

/// A record's own time is no part of what it says.
fn timeless<'a>(Message { text, header, .. }: Message<'a>, buffer: &'a mut Vec<u8>) -> &'a [u8] {
    let Some(time) = header.time_in_message(text) else { return text };
    buffer.clear();
    buffer.extend_from_slice(text);
    buffer[time].fill(b'0');
    buffer
}
