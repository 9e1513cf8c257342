//! What a check comes to: facts for the report, with no words yet.

use std::time::Duration;

use fewest_puzzles::Puzzle;

use super::{Contrast, Observations, Problem, Trial, Verdict};

pub struct Outcome<P: Puzzle> {
    pub coverage: Coverage,
    pub finding: Option<Finding<P>>,
    /// The user pressed Ctrl-C.
    pub interrupted: bool,
}

/// The inputs that the search ran to their end.
#[derive(Debug, Default)]
pub struct Coverage {
    pub families: Vec<Tally>,
    /// The highest right answer among them.
    pub longest: usize,
    pub slowest: Option<Timing>,
}

#[derive(Debug)]
pub struct Tally {
    pub family: &'static str,
    pub cases: usize,
    pub smallest: usize,
    pub largest: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub scale: usize,
    pub elapsed: Duration,
}

pub struct Finding<P: Puzzle> {
    /// The counterexample, as it failed in a process of its own.
    pub trial: Trial<P>,
    /// Every input that the search tried had passed, but for unusual ones.
    pub only_unusual: bool,
    /// For a solution that ran out of time or memory: its times on smaller inputs.
    pub growth: Vec<Timing>,
    pub diagnosis: Option<Diagnosis<P>>,
    /// What can be said when there is no diagnosis.
    pub observations: Option<Observations>,
}

pub struct Diagnosis<P: Puzzle> {
    pub id: &'static str,
    pub evidence: Evidence,
    pub contrast: Option<Contrast<P::Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// A solver with this mistake gives every one of the answers.
    Model { answers: usize, wrong: usize },
    /// It failed on inputs that provoke the mistake, and passed all the harmless ones.
    Experiment { failed: usize, provoking: usize, harmless: usize },
    /// Its time grows like this power of the scale.
    Growth { power: f64 },
}

impl Coverage {
    pub fn cases(&self) -> usize {
        self.families.iter().map(|tally| tally.cases).sum()
    }

    pub(super) fn record<P: Problem>(&mut self, family: &'static str, trial: &Trial<P>) {
        let timing @ Timing { scale, elapsed } = Timing::of(trial);
        match self.families.iter_mut().find(|tally| tally.family == family) {
            Some(tally) => {
                tally.cases += 1;
                tally.smallest = tally.smallest.min(scale);
                tally.largest = tally.largest.max(scale);
            }
            None => self.families.push(Tally { family, cases: 1, smallest: scale, largest: scale }),
        }
        self.longest = self.longest.max(trial.expected);
        if self.slowest.is_none_or(|slowest| slowest.elapsed < elapsed) {
            self.slowest = Some(timing);
        }
    }
}

impl Timing {
    pub(super) fn of<P: Problem>(trial: &Trial<P>) -> Self {
        Self { scale: trial.input.scale(), elapsed: trial.run.elapsed }
    }
}

impl<P: Problem> Finding<P> {
    pub(super) fn new(trial: Trial<P>) -> Self {
        let only_unusual = trial.input.is_unusual();
        Self { trial, only_unusual, growth: Vec::new(), diagnosis: None, observations: None }
    }

    /// Whether it timed out on one of the smallest inputs.
    pub fn never_finishes(&self) -> bool {
        self.trial.verdict() == Verdict::Slow && self.trial.input.scale() <= P::SMALLEST
    }
}
