//! Times a solution that ran out of time or memory on inputs of growing size.

use std::time::Duration;

use fewest_puzzles::robot::Kind;

use crate::shrink::shrink;
use crate::{
    Cause, Contest, Evidence, Fault, Finding, Growth, Interrupted, Isolation, Shrinkable, Stage,
    Tester, Timing, Verdict,
};

/// Shorter times are mostly noise.
const MEASURABLE: Duration = Duration::from_millis(4);
/// An input gets this long at first, or half under a short time limit. A series ends with one that
/// takes half of that, since the next would take several times as long.
const INPUT_TIME: Duration = Duration::from_secs(2);
/// Two times give a power only if their sizes differ twofold or they differ by this factor, which
/// noise and a runtime's warming up do not reach.
const TIME_RATIO: u32 = 12;
/// The factor for the last input of a series, which the one that was stopped must bear out.
const LAST_TIME_RATIO: u32 = 4;
/// Up to this scale no sound search needs ten times `MEASURABLE`, so there a factor of 2 will do.
const TINY: usize = 10;
/// A time under one part in so many of the time limit says nothing of why an input timed out.
const NEGLIGIBLE_PART: u32 = 100;
/// A forecast goes by times of up to this, which is far above the noise.
const FORECAST_TIME: Duration = Duration::from_millis(150);
/// A time that is still short at half of the large scale grows by no higher a power than this.
const HIGHEST_POWER: i32 = 5;
/// It must give so many time limits, so that the wait for one is seldom in vain.
const FORECAST_MARGIN: f64 = 1.5;
/// The largest input must be run in any case, so it may be tried on a weaker forecast.
const LARGEST_MARGIN: f64 = 0.6;

/// What timing a slow solution needs of a puzzle.
pub trait Timeable: Contest {
    /// The id of a time that grows faster than this power of the scale.
    const STEEP_GROWTH: Option<(&'static str, f64)> = None;

    /// The series to time a solution on. The first is of this input's kind.
    fn series(&self) -> Vec<Series<Self>>;
}

/// Inputs of one kind, the smallest first.
pub struct Series<P> {
    /// The kind of map, or `None` for the counterexample with fewer pairs.
    pub kind: Option<Kind>,
    pub inputs: Box<dyn Iterator<Item = P>>,
}

/// A large input that should time out, going by the times of smaller ones.
pub struct Forecast<P> {
    pub input: P,
    growth: Growth,
}

impl<P: Timeable> Forecast<P> {
    /// Times the series of `largest` until its growth is plain, which takes under a second. `None`
    /// if even that input should finish. Unless the solution `is_suspect`, having been slow
    /// already, it stops as soon as that is likely.
    pub async fn make(
        tester: &mut Tester<'_, P>,
        largest: P,
        is_suspect: bool,
    ) -> Result<Option<Self>, Interrupted> {
        let Some(series) = largest.series().pop() else { return Ok(None) };
        let (mut growth, limit) =
            (Growth { kind: series.kind, ..Growth::default() }, tester.settings.time_limit);
        for input in series.inputs.chain([largest.clone()]) {
            if let Some(last) = growth.timings.last().filter(|last| last.cpu >= FORECAST_TIME) {
                let power = slope(&growth.timings, last, LAST_TIME_RATIO).unwrap_or(0.0);
                let times = (input.scale() as f64 / last.scale as f64).powf(power);
                let margin = if input == largest { LARGEST_MARGIN } else { FORECAST_MARGIN };
                if last.cpu.as_secs_f64() * times > margin * limit.as_secs_f64() {
                    return Ok(Some(Self { input, growth }));
                }
            } else {
                let trial = tester.run(input, Isolation::FreshState, INPUT_TIME.min(limit)).await?;
                if trial.failed() {
                    break;
                }
                let timing = Timing::of(&trial);
                let most = (largest.scale() as f64 / timing.scale as f64).powi(HIGHEST_POWER);
                let is_quick = timing.cpu.as_secs_f64() * most < limit.as_secs_f64();
                if !is_suspect && is_quick && 2 * timing.scale >= P::LARGE {
                    break;
                }
                growth.timings.push(timing);
            }
        }
        Ok(None)
    }

    /// The largest scale that was timed.
    pub fn quick_scale(&self) -> usize {
        self.growth.timings.last().map_or(0, |last| last.scale)
    }

    /// Its times become those of the `finding` that it has led to.
    pub fn explain(self, finding: &mut Finding<P>) {
        if let Some(cause) =
            steep::<P>(power(&self.growth.timings, Some(Timing::of(&finding.trial))))
        {
            finding.diagnosis.add(cause, true);
        }
        finding.growth = Some(self.growth);
    }
}

fn steep<P: Timeable>(power: Option<f64>) -> Option<Cause> {
    let (id, _) = P::STEEP_GROWTH.filter(|&(_, allowed)| power > Some(allowed))?;
    Some(Cause { fault: Fault::Listed(id), evidence: Evidence::Growth })
}

pub async fn measure<P: Timeable + Shrinkable>(
    tester: &mut Tester<'_, P>,
    finding: &mut Finding<P>,
) -> Result<(), Interrupted> {
    // Until it is timed, nothing says that the time grows by degrees.
    finding.growth = Some(Growth { is_sudden: true, ..Growth::default() });
    if finding.never_finishes() {
        return Ok(());
    }
    tester.monitor.show_stage(Stage::Timing);
    let mut explains = false;
    for (index, series) in finding.trial.input.series().into_iter().enumerate() {
        let mut growth = Growth { kind: series.kind, ..Growth::default() };
        let mut stopped = None;
        let timed = time_series(tester, finding, series, &mut growth, &mut stopped).await;
        let power = power(&growth.timings, stopped);
        log::debug!("times {:?}, stopped {stopped:?}: power {power:?}", growth.timings);
        let steep = steep::<P>(power).filter(|_| !finding.never_finishes());
        // If each kind of input was finished at twice its size, size is not why this one failed.
        explains |= growth.timings.iter().all(|it| it.scale < 2 * finding.trial.input.scale());
        if let Some(cause) = steep.clone() {
            finding.diagnosis.elsewhere.clear();
            finding.diagnosis.add(cause, explains);
        }
        if steep.is_some() && explains {
            finding.growth = Some(growth);
            return timed;
        } else if index == 0 {
            let negligible = tester.settings.time_limit / NEGLIGIBLE_PART;
            growth.is_sudden = growth.timings.iter().all(|timing| timing.cpu < negligible);
            finding.growth = Some(growth);
        }
        timed?;
    }
    let is_sudden = finding.growth.as_ref().is_some_and(|growth| growth.is_sudden);
    if !finding.never_finishes() && (is_sudden || finding.trial.verdict() == Verdict::Memory) {
        shrink(tester, finding).await?;
    }
    Ok(())
}

/// A much smaller input that fails becomes the counterexample. `stopped` gets the time that an
/// input had had when it ran out of time or memory.
async fn time_series<P: Contest>(
    tester: &mut Tester<'_, P>,
    finding: &mut Finding<P>,
    series: Series<P>,
    growth: &mut Growth,
    stopped: &mut Option<Timing>,
) -> Result<(), Interrupted> {
    let limit = INPUT_TIME.min(tester.settings.time_limit.max(INPUT_TIME / 2));
    for input in series.inputs {
        // Only a much smaller counterexample is worth a second wait for the whole time limit.
        let is_much_smaller = 2 * input.scale() < finding.trial.input.scale();
        let mut trial = tester.run(input, Isolation::FreshState, limit).await?;
        *stopped = (trial.verdict() == Verdict::Slow).then(|| Timing::of(&trial));
        if is_much_smaller && trial.failed() {
            trial =
                tester.run(trial.input, Isolation::NewProcess, tester.settings.time_limit).await?;
        }
        let (timing, verdict, elapsed) = (Timing::of(&trial), trial.verdict(), trial.run.elapsed);
        *stopped = matches!(verdict, Verdict::Slow | Verdict::Memory).then_some(timing);
        if verdict != Verdict::Passed {
            if is_much_smaller && stopped.is_some() {
                finding.trial = trial;
            }
            break;
        }
        growth.timings.push(timing);
        if timing.cpu >= limit / 2 || elapsed >= INPUT_TIME {
            break;
        }
    }
    Ok(())
}

/// The `k` for which the times grow at least like the scale to the `k`.
///
/// Two inputs must show it, so that one that stalls or hangs is not taken for growth. They may be
/// anywhere on the series, since a runtime that compiles as it goes flattens a part of it. The
/// input that was `stopped` would have taken longer, so it can only add to the evidence.
fn power(timings: &[Timing], stopped: Option<Timing>) -> Option<f64> {
    let slope = |top, times| slope(timings, top, times);
    let mut slopes: Vec<_> = timings.iter().filter_map(|top| slope(top, TIME_RATIO)).collect();
    slopes.sort_by(f64::total_cmp);
    let at_the_end = || {
        let last = timings.last()?;
        // An exponential time leaves only a few tiny inputs to compare.
        let explodes = last.scale <= TINY && last.cpu >= 10 * MEASURABLE;
        let ratio = if explodes { 2 } else { LAST_TIME_RATIO };
        Some(slope(last, ratio)?.min(slope(stopped.as_ref()?, LAST_TIME_RATIO)?))
    };
    slopes.into_iter().nth_back(1).into_iter().chain(at_the_end()).reduce(f64::max)
}

/// The power from the nearest input of half the scale, or that took so many `times` less, to `top`.
fn slope(timings: &[Timing], top: &Timing, times: u32) -> Option<f64> {
    // A time that is lost in the noise is taken at its highest, which flatters the solution.
    let cpu = |timing: &Timing| timing.cpu.max(MEASURABLE);
    let is_far = |base: &&Timing| 2 * base.scale <= top.scale || times * cpu(base) <= cpu(top);
    let base = timings.iter().filter(|base| base.scale < top.scale).rfind(is_far)?;
    Some(cpu(top).div_duration_f64(cpu(base)).log(top.scale as f64 / base.scale as f64))
}
