//! Peels compression, archives and text encodings off a stream of bytes, by content.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::budget::{Budget, Counted, DEEPEST_NESTING};
use super::layout::{self, Content};
use super::sniff::{self, Compression, Shape};
use super::{Consumer, LOOSE, Loss, Skip, Source};

const BUFFER: usize = 128 << 10;
/// Enough for `xz -9`, and far below what a forged header can ask for.
const XZ_MEMORY: u64 = 256 << 20;
const LONGEST_PATH: usize = 4096;

/// Where some bytes were found.
#[derive(Clone)]
pub(super) struct Place {
    name: Arc<str>,
    /// The whole path with forward slashes, through any archives.
    layout_path: String,
    root: Arc<str>,
    depth: u32,
    pub in_sosreport: bool,
}

impl Place {
    pub fn new(given: &Path, absolute: &Path, root: Arc<str>) -> Self {
        let layout_path = absolute.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        Self { name: given.to_string_lossy().into(), layout_path, root, depth: 0, in_sosreport: false }
    }

    /// The place of an entry of the archive that is here.
    pub fn entry(&self, path: &str) -> Self {
        let path = crate::text::shorten(path, LONGEST_PATH).replace('\\', "/");
        let path = path.trim_start_matches("./");
        // An archive is a cluster of its own, unless it is a known part of a larger one.
        let is_part = *self.root != *LOOSE && (self.in_sosreport || layout::is_part_of_bundle(&self.layout_path));
        Self {
            name: format!("{}!{path}", self.name).into(),
            layout_path: format!("{}/{path}", self.layout_path),
            root: if is_part { self.root.clone() } else { self.name.clone() },
            depth: self.depth + 1,
            in_sosreport: self.in_sosreport || path.starts_with("sosreport-"),
        }
    }

    pub fn skip(&self, loss: Loss, reason: impl Into<Cow<'static, str>>) -> Skip {
        Skip { loss, root: self.root.clone(), reason: reason.into(), source: self.name.clone() }
    }

    /// Tells `consumer` that reading broke off here.
    pub fn report(&self, consumer: &dyn Consumer, error: &io::Error) {
        match consumer.may_go_on() {
            Ok(()) => consumer.skip(self.skip(Loss::Bytes, format!("read only in part: {error}"))),
            Err(why) => {
                consumer.stopped(self.skip(Loss::Bytes, format!("{why}, so the rest of the input was not read")))
            }
        }
    }

    /// Why this file is not worth opening. A file that the user named is always opened.
    pub fn left_out(&self) -> Option<Skip> {
        match self.source().origin.content {
            Content::LeftOut(reason) => Some(self.skip(Loss::None, reason)),
            _ => None,
        }
    }

    fn source(&self) -> Source {
        let mut origin = layout::origin(&self.layout_path, self.in_sosreport);
        if *self.root == *LOOSE && matches!(origin.content, Content::LeftOut(_) | Content::Clock) {
            origin.content = Content::Unknown;
        }
        Source { name: self.name.clone(), root: self.root.clone(), origin }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Unpacker<'a> {
    pub consumer: &'a dyn Consumer,
    pub budget: &'a Budget,
}

impl Unpacker<'_> {
    /// Reads whatever `reader` holds, and reports where it broke. `seekable` is the same bytes, if they are a file.
    pub fn read(self, place: &Place, reader: &mut dyn Read, seekable: Option<&File>) {
        // A fault in one of the parsers must not cost the findings in every other file.
        let peel = AssertUnwindSafe(|| self.consumer.may_go_on().and_then(|()| self.peel(place, reader, seekable)));
        let failed = |_| Err(io::Error::other("kause failed on it; please report this"));
        if let Err(error) = catch_unwind(peel).unwrap_or_else(failed) {
            place.report(self.consumer, &error);
        }
    }

    /// Counts one more entry of an archive. Fails once reading must stop.
    pub fn add_entry(self) -> io::Result<()> {
        self.consumer.may_go_on().and_then(|()| self.budget.add_entry())
    }

    /// `reader`, with its output counted as expansion. A few stored bytes can take long, so it also stops when it must.
    pub fn expanding(self, reader: impl Read) -> impl Read {
        Counted(reader, move |bytes| self.consumer.may_go_on().and_then(|()| self.budget.add_expanded(bytes)))
    }

    fn peel(self, place: &Place, reader: &mut dyn Read, seekable: Option<&File>) -> io::Result<()> {
        if place.depth > DEEPEST_NESTING {
            return Err(io::Error::other(format!(
                "it is nested deeper than the limit of {DEEPEST_NESTING} archives and compression layers"
            )));
        }
        let mut head = Vec::with_capacity(sniff::HEAD);
        // A stream that breaks within its head still gives up what it had.
        let mut fill = |head: &mut Vec<u8>, size: usize| {
            (&mut *reader).take((size - head.len()) as u64).read_to_end(head).map(|_| head.len() == size)
        };
        let mut has_more = fill(&mut head, sniff::HEAD);
        let mut shape = sniff::shape(&head);
        if shape == sniff::UNKNOWN_BINARY && matches!(has_more, Ok(true)) {
            has_more = fill(&mut head, sniff::SECOND_LOOK);
            shape = if sniff::is_text_after_debris(&head) { Shape::Text } else { shape };
        }
        let mut nothing = io::empty();
        let rest: &mut dyn Read = if matches!(has_more, Ok(true)) { reader } else { &mut nothing };
        let mut whole = head.as_slice().chain(rest);
        let read = match shape {
            Shape::Text => self.consumer.read(&place.source(), &mut whole),
            Shape::Utf16(encoding) => self
                .consumer
                .read(&place.source(), &mut DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole)),
            Shape::Tar => self.tar(place, &mut whole),
            Shape::Office => {
                self.consumer.skip(
                    place.skip(if *place.root == *LOOSE { Loss::Bytes } else { Loss::Unreadable }, sniff::OFFICE),
                );
                self.zip(place, &mut whole, seekable)
            }
            Shape::Zip => self.zip(place, &mut whole, seekable),
            Shape::Compressed(compression) => {
                let mut expanded = self.expanding(decompress(compression, &mut whole)?);
                self.peel(&Place { depth: place.depth + 1, ..place.clone() }, &mut expanded, None)
            }
            Shape::Binary(reason) => {
                self.consumer.skip(place.skip(Loss::Unreadable, reason));
                Ok(())
            }
        };
        has_more.and(read)
    }
}

fn decompress<'a>(compression: Compression, reader: &'a mut dyn Read) -> io::Result<Box<dyn Read + 'a>> {
    let reader = BufReader::with_capacity(BUFFER, reader);
    Ok(match compression {
        // Each call copies the window anew, and tar asks for 512 bytes at a time.
        Compression::Gzip => Box::new(BufReader::with_capacity(BUFFER, super::gzip::Members::new(reader))),
        Compression::Zstd => Box::new(zstd::Decoder::with_buffer(reader)?),
        Compression::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(reader)),
        Compression::Xz => {
            let stream = liblzma::stream::Stream::new_stream_decoder(XZ_MEMORY, liblzma::stream::CONCATENATED)?;
            Box::new(liblzma::bufread::XzDecoder::new_stream(reader, stream))
        }
    })
}
