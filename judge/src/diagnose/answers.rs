//! All that the solution has answered, and the time that is left for asking more.

use std::time::Duration;

use log::debug;

use crate::{Diagnosable, Interrupted, Isolation, Tester, Trial, Verdict, suite};

/// Small changes to the counterexample, where its fault is likeliest to show again. They are few,
/// so that they do not outweigh the other inputs.
const NEIGHBOURS: usize = 12;
/// Random inputs, enough to show nine times in ten a second fault that fails one input in twenty.
const RANDOM_INPUTS: usize = 50;

pub struct Answers<'a, 'b, P> {
    /// The counterexample is the first. No input is here twice, so none counts twice.
    pub trials: &'a mut Vec<Trial<P>>,
    pub tester: &'a mut Tester<'b, P>,
    /// The solution's own time so far.
    spent: Duration,
}

impl<'a, 'b, P: Diagnosable> Answers<'a, 'b, P> {
    pub fn new(
        tester: &'a mut Tester<'b, P>,
        counterexample: &Trial<P>,
        trials: &'a mut Vec<Trial<P>>,
    ) -> Self {
        debug!("counterexample {}", describe(counterexample));
        for trial in std::mem::replace(trials, vec![counterexample.clone()]) {
            if trials.iter().all(|known| known.input != trial.input) {
                trials.push(trial);
            }
        }
        Self { trials, tester, spent: Duration::ZERO }
    }

    /// Asks for inputs that were not chosen for any one mistake. Each sort has a share of the time,
    /// which leaves a slow solution over 40% of it for testing a theory.
    pub async fn ask_general_inputs(&mut self) -> Result<(), Interrupted> {
        let (failure, mut rng) = (self.trials[0].input.clone(), self.tester.rng());
        let fixed = suite::small::<P>();
        let random = (0..RANDOM_INPUTS).map(|_| P::small(&mut rng)).collect();
        let mut nearby = failure.symmetries();
        nearby.extend((0..NEIGHBOURS).filter_map(|_| failure.vary(&mut rng)));
        let whole = self.tester.settings.diagnosis;
        for (inputs, time) in [(fixed, whole / 4), (random, whole / 5), (nearby, whole / 8)] {
            let end = self.spent + time;
            for input in inputs {
                if self.spent < end {
                    self.ask(input, Isolation::FreshState).await?;
                }
            }
        }
        Ok(())
    }

    /// `None` if it took too long, which says nothing about a wrong answer. A new process is for
    /// repeating an input, to see its prints or to confirm it, so that answer is not kept.
    pub async fn ask(&mut self, input: P, how: Isolation) -> Result<Option<Trial<P>>, Interrupted> {
        let is_kept = how == Isolation::FreshState;
        if is_kept && let Some(known) = self.trials.iter().find(|trial| trial.input == input) {
            return Ok(Some(known.clone()));
        }
        let left = self.tester.settings.diagnosis.saturating_sub(self.spent);
        if left.is_zero() {
            return Err(Interrupted::OutOfTime);
        }
        let (start, limit) = (self.tester.now(), self.trials[0].wait_for_similar());
        let trial = self.tester.run(input, how, limit.min(left)).await?;
        debug!("asked {}", describe(&trial));
        // A solution that ends its process makes each call start the runtime again.
        let crashed = trial.verdict() == Verdict::Crash;
        self.spent += if crashed { self.tester.now() - start } else { trial.run.elapsed };
        let trial = (trial.verdict() != Verdict::Slow).then_some(trial);
        self.trials.extend(trial.clone().filter(|_| is_kept));
        Ok(trial)
    }
}

/// For the log.
pub fn describe<P: Diagnosable>(trial: &Trial<P>) -> String {
    let got = trial.got().unwrap_or_else(|| format!("no value ({:?})", trial.verdict()));
    format!("{}: expected {}, got {got}", trial.input.notation(), trial.expected)
}
