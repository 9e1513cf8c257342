//! Says why a solution fails, from its answers alone. A false cause is worse than none.
//!
//! It gathers [`answers`] on about a hundred small inputs, rules out a constant answer, and then goes
//! down this list:
//!
//! | Step | Finds |
//! |---|---|
//! | [`theory`] | Up to three mistakes that give the same answers |
//! | [`verify`], [`support`] | Which of those also predict the answers to fresh inputs |
//! | [`direct`] | A mistake with no model, such as one constant, or an answer that is only printed |
//! | [`observe`] | What the failures have in common |
//!
//! The numbers of inputs are fixed, so a solution that is quick enough always gets the same
//! diagnosis. A slow one is diagnosed from the answers that there was time for.
//! `FEWEST_LOG=debug` shows each step.

mod answers;
mod direct;
mod observe;
mod picture;
mod support;
#[cfg(test)]
mod tests;
mod theory;
mod verify;

use fewest_puzzles::Puzzle;

use crate::Isolation::{FreshState, NewProcess};
use crate::{Cause, Diagnosable, Fault, Interrupted, Stage, Tester, Trial, suite};
use answers::Answers;
pub use observe::{Observation, OffBy};
pub use picture::Picture;
use verify::Verifier;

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

impl<P: Puzzle> Default for Diagnosis<P> {
    fn default() -> Self {
        let (causes, elsewhere, observations) = Default::default();
        Self { example: None, causes, elsewhere, picture: None, observations }
    }
}

impl<P: Puzzle> Diagnosis<P> {
    /// Causes and clues, with those that explain the counterexample first.
    pub fn all(&self) -> impl Iterator<Item = &Cause> {
        self.causes.iter().chain(&self.elsewhere)
    }

    /// The faults that it is sure of, with those that explain the counterexample first.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.all().filter(|cause| !cause.is_clue()).map(|cause| &cause.fault)
    }

    /// Whether a fault that it is sure of explains the counterexample.
    pub fn has_cause(&self) -> bool {
        self.causes.iter().any(|cause| !cause.is_clue())
    }

    pub(crate) fn add(&mut self, cause: Cause, explains_counterexample: bool) {
        if explains_counterexample { &mut self.causes } else { &mut self.elsewhere }.push(cause);
    }
}

/// Fills in `diagnosis`, and adds to `trials` what it asks. Unless the counterexample
/// `always_fails`, the failures are left to chance, and nothing is said of what they share.
pub async fn diagnose<P: Diagnosable>(
    tester: &mut Tester<'_, P>,
    counterexample: &Trial<P>,
    always_fails: bool,
    diagnosis: &mut Diagnosis<P>,
    trials: &mut Vec<Trial<P>>,
) -> Result<(), Interrupted> {
    tester.monitor.show_stage(Stage::Diagnosing);
    let mut answers = Answers::new(tester, counterexample, trials);
    diagnosis.example = in_time(failed_example(&mut answers).await)?;
    in_time(answers.ask_general_inputs().await)?;

    let constant = direct::constant(answers.trials);
    let mut model = P::Model::default();
    if constant.is_none() {
        let mistakes = P::mistakes();
        let mut verifier = Verifier::new(&mistakes, answers.tester.rng());
        in_time(verifier.run(&mut answers).await)?;
        if let Some(conclusion) = verifier.conclude(answers.trials) {
            (model, diagnosis.picture) = (conclusion.model, conclusion.picture);
            conclusion.causes.into_iter().for_each(|(it, explains)| diagnosis.add(it, explains));
        }
    }
    if diagnosis.causes.is_empty() {
        diagnosis.causes.extend(in_time(direct::printed(&mut answers).await)?.or(constant));
    }
    if let Some((cause, explains)) = in_time(direct::experiment(&mut answers, model).await)? {
        diagnosis.add(cause, explains);
    }
    for cause in diagnosis.all() {
        log::debug!("named {}", cause.fault);
    }
    if always_fails {
        if diagnosis.faults().next().is_none() {
            diagnosis.observations.extend(in_time(observe::relabelled(&mut answers).await)?);
        }
        diagnosis.observations.extend(observe::in_common(answers.trials));
        // Patterns in the failures of another fault would say nothing of the counterexample's.
        let is_pattern =
            |it: &Observation| !matches!(it, Observation::NoRoute | Observation::Tally { .. });
        diagnosis.observations.retain(|it| diagnosis.elsewhere.is_empty() || !is_pattern(it));
    }
    Ok(())
}

/// A step that runs out of time has found nothing. The next steps use the answers known by then.
fn in_time<T: Default>(result: Result<T, Interrupted>) -> Result<T, Interrupted> {
    match result {
        Err(Interrupted::OutOfTime) => Ok(T::default()),
        result => result,
    }
}

async fn failed_example<P: Diagnosable>(
    answers: &mut Answers<'_, '_, P>,
) -> Result<Option<(usize, Trial<P>)>, Interrupted> {
    for (input, number) in suite::official::<P>().zip(1..) {
        if input == answers.trials[0].input {
            return Ok(Some((number, answers.trials[0].clone())));
        } else if answers.ask(input.clone(), FreshState).await?.is_some_and(|it| it.failed()) {
            let trial = answers.ask(input, NewProcess).await?;
            return Ok(trial.filter(Trial::failed).map(|trial| (number, trial)));
        }
    }
    Ok(None)
}
