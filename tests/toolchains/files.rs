//! Files with no puzzle named: alone with `--input`, and several in a folder.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::check::{AMPLE_SECONDS, Workspace};
use crate::needs::trial;

/// It takes 3 keys.
const BOARD: &str = "[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 0, 0";
/// It takes 7 seconds.
const MAP: &str = "00000\n00000\n00000\n00000\n00000";
/// A robot's solution that prints, and is right on [`MAP`].
const PRINTERS: [(&str, &str); 5] = [
    ("swift", "func solution(_ b: [[Int]]) -> Int { print(\"seen\", b.count); return 7 }"),
    ("py", "def solution(board):\n print('seen', len(board))\n return 7"),
    ("js", "function solution(board) { console.log('seen', board.length); return 7; }"),
    (
        "java",
        r#"class Solution { int solution(int[][] b) { System.out.println("seen " + b.length); return 7; } }"#,
    ),
    (
        "cpp",
        "#include <cstdio>\n#include <vector>\nint solution(std::vector<std::vector<int>> b) { printf(\"seen %d\", int(b.size())); return 7; }",
    ),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(PRINTERS.map(|(extension, text)| {
        let name = format!("files: {extension} tells its puzzle and shows its prints");
        trial(name, &[extension], move || tells_its_puzzle_and_shows_its_prints(extension, text))
    }));
    for (name, test) in [
        ("prints are whole up to the limit", prints_are_whole_up_to_the_limit as fn()),
        ("an unclear signature is no verdict", an_unclear_signature_is_no_verdict),
        ("a folder's other problems are skipped", a_folders_other_problems_are_skipped),
        ("a row has its caveat and its line", a_row_has_its_caveat_and_its_line),
        ("places are lines of the file", places_are_lines_of_the_file),
        ("jobs change neither verdicts nor order", jobs_change_neither_verdicts_nor_order),
        ("a file that is slow beside others is checked alone", slow_beside_others_is_checked_alone),
        ("Markdown keeps users' text as text", markdown_keeps_users_text_as_text),
        ("a folder gives a row for each solution", a_folder_gives_a_row_for_each_solution),
    ] {
        trials.push(trial(format!("files: {name}"), &["py"], test));
    }
    trials
}

/// The exit code and both streams.
fn run(file: &str, text: &str, input: &str) -> (Option<i32>, String) {
    let workspace = Workspace::new();
    workspace.save(file, text);
    let finished = workspace.run(workspace.check(file).args([
        "--input",
        input,
        "--time-limit",
        AMPLE_SECONDS,
    ]));
    (finished.code(), finished.text())
}

fn tells_its_puzzle_and_shows_its_prints(extension: &str, text: &str) {
    let (code, words) = run(&format!("풀이.{extension}"), text, MAP);
    assert!(code == Some(0) && words.contains("seen 5"), "{words}");
}

fn prints_are_whole_up_to_the_limit() {
    let printing = |lines| {
        let text = format!("def solution(b, r, c):\n for n in range({lines}): print(n, 'x' * 400)");
        run("a.py", &text, BOARD).1
    };
    let (few, many) = (printing(100), printing(1000));
    assert_eq!(few.matches(&"x".repeat(400)).count(), 100);
    assert!(!few.contains("dropped") && many.contains("dropped") && many.contains("999 x"));
    assert!(many.lines().last().unwrap().starts_with("  fewest check a.py --input"));
}

fn an_unclear_signature_is_no_verdict() {
    for (parameters, expected) in [("b, r=0, c=0", "Put cards or robot"), ("b, r", "wrong number")]
    {
        let (code, words) = run("a.py", &format!("def solution({parameters}): return 3"), BOARD);
        assert!(code == Some(2) && words.contains(expected), "{words}");
    }
}

fn a_folder_gives_a_row_for_each_solution() {
    let workspace = Workspace::new();
    for (name, text) in [
        ("a.go", "func solution(board [][]int) int {}"),
        ("b.py", "def solution(:"),
        ("c/민수 1.py", "def solution(board, r, c): return 0"),
        ("d.py", "def solution(board): return 1 // 0"),
        ("README.md", "def solution(board)"),
        (".hidden/e.py", "def solution(board): pass"),
        ("never_run.py", "raise SystemExit('solution')"),
        ("only_a_comment.py", "# def solution(board):"),
    ] {
        workspace.save(&format!("cards/{name}"), text);
    }
    let check = || {
        let mut check = workspace.check("./cards");
        check.args(["--time-limit", AMPLE_SECONDS]);
        check
    };
    let finished = workspace.run(check().arg("--json"));
    let lines = serde_json::Deserializer::from_slice(&finished.0.stdout).into_iter::<Value>();
    let facts =
        lines.map(Result::unwrap).map(|line| format!("{} {}", line["puzzle"], line["verdict"]));
    let expected =
        [r#"null "error""#, r#"null "error""#, r#""cards" "wrong""#, r#""robot" "crash""#];
    assert_eq!(
        (finished.code(), Vec::from_iter(facts)),
        (Some(2), expected.map(String::from).into())
    );

    let table = String::from_utf8(workspace.run(&mut check()).0.stdout).unwrap();
    let row = table.lines().nth(3).unwrap();
    assert!(["민수 1.py", "wrong", "constant-answer"].iter().all(|it| row.contains(it)), "{table}");
    assert!(table.lines().last().unwrap().contains(" --input "), "{table}");
}

fn a_folders_other_problems_are_skipped() {
    let workspace = Workspace::new();
    workspace.save("all/a.py", "def solution(numbers): return sum(numbers)");
    workspace.save("all/b.py", "def solution(n, lost, reserve): return n - len(lost)");
    workspace.save("all/c.py", "def solution(board, moves): return 0");
    workspace.save("all/d.py", "def solution(maps): return 0");
    let finished =
        workspace.run(workspace.check("all").args(["--json", "--time-limit", AMPLE_SECONDS]));
    finished.assert_verdict("wrong");
    assert_eq!(finished.text().matches("another problem").count(), 3, "{}", finished.text());
    let named =
        workspace.run(workspace.check("all/a.py").args(["--json", "--time-limit", AMPLE_SECONDS]));
    named.assert_verdict("crash");
}

fn a_row_has_its_caveat_and_its_line() {
    let workspace = Workspace::new();
    let gaps = "def solution(board, r, c):
    labels = set(sum(board, [0]))
    return fewest_keys(board, r, c) + max(labels) + 1 - len(labels)";
    workspace.save("all/a.py", format!("{}{gaps}", include_str!("solvers/keys.py")));
    workspace.save("all/b.py", "def solution(board):\n    return board[99]");
    let flags = ["--budget", "0.1", "--time-limit", AMPLE_SECONDS];
    let table = workspace.run(workspace.check("all").args(flags)).text();
    assert!(table.contains("label-gaps / the site may still accept it"), "{table}");
    assert!(table.contains("at line 2"), "{table}");
}

fn places_are_lines_of_the_file() {
    let crashes = "def at(row):\n    return row[99]\ndef solution(board): return at(board)\n";
    for (text, place) in [
        (crashes.into(), json!({ "kind": "crash", "line": 2, "end_line": 2, "function": "at" })),
        (
            format!("{crashes}print(\n    input())"),
            json!({ "kind": "leftover", "line": 4, "end_line": 5, "function": null }),
        ),
    ] {
        let workspace = Workspace::new();
        workspace.save("a.py", text);
        let finished =
            workspace.run(workspace.check("a.py").args(["--json", "--time-limit", AMPLE_SECONDS]));
        assert_eq!(finished.json()["places"], json!([place]));
    }
}

fn jobs_change_neither_verdicts_nor_order() {
    let workspace = Workspace::new();
    // The first ends last.
    workspace.save("a.py", "import time\ndef solution(board): time.sleep(1); return 7");
    for name in ["b", "c", "d", "e"] {
        workspace.save(
            &format!("{name}.py"),
            format!("def solution(board): return len('{name}' * 7) + ord('{name}') % 2"),
        );
    }
    let [one, three] = ["1", "3"].map(|jobs| {
        let flags = ["--json", "--input", MAP, "--time-limit", AMPLE_SECONDS, "--jobs", jobs];
        workspace.run(workspace.check(".").args(flags)).text()
    });
    assert_eq!(one, three);
    let verdicts =
        one.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone());
    assert_eq!(Vec::from_iter(verdicts), ["passed", "passed", "wrong", "passed", "wrong"]);
}

fn slow_beside_others_is_checked_alone() {
    let workspace = Workspace::new();
    let mark = workspace.tools().join("tried");
    let slow_at_first = format!(
        "import os, time\ndef solution(board):\n if not os.path.exists(r'{0}'):\n  open(r'{0}', 'w').close(); time.sleep(999)\n return 7",
        mark.display()
    );
    workspace.save("a.py", slow_at_first);
    workspace.save("b.py", "def solution(board): return 7");
    let flags = ["--input", MAP, "--time-limit", "3", "--jobs", "2"];
    let finished = workspace.run(workspace.check(".").args(flags));
    assert!(mark.exists());
    assert_eq!(finished.code(), Some(0), "{}", finished.text());
}

fn markdown_keeps_users_text_as_text() {
    use pulldown_cmark::{Event, Options, Parser, Tag};

    const NAME: &str = "[a](b) _c_ `d` @e #1.py";
    const VALUE: &str = "<b>|</b> **f** www.g.h ![i](j) &lt; $k$";
    let workspace = Workspace::new();
    workspace.save(
        NAME,
        format!("def solution(board):\n print('```\\n# printed\\n````')\n return '{VALUE}'"),
    );
    workspace.save("broken.py", "def solution(board) <i>");
    let flags = ["--markdown", "--input", MAP, "--time-limit", AMPLE_SECONDS];
    let finished = workspace.run(workspace.check(".").args(flags));
    assert_eq!(finished.code(), Some(2));
    let (markdown, mut text, mut headings) =
        (String::from_utf8(finished.0.stdout).unwrap(), String::new(), 0);
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH) {
        match event {
            Event::Text(words) => text += &words,
            Event::InlineHtml(html) => assert_eq!(&*html, "<!---->", "{markdown}"),
            Event::Start(Tag::Heading { .. }) => headings += 1,
            Event::Start(Tag::Paragraph | Tag::Strong | Tag::CodeBlock(_) | Tag::Table(_))
            | Event::Start(Tag::TableHead | Tag::TableRow | Tag::TableCell)
            | Event::End(_) => {}
            other => panic!("{other:?} in {markdown}"),
        }
    }
    // Each file has its name and its headline.
    assert_eq!((headings, text.matches(NAME).count() >= 2), (4, true), "{markdown}");
    for whole in [VALUE, "```\n# printed\n````", "def solution(board) <i>"] {
        assert!(text.contains(whole), "{whole} in {markdown}");
    }
    assert!(markdown.starts_with("| **file** |") && !markdown.contains("www.g"));
}
