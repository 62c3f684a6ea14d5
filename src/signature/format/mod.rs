//! The signature file format. The build script uses this module too, so of the crate it depends only on `spread` and `yaml_limits`.

mod anchor;
mod file;
mod load;
mod needs;
mod pattern;
mod spec;
mod vocabulary;

pub use file::Problem;
pub(crate) use {
    load::{Collection, load_each},
    needs::has_digit,
    pattern::PatternSpec,
    spec::{Confidence, Kind, Samples, SignatureSpec},
    vocabulary::{Reach, TermSpec, Vocabulary},
};
