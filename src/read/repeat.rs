//! Remembers [layouts](Layout): by the shape of a line's head, where that settles its envelope and header, and else of the whole line.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::layout::{Layout, Setting};
use super::memo::Memo;
use crate::scan::{Shape, Shaper};

/// This fills a table of 8,192 places.
const SHAPES_KEPT: usize = 7000;
/// Working a layout out takes as long as reading two lines, and most shapes never come again.
const SIGHTS_BEFORE_LEARNING: u16 = 3;
const SIGHT_BITS: u32 = 2;
const SIGHTINGS_KEPT: usize = 1 << 14;
const HEAD_ENDS_KEPT: usize = 32;

/// What is known of a line before it is read.
#[derive(Clone, Copy)]
pub(super) struct Repeat<'a> {
    pub layout: &'a Layout,
    /// What the memo knows its message by.
    pub key: Shape,
    /// Otherwise only its head is known. The memo has its key only if its rest was found to be ordinary.
    pub is_known_whole: bool,
}

/// A head's length and its last two bytes, which save looking most other lines up.
type HeadEnd = (u8, [u8; 2]);

/// The head that was last found, without its digits. It holds only while the setting does.
pub(super) type LastHead<'a> = Option<(&'a [u8], &'a Layout)>;

#[derive(Default)]
pub(super) struct Repeats {
    pub shaper: Shaper,
    /// Many shapes have the same one.
    layouts: HashSet<Arc<Layout>>,
    /// `None` for a shape that has to be read in full.
    heads: HashMap<Shape, Option<Arc<Layout>>>,
    lines: HashMap<Shape, Option<(Arc<Layout>, Shape)>>,
    /// The latest first.
    head_ends: Vec<HeadEnd>,
    /// Some bits of a shape, and how often it has come. One shape may take another's place, which only delays the learning.
    sightings: Vec<u16>,
}

impl Repeats {
    /// `line` is a part of the loaded text.
    #[inline(always)]
    pub fn find<'a>(&'a self, line: Range<usize>, setting: Setting, last: &mut LastHead<'a>) -> Option<Repeat<'a>> {
        let folded = self.shaper.folded(line);
        let layout = match *last {
            Some((head, layout)) if folded.starts_with(head) => layout,
            before => {
                // After a line without a head, the next is likely to have none.
                if before.is_none()
                    && let Some(repeat) = self.find_line(folded, setting)
                {
                    return Some(repeat);
                }
                *last = self.find_head(folded, setting);
                let Some((_, layout)) = *last else { return before.and_then(|_| self.find_line(folded, setting)) };
                layout
            }
        };
        let key = self.shaper.shape_of(layout.rest(folded)).within(layout.code);
        Some(Repeat { layout, key, is_known_whole: false })
    }

    #[inline(never)]
    fn find_head<'a>(&'a self, folded: &'a [u8], setting: Setting) -> LastHead<'a> {
        self.head_ends.iter().find_map(|(length, end)| {
            let head = folded.get(..usize::from(*length)).filter(|head| head.ends_with(end))?;
            Some((head, &**self.heads.get(&self.shape(head, setting))?.as_ref()?))
        })
    }

    #[inline(always)]
    fn find_line(&self, folded: &[u8], setting: Setting) -> Option<Repeat<'_>> {
        let (layout, key) = self.lines.get(&self.shape(folded, setting))?.as_ref()?;
        Some(Repeat { layout, key: *key, is_known_whole: true })
    }

    #[inline(always)]
    fn shape(&self, folded: &[u8], setting: Setting) -> Shape {
        self.shaper.shape_of(folded).within(setting.code())
    }

    /// Notes `line`, which stands at `start` and was read the usual way. `head` is the length that seems to settle its header.
    pub fn note(&mut self, line: &[u8], start: usize, head: Option<u8>, setting: Setting, memo: &mut Memo) {
        if head.is_some_and(|length| self.note_head(line, start, length, setting)) {
            return;
        }
        let shape = self.shape(self.shaper.folded(start..start + line.len()), setting);
        if self.is_due(shape) && !self.lines.contains_key(&shape) {
            let layout = Layout::of_line(line, setting).map(|layout| self.shared(layout));
            let key = layout.as_ref().map(|layout| memo.shape(layout.rest(line), &layout.header(line, None)));
            keep(&mut self.lines, shape, layout.zip(key));
        }
    }

    /// Returns whether the head is of use, or may turn out to be.
    fn note_head(&mut self, line: &[u8], start: usize, length: u8, setting: Setting) -> bool {
        let folded = self.shaper.folded(start..start + usize::from(length));
        let Some(&end) = folded.last_chunk() else { return false };
        let shape = self.shape(folded, setting);
        let is_of_use = match self.heads.get(&shape).map(Option::is_some) {
            Some(is_of_use) => is_of_use,
            None if self.is_due(shape) => {
                let layout = Layout::of_head(line, length.into(), setting).map(|layout| self.shared(layout));
                keep(&mut self.heads, shape, layout.clone());
                layout.is_some()
            }
            None => return true,
        };
        if is_of_use && !self.head_ends.contains(&(length, end)) {
            self.head_ends.truncate(HEAD_ENDS_KEPT - 1);
            self.head_ends.insert(0, (length, end));
        }
        is_of_use
    }

    fn shared(&mut self, layout: Layout) -> Arc<Layout> {
        if self.layouts.len() >= SHAPES_KEPT {
            self.layouts.clear();
        }
        self.layouts.get(&layout).cloned().unwrap_or_else(|| {
            let new = Arc::new(layout);
            self.layouts.insert(new.clone());
            new
        })
    }

    /// Counts a sight of `shape`. Returns whether it has come often enough to be learnt.
    fn is_due(&mut self, shape: Shape) -> bool {
        self.sightings.resize(SIGHTINGS_KEPT, 0);
        let sighting = &mut self.sightings[(shape.bits() >> 1) as usize % SIGHTINGS_KEPT];
        let unseen = ((shape.bits() >> 32) as u16) << SIGHT_BITS;
        let sights = if *sighting >> SIGHT_BITS == unseen >> SIGHT_BITS { *sighting - unseen } else { 0 } + 1;
        *sighting = unseen + sights % SIGHTS_BEFORE_LEARNING;
        sights == SIGHTS_BEFORE_LEARNING
    }
}

fn keep<T>(known: &mut HashMap<Shape, T>, shape: Shape, value: T) {
    if known.len() >= SHAPES_KEPT {
        known.clear();
    }
    known.insert(shape, value);
}
