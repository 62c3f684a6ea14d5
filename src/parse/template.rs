//! Reduces a message to what its repeats have in common.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;

use super::{Format, fields};
use crate::text::{decode, first_nearby_in, is_name_byte};

/// Messages that agree this far are one template.
const BYTES_COMPARED: usize = 240;

/// The parts of a record that say what happened: for a structured one, its message and error fields.
fn gist(format: Format, message: &[u8]) -> [&[u8]; 2] {
    let mut parts: [Option<&[u8]>; 2] = [None, None];
    let mut note = |(key, value): (&[u8], _)| {
        match key {
            b"msg" | b"message" | b"@message" | b"M" | b"event" => parts[0] = parts[0].or(Some(value)),
            b"err" | b"error" => parts[1] = parts[1].or(Some(value)),
            _ => {}
        }
        parts.iter().all(Option::is_some)
    };
    let _ = match format {
        Format::Json => fields::json(message).any(&mut note),
        Format::Logfmt => fields::logfmt(message).any(&mut note),
        _ => false,
    };
    match parts {
        [None, None] => {
            // klog puts a value of several lines below its `key=<`.
            let first = first_line(message);
            let value = message.get(first.len() + 1..).filter(|_| first.ends_with(b"=<"));
            [first, value.map(first_line).unwrap_or_default()]
        }
        _ => parts.map(Option::unwrap_or_default),
    }
}

fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(b'\n', text).unwrap_or(text.len())]
}

/// Calls `emit` with the text between variable words, and with `None` for each of those. A word with a digit in it is variable.
fn split_variables(text: &[u8], mut emit: impl FnMut(Option<&[u8]>)) {
    let in_word = |byte: &u8| is_name_byte(*byte);
    let (mut rest, mut budget) = (text, BYTES_COMPARED);
    loop {
        let window = &rest[..rest.len().min(budget)];
        let Some(digit) = first_nearby_in(window, b'0', 10) else { return emit(Some(window)) };
        let start = rest[..digit].iter().rposition(|byte| !in_word(byte)).map_or(0, |at| at + 1);
        emit(Some(&rest[..start]));
        emit(None);
        budget = budget.saturating_sub(start + 1);
        rest = &rest[digit + rest[digit..].iter().take_while(|byte| in_word(byte)).count()..];
    }
}

pub(crate) fn hash(format: Format, message: &[u8]) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for part in gist(format, message) {
        split_variables(part, |fixed| hasher.write(fixed.unwrap_or_default()));
    }
    hasher.finish()
}

/// The template in words. `prepare` sees each part before its variable words are taken out.
pub(crate) fn text(format: Format, message: &[u8], prepare: impl Fn(&str) -> String) -> String {
    let parts = gist(format, message).into_iter().filter(|part| !part.is_empty()).map(|part| {
        let mut out = Vec::new();
        split_variables(prepare(&decode(part)).as_bytes(), |fixed| out.extend_from_slice(fixed.unwrap_or(b"<*>")));
        decode(out.trim_ascii()).into_owned()
    });
    parts.collect::<Vec<_>>().join(": ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_share_a_template_and_other_messages_do_not() {
        let of = |line: &str| hash(Format::Json, line.as_bytes());
        let first = r#"{"ts":1,"msg":"sync of web-7d9 failed","error":"took 12ms"}"#;
        assert_eq!(of(first), of(r#"{"ts":2,"msg":"sync of cart-55f81 failed","error":"took 1.5s"}"#));
        assert_ne!(of(first), of(r#"{"ts":1,"msg":"sync of web-7d9 failed","error":"no room"}"#));
        assert_eq!(text(Format::Json, first.as_bytes(), str::to_owned), "sync of <*> failed: took <*>");
    }
}
