//! The prefilter's tables. They are one run of bytes, so that the build script can prepare those of the built-in signatures.
//!
//! In order: a Bloom filter of the grams, one of the short grams, where each bucket's entries start, the entries, and the literals.

use std::ops::Range;

pub(super) const STRIDE: usize = 4;
pub(super) const GRAM: usize = 8;
/// For the few literals that have no whole gram at some alignment.
pub(super) const SHORT_GRAM: usize = 4;
const WORD_BITS: u32 = 13;
const SHORT_WORD_BITS: u32 = 12;
const MASK_BITS: u32 = 10;
const BUCKET_BITS: u32 = 14;
/// Of a longer literal, only this much is looked for.
const LONGEST: usize = 120;

/// A gram's bits are cleared, not set, which saves an instruction in the search.
pub(super) const BLOOM: Range<usize> = 0..8 << WORD_BITS;
pub(super) const SHORT_BLOOM: Range<usize> = BLOOM.end..BLOOM.end + (4 << SHORT_WORD_BITS);
/// Each bucket ends where the next starts.
pub(super) const BUCKETS: Range<usize> = SHORT_BLOOM.end..SHORT_BLOOM.end + (4 << BUCKET_BITS) + Entry::SIZE;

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

/// The word of the Bloom filter, and the bits in it.
#[inline(always)]
pub(super) fn place(gram: u64) -> (usize, u64) {
    let hash = spread(gram);
    ((hash >> (64 - WORD_BITS)) as usize, MASKS[(hash >> (64 - WORD_BITS - MASK_BITS)) as usize % MASKS.len()])
}

/// Likewise for a short gram. They depend only on its four bytes, as the low half of a product does.
#[inline(always)]
pub(super) fn short_place(gram: u64) -> (usize, u32) {
    let hash = spread(gram) as u32;
    ((hash >> (32 - SHORT_WORD_BITS)) as usize, hash)
}

#[inline(always)]
pub(super) fn gram(text: &[u8]) -> u64 {
    text.first_chunk().copied().map_or(0, u64::from_le_bytes)
}

pub(super) fn bucket(gram: u64) -> usize {
    (spread(gram) >> (64 - BUCKET_BITS)) as usize
}

pub(super) fn tag(gram: u64) -> u16 {
    (spread(gram) >> 24) as u16
}

/// One place where a gram stands in a literal.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Of the literal, in the tables.
    pub start: u32,
    pub id: u32,
    /// The literal's [ends], which nearly always tell it from other text without a look at the literal, far away in memory.
    pub ends: u32,
    /// Some bits of the gram's hash, to tell it from the others in its bucket.
    pub tag: u16,
    pub length: u8,
    /// It is -1 where the gram's first byte comes before a very short literal.
    pub offset: i8,
}

/// The first two bytes of `text`, and the last two.
#[inline(always)]
pub(super) fn ends(text: &[u8]) -> u32 {
    let number = |pair: Option<&[u8; 2]>| u32::from(pair.copied().map_or(0, u16::from_le_bytes));
    number(text.first_chunk()) | number(text.last_chunk()) << 16
}

impl Entry {
    pub const SIZE: usize = 16;

    #[inline(always)]
    pub fn from_bytes(bytes: &[u8; Self::SIZE]) -> Self {
        let bits = u128::from_le_bytes(*bytes);
        let [start, id, ends, last] = [0, 32, 64, 96].map(|shift| (bits >> shift) as u32);
        Self { start, id, ends, tag: last as u16, length: (last >> 16) as u8, offset: (last >> 24) as i8 }
    }

    fn to_bytes(self) -> [u8; Self::SIZE] {
        let last = u32::from(self.tag) | u32::from(self.length) << 16 | u32::from(self.offset as u8) << 24;
        let words = [last, self.ends, self.id, self.start];
        words.into_iter().fold(0, |bits: u128, word| bits << 32 | u128::from(word)).to_le_bytes()
    }
}

/// How often each gram stands in some texts, roughly.
struct Counts(Vec<u8>);

impl Counts {
    fn of(texts: [&[u8]; 2]) -> Self {
        let mut counts = Self(vec![0; (texts[0].len() + texts[1].len()).next_power_of_two()]);
        for window in texts.iter().flat_map(|text| text.windows(GRAM)) {
            let slot = counts.slot(gram(window));
            counts.0[slot] = counts.0[slot].saturating_add(1);
        }
        counts
    }

    fn slot(&self, gram: u64) -> usize {
        (spread(gram) >> 36) as usize & (self.0.len() - 1)
    }

    fn commonness(&self, gram: u64) -> u32 {
        u32::from(self.0[self.slot(gram)]) * (1 + 3 * shape_commonness(gram))
    }
}

/// Each literal is in lower case, has at least five bytes, and comes with the id to report for it. It is found by those of its grams
/// that are rarest in the literals and in `typical` text.
pub(crate) fn build(literals: impl IntoIterator<Item = (impl Iterator<Item = u8>, u32)>, typical: &[u8]) -> Vec<u8> {
    let mut texts = Vec::new();
    let store = |(text, id)| {
        let start = texts.len();
        texts.extend(text);
        texts.truncate(start + LONGEST);
        (start..texts.len(), id)
    };
    let literals: Vec<(Range<usize>, u32)> = literals.into_iter().map(store).collect();
    let (counts, mut tables) = (Counts::of([&texts, typical]), vec![u8::MAX; SHORT_BLOOM.end]);
    let mut entries = Vec::with_capacity(literals.len() * STRIDE);
    for (place_in_texts, id) in literals {
        let (start, text) = (place_in_texts.start as u32, &texts[place_in_texts]);
        let mut add = |gram, offset| {
            entries.push((
                bucket(gram),
                Entry { start, id, ends: ends(text), tag: tag(gram), length: text.len() as u8, offset },
            ));
        };
        for alignment in 0..STRIDE {
            let grams = text.windows(GRAM).map(gram).zip(0..i8::MAX).skip(alignment).step_by(STRIDE);
            if let Some((gram, offset)) = grams.min_by_key(|&(gram, _)| counts.commonness(gram)) {
                let (word, mask) = place(gram);
                clear(&mut tables[BLOOM][8 * word..], &mask.to_le_bytes());
                add(gram, offset);
                continue;
            }
            let (grams, offset) = short_grams(text, alignment);
            for gram in grams.into_iter().map(u32::from_le_bytes).map(u64::from) {
                let (word, mask) = short_place(gram);
                clear(&mut tables[SHORT_BLOOM][4 * word..], &mask.to_le_bytes());
                add(gram, offset);
            }
        }
    }
    add_buckets(&mut tables, &entries);
    tables.extend(texts);
    tables
}

fn clear(word: &mut [u8], mask: &[u8]) {
    word.iter_mut().zip(mask).for_each(|(byte, mask)| *byte &= !mask);
}

/// Where only three of a literal's bytes fall into a gram, it is added with every fourth.
fn short_grams(text: &[u8], alignment: usize) -> (Vec<[u8; SHORT_GRAM]>, i8) {
    match (&text[alignment.min(text.len())..], text) {
        (&[a, b, c, d, ..], _) => (vec![[a, b, c, d]], alignment as i8),
        (&[a, b, c], _) => ((0..=u8::MAX).map(|any| [a, b, c, any]).collect(), alignment as i8),
        (_, &[a, b, c, ..]) => ((0..=u8::MAX).map(|any| [any, a, b, c]).collect(), -1),
        _ => (Vec::new(), 0),
    }
}

/// Adds the buckets and `entries`, whose literals are to follow them.
fn add_buckets(tables: &mut Vec<u8>, entries: &[(usize, Entry)]) {
    let mut ends = vec![0; BUCKETS.len() / 4];
    entries.iter().for_each(|&(bucket, _)| ends[bucket] += Entry::SIZE);
    let texts_start = ends.iter_mut().fold(BUCKETS.end, |end, own| {
        *own += end;
        *own
    });
    tables.resize(texts_start, 0);
    // Filling each bucket from its end leaves its start.
    for &(bucket, entry) in entries {
        ends[bucket] -= Entry::SIZE;
        let entry = Entry { start: texts_start as u32 + entry.start, ..entry };
        tables[ends[bucket]..][..Entry::SIZE].copy_from_slice(&entry.to_bytes());
    }
    let starts = tables[BUCKETS].as_chunks_mut().0;
    starts.iter_mut().zip(ends).for_each(|(bytes, start)| *bytes = (start as u32).to_le_bytes());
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
