//! The words in events and statuses, which are matched like log lines.

use super::object::{Object, is_complaint};
use super::sheet::Sheet;
use super::tree::Value;
use crate::parse::Level;
use crate::scope::Scope;
use crate::time::Stamp;

#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    pub subject: Scope,
    /// An event reports the past; a status, the moment of collection.
    pub is_event: bool,
    pub level: Level,
    pub text: String,
    pub line: u64,
    pub end_line: u64,
    pub time: Option<Stamp>,
    pub since: Option<Stamp>,
    pub count: u64,
}

impl Message {
    fn new(subject: Scope, reason: Option<&str>, message: &str, sheet: &Sheet) -> Self {
        let (line, end_line) = sheet.span_of(message);
        let text = reason.map_or_else(|| message.to_owned(), |reason| [reason, ": ", message].concat());
        Self { subject, level: Level::Warning, text, line, end_line, count: 1, ..Self::default() }
    }

    /// Reads an event of either API group.
    pub(super) fn of_event(event: &Value, sheet: &Sheet) -> Option<Self> {
        let object = Some(event.at("involvedObject")).filter(|object| object.is_map()).unwrap_or(event.at("regarding"));
        let namespace = object.text("namespace").or(event.text("namespace"));
        let mut subject = match object.text("kind").zip(object.text("name")) {
            Some((kind, name)) => Scope::of_object(kind, namespace.filter(|_| kind != "Node"), name),
            None => Scope { namespace: namespace.map(str::to_owned), ..Scope::default() },
        };
        subject.container =
            object.text("fieldPath").and_then(|path| Some(path.split_once('{')?.1.trim_end_matches('}').to_owned()));
        subject.node =
            subject.node.or_else(|| event.owned("source.host")).or_else(|| event.owned("deprecatedSource.host"));
        let first_of = |paths: &[&str]| paths.iter().find_map(|path| event.time(path));
        Some(Self {
            is_event: true,
            level: if event.text("type") == Some("Normal") { Level::Info } else { Level::Warning },
            time: first_of(&[
                "series.lastObservedTime",
                "lastTimestamp",
                "deprecatedLastTimestamp",
                "eventTime",
                "metadata.creationTimestamp",
            ]),
            since: first_of(&["firstTimestamp", "deprecatedFirstTimestamp", "eventTime"]),
            count: ["series.count", "count", "deprecatedCount"]
                .iter()
                .find_map(|path| event.number(path))
                .map_or(1, |count| count.clamp(1, i64::from(u32::MAX)).unsigned_abs()),
            ..Self::new(subject, event.text("reason"), event.text("message").or(event.text("note"))?, sheet)
        })
    }

    /// What an object's status says is wrong.
    pub(super) fn of_status(object: &Object, value: &Value, sheet: &Sheet) -> Vec<Self> {
        let message = |part: &Value, container: Option<String>| {
            let subject = Scope { container, ..object.scope() };
            Some(Self {
                since: part.time("lastTransitionTime"),
                ..Self::new(subject, part.text("reason"), part.text("message")?, sheet)
            })
        };
        let complaints = value.items("status.conditions").iter().filter(|condition| is_complaint(condition));
        let is_well = matches!(object.phase.as_deref(), Some("Succeeded" | "Running" | "Bound" | "Complete"));
        let own = [value.at("status"), value.at("status.attachError"), value.at("status.detachError")]
            .into_iter()
            .filter(|_| !is_well);
        let mut messages: Vec<_> = complaints.chain(own).filter_map(|part| message(part, None)).collect();
        let machine_error = value.text("status.errorMessage").or(value.text("status.failureMessage"));
        messages.extend(machine_error.map(|text| Self::new(object.scope(), None, text, sheet)));
        for status in
            [value.items("status.initContainerStatuses"), value.items("status.containerStatuses")].into_iter().flatten()
        {
            let states = ["state.waiting", "state.terminated", "lastState.terminated"].map(|path| status.at(path));
            let failed =
                states.into_iter().filter(|state| !status.is_true("ready") && state.number("exitCode") != Some(0));
            messages.extend(failed.filter_map(|state| message(state, status.owned("name"))));
        }
        messages
    }
}
