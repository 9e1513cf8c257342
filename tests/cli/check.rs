//! `check` through the command. So that Rust alone is enough, the solution is `fewest` itself.

use std::fs;

use serde_json::{Value, json};

use crate::fewest;

pub const FEWEST: &str = env!("CARGO_BIN_EXE_fewest");
pub const RIGHT: [&str; 4] = [FEWEST, "solve", "cards", "--answer"];
/// Right for a cursor on 0,0, which the first case has.
pub const IGNORES_CURSOR: [&str; 6] = [FEWEST, "solve", "cards", "--answer", "--cursor", "0,0"];

/// The exit code, standard output and standard error.
pub fn check(arguments: &[&str], solution: &[&str]) -> (i32, String, String) {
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
        "seconds": report["seconds"].as_f64().unwrap(), "places": [],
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
fn a_fault_that_is_on_no_list_gets_no_cause() {
    let (_, out, _) = check(&["cards"], &IGNORES_CURSOR);
    assert!(out.contains("The cause is unknown"), "{out}");
}

#[test]
fn the_report_ends_with_commands_that_replay_and_rerun_the_counterexample() {
    let (_, out, _) = check(&["cards", "--time-limit", "99.5"], &IGNORES_CURSOR);
    let lines: Vec<_> = out.lines().rev().collect();
    let [rerun, replay] = [lines[0], lines[3]].map(|line| shlex::split(line).unwrap());
    assert_eq!(replay[..3], ["fewest", "replay", "cards"]);
    assert_eq!(
        rerun[..7],
        ["fewest", "check", "cards", "--input", &replay[3], "--time-limit", "99.5"]
    );
    fewest().args(&replay[1..]).assert().success();
    let again = fewest().args(&rerun[1..]).assert().code(1);
    assert_eq!(String::from_utf8_lossy(&again.get_output().stdout).lines().last(), Some(lines[0]));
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

#[test]
fn what_cannot_go_together_is_refused_before_anything_runs() {
    for (line, words) in [
        ("card a.py", "'card' is no puzzle"),
        ("-- a", "needs the puzzle's name"),
        ("cards --watch -- a", "--watch takes one"),
        ("a.py b.py --watch", "--watch takes one"),
        (". --save a.json", "--save takes one"),
        ("a.py --input Cargo.toml --save Cargo.toml", "overwrite"),
        ("missing.py --watch", "cannot read missing.py"),
    ] {
        let (code, _, err) = check(&Vec::from_iter(line.split(' ')), &[]);
        assert!(code == 2 && err.contains(words), "{line}: {err}");
    }
}

#[test]
fn a_file_that_cannot_be_run_gets_its_json_line_in_english() {
    let (code, out, _) = check(&["없는\u{202e}.py", "Cargo.toml", "--json", "--lang", "ko"], &[]);
    let lines: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    let expected = json!({
        "puzzle": null, "verdict": "error", "cases": 0,
        "input": null, "expected": null, "got": null, "diagnosis": null,
        "file": "없는\u{202e}.py", "causes": [], "rules": [], "warnings": [], "seconds": null,
        "places": [], "error": lines[0]["error"],
    });
    assert_eq!((code, lines.len(), &lines[0]), (2, 2, &expected));
    assert!(!out.contains('\u{202e}'));
    assert!(lines[1]["error"].as_str().unwrap().starts_with("cannot tell the language"), "{out}");
}

#[test]
fn a_folder_with_no_solution_does_not_pass() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.py"), "print(1)").unwrap();
    let (code, _, err) = check(&[folder.path().to_str().unwrap()], &[]);
    assert!(code == 2 && err.contains("notes.py") && err.contains("no source file"), "{err}");
}
