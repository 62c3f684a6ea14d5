//! Walks files and archives, decompresses and decodes them, and knows whose log each is.

mod archive;
mod budget;
mod forward;
mod gzip;
mod layout;
mod salvage;
mod sniff;
mod sosreport;
mod threads;
mod unpack;
mod walk;

use std::io::Read;
use std::sync::Arc;

pub(crate) use layout::{Attribution, Content, Origin, Run};
pub(crate) use threads::ensure_pool;
pub(crate) use walk::{Walker, size_on_disk};

/// The root of files and streams that were given one by one.
pub(crate) const LOOSE: &str = "";

/// One file's worth of text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// The path as given or walked; `a.tar.gz!dir/x.log` inside an archive.
    pub name: Arc<str>,
    pub root: Arc<str>,
    pub origin: Origin,
}

impl Source {
    pub fn skip(&self, loss: Loss, reason: &str) -> Skip {
        Skip { loss, root: self.root.clone(), reason: reason.to_owned().into(), source: self.name.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    /// Bytes that could hold evidence were not read.
    Bytes,
    /// The file is no text.
    Unreadable,
    /// The file is left out on purpose.
    None,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Skip {
    pub loss: Loss,
    pub root: Arc<str>,
    pub reason: std::borrow::Cow<'static, str>,
    pub source: Arc<str>,
}

/// Receives what the walker finds, from several threads at once.
pub(crate) trait Consumer: Sync {
    /// Reads UTF-8 text to its end. On an error, what was read before it must be kept.
    fn read(&self, source: &Source, text: &mut dyn Read) -> std::io::Result<()>;
    fn skip(&self, skip: Skip);
    /// Fails once reading must stop.
    fn may_go_on(&self) -> std::io::Result<()>;
    /// Hears of what was left because reading had to stop. It may hear of many files, and one word is enough.
    fn stopped(&self, skip: Skip) {
        self.skip(skip);
    }
    /// Reports bytes taken from disk or a pipe, before any decompression.
    fn progress(&self, bytes: u64);
}
