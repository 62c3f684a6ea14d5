//! Runs a [rewritten](super::rewrite) pattern. Most are needed only a few times, so each starts on an engine that is quick
//! to build, and moves to one that is quick to run once that pays.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use regex_automata::nfa::thompson::backtrack::BoundedBacktracker;
use regex_automata::nfa::thompson::{self, Compiler};
use regex_automata::util::captures::Captures;
use regex_automata::util::prefilter::Prefilter;
use regex_automata::{Anchored, Input, MatchKind, meta};
use regex_syntax::hir::{Hir, HirKind};

/// Backtracking through this much text takes about as long as building the fast engine.
const BYTES_BEFORE_BUILDING: usize = 3 << 10;
/// What one search costs before it reads anything, in bytes of text.
const START_COST: usize = 60;
/// The regex library's own limit.
const LARGEST_AUTOMATON: usize = 10 << 20;

#[derive(Debug)]
pub(super) struct Engine {
    pattern: Hir,
    backtracker: BoundedBacktracker,
    backtracked: AtomicUsize,
    fast: OnceLock<Option<meta::Regex>>,
}

/// The literal that every match starts with.
fn opening(pattern: &Hir) -> Option<&[u8]> {
    match pattern.kind() {
        HirKind::Literal(literal) => Some(&literal.0),
        HirKind::Capture(capture) => opening(&capture.sub),
        HirKind::Concat(parts) => opening(parts.iter().find(|part| !matches!(part.kind(), HirKind::Look(_)))?),
        _ => None,
    }
}

impl Engine {
    pub fn new(pattern: Hir) -> Option<Self> {
        let config = thompson::Config::new().utf8(false).shrink(false).nfa_size_limit(Some(LARGEST_AUTOMATON));
        let automaton = Compiler::new().configure(config).build_from_hir(&pattern).ok()?;
        let prefilter = opening(&pattern).and_then(|literal| Prefilter::new(MatchKind::LeftmostFirst, &[literal]));
        let backtracker = BoundedBacktracker::builder()
            .configure(BoundedBacktracker::config().prefilter(prefilter))
            .build_from_nfa(automaton)
            .ok()?;
        Some(Self { pattern, backtracker, backtracked: AtomicUsize::new(0), fast: OnceLock::new() })
    }

    /// The fast engine, if searching this many more bytes makes it worth having.
    fn fast(&self, bytes: usize) -> Option<&meta::Regex> {
        let is_early = || self.backtracked.fetch_add(START_COST + bytes, Relaxed) + bytes < BYTES_BEFORE_BUILDING;
        if self.fast.get().is_none() && bytes <= self.backtracker.max_haystack_len() && is_early() {
            return None;
        }
        let config = || meta::Config::new().utf8_empty(false).nfa_size_limit(None);
        self.fast.get_or_init(|| meta::Builder::new().configure(config()).build_from_hir(&self.pattern).ok()).as_ref()
    }

    /// It need not find where the match starts and ends, which is most of the work.
    pub fn is_match(&self, text: &[u8]) -> bool {
        match self.fast(text.len()) {
            Some(fast) => fast.is_match(text),
            None => self.backtracker.try_is_match(&mut self.backtracker.create_cache(), text).unwrap_or(false),
        }
    }

    pub fn find(&self, text: &[u8]) -> Option<Range<usize>> {
        let found = match self.fast(text.len()) {
            Some(fast) => fast.find(text),
            None => self.backtracker.try_find(&mut self.backtracker.create_cache(), text).ok()?,
        };
        found.map(|found| found.range())
    }

    /// The groups of `found`, a match in `text`.
    pub fn groups(&self, text: &[u8], found: Range<usize>) -> Captures {
        let (fast, input) = (self.fast(found.len()), Input::new(text).range(found).anchored(Anchored::Yes));
        let mut groups = fast.map_or_else(|| self.backtracker.create_captures(), meta::Regex::create_captures);
        match fast {
            Some(fast) => fast.search_captures(&input, &mut groups),
            // It refuses only a text that is too long, and that goes to the other engine.
            None => drop(self.backtracker.try_search(&mut self.backtracker.create_cache(), &input, &mut groups)),
        }
        groups
    }
}
