//! The main job: read the paths, print the report.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use kause::internal::{Live, on_pool};
use kause::{Analysis, Options, Report};

use super::arguments::Diagnose;
use super::follow::Follower;
use super::known::Judge;
use super::output::Format;
use super::{Failure, Outcome};

/// Less than this is read before a bar could be seen.
const WORTH_A_BAR: u64 = 4 << 20;
/// A smaller file may be a short log, which needs no other thread.
const WORTH_THREADS: u64 = 1 << 20;

pub fn run(judge: &Judge, arguments: &Diagnose) -> Result<Outcome, Failure> {
    let (stdin, mut paths): (Vec<_>, Vec<_>) =
        arguments.paths.iter().cloned().partition(|path| path.as_os_str() == "-");
    if arguments.paths.is_empty() && io::stdin().is_terminal() {
        return Err("no input: pipe a log in, name a file, or give \"-\" to paste one. See kause --help.".into());
    }
    if let Some((path, error)) =
        paths.iter().find_map(|path| Some((path, path.metadata().err()?))).filter(|_| arguments.paths.len() == 1)
    {
        return Err(format!("{}: {error}", path.display()).into());
    }
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build_global()?;
    }
    paths.sort();
    paths.dedup();

    let pipe = match paths.as_slice() {
        _ if !stdin.is_empty() || paths.is_empty() => {
            stdin_as_file().filter(is_pipe).map(|pipe| ("-".to_owned(), pipe))
        }
        // As in `kause <(kubectl logs -f POD)`.
        [path] if !path.is_file() => {
            let pipe = File::open(path).ok().filter(is_pipe).map(|pipe| (path.to_string_lossy().into_owned(), pipe));
            pipe.inspect(|_| paths.clear())
        }
        _ => None,
    };

    let mut analysis = Analysis::new(&judge.database, options(arguments));
    if pipe.is_none() && (!stdin.is_empty() || paths.is_empty()) {
        analysis.add_reader("-", io::stdin().lock());
    }
    if !paths.is_empty() {
        let bar = progress_bar(&paths, &mut analysis);
        // Whichever thread unpacks an archive then counts among the threads, and helps them when it is done.
        match paths[0].metadata().is_ok_and(|file| file.len() >= WORTH_THREADS) {
            true => on_pool(|| analysis.add_paths(&paths)),
            false => analysis.add_paths(&paths),
        }
        bar.inspect(ProgressBar::finish_and_clear);
    }

    let output = &arguments.output;
    let asks_about_lines = arguments.about.is_some() || arguments.why_not.is_some();
    let write = |report: &Report| match output.format {
        Format::Text if asks_about_lines => report.timeline_to_text(&output.text_style()),
        _ => output.write(report),
    };
    if let Some((name, pipe)) = pipe {
        let may_tell = output.format == Format::Ndjson || (output.format == Format::Text && !asks_about_lines);
        return Follower { judge, output, write: &write, may_tell }.run(Live::new(analysis, &name), pipe);
    }
    let (report, code) = judge.judge(analysis.report());
    let text = write(&report);
    // The process is about to end, which frees these faster than dropping them would.
    std::mem::forget((analysis, report));
    Ok((text, code))
}

fn stdin_as_file() -> Option<File> {
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.ok().map(File::from)
}

/// Whether another program writes `input`, and may go on for ever.
fn is_pipe(input: &File) -> bool {
    // Windows calls every handle a file, and following a real one does no harm.
    let is_stored = |kind: Metadata| kind.is_dir() || (kind.is_file() && !cfg!(windows));
    !input.is_terminal() && !input.metadata().is_ok_and(is_stored)
}

fn options(arguments: &Diagnose) -> Options {
    let mut options = arguments.output.options();
    (options.filter.since, options.filter.until) = (arguments.since, arguments.until);
    (options.filter.namespaces, options.filter.nodes) = (arguments.namespace.clone(), arguments.node.clone());
    options.about = arguments.about.as_deref().and_then(object_name);
    options.why_not = arguments.why_not.clone();
    options
}

/// `pod/web-0`, as kubectl writes it, means web-0.
pub fn object_name(name: &str) -> Option<String> {
    name.rsplit('/').find(|part| !part.is_empty()).map(str::to_owned)
}

fn progress_bar(paths: &[PathBuf], analysis: &mut Analysis) -> Option<ProgressBar> {
    let total = io::stderr()
        .is_terminal()
        .then(|| paths.iter().map(Analysis::size_of).sum())
        .filter(|total| *total >= WORTH_A_BAR)?;
    let bar = ProgressBar::new(total)
        .with_style(ProgressStyle::with_template("Reading {wide_bar} {bytes}/{total_bytes}").ok()?);
    let handle = bar.clone();
    analysis.on_progress(move |bytes| handle.inc(bytes));
    Some(bar)
}
