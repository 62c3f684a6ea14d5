//! A few lines on the cluster that an archive came from.

use super::Case;
use super::present::Presenter;
use crate::report::{ClusterOverview, sanitize};
use crate::state::{Detail, Object};
use crate::summary::Channel;
use crate::text::list_some;
use crate::time::{Stamp, describe_span, earliest};

pub(super) fn of(case: &Case<'_>, presenter: &Presenter<'_>) -> Option<ClusterOverview> {
    if !case.cluster.is_snapshot {
        return None;
    }
    let objects = |kind| case.cluster.of_kind(kind).map(|stored| &*stored.object);
    let safe = |text: &str| sanitize::one_line(&presenter.safe(text));
    let unwell = |kind| {
        objects(kind)
            .filter(|object| object.conditions.iter().any(|condition| condition.complaint.is_some()))
            .map(|object| safe(&object.name))
            .collect()
    };
    let openshift =
        objects("ClusterVersion").find_map(|version| Some(format!("OpenShift {}", version.field("version")?)));
    let kubernetes = objects("ServerVersion")
        .map(|version| &version.name)
        .chain(objects("Node").filter_map(|node| node.node()?.version.as_ref()))
        .next();
    let platform = objects("Infrastructure")
        .find_map(|object| object.field("platform"))
        .or_else(|| objects("Node").find_map(|node| node.node()?.provider.as_deref()));
    let logs = case.streams.iter().filter(|stream| stream.id.channel == Channel::Log);
    let start = logs
        .map(|stream| case.clock.resolve(stream.first.time, stream).filter(|time| time.is_dated()))
        .fold(None, earliest);
    let alerts = objects("Alert").filter(|alert| matches!(alert.field("severity"), Some("warning" | "critical")));
    let mut firing_alerts: Vec<_> = alerts.map(|alert| safe(&alert.name)).collect();
    firing_alerts.dedup();
    Some(ClusterOverview {
        source: sanitize::one_line(case.root),
        version: openshift.or(kubernetes.map(|version| format!("Kubernetes {version}"))).map(|version| safe(&version)),
        platform: platform.map(safe),
        activity: activity(case).iter().map(|line| safe(line)).collect(),
        nodes: objects("Node").count() as u64,
        pods: objects("Pod").count() as u64,
        operators: objects("ClusterOperator").count() as u64,
        unwell_nodes: unwell("Node"),
        unwell_operators: unwell("ClusterOperator"),
        firing_alerts,
        logs_from: start.and_then(Stamp::to_rfc3339),
        collected: case.clock.now.and_then(Stamp::to_rfc3339),
    })
}

/// The install, upgrade and rollouts that were under way.
fn activity(case: &Case<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for version in case.cluster.of_kind("ClusterVersion").map(|stored| &*stored.object) {
        let installed =
            version.field("installed").and_then(|time| case.clock.age(crate::parse::timestamp::field(time.as_bytes())));
        lines.extend(match (version.field("state"), version.field("from"), installed) {
            (Some("Partial"), Some(from), _) => Some(format!("an upgrade from {from} is in progress")),
            (Some("Partial"), None, _) => Some("the install is in progress".to_owned()),
            (_, _, age) => age.map(|age| format!("installed {} before collection", describe_span(age))),
        });
    }
    let is_rolling = |object: &&Object| match (object.kind.as_str(), &object.detail) {
        ("ClusterOperator", _) => object.condition("Progressing").is_some_and(|condition| condition.status == "True"),
        ("MachineConfigPool", _) => object.condition("Updating").is_some_and(|condition| condition.status == "True"),
        (_, detail) => matches!(detail, Detail::Replicas { is_rolling: true, .. }),
    };
    let rolling: Vec<_> = case
        .cluster
        .all()
        .map(|stored| &*stored.object)
        .filter(is_rolling)
        .map(|object| object.scope().to_string())
        .collect();
    lines.extend((!rolling.is_empty()).then(|| format!("rolling out: {}", list_some(&rolling, 4))));
    lines
}
