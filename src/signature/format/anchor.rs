//! Finds literals of which every match of a pattern must hold one.

use regex_syntax::hir::{Class, Hir, HirKind};

pub(super) const SHORTEST: usize = 5;
/// From this length on, the prefilter needs no gram that reaches past the literal.
const WHOLE: usize = 7;
/// From this length on, the prefilter can use its long grams, which are seldom found by chance.
const FAST: usize = 11;
/// Beyond this, more length is worth less than fewer alternatives.
const LONG_ENOUGH: usize = 28;
const MOST_ALTERNATIVES: usize = 16;

/// These stand in so many lines that an anchor inside one would send most of those to its pattern for nothing.
const COMMON: [&str; 9] = [
    ": connect: connection refused",
    ": i/o timeout",
    ": context deadline exceeded",
    ": no such file or directory",
    ": get \"https://",
    ": failed to ",
    ": rpc error: code = ",
    " is forbidden: user ",
    "\": dial tcp ",
];

type Literals = Vec<String>;

/// Lower-case anchors, or none where some way through the pattern has no literal that is long enough.
pub(super) fn anchors(pattern: &Hir) -> Literals {
    let mut anchors = required(pattern).filter(|literals| shortest(literals) >= SHORTEST).unwrap_or_default();
    anchors.sort();
    anchors.dedup();
    anchors
}

fn shortest(literals: &[String]) -> usize {
    literals.iter().map(String::len).min().unwrap_or(0)
}

fn worth(literals: &Literals) -> (bool, bool, bool, bool, isize) {
    let length = shortest(literals);
    (
        length >= SHORTEST,
        length >= WHOLE,
        !literals.iter().any(|literal| COMMON.iter().any(|common| common.contains(literal))),
        length >= FAST,
        length.min(LONG_ENOUGH) as isize - 2 * literals.len() as isize,
    )
}

fn required(pattern: &Hir) -> Option<Literals> {
    match pattern.kind() {
        HirKind::Capture(capture) => required(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => required(&repetition.sub),
        HirKind::Alternation(branches) => {
            branches.iter().map(required).collect::<Option<Vec<_>>>().map(|sets| sets.concat())
        }
        HirKind::Concat(parts) => {
            let mut candidates: Vec<_> = parts.iter().filter_map(required).collect();
            for start in 0..parts.len() {
                let runs = parts[start..].iter().scan(vec![String::new()], |run, part| {
                    *run = product(run, &exact(part)?)?;
                    Some(run.clone())
                });
                candidates.extend(runs);
            }
            candidates.into_iter().max_by_key(worth)
        }
        _ => exact(pattern),
    }
}

/// Every string that `pattern` matches, where they are few.
fn exact(pattern: &Hir) -> Option<Literals> {
    let mut literals = match pattern.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![String::new()],
        HirKind::Literal(literal) => vec![std::str::from_utf8(&literal.0).ok()?.to_ascii_lowercase()],
        HirKind::Class(Class::Bytes(class)) => {
            let bytes: Vec<u8> = class.iter().flat_map(|range| range.start()..=range.end()).take(5).collect();
            (bytes.len() < 5 && bytes.is_ascii())
                .then(|| bytes.iter().map(|byte| char::from(byte.to_ascii_lowercase()).into()).collect())?
        }
        HirKind::Class(Class::Unicode(class)) => return exact(&Hir::class(Class::Bytes(class.to_byte_class()?))),
        HirKind::Capture(capture) => exact(&capture.sub)?,
        HirKind::Repetition(repetition) if repetition.min == 0 && repetition.max == Some(1) => {
            [exact(&repetition.sub)?, vec![String::new()]].concat()
        }
        HirKind::Repetition(_) => return None,
        HirKind::Alternation(branches) => branches.iter().map(exact).collect::<Option<Vec<_>>>()?.concat(),
        HirKind::Concat(parts) => {
            parts.iter().try_fold(vec![String::new()], |run, part| product(&run, &exact(part)?))?
        }
    };
    literals.sort();
    literals.dedup();
    Some(literals)
}

fn product(heads: &[String], tails: &[String]) -> Option<Literals> {
    (heads.len() * tails.len() <= MOST_ALTERNATIVES)
        .then(|| heads.iter().flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}"))).collect())
}

#[cfg(test)]
mod tests {
    use crate::signature::format::PatternSpec;

    fn anchors(pattern: &str) -> Vec<String> {
        let mut pattern = PatternSpec::new(pattern);
        pattern.prepare().unwrap();
        pattern.anchors
    }

    #[test]
    fn the_best_required_literal_is_chosen() {
        assert_eq!(anchors(r#"volume "\S+" Is Already Attached"#), ["\" is already attached"]);
        assert_eq!(anchors("(?:read|write) error"), ["read error", "write error"]);
        assert_eq!(anchors("(?:an optional long preamble )?x509: bad"), ["x509: bad"]);
        assert_eq!(anchors("probing .* connection refused"), ["probing "]);
    }

    #[test]
    fn one_branch_without_a_literal_leaves_no_anchor() {
        assert!(anchors(r"a long enough literal|\d+").is_empty());
    }
}
