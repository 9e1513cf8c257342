//! Any program as a solution. It is started for each call, reads the case on its standard input,
//! and prints its answer last.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use fewest_judge::{Ending, Error, Isolation, Result, Run};
use fewest_present::t;
use fewest_present::words::printable;
use fewest_source::protocol;

use crate::folder::unwritable;
use crate::process::{Process, Waited, failure};
use crate::{Callee, Limits, Prepared, Runner, Signature, ending};

struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    memory_limit_mb: u64,
}

pub fn prepare(words: &[OsString], signature: Signature, limits: Limits) -> Result<Prepared> {
    let name = words.first().cloned().unwrap_or_default();
    let path = which::which(&name)
        .map_err(|_| Error(t!("runner.no_command", program = printable(name.display()))))?;
    let arguments = words[1..].to_vec();
    let program = Program { path, arguments, memory_limit_mb: limits.memory_limit_mb };
    Ok(Prepared::Ready(Runner { callee: Box::new(program), language: None, signature }))
}

impl Callee for Program {
    fn run(
        &mut self,
        input: &str,
        isolation: Isolation,
        limit: Duration,
        deadline: Instant,
    ) -> Result<Run> {
        // A file, where a pipe would block us on a program that does not read.
        let mut stdin = tempfile::tempfile().map_err(unwritable)?;
        writeln!(stdin, "{input}").and_then(|()| stdin.rewind()).map_err(unwritable)?;
        let (stdout, stderr) = (io::pipe().map_err(failure)?, io::pipe().map_err(failure)?);
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(stdin).stdout(stdout.1).stderr(stderr.1);

        let started = Instant::now();
        let mut process = Process::spawn(command, self.memory_limit_mb)?;
        let (stdout, stderr) = (process.listen(stdout.0)?, process.listen(stderr.0)?);
        let waited = process.wait(limit, deadline)?;
        let (elapsed, cpu) = (started.elapsed(), process.stopwatch.cpu().max(process.total_cpu));
        process.stop();

        let (mut prints, errors) = (stdout.text(), stderr.text());
        let ending = match waited {
            Waited::Exited(status) if status.success() => take_answer(&mut prints),
            Waited::Exited(status) => ending::death(status, &errors),
            Waited::Reply(text) => protocol::other(&text),
            Waited::Timeout => Ending::Timeout { trace: String::new() },
            Waited::CutOff => Ending::CutOff,
            Waited::OutOfMemory => Ending::OutOfMemory,
            Waited::Interrupted => Ending::Interrupted,
        };
        let alone = isolation == Isolation::NewProcess;
        Ok(Run {
            ending,
            elapsed,
            cpu,
            prints: if alone { prints + &errors } else { String::new() },
        })
    }
}

/// Takes the last line that is not blank off the prints.
fn take_answer(prints: &mut String) -> Ending {
    let start = prints.trim_end().rfind('\n').map_or(0, |newline| newline + 1);
    match prints.split_off(start).trim_start_matches('\u{feff}').trim() {
        "" => Ending::Nothing,
        answer => protocol::number(answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_last_line_that_is_not_blank() {
        let mut prints = "3\n 14 \n\n".to_owned();
        assert_eq!(take_answer(&mut prints), Ending::Integer(14));
        assert_eq!(prints, "3\n");
        assert_eq!(take_answer(&mut "\n".to_owned()), Ending::Nothing);
    }
}
