//! One check: loads the file, tries the last counterexample, and reports as the judge goes.

use std::time::Duration;

use fewest_judge::{
    Allowance, Check, Ending, Error, Given, Host as _, Isolation, Outcome, Result, Settings,
};
use fewest_present::film::Animate;
use fewest_present::input::{Format, Input};
use fewest_present::replay::Narrate;
use fewest_present::report::{self, Block, Context, Paste, Report, Reported, Span, Tone};
use fewest_present::t;
use fewest_present::words::abridged;
use fewest_puzzles::{Reader, cards::Board, robot::Map};
use fewest_source::{Language, protocol::Reply};
use serde_json::Value;

use crate::host::{Host, Stopwatch};
use crate::solution::{self, Answer, Doubt, Sandboxed};
use crate::{blocks, in_each_language};

/// Code runs slower in a page, and a diagnosis needs as many answers as the command's.
const SETTINGS: Settings = Settings { diagnosis: Duration::from_secs(20), ..Settings::DEFAULT };
/// It includes starting the runtime, which on an old phone is slow.
const LOAD_CUTOFF: Duration = Duration::from_secs(120);

pub async fn check<P: Reported + Animate>(host: &Host, language: &Language, last: &str) -> Value {
    host.expect(P::INTEGERS.len(), Settings::MEMORY_LIMIT_MB as f64);
    let judged = async {
        let time = Allowance { limit: SETTINGS.time_limit, cutoff: LOAD_CUTOFF };
        let answer = solution::ask(host, "0", Isolation::NewProcess, time).await?;
        let refusal = || refusal::<P>(&answer, language, &host.prints());
        if refusal().is_none() {
            return judge::<P>(host, P::read(&Reader::default(), last).ok()).await;
        }
        show(host, || refusal().unwrap_or_default());
        let is_error = !matches!(
            answer,
            Answer::Doubt(_) | Answer::Reply(Reply::Ended(Ending::Interrupted, _))
        );
        Ok(report::unjudged_json(Some(P::NAME), None, is_error.then_some("not loaded")))
    };
    judged.await.unwrap_or_else(|Error(reply)| {
        show::<P>(host, || problem(t!("runner.garbled", reply = ""), &reply));
        report::unjudged_json(Some(P::NAME), None, Some(&reply))
    })
}

async fn judge<P: Reported + Animate>(host: &Host, last: Option<P>) -> Result<Value> {
    let mut solution = Sandboxed { host, doubt: None };
    let mut unfixed = None;
    if let Some(last) = last.filter(|last| last.validate().is_ok()) {
        let given =
            Given::run(&mut solution, vec![last], SETTINGS, &Stopwatch::start(host)).await?;
        // It is news beside the verdict, and must not look like it.
        let quietly = |block| match block {
            Block::Headline(span) => Block::Paragraph(vec![span]),
            other => other,
        };
        show(host, || report::retried(&given.outcome).into_iter().map(quietly).collect());
        unfixed = given.outcome.finding.is_some().then_some(given.outcome);
    }

    let stopwatch = Stopwatch::start(host);
    let context = || Context {
        is_command: false,
        elapsed: stopwatch.elapsed(),
        time_limit: SETTINGS.time_limit,
        memory_limit_mb: Settings::MEMORY_LIMIT_MB,
    };
    let show_counterexample = |outcome: &Outcome<P>| {
        let Some(finding) = &outcome.finding else { return };
        let (paste, context) = (Paste::Text(Format::Site.text(&finding.trial.input)), context());
        show(host, || {
            let cases = outcome.coverage.cases();
            let mut report = report::counterexample(finding, cases, &paste, &context);
            // The player is tall, so the two answers go above it.
            report.swap(1, 2);
            report
        });
    };
    solution.doubt = None;
    let mut check = Check::<P>::new(&mut solution, SETTINGS, &stopwatch);
    check.find().await?;
    if let Some(unfixed) = unfixed.filter(|_| check.outcome.finding.is_none()) {
        show_counterexample(&unfixed);
        return Ok(report::json(&unfixed, None));
    }
    show_counterexample(&check.outcome);
    check.explain().await?;

    let (outcome, context) = (check.outcome, context());
    show(host, || match (&outcome.finding, &solution.doubt) {
        (Some(finding), _) => report::explanation(finding, None),
        (None, Some((input, doubt))) => doubted(doubt, Some(input)),
        (None, None) => report::no_fault(&outcome, &context),
    });
    show(host, || report::warnings(&outcome));
    Ok(report::json(&outcome, None))
}

fn show<P: Reported + Animate>(host: &Host, report: impl Fn() -> Report<P>) {
    host.report(&in_each_language(|| report().iter().map(blocks::block).collect()));
}

/// Why the file cannot be checked, given the `answer` to loading it.
fn refusal<P: Reported + Animate>(
    answer: &Answer,
    language: &Language,
    prints: &str,
) -> Option<Report<P>> {
    let file = language.copy_name;
    Some(match answer {
        Answer::Syntax(words) => problem(t!("runner.no_compile", file = file), words),
        Answer::Doubt(doubt) => doubted(doubt, None),
        Answer::Reply(Reply::Missing) => {
            problem(t!("web.no_solution"), &language.signature(P::INTEGERS))
        }
        Answer::Reply(Reply::Signature(integers)) => {
            let puzzles = [(Board::INTEGERS, Board::title()), (Map::INTEGERS, Map::title())];
            let fitting = puzzles.iter().find(|(taken, _)| taken.len() == *integers);
            let fitting = fitting.map(|(_, title)| title.as_str());
            problem(report::other_signature(file, &[(&P::title(), P::INTEGERS)], fitting), "")
        }
        Answer::Reply(Reply::Ended(ending, _)) => match ending {
            Ending::Crash { trace, .. } => {
                problem(t!("runner.no_load", file = file), &format!("{prints}{trace}"))
            }
            Ending::Timeout { trace } => {
                let seconds = SETTINGS.time_limit.as_secs();
                problem(t!("runner.slow_load", file = file, seconds = seconds), trace)
            }
            Ending::CutOff => {
                problem(t!("runner.busy_load", file = file, seconds = LOAD_CUTOFF.as_secs()), "")
            }
            Ending::Interrupted => vec![Block::Headline(Span(Tone::Strong, t!("web.stopped")))],
            // Too much memory is a verdict, which the first call will give.
            _ => return None,
        },
    })
}

fn problem<P: Reported>(words: String, details: &str) -> Report<P> {
    let mut report =
        vec![Block::Headline(Span(Tone::Strong, t!("web.cannot_check"))), Block::words(words)];
    report.extend((!details.is_empty()).then(|| Block::Verbatim(abridged(details))));
    report
}

fn doubted<P: Reported>(Doubt { kind, trace }: &Doubt, input: Option<&P>) -> Report<P> {
    let mut report = vec![
        Block::Headline(Span(Tone::Strong, t!(format!("web.{kind}.headline")))),
        Block::words(t!(format!("web.{kind}.why"))),
    ];
    report.extend((!trace.is_empty()).then(|| Block::Verbatim(abridged(trace))));
    if let Some(input) = input {
        report.push(Block::Heading(t!("check.paste.site")));
        report.push(Block::Input(input.clone()));
    }
    report
}
