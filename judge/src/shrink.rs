//! Makes a counterexample smaller, one cut at a time, while it still fails in the same way.

use std::time::Duration;

use crate::trial::LEAST_WAIT;
use crate::{Finding, Interrupted, Isolation, Stage, Suite, Tester, Trial, Verdict, suite};

/// No cut is tried after this long, or a quarter of it if the input is already one of the smallest.
const TIME: Duration = Duration::from_secs(4);
/// Small inputs drawn afresh, in case one of them fails too.
const RESTARTS: usize = 80;

/// What the shrinker needs of a puzzle.
pub trait Shrinkable: Suite {
    /// One way to make an input smaller.
    type Cut;

    /// The ways to make this input smaller, the largest cut first.
    fn cuts(&self) -> Vec<Self::Cut>;

    /// `None` if what is left is not legal.
    fn cut(&self, cut: &Self::Cut) -> Option<Self>;
}

/// Replaces the counterexample only with one that a new process has repeated.
pub async fn shrink<P: Shrinkable>(
    tester: &mut Tester<'_, P>,
    Finding { trial: failure, only_unusual, .. }: &mut Finding<P>,
) -> Result<(), Interrupted> {
    tester.monitor.show_stage(Stage::Shrinking);
    let time = if failure.input.scale() > P::SMALLEST { TIME } else { TIME / 4 };
    let wait = match failure.verdict() {
        Verdict::Slow => LEAST_WAIT,
        _ => time.min(failure.wait_for_similar()),
    };
    let end = tester.now() + time.min(tester.time_left() / 2);
    let mut shrinker = Shrinker { tester, wait, end, allows_unusual: None };
    let mut steps = Vec::from_iter(shrinker.restart(failure).await?);
    steps.extend(shrinker.descend(steps.first().unwrap_or(failure)).await?);
    // A warm runtime may overflow its stack sooner than a new one, so the last few steps may
    // have gone too far. Back off by halves.
    while let Some(smallest) = steps.pop() {
        let trial =
            tester.run(smallest.input, Isolation::NewProcess, tester.settings.time_limit).await?;
        if trial.fails_like(failure) {
            *only_unusual &= trial.input.is_unusual();
            *failure = trial;
            break;
        }
        steps.truncate(steps.len() / 2);
    }
    Ok(())
}

struct Shrinker<'a, 'b, P> {
    tester: &'a mut Tester<'b, P>,
    wait: Duration,
    end: Duration,
    /// Unknown until a cut first needs it.
    allows_unusual: Option<bool>,
}

impl<P: Shrinkable> Shrinker<'_, '_, P> {
    /// Cuts can get stuck on a large input when a quite different small one fails as well.
    async fn restart(&mut self, failure: &Trial<P>) -> Result<Option<Trial<P>>, Interrupted> {
        let (scale, mut rng) = (failure.input.scale(), self.tester.rng());
        let draws = if scale > P::SMALLEST { RESTARTS } else { 0 };
        let mut inputs: Vec<_> = (0..draws).map(|_| P::small(&mut rng)).collect();
        inputs.retain(|input| input.scale() < scale);
        inputs.sort_by_key(P::scale);
        let end = self.tester.now() + TIME / 4;
        for input in inputs {
            let trial = self.tester.run(input, Isolation::FreshState, self.wait).await?;
            if trial.fails_like(failure) {
                return Ok(Some(trial));
            } else if self.tester.now() >= end {
                break;
            }
        }
        Ok(None)
    }

    /// Ever smaller failures. No cut of the last one fails, unless time ran out.
    async fn descend(&mut self, failure: &Trial<P>) -> Result<Vec<Trial<P>>, Interrupted> {
        let (mut steps, mut input) = (Vec::new(), failure.input.clone());
        let mut cuts = input.cuts();
        let (mut next, mut untried) = (0, cuts.len());
        while untried > 0 && self.tester.now() < self.end {
            match self.try_cut(&input, &cuts[next % cuts.len()]).await? {
                Some(trial) if trial.fails_like(failure) => {
                    // The cuts before this one have just failed, and at the same scale they
                    // would most likely fail again, so they wait until last.
                    if trial.input.scale() < input.scale() {
                        next = 0;
                    }
                    input = trial.input.clone();
                    steps.push(trial);
                    cuts = input.cuts();
                    untried = cuts.len();
                }
                _ => (next, untried) = (next % cuts.len() + 1, untried - 1),
            }
        }
        Ok(steps)
    }

    async fn try_cut(&mut self, input: &P, cut: &P::Cut) -> Result<Option<Trial<P>>, Interrupted> {
        let Some(smaller) = input.cut(cut) else { return Ok(None) };
        if smaller.is_unusual() && !input.is_unusual() && !self.allows_unusual().await? {
            return Ok(None);
        }
        self.tester.run(smaller, Isolation::FreshState, self.wait).await.map(Some)
    }

    /// Whether a cut may make the input unusual. If the solution fails on such inputs anyway, the
    /// smaller counterexample would show another fault than the first.
    async fn allows_unusual(&mut self) -> Result<bool, Interrupted> {
        if self.allows_unusual.is_none() {
            let mut passes_all = true;
            for input in suite::unusual::<P>() {
                passes_all = passes_all
                    && !self.tester.run(input, Isolation::FreshState, self.wait).await?.failed();
            }
            self.allows_unusual = Some(passes_all);
        }
        Ok(self.allows_unusual == Some(true))
    }
}
