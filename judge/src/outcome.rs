//! What a check comes to: facts for the report, with no words yet.

use std::time::Duration;

use fewest_puzzles::{Puzzle, robot::Kind};

use crate::fault::{OUT_OF_BOUNDS, UNINITIALISED};
use crate::{Contest, Diagnosis, Evidence, Fault, Located, Trace, Trial, Verdict};

/// With no finding and no stop, the solution has passed.
pub struct Outcome<P: Puzzle> {
    pub coverage: Coverage,
    pub finding: Option<Finding<P>>,
    pub stop: Option<Stop>,
    /// The call that the user stopped, if it had been running for some time.
    pub unfinished: Option<Trial<P>>,
    /// The trace of an index out of bounds, if one was seen.
    pub out_of_bounds: Option<Trace>,
    /// The declaration of a local that an answer depended on before it was set, if one was seen.
    pub uninitialised: Option<Trace>,
}

/// Why the check ended before its work was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The user pressed Ctrl-C.
    Interrupted,
    OutOfTime,
}

/// What the search ran.
#[derive(Debug, Default)]
pub struct Coverage {
    pub families: Vec<Tally>,
    /// The highest right answer among them.
    pub longest: usize,
    pub slowest: Option<Timing>,
    /// Inputs that were not waited for, being no slower than others of their scale.
    pub given_up: usize,
    /// Each failure that no new process repeated.
    pub(crate) unrepeated: Vec<Repeats>,
    /// The most CPU time that one of the fixed largest inputs took.
    pub cpu_on_largest: Option<Duration>,
}

/// The kinds of input that the search runs. `docs/check.md` says what each exposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FamilyName {
    Fixed,
    Mistakes,
    Largest,
    OnePair,
    Mixed,
    Gaps,
    Slips,
    Winding,
    Corridors,
    Open,
}

/// How many inputs of one family were run, and their range of scales.
#[derive(Debug)]
pub struct Tally {
    pub family: FamilyName,
    pub cases: usize,
    pub smallest: usize,
    pub largest: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub scale: usize,
    pub cpu: Duration,
}

/// A failure, and all that is known of it.
pub struct Finding<P: Puzzle> {
    /// The counterexample, as it failed in a process of its own.
    pub trial: Trial<P>,
    /// How often it failed, if not always.
    pub repeats: Option<Repeats>,
    /// Every input that the search tried had passed, but for unusual ones.
    pub only_unusual: bool,
    /// For a solution that ran out of time or memory.
    pub growth: Option<Growth>,
    /// Set if the file's test code is the cause. There is then no diagnosis.
    pub leftover: Option<Leftover<P>>,
    pub diagnosis: Diagnosis<P>,
    pub located: Located<P>,
}

/// How often one input failed in new processes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeats {
    pub failures: usize,
    pub runs: usize,
}

/// What is known of a file whose own test code makes it fail.
pub struct Leftover<P> {
    /// The test code throws, exits or hangs, so `solution` is never called.
    pub fails_to_load: bool,
    /// How many inputs the copy without that code has run, and the one that it failed, if any.
    pub cases: usize,
    pub failure: Option<Trial<P>>,
}

/// A solution's times on inputs of one kind.
#[derive(Debug, Default)]
pub struct Growth {
    /// The kind of map, or `None` for the counterexample with fewer pairs.
    pub kind: Option<Kind>,
    pub timings: Vec<Timing>,
    /// The smaller inputs took no time to speak of, so size is not the cause.
    pub is_sudden: bool,
}

impl<P: Puzzle> Outcome<P> {
    /// Whether a model of a mistake gives every answer that the solution gave.
    pub fn has_known_mistake(&self) -> bool {
        let cause = self.finding.as_ref().and_then(|it| it.diagnosis.causes.first());
        cause.is_some_and(|it| matches!(it.evidence, Evidence::Model { unexplained: 0, .. }))
    }
}

impl<P: Puzzle> Default for Outcome<P> {
    fn default() -> Self {
        let (coverage, finding, stop, unfinished, out_of_bounds, uninitialised) =
            Default::default();
        Self { coverage, finding, stop, unfinished, out_of_bounds, uninitialised }
    }
}

impl<P: Puzzle> Outcome<P> {
    /// The id and the trace of each memory error that was seen.
    pub fn memory_errors(&self) -> impl Iterator<Item = (&'static str, &Trace)> {
        let all = [(UNINITIALISED, &self.uninitialised), (OUT_OF_BOUNDS, &self.out_of_bounds)];
        all.into_iter().filter_map(|(id, trace)| Some((id, trace.as_ref()?)))
    }

    /// Those that are not named as a cause.
    pub fn memory_warnings(&self) -> impl Iterator<Item = (&'static str, &Trace)> {
        let faults = || self.finding.iter().flat_map(|finding| finding.diagnosis.faults());
        self.memory_errors().filter(move |(id, _)| faults().all(|it| *it != Fault::Listed(id)))
    }

    /// The slowest input, if all passed and it needed over half of `time_limit`.
    pub fn near_limit(&self, time_limit: Duration) -> Option<Timing> {
        let has_passed = self.finding.is_none() && self.stop.is_none();
        self.coverage.slowest.filter(|slowest| has_passed && 2 * slowest.cpu > time_limit)
    }

    /// The failures that did not repeat. Beside one that did, they are not worth a warning.
    pub fn unrepeated(&self) -> &[Repeats] {
        if self.finding.is_none() { &self.coverage.unrepeated } else { &[] }
    }
}

impl Coverage {
    pub fn cases(&self) -> usize {
        self.families.iter().map(|tally| tally.cases).sum()
    }

    pub(crate) fn record<P: Contest>(&mut self, family: FamilyName, trial: &Trial<P>) {
        let timing @ Timing { scale, cpu } = Timing::of(trial);
        match self.families.iter_mut().find(|tally| tally.family == family) {
            Some(tally) => {
                tally.cases += 1;
                tally.smallest = tally.smallest.min(scale);
                tally.largest = tally.largest.max(scale);
            }
            None => self.families.push(Tally { family, cases: 1, smallest: scale, largest: scale }),
        }
        self.longest = self.longest.max(trial.expected);
        if self.slowest.is_none_or(|slowest| slowest.cpu < cpu) {
            self.slowest = Some(timing);
        }
    }
}

impl Timing {
    pub(crate) fn of<P: Contest>(trial: &Trial<P>) -> Self {
        Self { scale: trial.input.scale(), cpu: trial.run.busy_time() }
    }
}

impl<P: Contest> Finding<P> {
    pub(crate) fn new(trial: Trial<P>, repeats: Option<Repeats>) -> Self {
        let only_unusual = trial.input.is_unusual();
        let (diagnosis, located) = Default::default();
        Self { trial, repeats, only_unusual, growth: None, leftover: None, diagnosis, located }
    }

    /// Whether it timed out on one of the smallest inputs.
    pub fn never_finishes(&self) -> bool {
        self.trial.verdict() == Verdict::Slow && self.trial.input.scale() <= P::SMALLEST
    }

    /// Whether it was only seen to be slow, by degrees, on inputs that the site may not test.
    pub fn site_may_accept(&self) -> bool {
        self.trial.verdict() == Verdict::Slow
            && self.trial.input.scale() >= P::LARGE
            && self.growth.as_ref().is_some_and(|growth| !growth.is_sudden)
    }
}
