//! The passes over every byte. Each is written once, and runs on the best vector instructions that the processor has, or on none.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, mask8x32, u8x32, u8x64};

pub(crate) const ESCAPE: u8 = 0x1B;

static LEVEL: LazyLock<Level> = LazyLock::new(Level::new);

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    /// To ASCII lower case.
    Case,
    /// Each to a nine.
    Digits,
    Both,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sought {
    /// Any but a space, which fills up the last block.
    Byte(u8),
    /// What ends a plain scalar: a colon before white space or the end, and a space before a `#`.
    YamlSyntax,
}

/// Replaces `marks` with a bit for each byte of `text`, which is set where that is `sought`.
pub(super) fn mark_bytes(text: &[u8], marks: &mut Vec<u64>, sought: Sought) {
    dispatch!(*LEVEL, simd => mark_with(simd, text, marks, sought));
}

/// Copies `text` to the start of `out`.
pub(super) fn change_bytes(text: &[u8], out: &mut [u8], change: Change) {
    dispatch!(*LEVEL, simd => change_with(simd, text, out, change));
}

/// Copies `text` to the start of `out` with nines for its digits, and replaces `ends` with the places of its newlines.
pub(super) fn fold_lines(text: &[u8], out: &mut [u8], ends: &mut Vec<u32>) {
    dispatch!(*LEVEL, simd => fold_lines_with(simd, text, out, ends));
}

/// A NUL, an escape, or a byte that is not ASCII.
#[inline(always)]
pub(crate) fn is_odd_byte(byte: u8) -> bool {
    (byte == ESCAPE) | (byte as i8 <= 0)
}

pub(crate) fn has_odd_byte(text: &[u8]) -> bool {
    dispatch!(*LEVEL, simd => has_odd_byte_with(simd, text))
}

#[inline(always)]
fn has_odd_byte_with<S: Simd>(simd: S, text: &[u8]) -> bool {
    let Some(last) = text.last_chunk::<32>() else { return text.iter().any(|&byte| is_odd_byte(byte)) };
    let mut odd = odd_bytes(simd, last);
    for block in text.as_chunks().0 {
        odd |= odd_bytes(simd, block);
    }
    odd.any_true()
}

#[inline(always)]
fn odd_bytes<S: Simd>(simd: S, block: &[u8; 32]) -> mask8x32<S> {
    let block: i8x32<S> = u8x32::from_slice(simd, block).bitcast();
    block.simd_lt(1) | block.simd_eq(ESCAPE as i8)
}

#[inline(always)]
fn nines<S: Simd>(block: u8x32<S>) -> u8x32<S> {
    (block - b'0').max(9) + b'0'
}

#[inline(always)]
fn changed<S: Simd>(simd: S, text: &[u8; 32], change: Change) -> [u8; 32] {
    let block = u8x32::from_slice(simd, text);
    let lowered = (block - b'A').simd_le(b'Z' - b'A').select(block | 0x20, block);
    match change {
        Change::Case => lowered,
        Change::Digits => nines(block),
        Change::Both => nines(lowered),
    }
    .to_array()
}

#[inline(always)]
fn change_with<S: Simd>(simd: S, text: &[u8], out: &mut [u8], change: Change) {
    let out = &mut out[..text.len()];
    // The last block overlaps the one before, which leaves no slow tail.
    let Some((last, last_out)) = text.last_chunk().zip(out.last_chunk_mut()) else {
        let mut padded = [0; 32];
        padded[..text.len()].copy_from_slice(text);
        return out.copy_from_slice(&changed(simd, &padded, change)[..text.len()]);
    };
    *last_out = changed(simd, last, change);
    for (from, to) in text.as_chunks().0.iter().zip(out.as_chunks_mut().0) {
        *to = changed(simd, from, change);
    }
}

#[inline(always)]
fn places<S: Simd>(block: u8x64<S>, byte: u8) -> u64 {
    block.simd_eq(byte).to_bitmask()
}

/// Gives `mark` each block, from the last to the first. The last is filled up with spaces.
#[inline(always)]
fn mark_blocks<S: Simd>(simd: S, text: &[u8], marks: &mut Vec<u64>, mut mark: impl FnMut(u8x64<S>) -> u64) {
    let ((blocks, tail), mut padded) = (text.as_chunks::<64>(), [b' '; 64]);
    padded[..tail.len()].copy_from_slice(tail);
    marks.resize(blocks.len() + 1, 0);
    marks[blocks.len()] = mark(u8x64::from_slice(simd, &padded));
    for (block, word) in blocks.iter().zip(&mut marks[..blocks.len()]).rev() {
        *word = mark(u8x64::from_slice(simd, block));
    }
}

#[inline(always)]
fn mark_with<S: Simd>(simd: S, text: &[u8], marks: &mut Vec<u64>, sought: Sought) {
    // Those of the block after.
    let (mut blanks, mut hashes) = (0, 0);
    let before = |after: &mut u64, own: u64| own >> 1 | std::mem::replace(after, own) << 63;
    match sought {
        Sought::Byte(byte) => mark_blocks(
            simd,
            text,
            marks,
            #[inline(always)]
            |block| places(block, byte),
        ),
        Sought::YamlSyntax => mark_blocks(
            simd,
            text,
            marks,
            #[inline(always)]
            |block| {
                let spaces = places(block, b' ');
                (places(block, b':') & before(&mut blanks, spaces | places(block, b'\n') | places(block, b'\t')))
                    | (spaces & before(&mut hashes, places(block, b'#')))
            },
        ),
    }
}

#[inline(always)]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
fn fold_lines_with<S: Simd>(simd: S, text: &[u8], out: &mut [u8], ends: &mut Vec<u32>) {
    ends.clear();
    let ((blocks, tail), out_blocks) = (text.as_chunks::<64>(), out.as_chunks_mut::<64>().0);
    // Finding the newlines of many blocks first keeps the loop over the bytes free of branches.
    let (mut start, mut masks) = (0, [0; 64]);
    for (blocks, out_blocks) in blocks.chunks(masks.len()).zip(out_blocks.chunks_mut(masks.len())) {
        let mut filled = 0u64;
        for ((from, to), mask) in blocks.iter().zip(out_blocks).zip(&mut masks) {
            let block = u8x64::from_slice(simd, from);
            let (low, high) = block.split();
            *to = nines(low).combine(nines(high)).to_array();
            *mask = places(block, b'\n');
            filled = filled >> 1 | u64::from(*mask != 0) << 63;
        }
        for block in set_bits(filled >> (64 - blocks.len())) {
            set_bits(masks[block as usize]).for_each(|at| ends.push(start + 64 * block + at));
        }
        start += 64 * blocks.len() as u32;
    }
    change_with(simd, tail, &mut out[start as usize..], Change::Digits);
    ends.extend(memchr::memchr_iter(b'\n', tail).map(|at| start + at as u32));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::without_digits;

    fn assert_marks_right_with(simd: impl Simd, text: &[u8]) {
        let marked = |sought| {
            let mut marks = vec![7];
            mark_with(simd, text, &mut marks, sought);
            (0..64 * marks.len()).filter(|at| marks[at / 64] >> (at % 64) & 1 == 1).collect::<Vec<_>>()
        };
        let is_syntax =
            |at: &usize| matches!(text[*at..], [b':'] | [b':', b' ' | b'\n' | b'\t', ..] | [b' ', b'#', ..]);
        assert!(marked(Sought::YamlSyntax).into_iter().eq((0..text.len()).filter(is_syntax)));
        assert!(marked(Sought::Byte(b'#')).into_iter().eq(memchr::memchr_iter(b'#', text)));
    }

    fn assert_right_with(simd: impl Simd) {
        for (length, at) in (1..70).flat_map(|length| (0..length).map(move |at| (length, at))) {
            for (byte, is_odd) in [(0, true), (ESCAPE, true), (0x80, true), (0xff, true), (1, false), (0x7f, false)] {
                let mut text = vec![b'a'; length];
                text[at] = byte;
                assert_eq!(has_odd_byte_with(simd, &text), is_odd);
            }
        }
        let bytes: Vec<u8> = (0..4300u32).map(|at| if at % 151 < 2 { b'\n' } else { (at * 7) as u8 }).collect();
        for text in (0..200).flat_map(|length| [&bytes[..length], &bytes[length..]]) {
            let each = |change: fn(u8) -> u8| text.iter().copied().map(change).collect::<Vec<_>>();
            let (mut out, mut ends) = (vec![0; text.len()], vec![7]);
            for (change, expected) in [
                (Change::Case, each(|byte| byte.to_ascii_lowercase())),
                (Change::Digits, each(without_digits)),
                (Change::Both, each(|byte| without_digits(byte.to_ascii_lowercase()))),
            ] {
                change_with(simd, text, &mut out, change);
                assert_eq!(out, expected, "{change:?}");
            }
            assert_marks_right_with(
                simd,
                &text.iter().map(|byte| b": #\n\ta"[usize::from(byte / 3 % 6)]).collect::<Vec<_>>(),
            );
            fold_lines_with(simd, text, &mut out, &mut ends);
            assert_eq!(out, each(without_digits));
            assert!(ends.into_iter().eq((0..).zip(text).filter(|(_, byte)| **byte == b'\n').map(|(at, _)| at)));
        }
    }

    #[test]
    fn each_pass_is_right_with_vector_instructions_and_without() {
        dispatch!(*LEVEL, simd => assert_right_with(simd));
        dispatch!(Level::baseline(), simd => assert_right_with(simd));
        assert_right_with(fearless_simd::Fallback::new());
    }
}
