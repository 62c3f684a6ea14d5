//! Tells what a file is from its first bytes, since names mislead.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// A tar header's length, which is the most that any test here needs.
pub(super) const HEAD: usize = 512;
/// How much is read before a file of no known kind is given up as binary.
pub(super) const SECOND_LOOK: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compression {
    Gzip,
    Zstd,
    Xz,
    Bzip2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Compressed(Compression),
    Tar,
    Zip,
    /// A zip of XML.
    Office,
    Text,
    Utf16(&'static Encoding),
    /// With what it is, and what to do about it.
    Binary(&'static str),
}

pub(super) const UNKNOWN_BINARY: Shape = Shape::Binary("a binary file");
pub(super) const OFFICE: &str = "an office document, whose markup can hide a message; save it as plain text";
const SCREENSHOT: &str = "an image or a video; paste the log as text";
const CAPTURE: &str = "a packet capture, which holds no log; open it with Wireshark or tcpdump -r FILE";

const MAGIC: &[(&[u8], Shape)] = &[
    (b"\x1f\x8b", Shape::Compressed(Compression::Gzip)),
    (b"\x28\xb5\x2f\xfd", Shape::Compressed(Compression::Zstd)),
    (b"\xfd7zXZ\0", Shape::Compressed(Compression::Xz)),
    (b"PK\x03\x04", Shape::Zip),
    (b"PK\x05\x06", Shape::Zip),
    (b"\xff\xfe", Shape::Utf16(UTF_16LE)),
    (b"\xfe\xff", Shape::Utf16(UTF_16BE)),
    (b"LPKSHHRH", Shape::Binary("a binary journal; convert it with journalctl --file FILE")),
    (b"ElfFile\0", Shape::Binary("a Windows event log; convert it with wevtutil qe FILE /lf:true /f:text")),
    (b"\x89PNG", Shape::Binary(SCREENSHOT)),
    (b"\xff\xd8\xff", Shape::Binary(SCREENSHOT)),
    (b"GIF87a", Shape::Binary(SCREENSHOT)),
    (b"GIF89a", Shape::Binary(SCREENSHOT)),
    (b"II*\0", Shape::Binary(SCREENSHOT)),
    (b"MM\0*", Shape::Binary(SCREENSHOT)),
    (b"\x1a\x45\xdf\xa3", Shape::Binary(SCREENSHOT)),
    (b"\xd4\xc3\xb2\xa1", Shape::Binary(CAPTURE)),
    (b"\xa1\xb2\xc3\xd4", Shape::Binary(CAPTURE)),
    (b"\x7fELF", Shape::Binary("a program or a core dump")),
    (b"\x04\x22\x4d\x18", Shape::Binary("compressed with LZ4; unpack it with lz4 -d FILE")),
    (b"MSCF\0\0\0\0", Shape::Binary("a Windows cabinet; unpack it with expand FILE -F:* FOLDER")),
    (b"\xd0\xcf\x11\xe0", Shape::Binary("an office document or an Outlook message; save it as plain text")),
    (b"%PDF-", Shape::Binary("a PDF; convert it with pdftotext -layout FILE")),
    (b"7z\xbc\xaf\x27\x1c", Shape::Binary("a 7z archive; unpack it with 7z x FILE")),
    (b"Rar!\x1a\x07", Shape::Binary("a RAR archive; unpack it with unrar x FILE")),
];

/// Old tar has no mark, so every kind is known by its header's checksum.
pub(super) fn is_tar_header(head: &[u8]) -> bool {
    head.len() == HEAD && head.contains(&0) && {
        let header = tar::Header::from_byte_slice(head);
        let mut summed = header.clone();
        summed.set_cksum();
        header.cksum().is_ok_and(|stated| summed.cksum().is_ok_and(|sum| sum == stated))
    }
}

pub(super) fn shape(head: &[u8]) -> Shape {
    let has = |at: usize, mark: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(mark));
    // The name of a zip's first entry starts at byte 30.
    if has(0, b"PK\x03\x04") && (has(30, b"[Content_Types].xml") || has(30, b"mimetypeapplication/vnd.oasis")) {
        return Shape::Office;
    }
    if let Some((_, shape)) = MAGIC.iter().find(|(magic, _)| head.starts_with(magic)) {
        return *shape;
    }
    match head {
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => return Shape::Compressed(Compression::Bzip2),
        // pzstd starts with a skippable frame.
        [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => return Shape::Compressed(Compression::Zstd),
        _ if is_tar_header(head) => return Shape::Tar,
        // WebP; HEIC, AVIF, MP4 and QuickTime; BMP.
        _ if (has(0, b"RIFF") && has(8, b"WEBP"))
            || (has(0, b"\0\0") && has(4, b"ftyp"))
            || (has(0, b"BM") && has(6, &[0; 4])) =>
        {
            return Shape::Binary(SCREENSHOT);
        }
        _ if has(0, b"\n\r\r\n") && has(8, b"\x4d\x3c\x2b\x1a") => return Shape::Binary(CAPTURE),
        _ => {}
    }
    if !head.iter().fold(false, |found, &byte| found | (byte == 0) | is_control(byte)) {
        return Shape::Text;
    }
    let zeros_at = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_at(0), zeros_at(1)) {
        (even, odd) if odd > head.len() / 3 && even <= odd / 8 => return Shape::Utf16(UTF_16LE),
        (even, odd) if even > head.len() / 3 && odd <= even / 8 => return Shape::Utf16(UTF_16BE),
        _ => {}
    }
    // NULs alone prove nothing: truncated logs are full of them.
    let controls = head.iter().filter(|&&byte| is_control(byte)).count();
    let others = head.iter().filter(|&&byte| byte != 0).count();
    if controls > 1 && controls * 25 > others { UNKNOWN_BINARY } else { Shape::Text }
}

fn is_control(byte: u8) -> bool {
    matches!(byte, 1..=6 | 0x0e..=0x1a | 0x1c..=0x1f)
}

/// Whether the latter half of `start` is lines of text, as in a log whose first bytes a crash or a serial line garbled.
pub(super) fn is_text_after_debris(start: &[u8]) -> bool {
    let latter = &start[start.len() / 2..];
    latter.contains(&b'\n') && !latter.iter().any(|&byte| byte == 0 || is_control(byte))
}
