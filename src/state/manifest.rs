//! Tells configuration, which may name errors that never happened, from state and logs that look like YAML.

use super::tree::Value;

/// Keys at which a pasted part of a manifest may start.
const PARTS: [&str; 12] = [
    "spec:",
    "template:",
    "containers:",
    "initContainers:",
    "env:",
    "args:",
    "annotations:",
    "data:",
    "groups:",
    "rules:",
    "livenessProbe:",
    "readinessProbe:",
];
/// Keys under which a program tells what happened.
const REPORTING_KEYS: [&str; 10] =
    ["status", "state", "message", "msg", "reason", "error", "err", "log", "output", "stderr"];

/// `key` is a line without its indentation and list mark.
pub(super) fn is_part(key: &str) -> bool {
    PARTS.contains(&key) || key.starts_with("alert: ")
}

/// Whether the first line of a ticket's block of YAML could be that. People also give logs this label.
pub(crate) fn may_start(line: &str) -> bool {
    let key = line.trim_start().trim_start_matches("- ").split_once(':').map(|(key, _)| key);
    key.is_some_and(super::document::is_yaml_key)
}

pub(super) fn is_manifest(value: &Value) -> bool {
    let is_nested = |value: &Value| matches!(value, Value::Map(_) | Value::List(_) | Value::Null);
    let has_structure = value.as_list().is_some() || value.fields().iter().any(|(_, value)| is_nested(value));
    has_structure && !reports(value)
}

fn reports(value: &Value) -> bool {
    match value {
        Value::Map(fields) => fields.iter().any(|(key, value)| REPORTING_KEYS.contains(&&**key) || reports(value)),
        Value::List(items) => items.iter().any(reports),
        _ => false,
    }
}
