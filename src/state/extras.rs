//! JSON that collectors save beside the objects: etcd's health, Prometheus's alerts, and version files.

use super::object::{Detail, Object};
use super::sheet::Sheet;
use super::tree::Value;

/// The values of etcd's AlarmType, in order.
const ETCD_ALARMS: [&str; 3] = ["NONE", "NOSPACE", "CORRUPT"];

fn extra(kind: &str, name: &str, fields: &[(&str, Option<String>)], sheet: &Sheet, cited: &str) -> Object {
    let fields = fields.iter().filter_map(|(name, value)| Some(((*name).to_owned(), value.clone()?)));
    Object {
        kind: kind.to_owned(),
        name: name.to_owned(),
        cite: sheet.cite("", cited),
        detail: Detail::Fields(fields.collect()),
        ..Object::default()
    }
}

/// The objects in `value`, or `None` if it is none of these files.
pub(super) fn objects(value: &Value, sheet: &Sheet) -> Option<Vec<Object>> {
    if let (Some(endpoint), Some(is_healthy)) = (value.text("endpoint"), value.at("health").as_bool()) {
        // OpenShift lists each member a second time on port 0, where nothing is meant to answer.
        let unhealthy = (!is_healthy && !endpoint.ends_with(":0"))
            .then(|| extra("EtcdEndpoint", endpoint, &[("error", value.owned("error"))], sheet, endpoint));
        return Some(unhealthy.into_iter().collect());
    }
    if matches!(value.at("header.cluster_id"), Value::Number(_)) || value.at("Status.header").is_map() {
        let alarm = |alarm: &Value| {
            let name = alarm
                .text("alarm")
                .or_else(|| ETCD_ALARMS.get(usize::try_from(alarm.number("alarm")?).ok()?).copied())?;
            Some(extra("EtcdAlarm", name, &[], sheet, "\"alarms\""))
        };
        return Some(value.items("alarms").iter().filter_map(alarm).collect());
    }
    if value.text("status") == Some("success") && value.at("data").is_map() {
        let of_rules = value
            .items("data.groups")
            .iter()
            .flat_map(|group| group.items("rules"))
            .flat_map(|rule| rule.items("alerts"));
        let firing = of_rules.chain(value.items("data.alerts")).filter(|alert| alert.text("state") == Some("firing"));
        return Some(firing.filter_map(|alert| self::alert(alert, sheet)).collect());
    }
    let version = value.owned("info.gitVersion").or_else(|| value.owned("serverVersion.gitVersion"))?;
    Some(vec![extra("ServerVersion", &version, &[], sheet, &version)])
}

fn alert(alert: &Value, sheet: &Sheet) -> Option<Object> {
    let name = alert.text("labels.alertname")?;
    let summary = ["summary", "message", "description"].iter().find_map(|field| alert.at("annotations").owned(field));
    let fields = [("severity", alert.owned("labels.severity")), ("summary", summary)];
    let mut object = extra("Alert", name, &fields, sheet, &format!("\"alertname\":\"{name}\""));
    (object.namespace, object.created) = (alert.owned("labels.namespace"), alert.time("activeAt"));
    Some(object)
}
