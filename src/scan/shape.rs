//! Most lines repeat an earlier one but for their digits: times, addresses, counts. Such lines have one shape.

use std::hash::{BuildHasher, Hasher};
use std::num::NonZeroU64;
use std::ops::Range;

use super::vector::{Change, change_bytes, fold_lines};

/// A digest of a text in which all digits count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape(NonZeroU64);

impl Shape {
    /// The lowest is always set.
    #[inline]
    pub fn bits(self) -> u64 {
        self.0.get()
    }

    /// The shape of the same text in this setting.
    #[inline]
    pub fn within(self, setting: u64) -> Self {
        Self(NonZeroU64::MIN | (self.0.get().rotate_left(17) ^ setting.wrapping_mul(0x9E37_79B9_7F4A_7C16)))
    }
}

/// Only shapes from one of these can be compared. Its seed is random, so that no input can be made to confuse two.
#[derive(Default)]
pub(crate) struct Shaper {
    seed: foldhash::quality::RandomState,
    buffer: Vec<u8>,
}

impl Shaper {
    #[inline]
    pub fn shape(&mut self, text: &[u8]) -> Shape {
        self.make_room(text.len());
        change_bytes(text, &mut self.buffer, Change::Digits);
        self.shape_of(&self.buffer[..text.len()])
    }

    /// Prepares for asking about many parts of `text`, and replaces `ends` with where its lines end.
    pub fn load_lines(&mut self, text: &[u8], ends: &mut Vec<u32>) {
        self.make_room(text.len());
        fold_lines(text, &mut self.buffer, ends);
    }

    fn make_room(&mut self, length: usize) {
        if self.buffer.len() < length {
            self.buffer.resize(length, 0);
        }
    }

    /// A part of the loaded text, without its digits.
    #[inline(always)]
    pub fn folded(&self, part: Range<usize>) -> &[u8] {
        &self.buffer[part]
    }

    #[inline(always)]
    pub fn shape_of(&self, folded: &[u8]) -> Shape {
        let mut hasher = self.seed.build_hasher();
        hasher.write(folded);
        Shape(NonZeroU64::MIN | hasher.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_byte_but_a_digit_changes_the_shape_wherever_it_stands() {
        let mut shaper = Shaper::default();
        for (length, at) in (1..100).flat_map(|length| (0..length).map(move |at| (length, at))) {
            let mut text = vec![b'5'; length];
            let plain = shaper.shape(&text);
            for byte in [0, b'/', b'0', b'9', b':', b'a', 0xb5] {
                text[at] = byte;
                assert_eq!(shaper.shape(&text) == plain, byte.is_ascii_digit(), "{byte} at {at} of {length}");
            }
        }
    }
}
