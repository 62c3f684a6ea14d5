//! Undoes the escaping that a message gathers as it is quoted inside other messages, so that one pattern
//! matches it at any depth.

use crate::text::first_nearby;

/// Replaces `out` with `raw`, unescaped. Returns whether that took reading a character's number.
pub(crate) fn unescape(raw: &[u8], out: &mut Vec<u8>) -> bool {
    out.clear();
    let (mut copied, mut has_number) = (0, false);
    for (start, end, byte) in escapes(raw) {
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

/// Where the byte at `offset` of the unescaped text stands in `raw`.
pub(crate) fn raw_offset(raw: &[u8], offset: usize) -> usize {
    let mut offset = offset;
    for (start, end, _) in escapes(raw) {
        if offset <= start {
            break;
        }
        offset += end - start - 1;
    }
    offset.min(raw.len())
}

/// Each escape's start and end, and the byte that it stands for.
fn escapes(raw: &[u8]) -> impl Iterator<Item = (usize, usize, u8)> {
    let mut from = 0;
    let mut first_quote = None;
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let start = from + first_nearby(&raw[from..], b'\\')?;
            let run = raw[start..].iter().take_while(|&&byte| byte == b'\\').count();
            // Outside quotes, or doubled, a backslash before n or t is part of a Windows path.
            let quoted = first_quote.get_or_insert_with(|| memchr::memchr(b'"', raw)).is_some_and(|at| at < start);
            let (extra, byte) = match &raw[start + run..] {
                [b'"', ..] => (1, b'"'),
                [b'n', ..] if quoted && run % 2 == 1 => (1, b'\n'),
                [b't', ..] if quoted && run % 2 == 1 => (1, b'\t'),
                [b'u', b'0', b'0', b'3', b'c' | b'C', ..] => (5, b'<'),
                [b'u', b'0', b'0', b'3', b'e' | b'E', ..] => (5, b'>'),
                [b'u', b'0', b'0', b'2', b'6', ..] => (5, b'&'),
                [b'u', b'0', b'0', b'2', b'7', ..] => (5, b'\''),
                _ => (0, b'\\'),
            };
            from = start + run + extra;
            Some((start, from, byte))
        },
    )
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
        let offset = unescaped(raw).find("target").unwrap();
        assert_eq!(&raw[raw_offset(raw.as_bytes(), offset)..], "target");
    }
}
