//! Undoes the escaping that a message gathers as it is quoted inside other messages, so that one pattern
//! matches it at any depth.

use std::ops::Range;

use crate::text::first_nearby;

/// Replaces `out` with `raw`, unescaped. Returns whether that took reading a character's number.
pub(crate) fn unescape(raw: &[u8], out: &mut Vec<u8>) -> bool {
    out.clear();
    let (mut escapes, mut copied, mut has_number) = (Escapes::of(raw), 0, false);
    while let Some((start, end, byte)) = escapes.after(copied) {
        has_number |= match byte {
            b'\\' => raw[end..].starts_with(b"u"),
            _ => !matches!(byte, b'"' | b'\n' | b'\t'),
        };
        out.extend_from_slice(&raw[copied..start]);
        out.push(byte);
        copied = end;
    }
    out.extend_from_slice(&raw[copied..]);
    has_number
}

/// Where `span` of the unescaped text stands in `raw`.
pub(crate) fn raw_span(raw: &[u8], span: &Range<usize>) -> Range<usize> {
    let (mut escapes, mut from, Range { mut start, mut end }) = (Escapes::of(raw), 0, span.clone());
    while let Some((at, after, _)) = escapes.after(from).filter(|&(at, ..)| at < end) {
        start += if at < start { after - at - 1 } else { 0 };
        (end, from) = (end + after - at - 1, after);
    }
    start.min(raw.len())..end.min(raw.len())
}

struct Escapes<'a> {
    raw: &'a [u8],
    first_quote: Option<Option<usize>>,
}

impl<'a> Escapes<'a> {
    fn of(raw: &'a [u8]) -> Self {
        Self { raw, first_quote: None }
    }

    /// The next escape's start and end, and the byte that it stands for.
    #[inline(always)]
    fn after(&mut self, from: usize) -> Option<(usize, usize, u8)> {
        let raw = self.raw;
        // In JSON they are only a word apart.
        let near = raw.len().min(from + 16);
        let start = match first_nearby(&raw[from..near], b'\\') {
            Some(at) => from + at,
            None => near + memchr::memchr(b'\\', &raw[near..])?,
        };
        let run = raw[start..].iter().take_while(|&&byte| byte == b'\\').count();
        // Outside quotes, or doubled, a backslash before n or t is part of a Windows path.
        let mut is_quoted =
            || self.first_quote.get_or_insert_with(|| memchr::memchr(b'"', raw)).is_some_and(|at| at < start);
        let (extra, byte) = match &raw[start + run..] {
            [b'"', ..] => (1, b'"'),
            [b'n', ..] if run % 2 == 1 && is_quoted() => (1, b'\n'),
            [b't', ..] if run % 2 == 1 && is_quoted() => (1, b'\t'),
            [b'u', b'0', b'0', b'3', b'c' | b'C', ..] => (5, b'<'),
            [b'u', b'0', b'0', b'3', b'e' | b'E', ..] => (5, b'>'),
            [b'u', b'0', b'0', b'2', b'6', ..] => (5, b'&'),
            [b'u', b'0', b'0', b'2', b'7', ..] => (5, b'\''),
            _ => (0, b'\\'),
        };
        Some((start, start + run + extra, byte))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unescaped(raw: &str) -> String {
        let mut out = Vec::new();
        unescape(raw.as_bytes(), &mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn any_depth_of_quoting_reads_the_same() {
        assert_eq!(
            unescaped(r#"err="a \\\"b\\\" C:\\\\new \u003cnil\u003e\nnext""#),
            "err=\"a \"b\" C:\\new <nil>\nnext\""
        );
        assert_eq!(unescaped(r"open C:\new\table"), r"open C:\new\table");
    }

    #[test]
    fn offsets_map_back_to_the_raw_text() {
        let raw = r#"a \\\"b\\\" target"#;
        let raw_part = |part: &str| {
            let start = unescaped(raw).find(part).unwrap();
            &raw[raw_span(raw.as_bytes(), &(start..start + part.len()))]
        };
        assert_eq!(["a ", "\"b", "b\"", "target"].map(raw_part), ["a ", r#"\\\"b"#, r#"b\\\""#, "target"]);
    }
}
