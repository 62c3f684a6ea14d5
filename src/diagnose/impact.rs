//! Asks whether a fault matters. Healthy clusters log errors to the very end, so where the input has the
//! cluster's state, an error must touch something that is unwell.

use std::collections::{BTreeMap, BTreeSet};

use super::Case;
use super::facts::Fact;
use super::occurrence::{Occurrence, Standing};
use super::recovery::rhythm;
use crate::parse::Level;
use crate::scope::Scope;
use crate::signature::Specificity;

use crate::summary::Channel;
use crate::time::{MINUTE, gap};

/// Shorter names, such as `web` or `dns`, turn up in any text.
const SHORTEST_TELLING_NAME: usize = 8;
/// A grave fault must have been logged this recently to count as going on.
const RECENT: i64 = 3 * MINUTE;

/// The objects that state shows to have been unwell for some minutes.
#[derive(Default)]
pub(super) struct Unwell {
    /// The namespaces that each name is unwell in.
    pods: BTreeMap<String, Vec<Option<String>>>,
    nodes: BTreeSet<String>,
    objects: BTreeMap<String, Vec<Option<String>>>,
    /// The names, ids and volumes by which a log may refer to any of them, and which object that is.
    identifiers: BTreeMap<String, Scope>,
}

impl Unwell {
    pub fn new<'a>(case: &Case<'a>, facts: &[Fact<'a>]) -> Self {
        let mut unwell = Self::default();
        let counts = |fact: &&Fact<'_>| {
            fact.signature
                .map(|id| &case.database.signatures[id])
                .is_some_and(|signature| signature.is_trouble() && signature.stands_alone())
        };
        for fact in facts.iter().filter(counts) {
            let object = fact.object;
            match object.kind.as_str() {
                "Pod" => unwell.pods.entry(object.name.clone()).or_default().push(object.namespace.clone()),
                "Node" => drop(unwell.nodes.insert(object.name.clone())),
                kind => {
                    unwell.objects.entry(format!("{kind}/{}", object.name)).or_default().push(object.namespace.clone())
                }
            }
            let claims = object
                .pod()
                .into_iter()
                .flat_map(|pod| &pod.claims)
                .filter_map(|claim| case.cluster.find("PersistentVolumeClaim", object.namespace.as_deref(), claim));
            let volumes =
                claims.map(|stored| &*stored.object).chain([object]).flat_map(|claim| case.cluster.volume_names(claim));
            // Controllers name workloads and operators in every routine message about them.
            let name = Some(object.name.as_str()).filter(|_| {
                matches!(object.kind.as_str(), "Pod" | "Node" | "PersistentVolumeClaim" | "PersistentVolume")
            });
            for identifier in name
                .into_iter()
                .chain(object.uid.as_deref())
                .chain(volumes)
                .filter(|name| name.len() >= SHORTEST_TELLING_NAME)
            {
                unwell.identifiers.insert(identifier.to_owned(), Scope { container: None, ..fact.subject.clone() });
            }
        }
        unwell
    }

    fn lists(names: &BTreeMap<String, Vec<Option<String>>>, name: Option<&String>, scope: &Scope) -> bool {
        name.and_then(|name| names.get(name)).is_some_and(|namespaces| {
            namespaces.iter().any(|namespace| super::cluster::agree(namespace, &scope.namespace))
        })
    }

    pub fn has_pod(&self, scope: &Scope) -> bool {
        Self::lists(&self.pods, scope.pod.as_ref(), scope)
    }

    /// Whether the thing that `scope` is about is unwell. A well pod is not made unwell by its workload or its node.
    pub fn covers(&self, scope: &Scope) -> bool {
        let is_volume = scope.object_parts().is_some_and(|(kind, _)| kind.starts_with("PersistentVolume"));
        // A ReplicaSet's name is its Deployment's and a hash.
        let deployment = scope
            .object_parts()
            .filter(|(kind, _)| *kind == "ReplicaSet")
            .and_then(|(_, name)| Some(format!("Deployment/{}", name.rsplit_once('-')?.0)));
        let has_object = Self::lists(&self.objects, scope.object.as_ref(), scope)
            || Self::lists(&self.objects, deployment.as_ref(), scope);
        match scope {
            Scope { pod: Some(_), .. } => self.has_pod(scope) || (is_volume && has_object),
            Scope { object: Some(_), .. } => has_object,
            Scope { node, .. } => node.as_ref().is_some_and(|node| self.nodes.contains(node)),
        }
    }

    /// The unwell object that `text` names, if any.
    pub fn named_in(&self, text: &str) -> Option<&Scope> {
        let mut words = text
            .split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '.'))
            .filter(|_| !self.identifiers.is_empty());
        words.find_map(|word| self.identifiers.get(word.trim_end_matches('.')))
    }

    /// How `occurrence` is tied to something unwell, in words. What it names becomes its subject, if it has none.
    fn tie(&self, occurrence: &mut Occurrence<'_>) -> Option<String> {
        let (subject, emitter) = (&occurrence.subject, &occurrence.emitter);
        if self.covers(subject) {
            return Some(format!("It is about {subject}, which is unwell."));
        }
        // A host's journal speaks of every pod on it.
        if self.covers(emitter) && (emitter.pod.is_some() || subject.pod.is_none()) {
            return Some(format!("It comes from {emitter}, which is unwell."));
        }
        let named = occurrence.texts().find_map(|text| self.named_in(&text))?;
        if occurrence.subject.pod.is_none() && occurrence.subject.object.is_none() {
            occurrence.subject = named.clone();
        }
        Some(format!("It names {named}, which is unwell."))
    }
}

pub(super) fn judge<'a>(case: &Case<'a>, unwell: &Unwell, occurrences: &mut [Occurrence<'a>]) {
    // Thresholds count all of a stream's hits of one signature, whatever their captures.
    let mut totals = BTreeMap::new();
    let key = |occurrence: &Occurrence<'_>| (occurrence.id, occurrence.stream().map(std::ptr::from_ref));
    for occurrence in occurrences.iter().filter(|occurrence| occurrence.standing == Standing::Active) {
        let (count, first, last) = totals.entry(key(occurrence)).or_insert((0, None, None));
        (*count, *first, *last) = (
            *count + occurrence.count,
            crate::time::earliest(*first, occurrence.first),
            crate::time::latest(*last, occurrence.last),
        );
    }
    let workload = |occurrence: &Occurrence<'_>| {
        (occurrence.id, occurrence.emitter.namespace.clone(), occurrence.emitter.object.clone())
    };
    let is_from_well_pod = |occurrence: &&Occurrence<'_>| {
        occurrence.standing == Standing::Active
            && occurrence.channel() == Channel::Log
            && occurrence.emitter.object.is_some()
            && !unwell.has_pod(&occurrence.emitter)
    };
    let in_well_peers: BTreeSet<_> = occurrences.iter().filter(is_from_well_pod).map(workload).collect();
    for occurrence in occurrences.iter_mut().filter(|occurrence| occurrence.standing == Standing::Active) {
        let is_own_routine =
            unwell.has_pod(&occurrence.emitter) && occurrence.subject.is_empty() && !occurrence.is_last_words();
        if is_own_routine && !occurrence.signature.spec.grave && in_well_peers.contains(&workload(occurrence)) {
            occurrence.set(Standing::Minor, "The well pods of the same workload log it too.");
            continue;
        }
        let (count, first, last) = totals[&key(occurrence)];
        let weakness = weakness(occurrence, count, gap(first, last));
        let tie = occurrence.seen.and_then(|_| unwell.tie(occurrence));
        match (weakness, tie) {
            (None, Some(tie)) => occurrence.reasons.push(tie),
            (None, None) if !case.cluster.is_snapshot || occurrence.seen.is_none() => {}
            (None, None) if is_grave_and_going_on(case, occurrence, count) => {
                occurrence.reasons.push("It is grave in itself, and was still being logged at collection.".to_owned())
            }
            (None, None) => occurrence.set(Standing::Minor, "Nothing that it names or comes from is unwell."),
            (Some(_), Some(tie)) if occurrence.channel() != Channel::Log || occurrence.ends_stream() => {
                occurrence.is_promoted = true;
                occurrence.reasons.push(tie);
            }
            (Some(_), _)
                if !case.cluster.is_snapshot && occurrence.is_last_words() && occurrence.level() >= Level::Unstated =>
            {
                occurrence.is_promoted = true
            }
            (Some(_), _) if !case.cluster.is_snapshot && is_picked_out(occurrence) => occurrence.is_promoted = true,
            (Some(weakness), _) => occurrence.set(Standing::Minor, weakness),
        }
        if occurrence.standing == Standing::Active && (!occurrence.is_cause() || occurrence.signature.is_family()) {
            occurrence.find_own_reason(case);
        }
    }
}

/// Whether it is the latest warning among an object's events, which is what someone pastes them to show.
fn is_picked_out(occurrence: &Occurrence<'_>) -> bool {
    occurrence.is_cause() && occurrence.level() >= Level::Warning && occurrence.is_latest_event()
}

/// Why `occurrence` is too little to report on its own, if it is.
fn weakness(occurrence: &Occurrence<'_>, count: u64, duration: Option<i64>) -> Option<&'static str> {
    let signature = occurrence.signature;
    let is_broad = matches!(signature.specificity(), Specificity::BareFailure | Specificity::Generic)
        && signature.spec.chain.is_some();
    match () {
        () if occurrence.seen.is_some_and(|(_, hit)| hit.backed_by_symptom) => None,
        () if signature.spec.standalone == Some(false) => Some("Healthy systems show this too."),
        () if count < signature.spec.min_count.unwrap_or(0) => Some("It happened too seldom to matter."),
        () if duration.unwrap_or(0) < signature.min_duration => Some("It was too brief to matter."),
        () if is_broad && occurrence.level() == Level::Info => Some("The program logged it as mere information."),
        () => None,
    }
}

fn is_grave_and_going_on(case: &Case<'_>, occurrence: &Occurrence<'_>, count: u64) -> bool {
    let Some((_, hit)) = occurrence.seen.filter(|_| occurrence.signature.spec.grave) else { return false };
    let is_recent = case.clock.age(occurrence.last).is_some_and(|age| age <= RECENT.max(rhythm(hit) / 2));
    occurrence.signature.spec.lasting
        || (is_recent && (count > 1 || occurrence.ends_stream()))
        || (occurrence.ends_stream() && case.clock.age(occurrence.last).is_none())
}
