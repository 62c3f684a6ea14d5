//! Removes what terminals, editors and chat programs add to a line.

use crate::scan::{ESCAPE, has_odd_byte, is_odd_byte};

const BELL: u8 = 0x07;

/// What smart punctuation and invisible characters stood for.
const REPLACEMENTS: [(&str, &str); 11] = [
    ("\u{a0}", " "),
    ("\u{201c}", "\""),
    ("\u{201d}", "\""),
    ("\u{201e}", "\""),
    ("\u{2011}", "-"),
    ("\u{ad}", ""),
    ("\u{2018}", "'"),
    ("\u{2019}", "'"),
    ("\u{200b}", ""),
    ("\u{feff}", ""),
    ("\u{202f}", " "),
];

/// Whether any line of `text` could need [`clean`].
pub(crate) fn is_dirty(text: &[u8]) -> bool {
    has_odd_byte(text)
}

/// Whether [`clean`] would leave `text` as it is.
#[inline]
pub(crate) fn is_clean(text: &[u8]) -> bool {
    let has_replaced = |at: usize| REPLACEMENTS.iter().any(|(from, _)| text[at..].starts_with(from.as_bytes()));
    !is_dirty(text)
        || (memchr::memchr2(ESCAPE, 0, text).is_none()
            && std::str::from_utf8(text).is_ok()
            && !memchr::memchr3_iter(0xC2, 0xE2, 0xEF, text).any(has_replaced))
}

/// `line` itself, or what [`clean`] makes of it in `buffer` if it needs that.
#[inline]
pub(crate) fn cleaned<'a>(line: &'a [u8], buffer: &'a mut Vec<u8>) -> &'a [u8] {
    if !is_dirty(line) {
        return line;
    }
    clean(line, buffer);
    buffer
}

/// Replaces `out` with `line` as UTF-8, less terminal codes, NULs and smart punctuation.
pub(crate) fn clean(line: &[u8], out: &mut Vec<u8>) {
    out.clear();
    let line = crate::text::decode(line);
    let mut rest = line.as_bytes();
    while let Some(at) = crate::text::first_of(rest, is_odd_byte) {
        out.extend_from_slice(&rest[..at]);
        rest = &rest[at..];
        let (length, replacement) = match rest {
            [0, ..] => (1, &b""[..]),
            [ESCAPE, b'[', code @ ..] => (
                2 + code.iter().position(|byte| !(0x20..0x40).contains(byte)).map_or(code.len(), |end| end + 1),
                &b""[..],
            ),
            // A title or a link ends in a bell, or in an escape and a backslash.
            [ESCAPE, b']', code @ ..] => {
                let length = memchr::memchr2(BELL, ESCAPE, code)
                    .map(|end| end + 1 + usize::from(code[end..].starts_with(b"\x1b\\")));
                (2 + length.unwrap_or(0), &b""[..])
            }
            [ESCAPE, b'(', _, ..] => (3, &b""[..]),
            _ => REPLACEMENTS
                .iter()
                .find(|(from, _)| rest.starts_with(from.as_bytes()))
                .map_or((1, &rest[..1]), |(from, to)| (from.len(), to.as_bytes())),
        };
        out.extend_from_slice(replacement);
        rest = &rest[length..];
    }
    out.extend_from_slice(rest);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_clean_only_if_cleaning_leaves_it() {
        let dirt = REPLACEMENTS.iter().map(|(from, _)| from.as_bytes()).chain([&b"\0"[..], b"\x1b[1m", b"\xb5"]);
        for part in dirt.chain(["µ", "…", "x"].map(str::as_bytes)) {
            let text = [b"took 5", part, b"s"].concat();
            assert_eq!(is_clean(&text), cleaned(&text, &mut Vec::new()) == text, "{part:?}");
        }
    }
}
