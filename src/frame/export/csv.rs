//! Tables from Kibana, Grafana and the cloud consoles, known by their headings.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::fields::{Fields, Value};
use super::shape::Shape;
use super::tape::{Emit, Flaw, Tape};
use super::{LARGEST_ENTRY, Progress};
use crate::text::decode;

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

#[derive(Clone)]
pub(super) struct Reader {
    /// `None` at Excel's `sep=;` line, which only has to be dropped.
    table: Option<(csv_core::Reader, Shape)>,
    headings: Vec<String>,
    /// The row so far: how many bytes of the tape it took, its unquoted text, and where each cell ends in that.
    scanned: usize,
    text: Vec<u8>,
    text_length: usize,
    ends: Vec<usize>,
    cells: usize,
    /// Whether the current row, or else the last, is passed on as text.
    is_passing: bool,
    is_oversized: bool,
}

impl Reader {
    /// A reader for the table whose headings are on `line`, if it is a known export.
    pub fn open(line: &[u8]) -> Option<Self> {
        let first = line.split(|&byte| matches!(byte, b'\r' | b'\n')).next()?;
        let headings = decode(first);
        let table = match first.trim_ascii() {
            [b's', b'e', b'p', b'=', _] | [b'"', b's', b'e', b'p', b'=', _, b'"'] | b"sep=" => None,
            _ => Some(DELIMITERS.into_iter().find_map(|delimiter| {
                let shape = shape(&headings, delimiter)?;
                Some((ReaderBuilder::new().delimiter(delimiter).build(), shape))
            })?),
        };
        let (text, ends) = (vec![0; 1024], vec![0; 32]);
        let (is_passing, is_oversized) = (false, false);
        Some(Self {
            table,
            headings: Vec::new(),
            scanned: 0,
            text,
            text_length: 0,
            ends,
            cells: 0,
            is_passing,
            is_oversized,
        })
    }

    pub fn advance(&mut self, tape: &mut Tape, emit: Emit<'_>) -> Progress {
        if self.headings.is_empty() && self.scanned == 0 {
            let rest = tape.rest();
            let end = memchr::memchr2(b'\r', b'\n', rest).unwrap_or(rest.len());
            tape.ends_lines_with_return |= matches!(rest[end..], [b'\r', next, ..] if !matches!(next, b'\r' | b'\n'));
            if self.table.is_none() {
                tape.take(end);
                return Progress::Over;
            }
        }
        loop {
            if self.scanned == 0 && !self.is_oversized {
                let line_ends = tape.rest().iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
                self.use_up(line_ends, tape, emit);
            }
            let rest = tape.rest();
            let window = &rest[self.scanned..rest.len().min(LARGEST_ENTRY)];
            if !window.is_empty() {
                let (is_row, length) = self.scan(window);
                self.scanned += length;
                if is_row {
                    self.row(false, tape, emit);
                }
            } else if self.scanned == LARGEST_ENTRY {
                if !std::mem::replace(&mut self.is_oversized, true) {
                    tape.note(Flaw::Oversized, tape.line());
                }
                tape.pass(self.scanned, emit);
                (self.scanned, self.text_length, self.cells) = (0, 0, 0);
            } else if !tape.is_ended {
                return Progress::NeedsMore;
            } else {
                if self.scanned > 0 {
                    self.last_row(tape, emit);
                }
                return Progress::Over;
            }
        }
    }

    /// Reads on in the row. Returns whether it has ended, and how many bytes that took.
    fn scan(&mut self, input: &[u8]) -> (bool, usize) {
        let Some((parser, _)) = &mut self.table else { return (true, input.len()) };
        let mut used = 0;
        loop {
            let (result, read, written, ended) =
                parser.read_record(&input[used..], &mut self.text[self.text_length..], &mut self.ends[self.cells..]);
            (used, self.text_length, self.cells) = (used + read, self.text_length + written, self.cells + ended);
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => return (true, used),
                ReadRecordResult::OutputFull => self.text.resize(self.text.len() * 2, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(self.ends.len() * 2, 0),
                ReadRecordResult::InputEmpty => return (false, used),
            }
            // To the parser, no input means the end of the file.
            if used == input.len() && !input.is_empty() {
                return (false, used);
            }
        }
    }

    /// A row with no line end is whole, unless it stops inside quotes or lacks cells.
    fn last_row(&mut self, tape: &mut Tape, emit: Emit<'_>) {
        let (is_closed, _) = self.scan(b"\n");
        if !is_closed {
            self.scan(b"");
        }
        let is_cut = !is_closed || self.cells < self.headings.len();
        if is_cut {
            tape.note(Flaw::CutOff, tape.line() + tape.line_ends(tape.rest().trim_ascii_end()));
        }
        self.row(is_cut, tape, emit);
    }

    fn row(&mut self, is_cut: bool, tape: &mut Tape, emit: Emit<'_>) {
        let (length, count) = (std::mem::take(&mut self.scanned), std::mem::take(&mut self.cells));
        self.text_length = 0;
        self.is_passing = std::mem::take(&mut self.is_oversized) || !self.read_row(length, count, is_cut, tape, emit);
        self.use_up(length, tape, emit);
    }

    /// Returns false for a row that does not fit the table, such as a footer or prose.
    fn read_row(&mut self, length: usize, count: usize, is_cut: bool, tape: &mut Tape, emit: Emit<'_>) -> bool {
        let Some((_, shape)) = self.table else { return false };
        let starts = std::iter::once(0).chain(self.ends.iter().copied());
        let cells: Vec<_> =
            starts.zip(&self.ends[..count]).map(|(start, &end)| decode(&self.text[start..end])).collect();
        if self.headings.is_empty() {
            self.headings = cells.iter().map(|cell| heading(cell).to_owned()).collect();
            return true;
        }
        // Files that were joined repeat their headings.
        if cells.iter().all(|cell| cell.is_empty()) || cells.iter().map(|cell| heading(cell)).eq(&self.headings) {
            return true;
        }
        let named = self.headings.iter().zip(&cells);
        let fields = Fields::of_row(named.filter_map(|(name, cell)| Some((Cow::from(name), value(cell, shape)?))));
        let reading = shape.read(&fields);
        let is_timed = reading.as_ref().is_some_and(|reading| reading.entry.time.is_some());
        let has_surplus = cells.iter().skip(self.headings.len()).any(|cell| !cell.is_empty());
        let first = tape.line();
        if has_surplus || (count < self.headings.len() && !is_timed && !is_cut) {
            if count > 1 {
                tape.note(Flaw::Malformed, first);
            }
            return false;
        }
        match reading {
            Some(reading) => {
                if reading.is_time_unread && !is_cut {
                    tape.note(Flaw::UnreadTime, first);
                }
                let last = first + tape.line_ends(tape.rest()[..length].trim_ascii_end());
                tape.entry(reading.entry, (first, last), emit);
            }
            // It may be no row at all, but a last line of prose.
            None if is_cut => return count > 1,
            None => tape.note(Flaw::NoLine, first),
        }
        true
    }

    fn use_up(&self, length: usize, tape: &mut Tape, emit: Emit<'_>) {
        if self.is_passing { tape.pass(length, emit) } else { tape.take(length) }
    }
}

fn shape(line: &str, delimiter: u8) -> Option<Shape> {
    memchr::memchr2(delimiter, b'@', line.as_bytes())?;
    let names = || line.split(char::from(delimiter)).map(heading).filter(|name| !name.is_empty());
    // A query, such as `fields @timestamp, @message`, names columns too.
    let is_name = |name: &str| name.len() < 200 && (!name.contains(' ') || name.ends_with(']'));
    let is_table = is_name(names().next()?) && (line.contains(char::from(delimiter)) || heading(line) == "@message");
    is_table.then(|| Shape::of(&Fields::of_row(names().map(|name| (name.into(), Value::Cell("")))))).flatten()
}

fn heading(cell: &str) -> &str {
    let name = cell.trim_start_matches('\u{feff}').trim();
    let name = name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name);
    without_formula_guard(name.trim())
}

/// Kibana writes a dash for a field that a document lacks.
fn value(cell: &str, shape: Shape) -> Option<Value<'_>> {
    let cell = without_formula_guard(cell);
    let is_missing =
        cell.is_empty() || (matches!(shape, Shape::Shipped | Shape::Hit) && matches!(cell.trim(), "-" | "(empty)"));
    (!is_missing).then_some(Value::Cell(cell))
}

/// Takes off the apostrophe that keeps a spreadsheet from running a cell as a formula.
fn without_formula_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@', '\t', '\r'])).unwrap_or(cell)
}
