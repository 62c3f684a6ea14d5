//! What reading keeps. It judges nothing, merges in any order, and grows with streams and objects, never with lines.

mod bursts;
mod excerpt;
mod hit;
mod stash;
mod stream;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use bursts::Burst;
pub(crate) use excerpt::{Excerpt, Neighbours};
pub(crate) use hit::{Hit, Mark, Sighting};
pub(crate) use stash::{Stash, Stashed};
pub(crate) use stream::{Channel, Stream, StreamId, Traced};

use crate::input::Skip;
use crate::state::Object;
use crate::time::Stamp;

/// Inputs that share a clock and a cluster: one archive, one folder, or the loose files together.
pub(crate) type Root = Arc<str>;

/// An object, and the file that it was read from.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub root: Root,
    pub source: Arc<str>,
    /// Boxed, so that the list of them all is cheap to grow.
    pub object: Box<Object>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    pub streams: Vec<Stream>,
    /// The streams that there was no room for in memory.
    pub stashed: Vec<Stashed>,
    pub objects: Vec<Stored>,
    /// When each root says that it was collected.
    pub collected: BTreeMap<Root, Stamp>,
    /// Dates that stand outside any stream, and can still give yearless times their year.
    pub dates: Vec<(Root, Stamp)>,
    pub files: u64,
    pub lines: u64,
    pub bytes: u64,
    /// Whether any line held more than white space.
    pub has_content: bool,
    pub skipped: Vec<Skip>,
}

impl Summary {
    pub fn merge(&mut self, other: Self) {
        self.streams.extend(other.streams);
        self.stashed.extend(other.stashed);
        self.objects.extend(other.objects);
        self.skipped.extend(other.skipped);
        self.dates.extend(other.dates);
        for (root, time) in other.collected {
            self.note_collection(root, time);
        }
        self.files += other.files;
        self.lines += other.lines;
        self.bytes += other.bytes;
        self.has_content |= other.has_content;
    }

    pub fn note_collection(&mut self, root: Root, time: Stamp) {
        self.collected.entry(root).and_modify(|known| *known = time.max(*known)).or_insert(time);
    }
}
