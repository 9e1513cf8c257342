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
        "function f(r = 0, c = 0) { if (a[i] == '}' || b == '#') {} const goal = [1, 1]; r = 0 }\n",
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
            "b = §\nfor row in b: ‹row›[0] = 1",
            "b = §\nsame = b\n‹same›[1][1] = 1",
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
            "b = §\nseen[b[0][0]] = 1\nn = b.size()\nn = 2\nif b[0][0] == 0 or b[1][1] >= 1: pass",
            "n = 2\nb = §\nn = 3",
            "* §",
        ]),
    );
}
