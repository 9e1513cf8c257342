//! A second build of a C++ solution, which aborts at an index outside an array or a container.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use fewest_flow::Refusal;
use fewest_judge::{Bounds, Ending, Isolation, Place, Result, Trace};
use fewest_source::cpp::CPP;
use fewest_source::cpp::bounds::{may_take_end_pointer, tells_of_bad_index};
use fewest_source::protocol::{Reply, Request};

use super::compile::{Compiled, TRAP, solution_command, supported_flags};
use super::{launch, linker, trace};
use crate::folder::{Folder, TOOL_MEMORY_LIMIT_MB};
use crate::process::{NO_LIMIT, Process, Waited};
use crate::worker::{Lookup, Worker};

const PROGRAM: &str = if cfg!(windows) { "checked.exe" } else { "checked" };
/// GCC's check of built-in arrays, and Clang's.
const ARRAY_CHECKS: [&[&str]; 2] = [&["-fsanitize=bounds-strict"], &["-fsanitize=array-bounds"]];

/// Dropping it ends a build that is still running.
pub struct Checked {
    text: String,
    /// The step of the build that is running, or that has failed.
    step: Option<Process>,
    next_step: Option<Command>,
}

impl Checked {
    /// Starts compiling, with the `flags` that the first build needed, and does not wait.
    pub fn start(
        Compiled { text, flags, .. }: &Compiled,
        compiler: &Path,
        folder: &Folder,
    ) -> Result<Self, Refusal> {
        let mut compile = solution_command(compiler, folder);
        // An optimiser would merge the checks of different lines.
        compile.args(["-O0", "-include", "checked.h"]);
        compile.args(supported_flags(&ARRAY_CHECKS, compiler, folder)?);
        // A failed check calls the harness instead, since one trap cannot be told from another.
        compile.args(flags.iter().filter(|&&flag| flag != TRAP));
        compile.args(["-include", CPP.copy_name, "-c", "call.cpp", "-o", "checked.o"]);
        let next_step = Some(linker(compiler, folder, "checked.o", PROGRAM));
        Ok(Self { text: text.to_owned(), step: Some(spawn(compile)?), next_step })
    }

    pub fn run(
        &mut self,
        input: &str,
        folder: &Folder,
        memory_limit_mb: u64,
        deadline: Instant,
    ) -> Result<Bounds> {
        if !self.is_built_by(deadline)? {
            return Ok(Bounds::Unknown);
        }
        let launch = launch(PROGRAM, folder);
        let mut worker = Worker::start(&launch, folder, memory_limit_mb, Isolation::NewProcess)?;
        let Reply::Ended(run) = worker.ask(Request::Call(input), NO_LIMIT, deadline)? else {
            return Ok(Bounds::Unknown);
        };
        Ok(match run.ending {
            Ending::Integer(_) | Ending::Other(_) | Ending::Nothing => Bounds::Inside,
            Ending::Crash { trace, .. } if tells_of_bad_index(&worker.prints.text()) => self
                .outside(trace::places(&trace.text, PROGRAM, Lookup { folder, deadline }), folder),
            _ => Bounds::Unknown,
        })
    }

    /// A build that is not done by then goes on, for a later call.
    fn is_built_by(&mut self, deadline: Instant) -> Result<bool> {
        while let Some(step) = &mut self.step {
            match step.wait(NO_LIMIT, deadline)? {
                Waited::Exited(status) if status.success() => {
                    self.step = self.next_step.take().map(spawn).transpose()?;
                }
                Waited::CutOff => return Ok(false),
                _ => {
                    step.stop();
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// The checks also stop at `&v[v.size()]`, which touches nothing. Where the line is not
    /// known, any line may be the one.
    fn outside(&self, places: Vec<Place>, folder: &Folder) -> Bounds {
        let line = places.first().and_then(|place| self.text.lines().nth(place.line - 1));
        if may_take_end_pointer(line.unwrap_or(&self.text)) {
            return Bounds::Unknown;
        }
        let text = folder.restore_name(&trace::stack(&places, folder.copy_name));
        Bounds::Outside(Trace { text, places })
    }
}

fn spawn(mut tool: Command) -> Result<Process> {
    tool.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    Process::spawn(tool, TOOL_MEMORY_LIMIT_MB)
}
