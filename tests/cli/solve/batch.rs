//! `solve --batch`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::{sync::mpsc, thread, time::Duration};

use serde_json::json;

use super::{CARDS, NO_ROUTE, json_lines, solve};

fn spawn() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(["solve", "cards", "--batch", "--answer"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_bad_line_is_reported_by_number_in_english_and_the_rest_go_on() {
    let lines = format!("{CARDS}\n\n \t\r\n[[\"é\",1]], 0, 0\n{CARDS}");
    let ended = solve(&["cards", "--batch", "--lang", "ko"], lines);
    let [first, bad, last] = &json_lines(&ended.out)[..] else { panic!("{ended:?}") };
    assert_eq!((&first["answer"], &last["answer"]), (&json!(14), &json!(14)));
    assert!(bad["line"] == 4 && bad["error"].as_str().unwrap().contains("not a label"), "{bad}");
    assert_eq!(ended.code, 2);
}

#[test]
fn no_route_is_no_failure_of_the_batch() {
    solve(&["robot", "--batch", "--answer"], format!("{NO_ROUTE}\n[[0,0,0]]")).gave(0, "-1\n1\n");
    solve(&["robot", "--batch"], "").gave(0, "");
}

#[test]
fn lines_may_have_any_ending_and_encoding() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}{CARDS}{end}{CARDS}{end}");
        let wide = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), wide] {
            solve(&["cards", "--batch", "--answer"], bytes).gave(0, "14\n14\n");
        }
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = spawn();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line)));
    for sent in [format!("{CARDS}\n"), format!("{CARDS}\n\n[[1,"), "1]], 0, 0\n".into()] {
        stdin.write_all(sent.as_bytes()).unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap();
        assert_eq!(answer, if sent.starts_with(CARDS) { "14" } else { "3" });
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let mut child = spawn();
    drop(child.stdout.take());
    while writeln!(child.stdin.as_ref().unwrap(), "{CARDS}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_that_a_long_batch_is_alive() {
    let terminal = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new("sh");
    let script = r#"exec "$0" solve cards - --batch --lang en >/dev/null"#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_fewest")]);
    command.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    let screen = BufReader::new(terminal.master.try_clone_reader().unwrap());
    let (sender, seen) = mpsc::channel();
    thread::spawn(move || {
        sender.send(
            screen
                .split(b'\r')
                .map_while(Result::ok)
                .any(|line| String::from_utf8_lossy(&line).contains("Working")),
        )
    });
    let seen = seen.recv_timeout(Duration::from_secs(60));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(seen, Ok(true));
}
