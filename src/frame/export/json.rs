//! Finds the entries in one JSON value of any size: a store's response, a list, or a single entry.

use super::item::{Context, Item, as_text};
use super::lexer::{Lexer, Token, closed};
use super::shape::Shape;
use super::tape::{Emit, Flaw, Tape};
use super::{LARGEST_ENTRY, Progress};
use crate::text::decode;

/// No store nests its entries deeper.
const DEEPEST: usize = 8;
/// Pieces of an oversized entry overlap by this much, so that no match is lost at a cut.
const OVERLAP: usize = 4096;

const RESPONSE_KEYS: [&str; 26] = [
    "status",
    "data",
    "resultType",
    "result",
    "stats",
    "took",
    "timed_out",
    "_shards",
    "_scroll_id",
    "hits",
    "total",
    "max_score",
    "events",
    "nextForwardToken",
    "nextBackwardToken",
    "nextToken",
    "searchedLogStreams",
    "results",
    "statistics",
    "queryLanguage",
    "tables",
    "name",
    "columns",
    "rows",
    "entries",
    "nextPageToken",
];

/// A container on the way to the entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Response,
    /// Loki's streams, Azure's tables, or the answers to several searches.
    Responses,
    Entries,
}

/// A container that is parsed as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Entry,
    Context,
    /// The rest of an oversized entry.
    Overflow,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Reader {
    lexer: Lexer,
    /// Where the value starts on the tape, until it is known to be an export.
    start: usize,
    levels: Vec<Level>,
    /// The part that is being passed over, and where it starts.
    part: Option<(Part, usize)>,
    context: Context,
    /// Until an entry is recognised, every byte stays on the tape.
    is_export: bool,
    has_key: bool,
    /// These two tell a response with no entries from other JSON.
    has_unknown_key: bool,
    has_list: bool,
    /// Whether lists in this object hold something other than entries.
    is_no_response: bool,
}

impl Reader {
    pub fn at(start: usize) -> Self {
        Self { lexer: Lexer::at(start), start, ..Self::default() }
    }

    /// `follows_export` says that an earlier value of this source was an export.
    pub fn advance(&mut self, tape: &mut Tape, follows_export: bool, emit: Emit<'_>) -> Progress {
        let rest = tape.rest();
        if self.levels.is_empty() {
            match rest[self.start + 1..].iter().take(200).find(|byte| !byte.is_ascii_whitespace()) {
                None if !tape.is_ended && rest.len() <= self.start + 200 => return Progress::NeedsMore,
                Some(b'"') if rest[self.start] == b'{' => {}
                Some(b'{' | b'[' | b']') if rest[self.start] == b'[' => {}
                _ => return Progress::NoJson,
            }
        }
        loop {
            let is_bounded = !self.is_export || self.part.is_some();
            let rest = tape.rest();
            let window = if is_bounded { &rest[..rest.len().min(LARGEST_ENTRY)] } else { rest };
            let progress = match self.lexer.next(window) {
                Some(token) => self.token(token, tape, emit),
                None if is_bounded && window.len() == LARGEST_ENTRY => self.overflow(tape, emit),
                None if tape.is_ended => Some(self.break_off(tape, follows_export, emit)),
                None => {
                    if !is_bounded {
                        self.take(self.lexer.at, tape);
                    }
                    Some(Progress::NeedsMore)
                }
            };
            if let Some(progress) = progress {
                return progress;
            }
        }
    }

    fn token(&mut self, token: Token, tape: &mut Tape, emit: Emit<'_>) -> Option<Progress> {
        match token {
            Token::Key => return self.key(),
            Token::Open(opener) => self.open(opener, tape),
            Token::Passed => return self.passed(tape, emit),
            Token::Close => {
                self.levels.pop();
                return self.levels.is_empty().then(|| self.close(tape, emit));
            }
            // Someone's edit cost a quote. The next line starts afresh.
            Token::BrokenString if self.is_export && self.lexer.is_pretty => self.lexer.in_string = false,
            Token::BrokenString | Token::Foreign if self.is_export => return Some(self.break_off(tape, true, emit)),
            // It may be a wrapped line, which a later stage can mend.
            Token::BrokenString | Token::Foreign => return Some(Progress::Declined),
        }
        None
    }

    fn key(&mut self) -> Option<Progress> {
        let is_first = !std::mem::replace(&mut self.has_key, true);
        match &self.lexer.key[..] {
            b"apiVersion" | b"kind" | b"items" | b"metadata" if is_first => return Some(Progress::Declined),
            b"level" | b"msg" | b"message" | b"log" | b"line" if self.levels.len() == 1 => {
                self.is_no_response = !self.is_export;
            }
            key if !self.has_unknown_key => {
                self.has_unknown_key = !RESPONSE_KEYS.iter().any(|known| known.as_bytes() == key);
            }
            _ => {}
        }
        None
    }

    fn open(&mut self, opener: u8, tape: &mut Tape) {
        let is_object = opener == b'{';
        let (level, part) = match (self.levels.last(), &self.lexer.key[..], is_object) {
            (None, _, true) => (Some(Level::Response), None),
            (None, _, false) => (Some(Level::Entries), None),
            _ if self.is_no_response || self.levels.len() == DEEPEST => (None, None),
            (Some(Level::Entries), ..) => (None, Some(Part::Entry)),
            (Some(Level::Responses), _, true) => {
                self.context = Context::None;
                (Some(Level::Response), None)
            }
            (Some(Level::Responses), ..) => (None, None),
            (_, b"data" | b"hits" | b"rawResponse" | b"response", true) => (Some(Level::Response), None),
            (_, b"result" | b"streams" | b"tables" | b"Tables" | b"responses", false) => (Some(Level::Responses), None),
            (_, b"stream", true) | (_, b"columns" | b"Columns", false) => (None, Some(Part::Context)),
            (_, b"hits" | b"events" | b"results" | b"entries" | b"records" | b"values" | b"rows" | b"Rows", false) => {
                (Some(Level::Entries), None)
            }
            _ => (None, None),
        };
        self.has_list |= matches!(level, Some(Level::Entries | Level::Responses));
        self.levels.extend(level);
        self.lexer.passing = usize::from(level.is_none());
        if part.is_some() && self.is_export {
            self.take(self.lexer.at - 1, tape);
        }
        self.part = part.map(|part| (part, self.lexer.at - 1));
        // A list of compact entries, one a line, is not pretty.
        self.lexer.is_pretty &= part.is_none();
    }

    fn passed(&mut self, tape: &mut Tape, emit: Emit<'_>) -> Option<Progress> {
        let (part, start) = self.part.take()?;
        let json = decode(&tape.rest()[start..self.lexer.at]).into_owned();
        match part {
            Part::Context => self.context = Context::of(&json),
            Part::Overflow => spill(&json, tape, emit),
            Part::Entry if self.entry(&json, start, tape, emit) => {}
            Part::Entry if self.levels.len() == 1 => return Some(Progress::Declined),
            Part::Entry => self.is_no_response = true,
        }
        None
    }

    /// Reads an element of a list. Returns whether the value is an export.
    fn entry(&mut self, json: &str, start: usize, tape: &mut Tape, emit: Emit<'_>) -> bool {
        let item = Item::read(json, &self.context);
        self.is_export |= match item {
            Item::Entry(..) | Item::Lines(_) => true,
            Item::Record => self.levels.len() == 1,
            Item::Other | Item::Malformed => false,
        };
        if self.is_export {
            self.begin_at(start, tape);
            item.emit(json, tape, emit);
        }
        self.is_export
    }

    fn close(&mut self, tape: &mut Tape, emit: Emit<'_>) -> Progress {
        if !self.is_export {
            let json = decode(&tape.rest()[self.start..self.lexer.at]).into_owned();
            let is_empty = self.has_list && !self.has_unknown_key && !self.is_no_response && has_empty_list(&json);
            if !is_empty && !self.whole(&json, tape, emit) {
                return Progress::Declined;
            }
        }
        self.take(self.lexer.at, tape);
        Progress::Over
    }

    /// Reads a value that holds no list of entries. Returns whether it is one itself.
    fn whole(&mut self, json: &str, tape: &mut Tape, emit: Emit<'_>) -> bool {
        let item = Item::read(json, &Context::None);
        let is_entry = match item {
            // On one line, these are read faster where every line is.
            Item::Record | Item::Entry(Shape::Docker | Shape::Stern, _) => json.contains(['\n', '\r']),
            Item::Entry(..) | Item::Lines(_) => true,
            Item::Other | Item::Malformed => false,
        };
        if is_entry {
            self.begin_at(self.start, tape);
            item.emit(json, tape, emit);
        }
        is_entry
    }

    /// Keeps what there is of an entry that was cut off.
    fn break_off(&mut self, tape: &mut Tape, follows_export: bool, emit: Emit<'_>) -> Progress {
        let start = self.part.map_or(self.start, |(_, start)| start).min(self.lexer.at);
        let json = decode(&tape.rest()[start..self.lexer.at]).into_owned();
        self.is_export |= follows_export && self.part.is_some();
        let is_entry = match self.part {
            Some((Part::Entry, _)) => match closed(&json) {
                // The keys that tell its shape may be gone. Labels alone are no evidence.
                Some(json) if matches!(Item::read(&json, &self.context), Item::Other) => {
                    if let Some(item) = Item::of_remnant(&json).filter(|_| self.is_export) {
                        self.begin_at(start, tape);
                        item.emit(&json, tape, emit);
                    }
                    false
                }
                Some(json) => self.entry(&json, start, tape, emit),
                None => self.entry(&json, start, tape, emit),
            },
            Some((Part::Overflow, _)) => {
                spill(&json, tape, emit);
                true
            }
            None if !self.is_export => closed(&json).is_some_and(|json| self.whole(&json, tape, emit)),
            _ => false,
        };
        if !is_entry && !self.is_export {
            if follows_export {
                tape.note(Flaw::CutOff, tape.line() + tape.line_ends(tape.rest().trim_ascii_end()));
            }
            return Progress::Declined;
        }
        let ends_line = tape.rest()[..self.lexer.at].ends_with(b"\n");
        self.take(self.lexer.at, tape);
        tape.note(Flaw::CutOff, tape.line() - u64::from(ends_line));
        Progress::Over
    }

    fn overflow(&mut self, tape: &mut Tape, emit: Emit<'_>) -> Option<Progress> {
        let Some((part, _)) = self.part.filter(|_| self.is_export) else { return Some(Progress::Declined) };
        if part != Part::Overflow {
            tape.note(Flaw::Oversized, tape.line());
        }
        let json = decode(&tape.rest()[..self.lexer.at]).into_owned();
        spill(&json, tape, emit);
        self.take(self.lexer.at - OVERLAP, tape);
        self.part = Some((Part::Overflow, 0));
        None
    }

    /// Uses up what stands before an entry.
    fn begin_at(&mut self, start: usize, tape: &mut Tape) {
        if tape.line() == 1 && !tape.ends_lines_with_return {
            let so_far = &tape.rest()[..self.lexer.at];
            tape.ends_lines_with_return = so_far.contains(&b'\r') && !so_far.contains(&b'\n');
        }
        self.take(start, tape);
    }

    fn take(&mut self, length: usize, tape: &mut Tape) {
        tape.take(length);
        (self.lexer.at, self.start) = (self.lexer.at - length, 0);
    }
}

fn spill(json: &str, tape: &mut Tape, emit: Emit<'_>) {
    let first = tape.line();
    tape.entry(as_text(json).entry, (first, first + tape.line_ends(json.as_bytes())), emit);
}

fn has_empty_list(json: &str) -> bool {
    json.split('[').skip(1).any(|list| list.trim_start().starts_with(']'))
}
