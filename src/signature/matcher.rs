//! Decides which signatures a record, or a fact about an object, is a hit of.

use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::captures::Captures;
use super::chain::{Addresses, Link};
use super::database::{Compiled, Trigger};
use super::effect::Effects;
use super::format::Kind;
use super::pattern::{Haystack, any_matches};
use super::rule::{Rule, Signature, SignatureId, Slot};
use crate::parse::mention;
use crate::parse::unescape::Unescaper;
use crate::scan::Lowered;
use crate::scope::{AllParts, Scope};

const KEYS_KEPT: usize = 3500;

/// What makes hits alike enough to be counted together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct HitKey {
    pub rule: Rule,
    pub captures: Captures,
    /// What the record is about, which need not be who logged it.
    #[serde(with = "AllParts")]
    pub subject: Scope,
}

impl HitKey {
    pub fn digest(&self) -> u64 {
        foldhash::quality::FixedState::default().hash_one(self)
    }

    fn has_digits(&self) -> bool {
        let mut texts = self.captures.values().chain(names_in(&self.subject));
        texts.any(|text| text.bytes().any(|byte| byte.is_ascii_digit()))
    }
}

fn names_in(scope: &Scope) -> impl Iterator<Item = &str> {
    let (Scope { node, namespace, pod, container, .. }, object) = (scope, scope.object_parts().map(|(_, name)| name));
    [node, namespace, pod, container].into_iter().flatten().map(String::as_str).chain(object)
}

#[derive(Clone, Debug)]
pub(crate) struct Match {
    /// Shared with every stream that has this hit.
    pub key: Arc<HitKey>,
    /// Of the key, so that a repeat is counted without comparing its strings.
    pub digest: u64,
    /// In the raw message.
    pub span: Range<usize>,
    /// The effects of the symptoms on the same record, which this hit is thus seen to cause.
    pub proven_effects: Effects,
    /// Whether one of those symptoms would have been reported on its own.
    pub backed_by_symptom: bool,
}

/// What a stream's program is called.
pub(crate) type Names<'a> = [Option<&'a str>; 3];

enum Via {
    Pattern(usize),
    Chain(Link),
}

struct Candidate {
    rule: Rule,
    span: Range<usize>,
    via: Via,
}

/// What a message was found to hold.
#[derive(Default)]
pub(crate) struct Reading {
    /// With any winner first.
    pub matches: Vec<Match>,
    pub depends_on_names: bool,
    /// Whether the same message with other digits might hold something else.
    pub depends_on_digits: bool,
    /// If it was [traced](Attempt::Traced): the parts of the raw message outside which no digit made a difference.
    pub deciding: Vec<Range<usize>>,
}

/// What is known of a message from an earlier one of its shape.
#[derive(Clone, Copy)]
pub(crate) enum Attempt<'a> {
    First,
    /// With its [`Shortlist`].
    Again(&'a [u32]),
    /// Likewise, and finding out which digits matter. That takes several times as long.
    Traced(&'a [u32]),
}

/// The triggers that are still worth trying on the same message with other digits.
pub(crate) type Shortlist = Box<[u32]>;

/// Matches records. Each thread has its own.
#[derive(Clone, Default)]
pub(crate) struct Matcher {
    unescaper: Unescaper,
    lowered: Lowered,
    triggers: Vec<u32>,
    addresses: Addresses,
    /// By their digests. Many messages have the same one, which takes much room.
    keys: RefCell<HashMap<u64, Arc<HitKey>>>,
    /// Tries every pattern instead of asking the prefilter: the reference that the fast way is tested against.
    exhaustive: bool,
}

impl Matcher {
    pub fn new(exhaustive: bool) -> Self {
        Self { exhaustive, ..Self::default() }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.exhaustive
    }

    /// That of the last message.
    pub fn shortlist(&self) -> Option<Shortlist> {
        (!self.unescaper.has_read_number).then(|| self.triggers.as_slice().into())
    }

    /// `raw` is a record's message.
    #[inline]
    pub fn read(&mut self, database: &Compiled, raw: &[u8], names: Names<'_>, attempt: Attempt<'_>) -> Reading {
        self.unescaper.load(raw);
        let unescaped = self.unescaper.text(raw);
        self.triggers.clear();
        match attempt {
            _ if self.exhaustive => self.triggers.extend(0..database.triggers.len() as u32),
            Attempt::Again(triggers) | Attempt::Traced(triggers) => self.triggers.extend_from_slice(triggers),
            Attempt::First => {
                self.lowered.set_without_digits(unescaped);
                database.prefilter.find(&self.lowered, &mut self.triggers);
            }
        }
        if self.triggers.is_empty() {
            return Reading { depends_on_digits: self.unescaper.has_read_number, ..Reading::default() };
        }
        self.lowered.set(unescaped);
        let trace = matches!(attempt, Attempt::Traced(_)).then(RefCell::default);
        let message = Haystack { is_exhaustive: self.exhaustive, trace, ..Haystack::new(unescaped, &self.lowered) };
        let record = Record {
            database,
            message,
            names,
            addresses: &self.addresses,
            keys: &self.keys,
            has_asked_for_names: Cell::new(false),
        };
        let mut matches = record.settle(&record.candidates(&mut self.triggers));
        let mut deciding = record.message.trace.as_ref().map(RefCell::take).unwrap_or_default();
        for span in matches.iter_mut().map(|found| &mut found.span).chain(&mut deciding) {
            *span = self.unescaper.raw_span(raw, span);
        }
        Reading {
            depends_on_names: record.has_asked_for_names.get(),
            depends_on_digits: self.unescaper.has_read_number
                || record.message.were_digits_read.get()
                || matches.iter().any(|found| found.key.has_digits()),
            matches,
            deciding,
        }
    }
}

struct Record<'a> {
    database: &'a Compiled,
    message: Haystack<'a>,
    names: Names<'a>,
    addresses: &'a Addresses,
    keys: &'a RefCell<HashMap<u64, Arc<HitKey>>>,
    has_asked_for_names: Cell<bool>,
}

impl Record<'_> {
    fn signature(&self, candidate: &Candidate) -> &Signature {
        &self.database.signatures[candidate.rule.signature]
    }

    fn has_required_parts(&self, signature: &Signature) -> bool {
        signature.with.iter().all(|pattern| pattern.is_match(&self.message))
    }

    fn is_ruled_out(&self, signature: &Signature) -> bool {
        self.message.has_any(&signature.unless) || (!signature.component.is_empty() && !self.is_from(signature))
    }

    fn is_from(&self, signature: &Signature) -> bool {
        self.has_asked_for_names.set(true);
        self.names.iter().flatten().any(|name| any_matches(&signature.component, name.as_bytes()))
    }

    /// Leaves in `triggers` those that might match with other digits or names.
    fn candidates(&self, triggers: &mut Vec<u32>) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Vec::new();
        let failure_of = |trigger: &u32| match self.database.triggers[*trigger as usize] {
            Trigger::Failure { failure, .. } => Some(failure),
            Trigger::Pattern { .. } => None,
        };
        let (mut kept, mut is_failure_first) = (0, true);
        for next in 0..triggers.len() {
            let trigger = self.database.triggers[triggers[next] as usize];
            // Failures come last and in their vocabulary's order, in which the first wins.
            if matches!(trigger, Trigger::Failure { .. })
                && std::mem::take(&mut is_failure_first)
                && self.is_surely_harmless(&candidates, triggers[next..].iter().filter_map(failure_of))
            {
                triggers.drain(kept..next);
                return candidates;
            }
            let doubts = [&self.message.were_digits_read, &self.has_asked_for_names];
            let earlier = doubts.map(Cell::take);
            let is_repeat = |last: &Candidate| match trigger {
                Trigger::Pattern { signature, pattern } => last.rule == self.rule(signature, pattern),
                Trigger::Failure { .. } => matches!(last.via, Via::Chain(_)),
            };
            let is_needless = candidates.last().is_some_and(is_repeat);
            let candidate = if is_needless { None } else { self.candidate(trigger) };
            if is_needless || candidate.is_some() || doubts.iter().any(|doubt| doubt.get()) {
                triggers[kept] = triggers[next];
                kept += 1;
            }
            doubts.iter().zip(earlier).for_each(|(doubt, earlier)| doubt.set(doubt.get() || earlier));
            candidates.extend(candidate);
        }
        triggers.truncate(kept);
        candidates
    }

    /// Whether the record is harmless whichever of `failures` it holds. Classifying one costs more than all the rest.
    fn is_surely_harmless(&self, candidates: &[Candidate], mut failures: impl Iterator<Item = usize>) -> bool {
        let Compiled { signatures, chains, .. } = self.database;
        let is_harmless = |signature: &Signature| signature.spec.kind == Kind::Harmless && !signature.is_conditional();
        !self.message.is_exhaustive
            && matches!(candidates, [only] if is_harmless(self.signature(only)))
            && failures.all(|failure| chains.yields_to_harmless(failure, signatures))
    }

    fn rule(&self, signature: SignatureId, pattern: usize) -> Rule {
        Rule { signature, slot: self.database.signatures[signature].patterns[pattern].0 }
    }

    fn candidate(&self, trigger: Trigger) -> Option<Candidate> {
        let Compiled { signatures, chains, .. } = self.database;
        let qualifies = |signature| self.has_required_parts(signature) && !self.is_ruled_out(signature);
        match trigger {
            Trigger::Pattern { signature, pattern } => {
                let (rule, own) = (self.rule(signature, pattern), &signatures[signature]);
                let is_main = rule.slot == Slot::Main;
                if is_main && !self.has_required_parts(own) {
                    return None;
                }
                let span = own.patterns[pattern].1.find(&self.message)?;
                (!is_main || !self.is_ruled_out(own)).then_some(Candidate { rule, span, via: Via::Pattern(pattern) })
            }
            Trigger::Failure { failure, pattern } => {
                let link = chains.link(&self.message, failure, pattern, self.addresses)?;
                let signature = chains.pairs(&link).find(|&pair| qualifies(&signatures[pair]))?;
                let rule = Rule { signature, slot: Slot::Main };
                Some(Candidate { rule, span: link.span.clone(), via: Via::Chain(link) })
            }
        }
    }

    /// Picks the one candidate that says what the record means. Those that depend on other lines, and signs
    /// of recovery, do not compete.
    fn settle(&self, candidates: &[Candidate]) -> Vec<Match> {
        let competes = |candidate: &&Candidate| {
            !self.signature(candidate).is_conditional() && self.signature(candidate).spec.kind != Kind::Recovery
        };
        let is_overridden = |candidate: &Candidate| {
            candidates
                .iter()
                .filter(competes)
                .any(|other| self.signature(other).overrides.contains(&candidate.rule.signature))
        };
        let rank = |candidate: &&Candidate| {
            (
                !is_overridden(candidate),
                self.signature(candidate).specificity(),
                candidate.span.end,
                candidate.span.len(),
            )
        };
        let winner = candidates.iter().filter(competes).max_by_key(rank);
        let others = candidates.iter().filter(|candidate| !competes(candidate));
        let mut matches = Vec::with_capacity(usize::from(winner.is_some()) + others.clone().count());
        matches.extend(winner.into_iter().chain(others).map(|candidate| self.hit(candidate, candidates)));
        matches
    }

    fn hit(&self, candidate: &Candidate, all: &[Candidate]) -> Match {
        let mut key = HitKey { rule: candidate.rule, captures: Captures::default(), subject: Scope::default() };
        let (mut proven_effects, mut backed_by_symptom) = (Effects::default(), false);
        let own = self.signature(candidate);
        if candidate.rule.slot == Slot::Main && own.spec.kind != Kind::Harmless {
            self.capture(candidate, &mut key.captures);
            for other in all.iter().filter(|other| other.rule.slot == Slot::Main && other.rule != candidate.rule) {
                let symptom = self.signature(other);
                if symptom.spec.kind == Kind::Symptom && !symptom.is_conditional() && own.is_trouble() {
                    proven_effects = proven_effects | symptom.shows;
                    backed_by_symptom |= symptom.stands_alone() && !own.overrides.contains(&other.rule.signature);
                    self.capture(other, &mut key.captures);
                }
            }
            let mentioned = mention::subject(self.message.raw);
            names_in(&mentioned).for_each(|name| self.message.note_text(name.as_bytes()));
            key.subject = subject(&mut key.captures, mentioned);
            for digit in mention::numbered_cues(self.message.raw) {
                self.message.were_digits_read.set(true);
                self.message.note(digit..digit + 1);
            }
        }
        let (digest, span, mut keys) = (key.digest(), candidate.span.clone(), self.keys.borrow_mut());
        if keys.len() >= KEYS_KEPT {
            keys.clear();
        }
        let key = keys.entry(digest).or_insert_with(|| Arc::new(key)).clone();
        Match { digest, key, span, proven_effects, backed_by_symptom }
    }

    fn capture(&self, candidate: &Candidate, captures: &mut Captures) {
        let signature = self.signature(candidate);
        match &candidate.via {
            Via::Pattern(index) => {
                signature.patterns[*index].1.capture_in(&self.message, Some(candidate.span.clone()), captures)
            }
            Via::Chain(link) => self.database.chains.capture(link, &self.message, captures),
        }
        for pattern in signature.with.iter().chain(&signature.capture) {
            pattern.capture(&self.message, captures);
        }
    }
}

/// Moves the captures that name objects into a scope, filling its gaps from what the message mentions.
fn subject(captures: &mut Captures, mentioned: Scope) -> Scope {
    let mut take = |name| captures.remove(name);
    let mut scope = Scope {
        node: take("node"),
        namespace: take("namespace"),
        pod: take("pod"),
        container: take("container"),
        object: None,
    };
    // Patterns often catch a pod together with its namespace.
    if let Some(pod) = scope.pod.clone() {
        let qualified = pod
            .split_once('/')
            .or_else(|| pod.split('(').next()?.split_once('_').map(|(name, namespace)| (namespace, name)));
        if let Some((namespace, name)) = qualified {
            (scope.namespace, scope.pod) = (Some(namespace.to_owned()), Some(name.to_owned()));
        }
    }
    scope.or(&mentioned)
}

impl Compiled {
    /// The signature that best describes a fact with these fields.
    pub fn match_fact(&self, fact: &str, fields: &Captures) -> Option<SignatureId> {
        let holds = |(name, pattern): &(String, super::pattern::Pattern)| {
            any_matches(std::slice::from_ref(pattern), fields.get(name).unwrap_or_default().as_bytes())
        };
        let testing = self.signatures.of_fact(fact).map(|id| (id, &self.signatures[id]));
        let fitting: Vec<_> = testing.filter(|(_, signature)| signature.fields.iter().all(holds)).collect();
        let is_overridden = |id| fitting.iter().any(|(_, other)| other.overrides.contains(&id));
        fitting
            .iter()
            .max_by_key(|(id, signature)| (!is_overridden(*id), signature.specificity(), signature.fields.len()))
            .map(|(id, _)| *id)
    }
}
