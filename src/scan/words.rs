//! Tells whether a line that names no level sounds like an error.

use std::cell::Cell;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

const WORDS: [&str; 17] = [
    "error",
    "failed",
    "failure",
    "fatal",
    "panic",
    "exception",
    "denied",
    "refused",
    "unable to",
    "cannot ",
    "could not",
    "couldn't",
    "can't ",
    "timed out",
    "not found",
    "invalid",
    "no such ",
];

/// The vector search does not fold case, so each word is listed as it is, capitalised and in capitals.
static SEARCHER: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
    let spellings =
        WORDS.iter().flat_map(|word| [(*word).to_owned(), word[..1].to_uppercase() + &word[1..], word.to_uppercase()]);
    crate::text::word_searcher(spellings)
});

pub(crate) fn sounds_like_error(text: &[u8]) -> bool {
    has_error_word(text, |byte| byte == b'0')
}

/// `None` where it depends on whether some number is zero.
pub(crate) fn sounds_like_error_whatever_its_digits(text: &[u8]) -> Option<bool> {
    let has_asked = Cell::new(false);
    let is_zero = |byte: u8| {
        has_asked.set(has_asked.get() || byte.is_ascii_digit());
        byte.is_ascii_digit()
    };
    let is_sure_to = has_error_word(text, is_zero);
    (is_sure_to || !has_asked.get()).then_some(is_sure_to)
}

fn has_error_word(text: &[u8], is_zero: impl Fn(u8) -> bool) -> bool {
    SEARCHER.iter().flat_map(|searcher| searcher.find_iter(text)).any(|found| {
        let (before, after) = (&text[..found.start()], &text[found.end()..]);
        // Flags, paths and identifiers (--fail-on-error, errors.go, error_count), and empty fields (error=<nil>), report nothing.
        let in_identifier = matches!(before.last(), Some(b'-' | b'_' | b'/' | b'.'))
            || matches!(after, [b'_' | b'-' | b'/' | b's', ..] | [b'.', b'a'..=b'z', ..]);
        let value = &after[after.iter().take_while(|byte| matches!(byte, b'"' | b':' | b'=' | b' ')).count()..];
        let is_empty_field = || {
            value.len() < after.len()
                && (crate::text::starts_with_any(value, &["<nil>", "null", "nil", "false", ",", "}"])
                    || value.first().is_some_and(|&byte| is_zero(byte)))
        };
        let is_none = || match *before {
            [.., b'n', b'o', b' '] => true,
            [count, b' '] | [.., b' ' | b'(', count, b' '] => is_zero(count),
            _ => false,
        };
        !in_identifier && !is_empty_field() && !is_none()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn error_words_count_only_where_they_report_something() {
        for line in [
            "Unable to open the store",
            "java.io.IOException: gone",
            "sync FAILED",
            "db 09:00:01.10 ERROR ==> no room",
            "job 10 failed",
        ] {
            assert!(sounds_like_error(line.as_bytes()), "{line}");
        }
        for line in [
            "flag --exit-on-error is set",
            "GET /errors.html 200",
            "done, error=<nil>",
            "12 passed, 0 failed",
            "Status{Error:,}",
        ] {
            assert!(!sounds_like_error(line.as_bytes()), "{line}");
        }
    }
}
