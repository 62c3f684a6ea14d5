//! Lines, objects and signature files that are too long, too deep, or full of aliases.

use serde_json::json;

use super::*;

fn alias_bomb() -> String {
    let level = |n| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(","));
    format!("a0: &a0 [x,x,x]\n{}", (1..12).map(level).collect::<String>())
}

fn wide_alias_bomb() -> String {
    format!("a: &a {}\nb: [{}]\n", "x".repeat(4000), "*a,".repeat(900))
}

#[test]
fn a_match_at_the_end_of_an_overlong_line_is_found() {
    for (start, filler) in
        [("", "x"), ("E0504 10:00:00.000000 1 main.go:7] ", "well "), (r#"{"kind":"Log","a":""#, "well ")]
    {
        let report = diagnose(format!("first\n{start}{} {API_TIMEOUT}", filler.repeat((3 << 20) / filler.len())));
        assert_found(&report);
        assert_eq!(report.diagnoses[0].evidence[0].line, 2);
    }
}

/// Each of these once took hours or all memory, or panicked.
#[test]
fn a_hostile_object_hides_nothing_that_follows_it() {
    for object in [
        format!("kind: Pod\n{}---\n", alias_bomb()).repeat(50),
        format!("kind: Pod\n{}", wide_alias_bomb()),
        format!("kind: Pod\na: {}\n", "[".repeat(100_000)),
        format!("kind: Pod\na:\n{}x\n", "- ".repeat(100_000)),
        format!("kind: Pod\na: |\n b\n{}c\n", " ".repeat(70_000)),
        format!("{{\"kind\":\"Pod\",\"a\":{}\n", "[".repeat(100_000)),
        format!("{{\n{}", "\"a\": [{}\n".repeat(100_000)),
        format!("kind: Pod\n{}", "apiVersion: v1\n".repeat(50_000)),
    ] {
        let report = diagnose(object + &klog('E', 0, API_TIMEOUT));
        assert_found(&report);
        assert!(!format!("{:?}", report.input).contains("please report"));
    }
}

#[test]
fn an_object_past_a_limit_is_never_clean_and_the_limit_is_named() {
    for (object, limit) in [
        (format!("kind: Pod\n{}", alias_bomb()), "YAML aliases that expand it past the limit"),
        (format!("kind: Pod\na:\n{}x\n", "- ".repeat(100)), "limit of 64 levels"),
        (format!("{{\"kind\":\"Pod\",\"a\":{}{}}}\n", "[".repeat(200), "]".repeat(200)), "limit of 128 levels"),
    ] {
        let report = diagnose(object);
        assert_eq!(report.verdict, kause::Verdict::Incomplete);
        let reason = &report.input.skipped[0].reason;
        assert!(reason.starts_with("the object at line 1 ") && reason.contains(limit), "{reason}");
    }
}

#[test]
fn aliases_in_everyday_measure_are_read() {
    let pod = "kind: Pod\nmetadata: {name: web-0}\nlast: &last {terminated: {reason: OOMKilled, exitCode: 137}}\n\
               status:\n  containerStatuses:\n  - {name: app, ready: false, state: *last}\n";
    assert_eq!(diagnose(pod).diagnoses[0].affected[0].pod.as_deref(), Some("web-0"));
}

#[test]
fn a_long_list_on_one_line_is_read_item_by_item_even_where_it_is_cut() {
    let pod = |index: usize| {
        let state = if index == 300 {
            json!({"terminated": {"reason": "OOMKilled", "exitCode": 137}})
        } else {
            json!({"running": {}})
        };
        json!({"metadata": {"name": format!("web-{index}"), "labels": {"odd": "],[{\""}}, "status": {"containerStatuses": [{"name": "app", "ready": index != 300, "state": state}]}})
    };
    let items = (0..1000).map(pod).collect::<serde_json::Value>();
    let list = format!(r#"{{"kind":"PodList","metadata":{{"items":[1]}},"items":{items}}}"#);
    let late = list.replacen(r#""items":[{"#, &format!(r#""items":[{}{{"#, format!("{},", pod(0)).repeat(10_000)), 1);
    assert!(late.len() > list.len() + (1 << 20));
    for text in [&list, &list[..100_000], &items.to_string(), &late] {
        let report = diagnose(text);
        assert_eq!((report.diagnoses.len(), report.diagnoses[0].affected[0].pod.as_deref()), (1, Some("web-300")));
    }
}

#[test]
fn a_signature_file_past_a_limit_fails_to_load_and_names_it() {
    for (rest, limit) in [
        (alias_bomb(), "YAML aliases that expand it past the limit"),
        (wide_alias_bomb(), "YAML aliases that expand it past the limit"),
        (format!("a: {}", "[".repeat(100_000)), "limit of 64 levels"),
        (format!("a:\n{}x", "- ".repeat(100)), "limit of 64 levels"),
        (format!("#{}", " é".repeat(1 << 20)), "limit of 1 MiB"),
        (
            format!("match: ['{}']\nkind: cause\ntitle: Long\nexplanation: Long.", "(a)".repeat(100_000)),
            "a.yaml:2: a pattern or text is longer than the limit of 4 KiB",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("dns")).unwrap();
        std::fs::write(folder.path().join("dns/a.yaml"), format!("version: 1\n{rest}")).unwrap();
        let error = kause::Database::with_folders([&folder]).unwrap_err().to_string();
        assert!(error.contains(limit), "{limit}: {error}");
    }
}
