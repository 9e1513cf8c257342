//! Which files `check --save` and `replay --out` replace.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::tempdir;

const CARDS: &str = r#"{"board":[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"r":0,"c":0}"#;
const ROBOT: &str = r#"{"board":[[0,0],[0,0]]}"#;

fn fewest(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.current_dir(folder).args(["--lang", "en"]).args(line.split(' '));
    command
}

/// The command itself stands for a wrong solution: its version is no answer.
fn check_saving(folder: &Path, flags: &str) -> Command {
    let mut command = fewest(folder, &format!("check cards {flags} --"));
    command.args([env!("CARGO_BIN_EXE_fewest"), "--version"]);
    command
}

#[track_caller]
fn assert_refused(output: Output, words: &str) {
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && said.contains(words), "{said}");
    assert_eq!(output.stdout, b"", "the work was started");
}

#[test]
fn save_replaces_an_empty_file_or_one_json_input() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("case.json");
    for old in ["", ROBOT, &format!("\u{feff}{CARDS}\r\n")] {
        fs::write(&path, old).unwrap();
        let output = check_saving(folder.path(), "--save case.json").output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        let new = fs::read_to_string(&path).unwrap();
        assert!(new != old && new.starts_with(r#"{"board":"#), "{new}");
    }
}

#[test]
fn save_leaves_any_other_file_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("b.py");
    for old in [
        "def solution(board):\n    return 0\nprint(solution([[0,0],[0,0]]))\n",
        &format!("{CARDS}\n{CARDS}\n"),
        &format!("# my notes\n{ROBOT}"),
        r#"{"name":"a package"}"#,
        "[[0,0],[0,0]]",
    ] {
        fs::write(&path, old).unwrap();
        let output = check_saving(folder.path(), "--save b.py").output().unwrap();
        assert_refused(output, "b.py exists and is not a saved counterexample");
        assert_eq!(fs::read_to_string(&path).unwrap(), old);
    }
    assert_refused(check_saving(folder.path(), "--save .").output().unwrap(), "it is a folder");
}

#[test]
fn save_never_replaces_an_input_under_any_name() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("in.json");
    fs::write(&path, CARDS).unwrap();
    fs::hard_link(&path, folder.path().join("hard.json")).unwrap();
    let mut names = vec!["in.json", "./in.json", "hard.json"];
    #[cfg(unix)]
    std::os::unix::fs::symlink(&path, folder.path().join("soft.json")).unwrap();
    names.extend(cfg!(unix).then_some("soft.json"));
    for name in names {
        let mut named = check_saving(folder.path(), &format!("--input in.json --save {name}"));
        assert_refused(named.output().unwrap(), "this command reads");
        let mut redirected = check_saving(folder.path(), &format!("--input - --save {name}"));
        redirected.stdin(fs::File::open(&path).unwrap());
        assert_refused(redirected.output().unwrap(), "this command reads");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), CARDS);
}

#[test]
fn out_replaces_an_empty_file_or_a_replay() {
    let folder = tempdir().unwrap();
    for flags in ["--out a.svg", "--out b.svg --step 0", "--out c.html"] {
        let path = folder.path().join(flags.split(' ').nth(1).unwrap());
        fs::write(&path, "").unwrap();
        for (puzzle, board) in [("cards", CARDS), ("robot", ROBOT), ("cards", CARDS)] {
            let old = fs::read(&path).unwrap();
            let output =
                fewest(folder.path(), &format!("replay {puzzle} {board} {flags}")).output();
            assert!(output.as_ref().unwrap().status.success(), "{output:?}");
            assert_ne!(fs::read(&path).unwrap(), old);
        }
    }
}

#[test]
fn out_replaces_what_the_first_release_wrote() {
    let folder = tempdir().unwrap();
    for (name, head) in [
        (
            "old.svg",
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="film" lang="ko" role="img">"#,
        ),
        (
            "old.html",
            r#"<!doctype html>
<html lang="ko">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'">
<body class="film">"#,
        ),
    ] {
        fs::write(folder.path().join(name), head).unwrap();
        let output = fewest(folder.path(), &format!("replay robot {ROBOT} --out {name}")).output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    }
}

#[test]
fn out_leaves_its_input_and_any_other_file_alone() {
    let folder = tempdir().unwrap();
    for (name, old) in [
        ("in.html", "<!doctype html>\n<pre>[[0,0],[0,0]]</pre>"),
        ("in.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"><text>[[0,0],[0,0]]</text></svg>"),
    ] {
        fs::write(folder.path().join(name), old).unwrap();
        for (input, words) in [(name, "this command reads"), (ROBOT, "not look like a replay")] {
            let line = format!("replay robot {input} --out {name}");
            assert_refused(fewest(folder.path(), &line).output().unwrap(), words);
        }
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), old);
    }
}
