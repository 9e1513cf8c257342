//! What `--json` prints.

use fewest_judge::{Outcome, Stop};
use fewest_puzzles::cards::Board;
use serde_json::{Value, json};

use super::{Reported, names};
use crate::input::Format;

/// `file` is `None` for a command.
pub fn json<P: Reported>(outcome: &Outcome<P>, file: Option<&str>) -> Value {
    let finding = outcome.finding.as_ref();
    let trial = finding.map(|finding| &finding.trial);
    let input = trial.map(|trial| Format::Json.text(&trial.input));
    let (causes, rules) =
        finding.map(|finding| names::causes_and_rules(&finding.diagnosis)).unwrap_or_default();
    json!({
        "puzzle": P::NAME,
        "verdict": verdict(outcome),
        "cases": outcome.coverage.cases(),
        "input": input.map(|text| text.parse::<Value>().expect("it was written as JSON")),
        "expected": trial.map(|trial| trial.expected),
        "got": trial.and_then(|trial| trial.got()),
        "diagnosis": causes.first(),
        "file": file,
        "causes": causes,
        "rules": rules,
        "warnings": warnings(outcome),
        "seconds": outcome.coverage.benchmark.map(|cpu| cpu.as_millis() as f64 / 1000.0),
    })
}

/// The line of a solution that got no [`Outcome`]. With no `error`, Ctrl-C came first.
pub fn unjudged_json(puzzle: Option<&str>, file: Option<&str>, error: Option<&str>) -> Value {
    // An empty outcome of either puzzle has the usual keys.
    let mut line = json(&Outcome::<Board>::default(), file);
    line["puzzle"] = puzzle.into();
    line["verdict"] = if error.is_some() { "error" } else { "inconclusive" }.into();
    if let Some(error) = error {
        line["error"] = error.into();
    }
    line
}

pub(super) fn verdict<P: Reported>(outcome: &Outcome<P>) -> String {
    match (&outcome.finding, outcome.stop) {
        (Some(finding), _) => format!("{:?}", finding.trial.verdict()).to_lowercase(),
        (None, Some(Stop::OutOfTime | Stop::Interrupted)) => "inconclusive".into(),
        (None, None) => "passed".into(),
    }
}

pub(super) fn warnings<P: Reported>(outcome: &Outcome<P>) -> Vec<&'static str> {
    let out_of_bounds = outcome.out_of_bounds_warning().map(|_| "out-of-bounds");
    let unrepeated = (!outcome.unrepeated().is_empty()).then_some("unrepeated");
    out_of_bounds.into_iter().chain(unrepeated).collect()
}
