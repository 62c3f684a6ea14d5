//! Reads tar and zip entries in order, and hands them to other threads as far as memory allows.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::budget::{Counted, check_entries};
use super::forward::Forward;
use super::unpack::{Place, Unpacker};
use super::{Loss, sniff};

/// A larger entry is streamed on the archive's own thread.
const LARGEST_HANDED_OVER: u64 = 16 << 20;
const MOST_HELD: u64 = 24 << 20;
/// A larger entry may be compressed, and keep the archive's thread from feeding the others for long.
const LARGEST_KEPT_BACK: u64 = 128 << 10;
/// For each other thread. A longer queue keeps none busier, and what waits in it drops out of the processor's cache.
const ENOUGH_QUEUED: u64 = 1 << 20;
/// The tar library keeps an entry's long name and attributes in memory, whatever size they claim.
const LARGEST_TAR_HEADER: u64 = 1 << 20;

/// Spreads one archive's entries over the thread pool.
struct Dispatcher<'a, 'scope> {
    unpacker: Unpacker<'scope>,
    scope: &'a rayon::Scope<'scope>,
    backlog: &'scope Backlog,
}

/// The bytes that were handed over.
#[derive(Default)]
struct Backlog {
    /// No thread has started on these.
    queued: AtomicU64,
    /// These are not yet done with.
    held: AtomicU64,
}

impl Backlog {
    /// Whether there is no room for an entry of this size, or the `others` have work for as long as it takes.
    fn is_full_for(&self, size: u64, others: usize) -> bool {
        let is_enough = self.queued.load(Relaxed) > ENOUGH_QUEUED * others as u64;
        others == 0 || self.held.load(Relaxed) + size > MOST_HELD || (is_enough && size <= LARGEST_KEPT_BACK)
    }
}

impl Dispatcher<'_, '_> {
    /// Fails only if the entry's bytes could not be had; what they hold is the entry's own matter.
    fn entry(&self, place: Place, size: u64, reader: &mut dyn Read) -> io::Result<()> {
        if let Some(skip) = place.left_out() {
            self.unpacker.consumer.skip(skip);
            return Ok(());
        }
        // Its size alone decides whether it is streamed, since that changes how damage is reported.
        if size > LARGEST_HANDED_OVER {
            self.unpacker.read(&place, reader, None);
            return Ok(());
        }
        let mut bytes = Vec::with_capacity(size as usize);
        // Reading one byte further checks a zip's checksum, and catches a size that lied.
        let read = reader.take(size + 1).read_to_end(&mut bytes);
        if bytes.len() as u64 > size {
            self.unpacker.read(&place, &mut bytes.as_slice().chain(reader), None);
            return Ok(());
        }
        self.share(place, bytes);
        read.map(drop)
    }

    /// When the others are behind, this thread does the work itself rather than wait for them.
    fn share(&self, place: Place, bytes: Vec<u8>) {
        let (unpacker, size) = (self.unpacker, bytes.len() as u64);
        let read = move || unpacker.read(&place, &mut bytes.as_slice(), None);
        let others = rayon::current_num_threads() - usize::from(rayon::current_thread_index().is_some());
        if self.backlog.is_full_for(size, others) {
            return read();
        }
        let Backlog { queued, held } = self.backlog;
        queued.fetch_add(size, Relaxed);
        held.fetch_add(size, Relaxed);
        self.scope.spawn(move |_| {
            queued.fetch_sub(size, Relaxed);
            read();
            held.fetch_sub(size, Relaxed);
        });
    }
}

impl Unpacker<'_> {
    fn dispatch(self, read: impl FnOnce(&Dispatcher<'_, '_>) -> io::Result<()>) -> io::Result<()> {
        let backlog = Backlog::default();
        super::ensure_pool();
        rayon::in_place_scope(|scope| read(&Dispatcher { unpacker: self, scope, backlog: &backlog }))
    }

    pub(super) fn tar(self, place: &Place, reader: &mut dyn Read) -> io::Result<()> {
        let mut header = Vec::new();
        // Tars that were joined with `cat` follow one another.
        loop {
            self.one_tar(place, &mut header.as_slice().chain(&mut *reader))?;
            // Reading to the end also reaches the compression's checksum.
            loop {
                header.clear();
                if (&mut *reader).take(sniff::HEAD as u64).read_to_end(&mut header)? == 0 {
                    return Ok(());
                } else if header.iter().any(|&byte| byte != 0) {
                    break;
                }
            }
            if !sniff::is_tar_header(&header) {
                return Err(io::Error::other("something else follows the archive's closing block"));
            }
        }
    }

    fn one_tar(self, place: &Place, reader: &mut dyn Read) -> io::Result<()> {
        let (mut position, entry_end) = (0, Cell::new(0u64));
        let reader = Counted(reader, |bytes| {
            position += bytes;
            match position > entry_end.get().saturating_add(LARGEST_TAR_HEADER) {
                true => Err(io::Error::other("an entry's name and attributes are larger than the limit of 1 MiB")),
                false => Ok(()),
            }
        });
        let mut archive = tar::Archive::new(Forward::new(reader));
        let mut last = String::new();
        let read = self.dispatch(|dispatcher| {
            for entry in archive.entries_with_seek()? {
                let mut entry = entry?;
                self.add_entry()?;
                last = crate::text::decode(&entry.path_bytes()).into_owned();
                let (kind, size) = (entry.header().entry_type(), entry.size());
                entry_end.set(entry.raw_file_position().saturating_add(size));
                if kind.is_gnu_sparse() {
                    dispatcher.entry(place.entry(&last), size, &mut self.expanding(entry))?;
                } else if kind.is_file() || kind.is_contiguous() {
                    dispatcher.entry(place.entry(&last), size, &mut entry)?;
                } else if kind.is_symlink() || kind.is_hard_link() {
                    self.consumer.skip(place.entry(&last).skip(Loss::None, LINK));
                }
            }
            Ok(())
        });
        let rest = archive.into_inner();
        let ended = read.and_then(|()| match rest.reached_end {
            true => Err(io::Error::other("the archive ends without its closing block")),
            false => Ok(()),
        });
        ended.map_err(|error| {
            let last = crate::text::shorten(&last, 300);
            io::Error::other(if last.is_empty() { error.to_string() } else { format!("{error}, at or after {last}") })
        })
    }

    pub(super) fn zip(self, place: &Place, reader: &mut dyn Read, seekable: Option<&File>) -> io::Result<()> {
        if let Some(file) = seekable {
            self.budget.add_stored(file.metadata()?.len());
            return self.zip_file(place, file);
        }
        // A zip's index is at its end, so one that arrives as a stream is spooled first.
        let mut spool = Spool(tempfile::tempfile().map_err(spool_error)?);
        let copied = io::copy(reader, &mut spool);
        // What arrived before the stream broke is still worth reading.
        copied.and(self.zip_file(place, &spool.0))
    }

    fn zip_file(self, place: &Place, file: &File) -> io::Result<()> {
        check_entries(stated_entries(file)?)?;
        match zip::ZipArchive::new(BufReader::new(file)) {
            Ok(mut archive) => self.dispatch(|dispatcher| {
                for index in 0..archive.len() {
                    self.add_entry()?;
                    let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
                    let read = archive
                        .by_index(index)
                        .map_err(zip_error)
                        .and_then(|entry| self.zip_entry(dispatcher, place.entry(&name), entry));
                    if let Err(error) = read {
                        place.entry(&name).report(self.consumer, &error);
                    }
                }
                Ok(())
            }),
            Err(error) => {
                self.salvage_zip(place, file)?;
                Err(zip_error(error))
            }
        }
    }

    fn zip_entry<R: Read>(
        self,
        dispatcher: &Dispatcher<'_, '_>,
        place: Place,
        entry: zip::read::ZipFile<'_, R>,
    ) -> io::Result<()> {
        if entry.is_symlink() {
            self.consumer.skip(place.skip(Loss::None, LINK));
        } else if !entry.is_dir() {
            dispatcher.entry(place, entry.size(), &mut self.expanding(entry))?;
        }
        Ok(())
    }

    /// Reads a zip that lost its index from the front, entry by entry.
    fn salvage_zip(self, place: &Place, file: &File) -> io::Result<()> {
        let mut reader = BufReader::new(file);
        reader.rewind()?;
        self.dispatch(|dispatcher| {
            while let Some(mut entry) = super::salvage::next_entry(&mut reader)? {
                self.add_entry()?;
                let mut bytes = self.expanding(&mut entry.bytes);
                if !entry.name.ends_with('/') {
                    dispatcher.entry(place.entry(&entry.name), u64::MAX, &mut bytes)?;
                }
                io::copy(&mut bytes, &mut io::sink())
                    .map_err(|error| io::Error::other(format!("{error}, in {}", entry.name)))?;
            }
            Ok(())
        })
    }
}

const LINK: &str = "a link, whose target is read only if the archive holds it";
pub(super) const ENCRYPTED: &str =
    "it is encrypted; unpack it with its password first, as with unzip FILE or 7z x FILE";

/// The count in a zip64 end record (APPNOTE 4.3.14), which the zip library would load whole. Without one it is below 65,536.
fn stated_entries(mut file: &File) -> io::Result<u64> {
    let mut tail = Vec::new();
    // The longest comment, and the three records before it.
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(66_000)))?;
    file.take(66_000).read_to_end(&mut tail)?;
    let located =
        memchr::memmem::rfind_iter(&tail, b"PK\x06\x06").find(|at| tail.get(at + 56..at + 60) == Some(b"PK\x06\x07"));
    Ok(located.and_then(|at| tail[at + 32..].first_chunk().copied()).map_or(0, u64::from_le_bytes))
}

/// A temporary file whose errors say that they are its own, and not the input's.
struct Spool(File);

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(spool_error)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn spool_error(error: io::Error) -> io::Error {
    let folder = std::env::temp_dir();
    io::Error::other(format!(
        "a zip on a stream needs a temporary file, and {} cannot take one: {}",
        folder.display(),
        error.kind()
    ))
}

fn zip_error(error: zip::result::ZipError) -> io::Error {
    match error {
        zip::result::ZipError::UnsupportedArchive(zip::result::ZipError::PASSWORD_REQUIRED) => {
            io::Error::other(ENCRYPTED)
        }
        error => io::Error::other(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_handed_over_while_there_is_room_unless_it_is_small_and_the_others_are_busy() {
        let (small, large) = (LARGEST_KEPT_BACK, LARGEST_KEPT_BACK + 1);
        let busy = ENOUGH_QUEUED + 1;
        for (queued, held, size, others, is_full) in [
            (0, 0, small, 1, false),
            (0, 0, large, 0, true),
            (busy, 0, small, 1, true),
            (busy, 0, small, 2, false),
            (busy, 0, large, 1, false),
            (0, MOST_HELD - small, large, 1, true),
        ] {
            let backlog = Backlog { queued: queued.into(), held: held.into() };
            assert_eq!(backlog.is_full_for(size, others), is_full, "{queued} {held} {size} {others}");
        }
    }
}
