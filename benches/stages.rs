//! Each stage, through the public API, on an input that leaves the stages after it little to do.

#[path = "peers/word.rs"]
mod word;

use std::io::Write;

use criterion::{Criterion, Throughput};
use kause::{Analysis, Database, Options};
use word::word;

const LINES: usize = 40_000;

fn log(line: impl Fn(usize) -> String) -> Vec<u8> {
    (0..LINES).flat_map(|index| (line(index) + "\n").into_bytes()).collect()
}

fn klog(level: char, message: &str) -> String {
    format!("2031-05-04T10:11:12.000000001Z {level}0504 10:11:12.000000       1 sync.go:88] {message}")
}

fn routine(index: usize) -> String {
    format!(
        "Finished syncing deployment shop/web-{} at revision {} with 3 replicas up to date",
        word(index),
        index * 31
    )
}

fn request(index: usize) -> String {
    let (client, item, size) = (index % 251, word(index), index * 7 % 9000);
    format!(
        r#"10.2.0.{client} - - [04/May/2031:10:11:12 +0000] "GET /items/{item} HTTP/1.1" 200 {size} "-" "curl/8.1""#
    )
}

fn pod(index: usize) -> String {
    format!(
        "---\napiVersion: v1\nkind: Pod\nmetadata:\n  name: web-{index}\n  namespace: shop\nspec:\n  containers:\n  - name: app\n    \
         image: registry.example.test/web:1\n  nodeName: birch\nstatus:\n  phase: Running"
    )
}

fn gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let repeats = log(|_| klog('I', &routine(0)));
    let storm = log(|index| {
        klog('E', &format!("sync of pod \"shop/web-{}\" failed: dial tcp 10.96.0.1:443: i/o timeout", word(index)))
    });
    let inputs = [
        ("input: gzip", gzip(&repeats)?),
        ("frame and parse: klog that repeats", repeats),
        (
            "frame and parse: JSON that repeats",
            log(|index| format!(r#"{{"level":"info","ts":1935655872.{index:05},"msg":"{}"}}"#, routine(0))),
        ),
        ("frame and parse: no header, and repeats", log(|_| routine(0))),
        ("frame and parse: no header, and all differ", log(routine)),
        (
            "frame and parse: klog in Docker's json-file",
            log(|_| {
                format!(
                    r#"{{"log":"I0504 10:11:12.000000 1 sync.go:88] {}\n","stream":"stderr","time":"2031-05-04T10:11:12Z"}}"#,
                    routine(0)
                )
            }),
        ),
        ("scan: quiet lines that all differ", log(|index| klog('I', &routine(index)))),
        (
            "signature: one known error, with a revision that counts up",
            log(|index| klog('E', &format!("watch from revision {index} failed: dial tcp 10.96.0.1:443: i/o timeout"))),
        ),
        ("signature: known errors that all differ", storm.clone()),
        ("signature: a web server's access log", log(request)),
        ("state: pods as YAML", log(pod)),
    ];

    let database = Database::built_in()?;
    let read = |input: &[u8]| {
        let mut analysis = Analysis::new(&database, Options::default());
        analysis.add_reader("-", input);
        analysis
    };
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("read");
    for (name, input) in &inputs {
        group.throughput(Throughput::Bytes(read(input).report().input.bytes));
        group.bench_function(*name, |bencher| bencher.iter(|| read(input)));
    }
    group.finish();
    let (analysis, report) = (read(&storm), read(&storm).report());
    criterion.bench_function("load the database", |bencher| bencher.iter(Database::built_in));
    criterion.bench_function("diagnose", |bencher| bencher.iter(|| analysis.report()));
    criterion.bench_function("report: HTML", |bencher| bencher.iter(|| report.to_html()));
    criterion.final_summary();
    Ok(())
}
