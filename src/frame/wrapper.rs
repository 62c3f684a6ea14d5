//! JSON that carries another program's line: Docker's json-file, stern, the journal, log shippers and log stores.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use memchr::memmem::Finder;
use serde::{Deserialize, Serialize};

use super::clean;
use super::envelope::{Envelope, Fragment, Opener, Sender};
use super::export::fields::Fields;
use super::export::shape::{Shape, plain_docker};
use crate::parse::{Header, Level};
use crate::text::decode;
use crate::time::{Basis, Stamp};

/// How an entry that was already read starts, when it is written as a line again.
const PACKED: &[u8] = b"{\"@entry\":";
const LEVELS: [Level; 5] = [Level::Info, Level::Unstated, Level::Warning, Level::Error, Level::Fatal];
/// A store holds a shipper's record, which holds a runtime's.
const DEEPEST_WRAPPING: usize = 3;

/// Every wrapper has one of these keys.
static MARKS: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
    let marks = [
        "\"kubernetes\":",
        "\"kubernetes.pod",
        "\"k8s.pod.name\"",
        "\"k8s\":",
        "\"_source\":",
        "\"_index\":",
        "\"__REALTIME_",
        "\"textPayload\"",
        "\"jsonPayload\"",
        "\"LogMessage\"",
        "\"LogEntry\"",
        "\"TimeGenerated\"",
        "\"ingestionTime\"",
        "\"@message\"",
        "\"systemd_unit\"",
        "\"ident\":",
    ];
    crate::text::word_searcher(marks)
});

/// Whose line it is. Unknown parts are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Owner {
    pub node: String,
    pub namespace: String,
    pub pod: String,
    pub container: String,
    pub unit: String,
}

impl Owner {
    fn parts(&mut self) -> [&mut String; 5] {
        [&mut self.node, &mut self.namespace, &mut self.pod, &mut self.container, &mut self.unit]
    }

    /// This owner, with its unknown parts taken from `other`.
    pub fn or(mut self, other: &Self) -> Self {
        let fallbacks = [&other.node, &other.namespace, &other.pod, &other.container, &other.unit];
        for (part, fallback) in self.parts().into_iter().zip(fallbacks) {
            if part.is_empty() {
                part.clone_from(fallback);
            }
        }
        self
    }
}

/// A program's line, and what its wrappers said about it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wrapped {
    pub(super) body: String,
    pub(super) owner: Owner,
    pub(super) time: Option<Stamp>,
    pub(super) level: Level,
    pub(super) fragment: Option<Fragment>,
}

/// Body, owner, time and whether its zone is known, level, and a fragment's two flags.
type Packed<Text, Who> = (Text, Who, Option<(i64, bool)>, usize, Option<(bool, bool)>);

/// Parses `line` if it is a wrapper.
pub(crate) fn unwrap_json(line: &[u8]) -> Option<Wrapped> {
    match line.strip_prefix(PACKED) {
        Some(packed) => Wrapped::unpack(packed.strip_suffix(b"}")?),
        None if may_wrap(line) => Some(plain_docker(line).or_else(|| Wrapped::parse(&decode(line)))?.opened()),
        None => None,
    }
}

/// Whether no line of this shape is a wrapper. In `all_ones`, each digit is a one.
pub(crate) fn is_no_wrapper_in_any_case(all_ones: &[u8]) -> bool {
    // Two of the marks have a digit.
    static NUMBERED_MARK: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("\"k1s"));
    !all_ones.starts_with(PACKED) && !may_wrap(all_ones) && NUMBERED_MARK.find(all_ones).is_none()
}

/// Turns away a program's own JSON, which is far commoner than any wrapper, without parsing it.
#[inline]
fn may_wrap(line: &[u8]) -> bool {
    let key = line.get(1..).unwrap_or_default().trim_ascii_start();
    let starts = |keys: &[&str]| crate::text::starts_with_any(key, keys);
    if starts(&["\"level\"", "\"ts\"", "\"caller\""]) {
        return false;
    }
    // Docker, logcli, Grafana and stern have only common words for keys, but keep them in one order.
    starts(&["\"log\"", "\"labels\"", "\"line\"", "\"pod\"", "\"namespace\""])
        || (starts(&["\"message\""]) && crate::text::contains(line, b"\"nodeName\""))
        || MARKS.as_ref().is_some_and(|marks| marks.is_match(line))
}

impl Wrapped {
    fn parse(json: &str) -> Option<Self> {
        let fields = Fields::of_json(json)?;
        Some(Shape::of(&fields)?.read(&fields)?.entry)
    }

    /// Takes off the wrappers and envelopes that are still inside the body, and what a terminal would have hidden.
    pub(super) fn opened(mut self) -> Self {
        let is_whole = self.fragment.is_none_or(|fragment| fragment.is_last);
        if is_whole {
            for _ in 0..DEEPEST_WRAPPING {
                let wraps = self.body.starts_with('{') && self.body.contains('"');
                let may = wraps && (may_wrap(self.body.as_bytes()) || self.body.contains("\"kubernetes\""));
                let Some(inner) = may.then(|| Self::parse(&self.body)).flatten() else { break };
                // Shippers trim the newline by which Docker marks a whole line.
                self.adopt(Self { fragment: inner.fragment.filter(|_| !inner.owner.pod.is_empty()), ..inner });
            }
            self.body.truncate(self.body.trim_end_matches(['\n', '\r']).len());
        }
        std::iter::once(&mut self.body).chain(self.owner.parts()).filter(|text| !text.is_empty()).for_each(tidy);
        if self.fragment.is_none() {
            self.open_envelope();
        }
        self
    }

    /// A shipper that reads a node's files without parsing them leaves the runtime's or syslog's header on.
    fn open_envelope(&mut self) {
        let Envelope { sender, time, level, fragment, body } = Opener::default().open(self.body.as_bytes());
        let is_envelope =
            fragment.is_some() || !sender.is_unknown() || (time.is_some() && Header::parse(body, true).time.is_some());
        if is_envelope {
            let [node, namespace, pod, container, unit] = sender.parts().map(|part| decode(part).into_owned());
            let owner = Owner { node, namespace, pod, container, unit };
            self.adopt(Self { body: decode(body).into_owned(), owner, time, level, fragment });
        }
    }

    fn adopt(&mut self, inner: Self) {
        // A pod's output may quote a host's journal, but it is still that pod's.
        if self.owner.pod.is_empty() || !inner.owner.pod.is_empty() {
            self.owner = inner.owner.or(&self.owner);
        }
        // The outer time is on every entry, and so orders them.
        (self.body, self.time, self.fragment) = (inner.body, self.time.or(inner.time), inner.fragment);
        if inner.level != Level::Unstated {
            self.level = inner.level;
        }
    }

    /// Replaces `line` with one that [`unwrap_json`] reads back as this entry.
    pub(super) fn pack(&self, line: &mut Vec<u8>) {
        let packed: Packed<&str, &Owner> = (
            &self.body,
            &self.owner,
            self.time.filter(|time| time.is_dated()).map(|time| (time.millis, time.basis == Basis::Exact)),
            LEVELS.iter().position(|&level| level == self.level).unwrap_or_default(),
            self.fragment.map(|fragment| (fragment.is_stderr, fragment.is_last)),
        );
        line.clear();
        line.extend_from_slice(PACKED);
        // Writing strings and numbers to memory cannot fail.
        let _ = serde_json::to_writer(&mut *line, &packed);
        line.push(b'}');
    }

    fn unpack(packed: &[u8]) -> Option<Self> {
        let (body, owner, time, level, fragment): Packed<String, Owner> = serde_json::from_slice(packed).ok()?;
        // Anyone can write such a line, and arithmetic on times must not overflow.
        let time = time.filter(|(millis, _)| millis.unsigned_abs() < 1 << 48);
        Some(Self {
            body,
            owner,
            time: time
                .map(|(millis, exact)| Stamp { millis, basis: if exact { Basis::Exact } else { Basis::Zoneless } }),
            level: *LEVELS.get(level)?,
            fragment: fragment.map(|(is_stderr, is_last)| Fragment { is_stderr, is_last }),
        })
    }

    pub fn envelope(&self) -> Envelope<'_> {
        let Owner { node, namespace, pod, container, unit } = &self.owner;
        let [node, namespace, pod, container, unit] = [node, namespace, pod, container, unit].map(String::as_bytes);
        Envelope {
            sender: Sender { node, namespace, pod, container, unit },
            time: self.time,
            level: self.level,
            fragment: self.fragment,
            body: self.body.as_bytes(),
        }
    }
}

/// Colour codes and carriage returns were escaped, and so out of reach, when the wrapper's line was cleaned.
fn tidy(text: &mut String) {
    if text.contains('\r') {
        *text = text.replace("\r\n", "\n");
    }
    if clean::is_dirty(text.as_bytes()) {
        let mut cleaned = Vec::new();
        clean::clean(text.as_bytes(), &mut cleaned);
        *text = decode(&cleaned).into_owned();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_line_of_docker_is_read_as_any_wrapper_would_be() {
        let line = |log: &str, rest: &str| format!(r#"{{"log":"{log}",{rest}}}"#);
        for log in ["", "a part", r#"it said \"\u003cnil\u003e\"\r\n"#, r#"{\"log\":\"inner\"}\n"#] {
            for rest in [r#""stream":"stderr","time":"2031-05-04T10:11:12.5Z""#, r#""time":"soon","stream":"stdout""#] {
                let line = line(log, rest);
                let plain = plain_docker(line.as_bytes()).unwrap();
                assert_eq!(format!("{plain:?}"), format!("{:?}", Wrapped::parse(&line).unwrap()));
            }
        }
        for other in
            [line(r"half \ud83d", r#""stream":"a","time":"b""#), line("", r#""stream":"a","time":"b","attrs":{}"#)]
        {
            assert!(plain_docker(other.as_bytes()).is_none() && unwrap_json(other.as_bytes()).is_some(), "{other}");
        }
    }
}
