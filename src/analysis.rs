//! The way in for every front end.

#[cfg(feature = "cli")]
pub(crate) mod live;

use std::io::{self, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use crate::diagnose::{self, Filter, Question, Settings};
use crate::input::{Consumer, Skip, Source, Walker, size_on_disk};
use crate::limits::{Allowance, Cancel, Limits};
use crate::read::{ReadOptions, Reader};
use crate::report::{Confidence, Report};
use crate::signature::Database;
use crate::summary::{Stash, Summary};

/// What to report, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Which findings to report.
    pub filter: Filter,
    /// Quote tokens, passwords and keys instead of masking them.
    pub show_secrets: bool,
    /// Replace addresses and the names of hosts, nodes and namespaces with consistent stand-ins.
    pub anonymize: bool,
    /// Leave out the diagnoses that are less sure than this, and count them in [`Report::withheld`].
    pub min_confidence: Option<Confidence>,
    /// Fill the report's timeline with everything about the object of this name.
    pub about: Option<String>,
    /// Fill the report's timeline with the lines that hold this text, and what became of each. It takes the place of `about`.
    pub why_not: Option<String>,
    /// Bounds on bytes, time and the report's size.
    pub limits: Limits,
    /// Keep a clone of this to stop the analysis early.
    pub cancel: Cancel,
}

type Progress = Box<dyn Fn(u64) + Send + Sync>;

/// Reads any number of inputs and diagnoses them together.
///
/// Each folder and archive is a cluster with a clock of its own. Single files and readers share one.
pub struct Analysis {
    database: Database,
    settings: Settings,
    reading: ReadOptions,
    allowance: Allowance,
    summary: Mutex<Summary>,
    pub(crate) stash: Stash,
    progress: Option<Progress>,
}

impl std::fmt::Debug for Analysis {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Analysis").field("settings", &self.settings).finish_non_exhaustive()
    }
}

impl Analysis {
    /// An analysis that has read nothing yet.
    pub fn new(database: &Database, options: Options) -> Self {
        let Options { filter, show_secrets, anonymize, min_confidence, about, why_not, limits, cancel } = options;
        let reading = ReadOptions { trace: why_not.clone().or(about.clone()), ..ReadOptions::default() };
        let settings = Settings {
            filter,
            show_secrets,
            anonymize,
            min_confidence,
            report_bytes: limits.report_bytes,
            question: why_not.map(|_| Question::WhyNot).or(about.map(Question::About)),
        };
        Self {
            database: database.clone(),
            settings,
            reading,
            allowance: Allowance::new(limits, cancel),
            summary: Mutex::default(),
            stash: Stash::default(),
            progress: None,
        }
    }

    /// Calls `advance` with each further amount of bytes taken from a disk or a reader, from any thread.
    pub fn on_progress(&mut self, advance: impl Fn(u64) + Send + Sync + 'static) {
        self.progress = Some(Box::new(advance));
    }

    /// About how many bytes [`Self::on_progress`] will be told of for `path`.
    pub fn size_of(path: impl AsRef<Path>) -> u64 {
        size_on_disk(path.as_ref())
    }

    /// Reads files, archives and folders, in parallel on rayon's current pool.
    pub fn add_paths<P: AsRef<Path> + Sync>(&mut self, paths: &[P]) {
        match paths {
            // One file needs no other thread.
            [path] => Walker(self).path(path.as_ref()),
            _ => {
                crate::input::ensure_pool();
                paths.par_iter().for_each(|path| Walker(self).path(path.as_ref()));
            }
        }
    }

    /// Reads text or an archive to its end. Evidence gives `name` as its source.
    pub fn add_reader(&mut self, name: &str, mut reader: impl Read) {
        Walker(self).stream(name, &mut reader);
    }

    /// The diagnosis of everything read so far.
    pub fn report(&self) -> Report {
        diagnose::diagnose(&self.database.0, &self.summary(), &self.settings)
    }

    pub(crate) fn summary(&self) -> std::sync::MutexGuard<'_, Summary> {
        self.summary.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Consumer for Analysis {
    fn read(&self, source: &Source, text: &mut dyn Read) -> io::Result<()> {
        let mut reader = Reader::new(&self.database, source, &self.reading);
        let outcome = reader.read(&mut self.allowance.bound(text));
        self.stash.merge(reader.finish(), &self.summary);
        outcome
    }

    fn skip(&self, skip: Skip) {
        self.summary().skipped.push(skip);
    }

    fn may_go_on(&self) -> io::Result<()> {
        self.allowance.check()
    }

    fn stopped(&self, skip: Skip) {
        if self.allowance.is_first_to_stop() {
            self.skip(skip);
        }
    }

    fn progress(&self, bytes: u64) {
        if let Some(advance) = &self.progress {
            advance(bytes);
        }
    }
}
