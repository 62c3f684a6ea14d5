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
const LARGEST_BATCH: usize = 32;

/// A line with a known layout, which continues no record.
#[derive(Clone, Copy)]
struct Placed<'a> {
    line: &'a [u8],
    repeat: Repeat<'a>,
    /// Of the outer and the inner time, where the layout has them.
    millis: [i64; 2],
    is_quiet: bool,
}

struct Run<'t> {
    text: &'t [u8],
    ends: Vec<u32>,
    first_number: u64,
    /// The index of the first line that is neither read nor placed, and where it starts.
    next: usize,
    start: usize,
    /// It falls where lines turn out not to be ordinary, since all that were placed after such a one are placed again.
    batch_size: usize,
    minutes: [Minute; 2],
    /// The last sender's name as it stands in its line, and its stream.
    sender: (Vec<u8>, usize),
}

/// The last line that was only counted, if no record has come since, and the widest of such lines.
#[derive(Default)]
struct Counted<'a> {
    body: Option<&'a [u8]>,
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
            // Well inside a record of many lines, the next is likely to be one more.
            let setting = self.setting_for_repeats().filter(|_| !self.recorder.is_in_long_record());
            setting.into_iter().for_each(|setting| self.streak(&mut run, &repeats, setting));
            let Some(place) = run.next_line() else { break };
            let (line, number) = (&text[place.clone()], run.number_before(0));
            self.line(clean::cleaned(line, cleaned), number);
            run.go_to(run.next + 1);
            if let Some(setting) = setting.filter(|_| self.recorder.has_begun_at(number)) {
                let head = self.recorder.head_length(line);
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
        let (mut batch, mut last_head, mut counted) = (Vec::new(), None, Counted::default());
        loop {
            // The last line of a batch starts the next, since only the line after it shows that it has ended.
            let carried = batch.len();
            let is_full = self.place(&mut batch, run, repeats, setting, &mut last_head).is_some();
            let goes_on = run.look_up(&mut batch, carried, &self.recorder.memo) && is_full;
            let Some(&last) = batch.last() else { return };
            if carried == 0 {
                self.recorder.flush(batch[0].body());
            }
            self.count_all_but_last(&batch, run, &mut counted);
            if !goes_on {
                let stream = self.arrive(run, &last);
                return last.begin_record(&mut self.recorder, &mut counted, stream, run.number_before(1));
            }
            batch.clear();
            batch.push(last);
        }
    }

    /// Fills `batch`. `None` if there were not lines enough.
    #[inline(never)]
    fn place<'a, 't: 'a>(
        &mut self,
        batch: &mut Vec<Placed<'a>>,
        run: &mut Run<'t>,
        repeats: &'a Repeats,
        setting: Setting,
        last_head: &mut LastHead<'a>,
    ) -> Option<()> {
        let mut ending = match batch.last() {
            Some(last) => last.repeat.layout.beginning.ending,
            None if self.recorder.open.is_some() => self.recorder.record.ending(),
            None => Ending::Closed,
        };
        while batch.len() < run.batch_size {
            let place = run.next_line()?;
            let (line, repeat) = (&run.text[place.clone()], repeats.find(place, setting, last_head)?);
            let layout = repeat.layout;
            if ending > layout.beginning.stands_alone_after || (layout.is_unmarked && self.expects_unmarked_lines()) {
                return None;
            }
            let outer = match &layout.outer_time {
                Time::None => 0,
                Time::Field(field) => field.millis(line, &mut run.minutes[0])?,
                Time::Parsed => self.envelope_time(line)?.millis,
            };
            let inner = match &layout.inner_time {
                Time::None => 0,
                Time::Field(field) => field.millis(line, &mut run.minutes[1])?,
                Time::Parsed => layout.parse_inner_time(line)?.millis,
            };
            ending = layout.beginning.ending;
            run.go_to(run.next + 1);
            if batch.capacity() == 0 {
                *batch = Vec::with_capacity(LARGEST_BATCH);
            }
            batch.push(Placed { line, repeat, millis: [outer, inner], is_quiet: false });
        }
        Some(())
    }

    #[inline(never)]
    fn envelope_time(&mut self, line: &[u8]) -> Option<Stamp> {
        self.opener.open(line).time
    }

    #[inline(never)]
    fn count_all_but_last<'a>(&mut self, batch: &[Placed<'a>], run: &mut Run<'_>, counted: &mut Counted<'a>) {
        for (pair, number) in batch.windows(2).zip(run.number_before(batch.len())..) {
            let (placed, stream) = (&pair[0], self.arrive(run, &pair[0]));
            if placed.is_quiet {
                self.recorder.count_quiet(stream, number, placed.time(), placed.repeat.layout.level);
            } else if !placed.count(&mut self.recorder, stream, number) {
                placed.begin_record(&mut self.recorder, counted, stream, number);
                self.recorder.flush(pair[1].body());
                continue;
            }
            *counted = Counted { body: Some(placed.body()), widest: counted.widest.max(placed.line.len()) };
        }
    }

    /// Notes a line's times in its stream, and returns that.
    #[inline(always)]
    fn arrive(&mut self, run: &mut Run<'_>, placed: &Placed<'_>) -> usize {
        let sender = &placed.repeat.layout.sender;
        let stream = match sender.is_empty() {
            true => self.recorder.streams.unnamed(Channel::Log),
            false if placed.line[sender.clone()] == run.sender.0 => run.sender.1,
            false => self.change_sender(run, placed),
        };
        let [outer, inner] = placed.times();
        self.filled_lines += 1;
        self.recorder.streams.list[stream].note_times(outer, inner);
        stream
    }

    #[inline(never)]
    fn change_sender(&mut self, run: &mut Run<'_>, Placed { line, repeat, .. }: &Placed<'_>) -> usize {
        line[repeat.layout.sender.clone()].clone_into(&mut run.sender.0);
        run.sender.1 = self.recorder.streams.of_sender(&self.opener.open(line).sender);
        run.sender.1
    }
}

impl<'a> Placed<'a> {
    #[inline(always)]
    fn body(&self) -> &'a [u8] {
        &self.line[self.repeat.layout.body_start..]
    }

    #[inline(always)]
    fn times(&self) -> [Option<Stamp>; 2] {
        let time =
            |which: usize| self.repeat.layout.bases[which].map(|basis| Stamp { millis: self.millis[which], basis });
        [time(0), time(1)]
    }

    #[inline(always)]
    fn time(&self) -> Option<Stamp> {
        let [outer, inner] = self.times();
        outer.or(inner)
    }

    #[inline(never)]
    fn count(&self, recorder: &mut Recorder, stream: usize, number: u64) -> bool {
        let header = self.repeat.layout.header(self.line, self.time());
        let message = Message { text: &self.body()[header.message_start..], header: &header, shape: self.repeat.key };
        recorder.count(stream, number, message)
    }

    /// Leaves the recorder as it would be had every line up to this one gone the usual way.
    #[inline(never)]
    fn begin_record(&self, recorder: &mut Recorder, counted: &mut Counted<'_>, stream: usize, number: u64) {
        if let Some(body) = counted.body.take() {
            recorder.set_previous(body, counted.widest);
        }
        let header = self.repeat.layout.header(self.line, self.time());
        recorder.begin(self.body(), header, number, 0, Destination::to(stream));
        recorder.record.set_width(self.line.len());
        recorder.record.shape = Some(self.repeat.key);
    }
}

impl<'t> Run<'t> {
    fn new(text: &'t [u8], first_number: u64) -> Self {
        Self {
            text,
            ends: Vec::with_capacity(text.len() / 64),
            first_number,
            next: 0,
            start: 0,
            batch_size: LARGEST_BATCH,
            minutes: Default::default(),
            sender: Default::default(),
        }
    }

    #[inline(always)]
    fn next_line(&self) -> Option<Range<usize>> {
        let end = *self.ends.get(self.next)? as usize;
        Some(self.start..self.start + without_return(&self.text[self.start..end]).len())
    }

    #[inline(always)]
    fn go_to(&mut self, line: usize) {
        (self.next, self.start) = (line, self.ends.get(line.wrapping_sub(1)).map_or(0, |&end| end as usize + 1));
    }

    /// The number of the line that stands this many before the next.
    fn number_before(&self, lines: usize) -> u64 {
        self.first_number + (self.next - lines) as u64
    }

    /// Asks the memo about `batch` from `first` on, and cuts it at a line that is not ordinary. Returns whether all were.
    #[inline(always)]
    fn look_up(&mut self, batch: &mut Vec<Placed<'_>>, first: usize, memo: &Memo) -> bool {
        let new = &mut batch[first..];
        new.iter_mut().for_each(|placed| placed.is_quiet = memo.is_quiet(placed.repeat.key));
        let is_ordinary =
            |&&Placed { line, repeat: Repeat { layout, key, is_known_whole }, is_quiet, .. }: &&Placed<'_>| {
                is_quiet || is_known_whole || memo.knows(key) || layout.is_ordinary(layout.rest(line))
            };
        let cut = new.len() - new.iter().take_while(is_ordinary).count();
        batch.truncate(batch.len() - cut);
        self.go_to(self.next - cut);
        self.batch_size = if cut == 0 { (self.batch_size * 2).min(LARGEST_BATCH) } else { 2 };
        cut == 0
    }
}
