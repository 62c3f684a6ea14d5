//! Writes findings out in words. All text from the input enters a report through [`Presenter::safe`].

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::Case;
use super::causality::{Tree, findings};

use super::occurrence::{Occurrence, Quote, Standing};
use super::rank;
use super::unexplained::Lead;
use crate::report::anonymize::{StandIns, whole_words};
use crate::report::{Activity, Confidence, Evidence, Finding, mask, sanitize};
use crate::scope::Scope;
use crate::signature::format::Kind;
use crate::signature::reason::Reason;
use crate::signature::{Compiled, placeholder};
use crate::summary::{Stream, Summary};
use crate::text::{counted, decode, floor_boundary};
use crate::time::{Stamp, earliest, latest};

const EVIDENCE_LISTED: usize = 5;
const AFFECTED_LISTED: usize = 50;
const ACTIVITY_LISTED: usize = 40;
const FILES_LISTED: usize = 4;
/// How much of a long line is shown on each side of the match.
const SHOWN_BEFORE: usize = 320;
const SHOWN_AFTER: usize = 320;
/// A neighbouring line of this length may have been cut when it was kept.
const MAY_BE_CUT: usize = 290;

pub(super) struct Presenter<'a> {
    database: &'a Compiled,
    show_secrets: bool,
    stand_ins: Option<Mutex<StandIns>>,
}

/// What fills the placeholder `name`.
pub(super) fn value_of(occurrence: &Occurrence<'_>, name: &str) -> Option<String> {
    if let Some(value) = occurrence.captures.get(name) {
        return Some(value.to_owned());
    }
    match name {
        "node" => occurrence.place().node,
        "namespace" => occurrence.place().namespace,
        "pod" => occurrence.place().pod,
        "container" => occurrence.place().container,
        "workload" => occurrence.place().object,
        "claim" => occurrence
            .place()
            .object_parts()
            .filter(|(kind, _)| *kind == "PersistentVolumeClaim")
            .map(|(_, name)| name.to_owned()),
        "volume" => occurrence
            .place()
            .object_parts()
            .filter(|(kind, _)| *kind == "PersistentVolume")
            .map(|(_, name)| name.to_owned()),
        _ => None,
    }
}

impl<'a> Presenter<'a> {
    pub fn new(database: &'a Compiled, show_secrets: bool) -> Self {
        Self { database, show_secrets, stand_ins: None }
    }

    /// Gives stand-ins from now on. `rehearse` presents everything once, so that each name is known wherever it first stands.
    pub fn anonymize(&mut self, summary: &Summary, unstashed: &[Stream], rehearse: impl FnOnce(&Self)) {
        let mut stand_ins = StandIns::default();
        self.database.signatures.iter().for_each(|signature| stand_ins.keep(&signature.id));
        summary.objects.iter().for_each(|stored| stand_ins.learn_scope(&stored.object.scope()));
        for stream in summary.streams.iter().chain(unstashed) {
            stand_ins.learn_scope(&stream.id.scope);
            // Sorted, since a name that is both a node's and a namespace's goes by its first use.
            let subjects: BTreeSet<_> = stream.hits.values().map(|(key, _)| &key.subject).collect();
            subjects.into_iter().for_each(|subject| stand_ins.learn_scope(subject));
        }
        self.stand_ins = Some(Mutex::new(stand_ins));
        rehearse(self);
        self.with_stand_ins(StandIns::start_over);
    }

    fn with_stand_ins<T>(&self, act: impl FnOnce(&mut StandIns) -> T) -> Option<T> {
        Some(act(&mut self.stand_ins.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    fn anonymous(&self, text: String) -> String {
        self.with_stand_ins(|stand_ins| stand_ins.replace(&text)).unwrap_or(text)
    }

    /// A file's name as a report may show it.
    pub fn path(&self, path: &str) -> String {
        self.anonymous(sanitize::one_line(path))
    }

    /// A piece of a line. Part of a name cannot be recognised, so none is left at a cut when names are replaced.
    fn safe_piece(&self, piece: &[u8], is_cut_before: bool, is_cut_after: bool) -> String {
        let text = self.masked(&decode(piece));
        match self.stand_ins {
            Some(_) => self.anonymous(whole_words(&text, is_cut_before, is_cut_after).to_owned()),
            None => text,
        }
    }

    /// `text` without secrets or control characters, and with stand-ins if they were asked for.
    pub fn safe(&self, text: &str) -> String {
        self.anonymous(self.masked(text))
    }

    fn masked(&self, text: &str) -> String {
        if self.show_secrets { sanitize::printable(text) } else { sanitize::printable(&mask::secrets(text)) }
    }

    pub fn safe_scope(&self, scope: Scope) -> Scope {
        self.with_stand_ins(|stand_ins| stand_ins.learn_scope(&scope));
        let safe = |part: Option<String>| part.map(|text| self.safe(&text));
        Scope {
            node: safe(scope.node),
            namespace: safe(scope.namespace),
            pod: safe(scope.pod),
            container: safe(scope.container),
            object: safe(scope.object),
        }
    }

    pub fn evidence(&self, quote: &Quote<'_>) -> Evidence {
        let excerpt = &quote.excerpt;
        let text = self.safe_piece(&excerpt.text, excerpt.is_cut_before, excerpt.is_cut_after);
        // Masking moves things, so the match is looked up again near where it was.
        let matched = self.safe(&decode(&excerpt.text[excerpt.span.clone()]));
        let near = excerpt.span.start.min(text.len());
        let found = text
            .match_indices(&matched)
            .map(|(at, _)| at)
            .filter(|_| !matched.is_empty())
            .min_by_key(|at| at.abs_diff(near));
        let (start, end) = found.map_or((near, near), |at| (at, at + matched.len()));
        let from = floor_boundary(text.as_bytes(), start.saturating_sub(SHOWN_BEFORE));
        let to = floor_boundary(text.as_bytes(), (end + SHOWN_AFTER).max(from + SHOWN_BEFORE + SHOWN_AFTER));
        let ellipsis = |is_cut| if is_cut { "…" } else { "" };
        let head = ellipsis(from > 0 || excerpt.is_cut_before);
        let neighbour = |line: &[u8]| {
            Some(self.safe_piece(line, false, line.len() >= MAY_BE_CUT))
                .filter(|line| !line.is_empty() && (self.show_secrets || !mask::may_be_bare_secret(line)))
        };
        Evidence {
            source: self.path(quote.source),
            line: excerpt.line,
            end_line: excerpt.end_line.max(excerpt.line),
            text: format!("{head}{}{}", text[from..to].trim_end(), ellipsis(to < text.len() || excerpt.is_cut_after)),
            highlight: found.map(|_| [start, end].map(|at| head.chars().count() + text[from..at].chars().count())),
            before: neighbour(&excerpt.before),
            after: neighbour(&excerpt.after),
        }
    }

    pub fn diagnosis(
        &self,
        case: &Case<'_>,
        occurrences: &[Occurrence<'_>],
        tree: &Tree,
        leads: &[Lead<'_>],
        has_cause: bool,
    ) -> Finding {
        let members = most_telling_first(occurrences, &tree.members);
        let mut finding = self.finding(case, &members);
        if members.iter().any(|occurrence| occurrence.is_last_words()) {
            finding.why.push("It is among the program's last words before it stopped.".to_owned());
        }
        finding.why.extend(super::facts::peer_comparison(case, &members).map(|reason| self.safe(&reason)));
        for branch in &tree.symptoms {
            let mut symptom = self.finding(case, &most_telling_first(occurrences, &branch.members));
            symptom.follows_from =
                Some(branch.via.map_or(&finding.id, |via| &self.database.signatures[via].id).clone());
            finding.symptoms.push(symptom);
        }
        if !tree.symptoms.is_empty() {
            finding
                .why
                .push(format!("It explains {} in the input.", counted(tree.symptoms.len() as u64, "other finding")));
        }
        if let Some(doubt) = rank::doubt(tree).filter(|_| finding.confidence == Confidence::High) {
            finding.confidence = Confidence::Medium;
            finding.why.push(doubt.to_owned());
        }
        if !self.add_best_lead(case, &mut finding, members[0], leads) && !members[0].is_cause() {
            finding.why.insert(1, "Nothing in this input is known to explain it.".to_owned());
            finding.explanation.push_str(if has_cause {
                " The other diagnoses do not explain it."
            } else {
                " The cause is not in this input."
            });
        }
        finding
    }

    /// With only a symptom or a family of errors in hand, the best evidence is the reason that its line gives, or else the last
    /// words of the same program. Returns whether there is any.
    fn add_best_lead(
        &self,
        case: &Case<'_>,
        finding: &mut Finding,
        symptom: &Occurrence<'_>,
        leads: &[Lead<'_>],
    ) -> bool {
        if let Some(reason) = &symptom.own_reason {
            finding.why.insert(1, "Its line gives a reason that no signature knows; that is the best lead.".to_owned());
            self.lead_with(finding, "The error gives its own reason", reason);
            return true;
        }
        let Some(quote) = super::unexplained::last_words(case, symptom, leads).filter(|_| !symptom.is_cause()) else {
            return false;
        };
        finding.evidence.insert(0, self.evidence(&quote));
        finding.evidence.truncate(EVIDENCE_LISTED);
        finding.why.insert(
            1,
            "No signature knows the line that its log ends with; that is the first evidence, and the best lead."
                .to_owned(),
        );
        if let Some(reason) = self.database.reasons.read(&quote.excerpt.text[quote.excerpt.message_start..]) {
            self.lead_with(finding, "Its log ends with an error", &reason);
        }
        true
    }

    fn lead_with(&self, finding: &mut Finding, introduction: &str, reason: &Reason<'_>) {
        let clause = sanitize::one_line(&self.safe(&reason.clause)).replace('`', "'");
        let meaning = reason.meaning.map(|meaning| format!(" {meaning}")).unwrap_or_default();
        finding.explanation = format!("{introduction}: “{clause}”.{meaning} {}", finding.explanation);
    }

    /// The findings of one standing, the latest and most frequent first.
    pub fn listed(&self, case: &Case<'_>, occurrences: &[Occurrence<'_>], standing: Standing) -> Vec<Finding> {
        let chosen = (0..occurrences.len()).filter(|&index| {
            occurrences[index].standing == standing && occurrences[index].signature.spec.kind != Kind::Recovery
        });
        let present = |members: &Vec<usize>| self.finding(case, &most_telling_first(occurrences, members));
        let findings = findings(occurrences, chosen);
        // Stand-ins are numbered in the order of their first use.
        let mut listed = if self.stand_ins.is_some() {
            findings.iter().map(present).collect()
        } else {
            case.spread(&findings, present)
        };
        listed.sort_by_key(|finding| (finding.kind != "cause", std::cmp::Reverse(finding.count)));
        listed
    }

    fn finding(&self, case: &Case<'_>, members: &[&Occurrence<'_>]) -> Finding {
        let (lead, spec) = (members[0], &members[0].signature.spec);
        let is_shown_in_full = lead.standing == Standing::Active;
        // Names that belong together must come from one occurrence; only the captures may come from any.
        let value = |name: &str| {
            value_of(lead, name)
                .or_else(|| members.iter().find_map(|member| member.captures.get(name)).map(str::to_owned))
                .map(|value| self.safe(&value))
        };
        let fill = |text: &String| placeholder::fill(text, value);
        let (confidence, reason) = rank::own_confidence(members);
        let first = members.iter().map(|member| member.first).fold(None, earliest);
        let last = members.iter().map(|member| member.last).fold(None, latest);
        let mut seen = BTreeSet::new();
        let mut affected: Vec<_> = members
            .iter()
            .map(|member| member.place())
            .filter(|place| !place.is_empty() && seen.insert(place.clone()))
            .collect();
        // A pod need not be listed beside one of its containers.
        let with_container: BTreeSet<_> = seen
            .into_iter()
            .filter(|place| place.container.is_some())
            .map(|place| Scope { container: None, ..place })
            .collect();
        affected.retain(|place| !with_container.contains(place));
        let activity = members.iter().flat_map(|member| member.bursts(case)).filter_map(|burst| {
            Some(Activity { from: burst.first.to_rfc3339()?, to: burst.last.to_rfc3339()?, count: burst.count })
        });
        Finding {
            id: lead.signature.id.clone(),
            fingerprint: super::fingerprint::of(members),
            area: lead.signature.area().to_owned(),
            kind: lead.signature.kind().to_owned(),
            title: sanitize::sentence(fill(&spec.title)),
            explanation: fill(&spec.explanation),
            confidence,
            why: std::iter::once(reason.to_owned())
                .chain(lead.reasons.iter().map(|reason| self.safe(reason)))
                .collect(),
            count: members.iter().map(|member| member.count).sum(),
            first_seen: first.and_then(Stamp::to_rfc3339),
            last_seen: last.and_then(Stamp::to_rfc3339),
            since: first.map(Stamp::describe),
            affected_total: affected.len() as u64 + members.iter().map(|member| member.other_places).sum::<u64>(),
            affected: affected.into_iter().take(AFFECTED_LISTED).map(|place| self.safe_scope(place)).collect(),
            evidence: distinct_quotes(members)
                .take(if is_shown_in_full { EVIDENCE_LISTED } else { 2 })
                .map(|quote| self.evidence(quote))
                .collect(),
            symptoms: Vec::new(),
            follows_from: None,
            next_steps: spec
                .next_steps
                .iter()
                .map(fill)
                .chain(self.files_to_read(case, lead).filter(|_| is_shown_in_full))
                .collect(),
            references: spec.references.clone(),
            activity: activity.take(ACTIVITY_LISTED).collect(),
        }
    }

    /// An archive's reader has no cluster to run commands on, so this names the files that would answer them.
    fn files_to_read(&self, case: &Case<'_>, lead: &Occurrence<'_>) -> Option<String> {
        if !case.cluster.is_snapshot || lead.standing != Standing::Active {
            return None;
        }
        let place = lead.place();
        let logs = case.logs_of(&place).rev();
        let objects = [
            case.cluster.object(&place),
            place.node.as_deref().and_then(|node| case.cluster.object(&Scope::of_node(node))),
        ];
        let mut seen = BTreeSet::new();
        let sources = logs
            .map(|stream| &*stream.source)
            .take(FILES_LISTED - 1)
            .chain(objects.into_iter().flatten().map(|stored| &*stored.source));
        let files: Vec<_> = sources
            .filter(|source| seen.insert(*source))
            .take(FILES_LISTED)
            .map(|source| self.path(within_root(source, case.root)).replace('`', "'"))
            .collect();
        (!files.is_empty()).then(|| format!("In the input, read {}", files.join(", then ")))
    }
}

/// The part of a path that differs between an archive's files.
fn within_root<'a>(source: &'a str, root: &str) -> &'a str {
    let inner = source.strip_prefix(root).unwrap_or(source).trim_start_matches(['/', '\\', '!']);
    ["namespaces/", "cluster-scoped-resources/"].iter().find_map(|top| inner.find(top)).map_or(inner, |at| &inner[at..])
}

fn most_telling_first<'a, 'b>(occurrences: &'a [Occurrence<'b>], members: &[usize]) -> Vec<&'a Occurrence<'b>> {
    let mut members: Vec<_> = members.iter().map(|&index| &occurrences[index]).collect();
    members.sort_by_cached_key(|member| {
        std::cmp::Reverse((
            member.standing == Standing::Active,
            member.own_reason.is_some(),
            member.is_last_words(),
            member.level(),
            member.ends_stream(),
            member.captures.len(),
            member.count,
        ))
    });
    members
}

/// Each occurrence's first quote, then the rest, without those that repeat a template.
fn distinct_quotes<'a, 'b>(members: &'a [&Occurrence<'b>]) -> impl Iterator<Item = &'a Quote<'b>> {
    let mut seen = BTreeSet::new();
    let firsts = members.iter().filter_map(|member| member.quotes.first());
    let rest = members.iter().flat_map(|member| member.quotes.iter().skip(1));
    firsts.chain(rest).filter(move |quote| seen.insert(quote.template.ok_or((quote.source, quote.excerpt.line))))
}
