//! Runs a [rewritten](super::rewrite) pattern. Most are needed only a few times, so each starts on an engine that needs no
//! preparing, and moves to one that is quick to run once that pays.

use std::cell::RefCell;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use memchr::memmem::Finder;
use regex_automata::dfa::onepass;
use regex_automata::hybrid::dfa::{self, DFA};
use regex_automata::nfa::thompson::backtrack::{self, BoundedBacktracker};
use regex_automata::nfa::thompson::pikevm::PikeVM;
use regex_automata::nfa::thompson::{self, Compiler, NFA, WhichCaptures};
use regex_automata::util::captures::Captures;
use regex_automata::util::pool::Pool;
use regex_automata::util::prefilter::Prefilter;
use regex_automata::{Anchored, Input, MatchKind};
use regex_syntax::hir::{Hir, HirKind};

/// Backtracking through this much text takes about as long as a lazy DFA takes to warm up.
const BYTES_BEFORE_BUILDING: usize = 1 << 10;
/// What one search costs before it reads anything, in bytes of text.
const START_COST: usize = 60;
/// Searching for more takes longer than the automaton does.
const MOST_OPENINGS: usize = 6;
/// The regex library's own limit.
const LARGEST_AUTOMATON: usize = 10 << 20;

type NewCache = Box<dyn Fn() -> dfa::Cache + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// A DFA that is worked out as it runs, on each thread apart.
#[derive(Debug)]
struct Lazy {
    dfa: DFA,
    caches: Pool<dfa::Cache, NewCache>,
}

#[derive(Debug)]
pub(super) struct Engine {
    pattern: Hir,
    /// For the few literals of which every match starts with one, if there are such.
    openings: Vec<Finder<'static>>,
    backtracker: BoundedBacktracker,
    backtracked: AtomicUsize,
    /// Finds where a match ends.
    forward: OnceLock<Option<Box<Lazy>>>,
    /// Finds where it starts.
    reverse: OnceLock<Option<Box<Lazy>>>,
    /// Finds where the last of all matches ends.
    furthest: OnceLock<Option<Box<Lazy>>>,
    /// Finds its groups, if the pattern never has a choice to make.
    one_pass: OnceLock<Option<Box<onepass::DFA>>>,
}

thread_local! {
    /// It can serve any pattern.
    static BACKTRACKING: RefCell<Option<backtrack::Cache>> = const { RefCell::new(None) };
}

fn openings(pattern: &Hir) -> Option<Vec<&[u8]>> {
    match pattern.kind() {
        HirKind::Literal(literal) => Some(vec![&literal.0]),
        HirKind::Capture(capture) => openings(&capture.sub),
        HirKind::Concat(parts) => openings(parts.iter().find(|part| !matches!(part.kind(), HirKind::Look(_)))?),
        HirKind::Alternation(branches) => {
            let all = branches.iter().map(openings).collect::<Option<Vec<_>>>()?.concat();
            (all.len() <= MOST_OPENINGS).then_some(all)
        }
        _ => None,
    }
}

fn compile(pattern: &Hir, config: thompson::Config) -> Option<NFA> {
    let config = config.utf8(false).shrink(false).nfa_size_limit(Some(LARGEST_AUTOMATON));
    Compiler::new().configure(config).build_from_hir(pattern).ok()
}

impl Lazy {
    fn new(automaton: NFA, config: dfa::Config) -> Option<Box<Self>> {
        let dfa = DFA::builder().configure(config.skip_cache_capacity_check(true)).build_from_nfa(automaton).ok()?;
        let copy = dfa.clone();
        Some(Box::new(Self { dfa, caches: Pool::new(Box::new(move || copy.create_cache())) }))
    }

    /// It is never told to give up, and so has no error.
    fn end(&self, input: &Input<'_>) -> Option<usize> {
        Some(self.dfa.try_search_fwd(&mut self.caches.get(), input).ok()??.offset())
    }
}

impl Engine {
    pub fn new(pattern: Hir) -> Option<Self> {
        let openings = openings(&pattern).unwrap_or_default();
        // One for several literals takes long to build.
        let prefilter = (openings.len() == 1).then(|| Prefilter::new(MatchKind::LeftmostFirst, &openings)).flatten();
        let backtracker = BoundedBacktracker::builder()
            .configure(BoundedBacktracker::config().prefilter(prefilter))
            .build_from_nfa(compile(&pattern, thompson::Config::new())?)
            .ok()?;
        let openings = openings.iter().map(|literal| Finder::new(literal).into_owned()).collect();
        let (forward, reverse, furthest, one_pass) = Default::default();
        Some(Self {
            pattern,
            openings,
            backtracker,
            backtracked: AtomicUsize::new(0),
            forward,
            reverse,
            furthest,
            one_pass,
        })
    }

    /// The lazy DFA, if searching this many more bytes makes it worth having.
    fn forward(&self, bytes: usize) -> Option<&Lazy> {
        let is_early = || self.backtracked.fetch_add(START_COST + bytes, Relaxed) + bytes < BYTES_BEFORE_BUILDING;
        if self.forward.get().is_none() && is_early() {
            return None;
        }
        let prefilter = || self.backtracker.get_config().get_prefilter().cloned();
        let build = || Lazy::new(self.backtracker.get_nfa().clone(), DFA::config().prefilter(prefilter()));
        self.forward.get_or_init(build).as_deref()
    }

    fn start(&self, input: &Input<'_>, end: usize) -> Option<usize> {
        let build = || {
            let backwards = thompson::Config::new().reverse(true).which_captures(WhichCaptures::None);
            Lazy::new(compile(&self.pattern, backwards)?, DFA::config().match_kind(MatchKind::All))
        };
        let Lazy { dfa, caches } = &**self.reverse.get_or_init(build).as_ref()?;
        let input = input.clone().range(input.start()..end).anchored(Anchored::Yes);
        Some(dfa.try_search_rev(&mut caches.get(), &input).ok()??.offset())
    }

    /// `text` from the first place where a match could start.
    fn input<'a>(&self, text: &'a [u8]) -> Option<Input<'a>> {
        let first = self.openings.iter().filter_map(|opening| opening.find(text)).min();
        Some(Input::new(text).range(first.or(self.openings.is_empty().then_some(0))?..))
    }

    /// It need not find where the match starts and ends, which is most of the work.
    pub fn is_match(&self, text: &[u8]) -> bool {
        self.input(text).is_some_and(|input| match self.forward(input.get_span().len()) {
            Some(forward) => forward.end(&input.earliest(true)).is_some(),
            None => self.search(&input).is_match(),
        })
    }

    pub fn find(&self, text: &[u8]) -> Option<Range<usize>> {
        let input = self.input(text)?;
        let by_automaton = || self.search(&input).get_match().map(|found| found.range());
        let Some(forward) = self.forward(input.get_span().len()) else { return by_automaton() };
        if !self.openings.is_empty()
            && let Some(end) = forward.end(&input.clone().anchored(Anchored::Yes))
        {
            return Some(input.start()..end);
        }
        let end = forward.end(&input)?;
        self.start(&input, end).map(|start| start..end).or_else(by_automaton)
    }

    /// The part of `text` that holds every match, overlapping ones too.
    pub fn reach(&self, text: &[u8]) -> Option<Range<usize>> {
        let start = self.find(text)?.start;
        let build = || Lazy::new(self.backtracker.get_nfa().clone(), DFA::config().match_kind(MatchKind::All));
        let end = self.furthest.get_or_init(build).as_ref().and_then(|all| all.end(&Input::new(text).range(start..)));
        Some(start..end.unwrap_or(text.len()))
    }

    /// The groups of `found`, a match in `text`.
    pub fn groups(&self, text: &[u8], found: Range<usize>) -> Captures {
        let input = Input::new(text).range(found).anchored(Anchored::Yes);
        let build = || {
            let config = onepass::Config::new().size_limit(Some(LARGEST_AUTOMATON));
            onepass::Builder::new()
                .configure(config)
                .build_from_nfa(self.backtracker.get_nfa().clone())
                .ok()
                .map(Box::new)
        };
        let is_much_used = self.backtracked.fetch_add(input.get_span().len(), Relaxed) > 2 * BYTES_BEFORE_BUILDING;
        let in_one_pass = is_much_used.then(|| self.one_pass.get_or_init(build).as_ref()).flatten().and_then(|dfa| {
            let mut groups = dfa.create_captures();
            dfa.try_search(&mut dfa.create_cache(), &input, &mut groups).ok().map(|()| groups)
        });
        in_one_pass.unwrap_or_else(|| self.search(&input))
    }

    fn search(&self, input: &Input<'_>) -> Captures {
        let mut groups = self.backtracker.create_captures();
        let searched = BACKTRACKING.with_borrow_mut(|cache| {
            let cache = cache.get_or_insert_with(|| self.backtracker.create_cache());
            cache.reset(&self.backtracker);
            self.backtracker.try_search(cache, input, &mut groups)
        });
        // The backtracker refuses only a text that is too long.
        if searched.is_err()
            && let Ok(slowest) = PikeVM::new_from_nfa(self.backtracker.get_nfa().clone())
        {
            slowest.search(&mut slowest.create_cache(), input, &mut groups);
        }
        groups
    }
}
