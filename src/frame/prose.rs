//! Tells a person's words from a program's, and a person's guess from what they quote.

use std::borrow::Cow;

use super::section::Context;

const OPENING: usize = 160;
static ENDS_WORD: [bool; 256] = crate::text::byte_set(b" ,:!?", false);

/// Words that people write and programs seldom do.
const PERSONAL_WORDS: [&str; 22] = [
    "I", "I'm", "I've", "Im", "i", "my", "My", "we", "We", "our", "Here", "here", "Hi", "Hello", "Thanks", "thanks",
    "logs", "Logs", "anyone", "me", "seems", "below",
];
/// Chat has no capitals, so there the first word has to tell.
const CHAT_OPENINGS: [&str; 12] = ["i", "i'm", "i've", "im", "we", "we're", "my", "our", "hi", "hey", "anyone", "fyi"];
const LINKING_WORDS: [&str; 14] =
    ["the", "is", "are", "was", "a", "and", "but", "it", "this", "that", "with", "of", "to", "in"];

/// What follows these was not seen in a log: it is a guess, a denial or a memory.
const HEDGES: [&str; 42] = [
    "maybe",
    "perhaps",
    "probably",
    "possibly",
    "presumably",
    "might be",
    "could be",
    "could it",
    "could this",
    "could that",
    "can it be",
    "is it",
    "is this",
    "sounds like",
    "smells like",
    "reminds me",
    "i think",
    "we think",
    "i thought",
    "we thought",
    "thinks",
    "i guess",
    "my guess",
    "i bet",
    "i suspect",
    "we suspect",
    "suspects",
    "i assume",
    "i wonder",
    "wondering if",
    "not sure if",
    "ruled out",
    "don't see",
    "do not see",
    "didn't see",
    "not seeing",
    "no sign of",
    "it's not",
    "last time",
    "last week",
    "last month",
    "last year",
];
/// These go back to what was seen, even in the middle of a guess.
const REPORTS: [&str; 16] = [
    "because",
    "since",
    "but",
    "why",
    "i get",
    "we get",
    "i see",
    "we see",
    "getting",
    "shows",
    "says",
    "prints",
    "fails with",
    "logs:",
    "line is",
    "error is",
];

/// Inlined, so that the compiler can go by the word's length.
#[inline(always)]
fn is_among<const COUNT: usize>(word: &[u8], words: &[&str; COUNT]) -> bool {
    words.iter().any(|known| known.as_bytes() == word)
}

pub(super) fn is_prose(line: &str, context: Context) -> bool {
    // A person's line shows itself early, and a program's can be very long.
    let opening = &line.as_bytes()[..crate::text::floor_boundary(line.as_bytes(), OPENING)];
    let words = || opening.split(|&byte| ENDS_WORD[usize::from(byte)]).filter(|word| !word.is_empty());
    let Some(first) = words().next().filter(|_| line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '@')) else {
        return false;
    };
    let is_in_ticket = context.has_seen_prose && !context.is_fenced;
    let opens_with_guess = || {
        let opens = |hedge: &&str| {
            hedge.as_bytes()[0] == first[0].to_ascii_lowercase()
                && line.get(..hedge.len() + 1).is_some_and(|start| start.trim_end().eq_ignore_ascii_case(hedge))
        };
        // Programs guess too, but they speak to their user.
        (is_in_ticket || line.ends_with('?'))
            && HEDGES.iter().any(opens)
            && !words().any(|word| matches!(word, b"you" | b"your"))
    };
    let is_sentence = || {
        memchr::memchr2(b'=', b'"', line.as_bytes()).is_none()
            && !line.contains(": ")
            && words().filter(|word| is_among(word, &LINKING_WORDS)).nth(1).is_some()
    };
    let sounds_personal = match first[0].is_ascii_uppercase() {
        true => words().any(|word| is_among(word, &PERSONAL_WORDS)) || (context.has_seen_prose && is_sentence()),
        false => {
            !context.is_fenced
                && line[first.len()..].starts_with([' ', ','])
                && (is_among(first, &CHAT_OPENINGS) || first[0] == b'@')
        }
    };
    (sounds_personal || opens_with_guess()) && words().nth(2).is_some() && !crate::scan::sounds_like_error(first)
}

/// Where the first of `phrases` starts and ends in `text`, as whole words.
fn find_phrase(text: &str, phrases: &[&str]) -> Option<(usize, usize)> {
    let in_word = |c: char| c.is_alphanumeric() || c == '-';
    let find = |phrase: &&str| {
        let mut spans = text.match_indices(*phrase).map(|(at, _)| (at, at + phrase.len()));
        spans.find(|&(start, end)| !text[..start].ends_with(in_word) && !text[end..].starts_with(in_word))
    };
    phrases.iter().filter_map(find).min()
}

/// `prose`, with an ellipsis for each guess. A guess lasts to the end of its sentence, or until something seen is reported.
pub(crate) fn without_guesses(prose: &str) -> Cow<'_, str> {
    let (lower, mut kept, mut from) = (prose.to_ascii_lowercase(), String::new(), 0);
    while let Some((_, hedge_end)) = find_phrase(&lower[from..], &HEDGES) {
        let guess = &lower[from + hedge_end..];
        let sentence = [". ", "? ", "! "].iter().filter_map(|end| guess.find(end)).min().unwrap_or(guess.len());
        kept.extend([&prose[from..from + hedge_end], " … "]);
        from += hedge_end + find_phrase(&guess[..sentence], &REPORTS).map_or(sentence, |(start, _)| start);
    }
    if kept.is_empty() { prose.into() } else { (kept + &prose[from..]).into() }
}
