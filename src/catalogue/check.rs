//! Tests every signature against its own samples, with all the others competing for them.

use std::collections::BTreeSet;

use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};

use crate::diagnose::{self, facts::CATALOGUE};
use crate::signature::format::Samples;
use crate::signature::{Database, Problem, Signature, SignatureId, placeholder};
use crate::{Analysis, Options};

const LONGEST_TITLE: usize = 100;
const LONGEST_EXPLANATION: usize = 500;
/// The placeholders that any finding may have a value for.
const PLACES: [&str; 9] = ["workload", "node", "namespace", "pod", "container", "claim", "volume", "kind", "name"];

/// The outcome of [`Database::check`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Checked {
    /// How many samples were tried.
    pub samples: usize,
    /// What is wrong.
    pub problems: Vec<Problem>,
}

impl Database {
    /// Checks that each signature wins its `match` samples and none of its `no_match` ones, and that its words are complete.
    pub fn check(&self) -> Checked {
        let (signatures, samples): (Vec<_>, _) = (self.signatures().collect(), self.0.samples());
        let of_patterns =
            self.signatures().flat_map(Signature::all_patterns).flat_map(|pattern| pattern.capture_names());
        let of_facts = CATALOGUE.iter().flat_map(|(_, fields)| fields.iter().copied());
        let known: BTreeSet<_> =
            of_patterns.chain(self.0.chains.capture_names()).chain(of_facts).chain(PLACES).collect();
        crate::input::ensure_pool();
        let problems = signatures.par_iter().zip(&samples).enumerate().flat_map_iter(|(id, (signature, samples))| {
            let flaws = [incomplete_parts(signature, samples, &known), self.failed_samples(id, samples)].concat();
            flaws.into_iter().map(|(reason, near)| self.0.problem(signature, reason, &near))
        });
        Checked {
            problems: problems.collect(),
            samples: samples.iter().map(|samples| samples.matching.len() + samples.no_match.len()).sum(),
        }
    }

    fn observed(&self, sample: &str) -> BTreeSet<SignatureId> {
        let mut analysis = Analysis::new(self, Options::default());
        analysis.add_reader("-", sample.as_bytes());
        diagnose::observed(&self.0, &analysis.summary())
    }

    fn failed_samples(&self, id: SignatureId, samples: &Samples) -> Vec<(String, String)> {
        let start = |sample: &str| crate::text::shorten(sample.lines().next().unwrap_or_default(), 70);
        let lost = samples.matching.iter().filter_map(|sample| {
            let observed = Some(self.observed(sample)).filter(|observed| !observed.contains(&id))?;
            let winners: Vec<_> = observed.iter().map(|&other| self.0.signatures[other].id()).collect();
            let outcome = if winners.is_empty() {
                "matches nothing".to_owned()
            } else {
                format!("goes to {} instead", winners.join(" and "))
            };
            Some((format!("a match sample {outcome}: {}", start(sample)), sample.clone()))
        });
        let caught = samples.no_match.iter().filter(|sample| self.observed(sample).contains(&id));
        lost.chain(caught.map(|sample| (format!("a no_match sample matches: {}", start(sample)), sample.clone())))
            .collect()
    }
}

/// Each flaw, with a piece of the file's text that shows where.
fn incomplete_parts(signature: &Signature, samples: &Samples, known: &BTreeSet<&str>) -> Vec<(String, String)> {
    let spec = &signature.spec;
    let bare = |text: &str| placeholder::fill(text, |_| Some(String::new())).chars().count();
    let rules = [
        (samples.matching.is_empty(), "it has no match sample", "samples:"),
        (spec.source.is_empty(), "it names no source", "source:"),
        (signature.is_trouble() && spec.next_steps.is_empty(), "it has no next steps", "next_steps:"),
        (bare(&spec.title) > LONGEST_TITLE, "the title is longer than 100 characters", "title:"),
        (
            bare(&spec.explanation) > LONGEST_EXPLANATION,
            "the explanation is longer than 500 characters",
            "explanation:",
        ),
    ];
    let mut flaws: Vec<_> = rules
        .into_iter()
        .filter(|(is_broken, ..)| *is_broken)
        .map(|(_, reason, near)| (reason.to_owned(), near.to_owned()))
        .collect();
    for text in [&spec.title, &spec.explanation].into_iter().chain(&spec.next_steps) {
        let unknown = placeholder::names(text).filter(|name| !known.contains(name));
        flaws.extend(unknown.map(|name| (format!("nothing captures {{{name}}}"), format!("{{{name}"))));
        flaws.extend(
            (text.matches('`').count() % 2 == 1).then(|| ("a backtick is not closed".to_owned(), text.clone())),
        );
    }
    flaws.extend(
        spec.distinct_by
            .iter()
            .filter(|name| !known.contains(name.as_str()))
            .map(|name| (format!("nothing captures {name}"), "distinct_by:".to_owned())),
    );
    flaws.extend(signature.all_patterns().filter_map(|pattern| Some((pattern.error()?, pattern.spec.source.clone()))));
    if let Some(state) = &spec.state {
        match CATALOGUE.iter().find(|(name, _)| *name == state.fact) {
            None => flaws.push((format!("no fact is named {}", state.fact), "fact:".to_owned())),
            Some((_, fields)) => {
                let unknown = signature
                    .fields
                    .iter()
                    .filter(|(name, _)| !fields.contains(&name.as_str()) && name != "kind" && name != "name");
                flaws.extend(
                    unknown
                        .map(|(name, _)| (format!("the fact {} has no field {name}", state.fact), format!("{name}:"))),
                );
            }
        }
    }
    flaws
}
