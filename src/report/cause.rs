//! Why the solution fails: a named mistake with its evidence, or else only what was observed.

use rust_i18n::t;

use super::page::Page;
use super::{Reported, contrast};
use crate::judge::{Diagnosis, Evidence, Finding, Observations, Twist};
use crate::style::{ACCENT, FAINT, STRONG, paint};

pub fn explain<P: Reported>(page: &mut Page, finding: &Finding<P>) {
    match (&finding.diagnosis, &finding.observations) {
        (Some(diagnosis), _) => named(page, diagnosis),
        (None, Some(seen)) => page.bullets(t!("check.cause.unknown"), &observed::<P>(seen)),
        (None, None) => {}
    }
}

fn named<P: Reported>(page: &mut Page, diagnosis: &Diagnosis<P>) {
    let id = diagnosis.id;
    let heading = paint(STRONG, t!("check.cause.likely"));
    page.paragraph(format!(
        "{heading} {}\n{}",
        paint(ACCENT, id),
        t!(format!("mistake.{id}.what"))
    ));
    if let Some(lines) = &diagnosis.contrast {
        contrast::show(page, lines);
    }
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
    page.paragraph(paint(FAINT, evidence));
    let heading = paint(STRONG, t!("check.cause.change"));
    page.paragraph(format!("{heading} {}", t!(format!("mistake.{id}.change"))));
}

fn observed<P: Reported>(seen: &Observations) -> Vec<String> {
    let mut facts = vec![t!("check.seen.share", failures = seen.failures, answers = seen.answers)];
    if let Some(errors) = &seen.errors {
        let span = |from: i64, to: i64| match from == to {
            true => to.to_string(),
            false => t!("check.range", from = from, to = to).into(),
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
    facts.into_iter().map(String::from).collect()
}
