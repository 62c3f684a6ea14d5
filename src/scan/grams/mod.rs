//! Sampled q-gram search. The text is sampled at every fourth byte. Each literal registers one gram for each of
//! the four alignments, so wherever it stands, one of them falls on a sample.

mod tables;

use std::borrow::Cow;

use tables::{
    BLOOM, BUCKETS, Entry, GRAM, SHORT_BLOOM, SHORT_GRAM, STRIDE, bucket, ends, gram, place, short_place, tag,
};

use super::Lowered;

/// The samples of this many bytes are looked up with one check of the text's length.
pub(super) const BLOCK: usize = 32;

/// Finds which of many literals stand in a text.
pub(crate) struct Prefilter(Cow<'static, [u8]>);

impl Prefilter {
    /// Each literal is in lower case, has at least five bytes, and comes with the id to report for it.
    pub fn new(literals: impl IntoIterator<Item = (impl Iterator<Item = u8>, u32)>) -> Self {
        Self(tables::build(literals, b"").into())
    }

    /// From tables that the build script made.
    pub fn prepared(tables: &'static [u8]) -> Self {
        Self(tables.into())
    }

    /// Replaces `ids` with the sorted ids of the literals in `text`. A very long one counts if its start is there.
    pub fn find(&self, text: &Lowered, ids: &mut Vec<u32>) {
        ids.clear();
        let (bloom, short, mut start) = (self.0[BLOOM].as_chunks().0, self.0[SHORT_BLOOM].as_chunks().0, 0);
        while let Some(block) = text.padded()[start..].first_chunk::<{ BLOCK + GRAM }>() {
            for offset in (0..BLOCK / STRIDE).map(|sample| sample * STRIDE) {
                let gram = gram(&block[offset..]);
                let (word, mask) = place(gram);
                if u64::from_le_bytes(bloom[word]) & mask == 0 {
                    self.verify(text, start + offset, GRAM, ids);
                }
                let (word, mask) = short_place(gram);
                if u32::from_le_bytes(short[word]) & mask == 0 {
                    self.verify(text, start + offset, SHORT_GRAM, ids);
                }
            }
            start += BLOCK;
        }
        if ids.len() > 1 {
            ids.sort_unstable();
        }
    }

    /// Adds the literals that have the gram of this `length` which stands `at` that place.
    #[cold]
    #[inline(never)]
    fn verify(&self, text: &Lowered, at: usize, length: usize, ids: &mut Vec<u32>) {
        let (gram, text) = (gram(&text.padded()[at..]) & u64::MAX >> (8 * (GRAM - length)), text.bytes());
        let starts = self.0[BUCKETS].as_chunks().0;
        let [start, end] = [bucket(gram), bucket(gram) + 1].map(|bucket| u32::from_le_bytes(starts[bucket]) as usize);
        for entry in self.0[start..end].as_chunks().0.iter().map(Entry::from_bytes) {
            if entry.tag == tag(gram) && self.stands_at(entry, text, at) && !ids.contains(&entry.id) {
                ids.push(entry.id);
            }
        }
    }

    #[inline(always)]
    fn stands_at(&self, entry: Entry, text: &[u8], at: usize) -> bool {
        let length = usize::from(entry.length);
        let found = text.get(at.wrapping_sub(entry.offset as usize)..).and_then(|rest| rest.get(..length));
        found.is_some_and(|found| ends(found) == entry.ends && *found == self.0[entry.start as usize..][..length])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_very_long_literal_is_found_at_any_alignment() {
        let literal: String = (0..200).map(|number| format!("{number} ")).collect();
        let (filter, mut found) = (Prefilter::new([(literal.bytes(), 7)]), Vec::new());
        for margin in 0..STRIDE {
            filter.find(&Lowered::of(format!("{:margin$}{literal}", "").as_bytes()), &mut found);
            assert_eq!(found, [7]);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]
        #[test]
        fn agrees_with_plain_search(literals in prop::collection::vec("[ab :]{5,16}", 1..20), head in "[abAB :\x1a]{0,70}", tail in "[abAB :]{0,9}") {
            let text = format!("{head}{}{tail}", literals[0].to_uppercase());
            let mut found = Vec::new();
            Prefilter::new(literals.iter().map(|literal| literal.bytes()).zip(0..)).find(&Lowered::of(text.as_bytes()), &mut found);
            let expected: Vec<u32> = (0..).zip(&literals).filter(|(_, literal)| text.to_lowercase().contains(*literal)).map(|(id, _)| id).collect();
            prop_assert_eq!(found, expected);
        }
    }
}
