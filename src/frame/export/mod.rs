//! Reads what log stores export, as JSON, CSV or text, and turns each entry into one line that
//! [`unwrap_json`](super::envelope::unwrap_json) reads. docs/exports.md lists the shapes.
//!
//! Bytes are held only until it is plain whether they are an export. All others are passed on unchanged, and what
//! comes out does not depend on how the bytes were cut into chunks.

mod csv;
pub(super) mod fields;
mod google;
mod item;
mod json;
mod lexer;
mod owner;
pub(super) mod shape;
mod shipper;
mod tape;
mod text;
mod time;

use tape::{Emit, Tape};
pub(crate) use tape::{Ending, Piece};

use crate::input::Content;

/// An export may follow this many lines of prompts, titles and prose.
const LINES_SEARCHED: u32 = 12;
/// And go on after this many lines of something else.
const LINES_SEARCHED_AGAIN: u32 = 1000;
/// No heading, and no label in front of a line, is longer.
const LONGEST_OPENING: usize = 64 << 10;
/// A larger entry is read as plain text. CloudWatch allows 1 MB, and the other stores less.
const LARGEST_ENTRY: usize = 4 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Stands before each value of a JSON text sequence.
const RECORD_SEPARATOR: u8 = 0x1e;

/// How far a reader got with the bytes so far.
enum Progress {
    NeedsMore,
    /// The export, or one part of it, is over.
    Over,
    /// The bytes are no export, and none was taken.
    Declined,
    /// Nor are they JSON.
    NoJson,
}

#[derive(Clone)]
enum Mode {
    /// At the start of a line, or right after a part of an export.
    Searching,
    /// At a line that starts no JSON export. This many of its bytes hold no newline.
    Line(usize),
    Json(json::Reader),
    Csv(Box<csv::Reader>),
    Text(text::Reader),
    Off,
}

#[derive(Clone)]
pub(crate) struct Exports {
    mode: Mode,
    tape: Tape,
    /// Since the start, or the last part of an export.
    lines_passed: u32,
    has_found: bool,
    expects_objects: bool,
}

impl Exports {
    /// Where the content can be no export, every byte is passed on.
    pub fn new(content: Content) -> Self {
        let expects_objects = content == Content::Objects;
        let mode = if expects_objects || content == Content::Unknown { Mode::Searching } else { Mode::Off };
        Self { mode, tape: Tape::default(), lines_passed: 0, has_found: false, expects_objects }
    }

    pub fn feed(&mut self, chunk: &[u8], emit: Emit<'_>) {
        if matches!(self.mode, Mode::Off) {
            return self.tape.bypass(chunk, emit);
        }
        self.tape.append(chunk);
        self.advance(emit);
    }

    pub fn finish(mut self, emit: Emit<'_>) -> Ending {
        self.tape.is_ended = true;
        self.advance(emit);
        self.tape.ending(self.has_found)
    }

    fn advance(&mut self, emit: Emit<'_>) {
        loop {
            let progress = match &mut self.mode {
                Mode::Off => return self.tape.release(emit),
                Mode::Searching | Mode::Line(_) => match self.search(emit) {
                    Some(mode) => {
                        self.mode = mode;
                        continue;
                    }
                    None => return,
                },
                Mode::Json(reader) => reader.advance(&mut self.tape, self.has_found, emit),
                Mode::Csv(reader) => reader.advance(&mut self.tape, emit),
                Mode::Text(reader) => reader.advance(&mut self.tape, emit),
            };
            self.mode = match progress {
                Progress::NeedsMore => return,
                Progress::Over => {
                    (self.has_found, self.lines_passed) = (true, 0);
                    Mode::Searching
                }
                // Other JSON, such as a list of objects or a program's log, is not searched any further.
                Progress::Declined if !self.has_found => Mode::Off,
                Progress::Declined | Progress::NoJson => Mode::Line(0),
            };
        }
    }

    /// Decides what reads the next bytes, once there are enough of them.
    fn search(&mut self, emit: Emit<'_>) -> Option<Mode> {
        let limit = if self.has_found { LINES_SEARCHED_AGAIN } else { LINES_SEARCHED };
        match self.mode {
            _ if self.lines_passed >= limit => Some(Mode::Off),
            Mode::Line(searched) => self.search_line(searched, emit),
            _ => self.search_json(),
        }
    }

    fn search_json(&mut self) -> Option<Mode> {
        self.tape.take_line_end()?;
        let rest = self.tape.rest();
        if rest.is_empty() || (BYTE_ORDER_MARK.starts_with(rest) && !self.tape.is_ended) {
            return None;
        }
        let text = rest.strip_prefix(BYTE_ORDER_MARK).unwrap_or(rest);
        // Below other text, indented JSON is a part of that text.
        let may_be_indented = self.lines_passed == 0;
        let is_margin = |byte: u8| byte == RECORD_SEPARATOR || (may_be_indented && matches!(byte, b' ' | b'\t'));
        let margin = text.iter().take(80).take_while(|&&byte| is_margin(byte)).count();
        match text.get(margin) {
            Some(b'{' | b'[') => Some(Mode::Json(json::Reader::at(rest.len() - text.len() + margin))),
            None if !self.tape.is_ended => None,
            _ => Some(Mode::Line(0)),
        }
    }

    fn search_line(&mut self, searched: usize, emit: Emit<'_>) -> Option<Mode> {
        let rest = self.tape.rest();
        let window = &rest[..rest.len().min(LONGEST_OPENING)];
        let end = memchr::memchr(b'\n', &window[searched..]).map(|at| searched + at + 1);
        if end.is_none() && window.len() < LONGEST_OPENING && !self.tape.is_ended {
            self.mode = Mode::Line(window.len());
            return None;
        }
        let line = &window[..end.unwrap_or(window.len())];
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
        if self.expects_objects && !self.has_found && (line == b"---\n" || line.starts_with(b"apiVersion: ")) {
            return Some(Mode::Off);
        }
        let mark = end.unwrap_or(window.len()) - line.len();
        let mode = csv::Reader::open(line)
            .map(|reader| Mode::Csv(Box::new(reader)))
            .or_else(|| text::Reader::open(line, self.tape.common.is_some()).map(Mode::Text));
        match (mode, end) {
            (Some(mode), _) => {
                self.tape.take(mark);
                Some(mode)
            }
            (None, Some(end)) => {
                self.lines_passed += 1;
                self.tape.pass(end, emit);
                Some(Mode::Searching)
            }
            (None, None) => Some(Mode::Off),
        }
    }
}
