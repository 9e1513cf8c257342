//! The report of a fault. It leads with the counterexample, and ends with what to do next.

use fewest_judge::{Ending, Finding, Trial, Verdict};

use super::{Block, Context, Paste, Report, Reported, Span, Tone, cause, limit, time};
use crate::words::abridged;

/// The most lines shown of a solution's prints.
const PRINTED_LINES: usize = 12;

pub fn fault<P: Reported>(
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
    report.extend(paste.input(&trial.input, context.literal));
    report.extend(output(trial));
    report.extend(notes(finding, context));
    report.extend(cause::explain(finding));
    report.extend([Block::Heading(t!("check.watch")), paste.replay_command()]);
    report
}

fn headline<P: Reported>(finding: &Finding<P>, case: usize, context: &Context) -> String {
    let verdict = match finding.trial.verdict() {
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
    if let Ending::Crash { trace, .. } = &trial.run.ending {
        report.extend([Block::Heading(t!("check.trace")), Block::Verbatim(abridged(trace))]);
    }
    report
}

fn notes<P: Reported>(finding: &Finding<P>, context: &Context) -> Report<P> {
    let (trial, mut report) = (&finding.trial, Vec::new());
    if !finding.growth.is_empty() {
        let timed = finding.growth.iter().map(|step| (step.scale, time(step.elapsed)));
        let rows = timed.chain([(trial.input.scale(), answer(trial, context))]);
        let table = Block::table(rows.map(|(scale, time)| [P::scale_words(scale), time]));
        report.extend([Block::Heading(t!("check.growth")), table]);
    }
    let note = match trial.verdict() {
        Verdict::Slow if finding.never_finishes() => Some(t!("check.note.never_finishes")),
        Verdict::Slow => Some(t!("check.note.slow")),
        Verdict::Memory => Some(t!("check.note.memory")),
        _ => None,
    };
    let unusual = finding.only_unusual.then(|| t!("check.note.gaps"));
    report.extend(note.into_iter().chain(unusual).map(Block::words));
    report
}
