//! Finds the few mistakes that together explain the most answers. It runs no solution.
//!
//! The best single mistake comes first. Then one is added, or one is swapped for another, for as
//! long as that lowers the cost of the answers' [`Fit`]. Among so many mistakes some fit by chance, so a
//! theory is only a guess until it has been tested.

use crate::mistake::{Fit, Mistake};
use crate::{Model, Problem, Trial};

const MOST_MISTAKES: usize = 3;
/// Every modelled mistake shows well below this scale, and above it the models are slow.
const LARGEST_MODELLED: usize = 48;
/// A mistake that explains none of so many unexplained answers is not tried on the rest.
const GLANCE: usize = 10;

/// Indexes into the list of mistakes.
pub type Theory = Vec<usize>;

pub struct Fitter<'a, P: Problem> {
    pub mistakes: &'a [Mistake<P::Model>],
    /// The answers that a model could give, the smallest input first.
    pub trials: Vec<&'a Trial<P>>,
}

impl<'a, P: Problem> Fitter<'a, P> {
    pub fn new(mistakes: &'a [Mistake<P::Model>], trials: &'a [Trial<P>]) -> Self {
        let is_modelled = |trial: &&Trial<P>| {
            trial.input.scale() <= LARGEST_MODELLED
                && !trial.input.is_unusual()
                && !trial.overflowed()
        };
        let mut trials: Vec<_> = trials.iter().filter(is_modelled).collect();
        trials.sort_by_key(|trial| trial.input.scale());
        Self { mistakes, trials }
    }

    pub fn model(&self, theory: &[usize]) -> P::Model {
        let mut theory = theory.to_vec();
        theory.sort_unstable();
        P::Model::with(theory.iter().map(|&index| &self.mistakes[index]))
    }

    /// The best theory that small changes to `theory` lead to.
    pub fn improve(&self, mut theory: Theory) -> Theory {
        let mut stale = theory.len();
        for _ in 0..=MOST_MISTAKES {
            // With the others in place, a better mistake may fit in the place of each, or none.
            for _ in 0..stale {
                theory.remove(0);
                theory.extend(self.best_addition(&theory));
            }
            stale = theory.len();
            match (stale < MOST_MISTAKES).then(|| self.best_addition(&theory)).flatten() {
                Some(best) => theory.push(best),
                None => break,
            }
        }
        theory
    }

    /// The other faults that do about as well in the place of `theory[index]`, as models.
    pub fn rivals(&self, theory: &[usize], index: usize) -> Vec<P::Model> {
        let (rest, bar) = (without(theory, index), self.rank(theory).cost + Fit::Miss as usize);
        let trials = self.rank(&rest).trials;
        let fault = &self.mistakes[theory[index]].fault;
        let others = (0..self.mistakes.len()).filter(|&other| self.mistakes[other].fault != *fault);
        let models = others.map(|other| self.model(&[&rest[..], &[other]].concat()));
        models.filter(|model| cost_below(model, &trials, bar).is_some()).collect()
    }

    /// The mistake that lowers the cost the most, if any explains an answer more.
    fn best_addition(&self, theory: &[usize]) -> Option<usize> {
        let Ranking { trials, misses, cost } = self.rank(theory);
        let glance = || trials[..misses].iter().step_by(1 + misses / GLANCE);
        let (mut best, mut bar) = (None, cost);
        for index in 0..self.mistakes.len() {
            if bar == 0 {
                break;
            }
            let model = self.model(&[theory, &[index]].concat());
            let is_long = bar > GLANCE * Fit::Miss as usize || best.is_none();
            if (!is_long || glance().any(|trial| model.fit(trial, false) != Fit::Miss))
                && let Some(cost) = cost_below(&model, &trials, bar)
            {
                (best, bar) = (Some(index), cost);
            }
        }
        best
    }

    fn rank(&self, theory: &[usize]) -> Ranking<'a, P> {
        let model = self.model(theory);
        let mut fits: Vec<_> = self.trials.iter().map(|&it| (model.fit(it, false), it)).collect();
        fits.sort_by_key(|&(fit, _)| fit != Fit::Miss);
        Ranking {
            misses: fits.partition_point(|&(fit, _)| fit == Fit::Miss),
            cost: fits.iter().map(|&(fit, _)| fit as usize).sum(),
            trials: fits.into_iter().map(|(_, trial)| trial).collect(),
        }
    }
}

/// How a theory does.
struct Ranking<'a, P> {
    /// Those that it misses are first, since they refute a poor addition soonest.
    trials: Vec<&'a Trial<P>>,
    misses: usize,
    cost: usize,
}

pub fn without(theory: &[usize], index: usize) -> Theory {
    [&theory[..index], &theory[index + 1..]].concat()
}

fn cost_below<P: Problem>(model: &P::Model, trials: &[&Trial<P>], bar: usize) -> Option<usize> {
    let add = |cost, trial: &&Trial<P>| {
        Some(cost + model.fit(trial, false) as usize).filter(|&cost| cost < bar)
    };
    trials.iter().try_fold(0, add)
}
