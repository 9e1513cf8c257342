//! The search for a failure, cheap inputs first.
//!
//! 1. The fixed tests. They all run, however small the budget.
//! 2. If the times of small inputs show that a large one will time out, a short search of small
//!    inputs, and then that large one. So a slow verdict takes about one time limit.
//! 3. The families of inputs take turns until the budget is spent. The order of turns is fixed,
//!    so a seed repeats. A family that has used its share of the time waits for the others, so a
//!    slow solution still meets them all.
//! 4. Inputs that are built from slips in the solution's own search, if it can be recorded.
//! 5. Unusual inputs. They come last so that they hide no fault that the site is sure to test.
//! 6. The fixed largest inputs that have not passed yet, and those that were postponed, with the
//!    whole time limit. Until then a slow case is only postponed, because a wrong answer is the
//!    more useful news.
//!
//! The official examples, the first tenth of the budget and all of step 6 run on the file as
//! written. The rest may run on the copy without its test code, which is quicker.

use std::time::Duration;

use crate::FamilyName::{self, Fixed, Largest, Slips};
use crate::growth::Forecast;
use crate::postponed::{Postponed, Queue};
use crate::tester::CopyUse;
use crate::trial::LEAST_WAIT;
use crate::{
    Coverage, Finding, Interrupted, Isolation, Locatable, Repeats, Result, Rng, Stage, Suite,
    Tester, Trial, Verdict, suite,
};

/// The first passes are kept as evidence for the diagnosis, which would not look at more.
const PASSES_KEPT: usize = 200;
/// After this many failures that a new process did not repeat, every case gets a new process.
const FALSE_ALARMS: usize = 3;
/// A failure that comes back in so many new processes in a row is taken to come always.
const STEADY_RUNS: usize = 3;
/// Any other is tried in so many, or for so long, to tell the learner how often it comes.
const MOST_RUNS: usize = 20;
const REPEAT_TIME: Duration = Duration::from_secs(2);
/// The hundredths of the budget that a solution gets which is known to be too slow.
const SHORT_SEARCH: u32 = 15;

/// What the search needs of a puzzle.
pub trait Searchable: Suite {
    /// The inputs to search with. Their shares and that of the unusual ones add up to 100.
    fn families(rng: &mut Rng) -> Vec<Family<Self>>;

    /// Inputs for which [`is_unusual`](crate::Contest::is_unusual) holds.
    fn unusual(_: Rng) -> Option<Family<Self>> {
        None
    }

    /// The two inputs that take the most time and memory.
    fn largest() -> [Self; 2];
}

/// An endless or long supply of inputs of one kind.
pub struct Family<P> {
    pub name: FamilyName,
    /// Its part of the budget, in hundredths.
    pub share: u32,
    /// It has a turn in one round of this many.
    pub every: u64,
    pub inputs: Box<dyn Iterator<Item = P>>,
}

struct ActiveFamily<P> {
    family: Family<P>,
    next_round: u64,
    spent: Duration,
}

type Found<P> = Result<Option<Finding<P>>, Interrupted>;

/// The first failure that a new process repeats.
pub async fn search<P: Searchable + Locatable>(
    tester: &mut Tester<'_, P>,
    coverage: &mut Coverage,
    passes: &mut Vec<Trial<P>>,
) -> Found<P> {
    let mut search = Search {
        start: tester.now(),
        tester,
        coverage,
        passes,
        extra_wait: LEAST_WAIT,
        postponed: Queue::default(),
        largest_to_run: P::largest().into(),
        cpu_on_largest: Duration::ZERO,
    };
    let mut found = search.fixed_tests().await?;
    if found.is_none() {
        let start = search.tester.now();
        found = search.forecast_timeout().await?;
        // That time comes out of no family's share.
        search.start += search.tester.now() - start;
    }
    if found.is_none() {
        found = search.families(None).await?;
    }
    if found.is_none() {
        found = search.slips().await?;
    }
    if found.is_none() {
        found = search.unusual().await?;
    }
    if found.is_none() { search.largest_and_postponed().await } else { Ok(found) }
}

struct Search<'a, 'b, P> {
    tester: &'a mut Tester<'b, P>,
    coverage: &'a mut Coverage,
    passes: &'a mut Vec<Trial<P>>,
    start: Duration,
    /// How long to wait for a case, beyond its family's share.
    extra_wait: Duration,
    postponed: Queue<P>,
    /// The fixed largest inputs that have not passed yet.
    largest_to_run: Vec<P>,
    /// The most CPU time of those that have.
    cpu_on_largest: Duration,
}

impl<P: Searchable + Locatable> Search<'_, '_, P> {
    async fn fixed_tests(&mut self) -> Found<P> {
        let wait = self.tester.settings.time_limit / 20;
        for input in suite::fixed_tests::<P>() {
            if self.postponed.has_one_up_to(input.scale()) {
                // It would most likely be postponed too, after a wait.
                let waited = wait + self.extra_wait;
                self.postponed.push(Postponed { family: Fixed, input, waited });
            } else if let Some(finding) = self.try_input(Fixed, input, wait).await? {
                return Ok(Some(finding));
            }
        }
        self.postponed.require_all_but_the_large();
        Ok(None)
    }

    async fn forecast_timeout(&mut self) -> Found<P> {
        let [_, largest] = P::largest();
        let Some(forecast) = Forecast::make(self.tester, largest, self.postponed.len() > 0).await?
        else {
            return Ok(None);
        };
        if let Some(finding) = self.families(Some(forecast.quick_scale())).await? {
            return Ok(Some(finding));
        }
        self.tester.monitor.show_stage(Stage::Timing);
        let limit = self.tester.settings.time_limit;
        // One that hangs on a small input tells the learner more.
        if self.postponed.has_one_up_to(forecast.quick_scale()) {
            self.postponed.require(Largest, &forecast.input);
            return Ok(None);
        }
        let trial = self.tester.run(forecast.input.clone(), Isolation::NewProcess, limit).await?;
        let mut found = self.record(Largest, trial, None);
        if let Some(finding) = found.as_mut().filter(|it| it.trial.verdict() == Verdict::Slow) {
            forecast.explain(finding);
        }
        Ok(found)
    }

    async fn slips(&mut self) -> Found<P> {
        for input in P::after_slips(self.tester).await {
            if let Some(finding) = self.try_input(Slips, input, Duration::ZERO).await? {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// With `up_to`, only inputs of up to that scale are run, and only for a short while.
    async fn families(&mut self, up_to: Option<usize>) -> Found<P> {
        let families = P::families(&mut self.tester.rng());
        let end = match up_to {
            Some(_) => self.tester.now() + self.percent(SHORT_SEARCH),
            None => self.start + self.percent(families.iter().map(|family| family.share).sum()),
        };
        let mut active: Vec<_> = families
            .into_iter()
            .map(|family| ActiveFamily { next_round: family.every, spent: Duration::ZERO, family })
            .collect();
        loop {
            let start = self.tester.now();
            // Time that is left over goes to whichever has overspent the least.
            let next = active.iter_mut().enumerate().min_by_key(|(_, one)| {
                let overspent = (one.spent / one.family.share).saturating_sub(self.percent(1));
                (overspent, one.next_round)
            });
            let Some((index, one)) = next.filter(|_| start < end) else { return Ok(None) };
            let is_wanted = |input: &P| up_to.is_none_or(|scale| input.scale() <= scale);
            let Some(input) = one.family.inputs.next().filter(is_wanted) else {
                active.remove(index);
                continue;
            };
            let wait = self.percent(one.family.share).min(end - start);
            if let Some(finding) = self.try_input(one.family.name, input, wait).await? {
                return Ok(Some(finding));
            }
            one.next_round += one.family.every;
            one.spent += self.tester.now() - start;
        }
    }

    /// Runs the suite's unusual inputs, and then random ones until their share of time is spent.
    async fn unusual(&mut self) -> Found<P> {
        let Some(mut family) = P::unusual(self.tester.rng()) else { return Ok(None) };
        let end = self.tester.now() + self.percent(family.share);
        let mut fixed = suite::unusual::<P>();
        loop {
            let other = || family.inputs.next().filter(|_| self.tester.now() < end);
            let Some(input) = fixed.next().or_else(other) else { return Ok(None) };
            if let Some(finding) = self.try_input(family.name, input, Duration::ZERO).await? {
                return Ok(Some(finding));
            }
        }
    }

    async fn largest_and_postponed(&mut self) -> Found<P> {
        self.tester.monitor.show_stage(Stage::Timing);
        self.largest_to_run.iter().for_each(|input| self.postponed.require(Largest, input));
        let time_limit = self.tester.settings.time_limit;
        loop {
            // With time for little more than one timeout, the largest input gets it.
            let is_late = self.tester.time_left() < 2 * time_limit;
            let Some((family, input)) = self.postponed.next(is_late) else { break };
            let trial = self.tester.run(input, Isolation::NewProcess, time_limit).await?;
            // A slow failure would cost too much to repeat.
            let (trial, repeats) = match trial.failed() && trial.run.elapsed < self.extra_wait {
                true => self.confirm(trial, false).await?,
                false => (trial, None),
            };
            if let Some(finding) = self.record(family, trial, repeats) {
                return Ok(Some(finding));
            }
        }
        self.coverage.given_up = self.postponed.len();
        self.coverage.cpu_on_largest = Some(self.cpu_on_largest);
        Ok(None)
    }

    /// So many hundredths of the budget.
    fn percent(&self, hundredths: u32) -> Duration {
        self.tester.settings.budget * hundredths / 100
    }

    /// Runs `input` for about `wait`, and postpones it if that is not enough.
    async fn try_input(&mut self, family: FamilyName, input: P, wait: Duration) -> Found<P> {
        self.tester.monitor.show_stage(Stage::Searching { cases: self.coverage.cases() });
        if self.tester.copy_use == CopyUse::NotYet
            && self.tester.now() >= self.start + self.percent(10)
            && suite::official::<P>().all(|example| example != input)
            && self.tester.solution.without_tests().is_some()
        {
            self.tester.copy_use = CopyUse::CheapCalls;
        }
        // The time of a largest input is reported, so no earlier case may warm the runtime up.
        let is_largest = self.largest_to_run.contains(&input);
        let isolation = if is_largest { Isolation::NewProcess } else { Isolation::FreshState };
        let waited = (wait + self.extra_wait).min(self.tester.settings.time_limit);
        let trial = self.tester.run(input, isolation, waited).await?;
        if trial.verdict() == Verdict::Slow && trial.input.scale() > P::SMALLEST {
            self.postponed.push(Postponed { family, input: trial.input, waited });
            return Ok(None);
        }
        let was_copy = !is_largest && self.tester.copy_use == CopyUse::CheapCalls;
        let (trial, repeats) =
            if trial.failed() { self.confirm(trial, was_copy).await? } else { (trial, None) };
        Ok(self.record(family, trial, repeats))
    }

    /// Runs the input of a failure again as the site would. It gives a failure if any new process
    /// fails too, and how often they did if some run passed.
    async fn confirm(
        &mut self,
        first: Trial<P>,
        was_copy: bool,
    ) -> Result<(Trial<P>, Option<Repeats>), Interrupted> {
        let (end, limit) = (self.tester.now() + REPEAT_TIME, self.tester.settings.time_limit);
        let mut trial = self.tester.run(first.input.clone(), Isolation::NewProcess, limit).await?;
        // A first run that was not waited for says nothing, and a timeout costs too much to repeat.
        if [&first, &trial].iter().any(|trial| trial.verdict() == Verdict::Slow) {
            return Ok((trial, None));
        } else if was_copy && !trial.failed() {
            // Only the copy failed, so it has lost something that the solution needs.
            self.tester.copy_use = CopyUse::Never;
            return Ok((trial, None));
        }
        let mut repeats = Repeats { failures: usize::from(trial.failed()), runs: 1 };
        let is_steady = |repeats: Repeats| repeats.failures == repeats.runs;
        while repeats.runs < if is_steady(repeats) { STEADY_RUNS } else { MOST_RUNS }
            && self.tester.now() + trial.run.elapsed < end
        {
            let again =
                match self.tester.run(first.input.clone(), Isolation::NewProcess, limit).await {
                    Err(Interrupted::OutOfTime) => break,
                    again => again?,
                };
            repeats.runs += 1;
            if again.failed() {
                (trial, repeats.failures) = (again, repeats.failures + 1);
            }
        }
        Ok((trial, (!is_steady(repeats)).then_some(repeats)))
    }

    /// Counts a pass, or a confirmed failure, which is the finding.
    fn record(
        &mut self,
        family: FamilyName,
        trial: Trial<P>,
        repeats: Option<Repeats>,
    ) -> Option<Finding<P>> {
        self.coverage.record(family, &trial);
        if trial.failed() {
            return Some(Finding::new(trial, repeats));
        }
        self.coverage.unrepeated.extend(repeats);
        self.tester.leaks_state = self.coverage.unrepeated.len() >= FALSE_ALARMS;
        if self.largest_to_run.contains(&trial.input) {
            self.largest_to_run.retain(|input| *input != trial.input);
            self.cpu_on_largest = self.cpu_on_largest.max(trial.run.cpu);
        }
        // The time of the file's own sample calls says nothing of this input.
        let own_time = trial.run.elapsed.saturating_sub(self.tester.load_time);
        self.postponed.finished(trial.input.scale(), own_time);
        if trial.input.scale() <= P::SMALLEST {
            self.extra_wait = self.extra_wait.max(2 * own_time);
        }
        if self.passes.len() < PASSES_KEPT {
            self.passes.push(trial);
        }
        None
    }
}
