//! Any program as a solution. It is started for each call, reads the case on its standard input,
//! and prints its answer last.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use fewest_flow::{Program, Refusal};
use fewest_judge::{Ending, Error, Isolation, Result, Run, TimeLimits};
use fewest_present::messages::printable;
use fewest_present::t;
use fewest_source::protocol::{self, Reply, Request};

use crate::ending::ending;
use crate::folder::unwritable;
use crate::process::{Process, Waited, deadline};
use crate::signals;

struct UserCommand {
    path: PathBuf,
    arguments: Vec<OsString>,
    memory_limit_mb: u64,
}

/// `words` are a program and its arguments.
pub fn find_command(words: &[OsString], memory_limit_mb: u64) -> Result<Box<dyn Program>, Refusal> {
    signals::install_handlers();
    let name = words.first().cloned().unwrap_or_default();
    let missing =
        |_| Refusal::Message(t!("runner.no_command", program = printable(name.display())));
    let path = which::which(&name).map_err(missing)?;
    Ok(Box::new(UserCommand { path, arguments: words[1..].to_vec(), memory_limit_mb }))
}

#[async_trait::async_trait(?Send)]
impl Program for UserCommand {
    async fn ask(
        &mut self,
        request: Request<'_>,
        isolation: Isolation,
        time: TimeLimits,
    ) -> Result<Reply> {
        let Request::Call(input) = request else { return Ok(Reply::Missing) };
        // A file, where a pipe would block us on a program that does not read.
        let mut stdin = tempfile::tempfile().map_err(unwritable)?;
        writeln!(stdin, "{input}").and_then(|()| stdin.rewind()).map_err(unwritable)?;
        let (stdout, stderr) =
            (io::pipe().map_err(Error::System)?, io::pipe().map_err(Error::System)?);
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(stdin).stdout(stdout.1).stderr(stderr.1);

        let mut process = Process::spawn(command, self.memory_limit_mb)?;
        let (stdout, stderr) = (process.listen(stdout.0)?, process.listen(stderr.0)?);
        let waited = process.wait(time.limit, deadline(time.cutoff))?;
        let (elapsed, cpu) =
            (process.stopwatch.elapsed(), process.stopwatch.cpu().max(process.total_cpu));
        process.stop();

        let (mut prints, errors) = (stdout.text(), stderr.text());
        let ending = match waited {
            Waited::Exited(status) if status.success() => take_answer(&mut prints),
            waited => ending(waited, &errors),
        };
        let prints =
            if isolation == Isolation::NewProcess { prints + &errors } else { String::new() };
        Ok(Reply::Ended(Run { ending, elapsed, cpu, prints }))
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
