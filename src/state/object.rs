//! The few fields of an object that diagnosis needs.

use std::collections::BTreeMap;

use super::pod::Pod;
use super::quantity;
use super::sheet::{Cite, Sheet};
use super::tree::Value;
use crate::scope::Scope;
use crate::time::Stamp;

pub(crate) type Labels = BTreeMap<String, String>;

/// How much of an object a form shows. Of two copies, the fuller is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fidelity {
    Row,
    Description,
    #[default]
    Document,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Object {
    pub kind: String,
    pub namespace: Option<String>,
    /// Empty in a fragment that starts below the name.
    pub name: String,
    pub uid: Option<String>,
    pub fidelity: Fidelity,
    /// The line that best shows its state.
    pub cite: Cite,
    pub labels: Labels,
    /// The controller's kind and name.
    pub owner: Option<(String, String)>,
    pub created: Option<Stamp>,
    /// When it was due to be gone, where known, and the line that says it is being deleted.
    pub deletion: Option<(Option<Stamp>, Cite)>,
    pub finalizers: Vec<String>,
    pub phase: Option<String>,
    pub conditions: Vec<Condition>,
    pub detail: Detail,
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub kind: String,
    pub status: String,
    pub reason: Option<String>,
    pub since: Option<Stamp>,
    /// Present only where the condition says that something is wrong.
    pub complaint: Option<Cite>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Detail {
    #[default]
    None,
    Pod(Box<Pod>),
    Node(Box<Node>),
    Service(Box<Service>),
    Replicas {
        desired: i64,
        ready: i64,
        is_rolling: bool,
    },
    Claim {
        volume: Option<String>,
        class: Option<String>,
    },
    /// Named values that a signature tests as they are.
    Fields(Labels),
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub taints: Vec<Taint>,
    pub addresses: Vec<String>,
    pub version: Option<String>,
    pub provider: Option<String>,
    pub allocatable: BTreeMap<String, f64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Taint {
    pub key: String,
    pub value: String,
    pub effect: String,
    pub cite: Cite,
}

#[derive(Clone, Debug)]
pub(crate) struct Service {
    pub cluster_ip: Option<String>,
    pub selector: Labels,
    pub target_ports: Vec<String>,
    pub awaits_load_balancer: bool,
}

const GOOD_WHEN_TRUE: [&str; 9] = [
    "Ready",
    "Available",
    "Established",
    "PodScheduled",
    "Synced",
    "Healthy",
    "Installed",
    "ScalingActive",
    "AbleToScale",
];
const BAD_WHEN_TRUE: [&str; 12] = [
    "Degraded",
    "Pressure",
    "Unavailable",
    "Failure",
    "Failed",
    "Failing",
    "Error",
    "Problem",
    "Deadlock",
    "Unhealthy",
    "Remaining",
    "ReadonlyFilesystem",
];

/// Whether a condition says that something is wrong.
pub(super) fn is_complaint(condition: &Value) -> bool {
    let (kind, status) = (condition.text("type").unwrap_or_default(), condition.owned("status").unwrap_or_default());
    match status.as_str() {
        "True" => BAD_WHEN_TRUE.iter().any(|ending| kind.ends_with(ending)),
        "False" => GOOD_WHEN_TRUE.contains(&kind) || condition.text("reason") == Some("ProgressDeadlineExceeded"),
        "Unknown" => kind == "Ready",
        _ => false,
    }
}

impl Condition {
    fn new(value: &Value, sheet: &Sheet) -> Option<Self> {
        let (kind, reason) = (value.text("type")?, value.text("reason"));
        Some(Self {
            complaint: is_complaint(value)
                .then(|| reason.map_or_else(|| sheet.cite("ype", kind), |reason| sheet.cite("eason", reason))),
            kind: kind.to_owned(),
            status: value.owned("status")?,
            reason: reason.map(str::to_owned),
            since: value.time("lastTransitionTime"),
        })
    }
}

impl Object {
    pub(super) fn new(kind: &str, value: &Value, sheet: &Sheet, fidelity: Fidelity) -> Self {
        let name = value.owned("metadata.name").unwrap_or_default();
        let phase = value.owned("status.phase");
        let owners = value.items("metadata.ownerReferences");
        let owner = owners.iter().find(|owner| owner.is_true("controller")).or(owners.first());
        let deletion = value.text("metadata.deletionTimestamp").map(|text| {
            let cite = if fidelity == Fidelity::Document {
                sheet.cite("eletionTimestamp", text)
            } else {
                sheet.cite("tatus", "Terminating")
            };
            (value.time("metadata.deletionTimestamp"), cite)
        });
        let mut conditions = Vec::with_capacity(value.items("status.conditions").len());
        conditions
            .extend(value.items("status.conditions").iter().filter_map(|condition| Condition::new(condition, sheet)));
        Self {
            kind: kind.to_owned(),
            namespace: value.owned("metadata.namespace"),
            uid: value.owned("metadata.uid"),
            fidelity,
            cite: match (&phase, value.text("status.reason")) {
                (_, Some(reason)) => sheet.cite("eason", reason),
                (Some(phase), None) => sheet.cite(if fidelity == Fidelity::Document { "hase" } else { "tatus" }, phase),
                (None, None) => sheet.cite("ame", &name),
            },
            labels: if matches!(kind, "Pod" | "Node") { value.labels("metadata.labels") } else { Labels::new() },
            owner: owner.and_then(|owner| owner.owned("kind").zip(owner.owned("name"))),
            created: value.time("metadata.creationTimestamp"),
            deletion,
            finalizers: [value.each("metadata.finalizers", ""), value.each("spec.finalizers", "")].concat(),
            conditions,
            detail: detail(kind, value, sheet),
            phase,
            name,
        }
    }

    pub fn scope(&self) -> Scope {
        let mut scope = match self.name.as_str() {
            "" => Scope { namespace: self.namespace.clone(), ..Scope::default() },
            name => Scope::of_object(&self.kind, self.namespace.as_deref(), name),
        };
        scope.node = scope.node.or_else(|| self.pod()?.node.clone()).or_else(|| self.field("node").map(str::to_owned));
        scope
    }

    pub fn condition(&self, kind: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.kind == kind)
    }

    pub fn pod(&self) -> Option<&Pod> {
        if let Detail::Pod(pod) = &self.detail { Some(pod) } else { None }
    }

    pub fn node(&self) -> Option<&Node> {
        if let Detail::Node(node) = &self.detail { Some(node) } else { None }
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        if let Detail::Fields(fields) = &self.detail { fields.get(name).map(String::as_str) } else { None }
    }
}

fn detail(kind: &str, value: &Value, sheet: &Sheet) -> Detail {
    let count = |path| value.number(path).unwrap_or(0);
    let replicas = |desired: i64, ready, updated| Detail::Replicas {
        desired,
        ready,
        is_rolling: value.number(updated).is_some_and(|updated| updated < desired),
    };
    let fields = |pairs: &[(&str, Option<String>)]| {
        Detail::Fields(pairs.iter().filter_map(|(name, value)| Some(((*name).to_owned(), value.clone()?))).collect())
    };
    let joined = |values: Vec<String>| Some(values.join(" "));
    match kind {
        "Pod" => Detail::Pod(Box::new(Pod::new(value, sheet))),
        "Node" => Detail::Node(Box::new(node(value, sheet))),
        // A manifest has no status, and says nothing of how many replicas are ready.
        _ if value.at("status").is_null() && matches!(kind, "Deployment" | "StatefulSet" | "DaemonSet") => Detail::None,
        "Deployment" | "StatefulSet" => replicas(
            value.number("spec.replicas").unwrap_or(1),
            count("status.readyReplicas"),
            "status.updatedReplicas",
        ),
        "DaemonSet" => replicas(
            count("status.desiredNumberScheduled"),
            count("status.numberReady"),
            "status.updatedNumberScheduled",
        ),
        "PersistentVolumeClaim" => {
            Detail::Claim { volume: value.owned("spec.volumeName"), class: value.owned("spec.storageClassName") }
        }
        "Service" => Detail::Service(Box::new(Service {
            cluster_ip: value.owned("spec.clusterIP"),
            selector: value.labels("spec.selector"),
            target_ports: value
                .items("spec.ports")
                .iter()
                .filter_map(|port| port.owned("targetPort").or_else(|| port.owned("port")))
                .collect(),
            awaits_load_balancer: value.text("spec.type") == Some("LoadBalancer")
                && value.at("status").is_map()
                && value.items("status.loadBalancer.ingress").is_empty(),
        })),
        "Endpoints" => fields(&[(
            "addresses",
            Some(
                value.items("subsets").iter().map(|subset| subset.items("addresses").len()).sum::<usize>().to_string(),
            ),
        )]),
        "PersistentVolume" => {
            fields(&[("driver", value.owned("spec.csi.driver")), ("handle", value.owned("spec.csi.volumeHandle"))])
        }
        "CSINode" => fields(&[("drivers", joined(value.each("spec.drivers", "name")))]),
        "StorageClass" => fields(&[("binding", value.owned("volumeBindingMode"))]),
        "VolumeAttachment" => fields(&[
            ("node", value.owned("spec.nodeName")),
            ("volume", value.owned("spec.source.persistentVolumeName")),
            ("driver", value.owned("spec.attacher")),
            ("attached", value.owned("status.attached")),
        ]),
        "ResourceQuota" => fields(&[("exhausted", joined(exhausted(value)))]),
        "CertificateSigningRequest" => {
            fields(&[("requestor", value.owned("spec.username")), ("signer", value.owned("spec.signerName"))])
        }
        "Infrastructure" => fields(&[(
            "platform",
            value.owned("status.platformStatus.type").or_else(|| value.owned("status.platform")),
        )]),
        "ClusterServiceVersion" | "InstallPlan" => fields(&[("reason", value.owned("status.reason"))]),
        "ClusterVersion" => {
            let history = value.items("status.history");
            let of = |entry: Option<&Value>, field| entry.and_then(|entry| entry.owned(field));
            fields(&[
                ("version", of(history.first(), "version").or_else(|| value.owned("status.desired.version"))),
                ("state", of(history.first(), "state")),
                ("from", of(history.get(1), "version")),
                ("installed", of(history.last(), "completionTime")),
            ])
        }
        _ => Detail::None,
    }
}

fn node(value: &Value, sheet: &Sheet) -> Node {
    let taint = |taint: &Value| {
        let key = taint.owned("key")?;
        Some(Taint {
            cite: sheet.cite("ey", &key),
            key,
            value: taint.owned("value").unwrap_or_default(),
            effect: taint.owned("effect")?,
        })
    };
    Node {
        taints: value.items("spec.taints").iter().filter_map(taint).collect(),
        addresses: value.each("status.addresses", "address"),
        version: value.owned("status.nodeInfo.kubeletVersion"),
        provider: value
            .text("spec.providerID")
            .and_then(|id| id.split_once("://"))
            .map(|(provider, _)| provider.to_owned()),
        allocatable: quantities(value, "status.allocatable"),
    }
}

pub(super) fn quantities(value: &Value, path: &str) -> BTreeMap<String, f64> {
    value.labels(path).into_iter().filter_map(|(name, amount)| Some((name, quantity::parse(&amount)?))).collect()
}

fn exhausted(quota: &Value) -> Vec<String> {
    let used = quantities(quota, "status.used");
    let full = quantities(quota, "status.hard")
        .into_iter()
        .filter(|(name, hard)| *hard > 0.0 && used.get(name).is_some_and(|used| used >= hard));
    full.map(|(name, _)| name).collect()
}
