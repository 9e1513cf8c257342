//! Makes a counterexample smaller, one cut at a time, while it still fails in the same way.

use std::time::Duration;

use super::{Cases, Examiner, Halting, Judged, Stage, Trial, Verdict};

/// No cut is tried after this long.
const TIME: Duration = Duration::from_secs(4);
/// A smaller input gets this long, on top of twice the time that the counterexample took.
const PATIENCE: Duration = Duration::from_millis(500);
/// Small inputs drawn afresh, in case one of them fails too.
const LEAPS: usize = 80;
/// So many inputs show whether a solution copes with gaps in the labels.
const GAP_PROBES: usize = 6;

pub trait Shrink: Cases {
    type Cut;

    /// The ways to make this input smaller, the boldest first.
    fn cuts(&self) -> Vec<Self::Cut>;

    /// `None` if what is left is not a contest input.
    fn cut(&self, cut: &Self::Cut) -> Option<Self>;
}

/// Replaces `failure` only with one that a new process has repeated.
pub fn shrink<P: Judged>(examiner: &mut Examiner, failure: &mut Trial<P>) -> Halting<()> {
    examiner.watch.show(Stage::Shrinking);
    let patience = match failure.verdict() {
        Verdict::Slow => PATIENCE,
        _ => PATIENCE + 2 * failure.run.elapsed,
    };
    let end = examiner.now() + TIME.min(examiner.time_left() / 2);
    let mut shrinker = Shrinker { examiner, patience, end, allows_gaps: None };
    let mut steps = Vec::from_iter(shrinker.leap(failure)?);
    steps.extend(shrinker.descend(steps.first().unwrap_or(failure))?);
    // A warm runtime may overflow its stack sooner than a new one, so the last few steps may
    // have gone too far. Back off by halves.
    while let Some(smallest) = steps.pop() {
        let trial = examiner.confirm(smallest)?;
        if trial.fails_like(failure) {
            *failure = trial;
            break;
        }
        steps.truncate(steps.len() / 2);
    }
    Ok(())
}

struct Shrinker<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    patience: Duration,
    end: Duration,
    allows_gaps: Option<bool>,
}

impl Shrinker<'_, '_> {
    /// Cuts can get stuck on a large input when a quite different small one fails as well.
    fn leap<P: Judged>(&mut self, failure: &Trial<P>) -> Halting<Option<Trial<P>>> {
        let (scale, mut rng) = (failure.input.scale(), self.examiner.rng());
        let draws = if scale > P::SMALLEST { LEAPS } else { 0 };
        let mut inputs: Vec<_> = (0..draws).map(|_| P::fragile(&mut rng)).collect();
        inputs.retain(|input| input.scale() < scale);
        inputs.sort_by_key(P::scale);
        let end = self.examiner.now() + TIME / 4;
        for input in inputs {
            let trial = self.examiner.ask(input, self.patience)?;
            if trial.fails_like(failure) {
                return Ok(Some(trial));
            } else if self.examiner.now() >= end {
                break;
            }
        }
        Ok(None)
    }

    /// Ever smaller failures. No cut of the last one fails, unless time ran out.
    fn descend<P: Shrink>(&mut self, failure: &Trial<P>) -> Halting<Vec<Trial<P>>> {
        let (mut steps, mut input) = (Vec::new(), failure.input.clone());
        let mut cuts = input.cuts();
        let (mut next, mut untried) = (0, cuts.len());
        while untried > 0 && self.examiner.now() < self.end {
            match self.try_cut(&input, &cuts[next % cuts.len()])? {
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

    fn try_cut<P: Shrink>(&mut self, input: &P, cut: &P::Cut) -> Halting<Option<Trial<P>>> {
        let Some(smaller) = input.cut(cut) else { return Ok(None) };
        if smaller.has_gaps() && !input.has_gaps() && !self.allows_gaps::<P>()? {
            return Ok(None);
        }
        self.examiner.ask(smaller, self.patience).map(Some)
    }

    /// A solution that also fails on gaps would have its first fault swapped for that one.
    fn allows_gaps<P: Shrink>(&mut self) -> Halting<bool> {
        if self.allows_gaps.is_none() {
            let probes = P::gapped(self.examiner.rng()).into_iter().flat_map(|gaps| gaps.inputs);
            let mut copes = true;
            for probe in probes.take(GAP_PROBES) {
                copes = copes && !self.examiner.ask(probe, self.patience)?.failed();
            }
            self.allows_gaps = Some(copes);
        }
        Ok(self.allows_gaps == Some(true))
    }
}
