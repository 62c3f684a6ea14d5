//! Undoes the escaping that a message gathers as it is quoted inside other messages, so that one pattern
//! matches it at any depth.

use std::ops::Range;

use crate::scan::{Marks, Sought};

/// Unescapes one text after another.
#[derive(Clone, Default)]
pub(crate) struct Unescaper {
    backslashes: Marks,
    text: Vec<u8>,
    is_escaped: bool,
    /// Whether the last text had an escape such as `\u003c`, whose digits decide what it stands for.
    pub has_read_number: bool,
}

impl Unescaper {
    #[inline]
    pub fn load(&mut self, raw: &[u8]) {
        (self.is_escaped, self.has_read_number) = (memchr::memchr(b'\\', raw).is_some(), false);
        if self.is_escaped {
            self.unescape(raw);
        }
    }

    fn unescape(&mut self, raw: &[u8]) {
        self.backslashes.set(raw, Sought::Byte(b'\\'));
        self.text.clear();
        let (mut escapes, mut copied) = (Escapes::of(raw, &self.backslashes), 0);
        while let Some((start, end, byte)) = escapes.after(copied) {
            self.has_read_number |= match byte {
                b'\\' => raw[end..].starts_with(b"u"),
                _ => !matches!(byte, b'"' | b'\n' | b'\t'),
            };
            self.text.extend_from_slice(&raw[copied..start]);
            self.text.push(byte);
            copied = end;
        }
        self.text.extend_from_slice(&raw[copied..]);
    }

    /// `raw`, which was the last to be loaded, without its escapes.
    #[inline]
    pub fn text<'a>(&'a self, raw: &'a [u8]) -> &'a [u8] {
        if self.is_escaped { &self.text } else { raw }
    }

    /// Where `span` of that text stands in `raw`.
    pub fn raw_span(&self, raw: &[u8], span: &Range<usize>) -> Range<usize> {
        let (mut escapes, mut from, Range { mut start, mut end }) =
            (Escapes::of(raw, &self.backslashes), 0, span.clone());
        while self.is_escaped
            && let Some((at, after, _)) = escapes.after(from).filter(|&(at, ..)| at < end)
        {
            start += if at < start { after - at - 1 } else { 0 };
            (end, from) = (end + after - at - 1, after);
        }
        start.min(raw.len())..end.min(raw.len())
    }
}

struct Escapes<'a> {
    raw: &'a [u8],
    backslashes: &'a Marks,
    first_quote: Option<Option<usize>>,
}

impl<'a> Escapes<'a> {
    fn of(raw: &'a [u8], backslashes: &'a Marks) -> Self {
        Self { raw, backslashes, first_quote: None }
    }

    /// The next escape's start and end, and the byte that it stands for.
    #[inline(always)]
    fn after(&mut self, from: usize) -> Option<(usize, usize, u8)> {
        let raw = self.raw;
        let start = self.backslashes.first_in(from..raw.len())?;
        // Nearly all are of this kind.
        if raw.get(start + 1) == Some(&b'"') {
            return Some((start, start + 2, b'"'));
        }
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

    fn loaded(raw: &str) -> Unescaper {
        let mut unescaper = Unescaper::default();
        unescaper.load(raw.as_bytes());
        unescaper
    }

    fn unescaped(raw: &str) -> String {
        String::from_utf8(loaded(raw).text(raw.as_bytes()).to_vec()).unwrap()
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
            &raw[loaded(raw).raw_span(raw.as_bytes(), &(start..start + part.len()))]
        };
        assert_eq!(["a ", "\"b", "b\"", "target"].map(raw_part), ["a ", r#"\\\"b"#, r#"b\\\""#, "target"]);
    }
}
