//! Times a solution that ran out of time or memory on inputs of growing size.

use std::time::Duration;

use crate::shrink::shrink;
use crate::{
    Cause, Evidence, Fault, Finding, Growth, Interrupted, Isolation, Problem, Stage, Tester,
    Timing, Verdict,
};

/// Shorter times are mostly noise.
const MEASURABLE: Duration = Duration::from_millis(4);
const TINY: usize = 10;
/// An input gets this long at first, or half under a short time limit. A ladder ends with one that
/// takes half of that.
const PATIENCE: Duration = Duration::from_secs(2);

/// Inputs of one kind, the smallest first.
pub struct Ladder<P> {
    pub kind: &'static str,
    pub inputs: Box<dyn Iterator<Item = P>>,
}

pub async fn study<P: Problem>(
    tester: &mut Tester<'_, P>,
    finding: &mut Finding<P>,
) -> Result<(), Interrupted> {
    // Until it is timed, nothing says that the time grows by degrees.
    finding.growth = Some(Growth { is_sudden: true, ..Growth::default() });
    if finding.never_finishes() {
        return Ok(());
    }
    tester.monitor.show(Stage::Timing);
    let mut explains = false;
    for (index, ladder) in finding.trial.input.ladders().into_iter().enumerate() {
        let mut growth = Growth { kind: ladder.kind, ..Growth::default() };
        let mut stopped = None;
        let climbed = climb(tester, finding, ladder, &mut growth, &mut stopped).await;
        let power = power(&growth.timings, stopped);
        let steep = P::STEEP_GROWTH.zip(power).filter(|((_, allowed), power)| power > allowed);
        let negligible = tester.settings.time_limit / 100;
        let steep = steep.filter(|_| !finding.never_finishes());
        // If each kind of input was finished at twice its size, size is not why this one failed.
        explains |= growth.timings.iter().all(|it| it.scale < 2 * finding.trial.input.scale());
        if let Some(((id, _), _)) = steep {
            let cause = Cause { fault: Fault::Listed(id), evidence: Evidence::Growth };
            finding.diagnosis.elsewhere.clear();
            finding.diagnosis.add(cause, explains);
        }
        if steep.is_some() && explains {
            finding.growth = Some(growth);
            return climbed;
        } else if index == 0 {
            growth.is_sudden = growth.timings.iter().all(|timing| timing.cpu < negligible);
            finding.growth = Some(growth);
        }
        climbed?;
    }
    let is_sudden = finding.growth.as_ref().is_some_and(|growth| growth.is_sudden);
    if !finding.never_finishes() && (is_sudden || finding.trial.verdict() == Verdict::Memory) {
        shrink(tester, finding).await?;
    }
    Ok(())
}

/// A much smaller input that fails becomes the counterexample. `stopped` gets the time that an
/// input had had when it ran out of time or memory.
async fn climb<P: Problem>(
    tester: &mut Tester<'_, P>,
    finding: &mut Finding<P>,
    ladder: Ladder<P>,
    growth: &mut Growth,
    stopped: &mut Option<Timing>,
) -> Result<(), Interrupted> {
    let patience = PATIENCE.min(tester.settings.time_limit.max(PATIENCE / 2));
    for input in ladder.inputs {
        // Any other is not worth a second wait for the whole time limit.
        let is_much_smaller = 2 * input.scale() < finding.trial.input.scale();
        let mut trial = tester.run(input, Isolation::FreshState, patience).await?;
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
        if timing.cpu >= patience / 2 || elapsed >= PATIENCE {
            break;
        }
    }
    Ok(())
}

/// The `k` for which the times grow at least like the scale to the `k`.
///
/// Two inputs must show it, so that one that stalls or hangs is not taken for growth. They may be
/// anywhere on the ladder, since a runtime that compiles as it goes flattens a part of it. The
/// input that was `stopped` would have taken longer, so it can only add to the evidence.
fn power(timings: &[Timing], stopped: Option<Timing>) -> Option<f64> {
    // A time that is lost in the noise is taken at its highest, which flatters the solution.
    let own = |timing: &Timing| timing.cpu.max(MEASURABLE);
    // Against an input of half the scale, or one that took so many times less.
    let slope = |top: &Timing, times: u32| {
        let is_far = |base: &&Timing| 2 * base.scale <= top.scale || times * own(base) <= own(top);
        let base = timings.iter().filter(|base| base.scale < top.scale).rfind(is_far)?;
        Some(own(top).div_duration_f64(own(base)).log(top.scale as f64 / base.scale as f64))
    };
    let mut slopes: Vec<_> = timings.iter().filter_map(|top| slope(top, 12)).collect();
    slopes.sort_by(f64::total_cmp);
    let at_the_end = || {
        let last = timings.last()?;
        // A time that explodes leaves few inputs, and on so small a one no sound search needs long.
        let explodes = last.scale <= TINY && last.cpu >= 10 * MEASURABLE;
        Some(slope(last, if explodes { 2 } else { 4 })?.min(slope(&stopped?, 4)?))
    };
    slopes.into_iter().nth_back(1).into_iter().chain(at_the_end()).reduce(f64::max)
}
