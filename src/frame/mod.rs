//! Turns bytes into records: splits lines, takes off envelopes, rejoins what belongs together, and keeps
//! the physical line numbers.

pub(crate) mod clean;
mod continuation;
pub(crate) mod envelope;
pub(crate) mod export;
pub(crate) mod flattened;
pub(crate) mod lines;
pub(crate) mod paste;
pub(crate) mod prose;
mod record;
pub(crate) mod section;
mod wrapper;

pub(crate) use continuation::{Beginning, Ending, opens_trace};
pub(crate) use record::{Record, telling_offset};
