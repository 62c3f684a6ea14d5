//! A stream as the tar library wants it. Given one that cannot seek, it clears 32 KiB of memory twice for each entry.

use std::io::{self, Read, Seek, SeekFrom};

/// It seeks only forward, by reading.
pub(super) struct Forward<R> {
    reader: R,
    position: u64,
    passed_over: Vec<u8>,
    /// Whether the reader ran out, which the tar library does not tell from a proper end.
    pub reached_end: bool,
}

impl<R> Forward<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, position: 0, passed_over: vec![0; 128 << 10], reached_end: false }
    }
}

impl<R: Read> Read for Forward<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.reached_end |= count == 0 && !buffer.is_empty();
        self.position += count as u64;
        Ok(count)
    }
}

impl<R: Read> Seek for Forward<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Current(distance @ 0..) = to else { return Err(io::ErrorKind::NotSeekable.into()) };
        let end = self.position.saturating_add(distance.unsigned_abs());
        while self.position < end {
            let wanted = (end - self.position).min(self.passed_over.len() as u64) as usize;
            match self.reader.read(&mut self.passed_over[..wanted])? {
                0 => return Err(io::Error::other("the archive ends inside an entry")),
                count => self.position += count as u64,
            }
        }
        Ok(end)
    }
}
