//! What `--json` prints.

use fewest_judge::{Fault, Flaw, Outcome, Stop};
use serde_json::{Value, json};

use super::{Reported, names};
use crate::input::Format;

/// `file` is `None` for a command.
pub fn json<P: Reported>(outcome: &Outcome<P>, file: Option<&str>) -> Value {
    let finding = outcome.finding.as_ref();
    let trial = finding.map(|finding| &finding.trial);
    let input = trial.map(|trial| Format::Json.text(&trial.input));
    let verdict = match (trial, outcome.stop) {
        (Some(trial), _) => format!("{:?}", trial.verdict()).to_lowercase(),
        (None, Some(Stop::OutOfTime | Stop::Interrupted)) => "inconclusive".into(),
        (None, None) => "passed".into(),
    };
    let (mut causes, mut rules) = (Vec::new(), Vec::new());
    for fault in finding.iter().flat_map(|finding| finding.diagnosis.faults()) {
        match fault {
            Fault::Known(id) => causes.push(*id),
            Fault::Moves(flaw @ (Flaw::Missing | Flaw::Unchecked), moves) => {
                rules.extend(moves.iter().map(|name| format!("{}:{name}", names::flaw(*flaw))));
            }
            Fault::Moves(..) | Fault::Slip(_) => {}
        }
    }
    let warnings = outcome.out_of_bounds_warning().map(|_| "out-of-bounds").into_iter();
    let warnings = warnings.chain((!outcome.unrepeated().is_empty()).then_some("unrepeated"));
    json!({
        "puzzle": P::NAME,
        "verdict": verdict,
        "cases": outcome.coverage.cases(),
        "input": input.map(|text| text.parse::<Value>().expect("it was written as JSON")),
        "expected": trial.map(|trial| trial.expected),
        "got": trial.and_then(|trial| trial.got()),
        "diagnosis": causes.first(),
        "file": file,
        "causes": causes,
        "rules": rules,
        "warnings": Vec::from_iter(warnings),
        "seconds": outcome.coverage.benchmark.map(|cpu| cpu.as_millis() as f64 / 1000.0),
    })
}
