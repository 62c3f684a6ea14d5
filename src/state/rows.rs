//! Rows of `kubectl get` and of event tables. Pastes lose headers and collapse spaces, so a row is known by its words.

use serde_json::{Value, json};

use super::Message;
use super::object::{Fidelity, Object};
use super::sheet::Sheet;
use crate::parse::Level;
use crate::scope::Scope;
use crate::text::{is_object_name, starts_with_any};
use crate::time::{Stamp, parse_span};

/// An event's type comes within this many words, even after two full dates.
const WORDS_READ: usize = 18;
const EVENT_TYPES: [&str; 2] = ["Warning", "Normal"];

const KINDS: [&str; 14] = [
    "Pod",
    "Node",
    "Deployment",
    "ReplicaSet",
    "StatefulSet",
    "DaemonSet",
    "Job",
    "CronJob",
    "Service",
    "Ingress",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "HorizontalPodAutoscaler",
    "Certificate",
];

pub(crate) enum Row {
    Header,
    /// An object; and, where the row ends in a message, that too.
    Object(Box<Object>, bool),
    /// The row is the message's text.
    Event(Message),
}

/// Remembers the last header, for the tables whose rows do not speak for themselves.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    header: Vec<String>,
}

impl Tables {
    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    pub fn forget_header(&mut self) {
        self.header.clear();
    }

    pub fn row(&mut self, line: &str, number: u64) -> Option<Row> {
        if !self.has_header() && !may_be_row(line) {
            return None;
        }
        let mut words = Vec::with_capacity(WORDS_READ);
        words.extend(line.split_ascii_whitespace().take(WORDS_READ));
        if words.len() > 2 && is_first_heading(words[0]) && !line.contains(char::is_lowercase) {
            self.header = words.iter().map(|&word| word.to_owned()).collect();
            return Some(Row::Header);
        }
        if let Some(event) = event(&words) {
            return Some(Row::Event(event));
        }
        let (kind, mut value, name_at) = (0..2).find_map(|at| {
            let (name, columns) = (name_in(words.get(at)?)?, &words[at + 1..]);
            let (kind, value) = pod(columns)
                .or_else(|| node(columns))
                .or_else(|| operator(columns))
                .or_else(|| self.by_header(name, columns, at))?;
            Some((kind, value, (name, at)))
        })?;
        value["metadata"]["name"] = name_at.0.into();
        value["metadata"]["namespace"] = words[..name_at.1].first().copied().into();
        let mut sheet = Sheet::default();
        sheet.push(line, number);
        let object = Object::new(kind, &(&value).into(), &sheet, Fidelity::Row);
        let has_message =
            kind == "ClusterOperator" && object.conditions.iter().any(|condition| condition.complaint.is_some());
        Some(Row::Object(Box::new(object), has_message))
    }

    fn by_header(&self, name: &str, columns: &[&str], name_at: usize) -> Option<(&'static str, Value)> {
        let has = |column: &str| self.header.iter().any(|known| known == column);
        let age = columns.iter().rev().find(|word| parse_span(word).is_some())?;
        let mut value = json!({"metadata": {"creationTimestamp": age}});
        let kind = match *columns {
            [.., state @ ("Pending" | "Approved,Issued" | "Approved")]
                if is_signing_request(name) || has("REQUESTOR") =>
            {
                value["spec"]["username"] = columns.iter().find(|word| word.starts_with("system:")).copied().into();
                value["status"]["conditions"] =
                    if state == "Pending" { json!([]) } else { json!([{"type": "Approved", "status": "True"}]) };
                "CertificateSigningRequest"
            }
            [phase @ ("Pending" | "Bound" | "Lost" | "Terminating"), ref rest @ ..]
                if has("VOLUME") || (self.header.is_empty() && rest.len() <= 3 && name.contains(['-', 'c'])) =>
            {
                value["status"]["phase"] = phase.into();
                value["spec"][if phase == "Pending" { "storageClassName" } else { "volumeName" }] =
                    rest.first().filter(|word| *word != age).copied().into();
                value["metadata"]["deletionTimestamp"] = (phase == "Terminating").then_some("unknown").into();
                if has("VOLUME") || phase != "Terminating" { "PersistentVolumeClaim" } else { "Namespace" }
            }
            _ if name_at != usize::from(has("NAMESPACE")) => return None,
            ["Terminating", _] if has("STATUS") => {
                value["metadata"]["deletionTimestamp"] = "unknown".into();
                "Namespace"
            }
            [ready, updated, _, _, ..] if has("UP-TO-DATE") && ready.contains('/') => {
                let (ready, desired) = ready.split_once('/')?;
                (value["spec"], value["status"]) =
                    (json!({"replicas": desired}), json!({"readyReplicas": ready, "updatedReplicas": updated}));
                "Deployment"
            }
            [desired, _, ready, updated, ..] if has("UP-TO-DATE") && has("DESIRED") => {
                value["status"] =
                    json!({"desiredNumberScheduled": desired, "numberReady": ready, "updatedNumberScheduled": updated});
                "DaemonSet"
            }
            [_, _, _, degraded, ..] if has("DEGRADEDMACHINECOUNT") => {
                value["status"]["conditions"] = json!([{"type": "Degraded", "status": degraded}]);
                "MachineConfigPool"
            }
            [_, available, ref rest @ ..] if has("SERVICE") && has("AVAILABLE") => {
                value["status"]["conditions"] = json!([{"type": "Available", "status": available, "reason": rest.first().map(|reason| reason.trim_matches(['(', ')']))}]);
                "APIService"
            }
            ["LoadBalancer", _, "<pending>", ..] => {
                (value["spec"], value["status"]) = (json!({"type": "LoadBalancer"}), json!({}));
                "Service"
            }
            _ => return None,
        };
        Some((kind, value))
    }
}

fn is_first_heading(word: &str) -> bool {
    matches!(word, "NAME" | "NAMESPACE" | "LAST" | "LASTSEEN")
}

/// The object's name in `web-0` or `pod/web-0`.
fn name_in(word: &str) -> Option<&str> {
    let name = &word[word.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)..];
    is_object_name(name.as_bytes()).then_some(name)
}

/// For so short a text, this is quicker than `contains`.
fn is_signing_request(name: &str) -> bool {
    name.as_bytes().windows(4).any(|part| part == b"csr-")
}

/// Turns away most lines that stand under no header, without splitting all their words.
fn may_be_row(line: &str) -> bool {
    let mut words = line.split_ascii_whitespace();
    let [first, second, third] = std::array::from_fn(|_| words.next().unwrap_or_default());
    // A count or a state follows the name, except in a list of signing requests.
    let starts_row = |name: &str, column: &str| {
        (column.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit()) || is_signing_request(name))
            && name_in(name).is_some()
    };
    is_first_heading(first)
        || starts_row(first, second)
        || starts_row(second, third)
        || memchr::memchr2_iter(b'W', b'N', line.as_bytes())
            .any(|at| starts_with_any(&line.as_bytes()[at..], &EVENT_TYPES))
}

fn is_camel_case(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase()) && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn event(words: &[&str]) -> Option<Message> {
    let at = words.windows(3).position(|three| EVENT_TYPES.contains(&three[0]) && is_camel_case(three[1]))?;
    let age = |word: &&str| parse_span(word.trim_end_matches(')')).map(Stamp::ago);
    let (before, after) = (&words[..at], &words[at + 2..]);
    let ages = || before.iter().chain(after.iter().take(1)).filter_map(age);
    let object = after[0]
        .split_once('/')
        .filter(|(kind, _)| kind.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .or_else(|| {
            // Before 1.13, the event's own name and the kind stood in front.
            let kind = before.iter().position(|word| KINDS.contains(word))?;
            Some((
                before[kind],
                before.get(kind.checked_sub(1)?).map(|name| name.rsplit_once('.').map_or(*name, |(name, _)| name))?,
            ))
        });
    if ages().next().is_none() && object.is_none() && !matches!(after[0], "<unknown>" | "<invalid>") && at > 0 {
        return None;
    }
    let namespace = before
        .first()
        .filter(|word| before.len() > 1 && age(word).is_none() && word.starts_with(char::is_lowercase))
        .copied();
    let subject = object.map(|(kind, name)| {
        let kind = KINDS.iter().find(|known| known.eq_ignore_ascii_case(kind)).unwrap_or(&kind);
        // A name that someone redacted still marks its rows as one object's.
        if is_object_name(name.as_bytes()) { Scope::of_object(kind, namespace, name) } else { Scope::default() }
    });
    let repeats = words.windows(3).find(|three| three[0].starts_with("(x") && three[1] == "over");
    Some(Message {
        subject: subject.unwrap_or_default(),
        is_event: true,
        level: if words[at] == "Warning" { Level::Warning } else { Level::Info },
        time: ages().max(),
        since: repeats.and_then(|three| age(&three[2])).or(ages().min()),
        count: repeats.and_then(|three| three[0][2..].parse::<u32>().ok()).map_or(1, u64::from),
        ..Message::default()
    })
}

/// `2/3 CrashLoopBackOff 809 (3m57s ago) 2d20h [IP NODE]`
fn pod(columns: &[&str]) -> Option<(&'static str, Value)> {
    let [ready, status, restarts, ref rest @ ..] = *columns else { return None };
    let (ready, total) = ready.split_once('/')?;
    let (ready, total, restarts) =
        (ready.parse::<u32>().ok()?, total.parse::<u32>().ok()?, restarts.parse::<u32>().ok()?);
    if !status.starts_with(|c: char| c.is_ascii_uppercase()) {
        return None;
    }
    let rest = if rest.get(1) == Some(&"ago)") { &rest[2..] } else { rest };
    let state = status.trim_start_matches("Init:");
    let mut container = json!({"ready": ready == total, "restartCount": restarts});
    let mut value = json!({"metadata": {"creationTimestamp": rest.first()}, "spec": {"nodeName": rest.get(2)}});
    value["status"]["phase"] = match state {
        "Running" | "Terminating" | "NotReady" | "Unknown" => {
            container["state"]["running"] = json!({});
            value["metadata"]["deletionTimestamp"] = (state == "Terminating").then_some("unknown").into();
            "Running"
        }
        "Pending" | "SchedulingGated" => "Pending",
        "Completed" | "Succeeded" => "Succeeded",
        "Error" | "OOMKilled" | "StartError" | "ContainerCannotRun" => {
            container["state"]["terminated"]["reason"] = state.into();
            "Running"
        }
        _ if [
            "Evicted",
            "OutOf",
            "Unexpected",
            "NodeAffinity",
            "Shutdown",
            "ContainerStatusUnknown",
            "DeadlineExceeded",
            "Failed",
        ]
        .iter()
        .any(|start| state.starts_with(start)) =>
        {
            value["status"]["reason"] = state.into();
            "Failed"
        }
        _ => {
            container["state"]["waiting"]["reason"] =
                if state.contains('/') { "PodInitializing" } else { state }.into();
            "Pending"
        }
    }
    .into();
    if !container["state"].is_null() {
        value["status"]["containerStatuses"] = json!([container]);
    }
    Some(("Pod", value))
}

/// `NotReady,SchedulingDisabled control-plane 5d v1.31.4`
fn node(columns: &[&str]) -> Option<(&'static str, Value)> {
    let status = columns.first()?.split(',').next().filter(|status| matches!(*status, "Ready" | "NotReady"))?;
    let age = columns.iter().take(3).position(|word| parse_span(word).is_some())?;
    let condition =
        json!({"type": "Ready", "status": if status == "Ready" { "True" } else { "False" }, "reason": status});
    Some((
        "Node",
        json!({"metadata": {"creationTimestamp": columns[age]}, "status": {"conditions": [condition], "nodeInfo": {"kubeletVersion": columns.get(age + 1)}}}),
    ))
}

/// `[4.18.0] True False True 14h [message]`: available, progressing, degraded, since.
fn operator(columns: &[&str]) -> Option<(&'static str, Value)> {
    let columns = if columns.first()?.starts_with(|c: char| c.is_ascii_digit()) { &columns[1..] } else { columns };
    let [available, progressing, degraded, since, ..] = *columns else { return None };
    let is_row = [available, progressing, degraded].iter().all(|flag| matches!(*flag, "True" | "False" | "Unknown"))
        && parse_span(since).is_some();
    let conditions = [("Available", available), ("Progressing", progressing), ("Degraded", degraded)];
    is_row.then(|| {
        (
            "ClusterOperator",
            json!({"status": {"conditions": conditions.map(|(kind, status)| json!({"type": kind, "status": status}))}}),
        )
    })
}
