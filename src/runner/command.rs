//! Any program as a solution. It is started for each call, reads the case on its standard input,
//! and prints its answer last.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use rust_i18n::t;

use super::folder::unwritable;
use super::process::{Outcome, Process, failure};
use super::{Prepared, Runner, Settings, ending};
use crate::call::{Call, Ending, Isolation, Run, Solution};
use crate::error::{Error, Result};
use crate::style::inert;

struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    memory_limit_mb: u64,
}

pub fn prepare(words: &[OsString], settings: Settings) -> Result<Prepared> {
    let name = words.first().cloned().unwrap_or_default();
    let path = which::which(&name)
        .map_err(|_| Error::message(t!("runner.no_command", program = inert(name.display()))))?;
    let arguments = words[1..].to_vec();
    let program = Program { path, arguments, memory_limit_mb: settings.memory_limit_mb };
    Ok(Prepared::Ready(Runner { solution: Box::new(program), language: None }))
}

impl Solution for Program {
    fn run(&mut self, call: &Call, isolation: Isolation, time_limit: Duration) -> Result<Run> {
        // A file, where a pipe would block us on a program that does not read.
        let mut stdin = tempfile::tempfile().map_err(unwritable)?;
        stdin
            .write_all(input(call).as_bytes())
            .and_then(|()| stdin.rewind())
            .map_err(unwritable)?;
        let (stdout, stderr) = (io::pipe().map_err(failure)?, io::pipe().map_err(failure)?);
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(stdin).stdout(stdout.1).stderr(stderr.1);

        let started = Instant::now();
        let mut process = Process::spawn(command, self.memory_limit_mb)?;
        let (stdout, stderr) = (process.listen(stdout.0)?, process.listen(stderr.0)?);
        let outcome = process.wait(time_limit)?;
        let elapsed = started.elapsed();

        let (mut prints, errors) = (stdout.text(), stderr.text());
        let ending = match outcome {
            Outcome::Exited(status) if status.success() => take_answer(&mut prints),
            Outcome::Exited(status) => ending::death(status, &errors),
            Outcome::Reply(text) => ending::other(&text),
            Outcome::Timeout => Ending::Timeout,
            Outcome::OutOfMemory => Ending::OutOfMemory,
            Outcome::Interrupted => Ending::Interrupted,
        };
        let alone = isolation == Isolation::NewProcess;
        Ok(Run { ending, elapsed, prints: if alone { prints + &errors } else { String::new() } })
    }
}

/// The side, the rows, and a line of integers if there are any.
fn input(call: &Call) -> String {
    let mut text = format!("{}\n", call.grid.len());
    for row in call.grid.iter().chain([&call.integers]).filter(|row| !row.is_empty()) {
        text += &row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
        text.push('\n');
    }
    text
}

/// Takes the last line that is not blank off the prints.
fn take_answer(prints: &mut String) -> Ending {
    let start = prints.trim_end().rfind('\n').map_or(0, |newline| newline + 1);
    match prints.split_off(start).trim_start_matches('\u{feff}').trim() {
        "" => Ending::Nothing,
        answer => ending::number(answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_is_the_side_the_rows_and_the_integers() {
        let mut call = Call { grid: vec![vec![1, 0], vec![0, 1]], integers: vec![] };
        assert_eq!(input(&call), "2\n1 0\n0 1\n");
        call.integers = vec![1, 0];
        assert_eq!(input(&call), "2\n1 0\n0 1\n1 0\n");
    }

    #[test]
    fn the_answer_is_the_last_line_that_is_not_blank() {
        let mut prints = "3\n 14 \n\n".to_owned();
        assert_eq!(take_answer(&mut prints), Ending::Integer(14));
        assert_eq!(prints, "3\n");
        assert_eq!(take_answer(&mut "\n".to_owned()), Ending::Nothing);
    }
}
