//! What can be told of a pattern without compiling it.

use std::cmp::Reverse;

use regex_syntax::hir::{Class, Hir, HirKind};

const SHORTEST: usize = 3;
/// Looking for more words than this takes longer than running a compiled pattern.
const MOST_ALTERNATIVES: usize = 6;
const MOST_NEEDS: usize = 3;

/// Lower-case words, of which every match holds one.
pub(crate) type Need = Vec<String>;

pub(crate) fn has_digit(need: &Need) -> bool {
    need.iter().any(|word| word.bytes().any(|byte| byte.is_ascii_digit()))
}

/// The pattern's most telling needs, less those that a text with one of `anchors` meets anyway. Only the last may have digits.
pub(super) fn needs(pattern: &Hir, anchors: &[String]) -> Vec<Need> {
    let is_implied =
        |need: &Need| !anchors.is_empty() && anchors.iter().all(|anchor| need.iter().any(|word| anchor.contains(word)));
    let mut needs = all_needs(pattern, |byte| byte.is_ascii_digit() || !byte.is_ascii());
    needs.retain(|need| !is_implied(need));
    needs.sort_by_key(|need| Reverse(worth(need)));
    needs.truncate(MOST_NEEDS);
    needs.extend(all_needs(pattern, |byte| !byte.is_ascii()).into_iter().filter(has_digit).max_by_key(worth));
    needs
}

fn worth(need: &Need) -> usize {
    need.iter().map(String::len).min().unwrap_or(0) * MOST_ALTERNATIVES / need.len().max(1)
}

fn all_needs(pattern: &Hir, ends_word: fn(&u8) -> bool) -> Vec<Need> {
    let all_needs = |part| all_needs(part, ends_word);
    match pattern.kind() {
        HirKind::Literal(literal) => literal
            .0
            .split(ends_word)
            .filter(|word| word.len() >= SHORTEST)
            .map(|word| vec![String::from_utf8_lossy(word).to_ascii_lowercase()])
            .collect(),
        HirKind::Capture(capture) => all_needs(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => all_needs(&repetition.sub),
        HirKind::Concat(parts) => parts.iter().flat_map(all_needs).collect(),
        HirKind::Alternation(branches) => {
            let of_each: Option<Vec<_>> =
                branches.iter().map(|branch| all_needs(branch).into_iter().max_by_key(worth)).collect();
            of_each.map(|needs| needs.concat()).filter(|need| need.len() <= MOST_ALTERNATIVES).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Whether changing one digit of a text into another can change what the pattern finds in it.
pub(super) fn reads_digits(pattern: &Hir) -> bool {
    let splits = |holds: &dyn Fn(u8) -> bool| (b'1'..=b'9').any(|digit| holds(digit) != holds(b'0'));
    match pattern.kind() {
        HirKind::Literal(literal) => literal.0.iter().any(u8::is_ascii_digit),
        HirKind::Class(Class::Bytes(class)) => {
            splits(&|digit| class.iter().any(|range| (range.start()..=range.end()).contains(&digit)))
        }
        HirKind::Class(Class::Unicode(class)) => {
            splits(&|digit| class.iter().any(|range| (range.start()..=range.end()).contains(&digit.into())))
        }
        kind => kind.subs().iter().any(reads_digits),
    }
}

#[cfg(test)]
mod tests {
    use crate::signature::format::PatternSpec;

    #[test]
    fn needs_leave_out_optional_parts_and_the_anchor_and_have_digits_only_last() {
        let mut pattern = PatternSpec::new(r"Exit 137 (?:maybe )?\S+ (?:read|write) \S+ was out of all its memory");
        pattern.prepare_anchored().unwrap();
        assert_eq!(pattern.needs, [vec!["exit "], vec!["read", "write"], vec!["exit 137 "]]);
    }

    #[test]
    fn only_a_pattern_that_tells_digits_apart_reads_them() {
        for (source, reads) in
            [(r"code \d+ [^\s]{2,5} [0-9a-f]", false), ("x509", true), ("[1-9]", true), ("[^0]", true)]
        {
            let mut pattern = PatternSpec::new(source);
            pattern.prepare().unwrap();
            assert_eq!(pattern.reads_digits, reads, "{source}");
        }
    }
}
