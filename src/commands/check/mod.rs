//! `fewest check`: runs a solution on telling inputs, and reports the smallest that breaks it.

mod args;
mod keep;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::Map;
use rust_i18n::t;

use crate::cli::PuzzleName;
use crate::error::{Error, Result, exit_code};
use crate::judge::{self, Contest, Judged, Outcome, Watch};
use crate::report::{self, Context, Reported};
use crate::runner::{self, Prepared};
pub use args::Args;
use watch::Stopwatch;

/// What shells report for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

pub fn run(args: &Args) -> Result<ExitCode> {
    match args.puzzle {
        PuzzleName::Cards => check::<Board>(args),
        PuzzleName::Robot => check::<Map>(args),
    }
}

fn check<P: Judged + Reported>(args: &Args) -> Result<ExitCode> {
    let source = args.source()?;
    let mut watch = Stopwatch::new();
    let mut solution = match runner::prepare(&source, args.limits(P::INTEGERS))? {
        Prepared::Ready(solution) => solution,
        Prepared::OtherSignature { integers } => return Err(other_signature::<P>(integers)),
        Prepared::Interrupted => return Ok(ExitCode::from(INTERRUPTED)),
    };
    watch.restart();
    let outcome = judge::check::<P>(&mut solution, args.settings(), &watch)?;
    let context = Context {
        language: solution.language(),
        elapsed: watch.elapsed(),
        time_limit: args.time_limit,
        memory_limit_mb: args.memory_limit,
    };
    drop((watch, solution));
    tell(args, &outcome, &context)
}

fn tell<P: Reported>(args: &Args, outcome: &Outcome<P>, context: &Context) -> Result<ExitCode> {
    let Some(finding) = &outcome.finding else {
        let summary = report::no_fault(outcome, context);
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
        let copy = keep::at_hand(input, saved.as_ref().ok().and_then(Option::as_deref));
        report::fault(finding, outcome.coverage.cases(), &copy, context)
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
    let (puzzle, signature) = (P::NAME, P::SIGNATURE);
    let puzzles = [(Board::INTEGERS, Board::NAME), (Map::INTEGERS, Map::NAME)];
    Error::message(match puzzles.into_iter().find(|&(taken, _)| taken == integers) {
        Some((_, other)) => {
            t!("check.error.other_puzzle", other = other, puzzle = puzzle, signature = signature)
        }
        None => t!("check.error.signature", puzzle = puzzle, signature = signature),
    })
}
