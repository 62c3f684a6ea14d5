//! The signatures in the order of their ids. A run needs few of the thousands that are built in, so each is read on first use.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::{Index, Range};
use std::sync::{Arc, OnceLock};

use super::effect::EffectGraph;
use super::format::{Collection, Problem, SignatureSpec, Vocabulary, load_each};
use super::rule::{Names, Signature, SignatureId};

type Words = &'static [&'static str];

/// What must be known of a built-in signature before it is read. The build script writes these.
struct Outline {
    id: &'static str,
    aliases: Words,
    /// How many it has.
    patterns: usize,
    /// Its targets and failures.
    chain: Option<(Words, Words)>,
    fact: Option<&'static str>,
    /// Where the whole of it stands in `BUILT_IN`.
    json: Range<usize>,
}

static OUTLINES: &[Outline] = include!(concat!(env!("OUT_DIR"), "/outlines.rs"));
/// Each signature's id and JSON, and last the JSON of the vocabulary, a line each.
pub(crate) static BUILT_IN: &str = include_str!(concat!(env!("OUT_DIR"), "/signatures.txt"));

impl Outline {
    fn spec(&self) -> serde_json::Result<Box<SignatureSpec>> {
        serde_json::from_str(&BUILT_IN[self.json.clone()])
    }
}

/// The built-in signatures, for users' files to be merged with.
pub(super) fn built_in_specs() -> serde_json::Result<BTreeMap<String, Box<SignatureSpec>>> {
    load_each(OUTLINES, |outline| Ok((outline.id.to_owned(), outline.spec()?))).into_iter().collect()
}

pub(super) fn built_in_vocabulary() -> serde_json::Result<Vocabulary> {
    serde_json::from_str(BUILT_IN.rsplit('\n').next().unwrap_or_default())
}

pub(crate) struct Signatures {
    /// Empty if all have been read.
    outlines: &'static [Outline],
    read: Vec<OnceLock<Box<Signature>>>,
    /// The aliases, and the ids of those that have no outline.
    ids: BTreeMap<Cow<'static, str>, SignatureId>,
    graph: Arc<EffectGraph>,
}

impl Signatures {
    pub(super) fn built_in(graph: Arc<EffectGraph>) -> Self {
        let numbered = OUTLINES.iter().zip(0..);
        let ids = numbered.flat_map(|(outline, index)| outline.aliases.iter().map(move |&alias| (alias, index)));
        Self {
            outlines: OUTLINES,
            read: OUTLINES.iter().map(|_| OnceLock::new()).collect(),
            ids: ids.map(|(id, index)| (id.into(), index)).collect(),
            graph,
        }
    }

    /// Takes the signatures of `collection`, and reads them all.
    pub(super) fn of(collection: &mut Collection, graph: Arc<EffectGraph>, problems: &mut Vec<Problem>) -> Self {
        let specs = std::mem::take(&mut collection.signatures);
        let aliases =
            specs.values().zip(0..).flat_map(|(spec, index)| spec.aliases.iter().map(move |alias| (alias, index)));
        let ids = aliases.chain(specs.keys().zip(0..)).map(|(id, index)| (id.clone().into(), index)).collect();
        let mut list = Self { outlines: &[], read: Vec::with_capacity(specs.len()), ids, graph };
        for (id, spec) in specs {
            match list.resolve(&id, spec) {
                Ok(signature) => list.read.push(Box::new(signature).into()),
                Err((reason, near)) => problems.push(collection.problem(&id, reason, &near)),
            }
        }
        list
    }

    fn resolve(&self, id: &str, spec: Box<SignatureSpec>) -> Result<Signature, (String, String)> {
        Signature::new(id.to_owned(), spec, &Names { graph: &self.graph, signature: &|id| self.position(id) })
    }

    pub fn position(&self, id: &str) -> Option<SignatureId> {
        self.outlines.binary_search_by_key(&id, |outline| outline.id).ok().or_else(|| self.ids.get(id).copied())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Signature> {
        (0..self.read.len()).map(|index| &self[index])
    }

    /// Those that have no outline, and so cost nothing to look at.
    fn without_outline(&self) -> impl Iterator<Item = (SignatureId, &Signature)> {
        (self.outlines.len()..self.read.len()).map(|index| (index, &self[index]))
    }

    /// How many patterns each has.
    pub(super) fn pattern_counts(&self) -> impl Iterator<Item = usize> {
        let outlined = self.outlines.iter().map(|outline| outline.patterns);
        outlined.chain(self.without_outline().map(|(_, signature)| signature.patterns.len()))
    }

    /// Each signature of an error chain, with its targets and failures.
    pub(super) fn chains(&self) -> impl Iterator<Item = (SignatureId, Vec<&str>, Vec<&str>)> {
        let outlined = self.outlines.iter().enumerate().filter_map(|(id, outline)| {
            outline.chain.map(|(targets, failures)| (id, targets.to_vec(), failures.to_vec()))
        });
        outlined.chain(self.without_outline().filter_map(|(id, signature)| {
            let chain = signature.spec.chain.as_ref()?;
            let [targets, failures] =
                [&chain.targets, &chain.failures].map(|names| names.iter().map(String::as_str).collect());
            Some((id, targets, failures))
        }))
    }

    /// The signatures that test this fact.
    pub(super) fn of_fact(&self, fact: &str) -> impl Iterator<Item = SignatureId> {
        let outlined = self.outlines.iter().map(|outline| outline.fact);
        let others = self.without_outline().map(|(_, signature)| Some(signature.spec.state.as_ref()?.fact.as_str()));
        outlined.chain(others).enumerate().filter(move |(_, own)| *own == Some(fact)).map(|(id, _)| id)
    }
}

impl Index<SignatureId> for Signatures {
    type Output = Signature;

    #[inline]
    fn index(&self, index: SignatureId) -> &Signature {
        self.read[index].get_or_init(|| {
            let outline = &self.outlines[index];
            let signature = outline.spec().ok().and_then(|spec| self.resolve(outline.id, spec).ok());
            Box::new(signature.expect("a test reads every built-in signature"))
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::Database;

    #[test]
    fn the_outlines_say_what_the_signatures_do() {
        let empty = tempfile::tempdir().unwrap();
        let (outlined, read) = (Database::built_in().unwrap(), Database::with_folders([empty.path()]).unwrap());
        let (outlined, read) = (&outlined.0.signatures, &read.0.signatures);
        assert!(!outlined.outlines.is_empty() && read.outlines.is_empty());
        assert!(read.ids.iter().all(|(id, &index)| outlined.position(id) == Some(index)));
        assert!(outlined.pattern_counts().eq(read.pattern_counts()));
        assert!(outlined.chains().eq(read.chains()));
        for (fact, _) in crate::diagnose::facts::CATALOGUE {
            assert!(outlined.of_fact(fact).eq(read.of_fact(fact)), "{fact}");
        }
        assert!(outlined.iter().map(|signature| &signature.id).eq(read.iter().map(|signature| &signature.id)));
    }
}
