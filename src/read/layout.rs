//! Where the parts of a line stand, and what its header says. All lines of one shape share this, and so do all whose heads have one.

use std::ops::Range;

use super::memo;
use super::unmarked::is_plain_output;
use crate::frame::envelope::{Envelope, Opener, is_no_wrapper_in_any_case};
use crate::frame::section::Context;
use crate::frame::{Beginning, clean, flattened, opens_trace};
use crate::parse::header::{after_klog_location, is_klog_farewell};
use crate::parse::time_field::TimeField;
use crate::parse::{Format, Header, Level};
use crate::scan::with_digits;
use crate::state::document::Document;
use crate::text::decode;
use crate::time::{Basis, Stamp};

/// What bears on how a line is read, besides its text.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub is_loose: bool,
    pub context: Context,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Time {
    None,
    Field(TimeField),
    /// It has an unusual form.
    Parsed,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub outer_time: Time,
    pub inner_time: Time,
    /// Of those two times.
    pub bases: [Option<Basis>; 2],
    /// Where the envelope names the sender. It is empty if it does not.
    pub sender: Range<usize>,
    pub body_start: usize,
    /// Where the message starts, or klog's location in front of it.
    rest_start: usize,
    has_location: bool,
    format: Format,
    pub level: Level,
    time_span: [u16; 2],
    pub beginning: Beginning,
    /// Whether it has neither envelope nor time, so that what came before might make it something else.
    pub is_unmarked: bool,
    may_be_flattened: bool,
    may_be_wrapper: bool,
    /// All of this that bears on whether a rest is ordinary, and on what it means.
    pub code: u64,
}

impl Setting {
    pub fn code(self) -> u64 {
        let Self { is_loose, context: Context { has_seen_prose, is_fenced } } = self;
        u64::from(is_loose) | u64::from(has_seen_prose) << 1 | u64::from(is_fenced) << 2
    }
}

impl Time {
    /// `None` if only one of the two lines has a time.
    fn of(at: usize, lines: [(&[u8], Option<Stamp>); 2]) -> Option<Self> {
        match lines {
            [(_, None), (_, None)] => Some(Self::None),
            [(line, Some(time)), (other, Some(its))] => {
                Some(TimeField::find(at, [(line, time), (other, its)]).map_or(Self::Parsed, Self::Field))
            }
            _ => None,
        }
    }
}

impl Layout {
    /// That of all lines with the shape of `line`, if they are ordinary records.
    pub fn of_line(line: &[u8], setting: Setting) -> Option<Self> {
        let (layout, header) = Self::of(line, setting)?;
        let is_plain = || !layout.is_unmarked || is_plain_output(line, &header, setting.context);
        (clean::is_clean(line) && layout.is_one_record(layout.rest(line)) && is_plain()).then_some(layout)
    }

    /// That of all lines which start with the shape of the first `length` bytes of `line`, if those settle the envelope and the
    /// header. The [rest](Self::rest) of each must still be [ordinary](Self::is_ordinary).
    pub fn of_head(line: &[u8], length: usize, setting: Setting) -> Option<Self> {
        let (layout, header) = Self::of(line, setting)?;
        if header.settled_at == 0
            || length != layout.body_start + usize::from(header.settled_at)
            || clean::is_dirty(&line[..length])
        {
            return None;
        }
        let has_location = header.format == Format::Klog;
        let rest_start = if has_location { length } else { layout.rest_start };
        Some(Self { rest_start, has_location, code: layout.code | u64::from(has_location) << 1 | 1, ..layout })
    }

    /// Reads `line`, and the same with ones for digits, in which no time fails to be one. What the two agree on holds for the shape.
    fn of(line: &[u8], Setting { is_loose, .. }: Setting) -> Option<(Self, Header)> {
        let (ones, mut opener) = (with_digits(line, b'1'), Opener::default());
        // A syslog priority is a number, and as zeros never too large to be one.
        if matches!(line, [b'<' | b'[', ..]) && opener.open(&with_digits(line, b'0')).level != Level::Unstated {
            return None;
        }
        let (envelope, of_ones) = (opener.open(line), opener.open(&ones));
        let (body, body_start) = (envelope.body, line.len() - envelope.body.len());
        let (header, is_stamped) = (Header::parse(body, envelope.time.is_some()), envelope.time.is_some());
        let is_loose = is_loose && envelope.fragment.is_none();
        let holds = of_ones.body.len() == body.len()
            && envelope.fragment.is_none_or(|fragment| fragment.is_last)
            && header.holds_for_shape(body, of_ones.body, is_stamped);
        let beginning = Beginning::of(body, &header, is_loose && envelope.is_bare()).filter(|_| holds)?;

        let is_time_start = |byte: &u8| !matches!(byte, b' ' | b'\t' | b'[');
        let inner_from = body_start + usize::from(header.time_span[0]);
        let inner_at = inner_from + line[inner_from..].iter().position(is_time_start).unwrap_or(0);
        let inner_of_ones = header.time.and_then(|_| Header::time_in(of_ones.body, header.format, header.time_span));
        let after_prefix = || line.iter().position(|&byte| byte == b' ').map_or(0, |space| space + 1);
        let outer_at = if line.starts_with(b"[") { after_prefix() } else { 0 };
        let (may_be_flattened, may_be_wrapper) = (is_loose, !is_stamped && body.starts_with(b"{"));
        let layout = Self {
            outer_time: Time::of(outer_at, [(line, envelope.time), (&ones, of_ones.time)])?,
            inner_time: Time::of(inner_at, [(line, header.time), (&ones, inner_of_ones)])?,
            bases: [envelope.time, header.time].map(|time| time.map(|time| time.basis)),
            sender: sender_span(line, &envelope),
            body_start,
            rest_start: body_start + header.message_start,
            has_location: false,
            format: header.format,
            level: header.level,
            time_span: header.time_span,
            beginning,
            is_unmarked: is_loose && envelope.is_unmarked(&header),
            may_be_flattened,
            may_be_wrapper,
            code: memo::setting(&header) | u64::from(may_be_flattened) << 2 | u64::from(may_be_wrapper) << 3,
        };
        Some((layout, header))
    }

    /// The part of `line` that its meaning depends on.
    #[inline(always)]
    pub fn rest<'a>(&self, line: &'a [u8]) -> &'a [u8] {
        &line[self.rest_start..]
    }

    /// Whether every line with this head, and a rest of this shape, is one record with this header.
    #[inline]
    pub fn is_ordinary(&self, rest: &[u8]) -> bool {
        let is_location = || !rest.first().is_some_and(u8::is_ascii_whitespace);
        let message = match self.has_location {
            true => after_klog_location(rest).filter(|message| is_location() && !is_klog_farewell(message)),
            false => Some(rest),
        };
        message.is_some_and(|message| self.is_one_record(message)) && clean::is_clean(rest)
    }

    #[inline]
    fn is_one_record(&self, message: &[u8]) -> bool {
        let is_wrapper = || {
            !is_no_wrapper_in_any_case(&with_digits(message, b'1')) || Document::open(&decode(message), false).is_some()
        };
        let is_flattened = || !flattened::is_single_message(self.format, message);
        !(opens_trace(message) || (self.may_be_flattened && is_flattened()) || (self.may_be_wrapper && is_wrapper()))
    }

    /// That of `line`, whose rest is ordinary.
    #[inline(always)]
    pub fn header(&self, line: &[u8], time: Option<Stamp>) -> Header {
        let rest = self.rest(line);
        let message = self.has_location.then(|| after_klog_location(rest)).flatten().unwrap_or(rest);
        Header {
            format: self.format,
            level: self.level,
            time,
            message_start: line.len() - self.body_start - message.len(),
            time_span: self.time_span,
            settled_at: 0,
        }
    }

    /// The time in the header of `line`, where it is [`Time::Parsed`].
    pub fn parse_inner_time(&self, line: &[u8]) -> Option<Stamp> {
        Header::time_in(&line[self.body_start..], self.format, self.time_span)
    }
}

/// Where an envelope's sender starts and ends.
fn sender_span(line: &[u8], envelope: &Envelope<'_>) -> Range<usize> {
    let offset = |part: &[u8]| part.as_ptr().addr() - line.as_ptr().addr();
    let parts = || envelope.sender.parts().into_iter().filter(|part| !part.is_empty());
    parts().map(offset).min().unwrap_or(0)..parts().map(|part| offset(part) + part.len()).max().unwrap_or(0)
}
