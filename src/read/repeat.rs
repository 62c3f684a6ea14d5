//! What all lines of one shape have in common, worked out once: where their parts stand, and that they are ordinary records.

use foldhash::HashMap;

use super::memo::Memo;
use super::unmarked::is_plain_output;
use crate::frame::envelope::{Envelope, Opener, is_no_wrapper_in_any_case};
use crate::frame::section::Context;
use crate::frame::{Beginning, clean, flattened};
use crate::parse::time_field::TimeField;
use crate::parse::{Format, Header, Level};
use crate::scan::{Shape, Shaper, with_digits};
use crate::state::document::Document;
use crate::text::decode;
use crate::time::Stamp;

/// This fills a table of 16,384 places.
const SHAPES_KEPT: usize = 14_000;
/// Working a shape out takes as long as reading two lines, and most never come again.
const SIGHTS_BEFORE_LEARNING: u16 = 3;
const SIGHT_BITS: u32 = 2;
const SIGHTINGS_KEPT: usize = 1 << 15;

#[derive(Clone, Copy, Debug)]
pub(super) enum Time {
    None,
    Field(TimeField),
    /// It has a zone, or an unusual form.
    Parsed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    /// Of the message, as the memo knows it.
    pub message: Shape,
    /// Set once the memo has said so, which then holds for good.
    pub is_quiet: bool,
    pub outer_time: Time,
    pub inner_time: Time,
    /// Where the envelope names the sender. It is empty if it does not.
    pub sender: [u8; 2],
    pub body_start: u8,
    format: Format,
    level: Level,
    message_start: u8,
    time_span: [u8; 2],
    pub beginning: Beginning,
    /// Whether it has neither envelope nor time, so that what came before might make it something else.
    pub is_unmarked: bool,
}

/// What bears on how a line is read, besides its text.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub is_loose: bool,
    pub context: Context,
}

#[derive(Default)]
pub(super) struct Repeats {
    pub shaper: Shaper,
    /// `None` for a shape that has to be read in full.
    known: HashMap<Shape, Option<Repeat>>,
    /// Some bits of a shape, and how often it has come. One shape may take another's place, which only delays the learning.
    sightings: Vec<u16>,
}

impl Setting {
    pub fn code(self) -> u64 {
        let Self { is_loose, context: Context { has_seen_prose, is_fenced } } = self;
        u64::from(is_loose) | u64::from(has_seen_prose) << 1 | u64::from(is_fenced) << 2
    }
}

impl Repeats {
    #[inline(always)]
    pub fn get(&mut self, shape: Shape) -> Option<&mut Option<Repeat>> {
        self.known.get_mut(&shape)
    }

    /// Notes a line whose shape is not known.
    pub fn note(&mut self, shape: Shape, line: &[u8], setting: Setting, memo: &mut Memo) {
        self.sightings.resize(SIGHTINGS_KEPT, 0);
        let sighting = &mut self.sightings[(shape.bits() >> 1) as usize % SIGHTINGS_KEPT];
        let unseen = ((shape.bits() >> 32) as u16) << SIGHT_BITS;
        *sighting = if *sighting >> SIGHT_BITS == unseen >> SIGHT_BITS { *sighting } else { unseen } + 1;
        if *sighting - unseen == SIGHTS_BEFORE_LEARNING {
            *sighting = unseen;
            if self.known.len() >= SHAPES_KEPT {
                self.known.clear();
            }
            self.known.insert(shape, Repeat::of(line, setting, memo));
        }
    }
}

/// Where `part` starts in `line`.
fn offset(line: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - line.as_ptr().addr()
}

/// Where an envelope's sender starts and ends.
fn sender_span(line: &[u8], envelope: &Envelope<'_>) -> [usize; 2] {
    let parts = || envelope.sender.parts().into_iter().filter(|part| !part.is_empty());
    let (start, end) =
        (parts().map(|part| offset(line, part)).min(), parts().map(|part| offset(line, part) + part.len()).max());
    [start, end].map(Option::unwrap_or_default)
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

impl Repeat {
    /// Reads `line`, and the same with ones for digits, in which no time fails to be one. What the two agree on holds for the shape.
    fn of(line: &[u8], Setting { is_loose, context }: Setting, memo: &mut Memo) -> Option<Self> {
        // A syslog priority is a number.
        if clean::is_dirty(line)
            || line.starts_with(b"<")
            || (line.starts_with(b"[") && crate::text::contains(line, b"] <"))
        {
            return None;
        }
        let (ones, mut opener) = (with_digits(line, b'1'), Opener::default());
        let (envelope, of_ones) = (opener.open(line), opener.open(&ones));
        let (body, body_start) = (envelope.body, line.len() - envelope.body.len());
        let (header, is_stamped) = (Header::parse(body, envelope.time.is_some()), envelope.time.is_some());
        let is_loose_here = is_loose && envelope.fragment.is_none();
        let is_unmarked = is_loose_here && envelope.is_unmarked(&header);
        let may_be_more =
            || !is_no_wrapper_in_any_case(of_ones.body) || (is_loose && Document::open(&decode(line), false).is_some());
        let is_ordinary = of_ones.body.len() == body.len()
            && envelope.level == Level::Unstated
            && envelope.fragment.is_none_or(|fragment| fragment.is_last)
            && header.holds_for_shape(body, of_ones.body, is_stamped)
            && (is_stamped || !body.starts_with(b"{") || !may_be_more())
            && (!is_loose_here || flattened::is_single_in_any_case(of_ones.body, &header))
            && (!is_unmarked || is_plain_output(line, &header, context));
        let beginning = Beginning::of(body, &header, is_loose_here && envelope.is_bare()).filter(|_| is_ordinary)?;

        let is_time_start = |byte: &u8| !matches!(byte, b' ' | b'\t' | b'[');
        let inner_from = body_start + usize::from(header.time_span[0]);
        let inner_at = inner_from + line[inner_from..].iter().position(is_time_start).unwrap_or(0);
        let inner_of_ones = header.time.and_then(|_| Header::time_in(of_ones.body, header.format, header.time_span));
        let after_prefix = || line.iter().position(|&byte| byte == b' ').map_or(0, |space| space + 1);
        let outer_at = if line.starts_with(b"[") { after_prefix() } else { 0 };
        let narrow = |[start, end]: [usize; 2]| Some([start.try_into().ok()?, end.try_into().ok()?]);
        Some(Self {
            outer_time: Time::of(outer_at, [(line, envelope.time), (&ones, of_ones.time)])?,
            inner_time: Time::of(inner_at, [(line, header.time), (&ones, inner_of_ones)])?,
            sender: narrow(sender_span(line, &envelope))?,
            body_start: body_start.try_into().ok()?,
            format: header.format,
            level: header.level,
            message_start: header.message_start.try_into().ok()?,
            time_span: narrow(header.time_span.map(usize::from))?,
            message: memo.shape(&body[header.message_start..], &header),
            is_quiet: false,
            beginning,
            is_unmarked,
        })
    }

    #[inline(always)]
    pub fn header(&self, time: Option<Stamp>) -> Header {
        let Self { format, level, message_start, time_span, .. } = *self;
        Header { format, level, time, message_start: message_start.into(), time_span: time_span.map(u16::from) }
    }
}
