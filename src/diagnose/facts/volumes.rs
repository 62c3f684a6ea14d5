//! Facts about claims and attachments.

use super::{Case, Fact, GRACE};
use crate::state::{Detail, Fidelity};
use crate::summary::Stored;

pub(super) fn claim<'a>(case: &Case<'a>, stored: &'a Stored) -> Option<Fact<'a>> {
    let object = &stored.object;
    let Detail::Claim { volume, class } = &object.detail else { return None };
    let users = case.cluster.users_of(object);
    let classes: Vec<_> = case.cluster.of_kind("StorageClass").map(|stored| &*stored.object).collect();
    let own_class = classes.iter().find(|known| Some(&known.name) == class.as_ref());
    let (problem, cite, since) = match (&object.deletion, object.phase.as_deref()) {
        (Some((since, cite)), _) if users.iter().any(|pod| pod.deletion.is_none()) => ("deleted-in-use", cite, *since),
        (Some((since, cite)), _) => ("terminating", cite, *since),
        (None, Some("Lost")) => ("lost", &object.cite, None),
        (None, Some("Pending")) if class.is_some() && own_class.is_none() && !classes.is_empty() => {
            ("class-missing", &object.cite, object.created)
        }
        // With late binding, a claim that no pod uses is meant to wait.
        (None, Some("Pending"))
            if users.is_empty()
                && case.cluster.is_snapshot
                && own_class.is_none_or(|class| class.field("binding") == Some("WaitForFirstConsumer")) =>
        {
            return None;
        }
        (None, Some("Pending")) => ("pending", &object.cite, object.created),
        _ => return None,
    };
    let mut fact = Fact::new("claim", stored, cite, since)
        .with("problem", Some(problem))
        .with("class", class.as_ref())
        .with("volume", volume.as_ref());
    if let Some(volume) = volume.as_ref().and_then(|volume| case.cluster.find("PersistentVolume", None, volume))
        && let Some((_, cite)) = &volume.object.deletion
    {
        fact = fact.citing(volume, cite);
    }
    case.has_lasted(since, GRACE).then_some(fact)
}

pub(super) fn attachment<'a>(case: &Case<'a>, stored: &'a Stored) -> Option<Fact<'a>> {
    let object = &stored.object;
    let since = object.deletion.as_ref().map_or(object.created, |(since, _)| *since);
    let is_stuck = object.deletion.is_some() || object.field("attached") == Some("False");
    if !is_stuck || object.fidelity != Fidelity::Document || !case.has_lasted(since, GRACE) {
        return None;
    }
    let drivers =
        object.field("node").and_then(|node| case.cluster.find("CSINode", None, node)?.object.field("drivers"));
    let is_on_node = drivers.map(|drivers| drivers.split(' ').any(|driver| Some(driver) == object.field("driver")));
    let mut fact = Fact::new("attachment-stuck", stored, &object.cite, since)
        .with("driver", object.field("driver"))
        .with("volume", object.field("volume"))
        .with("driver_on_node", is_on_node);

    fact.subject.object =
        object.field("volume").map(|volume| format!("PersistentVolume/{volume}")).or(fact.subject.object);
    Some(fact)
}
