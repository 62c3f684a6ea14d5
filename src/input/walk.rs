//! Finds the files under a path.

use std::fs::{self, File, FileType};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::iter::{IntoParallelIterator, ParallelBridge, ParallelIterator};
use walkdir::WalkDir;

use super::budget::{Budget, Counted};
use super::unpack::{Place, Unpacker};
use super::{Consumer, LOOSE, Loss};

const LEADS_OUT: &str = "a link that leads out of the folder; name it as a PATH to read it";

pub(crate) struct Walker<'a>(pub &'a dyn Consumer);

/// Something in a folder.
struct Entry {
    path: PathBuf,
    /// Of a link itself, not of its target.
    kind: FileType,
    /// Zero unless it is a file.
    size: u64,
}

impl Walker<'_> {
    /// Reads a file, archive or folder. Whatever goes wrong is reported to the consumer.
    pub fn path(&self, path: &Path) {
        // The layout is read from the whole path, so that it is the same from any working folder.
        let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if path.is_dir() {
            self.folder(path, &absolute)
        } else {
            self.file(&Place::new(path, &absolute, LOOSE.into()), path)
        }
    }

    pub fn stream(&self, name: &str, reader: &mut dyn Read) {
        self.counted(&Place::new(Path::new(name), Path::new(name), LOOSE.into()), reader, None);
    }

    fn folder(&self, folder: &Path, absolute: &Path) {
        let root: Arc<str> = folder.to_string_lossy().into();
        let place =
            |path: &Path| Place::new(path, &absolute.join(path.strip_prefix(folder).unwrap_or(path)), root.clone());
        let (mut files, mut sosreports) = (Vec::new(), Vec::new());
        super::ensure_pool();
        // A must-gather has more folders than files, so each level is listed in parallel.
        let mut level = vec![folder.to_owned()];
        while !level.is_empty() {
            let list = |folder: PathBuf| self.0.may_go_on().map(|()| list(&folder));
            let listings: io::Result<Vec<_>> = std::mem::take(&mut level).into_par_iter().map(list).collect();
            let listings = match listings {
                Ok(listings) => listings,
                Err(why) => return place(folder).report(self.0, &why),
            };
            for entry in listings.into_iter().flatten() {
                let mark = entry.as_ref().ok().filter(|entry| entry.path.ends_with("sos_commands"));
                sosreports.extend(mark.and_then(|mark| mark.path.parent()).map(Path::to_owned));
                match entry {
                    Ok(entry) if entry.kind.is_dir() => level.push(entry.path),
                    Ok(file) => files.push(file),
                    Err((path, error)) => {
                        self.0.skip(place(&path).skip(Loss::Bytes, format!("cannot be listed: {error}")))
                    }
                }
            }
        }
        // The largest first, so that no thread is left alone with one at the end.
        files.sort_by_key(|entry| std::cmp::Reverse(entry.size));
        let read = files.iter().par_bridge().try_for_each(|entry| {
            self.0.may_go_on()?;
            let mut place = place(&entry.path);
            place.in_sosreport |= sosreports.iter().any(|top| entry.path.starts_with(top));
            if let Some(skip) = place.left_out() {
                self.0.progress(entry.size);
                self.0.skip(skip);
            } else if let Some((loss, reason)) = not_a_file(entry, folder, place.in_sosreport) {
                self.0.skip(place.skip(loss, reason));
            } else {
                self.file(&place, &entry.path);
            }
            Ok(())
        });
        if let Err(why) = read {
            place(folder).report(self.0, &why);
        }
    }

    fn file(&self, place: &Place, path: &Path) {
        if let Err(why) = self.0.may_go_on() {
            return place.report(self.0, &why);
        }
        let file = match File::open(path) {
            Ok(file) => file,
            Err(error) => return self.0.skip(place.skip(Loss::Bytes, format!("cannot be opened: {error}"))),
        };
        let size = || file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
        let at_first = size();
        self.counted(place, &mut &file, at_first.map(|_| &file));
        // A log that is rotated by truncation just seems to end early.
        if let Some((before, after)) = at_first.zip(size()).filter(|(before, after)| after < before) {
            self.0.skip(place.skip(Loss::Bytes, format!("it shrank from {before} to {after} bytes while it was read")));
        }
    }

    fn counted(&self, place: &Place, reader: &mut dyn Read, seekable: Option<&File>) {
        let budget = Budget::default();
        let mut counted = Counted(reader, |bytes| -> io::Result<()> {
            budget.add_stored(bytes);
            self.0.progress(bytes);
            if bytes == 0 { Ok(()) } else { self.0.may_go_on() }
        });
        Unpacker { consumer: self.0, budget: &budget }.read(place, &mut counted, seekable);
    }
}

/// What lies directly in `folder`, or the path that could not be looked at.
fn list(folder: &Path) -> Vec<Result<Entry, (PathBuf, io::Error)>> {
    let of_folder = |error| (folder.to_owned(), error);
    let describe = |entry: io::Result<fs::DirEntry>| {
        let entry = entry.map_err(of_folder)?;
        let kind = entry.file_type().map_err(|error| (entry.path(), error))?;
        let size = kind.is_file().then(|| entry.metadata().ok()).flatten().map_or(0, |file| file.len());
        Ok(Entry { path: entry.path(), kind, size })
    };
    let is_wanted = |entry: &io::Result<fs::DirEntry>| !entry.as_ref().is_ok_and(|entry| entry.file_name() == ".git");
    match fs::read_dir(folder) {
        Ok(entries) => entries.filter(is_wanted).map(describe).collect(),
        Err(error) => vec![Err(of_folder(error))],
    }
}

/// Why an entry inside a folder is not read. A link could lead anywhere, and a pipe or device could block for ever.
fn not_a_file(entry: &Entry, folder: &Path, in_sosreport: bool) -> Option<(Loss, &'static str)> {
    if entry.kind.is_file() {
        return None;
    }
    if !entry.kind.is_symlink() {
        return Some((Loss::Unreadable, "a pipe, socket or device; name it as a PATH to read it"));
    }
    Some(match (entry.path.canonicalize(), folder.canonicalize()) {
        (Ok(target), Ok(folder)) if target.starts_with(&folder) => {
            (Loss::None, "a link to something else in the input")
        }
        // A sosreport's links lead to the settings and devices of the machine that it came from.
        (Ok(_), _) if in_sosreport => (Loss::Unreadable, LEADS_OUT),
        (Ok(target), _) => {
            (if target.is_file() || target.is_dir() { Loss::Bytes } else { Loss::Unreadable }, LEADS_OUT)
        }
        (Err(error), _) if error.kind() == io::ErrorKind::PermissionDenied && !in_sosreport => {
            (Loss::Bytes, "a link to something that may not be read")
        }
        (Err(_), _) => (Loss::None, "a link that leads nowhere, or in a circle"),
    })
}

/// The bytes stored under `path`, to measure progress against.
pub(crate) fn size_on_disk(path: &Path) -> u64 {
    let sizes = WalkDir::new(path)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.metadata().ok())
        .filter(|metadata| metadata.is_file());
    sizes.map(|metadata| metadata.len()).sum()
}
