//! The one line that `--json` prints.

use serde_json::{Value, json};

use super::Reported;
use crate::input::Format;
use fewest_judge::{Outcome, Verdict};

pub fn json<P: Reported>(outcome: &Outcome<P>) -> String {
    let finding = outcome.finding.as_ref();
    let trial = finding.map(|finding| &finding.trial);
    let input = trial.map(|trial| Format::Json.text(&trial.input));
    let verdict = trial.map_or(Verdict::Passed, |trial| trial.verdict());
    json!({
        "puzzle": P::NAME,
        "verdict": format!("{verdict:?}").to_lowercase(),
        "cases": outcome.coverage.cases(),
        "input": input.map(|text| text.parse::<Value>().expect("it was written as JSON")),
        "expected": trial.map(|trial| trial.expected),
        "got": trial.and_then(|trial| trial.got()),
        "diagnosis": finding.and_then(|finding| finding.diagnosis.as_ref()).map(|cause| cause.id),
    })
    .to_string()
}
