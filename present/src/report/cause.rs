//! Why the solution fails: the lead to fix first with its evidence, and a line for each other.
//! With no lead, only what was seen.

use fewest_judge::{Cause, Evidence, Fault, Finding, Observation, Trial, Verdict};

use super::{Block, Report, Reported, Span, Tone, names, picture};
use crate::words::abridged;

pub fn explain<P: Reported>(finding: &Finding<P>, out_of_bounds: Option<&str>) -> Report<P> {
    let (diagnosis, trial) = (&finding.diagnosis, &finding.trial);
    let mut report = Vec::new();
    if let Some((number, example)) = &diagnosis.example {
        report.extend(failed_example(*number, example, trial));
    }
    let mut facts: Vec<_> = diagnosis.observations.iter().map(|it| seen::<P>(it, trial)).collect();
    let Some((first, others)) = diagnosis.causes.split_first() else {
        let heading = match trial.verdict() {
            Verdict::Crash => t!("check.cause.trace"),
            Verdict::Wrong if finding.repeats.is_none() => t!("check.cause.unknown"),
            _ => return report,
        };
        report.push(Block::Heading(heading));
        facts.extend(trial.overflowed().then(|| t!("check.seen.overflow")));
        facts.push(t!("check.seen.follow"));
        return report.into_iter().chain([Block::List(facts)]).collect();
    };

    let [title, what, change] = names::fault(&first.fault);
    let mut words = Vec::new();
    if is_clue(first) {
        report.push(Block::Heading(t!("check.cause.clue", title = title)));
    } else {
        report.push(Block::Heading(t!("check.cause.likely", title = title)));
        words.push(what.into());
    }
    if diagnosis.observations.contains(&Observation::NoRoute) && first.fault != Fault::PRINTED {
        let got = trial.got().unwrap_or_else(|| t!("check.nothing"));
        words.push(match first.fault {
            Fault::CONSTANT => t!(format!("check.constant.{}", P::NAME), value = got).into(),
            _ => seen::<P>(&Observation::NoRoute, trial).into(),
        });
    }
    words.push(Span(Tone::Faint, evidence(first.evidence, others.is_empty())));
    report.push(Block::Paragraph(words));
    if let Some(trace) =
        out_of_bounds.filter(|it| first.fault == Fault::OUT_OF_BOUNDS && !it.is_empty())
    {
        report.push(Block::Verbatim(abridged(trace.trim())));
    }
    report.extend(diagnosis.picture.iter().flat_map(|it| picture::show(it, &trial.input)));
    let heading = if is_clue(first) { t!("check.cause.look") } else { t!("check.cause.change") };
    report.push(Block::Paragraph(vec![Span(Tone::Strong, heading), change.into()]));

    let mut lines: Vec<_> = others.iter().enumerate().map(|(at, lead)| further(at, lead)).collect();
    match first.evidence {
        Evidence::Model { unexplained: count @ 1.., wrong, .. } => {
            let key = if others.is_empty() { "check.left.second" } else { "check.left.another" };
            lines.push(t!(key, count = count, wrong = wrong));
        }
        Evidence::Clue { .. } => lines.extend(facts),
        _ => {}
    }
    report.extend((!lines.is_empty()).then_some(Block::List(lines)));
    report
}

fn is_clue(lead: &Cause) -> bool {
    matches!(lead.evidence, Evidence::Clue { .. })
}

fn further(index: usize, lead: &Cause) -> String {
    let [title, ..] = names::fault(&lead.fault);
    match index {
        _ if is_clue(lead) => t!("check.cause.another_clue", title = title),
        0 => t!("check.cause.second", title = title),
        _ => t!("check.cause.another", title = title),
    }
}

fn failed_example<P: Reported>(number: usize, example: &Trial<P>, shown: &Trial<P>) -> Report<P> {
    if example.input == shown.input {
        return vec![Block::words(t!("check.example.this", number = number))];
    }
    let expected = example.expected;
    let heading = match example.got() {
        Some(got) => t!("check.example.wrong", number = number, expected = expected, got = got),
        None => t!("check.example.no_answer", number = number, expected = expected),
    };
    vec![Block::Heading(heading), Block::Input(example.input.clone())]
}

fn evidence(evidence: Evidence, is_alone: bool) -> String {
    match evidence {
        Evidence::Model { answers, wrong, unexplained } => {
            let key = if is_alone { "check.evidence.model" } else { "check.evidence.models" };
            t!(key, explained = wrong - unexplained, wrong = wrong, answers = answers)
        }
        Evidence::Clue { matches, unexplained } => {
            t!("check.evidence.clue", matches = matches, unexplained = unexplained)
        }
        Evidence::Experiment { failed, provoking, harmless } => t!(
            "check.evidence.experiment",
            failed = failed,
            provoking = provoking,
            harmless = harmless
        ),
        Evidence::Reordered { changed, inputs } => {
            t!("check.evidence.reordered", changed = changed, inputs = inputs)
        }
        Evidence::Every { inputs } => t!("check.evidence.every", inputs = inputs),
        Evidence::FarTooHigh { far, answers } => {
            t!("check.evidence.far_too_high", far = far, answers = answers)
        }
        Evidence::Growth { power: 6.0.. } => t!("check.evidence.explosion"),
        Evidence::Growth { power } => t!("check.evidence.growth", power = format!("{power:.0}")),
    }
}

fn seen<P: Reported>(seen: &Observation, trial: &Trial<P>) -> String {
    match *seen {
        Observation::NoRoute => match trial.got() {
            Some(value) => t!(format!("check.seen.no_route.{}", P::NAME), value = value),
            None => t!("check.seen.nothing"),
        },
        Observation::Capped { value } => t!("check.seen.capped", value = value),
        Observation::Only { name, failures, passes } => {
            let which = t!(format!("check.trait.{name}"));
            t!("check.seen.only", which = which, failures = failures, passes = passes)
        }
        Observation::Bare => t!(format!("check.seen.bare.{}", P::NAME)),
        Observation::From { scale, passes } => {
            let size = P::scale_words(scale);
            t!(format!("check.seen.from.{}", P::NAME), size = size, passes = passes)
        }
        Observation::Errors { least, most, failures, answers } => {
            let span = |from: i64, to: i64| match from == to {
                true => to.to_string(),
                false => t!("check.range", from = from, to = to),
            };
            let (key, by) = match (least, most) {
                (1.., _) => ("check.seen.too_high", span(least, most)),
                (_, ..0) => ("check.seen.too_low", span(-most, -least)),
                _ => ("check.seen.both_ways", most.max(-least).to_string()),
            };
            t!(key, by = by, failures = failures, answers = answers)
        }
    }
}
