//! Rewrites a pattern into one that the regex library compiles sooner and runs far faster.

use regex_syntax::hir::{
    Capture, Class, ClassBytes, ClassBytesRange, ClassUnicode, ClassUnicodeRange, Hir, HirKind, Repetition,
};

/// A repeat such as `.{0,300}` multiplies the states of an automaton, so from this bound on it is lifted.
const COSTLY_BOUND: u32 = 30;

/// A pattern for lower-case text, whose literals are thus plain ones, and without costly bounds.
pub(super) struct Rewritten {
    pub pattern: Hir,
    /// It matches wherever the original does. A match up to this length keeps every bound, and so is the original's own.
    pub exact_up_to: usize,
}

/// `None` where a part of the pattern, such as `(?-i:Error)`, tells the cases apart.
pub(super) fn rewrite(source: &str) -> Option<Rewritten> {
    // Parsing makes a class of each letter whose case it ignores, which is slow. Without flags and letters in classes, it need not.
    let has_flags = source.split("(?").skip(1).any(|group| !group.starts_with([':', 'P', '<']));
    (!has_flags).then(|| rewrite_as(source, false)).flatten().or_else(|| rewrite_as(source, true))
}

fn rewrite_as(source: &str, is_folded: bool) -> Option<Rewritten> {
    let mut parser = regex_syntax::ParserBuilder::new();
    parser.unicode(false).utf8(false).case_insensitive(is_folded).dot_matches_new_line(true);
    let pattern = parser.build().parse(source).ok()?;
    let (shortest, mut slack) = (pattern.properties().minimum_len()?, usize::MAX);
    let pattern = lower(pattern, is_folded, &mut slack)?;
    Some(Rewritten { pattern, exact_up_to: shortest.saturating_add(slack) })
}

/// `slack` becomes the fewest extra repeats that any lifted bound allowed.
fn lower(pattern: Hir, is_folded: bool, slack: &mut usize) -> Option<Hir> {
    let mut each =
        |parts: Vec<Hir>| parts.into_iter().map(|part| lower(part, is_folded, slack)).collect::<Option<Vec<_>>>();
    Some(match pattern.into_kind() {
        HirKind::Empty => Hir::empty(),
        HirKind::Look(look) => Hir::look(look),
        // Where case is ignored, the parser has made a class of each letter.
        HirKind::Literal(literal) if is_folded && literal.0.iter().any(u8::is_ascii_alphabetic) => return None,
        HirKind::Literal(literal) => Hir::literal(literal.0.to_ascii_lowercase()),
        HirKind::Class(Class::Bytes(class)) => lower_class(class)?,
        HirKind::Class(Class::Unicode(class)) => lower_class(class.to_byte_class()?)?,
        HirKind::Concat(parts) => Hir::concat(each(parts)?),
        HirKind::Alternation(branches) => Hir::alternation(each(branches)?),
        HirKind::Capture(capture) => {
            Hir::capture(Capture { sub: Box::new(lower(*capture.sub, is_folded, slack)?), ..capture })
        }
        HirKind::Repetition(mut repetition) => {
            let is_of_one_byte = matches!(repetition.sub.kind(), HirKind::Class(_));
            if let Some(most) = repetition.max.take_if(|most| is_of_one_byte && *most - repetition.min >= COSTLY_BOUND)
            {
                *slack = (*slack).min((most - repetition.min) as usize);
            }
            Hir::repetition(Repetition { sub: Box::new(lower(*repetition.sub, is_folded, slack)?), ..repetition })
        }
    })
}

fn lower_class(mut class: ClassBytes) -> Option<Hir> {
    let mut both_cases = class.clone();
    both_cases.case_fold_simple();
    if both_cases != class {
        return None;
    }
    // Taking the capitals out of a wide class such as `.` would only split it.
    if class.iter().map(ClassBytesRange::len).sum::<usize>() < 26 {
        class.difference(&ClassBytes::new([ClassBytesRange::new(b'A', b'Z')]));
    }
    Some(Hir::class(Class::Bytes(class)))
}

/// `pattern`, a rewritten one, with any digit allowed wherever one is.
pub(super) fn blind_to_digits(pattern: Hir) -> Hir {
    let digits = || ClassBytes::new([ClassBytesRange::new(b'0', b'9')]);
    let each = |parts: Vec<Hir>| parts.into_iter().map(blind_to_digits).collect();
    let byte =
        |&byte: &u8| if byte.is_ascii_digit() { Hir::class(Class::Bytes(digits())) } else { Hir::literal([byte]) };
    let widened = |mut class: ClassBytes| {
        if class.iter().any(|range| range.start() <= b'9' && range.end() >= b'0') {
            class.union(&digits());
        }
        Hir::class(Class::Bytes(class))
    };
    match pattern.into_kind() {
        HirKind::Empty => Hir::empty(),
        HirKind::Look(look) => Hir::look(look),
        HirKind::Literal(literal) => Hir::concat(literal.0.iter().map(byte).collect()),
        HirKind::Class(Class::Bytes(class)) => widened(class),
        // Joining branches of one character each makes such a class.
        HirKind::Class(Class::Unicode(mut class)) => {
            class.union(&ClassUnicode::new([ClassUnicodeRange::new('0', '9')]));
            Hir::class(Class::Unicode(class))
        }
        HirKind::Concat(parts) => Hir::concat(each(parts)),
        HirKind::Alternation(branches) => Hir::alternation(each(branches)),
        HirKind::Capture(capture) => blind_to_digits(*capture.sub),
        HirKind::Repetition(repetition) => {
            Hir::repetition(Repetition { sub: Box::new(blind_to_digits(*repetition.sub)), ..repetition })
        }
    }
}
