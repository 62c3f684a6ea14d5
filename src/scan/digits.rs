//! Takes the digits out of a text.

/// `text` with `digit` for each of its digits. With ones, whatever has the form of a time is one; with zeros, no number is too large.
pub(crate) fn with_digits(text: &[u8], digit: u8) -> Vec<u8> {
    text.iter().map(|&byte| if byte.is_ascii_digit() { digit } else { byte }).collect()
}

/// Makes each digit a nine.
#[inline(always)]
pub(crate) fn without_digits(byte: u8) -> u8 {
    byte.wrapping_sub(b'0').max(9).wrapping_add(b'0')
}
