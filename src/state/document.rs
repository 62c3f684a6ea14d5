//! Finds YAML and JSON objects among lines, and parses them one list item at a time, so that a list of any
//! length fits in memory.

use super::object::{Fidelity, Object};
use super::sheet::{Draft, Sheet};
use super::tree::Value;
use super::{Found, Message, extras, manifest};
use crate::text::{decode, first_nearby, indent, without_leading};

/// One object may be this large. etcd refuses any above 1.5 MiB, but a list on one line is one piece.
pub(crate) const LARGEST: usize = 64 << 20;
const MOST_LINES: usize = 1_000_000;
/// A list on a longer line is parsed an item at a time.
const LONGEST_WHOLE_LIST: usize = 64 << 10;

/// Keys whose values are large and tell nothing of a fault, or must not be read.
fn is_unread(key: &[u8]) -> bool {
    matches!(
        key,
        b"managedFields"
            | b"annotations"
            | b"data"
            | b"stringData"
            | b"binaryData"
            | b"env"
            | b"args"
            | b"command"
            | b"volumeMounts"
            | b"securityContext"
            | b"images"
            | b"template"
            | b"relatedObjects"
            | b"versions"
            | b"projected"
            | b"install"
            | b"customresourcedefinitions"
    )
}

/// Kinds that are no evidence, whatever words they hold.
const UNREAD_KINDS: [&str; 6] =
    ["Secret", "ConfigMap", "CustomResourceDefinition", "PrometheusRule", "MachineConfig", "Config"];

/// Keys at which a pasted part of a pod's status may start.
const STATUS_PARTS: [&str; 6] =
    ["status:", "containerStatuses:", "initContainerStatuses:", "conditions:", "lastState:", "state:"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Syntax {
    Yaml,
    Json,
}

/// What a finished piece of a document turned out to be.
#[derive(Clone)]
pub(crate) enum Piece {
    State(Found),
    /// JSON, but no object: perhaps a pretty-printed log record. It comes on one line, with its first and last line number.
    OtherJson(String, u64, u64),
    /// Text that does not parse, or is no object.
    Text {
        sheet: Sheet,
        is_damaged: bool,
    },
    /// Too much to parse. The limit is worded to follow "the object".
    PastLimit {
        sheet: Sheet,
        limit: &'static str,
    },
}

#[derive(Clone)]
pub(crate) struct Document {
    syntax: Syntax,
    /// The indentation of the top level.
    margin: usize,
    /// Inside a list: the indentation of its items, once one has been seen.
    list: Option<Option<usize>>,
    list_kind: Option<String>,
    draft: Draft,
    /// Lines indented beyond this are the value of an unread key.
    skipping: Option<usize>,
    /// Without indentation, only counting brackets tells JSON's last brace from the others. `None` once a line is indented.
    open_brackets: Option<isize>,
    is_closed: bool,
}

impl Document {
    /// Starts a document, if one starts at `line`. In a file of objects, anything does.
    pub fn open(line: &str, is_expected: bool) -> Option<Self> {
        let text = line.trim();
        let key = without_leading(text, "- ");
        let is_object_key = ["apiVersion: ", "kind: "]
            .iter()
            .any(|start| key.strip_prefix(start).is_some_and(|value| !value.contains(' ')));
        let is_one_line = starts_object(text.as_bytes()) || text.starts_with("[{\"");
        let syntax = match text {
            "{" | "[" => Syntax::Json,
            _ if is_one_line || (is_expected && text.starts_with(['{', '['])) => Syntax::Json,
            _ if is_object_key
                || matches!(key, "items:" | "metadata:")
                || STATUS_PARTS.contains(&key)
                || manifest::is_part(key) =>
            {
                Syntax::Yaml
            }
            _ if is_expected && !text.is_empty() && text != "---" && !text.starts_with('#') => Syntax::Yaml,
            _ => return None,
        };
        let margin = indent(line.as_bytes());
        let list = (syntax == Syntax::Yaml && text.starts_with("- ")).then_some(Some(margin));
        Some(Self {
            syntax,
            margin,
            list,
            list_kind: None,
            draft: Draft::with_room(),
            skipping: None,
            open_brackets: Some(0),
            is_closed: false,
        })
    }

    /// Whether `line` is part of an unread key's value. Such a line must not be [pushed](Self::push).
    #[inline(always)]
    pub fn leaves_unread(&self, line: &[u8]) -> bool {
        self.skipping.is_some_and(|key| indent(line) > key)
    }

    /// Takes `line` if it belongs to this document. If not, the document is over.
    #[inline(always)]
    pub fn push(&mut self, line: &[u8], number: u64, emit: &mut impl FnMut(Piece)) -> bool {
        let depth = indent(line);
        if self.is_closed || limit_passed(self.draft.bytes.len(), self.draft.line_count()).is_some() {
            return false;
        }
        match self.syntax {
            Syntax::Yaml => self.push_yaml(line, depth, number, emit),
            Syntax::Json => self.push_json(&decode(line), depth, number, emit),
        }
    }

    #[inline(never)]
    fn push_yaml(&mut self, line: &[u8], depth: usize, number: u64, emit: &mut impl FnMut(Piece)) -> bool {
        let text = line[depth..].trim_ascii_end();
        let is_item = matches!(text, [b'-'] | [b'-', b' ', ..]);
        if self.skipping.is_some_and(|key| text.is_empty() || (depth == key && is_item)) {
            return true;
        }
        self.skipping = None;
        if !text.is_empty() && depth <= self.margin && !is_item {
            let text = decode(text);
            let Some((key, value)) = text.split_once(':').filter(|(key, _)| depth == self.margin && is_yaml_key(key))
            else {
                return false;
            };
            // In a paste, the next object may follow without a separator.
            let is_second = key == "apiVersion" && self.draft.bytes.trim_ascii_start().starts_with(key.as_bytes());
            if self.list.take().is_some() || is_second {
                self.flush(emit);
            }
            if key == "items" {
                self.open_list();
                return true;
            }
            self.note_kind(key, value);
        }
        let starts_item = is_item && self.list.as_mut().is_some_and(|items| *items.get_or_insert(depth) == depth);
        if starts_item {
            self.flush(emit);
        }
        let mut key = text;
        while let [b'-', b' ', rest @ ..] = key {
            key = rest;
        }
        match first_nearby(key, b':').filter(|&colon| is_unread(&key[..colon])) {
            Some(colon) => {
                let column = depth + text.len() - key.len();
                self.skipping = Some(column);
                self.draft.push(&line[..=column + colon], depth, number);
            }
            None => self.draft.push(line, depth, number),
        }
        true
    }

    fn open_list(&mut self) {
        self.draft.clear();
        self.list = Some(None);
    }

    fn push_json(&mut self, line: &str, depth: usize, number: u64, emit: &mut impl FnMut(Piece)) -> bool {
        let text = line[depth..].trim_ascii_end();
        let is_first = self.draft.bytes.is_empty() && self.list.is_none() && self.list_kind.is_none();
        let is_top = depth <= self.margin;
        if !text.is_empty() && is_top && !text.starts_with(['"', '{', '}', '[', ']']) {
            return false;
        }
        match self.list {
            None if (is_first && text == "[")
                || (text == "\"items\": [" && depth > self.margin && depth <= self.margin + 4) =>
            {
                self.open_list()
            }
            None => {
                if let Some(value) = text.strip_prefix("\"kind\":").filter(|_| self.list_kind.is_none()) {
                    self.note_kind("kind", value);
                }
                self.draft.push(line.as_bytes(), depth, number);
                let count = |[a, b]: [u8; 2]| memchr::memchr2_iter(a, b, text.as_bytes()).count() as isize;
                self.open_brackets = self
                    .open_brackets
                    .filter(|_| is_first || depth == 0)
                    .map(|open| open + count(*b"{[") - count(*b"}]"));
                let ends = text.ends_with(['}', ']']) && (is_first || self.open_brackets.is_none_or(|open| open <= 0));
                self.is_closed = is_top && ends;
            }
            Some(items) if items.is_some_and(|items| depth >= items) || (items.is_none() && text.starts_with('{')) => {
                let items = items.unwrap_or(depth);
                self.list = Some(Some(items));
                let ends_item = depth == items && text.trim_end_matches(',').ends_with('}');
                let line = if ends_item { line.trim_end().trim_end_matches(',') } else { line };
                self.draft.push(line.as_bytes(), depth, number);
                if ends_item {
                    self.flush(emit);
                }
            }
            // What follows the items describes the list itself.
            Some(_) => (self.list, self.is_closed) = (Some(Some(usize::MAX)), is_top && !text.is_empty()),
        }
        true
    }

    fn note_kind(&mut self, key: &str, value: &str) {
        if let Some(kind) =
            value.trim_matches([' ', '"', ',']).strip_suffix("List").filter(|kind| key == "kind" && !kind.is_empty())
        {
            self.list_kind = Some(kind.to_owned());
        }
    }

    pub fn close(mut self, emit: &mut impl FnMut(Piece)) {
        self.flush(emit);
    }

    fn flush(&mut self, emit: &mut impl FnMut(Piece)) {
        let sheet = self.draft.take();
        if sheet.text.trim().is_empty() {
            return;
        }
        let is_long_line =
            self.syntax == Syntax::Json && sheet.line_count() == 1 && sheet.text.len() > LONGEST_WHOLE_LIST;
        if let Some((line, number)) = sheet.lines().next().filter(|_| is_long_line)
            && let Some(items) = super::json::Items::of(line)
        {
            self.note_kind("kind", items.kind.unwrap_or_default());
            for item in items {
                let mut own = Sheet::default();
                own.push(item, number);
                self.parse(own, emit);
            }
            if let Some(limit) = limit_passed(sheet.text.len(), 1) {
                let mut rest = Sheet::default();
                rest.push("", number);
                emit(Piece::PastLimit { sheet: rest, limit });
            }
        } else {
            self.parse(sheet, emit);
        }
    }

    fn parse(&mut self, sheet: Sheet, emit: &mut impl FnMut(Piece)) {
        let parsed = match (limit_passed(sheet.text.len(), sheet.line_count()), self.syntax) {
            (Some(limit), _) => Err(Some(limit)),
            (None, Syntax::Json) => super::json::parse(&sheet.text),
            (None, Syntax::Yaml) => super::yaml::parse(&sheet),
        };
        let mut found = Found::default();
        if parsed.as_ref().is_ok_and(|value| interpret(value, self.list_kind.as_deref(), &sheet, &mut found)) {
            drop(parsed);
            self.draft.reuse(sheet);
            return emit(Piece::State(found));
        }
        let flaw = match parsed {
            Ok(_) if self.syntax == Syntax::Json => return other_json(&sheet, emit),
            Ok(value) if manifest::is_manifest(&value) => return,
            parsed => parsed.err(),
        };
        let is_of_kind = |kind| {
            sheet.text.contains(&format!("kind: {kind}\n")) || sheet.text.contains(&format!("\"kind\": \"{kind}\""))
        };
        match flaw {
            _ if UNREAD_KINDS.iter().any(is_of_kind) => {}
            Some(Some(limit)) => emit(Piece::PastLimit { sheet, limit }),
            _ => emit(Piece::Text { is_damaged: flaw.is_some(), sheet }),
        }
    }
}

fn other_json(sheet: &Sheet, emit: &mut impl FnMut(Piece)) {
    let [first, last] = [sheet.lines().next(), sheet.lines().last()].map(|line| line.map_or(1, |(_, number)| number));
    let records = match serde_json::from_str(&sheet.text).unwrap_or_default() {
        serde_json::Value::Array(records) => records,
        record => vec![record],
    };
    records.iter().for_each(|record| emit(Piece::OtherJson(record.to_string(), first, last)));
}

/// Whether `line` starts an object or a list as the API server and `jq -c` write it.
pub(crate) fn starts_object(line: &[u8]) -> bool {
    let keys = line.strip_prefix(b"[").unwrap_or(line).strip_prefix(b"{\"").unwrap_or_default();
    ["apiVersion\":", "kind\":", "items\":", "metadata\":"].iter().any(|key| keys.starts_with(key.as_bytes()))
}

fn limit_passed(bytes: usize, lines: usize) -> Option<&'static str> {
    match () {
        () if bytes > LARGEST => Some("is larger than the limit of 64 MiB"),
        () if lines > MOST_LINES => Some("has more than the limit of 1,000,000 lines"),
        () => None,
    }
}

/// Whether `key` could be a top-level field, and not the start of a log line that follows the object.
pub(super) fn is_yaml_key(key: &str) -> bool {
    key.starts_with(|c: char| c.is_ascii_lowercase())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && crate::parse::Level::from_word(key.as_bytes()).is_none_or(|_| key == "note")
}

/// Adds what `value` holds to `found`. Returns whether it is state at all.
fn interpret(value: &Value, list_kind: Option<&str>, sheet: &Sheet, found: &mut Found) -> bool {
    let own_kind = value.text("kind");
    if let Some(items) = value.as_list().or(value.at("items").as_list()) {
        let kind = own_kind.and_then(|kind| kind.strip_suffix("List")).filter(|kind| !kind.is_empty()).or(list_kind);
        return items.iter().filter(|item| interpret(item, kind, sheet, found)).count() > 0 || items.is_empty();
    }
    // Most objects are events, which need not be tried as anything else.
    if own_kind != Some("Event") {
        if let Some(objects) = extras::objects(value, sheet) {
            found.objects.extend(objects);
            return true;
        }
        if let Some(pod) = pod_around(value) {
            return interpret(&pod, None, sheet, found);
        }
    }
    match own_kind.or(list_kind).or_else(|| kind_by_shape(value)) {
        None => return value.at("metadata").is_map() || value.at("apiVersion").as_str().is_some(),
        Some(kind)
            if UNREAD_KINDS.contains(&kind) || kind.ends_with("List") || value.at("auditID").as_str().is_some() => {}
        Some("Event") => found.messages.extend(Message::of_event(value, sheet)),
        // OLM copies an operator's record into every namespace.
        Some(_) if value.text("status.reason") == Some("Copied") => {}
        Some(kind) => {
            let object = Object::new(&qualified(kind, value), value, sheet, Fidelity::Document);
            found.messages.extend(Message::of_status(&object, value, sheet));
            found.objects.push(object);
        }
    }
    true
}

/// Custom resources reuse the core kinds' names, as Longhorn's Node does, and must not be taken for them.
fn qualified(kind: &str, value: &Value) -> String {
    match value.text("apiVersion").and_then(|version| version.split_once('/')) {
        Some((group, _)) if matches!(kind, "Node" | "Pod" | "Service" | "Endpoints" | "Namespace") => {
            format!("{kind}.{group}")
        }
        _ => kind.to_owned(),
    }
}

/// Items of a typed list leave out their kind, and YAML gives the list's own only at its end.
fn kind_by_shape(value: &Value) -> Option<&'static str> {
    let shapes = [
        ("involvedObject", "Event"),
        ("regarding", "Event"),
        ("lastTimestamp", "Event"),
        ("spec.containers", "Pod"),
        ("status.containerStatuses", "Pod"),
        ("status.initContainerStatuses", "Pod"),
        ("status.nodeInfo", "Node"),
        ("spec.clusterIP", "Service"),
        ("spec.strategy", "Deployment"),
        ("spec.podManagementPolicy", "StatefulSet"),
        ("status.desiredNumberScheduled", "DaemonSet"),
        ("spec.resources.requests.storage", "PersistentVolumeClaim"),
        ("spec.persistentVolumeReclaimPolicy", "PersistentVolume"),
        ("spec.attacher", "VolumeAttachment"),
        ("spec.clusterID", "ClusterVersion"),
        ("status.extension", "ClusterOperator"),
        ("status.fullyLabeledReplicas", "ReplicaSet"),
        ("provisioner", "StorageClass"),
        ("status.conditions", "Object"),
    ];
    shapes.into_iter().find(|(path, _)| value.find(path).is_some()).map(|(_, kind)| kind)
}

/// Puts a pasted part of a status back where it belongs.
fn pod_around<'a>(part: &Value<'a>) -> Option<Value<'a>> {
    let is_container_state = ["state", "lastState"]
        .iter()
        .any(|key| ["terminated", "waiting"].iter().any(|state| part.at(key).at(state).is_map()));
    let is_status =
        ["containerStatuses", "initContainerStatuses", "conditions"].iter().any(|key| part.at(key).as_list().is_some());
    if is_container_state {
        Some(Value::under("status", Value::under("containerStatuses", Value::List(vec![part.clone()]))))
    } else {
        is_status.then(|| Value::under("status", part.clone()))
    }
}
