//! `check --input`. The solution is `fewest` itself.

use std::fs;

use serde_json::{Value, json};

use crate::check::{FEWEST, IGNORES_CURSOR, RIGHT, check};
use crate::fewest;

const PAIR: &str = "[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]";

fn generated(flags: &str) -> String {
    String::from_utf8(fewest().arg("gen").args(flags.split(' ')).unwrap().stdout).unwrap()
}

fn report(puzzle: &str, inputs: &str, solution: &[&str]) -> Value {
    let flags = ["check", puzzle, "--input", "-", "--json", "--"];
    let output = fewest().args(flags).args(solution).write_stdin(inputs).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_pasted_board_takes_its_cursor_from_the_flag() {
    let run = |cursor| check(&["cards", "--input", PAIR, "--cursor", cursor], &IGNORES_CURSOR);
    assert_eq!((run("0,0").0, run("3,3").0), (0, 1));
}

#[test]
fn every_line_that_gen_writes_is_run() {
    for format in ["json", "site", "python", "java", "kotlin", "cpp"] {
        let inputs = generated(&format!("cards --count 3 --format {format}"));
        assert_eq!(report("cards", &inputs, &RIGHT)["cases"], 3, "{format}");
    }
    for puzzle in ["cards", "robot"] {
        let count = generated(&format!("{puzzle} --kind suite")).lines().count();
        let suite = generated(&format!("{puzzle} --kind suite --format site"));
        let report = report(puzzle, &suite, &[FEWEST, "solve", puzzle, "--answer"]);
        assert_eq!((&report["verdict"], &report["cases"]), (&json!("passed"), &json!(count)));
    }
}

#[test]
fn the_first_failure_is_reported_as_it_was_given() {
    let inputs = format!("```\n{PAIR}, 0, 0\r\n\r\n// 반례\n{PAIR}, 3, 3\r\n{PAIR}, 2, 2\r\n```");
    let report = report("cards", &inputs, &IGNORES_CURSOR);
    let facts = ["verdict", "cases", "expected", "got"].map(|key| report[key].clone());
    assert_eq!(facts, [json!("wrong"), json!(2), json!(5), json!("3")]);
    assert_eq!(report["input"]["r"], 3);
}

#[test]
fn what_the_contest_could_not_give_is_refused_with_the_reason() {
    let open = generated("robot --kind open --size 5");
    for (puzzle, inputs, words) in [
        ("cards", "[[1,1],[0,0]], 0, 0".into(), "it is 2x2"),
        ("cards", PAIR.replace('1', "7") + ", 0, 0", "the label 7"),
        ("cards", PAIR.replace('1', "0") + ", 0, 0", "no cards"),
        ("robot", generated("robot --size 4"), "5x5 to 100x100"),
        ("robot", generated("robot --size 101"), "it is 101x101"),
        ("robot", "00000\n".repeat(6), "it is 6x5"),
        ("robot", "00000\n00000\n11111\n00000\n00000".into(), "no route"),
        ("robot", open.replace('}', r#","goal":[3,3]}"#), "bottom right"),
        ("robot", format!("{open}\n{}", generated("robot --size 4")), "line 3: the contest"),
        ("robot", format!("{open}{open}{}", open.replace("answer", "anser")), "3 | "),
        ("robot", format!("{open}{}", &open[..30]), "2 | "),
    ] {
        let report = report(puzzle, &inputs, &["no-such-program"]);
        assert!(report["error"].as_str().unwrap().contains(words), "{words}: {report}");
    }
}

#[test]
fn a_map_too_long_to_paste_is_rerun_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("큰 지도.json");
    fs::write(&path, generated("robot --size 30")).unwrap();
    let wrong = [FEWEST, "solve", "robot", "--answer", "--goal", "0,0"];
    let (code, out, _) = check(&["robot", "--input", path.to_str().unwrap()], &wrong);
    let rerun = shlex::split(out.lines().last().unwrap()).unwrap();
    assert_eq!((code, &*rerun[4]), (1, path.to_str().unwrap()), "{out}");
}
