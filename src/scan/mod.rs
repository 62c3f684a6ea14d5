//! Finds the records worth a look, without parsing them.

mod grams;
mod shape;
mod words;

pub(crate) use grams::Prefilter;
pub(crate) use shape::{Shape, Shaper, with_digits, without_digits};
pub(crate) use words::{sounds_like_error, sounds_like_error_whatever_its_digits};

/// Room for the prefilter's last block, so that it needs no code for a text's end.
const PADDING: usize = grams::BLOCK + 7;

/// A text in ASCII lower case. Searches ignore case, and are several times as fast when that is settled beforehand.
#[derive(Clone)]
pub(crate) struct Lowered {
    /// It only grows, and what follows the text is left from earlier ones.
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

    // Inlined into a large function, the loop is no longer vectorised.
    #[inline(never)]
    pub fn set(&mut self, text: &[u8]) {
        self.set_with(text, |byte| byte.to_ascii_lowercase());
    }

    #[inline(never)]
    pub fn set_without_digits(&mut self, text: &[u8]) {
        self.set_with(text, |byte| without_digits(byte.to_ascii_lowercase()));
    }

    #[inline(always)]
    fn set_with(&mut self, text: &[u8], change: impl Fn(u8) -> u8) {
        if self.buffer.len() < text.len() + PADDING {
            self.buffer.resize(text.len() + PADDING, 0);
        }
        self.length = text.len();
        copy_changed(text, &mut self.buffer[..text.len()], change);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    fn padded(&self) -> &[u8] {
        &self.buffer[..self.length + PADDING]
    }
}

/// Fills `out`, which is as long as `text`. It goes by blocks, the last of which overlaps the one before, so that it vectorises
/// with no slow tail.
#[inline(always)]
fn copy_changed(text: &[u8], out: &mut [u8], change: impl Fn(u8) -> u8) {
    let Some((last, last_out)) = text.last_chunk().zip(out.last_chunk_mut()) else {
        return out.iter_mut().zip(text).for_each(|(to, from)| *to = change(*from));
    };
    *last_out = changed(*last, &change);
    for (from, to) in text.as_chunks().0.iter().zip(out.as_chunks_mut().0) {
        *to = changed(*from, &change);
    }
}

#[inline(always)]
fn changed(mut block: [u8; 32], change: impl Fn(u8) -> u8) -> [u8; 32] {
    for byte in &mut block {
        *byte = change(*byte);
    }
    block
}
