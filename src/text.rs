//! Small helpers for bytes and words.

use std::borrow::Cow;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};

/// Decodes UTF-8, reading any invalid byte as Windows-1252, the commonest other encoding of a saved log.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&encoding_rs::WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    Cow::Owned(text)
}

/// The nearest position at or before `at` that does not split a UTF-8 character.
pub(crate) fn floor_boundary(bytes: &[u8], at: usize) -> usize {
    let at = at.min(bytes.len());
    (at.saturating_sub(3)..=at).rev().find(|&i| bytes.get(i).is_none_or(|byte| byte & 0xC0 != 0x80)).unwrap_or(at)
}

/// At most `limit` bytes of `text`, with an ellipsis where it was cut.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        text.to_owned()
    } else {
        format!("{}…", &text[..floor_boundary(text.as_bytes(), limit)])
    }
}

/// A table of which bytes are `listed`, or are letters or digits. In a hot loop, one look-up beats several comparisons.
pub(crate) const fn byte_set(listed: &[u8], with_alphanumerics: bool) -> [bool; 256] {
    let (mut set, mut index) = ([false; 256], 0);
    while index < set.len() {
        set[index] = with_alphanumerics && (index as u8).is_ascii_alphanumeric();
        index += 1;
    }
    index = 0;
    while index < listed.len() {
        set[listed[index] as usize] = true;
        index += 1;
    }
    set
}

/// Whether `byte` can stand in a host name, a key or an identifier.
#[inline]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    static NAME_BYTES: [bool; 256] = byte_set(b"-._", true);
    NAME_BYTES[usize::from(byte)]
}

/// A search for the leftmost of a few words. Vector instructions do the work, so it gets the automaton that is quickest to build.
pub(crate) fn word_searcher<W: AsRef<[u8]>>(words: impl IntoIterator<Item = W>) -> Option<AhoCorasick> {
    let mut builder = AhoCorasick::builder();
    builder.match_kind(MatchKind::LeftmostFirst).kind(Some(AhoCorasickKind::ContiguousNFA)).build(words).ok()
}

/// The position of the first byte that `is_wanted`, for a text in which it is seldom near the start.
#[inline(always)]
pub(crate) fn first_of(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    // Without an early exit, a block vectorises.
    let has_none = |block: &&[u8; 16]| !block.iter().fold(false, |found, &byte| found | is_wanted(byte));
    let start = 16 * text.as_chunks().0.iter().take_while(has_none).count();
    Some(start + text[start..].iter().position(|&byte| is_wanted(byte))?)
}

pub(crate) fn contains(haystack: &[u8], needle: &[u8]) -> bool {
    memchr::memmem::find(haystack, needle).is_some()
}

/// The position of the first `byte`, for a text in which it is near the start. That is too soon for a call to pay.
#[inline(always)]
pub(crate) fn first_nearby(text: &[u8], byte: u8) -> Option<usize> {
    first_nearby_in(text, byte, 1)
}

/// Likewise, for any of `count` bytes that differ from `lowest` only in bits that it lacks, as the digits do from the zero.
#[inline(always)]
pub(crate) fn first_nearby_in(text: &[u8], lowest: u8, count: u8) -> Option<usize> {
    const ONES: u64 = u64::MAX / 255;
    let (words, tail) = text.as_chunks::<8>();
    let in_word = |(index, word): (usize, &[u8; 8])| {
        let others = u64::from_le_bytes(*word) ^ (ONES * u64::from(lowest));
        let found = others.wrapping_sub(ONES * u64::from(count)) & !others & (ONES << 7);
        (found != 0).then(|| 8 * index + found.trailing_zeros() as usize / 8)
    };
    let in_tail = || Some(8 * words.len() + tail.iter().position(|&own| own ^ lowest < count)?);
    words.iter().enumerate().find_map(in_word).or_else(in_tail)
}

/// Like `trim_start_matches`, which builds a whole searcher for a string.
#[inline]
pub(crate) fn without_leading<'a>(mut text: &'a str, prefix: &str) -> &'a str {
    while let Some(rest) = text.strip_prefix(prefix) {
        text = rest;
    }
    text
}

#[inline]
pub(crate) fn starts_with_any(text: &[u8], prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| text.starts_with(prefix.as_bytes()))
}

#[inline]
pub(crate) fn indent(line: &[u8]) -> usize {
    let mut depth = 0;
    // Eight spaces at a time, for YAML.
    while let Some(word) = line[depth..].first_chunk() {
        let spaces = (u64::from_le_bytes(*word) ^ u64::from_le_bytes([b' '; 8])).trailing_zeros() as usize / 8;
        depth += spaces;
        if spaces < 8 {
            break;
        }
    }
    depth + line[depth..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// Whether `name` stands in `text` as a whole name, not as part of a longer one.
pub(crate) fn names(text: &str, name: &str) -> bool {
    let part_of_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
    // Only for so short a needle does the standard library search without preparing.
    let start = &name[..floor_boundary(name.as_bytes(), 32)];
    !name.is_empty()
        && text.contains(start)
        && text
            .match_indices(name)
            .any(|(at, _)| !text[..at].ends_with(part_of_name) && !text[at + name.len()..].starts_with(part_of_name))
}

/// Whether `word` could be the name of a Kubernetes object.
pub(crate) fn is_object_name(word: &[u8]) -> bool {
    word.first().is_some_and(u8::is_ascii_alphanumeric)
        && word.len() <= 253
        && word.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
}

pub(crate) fn is_uid(word: &str) -> bool {
    word.split('-').map(str::len).eq([8, 4, 4, 4, 12])
}

/// `1 line`, `1,204 lines`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(decode).collect();
    format!("{} {noun}{}", groups.join(","), if count == 1 { "" } else { "s" })
}

/// `a, b and 3 more`.
pub(crate) fn list_some(items: &[String], shown: usize) -> String {
    match items.len().saturating_sub(shown) {
        0 => items.join(", "),
        hidden => format!("{} and {hidden} more", items[..shown].join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searching_by_words_agrees_with_searching_by_bytes() {
        for (length, at) in (0..30).flat_map(|length| (0..=length).map(move |at| (length, at))) {
            for byte in [b':', b';', b'\t', b'!', b'/', b'0', b'9', 0xb0, 0xba] {
                let mut text = vec![b' '; length];
                text.iter_mut().skip(at).step_by(3).for_each(|own| *own = byte);
                assert_eq!(first_nearby(&text, b':'), text.iter().position(|&own| own == b':'));
                assert_eq!(first_nearby_in(&text, b'0', 10), text.iter().position(u8::is_ascii_digit));
                assert_eq!(indent(&text), if byte == b'\t' { length } else { at });
            }
        }
    }
}
