//! A pattern that is compiled when first needed: most runs use a handful of the thousands there are.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex::bytes::{Regex, RegexBuilder};

use super::captures::Captures;
use super::engine::Engine;
use super::format::{PatternSpec, has_digit};
use super::rewrite::{blind_to_digits, rewrite};
use crate::scan::Lowered;
use crate::text::{decode, shorten};

const LONGEST_CAPTURE: usize = 400;

/// A text to search, as it stands and in lower case.
pub(crate) struct Haystack<'a> {
    pub raw: &'a [u8],
    pub lowered: &'a Lowered,
    /// Set by any search whose result might have been another with other digits in the text.
    pub were_digits_read: Cell<bool>,
    /// Where it is kept: the parts whose digits may have had a say.
    pub trace: Option<RefCell<Vec<Range<usize>>>>,
    /// Takes no short cut: the reference that the fast way is tested against.
    pub is_exhaustive: bool,
}

#[derive(Debug)]
pub(crate) struct Pattern {
    pub spec: PatternSpec,
    /// For its needs; or, if it is a literal, for that.
    finders: OnceLock<Box<[Box<[Finder<'static>]>]>>,
    /// The [rewritten](rewrite) pattern, and the longest match that it can be trusted with.
    fast: OnceLock<Option<Box<(Engine, usize)>>>,
    /// It matches wherever the pattern would, with any digits.
    blind: OnceLock<Option<Box<Engine>>>,
    plain: OnceLock<Box<Result<Regex, regex::Error>>>,
    capture_names: OnceLock<Box<[String]>>,
}

impl From<PatternSpec> for Pattern {
    fn from(spec: PatternSpec) -> Self {
        Self {
            spec,
            finders: OnceLock::new(),
            fast: OnceLock::new(),
            blind: OnceLock::new(),
            plain: OnceLock::new(),
            capture_names: OnceLock::new(),
        }
    }
}

pub(super) fn patterns(specs: Vec<PatternSpec>) -> Vec<Pattern> {
    specs.into_iter().map(Pattern::from).collect()
}

/// For a text that is searched only once, such as a name.
pub(super) fn any_matches(patterns: &[Pattern], raw: &[u8]) -> bool {
    !patterns.is_empty() && Haystack::new(raw, &Lowered::of(raw)).has_any(patterns)
}

impl<'a> Haystack<'a> {
    pub fn new(raw: &'a [u8], lowered: &'a Lowered) -> Self {
        Self { raw, lowered, were_digits_read: Cell::new(false), trace: None, is_exhaustive: false }
    }

    pub fn note(&self, part: Range<usize>) {
        self.trace.iter().for_each(|trace| trace.borrow_mut().push(part.clone()));
    }

    /// Notes wherever `text` stands, which was taken from this. If it was changed on the way, it could be from anywhere.
    pub fn note_text(&self, text: &[u8]) {
        if self.trace.is_some() {
            // They may overlap.
            let starts = || memchr::memchr_iter(text.first().copied().unwrap_or_default(), self.raw);
            let places = || starts().filter(|&at| self.raw[at..].starts_with(text));
            match places().next() {
                Some(_) => places().for_each(|at| self.note(at..at + text.len())),
                None => self.note(0..self.raw.len()),
            }
        }
    }

    pub fn has_any(&self, patterns: &[Pattern]) -> bool {
        patterns.iter().any(|pattern| pattern.is_match(self))
    }
}

impl Pattern {
    /// The syntax was checked on loading, so only a pattern that is too large has an error.
    pub fn error(&self) -> Option<String> {
        self.plain().as_ref().err().map(ToString::to_string)
    }

    fn plain(&self) -> &Result<Regex, regex::Error> {
        self.plain.get_or_init(|| {
            Box::new(
                RegexBuilder::new(&self.spec.source)
                    .unicode(false)
                    .case_insensitive(true)
                    .dot_matches_new_line(true)
                    .build(),
            )
        })
    }

    fn fast(&self) -> Option<&(Engine, usize)> {
        let build = || {
            let rewritten = rewrite(&self.spec.source)?;
            Some(Box::new((Engine::new(rewritten.pattern)?, rewritten.exact_up_to)))
        };
        self.fast.get_or_init(build).as_deref()
    }

    fn finders(&self) -> &[Box<[Finder<'static>]>] {
        self.finders.get_or_init(|| {
            let needs = if self.spec.is_literal { std::slice::from_ref(&self.spec.anchors) } else { &self.spec.needs };
            needs.iter().map(|words| words.iter().map(|word| Finder::new(word).into_owned()).collect()).collect()
        })
    }

    /// This saves compiling or running a pattern that cannot match.
    fn may_match(&self, text: &Haystack<'_>) -> bool {
        let is_met = |words: &[Finder<'_>]| words.iter().any(|word| text.lowered.find(word).is_some());
        let needs = if self.spec.is_literal || text.is_exhaustive { &[] } else { self.finders() };
        let unmet = needs.iter().position(|words| !is_met(words));
        // A need without digits is unmet whatever the text's are.
        if self.spec.reads_digits && unmet.is_none_or(|need| has_digit(&self.spec.needs[need])) {
            text.were_digits_read.set(true);
            if text.trace.is_some() {
                self.note_reach(text);
            }
        }
        unmet.is_none()
    }

    /// Notes the part of `text` that any match could lie in, whatever its digits.
    #[cold]
    fn note_reach(&self, text: &Haystack<'_>) {
        let build = || Engine::new(blind_to_digits(rewrite(&self.spec.source)?.pattern)).map(Box::new);
        let reach = match self.blind.get_or_init(build) {
            Some(blind) => blind.reach(text.lowered.bytes()),
            None => Some(0..text.raw.len()),
        };
        reach.into_iter().for_each(|reach| text.note(reach));
    }

    /// The first match, with the engine that found it if that was not the plain one.
    fn search(&self, text: &Haystack<'_>) -> Option<(Range<usize>, Option<&Engine>)> {
        let lowered = text.lowered.bytes();
        if self.spec.is_literal {
            let literal = &self.finders()[0][0];
            return text.lowered.find(literal).map(|at| (at..at + literal.needle().len(), None));
        }
        if let Some((engine, exact_up_to)) = self.fast() {
            let found = engine.find(lowered)?;
            if found.len() <= *exact_up_to {
                return Some((found, Some(engine)));
            }
        }
        Some((self.plain().as_ref().ok()?.find(text.raw)?.range(), None))
    }

    pub fn is_match(&self, text: &Haystack<'_>) -> bool {
        self.may_match(text)
            && match (!self.spec.is_literal).then(|| self.fast()).flatten() {
                Some((engine, exact_up_to)) if text.raw.len() <= *exact_up_to => engine.is_match(text.lowered.bytes()),
                _ => self.search(text).is_some(),
            }
    }

    pub fn find(&self, text: &Haystack<'_>) -> Option<Range<usize>> {
        self.may_match(text).then(|| self.search(text)).flatten().map(|(found, _)| found)
    }

    /// The named groups of the first match, which may have been `found` before.
    fn each_group(
        &self,
        text: &Haystack<'_>,
        found: Option<Range<usize>>,
        mut take: impl FnMut(&str, Range<usize>),
    ) -> Option<()> {
        let known = found.zip(self.fast()).filter(|(found, (_, exact_up_to))| found.len() <= *exact_up_to);
        let known = known.map(|(found, (engine, _))| (found, Some(engine)));
        match known.or_else(|| self.may_match(text).then(|| self.search(text))?)? {
            (found, Some(engine)) => {
                let groups = engine.groups(text.lowered.bytes(), found);
                let names = groups.group_info().pattern_names(groups.pattern()?);
                let named = names.zip(groups.iter()).filter_map(|(name, group)| name.zip(group));
                named.for_each(|(name, group)| take(name, group.range()));
            }
            (found, None) => {
                let regex = self.plain().as_ref().ok()?;
                let groups = regex.captures_at(text.raw, found.start)?;
                let named = regex.capture_names().zip(groups.iter()).filter_map(|(name, group)| name.zip(group));
                named.for_each(|(name, group)| take(name, group.range()));
            }
        }
        Some(())
    }

    /// Adds the named groups of the first match, where `captures` does not have them yet.
    pub fn capture(&self, text: &Haystack<'_>, captures: &mut Captures) {
        self.capture_in(text, None, captures);
    }

    /// Like [`Self::capture`], where the first match may have been `found` before.
    pub fn capture_in(&self, text: &Haystack<'_>, found: Option<Range<usize>>, captures: &mut Captures) {
        if self.capture_names().all(|name| captures.get(name).is_some()) {
            return;
        }
        self.each_group(text, found.filter(|_| !text.is_exhaustive), |name, group| {
            if !group.is_empty() {
                text.note(group.clone());
                captures.add(name, &shorten(&decode(&text.raw[group]), LONGEST_CAPTURE));
            }
        });
    }

    pub fn capture_names(&self) -> impl Iterator<Item = &str> {
        let name = |group: &str| Some(group.trim_start_matches('P').strip_prefix('<')?.split_once('>')?.0.to_owned());
        let names = self.capture_names.get_or_init(|| self.spec.source.split("(?").skip(1).filter_map(name).collect());
        names.iter().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signature::Database;

    fn assert_same_as_plain(pattern: &Pattern, sample: &str) {
        let (lowered, plain) = (Lowered::of(sample.as_bytes()), pattern.plain().as_ref().unwrap());
        let text = Haystack::new(sample.as_bytes(), &lowered);
        let expected = plain.captures(text.raw);
        let whole = expected.as_ref().map(|groups| groups.get_match().range());
        assert_eq!(pattern.is_match(&text), whole.is_some(), "{} in {sample}", pattern.spec.source);
        assert_eq!(pattern.find(&text), whole, "{} in {sample}", pattern.spec.source);
        let named = |name| Some((String::from(name), expected.as_ref()?.name(name)?.range()));
        let expected: Vec<_> = plain.capture_names().flatten().filter_map(named).collect();
        for found in [None, whole] {
            let mut groups = Vec::new();
            pattern.each_group(&text, found, |name, group| groups.push((name.to_owned(), group)));
            assert_eq!(groups, expected, "{} in {sample}", pattern.spec.source);
        }
    }

    #[test]
    fn bounds_and_case_hold_after_rewriting_on_either_engine() {
        for source in [
            "Start(?P<gap>.{2,40})end",
            "(?:x|start[^E]{0,35}?)end",
            "(?-i:S)tart(?P<rest>.*)",
            "(?-i:[^s])tart",
            "(?-i:Start)",
            r"\b[A-Z]+(?P<dash>-?)",
            r"(?P<word>\w+?)\b",
            "(?:t-{0,31})+end",
        ] {
            let mut spec = PatternSpec::new(source);
            spec.prepare().unwrap();
            let pattern = Pattern::from(spec);
            // The rounds last long enough for the engine to change.
            for (_round, gap) in (0..4).flat_map(|round| (0..45).map(move |gap| (round, gap))) {
                for start in ["Start", "start"] {
                    assert_same_as_plain(&pattern, &format!("{start}{}END end", "-".repeat(gap)));
                }
            }
        }
    }

    #[test]
    fn a_match_is_found_after_false_starts_and_in_a_text_too_long_to_backtrack_in() {
        for source in [r"\bopen (?P<path>\S+): gone", r"(?:open|read) (?P<path>\S+): gone"] {
            let mut spec = PatternSpec::new(source);
            spec.prepare().unwrap();
            let pattern = Pattern::from(spec);
            for length in [1, 200_000, 1] {
                assert_same_as_plain(&pattern, &format!("reopen a: gone, open b c, open {}: gone", "x".repeat(length)));
            }
        }
    }

    #[test]
    fn rewriting_changes_nothing_that_a_signature_finds_in_its_samples() {
        let database = Database::built_in().unwrap();
        for (signature, samples) in database.signatures().zip(database.0.samples()) {
            for pattern in signature.all_patterns() {
                samples
                    .matching
                    .iter()
                    .chain(&samples.no_match)
                    .for_each(|sample| assert_same_as_plain(pattern, sample));
            }
        }
    }
}
