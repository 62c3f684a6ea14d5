//! What is kept of one stream: one container run, one unit on one node, or one object's events.

use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::Root;
use super::excerpt::Excerpt;
use super::hit::{Hit, Mark, Sighting};
use crate::input::{Attribution, Run};
use crate::parse::{Format, Header, Level};
use crate::scope::{AllParts, Scope};
use crate::signature::matcher::{HitKey, Match, Names};
use crate::signature::{Captures, SignatureId};
use crate::time::{Stamp, widen};

const SAMPLES_KEPT: usize = 3;
const MOST_HIT_KEYS: usize = 2048;
const MOST_ERROR_GROUPS: usize = 256;
/// Of the error groups, a finished stream keeps this many that came first and this many that came last.
const FIRST_ERRORS_KEPT: usize = 8;
const LAST_ERRORS_KEPT: usize = 24;
const MOST_TRACED: usize = 200;
const STREAM_WEIGHT: usize = 1500;
const HIT_WEIGHT: usize = 2500;
const ERROR_GROUP_WEIGHT: usize = 700;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Channel {
    #[default]
    Log,
    Events,
    /// Messages in an object's status, which held when it was collected.
    Status,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct StreamId {
    #[serde(with = "AllParts")]
    pub scope: Scope,
    pub unit: Option<String>,
    pub run: Run,
    pub channel: Channel,
}

/// Errors of one template that no signature knows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ErrorGroup {
    pub format: Format,
    pub hit: Hit,
}

/// A record that holds the text that the user asked about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Traced {
    pub excerpt: Excerpt,
    pub time: Option<Stamp>,
    /// Whether it counted as an error that no signature knows.
    pub is_error: bool,
    pub signature: Option<SignatureId>,
    pub template: u64,
    pub count: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stream {
    pub root: Root,
    pub source: Arc<str>,
    pub id: StreamId,
    pub attribution: Attribution,
    /// The file's name without its ending, which often names the program.
    pub label: Option<String>,
    /// Streams with the same names share this.
    pub names_digest: u64,
    pub records: u64,
    pub first: Mark,
    pub last: Mark,
    /// The last record that said the program is stopping for good.
    pub last_fatal: Option<Mark>,
    /// How far east of UTC its zoneless times are, where a line gave both.
    pub zone: Option<i64>,
    /// The last time with a year, in an envelope or a header, from which yearless ones take theirs.
    pub dated: Option<Stamp>,
    /// The last record, if it also ends its file.
    pub closing: Option<Excerpt>,
    /// By the digest of each key.
    pub hits: HashMap<u64, (Arc<HitKey>, Hit)>,
    pub errors: HashMap<u64, ErrorGroup>,
    /// Error lines whose groups there was no room for.
    pub errors_dropped: u64,
    pub traced: Vec<Traced>,
    pub traced_dropped: u64,
}

impl Stream {
    /// The names that this stream's program goes by, the most exact first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.known_names().into_iter().flatten()
    }

    #[inline]
    pub fn known_names(&self) -> Names<'_> {
        match [&self.id.scope.container, &self.id.unit, &self.id.scope.pod].map(Option::as_deref) {
            [None, None, None] => [self.label.as_deref(), None, None],
            own => own,
        }
    }

    /// Learns the year and zone from a line's two times, one of which may have them where the other does not.
    #[inline(always)]
    pub fn note_times(&mut self, outer: Option<Stamp>, inner: Option<Stamp>) {
        if self.zone.is_none() {
            // Neighbouring lines are close enough in time to tell the zone too.
            let pair = outer.zip(inner).or_else(|| outer.or(inner).zip(self.dated));
            if let Some((one, other)) = pair.filter(|(one, other)| one.basis != other.basis) {
                self.zone = one.zone_given(other).or_else(|| other.zone_given(one));
            }
        }
        if let Some(time) = outer.filter(|time| time.is_dated()).or(inner.filter(|time| time.is_dated())) {
            self.dated = Some(time);
        }
    }

    /// The place of the next record. One without a time takes the one before it.
    #[inline(always)]
    pub fn next_mark(&self, line: u64, time: Option<Stamp>) -> Mark {
        let time = time.or_else(|| self.last.time.filter(|_| self.id.channel == Channel::Log));
        Mark { line, record: self.records, time }
    }

    /// Counts the record at the [next mark](Self::next_mark).
    #[inline(always)]
    pub fn advance(&mut self, mark: Mark, level: Level) {
        if self.records == 0 {
            self.first = mark;
        }
        widen(&mut self.first.time, &mut self.last.time, mark.time);
        (self.last.line, self.last.record) = (mark.line, mark.record);
        if level == Level::Fatal {
            self.last_fatal = Some(mark);
        }
        self.records += 1;
    }

    pub fn add_hit(&mut self, found: &Match, mark: Mark, sighting: Sighting<'_>, template: u64) {
        if self.hits.len() >= MOST_HIT_KEYS && !self.hits.contains_key(&found.digest) {
            self.fold_older_hits();
        }
        let (_, hit) = self.hits.entry(found.digest).or_insert_with(|| (found.key.clone(), Hit::default()));
        hit.add(mark, sighting, template, &found.span, SAMPLES_KEPT);
        hit.learn_from(found);
    }

    /// Adds a record with these hits, which may be an unknown error too, but only if its text is not needed. Returns whether it did.
    #[inline]
    pub fn count(&mut self, matches: &[Match], is_error: bool, mark: Mark, header: &Header, template: u64) -> bool {
        let has_samples = |hit: &Hit| !hit.wants_sample(template, SAMPLES_KEPT);
        let is_known = |found: &Match| self.hits.get(&found.digest).is_some_and(|(_, hit)| has_samples(hit));
        // A lone hit, as most are, is looked up only once.
        if matches.len() + usize::from(is_error) > 1 && !matches.iter().all(is_known) {
            return false;
        }
        if is_error {
            let Some(group) = self.errors.get_mut(&template) else { return false };
            group.format = header.format;
            group.hit.count(mark, header.level, 1, None);
        }
        matches.iter().all(|found| {
            let Some((_, hit)) = self.hits.get_mut(&found.digest).filter(|(_, hit)| has_samples(hit)) else {
                return false;
            };
            hit.count(mark, header.level, 1, None);
            hit.learn_from(found);
            true
        })
    }

    /// Makes room by forgetting the captures of the hits seen longest ago. They are still counted.
    fn fold_older_hits(&mut self) {
        let mut ages: Vec<_> = self.hits.iter().map(|(&digest, (key, hit))| (hit.last.record, key, digest)).collect();
        let half = ages.len() / 2;
        ages.select_nth_unstable(half);
        ages[..half].sort_unstable();
        let older: Vec<_> = ages[..half].iter().map(|&(.., digest)| digest).collect();
        let older: Vec<_> = older.iter().filter_map(|digest| self.hits.remove(digest)).collect();
        for (key, hit) in older {
            let key = HitKey { rule: key.rule, captures: Captures::default(), subject: Scope::default() };
            self.hits.entry(key.digest()).or_insert_with(|| (Arc::new(key), Hit::default())).1.absorb(hit);
        }
    }

    pub fn add_error(&mut self, mark: Mark, sighting: Sighting<'_>, template: u64) {
        if self.errors.len() >= MOST_ERROR_GROUPS && !self.errors.contains_key(&template) {
            self.drop_middle_errors(MOST_ERROR_GROUPS / 2);
        }
        let group = self.errors.entry(template).or_default();
        group.format = sighting.record.header.format;
        let telling = sighting.record.telling_offset();
        group.hit.add(mark, sighting, template, &(telling..telling), 1);
    }

    /// Keeps the first errors, which may have started a cascade, and the last, which may have ended the program.
    fn drop_middle_errors(&mut self, last_kept: usize) {
        if self.errors.len() <= FIRST_ERRORS_KEPT + last_kept {
            return;
        }
        let mut firsts: Vec<_> = self.errors.values().map(|group| group.hit.first.record).collect();
        let mut lasts: Vec<_> = self.errors.values().map(|group| group.hit.last.record).collect();
        let (early, late) = (
            *firsts.select_nth_unstable(FIRST_ERRORS_KEPT).1,
            *lasts.select_nth_unstable(self.errors.len() - last_kept).1,
        );
        let dropped =
            self.errors.extract_if(|_, group| group.hit.first.record >= early && group.hit.last.record < late);
        self.errors_dropped += dropped.map(|(_, group)| group.hit.count).sum::<u64>();
    }

    /// Keeps the first and the latest lines of each template.
    pub fn add_traced(&mut self, traced: Traced) {
        let alike = |known: &&mut Traced| (known.template, known.signature) == (traced.template, traced.signature);
        if let Some(repeats) = self.traced.iter_mut().filter(alike).nth(1) {
            *repeats = Traced { count: repeats.count + traced.count, ..traced };
        } else if self.traced.len() < MOST_TRACED {
            self.traced.push(traced);
        } else {
            self.traced_dropped += traced.count;
        }
    }

    /// About how many bytes of memory it takes, and will take in a diagnosis.
    pub fn weight(&self) -> usize {
        let hits = self.hits.values().map(|(_, hit)| hit).chain(self.errors.values().map(|group| &group.hit));
        let samples = hits.flat_map(|hit| &hit.samples).map(|(_, excerpt)| excerpt);
        let excerpts = samples.chain(&self.closing).chain(self.traced.iter().map(|traced| &traced.excerpt));
        STREAM_WEIGHT
            + HIT_WEIGHT * self.hits.len()
            + ERROR_GROUP_WEIGHT * self.errors.len()
            + excerpts.map(Excerpt::weight).sum::<usize>()
    }

    /// Whose stream it is and when it ran, without what it said.
    pub fn outline(&self) -> Self {
        let Self { attribution, records, first, last, last_fatal, zone, dated, .. } = *self;
        let (root, source, id) = (self.root.clone(), self.source.clone(), self.id.clone());
        Self { root, source, id, attribution, records, first, last, last_fatal, zone, dated, ..Self::default() }
    }

    pub fn finish(&mut self) {
        self.drop_middle_errors(LAST_ERRORS_KEPT);
        self.errors.shrink_to_fit();
    }
}
