//! Parses JSON within bounds, and cuts a long list on one line into its items.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::tree::Value;

/// A parsed value takes up to a few hundred bytes, however short its text.
const MOST_VALUES: usize = 1_000_000;

/// The error names the limit that the text is past, if that is what is wrong with it.
pub(super) fn parse(text: &str) -> Result<Value<'_>, Option<&'static str>> {
    if text.len() > MOST_VALUES && memchr::memchr3_iter(b'{', b'[', b',', text.as_bytes()).count() > MOST_VALUES {
        return Err(Some("has more than the limit of 1,000,000 values for JSON"));
    }
    serde_json::from_str(text).map_err(|error| {
        error
            .to_string()
            .starts_with("recursion limit")
            .then_some("is nested deeper than the limit of 128 levels for JSON")
    })
}

/// The items of an array, or of an object's `items`. Where the list breaks off, all the rest is its last item.
pub(super) struct Items<'a> {
    /// The list's own kind, if it stands before the items.
    pub kind: Option<&'a str>,
    rest: &'a str,
}

impl<'a> Items<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let (mut rest, mut kind) = (text.trim_start(), None);
        while !rest.starts_with('[') {
            let (key, after) = split_value(rest.strip_prefix(['{', ','])?)?;
            rest = after.strip_prefix(':')?.trim_start();
            if key != "\"items\"" || !rest.starts_with('[') {
                let (value, after) = split_value(rest)?;
                (kind, rest) = (if key == "\"kind\"" { Some(value) } else { kind }, after);
            }
        }
        Some(Self { kind, rest: rest[1..].trim_start() })
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() || self.rest.starts_with(']') {
            // The list's own fields may follow, which tell nothing. Other text might.
            let after = std::mem::take(&mut self.rest).get(1..)?;
            return Some(after).filter(|after| !after.is_empty() && !after.ends_with('}'));
        }
        let (item, after) = split_value(self.rest).unwrap_or((self.rest, ""));
        self.rest = after.strip_prefix(',').unwrap_or(after);
        Some(item)
    }
}

/// The value that `text` starts with, and what follows it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    text.split_at_checked(values.byte_offset()).map(|(value, rest)| (value.trim_start(), rest.trim_start()))
}
