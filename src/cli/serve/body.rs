//! Turns a raw or multipart request body into named files, a piece at a time, within the limits on size and time.

use std::io::{self, Read};
use std::iter::Peekable;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use futures_util::StreamExt;
use kause::Analysis;
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, timeout_at};

use super::diagnose::PARAMETERS;
use super::listen::LONGEST_SILENCE;
use super::refusal::Refusal;

const MOST_PARTS: usize = 1000;
/// The multipart parser keeps all that it has taken while it looks for a boundary or the end of a part's head.
const MOST_UNPARSED: usize = 4 << 20;

#[derive(Clone)]
pub enum Piece {
    /// The start of a file. Its name is a label, and is never opened.
    File(String),
    Bytes(Bytes),
    /// The body goes on, but the time is up.
    Cut,
}

type Chunks = std::pin::Pin<Box<dyn futures_util::Stream<Item = Result<Bytes, Refusal>> + Send>>;

enum Form {
    Raw { name: Option<String>, chunks: Chunks },
    Multipart(Box<Parts>),
}

struct Parts {
    parser: multer::Multipart<'static>,
    open: Option<multer::Field<'static>>,
    unparsed: Arc<AtomicUsize>,
}

pub struct Upload {
    form: Form,
    pub deadline: Instant,
}

impl Upload {
    pub fn new(request: Request, name: String, largest: u64, deadline: Instant) -> Result<Self, Refusal> {
        let (head, body) = request.into_parts();
        let chunks = bounded(body, largest)?;
        let kind = head.headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        let form = match kind.get(..10).is_some_and(|start| start.eq_ignore_ascii_case("multipart/")) {
            true => Form::Multipart(Box::new(Parts::new(chunks, multer::parse_boundary(kind)?))),
            false => Form::Raw { name: Some(name), chunks },
        };
        Ok(Self { form, deadline })
    }

    pub async fn next(&mut self) -> Result<Option<Piece>, Refusal> {
        let next = async {
            match &mut self.form {
                Form::Multipart(parts) => parts.next().await,
                Form::Raw { name, chunks } => match name.take() {
                    Some(name) => Ok(Some(Piece::File(name))),
                    None => Ok(chunks.next().await.transpose()?.map(Piece::Bytes)),
                },
            }
        };
        match Instant::now() {
            now if now >= self.deadline => Err(too_slow()),
            now => timeout_at(self.deadline.min(now + LONGEST_SILENCE), next).await.map_err(|_| too_slow())?,
        }
    }

    /// Hands the rest of the body to the analysis. If that is the one behind, the client gets what has been found.
    pub async fn forward(&mut self, analysis: &Sender<Piece>) -> Result<(), Refusal> {
        let allowed = self.deadline.saturating_duration_since(Instant::now());
        let mut held_up = Duration::ZERO;
        loop {
            let piece = match self.next().await {
                Ok(Some(piece)) => piece,
                Ok(None) => return Ok(()),
                // The time can run out on the client's turn although the analysis used most of it.
                Err(_) if Instant::now() >= self.deadline && held_up > allowed / 2 => break,
                Err(refusal) => return Err(refusal),
            };
            let offered = Instant::now();
            if !matches!(timeout_at(self.deadline, analysis.send(piece)).await, Ok(Ok(()))) {
                break;
            }
            held_up += offered.elapsed();
        }
        let _ = analysis.send(Piece::Cut).await;
        Ok(())
    }
}

fn too_slow() -> Refusal {
    Refusal(StatusCode::REQUEST_TIMEOUT, "the body stalled, or did not arrive within the server's --timeout".into())
}

fn bounded(body: Body, largest: u64) -> Result<Chunks, Refusal> {
    let check = move |size: u64| match size > largest {
        true => Err(Refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("the body is larger than the server's --max-body of {largest} bytes"),
        )),
        false => Ok(()),
    };
    check(body.size_hint().lower())?;
    let mut size = 0;
    Ok(Box::pin(body.into_data_stream().map(move |chunk| {
        let chunk = chunk.map_err(|error| Refusal::bad_request(format!("the body broke off: {error}")))?;
        size += chunk.len() as u64;
        check(size).map(|()| chunk)
    })))
}

impl Parts {
    fn new(chunks: Chunks, boundary: String) -> Self {
        let unparsed = Arc::new(AtomicUsize::new(0));
        let taken = unparsed.clone();
        let chunks = chunks.map(move |chunk| match chunk {
            Ok(chunk) if taken.fetch_add(chunk.len(), Relaxed) > MOST_UNPARSED => {
                Err(Refusal::bad_request("the body is not multipart with the boundary that Content-Type names"))
            }
            chunk => chunk,
        });
        Self { parser: multer::Multipart::new(chunks, boundary), open: None, unparsed }
    }

    async fn next(&mut self) -> Result<Option<Piece>, Refusal> {
        self.unparsed.store(0, Relaxed);
        if let Some(field) = &mut self.open
            && let Some(chunk) = field.chunk().await?
        {
            return Ok(Some(Piece::Bytes(chunk)));
        }
        self.open = None;
        self.open = self.parser.next_field().await?;
        let Some(field) = &self.open else { return Ok(None) };
        match (field.file_name().filter(|name| !name.is_empty()), field.name().unwrap_or("-")) {
            _ if field.index() >= MOST_PARTS => Err(Refusal(
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("the body has more than the limit of {MOST_PARTS} parts; send an archive"),
            )),
            (None, name) if PARAMETERS.get(name).is_ok() => {
                Err(Refusal::bad_request(format!("{name} belongs in the query, since every part is read as a log")))
            }
            (Some(name), _) | (None, name) => Ok(Some(Piece::File(name.to_owned()))),
        }
    }
}

impl From<multer::Error> for Refusal {
    fn from(error: multer::Error) -> Self {
        match error {
            // The parser wraps the stream's error once or twice.
            multer::Error::StreamReadFailed(cause) => match cause.downcast::<multer::Error>() {
                Ok(inner) => Self::from(*inner),
                Err(cause) => cause.downcast().map_or_else(Self::bad_request, |refusal| *refusal),
            },
            error => Self::bad_request(format!("the multipart body is not valid: {error}")),
        }
    }
}

/// Reads every file among `pieces`.
pub fn feed(analysis: &mut Analysis, pieces: impl Iterator<Item = Piece>) {
    let mut pieces = pieces.peekable();
    while let Some(piece) = pieces.next() {
        match piece {
            Piece::File(name) => analysis.add_reader(&name, File { pieces: &mut pieces, rest: Bytes::new() }),
            // The analysis had no use for the rest of this file.
            Piece::Bytes(_) => {}
            Piece::Cut => analysis.add_reader(
                "the rest of the body",
                File { pieces: &mut [piece].into_iter().peekable(), rest: Bytes::new() },
            ),
        }
    }
}

struct File<'a, I: Iterator> {
    pieces: &'a mut Peekable<I>,
    rest: Bytes,
}

impl<I: Iterator<Item = Piece>> Read for File<'_, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.rest.is_empty() {
            match self.pieces.next_if(|piece| !matches!(piece, Piece::File(_))) {
                Some(Piece::Bytes(bytes)) => self.rest = bytes,
                Some(_) => return Err(io::Error::other("the server's time limit was reached")),
                None => return Ok(0),
            }
        }
        (&self.rest.split_to(buffer.len().min(self.rest.len()))[..]).read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::stream;

    use super::*;

    /// Forwards, within ten seconds, a body that stalls after one chunk. Tells whether the analysis saw it cut.
    async fn forward_stalled(analysis_takes: u64) -> Result<bool, StatusCode> {
        let chunks = stream::iter([Ok::<_, io::Error>("a line")]).chain(stream::pending());
        let deadline = Instant::now() + Duration::from_secs(10);
        let request = Request::new(Body::from_stream(chunks));
        let mut upload = Upload::new(request, "-".into(), 100, deadline).map_err(|refusal| refusal.0)?;
        let (send, mut receive) = tokio::sync::mpsc::channel(1);
        let analysis = tokio::spawn(async move {
            tokio::time::sleep(Duration::from_secs(analysis_takes)).await;
            let mut is_cut = false;
            while let Some(piece) = receive.recv().await {
                is_cut = matches!(piece, Piece::Cut);
            }
            is_cut
        });
        upload.forward(&send).await.map_err(|refusal| refusal.0)?;
        drop(send);
        Ok(analysis.await.unwrap())
    }

    #[tokio::test(start_paused = true)]
    async fn whoever_used_most_of_the_time_answers_for_its_end() {
        assert_eq!(forward_stalled(1).await, Err(StatusCode::REQUEST_TIMEOUT));
        for analysis_takes in [9, 10, 11] {
            assert_eq!(forward_stalled(analysis_takes).await, Ok(true), "{analysis_takes}");
        }
    }
}
