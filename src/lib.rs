//! Names the root cause in Kubernetes logs, events and support archives.
//!
//! Compile a [`Database`] once and share it between threads. Give an [`Analysis`] bytes or paths, then ask for its [`Report`].
//!
//! ```
//! let database = kause::Database::built_in()?;
//! let mut analysis = kause::Analysis::new(&database, kause::Options::default());
//! let log = r#"Get "https://10.96.0.1:443/version": dial tcp 10.96.0.1:443: i/o timeout"#;
//! analysis.add_reader("app.log", log.as_bytes());
//! assert_eq!(analysis.report().diagnoses[0].id, "network/api-service-unreachable");
//! # Ok::<(), kause::LoadError>(())
//! ```
//!
//! The library never prints or exits. What it cannot read is listed in the report's [`Input`]. Depend on it with
//! `default-features = false` to leave out the command line and the servers.
//!
//! # In a bot
//!
//! Bound the work with [`Limits`] and [`Cancel`], ask only for sure answers, and post only if the verdict is
//! [`Verdict::Diagnosed`]. [`Report::without`] leaves out what was posted before.
//!
//! ```
//! use kause::{Analysis, Confidence, Database, Options, Verdict};
//!
//! let mut options = Options::default();
//! options.min_confidence = Some(Confidence::High);
//! options.anonymize = true;
//! options.limits.bytes = Some(100 << 20);
//! options.limits.time = Some(std::time::Duration::from_secs(30));
//!
//! let mut analysis = Analysis::new(&Database::built_in()?, options);
//! let log = r#"Get "https://10.96.0.1:443/api/v1/nodes/birch": dial tcp 10.96.0.1:443: i/o timeout"#;
//! analysis.add_reader("message", log.as_bytes());
//! let report = analysis.report();
//! assert_eq!(report.verdict, Verdict::Diagnosed);
//! assert!(!report.to_markdown().contains("birch"));
//!
//! let posted = [report.diagnoses[0].fingerprint.clone()];
//! assert_ne!(report.without(&posted).verdict, Verdict::Diagnosed);
//! # Ok::<(), kause::LoadError>(())
//! ```
//!
//! An analysis blocks while it reads. In an async program, run it on a thread meant for that, such as tokio's `spawn_blocking`.
//!
//! # Compatibility
//!
//! Types are `#[non_exhaustive]`: start from `default()` and set fields, and give each `match` a last arm.

mod analysis;
mod catalogue;
mod diagnose;
mod frame;
mod input;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internal;
mod limits;
mod parse;
mod passage;
mod read;
mod report;
mod scan;
mod scope;
mod signature;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod snapshot;
mod spread;
mod state;
mod summary;
mod text;
mod time;
mod yaml_limits;

pub use analysis::{Analysis, Options};
pub use catalogue::Checked;
pub use diagnose::{Filter, TimeBound, TimeBoundError};
pub use limits::{Cancel, Limits};
pub use passage::Passage;
pub use report::{
    Activity, ClusterOverview, Confidence, Evidence, Finding, Input, Report, Skipped, TextStyle, TimelineEntry,
    Unexplained, Verdict,
};
pub use scope::Scope;
pub use signature::{Database, LoadError, Problem, Signature};
