//! However a log was saved, copied or quoted, it gets the diagnosis that it gets when plain.

use kause::{Report, Verdict};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::support::*;

/// A way to change a text. The number varies what can vary, such as a window's width.
type Dress<T> = (&'static str, fn(&str, usize) -> T);

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().zip(1..).map(|(line, number)| change(number, line) + "\n").collect()
}

fn rows(text: &str, width: usize) -> Vec<String> {
    let cut = |line: &str| line.chars().collect::<Vec<_>>().chunks(width).map(String::from_iter).collect::<Vec<_>>();
    text.lines().flat_map(|line| if line.is_empty() { vec![String::new()] } else { cut(line) }).collect()
}

/// An unusual width shows only where two lines fill it, so it is kept narrow.
fn window(seed: usize) -> usize {
    [80, 100, 120, 60 + seed % 9][seed % 4]
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn slack_links(text: &str) -> String {
    regex::Regex::new(r#"https?://[^\s"\\]+"#).unwrap().replace_all(&escaped(text), "<$0|$0>").into_owned()
}

fn smart(text: &str) -> String {
    text.replace(" \"", " “").replace('"', "”").replace('\'', "’").replace(": ", ":\u{a0}")
}

/// What a window does. At most one of these applies.
const WINDOWS: [Dress<String>; 8] = [
    ("no window", |text, _| text.to_owned()),
    ("colours", |text, _| {
        each_line(text, |_, line| format!("\x1b[1;31m{}\x1b[0m\x1b[K", line.replacen(' ', "\x1b(B ", 1)))
    }),
    ("colours as text", |text, _| each_line(text, |_, line| format!("^[[31m{line}^[[0m"))),
    ("hard wraps", |text, seed| rows(text, window(seed)).join("\n")),
    ("trimmed wraps", |text, seed| each_line(&rows(text, window(seed)).join("\n"), |_, row| row.trim_end().to_owned())),
    ("k9s", |text, seed| {
        let width = window(seed);
        let inside = each_line(&rows(text, width).join("\n"), |_, row| format!("│ {row:width$} │"));
        format!("┌{0}┐\n{inside}└{0}┘\n", "─".repeat(width + 2))
    }),
    ("tmux", |text, seed| {
        let width = window(seed);
        each_line(&(rows(text, width).join("\n") + "\n\n\n"), |_, row| format!("{:30}│{row}", "~"))
    }),
    ("smart quotes", |text, _| smart(text)),
];

const MARGINS: [Dress<String>; 8] = [
    ("indented", |text, _| each_line(text, |_, line| format!("    {line}"))),
    ("no margin", |text, _| text.to_owned()),
    ("quoted", |text, seed| each_line(text, |_, line| format!("{}{line}", ["> ", "> > ", ">> "][seed % 3]))),
    ("cat -n", |text, _| each_line(text, |number, line| format!("{number:6}\t{line}"))),
    ("less -N", |text, seed| {
        each_line(&format!("{}\n\n", text.trim_end()), |number, line| format!("{:7} {line}", number + seed))
    }),
    ("bat", |text, _| each_line(text, |number, line| format!("{number:4}   │ {line}"))),
    ("grep -n", |text, seed| each_line(text, |number, line| format!("{}:{line}", number * 7 + seed))),
    ("grep -rn -C", |text, _| {
        each_line(text, |number, line| {
            format!("all/x.log{0}{number}{0}{line}", if number % 3 == 1 { ':' } else { '-' })
        })
    }),
];

const TICKETS: [Dress<String>; 5] = [
    ("no ticket", |text, _| text.to_owned()),
    ("GitHub", |text, _| {
        format!(
            "We upgraded, and I think it is an x509: certificate has expired or is not yet valid.\n\n```shell\n{}\n```\n\nMaybe OOMKilled?",
            text.trim_end()
        )
    }),
    ("Slack", |text, _| format!("hey all, what is this ```{}``` any idea?", slack_links(text.trim_end()))),
    ("Jira", |text, _| format!("h2. Logs\n{{code:java}}\n{}\n{{code}}\n", text.trim_end())),
    ("HTML", |text, _| {
        format!(
            "<p>Here is my log:</p><pre><code>{}</code></pre>",
            escaped(text.trim_end()).replace('"', "&quot;").replace('\'', "&#39;")
        )
    }),
];

const FILES: [Dress<Vec<u8>>; 10] = [
    ("UTF-8", |text, _| text.into()),
    ("no final newline", |text, _| text.trim_end().into()),
    ("byte-order mark", |text, _| format!("\u{feff}{text}").into()),
    ("CRLF", |text, _| text.replace('\n', "\r\n").into()),
    ("lone CR", |text, _| text.replace('\n', "\r").into()),
    ("NULs", |text, seed| format!("{}{}", "\0".repeat(seed), text.replace('\n', "\n\0\0")).into()),
    ("PowerShell", |text, _| {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
    }),
    ("UTF-16LE", |text, _| text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ("UTF-16BE", |text, _| text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ("Windows-1252", |text, _| match encoding_rs::WINDOWS_1252.encode(text) {
        (bytes, _, false) => [b"\x81\xff\n", &bytes[..]].concat(),
        _ => text.into(),
    }),
];

fn outcome(report: &Report) -> String {
    let diagnoses: Vec<_> =
        report.diagnoses.iter().map(|found| (&found.id, found.count, ids(&found.symptoms))).collect();
    format!("{:?}: {diagnoses:?}, recovered: {:?}", report.verdict, ids(&report.recovered))
}

fn samples() -> Vec<String> {
    let files = walkdir::WalkDir::new("samples").sort_by_file_name().into_iter().flatten();
    files.filter_map(|entry| std::fs::read_to_string(entry.path()).ok()).collect()
}

#[test]
fn every_sample_keeps_its_diagnosis_in_any_dress() {
    let config = ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let dresses = (0..WINDOWS.len(), 0..MARGINS.len(), 0..TICKETS.len(), 0..FILES.len(), 0..1000usize);
    for sample in samples() {
        let plain = diagnose(&sample);
        let tried = TestRunner::new(config.clone()).run(&dresses, |(window, margin, ticket, file, seed)| {
            let layers = [WINDOWS[window], MARGINS[margin], TICKETS[ticket]];
            let text = layers.iter().fold(sample.clone(), |text, (_, dress)| dress(&text, seed));
            let dressed = diagnose(FILES[file].1(&text, seed));
            prop_assert_eq!(
                outcome(&dressed),
                outcome(&plain),
                "{:?} {}\n{}",
                layers.map(|(name, _)| name),
                FILES[file].0,
                text
            );
            Ok(())
        });
        tried.unwrap_or_else(|failure| panic!("{failure}"));
    }
}

fn newest_first(text: &str) -> String {
    text.lines().rev().map(|line| format!("{line}\n")).collect()
}

#[test]
fn newest_first_changes_neither_what_is_over_nor_what_is_not() {
    let work =
        |from: u32| (from..from + 70).map(|minute| klog('I', minute * 60, "Synced the ledger")).collect::<String>();
    let (over, lasting) = (klog('E', 0, API_TIMEOUT) + &work(1), work(0) + &klog('F', 4200, API_TIMEOUT));
    for (log, verdict) in [(over, Verdict::Clean), (lasting, Verdict::Diagnosed)] {
        assert_eq!(diagnose(&log).verdict, verdict);
        assert_eq!(outcome(&diagnose(newest_first(&log))), outcome(&diagnose(&log)));
    }
}

#[test]
fn a_long_newest_first_log_is_turned_as_a_whole() {
    let log = klog('E', 0, API_TIMEOUT)
        + &(1..12_000).map(|second| klog('I', second, "Synced the ledger")).collect::<String>();
    let report = diagnose(newest_first(&log));
    assert_eq!((report.verdict, ids(&report.recovered)), (Verdict::Clean, vec![API_UNREACHABLE]));
    assert_eq!(report.recovered[0].evidence[0].line, 12_000);
}

#[test]
fn a_trace_stays_one_record_whichever_way_it_was_turned() {
    let (start, stop) = (klog('I', 0, "Starting"), klog('I', 9, "Stopping"));
    let error = klog('E', 5, &format!("\"Failed\" err=<\n\t{API_TIMEOUT}\n >"));
    for log in [newest_first(&format!("{start}{error}{stop}")), format!("{stop}{error}{start}")] {
        let report = diagnose(&log);
        assert_eq!((ids(&report.diagnoses), report.unexplained.len()), (vec![API_UNREACHABLE], 0), "{log}");
    }
}

#[test]
fn evidence_names_the_physical_lines_of_a_wrapped_record() {
    let log =
        klog('I', 0, "Starting") + &klog('E', 1, &format!("could not list the widgets of the shop: {API_TIMEOUT}"));
    let report = diagnose(rows(&log, 80).join("\n"));
    assert_eq!((report.diagnoses[0].evidence[0].line, report.diagnoses[0].evidence[0].end_line), (2, 3));
}

#[test]
fn a_message_that_yaml_folded_is_read_whole_in_a_piece_of_an_object() {
    let message = [
        r#"message: 'pods "checkout-frontend-5d8f7c6b94-" is forbidden: unable to validate"#,
        "  against any security context constraint: [provider restricted-v2: runAsUser:",
        "  Invalid value: 1000]'",
        "reason: FailedCreate",
    ];
    let indented = message.map(|line| format!("    {line}\n")).concat();
    let pieces = [message.join("\n"), indented.replacen("    ", "  - ", 1), format!("  - type: Failure\n{indented}")];
    for piece in pieces {
        assert_eq!(ids(&diagnose(&piece).diagnoses), ["workload/security-context-constraint-denied"], "{piece}");
    }
}

#[test]
fn lines_that_a_pager_cut_are_reported() {
    let log = klog('I', 0, "Watching the widgets of every shop in the whole cluster") + &klog('I', 1, API_TIMEOUT);
    let report = diagnose(each_line(&log, |_, line| format!("{}>", &line[..79])));
    assert!(report.input.skipped[0].reason.contains("--no-pager"), "{report:?}");
}

#[test]
fn rows_and_repeats_of_one_width_are_not_taken_for_wraps() {
    let pods =
        format!("{:72}0/1   CrashLoopBackOff   9   5m\n{:72}0/1   ImagePullBackOff   0   5m\n", "web-0", "cart-0");
    assert_eq!(diagnose(pods).diagnoses.len(), 2);
    let report = diagnose(format!("{API_TIMEOUT}\nwill retry soon\n").repeat(3));
    assert_eq!(report.diagnoses[0].evidence[0].text, API_TIMEOUT);
}

const USERS: [&str; 5] = ["ash", "elm", "fir", "oak", "yew"];

#[track_caller]
fn assert_each_line_is_a_hit(lines: &[String]) {
    let found = &diagnose(lines.join("\n")).diagnoses[0];
    assert_eq!(found.count, lines.len() as u64);
    assert!(found.evidence.iter().all(|evidence| lines.contains(&evidence.text)), "{found:?}");
}

#[test]
fn nor_are_lines_that_start_with_one_word_whatever_its_numbers() {
    for start in ["user", "10.2.0.N - -", "10.2.0.N:41022", "[N]", "N", "worker-N"] {
        let line = |index: usize| {
            let (start, user) = (start.replace('N', &(index * 37 % 250).to_string()), USERS[index % USERS.len()]);
            format!("{start} {user} could not save a basket: no space left on device, said {user}")
        };
        assert_each_line_is_a_hit(&(0..60).map(line).collect::<Vec<_>>());
    }
}

#[test]
fn nor_are_lines_that_end_alike() {
    assert_each_line_is_a_hit(&USERS.map(|user| format!("{user} could not save a basket: no space left on device")));
}

#[test]
fn a_k9s_title_and_a_command_above_a_block_tell_whose_log_it_is() {
    let line = klog('E', 0, API_TIMEOUT);
    for text in [
        format!("┌──── Logs(shop/web-0:app)[tail] ────┐\n│ {line}"),
        format!("`kubectl logs -n shop web-0 -c app`\n```\n{line}```"),
    ] {
        assert_eq!(diagnose(&text).diagnoses[0].affected[0].to_string(), "pod shop/web-0 (app)", "{text}");
    }
}

#[test]
fn a_guess_or_a_manifest_is_no_evidence() {
    let error = "x509: certificate has expired or is not yet valid";
    let texts = [
        format!("Our pods restart. I think it is {error}, what do you say?"),
        format!("maybe {error}?"),
        format!("hey, the shop is slow\nCould be {error} again"),
        format!("We ruled out {error} already."),
        format!("Last week we had {error}, and fixed it."),
        format!("- alert: CertificateExpired\n  expr: 'count_over_time({{app=\"web\"}} |= \"{error}\" [5m])'\n"),
        format!("    env:\n    - name: RETRY_ON\n      value: '{error}'\n"),
        format!("```yaml\n# avoids {error}\nretry:\n  patterns: ['{error}']\n```"),
    ];
    for text in texts {
        assert_eq!(diagnose(&text).verdict, Verdict::Clean, "{text}");
    }
    for text in [
        format!("I think it is the proxy, because I get {error}"),
        format!("Maybe it is us. The pod logs `{error}` all day."),
        format!("```yaml\nissuer:\n  message: '{error}'\n```"),
        format!("```yaml\n{}```", klog('E', 0, error)),
    ] {
        assert_eq!(diagnose(&text).verdict, Verdict::Diagnosed, "{text}");
    }
}
