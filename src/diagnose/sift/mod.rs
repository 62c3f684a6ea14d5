//! Picks, from the streams that there was no room for in memory, those that a diagnosis needs.
//!
//! By now the cluster's state is known, so each pod's or other object's streams can be judged on their own. For every signature
//! and standing, the most telling owners are kept whole. The hits of the others add to the counts.

mod judge;

use std::collections::{BTreeMap, BTreeSet};

use judge::{Judge, Key, Merit, Tally, Worth};

use super::occurrence::Occurrence;
use super::present::Presenter;
use super::{Case, Settings, cases};
use crate::report::{Report, Skipped};
use crate::signature::Compiled;
use crate::summary::{Stashed, Stream, Summary};
use crate::text::counted;
use crate::time::{Stamp, earliest, latest};

/// Beyond this many findings under one root, those of one signature and standing are counted together.
const MOST_TALLIES: usize = 20_000;

#[derive(Default)]
pub(super) struct Sifted {
    /// The kept streams, and the outlines of a few more, for the clock and for the names of namespaces and nodes.
    pub streams: Vec<Stream>,
    /// By root: what the other streams hold.
    tallies: BTreeMap<String, BTreeMap<Key, Tally>>,
    unknown_errors: u64,
    kept: usize,
    stashed: usize,
    /// By root: why streams could not be read back.
    losses: BTreeMap<String, String>,
}

impl Sifted {
    pub fn new(database: &Compiled, summary: &Summary, settings: &Settings) -> Self {
        let mut sifted = Self { stashed: summary.stashed.len(), ..Self::default() };
        if summary.stashed.is_empty() {
            return sifted;
        }
        let mut stashed: Vec<_> = summary.stashed.iter().collect();
        stashed.sort_by_key(|stashed| (&stashed.root, stashed.owner));
        let roots: BTreeMap<&str, Vec<&[&Stashed]>> = stashed
            .chunk_by(|a, b| a.root == b.root)
            .map(|of_root| (&*of_root[0].root, of_root.chunk_by(|a, b| a.owner == b.owner).collect()))
            .collect();
        let ends = roots.values().flat_map(|owners| first_and_last(owners).into_iter().map(|index| owners[index]));
        let outlines: Vec<_> = ends.flat_map(|owner| sifted.load(owner)).map(|stream| stream.outline()).collect();
        for case in cases(database, summary, &outlines) {
            if let Some(owners) = roots.get(case.root) {
                sifted.sift(&Judge::new(&case, settings), owners);
            }
        }
        sifted
    }

    fn load(&mut self, owner: &[&Stashed]) -> Vec<Stream> {
        let load = |stashed: &&Stashed| {
            stashed.load().map_err(|error| self.losses.insert(stashed.root.to_string(), error.to_string())).ok()
        };
        owner.iter().filter_map(load).collect()
    }

    fn sift(&mut self, judge: &Judge<'_>, owners: &[&[&Stashed]]) {
        let mut best: BTreeMap<Merit, BTreeSet<(bool, Worth, usize)>> = BTreeMap::new();
        let (mut tallies, mut outlined, mut names) = (BTreeMap::new(), first_and_last(owners), BTreeSet::new());
        for (index, owner) in owners.iter().enumerate() {
            let streams = self.load(owner);
            for scope in streams.iter().map(|stream| &stream.id.scope) {
                if names.insert((scope.namespace.clone(), None)) | names.insert((None, scope.node.clone())) {
                    outlined.insert(index);
                }
            }
            let (verdict, mut new_findings) = (judge.verdict(&streams), BTreeSet::new());
            self.unknown_errors += verdict.unknown_errors;
            for (key, own) in verdict.tallies {
                let key = fitted(key, &tallies);
                new_findings.extend((!tallies.contains_key(&key)).then_some((key.0, key.1)));
                tallies.entry(key).or_default().add(&own);
            }
            for (merit, worth) in verdict.merits {
                let is_new = matches!(merit, Merit::Suspect(id, standing) if new_findings.contains(&(id, standing)));
                let ranking = best.entry(merit).or_default();
                ranking.insert((is_new, worth, index));
                if ranking.len() > merit.owners_kept() {
                    ranking.pop_first();
                }
            }
        }
        let kept: BTreeSet<_> = best.into_values().flatten().map(|(.., index)| index).collect();
        for &index in outlined.difference(&kept) {
            let streams = self.load(owners[index]);
            self.streams.extend(streams.iter().map(Stream::outline));
        }
        for index in kept {
            let streams = self.load(owners[index]);
            let verdict = judge.verdict(&streams);
            self.unknown_errors = self.unknown_errors.saturating_sub(verdict.unknown_errors);
            for (key, own) in verdict.tallies {
                let Tally { count, places, .. } = tallies.entry(fitted(key, &tallies)).or_default();
                (*count, *places) = (count.saturating_sub(own.count), places.saturating_sub(own.places));
            }
            self.kept += streams.len();
            self.streams.extend(streams);
        }
        tallies.retain(|_, tally| tally.count > 0);
        self.tallies.insert(judge.case.root.to_owned(), tallies);
    }

    /// Adds the hits of the streams that were not kept to one occurrence of each finding, or else of its signature.
    /// That may have another standing by now, since comparing pods can give one.
    pub fn add_counts(&self, case: &Case<'_>, occurrences: &mut [Occurrence<'_>]) {
        let Some(tallies) = self.tallies.get(case.root) else { return };
        let (mut of_finding, mut of_standing, mut of_signature) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (index, occurrence) in occurrences.iter().enumerate().rev() {
            of_finding.insert((occurrence.id, occurrence.standing, occurrence.distinction()), index);
            of_standing.insert((occurrence.id, occurrence.standing), index);
            of_signature.insert(occurrence.id, index);
        }
        for (key, tally) in tallies {
            let nearest = of_finding.get(key).or(of_standing.get(&(key.0, key.1))).or(of_signature.get(&key.0));
            let Some(&index) = nearest else { continue };
            let Occurrence { count, other_places, first, last, .. } = &mut occurrences[index];
            (*count, *other_places) = (*count + tally.count, *other_places + tally.places);
            (*first, *last) = (earliest(*first, tally.first), latest(*last, tally.last));
        }
    }

    /// Tells the reader what was done, and of anything that was lost.
    pub fn account(&self, report: &mut Report, presenter: &Presenter<'_>) {
        report.input.errors_omitted += self.unknown_errors;
        if self.kept < self.stashed {
            report.notes.push(format!(
                "The input has {} and event lists, too many to compare. Each pod was judged on its own, and the {} that tell most \
                 were then compared. The others only add to the counts.",
                counted(self.stashed as u64, "log"),
                counted(self.kept as u64, "log"),
            ));
        }
        for (root, error) in &self.losses {
            let reason = presenter.safe(&format!("some of its findings were lost in a temporary file: {error}"));
            report.input.skipped.push(Skipped { source: root.clone(), reason, files: 1, lost: true });
            report.input.complete = false;
        }
    }
}

/// `key`, less its distinction if there is no room for another tally.
fn fitted(key: Key, tallies: &BTreeMap<Key, Tally>) -> Key {
    if tallies.len() < MOST_TALLIES || tallies.contains_key(&key) { key } else { (key.0, key.1, Vec::new()) }
}

/// The owners whose streams start first and end last, for each kind of time, and in any case one.
fn first_and_last(owners: &[&[&Stashed]]) -> BTreeSet<usize> {
    let mut extremes = BTreeMap::new();
    for (index, stashed) in
        owners.iter().enumerate().flat_map(|(index, owner)| owner.iter().map(move |one| (index, one)))
    {
        for (time, sign) in [(stashed.first, -1), (stashed.last, 1)] {
            let Some(Stamp { millis, basis }) = time else { continue };
            let known = extremes.entry((basis, sign)).or_insert((i64::MIN, 0));
            *known = (sign * millis, index).max(*known);
        }
    }
    extremes.into_values().map(|(_, index)| index).chain([0]).collect()
}

#[cfg(test)]
mod tests {
    use super::{Settings, Sifted, cases};
    use crate::diagnose::occurrence;
    use crate::report::Finding;
    use crate::summary::Stash;
    use crate::{Analysis, Database, Options, Report};

    const PODS: usize = 300;

    /// Every pod fails to reach the API, and one ran out of disk before that.
    fn archive(order: impl Iterator<Item = usize>) -> Vec<u8> {
        let mut archive = tar::Builder::new(Vec::new());
        for pod in order {
            let line = |second: usize, text: &str| {
                format!("2031-05-04T10:11:{:02}Z E0504 10:11:00.000000 1 a.go:1] {text}\n", second + pod % 7)
            };
            let mut log = line(1, "the ledger does not add up");
            log += &line(2, if pod == 170 { "write /data/wal: no space left on device" } else { "the books are odd" });
            log += &line(3, "Get \"https://10.96.0.1:443/api\": dial tcp 10.96.0.1:443: i/o timeout").repeat(3);
            let mut header = tar::Header::new_gnu();
            header.set_size(log.len() as u64);
            let path = format!("gather/namespaces/shop-{}/pods/web-{pod}/app/app/logs/current.log", pod / 10);
            archive.append_data(&mut header, path, log.as_bytes()).unwrap();
        }
        archive.into_inner().unwrap()
    }

    fn report(archive: &[u8], stash: Stash, options: Options) -> Report {
        let mut analysis = Analysis::new(&Database::built_in().unwrap(), options);
        analysis.stash = stash;
        analysis.add_reader("gather.tar", archive);
        analysis.report()
    }

    #[test]
    fn sifting_keeps_every_finding_and_its_count_in_any_order() {
        let whole = report(&archive(0..PODS), Stash::default(), Options::default());
        let sifted = report(&archive(0..PODS), Stash::with_room(100_000), Options::default());
        let gist = |report: &Report| {
            let of = |found: &Finding| {
                (found.id.clone(), found.count, found.affected_total, found.first_seen.clone(), found.last_seen.clone())
            };
            let unknown = report.unexplained.iter().map(|error| error.count).sum::<u64>() + report.input.errors_omitted;
            (report.diagnoses.iter().map(of).collect::<Vec<_>>(), unknown)
        };
        assert_eq!(whole.diagnoses.iter().map(|found| found.count).sum::<u64>(), 3 * PODS as u64 + 1);
        assert_eq!(gist(&sifted), gist(&whole));
        assert!(whole.notes.is_empty() && sifted.notes[0].contains("300 logs"), "{:?}", sifted.notes);
        assert_eq!(report(&archive((0..PODS).rev()), Stash::with_room(50_000), Options::default()), sifted);
    }

    #[test]
    fn no_count_is_lost_when_the_kept_pods_change_their_standing() {
        let (database, settings) = (Database::built_in().unwrap(), Settings::default());
        let mut analysis = Analysis::new(&database, Options::default());
        analysis.stash = Stash::with_room(0);
        analysis.add_reader("gather.tar", archive(0..PODS).as_slice());
        let summary = analysis.summary();
        let sifted = Sifted::new(&database.0, &summary, &settings);
        let case = cases(&database.0, &summary, &sifted.streams).remove(0);
        let mut occurrences = occurrence::gather(&case, Vec::new());
        occurrences.iter_mut().for_each(|occurrence| occurrence.standing = occurrence::Standing::Recovered);
        sifted.add_counts(&case, &mut occurrences);
        assert_eq!(occurrences.iter().map(|occurrence| occurrence.count).sum::<u64>(), 3 * PODS as u64 + 1);
    }

    #[test]
    fn a_question_or_a_filter_reaches_any_pod() {
        for pod in [0, 123, 299] {
            let mut options = Options { about: Some(format!("web-{pod}")), ..Options::default() };
            options.filter.namespaces = vec![format!("shop-{}", pod / 10)];
            let [whole, mut sifted] =
                [Stash::default(), Stash::with_room(0)].map(|stash| report(&archive(0..PODS), stash, options.clone()));
            sifted.notes.retain(|note| !note.contains("too many to compare"));
            assert!(!whole.timeline.is_empty());
            assert_eq!(sifted, whole);
        }
    }
}
