//! Reads a buffer of whole lines. Most are [repeats](super::repeat), which are counted where they lie: only their times are read,
//! and they become records only where evidence needs their text. Any other line goes the router's usual way.

use super::recorder::{Destination, Recorder};
use super::repeat::{Repeat, Setting, Time};
use super::router::Router;
use crate::frame::envelope::Opener;
use crate::frame::lines::without_return;
use crate::frame::{Ending, clean};
use crate::input::Content;
use crate::parse::Header;
use crate::parse::time_field::Minute;
use crate::summary::Channel;
use crate::time::Stamp;

/// A repeat that the next line might still continue.
#[derive(Clone, Copy)]
struct Held<'a> {
    repeat: Repeat,
    line: &'a [u8],
    number: u64,
    stream: usize,
    time: Option<Stamp>,
}

#[derive(Default)]
struct Run<'a> {
    held: Option<Held<'a>>,
    /// The body of the last repeat that was only counted, if no record has come since, and the widest of such lines.
    counted: Option<&'a [u8]>,
    widest: usize,
    /// The last sender's name as it stands in its line, and its stream.
    sender: (&'a [u8], usize),
    minutes: [Minute; 2],
}

impl Router {
    /// Whether [`Self::run`] may take the place of [`Self::line`].
    pub fn takes_runs(&self) -> bool {
        matches!(self.source.origin.content, Content::Log | Content::Unknown) && self.recorder.may_skip_records()
    }

    /// `text` is whole lines, of which the first has this `number`. Returns how many.
    pub fn run(&mut self, text: &[u8], number: u64, cleaned: &mut Vec<u8>) -> u64 {
        let mut repeats = self.recorder.memo.repeats.take().unwrap_or_default();
        repeats.shaper.load(text);
        let (mut run, mut start, mut count) = (Run::default(), 0, 0);
        let mut setting = self.setting_for_repeats();
        for end in memchr::memchr_iter(b'\n', text) {
            let (line, number) = (without_return(&text[start..end]), number + count);
            let shape = repeats.shaper.shape_of_part(start..start + line.len());
            (start, count) = (end + 1, count + 1);
            if let Some((setting, code)) = setting {
                let shape = shape.within(code);
                match repeats.get(shape) {
                    Some(Some(repeat)) => {
                        if self.repeat(&mut run, repeat, line, number).is_some() {
                            continue;
                        }
                    }
                    Some(None) => {}
                    None => repeats.note(shape, line, setting, &mut self.recorder.memo),
                }
            }
            self.unusual_line(&mut run, line, number, cleaned);
            setting = self.setting_for_repeats();
        }
        run.release(&mut self.recorder);
        self.recorder.memo.repeats = Some(repeats);
        count
    }

    #[inline(never)]
    fn unusual_line(&mut self, run: &mut Run<'_>, line: &[u8], number: u64, cleaned: &mut Vec<u8>) {
        run.release(&mut self.recorder);
        self.line(clean::cleaned(line, cleaned), number);
    }

    /// With its code. `None` while the lines so far have left something open that changes what any line is.
    #[inline]
    fn setting_for_repeats(&self) -> Option<(Setting, u64)> {
        let setting = Setting { is_loose: self.source.origin.content != Content::Log, context: self.context };
        (!self.is_ignoring && !self.state.is_in_object() && self.fragments.iter().all(|waiting| waiting.is_empty()))
            .then(|| (setting, setting.code()))
    }

    /// Does what [`Self::line`] would. `None`, with nothing done, if that takes more than is known of the line's shape.
    #[inline(always)]
    fn repeat<'a>(&mut self, run: &mut Run<'a>, repeat: &mut Repeat, line: &'a [u8], number: u64) -> Option<()> {
        let ending = match &run.held {
            Some(held) => held.repeat.beginning.ending,
            None if self.recorder.open.is_some() => self.recorder.record.ending(),
            None => Ending::Closed,
        };
        if ending > repeat.beginning.stands_alone_after || (repeat.is_unmarked && self.expects_unmarked_lines()) {
            return None;
        }
        let body = line.get(repeat.body_start.into()..)?;
        let outer = match repeat.outer_time {
            Time::None => None,
            Time::Field(field) => Some(field.read(line, &mut run.minutes[0])?),
            Time::Parsed => Some(outer_time(&mut self.opener, line)?),
        };
        let inner = match repeat.inner_time {
            Time::None => None,
            Time::Field(field) => Some(field.read(line, &mut run.minutes[1])?),
            Time::Parsed => Some(Header::time_in(body, repeat.header(None).format, repeat.header(None).time_span)?),
        };
        let sender = line.get(repeat.sender[0].into()..repeat.sender[1].into())?;
        let stream = match run.sender {
            _ if sender.is_empty() => self.recorder.streams.unnamed(Channel::Log),
            (last, stream) if last == sender => stream,
            _ => self.change_sender(run, sender, line),
        };
        self.filled_lines += 1;
        self.recorder.streams.list[stream].note_times(outer, inner);
        run.end_held(&mut self.recorder, body);
        if !repeat.is_quiet {
            repeat.is_quiet = self.recorder.memo.is_quiet(repeat.message);
        }
        run.held = Some(Held { repeat: *repeat, line, number, stream, time: outer.or(inner) });
        Some(())
    }

    #[inline(never)]
    fn change_sender<'a>(&mut self, run: &mut Run<'a>, sender: &'a [u8], line: &[u8]) -> usize {
        run.sender = (sender, self.recorder.streams.of_sender(&self.opener.open(line).sender));
        run.sender.1
    }
}

#[inline(never)]
fn outer_time(opener: &mut Opener, line: &[u8]) -> Option<Stamp> {
    opener.open(line).time
}

impl<'a> Held<'a> {
    #[inline(always)]
    fn body(&self) -> &'a [u8] {
        &self.line[self.repeat.body_start.into()..]
    }
}

impl Run<'_> {
    /// Ends the line before `next`, which does not continue it.
    #[inline(always)]
    fn end_held(&mut self, recorder: &mut Recorder, next: &[u8]) {
        if let Some(held) = &self.held {
            let (repeat, header) = (&held.repeat, held.repeat.header(held.time));
            let message = (!repeat.is_quiet).then(|| (repeat.message, &held.body()[header.message_start..]));
            if recorder.count(held.stream, held.number, &header, message) {
                (self.counted, self.widest) = (Some(held.body()), self.widest.max(held.line.len()));
                return;
            }
        }
        self.release(recorder);
        recorder.flush(next);
    }

    /// Leaves the recorder as it would be had every line gone the usual way.
    #[inline(never)]
    fn release(&mut self, recorder: &mut Recorder) {
        if let Some(body) = self.counted.take() {
            recorder.set_previous(body, self.widest);
        }
        if let Some(held) = self.held.take() {
            recorder.begin(held.body(), held.repeat.header(held.time), held.number, 0, Destination::to(held.stream));
            recorder.record.set_width(held.line.len());
            recorder.record.shape = Some(held.repeat.message);
        }
    }
}
