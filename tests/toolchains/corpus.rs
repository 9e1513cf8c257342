//! Every file of `tests/solutions/PUZZLE/EXPECTED/`: right ones pass, and faulty ones are caught,
//! shrunk, and given their mistake's name. An `unlisted` one may get only a name that is newer than it is.
//! The right solutions of `examples/` pass too.

use std::path::{Path, PathBuf};

use libtest_mimic::Trial;
use serde_json::Value;

use crate::blind::was_considered;
use crate::check::{AMPLE_SECONDS, Workspace, files};
use crate::needs::trial;

const MISREAD_ROBOT_RULES: [&str; 5] =
    ["turn-ignores-corner", "no-sideways-slide", "one-pivot", "must-end-horizontal", "never-back"];

pub fn trials() -> Vec<Trial> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    let solutions = files(&root).into_iter().filter_map(|path| {
        let parts = path.strip_prefix(&root).ok()?.iter().map(|part| part.display().to_string());
        let [puzzle, expected, name] = <[_; 3]>::try_from(parts.collect::<Vec<_>>()).ok()?;
        let extension = name.rsplit_once('.')?.1;
        let name = format!("solutions: {puzzle}/{expected}/{name}");
        Some(trial(name, &[extension], move || judge(path, &puzzle, &expected)))
    });
    let examples = files(&root.join("../../examples")).into_iter().filter_map(|path| {
        let name = path.file_name()?.to_str()?.to_owned();
        let (puzzle, extension) = name.split_once("_right.")?;
        let puzzle = puzzle.to_owned();
        let test = move || judge(path, &puzzle, "right");
        Some(trial(format!("solutions: examples/{name}"), &[extension], test))
    });
    let trials: Vec<_> = solutions.chain(examples).collect();
    assert!(!trials.is_empty(), "no solutions in {}", root.display());
    trials
}

fn judge(file: PathBuf, puzzle: &str, expected: &str) {
    // The search ends at the first fault, so a long budget costs time only on a loaded machine.
    // Gaps in the labels, and at the latest the largest inputs, follow the budget.
    let (flags, verdict): (&[_], _) = match expected {
        "right" => (&["--budget", "1", "--time-limit", AMPLE_SECONDS], Some("passed")),
        "slow-growth" => (&["--budget", "3", "--time-limit", "5"], Some("slow")),
        "label-gaps" => (&["--budget", "1", "--time-limit", AMPLE_SECONDS], None),
        "deep-recursion" => (&[], Some("crash")),
        _ => (&["--budget", AMPLE_SECONDS, "--time-limit", AMPLE_SECONDS], None),
    };
    let workspace = Workspace::new();
    let finished = workspace.run(workspace.check(puzzle).arg(file).arg("--json").args(flags));
    match verdict {
        Some(verdict) => finished.assert_verdict(verdict),
        None => assert_eq!(finished.code(), Some(1), "{}", finished.text()),
    }
    let report = finished.json();
    let diagnosis = Some(expected).filter(|id| !["right", "unlisted"].contains(id));
    let named = report["diagnosis"].as_str();
    assert_eq!(
        named.filter(|id| expected != "unlisted" || was_considered(id)),
        diagnosis,
        "{report}"
    );

    let rows = report["input"]["board"].as_array().map_or(&[][..], Vec::as_slice);
    if puzzle == "cards" && diagnosis.is_some() {
        let cells = rows.iter().filter_map(Value::as_array).flatten();
        assert!(matches!(cells.filter(|&label| label != 0).count(), 2 | 4), "{report}");
    } else if MISREAD_ROBOT_RULES.contains(&expected) {
        assert!(matches!(rows.len(), 5 | 6), "{report}");
    }
}
