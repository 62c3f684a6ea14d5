//! Puts each symptom under the cause that explains it, where scope and time allow.

use std::collections::BTreeMap;

use super::Case;
use super::cluster::agree;
use super::occurrence::{Occurrence, Standing};
use super::rank;
use crate::scope::Scope;
use crate::signature::SignatureId;
use crate::signature::effect::{Consequences, Effects};
use crate::signature::format::Reach;
use crate::text::names;
use crate::time::{MINUTE, Stamp, earliest, gap};

/// Clocks differ, and a cause may be logged just after what it broke.
const SLACK: i64 = 2 * MINUTE;
/// A cause with more places than this is compared by the first of them; it is then everywhere anyway.
const MOST_COMPARED: usize = 200;

/// A diagnosis: the occurrences of one fault, and the findings that it explains, nearest first.
pub(super) struct Tree {
    pub members: Vec<usize>,
    pub symptoms: Vec<Branch>,
    pub score: i32,
    /// The score of the best other diagnosis that could be an answer to the same question.
    pub rival: Option<i32>,
}

pub(super) struct Branch {
    pub members: Vec<usize>,
    /// The finding that it follows from, if that is not the root.
    pub via: Option<SignatureId>,
}

/// Sorts occurrences into findings: one for each signature and each value of its `distinct_by` captures.
pub(super) fn findings(occurrences: &[Occurrence<'_>], chosen: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for index in chosen {
        let occurrence = &occurrences[index];
        groups.entry((occurrence.id, occurrence.distinction())).or_default().push(index);
    }
    // Hits that lack the telling captures join the first finding of their signature that has them.
    let mut merged: Vec<(SignatureId, bool, Vec<usize>)> = Vec::new();
    for ((id, values), members) in groups {
        match merged.last_mut() {
            Some((known, is_vague, earlier)) if *known == id && *is_vague => {
                *earlier = [members, std::mem::take(earlier)].concat();
                *is_vague = false;
            }
            _ => merged.push((id, values.iter().all(Option::is_none), members)),
        }
    }
    merged.into_iter().map(|(.., members)| members).collect()
}

/// What an occurrence can lead to, worked out once.
struct Influence {
    consequences: Consequences,
    place: Scope,
}

struct Graph<'a, 'b> {
    case: &'a Case<'b>,
    occurrences: &'a [Occurrence<'b>],
    influences: BTreeMap<usize, Influence>,
}

impl Graph<'_, '_> {
    /// The narrowest reach within which `cause` explains `effect`.
    fn link(&self, cause: usize, effect: usize) -> Option<Reach> {
        let (a, b) = (&self.occurrences[cause], &self.occurrences[effect]);
        let is_named = a.signature.explains.signatures.contains(&b.id);
        // Two causes that merely show the same effect are rivals, and neither may a guess take the place of a proof.
        let is_sibling =
            a.signature.shows.meets(b.signature.shows) && !a.signature.explains.effects.meets(b.signature.shows);
        let outranks =
            a.is_cause() && !is_sibling && (a.signature.is_sure() || !b.signature.is_sure()) && !a.is_promoted;
        // A failed call to a Service is a cause only while nothing is known of what stands behind it.
        let is_callers_view = b.calls_service() && !a.calls_service();
        if (b.is_cause() && !outranks && !is_named && !is_callers_view)
            || gap(a.first, b.last).is_some_and(|later| later < -SLACK)
        {
            return None;
        }
        // A symptom that gives its own reason is more than an echo of another symptom.
        if b.own_reason.is_some() && !a.is_cause() && a.own_reason.is_none() {
            return None;
        }
        // A caller that cannot connect does not explain the trouble of the thing that it calls.
        if a.calls_service() && a.emitter.pod != b.place().pod {
            return None;
        }
        let differs = |name| a.captures.get(name).zip(b.captures.get(name)).is_some_and(|(this, that)| this != that);
        if b.signature.spec.distinct_by.iter().any(|name| a.signature.spec.distinct_by.contains(name) && differs(name))
        {
            return None;
        }
        let named = is_named.then_some([Reach::Workload, Reach::Node]).into_iter().flatten();
        let mut reaches = self.influences[&cause].consequences.reaches(b.signature.shows).chain(named);
        // A cluster is full of errors without impact, which do not follow from a fault just by being near it.
        let is_bystander = self.case.cluster.is_snapshot && b.standing == Standing::Minor && b.is_cause();
        reaches
            .find_map(|reach| self.within(reach, cause, effect))
            .filter(|reach| !is_bystander || *reach <= Reach::Workload)
    }

    /// The narrowest reach, up to `reach`, that holds both. Unknown scope allows any.
    fn within(&self, reach: Reach, cause: usize, effect: usize) -> Option<Reach> {
        let (here, there) = (&self.influences[&cause].place, &self.influences[&effect].place);
        let (a, b) = (&self.occurrences[cause], &self.occurrences[effect]);
        let same_pod = |a: &Scope, b: &Scope| a.pod.is_some() && a.pod == b.pod && agree(&a.namespace, &b.namespace);
        if same_pod(here, there) || same_pod(&a.emitter, there) || same_pod(here, &b.emitter) {
            return Some(Reach::Pod);
        }
        let is_unknown = |scope: &Scope| {
            scope.pod.is_none() && scope.object.is_none() && !(self.case.cluster.is_snapshot && scope.node.is_some())
        };
        let same_node = agree(&here.node, &there.node);
        // A pod that was already failing, or fails beside a mere symptom, is not that finding's doing.
        let is_coincidence = there.pod.is_some()
            && !a.signature.shows.meets(b.signature.shows)
            && (gap(self.onset(a), b.first).is_some_and(|later| later < -SLACK)
                || (!a.is_cause() && here.pod.is_none() && here.node.is_none()));
        let holds = match reach {
            Reach::Cluster | Reach::Node
                if self.case.cluster.is_snapshot
                    && is_coincidence
                    && (here.pod.is_some() || reach == Reach::Cluster) =>
            {
                false
            }
            Reach::Cluster => true,
            Reach::Node if here.node.is_some() && there.node.is_some() => same_node,
            Reach::Node | Reach::Workload if self.are_related(a, here, b, there) => return Some(Reach::Workload),
            // With the nodes unknown, one pod's symptom is too little to account for another pod.
            Reach::Node if !self.case.cluster.is_snapshot => a.is_cause() || here.pod.is_none() || there.pod.is_none(),
            // What belongs to no node, such as an operator, may still have gone wrong together with one.
            Reach::Node if there.pod.is_none() && here.pod.is_none() && began_together(a, b) => true,
            _ => {
                (is_unknown(here) || is_unknown(there))
                    && same_node
                    && (!self.case.cluster.is_snapshot || here.is_empty())
            }
        };
        holds.then_some(reach)
    }

    /// A crash loop's log shows only the last runs, so its fault began when the pod stopped being ready.
    fn onset(&self, cause: &Occurrence<'_>) -> Option<Stamp> {
        let ready = self.case.cluster.pod(&cause.emitter).and_then(|pod| pod.condition("Ready"));
        earliest(
            cause.first,
            ready.filter(|ready| ready.status == "False" && cause.is_last_words()).and_then(|ready| ready.since),
        )
    }

    /// Whether two findings concern the same workload, or one names the other's.
    fn are_related(&self, a: &Occurrence<'_>, here: &Scope, b: &Occurrence<'_>, there: &Scope) -> bool {
        let stem = |scope: &Scope| scope.object_parts().map(|(_, name)| name.to_owned()).or_else(|| scope.pod.clone());
        let is_prefix = |short: &str, long: &str| {
            long.strip_prefix(short).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        let mentions = |occurrence: &Occurrence<'_>, scope: &Scope| {
            [stem(scope).filter(|_| here.pod.is_none() || here.object != there.object), scope.pod.clone()]
                .into_iter()
                .flatten()
                .any(|name| occurrence.texts().any(|text| names(&text, &name)))
        };
        let operates = |scope: &Scope, namespace: &Option<String>| match (scope.object_parts(), namespace) {
            (Some(("ClusterOperator", name)), Some(namespace)) => {
                namespace.strip_prefix("openshift-").is_some_and(|rest| is_prefix(name, rest))
            }
            _ => false,
        };
        // One replica's error does not explain another's.
        let same_stem = (here.pod.is_none() || there.pod.is_none())
            && stem(here)
                .zip(stem(there))
                .is_some_and(|(this, that)| is_prefix(&this, &that) || is_prefix(&that, &this));
        let uses_claim = |claim: &Scope, user: &Scope| {
            let name = claim.object_parts().filter(|(kind, _)| *kind == "PersistentVolumeClaim").map(|(_, name)| name);
            self.case
                .cluster
                .pod(user)
                .and_then(|pod| pod.pod())
                .is_some_and(|pod| pod.claims.iter().any(|used| Some(used.as_str()) == name))
        };
        let owner = |scope: &Scope| {
            self.case
                .cluster
                .pod(scope)
                .and_then(|pod| self.case.cluster.workload_of(pod))
                .map(|(kind, name)| format!("{kind}/{name}"))
        };
        (agree(&here.namespace, &there.namespace)
            && (same_stem
                || uses_claim(here, there)
                || (there.pod.is_none() && there.object.is_some() && owner(here) == there.object)))
            || mentions(b, here)
            || mentions(a, there)
            || operates(there, &here.namespace)
    }
}

fn influence(case: &Case<'_>, occurrence: &Occurrence<'_>) -> Influence {
    let (graph, place) = (&case.database.graph, occurrence.place());
    let stops = ["process-exit", "crash-loop", "container-start-failure", "oom-kill", "pull-failure"]
        .into_iter()
        .fold(Effects::default(), |all, name| all | graph.named(name));
    let mut effects = occurrence.own_effects();
    if occurrence.is_last_words() {
        effects = effects | graph.named("process-exit");
    }
    if effects.meets(stops) {
        let own = [&occurrence.subject.container, &occurrence.subject.pod]
            .into_iter()
            .flatten()
            .map(String::as_str)
            .chain(occurrence.captures.get("unit"));
        let of_stream = occurrence
            .stream()
            .filter(|_| occurrence.subject.pod.is_none())
            .into_iter()
            .flat_map(|stream| stream.names());
        effects = effects | graph.exit_of(own.chain(of_stream));
    }
    Influence { consequences: graph.consequences(effects), place }
}

/// The case's diagnoses. Minor findings that a diagnosis explains, or that explain one, become active.
pub(super) fn trees<'a>(case: &Case<'a>, occurrences: &mut [Occurrence<'a>]) -> Vec<Tree> {
    if occurrences.iter().all(|occurrence| occurrence.standing != Standing::Active) {
        return Vec::new();
    }
    let current: Vec<_> = (0..occurrences.len())
        .filter(|&index| matches!(occurrences[index].standing, Standing::Active | Standing::Minor))
        .collect();
    let influences = current.iter().map(|&index| (index, influence(case, &occurrences[index]))).collect();
    let graph = Graph { case, occurrences, influences };
    let active: Vec<_> =
        current.iter().copied().filter(|&index| graph.occurrences[index].standing == Standing::Active).collect();
    let promoted: Vec<_> =
        current.iter().filter_map(|&index| Some((index, explained_impact(&graph, index, &active)?))).collect();
    let influences = graph.influences;
    for (index, explained) in promoted {
        let reason = format!("It explains {}, in the same place and time.", case.database.signatures[explained].id);
        occurrences[index].is_promoted = !occurrences[index].signature.stands_alone();
        occurrences[index].reasons.pop();
        occurrences[index].set(Standing::Active, reason);
    }
    let trees = grow(&Graph { case, occurrences, influences }, &current);
    for &index in trees.iter().flat_map(|tree| &tree.symptoms).flat_map(|branch| &branch.members) {
        if occurrences[index].standing == Standing::Minor {
            occurrences[index].standing = Standing::Active;
            occurrences[index].reasons.pop();
        }
    }
    trees
}

fn began_together(cause: &Occurrence<'_>, effect: &Occurrence<'_>) -> bool {
    gap(cause.first, effect.first).is_some_and(|later| (-SLACK..15 * MINUTE).contains(&later))
}

/// The active finding that makes a minor cause matter. A cause often sits in a pod that looks well itself.
fn explained_impact(graph: &Graph<'_, '_>, index: usize, active: &[usize]) -> Option<SignatureId> {
    let cause = &graph.occurrences[index];
    let is_candidate = if cause.signature.stands_alone() {
        cause.signature.is_sure()
    } else {
        cause.seen.is_none() || (cause.ends_stream() && !graph.case.cluster.is_snapshot)
    };
    if cause.standing != Standing::Minor || !cause.is_cause() || !is_candidate {
        return None;
    }
    let explained = active.iter().copied().find(|&other| {
        let effect = &graph.occurrences[other];
        graph.link(index, other).is_some_and(|reach| {
            reach < Reach::Cluster || !graph.case.cluster.is_snapshot || began_together(cause, effect)
        })
    });
    explained.map(|other| graph.occurrences[other].id)
}

fn grow(graph: &Graph<'_, '_>, current: &[usize]) -> Vec<Tree> {
    let occurrences = graph.occurrences;
    let with_standing = |standing| {
        findings(occurrences, current.iter().copied().filter(move |&index| occurrences[index].standing == standing))
    };
    let breadth =
        |members: &[usize]| members.iter().map(|index| graph.influences[index].consequences.count()).max().unwrap_or(0);
    let mut active: Vec<_> = with_standing(Standing::Active)
        .into_iter()
        .map(|members| (rank::own_score(occurrences, &members, breadth(&members)), members))
        .collect();
    active.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    let effects: Vec<_> = active
        .iter()
        .map(|(_, members)| {
            members.iter().fold(Effects::default(), |all, index| all | graph.influences[index].consequences.all())
        })
        .collect();

    // Each occurrence goes to the nearest occurrence of another finding that explains it; the stronger finding breaks a tie.
    let mut parents: BTreeMap<usize, usize> = BTreeMap::new();
    let minor = with_standing(Standing::Minor);
    let weakest_first = minor.iter().chain(active.iter().rev().map(|(_, members)| members));
    for (members, &effect) in weakest_first.flat_map(|members| members.iter().map(move |effect| (members, effect))) {
        let (shows, id) = (occurrences[effect].signature.shows, occurrences[effect].id);
        let could_explain = |((_, causes), effects): &(&(i32, Vec<usize>), &Effects)| {
            causes != members
                && (effects.meets(shows) || occurrences[causes[0]].signature.explains.signatures.contains(&id))
        };
        let causes = active
            .iter()
            .zip(&effects)
            .filter(could_explain)
            .flat_map(|((_, causes), _)| causes.iter().take(MOST_COMPARED).copied());
        let links = causes
            .filter(|&cause| !ancestors(&parents, cause).any(|ancestor| occurrences[ancestor].id == id))
            .filter_map(|cause| Some((cause, graph.link(cause, effect)?)));
        if let Some((cause, _)) = links.min_by_key(|&(cause, reach)| (!occurrences[cause].is_cause(), reach)) {
            parents.insert(effect, cause);
        }
    }

    let mut tree_of = BTreeMap::new();
    let mut trees = Vec::new();
    for (_, members) in &active {
        let members: Vec<_> = members.iter().copied().filter(|member| !parents.contains_key(member)).collect();
        if !members.is_empty() {
            tree_of.extend(members.iter().map(|&member| (member, trees.len())));
            trees.push(Tree {
                score: rank::own_score(occurrences, &members, breadth(&members)),
                members,
                symptoms: Vec::new(),
                rival: None,
            });
        }
    }
    let mut absorbed = vec![Vec::new(); trees.len()];
    for &effect in parents.keys() {
        ancestors(&parents, effect)
            .last()
            .and_then(|root| tree_of.get(&root))
            .into_iter()
            .for_each(|&tree| absorbed[tree].push(effect));
    }
    for (tree, absorbed) in trees.iter_mut().zip(absorbed) {
        let mut branches = findings(occurrences, absorbed.into_iter());
        branches.sort_by_cached_key(|members| {
            std::cmp::Reverse((
                occurrences[members[0]].standing == Standing::Active || occurrences[members[0]].signature.is_sure(),
                occurrences[members[0]].is_cause(),
                breadth(members),
                rank::own_score(occurrences, members, 0),
            ))
        });
        let via = |members: &[usize]| {
            parents.get(&members[0]).filter(|parent| parents.contains_key(parent)).map(|&parent| occurrences[parent].id)
        };
        tree.symptoms = branches.into_iter().map(|members| Branch { via: via(&members), members }).collect();
        tree.score += rank::for_symptoms(occurrences, &tree.symptoms);
    }
    trees.sort_by_key(|tree| std::cmp::Reverse(tree.score));
    rank::note_rivals(occurrences, &mut trees);
    trees
}

/// `index` and those above it, up to its root.
fn ancestors(parents: &BTreeMap<usize, usize>, index: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(index), |index| parents.get(index).copied())
}
