//! `fewest solve`: the fewest moves for one input, or for a stream of them.

mod batch;
mod outcome;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use fewest_puzzles::{cards::Board, robot::Map};
use rust_i18n::t;

use crate::cli::PuzzleName;
use crate::draw::{self, Draw};
use crate::error::{Result, exit_code};
use crate::input::{self, Input};
use crate::progress::Progress;
use crate::style::{BAD, FAINT, GOOD, paint};
use outcome::Outcome;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(long, conflicts_with = "json")]
    answer: bool,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    time: bool,
    #[arg(long)]
    batch: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match (args.input.puzzle, args.batch) {
        (PuzzleName::Cards, false) => solve::<Board>(args),
        (PuzzleName::Robot, false) => solve::<Map>(args),
        (PuzzleName::Cards, true) => batch::run::<Board>(args),
        (PuzzleName::Robot, true) => batch::run::<Map>(args),
    }
}

fn solve<P: Input + Draw>(args: &Args) -> Result<ExitCode> {
    // A huge file takes seconds to read, while standard input may be someone typing.
    let reading = args.input.file().map(|_| Progress::start());
    let puzzle: P = args.input.load()?;
    let progress = reading.unwrap_or_else(Progress::start);
    let outcome = Outcome::of(&puzzle, args, &|share| progress.report(share));
    drop(progress);
    if args.answer || args.json {
        let mut out = BufWriter::new(io::stdout().lock());
        outcome.write_line(&mut out, args)?;
        out.flush()?;
    } else {
        writeln!(anstream::stdout(), "{}", for_people(&puzzle, &outcome, args))?;
    }
    Ok(exit_code(outcome.answer.is_some()))
}

fn for_people<P: Draw>(puzzle: &P, outcome: &Outcome<P>, args: &Args) -> String {
    let headline = match (outcome.answer, args.input.puzzle) {
        (Some(count), PuzzleName::Cards) => paint(GOOD, t!("solve.fewest_keys", count = count)),
        (Some(count), PuzzleName::Robot) => paint(GOOD, t!("solve.fewest_seconds", count = count)),
        (None, _) => paint(BAD, t!("solve.no_route")),
    };
    let moves = || outcome.route.iter().flat_map(|route| route.iter());
    let legend = draw::fits(puzzle).then(|| paint(FAINT, P::legend()));
    let paragraphs = [
        headline,
        indented(draw::picture(puzzle, moves())),
        indented(legend),
        indented(draw::move_list(puzzle, moves())),
        if args.time { paint(FAINT, outcome.time_in_words()) } else { String::new() },
    ];
    paragraphs.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn indented(lines: impl IntoIterator<Item = String>) -> String {
    textwrap::indent(&Vec::from_iter(lines).join("\n"), "  ")
}
