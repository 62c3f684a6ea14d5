//! Reads `kubectl describe`. Pastes lose their indentation, so this goes by keys, not by depth.

use serde_json::{Value, json};

use super::object::{Fidelity, Object};
use super::sheet::Sheet;
use super::tree;
use crate::scope::Scope;
use crate::text::{indent, is_object_name};

/// Keys at which a description, or a pasted part of one, may start.
const OPENING_KEYS: [&str; 9] = [
    "Name",
    "Namespace",
    "Containers",
    "Init Containers",
    "State",
    "Last State",
    "Conditions",
    "Taints",
    "Controlled By",
];

/// What was asked for, as opposed to what happened. Error words in these are no evidence.
const SPEC_KEYS: [&str; 16] = [
    "Annotations",
    "Args",
    "Command",
    "Environment",
    "Environment Variables from",
    "Mounts",
    "Volumes",
    "Tolerations",
    "Node-Selectors",
    "Spec",
    "Data",
    "Managed Fields",
    "Non-terminated Pods",
    "Allocated resources",
    "Requests",
    "Capacity",
];

/// A key that only one kind's description has. The first that applies decides.
const KIND_BY_KEY: [(&str, &str); 14] = [
    ("StrategyType", "Deployment"),
    ("Desired Number of Nodes Scheduled", "DaemonSet"),
    ("Update Strategy", "StatefulSet"),
    ("Parallelism", "Job"),
    ("Pods Status", "ReplicaSet"),
    ("Roles", "Node"),
    ("Taints", "Node"),
    ("Kubelet Version", "Node"),
    ("Reclaim Policy", "PersistentVolume"),
    ("StorageClass", "PersistentVolumeClaim"),
    ("TargetPort", "Service"),
    ("Node", "Pod"),
    ("State", "Pod"),
    ("Last State", "Pod"),
];

const LONGEST: usize = 4 << 20;

/// What a line of a description is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A field, now recorded, or part of the spec.
    Field,
    /// Words about the object's present state.
    Message,
    /// Not this reader's to judge: an event, a continued message, or a log line.
    Other,
    /// The start of the next description.
    Next,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum List {
    #[default]
    None,
    Labels,
    Taints,
    Conditions,
    Limits,
    Spec,
    Events,
}

#[derive(Clone, Default)]
pub(crate) struct Description {
    value: Value,
    sheet: Sheet,
    kind: Option<usize>,
    /// The list that lines without a known key belong to, and its key's indentation.
    list: (List, usize),
    is_indented: bool,
    /// Inside the containers: whether they are the init containers.
    containers: Option<bool>,
    /// The current container's spec and status.
    container: Option<(Value, Value)>,
    /// Where `Reason` and its siblings go in the container's status.
    state: Option<(&'static str, String)>,
}

fn split_field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim().split_once(':')?;
    (key.len() <= 40 && (value.is_empty() || value.starts_with([' ', '\t']))).then(|| (key, value.trim()))
}

impl Description {
    pub fn open(line: &str) -> Option<Self> {
        let line = line.trim_start();
        let (key, value) = OPENING_KEYS.iter().any(|key| line.starts_with(key)).then(|| split_field(line))??;
        (OPENING_KEYS.contains(&key) && !value.contains(' ')).then(Self::default)
    }

    pub fn scope(&self) -> Scope {
        let [metadata, node] = [&self.value["metadata"], &self.value["spec"]["nodeName"]].map(tree::Value::from);
        match metadata.text("name") {
            Some(name) => Scope { node: node.owned(""), ..Scope::default() }.or(&Scope::of_object(
                self.kind(),
                metadata.text("namespace"),
                name,
            )),
            None => Scope::default(),
        }
    }

    fn kind(&self) -> &str {
        self.value["kind"]
            .as_str()
            .filter(|kind| !kind.is_empty())
            .or(self.kind.map(|index| KIND_BY_KEY[index].1))
            .unwrap_or("Object")
    }

    pub fn push(&mut self, line: &str, number: u64) -> Role {
        let depth = indent(line.as_bytes());
        let field = split_field(line);
        let is_top = depth == 0 && (self.is_indented || self.list.0 != List::Spec);
        if self.sheet.text.len() > LONGEST || (matches!(field, Some(("Name", _))) && is_top && !self.sheet.is_empty()) {
            return Role::Next;
        }
        self.is_indented |= depth > 0;
        if self.is_indented
            && depth <= self.list.1
            && !line.trim().is_empty()
            && self.list.0 != List::Events
            && (self.list.0 != List::Conditions || field.is_some())
        {
            self.list = (List::None, 0);
        }
        let role = match (self.list.0, field) {
            (List::Events, _) => {
                return if line.contains("Reason") && line.contains("Message") || line.trim().starts_with("--") {
                    Role::Field
                } else {
                    Role::Other
                };
            }
            (List::Spec, Some(("ClaimName", claim))) => {
                self.add("spec", "volumes", json!({"persistentVolumeClaim": {"claimName": claim}}))
            }
            (List::Spec, _) if self.is_indented => return Role::Field,
            (List::Limits, Some(("memory", amount))) => {
                if let Some((spec, _)) = &mut self.container {
                    spec["resources"]["limits"]["memory"] = amount.into();
                }
                Role::Field
            }
            (_, Some((key, value))) => self.field(key, value, depth).unwrap_or_else(|| self.entry(line.trim())),
            (_, None) => self.entry(line.trim()),
        };
        self.sheet.push(line, number);
        role
    }

    /// A line that goes on with the current list.
    fn entry(&mut self, text: &str) -> Role {
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        match (self.list.0, &words[..]) {
            (_, []) | (List::Limits, _) => Role::Field,
            (List::Labels, [label]) => {
                let (key, value) = label.split_once('=').unwrap_or((label, ""));
                self.value["metadata"]["labels"][key] = value.into();
                Role::Field
            }
            (List::Taints, [taint]) => match taint.rsplit_once(':') {
                Some((label, effect)) => {
                    let (key, value) = label.split_once('=').unwrap_or((label, ""));
                    self.add("spec", "taints", json!({"key": key, "value": value, "effect": effect}))
                }
                None => Role::Field,
            },
            (List::Conditions, [kind, status @ ("True" | "False" | "Unknown"), rest @ ..]) => {
                // A node's row has two dates of six words each before the reason.
                let (since, rest) = if rest.len() > 12 && rest[0].ends_with(',') {
                    (Some(rest[6..12].join(" ")), &rest[12..])
                } else {
                    (None, rest)
                };
                let condition =
                    json!({"type": kind, "status": status, "reason": rest.first(), "lastTransitionTime": since});
                let complains = super::object::is_complaint(&(&condition).into()) && rest.len() > 1;
                self.add("status", "conditions", condition);
                if complains { Role::Message } else { Role::Field }
            }
            (List::Conditions, ["Type" | "----" | "---", ..]) => Role::Field,
            (List::Spec, _) if words.len() < 5 || text.starts_with('-') => Role::Field,
            _ => Role::Other,
        }
    }

    /// Records a field, or returns `None` if the key is not one of a description's.
    fn field(&mut self, key: &str, value: &str, depth: usize) -> Option<Role> {
        if let Some(index) = KIND_BY_KEY.iter().position(|(known, _)| *known == key) {
            self.kind = Some(self.kind.map_or(index, |known| known.min(index)));
        }
        let list = match key {
            "Labels" if self.value["metadata"]["labels"].is_null() => List::Labels,
            "Taints" => List::Taints,
            "Conditions" => List::Conditions,
            "Limits" => List::Limits,
            "Events" => List::Events,
            _ if SPEC_KEYS.contains(&key) => List::Spec,
            _ => {
                return self
                    .container_field(key, value)
                    .or_else(|| self.object_field(key, value))
                    .inspect(|_| self.list.0 = List::None);
            }
        };
        if matches!(key, "Conditions" | "Events" | "Volumes") {
            self.end_container();
            self.containers = None;
        }
        self.list = (list, depth);
        if matches!(list, List::Labels | List::Taints) && value != "<none>" {
            self.entry(value);
        }
        Some(Role::Field)
    }

    fn container_field(&mut self, key: &str, value: &str) -> Option<Role> {
        let is_name = self.containers.is_some() && value.is_empty() && is_object_name(key.as_bytes());
        match key {
            "Containers" | "Init Containers" => {
                self.end_container();
                self.containers = Some(key != "Containers");
            }
            _ if is_name => {
                self.end_container();
                self.container = Some((json!({"name": key}), json!({"name": key})));
            }
            "State" | "Last State" if matches!(value, "Waiting" | "Running" | "Terminated") => {
                let part = if key == "State" { "state" } else { "lastState" };
                self.container.get_or_insert_default().1[part][value.to_ascii_lowercase()] = json!({});
                self.state = Some((part, value.to_ascii_lowercase()));
            }
            "Reason" | "Exit Code" | "Started" | "Finished" if self.state.is_some() => {
                let field = [("Reason", "reason"), ("Exit Code", "exitCode"), ("Started", "startedAt")]
                    .iter()
                    .find(|(known, _)| *known == key)
                    .map_or("finishedAt", |pair| pair.1);
                let ((part, state), (_, status)) = self.state.as_ref().zip(self.container.as_mut())?;
                status[*part][state][field] = value.into();
            }
            "Ready" if matches!(value, "True" | "False") => self.container.as_mut()?.1["ready"] = value.into(),
            "Restart Count" => self.container.as_mut()?.1["restartCount"] = value.into(),
            "Port" | "Ports" => {
                let ports = value
                    .split(", ")
                    .filter_map(|port| port.split_once('/'))
                    .map(|(number, _)| json!({"containerPort": number}));
                self.container.as_mut()?.0["ports"] = ports.collect();
            }
            "Liveness" | "Readiness" | "Startup" => {
                // `http-get http://:8080/healthz delay=…` or `tcp-socket :8080 delay=…`
                let target = value.split(' ').nth(1).filter(|_| !value.starts_with("exec")).unwrap_or_default();
                let port = target
                    .trim_start_matches("https://")
                    .trim_start_matches("http://")
                    .split('/')
                    .next()
                    .and_then(|host| host.rsplit_once(':'));
                // Descriptions do not show the names of ports, so only a number can be compared.
                let port = port.map(|(_, port)| port).filter(|port| port.parse::<u16>().is_ok());
                self.container.as_mut()?.0[format!("{}Probe", key.to_ascii_lowercase())]["tcpSocket"]["port"] =
                    port.into();
            }
            _ => return None,
        }
        Some(Role::Field)
    }

    fn object_field(&mut self, key: &str, value: &str) -> Option<Role> {
        let first_word = value.split([' ', '/']).next().unwrap_or_default();
        let (group, field, value) = match key {
            "Name" if self.sheet.is_empty() => ("metadata", "name", json!(value)),
            "Namespace" => ("metadata", "namespace", json!(value)),
            "CreationTimestamp" | "Start Time" => ("metadata", "creationTimestamp", json!(value)),
            "Finalizers" => ("metadata", "finalizers", value.trim_matches(['[', ']']).split_whitespace().collect()),
            "Controlled By" => (
                "metadata",
                "ownerReferences",
                value.split_once('/').map(|(kind, name)| json!([{"kind": kind, "name": name}]))?,
            ),
            "Node" => ("spec", "nodeName", json!(first_word)),
            "StorageClass" => ("spec", "storageClassName", json!(value)),
            "Volume" => ("spec", "volumeName", json!(value)),
            "Reason" => ("status", "reason", json!(value)),
            "Kubelet Version" => ("status", "nodeInfo", json!({"kubeletVersion": value})),
            // `Terminating (lasts 15d)`
            "Status" if first_word == "Terminating" => {
                ("metadata", "deletionTimestamp", json!(value.trim_end_matches(')').rsplit(' ').next()))
            }
            "Status" if !value.is_empty() => ("status", "phase", json!(value)),
            "Kind" if self.value["kind"].is_null() && self.kind.is_none() && self.list.0 != List::Spec => {
                self.value["kind"] = value.into();
                return Some(Role::Field);
            }
            "Message" => return Some(Role::Message),
            // Any other capitalised key is a field too, unless it reads as a report of its own.
            _ if !key.starts_with(char::is_uppercase) || self.list.0 == List::Spec => return None,
            _ if crate::scan::sounds_like_error(key.as_bytes())
                || crate::scan::sounds_like_error(value.as_bytes())
                || key == "Output" =>
            {
                return None;
            }
            _ => return Some(Role::Field),
        };
        if self.value[group][field].is_null() {
            self.value[group][field] = value;
        }
        Some(Role::Field)
    }

    fn add(&mut self, group: &str, list: &str, item: Value) -> Role {
        match &mut self.value[group][list] {
            Value::Array(items) => items.push(item),
            unset => *unset = json!([item]),
        }
        Role::Field
    }

    fn end_container(&mut self) {
        self.state = None;
        let Some((spec, status)) = self.container.take() else { return };
        let (specs, statuses) = if self.containers == Some(true) {
            ("initContainers", "initContainerStatuses")
        } else {
            ("containers", "containerStatuses")
        };
        self.add("spec", specs, spec);
        if !status["state"].is_null() || !status["lastState"].is_null() {
            self.add("status", statuses, status);
        }
    }

    pub fn close(mut self) -> Object {
        self.end_container();
        let value = tree::Value::from(&self.value);
        let is_node = value.each("status.conditions", "type").iter().any(|kind| kind == "MemoryPressure");
        let kind = if is_node { "Node" } else { self.kind() };
        let mut object = Object::new(kind, &value, &self.sheet, Fidelity::Description);
        // Replica counts are not read from a description, and tolerations are not, so neither may be reasoned from.
        match &mut object.detail {
            super::Detail::Pod(pod) => pod.demands = None,
            detail @ super::Detail::Replicas { .. } => *detail = super::Detail::None,
            _ => {}
        }
        object
    }
}
