//! What a path tells about a file, in each collector's layout. docs/archives.md lists them.

use serde::{Deserialize, Serialize};

use crate::scope::Scope;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Content {
    /// Could be anything, even a paste with prose in it.
    #[default]
    Unknown,
    /// A program's output and nothing else.
    Log,
    /// Objects as YAML or JSON.
    Objects,
    /// Says when the archive was collected.
    Clock,
    LeftOut(&'static str),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Run {
    #[default]
    Current,
    Previous,
    /// A file that the kubelet numbers by restart, with its rotation's suffix if it has one.
    Numbered(u32, String),
}

/// How far a path's word on whose log it is can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Attribution {
    /// The path says nothing.
    #[default]
    None,
    /// Any folder could look like this, so it holds only if the input has such a pod.
    Guess,
    /// A collector's layout, so the log also runs up to the time of collection.
    Layout,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub content: Content,
    pub scope: Scope,
    pub unit: Option<String>,
    pub run: Run,
    pub attribution: Attribution,
    /// The file's name without its endings.
    pub label: Option<String>,
}

pub(super) const NO_EVIDENCE: Content =
    Content::LeftOut("configuration, definitions or collector output, which hold no evidence");
pub(super) const SECRETS: Content = Content::LeftOut("Secrets are never read");
const AUDIT: Content = Content::LeftOut("an audit log, which records requests and not faults");
const OLDER_COPY: Content = Content::LeftOut("an Insights archive from an earlier time; name it as a PATH to read it");

/// Kinds that define or permit things, and whose text names errors that never happened.
const KINDS_WITHOUT_EVIDENCE: [&str; 32] = [
    "configmaps",
    "customresourcedefinitions",
    "custom-resource-definitions",
    "apiextensions.k8s.io",
    "apirequestcounts",
    "rbac.authorization.k8s.io",
    "roles",
    "rolebindings",
    "clusterroles",
    "clusterrolebindings",
    "auth-cani-list",
    "serviceaccounts",
    "prometheusrules",
    "servicemonitors",
    "machineconfigs",
    "controllerconfigs",
    "controllerrevisions",
    "image.openshift.io",
    "console.openshift.io",
    "template.openshift.io",
    "oauth.openshift.io",
    "security.openshift.io",
    "migration.k8s.io",
    "flowcontrol.apiserver.k8s.io",
    "admissionregistration.k8s.io",
    "metrics.k8s.io",
    "discovery.k8s.io",
    "packagemanifests",
    "managedcharts",
    "leases",
    "resources",
    "groups",
];

const COLLECTOR_FILES: [&str; 13] = [
    "active-targets.json",
    "event-filter.html",
    "gather.logs",
    "must-gather.logs",
    "bundleGenerationError.log",
    "analysis.json",
    "sysinfo.log",
    "sysinfo.tgz",
    "aggregated-discovery-api.yaml",
    "aggregated-discovery-apis.yaml",
    "docker-info.txt",
    "inspect.json",
    ".DS_Store",
];

const COLLECTOR_FOLDERS: [&str; 8] = [
    "api_priority_and_fairness",
    "network_logs",
    "pod_network_connectivity_check",
    "ingress_controllers",
    "web_hooks",
    "collector-errors",
    "execution-data",
    "__MACOSX",
];

impl Origin {
    pub(super) fn of(content: Content) -> Self {
        Self { content, ..Self::default() }
    }

    pub(super) fn container(namespace: &str, pod: &str, container: Option<&str>, run: Run) -> Self {
        let scope = Scope { container: container.map(str::to_owned), ..Scope::of_object("Pod", Some(namespace), pod) };
        Self { content: Content::Log, scope, run, attribution: Attribution::Layout, ..Self::default() }
    }

    pub(super) fn host(node: Option<&str>, unit: Option<&str>) -> Self {
        let scope = node.map(Scope::of_node).unwrap_or_default();
        Self {
            content: Content::Log,
            scope,
            unit: unit.map(str::to_owned),
            attribution: Attribution::Layout,
            ..Self::default()
        }
    }

    fn guessed(self) -> Self {
        Self { content: Content::Unknown, attribution: Attribution::Guess, ..self }
    }
}

/// Whether the archive at `path` holds one part, such as one node, of the bundle around it.
pub(super) fn is_part_of_bundle(path: &str) -> bool {
    path.rsplit('/').nth(1) == Some("nodes")
}

pub(super) fn origin(path: &str, in_sosreport: bool) -> Origin {
    let path = [".gz", ".xz", ".zst", ".bz2"].iter().find_map(|ending| path.strip_suffix(ending)).unwrap_or(path);
    let parts: Vec<_> = path.split('/').collect();
    let known = pod_log(&parts)
        .or_else(|| super::sosreport::origin(&parts, in_sosreport))
        .or_else(|| left_out(&parts).map(Origin::of))
        .or_else(|| host_log(&parts))
        .or_else(|| objects(&parts).map(Origin::of));
    let label = parts.last().and_then(|file| file.split('.').next()).filter(|label| label.len() > 1).map(str::to_owned);
    Origin { label, ..known.unwrap_or_default() }
}

/// Splits `app-previous.log` into `app` and its run.
fn container_file<'a>(file: &'a str, previous: &str, current: &str) -> Option<(Option<&'a str>, Run)> {
    let previous = file.strip_suffix(previous).map(|name| (Some(name), Run::Previous));
    previous.or_else(|| Some((Some(file.strip_suffix(current)?), Run::Current)))
}

fn numbered(file: &str) -> Option<Run> {
    let (number, rotation) = file.split_once(".log")?;
    Some(Run::Numbered(number.parse().ok()?, rotation.to_owned()))
}

fn pod_log(parts: &[&str]) -> Option<Origin> {
    Some(match *parts {
        [.., "conditional", "namespaces", namespace, "pods", pod, "containers", container, folder, _] => {
            Origin::container(
                namespace,
                pod,
                Some(container),
                if folder == "logs" { Run::Current } else { Run::Previous },
            )
        }
        [.., "namespaces", namespace, "pods", pod, container, _, "logs", file] => Origin::container(
            namespace,
            pod,
            Some(container),
            if file.starts_with("previous") { Run::Previous } else { Run::Current },
        ),
        [.., "namespaces", namespace, "pods", pod, container, _, "logs", "rotated", file] => {
            Origin::container(namespace, pod, Some(container), numbered(file).unwrap_or(Run::Previous))
        }
        [.., "cluster-resources", "pods", "logs", namespace, pod, file] => {
            let (container, run) = container_file(file, "-previous.log", ".log")?;
            Origin::container(namespace, pod, container, run)
        }
        [.., "config", "pod", namespace, "logs", pod, file] => {
            let (container, run) =
                container_file(file, "_previous.log", "_current.log").unwrap_or((None, Run::Current));
            Origin::container(namespace, pod, container, run)
        }
        [ref above @ .., folder, container, file] if folder.matches('_').count() == 2 && numbered(file).is_some() => {
            let mut names = folder.split('_');
            on_kind_node(
                Origin::container(names.next()?, names.next()?, Some(container), numbered(file)?),
                above.strip_suffix(&["pods"]),
            )
        }
        [ref above @ .., file] if file.matches('_').count() == 2 && file.len() > 70 && file.ends_with(".log") => {
            let mut names = file.rsplit_once('-').filter(|(_, id)| id.len() == 68)?.0.split('_');
            let (pod, namespace) = (names.next()?, names.next()?);
            on_kind_node(
                Origin::container(namespace, pod, names.next(), Run::Current),
                above.strip_suffix(&["containers"]),
            )
        }
        [.., "podlogs", file] => {
            let (name, run) = container_file(file, "-previous", "")?;
            let scope = Scope { pod: name.map(str::to_owned), ..Scope::default() };
            Origin { scope, run, ..Origin::default() }.guessed()
        }
        [.., "logs", namespace, pod, file] if !namespace.contains('.') => {
            let (container, run) = container_file(file, ".log.1", ".log")?;
            Origin::container(namespace, pod, container, run).guessed()
        }
        _ => return None,
    })
}

/// `kind export logs` keeps each node's /var/log in a folder named after the node.
fn on_kind_node(mut origin: Origin, above: Option<&[&str]>) -> Origin {
    origin.scope.node =
        above.and_then(<[_]>::last).filter(|folder| is_kind_node(folder)).map(|&folder| folder.to_owned());
    origin
}

fn is_kind_node(folder: &str) -> bool {
    let role = folder.trim_end_matches(|c: char| c.is_ascii_digit());
    role.ends_with("-control-plane") || role.ends_with("-worker")
}

fn host_log(parts: &[&str]) -> Option<Origin> {
    Some(match *parts {
        [.., "host_service_logs", _, _] | [.., "journald" | "systemlogs", _] => Origin::host(None, None),
        [.., "nodes", node, "dmesg"] => Origin::host(Some(node), Some("kernel")),
        [.., "systeminfo", "dmesg"] => Origin::host(None, Some("kernel")),
        [.., "nodes", node, file] if file.ends_with("_logs_kubelet") => Origin::host(Some(node), None),
        [.., "nodes", _, node, "logs", _] | [.., "nodes", node, "logs", _] => Origin::host(Some(node), None),
        [.., "config", "node", "logs", file] => Origin::host(file.strip_suffix(".log"), None),
        [.., "static-pods", unit, file] => {
            Origin { run: Run::Previous, ..Origin::host(file.strip_suffix("-termination.log"), Some(unit)) }
        }
        [.., node, "journal.log" | "kubelet.log" | "containerd.log" | "serial.log"] if is_kind_node(node) => {
            Origin::host(Some(node), None)
        }
        _ => return None,
    })
}

/// Whether the path lies in a collector's tree of objects.
fn in_object_tree(parts: &[&str]) -> bool {
    parts.iter().any(|part| {
        matches!(*part, "namespaces" | "cluster-scoped-resources" | "cluster-resources" | "yamls" | "config")
    })
}

fn left_out(parts: &[&str]) -> Option<Content> {
    let (file, folders) = parts.split_last()?;
    let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
    let is_data = matches!(ending, "yaml" | "yml" | "json");
    // The kind is the file's name or one of the two folders above it. Further up are namespaces, which may be called anything.
    let above =
        folders.iter().rev().take_while(|folder| **folder != "pods").take(2).filter(|_| in_object_tree(folders));
    let is_kind =
        |kinds: &[&str]| is_data && (kinds.contains(&stem) || above.clone().any(|folder| kinds.contains(folder)));
    let is_audit_log = folders.contains(&"audit_logs")
        || (file.starts_with("audit") && folders.last().is_some_and(|folder| folder.contains("apiserver")));
    let is_collectors_own = COLLECTOR_FILES.contains(file)
        || folders.iter().any(|folder| COLLECTOR_FOLDERS.contains(folder))
        || file.starts_with("._")
        || file.ends_with("-errors.json")
        || (folders.contains(&"monitoring") && (ending == "stderr" || folders.ends_with(&["status"])));
    let is_hardware_listing =
        matches!(*file, "lscpu" | "lspci" | "proc_cmdline") || file.starts_with("ethtool_") || ending == "json";
    Some(match parts {
        _ if is_kind(&["secrets", "image-pull-secrets"]) => SECRETS,
        _ if is_audit_log => AUDIT,
        [.., "insights-data", _, _] => OLDER_COPY,
        [.., "nodes", _, _] if is_hardware_listing => NO_EVIDENCE,
        _ if is_kind(&KINDS_WITHOUT_EVIDENCE) || is_collectors_own => NO_EVIDENCE,
        _ => return None,
    })
}

fn objects(parts: &[&str]) -> Option<Content> {
    let (file, folders) = parts.split_last()?;
    match parts {
        [.., "timestamp" | "metadata.yaml"] => Some(Content::Clock),
        [.., "etcd_info" | "monitoring" | "prometheus" | "events", _] if file.ends_with(".json") => {
            Some(Content::Objects)
        }
        _ => (in_object_tree(folders) && (file.ends_with(".json") || file.ends_with(".yaml")))
            .then_some(Content::Objects),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_names_the_owner_of_a_log() {
        let id = "ab".repeat(32);
        let containers = format!("/x/lab-worker2/containers/web-0_shop_app-{id}.log");
        let cases = [
            ("/mg/img/namespaces/shop/pods/web-0/app/app/logs/previous.log", "pod shop/web-0 (app)", Run::Previous),
            ("/sb/cluster-resources/pods/logs/shop/web-0/app-previous.log", "pod shop/web-0 (app)", Run::Previous),
            (
                "/var/log/pods/shop_web-0_5f1/app/3.log.20310504-101112.gz",
                "pod shop/web-0 (app)",
                Run::Numbered(3, ".20310504-101112".into()),
            ),
            (&containers, "pod shop/web-0 (app) on lab-worker2", Run::Current),
            ("/b.zip/logs/shop/web-0/app.log.1", "pod shop/web-0 (app)", Run::Previous),
            ("/b.zip/nodes/birch.zip/birch/logs/kernel.log", "node birch", Run::Current),
            ("/mg/nodes/birch/birch_logs_kubelet.gz", "node birch", Run::Current),
            ("/i.tar.gz/config/pod/shop/logs/web-0/app_current.log", "pod shop/web-0 (app)", Run::Current),
            (
                "/s/sos_commands/kubernetes/pods/kubectl_--namespace_shop_logs_web-0_-c_app",
                "pod shop/web-0 (app)",
                Run::Current,
            ),
        ];
        for (path, scope, run) in cases {
            let origin = origin(path, false);
            assert_eq!((origin.scope.to_string().as_str(), origin.run), (scope, run), "{path}");
        }
    }

    #[test]
    fn secrets_and_definitions_are_left_out_but_a_namespace_may_share_their_name() {
        assert_eq!(origin("/mg/namespaces/shop/core/secrets.yaml", false).content, SECRETS);
        assert_eq!(origin("/mg/namespaces/shop/core/configmaps/a.yaml", false).content, NO_EVIDENCE);
        assert_eq!(origin("/mg/namespaces/secrets/pods/web-0/web-0.yaml", false).content, Content::Objects);
    }
}
