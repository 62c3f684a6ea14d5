//! Walks the fields of JSON and logfmt records. Pasted records are often cut short or have lost their
//! escapes, so this reads what it can where a strict parser would give nothing.

use super::Format;

/// A key and its value, without quotes and still escaped.
pub(crate) type Field<'a> = (&'a [u8], &'a [u8]);

/// The position of the quote that ends a string which began just before `text`.
fn closing_quote(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'"', text)
        .find(|&at| text[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0)
}

/// Splits a JSON string value from what follows it. A quote that no `,"` or `}` follows has lost its backslash.
fn json_string(text: &[u8]) -> (&[u8], &[u8]) {
    let mut from = 0;
    while let Some(at) = closing_quote(&text[from..]) {
        let (end, rest) = (from + at, &text[from + at + 1..]);
        if matches!(
            rest,
            [] | [b'}' | b']', ..]
                | [b',', b'"', ..]
                | [b',', b' ' | b'\n', b'"' | b' ', ..]
                | [b' ' | b'\n', b'}' | b' ', ..]
        ) {
            return (&text[..end], rest);
        }
        from = end + 1;
    }
    (text, &[])
}

/// Every `"key": value` pair with a plain value, at any depth, in order.
pub(crate) fn json(mut rest: &[u8]) -> impl Iterator<Item = Field<'_>> {
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.iter().position(|&byte| byte == b'"')? + 1..];
            let (key, after) = rest.split_at(rest.iter().position(|&byte| byte == b'"')?);
            rest = &after[1..];
            let Some(after) = rest.trim_ascii_start().strip_prefix(b":") else { continue };
            let value;
            (value, rest) = match after.trim_ascii_start() {
                [b'"', text @ ..] => json_string(text),
                [b'{' | b'[', ..] => continue,
                text => text.split_at(text.iter().position(|byte| matches!(byte, b',' | b'}')).unwrap_or(text.len())),
            };
            return Some((key, value.trim_ascii_end()));
        }
    })
}

/// The `key=value` pairs that `rest` starts with.
pub(crate) fn logfmt(mut rest: &[u8]) -> impl Iterator<Item = Field<'_>> {
    std::iter::from_fn(move || {
        rest = rest.trim_ascii_start();
        let length = rest.iter().position(|&byte| !crate::text::is_name_byte(byte))?;
        let (key, after) = rest.split_at(length);
        let value;
        (value, rest) = match after {
            _ if key.is_empty() => return None,
            [b'=', b'"', text @ ..] => {
                closing_quote(text).map_or((text, &[][..]), |end| (&text[..end], &text[end + 1..]))
            }
            [b'=', text @ ..] => text.split_at(text.iter().position(|&byte| byte == b' ').unwrap_or(text.len())),
            _ => return None,
        };
        Some((key, value))
    })
}

/// How much of `line` was looked at to read the value that ends at `end`, where that is sure.
pub(super) fn settled_at(format: Format, line: &[u8], end: usize) -> Option<usize> {
    let at = match (format, line.get(end..).filter(|_| end > 0)?) {
        (Format::Json, [b'"', b',', b'"', ..]) => end + 3,
        (Format::Json, [b',', ..]) | (Format::Logfmt, [b' ', ..]) => end + 1,
        (Format::Logfmt, [b'"', b' ', ..]) => end + 2,
        _ => return None,
    };
    Some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs<'a>(fields: impl Iterator<Item = Field<'a>>) -> Vec<String> {
        fields.map(|(key, value)| format!("{}={}", crate::text::decode(key), crate::text::decode(value))).collect()
    }

    #[test]
    fn json_that_lost_escapes_and_its_end_is_still_read() {
        let record = br#"{"level":"error","msg":"Get "https://a\": no","n": 5,"in":{"k":"cut sh"#;
        assert_eq!(pairs(json(record)), ["level=error", r#"msg=Get "https://a\": no"#, "n=5", "k=cut sh"]);
    }

    #[test]
    fn logfmt_stops_at_free_text() {
        assert_eq!(pairs(logfmt(br#"a=1 b="x \"y\"" free c=2"#)), ["a=1", r#"b=x \"y\""#]);
    }
}
