//! Children, signals, commands, and finding toolchains. These tests lean on `sh`.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use libtest_mimic::Trial;
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};

use crate::check::{AMPLE_SECONDS, Finished, Workspace};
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

fn with_sleepers(workspace: &Workspace) -> Command {
    workspace.save("mine.py", SLEEPERS);
    let mut check = workspace.check("cards");
    check.arg("mine.py").env("IDS", workspace.tools().join("ids"));
    check
}

pub fn noted_ids(workspace: &Workspace) -> Vec<Pid> {
    let ids = fs::read_to_string(workspace.tools().join("ids")).unwrap_or_default();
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
    let workspace = Workspace::new();
    workspace
        .run(with_sleepers(&workspace).args(["--json", "--time-limit", "3"]))
        .assert_verdict("slow");
    assert_all_ended(&noted_ids(&workspace));
}

fn no_child_or_folder_outlives_ctrl_c() {
    for signal in ["INT", "QUIT", "TERM"] {
        let workspace = Workspace::new();
        let mut check = with_sleepers(&workspace);
        check.args(["--time-limit", "600", "--budget", "6000"]);
        let check = check.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the sleepers have started", || noted_ids(&workspace).len() >= 3);
        send(signal, check.id());
        let finished = Finished(check.wait_with_output().unwrap());
        assert!(finished.code().is_some_and(|code| code > 1), "{}", finished.text());
        assert_all_ended(&noted_ids(&workspace));
        workspace.assert_temporary_folder_is_empty();
    }
}

fn send(signal: &str, process: u32) {
    let kill = format!("kill -{signal} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn ctrl_z_suspends_the_solution_and_its_clock() {
    const LIMIT: Duration = Duration::from_secs(3);
    let workspace = Workspace::new();
    let (ids, go) = (workspace.tools().join("ids"), workspace.tools().join("go"));
    // After `fg` it sleeps for long enough to be seen asleep, which past the limit is a timeout.
    let script = r#"sleep 600 & echo $$ $! > "$0"; until [ -e "$1" ]; do sleep 0.1; done; sleep 0.5; echo 7"#;
    let mut check = workspace.check("robot");
    check.args(["--json", "--input", &"00000\n".repeat(5), "--time-limit"]);
    check.arg(LIMIT.as_secs().to_string()).args(["--", "sh", "-c", script]).args([&ids, &go]);
    let check = check.stdout(Stdio::piped()).spawn().unwrap();
    eventually("the solution has started", || noted_ids(&workspace).len() == 2);
    send("TSTP", check.id());
    // The shell is left out: between `vfork` and `exec` it shows as waiting for its stopped child.
    let suspended = [noted_ids(&workspace)[1], Pid::from_u32(check.id())];
    eventually("both are suspended", || {
        let mut system = System::new().unwrap();
        system.refresh_processes(ProcessesToUpdate::Some(&suspended), true);
        suspended.iter().all(|&id| system.process(id).unwrap().status() == ProcessStatus::Stop)
    });
    sleep(LIMIT);
    fs::write(go, "").unwrap();
    send("CONT", check.id());
    Finished(check.wait_with_output().unwrap()).assert_verdict("passed");
}

fn a_solution_does_not_outlive_a_killed_checker() {
    let workspace = Workspace::new();
    let mut check = workspace.check("robot");
    check.args(["--time-limit=600", "--budget=6000", "--", "sh", "-c"]);
    check.arg(r#"echo $$ >> "$0"; exec sleep 600"#).arg(workspace.tools().join("ids"));
    assert_none_outlives(check, &workspace);
}

fn a_fork_does_not_outlive_a_killed_checker() {
    let workspace = Workspace::new();
    let text = r#"#include <bits/stdc++.h>
#include <unistd.h>
int solution(std::vector<std::vector<int>>) {
    std::ofstream(getenv("IDS")) << getpid() << std::endl;
    return sleep(600);
}"#;
    workspace.save("mine.cpp", text);
    let mut check = workspace.check("robot");
    check.args(["mine.cpp", "--time-limit=600", "--budget=6000"]);
    check.env("IDS", workspace.tools().join("ids"));
    assert_none_outlives(check, &workspace);
}

fn assert_none_outlives(mut check: Command, workspace: &Workspace) {
    let mut check = check.spawn().unwrap();
    eventually("the solution has started", || !noted_ids(workspace).is_empty());
    check.kill().and_then(|()| check.wait()).unwrap();
    assert_all_ended(&noted_ids(workspace));
}

fn a_broken_compiler_is_not_blamed_on_the_file() {
    let cannot_compile = "echo no cc1plus; exit 1";
    let cannot_load = r"[ -e program ] || printf '#!/bin/sh\necho no library; exit 127' > program; chmod +x program";
    for (script, said) in [(cannot_compile, "no cc1plus"), (cannot_load, "no library")] {
        let workspace = Workspace::new();
        workspace.save("a.cpp", "solution");
        let compiler = workspace.tool("c++", &format!("[ $1 = --version ] && exit\n{script}"));
        let finished =
            workspace.run(workspace.check("robot").arg("a.cpp").env("FEWEST_CXX", compiler));
        let words = finished.text();
        assert_eq!(finished.code(), Some(2));
        assert!(words.contains("a.cpp was not checked") && words.contains(said), "{words}");
    }
}

fn a_typo_in_cpp_20_is_shown_alone_after_three_compilations() {
    let workspace = Workspace::new();
    let text = "#include <set>\n#include <vector>\nint solution(std::vector<std::vector<int>>) {
        if (std::set<int>().contains(1)) return 1;
        return anwser;\n}";
    workspace.save("a.cpp", text);
    let (log, path) = (workspace.tools().join("log"), std::env::var("PATH").unwrap());
    for name in ["clang++", "g++", "c++"] {
        workspace
            .tool(name, &format!(r#"echo "$@" >> "$LOG"; PATH=${{PATH#*:}} exec {name} "$@""#));
    }
    let mut check = workspace.check("a.cpp");
    check.env("PATH", format!("{}:{path}", workspace.tools().display())).env("LOG", &log);
    let words = workspace.run(check.env_remove("FEWEST_CXX")).text();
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
        let workspace = Workspace::new();
        workspace.tool(working, &format!(r#"exec "{}" "$@""#, python()));
        workspace.tool(stub, "echo 'Python was not found'; exit 49");
        workspace.save("mine.py", format!("{SOLVER}solution = fewest_keys"));
        let mut check = workspace.check("cards");
        check.env("PATH", workspace.tools()).env_remove("FEWEST_PYTHON");
        workspace
            .run(check.args(["mine.py", "--json", "--budget", "0.1"]))
            .assert_verdict("passed");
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
        let workspace = Workspace::new();
        workspace.save(file, "solution");
        let finished = workspace.run(
            workspace.check("robot").arg(file).env("PATH", workspace.tools()).env_remove(setting),
        );
        let words = finished.text();
        assert_eq!(finished.code(), Some(2));
        assert!([tool, setting, "https://"].iter().all(|part| words.contains(part)), "{words}");
    }
}

fn a_setting_that_names_no_program_is_an_error() {
    let workspace = Workspace::new();
    workspace.save("a.py", "solution");
    let finished =
        workspace.run(workspace.check("robot").arg("a.py").env("FEWEST_PYTHON", "no-such-python"));
    assert_eq!(finished.code(), Some(2));
    assert!(finished.text().contains("no-such-python"), "{}", finished.text());
}

fn a_commands_last_line_is_its_answer() {
    let workspace = Workspace::new();
    let program = "
import sys
board = [list(map(int, input().split())) for _ in range(int(input()))]
print(7)
print(fewest_keys(board, *map(int, input().split())), flush=True)
print(9, file=sys.stderr)";
    workspace.save("main.py", format!("{SOLVER}{program}"));
    let flags = ["--json", "--budget", "0.3", "--", &python(), "main.py"];
    workspace.run(workspace.check("cards").args(flags)).assert_verdict("passed");
}

fn a_command_that_fails_floods_or_is_silent_gets_its_verdict() {
    for (script, limit, verdict) in [
        ("echo 7; exit 3", AMPLE_SECONDS, "crash"),
        ("kill -KILL $$", AMPLE_SECONDS, "crash"),
        ("sleep 600 &", AMPLE_SECONDS, "wrong"),
        ("yes >&2 & yes", "0.5", "slow"),
    ] {
        let workspace = Workspace::new();
        let flags =
            ["--json", "--budget", AMPLE_SECONDS, "--time-limit", limit, "--", "sh", "-c", script];
        workspace.run(workspace.check("robot").args(flags)).assert_verdict(verdict);
    }
}

fn a_commands_children_count_towards_its_memory() {
    let workspace = Workspace::new();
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
    workspace.run(workspace.check("robot").args(flags)).assert_verdict("memory");
}

fn the_deepest_nesting_is_an_error_and_no_crash() {
    let workspace = Workspace::new();
    workspace.save("a.js", "[".repeat(100_000) + "solution");
    let finished = workspace.run(workspace.check("robot").arg("a.js"));
    assert_eq!(finished.code(), Some(2), "{}", finished.text());
}
