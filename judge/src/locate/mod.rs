//! Finds the faulty line, from logs of the solution's own search. A false place is worse than none.
//!
//! | Module | Finds |
//! |---|---|
//! | [`reading`], [`tree`] | Which numbers in a queue are cells, and from those the search that was made |
//! | [`slip`], [`blame`] | The first wrong step of that search, and the decision behind it |
//! | [`work`] | Where a slow solution's steps go |
//!
//! A log is used only if its run repeats the answer of a plain run. A test is blamed only if
//! reversing it in another run undoes the wrong step. All else is worded as it was seen.

mod blame;
mod location;
mod log;
pub mod reading;
pub mod slip;
pub mod tree;
pub mod work;

use std::rc::Rc;
use std::time::Duration;

use fewest_puzzles::{Cell, Puzzle};

use crate::tester::CopyUse;
use crate::{
    Cause, Diagnosable, Diagnosis, Evidence, Fault, Finding, Solution, Stage, Tester, TimeLimits,
    Timeable, Trial, Verdict,
};
pub use location::{Cleared, Located, Location, Reason, Scene};
pub use log::{Call, Change, Detail, Event, Events, Log, Recording, Site, SiteKind};
pub use reading::OFF_BOARD;

/// The steps of all runs together: about three seconds of Python. A count, so that results repeat.
const TOTAL_STEPS: usize = 5_000_000;
/// What a run costs apart from its steps, and how many times more a step costs if it is logged.
const RUN_COST: usize = 1_000;
const LOGGED_COST: usize = 4;
/// One run gets so many steps, which is enough for a search of a 40x40 map or of three pairs.
const RUN_STEPS: usize = 400_000;
/// How long the rewritten solution may take to be built.
const BUILD_TIME: Duration = Duration::from_secs(20);
/// For starting the runs, on top of their own time. On Windows each run of C++ is a new process.
const START_TIME: Duration = Duration::from_secs(15);
/// So many failing inputs are looked at: the counterexample, and then the smallest others.
const FAILURES: usize = 8;

/// What finding the line needs of a puzzle.
pub trait Locatable: Diagnosable + Timeable {
    /// A robot's state is its two cells and nothing else. A cursor is on one cell in many states.
    const IS_ROBOT: bool;

    /// An input on which wasted work shows, and that is still quick to record.
    fn medium() -> Self;

    /// The same input with the cursor or the robot on `cells`, if it can stand there.
    fn moved_to(&self, cells: &[Cell]) -> Option<Self>;

    /// The move that would lead to `cells` if nothing were in the way.
    fn move_towards(&self, cells: &[Cell]) -> Option<Self::Move>;

    /// Whether this cell has a wall or a card.
    fn is_taken(&self, cell: Cell) -> bool;

    /// The goal, if the puzzle is solved by getting to one cell.
    fn finish_cell(&self) -> Option<Cell>;

    /// The fewest moves onto `target` that change nothing else.
    fn moves_to(&self, target: Cell) -> Option<usize>;

    /// Looks for the line behind these wrong answers.
    fn locate(
        recorder: &mut Recorder<'_, '_, Self>,
        inputs: &Inputs<'_, Self>,
    ) -> impl Future<Output = Located<Self>>;

    /// Inputs that may turn a slip that the solution got away with into a wrong answer.
    fn after_slips(_: &mut Tester<'_, Self>) -> impl Future<Output = Vec<Self>> {
        async { Vec::new() }
    }
}

/// Trials whose plain runs are known, the smallest first.
pub struct Inputs<'a, P: Puzzle> {
    /// The counterexample is the first, whatever its size.
    pub failures: Vec<&'a Trial<P>>,
    pub passes: Vec<&'a Trial<P>>,
    pub diagnosis: &'a Diagnosis<P>,
}

/// Sets `finding.located`. If recording fails in any way, that stays empty.
pub async fn locate<P: Locatable>(
    tester: &mut Tester<'_, P>,
    finding: &mut Finding<P>,
    trials: &[Trial<P>],
) {
    tester.monitor.show_stage(Stage::Locating);
    let time = tester.settings.diagnosis;
    let Some(mut recorder) = Recorder::new(tester, time).await else { return };
    let counterexample = &finding.trial;
    if matches!(counterexample.verdict(), Verdict::Slow | Verdict::Memory) {
        let is_sudden = finding.growth.as_ref().is_some_and(|growth| growth.is_sudden);
        let input = is_sudden.then_some(&counterexample.input);
        finding.located.locations = work::find(&mut recorder, input).await.unwrap_or_default();
        // A time that explodes within a size or two leaves too few timings to show its growth.
        let repeats =
            finding.located.locations.iter().any(|it| matches!(it.reason, Reason::Repeats { .. }));
        let is_unnamed = finding.diagnosis.all().next().is_none() && !finding.never_finishes();
        if let Some((id, _)) = P::STEEP_GROWTH.filter(|_| repeats && is_unnamed) {
            finding
                .diagnosis
                .add(Cause { fault: Fault::Listed(id), evidence: Evidence::Repeats }, true);
        }
        return;
    }
    let is_other = |it: &&Trial<P>| {
        it.input != counterexample.input
            && (it.input.is_unusual() == counterexample.input.is_unusual()
                || !it.failed() && !it.input.is_unusual())
    };
    let mut others = Vec::from_iter(trials.iter().filter(is_other));
    others.sort_by_key(|trial| trial.input.scale());
    let (failures, passes): (Vec<_>, _) = others.into_iter().partition(|trial| trial.failed());
    let failures = [counterexample].into_iter().chain(failures).take(FAILURES).collect();
    let inputs = Inputs { failures, passes, diagnosis: &finding.diagnosis };
    finding.located = match finding.diagnosis.faults().any(|it| *it == Fault::PRINTED) {
        true => last_return(&mut recorder, counterexample).await.unwrap_or_default(),
        false => P::locate(&mut recorder, &inputs).await,
    };
    // A crash cuts a search short, so a move that is missing from its log may be no fault.
    let Located { locations, cleared } = &mut finding.located;
    let may_crash =
        |it: &Location<P>| it.reason == Reason::QueuesIllegal && !counterexample.overflowed();
    let is_sure = |it: &Location<P>| it.is_mended || may_crash(it);
    if counterexample.verdict() == Verdict::Crash && !locations.iter().any(is_sure) {
        (*locations, *cleared) = (Vec::new(), None);
    }
}

/// Where a solution that prints the right answer returns another.
async fn last_return<P: Locatable>(
    recorder: &mut Recorder<'_, '_, P>,
    trial: &Trial<P>,
) -> Option<Located<P>> {
    let site = recorder.repeat(trial, Detail::All).await?.events.last()?.site;
    let site = Some(&recorder.sites[site]).filter(|it| it.kind == SiteKind::Return)?;
    let found = Location::new(&site.place, Reason::OnlyPrints, &trial.input);
    Some(Located { locations: vec![found], cleared: None })
}

/// Makes recorded runs, within a budget of steps.
pub struct Recorder<'a, 'b, P> {
    pub sites: Rc<[Site]>,
    pub tester: &'a mut Tester<'b, P>,
    steps_left: usize,
    /// The solution's own time. It ends recording on a slow machine, or if the time goes where no
    /// hook is.
    time_left: Duration,
    /// By the monitor's clock.
    deadline: Duration,
}

impl<'a, 'b, P: Locatable> Recorder<'a, 'b, P> {
    /// `None` if the solution cannot be recorded.
    pub async fn new(tester: &'a mut Tester<'b, P>, time: Duration) -> Option<Self> {
        let deadline = tester.now() + BUILD_TIME.min(tester.time_left());
        let (sites, steps_left, time_left) = (Rc::from([]), TOTAL_STEPS, BUILD_TIME);
        let mut recorder = Self { sites, tester, steps_left, time_left, deadline };
        let (solution, limits) = recorder.solution()?;
        recorder.sites = solution.sites(limits).await?.into();
        recorder.time_left = time;
        recorder.deadline = recorder.tester.deadline.min(recorder.tester.now() + time + START_TIME);
        Some(recorder)
    }

    /// Test code would only add its own events, so the copy without it is used if it can be.
    fn solution(&mut self) -> Option<(&mut dyn Solution<P>, TimeLimits)> {
        let cutoff = self.deadline.checked_sub(self.tester.now()).filter(|_| self.can_run())?;
        let time = TimeLimits { limit: self.time_left.min(cutoff), cutoff };
        let solution = &mut *self.tester.solution;
        match solution.without_tests().is_some() && self.tester.copy_use != CopyUse::Never {
            true => Some((solution.without_tests()?, time)),
            false => Some((solution, time)),
        }
    }

    pub fn can_run(&self) -> bool {
        self.steps_left > 0 && !self.time_left.is_zero() && self.tester.now() < self.deadline
    }

    /// `None` once the budget is spent.
    pub async fn run(&mut self, input: &P, recording: &Recording) -> Option<Log> {
        let start = self.tester.now();
        let (solution, time) = self.solution()?;
        let log = solution.record(input, recording, time).await;
        let waited = self.tester.now().saturating_sub(start);
        let spent = log.as_ref().map_or(waited, |log| log.elapsed.min(waited));
        self.time_left = self.time_left.saturating_sub(spent);
        let log = log?;
        ::log::trace!("{} steps, {} events, {:?} left", log.steps, log.events.len(), time.limit);
        let cost = RUN_COST + log.steps + LOGGED_COST * log.events.len();
        self.steps_left = self.steps_left.saturating_sub(cost);
        log.events.iter().all(|event| event.site < self.sites.len()).then_some(log)
    }

    /// The whole log of a run with `changes`.
    pub async fn log(&mut self, input: &P, detail: Detail, changes: &[Change]) -> Option<Log> {
        self.run(input, &Recording { steps: 0..RUN_STEPS, detail, changes: changes.into() }).await
    }

    /// The log of a run that ends as the plain run of `trial` did.
    pub async fn repeat(&mut self, trial: &Trial<P>, detail: Detail) -> Option<Log> {
        let log = self.log(&trial.input, detail, &[]).await;
        log.filter(|log| !log.is_cut && log.answer == trial.integer())
    }

    /// The answer of a run with `changes`, which is cut off after so many `steps`.
    pub async fn answer(&mut self, input: &P, changes: &[Change], steps: usize) -> Option<i64> {
        let steps = steps..steps;
        self.run(input, &Recording { steps, changes: changes.into(), ..Default::default() })
            .await?
            .answer
    }
}
