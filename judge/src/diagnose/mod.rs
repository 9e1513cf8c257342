//! Says why a solution fails, from its answers alone. A false lead is worse than none.
//!
//! It gathers answers on small inputs that favour no suspect, and then goes down this list:
//!
//! | Step | Finds |
//! |---|---|
//! | [`theory`], [`inquiry`] | Up to three mistakes that give the same answers |
//! | [`plain`] | A mistake with no model, such as one constant, or an answer that is only printed |
//! | [`seen`] | With no lead, what the failures have in common |
//!
//! The numbers of inputs are fixed, so a solution that is quick enough always gets the same
//! diagnosis. A slow one is diagnosed from the answers that there was time for.

mod answers;
mod inquiry;
mod picture;
mod plain;
mod seen;
mod theory;

use fewest_puzzles::Puzzle;

use crate::suite::OFFICIAL;
use crate::{Fault, Finding, Interrupted, Problem, Stage, Tester, Trial};
use answers::Answers;
use inquiry::Inquiry;
pub use picture::Picture;
pub use seen::{Excess, Observation};

pub struct Diagnosis<P: Puzzle> {
    /// An official example that fails, and its number from 1.
    pub example: Option<(usize, Trial<P>)>,
    /// The faults that explain the counterexample. The one to fix first is at the front.
    pub causes: Vec<Cause>,
    /// The faults that other inputs show, and that do not explain the counterexample.
    pub elsewhere: Vec<Cause>,
    /// Of the first of those faults that has a model.
    pub picture: Option<Picture<P>>,
    pub observations: Vec<Observation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub fault: Fault,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// The model with all the leads gives every answer, but for some `unexplained` wrong ones.
    Model { answers: usize, wrong: usize, unexplained: usize },
    /// The model gives the same answer wherever this mistake matters, but many others remain.
    /// That is a clue, and no cause.
    Clue { matches: usize, unexplained: usize },
    /// It failed on inputs that provoke the mistake, and passed all the harmless ones.
    Experiment { failed: usize, provoking: usize, harmless: usize },
    /// It was so on each of these inputs.
    Every { inputs: usize },
    /// Its time grows faster than the input does. The times are too noisy to name a power.
    Growth,
}

impl<P: Puzzle> Default for Diagnosis<P> {
    fn default() -> Self {
        Self {
            example: None,
            causes: Vec::new(),
            elsewhere: Vec::new(),
            picture: None,
            observations: Vec::new(),
        }
    }
}

impl Cause {
    pub fn is_clue(&self) -> bool {
        matches!(self.evidence, Evidence::Clue { .. })
    }
}

impl<P: Puzzle> Diagnosis<P> {
    /// The faults that it is sure of, with those that explain the counterexample first.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        let all = self.causes.iter().chain(&self.elsewhere);
        all.filter(|cause| !cause.is_clue()).map(|cause| &cause.fault)
    }

    /// Whether a fault that it is sure of explains the counterexample.
    pub fn has_cause(&self) -> bool {
        self.causes.iter().any(|cause| !cause.is_clue())
    }

    pub(crate) fn add(&mut self, cause: Cause, explains_counterexample: bool) {
        if explains_counterexample { &mut self.causes } else { &mut self.elsewhere }.push(cause);
    }
}

/// Adds to `trials` what it asks.
pub async fn diagnose<P: Problem>(
    tester: &mut Tester<'_, P>,
    finding: &mut Finding<P>,
    trials: &mut Vec<Trial<P>>,
) -> Result<(), Interrupted> {
    tester.monitor.show(Stage::Diagnosing);
    let Finding { trial: failure, diagnosis, .. } = finding;
    let mut answers = Answers::new(tester, failure, trials);
    diagnosis.example = in_time(failed_example(&mut answers).await)?.flatten();
    in_time(answers.survey().await)?;

    let constant = plain::constant(answers.trials);
    let mut model = P::Model::default();
    if constant.is_none() {
        let mut inquiry = Inquiry::new(answers.rng());
        in_time(inquiry.pursue(&mut answers).await)?;
        model = inquiry.conclude(answers.trials, diagnosis);
    }
    if diagnosis.causes.is_empty() {
        let printed = in_time(plain::printed(&mut answers).await)?.flatten();
        diagnosis.causes.extend(printed.or(constant));
    }
    if let Some((cause, explains)) =
        in_time(plain::experiment(&mut answers, model).await)?.flatten()
    {
        diagnosis.add(cause, explains);
    }
    if finding.repeats.is_none() {
        if diagnosis.faults().next().is_none() {
            let relabelled = in_time(seen::relabelled(&mut answers).await)?.flatten();
            diagnosis.observations.extend(relabelled);
        }
        diagnosis.observations.extend(seen::in_common(answers.trials));
        // Patterns in the failures of another fault would say nothing of the counterexample's.
        let is_pattern =
            |it: &Observation| !matches!(it, Observation::NoRoute | Observation::Tally { .. });
        diagnosis.observations.retain(|it| diagnosis.elsewhere.is_empty() || !is_pattern(it));
    }
    Ok(())
}

/// The end of the time ends one step, and what is known by then still counts.
fn in_time<T>(result: Result<T, Interrupted>) -> Result<Option<T>, Interrupted> {
    match result {
        Err(Interrupted::OutOfTime) => Ok(None),
        result => result.map(Some),
    }
}

async fn failed_example<P: Problem>(
    answers: &mut Answers<'_, '_, P>,
) -> Result<Option<(usize, Trial<P>)>, Interrupted> {
    for (case, number) in P::suite().iter().filter(|case| case.notes == [OFFICIAL]).zip(1..) {
        if case.input == answers.trials[0].input {
            return Ok(Some((number, answers.trials[0].clone())));
        } else if answers.ask(case.input.clone()).await?.is_some_and(|trial| trial.failed()) {
            let trial = answers.ask_alone(case.input.clone()).await?;
            return Ok(trial.filter(Trial::failed).map(|trial| (number, trial)));
        }
    }
    Ok(None)
}
