//! Finds all the bytes of one kind in a single pass, for a text in which they stand too close together for a search to pay.

use std::ops::Range;

use super::vector::{Sought, mark_bytes, set_bits};

/// A bit for each byte of a text.
#[derive(Clone, Default)]
pub(crate) struct Marks(Vec<u64>);

impl Marks {
    #[inline]
    pub fn set(&mut self, text: &[u8], sought: Sought) {
        mark_bytes(text, &mut self.0, sought);
    }

    #[inline(always)]
    pub fn each(&self, mut take: impl FnMut(usize)) {
        for (index, &word) in self.0.iter().enumerate() {
            set_bits(word).for_each(|bit| take(64 * index + bit as usize));
        }
    }

    #[inline(always)]
    pub fn first_in(&self, Range { start, end }: Range<usize>) -> Option<usize> {
        let (mut at, mut word) = (start, self.0.get(start / 64)? >> (start % 64));
        while word == 0 {
            at = (at | 63) + 1;
            word = *self.0.get(at / 64).filter(|_| at < end)?;
        }
        Some(at + word.trailing_zeros() as usize).filter(|&at| at < end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_mark_of_any_part_is_found() {
        let mut text = [b'a'; 260];
        [0, 63, 64, 200, 259].into_iter().for_each(|at| text[at] = b'\n');
        let mut marks = Marks::default();
        marks.set(&text, Sought::Byte(b'\n'));
        for part in (0..=text.len()).flat_map(|start| (start..=text.len()).map(move |end| start..end)) {
            assert_eq!(marks.first_in(part.clone()), part.clone().find(|&at| text[at] == b'\n'), "{part:?}");
        }
    }
}
