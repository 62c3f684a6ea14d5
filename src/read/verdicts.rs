//! What each shape of message came to. Nearly every line asks, so the table is small and an answer lies in one place in memory.

use std::hint::select_unpredictable;

use crate::scan::Shape;

const BUCKETS: usize = 1 << 13;
/// The rest of an entry is the top of its shape.
const VERDICT_BITS: u32 = 16;
const VERDICT_MASK: u64 = (1 << VERDICT_BITS) - 1;
const QUIET: u64 = 1;

/// What the messages of one shape mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// Most match nothing and are no error.
    Quiet,
    /// An index, below 32,767, into the memo's outcomes.
    Same(u16),
    /// Likewise, into its families.
    ByDigits(u16),
}

/// A new shape pushes the oldest out of its bucket.
#[derive(Default)]
pub(super) struct Verdicts(Vec<[u64; 4]>);

fn bucket(shape: Shape) -> usize {
    (shape.bits() >> 1) as usize % BUCKETS
}

fn is_for(entry: u64, shape: Shape) -> bool {
    (entry ^ shape.bits()) >> VERDICT_BITS == 0
}

impl Verdicts {
    #[inline(always)]
    fn code(&self, shape: Shape) -> u64 {
        let or = |code, &entry| code | select_unpredictable(is_for(entry, shape), entry, 0);
        self.0.get(bucket(shape)).map_or(0, |entries| entries.iter().fold(0, or)) & VERDICT_MASK
    }

    /// It takes no branch, so that several can wait for memory at once.
    #[inline(always)]
    pub fn is_quiet(&self, shape: Shape) -> bool {
        self.code(shape) == QUIET
    }

    #[inline(always)]
    pub fn get(&self, shape: Shape) -> Option<Verdict> {
        match self.code(shape) as u16 {
            0 => None,
            1 => Some(Verdict::Quiet),
            code if code % 2 == 0 => Some(Verdict::Same(code / 2 - 1)),
            code => Some(Verdict::ByDigits(code / 2 - 1)),
        }
    }

    pub fn insert(&mut self, shape: Shape, verdict: Verdict) {
        if self.0.is_empty() {
            self.0 = vec![[0; 4]; BUCKETS];
        }
        let code = match verdict {
            Verdict::Quiet => QUIET,
            Verdict::Same(index) => 2 * u64::from(index) + 2,
            Verdict::ByDigits(index) => 2 * u64::from(index) + 3,
        };
        let (entries, new) = (&mut self.0[bucket(shape)], shape.bits() & !VERDICT_MASK | code);
        match entries.iter_mut().find(|entry| is_for(**entry, shape)) {
            Some(own) => *own = new,
            None => *entries = [new, entries[0], entries[1], entries[2]],
        }
    }

    /// Forgets every verdict that holds an index.
    pub fn keep_quiet_ones(&mut self) {
        self.0
            .as_flattened_mut()
            .iter_mut()
            .filter(|entry| **entry & VERDICT_MASK > QUIET)
            .for_each(|entry| *entry = 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::Shaper;

    #[test]
    fn a_shape_has_its_latest_verdict_or_none() {
        let (mut shaper, mut verdicts) = (Shaper::default(), Verdicts::default());
        let shapes: Vec<_> = (0..100_000u32)
            .map(|number| shaper.shape(&number.to_string().bytes().map(|digit| digit + 49).collect::<Vec<_>>()))
            .collect();
        let verdict = |index: usize| {
            let number = (index % 32_767) as u16;
            [Verdict::Quiet, Verdict::Same(number), Verdict::ByDigits(number)][index % 3]
        };
        for (index, &shape) in shapes.iter().enumerate() {
            assert_eq!(verdicts.get(shape), None);
            verdicts.insert(shape, verdict(index + 1));
            verdicts.insert(shape, verdict(index));
            assert_eq!((verdicts.get(shape), verdicts.is_quiet(shape)), (Some(verdict(index)), index % 3 == 0));
        }
        verdicts.keep_quiet_ones();
        let kept: Vec<_> = (0..shapes.len()).filter(|&index| verdicts.get(shapes[index]).is_some()).collect();
        assert!(!kept.is_empty() && kept.iter().all(|index| index % 3 == 0));
    }
}
