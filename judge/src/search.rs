//! The search for a failure, cheap inputs first.
//!
//! 1. The opening: a fixed list, which no budget cuts short.
//! 2. The families of inputs take turns until the budget is spent. The order of turns is fixed,
//!    so a seed repeats. The clock only takes a family out of play once it has used its share,
//!    so a slow solution still meets them all.
//! 3. Unusual inputs. They come last so that they hide no fault that the site is sure to test.
//! 4. The fixed largest inputs that have not passed yet, and those that were postponed, with the
//!    whole time limit. Until then a slow case is only postponed, because a wrong answer is the
//!    more useful news.

use std::time::Duration;

use crate::postponed::{Postponed, Queue};
use crate::{
    Coverage, Finding, Interrupted, Isolation, Problem, Stage, Tester, Trial, Verdict, suite,
};

/// Any case may take this long, however small its family's share.
const LEAST_PATIENCE: Duration = Duration::from_millis(500);
/// The first passes are kept as evidence for the diagnosis.
const PASSES_KEPT: usize = 200;

pub struct Family<P> {
    /// The report calls it `check.family.NAME`.
    pub name: &'static str,
    /// Its part of the budget, in hundredths.
    pub share: u32,
    /// It has a turn in one round of this many.
    pub every: u64,
    pub inputs: Box<dyn Iterator<Item = P>>,
}

/// A family in play.
struct InPlay<P> {
    family: Family<P>,
    next_round: u64,
    spent: Duration,
}

type Found<P> = Result<Option<Finding<P>>, Interrupted>;

/// The first failure that a new process repeats.
pub async fn search<P: Problem>(
    tester: &mut Tester<'_, P>,
    coverage: &mut Coverage,
    passes: &mut Vec<Trial<P>>,
) -> Found<P> {
    let (patience, postponed) = (LEAST_PATIENCE, Queue::default());
    let (largest, benchmark) = (P::largest().into(), Duration::ZERO);
    let mut search = Search { tester, coverage, passes, patience, postponed, largest, benchmark };
    let mut found = search.opening().await?;
    if found.is_none() {
        found = search.take_turns().await?;
    }
    if found.is_none() {
        found = search.unusual().await?;
    }
    if found.is_none() { search.settle().await } else { Ok(found) }
}

struct Search<'a, 'b, P> {
    tester: &'a mut Tester<'b, P>,
    coverage: &'a mut Coverage,
    passes: &'a mut Vec<Trial<P>>,
    /// How long to wait for a case, beyond its family's share.
    patience: Duration,
    postponed: Queue<P>,
    /// The fixed largest inputs that have not passed yet, and the most CPU time of the others.
    largest: Vec<P>,
    benchmark: Duration,
}

impl<P: Problem> Search<'_, '_, P> {
    async fn opening(&mut self) -> Found<P> {
        let allowance = self.tester.settings.time_limit / 20;
        for input in suite::fixed_tests::<P>() {
            if self.postponed.has_one_up_to(input.scale()) {
                // It would most likely be postponed too, after a wait.
                let waited = allowance + self.patience;
                self.postponed.push(Postponed { family: "opening", input, waited });
            } else if let Some(finding) = self.try_one("opening", input, allowance).await? {
                return Ok(Some(finding));
            }
        }
        self.postponed.insist_on_all_but_the_large();
        Ok(None)
    }

    async fn take_turns(&mut self) -> Found<P> {
        let families = P::families(&mut self.tester.rng());
        let end = self.part(families.iter().map(|family| family.share).sum());
        let mut in_play: Vec<_> = families
            .into_iter()
            .map(|family| InPlay { next_round: family.every, spent: Duration::ZERO, family })
            .collect();
        loop {
            let start = self.tester.now();
            // Time that is left over goes to whichever has overspent the least.
            let next = in_play.iter_mut().enumerate().min_by_key(|(_, one)| {
                let overspent = (one.spent / one.family.share).saturating_sub(self.part(1));
                (overspent, one.next_round)
            });
            let Some((index, one)) = next.filter(|_| start < end) else { return Ok(None) };
            let Some(input) = one.family.inputs.next() else {
                in_play.remove(index);
                continue;
            };
            let allowance = self.part(one.family.share).min(end - start);
            if let Some(finding) = self.try_one(one.family.name, input, allowance).await? {
                return Ok(Some(finding));
            }
            one.next_round += one.family.every;
            one.spent += self.tester.now() - start;
        }
    }

    /// Those of the suite in any case, and others while there is time.
    async fn unusual(&mut self) -> Found<P> {
        let Some(mut family) = P::unusual(self.tester.rng()) else { return Ok(None) };
        let end = self.tester.now() + self.part(family.share);
        let mut fixed = suite::unusual::<P>();
        loop {
            let other = || family.inputs.next().filter(|_| self.tester.now() < end);
            let Some(input) = fixed.next().or_else(other) else { return Ok(None) };
            if let Some(finding) = self.try_one(family.name, input, Duration::ZERO).await? {
                return Ok(Some(finding));
            }
        }
    }

    async fn settle(&mut self) -> Found<P> {
        self.tester.host.show(Stage::Timing);
        self.largest.iter().for_each(|input| self.postponed.insist_on("largest", input));
        loop {
            // With time for little more than one timeout, the likeliest gets it.
            let is_late = self.tester.time_left() < 2 * self.tester.settings.time_limit;
            let Some((family, input)) = self.postponed.next(is_late) else { break };
            let trial = self.tester.examine(input).await?;
            let is_final = !trial.failed() || trial.run.elapsed >= self.patience;
            if let Some(finding) = self.judge(family, trial, is_final).await? {
                return Ok(Some(finding));
            }
        }
        self.coverage.given_up = self.postponed.len();
        self.coverage.benchmark = Some(self.benchmark);
        Ok(None)
    }

    /// So many hundredths of the budget.
    fn part(&self, hundredths: u32) -> Duration {
        self.tester.settings.budget * hundredths / 100
    }

    async fn try_one(&mut self, family: &'static str, input: P, allowance: Duration) -> Found<P> {
        self.tester.host.show(Stage::Searching { cases: self.coverage.cases() });
        let waited = (allowance + self.patience).min(self.tester.settings.time_limit);
        let trial = if self.largest.contains(&input) {
            // Its time is reported, so no earlier case may have warmed the runtime up.
            self.tester.run(input, Isolation::NewProcess, waited).await?
        } else {
            self.tester.run(input, Isolation::FreshState, waited).await?
        };
        if trial.verdict() == Verdict::Slow && trial.input.scale() > P::SMALLEST {
            self.postponed.push(Postponed { family, input: trial.input, waited });
            return Ok(None);
        }
        let is_final = !trial.failed();
        self.judge(family, trial, is_final).await
    }

    /// Confirms `trial` unless it is final, and counts it.
    async fn judge(&mut self, family: &'static str, trial: Trial<P>, is_final: bool) -> Found<P> {
        let (trial, repeats) =
            if is_final { (trial, None) } else { self.tester.confirm(trial).await? };
        self.coverage.record(family, &trial);
        if trial.failed() {
            return Ok(Some(Finding::new(trial, repeats)));
        }
        self.coverage.unrepeated.extend(repeats);
        if self.largest.contains(&trial.input) {
            self.largest.retain(|input| *input != trial.input);
            self.benchmark = self.benchmark.max(trial.run.cpu);
        }
        self.postponed.finished(trial.input.scale(), trial.run.elapsed);
        if trial.input.scale() <= P::SMALLEST {
            self.patience = self.patience.max(2 * trial.run.elapsed);
        }
        if self.passes.len() < PASSES_KEPT {
            self.passes.push(trial);
        }
        Ok(None)
    }
}
