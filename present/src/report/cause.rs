//! Why the solution fails: its line, the cause to fix first with its evidence, and a line for each
//! other. Where no cause explains the counterexample, what was seen comes first.

use fewest_judge::{
    Cause, Evidence, Fault, Finding, Location, Observation, OffBy, Outcome, Picture, Stop, Trial,
    Verdict,
};

use super::lesson::lesson;
use super::{Block, Context, Report, Reported, Span, Tone, names, picture, place};

pub fn explain<P: Reported>(
    finding: &Finding<P>,
    outcome: &Outcome<P>,
    context: &Context,
) -> Report<P> {
    let (diagnosis, trial) = (&finding.diagnosis, &finding.trial);
    let mut report = Vec::new();
    if let Some((number, example)) = &diagnosis.example {
        report.extend(failed_example(*number, example, trial));
    }
    report.extend(place::locations(finding, context));
    let was_sought = outcome.stop != Some(Stop::Interrupted);
    if was_sought && diagnosis.causes.is_empty() && finding.located.locations.is_empty() {
        report.extend(no_cause(finding));
    }
    let mut causes = diagnosis.all();
    // Beside a crash or a timeout, advice on a fault of other inputs would only distract.
    let is_described = !diagnosis.causes.is_empty() || trial.verdict() == Verdict::Wrong;
    let first = if is_described { causes.next() } else { None };
    report.extend(first.into_iter().flat_map(|first| described(first, finding, outcome)));

    let further = |(index, cause): (usize, &Cause)| {
        let title = names::title(&cause.fault, names::has_ids(diagnosis));
        match index {
            _ if cause.is_clue() => t!("check.cause.another_clue", title),
            _ if !diagnosis.has_cause() => t!("check.cause.elsewhere", title),
            0 => t!("check.cause.second", title),
            _ => t!("check.cause.another", title),
        }
    };
    let mut lines: Vec<_> = causes.enumerate().map(further).collect();
    match diagnosis.causes.first().map(|cause| cause.evidence) {
        Some(Evidence::Model { unexplained: count @ 1.., wrong, .. }) => {
            lines.push(t!("check.cause.unexplained", count, wrong));
        }
        Some(Evidence::Clue { .. }) => lines.extend(observations(finding)),
        _ => {}
    }
    report.extend((!lines.is_empty()).then_some(Block::List(lines)));
    report
}

fn no_cause<P: Reported>(finding: &Finding<P>) -> Report<P> {
    let mut facts = observations(finding);
    match finding.trial.verdict() {
        Verdict::Crash => {
            let overflow = finding.trial.overflowed().then(|| t!("check.seen.overflow").into());
            let words = [Span(Tone::Strong, t!("check.cause.trace"))].into_iter().chain(overflow);
            let facts = (!facts.is_empty()).then_some(Block::List(facts));
            [Block::Paragraph(words.collect())].into_iter().chain(facts).collect()
        }
        Verdict::Wrong if finding.repeats.is_none() => {
            facts.push(t!("check.seen.follow"));
            vec![Block::Heading(t!("check.cause.unknown")), Block::List(facts)]
        }
        _ if finding.growth.is_some() && !finding.never_finishes() => {
            vec![Block::text(t!(P::WHY_SLOW))]
        }
        _ => Vec::new(),
    }
}

/// The first cause in full: what it is, its evidence, a picture, and what to change.
fn described<P: Reported>(cause: &Cause, finding: &Finding<P>, outcome: &Outcome<P>) -> Report<P> {
    let (diagnosis, trial) = (&finding.diagnosis, &finding.trial);
    let ([_, what, change], explains) = (names::fault(&cause.fault), !diagnosis.causes.is_empty());
    let title = names::title(&cause.fault, names::has_ids(diagnosis));
    let heading = match (cause.is_clue(), explains) {
        (true, true) => t!("check.cause.clue", title),
        (true, false) => t!("check.cause.another_clue", title),
        (false, true) => t!("check.cause.likely", title),
        (false, false) => t!("check.cause.elsewhere", title),
    };
    let mut words = Vec::from_iter((!cause.is_clue()).then(|| what.into()));
    let models = diagnosis.all().filter(|it| it.is_modelled());
    words.push(Span(Tone::Faint, evidence(cause.evidence, models.count() == 1)));
    if explains && diagnosis.observations.contains(&Observation::NoRoute) {
        let got = trial.got().unwrap_or_else(|| t!("check.nothing"));
        match cause.fault {
            Fault::CONSTANT => words.push(t!("check.constant", value = got).into()),
            _ if cause.is_modelled() => {
                words.push(observation(&Observation::NoRoute, trial).into())
            }
            _ => {}
        }
    } else if cause.is_modelled() && trial.verdict() == Verdict::Crash {
        words.push(t!("check.cause.no_route_crash").into());
    }
    let mut report = vec![Block::Heading(heading), Block::Paragraph(words)];
    let memory_error = outcome.memory_errors().find(|(id, _)| cause.fault == Fault::Listed(id));
    report.extend(memory_error.and_then(|(_, trace)| Block::trace(trace)));
    // The solution's own step says more than a model's, unless only the model's is illegal.
    let is_illegal = matches!(diagnosis.picture, Some(Picture::Illegal { .. }));
    let says_as_much =
        |it: &Location<P>| it.scene.is_some() && (!is_illegal || it.reason.is_illegal_move());
    let is_drawn = finding.located.locations.iter().any(says_as_much);
    let picture = diagnosis.picture.iter().filter(|_| cause.is_modelled() && !is_drawn);
    report.extend(picture.flat_map(|it| picture::show(it, &trial.input)));
    let heading = if cause.is_clue() { t!("check.cause.look") } else { t!("check.cause.change") };
    report.push(Block::Paragraph(vec![Span(Tone::Strong, heading), change.into()]));
    report.extend((!cause.is_clue()).then(|| lesson(&cause.fault)));
    report
}

fn failed_example<P: Reported>(number: usize, example: &Trial<P>, shown: &Trial<P>) -> Report<P> {
    if example.input == shown.input {
        return vec![Block::text(t!("check.example.this", number))];
    }
    let expected = example.expected;
    let heading = match example.got() {
        Some(got) => t!("check.example.wrong", number, expected, got),
        None => t!("check.example.no_answer", number, expected),
    };
    vec![Block::Heading(heading), Block::Input(example.input.clone())]
}

fn evidence(evidence: Evidence, is_alone: bool) -> String {
    match evidence {
        Evidence::Model { answers, wrong, unexplained } => {
            let key = if is_alone { "check.evidence.model" } else { "check.evidence.models" };
            t!(key, explained = wrong - unexplained, wrong, answers)
        }
        Evidence::Clue { matches, unexplained } => {
            t!("check.evidence.clue", matches, unexplained)
        }
        Evidence::Experiment { failed, triggering, harmless } => {
            t!("check.evidence.experiment", failed, triggering, harmless)
        }
        Evidence::Every { inputs } => t!("check.evidence.every", inputs),
        Evidence::StartingValue => t!("check.evidence.starting_value"),
        Evidence::Growth => t!("check.evidence.growth"),
        Evidence::Repeats => t!("check.evidence.repeats"),
    }
}

fn observations<P: Reported>(finding: &Finding<P>) -> Vec<String> {
    finding.diagnosis.observations.iter().map(|it| observation(it, &finding.trial)).collect()
}

fn observation<P: Reported>(observation: &Observation, trial: &Trial<P>) -> String {
    match *observation {
        Observation::NoRoute => match trial.got() {
            Some(value) => t!("check.seen.no_route", value),
            None => t!("check.seen.nothing"),
        },
        Observation::Capped { value } => t!("check.seen.capped", value),
        Observation::Only { feature, failures, passes } => {
            t!("check.seen.only", which = names::feature(feature), failures, passes)
        }
        Observation::EvenWith(feature) => {
            t!("check.seen.simplest", which = names::feature(feature))
        }
        Observation::From { scale, passes } => {
            t!("check.seen.from", size = P::scale_label(scale), passes)
        }
        Observation::Relabelled { changed, inputs } => {
            t!("check.seen.relabelled", changed, inputs)
        }
        Observation::FarTooHigh { far } => t!("check.seen.far_too_high", far),
        Observation::Tally { inputs, high, low, no_count, crashes } => {
            let by = |OffBy { least, most, .. }| match least == most {
                true => most.to_string(),
                false => t!("check.range", from = least, to = most),
            };
            let kinds = [
                (high.count, t!("check.tally.high", count = high.count, by = by(high))),
                (low.count, t!("check.tally.low", count = low.count, by = by(low))),
                (no_count, t!("check.tally.no_count", count = no_count)),
                (crashes, t!("check.tally.crashes", count = crashes)),
            ];
            let failures: usize = kinds.iter().map(|(count, _)| count).sum();
            let kinds = kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words);
            let kinds = Vec::from_iter(kinds).join("; ");
            t!("check.tally", inputs, failures, kinds)
        }
    }
}
