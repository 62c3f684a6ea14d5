//! Sampled q-gram search. The text is sampled at every fourth byte. Each literal registers one gram for each of
//! the four alignments, so wherever it stands, one of them falls on a sample.

use std::ops::Range;

use super::Lowered;

const STRIDE: usize = 4;
const GRAM: usize = 8;
/// For the few literals that have no whole gram at some alignment.
const SHORT_GRAM: usize = 4;
/// The samples of this many bytes are looked up with one check of the text's length.
pub(super) const BLOCK: usize = 32;
const WORD_BITS: u32 = 13;
const SHORT_WORD_BITS: u32 = 12;
const MASK_BITS: u32 = 10;
const BUCKET_BITS: u32 = 15;

/// A gram's bits are cleared, not set, which saves an instruction in the search.
type Bloom = [u64; 1 << WORD_BITS];

/// Three bits each, to clear or test in one word of the Bloom filter.
static MASKS: [u64; 1 << MASK_BITS] = {
    let mut masks = [0; 1 << MASK_BITS];
    let mut index = 0;
    while index < masks.len() {
        let mixed = spread(index as u64 + 1).rotate_left(29).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        masks[index] = 1 << (mixed >> 58) | 1 << ((mixed >> 52) & 63) | 1 << ((mixed >> 46) & 63);
        index += 1;
    }
    masks
};

const fn spread(gram: u64) -> u64 {
    gram.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[inline(always)]
fn place(gram: u64) -> (usize, u64) {
    let hash = spread(gram);
    ((hash >> (64 - WORD_BITS)) as usize, MASKS[(hash >> (64 - WORD_BITS - MASK_BITS)) as usize % MASKS.len()])
}

#[inline(always)]
fn gram(text: &[u8]) -> u64 {
    text.first_chunk().copied().map_or(0, u64::from_le_bytes)
}

/// One place where a gram stands in a literal. It holds all that is needed, since each further look-up waits for memory.
#[derive(Clone, Copy)]
struct Entry {
    /// Where the literal stands in the filter's bytes.
    start: u32,
    length: u32,
    id: u32,
    /// It is -1 where the gram's first byte comes before a very short literal.
    offset: i16,
    /// Some bits of the gram's hash, to tell it from the others in its bucket.
    tag: u16,
    /// One more than the index of the bucket's previous entry, or zero.
    next: u32,
}

/// Where a literal stands in the filter's bytes, and its id.
type Literal = (Range<u32>, u32);

/// Finds which of many literals stand in a text.
pub(crate) struct Prefilter {
    bloom: Box<Bloom>,
    /// For each bucket: one more than the index of its last entry, or zero.
    buckets: Box<[u32]>,
    entries: Vec<Entry>,
    bytes: Vec<u8>,
    /// Like `bloom`, but small enough for the fastest cache.
    short: Box<ShortBloom>,
}

type ShortBloom = [u32; 1 << SHORT_WORD_BITS];

/// The word, and the bits in it. They depend only on the gram's first four bytes, as the low half of a product does.
#[inline(always)]
fn short_place(gram: u64) -> (usize, u32) {
    let hash = spread(gram) as u32;
    ((hash >> (32 - SHORT_WORD_BITS)) as usize, hash)
}

fn bucket(gram: u64) -> usize {
    (spread(gram) >> (64 - BUCKET_BITS)) as usize
}

fn tag(gram: u64) -> u16 {
    (spread(gram) >> 24) as u16
}

impl Prefilter {
    /// Each literal is in lower case, has at least five bytes, and comes with the id to report for it.
    pub fn new(literals: impl IntoIterator<Item = (impl Iterator<Item = u8>, u32)>) -> Self {
        let mut bytes = Vec::new();
        let store = |(text, id)| {
            let start = bytes.len() as u32;
            bytes.extend(text);
            (start..bytes.len() as u32, id)
        };
        let literals: Vec<Literal> = literals.into_iter().map(store).collect();
        let mut filter = Self {
            bloom: Box::new([u64::MAX; 1 << WORD_BITS]),
            buckets: vec![0; 1 << BUCKET_BITS].into(),
            entries: Vec::with_capacity(literals.len() * STRIDE),
            bytes,
            short: Box::new([u32::MAX; 1 << SHORT_WORD_BITS]),
        };
        // A gram that many literals share, such as "failed t", is common in logs too.
        let mut uses = vec![0u8; 1 << 18];
        let slot = |window: &[u8]| (spread(gram(window)) >> (64 - 18)) as usize;
        filter.bytes.windows(GRAM).for_each(|window| uses[slot(window)] = uses[slot(window)].saturating_add(1));
        for literal in &literals {
            let text = filter.text(literal);
            let mut rarest: [Option<(u32, i16, u64)>; STRIDE] = [None; STRIDE];
            for (offset, window) in text.windows(GRAM).take(i16::MAX as usize).enumerate() {
                let commonness = shape_commonness(gram(window)) << 8 | u32::from(uses[slot(window)]);
                if rarest[offset % STRIDE].is_none_or(|(least, ..)| commonness < least) {
                    rarest[offset % STRIDE] = Some((commonness, offset as i16, gram(window)));
                }
            }
            for (alignment, rarest) in rarest.into_iter().enumerate() {
                match rarest {
                    Some((_, offset, gram)) => filter.add(gram, literal, offset),
                    None => filter.add_short(literal, alignment),
                }
            }
        }
        filter
    }

    fn add_short(&mut self, literal: &Literal, alignment: usize) {
        let text = self.text(literal);
        // Where only three of the literal's bytes fall into a gram, it is added with every fourth.
        let (grams, offset): (Vec<[u8; SHORT_GRAM]>, _) = match (&text[alignment.min(text.len())..], text) {
            (&[a, b, c, d, ..], _) => (vec![[a, b, c, d]], alignment as i16),
            (&[a, b, c], _) => ((0..=u8::MAX).map(|any| [a, b, c, any]).collect(), alignment as i16),
            (_, &[a, b, c, ..]) => ((0..=u8::MAX).map(|any| [any, a, b, c]).collect(), -1),
            _ => (Vec::new(), 0),
        };
        for gram in grams.into_iter().map(u32::from_le_bytes).map(u64::from) {
            let (word, mask) = short_place(gram);
            self.short[word] &= !mask;
            self.add_entry(gram, literal, offset);
        }
    }

    fn text(&self, (place, _): &Literal) -> &[u8] {
        &self.bytes[place.start as usize..place.end as usize]
    }

    fn add(&mut self, gram: u64, literal: &Literal, offset: i16) {
        let (word, mask) = place(gram);
        self.bloom[word] &= !mask;
        self.add_entry(gram, literal, offset);
    }

    fn add_entry(&mut self, gram: u64, &(Range { start, end }, id): &Literal, offset: i16) {
        let bucket = &mut self.buckets[bucket(gram)];
        self.entries.push(Entry { start, length: end - start, id, offset, tag: tag(gram), next: *bucket });
        *bucket = self.entries.len() as u32;
    }

    /// Replaces `ids` with the sorted ids of the literals in `text`.
    pub fn find(&self, text: &Lowered, ids: &mut Vec<u32>) {
        ids.clear();
        let (bloom, short, mut start) = (&*self.bloom, &*self.short, 0);
        while let Some(block) = text.padded()[start..].first_chunk::<{ BLOCK + GRAM }>() {
            for offset in (0..BLOCK / STRIDE).map(|sample| sample * STRIDE) {
                let gram = gram(&block[offset..]);
                let (word, mask) = place(gram);
                if bloom[word] & mask == 0 {
                    self.verify(text, start + offset, gram, ids);
                }
                let (word, mask) = short_place(gram);
                if short[word] & mask == 0 {
                    self.verify_short(text, start + offset, ids);
                }
            }
            start += BLOCK;
        }
        if ids.len() > 1 {
            ids.sort_unstable();
        }
    }

    #[cold]
    #[inline(never)]
    fn verify_short(&self, text: &Lowered, at: usize, ids: &mut Vec<u32>) {
        self.verify(text, at, u64::from(gram(&text.padded()[at..]) as u32), ids);
    }

    #[cold]
    #[inline(never)]
    fn verify(&self, text: &Lowered, at: usize, gram: u64, ids: &mut Vec<u32>) {
        let (mut next, tag) = (self.buckets[bucket(gram)], tag(gram));
        while let Some(entry) = self.entries.get((next as usize).wrapping_sub(1)) {
            if entry.tag == tag && self.stands_at(entry, text.bytes(), at) && !ids.contains(&entry.id) {
                ids.push(entry.id);
            }
            next = entry.next;
        }
    }

    #[inline(always)]
    fn stands_at(&self, entry: &Entry, text: &[u8], at: usize) -> bool {
        let literal = &self.bytes[entry.start as usize..][..entry.length as usize];
        let found = text.get(at.wrapping_sub(entry.offset as usize)..).and_then(|rest| rest.get(..literal.len()));
        // Its ends nearly always settle it, without a call.
        found.is_some_and(|found| {
            found.first_chunk::<4>() == literal.first_chunk()
                && found.last_chunk::<4>() == literal.last_chunk()
                && found == literal
        })
    }
}

/// A gram inside one word is found wherever that word is, so one that spans two is far rarer. Numbers are everywhere.
fn shape_commonness(gram: u64) -> u32 {
    const ONES: u64 = u64::MAX / 255;
    // The top bit of each byte that is `byte`.
    let each = |byte: u8| {
        let rest = gram ^ (ONES * u64::from(byte));
        !(((rest & (ONES * 0x7f)) + ONES * 0x7f) | rest) & (ONES * 0x80)
    };
    let digits = each(b'9');
    u32::from(each(b' ') << 8 >> 16 == 0) + 2 * u32::from(digits & digits.wrapping_sub(1) != 0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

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
