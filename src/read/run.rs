//! Reads a buffer of whole lines. Most have a [known layout](super::repeat) and are counted where they lie, a streak at a time:
//! only their times are read, and they become records only where evidence needs their text. Any other goes the router's usual way.

use std::ops::Range;

use super::layout::{Setting, Time};
use super::memo::{Memo, Message};
use super::recorder::{Destination, Recorder};
use super::repeat::{LastHead, Repeat, Repeats};
use super::router::Router;
use crate::frame::lines::without_return;
use crate::frame::{Ending, clean};
use crate::input::Content;
use crate::parse::time_field::Minute;
use crate::summary::Channel;
use crate::time::Stamp;

/// Each step is done for this many lines before the next, so that their look-ups wait for memory together.
const LARGEST_BATCH: usize = 48;

/// A line with a known layout, which continues no record.
#[derive(Clone, Copy)]
struct Placed<'a> {
    line: &'a [u8],
    repeat: Repeat,
    outer_time: Option<Stamp>,
    inner_time: Option<Stamp>,
    is_quiet: bool,
}

struct Run<'a> {
    text: &'a [u8],
    ends: Vec<u32>,
    first_number: u64,
    /// The index of the first line that is neither read nor in `batch`.
    next: usize,
    batch: Vec<Placed<'a>>,
    /// It falls where lines turn out not to be ordinary, since all that were placed after such a one are placed again.
    batch_size: usize,
    minutes: [Minute; 2],
    /// The last sender's name as it stands in its line, and its stream.
    sender: (&'a [u8], usize),
    /// The body of the last line that was only counted, if no record has come since, and the widest of such lines.
    counted: Option<&'a [u8]>,
    widest: usize,
}

impl Router {
    /// Whether [`Self::run`] may take the place of [`Self::line`].
    pub fn takes_runs(&self) -> bool {
        matches!(self.source.origin.content, Content::Log | Content::Unknown) && self.recorder.may_skip_records()
    }

    /// `text` is whole lines, of which the first has this `number`. Returns how many.
    pub fn run(&mut self, text: &[u8], number: u64, cleaned: &mut Vec<u8>) -> u64 {
        let (mut repeats, mut run) = (self.recorder.memo.repeats.take().unwrap_or_default(), Run::new(text, number));
        repeats.shaper.load_lines(text, &mut run.ends);
        loop {
            let setting = self.setting_for_repeats();
            setting.into_iter().for_each(|setting| self.streak(&mut run, &repeats, setting));
            let Some(place) = run.next_line() else { break };
            let (line, number) = (&text[place.clone()], number + run.next as u64);
            self.line(clean::cleaned(line, cleaned), number);
            run.next += 1;
            if let Some(setting) = setting {
                let head = self.recorder.head_length(line, number);
                repeats.note(line, place.start, head, setting, &mut self.recorder.memo);
            }
        }
        self.recorder.memo.repeats = Some(repeats);
        run.next as u64
    }

    /// `None` while the lines so far have left something open that changes what any line is.
    #[inline]
    fn setting_for_repeats(&self) -> Option<Setting> {
        (!self.is_ignoring && !self.state.is_in_object() && self.fragments.iter().all(|waiting| waiting.is_empty()))
            .then(|| Setting { is_loose: self.source.origin.content != Content::Log, context: self.context })
    }

    /// Does what [`Self::line`] would, for as many lines as take no more than is known of their shapes.
    #[inline(never)]
    fn streak(&mut self, run: &mut Run<'_>, repeats: &Repeats, setting: Setting) {
        let mut last_head = None;
        loop {
            // The last line of a batch starts the next, since only the line after it shows that it has ended.
            let carried = run.batch.len();
            let goes_on = self.place(run, repeats, setting, &mut last_head) & run.look_up(carried, &self.recorder.memo);
            let Some(&last) = run.batch.last() else { return };
            if carried == 0 {
                self.recorder.flush(run.batch[0].body());
            }
            self.count_all_but_last(run);
            run.batch.clear();
            if goes_on {
                run.batch.push(last);
            } else {
                let (stream, number) = (self.arrive(&mut run.sender, &last), run.number_before(1));
                return run.begin_record(&mut self.recorder, &last, stream, number);
            }
        }
    }

    /// Fills the batch. Returns whether the streak may go on after it.
    #[inline(always)]
    fn place(&mut self, run: &mut Run<'_>, repeats: &Repeats, setting: Setting, last_head: &mut LastHead) -> bool {
        let mut ending = match run.batch.last() {
            Some(last) => last.repeat.layout.beginning.ending,
            None if self.recorder.open.is_some() => self.recorder.record.ending(),
            None => Ending::Closed,
        };
        let mut place_next = || {
            let place = run.next_line()?;
            let (line, repeat) = (&run.text[place.clone()], repeats.find(place, setting, last_head)?);
            let layout = &repeat.layout;
            if ending > layout.beginning.stands_alone_after || (layout.is_unmarked && self.expects_unmarked_lines()) {
                return None;
            }
            let outer_time = match layout.outer_time {
                Time::None => None,
                Time::Field(field) => Some(field.read(line, &mut run.minutes[0])?),
                Time::Parsed => Some(self.envelope_time(line)?),
            };
            let inner_time = match layout.inner_time {
                Time::None => None,
                Time::Field(field) => Some(field.read(line, &mut run.minutes[1])?),
                Time::Parsed => Some(layout.parse_inner_time(line)?),
            };
            (ending, run.next) = (layout.beginning.ending, run.next + 1);
            run.batch.push(Placed { line, repeat, outer_time, inner_time, is_quiet: false });
            Some(run.batch.len() < run.batch_size)
        };
        loop {
            match place_next() {
                Some(true) => {}
                stop => return stop.is_some(),
            }
        }
    }

    #[inline(never)]
    fn envelope_time(&mut self, line: &[u8]) -> Option<Stamp> {
        self.opener.open(line).time
    }

    #[inline(always)]
    fn count_all_but_last(&mut self, run: &mut Run<'_>) {
        let batch = std::mem::take(&mut run.batch);
        for (pair, number) in batch.windows(2).zip(run.number_before(batch.len())..) {
            let (placed, stream) = (&pair[0], self.arrive(&mut run.sender, &pair[0]));
            if placed.is_quiet {
                self.recorder.count_quiet(stream, number, placed.time(), placed.repeat.layout.level());
            } else if !placed.count(&mut self.recorder, stream, number) {
                run.begin_record(&mut self.recorder, placed, stream, number);
                self.recorder.flush(pair[1].body());
                continue;
            }
            (run.counted, run.widest) = (Some(placed.body()), run.widest.max(placed.line.len()));
        }
        run.batch = batch;
    }

    /// Notes a line's times in its stream, and returns that.
    #[inline(always)]
    fn arrive<'a>(&mut self, last_sender: &mut (&'a [u8], usize), placed: &Placed<'a>) -> usize {
        let [start, end] = placed.repeat.layout.sender.map(usize::from);
        let stream = match &placed.line[start..end] {
            [] => self.recorder.streams.unnamed(Channel::Log),
            sender if sender == last_sender.0 => last_sender.1,
            sender => {
                *last_sender = (sender, self.stream_of(placed.line));
                last_sender.1
            }
        };
        self.filled_lines += 1;
        self.recorder.streams.list[stream].note_times(placed.outer_time, placed.inner_time);
        stream
    }

    #[inline(never)]
    fn stream_of(&mut self, line: &[u8]) -> usize {
        self.recorder.streams.of_sender(&self.opener.open(line).sender)
    }
}

impl<'a> Placed<'a> {
    #[inline(always)]
    fn body(&self) -> &'a [u8] {
        &self.line[self.repeat.layout.body_start.into()..]
    }

    #[inline(always)]
    fn time(&self) -> Option<Stamp> {
        self.outer_time.or(self.inner_time)
    }

    #[inline(never)]
    fn count(&self, recorder: &mut Recorder, stream: usize, number: u64) -> bool {
        let header = self.repeat.layout.header(self.line, self.time());
        let message = Message { text: &self.body()[header.message_start..], header: &header, shape: self.repeat.key };
        recorder.count(stream, number, message)
    }
}

impl<'a> Run<'a> {
    fn new(text: &'a [u8], first_number: u64) -> Self {
        Self {
            text,
            ends: Vec::with_capacity(text.len() / 64),
            first_number,
            next: 0,
            batch: Vec::with_capacity(LARGEST_BATCH),
            batch_size: LARGEST_BATCH,
            minutes: Default::default(),
            sender: (b"", 0),
            counted: None,
            widest: 0,
        }
    }

    #[inline(always)]
    fn next_line(&self) -> Option<Range<usize>> {
        let end = *self.ends.get(self.next)? as usize;
        let start = self.next.checked_sub(1).map_or(0, |before| self.ends[before] as usize + 1);
        Some(start..start + without_return(&self.text[start..end]).len())
    }

    fn number_before(&self, lines: usize) -> u64 {
        self.first_number + (self.next - lines) as u64
    }

    /// Asks the memo about the batch from `first` on, and cuts it at a line that is not ordinary. Returns whether all were.
    #[inline(always)]
    fn look_up(&mut self, first: usize, memo: &Memo) -> bool {
        let new = &mut self.batch[first..];
        new.iter_mut().for_each(|placed| placed.is_quiet = memo.is_quiet(placed.repeat.key));
        let is_ordinary = |Placed { line, repeat, is_quiet, .. }: &Placed<'_>| {
            *is_quiet || repeat.is_known_whole || memo.knows(repeat.key) || repeat.layout.is_ordinary(repeat.layout.rest(line))
        };
        let cut = new.len() - new.iter().take_while(|placed| is_ordinary(placed)).count();
        self.batch.truncate(self.batch.len() - cut);
        self.next -= cut;
        self.batch_size = if cut == 0 { (self.batch_size * 2).min(LARGEST_BATCH) } else { 2 };
        cut == 0
    }

    /// Leaves the recorder as it would be had every line up to this one gone the usual way.
    #[inline(never)]
    fn begin_record(&mut self, recorder: &mut Recorder, placed: &Placed<'_>, stream: usize, number: u64) {
        if let Some(body) = self.counted.take() {
            recorder.set_previous(body, self.widest);
        }
        let header = placed.repeat.layout.header(placed.line, placed.time());
        recorder.begin(placed.body(), header, number, 0, Destination::to(stream));
        recorder.record.set_width(placed.line.len());
        recorder.record.shape = Some(placed.repeat.key);
    }
}
