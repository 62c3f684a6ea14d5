//! All signatures, compiled once and shared between threads.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::chain::Chains;
use super::effect::EffectGraph;
use super::format::{Collection, Problem, Samples};
use super::list::{Signatures, built_in_specs, built_in_vocabulary};
use super::reason::Reasons;
use super::rule::{Signature, SignatureId};
use crate::scan::{Prefilter, without_digits};

const BUILT_IN_SAMPLES: &str = include_str!(concat!(env!("OUT_DIR"), "/samples.json"));
static BUILT_IN_PREFILTER: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/prefilter.bin")));

/// So that no word of a table straddles two lines of the processor's cache.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

/// Signature files that could not be loaded.
#[derive(Debug, thiserror::Error)]
#[error("{}", .problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct LoadError {
    /// Each thing that is wrong.
    pub problems: Vec<Problem>,
}

/// What an anchor in the prefilter stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    Pattern { signature: SignatureId, pattern: usize },
    Failure { failure: usize, pattern: usize },
}

pub(crate) struct Compiled {
    pub signatures: Signatures,
    pub graph: Arc<EffectGraph>,
    pub chains: Chains,
    pub reasons: Reasons,
    pub(super) triggers: Vec<Trigger>,
    /// For a text [without its digits](without_digits).
    pub prefilter: Prefilter,
    /// Kept, without its signatures, to place problems in their files.
    origin: Collection,
}

/// The signatures that an [`Analysis`](crate::Analysis) matches against. Cloning is cheap.
#[derive(Clone)]
pub struct Database(pub(crate) Arc<Compiled>);

impl std::fmt::Debug for Database {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Database").field("signatures", &self.signatures().len()).finish()
    }
}

impl Database {
    /// The built-in signatures.
    pub fn built_in() -> Result<Self, LoadError> {
        Self::with_folders::<&Path>([])
    }

    /// The built-in signatures, extended or overridden by those in `folders`. A later folder wins.
    pub fn with_folders<P: AsRef<Path>>(folders: impl IntoIterator<Item = P>) -> Result<Self, LoadError> {
        let general =
            |file: &str, reason| LoadError { problems: vec![Problem { file: file.to_owned(), line: None, reason }] };
        let broken = |error: serde_json::Error| general("built-in signatures", error.to_string());
        let vocabulary = built_in_vocabulary().map_err(broken)?;
        let (mut collection, mut folders) =
            (Collection { vocabulary, ..Collection::default() }, folders.into_iter().peekable());
        let is_built_in = folders.peek().is_none();
        if !is_built_in {
            collection.signatures = built_in_specs().map_err(broken)?;
        }
        let mut problems: Vec<_> = folders.flat_map(|folder| collection.add_folder(folder.as_ref())).collect();
        let graph = Arc::new(EffectGraph::new(&collection).map_err(|reason| general("vocabulary", reason))?);
        let signatures = match is_built_in {
            true => Signatures::built_in(graph.clone()),
            false => Signatures::of(&mut collection, graph.clone(), &mut problems),
        };
        let chains = Chains::new(&mut collection, &signatures, &mut problems);
        if !is_built_in {
            for signature in signatures.iter().filter(|signature| collection.files.contains_key(&signature.id)) {
                problems.extend(
                    unusable_parts(signature).map(|(reason, near)| collection.problem(&signature.id, reason, near)),
                );
            }
        }
        if !problems.is_empty() {
            return Err(LoadError { problems });
        }
        let triggers = triggers(&signatures, &chains);
        let prefilter = match is_built_in {
            true => Prefilter::prepared(&BUILT_IN_PREFILTER.0),
            false => prefilter(&triggers, &signatures, &chains),
        };
        let reasons = Reasons::new(std::mem::take(&mut collection.vocabulary.reasons));
        Ok(Self(Arc::new(Compiled { signatures, graph, chains, reasons, triggers, prefilter, origin: collection })))
    }

    /// Every signature, sorted by id.
    pub fn signatures(&self) -> impl ExactSizeIterator<Item = &Signature> {
        self.0.signatures.iter()
    }

    /// The signature with this id, or that had it before it was renamed.
    pub fn signature(&self, id: &str) -> Option<&Signature> {
        Some(&self.0.signatures[self.0.signatures.position(id)?])
    }
}

fn triggers(signatures: &Signatures, chains: &Chains) -> Vec<Trigger> {
    let counts = signatures.pattern_counts().enumerate();
    let of_signatures =
        counts.flat_map(|(signature, count)| (0..count).map(move |pattern| Trigger::Pattern { signature, pattern }));
    of_signatures
        .chain(chains.failure_patterns().map(|(failure, pattern)| Trigger::Failure { failure, pattern }))
        .collect()
}

impl Trigger {
    fn anchors<'a>(self, signatures: &'a Signatures, chains: &'a Chains) -> &'a [String] {
        match self {
            Self::Pattern { signature, pattern } => &signatures[signature].patterns[pattern].1.spec.anchors,
            Self::Failure { failure, pattern } => &chains.failure_pattern(failure, pattern).spec.anchors,
        }
    }
}

/// Its ids are places in `triggers`.
fn prefilter(triggers: &[Trigger], signatures: &Signatures, chains: &Chains) -> Prefilter {
    Prefilter::new(triggers.iter().zip(0..).flat_map(|(trigger, id)| {
        trigger.anchors(signatures, chains).iter().map(move |anchor| (anchor.bytes().map(without_digits), id))
    }))
}

/// What a user's file can hold that would otherwise just never match.
fn unusable_parts(signature: &Signature) -> impl Iterator<Item = (String, &str)> {
    // Only counted repeats can make a pattern too large, and compiling all the others would slow every start.
    let counted = signature.all_patterns().filter(|pattern| pattern.spec.source.contains('{'));
    counted.filter_map(|pattern| Some((pattern.error()?, pattern.spec.source.as_str())))
}

impl Compiled {
    /// Leaves only the patterns that have an anchor in `text`, whatever its digits.
    #[cfg(test)]
    pub fn keep_triggers_of(&mut self, text: &[u8]) {
        let (mut lowered, mut ids) = (crate::scan::Lowered::default(), Vec::new());
        lowered.set_without_digits(text);
        self.prefilter.find(&lowered, &mut ids);
        self.triggers = ids.iter().map(|&id| self.triggers[id as usize]).collect();
        self.prefilter = prefilter(&self.triggers, &self.signatures, &self.chains);
    }

    pub fn problem(&self, signature: &Signature, reason: String, near: &str) -> Problem {
        self.origin.problem(&signature.id, reason, near)
    }

    /// The samples of each signature, in the database's order.
    pub fn samples(&self) -> Vec<Samples> {
        let mut built_in: BTreeMap<String, Samples> = serde_json::from_str(BUILT_IN_SAMPLES).unwrap_or_default();
        let of = |signature: &Signature| match self.origin.files.contains_key(&signature.id) {
            true => signature.spec.samples.clone(),
            false => built_in.remove(&signature.id).unwrap_or_default(),
        };
        self.signatures.iter().map(of).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::Lowered;

    #[test]
    fn the_prepared_prefilter_finds_each_trigger_by_each_anchor_wherever_it_stands() {
        let Compiled { signatures, chains, triggers, prefilter, .. } = &*Database::built_in().unwrap().0;
        let (mut lowered, mut ids) = (Lowered::default(), Vec::new());
        for (trigger, id) in triggers.iter().zip(0..) {
            assert!(!trigger.anchors(signatures, chains).is_empty());
            for (anchor, margin) in
                trigger.anchors(signatures, chains).iter().flat_map(|anchor| (0..4).map(move |margin| (anchor, margin)))
            {
                lowered.set_without_digits(("~".repeat(margin) + anchor).as_bytes());
                prefilter.find(&lowered, &mut ids);
                assert!(ids.contains(&id), "{anchor}");
            }
        }
    }
}
