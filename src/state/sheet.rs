//! The text that an object was read from, to point evidence at its lines.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::text::{decode, indent, shorten};

const LONGEST_CITE: usize = 1200;
const USUAL_BYTES: usize = 4 << 10;
const USUAL_LINES: usize = 128;
const LARGEST_REUSED: usize = 1 << 20;

/// Without its first letter, whose case differs between forms.
const MESSAGE_KEY: &str = "essage";
static MESSAGE_FINDER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(MESSAGE_KEY));

/// One line of the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cite {
    pub line: u64,
    pub text: String,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    number: u64,
    /// Where it starts and ends in the text, which is far shorter than 4 GiB.
    start: u32,
    end: u32,
    indent: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub(super) text: String,
    lines: Vec<Line>,
}

/// A sheet whose bytes are yet to be decoded. That is faster for all of them at once than for each line.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub bytes: Vec<u8>,
    lines: Vec<Line>,
}

impl Line {
    fn new(start: usize, text: &[u8], indent: usize, number: u64) -> Self {
        Self { number, start: start as u32, end: (start + text.len()) as u32, indent: indent as u32 }
    }

    fn range(&self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Draft {
    pub fn with_room() -> Self {
        Self { bytes: Vec::with_capacity(USUAL_BYTES), lines: Vec::with_capacity(USUAL_LINES) }
    }

    #[inline(always)]
    pub fn push(&mut self, line: &[u8], indent: usize, number: u64) {
        self.lines.push(Line::new(self.bytes.len(), line, indent, number));
        self.bytes.extend_from_slice(line);
        self.bytes.push(b'\n');
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.lines.clear();
    }

    /// Starts anew in the memory of a sheet that is done with, unless that is a great deal.
    pub fn reuse(&mut self, Sheet { text, lines }: Sheet) {
        if text.capacity() <= LARGEST_REUSED {
            *self = Self { bytes: text.into_bytes(), lines };
        }
        self.clear();
    }

    pub fn take(&mut self) -> Sheet {
        let Self { bytes, lines } = std::mem::take(self);
        match String::from_utf8(bytes) {
            Ok(text) => Sheet { text, lines },
            Err(error) => {
                let mut sheet = Sheet::default();
                lines.iter().for_each(|line| sheet.push(&decode(&error.as_bytes()[line.range()]), line.number));
                sheet
            }
        }
    }
}

impl Sheet {
    pub fn push(&mut self, line: &str, number: u64) {
        self.lines.push(Line::new(self.text.len(), line.as_bytes(), indent(line.as_bytes()), number));
        self.text.push_str(line);
        self.text.push('\n');
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn lines(&self) -> impl Iterator<Item = (&str, u64)> {
        self.lines_from(0)
    }

    fn lines_from(&self, index: usize) -> impl Iterator<Item = (&str, u64)> {
        self.lines[index..].iter().map(|line| (&self.text[line.range()], line.number))
    }

    /// A line's indentation, and the rest of it.
    #[inline(always)]
    pub(super) fn indented(&self, index: usize) -> Option<(usize, &str)> {
        let line = self.lines.get(index)?;
        Some((line.indent as usize, &self.text[(line.start + line.indent) as usize..line.end as usize]))
    }

    /// The line that holds this place in the text, and its index.
    fn line_around(&self, at: usize) -> (usize, &str) {
        let index = self.lines.partition_point(|line| line.start as usize <= at).saturating_sub(1);
        (index, self.lines.get(index).map_or("", |line| &self.text[line.range()]))
    }

    /// The index of the first line that holds `value`, preferring one that also holds `key`, and that line.
    fn find(&self, key: &str, value: &str) -> Option<(usize, &str)> {
        let mut holding =
            memchr::memmem::find_iter(self.text.as_bytes(), value).take(64).map(|at| self.line_around(at));
        let first = holding.next().filter(|_| !value.is_empty())?;
        Some(std::iter::once(first).chain(holding).find(|(_, line)| line.contains(key)).unwrap_or(first))
    }

    /// The line that gives `key` this value. `key` leaves out its first letter, whose case differs between forms.
    pub fn cite(&self, key: &str, value: &str) -> Cite {
        let (index, line) = self.find(key, value).unwrap_or_else(|| (0, self.text.lines().next().unwrap_or_default()));
        // In JSON on one line, the value's surroundings are all that is worth showing.
        let start = if line.len() > LONGEST_CITE {
            line.find(value).and_then(|at| line[..at].rfind([',', '{'])).map_or(0, |at| at + 1)
        } else {
            0
        };
        Cite {
            line: self.lines.get(index).map_or(1, |line| line.number),
            text: shorten(line[start..].trim(), LONGEST_CITE),
        }
    }

    /// The first and last line of a message, which YAML may fold over several.
    pub fn span_of(&self, message: &str) -> (u64, u64) {
        let opening = message.trim_start().split(['"', '\'', '\\', '\n', '<', '>', '&']).next().unwrap_or_default();
        let opening = &opening[..crate::text::floor_boundary(opening.as_bytes(), 24)];
        // The first key is nearly always the one, which saves preparing a search.
        let keyed = MESSAGE_FINDER.find(self.text.as_bytes()).map(|at| self.line_around(at));
        let found = keyed.filter(|(_, line)| line.contains(opening)).or_else(|| self.find(MESSAGE_KEY, opening));
        let Some((index, first)) = found.or(keyed) else {
            let line = self.lines.first().map_or(1, |line| line.number);
            return (line, line);
        };
        let depth = |line: &str| line.len() - line.trim_start_matches([' ', '-']).len();
        let floor = depth(first) + usize::from(first.contains(MESSAGE_KEY));
        let folded = self.lines_from(index + 1).take_while(|(line, _)| line.is_empty() || depth(line) >= floor);
        (self.lines[index].number, folded.last().map_or(self.lines[index].number, |(_, number)| number))
    }
}
