//! A pod's containers, and what it asks of a node.

use std::collections::BTreeMap;

use super::object::{Labels, Taint, quantities};
use super::sheet::{Cite, Sheet};
use super::tree::Value;
use crate::time::Stamp;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pod {
    pub node: Option<String>,
    pub reason: Option<String>,
    pub containers: Box<[Container]>,
    pub claims: Vec<String>,
    /// Kept only while the pod has no node.
    pub demands: Option<Box<Demands>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Container {
    pub name: String,
    pub is_init: bool,
    pub is_ready: bool,
    pub restarts: i64,
    /// The reason, and its line.
    pub waiting: Option<(String, Cite)>,
    pub is_running: bool,
    pub started: Option<Stamp>,
    /// How it ended, if it is not running now and is not waiting to.
    pub ended: Option<Exit>,
    pub last_exit: Option<Exit>,
    pub memory_limit: Option<String>,
    /// Numbers and names alike.
    pub ports: Vec<String>,
    /// Each probe's kind and port, and the port's line.
    pub probes: Vec<(&'static str, String, Cite)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Exit {
    pub reason: Option<String>,
    pub code: Option<i64>,
    pub started: Option<Stamp>,
    pub finished: Option<Stamp>,
    pub cite: Cite,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Demands {
    pub selector: Labels,
    /// A node must meet every requirement of one term.
    pub affinity: Vec<Vec<Requirement>>,
    pub avoids_pods: bool,
    pub requests: BTreeMap<String, f64>,
    tolerations: Vec<Toleration>,
}

#[derive(Clone, Debug)]
struct Toleration {
    key: Option<String>,
    effect: Option<String>,
    /// `None` tolerates any.
    value: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Requirement {
    pub key: String,
    operator: String,
    values: Vec<String>,
}

/// A large archive has very many pods, and the allocator does not shrink a list that is at least half full.
fn exactly<T>(items: impl Iterator<Item = T>) -> Box<[T]> {
    items.collect::<Vec<_>>().drain(..).collect()
}

impl Pod {
    pub(super) fn new(value: &Value, sheet: &Sheet) -> Self {
        let groups = [
            ("spec.initContainers", "status.initContainerStatuses", true),
            ("spec.containers", "status.containerStatuses", false),
        ];
        let containers = groups.into_iter().flat_map(|(specs, statuses, is_init)| {
            value.items(statuses).iter().map(move |status| {
                let spec =
                    value.items(specs).iter().find(|spec| spec.at("name") == status.at("name")).unwrap_or(&Value::Null);
                Container::new(spec, status, is_init, sheet)
            })
        });
        let node = value.owned("spec.nodeName");
        Self {
            demands: node.is_none().then(|| Demands::new(value).into()),
            node,
            reason: value.owned("status.reason"),
            containers: exactly(containers),
            claims: value.each("spec.volumes", "persistentVolumeClaim.claimName"),
        }
    }
}

impl Container {
    fn new(spec: &Value, status: &Value, is_init: bool, sheet: &Sheet) -> Self {
        let is_ready = status.is_true("ready");
        let exit = |state: &Value| {
            let (reason, code) = (state.owned("reason"), state.number("exitCode"));
            let cite = match (&reason, code) {
                (Some(reason), _) if reason != "Error" => sheet.cite("eason", reason),
                (_, Some(code)) => sheet.cite("Code", &format!(" {code}")),
                _ => sheet.cite("eason", "Error"),
            };
            Exit { reason, code, started: state.time("startedAt"), finished: state.time("finishedAt"), cite }
        };
        let ended = |path| Some(status.at(path)).filter(|state| state.is_map()).map(exit);
        let probe = |(kind, field): (&'static str, &str)| {
            let port =
                ["httpGet.port", "tcpSocket.port", "grpc.port"].iter().find_map(|path| spec.at(field).owned(path))?;
            Some((kind, sheet.cite("port", &port), port)).map(|(kind, cite, port)| (kind, port, cite))
        };
        let probes = [("startup", "startupProbe"), ("liveness", "livenessProbe"), ("readiness", "readinessProbe")];
        Self {
            name: status.owned("name").unwrap_or_default(),
            is_init,
            is_ready,
            restarts: status.number("restartCount").unwrap_or(0),
            waiting: status.text("state.waiting.reason").map(|reason| (reason.to_owned(), sheet.cite("eason", reason))),
            is_running: status.at("state.running").is_map(),
            started: status.time("state.running.startedAt"),
            ended: ended("state.terminated"),
            last_exit: ended("lastState.terminated"),
            memory_limit: spec.owned("resources.limits.memory"),
            ports: [spec.each("ports", "containerPort"), spec.each("ports", "name")].concat(),
            probes: if is_ready { Vec::new() } else { probes.into_iter().filter_map(probe).collect() },
        }
    }
}

impl Demands {
    fn new(pod: &Value) -> Self {
        let required = "requiredDuringSchedulingIgnoredDuringExecution";
        let requirement = |value: &Value| {
            Some(Requirement {
                key: value.owned("key")?,
                operator: value.owned("operator")?,
                values: value.each("values", ""),
            })
        };
        let toleration = |value: &Value| Toleration {
            key: value.owned("key"),
            effect: value.owned("effect"),
            value: (value.text("operator") != Some("Exists")).then(|| value.owned("value").unwrap_or_default()),
        };
        let terms = pod.at("spec.affinity.nodeAffinity").at(required).items("nodeSelectorTerms");
        let mut requests = BTreeMap::new();
        for (resource, amount) in
            pod.items("spec.containers").iter().flat_map(|container| quantities(container, "resources.requests"))
        {
            *requests.entry(resource).or_default() += amount;
        }
        Self {
            selector: pod.labels("spec.nodeSelector"),
            affinity: terms
                .iter()
                .map(|term| {
                    term.items("matchExpressions")
                        .iter()
                        .chain(term.items("matchFields"))
                        .filter_map(requirement)
                        .collect()
                })
                .collect(),
            avoids_pods: !pod.at("spec.affinity.podAntiAffinity").items(required).is_empty(),
            requests,
            tolerations: pod.items("spec.tolerations").iter().map(toleration).collect(),
        }
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        taint.effect == "PreferNoSchedule"
            || self.tolerations.iter().any(|toleration| {
                toleration.effect.as_ref().is_none_or(|effect| *effect == taint.effect)
                    && toleration.key.as_ref().is_none_or(|key| *key == taint.key)
                    && toleration.value.as_ref().is_none_or(|value| value.eq_ignore_ascii_case(&taint.value))
            })
    }
}

impl Requirement {
    pub fn is_met_by(&self, node_name: &str, labels: &Labels) -> bool {
        let value =
            if self.key == "metadata.name" { Some(node_name) } else { labels.get(&self.key).map(String::as_str) };
        let is_listed = value.is_some_and(|value| self.values.iter().any(|listed| listed == value));
        let order = || Some(value?.parse::<i64>().ok()?.cmp(&self.values.first()?.parse().ok()?));
        match self.operator.as_str() {
            "In" => is_listed,
            "NotIn" => !is_listed,
            "Exists" => value.is_some(),
            "DoesNotExist" => value.is_none(),
            "Gt" => order().is_some_and(std::cmp::Ordering::is_gt),
            "Lt" => order().is_some_and(std::cmp::Ordering::is_lt),
            _ => true,
        }
    }
}
