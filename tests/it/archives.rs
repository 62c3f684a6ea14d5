//! Containers of every kind, whole and broken.

use std::io::{Cursor, Write};

use kause::{Report, Verdict};

use crate::cluster::Cluster;
use crate::support::*;

pub type Entries = Vec<(String, Vec<u8>)>;

pub fn entries() -> Entries {
    Cluster::with_api_fault().0.into_iter().map(|(path, text)| (format!("gather/{path}"), text.into_bytes())).collect()
}

pub fn tar(entries: &Entries) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (path, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, path, bytes.as_slice()).unwrap();
    }
    builder.into_inner().unwrap()
}

pub fn zip(entries: &Entries) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        writer.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_container_gives_the_folders_answer() {
    let plain = tar(&entries());
    let mut bzip2 = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    bzip2.write_all(&plain).unwrap();
    let archives = [
        [gzip(&plain[..700]), gzip(&plain[700..])].concat(),
        zstd::encode_all(plain.as_slice(), 1).unwrap(),
        liblzma::encode_all(plain.as_slice(), 1).unwrap(),
        bzip2.finish().unwrap(),
        zip(&entries()),
        zip(&vec![("inner.bin".into(), gzip(&plain))]),
        tar(&entries().into_iter().rev().collect()),
        plain,
    ];
    let gist = |report: kause::Report| {
        (
            report.diagnoses.into_iter().map(|found| (found.id, found.affected, found.count)).collect::<Vec<_>>(),
            report.input.lines,
            report.input.complete,
        )
    };
    let expected = gist(Cluster::with_api_fault().report());
    for (index, archive) in archives.iter().enumerate() {
        assert_eq!(gist(diagnose(archive)), expected, "archive {index}");
    }
    assert_eq!(
        diagnose(&archives[5]).diagnoses[0].evidence[0].source,
        "-!inner.bin!gather/namespaces/shop/pods/agent-cedar/app/app/logs/previous.log"
    );
}

#[track_caller]
fn assert_same_on_any_threads(diagnose: impl Fn() -> Report + Sync) -> Report {
    let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(&diagnose);
    let report = on(1);
    assert_eq!(report, on(7));
    report
}

#[test]
fn the_report_is_the_same_for_any_number_of_threads() {
    let folder = Cluster::with_api_fault().folder();
    assert_same_on_any_threads(|| diagnose_path(&folder));
}

#[test]
fn a_file_with_the_name_of_a_sosreports_folder_is_accounted_for() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sos_commands"), API_TIMEOUT).unwrap();
    let input = diagnose_path(&folder).input;
    assert_eq!(input.files as usize + input.skipped.len(), 1, "{input:?}");
}

#[test]
fn damage_is_reported_alike_whichever_thread_reads_the_entry() {
    let numbers = || (0u32..20_000).map(|index| index.wrapping_mul(2_654_435_761));
    let text: Vec<u8> = numbers().flat_map(|number| format!("{number}\n").into_bytes()).collect();
    let binary = numbers().flat_map(u32::to_le_bytes).collect();
    for bytes in [gzip(&text), text, binary] {
        let entries = vec![("a.log".to_owned(), API_TIMEOUT.into()), ("b.log".to_owned(), bytes)];
        for whole in [gzip(&tar(&entries)), zip(&entries)] {
            let (middle, mut flipped) = (whole.len() / 2, whole.clone());
            flipped[middle] ^= 0xff;
            for damaged in [&whole[..middle], &flipped] {
                assert!(!assert_same_on_any_threads(|| diagnose(damaged)).input.complete);
            }
        }
    }
}

#[test]
fn a_cut_archive_keeps_its_findings_and_says_that_it_broke() {
    let noise: Vec<u8> =
        (0u32..60_000).flat_map(|index| format!("{}\n", index.wrapping_mul(2_654_435_761)).into_bytes()).collect();
    for (first, verdict) in [(API_TIMEOUT, Verdict::Diagnosed), ("all is well", Verdict::Incomplete)] {
        let entries = vec![("a.log".to_owned(), first.into()), ("b.log".to_owned(), noise.clone())];
        for whole in [tar(&entries), gzip(&tar(&entries)), zip(&entries)] {
            let report = diagnose(&whole[..whole.len() / 2]);
            assert_eq!((report.verdict, report.input.complete), (verdict, false));
            assert!(
                report.input.skipped.iter().any(|skip| skip.lost && format!("{skip:?}").contains("b.log")),
                "{:?}",
                report.input.skipped
            );
        }
    }
}

#[test]
fn endless_nesting_and_expansion_are_refused_by_name() {
    let nested = (0..12).fold(API_TIMEOUT.as_bytes().to_vec(), |inner, _| gzip(&inner));
    let mut header = tar::Header::new_gnu();
    header.set_path("namespaces/shop/core/configmaps.yaml").unwrap();
    header.set_size(1 << 40);
    header.set_cksum();
    let zeros = zstd::encode_all(vec![0; 16 << 20].as_slice(), 1).unwrap();
    let bomb = [zstd::encode_all(&header.as_bytes()[..], 1).unwrap(), zeros.repeat(64)].concat();
    for (archive, limit) in [(nested, "nested deeper"), (bomb, "expands past")] {
        let report = diagnose(archive);
        assert_eq!(report.verdict, Verdict::Incomplete);
        assert!(report.input.skipped[0].reason.contains(limit), "{:?}", report.input.skipped);
    }
}

#[test]
fn a_folder_that_only_looks_like_a_layout_loses_nothing() {
    let json = format!(r#"{{"level":"error","msg":{}}}"#, serde_json::Value::from(API_TIMEOUT));
    let report = diagnose(tar(&vec![("config/app.json".into(), json.into())]));
    assert_eq!(ids(&report.diagnoses), [API_UNREACHABLE]);
    let report =
        diagnose(tar(&vec![("logs/may/monday/all.log".into(), format!("[pod/web-0/app] {API_TIMEOUT}").into())]));
    assert_eq!(report.diagnoses[0].affected[0].to_string(), "pod web-0 (app)");
}

#[test]
fn a_binary_file_is_named_but_loses_no_bytes() {
    let report = diagnose(tar(&vec![
        ("a.log".into(), b"all is well".into()),
        ("system.journal".into(), b"LPKSHHRH\x01\x02".into()),
    ]));
    assert_eq!(report.verdict, Verdict::Clean);
    assert!(report.input.skipped[0].reason.contains("journalctl --file"));
}
