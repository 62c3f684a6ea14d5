//! Reads gzip members one after another. Unlike the library's readers, it gives up all that it had inflated before an error. And it
//! lets zeros follow a member, since the tar of macOS and the BSDs pads what it writes to a pipe.

use std::io::{self, BufRead, BufReader, Read};

use flate2::{Decompress, FlushDecompress, Status};

const LARGEST_WINDOW_BITS: u8 = 15;

enum State {
    Between,
    Inside(Decompress),
    Failed(String),
}

pub(super) struct Members<R> {
    reader: BufReader<R>,
    state: State,
}

impl<R: Read> Members<R> {
    pub fn new(reader: BufReader<R>) -> Self {
        Self { reader, state: State::Between }
    }
}

impl<R: Read> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !buffer.is_empty() {
            let member = match &mut self.state {
                State::Inside(member) => member,
                State::Failed(reason) => return Err(io::Error::other(reason.clone())),
                State::Between if skip_zeros(&mut self.reader)? => {
                    self.state = State::Inside(Decompress::new_gzip(LARGEST_WINDOW_BITS));
                    continue;
                }
                State::Between => break,
            };
            // More input is waited for only once there is nothing to give, since it may be a pipe that is being followed.
            let (read, written) = (member.total_in(), member.total_out());
            let status = member.decompress(self.reader.buffer(), buffer, FlushDecompress::None);
            let (read, written) = ((member.total_in() - read) as usize, (member.total_out() - written) as usize);
            self.reader.consume(read);
            match status {
                Ok(Status::StreamEnd) => self.state = State::Between,
                Ok(_) if written > 0 || !self.reader.fill_buf()?.is_empty() => {}
                Ok(_) => self.state = State::Failed("the gzip data is cut off".to_owned()),
                Err(error) => {
                    self.state = State::Failed(format!(
                        "the gzip data is damaged ({})",
                        error.message().unwrap_or("unreadable")
                    ));
                }
            }
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// Returns whether anything else follows.
fn skip_zeros(reader: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = reader.fill_buf()?;
        let (zeros, all) = (bytes.iter().take_while(|&&byte| byte == 0).count(), bytes.len());
        reader.consume(zeros);
        if zeros < all || all == 0 {
            return Ok(all > 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::write::GzEncoder;

    use super::*;

    #[test]
    fn what_came_before_a_fault_is_given_before_the_error() {
        let text = b"a line that is worth having\n".repeat(50);
        let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::default());
        encoder.write_all(&text).unwrap();
        encoder.flush().unwrap();
        let unfinished = encoder.get_ref().clone();
        let mut wrong_sum = encoder.finish().unwrap();
        *wrong_sum.iter_mut().nth_back(6).unwrap() ^= 1;
        let bad_block = [&unfinished[..], &[0xff; 9]].concat();
        for (bytes, word) in [(unfinished, "cut off"), (bad_block, "damaged"), (wrong_sum, "damaged")] {
            let (mut members, mut buffer) = (Members::new(BufReader::new(&bytes[..])), vec![0; 1 << 16]);
            let count = members.read(&mut buffer).unwrap();
            assert_eq!(buffer[..count], text);
            assert!(members.read(&mut buffer).unwrap_err().to_string().contains(word));
        }
    }
}
