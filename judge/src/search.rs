//! The search for a failure, cheap inputs first.
//!
//! 1. A fixed opening: the official examples, and an example of each known mistake.
//! 2. The families of inputs take turns until the budget is spent. The order of turns is fixed,
//!    so a seed repeats. The clock only takes a family out of play once it has used its share,
//!    so a slow solution still meets them all.
//! 3. Unusual inputs. They come last so that they hide no fault that the site is sure to test.
//! 4. The largest inputs with the whole time limit. Until then a slow case is only set aside,
//!    because a wrong answer is the more useful news.

use std::time::Duration;

use super::{Coverage, Examiner, Halting, Problem, Stage, Trial, Verdict};

/// Any case may take this long, however small its family's share.
const LEAST_PATIENCE: Duration = Duration::from_millis(500);
/// The opening and the unusual inputs get this long even when the budget is spent.
const LEAST_TIME: Duration = Duration::from_millis(500);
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

type Found<P> = Halting<Option<Trial<P>>>;

pub struct Search<'a, 'b, P> {
    examiner: &'a mut Examiner<'b, P>,
    coverage: Coverage,
    passes: Vec<Trial<P>>,
    /// How long to wait for a case, beyond its family's share.
    patience: Duration,
    /// The smallest input that was given up on.
    set_aside: Option<P>,
}

impl<'a, 'b, P: Problem> Search<'a, 'b, P> {
    pub fn new(examiner: &'a mut Examiner<'b, P>) -> Self {
        let (coverage, passes) = Default::default();
        Self { examiner, coverage, passes, patience: LEAST_PATIENCE, set_aside: None }
    }

    pub fn into_records(self) -> (Coverage, Vec<Trial<P>>) {
        (self.coverage, self.passes)
    }

    /// The first failure that a new process repeats.
    pub async fn run(&mut self) -> Found<P> {
        let mut found = self.opening().await?;
        if found.is_none() {
            found = self.take_turns().await?;
        }
        if found.is_none() {
            found = self.unusual().await?;
        }
        if found.is_none() { self.largest().await } else { Ok(found) }
    }

    async fn opening(&mut self) -> Found<P> {
        let known = P::mistakes().into_iter().flat_map(|mistake| mistake.examples);
        let mut inputs = P::examples();
        for input in known {
            if !inputs.contains(&input) {
                inputs.push(input);
            }
        }
        inputs.sort_by_key(P::scale);
        self.try_until(self.part(50).max(LEAST_TIME), "examples", inputs.into_iter()).await
    }

    async fn take_turns(&mut self) -> Found<P> {
        let families = P::families(&mut self.examiner.rng());
        let end = self.part(families.iter().map(|family| family.share).sum());
        let mut in_play: Vec<_> = families
            .into_iter()
            .map(|family| InPlay { next_round: family.every, spent: Duration::ZERO, family })
            .collect();
        loop {
            let start = self.examiner.now();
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
            if let Some(failure) = self.try_one(one.family.name, input, allowance).await? {
                return Ok(Some(failure));
            }
            one.next_round += one.family.every;
            one.spent += self.examiner.now() - start;
        }
    }

    async fn unusual(&mut self) -> Found<P> {
        let Some(family) = P::unusual(self.examiner.rng()) else { return Ok(None) };
        let end = self.examiner.now() + self.part(family.share).max(LEAST_TIME);
        self.try_until(end, family.name, family.inputs).await
    }

    async fn largest(&mut self) -> Found<P> {
        self.examiner.host.show(Stage::Timing);
        let end = self.examiner.now() + self.examiner.settings.time_limit.max(LEAST_TIME);
        let mut inputs = P::largest();
        if let Some(input) = self.set_aside.take().filter(|input| !inputs.contains(input)) {
            inputs.insert(2, input);
        }
        for (index, input) in inputs.into_iter().enumerate() {
            if index >= 2 && self.examiner.now() >= end {
                break;
            }
            let trial = self.examiner.examine(input).await?;
            if let Some(failure) = self.record("largest", trial) {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// So many hundredths of the budget.
    fn part(&self, hundredths: u32) -> Duration {
        self.examiner.settings.budget * hundredths / 100
    }

    /// Tries the first of `inputs` in any case, and the others while there is time.
    async fn try_until(
        &mut self,
        end: Duration,
        family: &'static str,
        inputs: impl Iterator<Item = P>,
    ) -> Found<P> {
        for input in inputs {
            let failure = self.try_one(family, input, Duration::ZERO).await?;
            if failure.is_some() || self.examiner.now() >= end {
                return Ok(failure);
            }
        }
        Ok(None)
    }

    async fn try_one(&mut self, family: &'static str, input: P, allowance: Duration) -> Found<P> {
        self.examiner.host.show(Stage::Searching { cases: self.coverage.cases() });
        let (scale, is_smallest) = (input.scale(), input.scale() <= P::SMALLEST);
        let mut trial = self.examiner.ask(input, allowance + self.patience).await?;
        if trial.verdict() == Verdict::Slow && !is_smallest {
            if self.set_aside.as_ref().is_none_or(|other| scale < other.scale()) {
                self.set_aside = Some(trial.input);
            }
            return Ok(None);
        }
        if trial.failed() {
            trial = self.examiner.confirm(trial).await?;
        }
        if is_smallest {
            self.patience = self.patience.max(2 * trial.run.elapsed);
        }
        Ok(self.record(family, trial))
    }

    /// Counts `trial`, and hands it back if it failed.
    fn record(&mut self, family: &'static str, trial: Trial<P>) -> Option<Trial<P>> {
        self.coverage.record(family, &trial);
        if trial.failed() {
            return Some(trial);
        }
        if self.passes.len() < PASSES_KEPT {
            self.passes.push(trial);
        }
        None
    }
}
