//! What the objects show, alone and joined to one another. A fact has a name and fields; what it means is for
//! signatures to say. docs/state.md lists them.

mod nodes;
mod platform;
mod pods;
mod scheduling;
mod services;
mod volumes;

pub(super) use nodes::peer_comparison;

use super::Case;
use crate::scope::Scope;
use crate::signature::{Captures, SignatureId};
use crate::state::{Cite, Object};
use crate::summary::Stored;
use crate::time::{MINUTE, Stamp, describe_span};

/// Starting, stopping and rolling out all look unwell for a while.
const GRACE: i64 = 3 * MINUTE;

/// Each fact's name and fields. Every fact also has `kind` and `name`.
pub(crate) const CATALOGUE: [(&str, &[&str]); 19] = [
    ("container-down", &["state", "reason", "exit_code", "restarts", "seconds", "memory_limit", "owner_kind", "init"]),
    ("pod-not-started", &[]),
    ("pod-not-ready", &[]),
    ("pod-failed", &["reason"]),
    ("pod-unscheduled", &["blocker", "detail"]),
    ("probe-port-undeclared", &["probe", "port", "ports"]),
    ("workload-short", &["ready", "desired"]),
    ("node-taint", &["key", "effect"]),
    ("node-shared-failures", &["workloads"]),
    ("condition", &["type", "status", "reason"]),
    ("phase", &["phase", "reason"]),
    ("terminating", &["finalizers"]),
    ("claim", &["problem", "class", "volume"]),
    ("attachment-stuck", &["driver", "volume", "driver_on_node"]),
    ("service", &["problem", "detail"]),
    ("quota-exhausted", &["resources"]),
    ("csr-pending", &["requestor", "signer"]),
    ("etcd", &["error"]),
    ("alert", &["severity", "summary"]),
];

pub(super) struct Fact<'a> {
    name: &'static str,
    pub object: &'a Object,
    pub subject: Scope,
    pub fields: Captures,
    pub since: Option<Stamp>,
    pub cites: Vec<(&'a str, &'a Cite)>,
    /// What was seen, in words.
    pub notes: Vec<String>,
    pub signature: Option<SignatureId>,
}

impl<'a> Fact<'a> {
    fn new(name: &'static str, stored: &'a Stored, cite: &'a Cite, since: Option<Stamp>) -> Self {
        let object = &stored.object;
        let fact = Self {
            name,
            object,
            subject: object.scope(),
            fields: Captures::default(),
            since,
            cites: vec![(&stored.source, cite)],
            notes: Vec::new(),
            signature: None,
        };
        fact.with("kind", Some(&object.kind)).with("name", Some(&object.name))
    }

    fn with(mut self, field: &str, value: Option<impl ToString>) -> Self {
        if let Some(value) = value.map(|value| value.to_string()).filter(|value| !value.is_empty()) {
            self.fields.remove(field);
            self.fields.add(field, &value);
        }
        self
    }

    fn citing(mut self, stored: &'a Stored, cite: &'a Cite) -> Self {
        self.cites.push((&stored.source, cite));
        self
    }
}

impl Case<'_> {
    /// Whether a state that began at `since` has lasted for `span`. One of unknown age is given the benefit of the doubt.
    fn has_lasted(&self, since: Option<Stamp>, span: i64) -> bool {
        // Someone who pastes a table has already waited, so less is asked of it.
        let span = if self.cluster.is_snapshot { span } else { span.min(MINUTE) };
        self.clock.true_age(since).is_none_or(|age| age >= span)
    }
}

/// The pods and namespaces that a collector makes for itself, which are still starting when it looks.
fn belongs_to_collector(object: &Object) -> bool {
    let names = [object.namespace.as_deref().unwrap_or_default(), &object.name];
    let starts = [
        "openshift-must-gather",
        "must-gather-",
        "openshift-debug-",
        "supportbundle-",
        "support-bundle-",
        "longhorn-support-bundle",
        "perf-node-gather",
    ];
    names.iter().any(|name| starts.iter().any(|start| name.starts_with(start)))
        || object.labels.contains_key("troubleshoot-role")
}

pub(super) fn gather<'a>(case: &Case<'a>) -> Vec<Fact<'a>> {
    let mut facts = Vec::new();
    for stored in case.cluster.all().filter(|stored| !belongs_to_collector(&stored.object)) {
        match stored.object.kind.as_str() {
            "Pod" => pods::facts(case, stored, &mut facts),
            "Node" => nodes::facts(case, stored, &mut facts),
            "PersistentVolumeClaim" => facts.extend(volumes::claim(case, stored)),
            "VolumeAttachment" => facts.extend(volumes::attachment(case, stored)),
            "Service" => facts.extend(services::fact(case, stored)),
            _ => platform::facts(case, stored, &mut facts),
        }
    }
    facts.extend(nodes::shared_failures(case, &facts));
    for fact in &mut facts {
        fact.signature = case.database.match_fact(fact.name, &fact.fields);
        fact.subject = case.cluster.complete(std::mem::take(&mut fact.subject));
        fact.notes
            .extend(case.clock.true_age(fact.since).map(|age| format!("It has been so for {}.", describe_span(age))));
    }
    facts
}
