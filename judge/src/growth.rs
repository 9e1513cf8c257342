//! Times a solution that ran out of time or memory on inputs of growing size.

use std::time::Duration;

use crate::shrink::shrink;
use crate::{
    Evidence, Examiner, Fault, Finding, Growth, Halting, Isolation, Lead, Problem, Stage, Timing,
    Verdict,
};

/// Shorter times are mostly noise.
const MEASURABLE: Duration = Duration::from_millis(4);
/// A ladder ends with the first input that takes this long. The next might take the whole limit.
const ENOUGH: Duration = Duration::from_secs(1);
/// An input that is no smaller than the counterexample gets this long.
const PATIENCE: Duration = Duration::from_secs(2);

/// Inputs of one kind, the smallest first.
pub struct Ladder<P> {
    pub kind: &'static str,
    pub inputs: Box<dyn Iterator<Item = P>>,
}

pub async fn study<P: Problem>(
    examiner: &mut Examiner<'_, P>,
    finding: &mut Finding<P>,
) -> Halting<()> {
    // Until it is timed, nothing says that the time grows by degrees.
    finding.growth = Some(Growth { is_sudden: true, ..Growth::default() });
    if finding.never_finishes() {
        return Ok(());
    }
    examiner.host.show(Stage::Timing);
    for (index, ladder) in finding.trial.input.ladders().into_iter().enumerate() {
        let mut growth = Growth { kind: ladder.kind, ..Growth::default() };
        let stopped = climb(examiner, finding, ladder, &mut growth).await;
        let power = power(&growth.timings, *stopped.as_ref().unwrap_or(&None));
        let steep = P::STEEP_GROWTH.zip(power).filter(|((_, allowed), power)| power > allowed);
        if let Some(((id, _), power)) = steep.filter(|_| !finding.never_finishes()) {
            let lead = Lead { fault: Fault::Known(id), evidence: Evidence::Growth { power } };
            finding.diagnosis.leads.push(lead);
            finding.growth = Some(growth);
            return stopped.map(drop);
        } else if index == 0 {
            let negligible = examiner.settings.time_limit / 100;
            growth.is_sudden = growth.timings.iter().all(|timing| timing.cpu < negligible);
            finding.growth = Some(growth);
        }
        stopped?;
    }
    let is_sudden = finding.growth.as_ref().is_some_and(|growth| growth.is_sudden);
    if !finding.never_finishes() && (is_sudden || finding.trial.verdict() == Verdict::Memory) {
        shrink(examiner, finding).await?;
    }
    Ok(())
}

/// A smaller input that fails becomes the counterexample. If an input was stopped for its time,
/// this gives the time that it had had.
async fn climb<P: Problem>(
    examiner: &mut Examiner<'_, P>,
    finding: &mut Finding<P>,
    ladder: Ladder<P>,
    growth: &mut Growth,
) -> Halting<Option<Timing>> {
    for input in ladder.inputs {
        let is_smaller = input.scale() < finding.trial.input.scale();
        let limit = if is_smaller { examiner.settings.time_limit } else { PATIENCE };
        let trial = examiner.run(input, Isolation::NewProcess, limit).await?;
        let (timing, verdict, elapsed) = (Timing::of(&trial), trial.verdict(), trial.run.elapsed);
        if matches!(verdict, Verdict::Slow | Verdict::Memory) {
            if is_smaller {
                finding.trial = trial;
            }
            return Ok(Some(timing));
        } else if verdict != Verdict::Passed {
            break;
        }
        growth.timings.push(timing);
        if timing.cpu >= ENOUGH || elapsed >= examiner.settings.time_limit.max(PATIENCE) / 2 {
            break;
        }
    }
    Ok(None)
}

/// The `k` for which the times grow at least like the scale to the `k`.
///
/// Two inputs in a row must show it, so that one that hangs is not taken for growth. The input
/// that was `stopped` would have taken longer, so it can only add to the evidence.
fn power(timings: &[Timing], stopped: Option<Timing>) -> Option<f64> {
    let overhead = timings.iter().map(|timing| timing.cpu).min()?;
    // A time that is lost in the noise is taken at its highest, which flatters the solution.
    let own = |timing: &Timing| timing.cpu.saturating_sub(overhead).max(MEASURABLE.max(overhead));
    let slope = |top: &Timing| {
        let is_base = |base: &&Timing| base.scale < top.scale && 4 * own(base) <= own(top);
        let base = timings.iter().rfind(is_base)?;
        Some(own(top).div_duration_f64(own(base)).log(top.scale as f64 / base.scale as f64))
    };
    let tops = timings.iter().skip(timings.len().saturating_sub(2)).chain(&stopped);
    let slopes: Vec<_> = tops.map(slope).collect();
    slopes.windows(2).filter_map(|pair| Some(pair[0]?.min(pair[1]?))).reduce(f64::max)
}
