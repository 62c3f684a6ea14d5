//! Keeps untrusted text from acting on whatever shows it.

/// `text` with each control character, other than a newline or tab, made visible. That includes the ones that reorder text.
pub(crate) fn printable(text: &str) -> String {
    if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let replace = |c: char| match c {
        '\n' | '\t' => c,
        // Unicode has a picture for each C0 control.
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(c)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f'..='\u{9f}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => c,
    };
    text.chars().map(replace).collect()
}

pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// Capitalises a title that starts with a placeholder's fallback, such as "the driver".
pub(crate) fn sentence(mut title: String) -> String {
    if ["the ", "a ", "an ", "its "].iter().any(|article| title.starts_with(article)) {
        title[..1].make_ascii_uppercase();
    }
    title
}
