//! The signature database, and matching records and facts against it.

mod address;
mod captures;
mod chain;
mod database;
pub(crate) mod effect;
mod engine;
pub(crate) mod format;
mod list;
pub(crate) mod matcher;
mod pattern;
pub(crate) mod placeholder;
pub(crate) mod reason;
mod rewrite;
mod rule;

pub(crate) use captures::Captures;
pub(crate) use database::Compiled;
pub use database::{Database, LoadError};
pub use format::Problem;
#[cfg(feature = "cli")]
pub(crate) use list::BUILT_IN;
pub use rule::Signature;
pub(crate) use rule::{SignatureId, Slot, Specificity};
