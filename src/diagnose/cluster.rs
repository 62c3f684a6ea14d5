//! The objects under one root, each once, and the joins between them.

use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::input::Attribution;
use crate::scope::Scope;
use crate::state::{Detail, Fidelity, Object};
use crate::summary::{Stored, Stream};

pub(super) struct Cluster<'a> {
    /// In the order of their kinds, and then of their names.
    objects: Vec<&'a Stored>,
    /// By kind and name, which can recur in several namespaces.
    namesakes: HashMap<(&'a str, &'a str), Vec<&'a Stored>>,
    claims_by_volume: BTreeMap<&'a str, &'a Object>,
    pods_by_claim: BTreeMap<(Option<&'a str>, &'a str), Vec<&'a Object>>,
    pods_by_namespace: BTreeMap<Option<&'a str>, Vec<&'a Object>>,
    /// Whether this is a collector's picture of the whole cluster, in which a fault can be expected to show.
    pub is_snapshot: bool,
}

impl<'a> Cluster<'a> {
    pub fn new(mut stored: Vec<&'a Stored>, has_collection_time: bool) -> Self {
        // The fullest copy first and, as in the output of --watch, the later before the earlier.
        stored.sort_by_cached_key(|&stored| {
            (std::cmp::Reverse(stored.object.fidelity), &stored.source, std::cmp::Reverse(stored.object.cite.line))
        });
        let (mut objects, mut by_name) = (Vec::new(), HashMap::<_, Vec<&Stored>>::default());
        for stored in stored {
            let object = &stored.object;
            let namesakes = by_name.entry((object.kind.as_str(), object.name.as_str())).or_default();
            let is_same = |known: &&Stored| match (&known.object.uid, &object.uid) {
                (Some(known), Some(this)) => known == this,
                _ => agree(&known.object.namespace, &object.namespace),
            };
            if object.name.is_empty() || !namesakes.iter().any(is_same) {
                namesakes.push(stored);
                objects.push(stored);
            }
        }
        objects.sort_by_cached_key(|&stored| (stored.object.kind.as_str(), stored.object.name.as_str()));
        let mut cluster = Self {
            objects,
            namesakes: by_name,
            claims_by_volume: BTreeMap::new(),
            pods_by_claim: BTreeMap::new(),
            pods_by_namespace: BTreeMap::new(),
            is_snapshot: false,
        };
        for object in cluster.all().map(|stored| &*stored.object).collect::<Vec<_>>() {
            if let Detail::Claim { volume: Some(volume), .. } = &object.detail {
                cluster.claims_by_volume.insert(volume, object);
            }
            if object.kind == "Pod" {
                cluster.pods_by_namespace.entry(object.namespace.as_deref()).or_default().push(object);
            }
            for claim in object.pod().iter().flat_map(|pod| &pod.claims) {
                cluster.pods_by_claim.entry((object.namespace.as_deref(), claim)).or_default().push(object);
            }
        }
        let whole = |kind| {
            cluster
                .of_kind(kind)
                .filter(|stored| stored.object.fidelity == Fidelity::Document && stored.object.created.is_some())
                .count()
        };
        let has_nodes = cluster.of_kind("Node").next().is_some();
        cluster.is_snapshot = (whole("Pod") > 0 && (has_collection_time || whole("Node") > 0))
            || (has_nodes && whole("Pod") + whole("ClusterOperator") >= 10);
        cluster
    }

    pub fn all(&self) -> impl Iterator<Item = &'a Stored> {
        self.objects.iter().copied()
    }

    pub fn of_kind(&self, kind: &'a str) -> impl Iterator<Item = &'a Stored> {
        let start = self.objects.partition_point(|stored| stored.object.kind.as_str() < kind);
        self.objects[start..].iter().copied().take_while(move |stored| stored.object.kind == kind)
    }

    /// An unknown namespace fits any.
    pub fn find(&self, kind: &str, namespace: Option<&str>, name: &str) -> Option<&'a Stored> {
        let namesakes: &HashMap<(&str, &str), Vec<&'a Stored>> = &self.namesakes;
        namesakes
            .get(&(kind, name))?
            .iter()
            .copied()
            .find(|stored| agree(&stored.object.namespace.as_deref(), &namespace))
    }

    pub fn pod(&self, scope: &Scope) -> Option<&'a Object> {
        Some(&self.find("Pod", scope.namespace.as_deref(), scope.pod.as_deref()?)?.object)
    }

    /// The object that `scope` is most exactly about.
    pub fn object(&self, scope: &Scope) -> Option<&'a Stored> {
        match (&scope.pod, scope.object_parts(), &scope.node) {
            (Some(pod), ..) => self.find("Pod", scope.namespace.as_deref(), pod),
            (None, Some((kind, name)), _) => self.find(kind, scope.namespace.as_deref(), name),
            (None, None, node) => self.find("Node", None, node.as_deref()?),
        }
    }

    pub fn pods_in(&self, namespace: Option<&str>) -> impl Iterator<Item = &'a Object> {
        let pods_by_namespace: &BTreeMap<Option<&str>, Vec<&'a Object>> = &self.pods_by_namespace;
        pods_by_namespace.get(&namespace).cloned().into_iter().flatten()
    }

    pub fn users_of(&self, claim: &Object) -> Vec<&'a Object> {
        let pods_by_claim: &BTreeMap<(Option<&str>, &str), Vec<&'a Object>> = &self.pods_by_claim;
        pods_by_claim.get(&(claim.namespace.as_deref(), claim.name.as_str())).cloned().unwrap_or_default()
    }

    /// The node that a host name or address stands for. The journal gives only the first label of a name.
    pub fn node_named(&self, name: &str) -> Option<&'a Object> {
        let is_it = |node: &&Object| {
            node.name.split('.').next() == Some(name)
                || node.node().is_some_and(|node| node.addresses.iter().any(|address| address == name))
        };
        self.find("Node", None, name)
            .map(|stored| &*stored.object)
            .or_else(|| self.of_kind("Node").map(|stored| &*stored.object).find(is_it))
    }

    pub fn is_node_down(&self, name: Option<&str>) -> bool {
        name.and_then(|name| self.node_named(name)?.condition("Ready")).is_some_and(|ready| ready.status != "True")
    }

    /// The kind and name of the workload that keeps this pod running.
    pub fn workload_of(&self, pod: &Object) -> Option<(String, String)> {
        let (kind, name) = pod.owner.clone().filter(|(kind, _)| kind != "Node")?;
        let hash = pod.labels.get("pod-template-hash").filter(|_| kind == "ReplicaSet");
        let deployment = hash
            .and_then(|hash| name.strip_suffix(hash)?.strip_suffix('-'))
            .map(|name| ("Deployment".to_owned(), name.to_owned()));
        deployment.or(Some((kind, name)))
    }

    /// Whose stream this is, with a path's guess checked against the pods there are.
    pub fn emitter(&self, stream: &Stream) -> Scope {
        let scope = &stream.id.scope;
        if stream.attribution != Attribution::Guess || self.pod(scope).is_some() {
            return self.complete(scope.clone());
        }
        // Rancher's collector joins namespace and pod with a dash.
        let joined = scope.pod.as_deref().unwrap_or_default();
        let pod =
            joined.match_indices('-').find_map(|(at, _)| self.find("Pod", Some(&joined[..at]), &joined[at + 1..]));
        pod.map(|stored| self.complete(stored.object.scope())).unwrap_or_default()
    }

    /// `scope`, with what the objects add: a volume's claim and pod, a pod's namespace, node and workload.
    pub fn complete(&self, mut scope: Scope) -> Scope {
        let claim = match scope.object_parts() {
            Some(("PersistentVolume", name)) => self.claims_by_volume.get(name).copied(),
            Some(("PersistentVolumeClaim", name)) => {
                self.find("PersistentVolumeClaim", scope.namespace.as_deref(), name).map(|stored| &*stored.object)
            }
            _ => None,
        };
        if let Some(claim) = claim {
            scope = claim.scope().or(&scope);
            if let [user] = self.users_of(claim)[..] {
                scope = scope.or(&user.scope());
            }
        }
        if let Some(pod) = self.pod(&scope) {
            let object = self.workload_of(pod).map(|(kind, name)| format!("{kind}/{name}"));
            scope = pod.scope().or(&scope).or(&Scope { object, ..Scope::default() });
        }
        if let Some(node) = scope.node.as_deref().and_then(|name| self.node_named(name)) {
            scope.node = Some(node.name.clone());
        }
        scope
    }

    /// The Service that `host` leads to, by its address or by its name as seen from `namespace`.
    pub fn service_at(&self, host: &str, namespace: Option<&str>) -> Option<&'a Object> {
        let mut labels = host.split('.');
        let by_name = self.find("Service", labels.clone().nth(1).or(namespace), labels.next()?);
        let has_address = |stored: &&Stored| matches!(&stored.object.detail, Detail::Service(service) if service.cluster_ip.as_deref() == Some(host));
        by_name
            .or_else(|| self.of_kind("Service").find(has_address))
            .map(|stored| &*stored.object)
            .filter(|service| service.name != "kubernetes")
    }

    /// The names by which a log may refer to the volume behind `claim`: its own, and the storage backend's.
    pub fn volume_names(&self, claim: &'a Object) -> impl Iterator<Item = &'a str> {
        let volume = if let Detail::Claim { volume, .. } = &claim.detail { volume.as_deref() } else { None };
        let handle = volume.and_then(|volume| self.find("PersistentVolume", None, volume)?.object.field("handle"));
        volume.into_iter().chain(handle.and_then(|handle| handle.rsplit('/').next()))
    }

    pub fn api_service_address(&self) -> Option<&'a str> {
        match &self.find("Service", Some("default"), "kubernetes")?.object.detail {
            Detail::Service(service) => service.cluster_ip.as_deref(),
            _ => None,
        }
    }
}

/// Whether two values could be the same: they are equal, or one is unknown.
pub(super) fn agree<T: PartialEq>(a: &Option<T>, b: &Option<T>) -> bool {
    a.is_none() || b.is_none() || a == b
}
