//! Reads a record's time, level and message.

pub(crate) mod fields;
pub(crate) mod header;
pub(crate) mod level;
pub(crate) mod mention;
pub(crate) mod template;
pub(crate) mod time_field;
pub(crate) mod timestamp;
pub(crate) mod unescape;

pub(crate) use header::{Format, Header};
pub(crate) use level::Level;
