//! Why the solution fails: a named mistake with its evidence, or else only what was observed.

use fewest_judge::{Diagnosis, Evidence, Finding, Observations, Twist};

use super::{Block, Report, Reported, Span, Tone, contrast};

pub fn explain<P: Reported>(finding: &Finding<P>) -> Report<P> {
    match (&finding.diagnosis, &finding.observations) {
        (Some(diagnosis), _) => named(diagnosis),
        (None, Some(seen)) => {
            vec![Block::Heading(t!("check.cause.unknown")), Block::List(observed::<P>(seen))]
        }
        (None, None) => Vec::new(),
    }
}

fn named<P: Reported>(diagnosis: &Diagnosis<P>) -> Report<P> {
    let id = diagnosis.id;
    let mut report = vec![
        Block::Heading(format!("{} {id}", t!("check.cause.likely"))),
        Block::words(t!(format!("mistake.{id}.what"))),
    ];
    report.extend(diagnosis.contrast.iter().flat_map(contrast::show));
    let evidence = match diagnosis.evidence {
        Evidence::Model { answers, wrong } => {
            t!("check.evidence.model", answers = answers, wrong = wrong)
        }
        Evidence::Experiment { failed, provoking, harmless } => t!(
            "check.evidence.experiment",
            failed = failed,
            provoking = provoking,
            harmless = harmless
        ),
        Evidence::Growth { power } => t!("check.evidence.growth", power = format!("{power:.0}")),
    };
    report.push(Block::Paragraph(vec![Span(Tone::Faint, evidence)]));
    let heading = Span(Tone::Strong, t!("check.cause.change"));
    report.push(Block::Paragraph(vec![heading, t!(format!("mistake.{id}.change")).into()]));
    report
}

fn observed<P: Reported>(seen: &Observations) -> Vec<String> {
    let mut facts = vec![t!("check.seen.share", failures = seen.failures, answers = seen.answers)];
    if let Some(errors) = &seen.errors {
        let span = |from: i64, to: i64| match from == to {
            true => to.to_string(),
            false => t!("check.range", from = from, to = to),
        };
        facts.push(match (*errors.start(), *errors.end()) {
            (least @ 1.., most) => t!("check.seen.too_high", by = span(least, most)),
            (least, most @ ..0) => t!("check.seen.too_low", by = span(-most, -least)),
            (least, most) => t!("check.seen.both_ways", below = -least, above = most),
        });
    }
    let size = P::scale_words(seen.from_scale);
    facts.push(match seen.smaller_passes {
        0 => t!("check.seen.from", size = size),
        passes => t!("check.seen.only_from", size = size, passes = passes),
    });
    facts.extend(seen.twists.iter().map(|twist| match twist {
        (Twist::Relabelled, true) => t!("check.seen.labels_matter"),
        (Twist::Relabelled, false) => t!("check.seen.labels_do_not_matter"),
        (Twist::Mirrored, true) => t!("check.seen.mirror_matters"),
        (Twist::Mirrored, false) => t!("check.seen.mirror_does_not_matter"),
    }));
    facts
}
