//! Reads and checks one signature file.

use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::spec::{AREAS, Flaw, SignatureSpec};
use super::vocabulary::Vocabulary;
use crate::yaml_limits;

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 1 << 20;
/// The search for a pattern's anchors is quadratic in its length.
pub(super) const LONGEST_TEXT: usize = 4 << 10;

/// Something wrong with a signature file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Problem {
    /// The file, or the id of a built-in signature.
    pub file: String,
    /// The 1-based line, where one is to blame.
    pub line: Option<u64>,
    /// What is wrong.
    pub reason: String,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", self.file, self.reason)
    }
}

impl Problem {
    pub(super) fn in_file(path: &Path, line: Option<u64>, reason: impl ToString) -> Self {
        Self { file: path.display().to_string(), line, reason: reason.to_string() }
    }

    /// A problem on the first line of `text` that holds the first line of `near`.
    pub(super) fn near(path: &Path, text: &str, (reason, near): Flaw) -> Self {
        let near = near.lines().next().unwrap_or_default();
        let line = text.lines().position(|line| line.contains(near) || line.contains(&near.replace('\'', "''")));
        Self::in_file(path, line.map(|index| index as u64 + 1), reason)
    }
}

pub(super) enum Contents {
    /// With the id that its path gives it.
    Signature(String, Box<SignatureSpec>),
    Vocabulary(Vocabulary),
}

impl Contents {
    pub fn of(path: &Path) -> Result<Self, Problem> {
        let text = read(path)?;
        let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        if folder == "vocabulary" {
            let mut vocabulary = parse(path, &text, |own: &Vocabulary| own.version)?;
            vocabulary.prepare().map_err(|flaw| Problem::near(path, &text, flaw))?;
            return Ok(Self::Vocabulary(vocabulary));
        }
        if !AREAS.contains(&&*folder) {
            let reason = format!("a signature's folder must be its area: one of {}", AREAS.join(", "));
            return Err(Problem::in_file(path, None, reason));
        }
        let mut signature = parse(path, &text, |own: &SignatureSpec| own.version)?;
        signature.prepare().map_err(|flaw| Problem::near(path, &text, flaw))?;
        let id = format!("{folder}/{}", path.file_stem().unwrap_or_default().to_string_lossy());
        Ok(Self::Signature(id, Box::new(signature)))
    }
}

pub(super) fn read(path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::with_capacity(LONGEST_TEXT);
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Problem::in_file(path, None, error))? as u64 {
        ..=LARGEST_FILE => {
            String::from_utf8(bytes).map_err(|_| Problem::in_file(path, None, "not UTF-8; save it as that"))
        }
        _ => Err(Problem::in_file(path, None, "larger than the limit of 1 MiB for a signature file")),
    }
}

fn parse<T: Serialize + DeserializeOwned>(path: &Path, text: &str, version: fn(&T) -> u32) -> Result<T, Problem> {
    let parsed = from_yaml(path, text);
    if !parsed.as_ref().is_ok_and(|contents| version(contents) == VERSION) {
        // The version is the first complaint, since a newer format's fields would only confuse.
        check_version(path, text)?;
    }
    let contents = parsed?;
    check_lengths(&contents, text).map_err(|flaw| Problem::near(path, text, flaw))?;
    Ok(contents)
}

fn from_yaml<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, Problem> {
    let options = serde_saphyr::options! { budget: yaml_limits::budget(text) };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let limit = yaml_limits::limit_passed(&error).map(|limit| format!("the file {limit}"));
        let reason = limit.unwrap_or_else(|| error.without_snippet().to_string());
        Problem::in_file(path, error.location().map(|place| place.line()), reason)
    })
}

fn check_version(path: &Path, text: &str) -> Result<(), Problem> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match from_yaml::<Versioned>(path, text)?.version {
        VERSION => Ok(()),
        other => {
            let reason = format!("format version {other} is unknown; this kause reads version {VERSION}");
            Err(Problem::near(path, text, (reason, "version:".into())))
        }
    }
}

fn check_lengths(contents: &impl Serialize, text: &str) -> Result<(), Flaw> {
    // No escape stands for more than twice its own length.
    let fields = (2 * text.len() > LONGEST_TEXT).then(|| serde_json::to_value(contents).ok()).flatten();
    let mut checked = fields.iter().filter_map(Value::as_object).flatten().filter(|(key, _)| *key != "samples");
    checked.find_map(|(_, value)| overlong(value)).map_or(Ok(()), |long| {
        Err(("a pattern or text is longer than the limit of 4 KiB".into(), long.chars().take(20).collect()))
    })
}

fn overlong(value: &Value) -> Option<&str> {
    match value {
        Value::Array(items) => items.iter().find_map(overlong),
        Value::Object(fields) => fields.values().find_map(overlong),
        _ => value.as_str().filter(|text| text.len() > LONGEST_TEXT),
    }
}
