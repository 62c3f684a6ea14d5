//! Holds the fast way of reading to the plain one: every pattern against every record, all bytes at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use rayon::prelude::*;

use super::{ReadOptions, Reader};
use crate::diagnose::{Settings, diagnose};
use crate::frame::paste::Paste;
use crate::input::{Content, Origin, Source};
use crate::report::Report;
use crate::signature::Database;
use crate::summary::{Stream, Summary};

/// Ways to hide a line's words from a search of the raw bytes.
fn dress(line: &str, way: usize, repeat: usize) -> String {
    let quoted = serde_json::Value::from(line).to_string().replace('<', "\\u003c");
    let (head, tail) = line.split_at(crate::text::floor_boundary(line.as_bytes(), line.len() / 2));
    match way {
        0 => format!("I0504 10:11:12.000000 1 a.go:1] {line}"),
        1 => format!(r#"{{"level":"info","msg":{quoted}}}"#),
        2 => format!("2031-05-04T10:11:12Z stdout P {head}\n2031-05-04T10:11:12Z stdout F {tail}"),
        3 => format!("{head}\x1b[31m{tail}\r"),
        4 => line.to_ascii_uppercase(),
        5 => format!("time=2031-05-04T10:11:{repeat:02}Z level=error msg={quoted}"),
        6 => format!("May  4 10:11:{repeat:02} birch {}[7]: {line}", ["kubelet", "etcd", "coredns"][repeat % 3]),
        _ => line.to_owned(),
    }
}

const STAMP: &str = "2031-05-04T10:11:12.123456789Z";
const ENVELOPES: [&str; 9] = [
    "",
    "STAMP ",
    "STAMP stdout F ",
    "STAMP stderr P ",
    "2031-05-04T12:11:12.5+02:00 ",
    "[pod/web-1/app] STAMP ",
    "May  4 10:11:12.123456 birch1 kubelet[71]: ",
    "<11>May 14 10:11:12 birch1 kubelet: ",
    "shop web-5d8f7c9b64-x2x4z app ",
];
const HEADERS: [&str; 14] = [
    "TEXT",
    "  TEXT",
    "I0504 10:11:12.000001       7 a.go:3] TEXT",
    "E0504 10:11:12.000001 7 a.go:3] TEXT",
    "F0504 10:11:12.000001 7 a.go:3] TEXT W0504 10:11:13.000001 7 a.go:4] TEXT",
    r#"{"level":"error","ts":1935655872.5,"msg":"TEXT"}"#,
    r#"{"level":50,"time":"STAMP","msg":"TEXT"}"#,
    r#"{"t":"2031-05-04T10:11:12Z","ts":"STAMP","v":0,"k8s":"TEXT"}"#,
    r#"time="2031-05-04T10:11:12Z" level=warning msg="TEXT""#,
    "ts=01935655872 msg=TEXT",
    "1.935655872e+09\tINFO\tTEXT",
    "[2031-05-04 10:11:12,742] ERROR TEXT",
    "ERRO[STAMP] TEXT",
    "[  130.000001] TEXT",
];
/// What digits or neighbours can make something else of.
const TEXTS: [&str; 14] = [
    "served 200 pages in 31 ms to the browser at the counter, and is waiting for the next",
    "12 passed, 1 failed",
    r#"Get \"https://10.96.0.1:443/api\": dial tcp 10.96.0.1:443: i/o timeout"#,
    "http: TLS handshake error from 10.2.0.7:41022: read tcp 10.2.0.8:443->10.2.0.7:41022: read: connection reset by peer",
    r"x509\u003a certificate has expired or is not yet valid \u003cnil\u003e",
    "EXT4-fs error (device sdc): __ext4_find_entry:1532: inode #2: comm app: reading directory lblock 0",
    "panic: runtime error: index out of range [3] with length 2",
    "main.run(0xc000120000)",
    "Caused by: java.io.IOException: No space left on device",
    "web-1   0/1   CrashLoopBackOff   12   3h",
    "NAME   READY   STATUS   RESTARTS   AGE",
    "We think that it is the disk, but here are the logs",
    "kind: Pod",
    "",
];

fn report(database: &Database, files: &[(&str, Content, Vec<&[u8]>)], exhaustive: bool) -> (Report, Vec<String>) {
    let (options, mut summary) = (ReadOptions { exhaustive, ..ReadOptions::default() }, Summary::default());
    let read = |(name, content, chunks): &(&str, Content, Vec<&[u8]>)| {
        let origin = Origin { content: *content, label: Some((*name).to_owned()), ..Origin::default() };
        let mut reader = Reader::new(database, &Source { name: (*name).into(), origin, ..Source::default() }, &options);
        // Text that may be a paste reaches the fast way only after its first 256 KiB.
        if name.starts_with("long") {
            reader.lines.stages.paste = Paste::passing();
        }
        chunks.iter().for_each(|chunk| reader.feed(chunk));
        reader.finish()
    };
    // The files share the threads' memos, in whatever order they are taken.
    let summaries: Vec<_> =
        if exhaustive { files.iter().map(read).collect() } else { files.par_iter().rev().map(read).collect() };
    summaries.into_iter().for_each(|part| summary.merge(part));
    let whole = |stream: &Stream| {
        let (hits, errors): (BTreeMap<_, _>, BTreeMap<_, _>) =
            (stream.hits.iter().collect(), stream.errors.iter().collect());
        format!("{:?} {:?} {hits:?} {errors:?}", stream.outline(), stream.closing)
    };
    let mut streams: Vec<_> = summary.streams.iter().map(whole).collect();
    streams.sort();
    (diagnose(&database.0, &summary, &Settings::default()), streams)
}

/// Checks that `input`, cut into chunks of this size, gives the same report and the same streams both ways.
fn check(database: &Database, input: &[u8], chunk: usize, files: &[(&str, Content)]) -> Result<(), TestCaseError> {
    let [fast, plain] = [(chunk, false), (usize::MAX, true)].map(|(chunk, exhaustive)| {
        let files: Vec<_> =
            files.iter().map(|&(name, content)| (name, content, input.chunks(chunk).collect())).collect();
        report(database, &files, exhaustive)
    });
    prop_assert_eq!(fast, plain);
    Ok(())
}

fn runner(cases: u32) -> TestRunner {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(7), None);
    TestRunner::new(ProptestConfig {
        cases,
        rng_seed,
        failure_persistence,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    })
}

#[test]
fn prefilter_memo_chunks_and_threads_change_nothing() {
    let database = Database::built_in().unwrap();
    let samples: Vec<_> = database.0.samples().into_iter().flat_map(|samples| samples.matching).collect();
    let lines = prop::collection::vec((prop::sample::select(samples), 0..8usize, 1..4usize), 4..12);
    let files = [("kube-apiserver", Content::Log), ("notes", Content::Unknown), ("etcd", Content::Log)];
    let outcome = runner(24).run(&(lines, 1..300usize), |(lines, chunk)| {
        let input: String = lines
            .iter()
            .flat_map(|(line, way, repeats)| (0..*repeats).map(|repeat| dress(line, *way, repeat) + "\n"))
            .collect();
        check(&database, input.as_bytes(), chunk, &files)
    });
    outcome.unwrap();
}

/// The built-in signatures that `TEXTS` have to do with, which lets the plain way read many more lines in the same time.
fn few_signatures() -> Database {
    let mut database = Database::built_in().unwrap();
    Arc::get_mut(&mut database.0).unwrap().keep_triggers_of(TEXTS.join("\n").as_bytes());
    database
}

#[test]
fn lines_that_differ_only_in_digits_are_each_read_as_on_their_own() {
    let database = few_signatures();
    let kind =
        (prop::sample::select(&ENVELOPES[..]), prop::sample::select(&HEADERS[..]), prop::sample::select(&TEXTS[..]));
    let changes = prop::collection::vec((any::<prop::sample::Index>(), b'0'..=b'9'), 0..3);
    let lines = prop::collection::vec((0..4usize, 1..4usize, changes), 20..60);
    let files = [("long.log", Content::Log), ("long.txt", Content::Unknown)];
    let inputs = (prop::array::uniform4(kind), any::<bool>(), lines, 200..9000usize);
    let outcome = runner(400).run(&inputs, |(kinds, has_one_envelope, lines, chunk)| {
        let mut input = Vec::new();
        for (kind, repeats, changes) in lines {
            let (envelope, (_, header, text)) = (kinds[if has_one_envelope { 0 } else { kind }].0, kinds[kind]);
            let mut line = format!("{envelope}{header}\n").replace("STAMP", STAMP).replace("TEXT", text).into_bytes();
            let digits: Vec<_> = (0..line.len()).filter(|&at| line[at].is_ascii_digit()).collect();
            changes.iter().filter(|_| !digits.is_empty()).for_each(|(at, digit)| line[*at.get(&digits)] = *digit);
            input.extend(line.repeat(repeats));
        }
        check(&database, &input, chunk, &files)
    });
    outcome.unwrap();
}
