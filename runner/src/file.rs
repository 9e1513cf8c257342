//! A solution in a file: read and built once, then called through workers.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use fewest_flow::{Program, Refusal};
use fewest_judge::{Ending, Isolation, MemoryCheck, Result, Run, TimeLimits};
use fewest_present::messages::{io_cause, printable};
use fewest_present::t;
use fewest_source::protocol::{Reply, Request};
use fewest_source::{LANGUAGES, Language, MAX_BYTES, Source, decode};

use crate::folder::Folder;
use crate::process::deadline;
use crate::worker::{Lookup, Worker};
use crate::{Built, Recorded, Workers, cpp, jvm, scripts, signals, swift};

/// Builds a text in its folder, given the memory limit in MB.
type Builder = fn(&str, &Folder, u64) -> Result<Built, Refusal>;

/// For each of [`LANGUAGES`] in turn: its builder, and a solution that any working compiler builds.
const BUILDERS: [(Builder, &str); LANGUAGES.len()] = [
    (scripts::build_python, ""),
    (scripts::build_javascript, ""),
    (jvm::build_java, "class Solution { int solution(int[][] board) { return 0; } }"),
    (jvm::build_kotlin, "fun solution(board: Array<IntArray>) = 0"),
    (cpp::build, "#include <vector>\nint solution(std::vector<std::vector<int>>) { return 0; }"),
    (swift::build, "import Foundation\nfunc solution(_ board: [[Int]]) -> Int { return 0 }"),
];

/// From here on Ctrl-C is caught, so that `--watch` ends in the same way whatever the file holds.
pub fn read_text(path: &Path) -> Result<String, String> {
    signals::install_handlers();
    let (file, mut bytes) = (printable(path.display()), Vec::new());
    File::open(path)
        .and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| t!("input.unreadable", name = file, cause = io_cause(&error)))?;
    if bytes.len() > MAX_BYTES {
        return Err(t!("runner.too_long", file, mb = MAX_BYTES >> 20));
    }
    Ok(decode(&bytes).into())
}

/// The error is worded for the user.
pub fn read_source(path: &Path) -> Result<Source, String> {
    let text = read_text(path)?;
    let language = path.extension().and_then(|extension| Language::of(extension.to_str()?));
    let unknown = || t!("runner.no_language", file = printable(path.display()));
    Ok(Source::new(path.display().to_string(), language.ok_or_else(unknown)?, &text))
}

pub fn build(source: &Source, memory_limit_mb: u64) -> Result<Box<dyn Program>, Refusal> {
    signals::install_handlers();
    let language = source.language;
    let (builder, trivial) = BUILDERS[LANGUAGES.iter().take_while(|&&it| it != language).count()];
    let attempt = |name, text| {
        let folder = Folder::new(name, language)?;
        let built = builder(text, &folder, memory_limit_mb)?;
        Ok(BuiltFile { built, folder, memory_limit_mb, built_at: Instant::now() })
    };
    match attempt(&source.name, &source.text) {
        _ if signals::must_stop() => Err(Refusal::Interrupted),
        Ok(built) => Ok(Box::new(built)),
        // Unless one of its lines is known to be wrong, the file is to blame only if a trivial one
        // does better.
        Err(Refusal::DoesNotCompile(error)) if error.places.is_empty() => {
            match attempt(language.temp_name, trivial) {
                Err(Refusal::DoesNotCompile(trace)) => Err(Refusal::BrokenCompiler(trace)),
                _ => Err(Refusal::DoesNotCompile(error)),
            }
        }
        Err(error) => Err(error),
    }
}

struct BuiltFile {
    built_at: Instant,
    built: Built,
    /// After the fields that hold processes, so that they end before it is removed.
    folder: Folder,
    memory_limit_mb: u64,
}

impl BuiltFile {
    /// The other builds take turns, so that the search keeps a core.
    fn build_others(&mut self, at_once: bool) -> Result<()> {
        /// Most counterexamples are found by then, and a compiler would slow that down.
        const HEAD_START: Duration = Duration::from_millis(600);
        if !at_once && self.built_at.elapsed() < HEAD_START {
            return Ok(());
        }
        let Built { recorded, checked, .. } = &mut self.built;
        let is_busy = recorded.as_mut().map_or(Ok(false), |it| it.build.go_on())?;
        match checked {
            Some(checked) if at_once || !is_busy => checked.build.go_on().map(drop),
            _ => Ok(()),
        }
    }
}

#[async_trait::async_trait(?Send)]
impl Program for BuiltFile {
    async fn ask(
        &mut self,
        request: Request<'_>,
        isolation: Isolation,
        time: TimeLimits,
    ) -> Result<Reply> {
        let (is_shared, deadline) = (isolation == Isolation::FreshState, deadline(time.cutoff));
        if is_shared {
            self.build_others(matches!(request, Request::Sites))?;
        }
        let Workers { launch, idle } = match (request, &mut self.built.recorded) {
            (Request::Sites, Some(Recorded { sites, build, .. })) => {
                let is_built = !sites.is_empty() && build.is_built_by(deadline)?;
                return Ok(if is_built { Reply::Sites(sites.clone()) } else { Reply::Missing });
            }
            (Request::Record(..), Some(recorded)) => &mut recorded.workers,
            _ => &mut self.built.workers,
        };
        let start = || Worker::start(launch, &self.folder, self.memory_limit_mb, isolation);
        let mut worker = idle.pop_front_if(|_| is_shared).map_or_else(start, Ok)?;
        if is_shared && idle.is_empty() && worker.takes_a_process_a_call() {
            // The next call's process starts while this one works.
            idle.push_back(start()?);
        }
        let mut reply = worker.ask(request, time.limit, deadline)?;
        let mut prints = if is_shared { String::new() } else { worker.prints.text() };
        if worker.is_reusable() {
            idle.push_back(worker);
        }
        if let Reply::Ended(Run { ending: Ending::Crash { trace, .. }, .. })
        | Reply::Ended(Run { ending: Ending::Timeout { trace }, .. })
        | Reply::Syntax(trace)
        | Reply::FailsOnlyHere(_, trace) = &mut reply
        {
            (launch.read_trace)(trace, &mut prints, Lookup { folder: &self.folder, deadline });
            trace.text = self.folder.restore_name(&trace.text);
        }
        if let Reply::Ended(run) = &mut reply {
            run.prints = self.folder.restore_name(&prints);
        }
        Ok(reply)
    }

    fn build_notes(&self) -> &[String] {
        &self.built.notes
    }

    fn has_other_builds(&self) -> bool {
        self.built.recorded.is_some()
    }

    async fn check_memory(&mut self, input: &str, cutoff: Duration) -> Result<MemoryCheck> {
        let Some(checked) = &mut self.built.checked else { return Ok(MemoryCheck::Unknown) };
        checked.run(
            input,
            self.memory_limit_mb,
            Lookup { folder: &self.folder, deadline: deadline(cutoff) },
        )
    }
}
