//! A board in a program: which literal it is, which names count, and what may change it.

use fewest_puzzles::{Cell, Fault, cards::Board, robot::Map};

use crate::{all_read_as, all_refused, board, map};

/// `§` stands for the board.
fn with(literal: &str, texts: &[impl AsRef<str>]) -> Vec<String> {
    texts.iter().map(|text| text.as_ref().replace('§', literal)).collect()
}

fn boards(texts: &[impl AsRef<str>]) -> Vec<String> {
    with("[[1,0,2],[0,2,1]]", texts)
}

fn maps(texts: &[impl AsRef<str>]) -> Vec<String> {
    with("[[0,0,1],[1,0,0]]", texts)
}

#[test]
fn the_board_in_the_one_call_of_solution_wins_over_other_literals() {
    all_read_as(
        &map(),
        &maps(&[
            "DIRS = [[0,1],[1,0]]\nprint(solution(§))\nseen = [[0]*5 for _ in range(5)]",
            "const d = {up: [-1,0]};\nconsole.log(solution(\n§\n));",
            "def solution(board, dirs=[[0,1],[1,0]]):\n  solution(rest, [[0,1],[1,0]])\nsolution(§)",
            "int[][] d = {{0,1},{1,0}};\nnew Solution().solution(new int[2, 3] {{0,0,1},{1,0,0}});",
            "d = [(0,1),(1,0)]\n# solution([[0,0]])\nsolution(board=np.array(§))",
        ]),
    );
    all_refused::<Map>(
        Fault::SecondBoard,
        &maps(&[
            "solution(§)\nsolution(‹[›[0,0]])",
            "d = [[0,1],[1,0]]\nb = ‹[›[0,0]]\nsolution(b)",
        ]),
    );
}

#[test]
fn names_in_a_function_that_does_not_hold_the_board_are_its_own() {
    let functions = [
        "def f(\n    board, r=0, c=0\n):\n    start = (1, 1)\n\n# note\n    r, c = 0, 0\n",
        "class State:\n\tr: int\n\tgoal = (1, 1)\n",
        "class A(B):\n  async def f(self) -> int:\n    goal = (1, 1); r = 0\n",
        "function f(r = 0, c = 0) { if (a[i] == '}' || x == '#') {} const goal = [1, 1]; r = 0 }\n",
        "const f = (r = 0) => { start = [1, 1] };\n",
        "struct State { int r = 0, c = 0; };\nint f(int r = 0)\n{\n  Point goal(1, 1);\n}\n",
        "data class P(val r: Int, val goal: Int)\nfun f(r: Int, start: Int) =\n  r + start\n",
        "for (int r = 0; r < 4; r++) { show(r); }\n",
    ];
    for function in functions {
        let around = |call| [format!("{function}{call}"), format!("{call}\n{function}")];
        all_read_as(&map(), &maps(&around("solution(§)")));
        all_read_as(&board(), &boards(&around("b = §, 1, 2")));
    }
}

#[test]
fn names_beside_the_board_count() {
    all_read_as(
        &map().with_ends(map().robot(), Cell::new(1, 1)).unwrap(),
        &maps(&[
            "def main():\n    goal = (1, 1)\n    solution(§)",
            "def f():\n    pass\ngoal: tuple[int, int] = (1, 1)\n§",
            "int main() { auto b = §; Point goal{1, 1}; }",
            "b = §\nif (small) { goal = [1, 1] }",
            "start = time.time()\nprint(solution(§), end=\"\\n\")\nend = time.time()\ngoal = 1, 1",
            "§\ngoal:\n1 1",
            "§, start at (0, 0), goal at (1, 1).",
            "§\nstart 0,0 goal 1,1",
            "§\ngoal;1;1",
            "Point start; step = {1, 1}; goal = {1, 1}; §",
            "§\n**goal**: 1, 1\nshow(start, 1, 2)",
            "§\nthe goal cell is at 1,1",
            "§\n목적지는 (1, 1)",
            "| board | § |\n| goal | 1, 1 |",
            "§\n목표 지점: 1, 1",
        ]),
    );
    all_read_as(
        &board(),
        &boards(&[
            "r = 1\nc = 2\nprint(solution(\n  §,\n  r,\n  c,\n))",
            "auto b = §;\nint main() { cout << solution(b, 1, 2); }",
            "§\ndirs = (0, 1)\n커서: r=1, c=2",
            "int n, r = 1, c = 2; §",
            "§\nr = 1\nc = 2\nprint(r, c, sep=' ')\nseen[r] = 0",
        ]),
    );
}

#[test]
fn a_position_that_is_not_written_out_is_refused() {
    all_refused::<Map>(
        Fault::BadPosition,
        &maps(&[
            "§\ngoal = ‹(n - 1, 0)›",
            "§\ngoal = ‹corner›",
            "§\ngoal = ‹{b.size() - 1, 0}›",
            "§\ngoal = [1, 1]\n‹goal[0] =› 0",
            "§\ngoal = [1, 1]\n‹goal.reverse›()",
            "§\nPoint goal; ‹goal.row =› 1;",
            "§\ngoal: ‹bottom left›",
            "§\nstart: ‹0,0 (1,0)›",
            "§\nstart: ‹0,0 down›",
            "§\nstart, ‹n =› (1, 1), 5",
            "§\nstart, ‹goal =› (0, 0), (0, 1)",
            "§\ngoal: r=‹1,› c=1",
        ]),
    );
    all_refused::<Board>(
        Fault::BadPosition,
        &boards(&[
            "r, c = 1, 2\nsolution(§, ‹c›, r)",
            "r, c = 0, 2\nb = §\nsolution(b, ‹r + 1, c›)",
            "solution(§, 1, ‹2 - n›)",
            "§\nr, c = 1, 1\n‹c› += 1",
            "§\nn, r, ‹c =› 0, 1, 2",
        ]),
    );
    all_refused::<Board>(
        Fault::NoCursor,
        &boards(&["§\ndirs = (0, 1)", "§\nsc, sr = 0, 1", "§\nprint(0, 1)", "§ took 1, 2 ms"]),
    );
}

#[test]
fn headings_give_the_order_of_the_cursor() {
    all_read_as(
        &board(),
        &boards(&[
            "| board | c | r |\n|---|---|---|\n| § | 2 | 1 |",
            "board\tCol\tRow\tresult\r\n§\t2\t1\t9",
            "board c r\n§ 2 1",
            "Example 1\r\nboard\r\nc\r\nr\r\n§\r\n2\r\n1",
            "# | board | c | r\n1 | § | 2 | 1",
            "no,보드,열,행\n7,\"§\",2,1",
            "input;cursor_c;cursor_r\n§;2;1",
            "Here is the board, and then c and r\n§, 1, 2",
            "board\tr\tc\n§\t1\t2",
        ]),
    );
    all_refused::<Board>(
        Fault::Headings,
        &boards(&[
            "‹board,result,r,c›\n§,1,1,2",
            "‹board x y›\n§ 1 1",
            "‹r|c|board|keys|ms›\n1|2|§|1|1",
        ]),
    );
    all_refused::<Map>(Fault::Headings, &maps(&["‹goal|board›\n1,1|§"]));
}

#[test]
fn a_board_that_is_changed_afterwards_is_refused() {
    all_refused::<Map>(
        Fault::Changed,
        &maps(&[
            "board = §\n‹board›[1][1] = 1",
            "grid: Grid = §\nfor i in range(2):\n    ‹grid›[i][n[i] - 1] ^= 1",
            "b = §\n‹b›.append([0, 0, 0])",
            "b = §\n‹b› = transpose(b)",
            "b = §\n‹b›[0][2], old = 0, 1",
            "b = §;\nArrays.fill(‹b›[1], 0);",
            "b = §\n‹b› = b[:1]",
            "b = §\n‹b› [1] [1] = 1",
            "b = §\ndel ‹b›[0]",
            "b = §\nfor row in ‹b›: row[0] = 1",
            "b = §\nsame = ‹b›\nsame[1][1] = 1",
            "vector<vector<int>> b{{0,0},{0,0}};\nint main() { ‹b›[1][1]++; }",
            "int b[2][3] = §;\nif (x) ‹b›[1][1] = 1;",
            "001\n100\n‹board›[1][1] = 1",
        ]),
    );
    all_refused::<Map>(
        Fault::Unexpected,
        &maps(&["b = §‹[›::-1]", "np.array(§)‹.›T", "[a] ‹+› §"]),
    );
    all_read_as(
        &map(),
        &maps(&[
            "board = §\ndef solution(board):\n    board[0][0] = 1\nsolution(board=board)",
            "b = §\nn = b.size()\nn = 2",
            "n = 2\nb = §\nn = 3",
            "* §",
        ]),
    );
}

#[test]
fn a_variable_that_is_put_to_any_other_use_is_refused() {
    all_refused::<Map>(
        Fault::Changed,
        &maps(&[
            "b = §\nclear(‹b›)\nsolution(b)",
            "b = §\nif clear(‹b›) { solution(b) }",
            "b = §\nseen[‹b›[0][0]] = 1",
            "b = §\nprint(‹b›.pop())",
            "b = §\nprint(flip(‹b›))",
            "b = §\nsolution(‹b›[::-1])",
            "b = §\nsolution(‹b› + [row])",
            "b = §\nsolution([r[::-1] for r in ‹b›])",
            "b = §\nsolution([*‹b›, row])",
            "b = §\nsolution(np.array(‹b›, dtype=int).T)",
            "b = §\nsolution(1 - np.array(‹b›))",
            "b = §\nb = np.array(‹b›).T",
            "b = §\na = np.array(b)\n‹a›[0][0] = 1",
            "b = §\nsame = x or ‹b›",
            "b = §\nsame = [‹b›]",
            "b = §\n‹b›, n = load()",
            "b, n = §, 2\n‹b›.pop()",
            "a = b = §\n‹a›.pop()",
            "const b = §;\n‹b›.length = 1;",
            "const b = §;\n‹b›.map(row => row.fill(0));",
            "const b = §;\n‹b›\n  .reverse();",
            "const b = §\n‹b›\n  .reverse()",
            "val b = §\n‹b›!!.reverse()",
            "const b: number[][] = §;\n‹b›.pop();",
            "let b: [[Int]] = §\n‹b›.reverse()",
            "b: list[list[int]] = §\n‹b›.pop()",
            "Input: B = §\n‹B›.pop()",
            "int b[N][N] = §;\nfor (auto& row : ‹b›) { row[0] = 1; }",
            "self.b = §\nself.‹b›.pop()",
            "def clear():\n    ‹b›[0][2] = 0\nb = §\nclear()",
            "b = §\ndef clear(rows=‹b›):\n    rows.pop()",
            "b = §\ndef solution(grid):\n    ‹b›.pop()",
        ]),
    );
}

#[test]
fn a_literal_in_a_call_that_could_change_it_is_refused() {
    all_refused::<Map>(
        Fault::Changed,
        &maps(&[
            "solution(‹flip›(§))",
            "solution(np.‹rot90›(np.array(§)))",
            "b = ‹rotate_array›(k=1, rows=§)",
            "b = 1 - np.‹array›(§)",
            "b = [r[::-1] for r ‹in› §]",
            "b = list(‹zip›([0,0,1],[1,0,0]))",
            "def make():\n    ‹return› §",
        ]),
    );
    all_refused::<Map>(
        Fault::Unexpected,
        &maps(&["np.array(§, dtype=int)‹.›T", "b = np.array(§) ‹^› 1", "b = §\n  ‹.›reverse()"]),
    );
}

#[test]
fn printing_measuring_and_converting_change_nothing() {
    all_read_as(
        &map(),
        &maps(&[
            "b = §\nprint('b:', b, len(b), len(b[0]))\nprint(*b, sep='\\n')\nprint(f'{b}')",
            "b = np.array(§)\nn, m = b.shape\nprint(solution(b) + 1)",
            "b = §\nb = np.array(b)\nprint(np.array(b))\nsolution(np.array(b))",
            "const b = §;\nconsole.log(b[0].length, b.join('\\n'));\nconsole.table(b);",
            "const solution = b => { b.pop(); };\nconst b = §;\nsolution(b);",
            "it('works', () => { const b = §; expect(solution(b)).toBe(2); });",
            "int[][] b = §;\nSystem.out.println(Arrays.deepToString(b));\nnew Solution().solution(b);",
            "func pad(_ b: [[Int]]) -> [[Int]] { return b }\nlet b = §\nsolution(b: b)",
            "b: Grid = §\ndef show(rows: Grid): pass",
            "Here is the board:\nboard = §\nThe board above takes two seconds.",
        ]),
    );
}

#[test]
fn a_text_that_defines_solution_gives_no_start_or_goal() {
    let definitions = [
        "def solution(board):\n    return 0",
        "class Solution:\n    def solution(self, board):\n        return 0",
        "function solution(board) { return 0; }",
        "const solution = (board) => { return 0; };",
        "const solution = (board) => bfs(board);",
        "const solution = function (board) { return 0; };",
        "int solution(vector<vector<int>> board)\n{\n  return 0;\n}",
        "fun solution(board: Array<IntArray>) = 0",
    ];
    for definition in definitions {
        let texts = [
            format!("START = (1, 1)\n{definition}\nend = (n - 1, 0)\nsolution(§)"),
            format!("board = §\ngoal = (0, 1)\n{definition}"),
        ];
        all_read_as(&map(), &maps(&texts));
        all_read_as(&board(), &boards(&[format!("r = 1\nc = 2\n{definition}\nb = §")]));
    }
    let with_goal = map().with_ends(map().robot(), Cell::new(1, 1)).unwrap();
    all_read_as(&with_goal, &maps(&["§\ngoal: 1, 1\nSolution: 1"]));
}
