//! `fewest solve`: the fewest moves for one input, or for a stream of them.

mod batch;

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Instant;

use fewest_present::input::Input;
use fewest_present::replay::headline;
use fewest_present::t;
use fewest_present::text::{self, BAD, Draw, FAINT, GOOD, paint};
use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::Map;
use fewest_puzzles::{Puzzle, Route};

use crate::error::{Result, exit_code, unless_closed};
use crate::input::{self, PuzzleName};
use crate::progress::Progress;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(long, conflicts_with = "json", help = t!("help.solve.answer"))]
    answer: bool,
    #[arg(long, help = t!("help.solve.json"))]
    json: bool,
    #[arg(long, help = t!("help.solve.time"))]
    time: bool,
    #[arg(long, help = t!("help.solve.batch"))]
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
    let solved = Solved::of(&puzzle, args, &|share| progress.report(share));
    drop(progress);
    unless_closed(if args.answer || args.json {
        let mut out = BufWriter::new(io::stdout().lock());
        solved.write_line(&mut out, args).and_then(|()| out.flush())
    } else {
        writeln!(anstream::stdout(), "{}", for_people(&puzzle, &solved))
    })?;
    Ok(exit_code(solved.answer.is_some()))
}

fn for_people<P: Draw>(puzzle: &P, solved: &Solved<P>) -> String {
    let moves = || solved.route.iter().flatten();
    let paragraphs = [
        paint(if solved.answer.is_some() { GOOD } else { BAD }, headline::<P>(solved.answer)),
        indented(terminal::aligned(text::picture(puzzle, moves(), terminal::columns()))),
        indented(text::move_list(puzzle, moves())),
        solved.time_in_words().map(|time| paint(FAINT, time)).unwrap_or_default(),
    ];
    paragraphs.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn indented(lines: Vec<String>) -> String {
    textwrap::indent(&lines.join("\n"), "  ")
}

struct Solved<P: Puzzle> {
    answer: Option<usize>,
    /// Left out under `--answer`, which saves its time and memory.
    route: Option<Route<P::Move>>,
    /// Only under `--time`, since reading the clock would slow a batch.
    micros: Option<f64>,
}

impl<P: Puzzle> Solved<P> {
    fn of(puzzle: &P, args: &Args, progress: &(dyn Fn(f64) + Sync)) -> Self {
        let start = args.time.then(Instant::now);
        let (answer, route) = if args.answer {
            (puzzle.fewest_with_progress(progress), None)
        } else {
            let route = puzzle.solve_with_progress(progress);
            (route.as_ref().map(Route::len), route)
        };
        Self { answer, route, micros: start.map(|start| start.elapsed().as_secs_f64() * 1e6) }
    }

    fn time_in_words(&self) -> Option<String> {
        self.micros.map(|micros| t!("solve.time", micros = format!("{micros:.1}")))
    }

    /// Writes the number alone under `--answer`, and otherwise JSON.
    fn write_line(&self, out: &mut impl Write, args: &Args) -> io::Result<()> {
        if !args.answer {
            return self.write_json(out);
        }
        if let Some(time) = self.time_in_words() {
            writeln!(anstream::stderr(), "{time}")?;
        }
        match self.answer {
            Some(answer) => writeln!(out, "{answer}"),
            None => writeln!(out, "-1"),
        }
    }

    /// Written by hand and a move at a time, since the longest routes are gigabytes of text. No
    /// name of a move needs escaping.
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, r#"{{"puzzle":"{}","#, P::NAME)?;
        if let Some(route) = &self.route {
            let names = fmt::from_fn(|f| {
                for (index, step) in route.iter().enumerate() {
                    f.write_str(if index == 0 { "\"" } else { "\",\"" })?;
                    step.fmt(f)?;
                }
                f.write_str(if route.is_empty() { "" } else { "\"" })
            });
            write!(out, r#""answer":{},"moves":[{names}]"#, route.len())?;
        } else {
            write!(out, r#""answer":null,"moves":null"#)?;
        }
        if let Some(micros) = self.micros {
            write!(out, r#","micros":{micros:.3}"#)?;
        }
        writeln!(out, "}}")
    }
}
