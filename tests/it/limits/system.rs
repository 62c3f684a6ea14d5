//! Files that change or cannot be read, and output that cannot be written.

use std::path::Path;
use std::process::{Command, Output, Stdio};

use kause::{Analysis, Options};

use super::*;

/// Reads `folder` on one thread, largest file first, and calls `meddle` after each read.
fn diagnose_while(folder: &Path, meddle: impl Fn() + Send + Sync + 'static) -> Report {
    let mut analysis = Analysis::new(&DATABASE, Options::default());
    analysis.on_progress(move |_| meddle());
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| analysis.add_paths(&[folder]));
    analysis.report()
}

fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kause"));
    command.stdin(Stdio::null());
    command
}

#[track_caller]
fn assert_ends(output: &Output, code: i32, message: &str) {
    let said = format!("{}{}", text(&output.stdout), text(&output.stderr));
    assert!(output.status.code() == Some(code) && said.contains(message) && !said.contains("panicked"), "{output:?}");
}

#[test]
fn a_file_that_shrinks_or_vanishes_is_never_clean() {
    let folder = tempfile::tempdir().unwrap();
    let (large, small) = (folder.path().join("large.log"), folder.path().join("small.log"));
    std::fs::write(&large, "all is well\n".repeat(100_000) + API_TIMEOUT).unwrap();
    std::fs::write(&small, API_TIMEOUT).unwrap();
    let report = diagnose_while(folder.path(), move || {
        std::fs::write(&large, "").unwrap();
        let _ = std::fs::remove_file(&small);
    });
    assert_lost(&report, "shrank");
    assert_lost(&report, "cannot be opened");
}

#[cfg(unix)]
#[test]
fn links_pipes_and_sockets_in_a_folder_are_named_and_not_followed() {
    use std::os::unix::fs::symlink;
    let (folder, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let inside = |name: &str| folder.path().join(name);
    std::fs::write(inside("well.log"), "all is well").unwrap();
    symlink(&folder, inside("loop")).unwrap();
    symlink("circle", inside("circle")).unwrap();
    symlink("/dev/zero", inside("device")).unwrap();
    assert!(Command::new("mkfifo").arg(inside("pipe.yaml")).status().unwrap().success());
    let _socket = std::os::unix::net::UnixListener::bind(inside("socket")).unwrap();
    symlink(&folder, outside.path().join("door")).unwrap();
    for path in [folder.path(), &outside.path().join("door")] {
        let report = diagnose_path(path);
        assert_eq!((report.verdict, report.input.skipped.len()), (Verdict::Clean, 5), "{:?}", report.input);
    }
    let error = kause::Database::with_folders([&folder]).unwrap_err().to_string();
    assert!(error.contains("pipe.yaml: a pipe") && error.contains("loop"), "{error}");

    std::fs::write(outside.path().join("fault.log"), API_TIMEOUT).unwrap();
    symlink(outside.path().join("fault.log"), inside("out.log")).unwrap();
    let report = diagnose_path(&folder);
    assert_lost(&report, "leads out of the folder");
    assert!(report.diagnoses.is_empty());
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_exit_code() {
    for format in ["text", "json", "ndjson"] {
        let (_, closed) = std::io::pipe().unwrap();
        let output =
            command().args(["--format", format, "samples/new-node-api-timeout.log"]).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(1), ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for format in ["text", "json", "ndjson"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output =
            command().args(["--format", format, "samples/new-node-api-timeout.log"]).stdout(full).output().unwrap();
        assert_ends(&output, 2, "No space left");
    }
}

#[cfg(unix)]
#[test]
fn a_zip_with_no_room_to_be_spooled_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, crate::archives::zip(&crate::archives::entries())).unwrap();
    let output = command()
        .args(["--format", "json"])
        .env("TMPDIR", file.path().join("absent"))
        .stdin(file.reopen().unwrap())
        .output()
        .unwrap();
    assert_ends(&output, 2, "needs a temporary file");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_object_is_read_within_a_gigabyte_of_address_space() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        format!("{{\"items\":[],\"a\":[\n{}{}", format!("{}\n", " {\"a\":0},".repeat(1000)).repeat(2000), " 0]\n}\n"),
    )
    .unwrap();
    let script = r#"ulimit -v 1000000 && exec "$0" --threads 2 --format json "$1" samples/new-node-api-timeout.log"#;
    let output =
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_kause")]).arg(file.path()).output().unwrap();
    assert_ends(&output, 1, API_UNREACHABLE);
}

#[cfg(target_os = "linux")]
#[test]
fn where_no_pool_of_threads_can_start_one_thread_does_the_work() {
    let archive = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&archive, crate::archives::tar(&crate::archives::entries())).unwrap();
    let large = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&large, "all is well\n".repeat(100_000) + API_TIMEOUT).unwrap();
    let script = r#"ulimit -v 1000000 && exec "$0" --format json "$@""#;
    let samples = Path::new("samples");
    for paths in [&[samples][..], &[archive.path()], &[large.path()], &[archive.path(), samples]] {
        let mut command = Command::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_kause")]).args(paths).env("RUST_MIN_STACK", "2000000000");
        assert_ends(&command.output().unwrap(), 1, API_UNREACHABLE);
    }
}
