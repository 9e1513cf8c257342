//! Children, signals, commands, and finding toolchains. These tests lean on `sh`.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use libtest_mimic::Trial;
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};

use crate::check::{AMPLE_SECONDS, Desk, Ran};
use crate::needs::trial;

const SOLVER: &str = include_str!("solvers/keys.py");

/// Starts two sleepers, one of them outside its process group, notes all three ids, and hangs.
pub const SLEEPERS: &str = r#"
import os, subprocess, time
def solution(board, r, c):
    ids = [subprocess.Popen(["sleep", "600"], start_new_session=apart).pid for apart in (0, 1)]
    with open(os.environ["IDS"], "a") as file:
        print(os.getpid(), *ids, file=file)
    time.sleep(600)
"#;

pub fn trials() -> Vec<Trial> {
    macro_rules! trials {
        ($($test:ident: $needs:expr,)*) => {
            vec![$(trial(format!("processes: {}", stringify!($test)), &$needs, $test)),*]
        };
    }
    trials! {
        no_child_outlives_a_timeout: ["py"],
        no_child_or_folder_outlives_ctrl_c: ["py"],
        ctrl_z_suspends_the_solution_and_its_clock: ["linux"],
        a_solution_does_not_outlive_a_killed_checker: ["linux"],
        a_fork_does_not_outlive_a_killed_checker: ["linux", "cpp"],
        a_broken_compiler_is_not_blamed_on_the_file: [],
        a_typo_in_cpp_20_is_shown_alone_after_three_compilations: ["clang", "gcc"],
        python_is_found_under_either_name_and_past_a_broken_stub: ["py"],
        a_missing_toolchain_is_named_with_how_to_get_it: [],
        a_setting_that_names_no_program_is_an_error: [],
        a_commands_last_line_is_its_answer: ["py"],
        a_command_that_fails_floods_or_is_silent_gets_its_verdict: [],
        a_commands_children_count_towards_its_memory: ["py"],
        the_deepest_nesting_is_an_error_and_no_crash: ["js"],
    }
}

fn with_sleepers(desk: &Desk) -> Command {
    desk.save("mine.py", SLEEPERS);
    let mut check = desk.check("cards");
    check.arg("mine.py").env("IDS", desk.tools().join("ids"));
    check
}

pub fn noted_ids(desk: &Desk) -> Vec<Pid> {
    let ids = fs::read_to_string(desk.tools().join("ids")).unwrap_or_default();
    ids.split_whitespace().map(|id| id.parse().unwrap()).collect()
}

pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "never true: {what}");
        sleep(Duration::from_millis(20));
    }
}

pub fn assert_all_ended(ids: &[Pid]) {
    assert!(!ids.is_empty());
    eventually("all have ended", || {
        let mut system = System::new().unwrap();
        system.refresh_processes(ProcessesToUpdate::Some(ids), true);
        system.processes().values().all(|process| process.status() == ProcessStatus::Zombie)
    });
}

fn no_child_outlives_a_timeout() {
    let desk = Desk::new();
    desk.run(with_sleepers(&desk).args(["--json", "--time-limit", "3"])).assert_verdict("slow");
    assert_all_ended(&noted_ids(&desk));
}

fn no_child_or_folder_outlives_ctrl_c() {
    for signal in ["INT", "QUIT", "TERM"] {
        let desk = Desk::new();
        let mut check = with_sleepers(&desk);
        check.args(["--time-limit", "600", "--budget", "6000"]);
        let check = check.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the sleepers have started", || noted_ids(&desk).len() >= 3);
        send(signal, check.id());
        let ran = Ran(check.wait_with_output().unwrap());
        assert!(ran.code().is_some_and(|code| code > 1), "{}", ran.words());
        assert_all_ended(&noted_ids(&desk));
        desk.assert_temporary_folder_is_empty();
    }
}

fn send(signal: &str, process: u32) {
    let kill = format!("kill -{signal} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn ctrl_z_suspends_the_solution_and_its_clock() {
    const LIMIT: Duration = Duration::from_secs(3);
    let desk = Desk::new();
    let (ids, go) = (desk.tools().join("ids"), desk.tools().join("go"));
    // After `fg` it sleeps for long enough to be seen asleep, which past the limit is a timeout.
    let script = r#"sleep 600 & echo $$ $! > "$0"; until [ -e "$1" ]; do sleep 0.1; done; sleep 0.5; echo 7"#;
    let mut check = desk.check("robot");
    check.args(["--json", "--input", &"00000\n".repeat(5), "--time-limit"]);
    check.arg(LIMIT.as_secs().to_string()).args(["--", "sh", "-c", script]).args([&ids, &go]);
    let check = check.stdout(Stdio::piped()).spawn().unwrap();
    eventually("the solution has started", || noted_ids(&desk).len() == 2);
    send("TSTP", check.id());
    // The shell is left out: between `vfork` and `exec` it shows as waiting for its stopped child.
    let suspended = [noted_ids(&desk)[1], Pid::from_u32(check.id())];
    eventually("both are suspended", || {
        let mut system = System::new().unwrap();
        system.refresh_processes(ProcessesToUpdate::Some(&suspended), true);
        suspended.iter().all(|&id| system.process(id).unwrap().status() == ProcessStatus::Stop)
    });
    sleep(LIMIT);
    fs::write(go, "").unwrap();
    send("CONT", check.id());
    Ran(check.wait_with_output().unwrap()).assert_verdict("passed");
}

fn a_solution_does_not_outlive_a_killed_checker() {
    let desk = Desk::new();
    let mut check = desk.check("robot");
    check.args(["--time-limit=600", "--budget=6000", "--", "sh", "-c"]);
    check.arg(r#"echo $$ >> "$0"; exec sleep 600"#).arg(desk.tools().join("ids"));
    assert_none_outlives(check, &desk);
}

fn a_fork_does_not_outlive_a_killed_checker() {
    let desk = Desk::new();
    let text = r#"#include <bits/stdc++.h>
#include <unistd.h>
int solution(std::vector<std::vector<int>>) {
    std::ofstream(getenv("IDS")) << getpid() << std::endl;
    return sleep(600);
}"#;
    desk.save("mine.cpp", text);
    let mut check = desk.check("robot");
    check.args(["mine.cpp", "--time-limit=600", "--budget=6000"]);
    check.env("IDS", desk.tools().join("ids"));
    assert_none_outlives(check, &desk);
}

fn assert_none_outlives(mut check: Command, desk: &Desk) {
    let mut check = check.spawn().unwrap();
    eventually("the solution has started", || !noted_ids(desk).is_empty());
    check.kill().and_then(|()| check.wait()).unwrap();
    assert_all_ended(&noted_ids(desk));
}

fn a_broken_compiler_is_not_blamed_on_the_file() {
    let cannot_compile = "echo no cc1plus; exit 1";
    let cannot_load = r"[ -e program ] || printf '#!/bin/sh\necho no library; exit 127' > program; chmod +x program";
    for (script, said) in [(cannot_compile, "no cc1plus"), (cannot_load, "no library")] {
        let desk = Desk::new();
        desk.save("a.cpp", "solution");
        let compiler = desk.tool("c++", &format!("[ $1 = --version ] && exit\n{script}"));
        let ran = desk.run(desk.check("robot").arg("a.cpp").env("FEWEST_CXX", compiler));
        let words = ran.words();
        assert_eq!(ran.code(), Some(2));
        assert!(words.contains("a.cpp was not checked") && words.contains(said), "{words}");
    }
}

fn a_typo_in_cpp_20_is_shown_alone_after_three_compilations() {
    let desk = Desk::new();
    let text = "#include <set>\n#include <vector>\nint solution(std::vector<std::vector<int>>) {
        if (std::set<int>().contains(1)) return 1;
        return anwser;\n}";
    desk.save("a.cpp", text);
    let (log, path) = (desk.tools().join("log"), std::env::var("PATH").unwrap());
    for name in ["clang++", "g++", "c++"] {
        desk.tool(name, &format!(r#"echo "$@" >> "$LOG"; PATH=${{PATH#*:}} exec {name} "$@""#));
    }
    let mut check = desk.check("a.cpp");
    check.env("PATH", format!("{}:{path}", desk.tools().display())).env("LOG", &log);
    let words = desk.run(check.env_remove("FEWEST_CXX")).words();
    assert!(words.contains("a.cpp:5:") && !words.contains("contains"), "{words}");
    assert_eq!(fs::read_to_string(log).unwrap().matches("solution.cpp").count(), 3);
}

/// The interpreter itself, which works with any PATH.
fn python() -> String {
    let chosen = std::env::var("FEWEST_PYTHON").ok();
    let names = chosen.as_deref().into_iter().chain(["python3", "python"]);
    let asked = names
        .map(|name| Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output());
    let output = asked.flatten().find(|output| output.status.success()).unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn python_is_found_under_either_name_and_past_a_broken_stub() {
    for (working, stub) in [("python", "python3"), ("python3", "python"), ("python", "other")] {
        let desk = Desk::new();
        desk.tool(working, &format!(r#"exec "{}" "$@""#, python()));
        desk.tool(stub, "echo 'Python was not found'; exit 49");
        desk.save("mine.py", format!("{SOLVER}solution = fewest_keys"));
        let mut check = desk.check("cards");
        check.env("PATH", desk.tools()).env_remove("FEWEST_PYTHON");
        desk.run(check.args(["mine.py", "--json", "--budget", "0.1"])).assert_verdict("passed");
    }
}

fn a_missing_toolchain_is_named_with_how_to_get_it() {
    for (file, tool, setting) in [
        ("a.py", "python3", "FEWEST_PYTHON"),
        ("a.js", "node", "FEWEST_NODE"),
        ("a.java", "javac", "FEWEST_JAVAC"),
        ("a.kt", "kotlinc", "FEWEST_KOTLINC"),
        ("a.cpp", "g++", "FEWEST_CXX"),
        ("a.swift", "swiftc", "FEWEST_SWIFTC"),
    ] {
        let desk = Desk::new();
        desk.save(file, "solution");
        let ran =
            desk.run(desk.check("robot").arg(file).env("PATH", desk.tools()).env_remove(setting));
        let words = ran.words();
        assert_eq!(ran.code(), Some(2));
        assert!([tool, setting, "https://"].iter().all(|part| words.contains(part)), "{words}");
    }
}

fn a_setting_that_names_no_program_is_an_error() {
    let desk = Desk::new();
    desk.save("a.py", "solution");
    let ran = desk.run(desk.check("robot").arg("a.py").env("FEWEST_PYTHON", "no-such-python"));
    assert_eq!(ran.code(), Some(2));
    assert!(ran.words().contains("no-such-python"), "{}", ran.words());
}

fn a_commands_last_line_is_its_answer() {
    let desk = Desk::new();
    let program = "
import sys
board = [list(map(int, input().split())) for _ in range(int(input()))]
print(7)
print(fewest_keys(board, *map(int, input().split())), flush=True)
print(9, file=sys.stderr)";
    desk.save("main.py", format!("{SOLVER}{program}"));
    let flags = ["--json", "--budget", "0.3", "--", &python(), "main.py"];
    desk.run(desk.check("cards").args(flags)).assert_verdict("passed");
}

fn a_command_that_fails_floods_or_is_silent_gets_its_verdict() {
    for (script, limit, verdict) in [
        ("echo 7; exit 3", AMPLE_SECONDS, "crash"),
        ("kill -KILL $$", AMPLE_SECONDS, "crash"),
        ("sleep 600 &", AMPLE_SECONDS, "wrong"),
        ("yes >&2 & yes", "0.5", "slow"),
    ] {
        let desk = Desk::new();
        let flags =
            ["--json", "--budget", AMPLE_SECONDS, "--time-limit", limit, "--", "sh", "-c", script];
        desk.run(desk.check("robot").args(flags)).assert_verdict(verdict);
    }
}

fn a_commands_children_count_towards_its_memory() {
    let desk = Desk::new();
    let script = r#""$0" -c 'import time; hoard = b"." * 200_000_000; time.sleep(600)'; true"#;
    let flags = [
        "--json",
        "--memory-limit=100",
        "--time-limit",
        AMPLE_SECONDS,
        "--",
        "sh",
        "-c",
        script,
        &python(),
    ];
    desk.run(desk.check("robot").args(flags)).assert_verdict("memory");
}

fn the_deepest_nesting_is_an_error_and_no_crash() {
    let desk = Desk::new();
    desk.save("a.js", "[".repeat(100_000) + "solution");
    let ran = desk.run(desk.check("robot").arg("a.js"));
    assert_eq!(ran.code(), Some(2), "{}", ran.words());
}
