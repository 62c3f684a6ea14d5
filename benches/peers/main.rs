//! Runs kause beside ripgrep, Hyperscan and mere reading, on real logs. docs/measurements.md gives the command.

mod inputs;
mod measure;
mod word;

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Parser;
use kause::{Analysis, Database, Options};
use measure::{Job, median, side_by_side};

type Outcome = Result<(), Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    /// The error messages that the peers search for, one to a line
    #[arg(long, required_unless_present = "only_read")]
    literals: Option<PathBuf>,
    /// Plain logs of 100 MB or more, unpacked must-gathers, and .tar.gz archives
    paths: Vec<PathBuf>,
    /// Also pipe in a 10 GB archive of 100,000 files, cut from each plain log
    #[arg(long)]
    huge: bool,
    /// Be the limit: read the paths, inflating them if need be, and do nothing else
    #[arg(long, hide = true)]
    only_read: bool,
    /// cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Peers {
    kause: Job,
    ripgrep: Job,
    hyperscan: Option<Job>,
    reading: Job,
    literals: PathBuf,
    scratch: tempfile::TempDir,
}

fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "gz" || ending == "tgz")
}

fn only_read(path: &Path) -> io::Result<()> {
    let mut reader: Box<dyn Read> = Box::new(File::open(path)?);
    if is_gzip(path) {
        reader = Box::new(flate2::bufread::MultiGzDecoder::new(BufReader::with_capacity(128 << 10, reader)));
    }
    let mut chunk = vec![0; 128 << 10];
    while reader.read(&mut chunk)? > 0 {}
    Ok(())
}

fn ratio(work: &str, own: f64, peer: &str, theirs: f64, most: f64) {
    let verdict = if own / theirs <= most { "met" } else { "missed" };
    println!("| {work} | {own:.3} s | {peer}: {theirs:.3} s | {:.2} | {most:.2}, {verdict} |", own / theirs);
}

fn memory(work: &str, megabytes: f64, most: f64) {
    println!(
        "| {work}, peak memory | {megabytes:.0} MB | | | {most} MB, {} |",
        if megabytes < most { "met" } else { "missed" }
    );
}

impl Peers {
    fn new(literals: PathBuf) -> io::Result<Self> {
        let scratch = tempfile::tempdir()?;
        let (source, program) =
            (concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/hyperscan.c"), scratch.path().join("hyperscan"));
        let is_built = Job::new("cc")
            .with(["-O2", source, "-lhs", "-o"])
            .with([&program])
            .command()
            .status()
            .is_ok_and(|status| status.success());
        if !is_built {
            eprintln!("Hyperscan is left out: it needs a C compiler and libhs.");
        }
        Ok(Self {
            kause: Job::new(env!("CARGO_BIN_EXE_kause")).with(["--format", "json"]),
            ripgrep: Job::new("rg").with(["-a", "-F", "-f"]).with([&literals]),
            hyperscan: is_built.then(|| Job::new(program).with([&literals])),
            reading: Job::new(std::env::current_exe()?).with(["--only-read"]),
            literals,
            scratch,
        })
    }

    fn plain_log(&self, log: &Path) -> Outcome {
        let (size, ripgrep) = (log.metadata()?.len() / 1_000_000, self.ripgrep.with(["-c"]));
        let tenth = self.scratch.path().join("tenth.log");
        inputs::write_lines(
            &tenth,
            inputs::lines(log)?.enumerate().filter(|(index, _)| index / 1000 % 10 == 0).map(|(_, line)| line),
        )?;
        let [own, searched, read, piped, piped_search, of_tenth] = side_by_side([
            self.kause.with([log]),
            ripgrep.with([log]),
            self.reading.with([log]),
            self.kause.piped(log),
            ripgrep.piped(log),
            self.kause.with([&tenth]),
        ])?;
        ratio(&format!("{size} MB of logs in a file, CPU"), own.cpu, "ripgrep", searched.cpu, 1.0 / 3.0);
        println!("| the same | | reading alone: {:.3} s | {:.1} | |", read.cpu, own.cpu / read.cpu);
        ratio("the same from a pipe, CPU", piped.cpu, "ripgrep", piped_search.cpu, 1.0 / 3.0);
        if let Some(hyperscan) = &self.hyperscan {
            let [own, scanned] = side_by_side([self.kause.piped(log), hyperscan.piped(log)])?;
            ratio("the same", own.cpu, "Hyperscan", scanned.cpu, 1.0);
        }
        ratio("ten times the input, CPU", own.cpu, "a tenth", of_tenth.cpu, 11.0);
        self.errors_alone(log)?;
        memory(&format!("{size} MB of logs"), own.megabytes, 100.0);
        memory("3 million errors that all differ", self.kause.run_fed(inputs::different_errors)?.megabytes, 100.0);
        Ok(())
    }

    /// The lines of `log` that ripgrep finds, as storms and as a paste.
    fn errors_alone(&self, log: &Path) -> Outcome {
        let [storm, varied, paste] =
            ["storm.log", "varied.log", "paste.log"].map(|name| self.scratch.path().join(name));
        self.ripgrep.with([log]).command().stdout(File::create(&storm)?).status()?;
        inputs::write_lines(&varied, inputs::told_apart(&storm)?)?;
        inputs::write_lines(&paste, inputs::lines(&storm)?.step_by(100).take(20))?;
        let ripgrep = self.ripgrep.with(["-c"]);
        let [own, searched, own_varied, searched_varied, pasted, searched_paste] = side_by_side([
            self.kause.with([&storm]),
            ripgrep.with([&storm]),
            self.kause.with([&varied]),
            ripgrep.with([&varied]),
            self.kause.piped(&paste),
            ripgrep.piped(&paste),
        ])?;
        ratio(
            &format!("a storm of {} MB in which every line matches, CPU", storm.metadata()?.len() / 1_000_000),
            own.cpu,
            "ripgrep",
            searched.cpu,
            2.0,
        );
        ratio("the same, with another word in each line", own_varied.cpu, "ripgrep", searched_varied.cpu, 2.0);
        ratio("a paste of 20 such lines, wall", pasted.wall, "ripgrep", searched_paste.wall, 1.0);
        Ok(())
    }

    /// Only built-in signatures are prepared beforehand, so it is also timed without the loading, inside this process.
    fn more_signatures(&self, log: &Path) -> Outcome {
        let (built_in, folder) = (Database::built_in()?, self.scratch.path().join("signatures"));
        inputs::more_signatures(&self.literals, 9 * built_in.signatures().len(), &folder)?;
        let [few, many] =
            side_by_side([self.kause.with([log]), self.kause.with([Path::new("--signatures"), &folder, log])])?;
        ratio("ten times the signatures, loaded from files, wall", many.wall, "the built-in ones", few.wall, 2.0);
        let [few, many] = [built_in, Database::with_folders([folder])?].map(|database| {
            let time = |_| {
                let (started, mut analysis) = (Instant::now(), Analysis::new(&database, Options::default()));
                analysis.add_paths(&[log]);
                std::hint::black_box(analysis.report());
                started.elapsed().as_secs_f64()
            };
            median((0..3).map(time).collect())
        });
        ratio("the same, after loading", many, "the built-in ones", few, 2.0);
        Ok(())
    }

    fn folder(&self, folder: &Path) -> Outcome {
        let jobs = ["1", "2"].map(|threads| self.kause.with(["--threads", threads]).with([folder]));
        if jobs[0].command().output()?.stdout != jobs[1].command().output()?.stdout {
            return Err("the report depends on the number of threads".into());
        }
        let [one, two] = side_by_side(jobs)?;
        ratio("an unpacked must-gather on two threads, wall", two.wall, "on one", one.wall, 1.0 / 1.7);
        Ok(())
    }

    fn archive(&self, archive: &Path) -> Outcome {
        let [own, searched, inflated] = side_by_side(
            [&self.kause, &self.ripgrep.with(["-c", "-z"]), &self.reading].map(|job| job.with([archive])),
        )?;
        ratio(
            &format!("a .tar.gz of {:.1} MB, wall", archive.metadata()?.len() as f64 / 1e6),
            own.wall,
            "ripgrep",
            searched.wall,
            1.0 / 3.0,
        );
        ratio("the same", own.wall, "inflating alone", inflated.wall, 2.0);
        Ok(())
    }
}

fn main() -> Outcome {
    let mut arguments = Arguments::parse();
    let Some(literals) = arguments.literals.filter(|_| !arguments.only_read) else {
        return Ok(arguments.paths.iter().try_for_each(|path| only_read(path))?);
    };
    for zip in arguments.paths.extract_if(.., |path| path.extension().is_some_and(|ending| ending == "zip")) {
        eprintln!("{} is left out: ripgrep cannot search a zip.", zip.display());
    }
    let peers = Peers::new(literals)?;
    println!("| work | kause | against | ratio | target |\n|---|---|---|---|---|");
    for path in &arguments.paths {
        if path.is_dir() {
            peers.folder(path)?;
        } else if is_gzip(path) {
            peers.archive(path)?;
        } else {
            peers.plain_log(path)?;
            if arguments.huge {
                let used = peers.kause.run_fed(|pipe| inputs::huge_archive(path, pipe))?;
                memory(&format!("a 10 GB archive of 100,000 files, read in {:.0} s", used.wall), used.megabytes, 300.0);
            }
        }
    }
    // Last, because it makes this process large, and a child's peak memory starts from its parent's.
    arguments
        .paths
        .iter()
        .filter(|path| !path.is_dir() && !is_gzip(path))
        .try_for_each(|log| peers.more_signatures(log))
}
