//! A solution in a file: read, built and loaded once, then called through workers.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use fewest_judge::{Bounds, Ending, Error, Isolation, Result, Run};
use fewest_present::t;
use fewest_present::words::{cause, printable};
use fewest_source::Language;
use fewest_source::protocol::Reply;

use crate::builders::BUILDERS;
use crate::cpp::Checked;
use crate::folder::{Blamed, Folder};
use crate::process::deadline;
use crate::worker::{Launch, Lookup, Worker};
use crate::{Built, Callee, Limits, Prepared, Runner, Signature};

const SOURCE_LIMIT_MB: u64 = 1;
/// However short the time limit, a first import may have to come from a slow disk.
const LEAST_LOAD_TIME: Duration = Duration::from_secs(3);
/// How much longer, by the clock, a busy machine may take to start the runtime and load the file.
const LOAD_PATIENCE: Duration = Duration::from_secs(30);

struct Harnessed {
    /// They take turns at the calls that need only fresh state.
    idle: VecDeque<Worker>,
    checked: Option<Checked>,
    /// After the fields that hold processes, so that they end before it is removed.
    folder: Folder,
    launch: Launch,
    language: &'static Language,
    signature: Signature,
    limits: Limits,
}

pub fn prepare(path: &Path, signatures: &[Signature], limits: Limits) -> Result<Prepared> {
    let text = read(path)?;
    let language = path
        .extension()
        .and_then(|extension| Language::of(extension.to_str()?))
        .ok_or_else(|| Error(t!("runner.no_language", file = printable(path.display()))))?;
    let builder = BUILDERS.iter().find(|it| it.language == language).expect("each has a builder");
    let attempt = |text, blamed| {
        let folder = Folder::new(path, language, blamed)?;
        let Built { launch, checked } = (builder.build)(text, &folder, limits.memory_limit_mb)?;
        let signature = signatures[0];
        Harnessed { idle: VecDeque::new(), checked, folder, launch, language, signature, limits }
            .fit(signatures)
    };
    // The file is to blame only if a trivial one does better.
    attempt(&text, Blamed::File)
        .or_else(|error| attempt(builder.trivial, Blamed::Toolchain).and(Err(error)))
}

/// The text of a source file.
pub fn read(path: &Path) -> Result<String> {
    let file = printable(path.display());
    let mut bytes = Vec::new();
    let limit = SOURCE_LIMIT_MB << 20;
    File::open(path)
        .and_then(|source| source.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Error(t!("runner.unreadable", file = file, cause = cause(&error))))?;
    if bytes.len() as u64 > limit {
        return Err(Error(t!("runner.too_long", file = file, mb = SOURCE_LIMIT_MB)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

impl Harnessed {
    /// Loads the one build for each signature.
    fn fit(mut self, signatures: &[Signature]) -> Result<Prepared> {
        // The runtimes start side by side.
        let start = |&signature| self.start(signature, Isolation::NewProcess);
        let workers: Vec<_> = signatures.iter().map(start).collect::<Result<_>>()?;
        let (mut fitting, mut integers) = (Vec::new(), 0);
        for (&signature, worker) in signatures.iter().zip(workers) {
            match self.load(worker)? {
                Reply::Missing => return Ok(Prepared::Missing(self.no_solution(signatures))),
                Reply::Signature(taken) => integers = taken,
                // Too much memory is a verdict, which the first call will give.
                Reply::Ended(..) => fitting.push(signature),
            }
        }
        Ok(match fitting[..] {
            [] => Prepared::OtherSignature { integers },
            [signature] => {
                self.signature = signature;
                let language = Some(self.language);
                Prepared::Ready(Runner { callee: Box::new(self), language, signature })
            }
            _ => Prepared::Ambiguous,
        })
    }

    fn start(&self, signature: Signature, isolation: Isolation) -> Result<Worker> {
        Worker::start(&self.launch, &self.folder, signature, self.limits, isolation)
    }

    fn load(&self, mut worker: Worker) -> Result<Reply> {
        let limit = self.limits.time_limit.max(LEAST_LOAD_TIME);
        let file = self.folder.file_name();
        let cutoff = limit.saturating_add(LOAD_PATIENCE);
        let program = self.launch.program.as_os_str();
        let refusal = |problem, words: &str| self.folder.refusal(problem, program, words);
        match worker.ask(None, limit, deadline(cutoff))?.0 {
            Reply::Ended(Ending::Crash { trace, .. }, _) => {
                Err(refusal(t!("runner.no_load", file = file), &(worker.prints.text() + &trace)))
            }
            Reply::Ended(Ending::Timeout { .. }, _) => {
                let seconds = limit.as_secs_f64();
                Err(refusal(t!("runner.slow_load", file = file, seconds = seconds), ""))
            }
            Reply::Ended(Ending::CutOff, _) => {
                let seconds = cutoff.as_secs();
                Err(Error(t!("runner.busy_load", file = file, seconds = seconds)))
            }
            reply => Ok(reply),
        }
    }

    /// The reply, its CPU time, and for a new process its prints.
    fn ask(
        &mut self,
        input: &str,
        isolation: Isolation,
        limit: Duration,
        deadline: Instant,
    ) -> Result<(Reply, Duration, String)> {
        let alone = isolation == Isolation::NewProcess;
        let mut worker = match self.idle.pop_front_if(|_| !alone) {
            Some(worker) => worker,
            None => self.start(self.signature, isolation)?,
        };
        if !alone && self.idle.is_empty() && worker.takes_a_process_a_call() {
            // The next call's process starts while this one works.
            self.idle.push_back(self.start(self.signature, isolation)?);
        }
        let (reply, cpu) = worker.ask(Some(input), limit, deadline)?;
        let prints = if alone { worker.prints.text() } else { String::new() };
        if worker.is_reusable() {
            self.idle.push_back(worker);
        }
        Ok((reply, cpu, prints))
    }

    fn no_solution(&self, signatures: &[Signature]) -> Error {
        let lines = signatures.iter().map(|signature| self.language.signature(signature));
        let signature = Vec::from_iter(lines).join(&format!("\n{}\n  ", t!("runner.or")));
        let file = self.folder.file_name();
        Error(t!("runner.no_solution", file = file, signature = signature))
    }
}

impl Callee for Harnessed {
    fn run(
        &mut self,
        input: &str,
        isolation: Isolation,
        limit: Duration,
        deadline: Instant,
    ) -> Result<Run> {
        let (Reply::Ended(mut ending, elapsed), cpu, mut prints) =
            self.ask(input, isolation, limit, deadline)?
        else {
            return Err(self.no_solution(&[self.signature]));
        };
        if let Ending::Crash { trace, .. } | Ending::Timeout { trace } = &mut ending {
            let lookup = Lookup { folder: &self.folder, deadline };
            *trace = self.folder.restore_name(&(self.launch.trace)(trace, &mut prints, lookup));
        }
        Ok(Run { ending, elapsed, cpu, prints: self.folder.restore_name(&prints) })
    }

    fn bounds(&mut self, input: &str, deadline: Instant) -> Result<Bounds> {
        let Some(checked) = &mut self.checked else { return Ok(Bounds::Unknown) };
        checked.run(input, &self.folder, self.signature, self.limits, deadline)
    }
}
