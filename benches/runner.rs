//! What the runner costs in each language, and how soon a common fault is reported.
//!
//! `cargo bench --bench runner`. A language whose toolchain is missing is passed over.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use fewest_judge::{Ending, Isolation, Run, TimeLimits};
use fewest_source::protocol::{Reply, Request};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Solutions that cost nothing, so that all the time is the runner's.
const TRIVIAL: [(&str, &str); 5] = [
    ("a.py", "def solution(board, r, c): return board[r][c]"),
    ("a.js", "function solution(board, r, c) { return board[r][c]; }"),
    ("a.java", "class Solution { int solution(int[][] b, int r, int c) { return b[r][c]; } }"),
    ("a.kt", "class Solution { fun solution(b: Array<IntArray>, r: Int, c: Int) = b[r][c] }"),
    (
        "a.cpp",
        "#include <vector>\nint solution(std::vector<std::vector<int>> b, int r, int c) { return b[r][c]; }",
    ),
];
const COMMON_MISTAKES: [&str; 2] = ["cheaper-order-only", "nearest-card-first"];
/// The last file that building a solution writes, in each language.
const BUILT: [&str; 5] = ["solution.py", "harness.cjs", "solution.jar", "program", "program.exe"];
const BOARD: &str = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0";
/// What follows `fewest check`, and the exit code that it should give.
const COMMANDS: [(&[&str], i32); 3] = [
    (&["examples/cards_faulty.py", "--input", BOARD], 0),
    (&["examples/cards_faulty.py"], 1),
    (&["examples/robot_faulty.py"], 1),
];
/// Right solutions that are quick, so that a whole check shows the cost of starting its cases.
const QUICK_CPP: [&str; 2] = ["cards/right/permutations.cpp", "robot/right/dijkstra.cpp"];
const FORKS: u32 = 5000;
const FORK_LOOP: &str = "#include <sys/wait.h>
#include <unistd.h>
int main() { for (int i = 0; i < FORKS; i++) if (fork()) wait(nullptr); else _exit(0); }";
const ROUNDS: usize = 5;

fn main() -> io::Result<()> {
    let mut out = io::stdout();
    let folder = tempfile::tempdir()?;
    writeln!(out, "| File | Build (s) | Cases a second | New process (ms) |\n|---|---|---|---|")?;
    for (name, text) in TRIVIAL {
        fs::write(folder.path().join(name), text)?;
        match overhead(folder.path().join(name)) {
            Ok(row) => writeln!(out, "| {name} | {row} |")?,
            Err(error) => eprintln!("{error}"),
        }
    }
    writeln!(
        out,
        "\n| Mistake | File | Compiled to cause (s) | To whole report (s) |\n|---|---|---|---|"
    )?;
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    for mistake in COMMON_MISTAKES {
        for file in fs::read_dir(solutions.join("cards").join(mistake))? {
            let file = file?;
            let runs = (0..ROUNDS).map(|_| compiled_to_report(&file.path(), &[], 1));
            match runs.collect::<Result<Vec<_>>>() {
                Ok(runs) => {
                    let [cause, whole] =
                        [0, 1].map(|at| middle(runs.iter().map(|it| it.0[at]).collect()));
                    writeln!(
                        out,
                        "| {mistake} | {} | {cause:.2} | {whole:.2} |",
                        file.file_name().display()
                    )?
                }
                Err(error) => eprintln!("{error}"),
            }
        }
    }
    writeln!(out, "\n| `fewest check` | Start to whole report (s) |\n|---|---|")?;
    for (words, code) in COMMANDS {
        match median(|| start_to_report(words, code)) {
            Ok(seconds) => writeln!(out, "| {} | {seconds:.2} |", words.join(" "))?,
            Err(error) => eprintln!("{error}"),
        }
    }
    writeln!(out, "\n| File | Cases a second | Forks a second | Ratio |\n|---|---|---|---|")?;
    for name in QUICK_CPP {
        match against_forks(&solutions.join(name), folder.path()) {
            Ok(row) => writeln!(out, "| {name} | {row} |")?,
            Err(error) => eprintln!("{error}"),
        }
    }
    Ok(())
}

/// A whole check with the default flags, beside a bare loop of `fork` and `wait`.
fn against_forks(file: &Path, folder: &Path) -> Result<String> {
    fs::write(folder.join("forks.cpp"), FORK_LOOP)?;
    let mut compiler = Command::new("c++");
    compiler.args(["-O2", &format!("-DFORKS={FORKS}"), "forks.cpp", "-o", "forks"]);
    compiler.current_dir(folder).status()?;
    let forks = median(|| {
        let started = Instant::now();
        Command::new(folder.join("forks")).status()?;
        Ok(f64::from(FORKS) / started.elapsed().as_secs_f64())
    })?;
    let cases = median(|| {
        let ([_, seconds], report) = compiled_to_report(file, &["--json"], 0)?;
        let report: serde_json::Value = serde_json::from_slice(&report)?;
        Ok(report["cases"].as_f64().ok_or("no count of cases")? / seconds)
    })?;
    Ok(format!("{cases:.0} | {forks:.0} | {:.2}", cases / forks))
}

fn overhead(file: PathBuf) -> Result<String> {
    let time_limit = Duration::from_secs(10);
    let started = Instant::now();
    let source = fewest_runner::read_source(&file)?;
    let mut runner = fewest_runner::build(&source, 1024).map_err(|why| format!("{why:?}"))?;
    let build = started.elapsed().as_secs_f64();
    let request = Request::Call("4\n1 0 0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0\n1 0");
    let mut rate = |isolation| -> Result<f64> {
        let (started, mut cases) = (Instant::now(), 0.0);
        while started.elapsed() < Duration::from_secs(1) {
            let time = TimeLimits { limit: time_limit, cutoff: time_limit };
            let reply = pollster::block_on(runner.ask(request, isolation, time));
            assert!(matches!(reply, Ok(Reply::Ended(Run { ending: Ending::Integer(2), .. }))));
            cases += 1.0;
        }
        Ok(cases / started.elapsed().as_secs_f64())
    };
    let fresh = median(|| rate(Isolation::FreshState))?;
    Ok(format!("{build:.1} | {fresh:.0} | {:.1}", 1000.0 / rate(Isolation::NewProcess)?))
}

/// Runs the command itself, which should exit with `code`. Gives the seconds to its cause and to
/// its end, and the report. Compiling has ended when the built file was last written.
fn compiled_to_report(file: &Path, flags: &[&str], code: i32) -> Result<([f64; 2], Vec<u8>)> {
    let (temporary, report) = (tempfile::tempdir()?, tempfile::NamedTempFile::new()?);
    let mut check = Command::new(env!("CARGO_BIN_EXE_fewest"));
    check.args(["check", "--lang", "en"]).arg(file).args(flags).stdout(report.reopen()?);
    let mut check = check.envs(["TMPDIR", "TMP"].map(|name| (name, temporary.path()))).spawn()?;
    let (mut compiled, mut cause) = (None, None);
    let status = loop {
        let folders = fs::read_dir(&temporary)?.flatten();
        let built = folders.flat_map(|folder| BUILT.map(|name| folder.path().join(name)));
        compiled =
            compiled.max(built.filter_map(|file| file.metadata().ok()?.modified().ok()).max());
        if cause.is_none() && fs::read_to_string(&report)?.contains("Likely cause") {
            cause = Some(SystemTime::now());
        }
        match check.try_wait()? {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    let compiled = compiled.filter(|_| status.code() == Some(code));
    let compiled = compiled.ok_or(format!("{} ended with {status}", file.display()))?;
    let since = |time: Option<_>| time.unwrap_or(SystemTime::now()).duration_since(compiled);
    Ok(([since(cause)?.as_secs_f64(), since(None)?.as_secs_f64()], fs::read(report)?))
}

fn start_to_report(words: &[&str], code: i32) -> Result<f64> {
    let mut check = Command::new(env!("CARGO_BIN_EXE_fewest"));
    check.arg("check").args(words).current_dir(env!("CARGO_MANIFEST_DIR"));
    let started = Instant::now();
    let status = check.stdout(Stdio::null()).status()?;
    let seconds = (status.code() == Some(code)).then(|| started.elapsed().as_secs_f64());
    Ok(seconds.ok_or(format!("{words:?} ended with {status}"))?)
}

fn median(mut measure: impl FnMut() -> Result<f64>) -> Result<f64> {
    Ok(middle((0..ROUNDS).map(|_| measure()).collect::<Result<_>>()?))
}

fn middle(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
