//! `fewest check`: runs a solution on many inputs, and reports a small one that breaks it.

mod args;
mod keep;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use fewest_judge::{Check, Host, Outcome, Stage, Stop};
use fewest_present::report::{self, Context, Reported};
use fewest_present::{input::Input, t, text::Draw, words::json_line};
use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::Map;
use fewest_runner::Prepared;

use crate::error::{Error, INTERRUPTED, Result, exit_code};
use crate::input::PuzzleName;
use crate::{progress::Progress, terminal};
pub use args::Args;

/// The exit code when no verdict could be reached.
const INCONCLUSIVE: u8 = 2;

struct Stopwatch {
    start: Instant,
    progress: Progress,
}

impl Host for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn show(&self, stage: Stage) {
        self.progress.say(report::stage(stage));
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match args.puzzle {
        PuzzleName::Cards => check::<Board>(args),
        PuzzleName::Robot => check::<Map>(args),
    }
}

fn check<P: Reported + Draw>(args: &Args) -> Result<ExitCode> {
    let (submission, progress) = (args.submission()?, Progress::start());
    progress.say(t!("check.stage.preparing"));
    let mut solution = match fewest_runner::prepare(&submission, args.limits(P::INTEGERS))? {
        Prepared::Ready(solution) => solution,
        Prepared::OtherSignature { integers } => return Err(other_signature::<P>(integers)),
        Prepared::Interrupted => return Ok(ExitCode::from(INTERRUPTED)),
    };
    // Compiling is not part of the budget.
    let host = Stopwatch { start: Instant::now(), progress };
    let context = || Context {
        is_command: args.file.is_none(),
        elapsed: host.elapsed(),
        time_limit: args.time_limit,
        memory_limit_mb: args.memory_limit,
    };
    let mut check = Check::<P>::new(&mut solution, args.settings(), &host);
    pollster::block_on(check.find())?;
    // A file that cannot be written does not cost the user the report.
    let (mut saved, mut paste) = (Ok(None), None);
    if let Outcome { finding: Some(finding), coverage, .. } = &check.outcome {
        let input = &finding.trial.input;
        saved = args.save.as_deref().map(|path| keep::save(input, path)).transpose();
        if !args.json {
            let path = saved.as_ref().ok().and_then(Option::as_deref);
            let paste = paste.insert(keep::paste(input, path));
            let report = report::counterexample(finding, coverage.cases(), paste, &context());
            host.progress.suspend(|| print(&(terminal::report(&report) + "\n")))?;
        }
    }
    pollster::block_on(check.explain())?;
    let (outcome, context) = (check.outcome, context());
    drop((host, solution));

    let report = match outcome.finding.as_ref().zip(paste) {
        Some((finding, paste)) => {
            report::explanation(finding, outcome.out_of_bounds.as_deref(), &paste)
        }
        None => report::no_fault(&outcome, &context),
    };
    let code = match (&outcome.finding, outcome.stop) {
        (None, Some(Stop::Interrupted)) => ExitCode::from(INTERRUPTED),
        (None, Some(Stop::OutOfTime)) => ExitCode::from(INCONCLUSIVE),
        (finding, _) => exit_code(finding.is_none()),
    };
    if !args.json {
        print(&terminal::report(&report))?;
    } else if code == ExitCode::from(INTERRUPTED) {
        // There is no verdict, so there is no JSON.
        writeln!(anstream::stderr(), "{}", terminal::report(&report))?;
    } else {
        let file = args.file.as_ref().map(|path| path.to_string_lossy());
        print(&json_line(&report::json(&outcome, file.as_deref())))?;
    }
    if let warnings @ [_, ..] = &report::warnings(&outcome)[..] {
        writeln!(anstream::stderr(), "\n{}", terminal::report(warnings))?;
    }
    saved.map(|_| code)
}

/// A reader that has gone, as `head` does, must not turn a fault into exit code 0.
fn print(text: &str) -> io::Result<()> {
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn other_signature<P: Reported>(integers: usize) -> Error {
    let (puzzle, signature) =
        (P::NAME, format!("solution({})", [&["board"], P::INTEGERS].concat().join(", ")));
    let puzzles = [(Board::INTEGERS, Board::NAME), (Map::INTEGERS, Map::NAME)];
    Error::Message(match puzzles.into_iter().find(|&(taken, _)| taken.len() == integers) {
        Some((_, other)) => {
            t!("check.error.other_puzzle", other = other, puzzle = puzzle, signature = signature)
        }
        None => t!("check.error.signature", puzzle = puzzle, signature = signature),
    })
}
