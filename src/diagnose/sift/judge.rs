//! Judges the streams of one pod or other object on their own.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnose::impact::Unwell;
use crate::diagnose::occurrence::{Occurrence, Standing};
use crate::diagnose::{Case, Question, Settings, facts, unexplained};
use crate::signature::SignatureId;
use crate::signature::format::Kind;
use crate::summary::Stream;
use crate::time::{Stamp, earliest, latest};

/// Why an owner's streams are worth keeping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Merit {
    /// A hit that is, or may turn out to be, part of a diagnosis.
    Suspect(SignatureId, Standing),
    Listed(SignatureId, Standing),
    UnknownError,
    Unwell,
    AskedAbout,
}

impl Merit {
    fn of(occurrence: &Occurrence<'_>) -> Self {
        let (id, standing) = (occurrence.id, occurrence.standing);
        let is_suspect =
            standing == Standing::Active || (standing == Standing::Minor && occurrence.signature.is_sure());
        if is_suspect { Self::Suspect(id, standing) } else { Self::Listed(id, standing) }
    }

    pub fn owners_kept(self) -> usize {
        match self {
            Self::Suspect(..) => 50,
            Self::Listed(..) => 3,
            Self::UnknownError => 100,
            Self::Unwell | Self::AskedAbout => 500,
        }
    }
}

/// The greater is kept: points, then the later time.
pub(super) type Worth = (i64, Option<i64>);
/// A finding: its signature, standing and distinction.
pub(super) type Key = (SignatureId, Standing, Vec<Option<String>>);

#[derive(Default)]
pub(super) struct Tally {
    pub count: u64,
    pub places: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        (self.count, self.places) = (self.count + other.count, self.places + other.places);
        (self.first, self.last) = (earliest(self.first, other.first), latest(self.last, other.last));
    }
}

/// What one owner's streams come to on their own.
#[derive(Default)]
pub(super) struct Verdict {
    pub tallies: BTreeMap<Key, Tally>,
    pub merits: BTreeMap<Merit, Worth>,
    pub unknown_errors: u64,
}

pub(super) struct Judge<'a> {
    pub case: &'a Case<'a>,
    settings: &'a Settings,
    unwell: Unwell,
    /// A cause often sits in a pod that looks well, on the node of one that does not.
    nodes_with_trouble: BTreeSet<String>,
}

impl<'a> Judge<'a> {
    pub fn new(case: &'a Case<'a>, settings: &'a Settings) -> Self {
        let facts = facts::gather(case);
        let unwell = Unwell::new(case, &facts);
        let troubled = facts.into_iter().map(|fact| fact.subject).filter(|subject| unwell.covers(subject));
        let nodes_with_trouble = troubled.filter_map(|subject| subject.node).collect();
        Self { case, settings, unwell, nodes_with_trouble }
    }

    pub fn verdict(&self, streams: &[Stream]) -> Verdict {
        let Self { case: whole, settings, unwell, .. } = self;
        let case = Case::new(whole.database, whole.root, streams.iter().collect(), whole.cluster.clone(), |_, _| {
            whole.clock.clone()
        });
        let occurrences = case.judged(Vec::new(), unwell, &settings.filter);
        let (leads, omitted) = unexplained::leads(&case, unwell, &occurrences, &settings.filter);
        let mut verdict = Verdict {
            unknown_errors: omitted + leads.iter().map(|lead| lead.count).sum::<u64>(),
            ..Verdict::default()
        };
        let end = streams.iter().filter_map(|stream| stream.last.time).map(|time| time.millis).max();
        verdict.merits.extend(leads.first().map(|lead| (Merit::UnknownError, (lead.suspicion.into(), end))));
        if streams.iter().any(|stream| unwell.covers(&case.cluster.emitter(stream))) {
            verdict.merits.insert(Merit::Unwell, (0, end));
        }
        let is_its_subject = |stream: &Stream| matches!(&settings.question, Some(Question::About(name)) if stream.id.scope.pod.as_ref() == Some(name));
        if streams.iter().any(|stream| !stream.traced.is_empty() || is_its_subject(stream)) {
            verdict.merits.insert(Merit::AskedAbout, (streams.iter().any(is_its_subject).into(), end));
        }
        let is_listed = |occurrence: &&Occurrence<'_>| {
            occurrence.standing != Standing::FilteredOut && occurrence.signature.spec.kind != Kind::Recovery
        };
        let mut places = BTreeSet::new();
        for occurrence in occurrences.iter().filter(is_listed) {
            let (key, place) = ((occurrence.id, occurrence.standing, occurrence.distinction()), occurrence.place());
            let worth = self.worth(occurrence, place.node.as_ref());
            verdict.merits.entry(Merit::of(occurrence)).and_modify(|known| *known = worth.max(*known)).or_insert(worth);
            // Another owner may name the same foreign place, so only its own are counted.
            let is_new_place = place.pod == occurrence.emitter.pod && places.insert((key.clone(), place));
            let Occurrence { count, first, last, .. } = *occurrence;
            verdict.tallies.entry(key).or_default().add(&Tally { count, places: is_new_place.into(), first, last });
        }
        verdict
    }

    fn worth(&self, occurrence: &Occurrence<'_>, node: Option<&String>) -> Worth {
        let signs = [
            node.is_some_and(|node| self.nodes_with_trouble.contains(node)),
            !occurrence.is_promoted,
            occurrence.own_reason.is_some(),
            occurrence.is_last_words(),
            occurrence.ends_stream(),
        ];
        (
            signs.into_iter().fold(0, |points, holds| 2 * points + i64::from(holds)),
            occurrence.last.map(|time| time.millis),
        )
    }
}
