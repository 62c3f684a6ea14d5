//! Finds the width of the window that a text was copied from, and rejoins the lines that it wrapped.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use foldhash::HashSet;

use super::{FENCE, Line};
use crate::frame::section::{Context, section};
use crate::parse::{Format, template};
use crate::scan::without_digits;

const WINDOW_WIDTHS: RangeInclusive<usize> = 40..=500;
/// One full line proves a window only if it has a width that windows have by default.
const USUAL_WIDTHS: [usize; 3] = [80, 100, 120];
/// A ticket's prose is not wrapped, so the very widest lines need not be the window's.
const WIDTHS_TRIED: usize = 4;
/// Lines that start or end alike for this long are records of one program.
const SHARED_EDGE: usize = 12;

#[derive(Clone, Copy)]
enum Window {
    /// Wraps at its last column. Copying from it may drop a space there.
    Hard { width: usize, drops_spaces: bool },
    /// Wraps between words.
    Soft { width: usize },
    /// Shows only the start of a long line.
    Cutting { width: usize },
}

/// A line, its width, and what could be its rest.
struct Row<'a> {
    line: &'a Line,
    width: usize,
    next: Option<&'a str>,
}

/// Returns how many lines have lost their end for good.
pub(super) fn rejoin(lines: &mut Vec<Line>) -> usize {
    let (mut joints, mut cut) = (Vec::with_capacity(lines.len()), 0);
    for block in lines.split_inclusive(|line| line.text.starts_with(FENCE) || line.text.starts_with("==> ")) {
        let rows = rows(block);
        let window = window(&rows);
        let mut in_record = false;
        for row in &rows {
            in_record |= row.line.starts_record;
            let joint = window.and_then(|window| row.joint(window, in_record));
            in_record &= joint.is_some();
            joints.push(joint);
            cut += usize::from(matches!(window, Some(Window::Cutting { width }) if width == row.width));
        }
    }
    let mut joints = joints.into_iter();
    lines.dedup_by(|next, line| {
        let Some(joint) = joints.next().flatten() else { return false };
        line.text.extend([if line.text.ends_with(' ') { "" } else { joint }, &next.text]);
        line.last = next.last;
        true
    });
    cut
}

fn rows(block: &[Line]) -> Vec<Row<'_>> {
    let widths: Vec<_> = block.iter().map(Line::width).collect();
    // A line below a short one is no wrapped rest, and neither is any that starts as it does.
    let short = widths.iter().max().map_or(0, |widest| widest.min(WINDOW_WIDTHS.start()) * 3 / 4);
    let below_short = block.iter().skip(1).zip(&widths).filter(|(_, above)| **above < short).map(|(line, _)| line);
    let starts: HashSet<_> = block.first().into_iter().chain(below_short).filter_map(Line::start).collect();
    let row = |(index, line): (usize, _)| {
        let could_be_rest = |next: &&Line| {
            !next.starts_record
                && !next.text.trim_ascii().is_empty()
                && next.end().is_none_or(|end| Line::end(line) != Some(end))
                && next.start().is_none_or(|start| !starts.contains(start) && Line::start(line) != Some(start))
        };
        Row {
            line,
            width: widths[index],
            next: block.get(index + 1).filter(could_be_rest).map(|next| next.text.as_str()),
        }
    };
    block.iter().enumerate().map(row).collect()
}

impl Line {
    fn start(&self) -> Option<&[u8]> {
        self.text.as_bytes().get(..SHARED_EDGE).filter(|start| !start.starts_with(b"  "))
    }

    fn end(&self) -> Option<&[u8; SHARED_EDGE]> {
        self.text.trim_ascii_end().as_bytes().last_chunk()
    }

    fn width(&self) -> usize {
        if self.text.is_ascii() { self.text.len() } else { self.text.chars().count() }
    }
}

impl Row<'_> {
    /// The next line, unless it plainly is one of its own.
    fn rest(&self) -> Option<&str> {
        let (this, next) = (self.line.text.as_bytes(), self.next?);

        let starts_column =
            |text: &[u8], at: usize| matches!(text.get(at..at + 3), Some([b' ', b' ', first]) if *first != b' ');
        let is_same_table = (1..next.len()).any(|at| starts_column(next.as_bytes(), at) && starts_column(this, at));
        let is_heading = next.starts_with(FENCE) || next.starts_with("==> ") || next.starts_with("$ ");
        (!is_same_table && !is_heading).then_some(next)
    }

    /// Like [`Self::rest`], but without the indented lines that follow many a whole line too.
    fn telling_rest(&self) -> Option<&str> {
        self.rest().filter(|next| (!next.starts_with("  ") || self.line.text.ends_with(' ')) && !next.starts_with('\t'))
    }

    fn overflows(&self, width: usize) -> bool {
        let word = |next: &str| next.split(' ').next().map_or(0, str::len);
        self.width <= width && self.telling_rest().is_some_and(|next| self.width + 1 + word(next) >= width)
    }

    /// What goes between this line and the next, if they are one.
    fn joint(&self, window: Window, in_record: bool) -> Option<&'static str> {
        match window {
            Window::Hard { width, .. } if self.width == width => self.rest().map(|_| ""),
            Window::Hard { width, drops_spaces: true } if self.width + 1 == width => {
                self.telling_rest().filter(|next| !next.contains("   ")).map(|_| " ")
            }
            // Only a word that is longer than the window is broken.
            Window::Soft { width } if in_record && self.overflows(width) => {
                let word = self.line.text.rsplit(' ').take(1).chain(self.next?.split(' ').take(1));
                Some(if self.width == width && word.map(str::len).sum::<usize>() > width { "" } else { " " })
            }
            _ => None,
        }
    }
}

fn window(rows: &[Row<'_>]) -> Option<Window> {
    let mut limit = usize::MAX;
    for _ in 0..WIDTHS_TRIED {
        let width = rows.iter().map(|row| row.width).filter(|&width| width < limit).max()?;
        let full: Vec<_> = rows.iter().filter(|row| row.width == width).collect();
        if let Some(window) = WINDOW_WIDTHS.contains(&width).then(|| window_of(width, &full, rows)).flatten() {
            return Some(window);
        }
        let context = Context { has_seen_prose: true, is_fenced: false };
        if full.iter().any(|row| row.line.starts_record || section(&row.line.text, context).is_none()) {
            return None;
        }
        limit = width;
    }
    None
}

/// Repeats of one message have one length by nature, so only lines that differ bear each other out.
fn kinds<'a>(rows: impl IntoIterator<Item = &'a &'a Row<'a>>) -> usize {
    rows.into_iter().map(|row| template::hash(Format::Bare, row.line.text.as_bytes())).collect::<BTreeSet<_>>().len()
}

/// A program's lines of one width mostly do, and the pieces of a wrapped line only by chance. The word's numbers may differ, as in a
/// client's address.
fn share_first_word(line: &str, next: &str) -> bool {
    let form = |text: &str| {
        let mut word: Vec<_> = text.split_once(' ')?.0.bytes().map(without_digits).collect();
        word.dedup_by(|byte, before| byte.is_ascii_digit() && byte == before);
        Some(word).filter(|word| !word.is_empty())
    };
    form(line).is_some_and(|word| form(next) == Some(word))
}

fn window_of(width: usize, full: &[&Row<'_>], rows: &[Row<'_>]) -> Option<Window> {
    let has_cut_mark = |row: &&Row<'_>| {
        let last_word = row.line.text.rsplit(' ').next().unwrap_or_default();
        (last_word.ends_with('>') && !last_word.contains('<')) || last_word.ends_with('…')
    };
    let (wrapped, whole): (Vec<_>, Vec<_>) = full.iter().copied().partition(|row| row.telling_rest().is_some());
    let are_records = || whole.iter().all(|row| row.line.starts_record);
    if (full.len() > 1 && full.iter().all(has_cut_mark)) || (wrapped.is_empty() && are_records() && kinds(&whole) > 3) {
        return Some(Window::Cutting { width });
    }
    let after_records: Vec<_> =
        rows.iter().filter(|row| row.line.starts_record && row.telling_rest().is_some()).collect();
    let overflowing = after_records.iter().filter(|row| row.overflows(width)).count();
    let short_of_edge = rows.iter().filter(|row| row.width + 1 < width && row.overflows(width)).count();
    if short_of_edge > wrapped.len() {
        return (short_of_edge + wrapped.len() > 1 && overflowing * 3 >= after_records.len() * 2)
            .then_some(Window::Soft { width });
    }
    let mid_sentence = |row: &&Row<'_>| {
        row.next.is_some_and(|next| !next.starts_with(char::is_uppercase)) && !row.line.text.ends_with(['.', '!', '?'])
    };
    let ended = whole.iter().filter(|row| row.rest().is_none()).count();
    let alike =
        wrapped.iter().filter(|row| row.next.is_some_and(|next| share_first_word(&row.line.text, next))).count();
    if !wrapped.iter().any(mid_sentence) || wrapped.len() < 2 * ended || alike > 2.max(wrapped.len() / 2) {
        return None;
    }
    if kinds(&wrapped) > 1 || USUAL_WIDTHS.contains(&width) {
        return Some(Window::Hard { width, drops_spaces: !rows.iter().any(|row| row.line.text.ends_with(' ')) });
    }
    let is_after_space = USUAL_WIDTHS.contains(&(width + 1)) && wrapped.iter().all(|row| row.line.starts_record);
    is_after_space.then_some(Window::Hard { width: width + 1, drops_spaces: true })
}
