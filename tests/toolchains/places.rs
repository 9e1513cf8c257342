//! Where a report points. Each case makes one fault in a right solution.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use libtest_mimic::Trial;

use crate::check::{AMPLE_SECONDS, Workspace};
use crate::needs::{OLD_CXX, OLD_JAVAC, trial};

struct Case {
    name: &'static str,
    /// A right solution under `tests/`, and the texts to replace in it.
    file: &'static str,
    edits: &'static [(&'static str, &'static str)],
    /// The kind and line of the first place, or nothing if there must be none.
    place: &'static str,
    says: &'static [&'static str],
}

const COUNTS: &str = "cases/robot/right_counts.py";
const HEADS: &str = "solutions/robot/right/head_and_direction.js";
const WALKS: &str = "cases/cards/right_walks.py";
const TABLES: &str = "solutions/cards/right/memoised.js";
const JAVA_POSES: &str = "../examples/robot_right.java";
const JAVA_WALKS: &str = "../examples/cards_right.java";
const CPP_POSES: &str = "../examples/robot_right.cpp";
const CPP_WALKS: &str = "../examples/cards_right.cpp";

/// Code that a careless rewriter would change. Each is on one line, and throws if it is changed.
const PYTHON_TRAPS: &str = "    n = len(board); 표 = [[0, 1]]; 표[0][0] += 2; del 표[0][1]; \
    assert (k := 0 or 표[0][:1]) == [2] and [*(x for x in k if x), *[]] == k and min({3: 1}) == 3";
const JAVASCRIPT_TRAPS: &str = "  const n = board.length; let 읽음 = 0; const q = [{ get x() { return ++읽음; } }]; \
    if ((null?.shift().x ?? q.pop().x) !== 1 || (function () { 'use strict'; return this; })()) throw 0; \
    for (const i of [1]) { const i = 2; [q[0], q[i]] = [i, i]; q[i]++; } if (q[2] !== 3) throw 1;";
const JAVA_TRAPS: &str = "    static final int ONE = true ? 1 : 2; byte small() { return 1; } \
    void spin() { while (true) { if (ONE > 0) return; } } Object none(Object it) { return null; } \
    void traps(int[][] 표) { final int two = ONE > 0 && ONE < 2 ? 2 : 0; int set; \
    switch (small()) { case two: throw new Error(); default: spin(); } \
    if (none(null) != null || (set = 표[0][0]) != 표[0][1] || set++ < 0) throw new Error(); \
    Stack<Integer> all = new Stack<>(); all.push(7); all.add(0, 8); all.sort((a, b) -> a - b); \
    Runnable drop = () -> all.pop(); drop.run(); long least = Math.min(7L, all.remove(0)); \
    do { 표[0][0] += least; } while (false); if (표[0][0] != 1007) throw new Error(); }\
    public int solution(int[][] board) { traps(new int[][] {{1000, 1000}});";
/// A directive needs a line of its own, so these take the place of the first two.
const CPP_MACROS: &str = "#define FOR(i, n) for (int i = 0; i < n; i++)\n#define test 4\n";
const CPP_TRAPS: &str = "typedef struct { int a; bool b; } Two; constexpr int one() { return 1 > 0 ? 1 : 0; } \
    int no_return(Two two, int (*rows)[2]) { rows[0][1] = two.a; if (two.b) return 0; } \
    int& at(vector<int>& all) { return all[0]; } void traps() { const int two = one() > 0 ? 2 : 0; \
    array<int, two> sized = {}; int rows[2][2] = {}, 합 = 0; vector<int> all; vector<bool> bits(2); \
    all.emplace(all.begin(), 3); at(all)++; no_return({all[0], true}, rows); bits[1] = !bits[0]; \
    FOR(i, test) { FOR(j, 2) 합 += rows[0][j]; } auto next = [&](int x) -> int { return x++, x; }; \
    if (int got = next(합) - 17) throw got; if (!bits[1] || sized[1]) throw 0; } \
    int solution(vector<vector<int>> board) { traps();";

#[rustfmt::skip]
const CPP_TRAPS_CASE: Case = Case { name: "C++ that is easy to rewrite wrongly", file: CPP_POSES, place: "illegal-move:22",
    edits: &[("// A right solution, as in docs/learn/robot.md.\n#include <algorithm>\n", CPP_MACROS), ("int solution(vector<vector<int>> board) {", CPP_TRAPS),
        (" || wall[r2][c2] == 1", " || wall[r2][c2] == 1 && (d != 1 || r2 + 1 == wall.size())")], says: &[] };

#[rustfmt::skip]
const CASES: &[Case] = &[
    Case { name: "a turn that tests the wrong cell", file: COUNTS, place: "illegal-move:19",
        edits: &[("wall[r + step][c2] == 0", "wall[r][c2] == 0")],
        says: &["solution.py:19, in solution", "^^^^", "This lets through the move from", "It looked at", "•"] },
    Case { name: "a turn with one test too many", file: COUNTS, place: "refused-move:21",
        edits: &[("upright == 1 and", "upright == 1 and c > 2 and")],
        says: &["Because of this test, the move from", "If it goes the other way at that one step, the answer is right"] },
    Case { name: "a wrong start", file: COUNTS, place: "start:8",
        edits: &[("(1, 1, 0, 0)", "(1, 1, 1, 0)"), ("{(1, 1, 0)}", "{(1, 1, 1)}")],
        says: &["starts on 0,0 and 1,0"] },
    Case { name: "a count from one", file: COUNTS, place: "wrong-count:8",
        edits: &[("(1, 1, 0, 0)", "(1, 1, 0, 1)")], says: &["starts the count at 1"] },
    Case { name: "a turn that takes two seconds", file: COUNTS, place: "wrong-count:26",
        edits: &[("seconds + 1", "seconds + 1 + (pose[2] != upright)")], says: &["adds 2"] },
    Case { name: "a goal for one orientation", file: COUNTS, place: "goal:12",
        edits: &[("(r2, c2) == (n, n)", "(r, c2) == (n, n)")], says: &["lets the search go on"] },
    Case { name: "a goal one short", file: COUNTS, place: "goal:12",
        edits: &[("(r2, c2) == (n, n)", "(r2, c2) == (n, n - 1)")], says: &["This ends the search"] },
    Case { name: "a stack for a queue", file: COUNTS, place: "wrong-order:10",
        edits: &[("popleft", "pop")], says: &[] },
    Case { name: "keys that collide, behind a list of whole states", file: COUNTS, place: "refused-move:24",
        edits: &[("for pose in poses:", "for pose in [*(it for it in poses)]:"), ("if pose not in", "if '%d%d%d' % pose not in"), ("seen.add(pose)", "seen.add('%d%d%d' % pose)")],
        says: &["This made a mark for another state"] },
    Case { name: "a slip that seldom changes the answer", file: COUNTS, place: "refused-move:19",
        edits: &[("wall[r + step][c2] == 0", "wall[r + step][c2] == 0 and (step < 0 or (r + 1, c, 0) not in seen)")],
        says: &[] },
    Case { name: "a list of visited poses", file: COUNTS, place: "scan:24",
        edits: &[("{(1, 1, 0)}", "[(1, 1, 0)]"), ("seen.add", "seen.append")], says: &["searched a list"] },
    Case { name: "a mark that comes late", file: COUNTS, place: "repeat:26",
        edits: &[("seen.add(pose)", "seen.add((r, c, upright))")], says: &["queues poses that were queued before"] },
    Case { name: "a table for every two cells", file: COUNTS, place: "repeat:6",
        edits: &[("    n = len(board)", "    n = len(board); table = [sum(range(20)) for _ in range(n**4)]")], says: &["much faster than"] },
    Case { name: "a crash among the moves blames no test before it", file: COUNTS, place: "crash:16",
        edits: &[("wall[r2 + dr][c2 + dc] == 0", "1 // (r + c - 5) < 9 and wall[r2 + dr][c2 + dc] == 0")], says: &[] },
    Case { name: "a walk that ends as it queues its target", file: WALKS, place: "illegal-move:13",
        edits: &[("if (r, c) == end:\n            return keys", "if end in seen:\n            return queue[[it[:2] for it in queue].index(end)][2]"), ("board[jr][jc] > 0", "board[jr][jc] > 0 and (jr, jc) not in seen")], says: &[] },
    Case { name: "a search too short to read", file: COUNTS, place: "",
        edits: &[("if pose not in seen", "if pose not in seen and pose[0] == 1"), ("        poses = []", "        poses = []\n        if upright: continue")], says: &[] },
    Case { name: "a crash that a sample call meets first", file: COUNTS, place: "crash:12",
        edits: &[("== (n, n)", "== (n, m)"), ("seconds + 1))\n", "seconds + 1))\nprint(solution([[0] * 5] * 5))\n")], says: &["leftover-test-code"] },
    Case { name: "a crash", file: COUNTS, place: "crash:12",
        edits: &[("== (n, n)", "== (n, m)")], says: &["solution.py:12, in solution 12 | if (r2, c2) == (n, m): | ^^^"] },
    Case { name: "Python that is easy to rewrite wrongly", file: COUNTS, place: "wrong-count:8",
        edits: &[("    n = len(board)", PYTHON_TRAPS), ("(1, 1, 0, 0)", "(1, 1, 0, 1)")], says: &[] },
    Case { name: "a run that recording changes", file: COUNTS, place: "",
        edits: &[("return seconds", "return seconds + 1 + ('_fewest_test' in globals())")], says: &[] },
    Case { name: "a move that is never made", file: HEADS, place: "missing-move:25",
        edits: &[("        visit(tailR, tailC, k);\n", "")],
        says: &["does not make that move"] },
    Case { name: "a slide that lands on one cell", file: "../examples/robot_right.js", place: "illegal-move:15",
        edits: &[("r2 + dr, c2 + dc]", "r2 + dr, c1 + dc]")], says: &["no one move does that"] },
    Case { name: "a deep recursion that drops illegal moves late", file: "solutions/robot/deep-recursion/tick.js", place: "crash:23",
        edits: &[], says: &[] },
    Case { name: "an endless loop", file: HEADS, place: "stopped:21",
        edits: &[("k < 4; k++", "k < 4; k = (k + 1) % 4")], says: &["was still going"] },
    Case { name: "JavaScript that is easy to rewrite wrongly", file: HEADS, place: "illegal-move:22",
        edits: &[("  const n = board.length;", JAVASCRIPT_TRAPS), (" || !open(tailR + DR[k], tailC + DC[k])", " || !open(tailR + DR[k], tailC + DC[k]) && k !== 1 || tailR + DR[k] >= n")], says: &[] },
    Case { name: "a Ctrl that runs through a card", file: WALKS, place: "refused-move:13",
        edits: &[("board[jr][jc] > 0", "board[jr][jc] > 1")],
        says: &["solution.py:2, in keys_between", "The fewest keys are", "so the fault is inside it"] },
    Case { name: "the cheaper order alone", file: WALKS, place: "choice:26",
        edits: &[("in (a, b), (b, a):", "in [min((a, b), (b, a), key=lambda it: keys_between(board, cursor, it[0]))]:")],
        says: &["leaves the other untried", "keys_between gave the right number of keys"] },
    Case { name: "a cursor left on the first card", file: WALKS, place: "wrong-cursor:29",
        edits: &[("clear(board, second)", "clear(board, first)")], says: &["by then the cursor is on"] },
    Case { name: "a pair that is removed too soon", file: WALKS, place: "wrong-board:27",
        edits: &[("            keys = keys_b", "            board[a[0]][a[1]] = board[b[0]][b[1]] = 0\n            keys = keys_b")],
        says: &["has not been removed by then"] },
    Case { name: "every walk searched for again", file: WALKS, place: "repeat:29",
        edits: &[("    totals = []", "    totals = []; sum(range(20000))")], says: &["could be remembered"] },
    Case { name: "a table of distances", file: TABLES, place: "refused-move:18",
        edits: &[("!inside(nr + DR[d], nc + DC[d])", "false")], says: &["distances gave"] },
    Case { name: "a mark for the other orientation too", file: "solutions/robot/right/Visited3D.java", place: "wrong-mark:17",
        edits: &[("visited[r][c][vertical] = true;", "visited[r][c][vertical] = true; if (r + c == 4) visited[r][c][1 - vertical] = true;")], says: &[] },
    Case { name: "a card that is put back in another row", file: JAVA_WALKS, place: "wrong-board:55",
        edits: &[("board[b[0]][b[1]] = label", "board[a[0]][b[1]] = label")], says: &["After this"] },
    Case { name: "a Java list of visited poses", file: JAVA_POSES, place: "scan:55",
        edits: &[("Set<List<Integer>> seen = new HashSet", "List<List<Integer>> seen = new ArrayList"), ("seen.contains(moved.cells())", "seen.contains(moved.cells()) && seen.toString() != null")], says: &[] },
    Case { name: "a recursion that is too deep", file: JAVA_POSES, place: "crash:41",
        edits: &[("int n = board.length;", "int n = solution(board.clone()) + Arrays.deepHashCode(board);")], says: &[] },
    Case { name: "Java that is easy to rewrite wrongly", file: JAVA_POSES, place: "illegal-move:28",
        edits: &[("    public int solution(int[][] board) {", JAVA_TRAPS), (" || wall[r2][c2] == 1", " || wall[r2][c2] == 1 && (d != 1 || r2 == wall.length - 1)")], says: &[] },
    Case { name: "a Java file that does not compile once it is rewritten", file: JAVA_POSES, place: "",
        edits: &[("class Solution {", "class Recorder {} class Solution {"), ("(1, 1, 1, 2, 0)", "(1, 1, 1, 2, 1)")], says: &[] },
    Case { name: "a test for a card that stops nothing", file: CPP_WALKS, place: "refused-move:35",
        edits: &[("(board[jump.r][jump.c] == 0 && inside(jump.r + DR[d], jump.c + DC[d])) {", "(true) { if (board[jump.r][jump.c] != 0) {}\n if (!inside(jump.r + DR[d], jump.c + DC[d])) break;")],
        says: &["Ctrl goes on past it"] },
    Case { name: "one walk for both orders of a pair", file: CPP_WALKS, place: "wrong-cursor:54",
        edits: &[("keys_between(a, b)", "keys_between(pairs[label][0], pairs[label][1])")], says: &["The way back takes only"] },
    Case { name: "a walk that ends on either card", file: CPP_WALKS, place: "choice:30",
        edits: &[("int keys_between(Cell start, Cell end) {", "Cell at; int walk(int label) { Cell start = at;"), ("(now.r == end.r && now.c == end.c) return keys;", "(board[now.r][now.c] == label) { at = now; board[at.r][at.c] = 0; return keys; }"),
            ("while (true)", "while (!q.empty())"), ("keys_between(cursor, a) + keys_between(a, b) + 2;", "(at = cursor, walk(label)); keys += walk(label) + 2;"), ("1 << label, b)", "1 << label, at)"), ("first < 2", "first < 1")], says: &[] },
    Case { name: "a loop over the visited poses", file: CPP_POSES, place: "scan:47",
        edits: &[("if (seen.count(moved)) continue;", "bool is_old = false; for (Pose old : seen) is_old |= vector<int>(old.begin(), old.end()) == vector<int>(moved.begin(), moved.end()); if (is_old) continue;")], says: &[] },
    Case { name: "a turn about one cell only", file: CPP_POSES, place: "missing-move:26",
        edits: &[("poses.push_back(on_cells(p[2], p[3], r2, c2));", "")], says: &["part 4, \"Slides and turns\" Where to look:"] },
    Case { name: "an answer that is only printed", file: JAVA_WALKS, place: "wrong-count:74",
        edits: &[("return clear(left, new int[] {r, c});", "System.out.println(clear(left, new int[] {r, c}));\nreturn 0;")], says: &["without returning it"] },
    Case { name: "a walk to a label that is missing", file: CPP_WALKS, place: "wrong-cursor:54",
        edits: &[("    return clear(left,", "    for (int label = 1; 1 << label < left; label++) pairs[label].resize(2, {3, 3}), left |= 1 << label;\n    return clear(left,")], says: &["has no card"] },
    Case { name: "a list that is read as a queue", file: CPP_POSES, place: "wrong-count:40",
        edits: &[("queue<pair<Pose, int>> q;", "vector<pair<Pose, int>> q; int head = 0;"), ("q.push({start, 0})", "q.push_back({start, 1})"), ("q.push({moved", "q.push_back({moved"),
            ("Pose pose = q.front().first;", "auto now = q[head++]; Pose pose = now.first;"), ("q.front().second", "now.second"), ("q.pop();", "")], says: &[] },
    Case { name: "a goal that is tested before the walls", file: CPP_POSES, place: "illegal-move:45",
        edits: &[("if (wall[r1][c1] == 1 || wall[r2][c2] == 1) continue;", "bool is_free = wall[r1][c1] == 0 && wall[r2][c2] == 0;"), ("if (p[0] == p[2] ? DR[d] != 0 : DC[d] != 0)", "if (is_free && (p[0] == p[2] ? DR[d] != 0 : DC[d] != 0))"),
            ("return seconds;", "return seconds;\nif (wall[pose[0]][pose[1]] == 1 || wall[pose[2]][pose[3]] == 1) continue;")], says: &[] },
    Case { name: "a choice after a test that only tells two cards apart", file: CPP_WALKS, place: "choice:54",
        edits: &[("first < 2", "first < 1"), ("Cell a = pairs[label][first], b = pairs[label][1 - first];", "Cell a = {-1, -1}, b = a; for (Cell it : pairs[label]) if (a.r < 0) a = it; else b = it;\n\
            if (keys_between(cursor, b) + keys_between(b, a) < keys_between(cursor, a) + keys_between(a, b)) swap(a, b);"),
            ("while (true)", "while (!q.empty())"), ("board[a.r][a.c] = board[b.r][b.c] = 0;", "for (Cell it : pairs[label]) board[it.r][it.c] = 0;"), ("board[a.r][a.c] = board[b.r][b.c] = label;", "for (Cell it : pairs[label]) board[it.r][it.c] = label;")], says: &[] },
    Case { name: "too high an answer by way of an illegal move, with a loop over the visited poses", file: JAVA_POSES, place: "refused-move:38",
        edits: &[("Math.min(r1, r2)", "r1"), ("Math.min(c1, c2)", "c1"), ("Math.max(r1, r2)", "r2"), ("Math.max(c1, c2)", "c2"), ("pose.r2 == n && pose.c2 == n", "Math.max(pose.r1 + pose.c1, pose.r2 + pose.c2) == 2 * n"),
            ("p.r1 == p.r2 ? DR[d] != 0 : DC[d] != 0", "p.r1 == p.r2 && DR[d] != 0"),
            ("return poses;", "for (int way = -1; way < 2 && p.c1 == p.c2; way += 2)\nif (wall[p.r1][p.c1 + way] == 0 && wall[p.r2 + way][p.c2] == 0)\n\
                for (int r : new int[] {p.r1, p.r2}) poses.add(new Pose(r, p.c1, r, p.c1 + way, p.seconds + 1));\nreturn poses;"),
            ("if (seen.contains(moved.cells()))", "boolean isOld = false; for (List<Integer> old : seen) \
                if (old.get(0) == moved.r1 && old.get(1) == moved.c1 && old.get(2) == moved.r2 && old.get(3) == moved.c2) isOld = true;\nif (isOld)")], says: &[] },
    CPP_TRAPS_CASE,
];

pub fn trials() -> Vec<Trial> {
    let trial_of = |case: &'static Case| {
        let extension = case.file.rsplit('.').next().unwrap();
        let needs = if is_slow(case) { &[extension, "no-wine"][..] } else { &[extension] };
        trial(format!("places: {}", case.name), needs, move || points(case, None))
    };
    let named = |name| CASES.iter().find(|it| it.name.starts_with(name)).unwrap();
    let others = [
        ("gcc", &CPP_TRAPS_CASE, "FEWEST_CXX", Some("g++".into())),
        // It has no Korean names, which GCC takes only from version 10.
        (
            "old-gcc",
            named("a goal that is tested before the walls"),
            "FEWEST_CXX",
            env::var_os(OLD_CXX),
        ),
        ("old-jdk", named("Java that"), "FEWEST_JAVAC", env::var_os(OLD_JAVAC)),
    ];
    let others = others.map(|(need, case, setting, tool)| {
        let test = move || points(case, tool.map(|tool| (setting, tool)));
        trial(format!("places: {}, with {need}", case.name), &[need], test)
    });
    let near =
        trial("places: a pass near the limit".into(), &["py", "js", "no-wine"], near_the_limit);
    CASES.iter().map(trial_of).chain(others).chain([near]).collect()
}

/// These get two seconds, and must need ten or more, so that a fast machine does not pass them.
fn is_slow(case: &Case) -> bool {
    ["scan", "repeat", "stopped"].iter().any(|kind| case.place.starts_with(kind))
}

fn edited(file: &str, edits: &[(&str, &str)]) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(file);
    edits.iter().fold(std::fs::read_to_string(path).unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

/// `tool` is a setting that chooses a compiler, and its value.
fn points(case: &Case, tool: Option<(&str, OsString)>) {
    let extension = case.file.rsplit('.').next().unwrap();
    let (workspace, name) = (Workspace::new(), format!("solution.{extension}"));
    workspace.save(&name, edited(case.file, case.edits));
    let limit = if is_slow(case) { "2" } else { AMPLE_SECONDS };
    let check = |flags: &[&str]| {
        let mut command = workspace.check(&name);
        // A large counterexample would go to a temporary file.
        let saved = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        command.args(["--budget", "0.2", "--time-limit", limit, "--save"]).arg(&saved);
        workspace.run(command.args(flags).envs(tool.clone()))
    };
    let finished = check(&["--json"]);
    assert_eq!(finished.code(), Some(1), "{}", finished.text());
    let first = &finished.json()["places"][0];
    let found = first["kind"].as_str().map(|kind| format!("{kind}:{}", first["line"]));
    assert_eq!(found.unwrap_or_default(), case.place, "{}", finished.text());
    if !case.says.is_empty() {
        let words = Vec::from_iter(check(&[]).text().split_whitespace()).join(" ");
        case.says.iter().for_each(|phrase| assert!(words.contains(phrase), "{phrase}: {words}"));
    }
}

/// The warning has a plain search's time only if that search gave the right answers.
fn near_the_limit() {
    let python = "    n = len(board)\n    import time\n    \
        while n == 100 and not any(map(any, board)) and time.process_time() < 1.3: pass";
    let javascript = "  const n = board.length;\n  \
        while (n === 100 && !board.flat().includes(1) && process.cpuUsage().user < 1.5e6);";
    for (name, text) in [
        ("a.py", edited(COUNTS, &[("    n = len(board)", python)])),
        ("a.js", edited(HEADS, &[("  const n = board.length;", javascript)])),
    ] {
        let workspace = Workspace::new();
        workspace.save(name, text);
        let finished =
            workspace.run(workspace.check(name).args(["--budget", "0.001", "--time-limit", "2"]));
        let words = Vec::from_iter(finished.text().split_whitespace()).join(" ");
        assert_eq!(finished.code(), Some(0), "{words}");
        assert!(
            words.contains("over half of the limit") && words.contains("a plain breadth-first"),
            "{words}"
        );
    }
}
