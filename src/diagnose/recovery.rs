//! Asks whether a fault is over. That takes proof from the same stream or a matching scope.

use std::collections::BTreeMap;

use super::Case;
use super::cluster::agree;
use super::impact::Unwell;
use super::occurrence::{Occurrence, Standing};
use crate::input::{Attribution, Run};
use crate::parse::Level;
use crate::scope::Scope;
use crate::signature::format::Kind;
use crate::state::Object;
use crate::summary::{Channel, Hit, Stream};
use crate::time::{HOUR, MINUTE, SECOND, describe_span, gap};

/// A silence means something once it is this many times the longest pause between the hits.
const PAUSES: i64 = 3;
/// Fewer hits than this show no rhythm to go by.
const REPEATS: u64 = 3;
/// A restarted container has proved itself after this long.
const PROBATION: i64 = 2 * MINUTE;

/// What a sign of recovery must share with a fault to be worth comparing with it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Haunt {
    /// By its address.
    Stream(usize),
    Pod(String),
    Node(String),
}

type Signs<'a, 'b> = BTreeMap<Haunt, Vec<&'a Occurrence<'b>>>;

fn haunts(occurrence: &Occurrence<'_>) -> impl Iterator<Item = Haunt> {
    let Scope { pod, node, .. } = occurrence.place();
    let place = pod.map(Haunt::Pod).or(node.map(Haunt::Node));
    occurrence.stream().map(|stream| Haunt::Stream(std::ptr::from_ref(stream).addr())).into_iter().chain(place)
}

pub(super) fn judge<'a>(case: &Case<'a>, unwell: &Unwell, occurrences: &mut [Occurrence<'a>]) {
    let mut signs = Signs::new();
    for sign in occurrences.iter().filter(|sign| sign.signature.spec.kind == Kind::Recovery) {
        haunts(sign).for_each(|haunt| signs.entry(haunt).or_default().push(sign));
    }
    let proofs = case.spread(occurrences, |occurrence| proof(case, unwell, &signs, occurrence));
    for (occurrence, proof) in occurrences.iter_mut().zip(proofs) {
        if let Some(proof) = proof {
            occurrence.set(Standing::Recovered, proof);
        }
    }
}

fn proof(case: &Case<'_>, unwell: &Unwell, signs: &Signs<'_, '_>, occurrence: &Occurrence<'_>) -> Option<String> {
    let (stream, hit) =
        occurrence.seen.filter(|_| occurrence.signature.is_trouble() && occurrence.channel() != Channel::Status)?;
    if let Some(sign) =
        haunts(occurrence).filter_map(|haunt| signs.get(&haunt)).flatten().find(|sign| clears(sign, occurrence))
    {
        let line = sign.seen.map(|(stream, hit)| format!(" ({}:{})", stream.source, hit.last.line)).unwrap_or_default();
        return Some(format!("A later line shows that it ended: {}{line}.", sign.signature.title()));
    }
    match stream.id.channel {
        Channel::Log => {
            log_recovered(case, unwell, (stream, hit), &occurrence.emitter, silence_needed(occurrence, hit))
        }
        _ => object_recovered(case, unwell, occurrence),
    }
}

fn clears(sign: &Occurrence<'_>, fault: &Occurrence<'_>) -> bool {
    let clears = &sign.signature.clears;
    let Some(((sign_stream, sign_hit), (stream, hit))) = sign.seen.zip(fault.seen) else { return false };
    if !clears.signatures.contains(&fault.id) && !clears.effects.meets(fault.own_effects()) {
        return false;
    }
    let (about, other) = (&sign.subject, &fault.subject);
    if !agree(&about.pod, &other.pod)
        || !sign.captures.iter().all(|(name, value)| agree(&Some(value), &fault.captures.get(name)))
        || !agree(&about.node, &other.node)
        || !agree(&about.namespace, &other.namespace)
    {
        return false;
    }
    let later_by = gap(fault.last, sign.last);
    if std::ptr::eq(sign_stream, stream) {
        // In a log, one pod's success says nothing of a failure that names none.
        let is_about_it = stream.id.channel != Channel::Log || about.pod.is_none() || other.pod.is_some();
        return is_about_it
            && later_by
                .filter(|&later_by| later_by != 0)
                .map_or(sign_hit.last.record > hit.last.record, |later_by| later_by > 0);
    }
    let (here, there) = (sign.place(), fault.place());
    let same_pod = here.pod.is_some() && here.pod == there.pod && agree(&here.container, &there.container);
    let same_node = here.node.is_some() && here.node == there.node && here.pod.is_none() && there.pod.is_none();
    (same_pod || same_node) && later_by.is_some_and(|later_by| later_by > 0)
}

/// How long a live stream must go without the fault. `None` if no silence would prove anything.
fn silence_needed(occurrence: &Occurrence<'_>, hit: &Hit) -> Option<i64> {
    // One line of a sure cause may be all that a program says about a fault that stays.
    let least = match (hit.count >= REPEATS, occurrence.signature.is_sure()) {
        (true, false) => 20 * SECOND,
        (true, true) | (false, false) => MINUTE,
        (false, true) => 10 * MINUTE,
    };
    // With no telling whose lines follow, a grave or fatal error needs a sign of recovery, or a long silence.
    let is_anonymous =
        occurrence.emitter.is_empty() && occurrence.stream().is_some_and(|stream| stream.id.unit.is_none());
    let least =
        if is_anonymous && (occurrence.signature.spec.grave || hit.last_level == Level::Fatal) { HOUR } else { least };
    (!occurrence.signature.spec.lasting).then(|| least.max(rhythm(hit)))
}

/// The silence that would break the rhythm of `hit`.
pub(super) fn rhythm(hit: &Hit) -> i64 {
    hit.bursts.longest_pause.saturating_mul(PAUSES).min(HOUR)
}

/// Why the error `hit` in a log is over, if it is.
pub(super) fn log_recovered(
    case: &Case<'_>,
    unwell: &Unwell,
    (stream, hit): (&Stream, &Hit),
    emitter: &Scope,
    needed: Option<i64>,
) -> Option<String> {
    // Init containers log errors while they wait for something. Their success proves those over, however the pod fares.
    let mut containers = case.cluster.pod(emitter).and_then(Object::pod).into_iter().flat_map(|pod| &pod.containers);
    let own = containers.find(|container| emitter.container.as_ref() == Some(&container.name));
    if own.is_some_and(|own| own.is_init && own.ended.as_ref().is_some_and(|exit| exit.code == Some(0))) {
        return Some("The init container then finished with success.".to_owned());
    }
    let is_pod_unwell = unwell.has_pod(emitter);
    if !is_pod_unwell && let Some(ran) = later_run(case, stream, emitter) {
        return Some(format!(
            "It is from an earlier run, and the container has since run well for {}.",
            describe_span(ran)
        ));
    }
    let later_records = stream.last.record - hit.last.record;
    let died_since = stream
        .last_fatal
        .is_some_and(|fatal| fatal.record >= hit.last.record && fatal.record + 10 > stream.last.record);
    // A collected log runs up to the collection, even if the program had nothing more to say.
    let is_live = stream.attribution != Attribution::None
        && !is_earlier_run(case, stream)
        && !died_since
        && !is_pod_unwell
        && !case.cluster.is_node_down(emitter.node.as_deref());
    let until_collected =
        case.clock.age(case.clock.resolve(hit.last.time, stream)).filter(|_| is_live && !emitter.is_empty());
    let went_on = later_records >= if hit.last_level == Level::Fatal { 10 } else { 2 };
    let silence = until_collected.max(gap(hit.last.time, stream.last.time).filter(|_| went_on))?;
    (silence >= needed?).then(|| format!("The same log went on for {} without it.", describe_span(silence)))
}

fn is_earlier_run(case: &Case<'_>, stream: &Stream) -> bool {
    match &stream.id.run {
        Run::Current => false,
        Run::Previous => true,
        Run::Numbered(..) => successor(case, stream).is_some(),
    }
}

/// The latest run of the same container, if `stream` is an earlier one.
fn successor<'a>(case: &Case<'a>, stream: &Stream) -> Option<&'a Stream> {
    let order = |run: &Run| match run {
        Run::Previous => Some(0),
        Run::Numbered(restart, _) => Some(1 + u64::from(*restart)),
        Run::Current => (stream.id.run == Run::Previous).then_some(u64::MAX),
    };
    let runs = case.logs_of(&stream.id.scope).filter(|other| other.id.scope == stream.id.scope);
    runs.filter(|other| order(&other.id.run) > order(&stream.id.run)).max_by_key(|other| order(&other.id.run))
}

/// How long the container has run well since `stream`, an earlier run of it, ended.
fn later_run(case: &Case<'_>, stream: &Stream, emitter: &Scope) -> Option<i64> {
    if !is_earlier_run(case, stream) || case.cluster.is_node_down(emitter.node.as_deref()) {
        return None;
    }
    let from_state = case.cluster.pod(emitter).and_then(|pod| {
        let container = pod
            .pod()?
            .containers
            .iter()
            .find(|container| agree(&Some(&container.name), &emitter.container.as_ref()))?;
        Some(case.clock.true_age(container.started).filter(|_| container.is_ready))
    });
    let from_log = || {
        let next = successor(case, stream).filter(|next| next.last_fatal.is_none())?;
        let until_collected = case
            .clock
            .age(case.clock.resolve(next.first.time, next))
            .filter(|_| next.attribution == Attribution::Layout && next.errors.is_empty() && next.hits.is_empty());
        until_collected.max(gap(next.first.time, next.last.time))
    };
    from_state.unwrap_or_else(from_log).filter(|ran| *ran >= PROBATION)
}

/// An event is over once its object is well, or gone.
fn object_recovered(case: &Case<'_>, unwell: &Unwell, event: &Occurrence<'_>) -> Option<String> {
    let subject = &event.emitter;
    if unwell.covers(subject) || subject.is_empty() {
        return None;
    }
    let is_old = case.clock.age(event.last).is_some_and(|age| age >= 5 * MINUTE);
    let graph = &case.database.graph;
    let is_about_binding = event.own_effects().meets(graph.named("provision-failure") | graph.named("claim-unbound"));
    match case.cluster.object(subject).map(|stored| &*stored.object) {
        Some(claim) if is_about_binding && claim.phase.as_deref() == Some("Bound") => {
            Some("The claim is Bound now.".to_owned())
        }
        Some(object)
            if case.cluster.is_snapshot
                && object.condition("Ready").is_some_and(|ready| ready.status == "True")
                && (is_old || !event.signature.spec.grave) =>
        {
            Some(format!("The {} is Ready now.", object.kind.to_lowercase()))
        }
        None if case.cluster.is_snapshot
            && subject.pod.is_some()
            && case.cluster.pods_in(subject.namespace.as_deref()).next().is_some() =>
        {
            Some("The pod no longer exists.".to_owned())
        }
        _ => case
            .clock
            .true_age(event.last.filter(|last| last.is_dated() || case.cluster.is_snapshot))
            .is_some_and(|age| age >= 15 * MINUTE)
            .then(|| "The event stopped repeating, and its object shows no fault.".to_owned()),
    }
}
