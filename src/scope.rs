//! Where in a cluster something happened.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place in a cluster. Each part is present only where the input tells it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Scope {
    /// The node's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub node: Option<String>,
    /// The namespace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// The pod's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pod: Option<String>,
    /// The container's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub container: Option<String>,
    /// Another object, or the workload that owns the pod, as `Kind/name`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub object: Option<String>,
}

/// Writes a scope with its unknown parts too, for a format that has no names for fields.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Scope")]
pub(crate) struct AllParts {
    node: Option<String>,
    namespace: Option<String>,
    pod: Option<String>,
    container: Option<String>,
    object: Option<String>,
}

impl Scope {
    pub(crate) fn of_object(kind: &str, namespace: Option<&str>, name: &str) -> Self {
        let namespace = namespace.map(str::to_owned);
        match kind {
            "Pod" => Self { namespace, pod: Some(name.to_owned()), ..Self::default() },
            "Node" => Self::of_node(name),
            _ => Self { namespace, object: Some([kind, "/", name].concat()), ..Self::default() },
        }
    }

    pub(crate) fn of_node(name: &str) -> Self {
        Self { node: Some(name.to_owned()), ..Self::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The kind and name in `object`.
    pub(crate) fn object_parts(&self) -> Option<(&str, &str)> {
        self.object.as_deref()?.split_once('/')
    }

    /// This scope, with its unknown parts taken from `other`.
    pub(crate) fn or(mut self, other: &Self) -> Self {
        let Self { node, namespace, pod, container, object } = &mut self;
        let parts = [
            (node, &other.node),
            (namespace, &other.namespace),
            (pod, &other.pod),
            (container, &other.container),
            (object, &other.object),
        ];
        for (part, fallback) in parts {
            if part.is_none() {
                part.clone_from(fallback);
            }
        }
        self
    }
}

impl std::fmt::Display for Scope {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut words = Vec::new();
        let namespace = self.namespace.as_ref().map(|name| format!("{name}/")).unwrap_or_default();
        match (&self.pod, self.object_parts()) {
            (Some(pod), _) => words.push(format!("pod {namespace}{pod}")),
            (None, Some((kind, name))) => words.push(format!("{kind} {namespace}{name}")),
            (None, None) => words.extend(self.namespace.iter().map(|name| format!("namespace {name}"))),
        }
        if let Some(container) = &self.container {
            words.push(if words.is_empty() { container.clone() } else { format!("({container})") });
        }
        if let Some(node) = &self.node {
            words.push(format!("{} {node}", if words.is_empty() { "node" } else { "on" }));
        }
        out.write_str(&words.join(" "))
    }
}
