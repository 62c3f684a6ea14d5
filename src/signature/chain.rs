//! Error chains: classifies a record's target and failure, and finds the signature for the pair.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::address;
use super::captures::Captures;
use super::format::{Collection, Problem, TermSpec};
use super::list::Signatures;
use super::pattern::{Haystack, Pattern, patterns};
use super::rule::SignatureId;
use crate::scan::{Lowered, Prefilter};

/// The target of the signatures that take a failure whatever it was aimed at.
pub(super) const ANY: &str = "any";
/// The capture that keeps a hit's failure, so that its target can be corrected once the cluster's objects are known.
const FAILURE_NAME: &str = "failure_name";
/// The captures that every chain has.
const OWN_CAPTURES: [&str; 5] = ["target", "failure", "address", "host", "port"];
const ADDRESSES_KEPT: usize = 1500;

struct Term {
    name: String,
    label: String,
    patterns: Vec<Pattern>,
    address: Vec<Pattern>,
    unless: Vec<Pattern>,
}

impl From<TermSpec> for Term {
    fn from(spec: TermSpec) -> Self {
        Self {
            name: spec.name,
            label: spec.label,
            patterns: patterns(spec.patterns),
            address: patterns(spec.address),
            unless: patterns(spec.unless),
        }
    }
}

pub(crate) struct Chains {
    targets: Vec<Term>,
    failures: Vec<Term>,
    /// By target (`None` for any) and failure.
    pairs: HashMap<(Option<usize>, usize), SignatureId>,
    /// Most runs see no chain, so it is built on demand.
    target_filter: OnceLock<TargetFilter>,
    /// For each failure: whether a harmless line has nothing to fear from its signatures.
    yields: Vec<OnceLock<bool>>,
}

/// Tells which of the targets' patterns have an anchor in a record.
struct TargetFilter {
    anchors: Prefilter,
    /// For each target: the ids of its patterns, and whether any of them has no anchor.
    targets: Vec<(Range<u32>, bool)>,
}

impl TargetFilter {
    fn new(targets: &[Term]) -> Self {
        let numbered = targets.iter().flat_map(|term| &term.patterns).zip(0..);
        let anchors =
            numbered.flat_map(|(pattern, id)| pattern.spec.anchors.iter().map(move |anchor| (anchor.bytes(), id)));
        let mut ids = 0..0;
        let outline = |term: &Term| {
            ids = ids.end..ids.end + term.patterns.len() as u32;
            (ids.clone(), term.patterns.iter().any(|pattern| pattern.spec.anchors.is_empty()))
        };
        Self { anchors: Prefilter::new(anchors), targets: targets.iter().map(outline).collect() }
    }
}

/// A classified record, before its pair is chosen.
pub(super) struct Link {
    failure: usize,
    pattern: usize,
    target: Option<usize>,
    address: Option<String>,
    pub span: Range<usize>,
}

/// For each address that was seen: how many of the first targets it is known not to be. Trying them all costs more than the rest.
#[derive(Clone, Default)]
pub(super) struct Addresses(RefCell<HashMap<String, usize>>);

impl Chains {
    pub(super) fn new(collection: &mut Collection, signatures: &Signatures, problems: &mut Vec<Problem>) -> Self {
        let terms = |specs: &mut Vec<TermSpec>| specs.drain(..).map(Term::from).collect::<Vec<_>>();
        let (targets, failures) =
            (terms(&mut collection.vocabulary.targets), terms(&mut collection.vocabulary.failures));
        let mut pairs: HashMap<_, SignatureId> = HashMap::default();
        let is_own = |id: SignatureId| collection.files.contains_key(&signatures[id].id);
        for (id, own_targets, own_failures) in signatures.chains() {
            let mut complain = |reason, near: &str| problems.push(collection.problem(&signatures[id].id, reason, near));
            for (target, failure) in
                own_targets.iter().flat_map(|&target| own_failures.iter().map(move |&failure| (target, failure)))
            {
                let pair = match (position(&targets, target), position(&failures, failure)) {
                    (_, None) => Err((format!("no failure is named {failure}"), failure)),
                    (None, _) if target != ANY => Err((format!("no target is named {target}"), target)),
                    (target, Some(failure)) => Ok((target, failure)),
                };
                match pair.map(|pair| (pair, pairs.get(&pair).copied())) {
                    Err((reason, near)) => complain(reason, near),
                    Ok((_, Some(other))) if is_own(other) == is_own(id) => {
                        complain(format!("{} also claims {target} with {failure}", signatures[other].id), "chain:")
                    }
                    // A user's pair replaces a built-in one.
                    Ok((_, Some(other))) if is_own(other) => {}
                    Ok((pair, _)) => drop(pairs.insert(pair, id)),
                }
            }
        }
        problems.dedup();
        let yields = failures.iter().map(|_| OnceLock::new()).collect();
        Self { targets, failures, pairs, target_filter: OnceLock::new(), yields }
    }

    /// Whether every signature of this failure loses its record to a harmless one.
    pub(super) fn yields_to_harmless(&self, failure: usize, signatures: &Signatures) -> bool {
        let yields = |&id: &SignatureId| {
            let signature = &signatures[id];
            signature.is_trouble()
                && !signature.is_conditional()
                && signature.overrides.iter().all(|&other| signatures[other].is_trouble())
        };
        let own = self.pairs.iter().filter(|((_, own), _)| *own == failure);
        *self.yields[failure].get_or_init(|| own.map(|(_, id)| id).all(yields))
    }

    /// The number of each failure, with that of each of its patterns.
    pub(super) fn failure_patterns(&self) -> impl Iterator<Item = (usize, usize)> {
        let failures = self.failures.iter().enumerate();
        failures.flat_map(|(failure, term)| (0..term.patterns.len()).map(move |pattern| (failure, pattern)))
    }

    pub(super) fn failure_pattern(&self, failure: usize, pattern: usize) -> &Pattern {
        &self.failures[failure].patterns[pattern]
    }

    pub fn all_patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.targets
            .iter()
            .chain(&self.failures)
            .flat_map(|term| term.patterns.iter().chain(&term.address).chain(&term.unless))
    }

    pub fn capture_names(&self) -> impl Iterator<Item = &str> {
        self.all_patterns().flat_map(Pattern::capture_names).chain(OWN_CAPTURES)
    }

    /// Classifies `message`, if this pattern of this failure matches it.
    pub(super) fn link(
        &self,
        message: &Haystack<'_>,
        failure: usize,
        pattern: usize,
        seen: &Addresses,
    ) -> Option<Link> {
        let term = &self.failures[failure];
        let span = term.patterns[pattern].find(message).filter(|_| !message.has_any(&term.unless))?;
        // An address and the anchors of targets have digits.
        message.were_digits_read.set(true);
        // What follows the failure is usually context, such as the URL of a help page.
        let address = address::address(&message.raw[..span.end]).or_else(|| address::address(message.raw));
        if message.trace.is_some() {
            address.iter().for_each(|address| message.note_text(address.as_bytes()));
            address::numbered_cues(message.raw).for_each(|digit| message.note(digit..digit + 1));
        }
        Some(Link { failure, pattern, target: self.target(message, address.as_deref(), seen), address, span })
    }

    fn target(&self, message: &Haystack<'_>, address: Option<&str>, seen: &Addresses) -> Option<usize> {
        let filter = self.target_filter.get_or_init(|| TargetFilter::new(&self.targets));
        let mut anchored = Vec::with_capacity(16);
        filter.anchors.find(message.lowered, &mut anchored);
        let mut seen = seen.0.borrow_mut();
        if seen.len() >= ADDRESSES_KEPT || message.is_exhaustive {
            seen.clear();
        }
        let mut address = address
            .map(|text| (text.as_bytes(), Lowered::of(text.as_bytes()), seen.entry(text.to_owned()).or_default()));
        let mut is_address_of = |target: usize, term: &Term| {
            address.as_mut().is_some_and(|(raw, lowered, ruled_out)| {
                let is = target >= **ruled_out && Haystack::new(raw, lowered).has_any(&term.address);
                **ruled_out += usize::from(!is && target == **ruled_out);
                is
            })
        };
        // A pattern whose anchor is missing for a digit must say so in a trace.
        let (mut later, is_traced) = (anchored.as_slice(), message.trace.is_some());
        self.targets.iter().zip(&filter.targets).enumerate().position(|(target, (term, (ids, has_unanchored)))| {
            let own;
            (own, later) = later.split_at(later.iter().take_while(|&&id| id < ids.end).count());
            let mut candidates = (term.patterns.iter().zip(ids.clone()))
                .filter(|(pattern, id)| pattern.spec.anchors.is_empty() || own.contains(id) || is_traced);
            let has_candidates = !own.is_empty() || *has_unanchored || is_traced;
            let named = has_candidates && candidates.any(|(pattern, _)| pattern.is_match(message));
            (named || is_address_of(target, term)) && !message.has_any(&term.unless)
        })
    }

    /// The signatures that may diagnose `link`, the more specific first.
    pub(super) fn pairs(&self, link: &Link) -> impl Iterator<Item = SignatureId> {
        let targets = link.target.into_iter().map(Some).chain([None]);
        targets.filter_map(|target| self.pairs.get(&(target, link.failure)).copied())
    }

    pub(super) fn capture(&self, link: &Link, message: &Haystack<'_>, captures: &mut Captures) {
        let failure = &self.failures[link.failure];
        failure.patterns[link.pattern].capture_in(message, Some(link.span.clone()), captures);
        let target = link.target.map(|target| &self.targets[target]);
        for pattern in target.iter().flat_map(|target| &target.patterns) {
            pattern.capture(message, captures);
        }
        let address = link.address.as_deref();
        for (pattern, address) in target.iter().flat_map(|target| &target.address).zip(address.into_iter().cycle()) {
            if pattern.capture_names().next().is_some() {
                pattern.capture(&Haystack::new(address.as_bytes(), &Lowered::of(address.as_bytes())), captures);
            }
        }
        let (host, port) = address.map(address::split).unzip();
        // In the order of their names, in which they are quickest to add.
        let own = [
            ("address", address),
            ("failure", Some(&failure.label)),
            (FAILURE_NAME, Some(&failure.name)),
            ("host", host),
            ("port", port.flatten()),
            ("target", target.map(|target| target.label.as_str())),
        ];
        for (name, value) in own {
            if let Some(value) = value {
                captures.add(name, value);
            }
        }
    }

    /// The signature for the failure in `captures`, had its target been known to be `target`.
    pub fn retarget(&self, captures: &Captures, target: &str) -> Option<SignatureId> {
        let failure = position(&self.failures, captures.get(FAILURE_NAME)?)?;
        self.pairs.get(&(Some(position(&self.targets, target)?), failure)).copied()
    }
}

fn position(terms: &[Term], name: &str) -> Option<usize> {
    terms.iter().position(|term| term.name == name)
}
