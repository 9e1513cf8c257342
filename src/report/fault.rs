//! The report of a fault. It leads with the counterexample, and ends with what to do next.

use rust_i18n::t;

use super::page::{Page, table};
use super::{AtHand, Context, Reported, cause, limit, paste, time};
use crate::call::Ending;
use crate::draw;
use crate::judge::{Finding, Trial, Verdict};
use crate::style::{BAD, FAINT, GOOD, inert, paint};

/// A board that draws wider or taller than this would push the rest of the report out of sight.
const LARGEST_PICTURE: usize = 30;
/// The most lines shown of a solution's prints, and of each end of a stack trace.
const LINES: usize = 12;
const LONGEST_LINE: usize = 300;

pub fn fault<P: Reported>(
    finding: &Finding<P>,
    cases: usize,
    copy: &AtHand,
    context: &Context,
) -> String {
    let (trial, mut page) = (&finding.trial, Page::default());
    page.paragraph(paint(BAD, headline(finding, cases, context)));
    let route: Vec<_> = trial.input.solve().iter().flat_map(|route| route.iter()).collect();
    let is_drawn = trial.input.scale() <= LARGEST_PICTURE && draw::fits(&trial.input);
    if is_drawn {
        let legend = paint(FAINT, P::legend());
        page.lines(draw::picture(&trial.input, &route).into_iter().chain([legend]));
    } else {
        page.lines([trial.input.summary()]);
    }
    page.lines(table(&[
        [P::fewest_label(), paint(GOOD, trial.expected)],
        [t!("check.your_answer").into(), paint(BAD, answer(trial, context))],
    ]));
    paste::input(&mut page, &trial.input, copy, context.language);
    if is_drawn {
        page.section(t!("check.best_moves"), draw::move_list(&trial.input, &route));
    }
    output(&mut page, trial);
    notes(&mut page, finding, context);
    cause::explain(&mut page, finding);
    page.section(t!("check.watch"), [paste::replay_command::<P>(copy)]);
    page.text()
}

fn headline<P: Reported>(finding: &Finding<P>, case: usize, context: &Context) -> String {
    let verdict = match finding.trial.verdict() {
        Verdict::Slow if finding.never_finishes() => t!("check.verdict.never_finishes"),
        Verdict::Slow => t!("check.verdict.slow"),
        Verdict::Memory => t!("check.verdict.memory"),
        Verdict::Crash => t!("check.verdict.crash"),
        Verdict::Wrong | Verdict::Passed => t!("check.verdict.wrong"),
    };
    t!("check.headline.fault", verdict = verdict, case = case, time = time(context.elapsed)).into()
}

fn answer<P>(trial: &Trial<P>, context: &Context) -> String {
    match &trial.run.ending {
        Ending::Integer(value) => value.to_string(),
        Ending::Other(text) => t!("check.got.other", value = inert(text)).into(),
        Ending::Nothing => t!("check.got.nothing").into(),
        Ending::Crash { .. } => t!("check.got.crash").into(),
        Ending::OutOfMemory => t!("check.got.memory", limit = context.memory_limit_mb).into(),
        Ending::Timeout | Ending::Interrupted => {
            t!("check.got.timeout", limit = limit(context.time_limit)).into()
        }
    }
}

fn output<P>(page: &mut Page, trial: &Trial<P>) {
    let prints = lines(&trial.run.prints);
    if !prints.is_empty() {
        page.section(t!("check.prints"), prints[prints.len().saturating_sub(LINES)..].to_vec());
    }
    if let Ending::Crash { trace, .. } = &trial.run.ending {
        // Python ends a trace with the error, and the others begin with it.
        let mut trace = lines(trace);
        if trace.len() > 2 * LINES {
            trace.splice(LINES..trace.len() - LINES, [paint(FAINT, "…")]);
        }
        page.section(t!("check.trace"), trace);
    }
}

fn lines(text: &str) -> Vec<String> {
    let shortened = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => inert(&line[..end]) + "…",
        None => inert(line),
    };
    text.trim_end().lines().map(shortened).collect()
}

fn notes<P: Reported>(page: &mut Page, finding: &Finding<P>, context: &Context) {
    let trial = &finding.trial;
    if !finding.growth.is_empty() {
        let timed = finding.growth.iter().map(|step| (step.scale, time(step.elapsed)));
        let rows = timed.chain([(trial.input.scale(), answer(trial, context))]);
        let rows: Vec<_> = rows.map(|(scale, time)| [P::scale_words(scale), time]).collect();
        page.section(t!("check.growth"), table(&rows));
    }
    match trial.verdict() {
        Verdict::Slow if finding.never_finishes() => {
            page.paragraph(t!("check.note.never_finishes"))
        }
        Verdict::Slow => page.paragraph(t!("check.note.slow")),
        Verdict::Memory => page.paragraph(t!("check.note.memory")),
        _ => {}
    }
    if finding.only_with_gaps {
        page.paragraph(t!("check.note.gaps"));
    }
}
