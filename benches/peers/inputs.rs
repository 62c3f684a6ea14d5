//! The inputs that are cut from a real log, or that no real log is extreme enough for.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use super::word::word;

const HUGE_FILES: usize = 100_000;
const HUGE_FILE_BYTES: usize = 100_000;

pub fn lines(log: &Path) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>>> {
    Ok(BufReader::new(File::open(log)?).split(b'\n'))
}

pub fn write_lines(path: &Path, lines: impl Iterator<Item = io::Result<Vec<u8>>>) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    for line in lines {
        out.write_all(&line?)?;
        out.write_all(b"\n")?;
    }
    out.flush()
}

/// The lines of `log`, each with a word of its own at its end.
pub fn told_apart(log: &Path) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>>> {
    Ok(lines(log)?.enumerate().map(|(index, line)| Ok([line?, format!(" {}", word(index)).into_bytes()].concat())))
}

pub fn different_errors(out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for word in (0..3_000_000).map(word) {
        writeln!(out, "E0504 10:11:12.000000       1 sync.go:88] ledger {word} of the shop does not add up")?;
    }
    out.flush()
}

/// A 10 GB must-gather whose logs are successive parts of `log`.
pub fn huge_archive(log: &Path, out: &mut dyn Write) -> io::Result<()> {
    let (mut archive, mut source) = (tar::Builder::new(BufWriter::new(out)), File::open(log)?);
    for index in 0..HUGE_FILES {
        let mut part = Vec::new();
        if (&mut source).take(HUGE_FILE_BYTES as u64).read_to_end(&mut part)? < HUGE_FILE_BYTES {
            source = File::open(log)?;
        }
        let mut header = tar::Header::new_gnu();
        header.set_size(part.len() as u64);
        let path = format!("gather/namespaces/shop-{}/pods/web-{index}/app/app/logs/current.log", index / 100);
        archive.append_data(&mut header, path, &part[..])?;
    }
    archive.into_inner()?.flush()
}

/// Writes `count` signatures of real wording: each joins the start of one literal to the end of another.
pub fn more_signatures(literals: &Path, count: usize, folder: &Path) -> io::Result<()> {
    let literals = fs::read_to_string(literals)?;
    let phrases: Vec<Vec<_>> =
        literals.lines().map(|line| line.split(' ').collect()).filter(|words: &Vec<_>| words.len() > 3).collect();
    fs::create_dir_all(folder.join("workload"))?;
    for index in 0..count {
        let (start, end) =
            (&phrases[index % phrases.len()], &phrases[(index + index / phrases.len() + 7) % phrases.len()]);
        let text = [&start[..start.len() / 2], &end[end.len() / 2..]]
            .concat()
            .join(" ")
            .replace(['"', '\'', '\\', '<', '>', '&'], "-");
        let pattern = serde_json::Value::from(regex::escape(&text));
        let file = format!("version: 1\nkind: cause\ntitle: Made up\nexplanation: Made up.\nmatch: [{pattern}]\n");
        fs::write(folder.join(format!("workload/made-up-{index}.yaml")), file)?;
    }
    Ok(())
}
