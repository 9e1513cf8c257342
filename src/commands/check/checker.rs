//! From a file or a command to its [`Summary`]: builds it, and tells its puzzle.

use std::io;
use std::path::Path;
use std::time::Instant;

use clap::ValueEnum;
use fewest_present::input::Input;
use fewest_present::{report, t, words::printable};
use fewest_puzzles::{cards::Board, robot::Map};
use fewest_runner::{Prepared, Runner, Signature, Submission};

use super::inputs::Inputs;
use super::keep::Counterexample;
use super::sitting::{Sitting, Stopwatch};
use super::summary::name;
use super::{Args, Output, Summary};
use crate::error::{Error, Result};
use crate::input::PuzzleName;
use crate::progress::Progress;

/// What holds for every solution of one command.
pub struct Checker<'a> {
    pub args: &'a Args,
    pub output: &'a Output,
    /// What `--input` gives.
    pub inputs: Option<Inputs<'a>>,
    /// Each solution gets a report, and not only a row.
    pub reports: bool,
    /// Under `--watch`, the counterexample that is not yet known to be fixed.
    pub last: Option<Counterexample>,
}

impl<'a> Checker<'a> {
    pub fn new(args: &'a Args, output: &'a Output, reports: bool) -> Result<Self> {
        let inputs = args.input.as_deref().map(|it| Inputs::load(it, &args.flags)).transpose()?;
        // A bad input need not wait for a compiler.
        match inputs.as_ref().zip(args.puzzle()) {
            Some((inputs, puzzle @ PuzzleName::Cards)) => drop(inputs.read::<Board>(puzzle)?),
            Some((inputs, puzzle @ PuzzleName::Robot)) => drop(inputs.read::<Map>(puzzle)?),
            None => {}
        }
        Ok(Self { args, output, inputs, reports, last: None })
    }

    pub fn check_alone(&mut self, submission: &Submission) -> io::Result<Summary> {
        self.check(submission, &Progress::start(), "")
    }

    /// `label` leads each message of the `progress`. Only the output's failure is an error.
    pub fn check(
        &mut self,
        submission: &Submission,
        progress: &Progress,
        label: &str,
    ) -> io::Result<Summary> {
        let file = if let Submission::File(path) = submission { Some(&**path) } else { None };
        progress.say(format!("{label}{}", t!("check.stage.preparing")));
        let (puzzle, runner) = match prepare(submission, file, self.args) {
            Ok(ready) => ready,
            Err(summary) => return Ok(*summary),
        };
        let name = file.map(Path::to_string_lossy);
        // Compiling is not part of the budget.
        let stopwatch = &Stopwatch { start: Instant::now(), progress, label };
        let sitting = Sitting { checker: self, puzzle, file: name.as_deref(), stopwatch };
        let summary = match puzzle {
            PuzzleName::Cards => sitting.judge::<Board>(runner),
            PuzzleName::Robot => sitting.judge::<Map>(runner),
        };
        summary.or_else(|error| match error {
            Error::Message(words) => Ok(Summary::unjudged(Some(puzzle), file, Some(words))),
            Error::Output(error) => Err(error),
        })
    }
}

fn prepare(
    submission: &Submission,
    file: Option<&Path>,
    args: &Args,
) -> std::result::Result<(PuzzleName, Runner), Box<Summary>> {
    let named = args.puzzle();
    let puzzles = named.map_or(PuzzleName::value_variants().into(), |puzzle| vec![puzzle]);
    let signatures: Vec<_> = puzzles.iter().copied().map(signature).collect();
    let shown = file.map(|file| printable(file.display())).unwrap_or_default();
    let prepared = fewest_runner::prepare(submission, &signatures, args.limits());
    let lacks_solution = matches!(prepared, Ok(Prepared::Missing(_)));
    let error = match prepared {
        Ok(Prepared::Ready(runner)) => {
            let puzzle = taking(runner.signature.len()).expect("it is a puzzle's signature");
            return Ok((puzzle, runner));
        }
        Ok(Prepared::OtherSignature { integers }) => {
            let tried = Vec::from_iter(puzzles.iter().map(|&it| (name(it), signature(it))));
            Some(report::other_signature(&shown, &tried, taking(integers).map(name)))
        }
        Ok(Prepared::Ambiguous) => Some(t!("check.error.either_puzzle", file = shown)),
        Ok(Prepared::Missing(error)) | Err(error) => Some(error.0),
        Ok(Prepared::Interrupted) => None,
    };
    Err(Box::new(Summary { lacks_solution, ..Summary::unjudged(named, file, error) }))
}

fn signature(puzzle: PuzzleName) -> Signature {
    match puzzle {
        PuzzleName::Cards => Board::INTEGERS,
        PuzzleName::Robot => Map::INTEGERS,
    }
}

/// The puzzle whose `solution` takes so many integers.
fn taking(integers: usize) -> Option<PuzzleName> {
    PuzzleName::value_variants().iter().copied().find(|&it| signature(it).len() == integers)
}
