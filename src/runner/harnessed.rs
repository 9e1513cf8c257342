//! A solution in a file: read, built and loaded once, then called through workers.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use rust_i18n::t;

use super::folder::Folder;
use super::language::Launch;
use super::worker::{Reply, Worker};
use super::{Language, Prepared, Runner, Settings, cpp, ending};
use crate::call::{Call, Ending, Isolation, Run, Solution};
use crate::error::{Error, Result, cause};
use crate::style::inert;

const SOURCE_LIMIT_MB: u64 = 1;
/// However short the time limit, a first import may have to come from a slow disk.
const LEAST_LOAD_TIME: Duration = Duration::from_secs(3);

struct Harnessed {
    /// Waits for the next call that needs only fresh state. Ends before the folder is removed.
    idle: Option<Worker>,
    folder: Folder,
    launch: Launch,
    language: Language,
    settings: Settings,
}

pub fn prepare(path: &Path, settings: Settings) -> Result<Prepared> {
    let text = read(path)?;
    let language = Language::of(path)
        .ok_or_else(|| Error::message(t!("runner.no_language", file = inert(path.display()))))?;
    let folder = Folder::new(path, language)?;
    let launch = language.build(&text, &folder, settings.memory_limit_mb)?;
    Harnessed { idle: None, folder, launch, language, settings }.load()
}

fn read(path: &Path) -> Result<String> {
    let file = inert(path.display());
    let mut bytes = Vec::new();
    let limit = SOURCE_LIMIT_MB << 20;
    File::open(path).and_then(|source| source.take(limit + 1).read_to_end(&mut bytes)).map_err(
        |error| Error::message(t!("runner.unreadable", file = file, cause = cause(&error))),
    )?;
    if bytes.len() as u64 > limit {
        return Err(Error::message(t!("runner.too_long", file = file, mb = SOURCE_LIMIT_MB)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

impl Harnessed {
    fn load(mut self) -> Result<Prepared> {
        let limit = self.settings.time_limit.max(LEAST_LOAD_TIME);
        let file = self.folder.file_name();
        match self.ask(None, Isolation::NewProcess, limit)? {
            (Reply::Signature(integers), _) => return Ok(Prepared::OtherSignature { integers }),
            (Reply::Missing, _) => return Err(self.no_solution()),
            (Reply::Ended(Ending::Crash { trace, .. }, _), prints) => {
                let words = ending::abridged(&format!("{prints}{trace}"));
                let words = inert(self.folder.restore_name(&words));
                let problem = t!("runner.no_load", file = file);
                return Err(Error::message(format!("{problem}\n{words}")));
            }
            (Reply::Ended(Ending::Timeout, _), _) => {
                let seconds = limit.as_secs_f64();
                return Err(Error::message(t!("runner.slow_load", file = file, seconds = seconds)));
            }
            // Too much memory is a verdict, which the first call will give.
            (Reply::Ended(..), _) => {}
        }
        let language = Some(self.language);
        Ok(Prepared::Ready(Runner { solution: Box::new(self), language }))
    }

    /// The reply, and for a new process its prints.
    fn ask(
        &mut self,
        call: Option<&Call>,
        isolation: Isolation,
        limit: Duration,
    ) -> Result<(Reply, String)> {
        let alone = isolation == Isolation::NewProcess;
        let mut worker = match self.idle.take_if(|_| !alone) {
            Some(worker) => worker,
            None => Worker::start(&self.launch, &self.folder, self.settings, isolation)?,
        };
        if !alone && !self.launch.reusable {
            // The next call's process starts while this one works.
            self.idle = Some(Worker::start(&self.launch, &self.folder, self.settings, isolation)?);
        }
        let reply = worker.ask(call, limit)?;
        let prints = if alone { worker.prints.text() } else { String::new() };
        if worker.is_reusable() {
            self.idle = Some(worker);
        }
        Ok((reply, prints))
    }

    fn no_solution(&self) -> Error {
        let signature = self.language.signature(self.settings.integers);
        let file = self.folder.file_name();
        Error::message(t!("runner.no_solution", file = file, signature = signature))
    }
}

impl Solution for Harnessed {
    fn run(&mut self, call: &Call, isolation: Isolation, time_limit: Duration) -> Result<Run> {
        let (Reply::Ended(ending, elapsed), prints) =
            self.ask(Some(call), isolation, time_limit)?
        else {
            return Err(self.no_solution());
        };
        let ending = match ending {
            Ending::Crash { trace, stack_overflow } => {
                let trace = match self.language {
                    Language::Cpp => cpp::trace::explain(&trace, &self.folder),
                    _ => trace,
                };
                let trace = self.folder.restore_name(&ending::abridged(&trace));
                Ending::Crash { trace, stack_overflow }
            }
            ending => ending,
        };
        Ok(Run { ending, elapsed, prints: self.folder.restore_name(&prints) })
    }
}
