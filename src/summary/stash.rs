//! Moves finished streams to a temporary file once an input has too many to keep in memory.

use std::cell::RefCell;
use std::fs::File;
use std::hash::BuildHasher;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use zstd::bulk::{Compressor, Decompressor};

use super::{Root, Stream, Summary};
use crate::input::LOOSE;
use crate::time::Stamp;

/// Of [`Stream::weight`].
const ROOM: usize = 96 << 20;
const FASTEST_COMPRESSION: i32 = 1;

thread_local! {
    // Making one of these takes longer than using it on a stream.
    static COMPRESSOR: RefCell<io::Result<Compressor<'static>>> = RefCell::new(Compressor::new(FASTEST_COMPRESSION));
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

/// It has no name, so nobody else can open it, and it is gone when the process is.
#[derive(Debug)]
struct Spool(Mutex<File>);

impl Spool {
    fn file(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A stream in the temporary file.
#[derive(Clone, Debug)]
pub(crate) struct Stashed {
    pub root: Root,
    /// A digest of the pod or other object that it belongs to.
    pub owner: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    spool: Arc<Spool>,
    start: u64,
    length: u32,
    expanded_length: u32,
}

impl Stashed {
    pub fn load(&self) -> io::Result<Stream> {
        let (mut bytes, mut file) = (vec![0; self.length as usize], self.spool.file());
        file.seek(SeekFrom::Start(self.start))?;
        file.read_exact(&mut bytes)?;
        let bytes = DECOMPRESSOR.with_borrow_mut(|zstd| zstd.decompress(&bytes, self.expanded_length as usize))?;
        postcard::from_bytes(&bytes).map_err(|error| io::Error::other(error.to_string()))
    }
}

/// Either all streams that have an owner are stashed, or none. So the report does not depend on the order in which they came.
pub(crate) struct Stash {
    room: usize,
    weight: AtomicUsize,
    has_taken_earlier: AtomicBool,
    spool: OnceLock<Option<Arc<Spool>>>,
}

impl Default for Stash {
    fn default() -> Self {
        Self::with_room(ROOM)
    }
}

/// A node's own streams are few, and bear on all its pods. Loose files may be followed, which must give the same report.
fn owner(stream: &Stream) -> Option<u64> {
    let scope = &stream.id.scope;
    let name = scope.pod.as_ref().or(scope.object.as_ref()).filter(|_| *stream.root != *LOOSE)?;
    Some(foldhash::quality::FixedState::default().hash_one((&scope.namespace, name)))
}

impl Stash {
    pub fn with_room(room: usize) -> Self {
        Self { room, weight: AtomicUsize::new(0), has_taken_earlier: AtomicBool::new(false), spool: OnceLock::new() }
    }

    /// Merges one file's summary into `whole`.
    pub fn merge(&self, mut part: Summary, whole: &Mutex<Summary>) {
        let owned = part.streams.iter().filter(|stream| owner(stream).is_some());
        self.weight.fetch_add(owned.map(Stream::weight).sum(), SeqCst);
        // Once without the lock, since it takes a while, and once with it, in case another thread has just used up the room.
        self.relieve(&mut part);
        let mut whole = whole.lock().unwrap_or_else(PoisonError::into_inner);
        self.relieve(&mut part);
        whole.merge(part);
        if self.is_full() && !self.has_taken_earlier.swap(true, SeqCst) {
            self.relieve(&mut whole);
            whole.streams.shrink_to_fit();
        }
    }

    fn is_full(&self) -> bool {
        self.weight.load(SeqCst) > self.room
    }

    /// A stream that cannot be written stays in memory.
    fn relieve(&self, summary: &mut Summary) {
        if self.is_full() {
            summary.streams.retain(|stream| self.put(stream).map(|stashed| summary.stashed.push(stashed)).is_none());
        }
    }

    fn put(&self, stream: &Stream) -> Option<Stashed> {
        let owner = owner(stream)?;
        let spool = self.spool.get_or_init(|| Some(Arc::new(Spool(tempfile::tempfile().ok()?.into())))).clone()?;
        let expanded = postcard::to_allocvec(stream).ok()?;
        let bytes = COMPRESSOR.with_borrow_mut(|zstd| zstd.as_mut().ok()?.compress(&expanded).ok())?;
        let (length, expanded_length) = (bytes.len().try_into().ok()?, expanded.len().try_into().ok()?);
        let mut file = spool.file();
        let start = file.seek(SeekFrom::End(0)).ok()?;
        file.write_all(&bytes).ok()?;
        drop(file);
        let (root, first, last) = (stream.root.clone(), stream.first.time, stream.last.time);
        Some(Stashed { root, owner, first, last, spool, start, length, expanded_length })
    }
}
