//! Times a solution that ran out of time or memory on inputs of growing size.

use std::time::Duration;

use super::shrink::shrink;
use super::{Diagnosis, Evidence, Examiner, Finding, Halting, Problem, Stage, Timing, Verdict};

/// Shorter times are mostly noise.
const MEASURABLE: Duration = Duration::from_millis(4);

pub async fn study<P: Problem>(
    examiner: &mut Examiner<'_, P>,
    finding: &mut Finding<P>,
) -> Halting<()> {
    examiner.host.show(Stage::Timing);
    let time_limit = examiner.settings.time_limit;
    let climbed = climb_ladder(examiner, finding).await;
    if let Some((id, allowed)) = P::STEEP_GROWTH
        && let Some(power) = power(&finding.growth).filter(|&power| power > allowed)
        && !finding.never_finishes()
    {
        let evidence = Evidence::Growth { power };
        finding.diagnosis = Some(Diagnosis { id, evidence, contrast: None });
        return climbed;
    }
    climbed?;
    // When the sizes just below take no time, it is an endless loop, and size is not the cause.
    let is_sudden = finding.growth.iter().all(|timing| timing.elapsed < time_limit / 100);
    if !finding.never_finishes() && (is_sudden || finding.trial.verdict() == Verdict::Memory) {
        shrink(examiner, &mut finding.trial).await?;
        finding.growth.retain(|timing| timing.scale < finding.trial.input.scale());
    }
    Ok(())
}

async fn climb_ladder<P: Problem>(
    examiner: &mut Examiner<'_, P>,
    finding: &mut Finding<P>,
) -> Halting<()> {
    let mut spent = Duration::ZERO;
    for input in finding.trial.input.ladder() {
        let trial = examiner.examine(input).await?;
        if matches!(trial.verdict(), Verdict::Slow | Verdict::Memory) {
            finding.trial = trial;
            break;
        }
        finding.growth.push(Timing::of(&trial));
        spent += trial.run.elapsed;
        if spent > examiner.settings.time_limit / 2 {
            break;
        }
    }
    Ok(())
}

/// The `k` for which the times grow like the scale to the `k`.
///
/// It is the lower of two estimates that share no time, where there are enough for that, so one
/// stall of the machine cannot make a solution look steep.
fn power(timings: &[Timing]) -> Option<f64> {
    let overhead = timings.iter().map(|timing| timing.elapsed).min()?;
    let noise = MEASURABLE.max(overhead);
    // The last time that is lost in the noise is taken at its highest, which flatters the solution.
    let start = timings.iter().rposition(|timing| timing.elapsed - overhead < noise)?;
    let point = |timing: &Timing| {
        ((timing.scale as f64).ln(), (timing.elapsed - overhead).max(noise).as_secs_f64().ln())
    };
    let points: Vec<_> = timings[start..].iter().map(point).collect();
    let slope = |from: (f64, f64), to: (f64, f64)| (to.1 - from.1) / (to.0 - from.0);
    match points[..] {
        [_, first, second, .., before_last, last] => {
            Some(slope(first, before_last).min(slope(second, last)))
        }
        [_, first, .., last] | [first, last] => Some(slope(first, last)),
        _ => None,
    }
}
