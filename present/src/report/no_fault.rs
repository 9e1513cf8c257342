//! The report when no fault was found, and the warnings that may follow any verdict.

use std::time::Duration;

use fewest_judge::{FamilyName, Outcome, Stop, Tally, UNINITIALISED};

use super::{Block, Context, Report, Reported, Span, Tone, failure, limit, time};

/// What was tried, and that it is no proof.
pub fn no_fault<P: Reported>(outcome: &Outcome<P>, context: &Context) -> Report<P> {
    let coverage = &outcome.coverage;
    let (cases, elapsed) = (coverage.cases(), time(context.elapsed));
    let (tone, headline) = match outcome.stop {
        Some(Stop::Interrupted) => (Tone::Strong, "check.headline.interrupted"),
        Some(Stop::OutOfTime) => (Tone::Strong, "check.headline.inconclusive"),
        None => (Tone::Good, "check.headline.passed"),
    };
    let mut report = vec![Block::Headline(Span(tone, t!(headline, cases, time = elapsed)))];
    if let Some(trial) = &outcome.unfinished {
        let scale = trial.input.scale();
        report.push(Block::text(t!("check.unfinished", size = P::scale_label(scale))));
        report.extend((scale < P::LARGE).then(|| Block::Input(trial.input.clone())));
        report.extend(failure::trace(trial, context));
    }
    if let Some(slowest) = coverage.slowest {
        let mut tallies: Vec<_> = coverage.families.iter().collect();
        tallies.sort_by_key(|tally| (tally.largest, tally.smallest));
        let headings = [t!("check.tried.count"), t!("check.tried.family"), t!("check.tried.sizes")];
        report.push(Block::headed_table(headings, tallies.into_iter().map(row::<P>)));
        let slowest = format!("{} ({})", time(slowest.cpu), P::scale_label(slowest.scale));
        report.push(Block::table([
            [t!("check.longest_answer"), coverage.longest.to_string()],
            [t!("check.slowest_case"), slowest],
        ]));
    }
    if coverage.given_up > 0 {
        report.push(Block::text(t!("check.given_up", count = coverage.given_up)));
    }
    match outcome.stop {
        Some(Stop::OutOfTime) => report.push(Block::text(t!("check.inconclusive"))),
        Some(Stop::Interrupted) => {}
        None => report.push(Block::text(t!("check.no_proof"))),
    }
    report
}

fn row<P: Reported>(tally: &Tally) -> Vec<Span> {
    let [from, to] = [tally.smallest, tally.largest].map(P::scale_label);
    let sizes = if from == to { to } else { t!("check.range", from, to) };
    let family = match tally.family {
        FamilyName::Fixed => t!("check.family.fixed"),
        FamilyName::Mistakes => t!("check.family.mistakes"),
        FamilyName::Largest => t!("check.family.largest"),
        FamilyName::OnePair => t!("check.family.one_pair"),
        FamilyName::Mixed => t!("check.family.mixed"),
        FamilyName::Gaps => t!("check.family.gaps"),
        FamilyName::Slips => t!("check.family.slips"),
        FamilyName::Winding => t!("check.family.winding"),
        FamilyName::Corridors => t!("check.family.corridors"),
        FamilyName::Open => t!("check.family.open"),
    };
    [format!("{:>6}", tally.cases), family, sizes].map(Span::from).into()
}

/// What was noticed, and did not change the verdict. `plain_time` is that of a plain search.
pub fn warnings<P: Reported>(
    outcome: &Outcome<P>,
    plain_time: Option<Duration>,
    context: &Context,
) -> Report<P> {
    let warning = |words: String| {
        Block::Paragraph(vec![Span(Tone::Accent, t!("check.warning")), words.into()])
    };
    let mut report = Vec::new();
    for (id, trace) in outcome.memory_warnings() {
        report.push(warning(match id {
            UNINITIALISED => t!("check.warning.uninitialised"),
            _ => t!("check.warning.out_of_bounds"),
        }));
        report.extend(Block::trace(trace));
    }
    if let Some(slowest) = outcome.near_limit(context.settings.time_limit) {
        let (size, limit) = (P::scale_label(slowest.scale), limit(context.settings.time_limit));
        let own = t!("check.warning.near_limit", size, time = time(slowest.cpu), limit);
        let plain = plain_time.map(|plain| t!("check.warning.plain_time", time = time(plain)));
        report.push(warning(Vec::from_iter([own].into_iter().chain(plain)).join(" ")));
    }
    if let alarms @ [_, ..] = outcome.unrepeated() {
        let runs: usize = alarms.iter().map(|repeats| repeats.runs).sum();
        report.push(warning(t!("check.warning.unrepeated", failures = alarms.len(), runs)));
    }
    report
}
