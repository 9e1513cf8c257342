//! A second build of a C++ solution. It aborts at an index outside an array or a container, and
//! each run of it chooses what the locals that are declared without a value start as.

use std::path::Path;
use std::time::Instant;

use fewest_flow::Refusal;
use fewest_judge::{Ending, Isolation, MemoryCheck, Place, Result, Trace};
use fewest_present::t;
use fewest_source::cpp::CPP;
use fewest_source::cpp::bounds::{may_take_end_pointer, reports_bad_index};
use fewest_source::cpp::locals::{Local, with_fills};
use fewest_source::protocol::{Reply, Request};

use super::compile::{Compiled, TRAP, linker, solution_command, supported_flags};
use super::program::{self, launch};
use crate::background::Background;
use crate::folder::Folder;
use crate::process::NO_LIMIT;
use crate::worker::{Lookup, Worker};

const PROGRAM: &str = if cfg!(windows) { "checked.exe" } else { "checked" };
/// The file's name is kept, since traces are read by it.
const FILLED_COPY: &str = "filled/solution.cpp";
/// GCC's check of built-in arrays, and Clang's.
const ARRAY_CHECKS: [&[&str]; 2] = [&["-fsanitize=bounds-strict"], &["-fsanitize=array-bounds"]];
/// A solution that answers by chance follows the fills through so many runs once in a million.
const CONFIRMING_RUNS: u32 = 20;

pub struct Checked {
    text: String,
    locals: Vec<Local>,
    pub build: Background,
    /// In case the file does not compile with its locals filled.
    unfilled: Option<Background>,
}

impl Checked {
    /// It will be compiled as the first build was.
    pub fn new(first: &Compiled, compiler: &Path, folder: &Folder) -> Result<Self, Refusal> {
        let (filled, locals) = with_fills(&first.text);
        folder.write(FILLED_COPY, &format!("{filled}\n"))?;
        let array_checks = supported_flags(&ARRAY_CHECKS, compiler, folder)?;
        let build = |copy| {
            let mut compile = solution_command(compiler, folder);
            // An optimiser would merge the checks of different lines.
            compile.args(["-O0", "-include", "checked.h"]).args(&array_checks);
            // A failed check calls the harness instead, since one trap cannot be told from another.
            compile.args(first.flags.iter().filter(|&&flag| flag != TRAP));
            compile.args(["-include", copy, "-c", "call.cpp", "-o", "checked.o"]);
            Background::new([compile, linker(compiler, folder, "checked.o", PROGRAM)])
        };
        Ok(Self {
            text: first.text.clone(),
            build: build(FILLED_COPY),
            unfilled: (!locals.is_empty()).then(|| build(CPP.temp_name)),
            locals,
        })
    }

    pub fn run(
        &mut self,
        input: &str,
        memory_limit_mb: u64,
        lookup: Lookup,
    ) -> Result<MemoryCheck> {
        let Lookup { folder, deadline } = lookup;
        if !self.is_built_by(deadline)? {
            return Ok(MemoryCheck::Unknown);
        }
        // So many of the locals start as ones, and the rest as zeros.
        let call = |ones: usize| {
            let mut launch = launch(PROGRAM, folder);
            launch.arguments = vec![ones.to_string().into()];
            let mut worker =
                Worker::start(&launch, folder, memory_limit_mb, Isolation::NewProcess)?;
            Ok(match worker.ask(Request::Call(input), NO_LIMIT, deadline)? {
                Reply::Ended(run) => (run.ending, worker.prints.text()),
                _ => (Ending::CutOff, String::new()),
            })
        };
        Ok(match call(0)? {
            (Ending::Crash { trace, .. }, prints) if reports_bad_index(&prints) => {
                self.out_of_bounds(program::places(&trace.text, PROGRAM, lookup), folder)
            }
            (zeros, _) => self.compare_fills(zeros, |ones| Ok(call(ones)?.0), folder)?,
        })
    }

    fn is_built_by(&mut self, deadline: Instant) -> Result<bool> {
        self.build.is_built_by(deadline)?;
        if let Some(unfilled) = self.unfilled.take_if(|_| self.build.has_failed) {
            (self.build, self.locals) = (unfilled, Vec::new());
        }
        self.build.is_built_by(deadline)
    }

    /// The checks also stop at `&v[v.size()]`, which touches nothing. Where the line is not
    /// known, any line may be the one.
    fn out_of_bounds(&self, places: Vec<Place>, folder: &Folder) -> MemoryCheck {
        let line = places.first().and_then(|place| self.text.lines().nth(place.line - 1));
        if may_take_end_pointer(line.unwrap_or(&self.text)) {
            return MemoryCheck::Unknown;
        }
        let text = folder.restore_name(&program::stack(&places, folder.temp_name));
        MemoryCheck::OutOfBounds(Trace { text, places })
    }

    /// Looks for a local that changes how the call ends, by starting as ones and not as `zeros`.
    fn compare_fills(
        &self,
        zeros: Ending,
        call: impl Fn(usize) -> Result<Ending>,
        folder: &Folder,
    ) -> Result<MemoryCheck> {
        let is_crash = |ending: &Ending| matches!(ending, Ending::Crash { .. });
        let is_answer = |ending: &Ending| {
            matches!(ending, Ending::Integer(_) | Ending::Other(_) | Ending::Nothing)
        };
        // The addresses in a crash's trace differ from run to run.
        let same = |one: &Ending, other: &Ending| one == other || is_crash(one) && is_crash(other);
        let nothing = if is_answer(&zeros) { MemoryCheck::Clean } else { MemoryCheck::Unknown };
        if self.locals.is_empty() || same(&call(self.locals.len())?, &zeros) {
            return Ok(nothing);
        }
        for (index, Local { name, place }) in self.locals.iter().enumerate() {
            // The first local that makes a difference on top of those before it.
            let ones = call(index + 1)?;
            if same(&ones, &zeros) {
                continue;
            }
            let endings = [zeros, ones];
            // The fills come in no regular order, which a clock or a counter could follow.
            for fill in (0..CONFIRMING_RUNS).map(|run| run.count_ones() as usize % 2) {
                let ending = call(index + fill)?;
                if !(is_answer(&ending) || is_crash(&ending)) || !same(&ending, &endings[fill]) {
                    return Ok(nothing);
                }
            }
            let places = vec![place.clone()];
            let stack = folder.restore_name(&program::stack(&places, folder.temp_name));
            let text = format!("{}\n{stack}", t!("runner.no_value", name));
            return Ok(MemoryCheck::Uninitialised { trace: Trace { text, places }, endings });
        }
        Ok(nothing)
    }
}
