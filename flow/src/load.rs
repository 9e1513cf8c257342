//! From a file to something that the judge can call: builds it, loads it as the site does, and
//! tells its puzzle from its signature.

use std::time::Duration;

use fewest_judge::{
    Ending, Error, Isolation, Log, MemoryCheck, Recording, Result, Run, Site, Solution, TimeLimits,
    Trace,
};
use fewest_present::input::{Format, Input};
use fewest_source::protocol::{Difference, Reply, Request};
use fewest_source::{Source, TestCode, definitions};

use crate::{Host, Program, PuzzleName, Refusal, Task};

/// However short the time limit, a first import may have to come from a slow disk.
const LEAST_LOAD_TIME: Duration = Duration::from_secs(3);
/// How much longer, by the clock, a busy machine or an old phone may take to start the runtime.
const START_TIME: Duration = Duration::from_secs(110);

pub struct Loaded<'a> {
    pub puzzle: PuzzleName,
    pub solution: ProgramSolution<'a>,
    /// What the top level of the file took.
    pub load_time: Duration,
    /// How loading ended, if the file's test code keeps it from loading.
    pub failure: Option<Run>,
}

pub async fn load<'a>(
    host: &'a impl Host,
    task: &Task<'_>,
    test_code: Option<&TestCode>,
) -> Result<Loaded<'a>, Refusal> {
    let Some(source) = task.source else {
        let (puzzle, solution) =
            (task.puzzles()[0], ProgramSolution::new(host.build(None).await?, false));
        return Ok(Loaded { puzzle, solution, load_time: Duration::ZERO, failure: None });
    };
    if !source.mentions_solution() {
        return Err(Refusal::NoSolution);
    }
    let limit = task.settings.time_limit.max(LEAST_LOAD_TIME);
    let time = TimeLimits { limit, cutoff: limit + START_TIME };
    let (mut solution, reply) = build_and_load(host, source, time).await?;
    let mut copy_takes = None;
    if let (Some(test_code), Reply::Loaded { .. } | Reply::Ended(_)) = (test_code, &reply) {
        // A copy that does not build or load is only left unused.
        match build_and_load(host, &test_code.copy, time).await {
            Ok((copy, Reply::Loaded { takes, .. })) => {
                (solution.copy, copy_takes) = (Some(Box::new(copy)), Some(takes));
            }
            Ok((_, Reply::Missing)) if matches!(reply, Reply::Ended(_)) => {
                return Err(Refusal::NoSolution);
            }
            _ => {}
        }
    }
    let (takes, load_time, failure) = match (reply, copy_takes) {
        (Reply::Loaded { takes, elapsed }, _) => (takes, elapsed, None),
        (Reply::Missing, _) => return Err(Refusal::NoSolution),
        (Reply::Syntax(trace), _) => return Err(Refusal::DoesNotCompile(trace)),
        (Reply::FailsOnlyHere(how, trace), _) => return Err(Refusal::FailsOnlyHere(how, trace)),
        (other @ (Reply::Sites(_) | Reply::Log(_)), _) => {
            return Err(Error::Garbled(format!("{other:?}")).into());
        }
        (Reply::Ended(run), copy_takes) => match (&run.ending, copy_takes) {
            (Ending::Interrupted, _) => return Err(Refusal::Interrupted),
            (Ending::CutOff, _) => return Err(Refusal::BusyMachine(time.cutoff)),
            (_, Some(takes)) => (takes, run.elapsed, Some(run)),
            (Ending::Timeout { trace }, _) => return Err(Refusal::SlowLoad(limit, trace.clone())),
            (Ending::Crash { trace, .. }, _) => {
                let trace = Trace { text: run.prints + &trace.text, places: trace.places.clone() };
                return Err(Refusal::CrashesOnLoad(trace));
            }
            // Too much memory is a verdict, which the first call will give.
            _ => {
                let declared = definitions(&source.text).first().and_then(|it| it.integers());
                (Vec::from_iter(declared), run.elapsed, None)
            }
        },
    };
    let taken = Vec::from_iter(takes.into_iter().filter_map(PuzzleName::taking));
    let fitting = Vec::from_iter(task.puzzles().into_iter().filter(|it| taken.contains(it)));
    match fitting[..] {
        [] => Err(Refusal::OtherSignature(taken.first().copied())),
        [puzzle] => Ok(Loaded { puzzle, solution, load_time, failure }),
        _ => Err(Refusal::EitherPuzzle),
    }
}

pub async fn build_and_load<'a>(
    host: &'a impl Host,
    source: &Source,
    time: TimeLimits,
) -> Result<(ProgramSolution<'a>, Reply), Refusal> {
    let mut program = host.build(Some(source)).await?;
    let reply = program.ask(Request::Load, Isolation::NewProcess, time).await?;
    Ok((ProgramSolution::new(program, source.language.is_recordable), reply))
}

/// A [`Program`] as the judge's [`Solution`].
pub struct ProgramSolution<'a> {
    pub program: Box<dyn Program + 'a>,
    is_recordable: bool,
    /// The same file without its test code.
    copy: Option<Box<ProgramSolution<'a>>>,
    /// The call that ended the check by failing as it may not on the site, with its input as JSON.
    /// The judge is told only that it was cut off.
    pub fails_only_here: Option<(Difference, Trace, String)>,
}

impl<'a> ProgramSolution<'a> {
    fn new(program: Box<dyn Program + 'a>, is_recordable: bool) -> Self {
        Self { program, is_recordable, copy: None, fails_only_here: None }
    }
}

#[async_trait::async_trait(?Send)]
impl<P: Input> Solution<P> for ProgramSolution<'_> {
    async fn run(&mut self, input: &P, isolation: Isolation, time: TimeLimits) -> Result<Run> {
        let request = Format::Stdin.text(input);
        let ending = match self.program.ask(Request::Call(&request), isolation, time).await? {
            Reply::Ended(run) => return Ok(run),
            // As if it had not been waited for: the search comes back to it last, and shrinking
            // and the diagnosis pass over it. So it hides no real fault.
            Reply::FailsOnlyHere(..) if isolation == Isolation::FreshState => {
                Ending::Timeout { trace: Trace::default() }
            }
            Reply::FailsOnlyHere(how, trace) => {
                self.fails_only_here = Some((how, trace, Format::Json.text(input)));
                Ending::CutOff
            }
            other => return Err(Error::Garbled(format!("{other:?}"))),
        };
        Ok(Run::new(ending, Duration::ZERO))
    }

    async fn check_memory(&mut self, input: &P, cutoff: Duration) -> Result<MemoryCheck> {
        self.program.check_memory(&Format::Stdin.text(input), cutoff).await
    }

    async fn sites(&mut self, time: TimeLimits) -> Option<Vec<Site>> {
        let program = self.is_recordable.then_some(&mut self.program)?;
        match program.ask(Request::Sites, Isolation::FreshState, time).await {
            Ok(Reply::Sites(sites)) => Some(sites),
            _ => None,
        }
    }

    async fn record(&mut self, input: &P, recording: &Recording, time: TimeLimits) -> Option<Log> {
        let request = Request::Record(recording, &Format::Stdin.text(input));
        match self.program.ask(request, Isolation::FreshState, time).await {
            Ok(Reply::Log(log)) => Some(log),
            _ => None,
        }
    }

    fn without_tests(&mut self) -> Option<&mut dyn Solution<P>> {
        Some(&mut **self.copy.as_mut()?)
    }
}
