//! Finds the records worth a look, without parsing them.

mod digits;
mod grams;
mod marks;
mod shape;
mod vector;
mod words;

use memchr::memmem::Finder;

pub(crate) use digits::{with_digits, without_digits};
pub(crate) use grams::Prefilter;
pub(crate) use marks::Marks;
pub(crate) use shape::{Shape, Shaper};
use vector::{Change, change_bytes};
pub(crate) use vector::{ESCAPE, Sought, has_odd_byte, is_odd_byte};
pub(crate) use words::{sounds_like_error, sounds_like_error_whatever_its_digits};

/// Room for the prefilter's last block, so that it needs no code for a text's end.
const PADDING: usize = grams::BLOCK + 7;
/// No literal has it, so the prefilter finds nothing in the padding to check.
const FILLER: u8 = 0xFF;

/// A text in ASCII lower case. Searches ignore case, and are several times as fast when that is settled beforehand.
#[derive(Clone)]
pub(crate) struct Lowered {
    /// It only grows.
    buffer: Vec<u8>,
    length: usize,
}

impl Default for Lowered {
    fn default() -> Self {
        Self::of(b"")
    }
}

impl Lowered {
    pub fn of(text: &[u8]) -> Self {
        let mut lowered = Self { buffer: Vec::new(), length: 0 };
        lowered.set(text);
        lowered
    }

    pub fn set(&mut self, text: &[u8]) {
        self.set_with(text, Change::Case);
    }

    pub fn set_without_digits(&mut self, text: &[u8]) {
        self.set_with(text, Change::Both);
    }

    #[inline(always)]
    fn set_with(&mut self, text: &[u8], change: Change) {
        if self.buffer.len() < text.len() + PADDING {
            self.buffer.resize(text.len() + PADDING, 0);
        }
        self.length = text.len();
        self.buffer[text.len()..][..PADDING].fill(FILLER);
        change_bytes(text, &mut self.buffer, change);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// Where `word` first stands. With the padding, even a short text is long enough for a vector search.
    #[inline]
    pub fn find(&self, word: &Finder<'_>) -> Option<usize> {
        word.find(self.padded()).filter(|at| at + word.needle().len() <= self.length)
    }

    fn padded(&self) -> &[u8] {
        &self.buffer[..self.length + PADDING]
    }
}
