//! `fewest gen`.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use crate::fewest;

fn run(line: &str, stdin: &str) -> String {
    let output = fewest().args(line.split(' ')).write_stdin(stdin).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn inputs(flags: &str) -> Vec<Value> {
    let lines = run(&format!("gen {flags}"), "");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_default_seed_gives_the_same_bytes_on_every_machine() {
    let board = r#"{"board":[[2,1,5,4],[2,0,0,5],[1,4,0,0],[0,3,3,0]],"r":3,"c":3,"answer":24}"#;
    assert_eq!(run("gen cards", ""), format!("{board}\n"));
    assert_eq!(
        run("gen robot --size 5 --format digits", ""),
        "00000\n00000\n00000\n10000\n11000\n"
    );
}

#[test]
fn its_answers_are_those_that_a_batch_gives() {
    for puzzle in ["cards", "robot"] {
        let flags = format!("{puzzle} --count 50 --seed 3");
        let answers: String =
            inputs(&flags).iter().map(|input| format!("{}\n", input["answer"])).collect();
        let lines = run(&format!("gen {flags}"), "");
        assert_eq!(run(&format!("solve {puzzle} --batch --answer"), &lines), answers);
    }
}

#[test]
fn solve_reads_every_format_back() {
    for flags in ["cards", "cards --size 2", "cards --size 6 --pairs 11", "robot", "robot --size 2"]
    {
        let solve = format!("solve {} --json", &flags[..5]);
        let meant = run(&solve, &run(&format!("gen {flags}"), ""));
        for format in
            ["site", "python", "javascript", "java", "kotlin", "cpp", "swift", "digits", "stdin"]
        {
            let text = run(&format!("gen {flags} --format {format}"), "");
            assert_eq!(run(&solve, &text), meant, "{text}");
        }
    }
}

#[test]
fn each_format_is_written_as_its_language_wants() {
    for (format, text) in [
        ("site", "[[0,0],[0,0]]"),
        ("python", "[[0, 0], [0, 0]]"),
        ("java", "new int[][] {{0, 0}, {0, 0}}"),
        ("kotlin", "arrayOf(intArrayOf(0, 0), intArrayOf(0, 0))"),
        ("cpp", "{{0, 0}, {0, 0}}"),
        ("digits --count 2", "00\n00\n\n00\n00"),
        ("stdin", "2\n0 0\n0 0"),
    ] {
        let written = run(&format!("gen robot --kind open --size 2 --format {format}"), "");
        assert_eq!(written, format!("{text}\n"));
    }
}

#[test]
fn the_hard_kinds_reach_their_lengths() {
    for (flags, least) in [
        ("cards --kind hard --pairs 6", 32),
        ("robot --kind hard --size 5", 11),
        ("robot --kind weave --size 100", 9_000),
    ] {
        assert!(inputs(flags)[0]["answer"].as_u64() >= Some(least), "{flags}");
    }
}

#[test]
fn neighbouring_seeds_share_no_inputs() {
    let all = [1, 2].map(|seed| inputs(&format!("cards --pairs 6 --count 20 --seed {seed}")));
    assert_eq!(all.iter().flatten().collect::<HashSet<_>>().len(), 40);
}

#[test]
fn flags_that_cannot_be_met_are_refused_with_what_can() {
    for (flags, words) in [
        ("cards --pairs 9", "from 1 to 8"),
        ("cards --size 8 --pairs 32", "from 1 to 24"),
        ("cards --size 18446744073709551615", "from 2 to 8"),
        ("robot --size 16385", "from 2 to 16384"),
        ("robot --kind suite --count 2", "one fixed list"),
        ("robot --out Cargo.toml", "needs a folder"),
        ("robot --pairs 2", "--pairs is for cards"),
        ("cards --kind maze", "use random, hard or suite"),
    ] {
        let output = fewest().arg("gen").args(flags.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(words), "{flags}: {said}");
    }
}

#[test]
fn the_suite_has_right_answers_and_its_json_is_the_same_in_korean() {
    for puzzle in ["cards", "robot"] {
        let lines = run(&format!("gen {puzzle} --kind suite"), "");
        let suite = inputs(&format!("{puzzle} --kind suite --lang ko"));
        assert!((20..=100).contains(&suite.len()));
        assert_eq!(suite.iter().map(|case| format!("{case}\n")).collect::<String>(), lines);
        assert!(suite.iter().all(|case| case["note"].as_str().unwrap().contains(' ')));
        let answers: String = suite.iter().map(|case| format!("{}\n", case["answer"])).collect();
        assert_eq!(run(&format!("solve {puzzle} --batch --answer"), &lines), answers);
    }
}

#[test]
fn the_suite_for_the_site_has_notes_and_answers_in_the_users_language() {
    let text = run("gen 카드 --kind suite --format site --lang ko", "");
    let first =
        "# 1. 공식 예제\n[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0\n# 정답: 14\n\n# 2. ";
    assert!(text.starts_with(first), "{text}");
}

#[test]
fn out_writes_what_a_command_reads_and_its_answer() {
    for (flags, last) in [("--count 3", "03"), ("--count 100", "100"), ("--kind suite", "")] {
        let (folder, inputs) = (tempfile::tempdir().unwrap(), inputs(&format!("cards {flags}")));
        let out = folder.path().join("새 폴더");
        fewest().args(["gen", "cards", "--out"]).arg(&out).args(flags.split(' ')).unwrap();
        assert_eq!(fs::read_dir(&out).unwrap().count(), 2 * inputs.len());
        let last = if last.is_empty() { inputs.len().to_string() } else { last.into() };
        let read = |kind| fs::read_to_string(out.join(&last).with_extension(kind)).unwrap();
        let stdin = run(&format!("gen cards {flags} --format stdin"), "");
        assert!(stdin.ends_with(&format!("\n\n{}", read("in"))));
        assert_eq!(read("ans"), format!("{}\n", inputs.last().unwrap()["answer"]));
    }
}

#[test]
fn out_writes_nothing_if_one_name_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let taken = folder.path().join("03.ans");
    fs::write(&taken, "mine").unwrap();
    let write = |count| {
        fewest().args(["gen", "robot", "--count", count, "--out"]).arg(folder.path()).assert()
    };
    write("3").code(2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    write("2").success();
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
}
