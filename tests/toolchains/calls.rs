//! Single calls, made through the runner: their CPU time, their end, and their indexes.
//!
//! A solution here does one thing or another by the cursor's column, so that it is built once.

use std::time::Duration;

use fewest_flow::Program;
use fewest_judge::{Ending, Isolation, MemoryCheck, Place, Run, TimeLimits, Trace};
use fewest_source::protocol::{Reply, Request};
use fewest_source::{Language, Source};
use libtest_mimic::Trial;

use crate::needs::{is_wine, trial};

/// A time that a loaded machine does not reach.
const AMPLE: Duration = Duration::from_secs(100);
const SHORT: Duration = Duration::from_millis(300);

/// Each spins deep in a recursion on line 2, sleeps on line 3, or returns 7.
const STALLERS: [(&str, &str); 6] = [
    ("py", include_str!("calls/stalls.py.txt")),
    ("js", include_str!("calls/stalls.js.txt")),
    ("java", include_str!("calls/stalls.java.txt")),
    ("kt", include_str!("calls/stalls.kt.txt")),
    ("cpp", include_str!("calls/stalls.cpp.txt")),
    ("swift", include_str!("calls/stalls.swift.txt")),
];
const SPINS: usize = 0;
const SLEEPS: usize = 1;
const RETURNS: usize = 2;

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (extension, text) in STALLERS {
        let name = format!("calls: {extension}: a stalled call is timed, stopped and placed");
        let mut needs = vec![extension];
        needs.extend(["cpp", "swift"].contains(&extension).then_some("addr2line"));
        trials.push(trial(name, &needs, move || stalls(extension, text)));
    }
    let mut add = |name, needs: &[&str], test: fn()| {
        trials.push(trial(format!("calls: {name}"), needs, test));
    };
    add("a command's children count", &["linux"], a_commands_children_count);
    add("a shared process charges each call apart", &["py", "no-wine"], || {
        charges_apart("py", PYTHON_WORKS)
    });
    add("cpp: each call is charged apart", &["cpp", "no-wine"], || charges_apart("cpp", CPP_WORKS));
    add("cpp: a call after one that died is answered", &["cpp"], outlives_its_calls);
    add("a slow start is cut off", &["py"], a_slow_start_is_cut_off);
    add("solution may be defined in any way", &["py"], solution_may_be_defined_in_any_way);
    add("only a bad index leaves the bounds", &["cpp", "addr2line"], bad_indexes);
    #[cfg(unix)]
    add("only a bad index leaves the bounds with libc++", &["libc++", "addr2line"], with_libcxx);
    add("cpp: only a local that decides the result is uninitialised", &["cpp"], locals);
    add("cpp: indexes are checked where locals cannot be filled", &["cpp"], jumps_past_a_local);
    trials
}

type Runner = Box<dyn Program>;

/// The runner, and the name of the file that it was given.
fn build(extension: &str, text: &str) -> (Runner, String) {
    let source = Source::new(format!("mine.{extension}"), Language::of(extension).unwrap(), text);
    (fewest_runner::build(&source, 1024).unwrap(), source.name)
}

/// A board whose cursor is on this cell, counting along the rows.
fn board(cell: usize) -> String {
    format!("4\n1 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n{} {}", cell / 4, cell % 4)
}

fn run(runner: &mut Runner, cell: usize, isolation: Isolation, time: TimeLimits) -> Run {
    match pollster::block_on(runner.ask(Request::Call(&board(cell)), isolation, time)).unwrap() {
        Reply::Ended(run) => run,
        other => panic!("{other:?}"),
    }
}

fn call(runner: &mut Runner, cell: usize, limit: Duration, cutoff: Duration) -> Run {
    run(runner, cell, Isolation::NewProcess, TimeLimits { limit, cutoff })
}

fn stalls(extension: &str, text: &str) {
    let (mut runner, file) = build(extension, text);
    for (column, line) in [(SPINS, 2), (SLEEPS, 3)] {
        let run = call(&mut runner, column, SHORT, AMPLE);
        let Ending::Timeout { trace } = &run.ending else { panic!("{run:?}") };
        assert!(run.elapsed >= SHORT, "{run:?}");
        assert!((run.cpu >= SHORT) == (column == SPINS) || is_wine(), "{run:?}");
        assert_eq!(trace.places[0].line, line, "{trace:?}");
        let trace = &trace.text;
        let mut frames = trace.lines().filter(|frame| frame.contains(&file));
        let (innermost, place) = match extension {
            "py" => (frames.next_back(), format!("{file}\", line {line},")),
            _ => (frames.next(), format!("{file}:{line}")),
        };
        assert!(innermost.is_some_and(|frame| frame.contains(&place)), "{trace}");
        assert!(trace.lines().count() <= 20 && !trace.contains("arness"), "{trace}");
    }
    assert_eq!(call(&mut runner, SLEEPS, AMPLE, SHORT).ending, Ending::CutOff);
    assert_eq!(call(&mut runner, RETURNS, AMPLE, AMPLE).ending, Ending::Integer(7));
}

/// Each works for 0.6 s times the column.
const PYTHON_WORKS: &str = "
from time import process_time
def solution(board: object, r: int, c: int) -> None:
    end = process_time() + c * 0.6
    while process_time() < end: pass";
const CPP_WORKS: &str = "
#include <ctime>
template <class Board> void solution(Board, int r, int c) {
    for (auto end = clock() + c * 0.6 * CLOCKS_PER_SEC; clock() < end;) {}
}";

fn charges_apart(extension: &str, text: &str) {
    let (mut runner, _) = build(extension, text);
    let mut shared = |column, limit| {
        let time = TimeLimits { limit, cutoff: AMPLE };
        run(&mut runner, column, Isolation::FreshState, time)
    };
    assert!(shared(1, AMPLE).cpu > SHORT);
    assert!(shared(0, AMPLE).cpu < SHORT);
    assert_eq!(shared(3, SHORT).ending, Ending::Timeout { trace: Trace::default() });
}

/// Each call has new globals, an empty standard input, and a stack of over 100 MB.
fn outlives_its_calls() {
    let text = "
#include <cstdio>
#include <cstdlib>
int calls = std::getchar() == EOF ? 0 : 100;
template <class Board> int solution(Board, int r, int c) {
    if (c == 1) std::exit(3);
    if (c == 2) std::abort();
    volatile char frame[1 << 20];
    frame[0] = 0;
    if (c == 3) return solution(0, r, c) + frame[0];
    if (r < 100) return solution(0, r + 1, c) + frame[0];
    return ++calls;
}";
    let (mut runner, _) = build("cpp", text);
    for column in [0, 0, 1, 0, 2, 0, 3, 0] {
        let time = TimeLimits { limit: AMPLE, cutoff: AMPLE };
        match run(&mut runner, column, Isolation::FreshState, time).ending {
            Ending::Crash { stack_overflow, .. } if column == 3 => {
                assert!(stack_overflow || is_wine())
            }
            Ending::Crash { trace, .. } => {
                assert!(trace.text.contains(["?", "3", "SIGABRT"][column]))
            }
            ending => assert_eq!((column, ending), (0, Ending::Integer(1))),
        }
    }
}

fn a_commands_children_count() {
    let shell = |script: &str| {
        fewest_runner::find_command(&["sh", "-c", script].map(Into::into), 1024).unwrap()
    };
    // The child ends when the system has charged it with one second.
    let run = call(&mut shell("(ulimit -t 1; while :; do :; done); echo 7"), 0, AMPLE, AMPLE);
    assert!(run.ending == Ending::Integer(7) && run.cpu > SHORT, "{run:?}");
    let run = call(&mut shell("(while :; do :; done); echo 7"), 0, SHORT, AMPLE);
    assert!(matches!(run.ending, Ending::Timeout { .. }) && run.cpu >= SHORT, "{run:?}");
}

fn a_slow_start_is_cut_off() {
    let (mut runner, _) =
        build("py", "import time\ndef solution(*all: object) -> None: time.sleep(600)");
    assert_eq!(call(&mut runner, 0, Duration::ZERO, Duration::ZERO).ending, Ending::CutOff);
}

fn solution_may_be_defined_in_any_way() {
    for text in [
        "try:\n    if True: solution = lambda board, r, c: 7\nfinally: pass",
        "from posixpath import join as solution",
        "def make() -> None:\n    global solution\n    solution = lambda *all: 7\nmake()",
        "globals()['sol' + 'ution'] = lambda *all: 7",
        "[solution := each for each in [lambda *all: 7]]",
    ] {
        let time = TimeLimits { limit: AMPLE, cutoff: AMPLE };
        let reply =
            pollster::block_on(build("py", text).0.ask(Request::Load, Isolation::NewProcess, time));
        assert!(matches!(reply, Ok(Reply::Loaded { takes, .. }) if takes.contains(&2)), "{text}");
        assert!(Source::new(String::new(), Language::of("py").unwrap(), text).mentions_solution());
    }
}

/// Each `case` of the file is on one line, which ends with what is expected of it.
fn bad_indexes() {
    let text = include_str!("calls/indexes.cpp.txt");
    let (mut runner, file) = build("cpp", text);
    let mut bounds =
        |cell, cutoff| pollster::block_on(runner.check_memory(&board(cell), cutoff)).unwrap();
    // Being asked too early does the build no harm.
    assert_eq!(bounds(0, Duration::ZERO), MemoryCheck::Unknown);
    let cases = (1..).zip(text.lines()).filter(|(_, line)| line.contains("case "));
    for (cell, (number, line)) in cases.enumerate() {
        let found = bounds(cell, AMPLE);
        let text = format!("    at solution ({file}:{number})\n");
        let left =
            MemoryCheck::OutOfBounds(Trace { text, places: vec![Place::new(number, "solution")] });
        match line.rsplit("// ").next().unwrap() {
            "left" => assert_eq!(found, left, "{line}"),
            "kept" => assert_eq!(found, MemoryCheck::Clean, "{line}"),
            _ => assert!(!matches!(found, MemoryCheck::OutOfBounds(_)), "{line}"),
        }
    }
}

/// Each `case` of the file ends with the variable that is to be named, or with `clean`.
fn locals() {
    let text = include_str!("calls/locals.cpp.txt");
    let (mut runner, _) = build("cpp", text);
    let cases = (1..).zip(text.lines()).filter(|(_, line)| line.contains("case "));
    for (cell, (number, line)) in cases.enumerate() {
        let found = pollster::block_on(runner.check_memory(&board(cell), AMPLE)).unwrap();
        match (line.rsplit("// ").next().unwrap(), found) {
            (name, MemoryCheck::Uninitialised { trace, .. }) => {
                assert!(trace.text.starts_with(&format!("{name} ")), "{line}: {trace:?}");
                assert_eq!(trace.places, [Place::new(number, "solution")]);
            }
            other => assert_eq!(other, ("clean", MemoryCheck::Clean), "{line}"),
        }
    }
}

fn jumps_past_a_local() {
    let text = "#include <vector>\nint solution(std::vector<std::vector<int>> board, int r, int) {
        goto end; int skipped; end: return board[0][r + 4]; }";
    let found = pollster::block_on(build("cpp", text).0.check_memory(&board(0), AMPLE)).unwrap();
    assert!(matches!(found, MemoryCheck::OutOfBounds(_)), "{found:?}");
}

/// The compiler is chosen by the environment, so the test above is run in a process of its own.
#[cfg(unix)]
fn with_libcxx() {
    let workspace = crate::check::Workspace::new();
    let mut test = std::process::Command::new(std::env::current_exe().unwrap());
    test.env("FEWEST_CXX", workspace.tool("c++", r#"exec clang++ -stdlib=libc++ "$@""#));
    let finished =
        workspace.run(test.args(["--exact", "calls: only a bad index leaves the bounds"]));
    assert!(finished.text().contains("1 passed"), "{}", finished.text());
}
