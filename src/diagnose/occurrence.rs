//! One signature's hits in one place, from lines or from an object's state.

use std::borrow::Cow;
use std::collections::BTreeMap;

use foldhash::HashMap;

use super::Case;
use super::facts::Fact;
use crate::input::Run;
use crate::parse::Level;
use crate::scope::Scope;
use crate::signature::effect::Effects;
use crate::signature::format::Kind;
use crate::signature::matcher::HitKey;
use crate::signature::reason::Reason;
use crate::signature::{Captures, Signature, SignatureId, Slot};
use crate::summary::{Burst, Channel, Excerpt, Hit, Stream};
use crate::time::Stamp;

/// A program's last words are within this many records of its stream's end.
const LAST_RECORDS: u64 = 3;
const KUBELET_PORT: &str = "10250";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// Wrong now, and worth a diagnosis.
    Active,
    /// Still going on, but nothing shows that it matters.
    Minor,
    Recovered,
    /// Harmless lines, and signs of recovery.
    Harmless,
    /// Outside what the user asked about.
    FilteredOut,
}

#[derive(Clone)]
pub(super) struct Quote<'a> {
    pub source: &'a str,
    pub excerpt: Cow<'a, Excerpt>,
    /// Quotes of one template say the same.
    pub template: Option<u64>,
}

pub(super) struct Occurrence<'a> {
    pub id: SignatureId,
    pub signature: &'a Signature,
    pub captures: Captures,
    /// Who logged it.
    pub emitter: Scope,
    /// What it is about.
    pub subject: Scope,
    /// Absent for a fact about an object.
    pub seen: Option<(&'a Stream, &'a Hit)>,
    pub count: u64,
    /// How many more places it stands for, whose streams were [sifted out](super::sift).
    pub other_places: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    /// Set where a filter leaves out some of its bursts.
    pub bursts_asked_for: Option<Box<[Burst]>>,
    pub quotes: Vec<Quote<'a>>,
    pub standing: Standing,
    /// Why it stands as it does.
    pub reasons: Vec<String>,
    /// Set where it is reported only because of what surrounds it.
    pub is_promoted: bool,
    /// For a symptom or a family of errors, the reason that its own line gives.
    pub own_reason: Option<Reason<'a>>,
}

impl<'a> Occurrence<'a> {
    fn new(case: &Case<'a>, id: SignatureId, captures: Captures) -> Self {
        let signature = &case.database.signatures[id];
        Self {
            id,
            signature,
            captures,
            emitter: Scope::default(),
            subject: Scope::default(),
            seen: None,
            count: 1,
            other_places: 0,
            first: None,
            last: None,
            bursts_asked_for: None,
            quotes: Vec::new(),
            standing: if signature.is_trouble() { Standing::Active } else { Standing::Harmless },
            reasons: Vec::new(),
            is_promoted: false,
            own_reason: None,
        }
    }

    fn of_hit(case: &Case<'a>, stream: &'a Stream, emitter: &Scope, key: &HitKey, hit: &'a Hit) -> Self {
        let is_api_service =
            key.captures.get("host").is_some_and(|host| Some(host) == case.cluster.api_service_address());
        let retargeted = is_api_service.then(|| case.database.chains.retarget(&key.captures, "api-service")).flatten();
        let is_status = stream.id.channel == Channel::Status;
        let resolve = |time| case.clock.resolve(time, stream);
        let quote = |(template, excerpt): &'a (u64, Excerpt)| Quote {
            source: &stream.source,
            excerpt: Cow::Borrowed(excerpt),
            template: Some(*template),
        };
        Self {
            emitter: emitter.clone(),
            subject: subject(case, stream, emitter, key),
            seen: Some((stream, hit)),
            count: hit.count,
            first: resolve(hit.first.time)
                .or_else(|| case.cluster.pod(emitter).filter(|_| is_status)?.condition("Ready")?.since),
            last: resolve(hit.last.time).or(case.clock.now.filter(|_| is_status && case.cluster.is_snapshot)),
            quotes: hit.samples.iter().map(quote).collect(),
            ..Self::new(case, retargeted.unwrap_or(key.rule.signature), key.captures.clone())
        }
    }

    fn of_fact(case: &Case<'a>, fact: Fact<'a>) -> Option<Self> {
        let quote = |(source, cite): &(&'a str, &crate::state::Cite)| Quote {
            source,
            excerpt: Cow::Owned(Excerpt::of_line(cite.line, &cite.text)),
            template: None,
        };
        Some(Self {
            emitter: fact.subject.clone(),
            subject: fact.subject,
            first: fact.since,
            last: case.clock.now.filter(|now| case.cluster.is_snapshot && now.is_dated()),
            quotes: fact.cites.iter().map(quote).collect(),
            reasons: fact.notes,
            ..Self::new(case, fact.signature?, fact.fields)
        })
    }

    pub fn stream(&self) -> Option<&'a Stream> {
        self.seen.map(|(stream, _)| stream)
    }

    /// When its hits came.
    pub fn bursts(&self, case: &Case<'_>) -> impl Iterator<Item = Burst> {
        let all = self.seen.filter(|_| self.bursts_asked_for.is_none()).into_iter().flat_map(move |(stream, hit)| {
            let resolve = move |time| case.clock.resolve(Some(time), stream);
            hit.bursts.spans.iter().filter_map(move |burst| {
                Some(Burst { first: resolve(burst.first)?, last: resolve(burst.last)?, count: burst.count })
            })
        });
        all.chain(self.bursts_asked_for.iter().flatten().copied())
    }

    /// The values that tell its finding from the others of its signature.
    pub fn distinction(&self) -> Vec<Option<String>> {
        self.signature.spec.distinct_by.iter().map(|name| super::present::value_of(self, name)).collect()
    }

    /// A fact counts as part of its object's status.
    pub fn channel(&self) -> Channel {
        self.stream().map_or(Channel::Status, |stream| stream.id.channel)
    }

    pub fn is_cause(&self) -> bool {
        self.signature.spec.kind == Kind::Cause
    }

    /// Whether it is a failed call to one of the cluster's Services.
    pub fn calls_service(&self) -> bool {
        self.signature.spec.chain.is_some() && self.subject.object_parts().is_some_and(|(kind, _)| kind == "Service")
    }

    pub fn level(&self) -> Level {
        self.seen.map_or(Level::Warning, |(_, hit)| hit.level)
    }

    pub fn proven_effects(&self) -> Effects {
        self.seen.map(|(_, hit)| hit.proven_effects).unwrap_or_default()
    }

    /// The effects that it is itself a sign of, or directly causes.
    pub fn own_effects(&self) -> Effects {
        self.signature.shows | self.signature.explains.effects | self.proven_effects()
    }

    /// Whether it was still being logged when its stream ended.
    pub fn ends_stream(&self) -> bool {
        self.seen.is_some_and(|(stream, hit)| {
            stream.id.channel == Channel::Log && hit.last.record + LAST_RECORDS > stream.last.record
        })
    }

    pub fn is_latest_event(&self) -> bool {
        self.seen.is_some_and(|(stream, hit)| {
            stream.id.channel == Channel::Events
                && hit.last.time.map_or(hit.last.record == stream.last.record, |time| Some(time) == stream.last.time)
        })
    }

    /// Whether the program stopped on it: it is fatal, or comes just before a fatal line or the end of a finished run.
    pub fn is_last_words(&self) -> bool {
        self.seen.is_some_and(|(stream, hit)| is_last_words(stream, hit))
    }

    /// Reads the reason at the end of its line, and puts that line first.
    pub fn find_own_reason(&mut self, case: &Case<'a>) {
        let mut lines =
            self.quotes.iter().enumerate().filter(|(_, quote)| self.seen.is_some() && !quote.excerpt.is_cut_after);
        let found = lines.find_map(|(index, quote)| {
            Some((index, case.database.reasons.read(&quote.excerpt.text[quote.excerpt.span.end..])?))
        });
        if let Some((index, reason)) = found {
            self.quotes.swap(0, index);
            self.own_reason = Some(reason);
        }
    }

    /// The place that it hurts: its subject, or failing that whoever logged it.
    pub fn place(&self) -> Scope {
        let has_own_object = self.subject.pod.is_some() || self.subject.object.is_some();
        match &self.subject.node {
            _ if has_own_object && self.subject.pod != self.emitter.pod => self.subject.clone().or(&Scope {
                node: self.emitter.node.clone().filter(|_| self.emitter.pod.is_none()),
                ..Scope::default()
            }),
            // A failed connection is the caller's trouble, whatever node the call was about.
            _ if !has_own_object
                && self.signature.spec.chain.is_some()
                && self.captures.get("port").is_none_or(|port| port != KUBELET_PORT) =>
            {
                self.emitter.clone().or(&self.subject)
            }
            Some(node) if !has_own_object && self.emitter.node.as_ref().is_some_and(|own| own != node) => {
                self.subject.clone()
            }
            _ => self.subject.clone().or(&self.emitter),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.quotes
            .iter()
            .map(|quote| crate::text::decode(&quote.excerpt.text))
            .chain(self.captures.values().map(Cow::from))
    }

    pub fn set(&mut self, standing: Standing, reason: impl Into<String>) {
        self.standing = standing;
        self.reasons.push(reason.into());
    }
}

pub(super) fn is_last_words(stream: &Stream, hit: &Hit) -> bool {
    let precedes = |record: u64| (hit.last.record..hit.last.record + LAST_RECORDS).contains(&record);
    stream.last_fatal.is_some_and(|fatal| precedes(fatal.record))
        || (stream.id.run == Run::Previous && precedes(stream.last.record))
}

fn subject(case: &Case<'_>, stream: &Stream, emitter: &Scope, key: &HitKey) -> Scope {
    let mut subject = key.subject.clone();
    let captured = |name, kind| {
        key.captures.get(name).map(|value| format!("{kind}/{}", value.rsplit('/').next().unwrap_or(value)))
    };
    let volume = captured("volume", "PersistentVolume")
        .filter(|volume| case.cluster.object(&Scope { object: Some(volume.clone()), ..Scope::default() }).is_some());
    subject.object = captured("claim", "PersistentVolumeClaim").or(subject.object).or(volume);
    if subject.is_empty()
        && let Some(service) =
            key.captures.get("host").and_then(|host| case.cluster.service_at(host, emitter.namespace.as_deref()))
    {
        subject = service.scope();
    }
    // An event or a status is about its own object, whatever else its words name.
    case.cluster.complete(if stream.id.channel == Channel::Log { subject } else { emitter.clone().or(&subject) })
}

/// Every occurrence in the case, in a fixed order, with copies counted once.
pub(super) fn gather<'a>(case: &Case<'a>, facts: Vec<Fact<'a>>) -> Vec<Occurrence<'a>> {
    let of_stream = |&stream: &&'a Stream| {
        let mut hits: Vec<_> = stream.hits.values().filter(|(key, _)| key.rule.slot == Slot::Main).collect();
        hits.sort_by_key(|(key, hit)| (hit.first.record, key));
        let emitter = if hits.is_empty() { Scope::default() } else { case.cluster.emitter(stream) };
        hits.into_iter().map(|(key, hit)| Occurrence::of_hit(case, stream, &emitter, key, hit)).collect::<Vec<_>>()
    };
    let of_streams = case.spread(&case.streams, of_stream);
    let mut all = Vec::with_capacity(of_streams.iter().map(Vec::len).sum::<usize>() + facts.len());
    all.extend(of_streams.into_iter().flatten());
    // Two copies of a log start alike if one was taken later, and end alike if one was cut to size.
    let mut all = without_copies(without_copies(all, |occurrence| occurrence.first), |occurrence| occurrence.last);
    all.extend(facts.into_iter().filter_map(|fact| Occurrence::of_fact(case, fact)));
    all
}

fn without_copies<'a>(
    mut all: Vec<Occurrence<'a>>,
    moment: impl Fn(&Occurrence<'a>) -> Option<Stamp>,
) -> Vec<Occurrence<'a>> {
    // Few share their signature and moment with another, and only those need be compared in full.
    let mut alike: HashMap<_, usize> = HashMap::default();
    all.iter().for_each(|occurrence| *alike.entry((occurrence.id, moment(occurrence))).or_default() += 1);
    let mut fullest = BTreeMap::new();
    let mut is_copy = vec![false; all.len()];
    for (index, occurrence) in all.iter().enumerate() {
        let time = moment(occurrence);
        let Some(stream) = occurrence.stream().filter(|_| alike[&(occurrence.id, time)] > 1) else { continue };
        // With no name or no time to go by, only the same words make a copy.
        let words = occurrence
            .quotes
            .first()
            .filter(|_| occurrence.emitter.is_empty() || time.is_none())
            .map(|quote| &quote.excerpt.text);
        let run = time.is_none().then_some(&stream.id.run);
        let key = (
            occurrence.id,
            time,
            &occurrence.emitter,
            &occurrence.subject,
            &occurrence.captures,
            stream.id.channel,
            run,
            words,
        );
        let kept: &mut usize = fullest.entry(key).or_insert(index);
        if all[*kept].stream().is_some_and(|known| known.source != stream.source) {
            let lesser = if occurrence.count > all[*kept].count { std::mem::replace(kept, index) } else { index };
            is_copy[lesser] = true;
        }
    }
    drop(fullest);
    let mut verdicts = is_copy.into_iter();
    all.retain(|_| verdicts.next() == Some(false));
    all
}
