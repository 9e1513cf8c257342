//! The report of a fault. It leads with the counterexample, and goes on to the cause.

use fewest_judge::{Ending, Finding, Repeats, Trial, Verdict};

use super::{Block, Context, Paste, Report, Reported, Span, Tone, cause, limit, time};
use crate::words::abridged;

/// The most lines shown of a solution's prints.
const PRINTED_LINES: usize = 8;
/// The most rows in a table of times.
const TIMINGS: usize = 4;

/// All that is known before the diagnosis.
pub fn counterexample<P: Reported>(
    finding: &Finding<P>,
    cases: usize,
    paste: &Paste,
    context: &Context,
) -> Report<P> {
    let trial = &finding.trial;
    let mut report = vec![
        Block::Headline(Span(Tone::Bad, headline(finding, cases, context))),
        Block::Board(trial.input.clone(), trial.input.solve().iter().flatten().collect()),
        Block::Table(vec![
            vec![P::fewest_label().into(), Span(Tone::Good, trial.expected.to_string())],
            vec![t!("check.your_answer").into(), Span(Tone::Bad, answer(trial, context))],
        ]),
    ];
    report.extend(paste.input(&trial.input, context.is_command));
    report.extend(output(trial));
    report.extend(notes(finding));
    report
}

/// What follows the [`counterexample`].
pub fn explanation<P: Reported>(finding: &Finding<P>, out_of_bounds: Option<&str>) -> Report<P> {
    let mut report = cause::explain(finding, out_of_bounds);
    report.extend(finding.only_unusual.then(|| Block::words(t!("check.note.gaps"))));
    report
}

fn headline<P: Reported>(finding: &Finding<P>, case: usize, context: &Context) -> String {
    let verdict = match finding.trial.verdict() {
        _ if finding.site_may_accept() => {
            let size = P::scale_words(finding.trial.input.scale());
            return t!("check.headline.only_slow", size = size, time = time(context.elapsed));
        }
        Verdict::Slow if finding.never_finishes() => t!("check.verdict.never_finishes"),
        Verdict::Slow => t!("check.verdict.slow"),
        Verdict::Memory => t!("check.verdict.memory"),
        Verdict::Crash => t!("check.verdict.crash"),
        Verdict::Wrong | Verdict::Passed => t!("check.verdict.wrong"),
    };
    t!("check.headline.fault", verdict = verdict, case = case, time = time(context.elapsed))
}

fn answer<P>(trial: &Trial<P>, context: &Context) -> String {
    match &trial.run.ending {
        Ending::Integer(value) => value.to_string(),
        Ending::Other(text) => t!("check.got.other", value = text),
        Ending::Nothing => t!("check.got.nothing"),
        Ending::Crash { .. } => t!("check.got.crash"),
        Ending::OutOfMemory => t!("check.got.memory", limit = context.memory_limit_mb),
        Ending::Timeout { .. } | Ending::CutOff | Ending::Interrupted => {
            t!("check.got.timeout", limit = limit(context.time_limit))
        }
    }
}

fn output<P: Reported>(trial: &Trial<P>) -> Report<P> {
    let mut report = Vec::new();
    let prints: Vec<_> = trial.run.prints.trim_end().lines().collect();
    if !prints.is_empty() {
        let last = prints[prints.len().saturating_sub(PRINTED_LINES)..].join("\n");
        report.extend([Block::Heading(t!("check.prints")), Block::Verbatim(abridged(&last))]);
    }
    let (heading, trace) = match &trial.run.ending {
        Ending::Crash { trace, .. } => (t!("check.trace"), trace),
        Ending::Timeout { trace } if !trace.is_empty() => (t!("check.stopped"), trace),
        _ => return report,
    };
    report.extend([Block::Heading(heading), Block::Verbatim(abridged(trace))]);
    report
}

fn notes<P: Reported>(finding: &Finding<P>) -> Report<P> {
    if let Some(Repeats { failures, runs }) = finding.repeats {
        return vec![Block::words(t!("check.note.by_chance", failures = failures, runs = runs))];
    }
    let Some(growth) = &finding.growth else { return Vec::new() };
    let mut report = Vec::new();
    if !growth.is_sudden {
        let spaced = growth.timings.iter().rev().step_by(1 + growth.timings.len() / (2 * TIMINGS));
        let last = spaced.take(TIMINGS).rev();
        let heading = t!("check.growth", kind = t!(format!("check.kind.{}", growth.kind)));
        let table = Block::table(last.map(|it| [P::scale_words(it.scale), time(it.cpu)]));
        report.extend([Block::Heading(heading), table]);
    }
    let note = match finding.trial.verdict() {
        Verdict::Memory => Some(t!("check.note.memory")),
        _ if finding.never_finishes() => Some(t!("check.note.never_finishes")),
        _ if finding.site_may_accept() => Some(t!("check.note.only_slow")),
        _ => (growth.is_sudden && !growth.timings.is_empty()).then(|| t!("check.note.sudden")),
    };
    let is_unexplained = finding.diagnosis.causes.is_empty() && !finding.never_finishes();
    let usual = is_unexplained.then(|| t!(format!("check.usual.{}", P::NAME)));
    report.extend(note.into_iter().chain(usual).map(Block::words));
    report
}
