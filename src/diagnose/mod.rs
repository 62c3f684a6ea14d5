//! Turns a summary into a report. It is a pure function, so it can run at any time and gives the same
//! answer in whatever order the summary was gathered.

mod causality;
mod clock;
mod cluster;
mod conditions;
pub(crate) mod facts;
mod filter;
mod fingerprint;
mod impact;
mod inventory;
mod occurrence;
mod overview;
mod present;
mod rank;
mod recovery;
mod sift;
mod trace;
mod unexplained;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use clock::Clock;
use cluster::{Cluster, agree};
pub use filter::{Filter, TimeBound, TimeBoundError};
use occurrence::{Occurrence, Standing};
use present::Presenter;
use sift::Sifted;

use crate::report::{Confidence, Report};
use crate::scope::Scope;
use crate::signature::{Compiled, SignatureId};
use crate::summary::{Channel, Stored, Stream, Summary};

/// With fewer, starting threads takes longer than the work.
const FEWEST_STREAMS_TO_SPREAD: usize = 500;

/// What the user asked of the report.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub filter: Filter,
    pub show_secrets: bool,
    pub anonymize: bool,
    pub min_confidence: Option<Confidence>,
    pub report_bytes: Option<usize>,
    pub question: Option<Question>,
}

#[derive(Clone, Debug)]
pub(crate) enum Question {
    /// The timeline of the object with this name.
    About(String),
    /// What became of the lines that reading kept.
    WhyNot,
}

/// Everything under one root: one cluster and one clock.
struct Case<'a> {
    database: &'a Compiled,
    root: &'a str,
    streams: Vec<&'a Stream>,
    /// The log streams of each pod name.
    pod_logs: BTreeMap<&'a str, Vec<&'a Stream>>,
    cluster: Arc<Cluster<'a>>,
    clock: Arc<Clock>,
}

impl<'a> Case<'a> {
    fn new(
        database: &'a Compiled,
        root: &'a str,
        mut streams: Vec<&'a Stream>,
        cluster: Arc<Cluster<'a>>,
        clock: impl FnOnce(&[&Stream], &Cluster<'_>) -> Arc<Clock>,
    ) -> Self {
        streams.sort_by(|a, b| (&a.source, a.first.line, &a.id).cmp(&(&b.source, b.first.line, &b.id)));
        let mut pod_logs: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &stream in streams.iter().filter(|stream| stream.id.channel == Channel::Log) {
            stream.id.scope.pod.iter().for_each(|pod| pod_logs.entry(pod.as_str()).or_default().push(stream));
        }
        Self { database, root, clock: clock(&streams, &cluster), streams, pod_logs, cluster }
    }

    /// Its occurrences, each with the standing that it has before causes and symptoms are linked.
    fn judged(&self, facts: Vec<facts::Fact<'a>>, unwell: &impact::Unwell, filter: &Filter) -> Vec<Occurrence<'a>> {
        let mut occurrences = occurrence::gather(self, facts);
        conditions::settle(self, &mut occurrences);
        recovery::judge(self, unwell, &mut occurrences);
        impact::judge(self, unwell, &mut occurrences);
        filter.apply(self, &mut occurrences);
        occurrences
    }

    /// What `work` makes of each item, in order. The pool's threads may all be waiting for a lock that the caller holds, so it
    /// starts others. On one of the pool's threads it starts none, since the rest have inputs of their own.
    fn spread<'t, T: Sync, R: Send>(&self, items: &'t [T], work: impl Fn(&'t T) -> R + Sync) -> Vec<R> {
        if self.streams.len() < FEWEST_STREAMS_TO_SPREAD {
            return items.iter().map(work).collect();
        }
        crate::input::ensure_pool();
        let threads = rayon::current_thread_index().map_or(rayon::current_num_threads(), |_| 1);
        crate::spread::spread(items, threads, work)
    }

    /// The logs of the pod in `scope`, or of its container where it names one.
    fn logs_of(&self, scope: &Scope) -> impl DoubleEndedIterator<Item = &'a Stream> {
        let of_namesakes = scope.pod.as_deref().and_then(|pod| self.pod_logs.get(pod)).into_iter().flatten().copied();
        of_namesakes.filter(|stream| {
            agree(&stream.id.scope.namespace, &scope.namespace) && agree(&stream.id.scope.container, &scope.container)
        })
    }
}

/// `unstashed` are streams to take besides those that `summary` has in memory.
fn cases<'a>(database: &'a Compiled, summary: &'a Summary, unstashed: &'a [Stream]) -> Vec<Case<'a>> {
    let mut roots: BTreeMap<&str, (Vec<&Stream>, Vec<&Stored>)> = BTreeMap::new();
    summary.streams.iter().chain(unstashed).for_each(|stream| roots.entry(&stream.root).or_default().0.push(stream));
    summary.objects.iter().for_each(|stored| roots.entry(&stored.root).or_default().1.push(stored));
    let case = |(root, (streams, objects)): (&'a str, _)| {
        let collected = summary.collected.get(root).copied();
        let dates = summary.dates.iter().filter(|(own, _)| **own == *root).map(|(_, date)| *date);
        let cluster = Arc::new(Cluster::new(objects, collected.is_some()));
        Case::new(database, root, streams, cluster, |streams, cluster| {
            Arc::new(Clock::new(collected, dates, streams, cluster))
        })
    };
    roots.into_iter().map(case).collect()
}

pub(crate) fn diagnose(database: &Compiled, summary: &Summary, settings: &Settings) -> Report {
    let sifted = Sifted::new(database, summary, settings);
    let mut presenter = Presenter::new(database, settings.show_secrets);
    if settings.anonymize {
        let rehearse = |presenter: &Presenter<'_>| drop(compose(database, summary, &sifted, settings, presenter));
        presenter.anonymize(summary, &sifted.streams, rehearse);
    }
    let mut report = compose(database, summary, &sifted, settings, &presenter);
    if let Some(least) = settings.min_confidence {
        withhold(&mut report, least);
    }
    report.settle_verdict();
    match settings.report_bytes {
        Some(most) => report.abridged(|report| report.to_json().len() <= most).into_owned(),
        None => report,
    }
}

fn withhold(report: &mut Report, least: Confidence) {
    let hides_first = report.diagnoses.first().is_some_and(|first| first.confidence < least);
    report.withheld = report.diagnoses.extract_if(.., |finding| finding.confidence < least).count() as u64;
    let count = match report.withheld {
        0 => return,
        1 => "1 diagnosis is".to_owned(),
        many => format!("{many} diagnoses are"),
    };
    let rank = if hides_first && !report.diagnoses.is_empty() { ", including the likeliest root cause" } else { "" };
    report.notes.push(format!("{count} withheld for less than {least} confidence{rank}."));
}

fn compose(
    database: &Compiled,
    summary: &Summary,
    sifted: &Sifted,
    settings: &Settings,
    presenter: &Presenter<'_>,
) -> Report {
    let mut report = Report::new(inventory::input(summary, presenter));
    let (mut ranked, mut leads) = (Vec::new(), Vec::new());
    let cases = cases(database, summary, &sifted.streams);
    report.notes = settings.filter.notes(&cases).iter().map(|note| presenter.safe(note)).collect();
    sifted.account(&mut report, presenter);
    for case in cases {
        let facts = facts::gather(&case);
        let unwell = impact::Unwell::new(&case, &facts);
        let mut occurrences = case.judged(facts, &unwell, &settings.filter);

        let (case_leads, omitted) = unexplained::leads(&case, &unwell, &occurrences, &settings.filter);
        let trees = causality::trees(&case, &mut occurrences);
        sifted.add_counts(&case, &mut occurrences);
        let has_cause = trees.iter().any(|tree| occurrences[tree.members[0]].is_cause());
        ranked.extend(
            trees
                .iter()
                .map(|tree| (tree.score, presenter.diagnosis(&case, &occurrences, tree, &case_leads, has_cause))),
        );
        for (standing, list) in [
            (Standing::Recovered, &mut report.recovered),
            (Standing::Minor, &mut report.ongoing),
            (Standing::Harmless, &mut report.harmless),
        ] {
            list.extend(presenter.listed(&case, &occurrences, standing));
        }
        report.clusters.extend(overview::of(&case, presenter));
        report.timeline.extend(trace::entries(&case, &occurrences, settings, presenter));
        report.input.errors_omitted += omitted;
        leads.extend(case_leads);
    }
    ranked.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    // The same archive may be given twice, in two forms.
    let mut seen = BTreeSet::new();
    ranked.retain(|(_, finding)| {
        finding.affected.is_empty()
            || seen.insert((finding.title.clone(), finding.affected.clone(), finding.first_seen.clone()))
    });
    report.diagnoses = ranked.into_iter().map(|(_, finding)| finding).collect();
    report.input.errors_omitted += unexplained::present(leads, presenter, &mut report.unexplained);
    fingerprint::tell_apart(&mut report.diagnoses);
    let skipped = report.input.skipped.iter_mut().map(|skip| &mut skip.source);
    for source in skipped.chain(report.clusters.iter_mut().map(|cluster| &mut cluster.source)) {
        *source = presenter.path(source);
    }
    report
}

/// The signatures that the input holds a hit of, before any judgement of whether it matters.
pub(crate) fn observed(database: &Compiled, summary: &Summary) -> BTreeSet<SignatureId> {
    let of_case = |case: Case<'_>| {
        let mut occurrences = occurrence::gather(&case, facts::gather(&case));
        conditions::settle(&case, &mut occurrences);
        occurrences.iter().map(|occurrence| occurrence.id).collect::<Vec<_>>()
    };
    cases(database, summary, &[]).into_iter().flat_map(of_case).collect()
}
