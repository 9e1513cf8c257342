//! Finds the few mistakes that together explain the most answers. It runs no solution.
//!
//! The best single mistake comes first. Then one is added, or one is swapped for another, for as
//! long as that lowers the cost of the answers' [`Fit`]. An erratic mistake can imitate many steady
//! ones, so it is tried last, for what they leave. Among so many mistakes some fit by chance, so a
//! theory is only a guess until it has been tested.

use crate::mistake::{Fit, Mistake};
use crate::{Fault, Flaw, Model, Problem, Trial};

const MOST_MISTAKES: usize = 3;
/// What each mistake adds to the cost of a theory.
const MISTAKE_COST: usize = Fit::Miss as usize / 2;
/// A mistake that explains hardly any of so many unexplained answers is not tried on the rest.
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
        // Every modelled mistake shows on smaller inputs, and on large ones the models are slow.
        let is_modelled = |trial: &&Trial<P>| {
            trial.input.scale() < P::LARGE && !trial.input.is_unusual() && !trial.overflowed()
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
        theory.retain(|&index| !self.model(&[index]).is_erratic());
        let single = Theory::from_iter(self.best_addition(&[], false, usize::MAX));
        let simple = self.with_erratic(single.clone());
        if self.rank(&simple).misses == 0
            && (simple == single || self.best_pair(usize::MAX).is_none())
        {
            return simple;
        }
        let steady = self.climb(if theory.len() > 1 { theory } else { single });
        let steady = self.best_pair(self.rank(&steady).cost).map_or(steady, |it| self.climb(it));
        self.with_erratic(steady)
    }

    /// `steady`, or an erratic mistake with at most one of it, if that costs less.
    fn with_erratic(&self, steady: Theory) -> Theory {
        let parts = [Theory::new()].into_iter().chain(steady.iter().map(|&one| vec![one]));
        let cost = |theory: &Theory| self.rank(theory).cost + theory.len() * MISTAKE_COST;
        let mut best = (cost(&steady), steady.clone());
        for mut part in parts {
            // It is of use only if it then explains nearly everything.
            let bar = best.0.saturating_sub((part.len() + 1) * MISTAKE_COST);
            if let Some(erratic) = self.best_addition(&part, true, bar.min(2 * self.trials.len())) {
                part.push(erratic);
                best = (cost(&part), part);
            }
        }
        best.1
    }

    /// Two mistakes that each change most answers may explain none by themselves. So every two
    /// that are not about single moves are tried, for a nearly perfect fit below `bar`.
    fn best_pair(&self, bar: usize) -> Option<Theory> {
        let is_broad = |&index: &usize| {
            !matches!(self.mistakes[index].fault, Fault::Moves(..))
                && !self.model(&[index]).is_erratic()
        };
        let Ranking { trials, misses, .. } = self.rank(&[]);
        if 2 * misses < trials.len() {
            return None;
        }
        let broad: Vec<_> = (0..self.mistakes.len()).filter(is_broad).collect();
        let pairs = (0..broad.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let (mut best, mut bar) = (None, Some(3 * Fit::Miss as usize).filter(|&it| it < bar)?);
        for pair in pairs.map(|(one, other)| vec![broad[one], broad[other]]) {
            if let Some(cost) = cost_below(&self.model(&pair), &trials, bar) {
                (best, bar) = (Some(pair), cost);
            }
        }
        best
    }

    /// Adds steady mistakes, and swaps them, while that helps.
    fn climb(&self, mut theory: Theory) -> Theory {
        let best_addition = |theory: &Theory| self.best_addition(theory, false, usize::MAX);
        let mut stale = if theory.len() > 1 { theory.len() } else { 0 };
        for _ in 0..=MOST_MISTAKES {
            // With the others in place, a better mistake may fit in the place of each, or none.
            for _ in 0..stale {
                theory.remove(0);
                theory.extend(best_addition(&theory));
            }
            stale = theory.len();
            // A third mistake is sought only for what two fair ones leave.
            let is_poor = stale > 1 && 3 * self.rank(&theory).misses > 2 * self.rank(&[]).misses;
            match (stale < MOST_MISTAKES && !is_poor).then(|| best_addition(&theory)).flatten() {
                Some(best) => theory.push(best),
                None => break,
            }
        }
        theory
    }

    /// The mistakes of other faults that do about as well in the place of `theory[index]`, each
    /// with the model that it makes.
    pub fn rivals(&self, theory: &[usize], index: usize) -> Vec<(&'a Fault, P::Model)> {
        let (rest, bar) = (without(theory, index), self.rank(theory).cost + Fit::Miss as usize);
        let (trials, fault) = (self.rank(&rest).trials, &self.mistakes[theory[index]].fault);
        let others = self.mistakes.iter().enumerate().filter(|(_, other)| other.fault != *fault);
        let rivals =
            others.map(|(other, it)| (&it.fault, self.model(&[&rest[..], &[other]].concat())));
        rivals.filter(|(_, model)| cost_below(model, &trials, bar).is_some()).collect()
    }

    /// What may be said of `theory[index]`. The plain form of a fault wins a tie, but a wrong
    /// index in one move can be just like a wrong index in another, and then either may be meant.
    pub fn fault(&self, theory: &[usize], index: usize) -> Fault {
        let (earlier, fault) =
            (&self.mistakes[..theory[index]], &self.mistakes[theory[index]].fault);
        let Fault::Moves(_, names) = fault else { return fault.clone() };
        let mut suspects = names.clone();
        if earlier.iter().any(|plainer| plainer.fault == *fault) {
            for (rival, _) in self.rivals(theory, index) {
                match rival {
                    Fault::Moves(_, others) if others.iter().all(|it| !suspects.contains(it)) => {
                        suspects.extend(others.iter().cloned());
                    }
                    _ => {}
                }
            }
        }
        if suspects == *names { fault.clone() } else { Fault::Moves(Flaw::InOneOf, suspects) }
    }

    /// Of the mistakes that are `erratic`, or of the others, the one that lowers the cost the most,
    /// if that is to below `bar`.
    fn best_addition(&self, theory: &[usize], erratic: bool, bar: usize) -> Option<usize> {
        let Ranking { trials, misses, cost } = self.rank(theory);
        let glance = || trials[..misses].iter().step_by(1 + misses / GLANCE);
        let (mut best, mut bar) = (None, bar.min(cost));
        let needed = 1 + usize::from(misses > GLANCE);
        for index in (0..self.mistakes.len()).take_while(|_| misses > 0) {
            let model = self.model(&[theory, &[index]].concat());
            let explained = glance().filter(|trial| model.fit(trial, false) != Fit::Miss);
            if bar > 0
                && model.is_erratic() == erratic
                && (bar < Fit::Miss as usize || explained.take(needed).count() == needed)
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
