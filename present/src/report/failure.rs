//! The report of a failure. It leads with the counterexample, and goes on to the cause.

use fewest_judge::{Ending, Finding, Leftover, Outcome, Repeats, Trial, Verdict};

use super::summary::LEFTOVER;
use super::{
    Block, Context, Paste, Report, Reported, Span, Status, TestLines, Tone, cause, limit, place,
    time,
};
use crate::messages::abridged;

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
    let mut report = failure(finding, cases, paste, context);
    let prints: Vec<_> = finding.trial.run.prints.trim_end().lines().collect();
    if !prints.is_empty() {
        let last = prints[prints.len().saturating_sub(PRINTED_LINES)..].join("\n");
        report.extend([Block::Heading(t!("check.prints")), Block::Verbatim(abridged(&last))]);
    }
    report.extend(trace(&finding.trial, context));
    report.extend(notes(finding));
    report
}

/// The verdict, the input and the two answers.
pub(super) fn failure<P: Reported>(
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
            vec![t!(P::FEWEST).into(), Span(Tone::Good, trial.expected.to_string())],
            vec![t!("check.your_answer").into(), Span(Tone::Bad, answer(trial, context))],
        ]),
    ];
    report.extend(paste.input(&trial.input, context.file.is_none()));
    report
}

/// What follows the [`counterexample`].
pub fn explanation<P: Reported>(outcome: &Outcome<P>, context: &Context) -> Report<P> {
    let Some(finding) = &outcome.finding else { return Vec::new() };
    let mut report = match finding.leftover.as_ref().zip(context.test_lines.as_ref()) {
        Some((leftover, lines)) => test_code(leftover, lines),
        None => cause::explain(finding, outcome, context),
    };
    report.extend(finding.only_unusual.then(|| Block::text(t!("check.note.gaps"))));
    report
}

fn test_code<P: Reported>(leftover: &Leftover<P>, lines: &TestLines) -> Report<P> {
    let mut what = vec![match leftover.fails_to_load {
        true => t!("leftover.fails_to_load").into(),
        false => t!("leftover.changes_result").into(),
    }];
    what.extend(lines.reads_input.then(|| t!("leftover.no_input").into()));
    let mut report =
        vec![Block::Heading(t!("leftover.heading", id = LEFTOVER)), Block::Paragraph(what)];
    report.extend(Block::trace(&lines.excerpt));
    report.extend(match (&leftover.failure, leftover.cases) {
        (Some(trial), _) => {
            let verdict = Status::from(trial.verdict()).label();
            let size = P::scale_label(trial.input.scale());
            Some(Block::text(t!("leftover.still_fails", verdict, size)))
        }
        (None, 0) => None,
        (None, cases) => Some(Block::text(t!("leftover.no_fault", cases))),
    });
    let change = Span(Tone::Strong, t!("check.cause.change"));
    report.push(Block::Paragraph(vec![change, t!("leftover.change").into()]));
    report
}

fn headline<P: Reported>(finding: &Finding<P>, cases: usize, context: &Context) -> String {
    if finding.site_may_accept() {
        let size = P::scale_label(finding.trial.input.scale());
        return t!("check.headline.only_slow", size, time = time(context.elapsed));
    }
    let mut verdict = match finding.never_finishes() {
        true => t!("verdict.never_finishes"),
        false => Status::from(finding.trial.verdict()).label(),
    };
    // The table has the same words with no capital.
    verdict.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    t!("check.headline.fault", verdict, cases, time = time(context.elapsed))
}

fn answer<P>(trial: &Trial<P>, context: &Context) -> String {
    match &trial.run.ending {
        Ending::Integer(value) => value.to_string(),
        Ending::Other(text) => t!("check.got.other", value = text),
        Ending::Nothing => t!("check.got.nothing"),
        Ending::Crash { .. } => t!("check.got.crash"),
        Ending::OutOfMemory => t!("check.got.memory", limit = context.settings.memory_limit_mb),
        Ending::Timeout { .. } | Ending::CutOff | Ending::Interrupted => {
            t!("check.got.timeout", limit = limit(context.settings.time_limit))
        }
    }
}

/// Where it crashed or was stopped.
pub(super) fn trace<P: Reported>(trial: &Trial<P>, context: &Context) -> Report<P> {
    let (heading, trace) = match &trial.run.ending {
        Ending::Crash { trace, .. } => (t!("check.trace"), trace),
        Ending::Timeout { trace } => (t!("check.stopped"), trace),
        _ => return Vec::new(),
    };
    let source = trial.crash_place().and_then(|place| place::source(place, context));
    let blocks = Vec::from_iter(source.map(Block::Verbatim).into_iter().chain(Block::trace(trace)));
    (!blocks.is_empty()).then_some(Block::Heading(heading)).into_iter().chain(blocks).collect()
}

fn notes<P: Reported>(finding: &Finding<P>) -> Report<P> {
    if let Some(Repeats { failures, runs }) = finding.repeats {
        return vec![Block::text(t!("check.note.by_chance", failures, runs))];
    }
    let Some(growth) = &finding.growth else { return Vec::new() };
    let mut report = Vec::new();
    if !growth.is_sudden {
        let spaced = growth.timings.iter().rev().step_by(1 + growth.timings.len() / (2 * TIMINGS));
        let last = spaced.take(TIMINGS).rev();
        let heading = t!("check.growth", kind = super::names::series(growth.kind));
        let table = Block::table(last.map(|it| [P::scale_label(it.scale), time(it.cpu)]));
        report.extend([Block::Heading(heading), table]);
    }
    let note = match finding.trial.verdict() {
        Verdict::Memory if finding.trial.input.scale() < P::LARGE => Some(t!("check.note.fills")),
        Verdict::Memory => Some(t!("check.note.memory")),
        _ if finding.never_finishes() => Some(t!("check.note.never_finishes")),
        _ if finding.site_may_accept() => Some(t!("check.note.only_slow")),
        _ => (growth.is_sudden && !growth.timings.is_empty()).then(|| t!("check.note.sudden")),
    };
    report.extend(note.map(Block::text));
    report
}
