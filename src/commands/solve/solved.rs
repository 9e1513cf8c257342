//! One solved input, and its line of output for scripts.

use std::io::{self, Write};
use std::time::Instant;

use fewest_present::t;
use fewest_puzzles::{Puzzle, Route};

use super::Args;

pub struct Solved<P: Puzzle> {
    pub answer: Option<usize>,
    /// Left out under `--answer`, which saves its time and memory.
    pub route: Option<Route<P::Move>>,
    micros: f64,
}

impl<P: Puzzle> Solved<P> {
    pub fn of(puzzle: &P, args: &Args, progress: &(dyn Fn(f64) + Sync)) -> Self {
        let start = Instant::now();
        let (answer, route) = if args.answer {
            (puzzle.fewest_with_progress(progress), None)
        } else {
            let route = puzzle.solve_with_progress(progress);
            (route.as_ref().map(Route::len), route)
        };
        Self { answer, route, micros: start.elapsed().as_secs_f64() * 1e6 }
    }

    pub fn time_in_words(&self) -> String {
        t!("solve.time", micros = format!("{:.1}", self.micros))
    }

    /// Writes the number alone under `--answer`, and otherwise JSON.
    pub fn write_line(&self, out: &mut impl Write, args: &Args) -> io::Result<()> {
        if !args.answer {
            return self.write_json(out, args.time);
        }
        if args.time {
            writeln!(anstream::stderr(), "{}", self.time_in_words())?;
        }
        match self.answer {
            Some(answer) => writeln!(out, "{answer}"),
            None => writeln!(out, "-1"),
        }
    }

    /// A move at a time, as the longest routes are gigabytes of text. No name needs escaping.
    fn write_json(&self, out: &mut impl Write, with_time: bool) -> io::Result<()> {
        write!(out, r#"{{"puzzle":"{}","#, P::NAME)?;
        if let Some(route) = &self.route {
            write!(out, r#""answer":{},"moves":["#, route.len())?;
            for (index, step) in route.iter().enumerate() {
                out.write_all(if index == 0 { b"\"" } else { b",\"" })?;
                write!(out, "{step}\"")?;
            }
            write!(out, "]")?;
        } else {
            write!(out, r#""answer":null,"moves":null"#)?;
        }
        if with_time {
            write!(out, r#","micros":{:.3}"#, self.micros)?;
        }
        writeln!(out, "}}")
    }
}
