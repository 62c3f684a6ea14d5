//! Splits chunks of bytes into physical lines, in bounded memory.

use crate::scan::{Marks, Sought};

/// Pieces of an overlong line overlap by this much, so that no match is lost at a cut.
const OVERLAP: usize = 4096;

pub(crate) struct Line<'a> {
    pub text: &'a [u8],
    pub number: u64,
}

/// What ends a line. The first line's end decides, since later a carriage return may just redraw a progress bar.
#[derive(Clone, Copy)]
enum Ending {
    /// With the carriage returns that the text so far ends in.
    Unknown {
        returns: usize,
    },
    Newline,
    /// A lone carriage return does too. The flag says that the last byte was one.
    Return {
        was_last: bool,
    },
}

#[derive(Clone)]
pub(crate) struct LineSplitter {
    partial: Vec<u8>,
    /// A longer line is passed on in pieces that share its number.
    longest: usize,
    /// Given the start of such a line, a greater length up to which it stays whole.
    allowance: fn(&[u8]) -> usize,
    finished_lines: u64,
    ending: Ending,
    newlines: Marks,
}

impl LineSplitter {
    pub fn new(longest: usize, allowance: fn(&[u8]) -> usize) -> Self {
        Self {
            partial: Vec::new(),
            longest: longest.max(2 * OVERLAP),
            allowance,
            finished_lines: 0,
            ending: Ending::Unknown { returns: 0 },
            newlines: Marks::default(),
        }
    }

    pub fn lines(&self) -> u64 {
        self.finished_lines
    }

    /// Whether whole lines may be split elsewhere, at newlines, and then only [counted](Self::count).
    pub fn is_between_lines(&self) -> bool {
        self.partial.is_empty() && matches!(self.ending, Ending::Newline)
    }

    pub fn count(&mut self, lines: u64) {
        self.finished_lines += lines;
    }

    pub fn feed(&mut self, chunk: &[u8], mut emit: impl FnMut(Line<'_>)) {
        let chunk = self.learn_ending(chunk, &mut emit);
        let mut start = 0;
        if let Ending::Return { mut was_last } = self.ending {
            for end in memchr::memchr2_iter(b'\r', b'\n', chunk) {
                if !(was_last && end == start && chunk[end] == b'\n') {
                    self.line(&chunk[start..end], &mut emit);
                }
                (start, was_last) = (end + 1, chunk[end] == b'\r');
            }
            self.ending = Ending::Return { was_last: was_last && start == chunk.len() };
        } else {
            let mut newlines = std::mem::take(&mut self.newlines);
            newlines.set(chunk, Sought::Byte(b'\n'));
            newlines.each(|end| self.line(&chunk[std::mem::replace(&mut start, end + 1)..end], &mut emit));
            self.newlines = newlines;
        }
        self.gather(&chunk[start..], &mut emit);
    }

    /// Takes the bytes up to where the ending is known, and returns the rest.
    fn learn_ending<'a>(&mut self, chunk: &'a [u8], emit: &mut impl FnMut(Line<'_>)) -> &'a [u8] {
        let Ending::Unknown { returns } = self.ending else { return chunk };
        let text_length = if returns > 0 { 0 } else { memchr::memchr2(b'\r', b'\n', chunk).unwrap_or(chunk.len()) };
        self.gather(&chunk[..text_length], emit);
        let more = chunk[text_length..].iter().take_while(|&&byte| byte == b'\r').count();
        let rest = &chunk[text_length + more..];
        self.ending = match rest.first() {
            None => Ending::Unknown { returns: returns + more },
            Some(b'\n') => Ending::Newline,
            Some(_) => {
                (0..returns + more).for_each(|_| self.end_line(emit));
                Ending::Return { was_last: true }
            }
        };
        rest
    }

    #[inline(always)]
    fn line(&mut self, text: &[u8], emit: &mut impl FnMut(Line<'_>)) {
        if self.partial.is_empty() && text.len() <= self.longest {
            self.finished_lines += 1;
            emit(Line { text: without_return(text), number: self.finished_lines });
        } else {
            self.gather(text, emit);
            self.end_line(emit);
        }
    }

    pub fn finish(&mut self, mut emit: impl FnMut(Line<'_>)) {
        if !self.partial.is_empty() {
            self.end_line(&mut emit);
        }
    }

    fn gather(&mut self, mut text: &[u8], emit: &mut impl FnMut(Line<'_>)) {
        loop {
            let allowed = if self.partial.len() < self.longest { 0 } else { (self.allowance)(&self.partial) };
            let room = self.longest.max(allowed) - self.partial.len();
            if text.len() <= room {
                break;
            }
            if room == 0 {
                emit(Line { text: &self.partial, number: self.finished_lines + 1 });
                self.partial.drain(..self.partial.len() - OVERLAP);
            }
            self.partial.extend_from_slice(&text[..room]);
            text = &text[room..];
        }
        self.partial.extend_from_slice(text);
    }

    fn end_line(&mut self, emit: &mut impl FnMut(Line<'_>)) {
        self.finished_lines += 1;
        emit(Line { text: without_return(&self.partial), number: self.finished_lines });
        self.partial.clear();
    }
}

#[inline]
pub(crate) fn without_return(mut line: &[u8]) -> &[u8] {
    while let [rest @ .., b'\r'] = line {
        line = rest;
    }
    line
}
