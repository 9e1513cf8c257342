//! All that the solution has answered, and the time that is left for asking more.

use std::time::Duration;

use crate::{Interrupted, Isolation, Problem, Rng, Tester, Trial, Verdict, suite};

/// For one input, on top of twice the time that the counterexample took.
const PATIENCE: Duration = Duration::from_millis(500);
/// Small changes to the counterexample, where its fault is likeliest to show again.
const NEIGHBOURS: usize = 12;
/// Random inputs that give any other fault its chance to show.
const CONTROLS: usize = 50;

pub struct Answers<'a, 'b, P> {
    /// The counterexample is the first. No input is here twice, so none counts twice.
    pub trials: &'a mut Vec<Trial<P>>,
    tester: &'a mut Tester<'b, P>,
    spent: Duration,
}

impl<'a, 'b, P: Problem> Answers<'a, 'b, P> {
    pub fn new(
        tester: &'a mut Tester<'b, P>,
        failure: &Trial<P>,
        trials: &'a mut Vec<Trial<P>>,
    ) -> Self {
        let earlier = std::mem::replace(trials, vec![failure.clone()]);
        for trial in earlier {
            if trials.iter().all(|known| known.input != trial.input) {
                trials.push(trial);
            }
        }
        Self { trials, tester, spent: Duration::ZERO }
    }

    pub fn rng(&self) -> Rng {
        self.tester.rng()
    }

    /// Of the whole check.
    pub fn time_left(&self) -> Duration {
        self.tester.time_left()
    }

    /// Gathers answers that favour no suspect. It leaves a slow solution time for the rest.
    pub async fn survey(&mut self) -> Result<(), Interrupted> {
        let (failure, mut rng) = (self.trials[0].input.clone(), self.rng());
        let probes = suite::small::<P>();
        let controls = (0..CONTROLS).map(|_| P::small(&mut rng)).collect();
        let mut nearby = failure.twins();
        nearby.extend((0..NEIGHBOURS).filter_map(|_| failure.vary(&mut rng)));
        let whole = self.tester.settings.diagnosis;
        for (inputs, time) in [(probes, whole / 4), (controls, whole / 5), (nearby, whole / 8)] {
            let end = self.spent + time;
            for input in inputs {
                if self.spent < end {
                    self.ask(input).await?;
                }
            }
        }
        Ok(())
    }

    /// `None` if it took too long, which says nothing about a wrong answer.
    pub async fn ask(&mut self, input: P) -> Result<Option<Trial<P>>, Interrupted> {
        if let Some(known) = self.trials.iter().find(|trial| trial.input == input) {
            return Ok(Some(known.clone()));
        }
        let asked = self.tester.now();
        let trial = self.tester.run(input, Isolation::FreshState, self.patience()?).await?;
        let trial = self.count(trial, asked);
        self.trials.extend(trial.clone());
        Ok(trial)
    }

    /// Asks again in a new process, which also keeps the prints.
    pub async fn ask_alone(&mut self, input: P) -> Result<Option<Trial<P>>, Interrupted> {
        let asked = self.tester.now();
        let trial = self.tester.run(input, Isolation::NewProcess, self.patience()?).await?;
        Ok(self.count(trial, asked))
    }

    fn patience(&self) -> Result<Duration, Interrupted> {
        let whole = self.tester.settings.diagnosis;
        let left = whole.checked_sub(self.spent).filter(|left| !left.is_zero());
        Ok(left.ok_or(Interrupted::OutOfTime)?.min(PATIENCE + 2 * self.trials[0].run.elapsed))
    }

    fn count(&mut self, trial: Trial<P>, asked: Duration) -> Option<Trial<P>> {
        // A solution that ends its process makes each call start the runtime again.
        let crashed = trial.verdict() == Verdict::Crash;
        self.spent += if crashed { self.tester.now() - asked } else { trial.run.elapsed };
        (trial.verdict() != Verdict::Slow).then_some(trial)
    }
}
