//! Ranks the errors that no signature knows by how suspicious they are.

use std::collections::BTreeMap;

use super::Case;
use super::cluster::agree;
use super::filter::Filter;
use super::impact::Unwell;
use super::occurrence::{Occurrence, Quote, Standing, is_last_words};
use super::present::Presenter;
use super::recovery::{log_recovered, rhythm};
use crate::input::Run;
use crate::parse::{Format, Level};
use crate::report::Unexplained;
use crate::scope::Scope;
use crate::summary::{Channel, Hit, Stream};
use crate::time::MINUTE;

const MOST_LISTED: usize = 25;
const EVIDENCE_LISTED: usize = 3;
/// An error that a program lived through this often is not what stopped it, or what started anything.
const ROUTINE: u64 = 10;

/// One template's errors in one stream.
pub(super) struct Lead<'a> {
    pub suspicion: i32,
    emitter: Scope,
    quote: Quote<'a>,
    /// Whether the program may have stopped on it.
    pub is_final: bool,
    template: u64,
    format: Format,
    pub count: u64,
    reason: Option<&'static str>,
}

/// The case's leads, the most suspicious first, and the number of error lines that are none.
pub(super) fn leads<'a>(
    case: &Case<'a>,
    unwell: &Unwell,
    occurrences: &[Occurrence<'a>],
    filter: &Filter,
) -> (Vec<Lead<'a>>, u64) {
    let settled: Vec<_> = occurrences
        .iter()
        .filter(|occurrence| occurrence.signature.is_conditional())
        .filter_map(|occurrence| occurrence.seen)
        .collect();
    let is_settled = |stream: &Stream, hit: &Hit| {
        settled.iter().any(|(known, other)| std::ptr::eq(*known, stream) && other.last.record == hit.last.record)
    };
    // A known line that healthy systems log too is still an error with no known cause.
    let mut minor: BTreeMap<usize, Vec<&Hit>> = BTreeMap::new();
    for (stream, hit) in occurrences
        .iter()
        .filter(|occurrence| occurrence.standing == Standing::Minor && !case.cluster.is_snapshot)
        .filter_map(|occurrence| occurrence.seen)
    {
        minor.entry(std::ptr::from_ref(stream).addr()).or_default().extend((hit.level > Level::Info).then_some(hit));
    }
    let of_stream = |&stream: &&'a Stream| {
        let (mut leads, mut omitted) = (Vec::new(), stream.errors_dropped);
        let known = minor.get(&std::ptr::from_ref(stream).addr()).into_iter().flatten().map(|&hit| (Format::Bare, hit));
        let mut groups: Vec<_> = stream
            .errors
            .values()
            .map(|group| (group.format, &group.hit))
            .chain(known)
            .filter(|(_, hit)| !is_settled(stream, hit))
            .collect();
        if groups.is_empty() {
            return (leads, omitted);
        }
        groups.sort_by_key(|(_, hit)| hit.first.record);
        let emitter = case.cluster.emitter(stream);
        for (position, (format, hit)) in groups.into_iter().enumerate() {
            let Some((template, excerpt)) = hit.samples.first() else { continue };
            let is_unwell = unwell.covers(&emitter) || unwell.named_in(&crate::text::decode(&excerpt.text)).is_some();
            let is_over = stream.id.channel == Channel::Log
                && log_recovered(case, unwell, (stream, hit), &emitter, Some(rhythm(hit).max(5 * MINUTE))).is_some();
            let is_asked_for = filter.admits_place(case, [&emitter, &emitter])
                && filter.admits_time(
                    case,
                    case.clock.resolve(hit.first.time, stream),
                    case.clock.resolve(hit.last.time, stream),
                );
            if !is_asked_for || (case.cluster.is_snapshot && (!is_unwell || is_over)) {
                omitted += hit.count;
                continue;
            }
            let is_at_end = stream.id.channel == Channel::Log && hit.last.record + 3 > stream.last.record;
            let signs = [
                (hit.last_level == Level::Fatal && !is_over, 20, None),
                (
                    is_last_words(stream, hit) && !is_over && hit.count < ROUTINE,
                    40,
                    Some("It is among a program's last words before it stopped."),
                ),
                (is_unwell, 30, Some("It comes from or names something that is unwell.")),
                (is_at_end, 12, Some("The log ends with it.")),
                (position == 0 && hit.count < ROUTINE, 14, Some("It is the first error in its log.")),
                (hit.level >= Level::Error, 10, None),
                (is_over, -40, Some("The log went on without it.")),
            ];
            let holding = || signs.iter().filter(|(holds, ..)| *holds);
            leads.push(Lead {
                // The rare before the routine.
                suspicion: holding().map(|(_, points, _)| points).sum::<i32>() - 3 * hit.count.max(1).ilog2() as i32,
                emitter: emitter.clone(),
                quote: Quote {
                    source: &stream.source,
                    excerpt: std::borrow::Cow::Borrowed(excerpt),
                    template: Some(*template),
                },
                is_final: is_at_end || is_last_words(stream, hit),
                template: *template,
                format,
                count: hit.count,
                reason: holding().find_map(|(.., reason)| *reason),
            });
        }
        (leads, omitted)
    };
    let (leads, omitted): (Vec<_>, Vec<u64>) = case.spread(&case.streams, of_stream).into_iter().unzip();
    let mut leads: Vec<_> = leads.into_iter().flatten().collect();
    leads.sort_by_key(|lead| std::cmp::Reverse(lead.suspicion));
    (leads, omitted.iter().sum())
}

/// What the program behind an exit or a crash loop said last: an unknown error, or else just its last line.
pub(super) fn last_words<'a>(case: &Case<'a>, symptom: &Occurrence<'_>, leads: &[Lead<'a>]) -> Option<Quote<'a>> {
    let graph = &case.database.graph;
    let place = Some(symptom.place())
        .filter(|_| symptom.signature.shows.meets(graph.named("crash-loop") | graph.named("process-exit")))?;
    let is_same = |scope: &Scope| {
        agree(&scope.pod, &place.pod) && agree(&scope.container, &place.container) && agree(&scope.node, &place.node)
    };
    let error = leads.iter().find(|lead| lead.is_final && is_same(&lead.emitter)).map(|lead| lead.quote.clone());
    error.or_else(|| {
        let stream = case.logs_of(&place).find(|stream| stream.id.run == Run::Previous)?;
        Some(Quote {
            source: &stream.source,
            excerpt: std::borrow::Cow::Borrowed(stream.closing.as_ref()?),
            template: None,
        })
    })
}

/// Lists the leads of all cases by template. Returns the number of error lines that there was no room for.
pub(super) fn present(mut leads: Vec<Lead<'_>>, presenter: &Presenter<'_>, listed: &mut Vec<Unexplained>) -> u64 {
    leads.sort_by_key(|lead| std::cmp::Reverse(lead.suspicion));
    let (mut positions, mut omitted) = (BTreeMap::new(), 0);
    for lead in leads {
        if !positions.contains_key(&lead.template) && listed.len() < MOST_LISTED {
            positions.insert(lead.template, listed.len());
            let message = &lead.quote.excerpt.text[lead.quote.excerpt.message_start..];
            let template = crate::parse::template::text(lead.format, message, |part| presenter.safe(part));
            listed.push(Unexplained {
                template,
                count: 0,
                why: lead.reason.map(str::to_owned).into_iter().collect(),
                evidence: Vec::new(),
            });
        }
        let Some(entry) = positions.get(&lead.template).map(|&position| &mut listed[position]) else {
            omitted += lead.count;
            continue;
        };
        entry.count += lead.count;
        if entry.evidence.len() < EVIDENCE_LISTED {
            entry.evidence.push(presenter.evidence(&lead.quote));
        }
    }
    omitted
}
