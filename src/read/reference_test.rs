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
const ENVELOPES: [&str; 12] = [
    "[pod/web-1/app]<14>",
    "2031-05-04T12:11:12.123456+0200 birch1 kubelet[71]: ",
    "2031-05-04T12:11:12.123456789+02:00 stdout F ",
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
const HEADERS: [&str; 24] = [
    "I0504 10:11:12.000001       7 TEXT",
    "E0504 10:11:12.000001 7 b.go:14]TEXT",
    r#"{"ts":"STAMP","level":"info","msg":"TEXT"}"#,
    r#"{"time":"STAMP","level":"info","msg":"x",TEXT}"#,
    r#"{"level":"warn","ts":"STAMP"TEXT"#,
    "ts=STAMP level=infoTEXT",
    r#"time="2031-05-04T10:11:12+02:00" level=info TEXT"#,
    "2031-05-04 10:11:12 INFO TEXT",
    "2031/05/04 10:11:12 error:TEXT",
    "t=1935655872 s=E TEXT",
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
const TEXTS: [&str; 25] = [
    "\t] no space left on device",
    r#""command failed" err="no more""#,
    " unit[12]: started",
    "took 12µs",
    "it said “timed out”\x1b[0m",
    "a.go:1] and then, on the same line I0504 10:11:14.000001 7 a.go:5] no space left on device",
    r#"a"} {"level":"error","ts":"2031-05-04T10:11:13Z","msg":"no space left on device"#,
    r#"a time="2031-05-04T10:11:13Z" level=error msg="no space left on device""#,
    r#""log":"no space left on device","stream":"stderr","kubernetes":{"pod_name":"web-2"}"#,
    "Traceback (most recent call last):",
    r#"MountVolume.SetUp failed for volume "pvc-12" pod="shop/web-1": secret "key-1" not found after 30 tries"#,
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

/// An envelope, a header and a text.
type Kind = (&'static str, &'static str, &'static str);

/// Checks logs of four kinds of line, which `mix` may make alike, with some of each line's digits changed.
fn check_lines_of_few_kinds(cases: u32, mix: impl Fn([Kind; 4], usize) -> Kind) {
    let database = few_signatures();
    let kind =
        (prop::sample::select(&ENVELOPES[..]), prop::sample::select(&HEADERS[..]), prop::sample::select(&TEXTS[..]));
    let changes = prop::collection::vec((any::<prop::sample::Index>(), b'0'..=b'9'), 0..3);
    let lines = prop::collection::vec((0..4usize, 1..4usize, changes), 20..60);
    let files = [("long.log", Content::Log), ("long.txt", Content::Unknown)];
    let outcome = runner(cases).run(&(prop::array::uniform4(kind), lines, 200..9000usize), |(kinds, lines, chunk)| {
        let mut input = Vec::new();
        for (kind, repeats, changes) in lines {
            let (envelope, header, text) = mix(kinds, kind);
            let mut line = format!("{envelope}{header}\n").replace("STAMP", STAMP).replace("TEXT", text).into_bytes();
            let digits: Vec<_> = (0..line.len()).filter(|&at| line[at].is_ascii_digit()).collect();
            changes.iter().filter(|_| !digits.is_empty()).for_each(|(at, digit)| line[*at.get(&digits)] = *digit);
            input.extend(line.repeat(repeats));
        }
        check(&database, &input, chunk, &files)
    });
    outcome.unwrap();
}

#[test]
fn lines_that_differ_only_in_digits_are_each_read_as_on_their_own() {
    check_lines_of_few_kinds(150, |kinds, kind| kinds[kind]);
}

#[test]
fn lines_in_one_envelope_are_each_read_as_on_their_own() {
    check_lines_of_few_kinds(200, |kinds, kind| (kinds[0].0, kinds[kind].1, kinds[kind].2));
}

#[test]
fn lines_with_one_head_are_each_read_as_on_their_own() {
    check_lines_of_few_kinds(150, |kinds, kind| (kinds[0].0, kinds[0].1, kinds[kind].2));
}

#[test]
fn any_text_is_read_as_on_its_own_after_any_known_head() {
    let database = few_signatures();
    let heads: Vec<_> =
        ENVELOPES.iter().flat_map(|envelope| HEADERS.map(|header| format!("{envelope}{header}\n"))).collect();
    heads.par_iter().for_each(|head| {
        let line = |text| head.replace("STAMP", STAMP).replace("TEXT", text);
        // The first dozen lines might start an export, and take no short cut.
        let usual = line("a.go:1] all is well");
        let input = usual.repeat(12) + &TEXTS.map(|text| usual.repeat(4) + &line(text)).concat();
        check(&database, input.as_bytes(), 1 << 16, &[("long.txt", Content::Unknown)]).unwrap();
    });
}

/// Many lines of each of these, so that the deciding digits are worked out, and then lines in which any one digit differs.
fn check_storms(database: &Database, texts: &[&str]) {
    let mut input = Vec::new();
    for text in texts {
        let line = format!("W0504 10:11:12.000001 7 a.go:3] try 00: {text} after 00 tries\n").into_bytes();
        let (first, last) = (line.len() - text.len() - 20, line.len() - 9);
        for round in 0..20 {
            let mut line = line.clone();
            [first, last].iter().for_each(|&at| line[at..at + 2].copy_from_slice(format!("{round:02}").as_bytes()));
            input.extend(line);
        }
        for at in (first + 2..last).filter(|&at| line[at].is_ascii_digit()) {
            let mut changed = line.clone();
            changed[at] = b'0' + (line[at] - b'0' + 2) % 10;
            input.extend([changed, line.clone()].concat());
        }
    }
    check(database, &input, 4000, &[("long.log", Content::Log)]).unwrap();
}

#[test]
fn no_digit_that_decides_what_a_line_means_is_left_out_of_a_storm() {
    let texts = [
        "12 passed, 8 failed",
        "dial tcp6 10.96.0.1:443: i/o timeout via https://gate.example.test:8443/",
        "dial tcp6 ledger:80: connect: connection refused via https://gate.example.test/",
        "watching hub/api/v9/nodes/birch?all gave x509: certificate has expired or is not yet valid",
        "dial tcp [fd00::1]:2379: connect: connection refused",
        r#"Get \"https://10.2.0.7:10250/stats\": context deadline exceeded (Client.Timeout exceeded while awaiting headers)"#,
        r#"Get "https://10.2.0.7:10258/a" via 10.2.0.8:80: dial tcp 10.2.0.8:80: i/o timeout"#,
        r#"Get "https://hub:8443/api/v9/nodes/birch1?x=1": dial tcp 10.2.0.9:8443: connect: no route to host pod="shop/web-1""#,
        "reading /api/v9/nodes/birch/status: no space left on device",
        "HTTPConnectionPool(host='ledger2', port=5432): connect: connection refused",
        r#"MountVolume.SetUp failed for volume "pvc-12": secret "key-1" not found"#,
        "x509: certificate has expired or is not yet valid: current time 2031-05-04T10:11:12Z",
        "unexpected status code 401 from 10.2.0.7",
    ];
    let mut database = Database::built_in().unwrap();
    Arc::get_mut(&mut database.0).unwrap().keep_triggers_of(texts.join("\n").as_bytes());
    check_storms(&database, &texts);
}

#[test]
fn nor_is_one_in_the_samples_of_the_signatures() {
    let samples: Vec<_> = Database::built_in().unwrap().0.samples().into_iter().flat_map(|own| own.matching).collect();
    let has_digits = |sample: &&String| sample.contains(|c: char| c.is_ascii_digit()) && !sample.contains('\n');
    let samples: Vec<_> = samples.iter().filter(has_digits).step_by(9).map(String::as_str).collect();
    samples.par_chunks(20).for_each(|texts| {
        let mut database = Database::built_in().unwrap();
        Arc::get_mut(&mut database.0).unwrap().keep_triggers_of(texts.join("\n").as_bytes());
        check_storms(&database, texts);
    });
}
