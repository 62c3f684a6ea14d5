//! `POST /v1/diagnose`.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::extract::{Query, Request, State};
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use kause::{Analysis, Options, Report, TextStyle};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::Server;
use super::body::{self, Piece, Upload};
use super::lanes::Lanes;
use super::refusal::Refusal;
use super::routes::{HTML, JSON, MARKDOWN, TEXT};
use crate::cli::request::{CancelOnDrop, Choices, Parameters};

/// A body up to this size is tried in the quick lane.
const LARGEST_PASTE: usize = 256 << 10;
/// A small archive that needs more than these starts again as an upload.
const QUICK_BYTES: u64 = 2 << 20;
const QUICK_TIME: Duration = Duration::from_secs(1);
/// How far the network may run ahead of the analysis.
const PIECES_WAITING: usize = 4;

pub static PARAMETERS: LazyLock<Parameters> = LazyLock::new(Parameters::of::<Asked>);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Asked {
    /// How to write the report. The default is json.
    format: Option<Format>,
    /// What evidence calls a raw body. The default is "-". It is a label, and is never opened.
    name: Option<String>,
    /// In text, show every finding and all its evidence.
    verbose: bool,
    /// Quote tokens, passwords and keys instead of masking them.
    show_secrets: bool,
    #[serde(flatten)]
    choices: Choices,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Ndjson,
    Text,
    Markdown,
    Html,
    Slack,
}

/// One analysis, and how to write its report.
#[derive(Clone)]
struct Job {
    server: Arc<Server>,
    options: Options,
    format: Format,
    verbose: bool,
}

pub async fn diagnose(State(server): State<Arc<Server>>, request: Request) -> Result<Response, Refusal> {
    let started = Instant::now();
    let Asked { format, name, verbose, show_secrets, choices } = asked(request.uri()).map_err(Refusal::bad_request)?;
    let mut options = choices.options().map_err(Refusal::bad_request)?;
    options.show_secrets = show_secrets;
    if show_secrets && options.anonymize {
        return Err(Refusal::bad_request("give either anonymize or show_secrets"));
    }
    let name = name.filter(|name| !name.is_empty()).unwrap_or_else(|| "-".into());
    let upload = Upload::new(request, name, server.max_body, started + server.timeout)?;
    let _seat = server.lanes.requests.take()?;
    // The connection drops this future when its client leaves.
    let _cancel = CancelOnDrop(options.cancel.clone());
    let job = Job { server: server.clone(), options, format: format.unwrap_or(Format::Json), verbose };
    let response = job.answer(upload).await?;
    server.metrics.note_duration(started.elapsed());
    Ok(response)
}

fn asked(uri: &Uri) -> Result<Asked, String> {
    let Query(pairs) = Query::<Vec<(String, String)>>::try_from_uri(uri).map_err(|error| error.body_text())?;
    let mut given = Map::new();
    for (name, text) in pairs {
        let value = match PARAMETERS.get(&name)?["type"].as_str() {
            Some("boolean") => match text.to_ascii_lowercase().as_str() {
                "" | "1" | "true" => Value::Bool(true),
                "0" | "false" => Value::Bool(false),
                _ => return Err(format!("{name} is true or false")),
            },
            Some("integer") => text.parse::<u64>().map_err(|_| format!("{name} is a whole number"))?.into(),
            Some("array") => {
                let earlier = given.get(&name).and_then(Value::as_array).into_iter().flatten().cloned();
                earlier.chain(text.split(',').filter(|item| !item.is_empty()).map(Value::from)).collect()
            }
            _ => text.into(),
        };
        given.insert(name, value);
    }
    PARAMETERS.parse(given)
}

impl Job {
    async fn answer(mut self, mut upload: Upload) -> Result<Response, Refusal> {
        let (mut start, mut size) = (Vec::new(), 0);
        while size <= LARGEST_PASTE
            && let Some(piece) = upload.next().await?
        {
            size += match &piece {
                Piece::File(name) => name.len(),
                Piece::Bytes(bytes) => bytes.len(),
                Piece::Cut => 0,
            };
            start.push(piece);
        }
        let is_whole = size <= LARGEST_PASTE;
        if is_whole {
            let (job, pieces) = (self.clone(), start.clone());
            if let Some(response) = self.server.lanes.quick(move || job.try_quickly(pieces)).await? {
                return Ok(response);
            }
        }

        let left = upload.deadline.saturating_duration_since(Instant::now());
        self.options.limits.time = Some(Duration::from_secs_f64(left.as_secs_f64().ceil()));
        let (send, mut receive) = mpsc::channel(PIECES_WAITING);
        let server = self.server.clone();
        let done = Lanes::slow(server.lanes.uploads.take()?, move || {
            let report = self.analyse(start.into_iter().chain(std::iter::from_fn(|| receive.blocking_recv())));
            (self, report)
        });
        if !is_whole {
            upload.forward(&send).await?;
        }
        drop(send);
        let (job, report) = done.await?;
        server.lanes.quick(move || job.respond(&report)).await
    }

    fn try_quickly(mut self, pieces: Vec<Piece>) -> Option<Response> {
        (self.options.limits.bytes, self.options.limits.time) = (Some(QUICK_BYTES), Some(QUICK_TIME));
        let started = Instant::now();
        let report = self.analyse(pieces.into_iter());
        let met_a_limit = report.input.bytes >= QUICK_BYTES || started.elapsed() >= QUICK_TIME;
        (report.input.complete || !met_a_limit).then(|| self.respond(&report))
    }

    fn analyse(&self, pieces: impl Iterator<Item = Piece>) -> Report {
        let mut analysis = Analysis::new(&self.server.judge.database, self.options.clone());
        body::feed(&mut analysis, pieces);
        self.server.judge.judge(analysis.report()).0
    }

    fn respond(&self, report: &Report) -> Response {
        let verdict = serde_json::json!(report.verdict);
        let verdict = verdict.as_str().unwrap_or_default();
        self.server.metrics.note_report(verdict, report);
        let mut style = TextStyle::default();
        style.verbose = self.verbose;
        let asks_about_lines = self.options.about.is_some() || self.options.why_not.is_some();
        let (kind, written) = match self.format {
            Format::Json => (JSON, report.to_json()),
            Format::Ndjson => ("application/x-ndjson", crate::cli::follow::whole_stream(report)),
            Format::Text if asks_about_lines => (TEXT, report.timeline_to_text(&style)),
            Format::Text => (TEXT, report.to_text(&style)),
            Format::Markdown => (MARKDOWN, report.to_markdown()),
            Format::Html => (HTML, report.to_html()),
            Format::Slack => (JSON, report.to_slack()),
        };
        ([(header::CONTENT_TYPE.as_str(), kind), ("kause-verdict", verdict)], written).into_response()
    }
}
