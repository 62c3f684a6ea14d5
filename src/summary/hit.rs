//! What is kept of the records in one stream that say the same.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::bursts::{Burst, Bursts};
use super::excerpt::{Excerpt, Neighbours};
use crate::frame::Record;
use crate::parse::Level;
use crate::signature::effect::Effects;
use crate::signature::matcher::Match;
use crate::time::{Stamp, earliest, latest, widen};

/// A place in a stream.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub line: u64,
    /// How many of the stream's records came before.
    pub record: u64,
    pub time: Option<Stamp>,
}

/// A record, as it is handed to a stream.
#[derive(Clone, Copy)]
pub(crate) struct Sighting<'a> {
    pub record: &'a Record,
    pub neighbours: Neighbours<'a>,
    /// An event stands for this many repeats, since this time.
    pub count: u64,
    pub since: Option<Stamp>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hit {
    pub count: u64,
    pub first: Mark,
    pub last: Mark,
    pub level: Level,
    pub last_level: Level,
    /// The first few that differ in more than their numbers, each with its template.
    pub samples: Vec<(u64, Excerpt)>,
    pub bursts: Bursts,
    pub proven_effects: Effects,
    pub backed_by_symptom: bool,
}

impl Hit {
    #[inline(always)]
    pub(super) fn count(&mut self, mark: Mark, level: Level, count: u64, since: Option<Stamp>) {
        let first_time = earliest(since, mark.time);
        if self.count == 0 {
            (self.first, self.level) = (mark, Level::Info);
        }
        match since {
            None => widen(&mut self.first.time, &mut self.last.time, mark.time),
            Some(_) => {
                self.first.time = earliest(self.first.time, first_time);
                self.last.time = latest(mark.time, self.last.time);
            }
        }
        (self.last.line, self.last.record) = (mark.line, mark.record);
        self.count += count;
        (self.last_level, self.level) = (level, self.level.max(level));
        if let Some((first, last)) = first_time.zip(mark.time) {
            self.bursts.add(Burst { first, last, count });
        }
    }

    #[inline(always)]
    pub(super) fn wants_sample(&self, template: u64, samples_kept: usize) -> bool {
        self.samples.len() < samples_kept && self.samples.iter().all(|(known, _)| *known != template)
    }

    pub(super) fn add(
        &mut self,
        mark: Mark,
        sighting: Sighting<'_>,
        template: u64,
        span: &Range<usize>,
        samples_kept: usize,
    ) {
        self.count(mark, sighting.record.header.level, sighting.count, sighting.since);
        if self.wants_sample(template, samples_kept) {
            let mut excerpt = Excerpt::default();
            excerpt.take(sighting.record, span, sighting.neighbours);
            self.samples.reserve_exact(1);
            self.samples.push((template, excerpt));
        }
    }

    #[inline(always)]
    pub(super) fn learn_from(&mut self, found: &Match) {
        self.proven_effects = self.proven_effects | found.proven_effects;
        self.backed_by_symptom |= found.backed_by_symptom;
    }

    pub(super) fn absorb(&mut self, other: Self) {
        if self.count == 0 {
            return *self = other;
        }
        self.count += other.count;
        self.level = self.level.max(other.level);
        self.proven_effects = self.proven_effects | other.proven_effects;
        self.backed_by_symptom |= other.backed_by_symptom;
        if other.first.record < self.first.record {
            self.first = other.first;
        }
        if other.last.record > self.last.record {
            (self.last, self.last_level) = (other.last, other.last_level);
        }
        other.bursts.spans.into_iter().for_each(|burst| self.bursts.add(burst));
    }
}
