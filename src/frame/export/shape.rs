//! Tells which product wrote an entry, and finds the program's line in it.
//!
//! A wrapper's other fields are dropped, so a shape asks for keys that no program's own record has together.

use serde::Deserialize;

use super::fields::{Fields, Value};
use super::{google, owner, shipper, time};
use crate::frame::envelope::Fragment;
use crate::frame::wrapper::{Owner, Wrapped};
use crate::parse::Level;
use crate::time::{Basis, Stamp};

const AZURE_UTC: [&str; 4] = ["LogEntryTimeStamp", "TimeGenerated [UTC]", "TimeGenerated", "time"];
const AZURE_LOCAL: [&str; 1] = ["TimeGenerated [Local Time]"];
const CLOUDWATCH_ONLY: [&str; 4] = ["ingestionTime", "logStreamName", "eventId", "logGroupIdentifier"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::frame) enum Shape {
    Docker,
    Stern,
    Journal,
    /// logcli's and Grafana's.
    Loki,
    /// An Elasticsearch document, with its index and id around it.
    Hit,
    /// A record as Fluent Bit, Fluentd, Filebeat or OpenTelemetry sends it.
    Shipped,
    CloudWatch,
    Google,
    Azure,
}

pub(in crate::frame) struct Reading<'a> {
    pub entry: Wrapped,
    /// The part of the input that holds the line, where it is one value.
    pub place: Option<&'a str>,
    /// Whether the entry has a time in no known layout.
    pub is_time_unread: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn of(body: Value<'a>, owner: Owner) -> Self {
        Self { place: Some(body.raw()), ..Self::of_text(body.text().into_owned(), owner) }
    }

    pub(super) fn of_text(body: String, owner: Owner) -> Self {
        Self { entry: Wrapped { body, owner, ..Wrapped::default() }, place: None, is_time_unread: false }
    }

    /// Takes the time from the first of `names` that holds one.
    pub(super) fn timed(mut self, fields: &Fields<'_>, names: &[&str]) -> Self {
        let time = fields.all(names).find_map(|value| time::parse(&value.text()));
        self.entry.time = self.entry.time.or(time);
        self.is_time_unread = self.entry.time.is_none() && (self.is_time_unread || fields.has(names));
        self
    }

    fn in_utc(mut self) -> Self {
        self.entry.time = self.entry.time.map(|time| Stamp { basis: Basis::Exact, ..time });
        self
    }
}

impl Shape {
    pub fn of(fields: &Fields<'_>) -> Option<Self> {
        let has = |name| fields.has(&[name]);
        let is_table = fields.is_row;
        Some(match () {
            () if !is_table && has("log") && has("stream") && fields.has_only(&["log", "stream", "time", "attrs"]) => {
                Self::Docker
            }
            () if has("__REALTIME_TIMESTAMP") && !fields.has(&owner::SHIPPED_POD) => Self::Journal,
            () if google::is_entry(fields) => Self::Google,
            () if (has("_source") && (is_table || fields.has(&["_index", "_id"]) || fields.has_only(&["_source"])))
                || (has("_index") && has("fields")) =>
            {
                Self::Hit
            }
            () if is_azure(fields) => Self::Azure,
            () if is_cloudwatch(fields) => Self::CloudWatch,
            () if is_loki(fields) => Self::Loki,
            () if shipper::is_record(fields) => Self::Shipped,
            () if !is_table && is_stern(fields) => Self::Stern,
            () => return None,
        })
    }

    /// `None` for an entry that holds no line.
    pub fn read<'a>(self, fields: &Fields<'a>) -> Option<Reading<'a>> {
        match self {
            Self::Docker => docker(fields),
            Self::Stern => stern(fields),
            Self::Journal => journal(fields),
            Self::Loki => loki(fields),
            Self::Hit => hit(fields),
            Self::Shipped => shipper::read(fields),
            Self::CloudWatch => cloudwatch(fields),
            Self::Google => google::read(fields),
            Self::Azure => azure(fields),
        }
    }
}

/// A line just as Docker writes it. That is far quicker to read than one whose fields could be any.
pub(in crate::frame) fn plain_docker(line: &[u8]) -> Option<Wrapped> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Line<'a> {
        log: String,
        stream: &'a str,
        time: &'a str,
    }
    let Line { log, stream, time } = line.starts_with(b"{\"log\":").then(|| serde_json::from_slice(line).ok())??;
    let fragment = Some(Fragment { is_stderr: stream == "stderr", is_last: log.ends_with('\n') });
    Some(Wrapped { body: log, time: time::parse(time), fragment, ..Wrapped::default() })
}

fn docker<'a>(fields: &Fields<'a>) -> Option<Reading<'a>> {
    let mut reading = Reading::of(fields.get(&["log"])?, Owner::default()).timed(fields, &["time"]);
    // Docker ends a whole line with its newline; a piece of a long line has none.
    let is_stderr = fields.get(&["stream"])?.raw() == "\"stderr\"";
    reading.entry.fragment = Some(Fragment { is_stderr, is_last: reading.entry.body.ends_with('\n') });
    Some(reading)
}

/// `--output json`, or `extjson` and `ppextjson`.
fn is_stern(fields: &Fields<'_>) -> bool {
    let keys = ["message", "podName", "containerName", "nodeName", "namespace", "timestamp", "labels", "annotations"];
    let extended = ["message", "pod", "container", "namespace"];
    [&keys[..], &extended].iter().any(|keys| fields.all(&keys[..3]).count() == 3 && fields.has_only(keys))
}

fn stern<'a>(fields: &Fields<'a>) -> Option<Reading<'a>> {
    let owner = Owner {
        node: fields.text(&["nodeName"]),
        namespace: fields.text(&["namespace"]),
        pod: fields.text(&["podName", "pod"]),
        container: fields.text(&["containerName", "container"]),
        unit: String::new(),
    };
    Some(Reading::of(fields.get(&["message"])?, owner).timed(fields, &["timestamp"]))
}

pub(super) fn journal<'a>(fields: &Fields<'a>) -> Option<Reading<'a>> {
    let unit = owner::unit(fields.text(&["SYSLOG_IDENTIFIER", "_COMM", "_SYSTEMD_UNIT"]));
    let owner = Owner { node: fields.text(&["_HOSTNAME"]), unit, ..Owner::default() };
    let mut reading = Reading::of(fields.get(&["MESSAGE"])?, owner).timed(fields, &["__REALTIME_TIMESTAMP"]);
    // Docker's journald driver and conmon give all of a container's standard error the priority of an error.
    if !fields.has(&["CONTAINER_ID"]) {
        reading.entry.level = fields.text(&["PRIORITY"]).parse().map_or(Level::Unstated, Level::from_severity);
    }
    Some(reading)
}

fn is_loki(fields: &Fields<'_>) -> bool {
    let is_text = |line: Value<'_>| line.raw().starts_with('"');
    match fields.is_row {
        // In other tables, a line is a number.
        true => {
            let has = |name| fields.top().any(|(column, _)| column == name);
            (fields.has(&["Line"]) && fields.has(&["tsNs", "labels"])) || (has("Line") && has("Time"))
        }
        false => {
            fields.get(&["line"]).is_some_and(is_text)
                && fields.has(&["timestamp"])
                && fields.has_only(&["line", "timestamp", "date", "labels", "fields"])
        }
    }
}

fn loki<'a>(fields: &Fields<'a>) -> Option<Reading<'a>> {
    let labels = ["labels", "fields"].into_iter().find(|name| fields.has(&[name])).map(|name| fields.under(name));
    let owner = owner::of_labels(labels.as_ref().unwrap_or(fields));
    Some(Reading::of(fields.get(&["line"])?, owner).timed(fields, &["tsNs", "date", "timestamp", "Time", "ts"]))
}

fn hit<'a>(fields: &Fields<'a>) -> Option<Reading<'a>> {
    let document = fields.under(if fields.has(&["_source"]) { "_source" } else { "fields" });
    let reading = match Shape::of(&document) {
        Some(shape @ (Shape::Journal | Shape::Google | Shape::Azure)) => shape.read(&document),
        _ => shipper::read(&document).or_else(|| shipper::read(&fields.under("fields"))),
    };
    Some(reading?.timed(&fields.under("fields"), &["@timestamp"]).timed(fields, &["@timestamp", "Time"]))
}

fn is_cloudwatch(fields: &Fields<'_>) -> bool {
    let is_event = fields.has(&["message"]) && fields.has(&["timestamp"]) && {
        let known = [&CLOUDWATCH_ONLY[..], &["message", "timestamp", "id"]].concat();
        fields.has(&["ingestionTime"]) || (fields.has_only(&known) && (fields.is_row || fields.has(&CLOUDWATCH_ONLY)))
    };
    // Some logging libraries write an @message too, with the program's fields beside it.
    let is_alone =
        || fields.is_row || fields.has(&owner::SHIPPED_POD) || fields.has_only(&["@message", "@timestamp", "@log"]);
    is_event || fields.has(&["@ptr", "@logStream"]) || (fields.has(&["@message"]) && is_alone())
}

fn cloudwatch<'a>(fields: &Fields<'a>) -> Option<Reading<'a>> {
    let whole = fields.get(&["@message"]).or_else(|| fields.get(&["message"]).filter(|_| fields.has(&["timestamp"])));
    // A Logs Insights query may pick fields out of the message instead.
    let mut reading = match whole {
        Some(message) => Reading::of(message, owner::of_shipper(fields)),
        None => shipper::read(fields)?,
    };
    let stream = owner::of_stream_name(&fields.text(&["logStreamName", "@logStream"]));
    reading.entry.owner = std::mem::take(&mut reading.entry.owner).or(&stream);
    Some(reading.timed(fields, &["timestamp", "@timestamp"]).in_utc())
}

fn is_azure(fields: &Fields<'_>) -> bool {
    let has_time = || fields.has(&AZURE_UTC[..3]) || fields.has(&AZURE_LOCAL);
    let is_container_log = || has_time() || fields.has(&["PodName", "ContainerID", "ContainerId", "LogEntrySource"]);
    (fields.has(&["LogMessage", "LogEntry", "log_s"]) && is_container_log())
        || (fields.has(&["Message"]) && has_time())
        || (fields.has(&["operationName"]) && fields.has(&["category"]) && fields.under("properties").has(&["log"]))
}

/// LogLevel is Azure's guess from the line's words, so it is not taken.
fn azure<'a>(fields: &Fields<'a>) -> Option<Reading<'a>> {
    // Diagnostic settings that write to storage or an event hub keep the line under `properties`.
    let properties = fields.under("properties");
    let lines = fields.all(&["LogMessage", "LogEntry", "log_s", "Message"]).find(|line| line.raw() != "\"\"");
    // The az command prints a missing value as Python does.
    let text = |names: &[&str]| Some(fields.text(names)).filter(|text| text != "None").unwrap_or_default();
    let named = Owner {
        node: text(&["Computer"]),
        namespace: text(&["PodNamespace", "Namespace"]),
        pod: text(&["PodName", "pod_s"]),
        container: text(&["ContainerName", "Category", "category"]),
        unit: text(&["ProcessName", "ContainerID"]),
    };
    let by_name =
        Owner { pod: properties.text(&["pod"]), ..Owner::default() }.or(&owner::of_container_name(&text(&["Name"])));
    let reading = Reading::of(lines.or_else(|| properties.get(&["log"]))?, named.or(&by_name));
    Some(reading.timed(fields, &AZURE_UTC).in_utc().timed(fields, &AZURE_LOCAL))
}
