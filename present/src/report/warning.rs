//! What was noticed, and did not change the verdict.

use fewest_judge::Outcome;

use super::{Block, Report, Reported, Span, Tone};

pub fn warnings<P: Reported>(outcome: &Outcome<P>) -> Report<P> {
    let warning = |words: String| {
        Block::Paragraph(vec![Span(Tone::Accent, t!("check.warning")), words.into()])
    };
    let mut report = Vec::new();
    for (id, trace) in outcome.memory_warnings() {
        report.push(warning(match id {
            "uninitialised" => t!("check.warning.uninitialised"),
            _ => t!("check.warning.out_of_bounds"),
        }));
        report.extend(Block::trace(trace));
    }
    if let alarms @ [_, ..] = outcome.unrepeated() {
        let runs: usize = alarms.iter().map(|repeats| repeats.runs).sum();
        report.push(warning(t!("check.warning.unrepeated", failures = alarms.len(), runs)));
    }
    report
}
