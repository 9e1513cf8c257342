//! `fewest check`: runs a solution on many inputs, and reports a small one that breaks it.

mod args;
mod keep;

use std::io::{self, Write};
use std::process::ExitCode;

use fewest_present::t;
use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::Map;

use crate::error::{Error, INTERRUPTED, Result, exit_code};
use crate::input::PuzzleName;
use crate::{progress::Progress, terminal};
pub use args::Args;
use fewest_judge::{Host, Outcome, Stage};
use fewest_present::report::{self, Context, Reported};
use fewest_present::{input::Input, text::Draw};
use fewest_runner::Prepared;
use std::time::{Duration, Instant};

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
    let outcome =
        pollster::block_on(fewest_judge::check::<P>(&mut solution, args.settings(), &host))?;
    let context = Context {
        literal: solution.language.map(|language| language.literal),
        elapsed: host.elapsed(),
        time_limit: args.time_limit,
        memory_limit_mb: args.memory_limit,
    };
    drop((host, solution));
    tell(args, &outcome, &context)
}

fn tell<P: Reported + Draw>(
    args: &Args,
    outcome: &Outcome<P>,
    context: &Context,
) -> Result<ExitCode> {
    let Some(finding) = &outcome.finding else {
        let summary = terminal::report(&report::no_fault(outcome, context));
        if outcome.interrupted {
            // There is no verdict, so there is no JSON.
            if args.json { writeln!(anstream::stderr(), "{summary}") } else { print(&summary) }?;
            return Ok(ExitCode::from(INTERRUPTED));
        }
        print(&if args.json { report::json(outcome) } else { summary })?;
        return Ok(exit_code(true));
    };
    let input = &finding.trial.input;
    // A file that cannot be written does not cost the user the report.
    let saved = args.save.as_deref().map(|path| keep::save(input, path)).transpose();
    print(&if args.json {
        report::json(outcome)
    } else {
        let paste = keep::paste(input, saved.as_ref().ok().and_then(Option::as_deref));
        terminal::report(&report::fault(finding, outcome.coverage.cases(), &paste, context))
    })?;
    saved.map(|_| exit_code(false))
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
