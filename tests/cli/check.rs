//! `check` through the command. So that Rust alone is enough, the solution is `fewest` itself.

use std::fs;

use serde_json::{Value, json};

use crate::fewest;

const FEWEST: &str = env!("CARGO_BIN_EXE_fewest");
const RIGHT: [&str; 4] = [FEWEST, "solve", "cards", "--answer"];
/// Right for a cursor on 0,0, which the first case has.
const IGNORES_CURSOR: [&str; 6] = [FEWEST, "solve", "cards", "--answer", "--cursor", "0,0"];

/// The exit code, standard output and standard error.
fn check(arguments: &[&str], solution: &[&str]) -> (i32, String, String) {
    let output = fewest().arg("check").args(arguments).arg("--").args(solution).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn a_right_solution_passes_with_nulls_in_the_json() {
    let (code, out, _) = check(&["72415", "--json", "--budget", "0.2"], &RIGHT);
    let report: Value = out.parse().unwrap();
    let expected = json!({
        "puzzle": "cards", "verdict": "passed", "cases": report["cases"].as_u64().unwrap(),
        "input": null, "expected": null, "got": null, "diagnosis": null,
        "file": null, "causes": [], "rules": [], "warnings": [],
        "seconds": report["seconds"].as_f64().unwrap(),
    });
    assert_eq!((code, out), (0, format!("{expected}\n")));
}

#[test]
fn a_pass_says_what_was_covered_and_that_it_is_no_proof() {
    let (code, out, _) =
        check(&["robot", "--budget", "0.2"], &[FEWEST, "solve", "robot", "--answer"]);
    assert_eq!(code, 0);
    assert!(out.contains("100x100") && out.contains("no proof"), "{out}");
}

#[test]
fn the_saved_counterexample_is_the_reported_one_and_solves_to_the_expected_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("반례 1.json");
    let flags = ["cards", "--json", "--save", path.to_str().unwrap()];
    let (code, out, _) = check(&flags, &IGNORES_CURSOR);
    let report: Value = out.parse().unwrap();
    assert_eq!(
        (code, &report["verdict"], &report["diagnosis"]),
        (1, &json!("wrong"), &json!(null))
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{}\n", report["input"]));
    let solved = fewest().args(["solve", "cards", "--answer"]).arg(&path).assert();
    solved.stdout(format!("{}\n", report["expected"]));
    assert_ne!(report["got"].as_str().unwrap(), report["expected"].to_string());
}

#[test]
fn the_report_ends_with_a_replay_command_that_works() {
    let (_, out, _) = check(&["cards"], &IGNORES_CURSOR);
    assert!(out.contains("The cause is unknown"), "{out}");
    let command = out.lines().last().unwrap().trim();
    let board = command.strip_prefix("fewest replay cards \"").unwrap().strip_suffix('"').unwrap();
    fewest().args(["replay", "cards", board]).assert().success();
}

#[test]
fn a_file_that_cannot_be_saved_does_not_cost_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missing").join("case.json");
    let (code, out, err) = check(&["cards", "--save", path.to_str().unwrap()], &IGNORES_CURSOR);
    assert_eq!(code, 2);
    assert!(out.contains("Wrong answer") && err.contains("case.json"), "{out}{err}");
}

#[test]
fn save_never_overwrites_the_solution() {
    let file = tempfile::Builder::new().suffix(".py").tempfile().unwrap();
    let path = file.path().to_str().unwrap();
    let (code, _, err) = check(&["cards", path, "--save", path], &[]);
    assert!(code == 2 && err.contains("overwrite"), "{err}");
}

#[test]
fn bad_flags_are_refused_by_name() {
    let flags =
        ["--budget=-1", "--budget=nan", "--time-limit=0", "--time-limit=1e99", "--memory-limit=0"];
    for flag in flags {
        let (code, _, err) = check(&["cards", flag], &RIGHT);
        assert!(code == 2 && err.contains(flag.split('=').next().unwrap()), "{err}");
    }
}

#[test]
fn a_file_or_a_command_is_needed_but_not_both() {
    for (code, _, err) in [check(&["cards"], &[]), check(&["cards", "my.py"], &RIGHT)] {
        assert!(code == 2 && err.contains("either"), "{err}");
    }
}
